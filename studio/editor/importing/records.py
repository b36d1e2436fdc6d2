"""The file's records as a table: those in doubt, to be added, skipped or already there."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from engine.media import Media
from studio.control.actions import Action
from studio.editor.importing.changes import RecordChanges
from studio.editor.importing.messages import BLOCK_SIZE, FetchRecords, RecordGroup, Records, Sorting
from studio.editor.item_cells import media_icon
from studio.packs.items import CAUTION, Item, QuestionItem
from studio.packs.reading.amendments import FileRecord, Outcome
from studio.packs.reading.result import SkipReason
from studio.storage.twins import Twin, closest_twin, contradicts
from studio.ui.colours import DANGER, GOLD, RIGHT
from studio.ui.shapes import Icon
from studio.ui.text import Align
from studio.widgets import theme
from studio.widgets.buttons import TabBar
from studio.widgets.forms import Panel
from studio.widgets.labels import FittedLabel
from studio.widgets.layout import column, row
from studio.widgets.page import offer_action
from studio.widgets.tables import STRETCH, Cell, CellModel, Index, TableView, one_line
from studio.wording.direction import joined
from studio.wording.language import Translator
from studio.wording.prompts import clip_span, reveal_summary
from studio.wording.reading import place_name, why_unsettled
from studio.wording.reasons import quoted

_GROUPS = tuple(RecordGroup)
_KEPT_RECORDS = 40 * BLOCK_SIZE
_ITEM_WIDTHS = (STRETCH, 120, 140)
_SKIPPED_WIDTHS = (STRETCH, 270)
_DIGIT_WIDTH = 10
_NO_RECORDS = Sorting(dict.fromkeys(RecordGroup, ()), 0, 0, 0, 0)
_ROOT = QModelIndex()


class RecordModel(CellModel):
    """Some of the records, as the host has changed them. They are fetched as they are shown."""

    wanted = Signal(object)
    """A `FetchRecords`, to be answered with `receive`."""

    def __init__(self, tr: Translator, changes: RecordChanges) -> None:
        super().__init__(())
        self._tr = tr
        self._changes = changes
        self._group = RecordGroup.NEW
        self.numbers: Sequence[int] = ()
        self._records: dict[int, FileRecord | None] = {}
        """By number. None for one that has been asked for."""
        self._twins: dict[int, Sequence[Twin]] = {}
        self._cells: dict[int, Sequence[Cell]] = {}
        """Likewise, for those that have been shown: Qt asks for each cell many times."""
        changes.changed.connect(self._refresh)

    def list_records(self, group: RecordGroup, numbers: Sequence[int]) -> None:
        self.beginResetModel()
        self._group, self.numbers, self._records, self._cells = group, numbers, {}, {}
        self._twins = {}
        self.headings = [Cell(heading) for heading in _headings(self._tr, group)]
        self.endResetModel()

    def receive(self, reply: Records) -> None:
        self._records.update(reply.records)
        self._twins.update(reply.twins)
        self._refresh(list(reply.records))

    def row_of(self, number: int) -> int | None:
        return _index_of(self.numbers, number)

    def twins(self, number: int) -> Sequence[Twin]:
        return self._twins.get(number, ())

    def record(self, row: int) -> FileRecord | None:
        """None until it arrives."""
        if not 0 <= row < len(self.numbers):
            return None
        if self.numbers[row] not in self._records:
            if len(self._records) >= _KEPT_RECORDS:
                self._records, self._twins, self._cells = {}, {}, {}
            start = row - row % BLOCK_SIZE
            block = self.numbers[start : start + BLOCK_SIZE]
            self._records = dict.fromkeys(block) | self._records
            self.wanted.emit(FetchRecords(block))
        return self._records[self.numbers[row]]

    def cell(self, row: int, column: int) -> Cell:
        number = self.numbers[row]
        if number not in self._cells:
            if not (record := self.record(row)):
                return Cell("…" if column == 1 else "")
            outcome = self._changes.outcome(number, record)
            tr, twin = self._tr, closest_twin(self.twins(number), outcome)
            if self._group is RecordGroup.SKIPPED:
                cells = _skipped_cells(tr, outcome)
            elif self._group is RecordGroup.KNOWN:
                holder = (
                    Cell(one_line(twin.pack)) if twin else Cell(tr("in this file"), theme.MUTED)
                )
                cells = *_cells(tr, outcome, None)[:2], holder
            else:
                cells = _cells(tr, outcome, twin)
            self._cells[number] = Cell(str(record.ordinal or ""), theme.MUTED), *cells
        return self._cells[number][column]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def _refresh(self, numbers: list[int]) -> None:
        for number in numbers:
            self._cells.pop(number, None)
        if rows := [row for row in map(self.row_of, numbers) if row is not None]:
            last = self.index(max(rows), self.columnCount() - 1)
            self.dataChanged.emit(self.index(min(rows), 0), last)


class RecordView(TableView):
    """The table of records. It never asks for a row that is out of sight."""

    def keyboardSearch(self, _text: str) -> None:  # noqa: N802
        """Qt's search would walk through all the rows."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())


class RecordsPanel(Panel):
    """A tab for each group of records over their table, or else a message in their place.

    A record that the host changes stays in the table until another tab is opened, so that
    nothing moves under the host's hand.
    """

    def __init__(self, tr: Translator, changes: RecordChanges) -> None:
        super().__init__()
        self._tr = tr
        self.sorting = _NO_RECORDS
        self._worked_on = False
        """Whether the host has changed a record since the table was filled."""
        self.tabs = TabBar(tr("The file's records"), (_title(tr, group) for group in _GROUPS))
        self.tabs.setElideMode(Qt.TextElideMode.ElideMiddle)  # Which spares the counts.
        self.tabs.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.model = RecordModel(tr, changes)
        self.view = RecordView(tr("The file's records"), self.model, headings=True, row_height=28)
        self.message = FittedLabel(style=theme.inter(16, wrap=True), align=Align.AlignHCenter)
        body = ((self.view, 1), (self.message, 1))
        self.setLayout(column(row(self.tabs, None, gap=0), *body, gap=6, margins=(15, 9)))
        self.share_room()
        offer_action(self.tabs, tr, Action.NEXT_SECTION, partial(self.tabs.step, 1))
        offer_action(self.tabs, tr, Action.PREVIOUS_SECTION, partial(self.tabs.step, -1))
        self.tabs.currentChanged.connect(self._list_group)
        changes.changed.connect(self._hold_rows)

    @property
    def group(self) -> RecordGroup:
        return _GROUPS[self.tabs.currentIndex()]

    @property
    def current_number(self) -> int | None:
        row = self.view.current_row
        return self.model.numbers[row] if row >= 0 else None

    def show_reading(self, sorting: Sorting) -> None:
        """Open the doubts if any are left, or else what will be added."""
        self._worked_on = True
        self.show_sorting(sorting)
        groups = _GROUPS if sorting.unsettled else _GROUPS[1:]
        first = next((group for group in groups if sorting.groups[group]), RecordGroup.NEW)
        self.tabs.setCurrentIndex(_GROUPS.index(first))
        self._list_group()
        self.message.show_or_hide("")
        self.tabs.show()
        self.view.show()

    def show_sorting(self, sorting: Sorting) -> None:
        self.sorting = sorting
        for index, group in enumerate(_GROUPS):
            doubts = group is RecordGroup.DOUBTFUL
            count = sorting.unsettled if doubts else len(sorting.groups[group])
            self.tabs.setTabText(index, f"{_title(self._tr, group)}: {count}")
            warns = count and (doubts or group is RecordGroup.SKIPPED)
            icon = theme.tinted_icon(Icon.WARNING, DANGER.name()) if warns else QIcon()
            self.tabs.setTabIcon(index, icon)
            wanted = not doubts or bool(sorting.groups[group])
            if wanted != self.tabs.isTabVisible(index):
                self.tabs.setTabVisible(index, wanted)
        if not self._worked_on and self.model.numbers != sorting.groups[self.group]:
            current = self.current_number
            self._list_group()
            if current is not None and (row := self.model.row_of(current)) is not None:
                self.view.set_current_row(row)

    def show_message(self, message: str, colour: QColor = theme.MUTED) -> None:
        """In place of records that no longer stand."""
        self.tabs.hide()
        self.view.hide()
        self.sorting = _NO_RECORDS
        self._list_group()
        self.message.show_or_hide(message, colour)

    def release_rows(self) -> None:
        """Let the next sorting refill the table."""
        self._worked_on = False

    def select(self, number: int) -> None:
        """In this table if it has the record, or else under the first tab that does."""
        if self.model.row_of(number) is None:
            for index, group in enumerate(_GROUPS):
                if _index_of(self.sorting.groups[group], number) is not None:
                    self.tabs.setCurrentIndex(index)
                    self._list_group()
                    break
        if (row := self.model.row_of(number)) is not None:
            self.view.set_current_row(row)

    def _hold_rows(self) -> None:
        self._worked_on = True

    def _list_group(self) -> None:
        tr, group = self._tr, self.group
        self._worked_on = False
        self.model.list_records(group, self.sorting.groups[group])
        digits = len(str(self.model.numbers[-1] + 1)) if self.model.numbers else 0
        widths = _SKIPPED_WIDTHS if group is RecordGroup.SKIPPED else _ITEM_WIDTHS
        self.view.set_widths((_DIGIT_WIDTH * max(4, digits + 2), *widths))
        self.view.setAccessibleName(_title(tr, group))
        when_empty = {
            RecordGroup.NEW: tr("There is nothing new to add."),
            RecordGroup.SKIPPED: tr("Nothing is skipped."),
            RecordGroup.KNOWN: tr("There are no repeats, in the file or in the library."),
        }
        self.view.placeholder.set_text(when_empty.get(group, ""))


def _index_of(numbers: Sequence[int], number: int) -> int | None:
    index = bisect_left(numbers, number)
    return index if index < len(numbers) and numbers[index] == number else None


def _title(tr: Translator, group: RecordGroup) -> str:
    return {
        RecordGroup.DOUBTFUL: tr("In doubt"),
        RecordGroup.NEW: tr("To add"),
        RecordGroup.SKIPPED: tr("Skipped"),
        RecordGroup.KNOWN: tr("Already there"),
    }[group]


def _headings(tr: Translator, group: RecordGroup) -> Sequence[str]:
    if group is RecordGroup.SKIPPED:
        return tr("No."), tr("In the file"), tr("Why it is skipped")
    last = tr("Where it is") if group is RecordGroup.KNOWN else tr("Other options")
    return tr("No."), tr("Question or clue"), tr("Answer"), last


def twin_sentence(tr: Translator, twin: Twin, outcome: Outcome) -> str:
    pack, answer = quoted(twin.pack), quoted(twin.answer)
    if contradicts(twin, outcome):
        return tr(
            "In the pack “{pack}” its answer is different: {answer}", pack=pack, answer=answer
        )
    if isinstance(outcome, Item):
        return tr("It is already in the pack “{pack}”.", pack=pack)
    return tr(
        "It is already in the pack “{pack}”. Answer there: {answer}", pack=pack, answer=answer
    )


def _cells(tr: Translator, outcome: Outcome, twin: Twin | None) -> Sequence[Cell]:
    """Those that follow the record's number."""
    tip = twin_sentence(tr, twin, outcome) if twin else ""
    if isinstance(outcome, Item):
        answer = Cell(one_line(outcome.answer), RIGHT, strong=True, tip=tip)
        if reveal := reveal_summary(tr, outcome.reveal):
            icon = media_icon(outcome.reveal) or Icon.LIST
            answer = answer._replace(icon=icon, tip=f"{tip}\n{reveal}".strip())
        if contradicts(twin, outcome):
            answer = answer._replace(colour=DANGER, icon=Icon.WARNING)
        if not outcome.shape.size:
            options = Cell(tr("a draft"), DANGER, icon=Icon.WARNING)
        elif isinstance(outcome, QuestionItem):
            options = _options_cell(outcome.wrong)
        else:
            options = Cell(tr("for Word Field"), GOLD)
        return _prompt_cell(tr, outcome.prompt, outcome.media, outcome.note), answer, options
    if doubt := outcome.doubt:
        unknown = Cell("?", DANGER, strong=True, tip=why_unsettled(tr, outcome))
        if twin:
            unknown = Cell(tr("? a repeat"), DANGER, tip=tip)
        prompt = _prompt_cell(tr, doubt.text, doubt.media, doubt.note)
        return prompt, unknown, _options_cell(doubt.options)
    gone = Cell(tr("left out"), theme.MUTED, icon=Icon.CROSS, tip=why_unsettled(tr, outcome))
    return Cell(one_line(outcome.excerpt) or "—", theme.DIM), gone, Cell()


def _skipped_cells(tr: Translator, outcome: Outcome) -> Sequence[Cell]:
    if isinstance(outcome, Item):
        prompt = _prompt_cell(tr, outcome.prompt, outcome.media, outcome.note)
        return prompt, Cell(tr("taken back"), RIGHT)
    why = why_unsettled(tr, outcome)
    colour = theme.MUTED if outcome.why is SkipReason.LEFT_OUT else DANGER
    reason = Cell(why, colour, tip=f"{place_name(tr, outcome.place)}: {why}")
    return Cell(one_line(outcome.excerpt) or "—"), reason


def cautions_in(note: str) -> str:
    """What an import could not bring, without the signs."""
    lines = (line for line in note.splitlines() if line.startswith(CAUTION))
    return "\n".join(line.removeprefix(CAUTION).strip() for line in lines)


def _prompt_cell(tr: Translator, text: str, media: Media, note: str) -> Cell:
    clip = clip_span(tr, media.clip) if media.clip else ""
    cell = Cell(one_line(text), icon=media_icon(media))
    if not text:
        cell = cell._replace(text=clip or "—", colour=theme.MUTED)
    if cautions := cautions_in(note):
        cell = cell._replace(colour=DANGER, icon=Icon.WARNING, tip=f"{text}\n{cautions}".strip())
    return cell


def _options_cell(options: Sequence[str]) -> Cell:
    return Cell(one_line(joined(options, " · ")), theme.MUTED)
