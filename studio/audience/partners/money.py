"""Sums of money, and what a question puts at stake."""

from engine.public.partners import Stakes
from studio.audience.common.cards import AnnouncementCard
from studio.audience.drawing.box import Box
from studio.audience.drawing.palette import Tone
from studio.audience.drawing.piece import Pieces
from studio.audience.drawing.typography import HEAVY, SEMIBOLD, RichLine, Spacer, text_line
from studio.wording.language import Translator, figure


def money_line(
    amount: int,
    size: int,
    tr: Translator,
    tone: Tone | None = None,
    unit: Tone = Tone.SECONDARY,
    *,
    signed: bool = False,
) -> RichLine:
    """Unless `tone` is given, a debt is in the colour of danger."""
    tone = tone or (Tone.DANGER if amount < 0 else Tone.TEXT)
    return (
        *text_line(figure(amount, signed=signed), size, tone, HEAVY),
        Spacer(size * 0.2),
        *text_line(tr.unit(amount), size * 0.5, unit, SEMIBOLD),
    )


def stake_cards(area: Box, stakes: Stakes, tr: Translator) -> Pieces:
    def to_blue(amount: int) -> str:
        return tr("{unit} to blue", unit=tr.unit(amount))

    to_red = tr("{unit} to red", unit=tr.unit(stakes.red_penalty))
    reward = figure(stakes.reward, signed=True)
    cards = (
        (tr("Right answer"), reward, to_blue(stakes.reward), Tone.RIGHT),
        (tr("Gift"), f"×{stakes.multiplier}", tr("on its way to red"), Tone.GOLD),
        (
            tr("Wrong answer"),
            figure(-stakes.blue_penalty),
            to_blue(stakes.blue_penalty),
            Tone.DANGER,
        ),
        (tr("Wrong answer"), figure(-stakes.red_penalty), to_red, Tone.DANGER),
    )
    for index, box in enumerate(area.columns(len(cards))):
        title, text, remark, tone = cards[index]
        yield AnnouncementCard(f"stake/{index}", box, title, text, remark, tone=tone)
