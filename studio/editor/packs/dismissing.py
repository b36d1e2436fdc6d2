"""Dismissing the warnings that are false, and restoring them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from studio.control.actions import Action, StudioAction
from studio.editor.packs.model import ItemLine
from studio.editor.packs.session import PackSession
from studio.editor.packs.table import ItemTable
from studio.packs.checks import ItemFault, ItemPart, Problem, cautions, with_dismissed
from studio.packs.items import CAUTION, Item
from studio.storage.edits import EditKind
from studio.storage.item_rows import LibraryItem
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind
from studio.widgets.dialogs import Menu
from studio.widgets.labels import Label, Remark, StatusLabel
from studio.widgets.layout import column, row
from studio.wording.language import Translator
from studio.wording.problems import fault_title


class WarningCommands:
    """The edits of the selected items' warnings.

    Each may raise `StorageError`, and then nothing has changed.
    """

    def __init__(
        self, tr: Translator, session: PackSession, table: ItemTable, status: StatusLabel
    ) -> None:
        self._tr = tr
        self._session = session
        self._table = table
        self._status = status

    def dismiss(self, only: ItemFault | None = None) -> None:
        """A warning that names another item is as false there, and goes from both."""
        tr = self._tr
        warnings: defaultdict[int, list[Problem]] = defaultdict(list)
        for line in self._table.selected:
            for warning in line.warnings:
                if only in (None, warning.fault):
                    for item_id in filter(None, (line.id, warning.other)):
                        warnings[item_id].append(warning)
        if not warnings:
            self._status.warn(tr("There is no warning to dismiss. A draft has to be completed."))
            return
        self._revise(
            EditKind.DISMISS,
            list(warnings),
            lambda entry: with_dismissed(entry.item, warnings[entry.id]),
            tr("Dismissed until the text changes. Ctrl+Z undoes it."),
        )

    def restore(self) -> None:
        tr = self._tr
        if not (ids := [line.id for line in self._table.selected if line.item.dismissed]):
            self._status.warn(tr("No warning is dismissed here."))
            return
        self._revise(
            EditKind.RESTORE_WARNINGS,
            ids,
            lambda entry: replace(entry.item, dismissed=""),
            tr("The warnings are restored."),
        )

    def fill_menu(self, menu: Menu, actions: Mapping[Action, StudioAction]) -> None:
        """Only what applies to the selection."""
        tr, lines = self._tr, self._table.selected
        faults = dict.fromkeys(warning.fault for line in lines for warning in line.warnings)
        menu.addSeparator()
        if faults:
            menu.offer_action(actions[Action.DISMISS])
        if len(faults) > 1:
            branch = menu.branch(tr("Dismiss only"))
            for fault in faults:
                dismiss = self._session.reporting_failure()(partial(self.dismiss, fault))
                branch.offer(fault_title(tr, fault), dismiss)
        if any(line.item.dismissed for line in lines):
            menu.offer_action(actions[Action.RESTORE])

    def _revise(
        self,
        change: EditKind,
        ids: Sequence[int],
        revised: Callable[[LibraryItem[Item]], Item],
        news: str,
    ) -> None:
        session, pack, item_type = self._session, self._session.pack, self._session.kind.item_type
        assert pack

        def follow(changed_ids: Mapping[str, Sequence[int]]) -> None:
            session.follow(changed_ids)
            self._status.tell(news)

        session.edit(
            len(ids), lambda store: store.revise(change, pack, {item_type: ids}, revised), follow
        )


class WarningButtons(QWidget):
    """The part of the form that offers to dismiss warnings, and names those that are dismissed.

    It also names the warnings that stand beside a field, which may be scrolled out of sight.
    """

    def __init__(
        self, tr: Translator, session: PackSession, actions: Mapping[Action, StudioAction]
    ) -> None:
        super().__init__()
        self._tr = tr
        self._session = session
        self.remark = Remark()
        self.dismissed = Label(style=theme.inter(12, wrap=True), colour=theme.MUTED)
        self.dismiss, self.restore = (
            Button.for_action(actions[action], ButtonKind.LINK, icon=icon, show_key=False)
            for action, icon in ((Action.DISMISS, Icon.CHECK), (Action.RESTORE, Icon.UNDO))
        )
        buttons = row(self.dismiss, self.restore, None, gap=8)
        self.setLayout(column(self.remark, self.dismissed, buttons, gap=0))

    def load(self, lines: Sequence[ItemLine]) -> None:
        """With several items selected, the menu and the keys serve instead."""
        tr, line, alone = self._tr, lines[0], len(lines) == 1
        hidden = self._session.checker.dismissed(line.id, line.item) if alone else []
        self.remark.advise("\n".join(self._beside_fields(line)))
        titles = self._titles(hidden)
        self.dismissed.show_or_hide(titles and tr("Dismissed: {warnings}.", warnings=titles))
        self.dismiss.setVisible(bool(line.warnings))
        self.restore.setVisible(bool(hidden))
        self.setVisible(alone and bool(line.warnings or hidden))

    def _beside_fields(self, line: ItemLine) -> list[str]:
        """What an import has noted, in its own words, and then the titles of the others."""
        tr, faults = self._tr, {warning.fault for warning in line.warnings}
        noted = cautions(line.item) if ItemFault.INCOMPLETE in faults else []
        said = [text for each in noted if (text := each.replace(CAUTION, "").strip())]
        titles = self._titles(
            warning
            for warning in line.warnings
            if warning.part not in (ItemPart.WHOLE, ItemPart.MEDIA)
            and not (said and warning.fault is ItemFault.INCOMPLETE)
        )
        return [*said, tr("Check below: {warnings}.", warnings=titles)] if titles else said

    def _titles(self, warnings: Iterable[Problem]) -> str:
        return ", ".join(dict.fromkeys(fault_title(self._tr, each.fault) for each in warnings))
