"""Slow work: done in a thread or in pieces so that the windows stay alive, or else announced."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from studio.control.actions import StudioAction
from studio.storage.errors import StorageError
from studio.ui.colours import GOLD
from studio.widgets.labels import Label
from studio.widgets.progress import CopyCancelledError
from studio.wording.language import Translator
from studio.wording.reasons import explain

MOST_AT_ONCE = 200
"""Rows. An edit of more takes long enough to notice."""
_SLICE_SECONDS = 0.005
_REPORT_SECONDS = 0.3
_POLL_MS = 10
_T = TypeVar("_T")


def when_done(
    tr: Translator, owner: QObject, work: asyncio.Future[Any], done: Callable[[str], object]
) -> None:
    """If `owner` still lives, `done` is told why the work failed: nothing, if it did not."""

    def report(result: asyncio.Future[object]) -> None:
        why = tr("Something went wrong. The log has the details.")
        try:
            result.result()
            why = ""
        except StorageError as error:
            why = explain(tr, error)
        except CopyCancelledError:
            why = tr("The copying is cancelled.")
        finally:
            if isValid(owner):
                done(why)

    work.add_done_callback(report)


class IdleWork(QObject):
    """Long work, done between events in pieces too short to notice.

    Not a thread, whose turns at the interpreter would slow every call of the window.
    """

    progressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[None] | None = None
        self._paused = False
        self._reported = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def start(self, steps: Iterator[None]) -> None:
        """Begin this work, in place of any that is unfinished."""
        self._steps = steps
        self.pause(self._paused)

    def pause(self, paused: bool) -> None:
        self._paused = paused
        if self.busy and not paused:
            self._timer.start()
        else:
            self._timer.stop()

    def _work(self) -> None:
        # On Windows, `time.monotonic` may tick only once in three slices.
        deadline = time.perf_counter() + _SLICE_SECONDS
        for _ in self._steps or ():
            if time.perf_counter() > deadline:
                break
        else:
            self._steps = None
            self._timer.stop()
        if not self.busy or deadline - self._reported > _REPORT_SECONDS:
            self._reported = deadline
            self.progressed.emit()


class _QueuedEdit(NamedTuple):
    written: Future[Any]
    then: Callable[[Any], object]
    spot: str


class LongEdits(QObject):
    """Edits of many rows, written one after another in a thread. Quitting waits for them.

    They have to be SQL: Python's work in a thread would slow every call of the window.
    """

    busy_changed = Signal()
    failed = Signal(StorageError)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: deque[_QueuedEdit] = deque()
        self._writer = writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="edits")
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._follow_written)
        self.destroyed.connect(lambda: writer.shutdown())

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def start(self, write: Callable[[], _T], then: Callable[[_T], object], spot: str = "") -> None:
        """Replaces an edit that still waits in the same `spot`. `then` runs in this thread."""
        if (
            spot
            and self._queue
            and self._queue[-1].spot == spot
            and self._queue[-1].written.cancel()
        ):
            self._queue.pop()
        self._queue.append(_QueuedEdit(self._writer.submit(write), then, spot))
        if not self._timer.isActive():
            self._timer.start()
            self.busy_changed.emit()

    def _follow_written(self) -> None:
        if self._queue[0].written.done():
            edit = self._queue.popleft()
            if not self._queue:
                self._timer.stop()
                self.busy_changed.emit()
            try:
                edit.then(edit.written.result())
            except StorageError as error:
                self.failed.emit(error)


class PageLock:
    """Keeps the host off a page's actions and controls, which would act on stale data."""

    def __init__(self, page: QWidget) -> None:
        self._page = page
        self._actions = QActionGroup(page)
        self._actions.setExclusionPolicy(QActionGroup.ExclusionPolicy.None_)
        self._controls: tuple[QWidget, ...] = ()
        self._focus: QWidget | None = None

    def lock(self, *controls: QWidget) -> None:
        for action in self._page.findChildren(StudioAction):
            self._actions.addAction(action)
        self._actions.setEnabled(False)
        self._page.setCursor(Qt.CursorShape.BusyCursor)
        focus = self._page.window().focusWidget()
        if focus and any(control.isAncestorOf(focus) for control in controls):
            self._focus = focus
            self._page.setFocus()  # Or Qt would send it off the page.
        self._controls += controls
        for control in controls:
            control.setEnabled(False)

    def unlock(self) -> None:
        self._actions.setEnabled(True)
        self._page.unsetCursor()
        for control in self._controls:
            control.setEnabled(True)
        if self._focus and self._focus.isVisible():
            self._focus.setFocus()
        self._controls, self._focus = (), None


def ask_to_wait(tr: Translator, status: Label) -> None:
    status.set_text(tr("Working, please wait…"), GOLD)


@contextmanager
def announcing_work(tr: Translator, status: Label) -> Iterator[None]:
    """Ask the host to wait, in place of the label's text, during work that holds the window up."""
    earlier = status.plain_text, status.colour, status.icon
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    ask_to_wait(tr, status)
    notice = status.plain_text
    # Not by running events, which would let another edit start inside this one.
    status.repaint()
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()
        if status.plain_text == notice:
            status.set_text(*earlier)
