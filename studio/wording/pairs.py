"""The words for Partners' pairs and leavers that the display and the console share."""

from collections.abc import Sequence

from studio.wording.language import Translator


def pair_name(tr: Translator, number: int, players: Sequence[int]) -> str:
    return tr("Trio") if len(players) > 2 else tr("Pair {number}", number=number)


def who_leaves(tr: Translator, counts: Sequence[int]) -> str:
    """`counts` are those of the first two tours."""
    first, second = counts
    if first == second == 2:
        return tr("After each tour but the last, the two with the least money leave.")
    if not first:
        return tr("Nobody leaves after tour 1. After tour 2, the two with the least money leave.")
    return tr(
        "Those with the least money leave: {first} after tour 1, and {second} after tour 2.",
        first=tr("%n player(s)", "", first),
        second=tr("%n player(s)", "", second),
    )
