"""What GIFT and Moodle XML share, both being exports of Moodle's question bank."""

import re
from base64 import b64decode
from collections.abc import Mapping
from math import isfinite
from urllib.parse import unquote

from studio.packs.reading.formats.markup import PlainText
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.media import keep_picture
from studio.packs.reading.notes import NoteKind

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
    for kind, address in question.media:
        if address.startswith("data:"):
            name, _, encoded = address.partition(",")
        else:
            name = unquote(address.partition("?")[0]).removeprefix("@@PLUGINFILE@@/")
            encoded = files.get(name, "")
        if kind is NoteKind.NO_PICTURE:
            embed_picture(record, name, encoded)
        else:
            record.add_note(kind, name)


def embed_picture(record: ParsedRecord, name: str, encoded: str) -> None:
    try:
        content = b64decode(encoded)
    except ValueError:
        content = b""
    record.add_picture(keep_picture(record.collector.reading, content), name)
