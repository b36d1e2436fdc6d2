"""The running show: every input passes through here, and is saved before it is shown."""

import asyncio
import logging
import time
from dataclasses import dataclass
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from engine.game import Command, Event, Game, Move, Prompt, S
from engine.public import View
from engine.refusal import Reason, RefusalError, require
from studio.show.clock import Clock
from studio.show.dealer import Dealer
from studio.show.history import History, JournalRecord, RecordCause
from studio.show.journal import Journal
from studio.storage.errors import StorageError

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ShowUpdate:
    """What a committed move, undo or redo tells the windows."""

    view: View
    events: tuple[Event, ...]
    cause: RecordCause


class Show(QObject, Generic[S]):
    """A game in play: its state, its clock, and the one way to make a move.

    Its commands raise `RefusalError` or `StorageError`, and then nothing has changed.
    """

    committed = Signal()
    """Just before `updated`, for the phones: they need not wait for the windows to be drawn."""
    updated = Signal(ShowUpdate)

    def __init__(
        self, journal: Journal[S], loop: asyncio.AbstractEventLoop, *, rehearsal: bool = False
    ) -> None:
        super().__init__()
        self.rehearsal = rehearsal
        self.blacked_out = False
        """Nobody can see the question, so its clock does not start."""
        self.journal = journal
        self.game_id = journal.game_id
        self.language = journal.setup.language
        self.brand = journal.setup.brand
        self.dealer: Dealer[S, Any] = journal.setup.dealer
        self.game: Game[S] = self.dealer.game
        self.history: History[S] = journal.history
        self.prompt: Prompt = self.game.prompt(self.state)
        self.prompt_id = self.history.length
        self.view: View = self.game.view(self.state)
        self.clock = Clock(loop, self)
        self.clock.set(journal.clock_left)
        self.clock.checkpoint.connect(self._save_clock)

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def clock_can_run(self) -> bool:
        return bool(self.prompt.timer and self.prompt.timer.live and self.clock.left)

    @property
    def time_is_up(self) -> bool:
        return bool(self.prompt.timer and self.prompt.timer.live and self.clock.left == 0)

    def foresee(self, command: Command) -> Move[S]:
        """What the command would do, without doing it."""
        return self.game.apply(self.state, command)

    def submit(self, command: Command, prompt_id: int, seat: int | None = None) -> None:
        """Make a move for the prompt with this id, sent by a player's seat or by the host."""
        require(prompt_id == self.prompt_id, Reason.STALE)
        move = self.foresee(command)
        left = self.clock.left
        record = JournalRecord(
            RecordCause.MOVE, time.time(), move.state, left, command, move.events, seat
        )
        before, after = self.prompt.timer, self.game.prompt(move.state).timer
        if before and after and before.serial == after.serial:
            self._commit(record, left, keep_running=after.live and self.clock.running)
        else:
            self._commit(record, after.seconds if after else None)

    def undo(self) -> None:
        move = self.history.to_undo
        if move is None:
            raise RefusalError(Reason.NOTHING_TO_UNDO)
        state = self.history.done[-2].state
        self._commit(
            JournalRecord(RecordCause.UNDO, time.time(), state, self.clock.left), move.clock_left
        )

    def redo(self) -> None:
        move = self.history.to_redo
        if move is None:
            raise RefusalError(Reason.NOTHING_TO_REDO)
        record = JournalRecord(RecordCause.REDO, time.time(), move.state, self.clock.left)
        self._commit(record, self.history.clock_to_redo)

    def toggle_clock(self) -> None:
        if self.clock.running:
            self.clock.pause()
        else:
            require(self.clock_can_run, Reason.NO_CLOCK)
            require(not self.blacked_out, Reason.BLACKED_OUT)
            self.clock.start()

    def _commit(
        self, record: JournalRecord[S], clock_left: float | None, *, keep_running: bool = False
    ) -> None:
        self.journal.append(record, clock_left=clock_left)
        if not keep_running:
            self.clock.set(clock_left)
        earlier, self.prompt = self.prompt, self.game.prompt(self.state)
        if record.cause is not RecordCause.MOVE or not self.prompt.continues(earlier):
            self.prompt_id = self.history.length
        self.view = self.game.view(self.state)
        self.committed.emit()
        self.updated.emit(ShowUpdate(self.view, record.events, record.cause))

    def _save_clock(self) -> None:
        try:
            self.journal.save_clock(self.clock.left)
        except StorageError as error:
            # The clock must go on. The next second tries again, and the next move reports it.
            _log.warning("The clock was not saved: %s", error)
