"""The form of a game that has prizes as well as house rules."""

from typing import TypeVar

from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from studio.control.actions import Action
from studio.setup.options import RulesContext
from studio.setup.prizes import PrizeSection, ShowPrizes
from studio.setup.rules_form import RuleInput, RulesForm
from studio.ui.text import Align
from studio.widgets import theme
from studio.widgets.buttons import TabBar
from studio.widgets.labels import Label
from studio.widgets.layout import scrolling
from studio.widgets.page import Hints, offer_action
from studio.wording.language import Translator

_RULES_TAB, _PRIZES_TAB = range(2)

R = TypeVar("R")


class RulesAndPrizesForm(RulesForm[R]):
    """The base of a form with the house rules on one tab, and the secret prizes on another."""

    def __init__(self, tr: Translator, context: RulesContext, in_show: ShowPrizes[R]) -> None:
        super().__init__()
        self._tr = tr
        self._secrecy = context.secrecy
        self.tabs = TabBar(tr("Rules and prizes"), (tr("Rules"), tr("Prizes")))
        self.tools = (self.tabs,)
        self.prizes = PrizeSection(tr, context, in_show)
        why = tr(
            "The prizes are secrets, which are hidden now. {key} shows them.",
            key=Action.SECRETS.key,
        )
        self._hidden_prizes = Label(why, theme.inter(16, wrap=True), align=Align.AlignHCenter)
        self._stack = QStackedLayout(self)
        self._first_rule: QWidget = self.tabs
        offer_action(self, tr, Action.NEXT_SECTION, self._next_tab)
        self.tabs.currentChanged.connect(self._show_tab)
        context.secrecy.changed.connect(self._show_tab)
        self.prizes.edited.connect(self.edited)
        self.prizes.saved.changed.connect(self.edited)
        self.prizes.failed.connect(self.failed)

    def load(self, rules: R) -> None:
        self.prizes.in_show.load(rules)
        self.prizes.saved.reload()

    def focus_input(self, rule: RuleInput) -> None:
        self.tabs.setCurrentIndex(_RULES_TAB)
        super().focus_input(rule)

    def hints(self) -> Hints:
        tr = self._tr
        return ((Action.NEXT_SECTION.key, tr("next section")),)

    def _lay_out(self, rules: QLayout, first: QWidget) -> None:
        """`first` takes the focus when the host turns to the rules."""
        self._first_rule = first
        for page in (scrolling(rules), self.prizes, self._hidden_prizes):
            self._stack.addWidget(page)

    def _next_tab(self) -> None:
        self.tabs.step(1)
        self._focus_tab()

    def _show_tab(self) -> None:
        if self.tabs.currentIndex() == _RULES_TAB:
            self._stack.setCurrentIndex(0)
            return
        were_hidden = self._stack.currentWidget() is self._hidden_prizes
        self._stack.setCurrentWidget(self._hidden_prizes if self._secrecy.hidden else self.prizes)
        if were_hidden:
            self._focus_tab()

    def _focus_tab(self) -> None:
        """Never in a hidden field, where typing would go unseen."""
        prizes = self.tabs if self._secrecy.hidden else self.prizes.saved.new
        (prizes if self.tabs.currentIndex() == _PRIZES_TAB else self._first_rule).setFocus()
