"""The host's corrections that every game has. No step needs them, but the rules judge them."""

from dataclasses import dataclass, replace
from typing import Any, cast

from engine.game import Command, Event, Move, S, distinct_name
from engine.public import Bonus
from engine.refusal import Reason, require, require_within

LONGEST_NAME = 40
LONGEST_REASON = 120
MOST_ADJUSTED = 1_000_000


@dataclass(frozen=True)
class Correction(Command):
    """A move by which the host puts something right, outside the game's own steps."""


@dataclass(frozen=True)
class Rename(Correction):
    tag = "rename"
    player: int
    name: str


@dataclass(frozen=True)
class Substitute(Correction):
    """Another person takes over the seat, with its money or points."""

    tag = "substitute"
    player: int
    name: str
    person: str = ""


@dataclass(frozen=True)
class Adjust(Correction):
    """A bonus or a penalty. Unless it is announced, the audience sees only its result, if that."""

    tag = "adjust"
    player: int
    amount: int
    reason: str = ""
    announce: bool = False


@dataclass(frozen=True)
class Withdraw(Correction):
    tag = "withdraw"
    player: int


@dataclass(frozen=True)
class SwapSeats(Correction):
    tag = "swap"
    player: int
    other: int


@dataclass(frozen=True)
class Shelve(Correction):
    """Put the game aside for another day. The state stays as it is."""

    tag = "shelve"


@dataclass(frozen=True)
class Renamed(Event):
    tag = "renamed"
    player: int
    former: str


@dataclass(frozen=True)
class Substituted(Event):
    tag = "substituted"
    player: int
    former: str


@dataclass(frozen=True)
class Adjusted(Event):
    tag = "adjusted"
    player: int
    amount: int
    reason: str
    announced: bool = False


@dataclass(frozen=True)
class Withdrew(Event):
    tag = "withdrew"
    player: int


@dataclass(frozen=True)
class SeatsSwapped(Event):
    tag = "swapped"
    player: int
    other: int


@dataclass(frozen=True)
class Shelved(Event):
    tag = "shelved"


COMMANDS = (Rename, Substitute, Adjust, Withdraw, SwapSeats, Shelve)
EVENTS = (Renamed, Substituted, Adjusted, Withdrew, SeatsSwapped, Shelved)


def rename(state: S, player: int, name: str) -> Move[S]:
    require_within(player, range(1, len(state.names) + 1))
    renamed = with_player(state, player, name, state.people[player - 1])
    return Move(renamed, (Renamed(player, state.names[player - 1]),))


def substitute(state: S, player: int, name: str, person: str) -> Move[S]:
    substituted = Substituted(player, state.names[player - 1])
    return Move(with_player(state, player, name, person), (substituted,))


def with_player(state: S, player: int, name: str, person: str) -> S:
    require_name(name)
    names, people = list(state.names), list(state.people)
    names[player - 1], people[player - 1] = name, person
    return with_people(state, tuple(people), tuple(names))


def with_people(state: S, people: tuple[str, ...], names: tuple[str, ...] = ()) -> S:
    dataclass_state: Any = state
    return cast(S, replace(dataclass_state, people=people, names=names or state.names))


def require_name(name: str) -> None:
    require(name.strip() and len(name) <= LONGEST_NAME, Reason.BAD_NAME, high=LONGEST_NAME)


def adjusted(state: S, command: Adjust, lowest: int = -MOST_ADJUSTED) -> Move[S]:
    """Judge an adjustment and announce it, given the state with the sum changed already."""
    player, amount, reason = command.player, command.amount, command.reason.strip()
    require(amount, Reason.NO_AMOUNT)
    require_within(amount, range(lowest, MOST_ADJUSTED + 1))
    require(len(command.reason) <= LONGEST_REASON, Reason.LONG_REASON, high=LONGEST_REASON)
    if command.announce:
        dataclass_state: Any = state
        serial = dataclass_state.bonus.serial + 1 if dataclass_state.bonus else 1
        bonus = Bonus(serial, player, distinct_name(state.names, player), amount, reason)
        state = replace(dataclass_state, bonus=bonus)
    return Move(state, (Adjusted(player, amount, reason, command.announce),))
