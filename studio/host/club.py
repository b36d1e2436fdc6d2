"""The page for all that outlasts a show: the archive, the players, their groups and season."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget

from studio.control.actions import Action
from studio.control.broadcast import Broadcast
from studio.control.debouncer import Debouncer
from studio.control.secrets import SecretVisibility
from studio.host.archive.page import ArchivePage
from studio.host.players.groups import GroupsPage
from studio.host.players.page import PlayersPage
from studio.host.players.season import SeasonPage
from studio.show.producer import Producer
from studio.widgets.buttons import TabBar
from studio.widgets.layout import column, rescale, row
from studio.widgets.page import Hints, Page, offer_action
from studio.wording.language import Translator


class ClubSection(IntEnum):
    """The club's tabs, by index."""

    ARCHIVE = 0
    PLAYERS = 1
    GROUPS = 2
    SEASON = 3


class ClubPage(Page):
    """The club's tabs, and the section under them. Each is built when it is first opened."""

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
        self._builders: dict[int, Callable[[], Page]] = {
            ClubSection.ARCHIVE: partial(ArchivePage, tr, producer, broadcast, secrecy, debouncer),
            ClubSection.PLAYERS: partial(PlayersPage, tr, producer, broadcast, debouncer),
            ClubSection.GROUPS: partial(GroupsPage, tr, producer, debouncer),
            ClubSection.SEASON: partial(SeasonPage, tr, producer, broadcast, debouncer),
        }
        self._pages: dict[int, Page] = {}
        self._stack = QStackedWidget()
        sections = tr("Archive"), tr("Players"), tr("Groups"), tr("Season")
        self.tabs = TabBar(Action.CLUB.label(tr), sections)
        self.tabs.currentChanged.connect(self.enter)
        offer_action(self, tr, Action.NEXT_SECTION, partial(self.tabs.step, 1))
        offer_action(self, tr, Action.PREVIOUS_SECTION, partial(self.tabs.step, -1))
        self.setLayout(column(row(self.tabs, None), (self._stack, 1), gap=8, margins=(16, 10)))

    @property
    def current(self) -> Page:
        section = self.tabs.currentIndex()
        if section not in self._pages:
            self._pages[section] = page = self._builders[section]()
            page.hints_changed.connect(self.hints_changed)
            page.aired.connect(self.aired)
            self._stack.addWidget(page)
            rescale(page)
        return self._pages[section]

    def open_report(self, game_id: int) -> None:
        self.tabs.setCurrentIndex(ClubSection.ARCHIVE)
        assert isinstance(self.current, ArchivePage)
        self.current.open_report(game_id)

    def offer_diplomas(self) -> None:
        """For the game whose report is open."""
        assert isinstance(self.current, ArchivePage)
        # Later, when the page is laid out and the menu can hang from its button.
        button = self.current.game.diplomas
        QTimer.singleShot(0, button, button.open_menu)

    def enter(self) -> None:
        self._stack.setCurrentWidget(self.current)
        self.current.enter()
        self.hints_changed.emit()

    def hints(self) -> Hints:
        tr = self._tr
        return (*self.current.hints(), (Action.NEXT_SECTION.key, tr("next section")))

    def take_typing(self, character: str) -> bool:
        return self.current.take_typing(character)
