"""A4 pages of plain paragraphs, tables and pictures, for a PDF file or a printer.

Nothing is read as markup.
"""

import math
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from studio.packs.atomic_files import replacing
from studio.reports.chart import HEIGHT, ChartColours, draw_chart
from studio.reports.contents import (
    Chart,
    Report,
    ReportColumn,
    ReportTable,
    cell_text,
    column_spans,
)
from studio.ui.colours import WHITE
from studio.ui.contrast import within
from studio.ui.images import picture_reader
from studio.ui.logos import legible_logo
from studio.ui.text import Align, FittedText, FontFamily, TextStyle, draw_text, fit_text

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_DOTS_PER_INCH = 96
PAPER = QSizeF(794, 1123)
_PAGE = QRectF(64, 56, 666, 1000)
"""What is printed on."""
INDENT = 26
_LEADING = 1.4
_PICTURE = QSizeF(260, 170)
_SMALL_PICTURE = QSizeF(160, 105)
_SHARP_DOTS_PER_INCH = 300
_PICTURE_PIXELS = QSize(900, 600)
_LOGO, _LOGO_PIXELS = QSizeF(300, 60), QSize(1200, 240)
_BOUNDLESS = 1e9
_PADDING = 5
_WORD = re.compile(r"[^\s-]+-?")
_WIDEST_WORD = 220
"""The most that a column is widened to for the sake of one word."""
_KEPT_TOGETHER = 120
"""The least of a long block that starts on a page, so that no heading is left alone."""
_INK, _GREY, _RULE = QColor("#000000"), QColor("#555555"), QColor("#CCCCCC")


def _style(size: int, weight: int) -> TextStyle:
    return TextStyle(FontFamily.CONSOLE, size, weight, smallest=size, wrap=True)


TITLE, HEADING, SUBHEADING = _style(26, 700), _style(18, 700), _style(16, 700)
STRONG, BODY, SMALL = _style(14, 700), _style(14, 400), _style(12, 400)
_CELL, _HEAD = _style(12, 500)._replace(smallest=8), _style(11, 700)._replace(smallest=8)
"""A long word shrinks before it is split."""


class PdfParagraph(NamedTuple):
    """Text that is wrapped to the page's width."""

    text: str
    style: TextStyle = BODY
    level: int = 0
    mark: str = ""
    """Hangs in the indent, as a number does in a list."""
    space_above: float = 0


class PdfColumns(NamedTuple):
    """Paragraphs side by side, in equal columns that share the first indent."""

    paragraphs: Sequence[PdfParagraph]

    @property
    def step(self) -> float:
        return (_PAGE.width() - INDENT) / len(self.paragraphs)


class PdfRow(NamedTuple):
    """A row of a table."""

    columns: Sequence[ReportColumn]
    texts: Sequence[str]
    head: bool = False
    """It is repeated on each page that its block reaches."""


class PdfDrawing(NamedTuple):
    """A strip of the page that a function paints."""

    height: float
    draw: Callable[[QPainter, QRectF], None]


PdfPart = PdfParagraph | PdfColumns | PdfRow | PdfDrawing | Path
_Row = PdfParagraph | PdfColumns | PdfRow | PdfDrawing | QImage
PdfBlock = Sequence[PdfPart]
"""Parts that stay on one page if they can."""


PaintPages = Callable[[QPagedPaintDevice], Iterator[int]]
"""Paints in small steps, which yield the page that is reached, and raise OSError."""


def saving_pdf(title: str, paint: PaintPages, path: Path) -> Generator[int, None, None]:
    """The steps of `paint`, and a last one that writes the file."""
    buffer = QBuffer()
    yield from paint(pdf_writer(buffer, title))
    with replacing(path) as file:
        file.write(buffer.data().data())


def printing(paint: PaintPages, printer: "QPrinter") -> Generator[int, None, None]:
    """The steps of `paint`. Closing them early takes the job back, where Qt can."""
    printer.setFullPage(True)  # The pages have margins of their own.
    pages = paint(printer)
    try:
        for number in pages:  # noqa: UP028 - `yield from` would end the job before it is aborted.
            yield number
    except GeneratorExit:
        printer.abort()
        raise
    if printer.printerState() is printer.PrinterState.Error:
        raise OSError("the printer has failed")


def render_pdf(title: str, blocks: Iterable[PdfBlock]) -> bytes:
    buffer = QBuffer()
    for _page in paint_pages(pdf_writer(buffer, title), title, blocks):
        pass
    return bytes(buffer.data().data())


def pdf_writer(buffer: QBuffer, title: str) -> QPdfWriter:
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Maf Studio")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DOTS_PER_INCH)
    return writer


@contextmanager
def page_painter(device: QPagedPaintDevice) -> Iterator[QPainter]:
    """One for which a page is `PAPER`, shrunk if the device's is smaller. Raises OSError."""
    paper = device.pageLayout().fullRect(QPageLayout.Unit.Inch).size() * _DOTS_PER_INCH
    fit = min(1, paper.width() / PAPER.width(), paper.height() / PAPER.height())
    scale = round(fit, 2) / _DOTS_PER_INCH
    with QPainter(device) as painter:
        if not painter.isActive():
            raise OSError("the device cannot be painted on")
        painter.scale(scale * device.logicalDpiX(), scale * device.logicalDpiY())
        yield painter


def paint_pages(device: QPagedPaintDevice, title: str, blocks: Iterable[PdfBlock]) -> Iterator[int]:
    """Paint the device's range of pages.

    It goes a block at a time, and yields the number of the page that it has reached.
    Raises OSError if the device refuses.
    """
    last = device.pageRanges().lastPage() or math.inf
    with page_painter(device) as painter:
        pages = _Pages(device, painter, title)
        for block in blocks:
            pages.add(block)
            if pages.number > last:
                break
            yield pages.number


class _Pages:
    def __init__(self, device: QPagedPaintDevice, painter: QPainter, title: str) -> None:
        self._device = device
        self._ranges = device.pageRanges()
        self._blank = True
        """Whether the device's current page is still unused."""
        self._painter = painter
        self._title = title
        self.number = 0
        self._top = 0.0
        self._begin_page()

    def add(self, block: PdfBlock) -> None:
        rows = [row for part in block for row in _rows(part)]
        height = sum(map(_height, rows))
        self._make_room(height if height <= _PAGE.height() else _KEPT_TOGETHER)
        heads = [row for row in rows if isinstance(row, PdfRow) and row.head]
        for row in rows:
            for each in (*heads, row) if self._make_room(_height(row)) else (row,):
                self._put(each)
        self._top += 10

    @property
    def _is_wanted(self) -> bool:
        return self._ranges.isEmpty() or self._ranges.contains(self.number)

    def _put(self, row: _Row) -> None:
        box = QRectF(_PAGE.left(), self._top, _PAGE.width(), _height(row))
        self._top = box.bottom()
        if not self._is_wanted:
            return
        if isinstance(row, PdfParagraph):
            self._write(row, box)
        elif isinstance(row, PdfColumns):
            for index, line in enumerate(row.paragraphs):
                self._write(line, box.translated(index * row.step, 0))
        elif isinstance(row, PdfRow):
            self._tabulate(row, box)
        elif isinstance(row, PdfDrawing):
            row.draw(self._painter, box)
        else:
            corner = box.topLeft() + QPointF(INDENT, 4)
            self._painter.drawImage(QRectF(corner, printed_size(row)), row)

    def _tabulate(self, row: PdfRow, box: QRectF) -> None:
        usual = _HEAD if row.head else _CELL
        places = column_spans(row.columns, box.width())
        for column, (left, width), cell in zip(
            row.columns, places, _fitted_cells(row), strict=True
        ):
            self._take_pen(usual._replace(size=cell.size))
            for number, (line, length) in enumerate(zip(cell.lines, cell.widths, strict=True), 1):
                x = left + (width - 2 * _PADDING - length if column.figures else _PADDING)
                y = number * usual.size * _LEADING - 1
                self._painter.drawText(box.topLeft() + QPointF(x, y), line)
        self._painter.setPen(_INK if row.head else _RULE)
        self._painter.drawLine(box.bottomLeft(), box.bottomRight())

    def _write(self, line: PdfParagraph, box: QRectF) -> None:
        left, baseline = box.left() + line.level * INDENT, box.bottom() - 5
        self._take_pen(line.style)
        if line.mark:
            hang = max(INDENT, line.style.width(line.mark) + 4)
            self._painter.drawText(QPointF(left - hang, baseline), line.mark)
        self._painter.drawText(QPointF(left, baseline), line.text)

    def _take_pen(self, style: TextStyle) -> None:
        font = QFont(style.font())
        # Inter's contextual brackets and dashes would be searched and copied as private characters.
        font.setFeature(QFont.Tag("calt"), 0)
        self._painter.setFont(font)
        self._painter.setPen(_GREY if style is SMALL else _INK)

    def _make_room(self, height: float) -> bool:
        """Returns whether it took a new page."""
        if full := self._top + height > _PAGE.bottom():
            self._begin_page()
        return full

    def _begin_page(self) -> None:
        self.number += 1
        self._top = _PAGE.top()
        if not self._is_wanted:
            return
        if not self._blank:
            self._device.newPage()
        self._blank = False
        foot = QRectF(_PAGE.left(), _PAGE.bottom() + 14, _PAGE.width(), 18)
        self._take_pen(SMALL)
        metrics, room = self._painter.fontMetrics(), round(foot.width()) - 40
        title = metrics.elidedText(self._title, Qt.TextElideMode.ElideMiddle, room)
        self._painter.drawText(foot, Align.AlignVCenter, title)
        draw_text(self._painter, foot, str(self.number), SMALL, _GREY, Align.AlignRight)


def _rows(part: PdfPart) -> list[_Row]:
    if isinstance(part, PdfRow | PdfDrawing):
        return [part]
    if isinstance(part, Path):
        return [] if (image := printed_image(part)).isNull() else [image]
    if isinstance(part, PdfColumns):
        columns = (_lines(each, part.step + INDENT) for each in part.paragraphs)
        return [PdfColumns(lines) for lines in zip_longest(*columns, fillvalue=PdfParagraph(""))]
    return [*_lines(part, _PAGE.width())]


def _lines(paragraph: PdfParagraph, width: float) -> list[PdfParagraph]:
    if not (paragraph.text or paragraph.mark):
        return []
    width -= paragraph.level * INDENT
    first, *others = fit_text(paragraph.text, paragraph.style, width, _BOUNDLESS).lines
    later = paragraph._replace(mark="", space_above=0)
    return [paragraph._replace(text=first), *(later._replace(text=text) for text in others)]


def _fitted_cells(row: PdfRow) -> list[FittedText]:
    style, places = _HEAD if row.head else _CELL, column_spans(row.columns, _PAGE.width())
    return [
        fit_text(text, style, width - _padding(column), _BOUNDLESS)
        for text, column, (_, width) in zip(row.texts, row.columns, places, strict=True)
    ]


def _height(row: _Row) -> float:
    if isinstance(row, PdfDrawing):
        return row.height
    if isinstance(row, PdfRow):
        return (
            max(len(cell.lines) for cell in _fitted_cells(row)) * _CELL.size * _LEADING + _PADDING
        )
    if isinstance(row, QImage):
        return printed_size(row).height() + 8
    if isinstance(row, PdfColumns):
        return max(map(_height, row.paragraphs))
    return row.space_above + row.style.size * (2 if row.style is HEADING else _LEADING)


def printed_image(path: Path) -> QImage:
    """Upright, no larger than paper needs, and without its tags. Null if it cannot be read."""
    reader = picture_reader(path)
    size = reader.size()
    if size != size.boundedTo(_PICTURE_PIXELS):
        reader.setScaledSize(size.scaled(_PICTURE_PIXELS, Qt.AspectRatioMode.KeepAspectRatio))
    if (image := reader.read()).isNull():
        return image
    sheet = QImage(image.size(), QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.white)
    with QPainter(sheet) as painter:
        painter.drawImage(sheet.rect(), image)
    return sheet


def printed_size(image: QImage) -> QSizeF:
    """In a screen's pixels. Never more than its own, and large only if it stays sharp."""
    size = QSizeF(image.size())
    small, largest = (
        min(box.width() / size.width(), box.height() / size.height())
        for box in (_SMALL_PICTURE, _PICTURE)
    )
    return size * min(1, largest, max(small, _DOTS_PER_INCH / _SHARP_DOTS_PER_INCH))


_CHART_COLOURS = ChartColours(QColor("#FFFFFF"), QColor("#000000"), QColor("#CCCCCC"))


def write_pdf(report: Report, path: Path) -> None:
    """Raises OSError."""
    content = render_pdf(report.caption, _report_blocks(report))
    with replacing(path) as file:
        file.write(content)


def _report_blocks(report: Report) -> Iterator[PdfBlock]:
    # The title goes with the first part, which would otherwise leave it alone on a page.
    title: PdfBlock = (
        *_letterhead(report),
        PdfParagraph(report.title, TITLE),
        PdfParagraph(report.subtitle),
    )
    for part in report.parts:
        heading = *title, PdfParagraph("" if part.title == report.title else part.title, HEADING)
        title = ()
        if isinstance(part, Chart):
            yield (
                *heading,
                PdfDrawing(HEIGHT, partial(draw_chart, chart=part, colours=_CHART_COLOURS)),
            )
        else:
            yield *heading, *_table_rows(part)
            yield from ((PdfParagraph(note, SMALL),) for note in part.notes)


def _letterhead(report: Report) -> Iterator[PdfDrawing]:
    """A brand's logo, over a rule in its colour."""
    logo = legible_logo(report.logo, _LOGO_PIXELS, WHITE) if report.logo else QImage()
    if not logo.isNull():
        size = logo.size().toSizeF().scaled(_LOGO, Qt.AspectRatioMode.KeepAspectRatio)
        yield PdfDrawing(
            size.height() + 12, lambda on, box: on.drawImage(QRectF(box.topLeft(), size), logo)
        )
    if report.colour:
        colour = within(QColor(report.colour), lightest=0.6)
        yield PdfDrawing(16, lambda on, box: on.fillRect(box.adjusted(0, 0, 0, -11), colour))


def _table_rows(table: ReportTable) -> list[PdfRow]:
    body = [[*map(cell_text, row)] for row in table.rows]
    columns = _widened(table.columns, body)
    head = PdfRow(columns, [column.title for column in columns], head=True)
    return [head, *(PdfRow(columns, texts) for texts in body)]


def _widened(columns: Sequence[ReportColumn], body: Sequence[Sequence[str]]) -> list[ReportColumn]:
    """A column too narrow for its longest word takes room from those that have some to spare."""
    usual = [width for _, width in column_spans(columns, _PAGE.width())]
    needed = [_needed_width(column, (row[x] for row in body)) for x, column in enumerate(columns)]
    lack = sum(max(0, need - width) for need, width in zip(needed, usual, strict=True))
    spare = sum(max(0, width - need) for need, width in zip(needed, usual, strict=True))
    # If there is too little to spare, the widths are only shares, and the long words shrink.
    kept = 1 - lack / spare if lack < spare else 0
    return [
        column._replace(width=round(need + max(0, width - need) * kept))
        for column, need, width in zip(columns, needed, usual, strict=True)
    ]


def _needed_width(column: ReportColumn, texts: Iterable[str]) -> int:
    widths = [_HEAD.width(word) for word in _WORD.findall(column.title)]
    widths += (_CELL.width(word) for text in texts for word in _WORD.findall(text))
    return math.ceil(min(max(widths, default=0), _WIDEST_WORD)) + _padding(column)


def _padding(column: ReportColumn) -> int:
    return (3 if column.figures else 2) * _PADDING
