"""What pasted text becomes: items at once, or a file for the import page."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMimeData

from studio.editor.packs.fields import column_cells
from studio.editor.packs.session import PackSession
from studio.packs.items import Item, QuestionItem, WordItem
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.files import read_file
from studio.packs.reading.result import ColumnRole, FileFormat, ReadResult
from studio.packs.reading.tables.headings import role_of
from studio.packs.text import tidy
from studio.storage.importing import lacks_theme

_HEADINGS = (ColumnRole.TEXT, ColumnRole.CLUE, ColumnRole.WORD)
_MOST_FORMATTED = 500_000
"""Characters of text. The HTML of more would take its program long to make, and be too large."""
_MOST_READ_AT_ONCE = 200_000
"""Characters. More than this goes through the import, which does not hold up the window."""
_MOST_TYPED_AT_ONCE = 20_000
"""Likewise for a typed test, which is much slower to read than rows are."""
_MAY_LOSE_FORMATTING = (FileFormat.CSV, FileFormat.LIST, FileFormat.AIKEN)
"""Other formats are whole as plain text, and a chat or an editor only colours their syntax."""


def formatting_of(data: QMimeData) -> str:
    return data.html() if len(data.text()) <= _MOST_FORMATTED else ""


def read_paste(text: str, html: str, stem: Path, session: PackSession) -> list[Item] | Path:
    """The items, unless anything is in doubt or assumed. Then a file, named after `stem`.

    Raises OSError if that cannot be written.
    """
    path, reading = paste_as_file(text, html, stem)
    if reading is None:
        return path
    if "\t" not in text and _is_bare(reading):
        cells = list(filter(None, map(tidy, column_cells(text))))
        headed = len(cells) > 1 and role_of(cells[0]) in _HEADINGS
        return list(map(session.kind.draft, cells[headed:])) or path
    if isinstance(reading, ReadError) or reading.skipped or reading.media:
        return path
    # A lone item is in sight as soon as it is added.
    if not reading.items or (reading.conventions and len(reading.items) > 1):
        return path
    return _for_the_pack(reading, session)


def paste_as_file(text: str, html: str, stem: Path) -> tuple[Path, ReadResult | ReadError | None]:
    """The form that reads better, with its reading unless it is too long to read at once.

    Raises OSError if it cannot be written.
    """
    plain = _written(stem, "txt", text)
    # Without its start, a fragment would not be known for HTML.
    formatted = _written(stem, "html", f"<html>{html}</html>") if html else None
    if len(text) > _MOST_READ_AT_ONCE:
        return formatted or plain, None
    if len(text) > _MOST_TYPED_AT_ONCE:
        start = text[:_MOST_TYPED_AT_ONCE].rpartition("\n")[0]
        sample = _read(_written(stem, "start", start))
        if isinstance(sample, ReadResult) and sample.format is not FileFormat.CSV:
            rich_start = formatted if _needs_formatting(text, html, sample) else None
            return rich_start or plain, None
    path, reading = plain, _read(plain)
    if formatted and _needs_formatting(text, html, reading):
        if len(html) > _MOST_READ_AT_ONCE:
            return formatted, None
        if _is_better(rich := _read(formatted), reading):
            path, reading = formatted, rich
    return path, reading


def _written(stem: Path, suffix: str, text: str) -> Path:
    path = stem.with_name(f"{stem.name}.{suffix}")
    path.write_bytes(text.encode("utf-8-sig", "replace"))
    return path


def _read(path: Path) -> ReadResult | ReadError:
    try:
        return read_file(path)
    except ReadError as error:
        return error


def _needs_formatting(text: str, html: str, plain: ReadResult | ReadError) -> bool:
    """A spreadsheet's one column does not, nor do its rows if they state their answers."""
    tabled = "<table" in html.lower()
    if isinstance(plain, ReadError):
        return "\t" in text or not tabled
    stated = plain.format is FileFormat.CSV and not (plain.skipped or plain.conventions)
    return plain.format in _MAY_LOSE_FORMATTING and not (tabled and stated and "<img" not in html)


def _is_better(rich: ReadResult | ReadError, plain: ReadResult | ReadError) -> bool:
    """It mostly is, as plain text loses the bold. But HTML may lose the letters of a list."""
    if isinstance(rich, ReadError) or isinstance(plain, ReadError):
        return isinstance(rich, ReadResult)
    if not plain.conventions and len(plain.items) > len(rich.items):
        return False
    return 2 * _found(rich) >= _found(plain)


def _found(reading: ReadResult) -> int:
    return len(reading.items) + sum(each.doubt is not None for each in reading.skipped)


def _is_bare(reading: ReadResult | ReadError) -> bool:
    """Whether it is only lines, with no answers among them."""
    return isinstance(reading, ReadError) and reading.cause is ReadCause.NO_LAYOUT


def _for_the_pack(reading: ReadResult, session: PackSession) -> list[Item]:
    assert session.pack
    name = session.pack.name
    items = [
        replace(item, theme=name) if lacks_theme(item, reading) else item for item in reading.items
    ]
    roles = {role for table in reading.tables for role in table.layout.roles}
    among_words = session.kind.item_type is WordItem or ColumnRole.WORD in roles
    # With a column of words beside one of right answers, each row tells its own kind.
    if among_words and not roles >= {ColumnRole.WORD, ColumnRole.RIGHT}:
        return [_as_word(item, name) for item in items]
    return items


def _as_word(item: Item, usual_theme: str) -> Item:
    """A row with a lone answer was read as a question only because that cannot be played."""
    if isinstance(item, QuestionItem) and not item.wrong:
        theme = item.theme or usual_theme
        return WordItem(word=item.right, clue=item.text, theme=theme, note=item.note)
    return item
