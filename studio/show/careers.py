"""The players' careers: statistics from the moves that stand in real games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from studio.registry.brand import Currency
from studio.registry.games import GameParts
from studio.show import codec
from studio.show.history import JournalRecord
from studio.show.journal import Journal
from studio.show.scoring import person_at
from studio.storage.games import GameStore
from studio.storage.members import ClubPlayer
from studio.storage.participation import Participation, ParticipationStore, Placing, PlayerTotals

_SCORES: GameParts[Callable[[Sequence[JournalRecord[Any]]], dict[str, PlayerTotals]]] = GameParts(
    lambda game: game.scores
)
_PLACINGS: GameParts[Callable[[Any], Mapping[int, Placing]]] = GameParts(lambda game: game.placings)
RATING = {
    Placing.WINNER: 5,
    Placing.RUNNER_UP: 3,
    Placing.FINAL: 2,
    Placing.SECOND_TOUR: 1,
    Placing.START: 0,
}
"""What a game adds to a player's rating. Merely taking part adds nothing."""


@dataclass(frozen=True)
class Career:
    """One player's parts in all the games counted, and their totals."""

    player: ClubPlayer
    parts: tuple[Participation, ...] = ()
    """One for each game, the newest first."""

    @cached_property
    def score(self) -> PlayerTotals:
        return PlayerTotals.total(part.score for part in self.parts)

    @cached_property
    def winnings(self) -> Counter[Currency]:
        """Each currency's apart. The `score` adds them up, which is true only if there is one."""
        sums = Counter[Currency]()
        for part in self.parts:
            if part.score.winnings:
                sums[currency_of(part.currency)] += part.score.winnings
        return sums

    @cached_property
    def wins(self) -> int:
        return sum(part.placing is Placing.WINNER for part in self.parts)

    @cached_property
    def rating(self) -> int:
        return sum(RATING[part.placing] for part in self.parts)


def summarise(games: GameStore, game_id: int) -> None:
    """Read the game's journal, and store each person's part in it."""
    journal = Journal.open(games, game_id)
    game, history = journal.setup.dealer.game, journal.history
    scores = _SCORES.get(game.tag, _attendance)(history.done)
    placings_in = _PLACINGS.get(game.tag, lambda _state: {})
    placings = defaultdict[str, Placing](lambda: Placing.START)
    for record in history.done:
        for seat, placing in placings_in(record.state).items():
            person = person_at(record.state, seat)
            placings[person] = min(placings[person], placing)
    prizes = {}
    for result in game.results(history.state):
        person = history.state.people[result.player - 1]
        if history.state.over:  # Until then, one may still be waiting to be opened.
            prizes[person] = "; ".join(filter(None, result.prizes))
        if result.place:
            placings[person] = Placing(result.place)
            scores[person] = scores.get(person, PlayerTotals())._replace(winnings=result.amount)
    scores.pop("", None)
    names = journal.setup.brand.currency.names
    currency = codec.to_json(Currency(names)) if names else ""
    ParticipationStore(games).save(
        game_id, history.done[0].at, history.length, scores, placings, prizes, currency
    )


@cache
def currency_of(stored: str) -> Currency:
    """That of a `Participation`."""
    return codec.from_json(stored, Currency) if stored else Currency()


def careers(
    parts: Iterable[Participation], identities: Mapping[str, ClubPlayer]
) -> dict[str, Career]:
    """By uid, for those who have a part. Merged players who met in a game have played it once."""
    played: defaultdict[ClubPlayer, dict[int, Participation]] = defaultdict(dict)
    for part in parts:
        if player := identities.get(part.person):
            other = played[player].get(part.game_id)
            played[player][part.game_id] = _joined(part, other) if other else part
    return {player.uid: Career(player, tuple(own.values())) for player, own in played.items()}


def _attendance(records: Sequence[JournalRecord[Any]]) -> dict[str, PlayerTotals]:
    """The scores of a game that keeps none: it still counts as played."""
    return {person: PlayerTotals() for record in records for person in record.state.people}


def _joined(part: Participation, other: Participation) -> Participation:
    placing = min(part.placing, other.placing)
    score = PlayerTotals.total((part.score, other.score))
    prizes = "; ".join(filter(None, (part.prizes, other.prizes)))
    return part._replace(placing=placing, score=score, prizes=prizes)
