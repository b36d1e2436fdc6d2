"""The small controls around a clip's timeline."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QScrollBar

from studio.editor.packs.media.timeline import TrimTimeline
from studio.packs.clip_times import seconds_of, timecode
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import ButtonKind, PushButton

_STEPS = {Qt.Key.Key_Up: 0.1, Qt.Key.Key_Down: -0.1, Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}

_AS_TYPED = str.maketrans({"ю": ".", "б": ".", "Ж": ":", "ж": ":", ";": ":", " ": ":"})
"""The same keys under the Russian layout, or without Shift."""


def parse_time(typed: str) -> float | None:
    return seconds_of(typed.strip().translate(_AS_TYPED).removesuffix("."))


class TimeEdit(QLineEdit):
    """A field for a time such as 1:02.5. Up and Down step it by a tenth of a second."""

    entered = Signal(float)
    refused = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(maxLength=12, alignment=Qt.AlignmentFlag.AlignCenter)
        self._seconds = 0.0
        self.setObjectName("time")
        self.setAccessibleName(name)
        self.setAcceptDrops(False)
        self.editingFinished.connect(self._finish)

    def load(self, seconds: float) -> None:
        """What is being typed stays, as long as the time is the same."""
        if seconds != self._seconds or not self.isModified():
            self._seconds = seconds
            if self.text() != timecode(seconds):
                self.setText(timecode(seconds))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._finish()
            self.entered.emit(round(self._seconds + step, 1))
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        if self.isModified():
            typed = parse_time(self.text())
            self.setText(timecode(self._seconds))
            if typed is None:
                self.refused.emit()
            else:
                self.entered.emit(typed)


class ViewScrollBar(QScrollBar):
    """Moves a timeline's view along its file."""

    def __init__(self, name: str, timeline: TrimTimeline) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._timeline = timeline
        self.setObjectName("timeline_view")
        self.setAccessibleName(name)
        timeline.view_changed.connect(self._follow_view)
        self.actionTriggered.connect(self._move_view)

    def _follow_view(self) -> None:
        view, seconds = self._timeline.view, self._timeline.seconds
        self.setRange(0, round((seconds - view.length) * 1000))
        self.setPageStep(round(view.length * 1000))
        self.setSingleStep(self.pageStep() // 8)
        self.setValue(round(view.start * 1000))
        self.setEnabled(self.maximum() > 0)

    def _move_view(self) -> None:
        timeline = self._timeline
        by = self.sliderPosition() / 1000 - timeline.view.start
        timeline.set_view(timeline.view.moved(by, timeline.seconds))


def icon_button(icon: Icon, name: str, act: Callable[[], object], key: str = "") -> PushButton:
    """A button with no caption. Its name is in its tip."""
    button = PushButton()
    button.setProperty("kind", ButtonKind.LINK.value)
    button.setProperty("tone", "")
    button.setIcon(theme.tinted_icon(icon, theme.MUTED.name()))
    button.setAccessibleName(name)
    button.set_tip(f"{name}: {key}" if key else name)
    button.clicked.connect(lambda: act())
    return button
