"""The strip on which a clip is trimmed: its waveform or filmstrip, two handles and a playhead."""

import math
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractSlider, QApplication, QSizePolicy

from studio.editor.packs.media.stretch import SHORTEST_TRIM, Stretch
from studio.packs.clip_times import timecode
from studio.ui.colours import GOLD, INK
from studio.ui.shapes import draw_card
from studio.ui.text import Align, draw_text
from studio.widgets import theme
from studio.widgets.drawing import zoomed
from studio.widgets.layout import zoom

Peaks = Callable[[float, float, int], Sequence[float]]
"""From a start to an end: so many levels, each from 0 to 1."""

_RULER, _FILM, _WAVE, _WAVE_UNDER_FILM = 15, 40, 50, 24
_HANDLE, _REACH, _BAR = 7, 6, 2
_TILE = _FILM * 16 / 9
_LABEL_ROOM = 62
_CLOSEST_VIEW = 2.0
_ROUND_SECONDS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 14400)
_STEPS_IN_VIEW = 250
_QUIETEST_FILLING = 0.1
_WHEEL_NOTCH = 120
_SHADE = QColor(14, 17, 24, 130)
_MARK = theme.inter(11)


class Grip(Enum):
    """What a drag has hold of."""

    START = auto()
    END = auto()
    TRIM = auto()
    NEW_TRIM = auto()
    PLAYHEAD = auto()


_POINTERS = {
    Grip.START: Qt.CursorShape.SizeHorCursor,
    Grip.END: Qt.CursorShape.SizeHorCursor,
    Grip.TRIM: Qt.CursorShape.OpenHandCursor,
    Grip.NEW_TRIM: Qt.CursorShape.IBeamCursor,
    Grip.PLAYHEAD: Qt.CursorShape.PointingHandCursor,
}


class _Press(NamedTuple):
    grip: Grip
    x: float
    at: float
    trim: Stretch


class TrimTimeline(QAbstractSlider):
    """A file's time from left to right, with the trim lit. The slider's value is the playhead.

    A click places the playhead. A drag moves a handle or the trim, or marks a new trim.
    """

    dragged = Signal(float)
    """The trim is changing under the mouse, at this second."""
    trimmed = Signal()
    """A drag has ended."""
    sought = Signal()
    """The author has placed the playhead."""
    view_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.seconds = 1.0
        self.trim = self.view = Stretch(0, 1)
        self._filmed = False
        self._peaks: Peaks | None = None
        self._loudest = 1.0
        self._levels: Sequence[float] | None = None
        self._stills: Mapping[float, QImage] = {}
        self._notice = ""
        self._press: _Press | None = None
        self.dragging = False
        self.read_only = False
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.actionTriggered.connect(self._follow_slider_key)

    @property
    def playhead(self) -> float:
        return self.value() / 1000

    @property
    def shows_playhead(self) -> bool:
        return self.view.holds(self.playhead)

    @property
    def step(self) -> float:
        """The seconds that a key moves anything by: finer as the view is closer."""
        return _round_above(self.view.length / _STEPS_IN_VIEW)

    @property
    def still_times(self) -> list[float]:
        """The seconds whose frames make the filmstrip. They stay the same as the view is moved."""
        each = self._tile_seconds
        tiles = range(int(self.view.start / each), math.ceil(self.view.end / each))
        return [self._still_time(tile) for tile in tiles] if self._filmed else []

    @property
    def still_height(self) -> int:
        return round(_FILM * zoom(self) * self.devicePixelRatioF())

    def set_file(self, seconds: float, trim: Stretch, *, filmed: bool) -> None:
        """Show all of it, unless the trim would be too narrow to take hold of."""
        self.seconds, self.trim, self._filmed = seconds, trim, filmed
        self._press, self.dragging = None, False
        self.setRange(0, round(seconds * 1000))
        self.setValue(round(trim.start * 1000))
        if trim.length * 25 < seconds:
            self.show_trim()
        else:
            self.set_view(Stretch(0, seconds))
        self.updateGeometry()

    def set_trim(self, trim: Stretch) -> None:
        self.trim = trim
        self.update()

    def set_playhead(self, at: float, *, follow: bool = True) -> None:
        self.setValue(round(at * 1000))
        if follow and not self.dragging:
            self.bring_into_view(self.playhead)

    def set_sound(self, peaks: Peaks | None, notice: str = "") -> None:
        """With no peaks, the notice stands in the waveform's place."""
        self._peaks, self._notice, self._levels = peaks, notice, None
        # A quiet file is played louder, so it is drawn taller.
        self._loudest = max(_QUIETEST_FILLING, *peaks(0, self.seconds, 1)) if peaks else 1
        self.update()

    def set_stills(self, stills: Mapping[float, QImage]) -> None:
        self._stills = stills
        self.update()

    def set_view(self, view: Stretch) -> None:
        self.view, self._levels = view, None
        self.setPageStep(round(self.step * 10_000))
        self.update()
        self.view_changed.emit()

    def show_trim(self) -> None:
        trim = self.trim
        length = max(_CLOSEST_VIEW, trim.length * 2)
        self.set_view(trim.resized(length, trim.start + trim.length / 2, self.seconds))

    def bring_into_view(self, at: float) -> None:
        view = self.view
        if not view.holds(at):
            self.set_view(view.moved(at - view.start - view.length / 4, self.seconds))

    def magnify(self, factor: float, around: float | None = None) -> None:
        """Around the playhead, unless told."""
        if around is None:
            self.bring_into_view(around := self.playhead)
        length = max(_CLOSEST_VIEW, self.view.length / factor)
        self.set_view(self.view.resized(length, around, self.seconds))

    def x_of(self, at: float) -> float:
        """In the widget's own pixels."""
        return self._x(at) * zoom(self)

    def sizeHint(self) -> QSize:
        body = _FILM + _WAVE_UNDER_FILM if self._filmed else _WAVE
        return QSize(0, round((_RULER + body + 2) * zoom(self)))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.set_view(self.view)

    def wheelEvent(self, event: QWheelEvent) -> None:
        held = event.modifiers()
        across, along = event.angleDelta().x() / _WHEEL_NOTCH, event.angleDelta().y() / _WHEEL_NOTCH
        if Qt.KeyboardModifier.ControlModifier in held:
            self.magnify(1.5**along, self._second_at(event.position().x()))
        elif Qt.KeyboardModifier.ShiftModifier in held or abs(across) > abs(along):
            by = -(across or along) * self.view.length / 8
            self.set_view(self.view.moved(by, self.seconds))
        else:
            event.ignore()  # It scrolls the form.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and not self.read_only:
            x = event.position().x()
            self._press = _Press(self._grip_at(event.position()), x, self._second_at(x), self.trim)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        if (press := self._press) is None:
            self.setCursor(_POINTERS[self._grip_at(event.position())])
            return
        # A click must not replace the trim because the hand shook.
        slack = 0 if press.grip in (Grip.START, Grip.END) else QApplication.startDragDistance() / 2
        self.dragging |= abs(x - press.x) > slack
        if self.dragging:
            self._drag(press, self._second_at(x))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (press := self._press) and event.button() is Qt.MouseButton.LeftButton:
            dragged, self.dragging, self._press = self.dragging, False, None
            if dragged and press.grip is not Grip.PLAYHEAD:
                self.trimmed.emit()
            else:
                self.set_playhead(self._second_at(event.position().x()))
                self.sought.emit()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter, zoomed(painter, zoom(self), self.rect()) as box:
            draw_card(painter, box, 6, theme.GROUND, GOLD if self.hasFocus() else theme.BORDER)
            body = box.adjusted(_HANDLE + 1, _RULER, -_HANDLE - 1, -2)
            painter.setClipRect(QRectF(body.left(), 0, body.width(), box.height()))
            if self.read_only:
                draw_text(painter, body, self._notice, theme.HINT, theme.MUTED, Align.AlignHCenter)
                return
            self._draw_ruler(painter)
            if self._filmed:
                self._draw_film(painter, body.top())
            self._draw_wave(painter, body.adjusted(0, _FILM * self._filmed + 2, 0, -2))
            painter.setClipRect(box.adjusted(1, 1, -1, -1))
            self._draw_trim(painter, body)
            if self.shows_playhead:
                painter.setPen(QPen(theme.TEXT, 1.5))
                painter.drawLine(QLineF(x := self._x(self.playhead), 2, x, body.bottom()))

    @property
    def _span(self) -> float:
        """The width that the view takes, unzoomed. The handles stand outside the trim."""
        return max(1, self.width() / zoom(self) - 2 * (_HANDLE + 1))

    @property
    def _tile_seconds(self) -> float:
        return round(self.view.length * _TILE / self._span, 3) or 0.001

    def _still_time(self, tile: int) -> float:
        each = self._tile_seconds
        return round((tile * each + min(self.seconds, (tile + 1) * each)) / 2, 2)

    def _x(self, at: float) -> float:
        return _HANDLE + 1 + (at - self.view.start) / self.view.length * self._span

    def _second_at(self, x: float) -> float:
        share = (x / zoom(self) - _HANDLE - 1) / self._span
        return max(0, min(self.view.start + share * self.view.length, self.seconds))

    def _grip_at(self, point: QPointF) -> Grip:
        x, y = point.x() / zoom(self), point.y() / zoom(self)
        start, end = self._x(self.trim.start), self._x(self.trim.end)
        inward = min(_REACH, (end - start) / 4)
        if y < _RULER:
            return Grip.PLAYHEAD
        if start - _HANDLE - _REACH <= x <= start + inward:
            return Grip.START
        if end - inward <= x <= end + _HANDLE + _REACH:
            return Grip.END
        # With no room to move it, a drag inside it can only mean a new one.
        movable = self.trim.length < self.view.length * 0.9
        return Grip.TRIM if start < x < end and movable else Grip.NEW_TRIM

    def _drag(self, press: _Press, at: float) -> None:
        (start, end), by, seconds = press.trim, round(at - press.at, 1), self.seconds
        match press.grip:
            case Grip.PLAYHEAD:
                self.set_playhead(at)
                return
            case Grip.START:
                edge = max(0, min(round(start + by, 1), end - SHORTEST_TRIM))
                trim = Stretch(edge, end)
            case Grip.END:
                edge = min(seconds, max(round(end + by, 1), start + SHORTEST_TRIM))
                trim = Stretch(start, edge)
            case Grip.TRIM:
                trim = press.trim.moved(by, seconds)
                edge = trim.start
            case Grip.NEW_TRIM:
                low, high = sorted((round(press.at, 1), round(edge := at, 1)))
                low = max(0, min(low, seconds - SHORTEST_TRIM))
                trim = Stretch(low, min(seconds, max(high, low + SHORTEST_TRIM)))
        if not (view := self.view).holds(at):
            beyond = at - (view.start if at < view.start else view.end)
            self.set_view(view.moved(beyond / 4, seconds))
        self.set_trim(trim)
        self.dragged.emit(edge)

    def _follow_slider_key(self) -> None:
        self.set_playhead(self.sliderPosition() / 1000)
        self.sought.emit()

    def _draw_ruler(self, painter: QPainter) -> None:
        each = _round_above(self.view.length * _LABEL_ROOM / self._span)
        for mark in range(int(self.view.start / each), math.ceil(self.view.end / each)):
            x = self._x(mark * each)
            painter.fillRect(QRectF(x, 3, 1, _RULER - 4), theme.RAISED)
            label = QRectF(x + 4, 1, _LABEL_ROOM - 4, _RULER - 1)
            text = timecode(mark * each, tenths=each < 1)
            if x >= _HANDLE and label.left() + _MARK.width(text) < self._span + _HANDLE:
                draw_text(painter, label, text, _MARK, theme.MUTED)

    def _draw_film(self, painter: QPainter, top: float) -> None:
        each = self._tile_seconds
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for tile in range(int(self.view.start / each), math.ceil(self.view.end / each)):
            place = QRectF(self._x(tile * each), top, _TILE - 1, _FILM)
            painter.fillRect(place, theme.CONTROL)
            if (still := self._stills.get(self._still_time(tile))) and not still.isNull():
                size = still.size().toSizeF()
                size.scale(place.size(), Qt.AspectRatioMode.KeepAspectRatio)
                fitted = QRectF(QPointF(), size)
                fitted.moveCenter(place.center())
                painter.drawImage(fitted, still)

    def _draw_wave(self, painter: QPainter, box: QRectF) -> None:
        if self._peaks is None:
            draw_text(painter, box, self._notice, theme.HINT, theme.MUTED, Align.AlignHCenter)
            return
        if self._levels is None:
            self._levels = self._peaks(*self.view, max(1, int(self._span / _BAR)))
        start, end = self._x(self.trim.start), self._x(self.trim.end)
        each = self._span / max(1, len(self._levels))
        for index, level in enumerate(self._levels):
            x, height = box.left() + index * each, max(1, level / self._loudest * box.height())
            bar = QRectF(x, box.center().y() - height / 2, each * 0.7, height)
            painter.fillRect(bar, theme.SPOKEN if start <= x <= end else theme.MUTED)

    def _draw_trim(self, painter: QPainter, body: QRectF) -> None:
        # Kept near the widget, since Qt draws a rectangle of a million pixels badly.
        start, end = (max(-20, min(self._x(at), body.right() + 20)) for at in self.trim)
        top, height = body.top(), body.height()
        painter.fillRect(QRectF(0, top, max(0, start), height), _SHADE)
        painter.fillRect(QRectF(end, top, max(0, body.right() - end), height), _SHADE)
        for y in (top, body.bottom() - 1):
            painter.fillRect(QRectF(start, y, end - start, 1), GOLD)
        for left in (start - _HANDLE, end):
            draw_card(painter, QRectF(left, top, _HANDLE, height), 2, GOLD)
            painter.fillRect(QRectF(left + _HANDLE / 2 - 0.5, body.center().y() - 7, 1, 14), INK)


def _round_above(seconds: float) -> float:
    return next((each for each in _ROUND_SECONDS if each >= seconds), seconds)
