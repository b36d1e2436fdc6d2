"""Making up a question's wrong options from the answers to others."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from studio.packs.items import QuestionItem, folded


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
