"""The buttons that undo and redo the library's edits."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from studio.control.actions import Action
from studio.storage.edits import EditSummary
from studio.widgets.buttons import Button
from studio.widgets.page import offer_action
from studio.wording.edits import step_name
from studio.wording.language import Translator


class EditButtons:
    """Undo and Redo, whose keys work wherever `owner` is seen. Each names its edit in its tip."""

    def __init__(
        self, tr: Translator, owner: QWidget, undo: Callable[[], None], redo: Callable[[], None]
    ) -> None:
        self._tr = tr
        self._undo_action = action = offer_action(owner, tr, Action.UNDO_EDIT, undo)
        self._redo_action = offer_action(owner, tr, Action.REDO_EDIT, redo)
        # With nothing saved to undo, the key is left to a field, which undoes its own typing.
        action.takes_key = lambda _key: action.isEnabled()
        self.undo, self.redo = map(Button.for_action, (self._undo_action, self._redo_action))

    def offer(self, to_undo: EditSummary | None, to_redo: EditSummary | None) -> None:
        tr = self._tr
        for action, button, edit, why_not in (
            (self._undo_action, self.undo, to_undo, tr("There is nothing to undo.")),
            (self._redo_action, self.redo, to_redo, tr("There is nothing to redo.")),
        ):
            action.block("" if edit else why_not)
            button.set_tip(step_name(tr, edit) if edit else "")
