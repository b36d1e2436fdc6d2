"""The selected record of an import, in fields where the host ticks and mends it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QLabel, QRadioButton, QWidget

from studio.control.actions import Action, StudioAction
from studio.editor.importing.records import cautions_in, twin_sentence
from studio.editor.packs.fields import ItemField
from studio.packs.items import CAUTION, Item, WordItem
from studio.packs.reading.amendments import (
    UNAMENDED,
    AlsoRight,
    Amendment,
    FileRecord,
    OptionKey,
    Outcome,
)
from studio.packs.reading.result import SkippedRecord
from studio.storage.twins import Twin, closest_twin
from studio.ui.colours import DANGER, RIGHT
from studio.ui.shapes import Icon
from studio.ui.text import Align
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind
from studio.widgets.forms import Accent, Panel
from studio.widgets.labels import FittedLabel, KeyCap, Remark, note
from studio.widgets.layout import column, put_buttons_last, rescale, row, scrolling, zoom
from studio.wording.direction import joined
from studio.wording.language import Translator
from studio.wording.prompts import clip_span, reveal_summary
from studio.wording.reading import place_name, why_unsettled
from studio.wording.reasons import quoted

_MOST_FIELDS = 26
"""No test has more options, and a misread row may have hundreds."""
_LONGEST_DETAILS = 600
_PICTURE_SIDE = 180


class _Tick(QRadioButton):
    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        """The second click of a double one would answer the next doubt."""


class _TickKey(KeyCap):
    pressed = Signal()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.pressed.emit()

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        """As for the tick itself."""


class OptionRow(ItemField):
    """An option's field, with the key that ticks it and the mark of the right one."""

    def __init__(self, tr: Translator, key: str) -> None:
        self.radio, self.key_cap, self.marks = _Tick(), _TickKey(key), QWidget()
        self.marks.setLayout(row(self.key_cap, self.radio, gap=4))
        super().__init__("", before=self.marks)
        self.key_cap.pressed.connect(self.radio.click)
        self.radio.setAccessibleName(tr("This option is right"))
        self.radio.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.key_cap.setVisible(bool(key))


class RecordForm(Panel):
    """One record: what becomes of it, its text and its options, with a spare field for one more."""

    amended = Signal(Amendment, object)
    """With the spot in which the change was typed, or None."""
    ticked = Signal(int)
    """The option in this place was clicked."""
    picture_wanted = Signal(str)
    """By its name, to be answered with `show_picture`."""
    finished = Signal()
    """Enter was pressed in a field."""

    def __init__(self, tr: Translator, *tools: StudioAction) -> None:
        super().__init__()
        self._tr = tr
        self._record: FileRecord | None = None
        self._amendment = UNAMENDED
        self._twins: Sequence[Twin] = ()
        self.keys: list[OptionKey] = []
        """Of the options that are shown, without the spare field."""
        self.options: list[OptionRow] = []
        self.verdict = FittedLabel(style=theme.inter(13, 600))
        self.prompt = ItemField(tr("Question or clue"))
        self.remark = Remark()
        self.details = note()
        self.picture = QLabel(alignment=Align.AlignTop)
        self.picture.setAccessibleName(tr("Picture"))
        self.picture.hide()
        self.buttons = {
            tool.action: Button.for_action(tool, ButtonKind.LINK, icon=icon, show_key=False)
            for tool, icon in zip(tools, (Icon.CROSS, Icon.UNDO), strict=True)
        }
        self._radios = QButtonGroup(self)
        self._rows = column(gap=3)
        self._area = scrolling(
            column(self.remark, self.prompt, self._rows, self.details, None, gap=3)
        )
        put_buttons_last(self.prompt.parentWidget() or self)
        header = row((self.verdict, 1), *self.buttons.values(), gap=6)
        self.setLayout(
            column(header, (row((self._area, 1), self.picture, gap=8), 1), gap=2, margins=(15, 6))
        )
        self.share_room()
        self._radios.idClicked.connect(self.ticked)
        self.prompt.edited.connect(self._edit_text)
        self.prompt.box.finished.connect(self.finished)

    def load(
        self,
        record: FileRecord | None,
        amendment: Amendment = UNAMENDED,
        twins: Sequence[Twin] = (),
    ) -> None:
        """None while it is on its way. The field that is being typed in is left alone."""
        if (record, amendment, twins) == (self._record, self._amendment, self._twins):
            return
        if record != self._record:
            self._area.verticalScrollBar().setValue(0)
            self.picture.hide()
            if record and (picture := record.content.picture):
                self.picture_wanted.emit(picture)
        self._record, self._amendment, self._twins = record, amendment, twins
        self._area.setVisible(record is not None)
        if record is None:
            self.keys = []
            self.verdict.set_text("")
            return
        outcome, (text, options, right) = record.outcome(amendment), record.texts(amendment)
        editable = record.amendable and not amendment.left_out
        self.keys = list(options)[:_MOST_FIELDS] if editable else []
        self.prompt.setVisible(editable)
        _load(self.prompt, text)
        word = isinstance(outcome, WordItem) and len(self.keys) == 1
        # An answer that the host has typed may yet get its wrong options.
        spare = editable and not (word and record.content.options)
        self._show_options([options[key] for key in self.keys], spare=spare, word=word)
        also_right = record.also_right(amendment) if editable else AlsoRight()
        self._show_marks(record, right, also_right)
        self._show_verdict(outcome)
        tr, twin = self._tr, closest_twin(twins, outcome)
        remarks = (
            _also_right_sentence(tr, also_right),
            twin and twin_sentence(tr, twin, outcome),
            cautions_in(record.content.note)[:_LONGEST_DETAILS],
        )
        self.remark.advise("\n".join(filter(None, remarks)))
        place = place_name(tr, record.place)
        details = _details(tr, record, outcome) if editable else f"{place}: {text}"
        self.details.show_or_hide(details[:_LONGEST_DETAILS])

    def show_picture(self, name: str, content: bytes) -> None:
        pixmap = QPixmap()
        if self._record and name == self._record.content.picture and pixmap.loadFromData(content):
            side = _PICTURE_SIDE * zoom(self)
            pixmap.setDevicePixelRatio(max(1, pixmap.width() / side, pixmap.height() / side))
            self.picture.setPixmap(pixmap)
            self.picture.show()

    def focus_field(self) -> None:
        """The answer's, if the record has none; else the question's."""
        if self.prompt.isVisible():
            (self.prompt if self.keys else self.options[0]).box.setFocus()

    def _show_options(self, texts: list[str], *, spare: bool, word: bool) -> None:
        tr, count = self._tr, len(texts) + (spare and len(texts) < _MOST_FIELDS)
        while len(self.options) < count:
            self._add_row()
        for index, field in enumerate(self.options):
            filled = index < len(texts)
            field.setVisible(index < count)
            field.marks.setVisible(not word)
            field.radio.setEnabled(filled)
            field.key_cap.setEnabled(filled)
            _load(field, texts[index] if filled else "")
            spare_name = tr("One more option") if texts else tr("Type the right answer")
            name = tr("Word") if word else tr("Answer option")
            field.set_name(name if filled else spare_name)

    def _show_marks(self, record: FileRecord, right: OptionKey | None, also: AlsoRight) -> None:
        tr, content = self._tr, record.content
        likely = [content.options[index] for index in content.likely if right is None]
        likely += also.options
        self._radios.setExclusive(False)  # Or the last mark could not be taken off.
        for field, key in zip_longest(self.options, self.keys):
            field.radio.setChecked(key is not None and key == right)
            hint = tr("The file points at this option.") if key in likely else ""
            field.box.setAccessibleDescription(hint)
            field.box.setToolTip(hint)
            theme.set_style_property(field.box, "problem", hint and "warning")
        self._radios.setExclusive(True)

    def _show_verdict(self, outcome: Outcome) -> None:
        tr = self._tr
        in_doubt = isinstance(outcome, SkippedRecord) and outcome.doubt
        self.set_title("", Accent.ACTIVE if in_doubt else Accent.PLAIN)
        if isinstance(outcome, SkippedRecord):
            why = why_unsettled(tr, outcome)
            self.verdict.set_text(why[0].upper() + why[1:], DANGER, Icon.WARNING)
        elif not outcome.shape.size:
            self.verdict.set_text(tr("A draft, to finish in the editor"), DANGER, Icon.WARNING)
        else:
            kind = tr("Word") if isinstance(outcome, WordItem) else tr("Question")
            self.verdict.set_text(kind, RIGHT, Icon.CHECK)

    def _add_row(self) -> None:
        index, keys = len(self.options), Action.TICK.keys
        field = OptionRow(self._tr, keys[index] if index < len(keys) else "")
        field.edited.connect(partial(self._edit_option, index))
        field.box.finished.connect(self.finished)
        self._radios.addButton(field.radio, index)
        self._rows.addWidget(field)
        rescale(field)
        self.options.append(field)

    def _edit_text(self) -> None:
        self.amended.emit(replace(self._amendment, text=self.prompt.text), -1)

    def _edit_option(self, index: int) -> None:
        amendment, text = self._amendment, self.options[index].text
        if index < len(self.keys):
            key = self.keys[index]
        else:
            key = sum(isinstance(each, int) for each in amendment.options)
        # What is typed for a record with no options is its answer.
        right = amendment.right if self.keys else key
        options = {**amendment.options, key: text}
        self.amended.emit(replace(amendment, options=options, right=right), index)


def _load(field: ItemField, text: str) -> None:
    """A field that already says the same keeps its spaces and its cursor."""
    if field.text != text:
        field.load(text)


def _also_right_sentence(tr: Translator, also: AlsoRight) -> str:
    if not also.options:
        return ""
    options = quoted(joined(also.options, "; "))
    if also.dropped:
        return tr("Right as well, and so dropped from the options: {options}", options=options)
    return tr("Right as well, but will count as wrong: {options}. Rewrite it.", options=options)


def _details(tr: Translator, record: FileRecord, outcome: Outcome) -> str:
    content = record.content
    note = "\n".join(line for line in content.note.splitlines() if not line.startswith(CAUTION))
    exact = isinstance(outcome, Item) and outcome.shape.exact
    parts = (
        place_name(tr, record.place),
        tr("with a picture") if content.picture else "",
        clip_span(tr, content.clip) if content.clip else "",
        tr("keeps its order") if exact else "",
        tr("tour or round {number}", number=content.pin) if content.pin else "",
        content.theme,
        reveal_summary(tr, content.reveal),
        note and tr("Note: {note}", note=note),
    )
    return joined((" ".join(part.split()) for part in parts), " · ")
