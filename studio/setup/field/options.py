"""The choices made before a show of Word Field."""

from dataclasses import replace

from engine.field import FIELD
from engine.field.rules import MOST_ROUNDS, ROUND_SIZES, FieldRules, seatings
from engine.field.state import FieldState
from studio.setup.options import OptionsWithPrizes
from studio.widgets import theme
from studio.widgets.buttons import (
    RadioGroup,
)
from studio.widgets.forms import captioned
from studio.widgets.labels import FittedLabel
from studio.widgets.layout import column
from studio.wording.field.names import round_name
from studio.wording.language import Translator


class FieldOptions(OptionsWithPrizes[FieldState]):
    """How Word Field's players are seated in its rounds."""

    game = FIELD.tag
    player_counts = range(ROUND_SIZES[0], MOST_ROUNDS * ROUND_SIZES[-1] + 1)

    def __init__(self, tr: Translator) -> None:
        super().__init__(tr)
        self._rules = FieldRules()
        self.seating: RadioGroup[tuple[int, ...]] = RadioGroup({}, ())
        self.seating.changed.connect(self._reseat)
        self._rounds = FittedLabel(style=theme.inter(13), colour=theme.MUTED)
        self.setLayout(
            column(captioned(tr("Seating"), self.seating, self._rounds), self.form_button)
        )

    @property
    def rules(self) -> FieldRules:
        """With the seating that the host wants, whether or not so many have come yet."""
        return self._rules

    def fit_players(self, players: int) -> None:
        if players != sum(self.seating.value):
            taken = self._rules.seating
            self._offer(taken if sum(taken) == players else seatings(players)[0])

    def player_count(self, _players: int) -> int:
        return sum(self.seating.value)

    def seat_remark(self, player: int) -> str:
        rules = FieldRules(seating=self.seating.value)
        numbers = range(1, len(rules.seating) + 1)
        return next((round_name(self._tr, n) for n in numbers if player in rules.seats(n)), "")

    def opening(self, names: tuple[str, ...]) -> FieldState:
        return FieldState.opening(names, replace(self._rules, seating=self.seating.value))

    def _show_rules(self, rules: object) -> None:
        assert isinstance(rules, FieldRules)
        self._rules = rules
        if rules.seating != self.seating.value:
            self._offer(rules.seating)
        self._describe()

    def _reseat(self) -> None:
        self._rules = replace(self._rules, seating=self.seating.value)
        self._describe()
        self.changed.emit()

    def _offer(self, chosen: tuple[int, ...]) -> None:
        tr, players = self._tr, sum(chosen)
        names = {way: " + ".join(map(str, way)) for way in (*seatings(players), chosen)}
        if (players,) in names:
            names[players,] = tr("%n player(s)", "", players)
        self.seating.offer(names, chosen)
        self._describe()

    def _describe(self) -> None:
        tr, rounds = self._tr, len(self.seating.value)
        if rounds == 1:
            self._rounds.set_text(tr("One round, then the supergame"))
        else:
            self._rounds.set_text(tr("%n round(s), the final and the supergame", "", rounds))
        rules = self._rules
        count = len(rules.prizes) + len(rules.super_prizes)
        usual = rules == FieldRules(seating=rules.seating).with_prizes_of(rules)
        self._label_with_prizes(count, usual=usual)
