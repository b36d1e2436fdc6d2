"""Reading a workbook, whether it is XLSX, XLS or ODS.

Each has its own reader because calamine, which reads all three, gives 25% as 0.25 and a failed
formula as an empty cell.
"""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import BinaryIO
from zipfile import ZipFile

from studio.packs import limits
from studio.packs.reading.archive import CheckedZip
from studio.packs.reading.blocks import Attachment
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.media import ZippedMedia, keep_picture
from studio.packs.reading.result import ReadOptions, ReadResult
from studio.packs.reading.tables.cells import PlacedPicture, RawCell, RawWorksheet, cell_text
from studio.packs.reading.tables.grid import CellBudget, Row, Worksheet, padded
from studio.packs.reading.tables.layouts import read_sheets
from studio.packs.reading.tables.styles import with_picture
from studio.packs.reading.tables.typed_sheets import read_typed_sheet
from studio.packs.text import has_cyrillic

_OLD_OFFICE = bytes.fromhex("d0cf11e0")
_LANGUAGE_ROWS = 50


def read_workbook(path: Path, collector: RecordCollector, options: ReadOptions) -> None:
    budget, pictures = CellBudget(), _Pictures(path, collector.reading)
    with path.open("rb") as file:
        try:
            with closing(_open(file)) as raw:
                sheets = [
                    Worksheet(name, pictures.put_in(_as_text(list(budget.admit(rows))), placed))
                    for name, rows, placed in raw
                ]
        except ReadError:
            raise
        except Exception as error:  # The libraries fail on a damaged file in every possible way.
            raise ReadError(ReadCause.DAMAGED, detail=str(error) or type(error).__name__) from error
    read_sheets(sheets, collector, options, read_typed_sheet)


def _open(file: BinaryIO) -> Generator[RawWorksheet, None, None]:
    """Each library is slow to import, so only the one that is needed is."""
    if file.read(len(_OLD_OFFICE)) == _OLD_OFFICE:
        from studio.packs.reading.tables.xls import read
    elif "content.xml" in (names := ZipFile(file).namelist()):
        from studio.packs.reading.tables.ods import read
    elif "xl/workbook.xml" in names:
        from studio.packs.reading.tables.xlsx import read
    else:
        raise ReadError(ReadCause.UNKNOWN_FORMAT)
    file.seek(0)
    yield from read(file)


def _as_text(rows: Sequence[Sequence[RawCell]]) -> list[Row]:
    head = islice(filter(any, rows), _LANGUAGE_ROWS)
    russian = any(isinstance(cell, str) and has_cyrillic(cell) for row in head for cell in row)
    return [_trimmed(row, russian=russian) if any(row) else () for row in rows]


def _trimmed(row: Iterable[RawCell], *, russian: bool) -> Row:
    cells = [
        cell if isinstance(cell, str) else cell.look.applied(cell_text(cell, russian=russian))
        for cell in row
    ]
    while cells and not cells[-1]:
        cells.pop()
    return cells


class _Pictures:
    """Keeps a workbook's pictures, and hands each to its cell."""

    def __init__(self, path: Path, reading: ReadResult) -> None:
        self._path = path
        self._reading = reading
        self._kept = cache(self._keep)

    def put_in(self, rows: list[Row], placed: Iterable[PlacedPicture]) -> list[Row]:
        for row, column, source in placed:
            if 0 <= row < len(rows) and rows[row] and 0 <= column < limits.COLUMNS:
                rows[row] = cells = padded(rows[row], column + 1)
                cells[column] = with_picture(cells[column], self._kept(source))
        return rows

    def _keep(self, source: str | bytes) -> Attachment:
        if isinstance(source, bytes):
            return Attachment(keep_picture(self._reading, source))
        archive, pictures = self._zipped
        return Attachment(
            pictures.keep_picture(archive.entries.get(source)), source.rpartition("/")[2]
        )

    @cached_property
    def _zipped(self) -> tuple[CheckedZip, ZippedMedia]:
        archive = CheckedZip(self._path)
        return archive, ZippedMedia(archive, self._reading)
