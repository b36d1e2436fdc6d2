"""The form of the selected item."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QWidget

from engine.media import Media
from studio.control.actions import Action, StudioAction
from studio.editor.packs.dismissing import WarningButtons
from studio.editor.packs.fields import ItemField
from studio.editor.packs.kinds import Moment
from studio.editor.packs.media.drafts import reveal_following
from studio.editor.packs.media.field import MediaContext, MediaField, RevealSection
from studio.editor.packs.media.rounds import lacks_options
from studio.editor.packs.model import ItemLine
from studio.editor.packs.session import PackSession
from studio.packs.checks import ItemFault, ItemPart, Problem
from studio.packs.items import Item
from studio.storage.item_rows import KINDS
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind, RadioGroup
from studio.widgets.labels import FittedLabel, Remark
from studio.widgets.layout import column, row
from studio.wording.language import Translator
from studio.wording.moments import day
from studio.wording.problems import describe, with_other_named

_NO_PIN, _MIXED_PINS = 0, -1


class ItemForm(QWidget):
    """The selected item's fields, each with its problems beneath it.

    With several items selected, it offers only what they can share: a pin and a theme,
    and the commands that finish a round of tunes.
    """

    change_wanted = Signal(object, str)
    """New values of fields for every selected item, and the spot in which they were typed."""
    file_wanted = Signal(bool)
    """True if it is for after the answer."""
    moment_wanted = Signal(Moment)
    """The author is working on what the audience sees then."""
    feed_changed = Signal()

    def __init__(
        self,
        tr: Translator,
        session: PackSession,
        actions: Mapping[Action, StudioAction],
        context: MediaContext,
    ) -> None:
        super().__init__()
        kind = session.kind
        self._tr = tr
        self._session = session
        self._new_item = actions[Action.NEW]
        self._labels = labels = kind.labels(tr)
        self._lines: list[ItemLine] = []
        self.title = FittedLabel(style=theme.inter(16, 700))
        self.record = _field_label("")
        marks = {_NO_PIN: labels.any_slot} | {slot: kind.slot_mark(tr, slot) for slot in kind.needs}
        self.pins = RadioGroup(marks, _NO_PIN, ButtonKind.CHIP)
        for slot in kind.needs:
            self.pins.buttons[slot].set_tip(kind.slot_name(tr, slot))
        self.pins.changed.connect(self._pin)
        self.remark = Remark()
        self.warnings = WarningButtons(tr, session, actions)
        self.prompt = ItemField(labels.prompt, lines=2)
        self.answers = kind.answer_fields(tr)
        self.theme = ItemField(tr("Theme"), before=_field_label(tr("Theme")))
        self.theme.box.selects_on_entry = True  # A new item comes with the last one's theme.
        secret = FittedLabel(tr("Note"), theme.HINT, theme.SECRET, Icon.LOCK)
        self.note = ItemField(tr("A note for the host alone"), before=secret)
        self.media = MediaField(tr, context, lambda: not self._reveal_clip_has_keys())
        after = MediaField(tr, context, self._reveal_clip_has_keys)
        self.reveal = RevealSection(tr, after, actions[Action.PLAY_ON])
        self._reveal_open_for = ""
        """The uid of the item whose section stays open though it is empty."""
        self.open_reveal = Button.for_action(
            actions[Action.AFTER_ANSWER], ButtonKind.LINK, icon=Icon.PLUS, show_key=False
        )
        self.fill_options = Button.for_action(actions[Action.FILL_OPTIONS], icon=Icon.LIST)
        self.play_on = Button.for_action(actions[Action.PLAY_ON], icon=Icon.PLAY)
        self.flag = Button.for_action(
            actions[Action.FLAG_ITEM], ButtonKind.LINK, icon=Icon.FLAG, show_key=False
        )
        for part in (self.prompt, self.answers, self.theme, self.note, self.reveal.explanation):
            part.edited.connect(self._typed)
        self.media.changed.connect(self._change_media)
        after.changed.connect(self._change_reveal)
        # The form scrolls to the focus at each change, and this is where the change will be.
        for signal in (after.file_wanted, self.reveal.play_on.clicked):
            signal.connect(self.focus_reveal)
        for field, moment in ((self.media, Moment.CLOSE_UP), (after, Moment.REVEALED)):
            field.file_wanted.connect(partial(self.file_wanted.emit, field is after))
            field.used.connect(partial(self.moment_wanted.emit, moment))
            field.feed_changed.connect(self.feed_changed)
        self._chained: set[ItemField] = set()
        self.answers.rearranged.connect(self._chain_fields)
        self.setLayout(
            column(
                row((self.title, 1), _field_label(labels.slot), self.pins, gap=4),
                row((self.record, 1), self.flag, gap=4),
                self.remark,
                self.warnings,
                self.prompt,
                self.media,
                self.answers,
                row((self.theme, 1), self.media.add, self.open_reveal, gap=4),
                self.note,
                self.reveal,
                self.fill_options,
                self.play_on,
                None,
                gap=5,
            )
        )
        self._chain_fields()
        self.reveal.hide()

    @property
    def fields(self) -> list[ItemField]:
        """In the order that they are filled in."""
        after = [] if self.reveal.isHidden() else [self.reveal.explanation]
        return [self.prompt, *self.answers.fields, self.theme, self.note, *after]

    @property
    def stored_fields(self) -> list[ItemField]:
        """One for each of the item's `texts`."""
        last = self.theme, self.note, self.reveal.explanation
        return [self.prompt, *self.answers.stored_fields, *last]

    @property
    def in_reveal(self) -> bool:
        """Whether the focus is in the part for after the answer."""
        return self.reveal.isAncestorOf(self.window().focusWidget() or self)

    def is_over_reveal(self, point: QPoint) -> bool:
        """`point` is on the screen."""
        parts = self.reveal, self.open_reveal
        return any(part.visibleRegion().contains(part.mapFromGlobal(point)) for part in parts)

    def focus_reveal(self) -> None:
        self._reveal_open_for = self._lines[0].item.uid
        self.load(self._lines)
        self.reveal.explanation.box.setFocus()

    def load(self, lines: list[ItemLine]) -> None:
        """Show these items. Fields that already say the same keep their spaces and their cursor."""
        tr, (line, *others) = self._tr, lines
        shared = line.item.theme if len({each.item.theme for each in lines}) == 1 else ""
        if lines != self._lines or self._written(line.item) != replace(line.item, theme=shared):
            self._lines = lines
            self.prompt.load(line.item.prompt)
            self.answers.load(line.item)
            self.note.load(line.item.note)
            self.reveal.explanation.load(line.item.reveal.explanation)
            self.theme.load(shared)
        self.answers.explain(line.item)
        for part in (self.prompt, self.answers, self.note, self.media.add, self.record):
            part.setVisible(not others)
        self._load_media(lines)
        title = (
            tr("Selected: {count}", count=len(lines))
            if others
            else f"{self._labels.one} {line.number}"
        )
        self.title.set_text(title)
        self._show_pin()
        flagged = line.item.uid in self._session.usage.flagged
        self.flag.set_text(tr("Mark as mended") if flagged else tr("Flag it"))
        self.flag.set_selected(flagged)
        self.record.set_text(self._record(line))
        self.warnings.load(lines)
        flags = (Problem(ItemFault.FLAGGED, ItemPart.WHOLE),) * flagged
        self._show_problems(line, () if others else line.own_problems + line.found_problems + flags)

    def _pin(self) -> None:
        _, field = KINDS[self._session.kind.item_type]
        self.change_wanted.emit({field: self.pins.value or None}, "")
        self._show_pin()  # As it was, if the change could not be stored.

    def _show_pin(self) -> None:
        pins = {line.shape.pin or _NO_PIN for line in self._lines}
        self.pins.show_value(pins.pop() if len(pins) == 1 else _MIXED_PINS)

    def _load_media(self, lines: list[ItemLine]) -> None:
        item, alone = lines[0].item, len(lines) == 1
        if self.in_reveal:  # It must not close under a text that is being retyped.
            self._reveal_open_for = item.uid
        opened = alone and bool(item.reveal or item.clip or item.uid == self._reveal_open_for)
        self.media.load(item.media if alone else Media(), item.uid)
        if opened:
            self.reveal.load(item)
        self.reveal.setVisible(opened)
        self.open_reveal.setVisible(alone and not opened)
        self.fill_options.setVisible(not alone and any(lacks_options(each.item) for each in lines))
        self.play_on.setVisible(not alone and any(each.item.clip for each in lines))

    def _reveal_clip_has_keys(self) -> bool:
        ours, its = self.media, self.reveal.media
        if ours.playing or its.playing:
            return its.playing
        return its.has_clip and (self.in_reveal or not ours.has_clip)

    def _change_media(self, media: Media, spot: str) -> None:
        reveal = reveal_following(self._lines[0].item, media.clip, self.media.seconds)
        fields = {"picture": media.picture, "clip": media.clip, "reveal": reveal}
        self.change_wanted.emit(fields, spot)

    def _change_reveal(self, media: Media, spot: str) -> None:
        reveal = replace(self._lines[0].item.reveal, picture=media.picture, clip=media.clip)
        self.change_wanted.emit({"reveal": reveal}, spot)

    def _typed(self) -> None:
        line, *others = self._lines
        if others:
            self.change_wanted.emit({"theme": self.theme.text}, f"theme {line.id}")
        else:
            self._session.save_typed(line, self._written(line.item))

    def _written(self, item: Item) -> Item:
        """The item as the fields have it."""
        written: Item = self.answers.completed(item, self.prompt.text)
        reveal = replace(item.reveal, explanation=self.reveal.explanation.text)
        return replace(written, theme=self.theme.text, note=self.note.text, reveal=reveal)

    def _chain_fields(self) -> None:
        """Make Enter go from each field to the next, and from the last to a new item."""
        for field in {*self.fields, self.reveal.explanation} - self._chained:
            field.box.finished.connect(partial(self._focus_after, field))
            self._chained.add(field)

    def _focus_after(self, field: ItemField) -> None:
        fields = self.fields
        if field is fields[-1]:
            self._new_item.trigger()
        else:
            fields[fields.index(field) + 1].box.setFocus()

    def _show_problems(self, line: ItemLine, problems: tuple[Problem, ...]) -> None:
        parts = (*self.fields, self.reveal.explanation, self.media, self.reveal.media, None)
        beside: dict[ItemField | MediaField | None, list[Problem]] = {part: [] for part in parts}
        for problem in problems:
            beside[self._field_for(problem)].append(self._with_other_named(line, problem))
        for field, found in beside.items():
            text = " ".join(describe(self._tr, problem) for problem in found)
            blocks = any(problem.blocks for problem in found)
            if field:
                field.show_problem(text, blocks=blocks)
            else:
                (self.remark.refuse if blocks else self.remark.advise)(text)

    def _field_for(self, problem: Problem) -> ItemField | MediaField | None:
        if problem.part in (ItemPart.ANSWER, ItemPart.WRONG):
            return self.answers.field_for(problem)
        fields: dict[ItemPart, ItemField | MediaField] = {
            ItemPart.PROMPT: self.prompt,
            ItemPart.THEME: self.theme,
            ItemPart.NOTE: self.note,
            ItemPart.MEDIA: self.media,
            ItemPart.EXPLANATION: self.reveal.explanation,
            ItemPart.REVEAL_MEDIA: self.reveal.media,
        }
        return fields.get(problem.part)

    def _with_other_named(self, line: ItemLine, problem: Problem) -> Problem:
        session = self._session
        for other in (
            session.store.entries(type(line.item), [problem.other]) if problem.other else ()
        ):
            pack = next((pack.name for pack in session.packs if pack.id == other.pack_id), "")
            return with_other_named(self._tr, problem, other.item, pack)
        return problem

    def _record(self, line: ItemLine) -> str:
        tr, record = self._tr, self._session.usage.record(line)
        if record.last_played is None:
            return tr("Never played")
        played = tr("Last played {date}", date=day(tr, record.last_played))
        tally = tr("answered right {right} of {asked}", right=record.right, asked=record.asked)
        return f"{played} · {tally}" if record.asked else played


def _field_label(text: str) -> FittedLabel:
    return FittedLabel(text, theme.HINT, theme.MUTED)
