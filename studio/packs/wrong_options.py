"""Wrong options that are the answers to other questions, as in a round of tunes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from engine.partners.rules import MOST_OPTIONS
from studio.packs.items import QuestionItem, folded

MOST_WRONG = MOST_OPTIONS - 1
"""More than a usual tour shows, so that a show can pass over those that it has played."""
_YES_AND_NO = frozenset({"да", "нет", "правда", "ложь", "yes", "no", "true", "false"})


def with_wrong_options(
    item: QuestionItem, count: int, pools: Iterable[Sequence[str]], chance: Random
) -> QuestionItem:
    """With up to `count` wrong options, drawn from each pool of answers in turn."""
    wrong, taken = list(item.wrong), {folded(option) for option in (item.right, *item.wrong)}
    for pool in pools:
        for answer in chance.sample(pool, min(len(pool), 2 * count + 1)):
            if len(wrong) < count and folded(answer) not in taken:
                wrong.append(answer)
                taken.add(folded(answer))
    return replace(item, wrong=tuple(wrong))


def title_key(item: QuestionItem, option: str) -> tuple[str, str] | None:
    """Equal for options that name the same tune, film or picture. None if it may merely coincide.

    Pictures also illustrate ordinary questions, so theirs have to ask the same.
    """
    title = folded(option)
    if title in _YES_AND_NO or not any(map(str.isalpha, title)):
        return None
    if item.clip:
        return item.clip.kind.name, title
    return (folded(item.text), title) if item.picture else None


def with_played_options_last(
    asked: Sequence[QuestionItem], spares: Sequence[QuestionItem]
) -> list[QuestionItem]:
    """All of them, with the wrong options that are answers given earlier in the show put last.

    A tour shows the first ones. An answer that the show has twice gives nothing away, and stays.
    """
    keys = [title_key(item, item.right) for item in asked]
    counts = Counter(keys)
    turns = {key: turn for turn, key in enumerate(keys, 1) if key and counts[key] == 1}

    def rearranged(item: QuestionItem, own_turn: int) -> QuestionItem:
        def staleness(option: str) -> int:
            key = title_key(item, option)
            turn = turns.get(key, 0) if key else 0
            if own_turn > len(asked):  # A spare may come at any time: the later played, the safer.
                return turn and own_turn - turn
            return turn if turn < own_turn else 0

        # A running order that a release without clips has printed must still match the display.
        if item.right_at is not None or not item.clip:
            return item
        return replace(item, wrong=tuple(sorted(item.wrong, key=staleness)))

    return [rearranged(item, turn) for turn, item in enumerate((*asked, *spares), 1)]
