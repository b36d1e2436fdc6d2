"""The prizes of one show of Word Field: those of the Prize sector, and the super prize."""

from dataclasses import replace
from functools import partial

from engine.field.rules import MOST_PRIZES, FieldRules
from engine.public import Gift
from studio.control.actions import Action
from studio.setup.prizes import ShowPrizes
from studio.ui.colours import GOLD
from studio.ui.shapes import Icon
from studio.ui.text import Align
from studio.widgets import theme
from studio.widgets.buttons import Button, RadioGroup
from studio.widgets.forms import captioned
from studio.widgets.keyboard import has_focus
from studio.widgets.labels import FittedLabel, Remark
from studio.widgets.layout import row
from studio.widgets.page import offer_action
from studio.widgets.tables import STRETCH, Cell, ListView
from studio.wording.language import Translator


class FieldPrizes(ShowPrizes[FieldRules]):
    """The Prize sector's prizes in their order, and the super prize."""

    def __init__(self, tr: Translator) -> None:
        super().__init__(tr("The Prize sector"), FieldRules())
        self._tr = tr
        self.uses = {
            tr("Into the Prize sector"): self.append,
            tr("Make it the super prize"): self.set_super_prize,
        }
        self.aside.set_text(tr("secret until opened"), theme.SECRET, Icon.LOCK)
        when_empty = tr("None picked: you hand over a prize yourself, and the display shows none.")
        self.list = ListView(tr("The Prize sector"), (30, STRETCH), when_empty=when_empty)
        self._actions = (
            offer_action(self, tr, Action.MOVE_UP, partial(self._shift, -1), text=tr("Earlier")),
            offer_action(self, tr, Action.MOVE_DOWN, partial(self._shift, 1), text=tr("Later")),
            offer_action(
                self,
                tr,
                Action.DELETE,
                self._remove,
                text=tr("Remove"),
                takes_key=lambda _key: has_focus(self.list),
            ),
        )
        for move in self._actions[:2]:
            move.setAutoRepeat(True)
        self.up, self.down, self.remove = (
            Button.for_action(action, show_key=False) for action in self._actions
        )
        orders = {False: tr("In this order"), True: tr("Shuffled")}
        self.shuffled = RadioGroup(orders, False)
        self.remark = Remark()
        self.super_prize = FittedLabel(style=theme.inter(14, 600, wrap=True))
        self.super_prize.lines = 2
        self.no_super_prize = Button(tr("Remove"), on_click=partial(self.set_super_prize, None))
        self.lay_out(
            (self.list, 1),
            row((self.up, 1), (self.down, 1), (self.remove, 1), gap=8),
            self.shuffled,
            self.remark,
            captioned(
                tr("The super prize"), row((self.super_prize, 1), self.no_super_prize, gap=8)
            ),
        )
        self.share_room()
        self.shuffled.changed.connect(self._shuffle)

    def load(self, rules: FieldRules) -> None:
        tr, self.rules = self._tr, rules
        self.list.set_rows(
            [
                (
                    Cell(
                        "?" if rules.shuffle_prizes else str(number),
                        GOLD,
                        strong=True,
                        align=Align.AlignHCenter,
                    ),
                    Cell(gift.name, strong=True),
                )
                for number, gift in enumerate(rules.prizes, 1)
            ]
        )
        self.list.set_current_row(max(0, self.list.current_row))
        self.shuffled.choose(rules.shuffle_prizes)
        name = rules.super_prizes[0].name if rules.super_prizes else ""
        colour = theme.TEXT if name else theme.MUTED
        self.super_prize.set_text(name or tr("None picked"), colour)
        self.no_super_prize.block("" if name else tr("None picked"))
        for action in self._actions:
            action.block("" if rules.prizes else tr("None picked"))

    def append(self, gift: Gift) -> None:
        tr, prizes = self._tr, self.rules.prizes
        if len(prizes) < MOST_PRIZES:
            self._change(replace(self.rules, prizes=(*prizes, gift)))
            self.list.set_current_row(len(prizes))
        else:
            self.remark.refuse(tr("A show has room for {count} prizes.", count=MOST_PRIZES))

    def set_super_prize(self, gift: Gift | None) -> None:
        self._change(replace(self.rules, super_prizes=(gift,) if gift else ()))

    def replace_prize(self, old: Gift, new: Gift) -> None:
        prizes, super_prizes = (
            tuple(new if gift == old else gift for gift in gifts)
            for gifts in (self.rules.prizes, self.rules.super_prizes)
        )
        self._change(replace(self.rules, prizes=prizes, super_prizes=super_prizes))

    def _shift(self, by: int) -> None:
        prizes, index = list(self.rules.prizes), self.list.current_row
        if prizes and 0 <= index + by < len(prizes):
            prizes.insert(index + by, prizes.pop(index))
            self._change(replace(self.rules, prizes=tuple(prizes)))
            self.list.set_current_row(index + by)

    def _remove(self) -> None:
        prizes, index = self.rules.prizes, self.list.current_row
        self._change(replace(self.rules, prizes=prizes[:index] + prizes[index + 1 :]))

    def _shuffle(self) -> None:
        self._change(replace(self.rules, shuffle_prizes=self.shuffled.value))
