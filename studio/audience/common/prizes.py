"""One of the host's prizes on the display: its name and its picture."""

from dataclasses import dataclass

from engine.public import Gift
from studio.audience.common.pictures import PictureFile, PicturePiece, find_picture
from studio.audience.drawing.box import Box
from studio.audience.drawing.canvas import Canvas
from studio.audience.drawing.palette import CardStyle, Tone
from studio.audience.drawing.piece import Piece, Pieces
from studio.audience.drawing.typography import HEAVY, caps_line, text_style
from studio.audience.frame import Frame
from studio.wording.language import Translator

_GAP = 16


@dataclass(frozen=True)
class PrizeName(Piece):
    """A card with the name of a prize."""

    name: str
    size: int = 120
    card_style: CardStyle = CardStyle.GOLD
    title: str = ""

    @property
    def glowing(self) -> bool:
        return self.card_style is CardStyle.GOLD

    def paint(self, canvas: Canvas) -> None:
        surface = canvas.card(
            self.box, self.size * 0.3, self.card_style, glowing=self.glowing, rim=Tone.TEXT
        )
        inside = self.box.inset(self.size * 11 / 30, self.size * 4 / 15)
        if self.title:
            canvas.line(inside.band(24, 36), caps_line(self.title, surface.caption, 28))
            inside = inside.trimmed(top=60, bottom=24)
        canvas.text(inside, self.name, text_style(self.size, HEAVY), surface.text)


def prize_picture(gift: Gift, frame: Frame) -> PictureFile | None:
    return find_picture(frame.pictures / gift.picture if gift.picture else None)


def prize_column(
    key: str, room: Box, gift: Gift, card_style: CardStyle, frame: Frame, tr: Translator
) -> Pieces:
    """The prize's picture over its name, or the name alone under a label."""
    name, title = room, tr("Prize")
    if picture := prize_picture(gift, frame):
        above, name = room.stack((2, 1), _GAP)
        title = ""
        yield PicturePiece(f"{key}/picture", picture.fitted(above.inset(8)).inset(-8), picture)
    yield PrizeName(f"{key}/name", name, gift.name, 54, card_style, title)
