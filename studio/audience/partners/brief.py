"""The rules of Partners in brief."""

from dataclasses import dataclass

from engine.public.partners import PartnersBrief, TourBrief
from studio.audience.common.basics import TextBlock
from studio.audience.common.rules import DETAILS, FOOTNOTE, heading_and_steps
from studio.audience.drawing.canvas import LEFT, RIGHT, Canvas
from studio.audience.drawing.palette import CardStyle, Tone
from studio.audience.drawing.piece import Piece, Pieces
from studio.audience.drawing.typography import (
    HEAVY,
    MEDIUM,
    SEMIBOLD,
    caps_line,
    text_line,
    text_style,
)
from studio.audience.frame import Frame
from studio.wording.language import Translator, figure
from studio.wording.pairs import who_leaves


@dataclass(frozen=True)
class TourCard(Piece):
    """A card with the stakes and the limit of one tour."""

    title: str
    terms: tuple[tuple[str, str, Tone], ...]

    has_siblings = True

    def paint(self, canvas: Canvas) -> None:
        canvas.card(self.box, 28, CardStyle.CARD)
        title, *rows = self.box.inset(28, 16).rows(len(self.terms) + 1, gap=0)
        canvas.line(title, caps_line(self.title, Tone.GOLD, 30), LEFT)
        for (term, value, tone), row in zip(self.terms, rows, strict=True):
            canvas.fill(row.band(0, 2), 0, Tone.TEXT, 0.1)
            canvas.line(row.trimmed(right=130), text_line(term, 28, Tone.SECONDARY, MEDIUM), LEFT)
            canvas.line(row.end(120), text_line(value, 34, tone, HEAVY), RIGHT)


def partners_brief(brief: PartnersBrief, frame: Frame, tr: Translator) -> Pieces:
    if brief.together:
        answer = tr("All the blues answer at once, in %n second(s).", "", brief.seconds)
    else:
        answer = tr("Blue has %n second(s) to answer.", "", brief.seconds)
    penalty = tr("A wrong answer costs both partners.")
    factor = brief.tours[0].stakes.multiplier
    gift = tr(
        "Blue gives red any part of the reward. On the way it grows ×{factor}.", factor=factor
    )
    swap = tr("Red returns any part of it, or nothing. Then they swap roles.")
    if brief.trio:
        swap += " " + tr("In the trio, the roles go round.")
    steps = (
        (tr("The answer"), f"{answer} {penalty}"),
        (tr("The gift"), gift),
        (tr("The return"), swap),
    )
    yield from heading_and_steps(tr("Partners"), steps, frame.look, tr)
    boxes = DETAILS.columns(len(brief.tours))
    for number, (tour, box) in enumerate(zip(brief.tours, boxes, strict=True), 1):
        yield TourCard(f"detail/{number}", box, tr("Tour {tour}", tour=number), _terms(tour, tr))
    leaving = who_leaves(tr, brief.leaver_counts)
    text = f"{leaving}\n{_prizes(brief, tr)}"
    yield TextBlock("footnote", FOOTNOTE, text, text_style(30, SEMIBOLD), Tone.SECONDARY)


def _terms(tour: TourBrief, tr: Translator) -> tuple[tuple[str, str, Tone], ...]:
    stakes = tour.stakes
    ending = (
        tr("Ends once the fund is over")
        if tour.plays_on_at_limit
        else tr("Ends once the fund reaches")
    )
    limit = (tr("Fund limit"), tr("none")) if tour.fund_limit is None else None
    return (
        (tr("Right answer"), figure(stakes.reward, signed=True), Tone.RIGHT),
        (tr("Blue's penalty"), figure(-stakes.blue_penalty), Tone.DANGER),
        (tr("Red's penalty"), figure(-stakes.red_penalty), Tone.DANGER),
        (*(limit or (ending, str(tour.fund_limit))), Tone.TEXT),
    )


def _prizes(brief: PartnersBrief, tr: Translator) -> str:
    first, *others = brief.minimum_prizes
    if not others:
        return tr("The winner keeps all they have earned: at least {first}.", first=tr.money(first))
    return tr(
        "The top two keep all they have earned: at least {first} and {second}.",
        first=first,
        second=tr.money(others[0]),
    )
