"""Brands to test with."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from studio.registry.brand import Brand, Currency, CurrencyName
from studio.registry.languages import Language


def russian(*forms):
    return Currency((CurrencyName(Language.RUSSIAN, forms),))


POINTS = russian("балл", "балла", "баллов")
SCHOOL = Brand("Школа № 57", main_colour="#0a8f3c", accent_colour="#ff7a00", currency=POINTS)


def logo_file(path, colour, width=240, height=60):
    """A frame in this colour, around a transparent middle."""
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.fillRect(image.rect().adjusted(15, 15, -15, -15), Qt.GlobalColor.transparent)
    image.save(str(path), "PNG")
    return path
