"""Scripts of Partners: what one may hold, and how its steps are played and written."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr, model_validator

from engine.game import Command
from engine.partners import PARTNERS, commands
from engine.partners.rules import MOST_OPTIONS, Order, PartnersRules
from engine.partners.state import PartnersState, Question
from engine.partners.tour import ends_early
from engine.refusal import require_within
from studio.packs.items import Item, QuestionItem, folded
from studio.scripts.media import MediaNamer, WrittenItem, WrittenPrize, written_extras
from studio.scripts.reading import (
    ScriptError,
    ScriptRules,
    ScriptStep,
    filled,
    plain_step,
    validated,
)
from studio.scripts.script import SPARE, MadeMove, Script, ScriptFile
from studio.show.partners_dealer import PartnersDealer, dealt_question, presenting_step
from studio.wording.language import translator

_USUAL = PartnersRules()


class _Tour(ScriptRules):
    # Only the rules that a script gives are used, so these defaults never count.
    options: StrictInt = 0
    reward: StrictInt = 0
    blue_penalty: StrictInt = 0
    red_penalty: StrictInt = 0
    fund_limit: StrictInt | None = None
    plays_on_at_limit: StrictBool = False


class PartnersScriptRules(ScriptRules):
    """Partners' house rules, as a script gives them."""

    play: Order = _USUAL.play
    tours: Annotated[list[_Tour], Field(min_length=3, max_length=3)] = [_Tour()] * 3
    multiplier: StrictInt = _USUAL.multiplier
    seconds: StrictInt = _USUAL.seconds
    first_prize: StrictInt = _USUAL.first_prize
    second_prize: StrictInt = _USUAL.second_prize
    prizes: tuple[WrittenPrize | None, ...] = ()
    open_seating: StrictBool = _USUAL.open_seating
    fund_limit_over_eight: StrictInt | None = _USUAL.fund_limit_over_eight

    def in_force(self, name_of: MediaNamer) -> PartnersRules:
        tours = zip(_USUAL.tours, self.tours, strict=True)
        changes = self.given()
        changes["tours"] = tuple(replace(usual, **tour.given()) for usual, tour in tours)
        changes["prizes"] = tuple(prize.gift(name_of) if prize else None for prize in self.prizes)
        if self.open_seating:
            # A limit that is written for tour 1 holds however many play.
            changes.setdefault("fund_limit_over_eight", self.tours[0].fund_limit)
        return replace(_USUAL, **changes)


class _Question(WrittenItem):
    text: StrictStr

    @model_validator(mode="before")
    @classmethod
    def _clip_needs_no_text(cls, written: object) -> object:
        if isinstance(written, dict) and written.get("clip"):
            return {"text": "", **written}
        return written


class ListedQuestion(_Question):
    """A question in the script's list, whose options have no order yet."""

    right: StrictStr
    wrong: tuple[StrictStr, ...]


class DealtQuestion(_Question):
    """A question in a step, with its options as they are shown."""

    options: tuple[StrictStr, ...]
    right: StrictInt
    """From 1."""


class DealStep(BaseModel):
    """A step that deals its own question, or else the next listed one."""

    question: DealtQuestion | None = None


class PartnersScriptFile(ScriptFile):
    """The JSON of a script of Partners."""

    rules: PartnersScriptRules = PartnersScriptRules()
    questions: list[ListedQuestion] | None = None


class PartnersScript(Script[PartnersState]):
    """A script of Partners."""

    game = PARTNERS
    house_rules = PartnersScriptRules
    file: PartnersScriptFile

    @staticmethod
    def line(state: PartnersState) -> dict[str, object]:
        return {
            "phase": state.phase,
            "tour": state.tour,
            "waiting": PARTNERS.prompt(state).waiting,
            "money": state.money,
            "out": state.out,
            "prizes": [
                filled(
                    player=prize.player, amount=prize.amount, prize=prize.gift and prize.gift.name
                )
                for prize in state.prizes
            ],
        }

    @staticmethod
    def step(command: Command) -> dict[str, Any]:
        match command:
            case commands.Deal(dealt) | commands.Replace(dealt):
                shown = {"text": dealt.text, "options": [*dealt.options], "right": dealt.right + 1}
                extras = written_extras(dealt.note, dealt.media, dealt.reveal)
                return {"do": command.tag, "question": shown | extras}
            case commands.Answer(player, option):
                return {"do": command.tag, "player": player, "option": option + 1}
        return plain_step(command)

    def items(self, moves: Sequence[MadeMove[PartnersState]]) -> dict[int, list[Item]]:
        needs, state = PartnersDealer.needs(self.opening), self.opening
        slots: dict[int, list[Item]] = {slot: [] for slot in (SPARE, *needs)}
        for command, move in moves:
            state = move.state
            if isinstance(command, commands.Deal):
                slots[state.tour].append(_item(command.question))
            elif isinstance(command, commands.Replace):
                slots[SPARE].append(_item(command.question))
        for number in range(_next_number(state), len(self.file.questions or ()) + 1):
            item = self._listed(number)
            for tour in range(state.tour, len(needs) + 1):
                if len(slots[tour]) < needs[tour] and PartnersDealer.serves(state, item, tour):
                    slots[tour].append(item)
                    break
        return slots

    def makeshifts(self) -> Sequence[Item]:
        needs = PartnersDealer.needs(self.opening).values()
        count = sum(need + PartnersDealer.spares_per_slot for need in needs)
        return [self._placeholder(n + 1, f"makeshift {n}") for n in range(count)]

    def _read(self, data: dict[str, Any]) -> None:
        self.file = validated(self._tr, PartnersScriptFile, data)
        rules = self.file.rules.in_force(self._name_of)
        self.opening = PartnersState.opening(tuple(self.file.players), rules)

    def _command(self, state: PartnersState, step: ScriptStep) -> Command:
        match step.do:
            case "deal":
                return commands.Deal(self._dealt(state, step))
            case "replace":
                return commands.Replace(self._dealt(state, step))
            case "answer":
                option = _option(state, step)
                return commands.Answer(step.get("player", int), option)
        return step.plain(commands.ALL)

    def _implied(self, state: PartnersState) -> Command | None:
        if commands.Deal in PARTNERS.prompt(state).commands:
            return commands.Deal(self._next_question(state))
        return presenting_step(state)

    def _forestalls(self, state: PartnersState, step: object) -> bool:
        return (
            ends_early(state) and isinstance(step, dict) and step.get("do") == commands.PlayOn.tag
        )

    def _dealt(self, state: PartnersState, step: ScriptStep) -> Question:
        own = step.read(DealStep).question
        if own is None:
            return self._next_question(state)
        require_within(own.right, range(1, state.tour_rules.options + 1))
        uid, extras = f"deal {len(state.dealt)}", own.extras(self._name_of)
        return Question(uid, own.text, own.options, own.right - 1, **extras)

    def _next_question(self, state: PartnersState) -> Question:
        tr = self._tr
        number, count = _next_number(state), state.tour_rules.options
        item = self._listed(number)
        options = item.options(count)
        if len(options) < count:
            raise ScriptError(
                tr(
                    "question {number} has too few options: its tour needs {count}",
                    number=number,
                    count=count,
                )
            )
        order = sorted(range(count), key=lambda index: (folded(options[index]), options[index]))
        return dealt_question(item, order)

    def _listed(self, number: int) -> QuestionItem:
        tr, listed = self._tr, self.file.questions
        if listed is None:
            return self._placeholder(number, str(number))
        if number > len(listed):
            raise ScriptError(
                tr("“questions” runs out: there is no question {number}", number=number)
            )
        written = listed[number - 1]
        texts = written.model_dump(include={"text", "right", "wrong"})
        return QuestionItem(uid=str(number), **texts, **written.extras(self._name_of))

    def _placeholder(self, number: int, uid: str) -> QuestionItem:
        tr = translator(self.file.show_language)
        right, *wrong = (tr("Option {number}", number=n + 1) for n in range(MOST_OPTIONS))
        text = tr("Question {number}", number=number)
        return QuestionItem(uid=uid, text=text, right=right, wrong=tuple(wrong))


def _next_number(state: PartnersState) -> int:
    """A listed question's id is its number in the list."""
    return sum(uid.isdigit() for uid in state.dealt) + 1


def _option(state: PartnersState, step: ScriptStep) -> int:
    if "option" in step and "correct" not in step:
        option = step.get("option", int)
        require_within(option, range(1, state.tour_rules.options + 1))
        return option - 1
    right = state.question.right if state.question else 0
    first_wrong = 0 if right else 1
    return right if step.get("correct", bool) else first_wrong


def _item(dealt: Question) -> QuestionItem:
    wrong = list(dealt.options)
    right = wrong.pop(dealt.right)
    return QuestionItem(
        uid=dealt.id,
        text=dealt.text,
        right=right,
        wrong=tuple(wrong),
        note=dealt.note,
        picture=dealt.picture,
        clip=dealt.clip,
        reveal=dealt.reveal,
    )
