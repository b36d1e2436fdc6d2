"""The feed of one clip: what the display may draw of it, as it plays."""

from collections import deque

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage

LEVELS_KEPT = 32
LEVEL_SECONDS = 0.04


class ClipFeed(QObject):
    """A clip's latest picture and loudness. It knows no file, and nothing beyond the trim."""

    changed = Signal()
    """There is something new to draw: at most once for each frame of video or level of sound."""
    resized = Signal()
    """`size` has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        """A video's frame, upright and fitted into `size`. Null until one comes.

        The player writes into its memory again, so it is to be drawn and never kept.
        """
        self.levels = deque([0.0] * LEVELS_KEPT, maxlen=LEVELS_KEPT)
        """How loud the sound has just been, from 0 to 1, the latest last."""
        self.progress = 0.0
        """From 0 at the trim's start to 1 at its end."""
        self.changes = 0
        """How often `changed` has come: a time that runs only while the clip plays."""
        self._rooms: dict[int, QSize] = {}
        self.changed.connect(self._count_change)

    @property
    def size(self) -> QSize:
        """The largest room that a viewer has, in device pixels. Empty if there is no viewer."""
        return max(self._rooms.values(), key=QSize.width, default=QSize())

    def set_room(self, viewer: object, room: QSize | None) -> None:
        """Say how large `viewer` draws the video, so that frames come ready to copy, or that it
        has stopped drawing it.
        """
        earlier = self.size
        if room is None:
            self._rooms.pop(id(viewer), None)
        else:
            self._rooms[id(viewer)] = room
        if self.size != earlier:
            self.resized.emit()

    def _count_change(self) -> None:
        self.changes += 1
