"""The moving picture of a sound: a record that spins over bars, or a small sign on a picture."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QConicalGradient, QPainter, QPen

from studio.audience.clip_feed import LEVEL_SECONDS, ClipFeed
from studio.audience.drawing.box import Box
from studio.audience.drawing.canvas import Canvas
from studio.audience.drawing.live_piece import LivePiece
from studio.audience.drawing.palette import CardStyle, Palette, Tone
from studio.audience.drawing.piece import Piece, Pieces
from studio.ui.colours import WHITE, faded
from studio.ui.shapes import Icon

RECORD_ASPECT = 1.2
_DEGREES_A_SECOND = 200
"""33⅓ turns a minute."""
_VINYL = QColor("#0C0B16")
_LABEL = 0.38
"""Of the record's width."""
_QUAVERS = [
    QPointF(x, y)
    for x, y in (
        (-13, 20),
        (-13, -23),
        (22, -31),
        (22, 13),
        (17, 13),
        (17, -19),
        (-8, -13),
        (-8, 20),
    )
]
"""The stems and the beam of two notes, on a label of radius 50."""
_NOTE_HEADS = QPointF(-18, 20), QPointF(12, 13)
_SIGN_WIDTH, _SIGN_HEIGHT = 204, 76
_LOWEST_BAR = 0.16
"""Of the full height: silence is a low ripple, not an empty row."""


@dataclass(frozen=True)
class Turntable(Piece):
    """The card with all of the record that stands still: its grooves, their sheen and the arm."""

    @property
    def record(self) -> Box:
        side = self.box.height * 0.62
        return self.box.band(self.box.height * 0.06, side).middle(side)

    def paint(self, canvas: Canvas) -> None:
        record = self.record
        side, (x, y) = record.width, record.centre
        canvas.card(self.box, 28, CardStyle.CELL)
        canvas.glow(record, side / 2, Tone.GOLD)
        canvas.record(_paint_vinyl, record.rect)
        for groove in range(7):
            ring = record.inset(side * (0.035 + 0.037 * groove))
            canvas.outline(ring, ring.width / 2, Tone.TEXT, 0.09, side / 220)
        canvas.outline(record, side / 2, Tone.GOLD, 0.7, side / 110)
        arm = [
            QPointF(x + dx * side, y + dy * side)
            for dx, dy in ((0.64, -0.38), (0.6, 0.06), (0.38, 0.24), (0.32, 0.29))
        ]
        canvas.record(_paint_polyline, arm[:3], canvas.pen(Tone.SECONDARY, side * 0.026))
        canvas.record(_paint_polyline, arm[2:], canvas.pen(Tone.TEXT, side * 0.062))
        pivot = Box.square(arm[0].x(), arm[0].y(), side * 0.17)
        canvas.disc(pivot, Tone.SHADOW)
        canvas.card(pivot.inset(side * 0.04), side * 0.045, CardStyle.GOLD)


@dataclass(frozen=True)
class RecordLabel(LivePiece):
    """The middle of the record, which turns as the sound plays."""

    def paint_live(self, painter: QPainter, area: QRect, palette: Palette) -> None:
        seconds = self.feed.changes * LEVEL_SECONDS if self.feed else 0
        colours = palette.vivid_colours
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(area.toRectF().center())
        painter.scale(area.width() / 104, area.height() / 104)
        painter.rotate(seconds * _DEGREES_A_SECOND)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours[Tone.GOLD])
        painter.drawEllipse(QPointF(), 50, 50)
        painter.setBrush(colours[Tone.INK])
        painter.drawPolygon(_QUAVERS)
        for head in _NOTE_HEADS:
            painter.drawEllipse(head, 10, 8)


@dataclass(frozen=True)
class LevelBars(LivePiece):
    """Bars whose loudness spreads from the middle, over a line for how much has played."""

    count: int
    calm: bool
    """The bars stand still, and only the line moves."""

    def paint_live(self, painter: QPainter, area: QRect, palette: Palette) -> None:
        room, gold = area.toRectF(), palette.vivid_colours[Tone.GOLD]
        pitch = room.width() / self.count
        width, line = pitch * 0.6, max(1.0, room.height() * 0.06)
        tallest = room.height() - 3 * line
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(gold)
        for index in range(self.count):
            height = max(width, tallest * self._height(abs(index - self.count // 2)))
            left, top = pitch * (index + 0.2), (tallest - height) / 2
            bar = QRectF(room.x() + left, room.y() + top, width, height)
            painter.drawRoundedRect(bar, width / 2, width / 2)
        track = room.adjusted(pitch * 0.2, room.height() - line, -pitch * 0.2, 0)
        painter.fillRect(track, faded(WHITE, 0.22))
        track.setWidth(track.width() * (self.feed.progress if self.feed else 0))
        painter.fillRect(track, WHITE)

    def _height(self, from_middle: int) -> float:
        # Uneven, or a steady note would be a flat wall.
        shape = (1 - 0.9 * from_middle / self.count) * (0.8 + 0.2 * math.cos(from_middle * 2.2))
        level = self.feed.levels[-1 - from_middle] if self.feed and not self.calm else 0.6
        return shape * (_LOWEST_BAR + (1 - _LOWEST_BAR) * level)


@dataclass(frozen=True)
class SoundSign(Piece):
    """The small card that says that a picture has a sound with it."""

    def paint(self, canvas: Canvas) -> None:
        canvas.use_vivid_tones()
        canvas.fill(self.box, 20, Tone.SHADOW, 0.9)
        canvas.outline(self.box, 20, Tone.GOLD, 0.6)
        canvas.icon(self.box.start(self.box.height).inset(16), Icon.SOUND)


def spinning_record(key: str, box: Box, feed: ClipFeed | None, *, calm: bool) -> Pieces:
    turntable = Turntable(f"{key}/turntable", box)
    yield turntable
    side = turntable.record.width * _LABEL
    yield RecordLabel(f"{key}/label", turntable.record.middle(side, side), None if calm else feed)
    bars = box.band(box.height * 0.71, box.height * 0.23).inset(box.width * 0.08, 0)
    yield LevelBars(f"{key}/bars", bars, feed, 23, calm)


def sound_sign(key: str, picture: Box, feed: ClipFeed | None, *, calm: bool) -> Pieces:
    """In the picture's lower left corner."""
    box = Box(picture.x + 20, picture.bottom - 20 - _SIGN_HEIGHT, _SIGN_WIDTH, _SIGN_HEIGHT)
    yield SoundSign(f"{key}/sign", box)
    bars = box.trimmed(left=_SIGN_HEIGHT, top=10, right=18, bottom=12)
    yield LevelBars(f"{key}/bars", bars, feed, 9, calm)


def _paint_vinyl(painter: QPainter, box: QRectF) -> None:
    sheen = QConicalGradient(box.center(), 20)
    for stop in range(9):
        sheen.setColorAt(stop / 8, _VINYL.lighter(420) if stop in (2, 6) else _VINYL)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(sheen)
    painter.drawEllipse(box)


def _paint_polyline(painter: QPainter, points: list[QPointF], pen: QPen) -> None:
    painter.setPen(pen)
    painter.drawPolyline(points)
