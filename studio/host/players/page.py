"""The page of the club's players: the list, and the one who is selected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from studio.control.actions import Action
from studio.control.broadcast import Broadcast
from studio.control.debouncer import Debouncer
from studio.host.players.actions import PlayerActions
from studio.host.players.panels import HistoryPanel, MergePanel, ProfilePanel
from studio.host.players.photos import offers_photo
from studio.host.players.player_list import ClubPlayerList
from studio.host.players.updater import StatisticsUpdater
from studio.setup.names import tidy_name
from studio.show.careers import Career, careers
from studio.show.producer import Producer
from studio.storage.media import media_folder
from studio.storage.members import ClubPlayer
from studio.widgets.dialogs import PICTURES, ask_to_open
from studio.widgets.keyboard import has_focus
from studio.widgets.layout import column, row
from studio.widgets.page import Hints, Page, offer_action
from studio.widgets.pictures import PictureLoader
from studio.wording.language import Translator


class PlayersPage(Page):
    """The page where the host adds, renames, merges and removes players, and sees their games."""

    def __init__(
        self, tr: Translator, producer: Producer, broadcast: Broadcast, debouncer: Debouncer
    ) -> None:
        super().__init__()
        self._tr = tr
        self._library = producer.library
        self._debouncer = debouncer
        self._player_count = 0
        photos = media_folder(producer.folder)
        self.players = ClubPlayerList(tr, photos)
        self.profile = ProfilePanel(tr, photos)
        self.merging = MergePanel(tr)
        self.history = HistoryPanel(tr)
        self.status = self.players.status
        self.statistics = StatisticsUpdater(producer.games, self)
        self.loader = PictureLoader(tr, self)
        self._changes = PlayerActions(tr, producer, self.status)
        selected = column(self.profile, self.merging, (self.history, 1))
        self.setLayout(row((self.players, 3), (selected, 7)))
        self.setAcceptDrops(True)

        self.loader.refused.connect(self.status.warn)
        self._changes.changed.connect(self._reload)
        self._changes.changed.connect(broadcast.renew_photos)
        self.statistics.progressed.connect(self._show_caveat)
        self.statistics.finished.connect(self._reload)
        self.players.current_changed.connect(self._show_player)
        self.profile.name.textEdited.connect(self.status.drop_warning)
        for field in (self.profile.name, self.profile.note):
            field.setAcceptDrops(False)
            field.editingFinished.connect(self._save_typing)
        self._connect_requests()

    def enter(self) -> None:
        self.status.drop_warning()
        self.statistics.start()
        self.merging.player = None
        self._reload()
        self.players.search.setFocus()

    def hints(self) -> Hints:
        tr = self._tr
        return (
            (Action.NEW.key, tr("new player")),
            (Action.RENAME.key, tr("rename")),
            (Action.MEDIA.key, tr("photo")),
            (Action.MERGE.key, tr("merge")),
            (Action.DELETE.key, tr("remove")),
        )

    def take_typing(self, character: str) -> bool:
        if character.strip() and has_focus(self.players.table):
            self.players.search.setFocus()
        return False

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(offers_photo(event.mimeData()) and self.profile.isVisible())

    def dropEvent(self, event: QDropEvent) -> None:
        self._take_photo(event.mimeData())

    @property
    def _player(self) -> ClubPlayer:
        assert self.profile.player
        return self.profile.player

    def _connect_requests(self) -> None:
        tr, players, profile, changes = self._tr, self.players, self.profile, self._changes
        for request, act in (
            (players.add_requested, self._add),
            (players.undo_requested, changes.undo),
            (players.redo_requested, changes.redo),
            (profile.photo_requested, self._ask_for_photo),
            (profile.no_photo.clicked, lambda: changes.drop_photo(self._player)),
            (profile.separate.clicked, lambda: changes.separate(self._player)),
            (profile.remove_requested, lambda: changes.remove_or_restore(self._player)),
            (profile.merge_requested, lambda: self._merge_from(self._player)),
            (self.merging.cancelled, lambda: self._merge_from(None)),
            (self.merging.confirmed, self._merge),
        ):
            request.connect(partial(self._act_once, act))
        profile.remove_action.takes_key = lambda _key: has_focus(players.table)
        offer_action(
            profile,
            tr,
            Action.PASTE,
            lambda: self._take_photo(QGuiApplication.clipboard().mimeData()),
            text=tr("Paste a photo"),
            takes_key=lambda _key: offers_photo(QGuiApplication.clipboard().mimeData()),
        )

    def _act_once(self, act: Callable[[], object]) -> None:
        # A doubled click on Remove must not remove the next player too.
        if self._debouncer.admits(act):
            self._save_typing()
            act()

    def _reload(self, uid: str = "") -> None:
        with self._changes.warning_of_failure():
            members = self._library.members.players()
            played = careers(self.statistics.participations, self._library.members.identities())
            self._player_count = len(members)
            # Of the removed, only those with games have anything to be brought back for.
            removed = [career for career in played.values() if career.player.removed]
            listed = [played.get(player.uid) or Career(player) for player in members]
            self.players.set_careers([*listed, *removed], uid)
            self.players.edits.offer(*self._changes.store.edits.steps())
        self._show_caveat()

    def _show_caveat(self) -> None:
        self.status.summarise(self.statistics.caveat(self._tr))

    def _show_player(self) -> None:
        career, merging = self.players.current, self.merging.player is not None
        if career:
            if career.player != self.profile.player:
                self.status.drop_warning()
            with self._changes.warning_of_failure():
                aliases = self._changes.store.aliases(career.player)
                self.profile.show_player(career.player, aliases, alone=self._player_count < 2)
            self.history.show_career(career)
        if merging:
            self.merging.propose(career.player if career else None)
        self.merging.setVisible(merging)
        self.profile.setVisible(bool(career) and not merging)
        self.history.setVisible(bool(career))

    def _add(self) -> None:
        tr = self._tr
        self.merging.player, earlier = None, self.profile.player
        self._changes.add(tidy_name(self.players.search.text()) or tr("New player"))
        if self.profile.player != earlier:
            self.profile.edit_name()

    def _save_typing(self) -> None:
        tr, (name, note) = self._tr, self.profile.typed
        if player := self.profile.player:
            self._changes.describe(player, name or player.name, note)
            if not name:
                self.profile.name.setText(player.name)
                self.status.warn(tr("A player needs a name, so the old one stays."))

    def _ask_for_photo(self) -> None:
        tr, take = self._tr, partial(self._changes.take_photo, self._player)
        ask_to_open(self, tr("Photo"), PICTURES, lambda path: self.loader.load(path, take))

    def _take_photo(self, data: QMimeData) -> None:
        if self.profile.isVisible():
            self._save_typing()
            self.loader.load(data, partial(self._changes.take_photo, self._player))

    def _merge_from(self, player: ClubPlayer | None) -> None:
        self.merging.player = player
        self._show_player()
        self.players.table.setFocus()

    def _merge(self) -> None:
        player, into = self.merging.player, self._player
        assert player
        self._merge_from(None)
        self._changes.merge(player, into)
