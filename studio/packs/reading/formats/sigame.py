"""The reader of SIGame packages, versions 3 to 5: a .siq archive, or the content.xml in one."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element
from zipfile import ZipInfo

from engine.public.media import ClipKind
from studio.packs.clip_times import seconds_of
from studio.packs.clips import ClipFault
from studio.packs.items import folded
from studio.packs.reading.archive import CheckedZip
from studio.packs.reading.blocks import Attachment
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.formats.xml_text import text_of, xml_records
from studio.packs.reading.gathering import GatheredMedia
from studio.packs.reading.media import ZippedMedia
from studio.packs.reading.notes import NoteKind
from studio.packs.reading.result import PlaceUnit, ReadResult, RecordPlace, SkipReason

_NEWER_VERSIONS = frozenset("6789")
_SPOKEN = ("text", "say")
_FOLDERS = {"image": "Images", "audio": "Audio", "voice": "Audio", "video": "Video"}
_CLIPS = {"audio": ClipKind.SOUND, "voice": ClipKind.SOUND, "video": ClipKind.VIDEO}


class _Content(NamedTuple):
    kind: str
    """Version 4's name for it, where "say" is a text for the host's voice and not the screen."""
    value: str
    seconds: float | None = None
    """For how long it is shown or played."""


class _Files:
    """The package's pictures and clips, by the names that its questions give them."""

    def __init__(self, archive: CheckedZip, collector: RecordCollector) -> None:
        self._media = ZippedMedia(archive, collector.reading, collector.media_progress)
        # A name may really have a "%" in it, but one that is percent-encoded comes first.
        self._entries = {
            _key(spell(name)): entry
            for spell in (_as_zipped_by_windows, str, unquote)
            for name, entry in archive.entries.items()
        }

    def attachment(self, kind: str, name: str) -> Attachment:
        entry, clip = self._find(name, _FOLDERS[kind]), _CLIPS.get(kind)
        if clip is None:
            return Attachment(self._media.keep_picture(entry), name)
        try:
            return Attachment(self._media.keep_clip(entry, name), name, clip)
        except ReadError as error:
            if error.cause is not ReadCause.DAMAGED:
                raise
            return Attachment(ClipFault.UNDECODABLE, name, clip)

    def _find(self, name: str, folder: str) -> ZipInfo | None:
        """Some editors write the folder into the name, or put the file into another."""
        folders = (f"{folder}/", "", *(f"{other}/" for other in _FOLDERS.values()))
        keys = (_key(each + spelled) for each in folders for spelled in (name, unquote(name)))
        return next(filter(None, map(self._entries.get, keys)), None)


def _as_zipped_by_windows(name: str) -> str:
    return name.encode("cp437", "replace").decode("cp866")


def _key(name: str) -> str:
    parts = unicodedata.normalize("NFC", name).replace("\\", "/").casefold().split("/")
    return "/".join(part.strip().removeprefix("@") for part in parts)


def read_sigame(text: str, collector: RecordCollector, archive: CheckedZip | None = None) -> None:
    files = _Files(archive, collector) if archive else None
    numbers: Counter[Element] = Counter()
    for *ancestors, question in xml_records(text, "question"):
        if not numbers:
            _begin(ancestors[0], collector.reading)
        within = [each for each in ancestors if each.tag in ("round", "theme")] or ancestors
        theme = within[-1]
        numbers[theme] += 1
        where = ", ".join(filter(None, (each.get("name", "").strip() for each in within)))
        record = ParsedRecord(collector, RecordPlace(PlaceUnit.QUESTION, numbers[theme], where))
        # A secret question has a theme of its own, to which its neighbours' rubric does not apply.
        record.theme = text_of(question.find("*/param[@name='theme']"))
        if not record.theme:
            record.theme = theme.get("name", "")
            record.notes.append(text_of(theme.find("info/comments")))
        _read_question(question, record, files)
        _read_answer(question, record)


def _begin(package: Element, reading: ReadResult) -> None:
    if package.tag != "package":
        raise ReadError(ReadCause.UNKNOWN_FORMAT)
    if package.get("version", "").partition(".")[0] in _NEWER_VERSIONS:
        raise ReadError(ReadCause.TOO_NEW)
    reading.set_title(package.get("name", ""))


def _read_question(question: Element, record: ParsedRecord, files: _Files | None) -> None:
    asked, revealed = _asked_and_revealed(question)
    record.text = "\n".join(each.value for each in asked if each.kind in _SPOKEN)
    _gather(asked, record.asked, files)
    _gather(revealed, record.revealed, files)
    # The display shows the answer anyway.
    answer = folded(text_of(question.find("right/answer")))
    shown = (each.value for each in revealed if each.kind == "text")
    record.explanation = "\n".join(text for text in shown if folded(text) != answer)
    record.notes += [each.value for each in revealed if each.kind == "say"]
    record.notes.append(text_of(question.find("info/comments")))
    record.add_note(NoteKind.SOURCE, *_credits(question, "info/sources/source"))
    record.add_note(NoteKind.AUTHOR, *_credits(question, "info/authors/author"))


def _gather(contents: list[_Content], media: GatheredMedia, files: _Files | None) -> None:
    for kind, value, seconds in contents:
        name = value.removeprefix("@")
        if kind in _FOLDERS:
            found = (
                files.attachment(kind, name) if files else Attachment("", name, _CLIPS.get(kind))
            )
            media.add(found, end=seconds)
        elif kind not in _SPOKEN:
            media.notes.append((NoteKind.NO_FILE, name))


def _read_answer(question: Element, record: ParsedRecord) -> None:
    accepted = list(filter(None, map(text_of, question.iterfind("right/answer"))))
    kind = text_of(_param(question, "answerType"))
    if question.get("price") == "-1":
        record.skip(SkipReason.EMPTY_SLOT)
    elif kind == "select":
        _select(question, accepted, record)
    elif kind in ("", "text", "number"):
        if (deviation := text_of(_param(question, "answerDeviation"))) != "0":
            record.add_note(NoteKind.TOLERANCE, deviation)
        record.as_open(accepted, map(text_of, question.iterfind("wrong/answer")))
    else:
        record.skip(SkipReason.OTHER_KIND)


def _select(question: Element, accepted: list[str], record: ParsedRecord) -> None:
    params = question.findall("params/param[@name='answerOptions']/param")
    options = {each.get("name", "").upper(): _option(each) for each in params}
    labels = {label.upper() for label in accepted}
    named = [index for index, label in enumerate(options) if label in labels]
    if any(piece.kind not in _SPOKEN for each in params for piece in _contents(each)):
        record.skip(SkipReason.PICTURE_OPTIONS)
    elif len(options) < len(params):
        record.skip(SkipReason.MALFORMED)
    elif not labels:
        record.as_doubt(SkipReason.NO_RIGHT, options.values())
    elif len(named) > 1:
        record.as_doubt(SkipReason.SEVERAL_RIGHT, options.values(), named)
    elif (label := accepted[0].upper()) in options:
        record.as_question(options[label], options.values())
    else:
        record.as_doubt(SkipReason.RIGHT_NOT_AMONG_OPTIONS, options.values(), named)


def _option(param: Element) -> str:
    return " ".join(piece.value for piece in _contents(param))


def _asked_and_revealed(question: Element) -> tuple[list[_Content], list[_Content]]:
    """What is asked, and what is shown with the answer and must stay out of the question."""
    if (asked := _param(question, "question")) is not None:
        return _contents(asked), _contents(_param(question, "answer"))
    atoms = question.findall("scenario/atom")
    marker = next((i for i, atom in enumerate(atoms) if _kind(atom) == "marker"), len(atoms))
    return _filled(atoms[:marker]), _filled(atoms[marker:])


def _param(question: Element, name: str) -> Element | None:
    return question.find(f"params/param[@name='{name}']")


def _contents(param: Element | None) -> list[_Content]:
    if param is None:
        return []
    return _filled(param.findall("item")) if len(param) else [_Content("text", text_of(param))]


def _filled(elements: list[Element]) -> list[_Content]:
    filled = ((each, text_of(each)) for each in elements if _kind(each) != "marker")
    return [_Content(_kind(each), value, _seconds(each)) for each, value in filled if value]


def _kind(element: Element) -> str:
    kind = element.get("type", "").strip().lower() or "text"
    return "say" if kind == "text" and element.get("placement", "").lower() == "replic" else kind


def _seconds(element: Element) -> float | None:
    """Version 5 has "00:00:15", and version 4 has "15". Neither 0 nor -1 sets a limit."""
    written = element.get("duration") or element.get("time")
    return (seconds_of(written) or None) if written else None


def _credits(question: Element, path: str) -> Iterator[str]:
    """Those that begin with "@" are keys into a list elsewhere, and say nothing to a host."""
    return (text for text in map(text_of, question.iterfind(path)) if not text.startswith("@"))
