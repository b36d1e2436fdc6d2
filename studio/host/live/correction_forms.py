"""The form that each correction asks the host to fill in, and the forms that every game has."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from engine import corrections
from engine.game import State
from studio.registry.games import GameParts
from studio.show.show import Show
from studio.wording.language import Translator, figure

NOBODY = 0


class TextField(Enum):
    """Something to type into a form."""

    NAME = auto()
    AMOUNT = auto()
    REASON = auto()


class FormValues(NamedTuple):
    """What the host has filled in: the picks from up to two lists, and the typed fields."""

    first: int
    second: int
    name: str
    amount: int
    reason: str
    person: str = ""
    announce: bool = False


class ListRow(NamedTuple):
    """One thing to pick. Its parts stay apart, as a right-to-left name would reorder a line."""

    seat: str
    name: str
    money: str = ""


class ListField(NamedTuple):
    """A form's list to pick one row from."""

    caption: str
    rows: Mapping[int, ListRow]
    """By the value that each stands for. The first is the one proposed."""


@dataclass(frozen=True)
class CorrectionForm:
    """One correction: what it asks of the host, and the command that it makes of the answers."""

    title: str
    about: str
    command: Callable[[FormValues], corrections.Correction]
    lists: tuple[ListField, ...] = ()
    texts: tuple[TextField, ...] = ()
    adds_person: bool = False
    """The typed name is of somebody new to this game, whose play the club has to count."""
    announceable: bool = False
    """The host chooses whether the display tells of it."""


CORRECTIONS: GameParts[Callable[[Translator, Show[Any], bool], list[CorrectionForm]]] = GameParts(
    lambda game: game.corrections
)
"""Each game's forms. The last argument is true while the audience may be looking at the console."""


def player_rows(
    state: State, players: Iterable[int], money: Mapping[int, int] | None = None
) -> dict[int, ListRow]:
    """These players as the rows of a list, with their money or points if those are given."""
    return {
        player: ListRow(
            str(player), state.names[player - 1], figure(money[player]) if money else ""
        )
        for player in players
    }


def rename(tr: Translator, state: State) -> CorrectionForm:
    return CorrectionForm(
        tr("Correct a name"),
        tr("It is still the same player. Their name in the club stays as it is."),
        lambda values: corrections.Rename(values.first, values.name),
        (ListField(tr("Player"), player_rows(state, range(1, len(state.names) + 1))),),
        (TextField.NAME,),
    )


def substitute(tr: Translator, players: Mapping[int, ListRow]) -> CorrectionForm:
    return CorrectionForm(
        tr("Put in a substitute"),
        tr("Another person takes the seat, with all that it has earned, and can win."),
        lambda values: corrections.Substitute(values.first, values.name, values.person),
        (ListField(tr("Instead of"), players),),
        (TextField.NAME,),
        adds_person=True,
    )


def adjust(tr: Translator, title: str, players: Mapping[int, ListRow]) -> CorrectionForm:
    return CorrectionForm(
        title,
        tr("A bonus or a penalty. Its reason, if you give one, goes into the log and the report."),
        lambda values: corrections.Adjust(
            values.first, values.amount, values.reason, values.announce
        ),
        (ListField(tr("Player"), players),),
        (TextField.AMOUNT, TextField.REASON),
        announceable=True,
    )


def withdraw(tr: Translator, about: str, players: Mapping[int, ListRow]) -> CorrectionForm:
    return CorrectionForm(
        tr("Withdraw a player"),
        about,
        lambda values: corrections.Withdraw(values.first),
        (ListField(tr("Player"), players),),
    )


def swap(tr: Translator, about: str, players: Mapping[int, ListRow]) -> CorrectionForm:
    return CorrectionForm(
        tr("Swap two seats"),
        about,
        lambda values: corrections.SwapSeats(values.first, values.second),
        (ListField(tr("Player"), players), ListField(tr("Swaps with"), players)),
    )


def shelve(tr: Translator, show: Show[Any]) -> CorrectionForm:
    kept = tr("It leaves the display, and waits in the archive exactly as it is.")
    return CorrectionForm(
        tr("End the rehearsal") if show.rehearsal else tr("Shelve the game"),
        tr("It leaves the display, and nothing of it is saved.") if show.rehearsal else kept,
        lambda _values: corrections.Shelve(),
    )


def only_shelving(tr: Translator, show: Show[Any], _secrets_hidden: bool) -> list[CorrectionForm]:
    """The forms of a game that has none of its own."""
    return [shelve(tr, show)]
