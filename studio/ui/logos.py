"""A client's logo, made legible on whatever it is put on."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QImageWriter, QPainter, QRegion

from studio.ui.colours import WHITE
from studio.ui.contrast import contrast
from studio.ui.images import blank_image, picture_reader
from studio.ui.shapes import draw_card

_SAMPLE = QSize(32, 24)
_LEAST_CONTRAST = 2.5
_MOST_LOST = 0.15
"""The share of a logo that may melt into its ground, as an outline or a shadow does."""
_PLATES = (WHITE, QColor("#17171C"))


def logo_plate(logo: QImage, ground: QColor) -> QColor | None:
    """The colour to put under a logo that would be lost on `ground`, or None if it would not."""
    if logo.isNull() or not logo.hasAlphaChannel():
        return None
    small = logo.scaled(_SAMPLE)
    pixels = [small.pixelColor(x, y) for x in range(small.width()) for y in range(small.height())]
    inked = [pixel for pixel in pixels if pixel.alpha() > 127]
    if len(inked) == len(pixels):  # It brings a ground of its own.
        return None

    def lost(on: QColor) -> int:
        return sum(contrast(pixel, on) < _LEAST_CONTRAST for pixel in inked)

    if (as_it_is := lost(ground)) <= _MOST_LOST * len(inked):
        return None
    plate = min(_PLATES, key=lost)
    return plate if lost(plate) < as_it_is else None


def legible_logo(path: Path, largest: QSize, ground: QColor) -> QImage:
    """No larger than `largest`, and on its plate if it needs one. Null if it cannot be read."""
    reader = picture_reader(path)
    size = reader.size().scaled(largest, Qt.AspectRatioMode.KeepAspectRatio)
    reader.setScaledSize(size.expandedTo(QSize(1, 1)))
    logo = reader.read()
    if (plate := logo_plate(logo, ground)) is None:
        return logo
    margin = min(logo.width(), logo.height()) // 6
    plated = blank_image(logo.size() + QSize(margin, margin) * 2)
    with QPainter(plated) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_card(painter, QRectF(plated.rect()), margin, plate)
        painter.drawImage(margin, margin, logo)
    return plated


def without_margins(logo: QImage) -> QImage:
    """Cut to what is drawn, so that empty edges do not make it small."""
    if not logo.hasAlphaChannel():
        return logo
    drawn = QRegion(QBitmap.fromImage(logo.createAlphaMask())).boundingRect()
    return logo if drawn.isEmpty() else logo.copy(drawn)


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
