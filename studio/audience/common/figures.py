"""A sum that can count up and down."""

from dataclasses import KW_ONLY, dataclass

from studio.audience.drawing.canvas import RIGHT, Canvas
from studio.audience.drawing.palette import CardStyle, Tone
from studio.audience.drawing.piece import NumberPiece
from studio.audience.drawing.typography import HEAVY, RichLine, line_width, text_line
from studio.ui.text import Align
from studio.wording.language import figure

_UNITS_SHARE = 0.75


@dataclass(frozen=True)
class MoneyFigure(NumberPiece):
    """A sum as a piece of its own, so that it can count without its card being drawn again."""

    size: int
    unit: RichLine
    background: CardStyle
    _: KW_ONLY
    tone: Tone = Tone.TEXT
    debt: Tone = Tone.DANGER
    signed: bool = False
    align: Align = RIGHT

    has_siblings = True

    def paint(self, canvas: Canvas) -> None:
        canvas.use_tones_for(self.background)
        tone = self.debt if self.amount < 0 else self.tone
        digits = text_line(figure(self.amount, signed=self.signed), self.size, tone, HEAVY)
        # A long unit gives way, rather than make the figure small.
        unit = self.unit if line_width(self.unit) <= _UNITS_SHARE * self.box.width else ()
        canvas.line(self.box, (*digits, *unit), self.align)
