"""The archive's page: the list of games beside the chosen one."""

from collections.abc import Iterator
from contextlib import contextmanager

from studio.control.actions import Action
from studio.control.broadcast import Broadcast
from studio.control.debouncer import Debouncer
from studio.control.secrets import SecretVisibility
from studio.host.archive.game_list import GameList, GameSearch
from studio.host.archive.game_panel import ArchivedGamePanel, GameTab
from studio.show.producer import Producer
from studio.storage.edits import EditHistory
from studio.storage.errors import StorageError
from studio.storage.games import game_summaries
from studio.storage.media import media_folder
from studio.ui.shapes import Icon
from studio.widgets.buttons import Button
from studio.widgets.layout import column, row
from studio.widgets.page import Hints, Page, offer_action
from studio.wording.language import Translator
from studio.wording.reasons import explain


class ArchivePage(Page):
    """The page where the host finds a stored game, to look through, resume or delete it."""

    def __init__(
        self,
        tr: Translator,
        producer: Producer,
        broadcast: Broadcast,
        secrecy: SecretVisibility,
        debouncer: Debouncer,
    ) -> None:
        super().__init__()
        self._tr = tr
        self._producer = producer
        self._broadcast = broadcast
        self._edits = EditHistory(producer.games.database)
        self.games = games = GameList(tr)
        self.game = game = ArchivedGamePanel(
            tr, producer.games, media_folder(producer.folder), broadcast, secrecy, debouncer
        )
        undo = offer_action(
            self,
            tr,
            Action.UNDO_EDIT,
            self._undo,
            text=tr("Undo deleting"),
            takes_key=lambda _key: not self.is_typing(),
        )
        self.undo = Button.for_action(undo, icon=Icon.UNDO)
        self.setLayout(row((column((games, 1), self.undo, gap=8), 1), (game, 2)))
        games.current_changed.connect(lambda: game.open(games.current))
        game.resume.confirmed.connect(self._resume)
        game.delete.confirmed.connect(self._delete)

    def enter(self) -> None:
        self._reload()
        self.games.table.setFocus()

    def open_report(self, game_id: int) -> None:
        self._reload()
        self.games.go_to(game_id)
        self.game.tabs.setCurrentIndex(GameTab.REPORT)

    def hints(self) -> Hints:
        tr = self._tr
        return (
            (Action.FIND.key, tr("search")),
            (f"{Action.BACKWARD.key} {Action.FORWARD.key}", tr("move by move")),
            (Action.REPORT.key, tr("report")),
            (Action.PRINT.key, "PDF"),
            (Action.DELETE.key, tr("delete")),
        )

    def _reload(self) -> None:
        with self._warning_of_failure():
            players = self._producer.library.members.identities()
            names = {uid: player.name for uid, player in players.items()}
            self.games.set_games(GameSearch(game_summaries(self._producer.games), names))
            self.undo.setVisible(self._edits.steps()[0] is not None)

    def _resume(self) -> None:
        game = self.game.summary
        assert game
        with self._warning_of_failure():
            show = self._broadcast.show if self.game.on_air else self._producer.resume(game.id)
            self._producer.games.reopen(game.id)
            self._broadcast.air(show)
            self.aired.emit()

    def _delete(self) -> None:
        tr, game = self._tr, self.game.summary
        assert game
        with self._warning_of_failure():
            self._producer.games.delete(game.id)
            self.enter()
            self.game.status.tell(tr("The game is deleted. Ctrl+Z brings it back."))

    def _undo(self) -> None:
        tr = self._tr
        with self._warning_of_failure():
            if restored := self._edits.undo().get("deletion"):
                self.enter()
                self.games.go_to(restored[0])
                self.game.status.tell(tr("The game is back."))
            else:
                self.game.status.warn(tr("There is nothing to undo."))

    @contextmanager
    def _warning_of_failure(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.game.refresh()
            self.game.status.warn(explain(self._tr, error))
