"""Saving the open pack as a file, and printing it."""

import asyncio
from collections.abc import Callable, Generator, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from studio.control.actions import Action
from studio.editor.packs.session import PackSession
from studio.packs.items import Pack
from studio.reports.pack_files import PackFormat, save_pack
from studio.storage.media import media_folder
from studio.widgets.background import IdleWork, announcing_work
from studio.widgets.dialogs import Menu, ask_to_save
from studio.widgets.labels import StatusLabel
from studio.widgets.progress import CopyCancelledError, run_copy
from studio.wording.direction import without_isolates
from studio.wording.language import Translator
from studio.wording.reasons import explain_unsaved

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from studio.reports.handout import Handout


class PackExports:
    """The ways by which the open pack leaves the library. The writers are loaded on first use.

    A file is written in a thread, but pages are painted between events, with the window's fonts.
    """

    def __init__(
        self, tr: Translator, session: PackSession, status: StatusLabel, page: QWidget
    ) -> None:
        self._tr = tr
        self._session = session
        self._status = status
        self._page = page
        self.painting = IdleWork(page)
        self._stopping = False

    def fill_menu(self, menu: Menu) -> None:
        tr = self._tr
        self.offer_printing(menu.branch(f"{Action.PRINT_PACK.label(tr)}\t{Action.PRINT_PACK.key}"))
        for kind, title in (
            (PackFormat.DOCX, tr("Save for Word")),
            (PackFormat.PDF, tr("Save as PDF")),
        ):
            self._offer_copies(menu.branch(title), partial(self._ask_to_save, kind))
        for kind, title in (
            (PackFormat.MAFPACK, tr("Save as a pack file, with pictures and clips…")),
            (PackFormat.XLSX, tr("Save for Excel…")),
            (PackFormat.CSV, tr("Save as CSV…")),
        ):
            menu.offer(title, partial(self._ask_to_save, kind, answers=True))
        name = tr("Template")
        ask = partial(ask_to_save, self._page, name, name, PackFormat.XLSX, self.save_template)
        menu.offer(tr("Save a blank Excel template…"), ask)

    def offer_printing(self, menu: Menu) -> None:
        self._offer_copies(menu, self._ask_to_print)

    def save(self, path: Path, kind: PackFormat, *, answers: bool) -> None:
        """Raises StorageError."""
        tr = self._tr
        if kind is not PackFormat.PDF:
            media, pack = media_folder(self._session.folder), self._whole_pack()
            save = partial(save_pack, pack, path, kind, media, tr.language, answers=answers)
            copies = not kind.is_handout and any(item.files for item in pack.items)
            if copies or kind is PackFormat.MAFPACK:
                title = tr("Saving…")
                copy = run_copy(
                    tr,
                    self._page,
                    title,
                    lambda progress: save(progress=progress),
                    name=path.name,
                    modal=False,
                )
                self._follow(copy, path)
            else:
                self._write(save, path)
            return
        from studio.reports.handout_pdf import paint_handout
        from studio.reports.pdf import saving_pdf

        handout = self._handout(answers=answers)
        self._paint(
            saving_pdf(handout.caption, partial(paint_handout, handout), path),
            partial(self._tell_done, tr("Saved: {path}", path=path), handout.left_out),
            partial(self._warn_unsaved, path),
        )

    def print(self, printer: "QPrinter", *, answers: bool) -> None:
        """Raises StorageError."""
        from studio.reports.handout_pdf import paint_handout
        from studio.reports.pdf import printing

        tr, handout = self._tr, self._handout(answers=answers)
        refusal = tr("The printer did not take the pages. Is it on, and connected?")
        self._paint(
            printing(partial(paint_handout, handout), printer),
            partial(self._tell_done, tr("Sent to the printer."), handout.left_out),
            lambda _: self._status.warn(refusal),
        )

    def stop_painting(self) -> None:
        self._stopping = True

    def save_template(self, path: Path) -> None:
        from studio.packs.spreadsheets import write_template

        self._write(partial(write_template, path, self._tr.language), path)

    def _offer_copies(self, menu: Menu, ask: Callable[..., None]) -> None:
        tr = self._tr
        menu.offer(tr("With the answers…"), partial(ask, answers=True))
        menu.offer(tr("A sheet without answers…"), partial(ask, answers=False))

    def _ask_to_save(self, kind: PackFormat, *, answers: bool) -> None:
        tr, session = self._tr, self._session
        assert session.pack
        name = session.pack.name
        if kind.is_handout and answers:  # So that it is neither handed out nor replaced by a sheet.
            name = without_isolates(tr("{name} (with answers)", name=name))
        save = session.reporting_failure()(partial(self.save, kind=kind, answers=answers))
        ask_to_save(self._page, tr("Pack"), name, kind, save)

    def _ask_to_print(self, *, answers: bool) -> None:
        from studio.widgets.printing import ask_to_print

        tr, session = self._tr, self._session
        assert session.pack
        chosen = session.reporting_failure()(partial(self.print, answers=answers))
        if not ask_to_print(self._page, session.pack.name, chosen):
            self._status.warn(tr("This computer has no printer. Save a PDF to print elsewhere."))

    def _whole_pack(self) -> Pack:
        assert self._session.pack
        with announcing_work(self._tr, self._status):
            return self._session.writer().whole(self._session.pack)

    def _handout(self, *, answers: bool) -> "Handout":
        from studio.reports.handout import Handout

        return Handout(self._whole_pack(), media_folder(self._session.folder), answers=answers)

    def _paint(
        self,
        pages: Generator[int, None, None],
        done: Callable[[], None],
        failed: Callable[[OSError], None],
    ) -> None:
        tr = self._tr

        def steps() -> Iterator[None]:
            try:
                for number in pages:
                    if self._stopping:
                        pages.close()
                        self._status.warn(tr("Stopped at page {number}.", number=number))
                        return
                    self._status.tell(tr("Page {number}… Esc stops it.", number=number))
                    yield
            except OSError as error:
                failed(error)
            else:
                done()

        if self.painting.busy:
            self._status.warn(tr("Other pages are still being made. Try again after them."))
        else:
            self._stopping = False
            self.painting.start(steps())

    def _write(self, write: Callable[[], int | None], path: Path) -> None:
        self._follow(asyncio.get_event_loop().run_in_executor(None, write), path)

    def _follow(self, writing: asyncio.Future[Any], path: Path) -> None:
        tr = self._tr

        def report(written: asyncio.Future[int | None]) -> None:
            if not isValid(self._status):
                return
            try:
                left_out = written.result()
            except OSError as error:
                self._warn_unsaved(path, error)
            except CopyCancelledError:
                self._status.warn(tr("The copying is cancelled."))
            else:
                self._tell_done(tr("Saved: {path}", path=path), left_out or 0)

        self._status.tell(tr("Saving {path}…", path=path))
        writing.add_done_callback(report)

    def _tell_done(self, news: str, left_out: int) -> None:
        tr = self._tr
        drafts = tr("Drafts with nothing to ask are left out: {count}", count=left_out)
        self._status.tell(f"{news} · {drafts}" if left_out else news)

    def _warn_unsaved(self, path: Path, error: OSError) -> None:
        self._status.warn(explain_unsaved(self._tr, path, error))
