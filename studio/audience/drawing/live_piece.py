"""The live piece, which shows a clip as it plays."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from studio.audience.clip_feed import ClipFeed
from studio.audience.drawing.box import Box
from studio.audience.drawing.canvas import Canvas
from studio.audience.drawing.palette import Palette
from studio.audience.drawing.piece import Piece


@dataclass(frozen=True)
class LivePiece(Piece):
    """A piece that is painted from its feed in each repaint, straight onto the stage.

    Without a feed it is painted at rest.
    """

    feed: ClipFeed | None

    shows_video: ClassVar[bool] = False
    """It covers its whole box, and wants the feed's frames at that size."""

    @property
    def fills_screen(self) -> bool:
        """It takes the screen's shape in place of its box's, with black in the margins."""
        return False

    @property
    def bounds(self) -> Box:
        return self.box

    def paint(self, canvas: Canvas) -> None:
        """Nothing of it is cached."""

    @abstractmethod
    def paint_live(self, painter: QPainter, area: QRect, palette: Palette) -> None:
        """Paint within `area`, in device pixels."""
