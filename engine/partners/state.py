"""A game of Partners at one moment, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.game import Tally, distinct_name
from engine.media import NO_REVEAL, Clip, Media, Reveal
from engine.partners.rules import Order, PartnersRules, TourRules, leaver_counts, paired
from engine.public import Bonus
from engine.public.partners import Ending, Phase, Prize
from engine.refusal import Reason, require


@dataclass(frozen=True)
class Question:
    """A question as dealt: its options are chosen and in order."""

    id: str
    text: str
    options: tuple[str, ...]
    right: int
    note: str = ""
    picture: str = ""
    clip: Clip | None = None
    reveal: Reveal = NO_REVEAL

    @property
    def media(self) -> Media:
        return Media(self.picture, self.clip)


@dataclass(frozen=True)
class Play:
    """What has been revealed of one pair's part in a question."""

    blue: int
    red: int
    option: int | None = None
    right: bool | None = None
    gift: int | None = None
    returned: int | None = None


@dataclass(frozen=True, kw_only=True)
class PartnersState:
    names: tuple[str, ...]
    people: tuple[str, ...]
    rules: PartnersRules
    phase: Phase = Phase.DRAW
    tour: int = 1
    banked: Mapping[int, int]
    """The money of those still in, as it stood before the current question."""
    draw: tuple[int, ...] = ()
    question_number: int = 0
    question: Question | None = None
    plays: tuple[Play, ...] = ()
    choices: Mapping[int, int | None] = field(default_factory=dict)
    """Options or amounts that are in but not revealed. None is no answer in time."""
    accepted: tuple[int, ...] = ()
    """Blues whose answer the host has accepted whatever it is."""
    dealt: tuple[str, ...] = ()
    ending: Ending | None = None
    leavers: Mapping[int, int] = field(default_factory=dict)
    """Who has just left, and with how much."""
    tiebreak: tuple[int, ...] = ()
    prizes: tuple[Prize, ...] = ()
    withdrawn: tuple[int, ...] = ()
    """Seats that a stand-in plays until players next leave."""
    bonus: Bonus | None = None
    """The latest that was announced."""
    cut_short: bool = False
    """The host has made this tour the last."""
    playing_on: bool = False
    """The host has lifted this tour's fund limit."""

    @classmethod
    def opening(cls, names: tuple[str, ...], rules: PartnersRules) -> "PartnersState":
        require(len(names) in rules.player_counts, Reason.PLAYER_COUNT, count=len(names))
        banked = dict.fromkeys(range(1, len(names) + 1), 0)
        return cls(names=names, people=("",) * len(names), rules=rules, banked=banked)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def item_on_air(self) -> str | None:
        return self.question.id if self.question and self.phase is not Phase.READING else None

    @property
    def tally(self) -> Tally | None:
        if self.question is None:
            return None
        verdicts = [play.right for play in self.plays if play.right is not None]
        place = f"{self.tour}.{self.question_number}"
        return Tally(place, self.question.id, len(verdicts), sum(verdicts))

    @property
    def together(self) -> bool:
        return self.rules.play is Order.TOGETHER

    @property
    def tours(self) -> tuple[TourRules, ...]:
        return self.rules.tours_for(len(self.names))

    @property
    def tour_rules(self) -> TourRules:
        rules = self.tours[self.tour - 1]
        return replace(rules, fund_limit=None) if self.playing_on else rules

    @property
    def leaver_count(self) -> int:
        """How many leave after this tour."""
        return 0 if self.last_tour else leaver_counts(len(self.names))[self.tour - 1]

    @property
    def tour_count(self) -> int:
        return self.tour if self.cut_short else len(self.rules.tours)

    @property
    def last_tour(self) -> bool:
        return self.tour == self.tour_count

    @property
    def question_count(self) -> int:
        return self.rules.question_count(len(self.names), self.tour)

    @property
    def pairs(self) -> tuple[tuple[int, ...], ...]:
        return paired(self.draw)

    def questions_had(self, pair: int, asked: int) -> int:
        """How many of the tour's first `asked` questions go to the pair with this index."""
        earlier = 0 if self.together else 2 * pair
        return max(0, min(len(self.pairs[pair]), asked - earlier))

    @property
    def contenders(self) -> tuple[int, ...]:
        return tuple(player for player in self.banked if player not in self.withdrawn)

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(n for n in range(1, len(self.names) + 1) if n not in self.banked)

    @property
    def money(self) -> dict[int, int]:
        """Derived, so that a replaced question or an accepted answer needs no refund."""
        money = dict(self.banked)
        for play in self.plays:
            blue, red = self.earnings(play)
            money[play.blue] += blue
            money[play.red] += red
        return money

    @property
    def fund(self) -> int:
        return sum(self.money.values())

    def name(self, player: int) -> str:
        return distinct_name(self.names, player)

    def play_of(self, player: int) -> Play:
        return next(play for play in self.plays if player in (play.blue, play.red))

    def received(self, play: Play) -> int:
        return (play.gift or 0) * self.rules.multiplier

    def earnings(self, play: Play) -> tuple[int, int]:
        """What the question has brought blue and red so far."""
        rules = self.tour_rules
        if play.right is None:
            return 0, 0
        if not play.right:
            return -rules.blue_penalty, -rules.red_penalty
        returned = play.returned or 0
        return rules.reward - (play.gift or 0) + returned, self.received(play) - returned
