"""The house rules of Partners. The defaults are the source's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.gifts import require_gifts
from engine.public import Gift
from engine.refusal import require_rule

USUAL_COUNTS = (6, 8)
OPEN_COUNTS = range(4, 13)
"""How many may play with open seating."""
PRIZE_PLACES = 2
MOST_OPTIONS = 6
MOST_MONEY = 1_000_000
ALLOWED = {
    "options": range(2, MOST_OPTIONS + 1),
    "reward": range(1, 1001),
    "blue_penalty": range(MOST_MONEY + 1),
    "red_penalty": range(MOST_MONEY + 1),
    "fund_limit": range(1, MOST_MONEY + 1),
    "fund_limit_over_eight": range(1, MOST_MONEY + 1),
    "multiplier": range(1, 11),
    "seconds": range(1, 3601),
    "first_prize": range(MOST_MONEY + 1),
    "second_prize": range(MOST_MONEY + 1),
}
"""For each rule that is a number, by its name."""


def _require_allowed(rules: object) -> None:
    for rule, allowed in ALLOWED.items():
        if (value := getattr(rules, rule, None)) is not None:
            require_rule(rule, value, allowed[0], allowed[-1])


def head_counts(players: int) -> tuple[int, int, int]:
    """How many play in each tour of a game that begins with `players`."""
    if players <= 6:
        return players, 4, 2
    return players, 6 if players <= 10 else 8, 4


def leaver_counts(players: int) -> tuple[int, int]:
    """How many leave after each tour but the last."""
    first, second, final = head_counts(players)
    return first - second, second - final


def paired(draw: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """The pairs that a draw makes. With an odd number, the last of them is a trio."""
    starts = range(0, len(draw) - 1, 2)
    return tuple(draw[at:] if at == starts[-1] else draw[at : at + 2] for at in starts)


class Order(StrEnum):
    IN_TURN = "in_turn"
    TOGETHER = "together"


@dataclass(frozen=True)
class TourRules:
    options: int
    reward: int
    blue_penalty: int
    red_penalty: int
    fund_limit: int | None
    plays_on_at_limit: bool = False
    """The fund has to pass the limit, not just reach it."""

    def __post_init__(self) -> None:
        _require_allowed(self)

    def ends_at(self, fund: int) -> bool:
        if self.fund_limit is None:
            return False
        return fund > self.fund_limit if self.plays_on_at_limit else fund >= self.fund_limit


@dataclass(frozen=True)
class PartnersRules:
    play: Order = Order.IN_TURN
    tours: tuple[TourRules, TourRules, TourRules] = (
        TourRules(2, 5, 5, 10, 60),
        TourRules(3, 10, 10, 20, 180, plays_on_at_limit=True),
        TourRules(4, 15, 15, 30, None),
    )
    multiplier: int = 3
    seconds: int = 30
    first_prize: int = 75
    second_prize: int = 50
    prizes: tuple[Gift | None, ...] = ()
    """The host's own, by place, besides the money. Secret until the winners are shown."""
    open_seating: bool = False
    fund_limit_over_eight: int | None = None
    """Tour 1's limit when more than eight play, who would reach its own too soon."""

    def __post_init__(self) -> None:
        _require_allowed(self)
        require_gifts("prizes", self.prizes, PRIZE_PLACES)

    def prize_for(self, place: int) -> Gift | None:
        return self.prizes[place - 1] if place <= len(self.prizes) else None

    def with_prizes_of(self, other: "PartnersRules") -> "PartnersRules":
        return replace(self, prizes=other.prizes)

    @property
    def player_counts(self) -> Sequence[int]:
        return OPEN_COUNTS if self.open_seating else USUAL_COUNTS

    def tours_for(self, players: int) -> tuple[TourRules, ...]:
        """The tours as they are played in a game that begins with `players`."""
        if players <= max(USUAL_COUNTS):
            return self.tours
        first, *later = self.tours
        return replace(first, fund_limit=self.fund_limit_over_eight), *later

    def without_fund_limits(self) -> "PartnersRules":
        first, second, third = (replace(tour, fund_limit=None) for tour in self.tours)
        return replace(self, tours=(first, second, third), fund_limit_over_eight=None)

    def with_usual_fund_limits(self) -> "PartnersRules":
        pairs = zip(self.tours, PartnersRules().tours, strict=True)
        first, second, third = (replace(own, fund_limit=usual.fund_limit) for own, usual in pairs)
        return replace(self, tours=(first, second, third))

    def question_count(self, players: int, tour: int) -> int:
        """How many questions a tour takes, at most, in a game that began with `players`."""
        playing = head_counts(players)[tour - 1]
        return 2 + playing % 2 if self.play is Order.TOGETHER else playing
