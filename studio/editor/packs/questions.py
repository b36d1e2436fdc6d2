"""Questions of Partners in the editor."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QWidget

from engine.partners import PARTNERS, commands
from engine.partners.rules import MOST_OPTIONS, PartnersRules
from engine.partners.state import PartnersState, Question
from engine.public import View
from studio.editor.packs.fields import AnswerFields, ItemField
from studio.editor.packs.kinds import ItemKind, KindLabels
from studio.packs.checks import ItemPart, Problem
from studio.packs.items import QuestionItem
from studio.packs.references import references
from studio.packs.text import language_of
from studio.registry.languages import Language
from studio.show.partners_dealer import PartnersDealer
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind, PushButton
from studio.widgets.labels import FittedLabel, Label
from studio.widgets.layout import column, put_buttons_last, rescale, row
from studio.wording.language import Translator
from studio.wording.problems import kept_order_note

_RULES = PartnersRules()
_USUAL_OPTIONS = _RULES.tours[-1].options
_PLAYERS = 8


class OptionFields(AnswerFields[QuestionItem]):
    """A question's options, the mark of the right one, and whether they keep their order.

    The right option is stored first, but stays where it was typed while the question is open.
    A draft that has options but no right one has none marked.
    """

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._pool: list[ItemField] = []
        self.radios: list[QRadioButton] = []
        self.movers: list[PushButton] = []
        """Each shows an option's letter and moves it down, while the order is kept."""
        self._radio_group = QButtonGroup(self)
        self._radio_group.idToggled.connect(self._follow_radio)
        self._count = 0
        self._right: int | None = 0
        self._referred = False
        """Whether the options referred to each other before the latest key."""
        self._kept_for_author = False
        """Typing turned it on, so typing may turn it off: «Оба» may be the start of «Обама»."""
        self.more = Button(tr("One more"), ButtonKind.LINK, icon=Icon.PLUS, on_click=self._add)
        self.keep = QCheckBox(tr("Keep order"))
        self.keep.setAccessibleName(self.keep.text())
        self.keep.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the cursor in its field.
        self.keep.setToolTip(
            tr("Show all the options, in this order. For those such as “All of the above”.")
        )
        self.keep.clicked.connect(self._take_authors_choice)
        theme.set_text_style(self.keep, theme.HINT)
        self.note = Label(style=theme.inter(12, wrap=True), colour=theme.MUTED)
        put_buttons_last(self)
        self.heading = FittedLabel(tr("Options. Mark the right one"), theme.HINT, theme.MUTED)
        self._box = column(gap=4)
        tools = row(self.keep, None, self.more, gap=4, margins=(4, 0))
        self.setLayout(column(self.heading, self._box, tools, self.note, gap=4))

    @property
    def fields(self) -> list[ItemField]:
        return self._pool[: self._count]

    @property
    def stored_fields(self) -> list[ItemField]:
        # With none marked, the first stands in for a text that is empty.
        return [self._pool[self._right or 0], *(field for field in self._wrong if field.text)]

    def load(self, item: QuestionItem) -> None:
        stored = (item.right, *item.wrong)
        marked = bool(item.right or not item.wrong)
        options = [stored[index] for index in item.order if index or marked]
        self._referred, self._kept_for_author = bool(references(stored)), False
        self.keep.setChecked(item.right_at is not None)
        for index, field in enumerate(self._grown(max(_USUAL_OPTIONS, len(options)))):
            field.load(options[index] if index < len(options) else "")
        self._arrange(max(_USUAL_OPTIONS, len(options)), item.order.index(0) if marked else None)

    def completed(self, item: QuestionItem, prompt: str) -> QuestionItem:
        wrong = tuple(field.text for field in self._wrong if field.text)
        if self._right is None:
            right, before = "", min(item.right_at or 0, len(wrong))
        else:
            right = self._pool[self._right].text
            before = sum(bool(field.text) for field in self._pool[: self._right])
        right_at = before if self.keep.isChecked() else None
        return replace(item, text=prompt, right=right, wrong=wrong, right_at=right_at)

    def explain(self, item: QuestionItem) -> None:
        self.note.show_or_hide(kept_order_note(self._tr, item))
        letters = iter(
            Language(language_of(" ".join((item.text, item.right, *item.wrong)))).option_letters
        )
        for index, (field, mover) in enumerate(zip(self._pool, self.movers, strict=True)):
            mover.setText(next(letters, "") if field.text or index == self._right else "")
            mover.setVisible(item.right_at is not None)

    def field_for(self, problem: Problem) -> ItemField | None:
        if problem.part is ItemPart.ANSWER:
            return None if self._right is None else self._pool[self._right]
        return sorted(self._wrong, key=lambda field: not field.text)[problem.option]

    @property
    def _wrong(self) -> list[ItemField]:
        return [field for index, field in enumerate(self.fields) if index != self._right]

    def _add(self) -> None:
        self._arrange(self._count + 1, self._right)
        self.fields[-1].box.setFocus()

    def _follow_radio(self, index: int, checked: bool) -> None:
        if checked and index != self._right:
            self._mark(index)

    def _mark(self, right: int | None) -> None:
        self._arrange(self._count, right)
        self.edited.emit()

    def _typed(self) -> None:
        refer = bool(references([field.text for field in self.fields if field.text]))
        if refer and not self._referred and not self.keep.isChecked():
            self._kept_for_author = True
        if self._kept_for_author:
            self.keep.setChecked(refer)
        self._referred = refer
        self.edited.emit()

    def _take_authors_choice(self) -> None:
        self._kept_for_author = False
        self.edited.emit()

    def _move_down(self, index: int) -> None:
        """Swap an option with the next. The last one goes round to the top."""
        filled = [n for n, field in enumerate(self.fields) if field.text or n == index]
        other = filled[(filled.index(index) + 1) % len(filled)]
        texts = self._pool[index].text, self._pool[other].text
        self._pool[other].load(texts[0])
        self._pool[index].load(texts[1])
        swapped: dict[int | None, int] = {index: other, other: index}
        self._mark(swapped.get(self._right, self._right))
        if self.movers[index].hasFocus():
            self.movers[other].setFocus()

    def _grown(self, count: int) -> list[ItemField]:
        """All the fields, of which there are now at least so many."""
        while len(self._pool) < count:
            self._add_field()
        return self._pool

    def _add_field(self) -> None:
        tr, index = self._tr, len(self._pool)
        radio, mover, buttons = QRadioButton(), PushButton(), QWidget()
        radio.setAccessibleName(tr("This option is right"))
        radio.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._radio_group.addButton(radio, index)
        mover.setProperty("kind", ButtonKind.LINK.value)
        mover.setIcon(theme.tinted_icon(Icon.DOWN, theme.MUTED.name()))
        mover.setAccessibleName(tr("Move the option down"))
        mover.set_tip(mover.accessibleName())
        mover.clicked.connect(partial(self._move_down, index))
        mover.setObjectName("option_mover")
        buttons.setLayout(row(radio, mover, gap=0, margins=(4, 0)))
        mover.hide()
        field = ItemField("", before=buttons)
        field.edited.connect(self._typed)
        self._box.addWidget(field)
        rescale(field)
        self.radios.append(radio)
        self.movers.append(mover)
        self._pool.append(field)

    def _arrange(self, count: int, right: int | None) -> None:
        tr, resized = self._tr, count != self._count
        self._count, self._right = count, right
        unmarked = tr("Answer option") if right is None else tr("A wrong option")
        self._radio_group.setExclusive(False)  # Or the last mark could not be taken off.
        for index, field in enumerate(self._grown(count)):
            field.setVisible(index < count)
            field.set_name(tr("The right option") if index == right else unmarked)
            self.radios[index].setChecked(index == right)
        self._radio_group.setExclusive(True)
        self.more.setVisible(count < MOST_OPTIONS)
        if resized:
            self.rearranged.emit()


def _view(item: QuestionItem, names: tuple[str, ...], answered: bool) -> View:
    served = [n for n, tour in enumerate(_RULES.tours, 1) if tour.options <= len(item.wrong) + 1]
    number = min(item.tour or max(served, default=1), len(_RULES.tours))
    tour = _RULES.tours[number - 1]
    options, right = item.options(tour.options), 0
    if item.right_at is not None and item.wrong:
        options = tuple((item.right, *item.wrong)[index] for index in item.order)[:MOST_OPTIONS]
        tour, right = replace(tour, options=len(options)), min(item.right_at, len(options) - 1)
    options = (*options, *[""] * tour.options)[: tour.options]
    state = PartnersState.opening(names[:_PLAYERS], replace(_RULES, tours=(tour, tour, tour)))
    question = Question(
        item.uid, item.text, options, right, "", item.picture, item.clip, item.reveal
    )
    for command in (
        commands.Draw(tuple(range(1, _PLAYERS + 1))),
        commands.Deal(question),
        commands.ShowQuestion(),
    ):
        state = PARTNERS.apply(state, command).state
    if answered:
        while waiting := PARTNERS.prompt(state).waiting:
            state = PARTNERS.apply(state, commands.Answer(waiting[0], right)).state
        state = PARTNERS.apply(state, commands.Reveal()).state
    return PARTNERS.view(replace(state, tour=number))


def _labels(tr: Translator) -> KindLabels:
    return KindLabels(
        plural=tr("Questions"),
        new=tr("New question"),
        one=tr("Question"),
        prompt=tr("Question"),
        answer=tr("Answer"),
        slot=tr("Tour"),
        any_slot=tr("Any", "tour or round"),
        usual_show=tr("Unplayed, for eight players"),
    )


QUESTIONS = ItemKind(
    PartnersDealer,
    PartnersState.opening(("",) * _PLAYERS, _RULES),
    _labels,
    slot_name=lambda tr, number: tr("Tour {number}", number=number),
    slot_mark=lambda _tr, number: str(number),
    answer_fields=OptionFields,
    draft=lambda text: QuestionItem(text=text),
    answered=lambda prompt, title: QuestionItem(text=prompt, right=title),
    view=_view,
    text_pieces=("question", "option/"),
)
