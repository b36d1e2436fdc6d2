"""One of the host's prizes on the display: its name and its picture."""

from dataclasses import dataclass

from engine.public import Gift
from studio.audience.common.pictures import PictureFile, PicturePiece, find_picture
from studio.audience.drawing.box import Box
from studio.audience.drawing.canvas import Canvas
from studio.audience.drawing.palette import CardStyle, Tone
from studio.audience.drawing.piece import Piece, Pieces
from studio.audience.drawing.typography import HEAVY, text_style
from studio.audience.frame import Frame

_GAP = 16


@dataclass(frozen=True)
class PrizeName(Piece):
    """A card with the name of a prize."""

    name: str
    size: int = 120
    card_style: CardStyle = CardStyle.GOLD

    @property
    def glowing(self) -> bool:
        return self.card_style is CardStyle.GOLD

    def paint(self, canvas: Canvas) -> None:
        surface = canvas.card(
            self.box, self.size * 0.3, self.card_style, glowing=self.glowing, rim=Tone.TEXT
        )
        inside = self.box.inset(self.size * 11 / 30, self.size * 4 / 15)
        canvas.text(inside, self.name, text_style(self.size, HEAVY), surface.text)


def prize_picture(gift: Gift, frame: Frame) -> PictureFile | None:
    return find_picture(frame.pictures / gift.picture if gift.picture else None)


def prize_column(key: str, room: Box, gift: Gift, card_style: CardStyle, frame: Frame) -> Pieces:
    """The prize's picture over its name, or the name alone."""
    name = room
    if picture := prize_picture(gift, frame):
        above, name = room.stack((2, 1), _GAP)
        yield PicturePiece(f"{key}/picture", picture.fitted(above.inset(8)).inset(-8), picture)
    yield PrizeName(f"{key}/name", name, gift.name, 54, card_style)
