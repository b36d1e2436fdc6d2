"""The audience's view of Partners, built by adding public facts."""

from engine.media import Exposure, MediaInPlay
from engine.partners import question, tour
from engine.partners.prompt import prompt
from engine.partners.rules import TourRules, leaver_counts
from engine.partners.state import PartnersState, Play
from engine.public import partners as public
from engine.public.partners import Phase


def view(state: PartnersState) -> public.PartnersView:
    rules = state.tour_rules
    at_risk = tour.at_risk(state)
    return public.PartnersView(
        bonus=state.bonus,
        phase=state.phase,
        together=state.together,
        tour=state.tour,
        tours=state.tour_count,
        question_number=state.question_number,
        question_count=state.question_count,
        stakes=_stakes(state, rules),
        fund=state.fund,
        fund_limit=rules.fund_limit,
        players=tuple(
            public.Player(number, state.names[number - 1], money, number in at_risk)
            for number, money in sorted(state.money.items())
        ),
        pairs=tuple(
            public.Pair(pair, _questions_settled(state, index))
            for index, pair in enumerate(state.pairs)
        ),
        question=_question(state),
        plays=tuple(_play(state, play) for play in state.plays),
        waiting=prompt(state).waiting,
        ending=state.ending,
        leavers=tuple(
            public.Player(number, state.names[number - 1], money)
            for number, money in state.leavers.items()
        ),
        tiebreak=state.tiebreak,
        prizes=state.prizes,
    )


def brief(state: PartnersState) -> public.PartnersBrief:
    rules = state.rules
    return public.PartnersBrief(
        together=state.together,
        tours=tuple(
            public.TourBrief(t.options, _stakes(state, t), t.fund_limit, t.plays_on_at_limit)
            for t in state.tours
        ),
        leaver_counts=leaver_counts(len(state.names)),
        trio=bool(len(state.names) % 2),
        seconds=rules.seconds,
        minimum_prizes=(rules.first_prize, rules.second_prize)[: tour.prize_places(state)],
    )


def media(state: PartnersState) -> MediaInPlay | None:
    if state.question is None:
        return None
    before_reveal = {Phase.READING: Exposure.HIDDEN, Phase.ANSWER: Exposure.ASKED}
    exposure = before_reveal.get(state.phase, Exposure.REVEALED)
    return MediaInPlay(len(state.dealt), exposure, state.question.media, state.question.reveal)


def _stakes(state: PartnersState, rules: TourRules) -> public.Stakes:
    return public.Stakes(
        rules.reward, rules.blue_penalty, rules.red_penalty, state.rules.multiplier
    )


def _questions_settled(state: PartnersState, pair: int) -> int:
    in_play = state.question is not None and state.phase is not Phase.SETTLED
    return state.questions_had(pair, state.question_number - in_play)


def _question(state: PartnersState) -> public.Question | None:
    if state.question is None or state.phase is Phase.READING:
        return None
    dealt = state.question
    if state.phase is Phase.ANSWER:
        return public.Question(dealt.text, dealt.options, None, dealt.media.shown)
    return public.Question(
        dealt.text, dealt.options, dealt.right, dealt.media.shown, dealt.reveal.public
    )


def _play(state: PartnersState, play: Play) -> public.Play:
    if play.right is not None:
        return public.Play(
            play.blue,
            play.red,
            play.option,
            timed_out=play.option is None,
            right=play.right,
            gift=play.gift,
            received=state.received(play),
            returned=play.returned,
            earnings=state.earnings(play),
        )
    if state.phase is Phase.ANSWER and not question.awaited(state):
        option = state.choices[play.blue]
        return public.Play(play.blue, play.red, option, timed_out=option is None)
    return public.Play(play.blue, play.red)
