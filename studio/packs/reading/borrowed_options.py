"""Wrong options for "guess the tune" questions, borrowed from the other answers in their theme."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from studio.packs.items import Item, QuestionItem, folded
from studio.packs.reading.conventions import Convention
from studio.packs.reading.result import ReadResult
from studio.packs.wrong_options import MOST_WRONG, with_wrong_options


def borrow_options(reading: ReadResult, *, chosen: bool) -> None:
    """Make such questions if the host has `chosen` that, and otherwise offer it."""
    borrowed = dict(_borrowed(reading))
    if borrowed and chosen:
        for index, question in borrowed.items():
            reading.items[index] = question
        reading.conventions.append(Convention.OTHER_ANSWERS)
    elif any(reading.items[index].clip for index in borrowed):
        reading.alternatives.append(Convention.OTHER_ANSWERS)


def _borrowed(reading: ReadResult) -> Iterator[tuple[int, QuestionItem]]:
    """By index. Only answers to pictures and clips are alike enough to pass for each other."""
    themes: dict[str, dict[int, Item]] = defaultdict(dict)
    for index, item in enumerate(reading.items):
        if item.media and item.answer and not (isinstance(item, QuestionItem) and item.wrong):
            themes[item.theme or reading.name][index] = item
    for items in themes.values():
        answers = list({folded(item.answer): item.answer for item in items.values()}.items())
        for index, item in items.items():
            # One that the item itself names, perhaps as a synonym in its note, may be right.
            own = folded(" ".join(item.texts))
            chance = Random(item.answer)  # So that every reading of a file gives the same.
            drawn = chance.sample(answers, min(len(answers), 4 * MOST_WRONG))
            if pool := [answer for key, answer in drawn if f" {key}" not in f" {own}"]:
                yield index, with_wrong_options(_question(item), MOST_WRONG, [pool], chance)


def _question(item: Item) -> QuestionItem:
    return QuestionItem(
        text=item.prompt,
        right=item.answer,
        theme=item.theme,
        note=item.note,
        picture=item.picture,
        clip=item.clip,
        reveal=item.reveal,
    )
