"""The choices made before a show of Partners."""

from collections.abc import Sequence
from dataclasses import replace

from engine.partners import PARTNERS
from engine.partners.rules import OPEN_COUNTS, Order, PartnersRules
from engine.partners.state import PartnersState
from studio.setup.options import OptionsWithPrizes
from studio.widgets.buttons import (
    RadioGroup,
)
from studio.widgets.forms import captioned
from studio.widgets.layout import column
from studio.wording.language import Translator


class PartnersOptions(OptionsWithPrizes[PartnersState]):
    """The order of play and the fund limit of Partners."""

    game = PARTNERS.tag
    player_counts = OPEN_COUNTS

    def __init__(self, tr: Translator) -> None:
        super().__init__(tr)
        self._rules = PartnersRules()
        orders = {Order.IN_TURN: tr("Pair by pair"), Order.TOGETHER: tr("All at once")}
        limits = {True: tr("Ends a tour early"), False: tr("No limit")}
        self.order = RadioGroup(orders, Order.IN_TURN)
        self.limit = RadioGroup(limits, True)
        for group in (self.order, self.limit):
            group.changed.connect(self._describe)
            group.changed.connect(self.changed)
        order, limit = (
            captioned(tr("Order of play"), self.order),
            captioned(tr("Fund limit"), self.limit),
        )
        self.setLayout(column(order, limit, self.form_button))
        self._describe()

    @property
    def rules(self) -> PartnersRules:
        rules = replace(self._rules, play=self.order.value)
        if not self.limit.value:
            rules = rules.without_fund_limits()
        elif rules == rules.without_fund_limits():
            rules = rules.with_usual_fund_limits()
        return rules

    @property
    def allowed_counts(self) -> Sequence[int]:
        return self._rules.player_counts

    def allow_count(self, players: int) -> None:
        if players not in self.allowed_counts:
            self.set_rules(replace(self.rules, open_seating=True))

    def rehearsal_count(self, seated: int, usual: int) -> int:
        return seated if seated in self.allowed_counts else max(seated, usual)

    def player_count(self, players: int) -> int:
        return self.nearest_count(players)

    def opening(self, names: tuple[str, ...]) -> PartnersState:
        return PartnersState.opening(names, self.rules)

    def _show_rules(self, rules: object) -> None:
        assert isinstance(rules, PartnersRules)
        self._rules = rules
        self.order.choose(rules.play)
        self.limit.choose(rules != rules.without_fund_limits())
        self._describe()

    def _describe(self) -> None:
        rules = self.rules
        usual = rules == PartnersRules().with_prizes_of(rules)
        self._label_with_prizes(sum(map(bool, rules.prizes)), usual=usual)
