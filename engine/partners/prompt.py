"""Who may do what in Partners."""

from engine.game import Command, Prompt, Timer
from engine.partners import commands, question, tour
from engine.partners.state import PartnersState
from engine.public.partners import Phase

_OFFERED: dict[Phase, set[type[Command]]] = {
    Phase.DRAW: {commands.Draw},
    Phase.PAIRS: {commands.Deal},
    Phase.READING: {commands.ShowQuestion},
    Phase.ANSWER: {commands.Answer, commands.Timeout},
    Phase.GIVE: {commands.Give},
    Phase.RETURN: {commands.Return},
    Phase.SETTLED: {commands.Deal},
    Phase.TOUR_END: {commands.Rank},
    Phase.TIEBREAK: {commands.Tiebreak},
    Phase.OVER: set(),
}


def prompt(state: PartnersState) -> Prompt:
    ranges = question.awaited(state)
    offered = _OFFERED[state.phase]
    if state.phase in question.CHOOSING and not ranges:
        offered = {commands.Reveal}
    elif state.phase is Phase.SETTLED and tour.ending(state):
        offered = {commands.EndTour}
        if tour.ends_early(state):
            offered.add(commands.PlayOn)
    timer = None
    if state.question:
        offered = offered | {commands.Replace, commands.Accept}
        timer = Timer(state.rules.seconds, len(state.dealt), live=commands.Answer in offered)
    waiting = tour.tied(state) if state.phase is Phase.TIEBREAK else tuple(sorted(ranges))
    return Prompt(state.phase, frozenset(offered), waiting, ranges, timer)
