"""Tables in which each option has a row of its own, beside its question's first row."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from studio.packs import limits
from studio.packs.reading.result import ColumnRole
from studio.packs.reading.tables import headings, positions, profile
from studio.packs.reading.tables.grid import Row, StyledCell, has_question, padded
from studio.packs.reading.tables.media_cells import MEDIA_ROLES
from studio.packs.reading.tables.media_headings import ASKED_CLIPS, name_media_columns

_TOP = 300
_LETTERS = "abcdefgh"
_KEPT = (
    ColumnRole.THEME,
    ColumnRole.PIN,
    ColumnRole.NOTE,
    ColumnRole.KEEP_ORDER,
    *MEDIA_ROLES,
)


class Unstacked(NamedTuple):
    """The table with each question's options moved up to the end of its first row."""

    rows: list[Row]
    roles: list[ColumnRole]


class _Columns(NamedTuple):
    text: int
    option: int
    flag: int | None


def unstacked(rows: Sequence[Row], start: int, header: Row) -> Unstacked | None:
    """None for any other table. The data begins at `start`, and each row keeps its number."""
    width = max(map(len, rows))
    named = list(map(headings.role_of, padded(header, width)))
    top = [[cell.strip() for cell in padded(row, width)] for row in rows[start : start + _TOP]]
    name_media_columns(named, header[:width], top)
    if not (columns := _columns([row for row in top if any(row)], named)):
        return None
    pictured = (
        row
        for row in rows[start : start + _TOP]
        if not "".join(row[columns.text : columns.text + 1])
    )
    if any(isinstance(cell, StyledCell) and cell.attachments for row in pictured for cell in row):
        return None  # These are questions with no words.
    naming = [c for c, role in enumerate(named) if role in (ColumnRole.PICTURE, *ASKED_CLIPS)]
    if any(row[column] for row in top if not row[columns.text] for column in naming):
        return None  # So are these.
    groups: dict[int, list[Row]] = {}
    group: list[Row] = []
    for number, cells in enumerate(rows[start:], start):
        row = padded(cells, width)
        if any(row) and (not group or _begins(row, group[0], columns.text)):
            group = groups[number] = []
        if any(row):
            group.append(row)
    most = min(max(map(len, groups.values())), limits.COLUMNS)
    moved = [*rows[:start], *[()] * (len(rows) - start)]
    for number, group in groups.items():
        options = [row for row in group if row[columns.option].strip()][:most]
        key = ", ".join(
            _LETTERS[place] if place < len(_LETTERS) else "?"
            for place, row in enumerate(options)
            if columns.flag is not None and positions.flag(row[columns.flag])
        )
        first = [cell if column != columns.option else "" for column, cell in enumerate(group[0])]
        moved[number] = [*first, *padded([row[columns.option] for row in options], most), key]
    roles = [_role(column, columns, role, top) for column, role in enumerate(named)]
    key_role = ColumnRole.IGNORED if columns.flag is None else ColumnRole.POSITION
    return Unstacked(moved, [*roles, *[ColumnRole.OPTION] * most, key_role])


def _begins(row: Row, above: Row, text: int) -> bool:
    """A database's export repeats the question, and all before it, beside each option."""
    return bool(row[text].strip()) and row[: text + 1] != above[: text + 1]


def _columns(top: Sequence[Row], named: Sequence[ColumnRole | None]) -> _Columns | None:
    texts = [c for c, role in enumerate(named) if role in (ColumnRole.TEXT, ColumnRole.CLUE)]
    texts += (c for row in top[:1] for c, cell in enumerate(row) if has_question([cell]))
    if not texts:
        return None
    text = texts[0]
    pairs = [(above, row) for above, row in pairwise(top) if not _begins(row, above, text)]
    below = [row for _, row in pairs]
    if not below or 2 * len(below) < len(top):
        return None
    cells = {c: [row[c] for row in top if row[c]] for c in range(text + 1, len(named))}
    flags = [
        column
        for column, found in cells.items()
        if all(positions.flag(cell) is not None for cell in found)
        and any(map(positions.flag, found))
    ]
    # What is the same all down a question's rows, such as its theme, is no option.
    moving = [
        c
        for c in cells
        if 2 * sum(row[c] not in ("", above[c]) for above, row in pairs) > len(pairs)
    ]
    wordy = [c for c in moving if c not in flags and not profile.holds_codes(cells[c])]
    options = wordy or [c for c in moving if c not in flags][-1:] or moving[:1]
    if len(options) != 1:
        return None
    flags = [c for c in flags if c != options[0] and any(row[c] for row in below)]
    if len(flags) != 1 and any(row[text] for row in below):
        return None  # Several questions may well be worded alike.
    return _Columns(text, options[0], flags[0] if len(flags) == 1 else None)


def _role(
    column: int, columns: _Columns, named: ColumnRole | None, top: Sequence[Row]
) -> ColumnRole:
    if column in columns:
        return ColumnRole.TEXT if column == columns.text else ColumnRole.IGNORED
    if named in _KEPT:
        return named
    # A key stands once to a question, and not beside each option as its label does.
    once = all(
        not row[column] or _begins(row, above, columns.text) or row[column] == above[column]
        for above, row in pairwise(top)
    )
    keyed = named in (ColumnRole.RIGHT, ColumnRole.POSITION)
    return named if named and keyed and once else ColumnRole.IGNORED
