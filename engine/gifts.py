"""The limits on the host's prizes, in any game."""

from collections.abc import Sequence

from engine.public import Gift
from engine.refusal import require_rule

LONGEST_PRIZE = 100


def require_gifts(rule: str, gifts: Sequence[Gift | None], most: int) -> None:
    require_rule(f"{rule} (count)", len(gifts), 0, most)
    for gift in filter(None, gifts):
        length = 0 if gift.name.isspace() else len(gift.name)
        require_rule(f"{rule} (length of a name)", length, 1, LONGEST_PRIZE)
