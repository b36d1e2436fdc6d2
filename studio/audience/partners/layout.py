"""Where the pairs stand on the stage, however many there are."""

from engine.public.partners import PartnersView
from studio.audience.drawing.box import GAP, Box

_MOST_IN_A_ROW = 8
"""How many players' pairs have room side by side."""


def is_crowd(view: PartnersView) -> bool:
    return len(view.players) > _MOST_IN_A_ROW


def pair_boxes(area: Box, view: PartnersView, gap: float = GAP) -> list[Box]:
    """A column for each pair. A crowd's pairs take two rows, beside a trio of the full height."""
    count = len(view.pairs)
    if not is_crowd(view):
        return area.columns(count, widest=660)
    if len(view.players) % 2 == 0:
        return area.grid(count, rows=2, gap=gap)
    trio = area.columns(3, gap)[-1]
    return [*area.trimmed(right=trio.width + gap).grid(count - 1, rows=2, gap=gap), trio]
