"""A table as rows of text, whichever file it came from, and helpers for its rows and columns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple, Self, TypeVar

from studio.packs import limits
from studio.packs.reading.blocks import Attachment
from studio.packs.reading.emphasis import PLAIN, Emphasis
from studio.packs.reading.errors import ReadCause, ReadError, TableCause
from studio.packs.reading.result import ColumnRole
from studio.packs.reading.tables.positions import is_placeholder

Row = Sequence[str]
T = TypeVar("T")

CELLS = 20_000_000
"""In one file, counting the empty ones before the last of each row."""

_LAST_ROW = 2**20  # As in Excel.
_SAMPLE = 300


class ErrorCell(str):
    """The text that a failed formula shows, as opposed to the same text typed on purpose."""

    __slots__ = ()


class StyledCell(str):
    """The text of a cell that is set off, or that has pictures in it."""

    emphasis: Emphasis = PLAIN
    attachments: Sequence[Attachment] = ()
    looks: Sequence[Emphasis] = ()
    """Each character's `Emphasis`, where they differ."""
    ink: tuple[int, int, int] | None = None
    fill: tuple[int, int, int] | None = None
    """The colours themselves, which tell a yellow cell from the grey ones around it."""

    @classmethod
    def of(cls, text: str, looks: Sequence[Emphasis]) -> Self:
        """A text whose characters are set differently. Its emphasis is that of most letters."""
        cell = cls(text)
        letters = [look for sign, look in zip(text, looks, strict=False) if sign.isalnum()] or looks
        counts = Counter(letters).items()
        cell.looks = looks
        for kind in Emphasis:
            if 2 * sum(count for look, count in counts if kind in look) > len(letters):
                cell.emphasis |= kind
        return cell


class Worksheet(NamedTuple):
    """One sheet of a workbook, or a whole CSV file, as rows of text."""

    name: str
    rows: Sequence[Row]
    """From row 1. They may differ in length."""
    separated: bool = False
    """From text, where a stray separator shifts the rest of its row."""


class ColumnDoubt(NamedTuple):
    """What is unclear about a table, and in which columns."""

    cause: TableCause
    columns: Sequence[int]


class RoleGuess(NamedTuple):
    """The likeliest role of each column, and any doubt that the host has to settle."""

    roles: list[ColumnRole]
    doubt: ColumnDoubt | None = None


class CellBudget:
    """The number of cells that a file may still have.

    It stops a file that is small on disk but would fill the memory.
    """

    def __init__(self) -> None:
        self._cells = CELLS

    def admit(self, rows: Iterable[Sequence[T]]) -> Iterator[Sequence[T]]:
        for number, row in enumerate(rows, 1):
            self._cells -= len(row) + 1
            if self._cells < 0:
                raise ReadError(TableCause.TOO_MANY_CELLS, limit=CELLS)
            if number > _LAST_ROW:
                raise ReadError(ReadCause.TOO_MANY_RECORDS, limit=limits.RECORDS)
            if len(row) <= limits.COLUMNS:
                yield row
            elif any(row[limits.COLUMNS :]):
                raise ReadError(ReadCause.TOO_MANY_COLUMNS, limit=limits.COLUMNS)
            else:
                yield row[: limits.COLUMNS]


def filled(row: Row) -> int:
    return sum(1 for cell in row if cell.strip())


def has_question(row: Row) -> bool:
    return any(cell.rstrip().endswith("?") for cell in row)


def padded(row: Row, width: int) -> list[str]:
    return [*row, *[""] * (width - len(row))]


def spread(rows: Sequence[Sequence[T]]) -> list[Sequence[T]]:
    """Some rows that are not empty, in order and from all over the table."""
    rows = list(filter(any, rows))
    # Not every nth row, which could fall into step with a cycle of positions or themes.
    picked = Random(0).sample(range(len(rows)), min(len(rows), _SAMPLE))
    return [rows[index] for index in sorted(picked)]


def sample_of(rows: Sequence[Row], width: int) -> list[Row]:
    """Trimmed rows of one width, without the table's subheadings."""
    return [
        [cell.strip() for cell in padded(row, width)] for row in spread(rows) if filled(row) > 1
    ]


def values(sample: Sequence[Row], column: int) -> list[str]:
    return [row[column] for row in sample if row[column] and not is_placeholder(row[column])]


def assign(roles: list[ColumnRole], columns: Iterable[int], role: ColumnRole) -> None:
    for column in columns:
        roles[column] = role


def columns_with(roles: Sequence[ColumnRole], *wanted: ColumnRole) -> list[int]:
    return [column for column, role in enumerate(roles) if role in wanted]
