"""Words of Word Field in the editor."""

import re
from dataclasses import replace

from engine.field import FIELD, commands
from engine.field.rules import FieldRules
from engine.field.state import FieldState
from engine.letters import alphabet_of
from engine.public import View
from engine.public.field import FINAL
from studio.editor.packs.fields import AnswerFields, ItemField
from studio.editor.packs.kinds import ItemKind, KindLabels
from studio.packs.checks import Problem
from studio.packs.items import WordItem
from studio.packs.text import tidy_word
from studio.show.field_dealer import FieldDealer, dealt_word
from studio.widgets.layout import column
from studio.wording.field.names import round_name
from studio.wording.language import Translator

_RULES = FieldRules()
_PLAYERS = sum(_RULES.seating)
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_PUNCTUATION = re.compile(r"[,.!?…«»\"]")
_STAND_IN = "xxxxxx"
"""Its tiles are closed, like any word's."""


class WordFields(AnswerFields[WordItem]):
    """The one field in which a word is spelt."""

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._word = ItemField(tr("Word"))
        self._word.edited.connect(self.edited)
        self.setLayout(column(self._word))

    @property
    def fields(self) -> list[ItemField]:
        return [self._word]

    def load(self, item: WordItem) -> None:
        self._word.load(item.word)

    def completed(self, item: WordItem, prompt: str) -> WordItem:
        return replace(item, clue=prompt, word=tidy_word(self._word.text))

    def field_for(self, _problem: Problem) -> ItemField:
        return self._word


def _view(item: WordItem, names: tuple[str, ...], answered: bool) -> View:
    word = dealt_word(item if alphabet_of(item.word) else replace(item, word=_STAND_IN))
    state = FieldState.opening(names[:_PLAYERS], _RULES)
    for command in (commands.BeginRound(word, _RULES.mix), commands.ShowWord()):
        state = FIELD.apply(state, command).state
    if answered:
        state = FIELD.apply(state, commands.Judge(right=True)).state
    return FIELD.view(state)


def _draft(text: str) -> WordItem:
    word = tidy_word(text)
    return WordItem(word=word) if " " not in word and alphabet_of(word) else WordItem(clue=text)


def _answered(clue: str, title: str) -> WordItem:
    """Of «Кино — Кукушка (live)» the word is «Кукушка». A board has no tiles for punctuation."""
    name = _ASIDE.sub("", title).rpartition(" — ")[-1]
    word = tidy_word(_PUNCTUATION.sub(" ", name))
    return WordItem(clue=clue, word=word if alphabet_of(word) else tidy_word(title))


def _labels(tr: Translator) -> KindLabels:
    return KindLabels(
        plural=tr("Words"),
        new=tr("New word"),
        one=tr("Word"),
        prompt=tr("Clue"),
        answer=tr("Word"),
        slot=tr("Round"),
        any_slot=tr("Any", "tour or round"),
        usual_show=tr("Unplayed, for nine players"),
    )


WORDS = ItemKind(
    FieldDealer,
    FieldState.opening(("",) * _PLAYERS, _RULES),
    _labels,
    slot_name=round_name,
    slot_mark=lambda tr, number: str(number) if number < FINAL else round_name(tr, number)[0],
    answer_fields=WordFields,
    draft=_draft,
    answered=_answered,
    view=_view,
    text_pieces=("clue", "theme"),
)
