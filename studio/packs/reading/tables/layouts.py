"""Finding the tables in worksheets, settling the layout of each, and having its rows read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.conventions import Convention
from studio.packs.reading.emphasis import KEYS
from studio.packs.reading.errors import ColumnsError, ReadCause, ReadError, TableCause
from studio.packs.reading.result import (
    ColumnRole,
    FileFormat,
    PlaceUnit,
    ReadOptions,
    RecordPlace,
    SkipReason,
    TableLayout,
    TablePreview,
)
from studio.packs.reading.source import SheetSource
from studio.packs.reading.tables import headings
from studio.packs.reading.tables.answers import RolesFrom
from studio.packs.reading.tables.grid import (
    ColumnDoubt,
    Row,
    Worksheet,
    assign,
    columns_with,
    filled,
    has_question,
    padded,
    sample_of,
    spread,
)
from studio.packs.reading.tables.keys import Assumptions
from studio.packs.reading.tables.marking import seems_marked
from studio.packs.reading.tables.media_headings import media_role_of
from studio.packs.reading.tables.roles import guess_named, guess_unnamed
from studio.packs.reading.tables.rows import read_records
from studio.packs.reading.tables.stacks import unstacked
from studio.packs.reading.tables.statements import with_one_answer_column
from studio.packs.reading.tables.typed_sheets import runs_downwards

_HEADER_DEPTH = 30
_PREVIEW_ROWS = 12
_TABLES_IN_A_SHEET = 50
_MOST_NAMED, _LONGEST_NAME = 5, 20
"""Of the columns in a refusal."""
_NOT_THE_FIRST = (Convention.LAST_OPTION, Convention.NONE, *KEYS.values())

TypedSheetReader = Callable[[Worksheet, RecordCollector, ReadOptions, str], bool]


class _FoundTable(NamedTuple):
    sheet: Worksheet
    table: TablePreview
    origin: RolesFrom
    doubt: ColumnDoubt | None
    typed: bool

    @property
    def has_no_questions(self) -> bool:
        return self.doubt is not None and self.doubt.cause is TableCause.NO_TEXT_COLUMN


def read_sheets(
    sheets: Sequence[Worksheet],
    collector: RecordCollector,
    options: ReadOptions,
    read_typed: TypedSheetReader | None = None,
) -> None:
    """A sheet with a test typed down one column goes to `read_typed`, if that is given."""
    sheets = [sheet for sheet in sheets if any(map(filled, filter(None, sheet.rows)))]
    found = [
        _with_layout(name, part, options, may_be_typed=bool(read_typed))
        for sheet in sheets
        for name, part in _tables(sheet)
    ]
    reading = collector.reading
    reading.tables = [each.table for each in found]
    reading.source = SheetSource(sheets)
    # A sheet of instructions or scores must not hold up the questions beside it.
    others = any(each.typed or not each.has_no_questions for each in found)
    for each in found:
        if not (each.typed or (each.has_no_questions and others)):
            _refuse_if_unclear(each, reading.tables)
    assumptions, shown = Assumptions(reading, options.convention), []
    for each in found:
        sheet, table, origin, doubt, typed = each
        within = sheet.name if len(sheets) > 1 else ""
        if typed and read_typed and read_typed(sheet, collector, options, within):
            continue
        if len(found) == 1 or not each.has_no_questions:
            _refuse_if_unclear(each, reading.tables)
        if doubt:
            ignored = (ColumnRole.IGNORED,) * len(table.layout.roles)
            table = table._replace(layout=table.layout._replace(roles=ignored))
            _skip_all(sheet, collector, within)
        else:
            read_records(sheet, table.layout, origin, collector, assumptions, within)
        shown.append(table)
    reading.tables = shown
    if not (reading.items or reading.skipped or options.layouts):
        raise ReadError(ReadCause.EMPTY)
    if any(
        headings.is_kahoot(row) for table in reading.tables for row in table.rows[:_HEADER_DEPTH]
    ):
        reading.format = FileFormat.KAHOOT


def _refuse_if_unclear(found: _FoundTable, tables: list[TablePreview]) -> None:
    if found.doubt:
        columns = _column_names(found.table, found.doubt.columns)
        raise ColumnsError(found.doubt.cause, tables, found.table.name, columns)


def find_header(rows: Sequence[Row]) -> int | None:
    """Its index, below any title or instructions but above all questions."""
    wide = ((index, row) for index, row in enumerate(rows) if row and filled(row) > 1)
    top = list(islice(wide, _HEADER_DEPTH))
    questions = 0
    for index, row in top:
        if headings.is_header(row):
            return index
        # One short row may be a title, such as "Что? Где? Когда?" and a date.
        questions += filled(row) * has_question(row)
        if questions > 2:
            break
    if not top:
        return None
    (index, first), *rest = top
    stands_out = rest and not has_question(first) and all(has_question(row) for _, row in rest)
    likely = headings.may_be_header(first) or (stands_out and headings.numbers_its_columns(first))
    return index if likely else None


def _tables(sheet: Worksheet) -> Iterator[tuple[str, Worksheet]]:
    """A new header after a gap starts a new table. Each keeps its rows' numbers."""
    rows = sheet.rows
    first = find_header(rows)
    starts = [0]
    if first is not None:
        gaps = (i for i in range(first + 1, len(rows) - 1) if rows[i + 1] and not any(rows[i][1:]))
        later = (i + 1 for i in gaps if _is_new_header(rows[i + 1], rows[first]))
        starts += islice(later, _TABLES_IN_A_SHEET)
    for number, (start, end) in enumerate(pairwise([*starts, len(rows)]), 1):
        name = sheet.name if number == 1 else f"{sheet.name} ({number})".lstrip()
        yield name, sheet._replace(rows=[*[()] * start, *rows[start:end]])


def _is_new_header(row: Row, first: Row) -> bool:
    cells = [cell for cell in row if cell.strip()]
    known = (headings.role_of(cell) or media_role_of(cell) for cell in cells)
    return row != first and all(known) and headings.is_header(row)


def _with_layout(
    name: str, sheet: Worksheet, options: ReadOptions, *, may_be_typed: bool
) -> _FoundTable:
    rows = sheet.rows
    header = find_header(rows)
    start = _first_record(rows) if header is None else header + 1
    if header is not None:
        sheet = sheet._replace(rows=(rows := with_one_answer_column(rows, header)))
    if stack := unstacked(rows, start, () if header is None else rows[header]):
        rows, sheet = stack.rows, sheet._replace(rows=stack.rows, separated=False)
    width, origin = max(map(len, rows)), RolesFrom.HEADINGS
    if chosen := options.layouts.get(name):
        roles, start, doubt = list(chosen.roles), max(chosen.first_row, 1) - 1, None
        origin = RolesFrom.HOST
    elif stack:
        roles, doubt = stack.roles, None
    elif header is not None:
        roles, doubt = guess_named(rows[header], sample_of(rows[start:], width), width)
    else:
        origin = RolesFrom.CELLS
        roles, doubt = guess_unnamed(sample_of(rows[start:], width), width)
        if ColumnRole.WRONG in roles:
            columns = columns_with(roles, ColumnRole.RIGHT, ColumnRole.WRONG)
            sample = [[row[c] for c in columns if c < len(row)] for row in spread(rows[start:])]
            if options.convention in _NOT_THE_FIRST or seems_marked(sample):
                assign(roles, columns, ColumnRole.OPTION)
    roles += [ColumnRole.IGNORED] * (width - len(roles))
    blank = padded((), width)  # Shared, since a table may start a million rows down.
    shown = [padded(row, width) if row else blank for row in rows[: start + _PREVIEW_ROWS]]
    typed = may_be_typed and not (chosen or stack) and runs_downwards(sheet)
    return _FoundTable(
        sheet, TablePreview(name, shown, TableLayout(tuple(roles), start + 1)), origin, doubt, typed
    )


def _column_names(table: TablePreview, columns: Sequence[int]) -> str:
    """As in "C (Обманка), D (Ловушка)": each one's letter, and what stands at its top."""
    names = []
    top = [row for row in table.rows if filled(row) > 1] or table.rows
    for column in columns[:_MOST_NAMED]:
        group, letter = divmod(column, len(ascii_uppercase))
        name = (ascii_uppercase[group - 1] if group else "") + ascii_uppercase[letter]
        cell = next((" ".join(row[column].split()) for row in top if row[column].strip()), "")
        cell = cell if len(cell) <= _LONGEST_NAME else cell[:_LONGEST_NAME] + "…"
        names.append(f"{name} ({cell})" if cell else name)
    return ", ".join(names)


def _first_record(rows: Iterable[Row]) -> int:
    return next((index for index, row in enumerate(rows) if _is_record(row)), 0)


def _is_record(row: Row) -> bool:
    """As opposed to a title."""
    return filled(row) > 1 or has_question(row)


def _skip_all(sheet: Worksheet, collector: RecordCollector, within: str) -> None:
    for number, row in enumerate(sheet.rows, 1):
        if _is_record(row):
            collector.skip(
                RecordPlace(PlaceUnit.ROW, number, within), SkipReason.OTHER_KIND, " ".join(row)
            )
