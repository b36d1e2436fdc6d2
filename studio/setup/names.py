"""Players' and teams' names out of typed or pasted text."""

import re
import unicodedata
from typing import NamedTuple

from studio.show.teams import Members

LONGEST_NAME = 40
MOST_NAMES = 50
_LIST_MARK = re.compile(r"^(?:№?\s*\d{1,2}\s*(?:[.)]\s*|\t|[-–—]\s)|[-–—•*·]\s)\s*")
_SEPARATOR = re.compile(r"[,;\t]")
_LAST_AND = re.compile(r" (?:и|and) ")
_TEAM = re.compile(r"([^:]+):\s*([«\"“]?[^\W\d_].+)")
"""A name has to follow the colon, so that «Аня :)» and «12:30» are no teams."""


class Seat(NamedTuple):
    """One place in a roster: a player, or a team."""

    name: str
    uid: str = ""
    """Of the player, if picked from the earlier ones; empty for a typed name."""
    members: Members = ()

    @property
    def as_typed(self) -> str:
        return f"{self.name}: {', '.join(self.members)}" if self.members else self.name


def tidy_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def seat_in(text: str) -> Seat:
    """One name, or a team typed as «Совы: Аня, Борис и Вера»."""
    if not (team := _TEAM.fullmatch(text.strip())):
        return Seat(tidy_name(text))
    *others, last = filter(None, map(tidy_name, _SEPARATOR.split(team[2])))
    return Seat(tidy_name(team[1]), members=(*others, *_LAST_AND.split(last, maxsplit=1)))


def seats_in(text: str) -> list[Seat]:
    """One seat to a line; within a single line, commas, semicolons and tabs part them."""
    parts = [line for line in text.replace("\ufeff", "").splitlines() if line.strip()]
    if len(parts) == 1:
        parts = _parts_of_line(_unmarked(parts[0]))
    seats = (seat_in(_unmarked(part).strip(",; \t")) for part in parts)
    return [seat for seat in seats if seat.name]


def _unmarked(text: str) -> str:
    return _LIST_MARK.sub("", text.strip())


def _parts_of_line(line: str) -> list[str]:
    """A team runs on to the next one, or to a semicolon or tab after commas within it."""
    parts: list[list[str]] = []
    in_team = False
    for run in re.split(r"[;\t]", line):
        for name in run.split(","):
            begins_team = bool(_TEAM.fullmatch(name.strip()))
            if begins_team or not in_team:
                parts.append([])
            parts[-1].append(name)
            in_team = in_team or begins_team
        in_team = in_team and "," not in run
    return [",".join(names) for names in parts]
