"""The import's form: the file, where its items go, and the buttons that start or cancel it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QProgressBar, QToolTip, QWidget

from studio.control.actions import Action, StudioAction
from studio.editor.importing.messages import FileSummary, Sorting
from studio.packs.reading.result import ENCODINGS
from studio.packs.text import tidy
from studio.registry.languages import Language
from studio.storage.importing import NewPack
from studio.storage.packs import PackName
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind, RadioGroup
from studio.widgets.forms import ComboBox, Panel, captioned, line_edit
from studio.widgets.labels import FittedLabel, note
from studio.widgets.layout import column, row, scrolling
from studio.widgets.page import offer_action
from studio.wording.language import Translator
from studio.wording.reading import format_name
from studio.wording.reasons import quoted

_LONGEST_NAME = 200
_USUAL_NAMES = {
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "cp866": "DOS (866)",
    "mac-cyrillic": "MacCyrillic",
}


class ImportForm(Panel):
    """The import page's left-hand panel: the encoding, the destination and the progress."""

    target_changed = Signal()

    def __init__(
        self,
        tr: Translator,
        start: StudioAction,
        reread: StudioAction,
        cancel: StudioAction,
        paste: StudioAction,
        drop_changes: Callable[[], None],
    ) -> None:
        super().__init__(tr("Import"))
        self._tr = tr
        self._language_chosen = self._pasted = False
        self.file = FittedLabel(style=theme.inter(16, 700, wrap=True))
        self.file.lines = 2
        self.encoding: ComboBox[str] = ComboBox(tr("Encoding"))
        self.destination: ComboBox[PackName | None] = ComboBox(tr("Where to add"))
        self.name = line_edit(tr("The new pack's name"), "", _LONGEST_NAME)
        self.language = RadioGroup({each: each.native_name for each in Language}, tr.language)
        self.counts = FittedLabel(style=theme.inter(13, 600))
        self.drafts = _check_box(
            tr, Action.DRAFTS, tr("A draft is not played until you mark its right answer.")
        )
        self.repeats = _check_box(
            tr, Action.REPEATS, tr("What the library has already is added to this pack as well.")
        )
        self.paste = Button.for_action(paste)
        self.drop = Button(
            Action.DROP_CHANGES.label(tr), ButtonKind.LINK, icon=Icon.CROSS, on_click=drop_changes
        )
        self.drop.set_tip(Action.DROP_CHANGES.key)
        offer_action(self.drop, tr, Action.DROP_CHANGES, self.drop.click)
        self.status = note()
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Import"))
        self.start = Button.for_action(start, ButtonKind.PRIMARY)
        self.reread = Button.for_action(reread)
        self.cancel = Button.for_action(cancel)
        self._encoding_group = _group(tr("Encoding"), self.encoding)
        self._destination_group = _group(
            tr("Where to add"), self.destination, self.name, self.language
        )
        self.lay_out(
            (scrolling(column(self.file, self._encoding_group, self._destination_group, None)), 1),
            self.drop,
            self.counts,
            self.drafts,
            self.repeats,
            self.paste,
            self.status,
            self.progress,
            self.start,
            row(self.reread, self.cancel, gap=8),
        )
        self.share_room()
        self.destination.activated.connect(self._follow_destination)
        self.name.textEdited.connect(self.target_changed)
        self.name.installEventFilter(self)
        start.denied.connect(self._explain_denial)
        for button in self.language.buttons.values():
            button.clicked.connect(self._keep_language)

    @property
    def target(self) -> PackName | NewPack:
        return self.destination.value or NewPack(tidy(self.name.text()), self.language.value.value)

    def reset_target(self, path: Path, into: PackName | None, *, pasted: bool) -> None:
        """The pack `into` is offered, and chosen for a paste."""
        tr = self._tr
        self._suggest_name(path.stem)
        self._language_chosen = False
        destinations: dict[PackName | None, str] = {None: tr("Into a new pack")}
        if into:
            destinations[into] = tr("Into “{name}”", name=quoted(into.name))
        self.destination.offer(destinations, into if pasted else None)
        self.destination.setVisible(into is not None)
        self._follow_destination()

    def reset_file(self, path: Path, encoding: str, *, pasted: bool) -> None:
        self._pasted = pasted
        self.file.set_text(path.stem if pasted else path.name)
        self.aside.set_text("")
        self.drafts.setChecked(False)
        self.repeats.setChecked(False)
        self._offer_encodings("", encoding)
        self._encoding_group.hide()

    def choose_encoding(self, encoding: str) -> None:
        if encoding != self.encoding.value:
            self._offer_encodings("", encoding)

    def show_summary(self, summary: FileSummary) -> None:
        """The file's own name and language are only suggestions: the host's stay."""
        tr = self._tr
        self.aside.set_text(format_name(tr, summary.format))
        if not self.name.isModified():
            self._suggest_name(summary.name)
        if not self._language_chosen:
            self.language.choose(Language(summary.language))
        if not self.encoding.value:
            self._offer_encodings(summary.encoding)
        self._encoding_group.setVisible(
            bool(summary.encoding or self.encoding.value) and not self._pasted
        )

    def show_sorting(self, sorting: Sorting | None, *, changed: bool = False) -> None:
        """None while there are no records. `changed`: by the host."""
        tr = self._tr
        counts = sorting and (
            sorting.questions and tr("%n question(s)", "", sorting.questions),
            sorting.words and tr("%n word(s)", "", sorting.words),
            sorting.drafts and tr("%n draft(s)", "", sorting.drafts),
        )
        self.counts.show_or_hide(" · ".join(count for count in counts or () if count))
        self.drop.setVisible(changed)
        self.drafts.setVisible(bool(sorting and sorting.unsettled))
        self.repeats.setVisible(bool(sorting and (sorting.repeats or sorting.repeated_doubts)))

    def ask_encoding(self) -> None:
        self._encoding_group.setVisible(not self._pasted)

    def focus_first(self) -> None:
        (self.name if self.name.isVisible() else self.destination).setFocus()

    def show_reading(self, records: int) -> None:
        tr = self._tr
        self.status.set_text(tr("Records read: {count}", count=records) if records else "")
        self.progress.setMaximum(0)  # How many there are is unknown, so the bar only runs along.
        self.progress.show()

    def show_reading_media(self, share: float) -> None:
        tr = self._tr
        self._show_progress(tr("Reading pictures and clips…"), int(share * 100), 100)

    def show_trying(self, done: int, clips: int) -> None:
        tr = self._tr
        news = tr("Checking clips: {done} of {count}", done=done, count=clips)
        self._show_progress(news, done, clips)

    def show_storing(self, share: float) -> None:
        tr, percent = self._tr, int(share * 100)
        self._show_progress(tr("Saving: {percent}%", percent=percent), percent, 100)

    def show_status(self, message: str, colour: QColor = theme.MUTED) -> None:
        """In place of the progress."""
        self.status.set_text(message, colour)
        self.progress.hide()

    def _show_progress(self, news: str, done: int, total: int) -> None:
        self.status.set_text(news)
        self.progress.setMaximum(total)
        self.progress.setValue(done)
        self.progress.show()

    def set_locked(self, locked: bool) -> None:
        """While it is locked, nothing about the import can be changed."""
        groups = self._encoding_group, self._destination_group
        for part in (*groups, self.drop, self.drafts, self.repeats):
            part.setEnabled(not locked)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """A long name shows its start once the host has left it."""
        if event.type() is QEvent.Type.FocusOut and self.window().focusWidget() is not self.name:
            self.name.home(False)
        return False

    def _suggest_name(self, name: str) -> None:
        self.name.setText(name)
        self.name.home(True)  # Selects it from its end, so that its start is in sight.

    def _offer_encodings(self, guess: str, chosen: str = "") -> None:
        tr, names = self._tr, {each: _encoding_name(each) for each in ENCODINGS}
        guessed = tr("Guessed: {encoding}", encoding=_encoding_name(guess))
        self.encoding.offer({"": guessed if guess else tr("Detect it")} | names, chosen)

    def _follow_destination(self) -> None:
        for part in (self.name, self.language):
            part.setVisible(self.destination.value is None)
        self.target_changed.emit()

    def _explain_denial(self) -> None:
        corner = self.start.mapToGlobal(self.start.rect().bottomLeft())
        QToolTip.showText(corner, self.start.toolTip(), self)

    def _keep_language(self) -> None:
        self._language_chosen = True


def _check_box(tr: Translator, action: Action, tip: str) -> QCheckBox:
    box = QCheckBox(action.label(tr))
    box.setAccessibleName(box.text())
    box.setToolTip(tip)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    theme.set_text_style(box, theme.inter(13))
    offer_action(box, tr, action, box.click)
    return box


def _group(title: str, *parts: QWidget) -> QWidget:
    """Captioned parts in one widget, to hide or disable together."""
    group = QWidget()
    group.setLayout(captioned(title, *parts))
    return group


def _encoding_name(encoding: str) -> str:
    return _USUAL_NAMES.get(encoding, encoding.upper().replace("_", "-"))
