"""A handout as printed pages, for a PDF file or a printer."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPainter

from studio.reports.handout import BOX, Handout, HandoutEntry
from studio.reports.pdf import (
    BODY,
    INDENT,
    SMALL,
    STRONG,
    SUBHEADING,
    TITLE,
    PdfBlock,
    PdfColumns,
    PdfDrawing,
    PdfParagraph,
    PdfPart,
    paint_pages,
)

_PROMPT = BODY._replace(weight=600)
_BOX_SIDE = 24


def paint_handout(handout: Handout, device: QPagedPaintDevice) -> Iterator[int]:
    return paint_pages(device, handout.caption, _blocks(handout))


def _blocks(handout: Handout) -> Iterator[PdfBlock]:
    yield (PdfParagraph(handout.title, TITLE),)
    if handout.signature:
        yield (PdfParagraph(handout.signature, space_above=8),)
    for entry in handout.entries():
        yield list(_parts(entry))


def _parts(entry: HandoutEntry) -> Iterator[PdfPart]:
    yield PdfParagraph(entry.instruction, space_above=8)
    yield PdfParagraph(entry.theme, SUBHEADING, space_above=6)
    yield PdfParagraph(entry.prompt, _PROMPT, 1, f"{entry.number}.", space_above=3)
    if entry.picture:
        yield entry.picture
    for options in entry.option_rows:
        yield PdfColumns(
            [
                PdfParagraph(each.text, STRONG if each.marked else BODY, 2, each.label)
                for each in options
            ]
        )
    if entry.blank:
        yield PdfDrawing(_BOX_SIDE + 8, partial(_draw_blank, entry.blank))
    yield PdfParagraph(entry.answer, BODY, 1, space_above=2)
    yield from (PdfParagraph(remark, SMALL, 1) for remark in entry.remarks)


def _draw_blank(blank: str, painter: QPainter, strip: QRectF) -> None:
    side = min(_BOX_SIDE, (strip.width() - INDENT) / len(blank))
    painter.setPen(Qt.GlobalColor.darkGray)
    for index, sign in enumerate(blank):
        box = QRectF(strip.left() + INDENT + index * side, strip.top() + 6, side, _BOX_SIDE)
        if sign == BOX:
            painter.drawRect(box)
        elif sign == "-":
            reach = QPointF(side / 4, 0)
            painter.drawLine(box.center() - reach, box.center() + reach)
