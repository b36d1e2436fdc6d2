"""The progress of a long copy: a small window that comes up only if the copy takes a while."""

import asyncio
import logging
from collections.abc import Callable
from threading import Event
from typing import Self, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from studio.packs.copying import CopyProgress
from studio.widgets.dialogs import MessageDialog
from studio.wording.language import Translator

PATIENCE_MS = 500
"""A copy that ends sooner shows nothing."""
_REFRESH_MS = 100
_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class CopyCancelledError(Exception):
    """The host has cancelled a copy."""


def run_copy(
    tr: Translator,
    parent: QWidget,
    title: str,
    work: Callable[[CopyProgress], _T],
    *,
    name: str = "",
    modal: bool = True,
) -> asyncio.Future[_T]:
    """Do `work` in a thread, under a `ProgressDialog`. `name` says what is being copied.

    The future ends with what `work` returns or raises, which may be `CopyCancelledError`.
    """

    def finish(ended: asyncio.Future[_T]) -> None:
        dialog.finish()
        if not (isValid(parent) or ended.cancelled()) and (error := ended.exception()):
            _log.warning("A copy has outlived its window, and failed: %r", error)

    dialog = ProgressDialog(tr, parent, title, name, modal=modal)
    future = asyncio.get_event_loop().run_in_executor(None, work, dialog.report)
    future.add_done_callback(finish)
    return future


class ProgressDialog(MessageDialog):
    """A bar and Cancel, for work that calls `report`. It shows itself once the work proves long.

    For work of several steps, use it as a context manager; for one, there is `run_copy`.
    """

    def __init__(
        self, tr: Translator, parent: QWidget, title: str, name: str = "", *, modal: bool = True
    ) -> None:
        super().__init__(parent.window(), title, name)
        self.setModal(modal)
        # Or the next Enter or Space that the host types would press Cancel.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, not modal)
        self.words.setVisible(bool(name))
        self._share = 0.0
        self._cancelled = Event()
        self.bar = QProgressBar(textVisible=False, maximum=1000)
        self.bar.setAccessibleName(title)
        self._column.addWidget(self.bar)
        self.offer(tr("Cancel"), self.reject)
        self._timer = QTimer(self, interval=PATIENCE_MS)
        self._timer.timeout.connect(self._refresh)
        self._timer.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.finish()

    def report(self, share: float) -> None:
        """A `CopyProgress`, for any thread. Raises `CopyCancelledError`."""
        if self._cancelled.is_set():
            raise CopyCancelledError
        self._share = share

    def finish(self) -> None:
        """Go away. Work that still reports, because its task was cancelled, is stopped."""
        if isValid(self):
            self.accept()

    def done(self, result: int) -> None:
        self._cancelled.set()
        self._timer.stop()
        super().done(result)

    def _refresh(self) -> None:
        self.bar.setValue(round(self._share * self.bar.maximum()))
        if not self.isVisible():
            self._timer.setInterval(_REFRESH_MS)
            # Quitting waits for a short copy, but not for one whose bar the host has seen.
            cancelled = self._cancelled
            self.destroyed.connect(lambda: cancelled.set())
            self.show()
