"""Turns a shot into pixels, painting each piece once."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from studio.audience.box import STAGE
from studio.audience.canvas import Canvas
from studio.audience.frame import Look
from studio.audience.light import paint_backdrop
from studio.audience.motion.sprite import Shot, Sprite
from studio.audience.piece import Piece
from studio.audience.themes import PALETTES
from studio.ui.images import ImageCache, blank

_SCREENS_CACHED = 2.25
"""About two scenes, so that an undo finds its pieces drawn."""
_LEAST_CACHE, _MOST_CACHE = 3 << 20, 112 << 20
_MOST_SMOOTHED = 100_000
"""Scaled pixels in a shot. Smoothing costs five times as much, and a busy shot does without."""


class _Placement(NamedTuple):
    """Equal placements put the same pixels in the same place."""

    area: tuple[int, int, int, int]
    opacity: float
    image_key: int


class _Layer(NamedTuple):
    sprite: Sprite
    placement: _Placement
    area: QRect
    image: QImage


class Compositor:
    """Works in device pixels at one size, so a piece at rest is copied and never resampled."""

    def __init__(self, size: QSize, look: Look) -> None:
        self._size, self._look = size, look
        self._palette = PALETTES[look.theme]
        across, down = (1 - 2 * margin / 100 for margin in look.margins)
        self._scale = min(size.width() * across / STAGE.width, size.height() * down / STAGE.height)
        self._left = (size.width() - STAGE.width * self._scale) / 2
        self._top = (size.height() - STAGE.height * self._scale) / 2
        self._backdrop = self._paint_backdrop()
        room = int(_SCREENS_CACHED * self._backdrop.sizeInBytes())
        room = min(max(room, _LEAST_CACHE), _MOST_CACHE)
        self._lasting, self._fleeting = ImageCache(room), ImageCache(room // 8)
        self._layers: dict[Sprite, _Layer] = {}

    @property
    def pixels(self) -> int:
        return self._size.width() * self._size.height()

    def suits(self, size: QSize, look: Look) -> bool:
        own = self._look
        return (size, look.theme, look.margins) == (self._size, own.theme, own.margins)

    def arrange(self, shot: Shot) -> list[QRect]:
        """Make `shot` the one to paint, and return the areas in which it differs from the last."""
        earlier = self._layers
        by_key = {sprite.piece.key: layer for sprite, layer in earlier.items()}
        self._layers = {
            sprite: earlier.get(sprite) or self._layer(sprite, by_key.get(sprite.piece.key))
            for sprite in shot
            if sprite.opacity > 0
        }
        gone = {earlier[sprite].placement for sprite in earlier.keys() - self._layers.keys()}
        come = {self._layers[sprite].placement for sprite in self._layers.keys() - earlier.keys()}
        return _bands(placement.area for placement in gone ^ come)

    def paint(self, painter: QPainter, exposed: Iterable[QRect]) -> None:
        layers = self._layers.values()
        scaled = {
            sprite: area.width() * area.height()
            for sprite, _, area, _ in layers
            if sprite.wide != 1 or sprite.tall != 1
        }
        smoothed = scaled if sum(scaled.values()) <= _MOST_SMOOTHED else {}
        # One rectangle at a time, since Qt's fast copies work under no other kind of clip.
        for part in exposed:
            painter.setClipRect(part)
            painter.setOpacity(1)
            painter.drawImage(QPoint(), self._backdrop)
            for sprite, _, area, image in layers:
                if area.intersects(part):
                    painter.setOpacity(sprite.opacity)
                    if sprite in smoothed:
                        _draw_smoothly(painter, area, image)
                    else:
                        painter.drawImage(area, image)

    def image(self, piece: Piece) -> QImage:
        return self._cache(piece).get(piece.likeness, partial(self._paint_piece, piece))

    def _cache(self, piece: Piece) -> ImageCache:
        return self._fleeting if piece.fleeting else self._lasting

    def _layer(self, sprite: Sprite, earlier: _Layer | None) -> _Layer:
        """`earlier` had the same key in the last shot. Most pieces outlast a move untouched."""
        piece, scale = sprite.piece, self._scale
        if earlier is None or earlier.sprite.piece != piece:
            image = self.image(piece)
        elif earlier.sprite.pose == sprite.pose:
            return earlier
        else:
            # The cache may have forgotten a piece that has long been at rest.
            image = self._cache(piece).get(piece.likeness, lambda: earlier.image)
        corner = image.offset()
        # The image grows about the middle of the piece's box.
        half_width, half_height = piece.box.width * scale / 2, piece.box.height * scale / 2
        x = self._left + (piece.box.x + sprite.dx) * scale + half_width
        y = self._top + (piece.box.y + sprite.dy) * scale + half_height
        area = (
            round(x - (half_width - corner.x()) * sprite.wide),
            round(y - (half_height - corner.y()) * sprite.tall),
            round(image.width() * sprite.wide),
            round(image.height() * sprite.tall),
        )
        placement = _Placement(area, sprite.opacity, image.cacheKey())
        return _Layer(sprite, placement, QRect(*area), image)

    def _paint_piece(self, piece: Piece) -> QImage:
        """The image's `offset` leads from the corner of the piece's box to its own."""
        piece, scale = replace(piece, box=piece.own_box), self._scale
        area = QRectF(*(side * scale for side in piece.bounds)).toAlignedRect()
        image = blank(area.size())
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(QTransform(scale, 0, 0, scale, -area.x(), -area.y()))
            piece.paint(Canvas(painter, self._palette))
        image.setOffset(area.topLeft())
        return image

    def _paint_backdrop(self) -> QImage:
        image = QImage(self._size, QImage.Format.Format_RGB32)
        image.fill(self._palette.sky[0])
        to_device = QTransform(self._scale, 0, 0, self._scale, self._left, self._top)
        to_design, _ = to_device.inverted()
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(to_device)
            paint_backdrop(painter, to_design.mapRect(QRectF(image.rect())), self._palette)
        return image


def photograph(shot: Shot, look: Look, size: QSize) -> QImage:
    """One shot, with no widget."""
    image = QImage(size, QImage.Format.Format_RGB32)
    if not image.isNull():
        compositor = Compositor(size, look)
        compositor.arrange(shot)
        with QPainter(image) as painter:
            compositor.paint(painter, [image.rect()])
    return image


def _draw_smoothly(painter: QPainter, area: QRect, image: QImage) -> None:
    """While this hint is on, Qt takes its slow way even with an image that is not scaled."""
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(area, image)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, on=False)


def _bands(areas: Iterable[tuple[int, int, int, int]]) -> list[QRect]:
    """A few rectangles, one under another, that cover all of `areas`."""
    bands: list[QRect] = []
    for area in sorted(areas, key=lambda area: area[1]):
        rect = QRect(*area)
        if bands and rect.top() <= bands[-1].bottom():
            bands[-1] |= rect
        else:
            bands.append(rect)
    return bands
