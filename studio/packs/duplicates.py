"""Finding an item's duplicate or contradiction among 100,000, without comparing it with all."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rapidfuzz import fuzz, process

from studio.packs.items import Item, QuestionItem, folded

_WORDS = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"\d|\b[ivx]+\b")
_RAREST = 3
_MOST_CANDIDATES = 150
"""For each word. One that more items share says little about any of them."""
_LIKE_PROMPT, _LIKE_ANSWER = 85, 80
_PUNCTUATION = re.compile(r"""[\s,?!;«»"“”„]+|[.:…]+(?!\w)|\s[-–—](?=\s)""")
_NEEDS_OPTIONS = re.compile(
    r"\b(?:из (?:эт|них|ниже|перечисл|привед|предлож|назван|указан|след|данн|представл)|лишн"
    r"|выбер|укаж|отмет|найди|(?:не)?верн[оыа]|(?:не)?правильн|не (?:явля|относ)"
    r"|(?:of|among) (?:these|the following)|odd one|choose|select|pick|(?:in)?correct|true|false"
    r"|not\b)"
)
"""A question such as "Which of these is a fish?" has as many answers as sets of options."""


class Duplicate(NamedTuple):
    """Another item that repeats one, word for word or nearly."""

    id: int
    exact: bool


class _Signature(NamedTuple):
    """What is kept of an item in order to compare it."""

    fingerprint: int
    repeated: int
    """Equal for the copies of an item within one pack."""
    prompt: str
    """Its words in alphabetical order."""
    answer: str
    media: str
    asked: int
    """Equal for items that ask the same in the same words."""
    wrong: str
    """A line to each wrong option."""
    text: str
    answered: int | None
    """Equal for one pack's questions with a clip that have the same text and answer."""


class DuplicateIndex:
    """An index of items by their words, which finds those that repeat or contradict each other.

    Near duplicates have like prompts and like answers: «столица Австрии» is not «Австралии».
    An exact copy in another pack is neither a duplicate nor a near one.
    """

    def __init__(self) -> None:
        self._signatures: dict[int, _Signature] = {}
        self._ids_by_key: defaultdict[str | int, array[int]] = defaultdict(partial(array, "q"))
        """By word or by hash. An id that has gone stale here is merely a poor candidate."""
        self._answers_by_word: dict[str, list[str | None]] = {}
        """Those of a word's candidates, kept from one check to the next until an item changes."""

    def add(self, item_id: int, item: Item, fingerprint: int, pack_id: int = 0) -> None:
        earlier = self._signatures.get(item_id)
        self.remove(item_id)
        if item.answer:
            text, media = folded(item.prompt), item.media_gist
            prompt = " ".join(sorted(_WORDS.findall(text)))
            asked = hash((media, *_PUNCTUATION.sub(" ", text).split()))
            wrong = "\n".join(map(folded, item.wrong)) if isinstance(item, QuestionItem) else ""
            repeated = hash((pack_id, fingerprint))
            answer = folded(item.answer)
            answered = hash((pack_id, prompt, *_WORDS.findall(answer))) if item.clip else None
            self._signatures[item_id] = signature = _Signature(
                fingerprint, repeated, prompt, answer, media, asked, wrong, text, answered
            )
            for key in _keys(signature) - (_keys(earlier) if earlier else set()):
                self._ids_by_key[key].append(item_id)

    def remove(self, item_id: int) -> None:
        self._signatures.pop(item_id, None)
        self._answers_by_word.clear()

    def release(self) -> Iterator[None]:
        """Empty it in small steps: freeing a large one at once takes many frames."""
        for table in (self._answers_by_word, self._signatures, self._ids_by_key):
            while table:
                table.popitem()
                yield

    def duplicate_of(self, item_id: int) -> Duplicate | None:
        signatures = self._signatures
        if (signature := signatures.get(item_id)) is None:
            return None
        for other in self._ids_by_key[signature.repeated]:
            if (
                other != item_id
                and other in signatures
                and signatures[other].repeated == signature.repeated
            ):
                return Duplicate(other, exact=True)
        # A word that no other item has, as a misspelt one, leads nowhere.
        ids_by_key = self._ids_by_key
        counts = {word: len(ids_by_key[word]) for word in signature.prompt.split()}
        shared = [word for word in counts if counts[word] > 1]
        for word in sorted(shared, key=counts.__getitem__)[:_RAREST]:
            for _, _, place in process.extract_iter(
                signature.answer, self._answers(word), scorer=fuzz.ratio, score_cutoff=_LIKE_ANSWER
            ):
                other = ids_by_key[word][place]
                like = fuzz.ratio(signature.prompt, signatures[other].prompt) >= _LIKE_PROMPT
                same = signatures[other].fingerprint == signature.fingerprint
                if like and not same and signature.media == signatures[other].media:
                    return Duplicate(other, exact=False)
        return None

    def contradiction_of(self, item_id: int) -> int | None:
        """An item that asks the same and has another answer."""
        signature = self._signatures.get(item_id)
        if signature and (signature.prompt or signature.media):
            for other_id in self._ids_by_key[signature.asked][:_MOST_CANDIDATES]:
                other = self._signatures.get(other_id)
                if other and other.asked == signature.asked and _contradict(signature, other):
                    return other_id
        return None

    def same_answer_as(self, item_id: int) -> int | None:
        """A question that differs from this one only in its clip, as two copies of a song do."""
        signature = self._signatures.get(item_id)
        if signature and signature.answered is not None:
            for other_id in self._ids_by_key[signature.answered][:_MOST_CANDIDATES]:
                other = self._signatures.get(other_id, signature)
                alike = other.answered == signature.answered
                if alike and other.fingerprint != signature.fingerprint:
                    return other_id
        return None

    def _answers(self, word: str) -> list[str | None]:
        if word not in self._answers_by_word:
            found = map(self._signatures.get, self._ids_by_key[word][:_MOST_CANDIDATES])
            self._answers_by_word[word] = [each.answer if each else None for each in found]
        return self._answers_by_word[word]


def _contradict(one: _Signature, other: _Signature) -> bool:
    if one.answer == other.answer:
        return False
    if one.answer in other.wrong.split("\n") or other.answer in one.wrong.split("\n"):
        return True
    # «Пушкин» and «А. С. Пушкин» are one answer, and so are two spellings of it.
    shorter, longer = sorted((set(_WORDS.findall(each.answer)) for each in (one, other)), key=len)
    numbered = _NUMBER.search(f"{one.answer} {other.answer}")
    respelt = not numbered and fuzz.ratio(one.answer, other.answer) >= _LIKE_ANSWER
    return not (shorter <= longer or respelt or (one.wrong and _NEEDS_OPTIONS.search(one.text)))


def _keys(signature: _Signature) -> set[str | int]:
    answered = () if signature.answered is None else (signature.answered,)
    return {signature.repeated, signature.asked, *answered, *signature.prompt.split()}
