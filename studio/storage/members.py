"""The club's players: who they are, and whom a typed name means."""

import json
import re
import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from sqlalchemy import Connection

from studio.packs.items import folded, new_uid
from studio.storage.database import Database
from studio.storage.item_rows import AMONG, json_list

_PLAYER = "uid, name, note, photo, removed, at, id, members"
_GROUPS = """
SELECT id, uid, name, (
    SELECT json_group_array(coalesce(nullif(merged_into, ''), player.uid))
    FROM grouping JOIN player ON player.uid = player_uid WHERE group_uid = player_group.uid
) FROM player_group
"""
_SEAT = """
REPLACE INTO seating (uid, at, members)
VALUES (:uid, :at, coalesce(:members, (SELECT members FROM seating WHERE uid = :uid)))
"""


class ClubPlayer(NamedTuple):
    """A person who plays at the club."""

    uid: str
    name: str
    note: str
    """What tells them from a namesake. The audience never sees it."""
    photo: str
    """A file in the media folder, or empty."""
    removed: bool
    last_seated: float | None
    number: int
    """Never changes, so namesakes differ at least in this."""
    members: tuple[str, ...] = ()
    """For a team, those of its latest show."""


class PlayerGroup(NamedTuple):
    """A group of the club's players, such as a class."""

    id: int
    uid: str
    name: str
    players: frozenset[str]
    """Their uids, after every merge."""


class ClubMembers:
    """Looks up the club's players, and finds or adds one for each name in a show."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def players(self, *, removed: bool = False) -> list[ClubPlayer]:
        """The club's players, or those removed from it, the most recently seated first."""
        with self._database.connection() as connection:
            return _players(connection, removed=removed)

    def groups(self) -> list[PlayerGroup]:
        """By name, with 5А before 10А."""
        with self._database.connection() as connection:
            rows = connection.exec_driver_sql(_GROUPS).all()
        groups = (PlayerGroup._make((*row[:3], frozenset(json.loads(row[3])))) for row in rows)
        return sorted(groups, key=lambda g: re.sub(r"\d+", lambda n: n[0].zfill(9), folded(g.name)))

    def identities(self) -> dict[str, ClubPlayer]:
        """Who each uid in a stored game is today, after every merge."""
        query = f"SELECT {_PLAYER}, merged_into FROM player LEFT JOIN seating USING (uid)"
        with self._database.connection() as connection:
            rows = {row.uid: row for row in connection.exec_driver_sql(query)}
        return {uid: _player(rows[row.merged_into or uid][:-1]) for uid, row in rows.items()}

    def photos(self, uids: Collection[str]) -> dict[str, str]:
        """The file for each of these people who has one."""
        query = (
            "SELECT seated.uid, player.photo FROM player AS seated JOIN player"
            " ON player.uid = coalesce(nullif(seated.merged_into, ''), seated.uid)"
            f" WHERE seated.uid {AMONG} AND player.photo != ''"
        )
        with self._database.connection() as connection:
            return {row[0]: row[1] for row in connection.exec_driver_sql(query, (json_list(uids),))}

    def seat(
        self,
        names: Sequence[str],
        taken: Collection[str] = (),
        picked: Sequence[str] = (),
        members: Sequence[Sequence[str]] = (),
    ) -> tuple[str, ...]:
        """The uid of a player for each name, new or known. Namesakes in one show are two people.

        `taken` are in the show already. `picked` has a uid for each name that needs no guess.
        `members` are remembered for each name that they are given for.
        """
        known = self.identities()
        busy = {known[uid].uid for uid in (*taken, *picked) if uid in known}
        seated = []
        with self._database.connection() as connection:
            by_name = uids_by_name(connection)
            for name, pick in zip_longest(names, picked[: len(names)]):
                free = (uid for uid in by_name[folded(name)] if uid not in busy)
                uid = known[pick].uid if pick in known else next(free, "")
                seated.append(uid or insert_player(connection, name))
                busy.add(uid)
            now = time.time()
            for uid, team in zip_longest(seated, map(json.dumps, members[: len(names)])):
                connection.exec_driver_sql(_SEAT, {"uid": uid, "at": now, "members": team})
        return tuple(seated)


def insert_player(connection: Connection, name: str, *, removed: bool = False) -> str:
    uid, statement = new_uid(), "INSERT INTO player (uid, name, removed) VALUES (?, ?, ?)"
    connection.exec_driver_sql(statement, (uid, name, removed))
    return uid


def uids_by_name(connection: Connection) -> defaultdict[str, list[str]]:
    """Who a typed name may mean: the latest to play first, then those who had it before a merge."""
    by_name, players = defaultdict(list), {player.uid: player for player in _players(connection)}
    for uid, player in players.items():
        by_name[folded(player.name)].append(uid)
    for name, uid in connection.exec_driver_sql("SELECT name, merged_into FROM player"):
        if uid in players:
            by_name[folded(name)].append(uid)
    return by_name


def _players(connection: Connection, *, removed: bool = False) -> list[ClubPlayer]:
    # The clock may have been set back, so `at` only tells who sat down together.
    query = (
        f"SELECT {_PLAYER} FROM player LEFT JOIN seating USING (uid)"
        " WHERE merged_into = '' AND removed = ?"
        " ORDER BY max(seating.rowid) OVER (PARTITION BY at) DESC, id"
    )
    return [_player(row) for row in connection.exec_driver_sql(query, (removed,))]


def _player(row: Sequence[Any]) -> ClubPlayer:
    *columns, members = row
    return ClubPlayer._make((*columns, tuple(json.loads(members or "[]"))))
