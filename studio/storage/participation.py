"""Each person's part in each real game, kept so that no journal has to be read twice."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import delete
from sqlmodel import col

from studio.storage.game_tables import NOT_DELETED
from studio.storage.games import GameStore
from studio.storage.tables import ParticipationRow, SummaryRow

VERSION = 3
"""Raised whenever the way of counting changes, so that every game is counted again."""

_STALE = (
    "SELECT id FROM game LEFT JOIN summary ON game_id = id WHERE NOT scripted AND (version IS NOT ?"
    " OR length <= (SELECT max(number) FROM journal WHERE journal.game_id = id))"
    f" AND id {NOT_DELETED} ORDER BY id"
)
_PARTS = (
    "SELECT id, kind, at, status, person, place, prizes,"
    ' winnings, asked, "right", earned, given, received, returned, currency'
    " FROM part JOIN summary USING (game_id) JOIN game ON id = game_id"
    f" WHERE id {NOT_DELETED} ORDER BY id DESC"
)


class PlayerTotals(NamedTuple):
    """The figures of one player, in one game or summed over several."""

    winnings: int = 0
    asked: int = 0
    right: int = 0
    earned: int = 0
    """The rewards out of which `given` was chosen."""
    given: int = 0
    received: int = 0
    """The multiplied gifts out of which `returned` was chosen."""
    returned: int = 0

    @classmethod
    def total(cls, scores: Iterable["PlayerTotals"]) -> "PlayerTotals":
        return cls(*map(sum, zip(*scores, strict=True)))


class Placing(IntEnum):
    """How far a person got in a game, the best first. The values are stored, as `place`."""

    WINNER = 1
    RUNNER_UP = 2
    """The second prize of Partners."""
    FINAL = 3
    SECOND_TOUR = 4
    START = 5
    """The first tour, or an opening round."""

    @property
    def takes_prize(self) -> bool:
        return self <= Placing.RUNNER_UP


class Participation(NamedTuple):
    """One person's part in one game."""

    game_id: int
    game: str
    at: float
    status: str
    person: str
    placing: Placing
    score: PlayerTotals
    prizes: str = ""
    """The names of the host's prizes that they have won, as one text."""
    currency: str = ""
    """As JSON; empty for maf."""


class ParticipationStore:
    """The stored parts of players in games, from which their statistics are summed."""

    def __init__(self, games: GameStore) -> None:
        self._database = games.database

    def stale(self) -> list[int]:
        """The real games whose journal has grown since their parts were stored, oldest first."""
        with self._database.connection() as connection:
            return list(connection.exec_driver_sql(_STALE, (VERSION,)).scalars())

    def parts(self) -> list[Participation]:
        """The newest first."""
        with self._database.connection() as connection:
            rows = connection.exec_driver_sql(_PARTS).all()
        # A game that is yet to be counted again has no place for those who won no prize.
        return [
            Participation._make(
                (
                    *row[:5],
                    Placing(row.place or Placing.START),
                    PlayerTotals._make(row[7:-1]),
                    row.prizes,
                    row.currency,
                )
            )
            for row in rows
        ]

    def save(
        self,
        game_id: int,
        at: float,
        length: int,
        scores: Mapping[str, PlayerTotals],
        placings: Mapping[str, Placing],
        prizes: Mapping[str, str],
        currency: str = "",
    ) -> None:
        with self._database.transaction() as session:
            session.connection().execute(
                delete(ParticipationRow).where(col(ParticipationRow.game_id) == game_id)
            )
            session.merge(
                SummaryRow(
                    game_id=game_id, version=VERSION, length=length, at=at, currency=currency
                )
            )
            session.add_all(
                ParticipationRow(
                    game_id=game_id,
                    person=person,
                    place=placings[person],
                    prizes=prizes.get(person, ""),
                    **score._asdict(),
                )
                for person, score in scores.items()
            )
