"""The library's items that ask the same as a file's records, whatever answer they give."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from studio.packs.items import Item, QuestionItem, folded
from studio.packs.reading.amendments import Outcome
from studio.packs.reading.result import Doubt
from studio.storage.item_rows import media_key, stored_media_key
from studio.storage.library import Library

_MOST_COMPARED = 20
"""A whole pack may ask «Which is true?», and differ only in its options."""
_Row = tuple[str, str, str, int]
"""The prompt, the answer, the wrong options as JSON, and the pack's id."""
_STORED = """
    SELECT text, picture, clip, [right], wrong, pack_id FROM question
    UNION ALL SELECT clue, picture, clip, word, '[]', pack_id FROM word
"""


class Twin(NamedTuple):
    """A stored item that asks the same as a record."""

    prompt: str
    answer: str
    pack: str

    def agrees_with(self, item: Item) -> bool:
        return folded(self.answer) == folded(item.answer)


class StoredTwins:
    """The library's items by what they ask, as they were when this was made."""

    def __init__(self, library: Library) -> None:
        self._first: dict[str, _Row] = {}
        self._later: dict[str, list[_Row]] = {}
        """Apart from the first, since a list for each item would be most of the cost."""
        with library.database.connection() as connection:
            packs = connection.exec_driver_sql("SELECT id, name FROM pack")
            self._packs: dict[int, str] = {pack.id: pack.name for pack in packs}
            for prompt, picture, clip, answer, wrong, pack in connection.exec_driver_sql(_STORED):
                key = folded(prompt) + stored_media_key(picture, clip)
                row = (prompt, answer, wrong, pack)
                if self._first.setdefault(key, row) is not row:
                    self._later.setdefault(key, []).append(row)

    def of(self, outcome: Outcome) -> list[Twin]:
        """Those with the record's text and media, and either its answer or half its options."""
        if isinstance(outcome, Item):
            key, answer = _key(outcome.prompt, outcome), outcome.answer
        elif outcome.doubt:
            key, answer = _key(outcome.doubt.text, outcome.doubt), ""
        else:
            return []
        if key not in self._first:
            return []
        answer, options, twins = folded(answer), _options(outcome), []
        for text, stored, wrong, pack in islice(self._rows(key), _MOST_COMPARED):
            same = answer and folded(stored) == answer
            if same or _overlap(options, {folded(each) for each in (stored, *json.loads(wrong))}):
                twins.append(Twin(text, stored, self._packs[pack]))
        return twins

    def holder_of(self, item: Item) -> list[Twin]:
        """The first with its answer too, among however many."""
        answer = folded(item.answer)
        for text, stored, _, pack in self._rows(_key(item.prompt, item)):
            if folded(stored) == answer:
                return [Twin(text, stored, self._packs[pack])]
        return []

    def _rows(self, key: str) -> Iterator[_Row]:
        if key in self._first:
            yield self._first[key]
            yield from self._later.get(key, ())


def closest_twin(twins: Sequence[Twin], outcome: Outcome) -> Twin | None:
    """One that agrees, or else one that has an answer. None once the host has reworded it."""
    if isinstance(outcome, Item):
        prompt = folded(outcome.prompt)
        twins = sorted(twins, key=lambda twin: not twin.agrees_with(outcome))
    elif outcome.doubt:
        prompt = folded(outcome.doubt.text)
    else:
        return None
    drafted = isinstance(outcome, Item) and not outcome.answer
    alike = (twin for twin in twins if folded(twin.prompt) == prompt)
    return next((twin for twin in alike if twin.answer or drafted), None)


def contradicts(twin: Twin | None, outcome: Outcome) -> bool:
    """Whether both have an answer, and not the same one."""
    if twin and isinstance(outcome, Item) and outcome.answer:
        return not twin.agrees_with(outcome)
    return False


def _key(prompt: str, asked: Item | Doubt) -> str:
    return folded(prompt) + media_key(asked.picture, asked.clip)


def _options(outcome: Outcome) -> set[str]:
    if isinstance(outcome, QuestionItem):
        return set(map(folded, (outcome.right, *outcome.wrong)))
    doubt = None if isinstance(outcome, Item) else outcome.doubt
    return set(map(folded, doubt.options if doubt else ()))


def _overlap(ours: set[str], theirs: set[str]) -> bool:
    """Where either has no options to choose from, the text alone tells."""
    fewer = min(len(ours), len(theirs))
    return fewer < 2 or 2 * len(ours & theirs) >= fewer
