"""The stage's backdrop."""

import math
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen, QRadialGradient

from studio.audience.drawing.palette import Palette
from studio.ui.colours import WHITE, faded

_COVERING = Qt.AspectRatioMode.KeepAspectRatioByExpanding
_SWAGS = 6
_BULBS_IN_A_SWAG = 7


def paint_backdrop(painter: QPainter, area: QRectF, palette: Palette) -> None:
    """Fill `area`, in design pixels. It is larger than the stage on a screen that is not 16:9."""
    backdrop = QLinearGradient(area.topLeft(), area.bottomLeft())
    for stop, colour in zip((0, 0.34, 1), palette.backdrop, strict=True):
        backdrop.setColorAt(stop, colour)
    painter.fillRect(area, backdrop)

    spotlight = QRadialGradient(QPointF(960, 430), 900)
    spotlight.setColorAt(0, palette.spotlight)
    spotlight.setColorAt(1, faded(palette.spotlight, 0))
    painter.fillRect(area, spotlight)

    painter.setPen(QPen(faded(palette.beam, 0.06), 2))
    painter.setBrush(faded(palette.beam, 0.012))
    for radius in range(360, 1100, 160):
        painter.drawEllipse(QPointF(960, 300), radius, radius)

    painter.setPen(Qt.PenStyle.NoPen)
    for lamp, inwards in ((area.topLeft(), 1), (area.topRight(), -1)):
        beam = QRadialGradient(lamp, 1150)
        beam.setColorAt(0, faded(palette.beam, 0.1))
        beam.setColorAt(1, faded(palette.beam, 0))
        painter.setBrush(beam)
        for edges in ((520, 700), (860, 1120)):
            painter.drawPolygon([lamp, *(lamp + QPointF(inwards * x, 1080) for x in edges)])
    if palette.garland:
        _paint_garland(painter, area, palette)


def paint_photo_backdrop(painter: QPainter, area: QRectF, palette: Palette, photo: QImage) -> None:
    """Cover `area` with the photo, veiled so that no part of it can hinder the text."""
    assert palette.veil
    painter.fillRect(area, palette.backdrop[1])
    cover = QRectF(QPointF(), photo.size().toSizeF().scaled(area.size(), _COVERING))
    cover.moveCenter(area.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(cover, photo)
    modes = QPainter.CompositionMode
    painter.setCompositionMode(
        modes.CompositionMode_Screen if palette.light else modes.CompositionMode_Multiply
    )
    painter.fillRect(area, palette.veil)
    painter.setCompositionMode(modes.CompositionMode_SourceOver)
    if palette.garland:
        _paint_garland(painter, area, palette)


def _paint_garland(painter: QPainter, area: QRectF, palette: Palette) -> None:
    """Along the top and down the sides, outside the safe area, so that no text lies on a bulb."""
    count = _SWAGS * _BULBS_IN_A_SWAG
    wire = [
        area.topLeft()
        + QPointF(area.width() * n / count, 4 + 22 * abs(math.sin(math.pi * n / _BULBS_IN_A_SWAG)))
        for n in range(count + 1)
    ]
    strands = [wire]
    for x in (area.left() + 34, area.right() - 34):
        heights = range(round(area.top()) + 14, round(area.bottom()) + 62, 62)
        strands.append([QPointF(x + 12 * math.sin(y / 70), y) for y in heights])
    for strand in strands:
        painter.setPen(QPen(faded(palette.beam, 0.3), 2))
        painter.drawPolyline(strand)
        for place, colour in zip(strand, cycle(palette.garland), strict=False):
            _paint_bulb(painter, place, colour)


def _paint_bulb(painter: QPainter, place: QPointF, colour: QColor) -> None:
    light = QRadialGradient(place, 24)
    for stop, shade in ((0, WHITE), (0.26, colour), (0.34, faded(colour, 0.34))):
        light.setColorAt(stop, shade)
    light.setColorAt(1, faded(colour, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawEllipse(place, 24, 24)
