"""The reader of SIGame packages, versions 3 to 5: a .siq archive, or the content.xml in one."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from studio.packs.pictures import PictureFault
from studio.packs.reading.archive import CheckedZip
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.formats.xml_text import text_of, xml_records
from studio.packs.reading.media import ZippedMedia
from studio.packs.reading.notes import NoteKind
from studio.packs.reading.result import PlaceUnit, ReadResult, RecordPlace, SkipReason

_NEWER_VERSIONS = frozenset("6789")
_SPOKEN = ("text", "say")
_MEDIA = {"audio": NoteKind.NO_SOUND, "voice": NoteKind.NO_SOUND, "video": NoteKind.NO_VIDEO}


class _Content(NamedTuple):
    kind: str
    value: str


class _Images:
    def __init__(self, archive: CheckedZip, reading: ReadResult) -> None:
        self._pictures = ZippedMedia(archive, reading)
        # A name may really have a "%" in it, but one that is percent-encoded comes first.
        self._entries = {
            _key(spell(name)): entry
            for spell in (_as_zipped_by_windows, str, unquote)
            for name, entry in archive.entries.items()
        }

    def keep(self, name: str) -> str | PictureFault:
        """Some editors write the folder into the name."""
        entry = self._entries.get(_key(f"Images/{name}")) or self._entries.get(_key(name))
        return self._pictures.keep_picture(entry)


def _as_zipped_by_windows(name: str) -> str:
    return name.encode("cp437", "replace").decode("cp866")


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).replace("\\", "/").casefold()


def read_sigame(text: str, collector: RecordCollector, archive: CheckedZip | None = None) -> None:
    images = _Images(archive, collector.reading) if archive else None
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
        _read_question(question, record, images)
        _read_answer(question, record)


def _begin(package: Element, reading: ReadResult) -> None:
    if package.tag != "package":
        raise ReadError(ReadCause.UNKNOWN_FORMAT)
    if package.get("version", "").partition(".")[0] in _NEWER_VERSIONS:
        raise ReadError(ReadCause.TOO_NEW)
    reading.set_title(package.get("name", ""))


def _read_question(question: Element, record: ParsedRecord, images: _Images | None) -> None:
    asked, revealed = _asked_and_revealed(question)
    record.text = "\n".join(value for kind, value in asked if kind in _SPOKEN)
    for kind, value in asked:
        name = value.removeprefix("@")
        if kind == "image":
            record.add_picture(images.keep(name) if images else "", name)
        elif kind not in _SPOKEN:
            record.add_note(_MEDIA.get(kind, NoteKind.NO_FILE), name)
    record.notes += [value for kind, value in revealed if kind in _SPOKEN]
    record.notes.append(text_of(question.find("info/comments")))
    record.add_note(NoteKind.SOURCE, *_credits(question, "info/sources/source"))
    record.add_note(NoteKind.AUTHOR, *_credits(question, "info/authors/author"))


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
    return [_Content(_kind(each), value) for each in elements if (value := text_of(each))]


def _kind(element: Element) -> str:
    return element.get("type", "").lower() or "text"


def _credits(question: Element, path: str) -> Iterator[str]:
    """Those that begin with "@" are keys into a list elsewhere, and say nothing to a host."""
    return (text for text in map(text_of, question.iterfind(path)) if not text.startswith("@"))
