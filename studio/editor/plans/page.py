"""The page of prepared shows: their list, the open one, and the undoing of edits."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from studio.clips.inspector import ClipInspector
from studio.control.actions import Action
from studio.editor.plans.files import PlanFiles
from studio.editor.plans.plan_editor import PlanEditor
from studio.editor.plans.plan_list import PlanListPanel
from studio.editor.plans.session import PlanSession
from studio.setup.options import RulesContext, RulesStack
from studio.show.producer import Producer
from studio.ui.colours import RIGHT
from studio.ui.shapes import Icon
from studio.ui.text import Align
from studio.widgets import theme
from studio.widgets.background import PageLock, ask_to_wait
from studio.widgets.buttons import Button
from studio.widgets.labels import FittedLabel, Label
from studio.widgets.layout import column, row
from studio.widgets.page import Hints, Page, offer_action
from studio.wording.edits import step_name
from studio.wording.language import Translator


class PlansPage(Page):
    """The page on which shows are prepared in advance."""

    closed = Signal()

    def __init__(
        self,
        tr: Translator,
        producer: Producer,
        rules_context: RulesContext,
        inspector: ClipInspector,
    ) -> None:
        super().__init__()
        self._tr = tr
        self.session = session = PlanSession(tr, producer, inspector, self)
        self._files = PlanFiles(tr, session, rules_context.brands, self)
        self.plan_list = PlanListPanel(tr, session)
        self.editor = PlanEditor(tr, session, self._files)
        about = tr(
            "A prepared show has its questions or words in order, with spares, rules and prizes. "
            "Print it, or carry it to another PC. To begin, choose a game on the left."
        )
        self._about = Label(
            about, theme.inter(18, wrap=True), theme.MUTED, align=Align.AlignHCenter
        )
        self.status = FittedLabel(style=theme.NOTE)
        foot = row((self.status, 1), gap=8)
        body = column((self.editor, 1), (self._about, 1), foot, gap=8)
        content = row((self.plan_list, 240), (body, 1082), margins=(16, 12))
        self.rules = RulesStack(tr, rules_context, self, content)
        offer = partial(offer_action, self.rules.content, tr)
        offer(Action.CANCEL, self._go_back, takes_key=self.editor.leaves_key)
        self._undo = offer(Action.UNDO_EDIT, partial(self._step_history, back=True))
        self._redo = offer(Action.REDO_EDIT, partial(self._step_history, back=False))
        self.undo = Button.for_action(self._undo, icon=Icon.UNDO)
        self.redo = Button.for_action(self._redo, icon=Icon.REDO)
        foot.addWidget(self.undo)
        foot.addWidget(self.redo)
        self._lock = PageLock(self)
        self._files.added.connect(self.editor.forget_library)
        session.long_edits.busy_changed.connect(self._follow_lock)
        session.changed.connect(self._refresh)
        session.reported.connect(self._show_status)
        self.plan_list.created.connect(self.editor.header.edit_name)
        self.plan_list.file_wanted.connect(self._files.ask_to_open)
        self.plan_list.list.return_pressed.connect(self.editor.focus_order)
        self.plan_list.back.clicked.connect(self.closed)
        self.editor.header.hosting_wanted.connect(self.hosting_wanted)
        self.editor.rules_wanted.connect(self.rules.open)
        self.rules.edited.connect(self.editor.save_form)
        self.rules.toggled.connect(self.hints_changed)

    def enter(self) -> None:
        if self.session.long_edits.busy:
            return
        self.rules.close()
        self.session.report("")
        self.editor.forget_library()
        self.session.open()
        self.plan_list.focus_first()

    def open_file(self, path: Path) -> None:
        self.rules.close()
        self._files.open(path)

    def hints(self) -> Hints:
        tr = self._tr
        if self.rules.page:
            return self.rules.page.hints()
        return (
            (Action.NEW.key, tr("new show")),
            (Action.RENAME.key, tr("rename")),
            (Action.FIND.key, tr("search")),
            (Action.PRINT.key, tr("print")),
            (Action.SAVE_PLAN.key, tr("to a file")),
            (Action.CANCEL.key, tr("back")),
        )

    def take_typing(self, character: str) -> bool:
        return self.editor.take_typing(character)

    def _go_back(self) -> None:
        if not self.editor.leave_search():
            self.closed.emit()

    def _step_history(self, *, back: bool) -> None:
        self.editor.forget_library()
        self.session.step_history(back=back)

    def _follow_lock(self) -> None:
        if self.session.long_edits.busy:
            self._lock.lock(self.plan_list, self.editor)
            ask_to_wait(self._tr, self.status)
        else:
            self._lock.unlock()

    def _show_status(self, message: str, failed: bool) -> None:
        colour, icon = (theme.ERROR, Icon.WARNING) if failed else (RIGHT, Icon.CHECK)
        self.status.set_text(message, colour, icon)
        if failed and self.rules.page:
            self.rules.page.show_error(message)

    def _refresh(self) -> None:
        tr, session = self._tr, self.session
        self.editor.setVisible(session.plan is not None)
        self._about.setVisible(session.plan is None)
        undo, redo = (step_name(tr, step) if step else "" for step in session.steps)
        self._undo.block("" if undo else tr("There is nothing to undo."))
        self._redo.block("" if redo else tr("There is nothing to redo."))
        self.undo.set_tip(undo)
        self.redo.set_tip(redo)
