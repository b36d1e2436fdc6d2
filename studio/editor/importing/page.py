"""The import page: the host sees what a file holds, settles its doubts, and stores it or not."""

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QTemporaryDir, QTimer, Signal
from PySide6.QtGui import QColor, QGuiApplication, QHideEvent

from studio.control.actions import Action
from studio.editor.importing import messages
from studio.editor.importing.changes import RecordChanges
from studio.editor.importing.columns import ColumnsPanel
from studio.editor.importing.convention_bar import ConventionBar
from studio.editor.importing.form import ImportForm
from studio.editor.importing.importer import Importer, ImportStage
from studio.editor.importing.records import RecordsPanel
from studio.editor.importing.unfinished import ImportWork, UnfinishedImport
from studio.editor.importing.workbench import Workbench
from studio.editor.packs.pasting import formatting_of, paste_as_file
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.result import ReadOptions
from studio.storage.edits import EditHistory
from studio.storage.errors import StorageError
from studio.storage.library import Library
from studio.storage.packs import PackName
from studio.ui.colours import DANGER
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind
from studio.widgets.dialogs import MessageDialog
from studio.widgets.keyboard import has_focus
from studio.widgets.layout import column, rescale, row
from studio.widgets.page import Hints, Page, offer_action
from studio.widgets.pictures import local_files
from studio.wording.clips import restored_files
from studio.wording.language import Translator
from studio.wording.reading import explain_reading, untried_clips
from studio.wording.reasons import explain, quoted

_ENCODING_MAY_HELP = (ReadCause.WRONG_ENCODING, ReadCause.UNKNOWN_FORMAT, ReadCause.NO_LAYOUT)
_HINTED = (Action.TICK, Action.EDIT_RECORD, Action.LEAVE_OUT, Action.UNDO_EDIT)
_SAVE_AFTER_MS = 1000
_LONGEST_STEM = 100


class ImportPage(Page):
    """The page that takes one file from its first reading to the library."""

    closed = Signal(bool)
    """With whether the host's changes to the file are kept for another time."""
    imported = Signal(int, str)
    """With the id of the pack that got the items, and how many came in and were left out."""
    found_show = Signal(Path)
    """This file holds a prepared show, which another page opens."""

    def __init__(self, tr: Translator, library: Library, folder: Path) -> None:
        super().__init__()
        self._tr = tr
        self._folder = folder
        self._edits = EditHistory(library.database)
        self._stamp: object = None
        self._path = Path()
        self._unfinished: UnfinishedImport | None = None
        """While a file is open."""
        self._save_failure = ""
        self._stored_anyway: messages.Stored | None = None
        """In spite of a cancel."""
        self._read_with = ReadOptions()
        self._media_news = ""
        self.importer = Importer(folder, self)
        self.changes = RecordChanges(self)
        self._saving = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._start_action = offer_action(self, tr, Action.START, self._start)
        self._reread_action = offer_action(
            self, tr, Action.REREAD, self._read, text=tr("Read again")
        )
        cancel_action = offer_action(self, tr, Action.CANCEL, self._cancel, text=tr("Cancel"))
        paste_action = offer_action(
            self, tr, Action.PASTE, self._paste, text=tr("Paste text"), takes_key=self._takes_paste
        )
        actions = self._start_action, self._reread_action, cancel_action, paste_action
        self.form = ImportForm(tr, *actions, self._drop_changes)
        self.convention = ConventionBar(tr)
        self.columns = ColumnsPanel(tr)
        self.columns_switch = switch = Button(Action.COLUMNS.label(tr), ButtonKind.CHIP)
        switch.setCheckable(True)
        switch.set_tip(Action.COLUMNS.key)
        offer_action(switch, tr, Action.COLUMNS, switch.click)
        self._contents = column(self.convention, self.columns)
        self.setLayout(row((self.form, 290), (self._contents, 1040), margins=(16, 12)))
        self.importer.received.connect(self._receive_message)
        self.importer.died.connect(self._report_death)
        self.changes.changed.connect(self._send_changes)
        self._saving.timeout.connect(self._save_work)
        switch.toggled.connect(self.columns.setVisible)
        for signal in (
            self.columns.corrected,
            self.form.encoding.activated,
            self.convention.choice.activated,
        ):
            signal.connect(self._follow_choices)
        for box in (self.form.drafts, self.form.repeats):
            box.clicked.connect(self._sort_anew)
        self.form.target_changed.connect(self._update_actions)

    @cached_property
    def bench(self) -> Workbench:
        """Built apart from the rest, since the two together would hold the window up."""
        bench = Workbench(self._tr, self.importer, self.changes, self.columns_switch)
        bench.all_settled.connect(self.form.start.setFocus)
        self._contents.addWidget(bench, 1)
        bench.show()
        rescale(bench)
        return bench

    @property
    def records(self) -> RecordsPanel:
        return self.bench.records

    def open(self, path: Path, into: PackName | None, *, pasted: bool) -> None:
        """`into` is offered, and chosen for a paste. Does nothing while a file is being stored."""
        if not self.importer.stage.storing:
            self.form.reset_target(path, into, pasted=pasted)
            self._open(path, pasted=pasted)

    def _open(self, path: Path, *, pasted: bool) -> None:
        self._save_work()
        self._path, self._stored_anyway, self._save_failure = path, None, ""
        self._unfinished = UnfinishedImport(self._folder, path, pasted=pasted)
        choices, amendments = self._unfinished.load()
        self.form.reset_file(path, choices.encoding, pasted=pasted)
        self.convention.reset(choices.convention)
        self.columns.reset(choices.layouts)
        self.columns_switch.setChecked(False)
        self.columns_switch.hide()
        self.changes.start(amendments)
        self._read()
        self.enter()

    def enter(self) -> None:
        if self.records.sorting.unsettled:
            self.records.view.setFocus()
        else:
            self.form.focus_first()

    def hints(self) -> Hints:
        tr = self._tr
        ending = (Action.START.key, tr("import")), (Action.CANCEL.key, tr("cancel"))
        if not self.records.sorting.groups[messages.RecordGroup.DOUBTFUL]:
            reread = Action.REREAD.key, tr("read the file again")
            return ("Tab", tr("next control")), reread, *ending
        return *((action.key, action.label(tr).lower()) for action in _HINTED), *ending

    def take_typing(self, character: str) -> bool:
        self.bench.take_typing(character)
        return False

    def hideEvent(self, _event: QHideEvent) -> None:
        self._save_work()

    @property
    def _choices(self) -> ReadOptions:
        encoding, convention = self.form.encoding.value, self.convention.choice.value
        return ReadOptions(encoding, dict(self.columns.layouts), convention)

    @property
    def _amend(self) -> messages.Amend:
        drafts, repeats = self.form.drafts.isChecked(), self.form.repeats.isChecked()
        return messages.Amend(self.changes.by_number, drafts, repeats)

    @cached_property
    def _scratch(self) -> QTemporaryDir:
        return QTemporaryDir()

    def _takes_paste(self, _key: str = "") -> bool:
        """Only in place of a file that could not be read."""
        return self.importer.stage is ImportStage.IDLE and not self._stored_anyway

    def _paste(self) -> None:
        """What is pasted goes where the file would have gone, and under its name."""
        tr, data = self._tr, QGuiApplication.clipboard().mimeData()
        if files := local_files(data):
            self._open(files[0], pasted=False)
        elif data and data.text().strip():
            stem = Path(self._scratch.filePath(self._path.stem[:_LONGEST_STEM]))
            try:
                path, _ = paste_as_file(data.text(), formatting_of(data), stem)
            except OSError as error:
                why = tr("The import could not start: {detail}", detail=error.strerror)
                self.form.show_status(why, theme.ERROR)
            else:
                self._open(path, pasted=True)
        else:
            self.form.show_status(tr("Copy the text of the questions first."), theme.ERROR)

    def _follow_choices(self) -> None:
        if (before := self._read_with) == (after := self._choices):
            self._read()
        else:
            self.changes.reread(partial(self._read_as, before), partial(self._read_as, after))

    def _read_as(self, choices: ReadOptions) -> None:
        self.form.choose_encoding(choices.encoding)
        self.convention.choose(choices.convention)
        self.columns.layouts = dict(choices.layouts)
        self._read()

    def _read(self) -> None:
        tr, self._read_with = self._tr, self._choices
        self._show_message(tr("Reading the file…"))
        self._receive_message(messages.ReadSoFar(0))
        if self._unfinished:
            self._unfinished.note_reading()
            self._saving.start()
        _, drafts, repeats = self._amend
        request = messages.Read(self._path, self._choices, self.changes.by_key, drafts, repeats)
        try:
            self.importer.read(request)
        except OSError as error:
            self._show_failure(tr("The import could not start: {detail}", detail=error.strerror))
        self._update_actions()

    def _drop_changes(self) -> None:
        self.records.view.setFocus()
        self.changes.drop_all()
        self.records.release_rows()

    def _sort_anew(self) -> None:
        self.records.release_rows()
        self._send_changes()

    def _send_changes(self) -> None:
        self.importer.ask(self._amend)
        self._update_actions()
        if not self._saving.isActive():
            self._saving.start()

    def _save_work(self) -> None:
        self._saving.stop()
        if self._unfinished:
            try:
                self._unfinished.save(ImportWork(self._choices, self.changes.made))
                self._save_failure = ""
            except OSError as error:
                self._save_failure = error.strerror or str(error)

    def _start(self) -> None:
        if self._stored_anyway:
            self._announce(self._stored_anyway)
            return
        self._stamp = self._library_stamp()
        self.importer.store(messages.Store(self.form.target, self._amend))
        self._receive_message(messages.StoredSoFar(0))

    def _cancel(self) -> None:
        tr = self._tr
        if self._stored_anyway:
            self._announce(self._stored_anyway)
        elif self.importer.stage.storing:
            self.importer.cancel_storing()
            self.form.show_status(tr("Cancelling…"))
        else:
            self._leave()

    def _leave(self) -> None:
        """With nothing imported. It asks first only if the host's work could not be kept."""
        tr = self._tr
        self._save_work()
        if not self._save_failure:
            self._close()
            return
        why = tr("They could not be kept for later: {detail}", detail=self._save_failure)
        dialog = MessageDialog(self, tr("Leave, and lose your changes to this file?"), why)
        dialog.offer(tr("Go on with the import"), dialog.reject)
        dialog.offer(tr("Leave"), dialog.accept)
        dialog.accepted.connect(self._close)
        dialog.show()

    def _close(self) -> None:
        self.importer.end()
        self._unfinished = None
        self._show_message("")
        self.closed.emit(bool(self.changes.made) and not self._save_failure)

    def _receive_message(self, message: messages.Progress | messages.Reply) -> None:
        match message:
            case messages.ReadSoFar(records):
                self.form.show_reading(records)
            case messages.MediaSoFar(share):
                self.form.show_reading_media(share)
            case messages.TriedSoFar(done, clips):
                self.form.show_trying(done, clips)
            case messages.StoredSoFar(share) if self.importer.stage is ImportStage.STORING:
                self.form.show_storing(share)
            case messages.FileSummary():
                self._show_summary(message)
            case (messages.Sorting() as sorting) | messages.NothingNew(sorting):
                self.bench.receive(sorting)
                self._show_sorting()
            case _ if isinstance(message, messages.Detail):
                self.bench.receive(message)
            case messages.Unreadable():
                self._show_refusal(message)
            case StorageError() if self.importer.stage is ImportStage.READY:
                self.form.show_status(explain(self._tr, message), theme.ERROR)
            case StorageError():
                self._show_failure(explain(self._tr, message))
            case messages.Stored():
                self._finish(message)
            case messages.Cancelled():
                self._leave()
            case messages.HasShow():
                self.found_show.emit(self._path)
        self._update_actions()

    def _show_summary(self, summary: messages.FileSummary) -> None:
        form, switch = self.form, self.columns_switch
        form.show_summary(summary)
        self._media_news = _media_news(self._tr, summary)
        self.convention.show_reading(summary.conventions, summary.alternatives)
        self.columns.show_tables(summary.tables)
        # Doubts need the room more, unless the host is at the columns already.
        wanted = switch.isChecked() or (switch.isHidden() and not summary.sorting.unsettled)
        switch.setChecked(bool(summary.tables) and wanted)
        switch.setVisible(bool(summary.tables))
        self.bench.show_summary(summary)
        self._show_sorting()
        self.hints_changed.emit()
        idle = (form.destination, form.reread, *[form.name] * (not form.name.isModified()))
        if summary.sorting.unsettled and any(map(has_focus, idle)):
            self.records.view.setFocus()

    def _show_sorting(self) -> None:
        sorting = self.records.sorting
        self.form.show_sorting(sorting, changed=bool(self.changes.made))
        if not self.importer.stage.storing:
            outlook = _outlook(self._tr, self.changes, sorting, self._amend, self._media_news)
            self.form.show_status(*outlook)

    def _show_refusal(self, refusal: messages.Unreadable) -> None:
        cause, facts, tables, place, *_ = refusal
        error = ReadError(cause, **facts)
        error.place = place
        self._show_failure(explain_reading(self._tr, error))
        self.bench.show_fault(refusal)
        if tables:
            self.columns.show_tables(tables, str(facts["sheet"]))
            self.columns_switch.setChecked(True)
            self.columns_switch.show()
        if cause in _ENCODING_MAY_HELP or (tables and not facts["sheet"]):
            self.form.ask_encoding()

    def _finish(self, stored: messages.Stored) -> None:
        """The work is kept even now, as the import may be undone, or have left doubts behind."""
        self._save_work()
        self._unfinished = None
        if stored.late:
            self._stored_anyway = stored
            self._show_failure(_too_late_text(self._tr, stored.pack.name), DANGER)
        else:
            self._announce(stored)

    def _announce(self, stored: messages.Stored) -> None:
        report = _report(self._tr, stored.sorting, drafts=self.form.drafts.isChecked())
        self.imported.emit(stored.pack.id, report)

    def _report_death(self, stage: ImportStage) -> None:
        changed = stage.storing and self._library_stamp() != self._stamp
        if stage is ImportStage.CANCELLING and not changed:
            self._leave()
        else:
            self._show_failure(_crash_text(self._tr, changed=changed))
        self._update_actions()

    def _library_stamp(self) -> object:
        with suppress(StorageError):
            return self._edits.stamp()
        return None

    def _show_failure(self, message: str, colour: QColor = theme.ERROR) -> None:
        self.form.show_status("")
        self._show_message(message, colour)

    def _show_message(self, message: str, colour: QColor = theme.MUTED) -> None:
        if self.bench.isAncestorOf(self.focusWidget() or self):
            # Its controls are about to be hidden, which would send the focus off the page.
            self.form.reread.setFocus()
        self.bench.show_message(message, colour)
        self.form.show_sorting(None)

    def _update_actions(self) -> None:
        tr, stage = self._tr, self.importer.stage
        locked = stage.storing or self._stored_anyway is not None
        if self._stored_anyway:
            text, why_not = tr("Open the pack"), ""
        else:
            text = tr("Add to the library")
            # A change that is still being sorted may have made something new.
            new = self.importer.amending or self.records.sorting.groups[messages.RecordGroup.NEW]
            why_not = _why_not_import(tr, stage, self.form.target.name, has_new=bool(new))
        self._start_action.setText(text)
        self._start_action.block(why_not)
        self._reread_action.setEnabled(not locked)
        self.form.paste.setVisible(self._takes_paste())
        self.form.set_locked(locked)
        for part in (self.convention, self.columns, self.bench):
            part.setEnabled(not locked)


def _media_news(tr: Translator, summary: messages.FileSummary) -> str:
    lines = [restored_files(tr, summary.restored)] if summary.restored else []
    if count := summary.refused_clips:
        lines.append(tr("Clips that will not play: {count}. Their records say why.", count=count))
    elif summary.clips_untried:
        lines.append(untried_clips(tr))
    return "\n".join(lines)


def _outlook(
    tr: Translator,
    changes: RecordChanges,
    sorting: messages.Sorting,
    wish: messages.Amend,
    media_news: str,
) -> tuple[str, QColor]:
    """What the host should know before importing, and in what colour."""
    sentences = [media_news] if media_news else []
    if changes.resumed:
        sentences.append(tr("Your earlier changes are back."))
    if strays := changes.strays:
        sentences.append(tr("Changes that fit no record now: {count}.", count=strays))
    if sorting.unsettled and not wish.drafts:
        sentences.append(tr("Still in doubt, and so left out: {count}.", count=sorting.unsettled))
    if (count := sorting.repeated_doubts) and not wish.repeats:
        sentences.append(tr("Doubts that the library has already: {count}.", count=count))
    if (count := sorting.repeats) and not wish.repeats:
        sentences.append(tr("Already in the library, and so left out: {count}.", count=count))
    if count := len(sorting.conflicts):
        sentences.append(tr("In the library with another answer: {count}.", count=count))
    if sentences:
        return "\n".join(sentences), DANGER
    return tr("The library changes only when you import."), theme.MUTED


def _report(tr: Translator, sorting: messages.Sorting, *, drafts: bool) -> str:
    groups = sorting.groups
    sentences = [tr("Added: {count}.", count=len(groups[messages.RecordGroup.NEW]))]
    if count := len(groups[messages.RecordGroup.KNOWN]):
        sentences.append(tr("Repeats left out: {count}.", count=count))
    if sorting.unsettled and not drafts:
        sentences.append(tr("Doubts left out: {count}.", count=sorting.unsettled))
    if count := len(groups[messages.RecordGroup.SKIPPED]):
        sentences.append(tr("Skipped: {count}.", count=count))
    return " ".join(sentences)


def _why_not_import(tr: Translator, stage: ImportStage, pack_name: str, *, has_new: bool) -> str:
    """Empty if nothing stands in the way."""
    if stage.storing:
        return tr("It is being saved.")
    if stage is not ImportStage.READY:
        return tr("The file has not been read.")
    if not has_new:
        return tr("There is nothing new to add.")
    return "" if pack_name else tr("Give the pack a name.")


def _too_late_text(tr: Translator, pack_name: str) -> str:
    return tr(
        "It was too late to cancel: the items are in “{name}”. "
        "Ctrl+Z in the editor takes the import back.",
        name=quoted(pack_name),
    )


def _crash_text(tr: Translator, *, changed: bool) -> str:
    """A library that has `changed` may have taken the commit just before the process died."""
    if changed:
        return tr(
            "The import stopped unexpectedly, but the library has changed. Read the file "
            "again to see whether its items are there."
        )
    return tr(
        "The import stopped unexpectedly, and nothing was saved. Read the file again; "
        "if it is very large, split it into several."
    )
