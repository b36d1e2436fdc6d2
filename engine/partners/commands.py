"""Everything that can be done in Partners."""

from dataclasses import dataclass

from engine import corrections
from engine.game import Command
from engine.partners.state import Question


@dataclass(frozen=True)
class Draw(Command):
    tag = "draw"
    order: tuple[int, ...]


@dataclass(frozen=True)
class Deal(Command):
    """Hand the host the next question, still hidden from the audience."""

    tag = "deal"
    question: Question


@dataclass(frozen=True)
class Replace(Command):
    tag = "replace"
    question: Question


@dataclass(frozen=True)
class ShowQuestion(Command):
    tag = "show"


@dataclass(frozen=True)
class Answer(Command):
    tag = "answer"
    player: int
    option: int


@dataclass(frozen=True)
class Timeout(Command):
    tag = "timeout"


@dataclass(frozen=True)
class Reveal(Command):
    tag = "reveal"


@dataclass(frozen=True)
class Accept(Command):
    """Count a disputed answer as right."""

    tag = "accept"
    player: int


@dataclass(frozen=True)
class Give(Command):
    tag = "give"
    player: int
    amount: int


@dataclass(frozen=True)
class Return(Command):
    tag = "return"
    player: int
    amount: int


@dataclass(frozen=True)
class EndTour(Command):
    tag = "end_tour"


@dataclass(frozen=True)
class Rank(Command):
    """Name who leaves or who wins, unless a tie has to be broken first."""

    tag = "rank"


@dataclass(frozen=True)
class Tiebreak(Command):
    tag = "tiebreak"
    order: tuple[int, ...]
    """Lowest rank first."""


@dataclass(frozen=True)
class EndTourNow(corrections.Correction):
    tag = "end_tour_now"


@dataclass(frozen=True)
class EndGameNow(corrections.Correction):
    """Make this tour the last one, and end it."""

    tag = "end_game_now"


@dataclass(frozen=True)
class PlayOn(corrections.Correction):
    """Lift the fund limit that is about to end this tour."""

    tag = "play_on"


ALL = (
    Draw, Deal, Replace, ShowQuestion, Answer, Timeout, Reveal, Accept, Give, Return, EndTour,
    Rank, Tiebreak, EndTourNow, EndGameNow, PlayOn, *corrections.COMMANDS,
)  # fmt: skip
