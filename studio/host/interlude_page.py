"""The console while a break, the rules or the season table is on the display."""

from datetime import datetime

from PySide6.QtWidgets import QSizePolicy, QWidget

from studio.audience.frame import Break, Invitation, Season
from studio.control.actions import Action
from studio.control.break_countdown import MOST_MINUTES, break_seconds
from studio.control.broadcast import Broadcast
from studio.control.debouncer import Debouncer
from studio.control.preferences import Preferences
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind, RadioGroup
from studio.widgets.forms import Accent, Panel, captioned, line_edit
from studio.widgets.labels import FittedLabel, note
from studio.widgets.layout import column, row
from studio.widgets.page import Hints, Page, offer_action
from studio.widgets.preview import Preview
from studio.wording.language import Translator
from studio.wording.moments import until

_LONGEST_MESSAGE = 200
_USUAL_MINUTES = (3, 5, 10, 15, 30)


class InterludePage(Page):
    """The controls of whatever stands in the game's place.

    It shows no secret, so the host can walk away from it.
    """

    def __init__(
        self, tr: Translator, broadcast: Broadcast, preferences: Preferences, debouncer: Debouncer
    ) -> None:
        super().__init__()
        self._tr = tr
        self._broadcast = broadcast
        self._preferences = preferences
        self._debouncer = debouncer
        offer_action(self, tr, Action.CANCEL, broadcast.take_down, text=tr("Back to the show"))
        self._go = offer_action(self, tr, Action.GO, self._go_on, takes_key=self._takes_go_key)
        self.go = Button.for_action(self._go, ButtonKind.PRIMARY)
        self._heading = FittedLabel(style=theme.TITLE)
        self._paused = note(
            tr("The clock is paused, and the question or the word is off the display.")
        )
        self._break_form, self._paging = self._make_break_form(), self._make_paging()
        panel = Panel(tr("Now"), Accent.NOW)
        heading = column(self._heading, self._paused, gap=4)
        panel.lay_out((column(heading, self._break_form, self._paging, None, self.go, gap=24), 1))
        preview = Preview(tr, broadcast)
        for part in (panel, preview):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row((panel, 2), (column(preview, None), 3), margins=(16, 12)))
        broadcast.changed.connect(self._forget_past_break)
        broadcast.countdown.clock.switched.connect(self._refresh)

    def enter(self) -> None:
        self._refresh()
        (self.message if self._on_break else self.go).setFocus()

    def hints(self) -> Hints:
        tr = self._tr
        if self._season:
            return ((Action.CANCEL.key, tr("take the table down")), ("← →", tr("turn the page")))
        return ((Action.GO.key, tr("confirm")), (Action.CANCEL.key, tr("back to the show")))

    def is_typing(self) -> bool:
        # The field has the focus for the whole break, whether or not the host is writing.
        return self._unsent is not None or bool(self.length.text())

    def _make_break_form(self) -> QWidget:
        tr, on_air = self._tr, self._broadcast.on_break or Break("")
        self.message = line_edit(tr("A message for the audience"), on_air.message, _LONGEST_MESSAGE)
        self.message.textChanged.connect(self._refresh)
        lengths = {n * 60: tr("{count} min", count=n) for n in _USUAL_MINUTES}
        self.usual_lengths = RadioGroup({0: tr("None")} | lengths, 0)
        self.usual_lengths.changed.connect(lambda: self._count_down(self.usual_lengths.value))
        self.length = line_edit(tr("Minutes, or until 19:30"), "", len("19:30"))
        self.length.textChanged.connect(self._refresh)
        self._end = note("")
        self.last_message = Button(tr("As last time"), icon=Icon.UNDO, on_click=self._recall)
        form = QWidget()
        longer = offer_action(form, tr, Action.LONGER_BREAK, self._extend)
        self.longer = Button.for_action(longer)
        message = captioned(tr("A message for the audience"), self.message)
        countdown = captioned(
            tr("Countdown"),
            self.usual_lengths,
            row((self.length, 1), self.longer, gap=6),
            self._end,
        )
        form.setLayout(column(message, countdown, self.last_message, gap=20))
        return form

    def _make_paging(self) -> QWidget:
        tr, turn, paging = self._tr, self._broadcast.turn_page, QWidget()
        back = offer_action(paging, tr, Action.BACKWARD, lambda: turn(-1))
        forward = offer_action(paging, tr, Action.FORWARD, turn)
        self.back, self.forward = Button.for_action(back), Button.for_action(forward)
        turning = note(tr("The pages turn by themselves, round and round."))
        paging.setLayout(column(row((self.back, 1), (self.forward, 1)), turning))
        return paging

    @property
    def _on_break(self) -> bool:
        return isinstance(self._broadcast.interlude, Break)

    @property
    def _season(self) -> Season | None:
        interlude = self._broadcast.interlude
        return interlude if isinstance(interlude, Season) else None

    @property
    def _unsent(self) -> Break | None:
        """Typing stays private until Go, like any other choice."""
        typed = Break(self.message.text().strip())
        return typed if self._on_break and typed != self._broadcast.interlude else None

    @property
    def _timing(self) -> bool:
        """A length is being typed."""
        return self._on_break and bool(self.length.text().strip())

    def _takes_go_key(self, key: str) -> bool:
        focus = self.window().focusWidget()
        on_another_button = isinstance(focus, Button) and focus is not self.go
        in_a_message = (
            key == "Space" and self._on_break and bool(self.message.text() or self._timing)
        )
        return key == "PgDown" or not (on_another_button or in_a_message)

    def _go_on(self) -> None:
        if not self._debouncer.admits(Action.GO):
            return
        unsent, timing = self._unsent, self._timing
        if unsent:
            if unsent.message:
                self._preferences.break_message = unsent.message
            self._broadcast.put_up(unsent)
        if timing and (seconds := self._typed_seconds()):
            self._count_down(seconds)
        if not (unsent or timing):
            self._broadcast.take_down()
        self._refresh()

    def _typed_seconds(self) -> int | None:
        return break_seconds(self.length.text(), datetime.now().astimezone())

    def _count_down(self, seconds: int) -> None:
        if seconds:
            self._preferences.break_minutes = round(seconds / 60)
        self.length.clear()
        self._broadcast.count_down(seconds)
        self._refresh()

    def _extend(self) -> None:
        if self._debouncer.admits(Action.LONGER_BREAK):
            self._broadcast.countdown.extend()

    def _recall(self) -> None:
        if not self._broadcast.countdown.seconds:
            self._count_down(self._preferences.break_minutes * 60)
        self.message.setFocus()
        self.message.setText(self._preferences.break_message)

    def _forget_past_break(self) -> None:
        if not self._broadcast.on_break:
            self.message.clear()
            self.length.clear()

    def _refresh(self) -> None:
        tr, show, season = self._tr, self._broadcast.show, self._season
        heading = tr("Break") if self._on_break else tr("The rules are on the display")
        step = tr("Show the message") if self._unsent else tr("Back to the show")
        step = tr("Start the countdown") if self._timing and not self._unsent else step
        if isinstance(self._broadcast.interlude, Invitation):
            heading, step = tr("The code for joining is on the display"), tr("Take the code down")
        if season:
            heading, step = tr("The season table is on the display"), tr("Take the table down")
        self._heading.set_text(heading)
        self._go.setText(step)
        self._break_form.setVisible(self._on_break)
        self._show_end()
        self.last_message.set_detail(self._preferences.break_message)
        self.last_message.setVisible(bool(self._preferences.break_message))
        self._paging.setVisible(bool(season and season.pages > 1))
        self._paused.setVisible(bool(show and not show.state.over))

    def _show_end(self) -> None:
        tr, countdown = self._tr, self._broadcast.countdown
        self.usual_lengths.show_value(countdown.seconds)
        seconds = self._typed_seconds() if self._timing else countdown.clock.left
        if seconds:
            self._end.set_text(until(tr, seconds))
        elif self._timing:
            hours = MOST_MINUTES // 60
            why = tr("Type minutes, or a time of day within {hours} hours.", hours=hours)
            self._end.set_text(why, theme.ERROR)
        else:
            self._end.set_text("")
