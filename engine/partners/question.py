"""One question: the answer, the gift and the return."""

from collections.abc import Iterator
from dataclasses import replace

from engine.game import Event, Move
from engine.partners import events
from engine.partners.state import PartnersState, Play, Question
from engine.public.partners import Phase
from engine.refusal import Reason, require, require_within

CHOOSING = (Phase.ANSWER, Phase.GIVE, Phase.RETURN)


def choosers(state: PartnersState) -> dict[int, range]:
    """Who chooses in this step, and from what, whether or not their choice is in."""
    rules = state.tour_rules
    match state.phase:
        case Phase.ANSWER:
            return {play.blue: range(rules.options) for play in state.plays}
        case Phase.GIVE:
            return {p.blue: range(rules.reward + 1) for p in state.plays if _owes_gift(p)}
        case Phase.RETURN:
            return {p.red: range(state.received(p) + 1) for p in state.plays if _owes_return(p)}
    return {}


def awaited(state: PartnersState) -> dict[int, range]:
    return {p: allowed for p, allowed in choosers(state).items() if p not in state.choices}


def disputable(state: PartnersState) -> tuple[int, ...]:
    """The blues whose answer is in and does not count as right."""
    return tuple(
        play.blue
        for play in state.plays
        if play.right is False
        or (play.right is None and play.blue in state.choices and not _is_right(state, play.blue))
    )


def deal(state: PartnersState, question: Question) -> Move[PartnersState]:
    number = state.question_number + 1
    state = replace(state, banked=state.money, question_number=number)
    return Move(_ask(state, question), (events.Dealt(number, replacement=False),))


def replace_question(state: PartnersState, question: Question) -> Move[PartnersState]:
    return Move(_ask(state, question), (events.Dealt(state.question_number, replacement=True),))


def show(state: PartnersState) -> Move[PartnersState]:
    return Move(replace(state, phase=Phase.ANSWER), (events.Shown(state.question_number),))


def answer(state: PartnersState, player: int, option: int) -> Move[PartnersState]:
    return Move(_choose(state, player, option), (events.Locked(player, option),))


def time_out(state: PartnersState) -> Move[PartnersState]:
    late = awaited(state)
    state = replace(state, choices={**state.choices, **dict.fromkeys(late)})
    return Move(state, tuple(events.Locked(player, None) for player in late))


def transfer(state: PartnersState, player: int, amount: int) -> Move[PartnersState]:
    """A gift or a return. A pair playing alone has nobody to keep it secret from."""
    state = _choose(state, player, amount)
    return Move(state, (events.Sealed(player, amount),)) if state.together else reveal(state)


def reveal(state: PartnersState) -> Move[PartnersState]:
    chosen = choosers(state).keys() & state.choices.keys()
    plays = []
    happened = []
    for play in state.plays:
        if chosen & {play.blue, play.red}:
            play, event = _revealed(state, play)
            happened.append(event)
        plays.append(play)
    rest = {player: choice for player, choice in state.choices.items() if player not in chosen}
    return Move(_next_step(replace(state, plays=tuple(plays), choices=rest)), tuple(happened))


def accept(state: PartnersState, player: int) -> Move[PartnersState]:
    require(player in disputable(state), Reason.NOTHING_TO_DISPUTE)
    state = replace(state, accepted=(*state.accepted, player))
    if state.phase is not Phase.ANSWER:
        plays = tuple(replace(p, right=True) if p.blue == player else p for p in state.plays)
        state = _next_step(replace(state, plays=plays))
    return Move(state, (events.Accepted(player),))


def _ask(state: PartnersState, question: Question) -> PartnersState:
    count = state.tour_rules.options
    require(len(question.options) == count, Reason.OPTION_COUNT, count=count)
    require_within(question.right, range(count))
    return replace(
        state,
        phase=Phase.READING,
        question=question,
        plays=tuple(_plays(state)),
        choices={},
        accepted=(),
        dealt=(*state.dealt, question.id),
    )


def _plays(state: PartnersState) -> Iterator[Play]:
    """Each of a pair or a trio is blue once, with the next one round as red."""
    for index, pair in enumerate(state.pairs):
        had = state.questions_had(index, state.question_number - 1)
        if state.questions_had(index, state.question_number) > had:
            yield Play(pair[had], pair[(had + 1) % len(pair)])


def _choose(state: PartnersState, player: int, choice: int) -> PartnersState:
    ranges = awaited(state)
    require(player in ranges, Reason.NOT_WAITED_FOR, player=player)
    require_within(choice, ranges[player])
    return replace(state, choices={**state.choices, player: choice})


def _revealed(state: PartnersState, play: Play) -> tuple[Play, Event]:
    blue, red = play.blue, play.red
    if state.phase is Phase.ANSWER:
        right = _is_right(state, blue)
        play = replace(play, option=state.choices[blue], right=right)
        return play, events.Judged(blue, red, play.option, right, *state.earnings(play))
    if state.phase is Phase.GIVE:
        gift = state.choices[blue] or 0
        play = replace(play, gift=gift)
        return play, events.Gave(blue, red, gift, state.received(play))
    returned = state.choices[red] or 0
    return replace(play, returned=returned), events.Returned(red, blue, returned)


def _next_step(state: PartnersState) -> PartnersState:
    if any(map(_owes_gift, state.plays)):
        return replace(state, phase=Phase.GIVE)
    if any(map(_owes_return, state.plays)):
        return replace(state, phase=Phase.RETURN)
    return replace(state, phase=Phase.SETTLED)


def _is_right(state: PartnersState, blue: int) -> bool:
    assert state.question
    return blue in state.accepted or state.choices[blue] == state.question.right


def _owes_gift(play: Play) -> bool:
    return bool(play.right) and play.gift is None


def _owes_return(play: Play) -> bool:
    return bool(play.gift) and play.returned is None
