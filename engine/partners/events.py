"""Everything that can happen in Partners."""

from dataclasses import dataclass

from engine import corrections
from engine.game import Event
from engine.public.partners import Ending


@dataclass(frozen=True)
class Drawn(Event):
    tag = "drawn"
    tour: int
    order: tuple[int, ...]


@dataclass(frozen=True)
class Dealt(Event):
    tag = "dealt"
    number: int
    replacement: bool


@dataclass(frozen=True)
class Shown(Event):
    tag = "shown"
    number: int


@dataclass(frozen=True)
class Locked(Event):
    """An answer is in. No option means none came in time."""

    tag = "locked"
    player: int
    option: int | None


@dataclass(frozen=True)
class Sealed(Event):
    """An amount is in, and secret until every pair has chosen."""

    tag = "sealed"
    player: int
    amount: int


@dataclass(frozen=True)
class Judged(Event):
    tag = "judged"
    blue: int
    red: int
    option: int | None
    right: bool
    blue_change: int
    red_change: int


@dataclass(frozen=True)
class Accepted(Event):
    tag = "accepted"
    player: int


@dataclass(frozen=True)
class Gave(Event):
    tag = "gave"
    blue: int
    red: int
    amount: int
    received: int


@dataclass(frozen=True)
class Returned(Event):
    tag = "returned"
    red: int
    blue: int
    amount: int


@dataclass(frozen=True)
class TourEnded(Event):
    tag = "tour_ended"
    tour: int
    ending: Ending
    fund: int


@dataclass(frozen=True)
class Tied(Event):
    tag = "tied"
    players: tuple[int, ...]


@dataclass(frozen=True)
class TieBroken(Event):
    tag = "tie_broken"
    order: tuple[int, ...]


@dataclass(frozen=True)
class Left(Event):
    tag = "left"
    player: int
    money: int


@dataclass(frozen=True)
class AllStayed(Event):
    tag = "all_stayed"


@dataclass(frozen=True)
class Won(Event):
    tag = "won"
    player: int
    place: int
    amount: int


@dataclass(frozen=True)
class CutShort(Event):
    tag = "cut_short"


@dataclass(frozen=True)
class PlayedOn(Event):
    tag = "played_on"
    fund: int


ALL = (
    Drawn, Dealt, Shown, Locked, Sealed, Judged, Accepted, Gave, Returned, TourEnded, Tied,
    TieBroken, Left, AllStayed, Won, CutShort, PlayedOn, *corrections.EVENTS,
)  # fmt: skip
