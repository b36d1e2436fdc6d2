"""What GIFT and Moodle XML share, both being exports of Moodle's question bank."""

import re
from base64 import b64decode
from collections.abc import Mapping
from math import isfinite
from urllib.parse import unquote

from engine.public.media import ClipKind
from studio.packs.clips import CLIP_SUFFIXES
from studio.packs.reading.blocks import Attachment
from studio.packs.reading.formats.markup import PlainText
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.gathering import GatheredMedia
from studio.packs.reading.media import attachment_of
from studio.packs.reading.notes import NoteKind, is_link

_CLIPS = {NoteKind.NO_SOUND: ClipKind.SOUND, NoteKind.NO_VIDEO: ClipKind.VIDEO}
_NOT_A_THEME = re.compile(r"\$\w+\$|top$|default for |по умолчанию для ", re.IGNORECASE)


def theme_of(category: str) -> str:
    """The last part of a path in which "//" is a slash, unless Moodle made that part up."""
    name = re.split("(?<!/)/(?!/)", category.strip().rstrip("/"))[-1].replace("//", "/").strip()
    return "" if _NOT_A_THEME.match(name) else name


def number_of(text: str) -> float | None:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if isfinite(number) else None


def set_question(record: ParsedRecord, question: PlainText, files: Mapping[str, str]) -> None:
    """`files` holds embedded files in base64, by their paths."""
    record.text = question.text
    _add_media(record, record.asked, question, files)


def set_feedback(record: ParsedRecord, feedback: PlainText, files: Mapping[str, str]) -> None:
    """Moodle shows it after the answer. Its text is for one reader, and so goes to the host."""
    record.notes.append(feedback.text)
    _add_media(record, record.revealed, feedback, files)


def embedded(
    record: ParsedRecord, name: str, encoded: str, clip: ClipKind | None = None
) -> Attachment:
    try:
        content = b64decode(encoded)
    except ValueError:
        content = b""
    return attachment_of(record.collector.reading, content, name, clip)


def _add_media(
    record: ParsedRecord, media: GatheredMedia, text: PlainText, files: Mapping[str, str]
) -> None:
    for kind, address in text.media:
        if address.startswith("data:"):
            name, _, encoded = address.partition(",")
        elif is_link(address):
            name, encoded = unquote(address), ""
        else:
            name = unquote(address.partition("?")[0]).removeprefix("@@PLUGINFILE@@/")
            encoded = files.get(name, "")
        if kind is not NoteKind.NO_FILE:
            media.add(embedded(record, name, encoded, _CLIPS.get(kind)))
        elif name.lower().endswith(CLIP_SUFFIXES):  # Moodle puts a player in place of the link.
            media.add(embedded(record, name, encoded, ClipKind.VIDEO))
        else:
            record.add_note(kind, name)
