"""Places on the stage, in the pixels of its 1920×1080 design."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF

GAP = 24


class Box(NamedTuple):
    """A rectangle on the stage that, unlike `QRectF`, is immutable and hashable."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def square(cls, centre_x: float, centre_y: float, side: float) -> "Box":
        return cls(centre_x - side / 2, centre_y - side / 2, side, side)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return self.trimmed(left=dx, top=dy, right=dx, bottom=dy)

    def trimmed(
        self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Box":
        width, height = self.width - left - right, self.height - top - bottom
        return Box(self.x + left, self.y + top, width, height)

    def band(self, top: float, height: float) -> "Box":
        """A strip of the full width, `top` below this box's own top."""
        return Box(self.x, self.y + top, self.width, height)

    def start(self, width: float) -> "Box":
        return Box(self.x, self.y, width, self.height)

    def end(self, width: float) -> "Box":
        return Box(self.right - width, self.y, width, self.height)

    def middle(self, width: float, height: float | None = None) -> "Box":
        height = self.height if height is None else height
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def fitted(self, aspect: float) -> "Box":
        """The largest box in its middle whose width over its height is `aspect`."""
        width = min(self.width, self.height * aspect)
        return self.middle(width, width / aspect)

    def columns(self, count: int, gap: float = GAP, widest: float = float("inf")) -> list["Box"]:
        """Equal columns, centred when `widest` leaves room over."""
        width = min(widest, (self.width + gap) / count - gap)
        first = self.middle(count * (width + gap) - gap).start(width)
        return [first.moved(index * (width + gap), 0) for index in range(count)]

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        return self.stack([1] * count, gap)

    def stack(self, weights: Sequence[float], gap: float = GAP) -> list["Box"]:
        """Rows that share the height in proportion to `weights`."""
        unit = (self.height - gap * (len(weights) - 1)) / sum(weights)
        heights = [weight * unit for weight in weights]
        tops = accumulate((height + gap for height in heights), initial=0.0)
        return [self.band(top, height) for top, height in zip(tops, heights, strict=False)]

    def grid(self, count: int, rows: int, gap: float = GAP) -> list["Box"]:
        """`count` equal boxes in reading order. A short last row is centred."""
        across = -(-count // rows)
        width = self.columns(across, gap)[0].width
        return [
            box
            for row, first in zip(self.rows(rows, gap), range(0, count, across), strict=False)
            for box in row.columns(min(across, count - first), gap, width)
        ]


STAGE = Box(0, 0, 1920, 1080)
SAFE_AREA = STAGE.inset(96, 54)


def strip(top: float, height: float) -> Box:
    """A band across the safe area."""
    return Box(SAFE_AREA.x, top, SAFE_AREA.width, height)
