"""The host's corrections in Partners."""

from dataclasses import replace

from engine import corrections
from engine.game import Move
from engine.partners import commands, events, tour
from engine.partners.rules import leaver_counts
from engine.partners.state import PartnersState
from engine.public.partners import Ending, Phase
from engine.refusal import Reason, RefusalError, require

_RANKING = (Phase.TOUR_END, Phase.TIEBREAK)


def correct(state: PartnersState, command: corrections.Correction) -> Move[PartnersState]:
    if isinstance(command, corrections.Rename):
        return corrections.rename(state, command.player, command.name)
    require(not state.over, Reason.GAME_OVER)
    match command:
        case corrections.Substitute(player, name, person):
            _require_in(state, player)
            return corrections.substitute(state, player, name, person)
        case corrections.Adjust():
            return _adjust(state, command)
        case corrections.Withdraw(player):
            return _withdraw(state, player)
        case corrections.SwapSeats(player, other):
            return _swap(state, player, other)
        case corrections.Shelve():
            return Move(state, (corrections.Shelved(),))
        case commands.EndTourNow():
            require(state.phase not in _RANKING, Reason.NOT_NOW)
            return _end(state)
        case commands.EndGameNow():
            require(not (state.last_tour and state.phase in _RANKING), Reason.NOT_NOW)
            state = replace(state, cut_short=True)
            ended = Move(_unranked(state)) if state.phase in _RANKING else _end(state)
            return ended.after(events.CutShort())
        case commands.PlayOn():
            require(tour.ends_early(state), Reason.NOT_NOW)
            return Move(replace(state, playing_on=True), (events.PlayedOn(state.fund),))
    raise RefusalError(Reason.NOT_NOW)


def _require_in(state: PartnersState, player: int) -> None:
    require(player in state.contenders, Reason.NOT_PLAYING, player=player)


def _adjust(state: PartnersState, command: corrections.Adjust) -> Move[PartnersState]:
    player, amount = command.player, command.amount
    require(player in state.banked, Reason.NOT_PLAYING, player=player)
    state = replace(state, banked={**state.banked, player: state.banked[player] + amount})
    return corrections.adjusted(_unranked(state), command)


def _withdraw(state: PartnersState, player: int) -> Move[PartnersState]:
    _require_in(state, player)
    if state.last_tour:
        room = len(state.contenders) > 1
    else:
        # Of four nobody leaves after tour 1, so a stand-in plays tour 2 as well.
        next_to_leave = state.leaver_count or leaver_counts(len(state.names))[state.tour]
        room = len(state.banked) - len(state.contenders) < next_to_leave
    require(room, Reason.CANNOT_WITHDRAW)
    state = replace(state, withdrawn=(*state.withdrawn, player))
    return Move(_unranked(state), (corrections.Withdrew(player),))


def _unranked(state: PartnersState) -> PartnersState:
    """A tie that has been announced may be a tie no longer."""
    return replace(state, phase=Phase.TOUR_END) if state.phase is Phase.TIEBREAK else state


def not_begun(state: PartnersState) -> tuple[int, ...]:
    """The players of the pairs that have had no question in this tour, and still may."""
    if state.phase in _RANKING:
        return ()
    return tuple(
        player
        for index, pair in enumerate(state.pairs)
        if not state.questions_had(index, state.question_number)
        for player in pair
    )


def _swap(state: PartnersState, player: int, other: int) -> Move[PartnersState]:
    require(player != other and {player, other} <= set(not_begun(state)), Reason.SEATS_FIXED)
    swapped = {player: other, other: player}
    state = replace(state, draw=tuple(swapped.get(each, each) for each in state.draw))
    return Move(state, (corrections.SeatsSwapped(player, other),))


def _end(state: PartnersState) -> Move[PartnersState]:
    """A question that is not settled is cancelled, with its money."""
    settled = state.phase is Phase.SETTLED
    ending = (tour.ending(state) if settled else None) or Ending.HOST
    state = replace(
        state,
        phase=Phase.TOUR_END,
        ending=ending,
        banked=state.money if settled else state.banked,
        question_number=state.question_number - (state.question is not None and not settled),
        question=None,
        plays=(),
        choices={},
        leavers={},
        tiebreak=(),
    )
    return Move(state, (events.TourEnded(state.tour, ending, state.fund),))
