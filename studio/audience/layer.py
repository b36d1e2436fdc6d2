"""A sprite's image, and where it lies in device pixels."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from studio.audience.motion.sprite import Sprite

Area = tuple[int, int, int, int]
"""Top, bottom, left and right. Plain numbers, since a frame has hundreds and Qt's are slow."""


class Print(NamedTuple):
    """An image, with what Qt would have to be asked about it in every frame."""

    image: QImage
    key: int
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def of(cls, image: QImage) -> "Print":
        corner = image.offset()
        return cls(image, image.cacheKey(), corner.x(), corner.y(), image.width(), image.height())


class Layer(NamedTuple):
    sprite: Sprite
    print: Print
    area: Area

    @property
    def placement(self) -> tuple[Area, float, int]:
        """Equal placements put the same pixels in the same place."""
        return self.area, self.sprite.opacity, self.print.key


def bands(areas: Iterable[Area]) -> list[QRect]:
    """A few rectangles, one under another, that cover all of `areas`."""
    found: list[Area] = []
    for top, bottom, left, right in sorted(areas):
        if found and top < found[-1][1]:
            above = found[-1]
            found[-1] = above[0], max(bottom, above[1]), min(left, above[2]), max(right, above[3])
        else:
            found.append((top, bottom, left, right))
    return [QRect(left, top, right - left, bottom - top) for top, bottom, left, right in found]
