"""The checks of a question or a word, alone and against the rest of the library."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from hashlib import blake2b
from typing import NamedTuple

from engine.letters import alphabet_of
from engine.media import Media
from engine.partners.rules import PartnersRules
from studio.packs.duplicates import DuplicateIndex
from studio.packs.file_names import is_automatic_name
from studio.packs.items import CAUTION, Item, QuestionItem, WordItem, folded
from studio.packs.references import Reference, references
from studio.packs.text import language_of
from studio.registry.languages import Language

LONG_CLIP_SECONDS = 180
"""A hall will hardly sit through more."""

_USUAL_OPTIONS = {n: tour.options for n, tour in enumerate(PartnersRules().tours, 1)}
MOST_USUAL_OPTIONS = max(_USUAL_OPTIONS.values())
_WORDS = re.compile(r"[^\W_]+")
_ENDINGS = frozenset({
    "", "а", "я", "о", "е", "ы", "и", "у", "ю", "ь", "й", "ом", "ем", "ой", "ей", "ов", "ев",
    "ам", "ям", "ах", "ях", "ами", "ями", "ью", "ый", "ий", "ая", "ое", "ые", "ого", "ому",
    "ым", "ых", "ую", "s", "es",
})  # fmt: skip
_SHORTEST_STEM = 3
_LETTERS = {language.value: language.option_letters.lower() for language in Language}
_PLACES = {label: n for labels in (*_LETTERS.values(), "123456") for n, label in enumerate(labels)}
_ABOVE = re.compile("above|выше|предыдущ", re.IGNORECASE)


class ItemPart(Enum):
    """The field of an item that a problem is in."""

    WHOLE = auto()
    PROMPT = auto()
    ANSWER = auto()
    WRONG = auto()
    THEME = auto()
    NOTE = auto()
    MEDIA = auto()
    REVEAL_MEDIA = auto()
    EXPLANATION = auto()


class ItemFault(Enum):
    """What can be wrong with an item. Those of the first group make it a draft.

    The names are stored, in the marks of dismissed warnings.
    """

    NO_QUESTION = auto()
    NO_RIGHT = auto()
    NO_WRONG = auto()
    REPEATED_OPTION = auto()
    NO_CLUE = auto()
    NO_WORD = auto()
    UNPLAYABLE_WORD = auto()

    TOO_FEW_FOR_TOUR = auto()
    ALIKE_OPTION = auto()
    GIVES_WORD_AWAY = auto()
    TOO_LONG = auto()
    LOST_PICTURE = auto()
    DUPLICATE = auto()
    NEAR_DUPLICATE = auto()
    INCOMPLETE = auto()
    FLAGGED = auto()
    CONTRADICTION = auto()
    DWARFED = auto()
    FITS_NO_TOUR = auto()
    TOO_MANY_FOR_TOUR = auto()
    SHUFFLED_REFERENCE = auto()
    MISPLACED_REFERENCE = auto()
    OTHER_LETTERS = auto()
    LOST_CLIP = auto()
    LONG_CLIP = auto()
    AUTOMATIC_NAME = auto()
    SAME_ANSWER = auto()


class Problem(NamedTuple):
    """One fault of one item, and where in the item it is."""

    fault: ItemFault
    part: ItemPart
    option: int = 0
    """Which of the wrong options, for `ItemPart.WRONG`."""
    detail: str = ""
    other: int = 0
    """The id of the item that it repeats or contradicts."""

    @property
    def blocks(self) -> bool:
        """Whether it makes the item a draft, which is never dealt."""
        return self.fault.value <= ItemFault.UNPLAYABLE_WORD.value


DisplayCheck = Callable[[Item], Iterable[Problem]]
"""The problems that only drawing an item can tell."""


class ItemChecker:
    """The checks beyond `problems`, for items of one kind: against the others, and on display."""

    def __init__(self, on_display: DisplayCheck) -> None:
        self._on_display = on_display
        self._duplicates = DuplicateIndex()
        self._cited: dict[int, set[int]] = {}
        """By id, the other items that a checked one's problems name."""

    def learn(self, item_id: int, item: Item, fingerprint: int, pack_id: int = 0) -> None:
        """Only items that share a `pack_id` are duplicates: a show is dealt one of all copies."""
        self._duplicates.add(item_id, item, fingerprint, pack_id)

    def forget(self, item_id: int) -> None:
        self._duplicates.remove(item_id)

    def release(self) -> Iterator[None]:
        """Forget every item, in small steps."""
        return self._duplicates.release()

    def affected_by(self, ids: Collection[int]) -> set[int]:
        """Whom to check again, now that these are learnt anew or forgotten."""
        former = {one for one, others in self._cited.items() if not others.isdisjoint(ids)}
        return {*ids, *former, *(problem.other for i in ids for problem in self._clashes(i))}

    def check(self, item_id: int, item: Item) -> tuple[Problem, ...]:
        """Without the warnings that are dismissed."""
        return tuple(_undismissed(item, self._found(item_id, item)))

    def dismissed(self, item_id: int, item: Item) -> list[Problem]:
        """The warnings that are left out here and by `problems`."""
        found = (*_own_problems(item), *self._found(item_id, item)) if item.dismissed else ()
        return [problem for problem in found if _is_dismissed(item, problem)]

    def _found(self, item_id: int, item: Item) -> tuple[Problem, ...]:
        self._cited.pop(item_id, None)
        if clashes := list(self._clashes(item_id)):
            self._cited[item_id] = {problem.other for problem in clashes}
        return (*self._on_display(item), *clashes)

    def _clashes(self, item_id: int) -> Iterator[Problem]:
        if (contradicting := self._duplicates.contradiction_of(item_id)) is not None:
            yield Problem(ItemFault.CONTRADICTION, ItemPart.WHOLE, other=contradicting)
        if (duplicate := self._duplicates.duplicate_of(item_id)) and duplicate.id != contradicting:
            fault = ItemFault.DUPLICATE if duplicate.exact else ItemFault.NEAR_DUPLICATE
            yield Problem(fault, ItemPart.WHOLE, other=duplicate.id)
        elif (namesake := self._duplicates.same_answer_as(item_id)) is not None:
            yield Problem(ItemFault.SAME_ANSWER, ItemPart.WHOLE, other=namesake)


def usual_tours(item: QuestionItem) -> list[int]:
    """The tours that it can serve under the usual rules."""
    shape = item.shape
    return [n for n, size in _USUAL_OPTIONS.items() if shape.pin in (None, n) and shape.makes(size)]


def problems(item: Item) -> list[Problem]:
    """Those that can be told from the item alone, without the warnings that are dismissed."""
    return _undismissed(item, _own_problems(item))


def has_long_clip(item: Item) -> bool:
    """Unless that warning is dismissed."""
    return bool(_undismissed(item, _long_clips(item)))


def media_by_part(item: Item) -> dict[ItemPart, Media]:
    return {ItemPart.MEDIA: item.media, ItemPart.REVEAL_MEDIA: item.reveal}


def cautions(item: Item) -> list[str]:
    """The lines of its note in which an import says what it could not bring."""
    return [line for line in item.note.splitlines() if CAUTION in line]


def with_dismissed(item: Item, warnings: Iterable[Problem]) -> Item:
    """The item with a mark for each of these warnings.

    A mark stands for the fault and the texts behind it, so the warning is back once they change.
    """
    marks = (*item.dismissed.split(), *(_mark(item, warning) for warning in warnings))
    return replace(item, dismissed=" ".join(dict.fromkeys(marks)))


def _undismissed(item: Item, found: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in found if not _is_dismissed(item, problem)]


def _is_dismissed(item: Item, problem: Problem) -> bool:
    return bool(item.dismissed) and not problem.blocks and _mark(item, problem) in item.dismissed


def _mark(item: Item, problem: Problem) -> str:
    causes = "\0".join(_causes(item, problem)).encode(errors="replace")
    return f"{problem.fault.name.lower()}:{blake2b(causes, digest_size=6).hexdigest()}"


def _causes(item: Item, problem: Problem) -> tuple[str, ...]:
    """The texts that a warning is about."""
    prompt, answer, *wrong, theme, _note, explanation = item.texts
    media = media_by_part(item).get(problem.part, item.media)
    text = {
        ItemPart.PROMPT: prompt,
        ItemPart.ANSWER: answer,
        ItemPart.WRONG: "".join(wrong[problem.option : problem.option + 1]),
        ItemPart.THEME: theme,
        ItemPart.EXPLANATION: explanation,
    }.get(problem.part, "")
    match problem.fault:
        case ItemFault.DUPLICATE | ItemFault.NEAR_DUPLICATE | ItemFault.CONTRADICTION:
            return prompt, answer, item.media_gist
        case ItemFault.SAME_ANSWER:
            return prompt, answer
        case ItemFault.INCOMPLETE:
            return tuple(cautions(item))
        case ItemFault.TOO_LONG | ItemFault.AUTOMATIC_NAME:
            return (text,)
        case ItemFault.LOST_PICTURE:
            return (media.picture,)
        case ItemFault.LOST_CLIP | ItemFault.LONG_CLIP if clip := media.clip:
            return clip.file, f"{clip.start:g} {clip.end or 0:g}"
        case ItemFault.GIVES_WORD_AWAY:
            return text, answer
        case _:
            return text, problem.detail, answer, *wrong


def _own_problems(item: Item) -> list[Problem]:
    noted = [Problem(ItemFault.INCOMPLETE, ItemPart.NOTE)] if CAUTION in item.note else []
    if item.clip or item.reveal.clip:
        noted += _long_clips(item)
    if (item.clip or item.picture) and is_automatic_name(item.answer):
        noted.append(Problem(ItemFault.AUTOMATIC_NAME, ItemPart.ANSWER))
    if isinstance(item, WordItem):
        return [*_word_problems(item), *noted]
    assert isinstance(item, QuestionItem)
    return [*_question_problems(item), *_order_problems(item), *noted]


def _long_clips(item: Item) -> Iterator[Problem]:
    for part, media in media_by_part(item).items():
        if (clip := media.clip) and clip.end and clip.end - clip.start > LONG_CLIP_SECONDS:
            yield Problem(ItemFault.LONG_CLIP, part)


def _question_problems(item: QuestionItem) -> Iterator[Problem]:
    if not (item.text or item.media):
        yield Problem(ItemFault.NO_QUESTION, ItemPart.PROMPT)
    if not item.right:
        yield Problem(ItemFault.NO_RIGHT, ItemPart.ANSWER)
    count = len(item.wrong)
    if not count:
        yield Problem(ItemFault.NO_WRONG, ItemPart.WRONG)
    elif count + 1 < (needed := _USUAL_OPTIONS.get(item.tour or 0, 0)):
        yield Problem(ItemFault.TOO_FEW_FOR_TOUR, ItemPart.WRONG, count, str(needed))
    exact, alike = {item.right}, {item.right.casefold()}
    for index, option in enumerate(item.wrong):
        if option.casefold() in alike:
            fault = ItemFault.REPEATED_OPTION if option in exact else ItemFault.ALIKE_OPTION
            yield Problem(fault, ItemPart.WRONG, index)
        exact.add(option)
        alike.add(option.casefold())


def _order_problems(item: QuestionItem) -> Iterator[Problem]:
    options = (item.right, *item.wrong)
    found = references(options)
    if item.right_at is not None and item.shape.size and not usual_tours(item):
        if item.tour is None:
            yield Problem(ItemFault.FITS_NO_TOUR, ItemPart.WHOLE)
        elif len(options) > (needed := _USUAL_OPTIONS.get(item.tour, len(options))):
            yield Problem(ItemFault.TOO_MANY_FOR_TOUR, ItemPart.WHOLE, detail=str(needed))
    for index, reference in found.items():
        part, option = (ItemPart.WRONG, index - 1) if index else (ItemPart.ANSWER, 0)
        letters = _LETTERS[language_of(" ".join((item.text, *options)))]
        if item.right_at is None:
            yield Problem(ItemFault.SHUFFLED_REFERENCE, part, option)
        elif any(label not in letters + "aаeе123456" for label in reference.labels):
            yield Problem(
                ItemFault.OTHER_LETTERS, part, option, ", ".join(letters[: len(options)].upper())
            )
        elif _is_misplaced(item, index, found):
            yield Problem(ItemFault.MISPLACED_REFERENCE, part, option)


def _is_misplaced(item: QuestionItem, index: int, found: dict[int, Reference]) -> bool:
    """Whether it names itself or an absent option, or stands over some of "the above"."""
    order = item.order
    place = order.index(index)
    named = [_PLACES[label] for label in found[index].labels]
    if named:
        return place in named or max(named) >= len(order)
    followed = any(other not in found for other in order[place:])
    return followed and bool(_ABOVE.search((item.right, *item.wrong)[index]))


def _word_problems(item: WordItem) -> Iterator[Problem]:
    if not (item.clue or item.media):
        yield Problem(ItemFault.NO_CLUE, ItemPart.PROMPT)
    if not item.word:
        yield Problem(ItemFault.NO_WORD, ItemPart.ANSWER)
    elif not alphabet_of(item.word):
        yield Problem(ItemFault.UNPLAYABLE_WORD, ItemPart.ANSWER)
    else:
        for part, text in ((ItemPart.PROMPT, item.clue), (ItemPart.THEME, item.theme)):
            if _mentions(text, item.word):
                yield Problem(ItemFault.GIVES_WORD_AWAY, part)


def _mentions(text: str, phrase: str) -> bool:
    said, sought = (_WORDS.findall(folded(each)) for each in (text, phrase))
    starts = range(len(said) - len(sought) + 1)
    return any(all(map(_is_form_of, said[start:], sought)) for start in starts)


def _is_form_of(said: str, word: str) -> bool:
    """«самовара» is a form of «самовар», but «который» is none of «кот»."""
    if not said.startswith(word[:2]):
        return False
    cuts = (cut for cut in range(_SHORTEST_STEM, len(word) + 1) if word[cut:] in _ENDINGS)
    return said == word or any(said[:cut] == word[:cut] and said[cut:] in _ENDINGS for cut in cuts)
