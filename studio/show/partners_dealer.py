"""The dealer of Partners, and the simulated players of its rehearsals."""

from collections.abc import Sequence
from random import Random

from engine.game import Command
from engine.partners import PARTNERS, commands
from engine.partners.rules import USUAL_COUNTS, PartnersRules
from engine.partners.state import PartnersState, Question
from engine.public.partners import Phase
from engine.refusal import Reason, require
from studio.packs.items import ItemShape, QuestionItem
from studio.packs.wrong_options import with_played_options_last
from studio.show.dealer import Dealer, shuffled

_PRESENTING = (commands.ShowQuestion, commands.Reveal, commands.EndTour, commands.Rank)


class PartnersDealer(Dealer[PartnersState, QuestionItem]):
    """The dealer of draws, tiebreaks and questions."""

    game = PARTNERS
    item_type = QuestionItem
    rules_type = PartnersRules
    usual_seats = USUAL_COUNTS[0]
    slots = range(1, len(PartnersRules().tours) + 1)
    spares_per_slot = 4
    timeout = commands.Timeout()

    @staticmethod
    def pictures(rules: object) -> set[str]:
        assert isinstance(rules, PartnersRules)
        return {gift.picture for gift in rules.prizes if gift and gift.picture}

    @staticmethod
    def opening(names: tuple[str, ...], rules: object) -> PartnersState:
        assert isinstance(rules, PartnersRules)
        return PartnersState.opening(names, rules)

    @staticmethod
    def needs(opening: PartnersState) -> dict[int, int]:
        tours = range(1, len(opening.rules.tours) + 1)
        return {tour: opening.rules.question_count(len(opening.names), tour) for tour in tours}

    @staticmethod
    def fits(state: PartnersState, shape: ItemShape, slot: int) -> bool:
        return shape.pin in (None, slot) and shape.makes(state.rules.tours[slot - 1].options)

    @staticmethod
    def adapted(
        asked: Sequence[QuestionItem], spares: Sequence[QuestionItem]
    ) -> list[QuestionItem]:
        return with_played_options_last(asked, spares)

    def next_step(self, state: PartnersState) -> Command | None:
        prompt = PARTNERS.prompt(state)
        if commands.Draw in prompt.commands:
            return commands.Draw(self._shuffled(sorted(state.banked), "draw", state.tour))
        if commands.Tiebreak in prompt.commands:
            return commands.Tiebreak(self._shuffled(prompt.waiting, "tiebreak", state.tour))
        if commands.Deal in prompt.commands:
            item = self.stock.slots[state.tour][state.question_number]
            return commands.Deal(self.question(item, state.tour_rules.options))
        return presenting_step(state)

    def replacement(self, state: PartnersState) -> Command:
        require(state.question, Reason.NOT_NOW)
        spare = self._spare(state, state.tour, state.dealt)
        return commands.Replace(self.question(spare, state.tour_rules.options))

    def simulated_choice(self, state: PartnersState, chance: Random) -> Command | None:
        return _simulated_choice(state, chance)

    def question(self, item: QuestionItem, options: int) -> Question:
        """As the audience sees it in a tour with so many options."""
        if item.right_at is not None:
            return dealt_question(item, item.order)
        seed = self.printed.get(item.uid, f"{self.seed}/options/{item.uid}")
        return dealt_question(item, shuffled(range(options), seed))


def presenting_step(state: PartnersState) -> Command | None:
    """The step that is due, if it needs neither a choice nor a deal."""
    offered = PARTNERS.prompt(state).commands
    return next((step() for step in _PRESENTING if step in offered), None)


def dealt_question(item: QuestionItem, order: Sequence[int]) -> Question:
    """`order` lists indexes into the item's options, of which 0 is the right one."""
    options = item.options(len(order))
    shown = tuple(options[index] for index in order)
    return Question(
        item.uid, item.text, shown, order.index(0), item.note, item.picture, item.clip, item.reveal
    )


_KNOWS_THE_ANSWER = 0.55


def _simulated_choice(state: PartnersState, chance: Random) -> Command | None:
    ranges = PARTNERS.prompt(state).ranges
    if not ranges or state.question is None:
        return None
    player = chance.choice(list(ranges))
    most = ranges[player][-1]
    if state.phase is Phase.ANSWER:
        knows = chance.random() < _KNOWS_THE_ANSWER
        return commands.Answer(player, state.question.right if knows else chance.randint(0, most))
    if state.phase is Phase.GIVE:
        return commands.Give(player, round(chance.triangular(0, most, most * 0.7)))
    return commands.Return(player, round(chance.triangular(0, most, most * 0.4)))
