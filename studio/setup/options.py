"""A game's options on a page, and the way from them to the page of all its house rules."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, Self

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from engine.game import S
from engine.refusal import RefusalError
from studio.control.actions import Action
from studio.control.brands import Brands
from studio.control.debouncer import Debouncer
from studio.control.secrets import SecretVisibility
from studio.registry.games import GAMES, GameParts
from studio.show import codec
from studio.storage.library import Library
from studio.widgets.buttons import (
    Button,
    ButtonTone,
)
from studio.widgets.layout import rescale
from studio.widgets.page import offer_action
from studio.wording.language import Translator

if TYPE_CHECKING:
    from studio.setup.rules_page import RulesPage


class GameOptions(QWidget, Generic[S]):
    """The few house rules that are at hand, and the button to the form that has them all."""

    changed = Signal()
    form_asked = Signal()
    game: ClassVar[str]
    player_counts: ClassVar[Sequence[int]]
    """How many may play, by any house rules."""

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._open_form = offer_action(self, tr, Action.HOUSE_RULES, self.form_asked.emit)
        self._open_form.setVisible(bool(GAMES[self.game].rules_form))
        self.form_button = Button.for_action(self._open_form)

    @property
    def rules(self) -> object:
        raise NotImplementedError

    @property
    def remembered(self) -> str:
        """Those of the choices that are kept over a restart, as text."""
        return ""

    def recall(self, remembered: str) -> None:
        """Take those choices up again, unless they cannot be read. It does not signal."""

    @property
    def allowed_counts(self) -> Sequence[int]:
        """Those of `player_counts` that the present rules allow."""
        return self.player_counts

    def allow_count(self, players: int) -> None:
        """Change the rules, if need be, to allow this one of `player_counts`."""

    def nearest_count(self, players: int) -> int:
        """The smallest of `allowed_counts` that has room for so many, or else the largest."""
        return next((n for n in self.allowed_counts if n >= players), self.allowed_counts[-1])

    def rehearsal_count(self, seated: int, usual: int) -> int:
        """How many play a rehearsal, the simulated players included."""
        return max(seated, usual)

    def fit_players(self, players: int) -> None:
        """Adapt to so many players, which is one of `allowed_counts`."""

    def player_count(self, players: int) -> int:
        """The number of players that the rules ask for, if they do, or else this one."""
        return players

    def set_rules(self, rules: object) -> None:
        """Show these house rules, and keep those that have no control here. It does not signal."""
        with QSignalBlocker(self):
            self._show_rules(rules)

    def seat_remark(self, _player: int) -> str:
        """What the roster says beside the player of this number."""
        return ""

    def opening(self, names: tuple[str, ...]) -> S:
        """The game's first state, for these players."""
        raise NotImplementedError

    def _show_rules(self, rules: object) -> None:
        raise NotImplementedError

    def _label_form_button(self, title: str, remark: str = "", *, usual: bool) -> None:
        tr = self._tr
        verdict = tr("The usual rules") if usual else tr("Not the usual rules")
        detail = " · ".join(filter(None, (verdict, remark)))
        self._open_form.setText(title)
        self.form_button.set_detail(detail)
        self.form_button.set_tip(detail)
        self.form_button.set_tone(ButtonTone.PLAIN if usual else ButtonTone.GOLD)


class _RulesWithPrizes(Protocol):
    def with_prizes_of(self, other: Self) -> Self: ...


class OptionsWithPrizes(GameOptions[S]):
    """The options of a game whose rules hold prizes, which are kept over a restart."""

    @property
    def rules(self) -> _RulesWithPrizes:
        raise NotImplementedError

    @property
    def remembered(self) -> str:
        blank = type(self.rules)()
        usual, chosen = codec.to_dict(blank), codec.to_dict(blank.with_prizes_of(self.rules))
        own = {key: value for key, value in chosen.items() if value != usual[key]}
        return codec.compact_json(own) if own else ""

    def recall(self, remembered: str) -> None:
        with suppress(ValueError, RefusalError):
            chosen = codec.from_dict(json.loads(remembered), type(self.rules))
            self.set_rules(self.rules.with_prizes_of(chosen))

    def _label_with_prizes(self, count: int, *, usual: bool) -> None:
        tr = self._tr
        prizes = tr("%n prize(s)", "", count) if count else ""
        self._label_form_button(tr("Rules and prizes…"), prizes, usual=usual)


OPTIONS: GameParts[Callable[[Translator], GameOptions[Any]]] = GameParts(lambda game: game.options)


class RulesContext(NamedTuple):
    """What the page of house rules works with, besides the rules."""

    library: Library
    """It keeps the presets and the prizes."""
    folder: Path
    """The data folder, which keeps the prizes' pictures."""
    debouncer: Debouncer
    secrecy: SecretVisibility
    brands: Brands


class RulesStack(QStackedLayout):
    """A page's layout, which can lay the page of house rules over its usual content."""

    edited = Signal()
    """The form has given the options new rules."""
    toggled = Signal()

    def __init__(
        self, tr: Translator, context: RulesContext, page: QWidget, content: QLayout
    ) -> None:
        super().__init__(page)
        self._tr = tr
        self._context = context
        self._opener: QWidget | None = None
        self.page: RulesPage | None = None
        self.content = QWidget()
        """What the rules cover. Actions that are offered on it hide with it."""
        self.content.setLayout(content)
        self.addWidget(self.content)

    def open(self, options: GameOptions[Any]) -> None:
        from studio.setup.rules_page import RulesPage  # Late, to keep the start quick.

        self.close()
        self._opener = options.form_button
        tr = self._tr.with_currency(self._context.brands.brand.currency)
        self.page = page = RulesPage(tr, self._context, options.game, options.rules)
        page.edited.connect(options.set_rules)
        page.edited.connect(self.edited)
        page.closed.connect(self.close)
        self.addWidget(page)
        self.setCurrentWidget(page)
        rescale(page)
        page.enter()
        self.toggled.emit()

    def close(self) -> None:
        if self.page and self._opener:
            self.removeWidget(self.page)
            self.page.deleteLater()
            self.page = None
            self._opener.setFocus()
            self.toggled.emit()
