"""The pieces that show money changing hands."""

import math
from dataclasses import dataclass

from PySide6.QtGui import QPainter, QPainterPath

from studio.audience.box import Box
from studio.audience.canvas import LEFT, RIGHT, Canvas
from studio.audience.headshots import Personal
from studio.audience.lettering import HEAVY, SEMIBOLD, Line, face, label, width_of, words
from studio.audience.palette import Finish, Tone
from studio.audience.partners.roles import Role
from studio.audience.piece import Piece, Tally
from studio.ui.shapes import Icon

_MOST_COINS = 60
"""A larger sum is only a full purse; its figure stands beside it."""


def paint_coin(canvas: Canvas, box: Box) -> None:
    canvas.disc(box.moved(0, box.height * 0.06), Tone.BRONZE)
    canvas.icon(box, Icon.LOGO)


@dataclass(frozen=True)
class Coins(Tally):
    full: int
    """How many there are at rest. They keep those places while they are counted in or out."""
    kept: bool = False
    """Drawn as outlines: these stay behind."""

    def paint(self, canvas: Canvas) -> None:
        count = min(max(self.amount, self.full), _MOST_COINS)
        if self.amount <= 0:
            return
        canvas.go_vivid()
        rows = max(range(1, count + 1), key=lambda rows: self._pitch(count, rows))
        pitch = self._pitch(count, rows)
        area = self.box.middle(pitch * math.ceil(count / rows), pitch * rows)
        first, *others = area.grid(count, rows, gap=0)[: self.amount]
        coin = first.inset(pitch * 0.08)
        if self.kept:
            canvas.disc(coin, Tone.TEXT, 0.14)
            canvas.outline(coin, coin.width / 2, Tone.TEXT, 0.55)
            canvas.line(coin, words("M", coin.width * 0.42, Tone.TEXT))
        else:
            paint_coin(canvas, coin)
        canvas.repeat(first, others)

    def _pitch(self, count: int, rows: int) -> float:
        return min(self.box.width / math.ceil(count / rows), self.box.height / rows, 96)


@dataclass(frozen=True)
class Purse(Personal):
    role: Role
    title: str
    name: str
    verb: str
    acting: bool

    @property
    def glowing(self) -> bool:
        return True

    @property
    def coins(self) -> Box:
        """The room left for coins."""
        return self._well.inset(20, 12).end(280)

    @property
    def sum(self) -> Box:
        """The room left for the figure."""
        return self._well.inset(28, 0).start(250).band(66, 120)

    @property
    def _well(self) -> Box:
        return self.box.inset(16).trimmed(top=104)

    def paint(self, canvas: Canvas) -> None:
        rim = Tone.TEXT if self.acting else None
        canvas.card(self.box, 32, self.role.finish, glowing=True, rim=rim)
        top = self.box.inset(32, 0).band(18, 88)
        title = label(self.title, Tone.TEXT)
        self.role.paint_badge(canvas, top.start(72).middle(72, 72), self.photo)
        name = top.trimmed(left=90, right=width_of(title) + 16)
        canvas.text(name, self.name, face(52, HEAVY), Tone.TEXT, LEFT)
        canvas.line(top, title, RIGHT)
        canvas.fill(self._well, 20, Tone.SHADOW, 0.55)
        figures = self._well.inset(28, 0).start(250)
        canvas.line(figures.band(18, 44), words(self.verb, 30, weight=SEMIBOLD), LEFT)


@dataclass(frozen=True)
class Multiplier(Piece):
    """A gift's way from blue to red: thin going in, thick coming out."""

    factor: int

    @property
    def glowing(self) -> bool:
        return True

    def paint(self, canvas: Canvas) -> None:
        box = self.box
        x, y = box.centre
        ring = Box.square(x, y, box.height)
        disc = ring.inset(15)
        canvas.glow(disc, disc.width / 2, Tone.GOLD)
        canvas.outline(ring, ring.width / 2, Tone.GOLD, 0.55)
        canvas.fill(Box(box.x, y - 4, ring.x - box.x, 8), 4, Tone.GOLD, 0.8)
        neck = box.right - 40
        canvas.fill(Box(disc.right + 6, y - 11, neck - disc.right + 8, 22), 11, Tone.GOLD)
        canvas.polygon([(neck, y - 31), (box.right - 3, y), (neck, y + 31)], Tone.GOLD)
        ink = canvas.card(disc, disc.width / 2, Finish.GOLD, rim=Tone.TEXT).text
        canvas.line(disc.inset(18), words(f"×{self.factor}", disc.width * 0.5, ink, HEAVY))


@dataclass(frozen=True)
class WayBack(Piece):
    """The return's way from red to blue, through a pill that says how much."""

    line: Line
    decided: bool

    def paint(self, canvas: Canvas) -> None:
        box = self.box
        pill = box.trimmed(top=26).middle(min(box.width - 200, width_of(self.line) + 140))
        y = pill.centre[1]
        pen = canvas.pen(Tone.ALERT, 6)
        if not self.decided:
            pen.setDashPattern([0.01, 2.6])
        for start, end, inwards in ((pill.x, box.x + 20, 1), (pill.right, box.right - 20, -1)):
            way = QPainterPath()
            way.moveTo(start - 16 * inwards, y)
            way.lineTo(end + 40 * inwards, y)
            way.quadTo(end, y, end, y - 40)
            way.lineTo(end, box.y + 8)
            canvas.stroke(QPainter.strokePath, way, pen)
        tip = box.x + 20
        canvas.polygon([(tip, box.y), (tip + 17, box.y + 23), (tip - 17, box.y + 23)], Tone.ALERT)
        canvas.card(pill, pill.height / 2, Finish.PILL, rim=Tone.ALERT)
        badge = pill.inset(14).start(pill.height - 28)
        canvas.line(pill.trimmed(left=104, right=36), self.line)
        canvas.card(badge, badge.width / 2, Finish.RED)
        if self.decided:
            canvas.icon(badge.inset(15), Icon.CHECK)
        else:
            canvas.line(badge, words("?", 44, weight=HEAVY))
