"""New show: the page that puts a new show, a rehearsal or an unfinished show on the air."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from engine.game import State
from engine.public import Brief
from studio.audience.screens.window import DisplayWindow
from studio.clips.inspector import ClipInspector
from studio.control.actions import Action
from studio.control.broadcast import Broadcast
from studio.control.debouncer import Debouncer
from studio.control.preferences import Preferences
from studio.control.secrets import SecretVisibility
from studio.host.equipment import why_cramped, why_secrets_are_hidden
from studio.host.setup.draft import ShowDraft
from studio.setup.options import GameOptions, RulesContext, RulesStack
from studio.show.dealer import DEALERS
from studio.show.producer import Producer
from studio.show.show import Show
from studio.storage.errors import StorageError
from studio.ui.colours import DANGER
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind, ConfirmButton
from studio.widgets.forms import Accent, Panel
from studio.widgets.keyboard import has_focus
from studio.widgets.labels import FittedLabel, Label
from studio.widgets.layout import column, row
from studio.widgets.page import Hints, Page, offer_action
from studio.wording.archive import show_name, titled
from studio.wording.direction import joined
from studio.wording.games import WORDING, game_name
from studio.wording.language import Translator
from studio.wording.moments import moment
from studio.wording.reasons import explain


class ResumeBanner(Panel):
    """The offer to go on with an unfinished show."""

    resumed = Signal()

    def __init__(self, tr: Translator, debouncer: Debouncer) -> None:
        super().__init__(tr("Unfinished show"), Accent.NOW)
        self._tr = tr
        self.offered: Show[Any] | None = None
        self._what = FittedLabel(style=theme.inter(16, 700))
        self._who = FittedLabel(style=theme.inter(13), colour=theme.MUTED)
        resume = offer_action(
            self,
            tr,
            Action.RESUME,
            self.resumed.emit,
            takes_key=lambda _key: has_focus(self.resume),
        )
        self.resume: Button = Button.for_action(resume, ButtonKind.PRIMARY)
        self.abandon = ConfirmButton(debouncer)
        for label in (self._what, self._who):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = column(row(self.title, (self._what, 1)), self._who, gap=2)
        self.setLayout(row((words, 1), self.resume, self.abandon, margins=(16, 10)))

    def offer(self, show: Show[Any] | None) -> None:
        self.offered = show
        self.setVisible(show is not None)
        if show is None:
            return
        tr, tag = self._tr, show.game.tag
        when = moment(tr, show.history.latest.at)
        what = joined((game_name(tr, tag), WORDING[tag].progress(tr, show.state), when), " · ")
        self._what.set_text(what)
        self._who.set_text(titled(show.journal.setup.name, joined(show.state.names)))
        self.abandon.offer(tr("Do not resume"), tr("For good? Press again"))


class SetupPage(Page):
    """The New show page: the game, the players and the items, and the buttons that start it."""

    def __init__(
        self,
        tr: Translator,
        *,
        producer: Producer,
        preferences: Preferences,
        broadcast: Broadcast,
        display: DisplayWindow,
        secrecy: SecretVisibility,
        debouncer: Debouncer,
        inspector: ClipInspector,
    ) -> None:
        super().__init__()
        self._tr = tr
        self._producer = producer
        self._broadcast = broadcast
        self._display = display
        self._secrecy = secrecy
        self._debouncer = debouncer
        self._draft = draft = ShowDraft(
            tr, producer, preferences, broadcast, debouncer, inspector, self
        )
        picker = draft.picker
        self.game, self.language, self.brand = picker.game, picker.language, picker.brand
        self.clear_display = picker.clear_display
        self.roster, self.source, self.checklist = draft.roster, draft.source, draft.checklist
        self.packs = self.source.packs
        self.banner = ResumeBanner(tr, debouncer)
        self.secrets_warning = Label(style=theme.NOTE, colour=theme.SECRET, icon=Icon.LOCK)
        self.screen_warning = Label(
            style=theme.inter(16, 600, wrap=True), colour=DANGER, icon=Icon.WARNING
        )
        items = column((self.source, 4), (self.checklist, 5))
        columns = row((picker, 350), (self.roster, 590), (items, 370))
        content = column(
            self.screen_warning, self.secrets_warning, self.banner, (columns, 1), margins=(16, 12)
        )
        context = RulesContext(
            producer.library, producer.folder, debouncer, secrecy, broadcast.brands
        )
        self.rules = RulesStack(tr, context, self, content)
        self.rules.edited.connect(draft.check)
        self.rules.toggled.connect(self.hints_changed)
        picker.form_asked.connect(lambda: self.rules.open(self.options))
        self.clear_display.clicked.connect(self._clear_display)
        self.source.failed.connect(self._show_error)
        self.checklist.started.connect(self._start)
        self.checklist.rehearse.confirmed.connect(self.rehearse)
        self.banner.resumed.connect(lambda: self._air(self.banner.offered))
        self.banner.abandon.confirmed.connect(self._abandon)
        secrecy.changed.connect(self._warn_of_hidden_secrets)
        display.changed.connect(self._warn_of_small_screen)
        self._warn_of_hidden_secrets()
        self._warn_of_small_screen()

    @property
    def options(self) -> GameOptions[Any]:
        return self._draft.picker.options

    def enter(self) -> None:
        self.rules.close()
        broadcast = self._broadcast
        broadcast.brands.reload()
        running = broadcast.show if broadcast.real_show_running else None
        self.clear_display.setVisible(broadcast.show is not running)
        with self._reporting_errors():
            self._draft.read_club()
            self._draft.offer_packs()
            self.source.refresh()
            self.banner.offer(running)
            self.banner.offer(self.banner.offered or self._producer.unfinished())
        (self.banner.resume if self.banner.offered else self.roster.field).setFocus()

    def hints(self) -> Hints:
        tr = self._tr
        if self.rules.page:
            return self.rules.page.hints()
        return (
            ("Tab", tr("next control")),
            ("Ctrl+V", tr("paste a list")),
            (Action.START.key, tr("start the show")),
            (Action.RULES.key, tr("show the rules")),
        )

    def take_typing(self, character: str) -> bool:
        """Whatever has the focus, typing is meant for a name."""
        in_field = isinstance(self.focusWidget(), QLineEdit)
        if character.strip() and not (in_field or self.rules.page):
            self.roster.field.setFocus()
        return False

    def adopt(self, earlier: "SetupPage") -> None:
        """Take over the choices made on the page that this one replaces."""
        self._draft.adopt(earlier._draft)

    def offer_plan(self, plan_id: int) -> None:
        """Set up this prepared show."""
        self.source.choose(plan_id)
        # The press that brought the host here must not, if doubled, also start the show.
        self._debouncer.admits(id(self.checklist.start))

    def opening(self) -> State:
        """The first state of the show that is being set up."""
        return self._draft.opening()

    def brief(self) -> Brief:
        return DEALERS[self.game.value].game.brief(self.opening())

    def rehearse(self) -> None:
        """Air a rehearsal. Simulated players take any seats that the roster leaves empty."""
        game, plan = self.game.value, self.source.plan
        usual = 0 if plan else DEALERS[game].usual_seats
        opening = self._draft.opening(self.options.rehearsal_count(len(self.roster.names), usual))
        self._broadcast.air(None)
        with self._reporting_errors():
            dealer = self.source.deal(game, opening).dealer
            brand = self._broadcast.brands.brand
            self._air(
                self._producer.rehearse(
                    dealer, opening, self.language.value, brand, members=self.roster.members
                )
            )

    def _warn_of_hidden_secrets(self) -> None:
        why = why_secrets_are_hidden(self._tr, self._secrecy)
        self.secrets_warning.show_or_hide(why if self._secrecy.hidden else "")

    def _warn_of_small_screen(self) -> None:
        self.screen_warning.show_or_hide(why_cramped(self._tr, self._display.monitors()))

    def _start(self) -> None:
        opening = self._draft.opening()
        with self._reporting_errors():
            dealer = self.source.deal(self.game.value, opening).dealer
            language, picked = self.language.value, self.roster.picked
            plan = self.source.plan
            brand = self._broadcast.brands.brand
            name = show_name(plan.name if plan else "", brand.title)
            self._air(
                self._producer.begin(
                    dealer,
                    opening,
                    language,
                    picked,
                    name,
                    brand,
                    members=self.roster.members,
                    group=self.roster.group.value,
                )
            )

    def _air(self, show: Show[Any] | None) -> None:
        self._broadcast.air(show)
        self.aired.emit()

    def _clear_display(self) -> None:
        self._broadcast.air(None)
        self.enter()

    def _abandon(self) -> None:
        show = self.banner.offered
        assert show
        with self._reporting_errors():
            self._producer.games.abandon(show.game_id)
            if show is self._broadcast.show:
                self._broadcast.air(None)
            self.enter()

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._show_error(error)

    def _show_error(self, error: StorageError) -> None:
        self.checklist.show_error(explain(self._tr, error))
