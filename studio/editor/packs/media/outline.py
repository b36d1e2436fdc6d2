"""What the editor learns of a clip's file in the background, in order to draw it."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage

from studio.audience.clip_feed import ClipFeed
from studio.clips.inspector import ClipInspector
from studio.clips.messages import ClipFacts
from studio.clips.sound_profile import SoundProfile
from studio.packs.clips import ClipError, ClipFault

_SETTLING_SECONDS = 0.08
"""So that passing through items, or zooming, asks for nothing on the way."""
_MOST_STILLS = 200
_FRAME_HEIGHT = 360


class ClipOutline(QObject):
    """One file's length, its sound, its filmstrip and a frame for the preview, each as it comes."""

    probed = Signal()
    """`facts` or `fault` is known."""
    measured = Signal()
    filmed = Signal()

    def __init__(self, inspector: ClipInspector, parent: QObject) -> None:
        super().__init__(parent)
        self._inspector = inspector
        self._path = Path()
        self.facts: ClipFacts | None = None
        self.fault: ClipFault | None = None
        self.profile: SoundProfile | None = None
        self.stills: dict[float, QImage] = {}
        self.feed = ClipFeed()
        """Holds the frame that was last asked for."""
        self._frame, self._frame_at = QImage(), 0.0
        self._known: dict[Path, ClipFacts] = {}
        """A stored file is named by its content, so these never go stale."""
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self.feed.resized.connect(self._fit_frame)
        self.destroyed.connect(partial(_cancel, self._tasks))

    @property
    def busy(self) -> bool:
        return not all(task.done() for task in self._tasks.values())

    def open(self, path: Path) -> None:
        self.close()
        self._path, self.facts = path, self._known.get(path)
        self._start("sound", self._read)

    def close(self) -> None:
        _cancel(self._tasks)
        self.facts = self.fault = self.profile = None
        self.stills, self._frame = {}, QImage()
        self._fit_frame()

    def want_stills(self, times: Sequence[float], height: int) -> None:
        if len(self.stills) > _MOST_STILLS:
            self.stills = {at: self.stills[at] for at in times if at in self.stills}
        if missing := [at for at in times if at not in self.stills]:
            self._start("stills", partial(self._take_stills, missing, height))

    def want_frame(self, at: float) -> None:
        """During a drag, frames come as fast as they can be had, and the last always does."""
        self._frame_at = at
        if "frame" not in self._tasks or self._tasks["frame"].done():
            self._start("frame", self._take_frames)

    def _start(self, job: str, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def run() -> None:
            await asyncio.sleep(_SETTLING_SECONDS)
            try:
                await work()
            except ClipError as error:
                if job == "sound":  # A frame that is missing only leaves its place blank.
                    self.fault = error.fault
                    self.probed.emit()

        if job in self._tasks:
            self._tasks[job].cancel()
        self._tasks[job] = asyncio.get_event_loop().create_task(run())

    async def _read(self) -> None:
        if self.facts is None:
            self.facts = self._known[self._path] = await self._inspector.probe(self._path)
            self.probed.emit()
        if self.facts.has_sound:
            self.profile = await self._inspector.sound_profile(self._path)
            self.measured.emit()

    async def _take_stills(self, times: Sequence[float], height: int) -> None:
        images = await self._inspector.filmstrip(self._path, times, height)
        self.stills.update(zip(times, images, strict=False))
        self.filmed.emit()

    async def _take_frames(self) -> None:
        taken = None
        while taken != self._frame_at:
            taken = self._frame_at
            frames = await self._inspector.filmstrip(self._path, [taken], _FRAME_HEIGHT)
            self._frame = frames[0] if frames else QImage()
            self._fit_frame()

    def _fit_frame(self) -> None:
        frame, room = self._frame, self.feed.size
        if not (frame.isNull() or room.isEmpty()):
            fit, smooth = (
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            frame = frame.scaled(room, fit, smooth)
        self.feed.image = frame
        self.feed.changed.emit()


def _cancel(tasks: dict[str, asyncio.Task[None]]) -> None:
    for task in tasks.values():
        if not task.get_loop().is_closed():
            task.cancel()
    tasks.clear()
