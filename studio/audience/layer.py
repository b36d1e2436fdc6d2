"""A sprite's image, and where it lies in device pixels."""

from collections.abc import Iterable
from itertools import zip_longest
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


def differences(before: Iterable[Layer], after: Iterable[Layer]) -> list[Area]:
    """Of the layers that have come, gone, or changed their place in the stack."""
    old, new = (
        [(area, sprite.opacity, drawn.key) for sprite, drawn, area in layers]
        for layers in (before, after)
    )
    changed = set(old) ^ set(new)
    kept = ([each for each in stack if each not in changed] for stack in (old, new))
    restacked = [one or other for one, other in zip_longest(*kept) if one != other]
    return [area for area, _, _ in (*changed, *restacked)]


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
