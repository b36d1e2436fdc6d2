"""A prepared show's way to and from files."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from studio.control.brands import Brands
from studio.editor.plans.session import PlanSession
from studio.packs.mafpack import SUFFIX
from studio.reports.running_order import measure_clips, open_ended_clips, write_running_order
from studio.show.plan import Plan
from studio.show.plan_files import OpenedPlan, open_plan, save_plan
from studio.widgets.dialogs import ask_to_open, ask_to_save
from studio.widgets.progress import CopyCancelledError, run_copy
from studio.wording.clips import restored_files
from studio.wording.language import Translator
from studio.wording.plans import plan_name
from studio.wording.reasons import explain_unsaved


class PlanFiles(QObject):
    """Prints a prepared show, saves it to a file, or opens such a file."""

    added = Signal()
    """A file's show has come in, and its items with it."""

    def __init__(self, tr: Translator, session: PlanSession, brands: Brands, page: QWidget) -> None:
        super().__init__(page)
        self._tr = tr
        self._session = session
        self._brands = brands
        self._page = page

    def ask_to_print(self) -> None:
        tr = self._tr
        self._ask_to_write(tr("Running order"), "pdf", self._print)

    def ask_to_save(self) -> None:
        tr = self._tr
        self._ask_to_write(tr("Prepared show"), SUFFIX.lstrip("."), self._save)

    def ask_to_open(self) -> None:
        tr = self._tr
        ask_to_open(self._page, tr("Prepared show"), f"*{SUFFIX}", self.open)

    def open(self, path: Path) -> None:
        tr, session = self._tr, self._session
        work = partial(open_plan, session.saved, path)
        opening = run_copy(tr, self._page, tr("Opening…"), work, name=path.name)
        opening.add_done_callback(self._show_opened)

    def _show_opened(self, opening: asyncio.Future[OpenedPlan | None]) -> None:
        if not isValid(self):
            return
        tr, session = self._tr, self._session
        with session.reporting_errors(), self._reporting_cancel():
            opened = opening.result()
            if opened is None:
                session.report(
                    tr("This file has no prepared show. Import it as a pack."), failed=True
                )
            elif opened.known:
                here, count = tr("This show is already here."), opened.restored
                session.report(f"{here} {restored_files(tr, count)}" if count else here)
            else:
                self.added.emit()
                session.report(
                    tr("The show is added, and its questions or words are in the library.")
                )
            session.open(opened.id if opened else None)

    def _ask_to_write(self, title: str, suffix: str, write: Callable[[Plan, Path], None]) -> None:
        if plan := self._session.plan:
            name = plan_name(self._tr, plan.name)
            ask_to_save(self._page, title, name, suffix, partial(write, plan))

    def _print(self, plan: Plan, path: Path) -> None:
        tr, media = self._tr, self._session.saved.pictures
        write = partial(
            write_running_order, plan, path, media, currency=self._brands.brand.currency
        )
        if files := open_ended_clips(plan):
            work = partial(measure_clips, files, media)
            measuring = run_copy(tr, self._page, tr("Saving…"), work, name=path.name, modal=False)
            measuring.add_done_callback(
                lambda lengths: self._report_saved(path, lambda: write(lengths.result()))
            )
        else:
            self._report_saved(path, write)

    def _save(self, plan: Plan, path: Path) -> None:
        tr, work = self._tr, partial(save_plan, plan, path, self._session.saved.pictures)
        saving = run_copy(tr, self._page, tr("Saving…"), work, name=path.name, modal=False)
        saving.add_done_callback(lambda saved: self._report_saved(path, saved.result))

    def _report_saved(self, path: Path, outcome: Callable[[], object]) -> None:
        if not isValid(self):
            return
        tr, session = self._tr, self._session
        try:
            with session.reporting_errors(), self._reporting_cancel():
                outcome()
                session.report(tr("Saved: {path}", path=path))
        except OSError as error:
            session.report(explain_unsaved(tr, path, error), failed=True)

    @contextmanager
    def _reporting_cancel(self) -> Iterator[None]:
        tr = self._tr
        try:
            yield
        except CopyCancelledError:
            self._session.report(tr("The copying is cancelled."), failed=True)
