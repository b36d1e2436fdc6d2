"""How to join by phone, and who has."""

from dataclasses import dataclass

from studio.audience.box import SAFE, strip
from studio.audience.canvas import LEFT, Canvas
from studio.audience.cards import Nameplate
from studio.audience.frame import Invitation, Look
from studio.audience.lettering import HEAVY, SEMIBOLD, face, words
from studio.audience.palette import Finish, Tone
from studio.audience.piece import Piece, Pieces
from studio.audience.pieces import Caption, Paragraph
from studio.audience.titles import brand
from studio.ui.colours import WHITE
from studio.ui.qr import Modules, draw_qr
from studio.ui.shapes import draw_card
from studio.wording.language import Translator

_CODE = strip(220, 720).start(720)
_MOST_NAMES = 12


@dataclass(frozen=True)
class Code(Piece):
    modules: Modules

    def paint(self, canvas: Canvas) -> None:
        canvas.stroke(draw_card, self.box.rect, 36, WHITE)
        canvas.stroke(draw_qr, self.box.inset(16).rect, self.modules)


def invitation(view: Invitation, look: Look, tr: Translator) -> Pieces:
    yield from brand("Maf Studio", look)
    yield Code("emblem", _CODE, view.modules)
    rest = SAFE.trimmed(left=_CODE.width + 64).band(_CODE.y - SAFE.y, _CODE.height)
    yield Caption("title", rest.band(0, 90), words(tr("Join by phone"), 72, Tone.TEXT, HEAVY), LEFT)
    how = tr("Connect to the same Wi-Fi, then scan the code or type this address")
    yield Paragraph("message", rest.band(96, 96), how, face(34, SEMIBOLD), Tone.SECONDARY, LEFT)
    yield Caption("break", rest.band(200, 100), words(view.address, 80, Tone.GOLD, HEAVY), LEFT)
    seats = rest.trimmed(top=340).grid(8 if len(view.names) <= 8 else _MOST_NAMES, rows=4, gap=14)
    for number, (name, box) in enumerate(zip(view.names, seats, strict=False), 1):
        yield Nameplate(f"guest/{number}", box, number, name, finish=Finish.OPTION, size=34)
