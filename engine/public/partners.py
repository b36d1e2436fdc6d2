"""Partners as the audience sees it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from engine.public import Brief, Gift, View
from engine.public.media import ShownMedia, ShownReveal


class Phase(StrEnum):
    DRAW = "draw"
    """Before a tour's draw: the players are introduced, or the last tour has just been ranked."""
    PAIRS = "pairs"
    """The draw is made; the first question is not dealt yet."""
    READING = "reading"
    """The host holds a question that the audience cannot see yet."""
    ANSWER = "answer"
    GIVE = "give"
    RETURN = "return"
    SETTLED = "settled"
    TOUR_END = "tour_end"
    """The tour's standings, before anybody leaves or wins."""
    TIEBREAK = "tiebreak"
    OVER = "over"


class Ending(StrEnum):
    """Why a tour ended."""

    ALL_PLAYED = "all_played"
    FUND = "fund"
    HOST = "host"
    """The host has stopped it, for want of time."""


@dataclass(frozen=True)
class Player:
    number: int
    name: str
    money: int
    at_risk: bool = False
    """Would leave if the tour ended now."""


@dataclass(frozen=True)
class Pair:
    """Two who play together, or the trio that an odd number leaves."""

    players: tuple[int, ...]
    """In the order of the draw."""
    questions_settled: int

    @property
    def has_played(self) -> bool:
        return self.questions_settled == len(self.players)


@dataclass(frozen=True)
class Stakes:
    reward: int
    blue_penalty: int
    red_penalty: int
    multiplier: int


@dataclass(frozen=True)
class Question:
    text: str
    options: tuple[str, ...]
    right: int | None
    """The right option's index, once revealed."""
    media: ShownMedia = field(default_factory=ShownMedia)
    reveal: ShownReveal | None = None


@dataclass(frozen=True)
class Play:
    """One pair's part in a question. Each fact is None until it is made public."""

    blue: int
    red: int
    option: int | None = None
    timed_out: bool = False
    right: bool | None = None
    """May be true for another option than the question's own: the host accepted it."""
    gift: int | None = None
    received: int = 0
    returned: int | None = None
    earnings: tuple[int, int] = (0, 0)
    """What the question has brought blue and red so far."""


@dataclass(frozen=True)
class Prize:
    player: int
    amount: int
    gift: Gift | None = None
    """The host's own prize for this place."""


@dataclass(frozen=True)
class TourBrief:
    options: int
    stakes: Stakes
    fund_limit: int | None
    plays_on_at_limit: bool


@dataclass(frozen=True, kw_only=True)
class PartnersBrief(Brief):
    game: Literal["partners"] = "partners"
    together: bool
    tours: tuple[TourBrief, ...]
    leaver_counts: tuple[int, ...]
    """How many leave after each tour but the last."""
    trio: bool
    """Whether tour 1 has one."""
    seconds: int
    minimum_prizes: tuple[int, ...]
    """One for each prize place."""


@dataclass(frozen=True, kw_only=True)
class PartnersView(View):
    game: Literal["partners"] = "partners"
    phase: Phase
    together: bool
    tour: int
    tours: int
    question_number: int
    """From 1 within the tour; 0 before its first question."""
    question_count: int
    stakes: Stakes
    fund: int
    fund_limit: int | None
    players: tuple[Player, ...]
    """Those still in, by number."""
    pairs: tuple[Pair, ...]
    question: Question | None
    plays: tuple[Play, ...]
    waiting: tuple[int, ...]
    """Who has yet to choose, or who is tied. Empty while choices wait for their reveal."""
    ending: Ending | None
    leavers: tuple[Player, ...]
    """Who left after the last tour, with the money that vanished; empty after the next draw."""
    tiebreak: tuple[int, ...]
    """The order in which the randomiser has just ranked tied players, lowest first."""
    prizes: tuple[Prize, ...]

    @property
    def all_pairs_play(self) -> bool:
        """All at once, but for the question that the third of a trio gets alone."""
        return self.together and len(self.plays) == len(self.pairs)

    def player(self, number: int) -> Player:
        return next(p for p in (*self.players, *self.leavers) if p.number == number)
