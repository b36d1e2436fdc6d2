"""Sheets in which a test is typed down one column, and so is read as a document."""

from itertools import groupby, islice
from operator import itemgetter

from studio.packs.reading.blocks import Paragraph, Run
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.result import PlaceUnit, ReadOptions, RecordPlace
from studio.packs.reading.tables import positions
from studio.packs.reading.tables.grid import Row, StyledCell, Worksheet, filled, has_question

_TOP = 300
_ROWS_TO_A_QUESTION = 12


def read_typed_sheet(
    sheet: Worksheet, collector: RecordCollector, options: ReadOptions, within: str
) -> bool:
    """False, with nothing collected, if no test is found in it."""
    from studio.packs.reading.typed.document import read_document

    paragraphs = [_paragraph(row, n) for n, row in enumerate(sheet.rows, 1)]
    try:
        with collector.relocating(lambda place: RecordPlace(PlaceUnit.ROW, place.number, within)):
            read_document(paragraphs, collector, options)
    except ReadError as error:
        if error.cause is not ReadCause.NO_LAYOUT:
            raise
        return False
    return True


def runs_downwards(sheet: Worksheet) -> bool:
    """Whether most rows hold just one line of a test, under a row that asks."""
    rows = list(islice(filter(any, sheet.rows), _TOP))
    if any(filled(row) > 1 and row[0].strip().isdecimal() for row in rows):
        # A template numbers its empty rows too.
        rows = [row for row in rows if filled(row) > 1 or not row[0].strip().isdecimal()]
    asking = [
        n
        for n, row in enumerate(rows)
        if any(c.rstrip().endswith(("?", ":")) and len(c) > 2 for c in row)
    ]
    if not asking or _ROWS_TO_A_QUESTION * len(asking) < len(rows):
        return False
    if 2 * sum(_is_line(rows[n]) for n in asking) <= len(asking):
        return False
    below = [row for n, row in enumerate(rows) if n > asking[0] and n not in asking]
    lines = sum(map(_is_line, below))
    return lines >= max(2, len(asking), 0.85 * len(below))


def _is_line(row: Row) -> bool:
    """One text, with at most a label before it and a flag after it."""
    cells = [cell.strip() for cell in row if cell.strip()]
    if len(cells) > 1 and len(cells[-1]) == 1 and positions.flag(cells[-1]) is not None:
        cells.pop()
    return len(cells) == 1 or (len(cells) == 2 and bool(positions.label(cells[0])))


def _paragraph(row: Row, number: int) -> Paragraph:
    cells = [cell for cell in row if cell.strip()]
    label = ""
    if len(cells) > 1 and positions.label(cells[0]):
        label = cells.pop(0).strip()
    if (
        len(cells) > 1
        and not has_question(cells)
        and (flag := positions.flag(cells[-1])) is not None
    ):
        cells[-1:] = ["✓"] if flag else []
    runs = [run for cell in cells for run in (Run("\t"), *_runs(cell))][1:]
    attachments = [p for cell in row if isinstance(cell, StyledCell) for p in cell.attachments]
    return Paragraph(runs, label, attachments=attachments, line=number)


def _runs(cell: str) -> list[Run]:
    if not isinstance(cell, StyledCell):
        return [Run(cell)]
    stretches = groupby(zip(cell, cell.looks, strict=False), key=itemgetter(1))
    runs = [Run("".join(sign for sign, _ in each), look) for look, each in stretches]
    return runs or [Run(str(cell), cell.emphasis)]
