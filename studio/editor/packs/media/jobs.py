"""Work on media files that runs in a thread while the author goes on editing."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from studio.editor.packs.session import PackSession
from studio.packs.copying import CopyProgress
from studio.widgets.labels import StatusLabel
from studio.widgets.progress import CopyCancelledError, run_copy
from studio.wording.language import Translator

_T = TypeVar("_T")


class MediaJobs(QObject):
    """Runs each job under a progress bar, and stores its result once the library can take it."""

    def __init__(
        self, tr: Translator, session: PackSession, status: StatusLabel, page: QWidget
    ) -> None:
        super().__init__(page)
        self._tr = tr
        self._session = session
        self._status = status
        self._page = page
        self._running: set[asyncio.Future[Any]] = set()
        self._waiting: list[Callable[[], object]] = []
        # Queued, so that the long edit is followed before the next one is made.
        session.lock_changed.connect(self._store_waiting, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._running or self._waiting)

    def start(
        self,
        title: str,
        work: Callable[[CopyProgress], _T],
        done: Callable[[_T], object],
        name: str = "",
    ) -> None:
        """Either of `work` and `done` may raise `StorageError`."""
        future = run_copy(self._tr, self._page, title, work, name=name, modal=False)
        self._running.add(future)
        future.add_done_callback(partial(self._finish, done))

    def when_unlocked(self, store: Callable[[], object]) -> None:
        self._waiting.append(store)
        self._store_waiting()

    def _finish(self, done: Callable[[_T], object], future: asyncio.Future[_T]) -> None:
        tr = self._tr
        self._running.discard(future)
        if future.cancelled() or not isValid(self):
            return
        if isinstance(future.exception(), CopyCancelledError):
            self._status.tell(tr("Cancelled. Nothing is changed."))
        else:
            self.when_unlocked(lambda: done(future.result()))

    def _store_waiting(self) -> None:
        while self._waiting and not self._session.locked:
            with self._session.reporting_failure():
                self._waiting.pop(0)()
