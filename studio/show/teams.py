"""Teams: seats that several named people share. The rules see one seat, and no members."""

from collections.abc import Mapping, Sequence

from engine.corrections import with_people
from engine.game import S, State

MOST_MEMBERS = 20
_OWN_ID = "team-"

Members = tuple[str, ...]
"""The names of a team's members. Empty for a seat that one person has."""
Teams = Mapping[str, Members]
"""By the id in a state's `people`, which follows a team through renaming and a swap of seats."""


def seat_teams(opening: S, members: Sequence[Members]) -> tuple[S, Teams]:
    """`members` go by seat. A team that is not the club's, as in a script, is given an id."""
    people, teams = list(opening.people), {}
    for index, names in enumerate(members[: len(people)]):
        if names:
            people[index] = people[index] or f"{_OWN_ID}{index + 1}"
            teams[people[index]] = names
    return with_people(opening, tuple(people)) if teams else opening, teams


def club_people(people: Sequence[str]) -> tuple[str, ...]:
    """With nobody in place of the ids that `seat_teams` gave, which last for one game only."""
    return tuple("" if person.startswith(_OWN_ID) else person for person in people)


def members_by_seat(teams: Teams, state: State) -> tuple[Members, ...]:
    """Empty if no seat is a team's."""
    return if_any_team([teams.get(person, ()) for person in state.people])


def if_any_team(members: Sequence[Sequence[str]]) -> tuple[Members, ...]:
    """The members by seat, or nothing at all where no seat is a team."""
    return tuple(map(tuple, members)) if any(members) else ()
