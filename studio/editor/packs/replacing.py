"""Find and replace, across the open pack's questions and words."""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from studio.control.actions import Action, StudioAction
from studio.editor.packs.commands import ItemCommands
from studio.editor.packs.model import ItemLine
from studio.editor.packs.session import PackSession
from studio.editor.packs.table import ItemTable
from studio.packs.items import Item
from studio.packs.limits import TEXT_LENGTH
from studio.packs.searching import TextMatch, TextSearch
from studio.storage.edits import EditKind
from studio.storage.item_rows import KINDS, LibraryItem, table_of
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.background import IdleWork
from studio.widgets.buttons import Button, ButtonKind, ButtonTone, PushButton
from studio.widgets.forms import line_edit
from studio.widgets.labels import FittedLabel, StatusLabel
from studio.widgets.layout import column, row
from studio.widgets.page import offer_action
from studio.wording.language import Translator
from studio.wording.reasons import quoted

_BATCH = 100
_LONGEST_TEXT = 500

_Line = ItemLine | LibraryItem[Any]


class _Cursor(NamedTuple):
    """Where in the selected item the search has got to."""

    line: ItemLine
    match: TextMatch


class PackSearch(QObject):
    """The search of the open pack, whatever the table's filters, and the edits that replace.

    It goes through the pack between events, so a large one does not hold the window up.
    """

    marked = Signal(object)
    """This `TextMatch` of the selected item is the current one; None if there is none."""

    def __init__(
        self,
        tr: Translator,
        session: PackSession,
        table: ItemTable,
        items: ItemCommands,
        status: StatusLabel,
    ) -> None:
        super().__init__(session)
        self._tr = tr
        self._session = session
        self._table = table
        self._items = items
        self._status = status
        self._search: TextSearch | None = None
        self._cursor: _Cursor | None = None
        self._is_marked = False
        self.count: int | None = None
        """Of the matches in the pack, once `counting` is over. None with nothing to look for."""
        self.counting, self._command = IdleWork(self), IdleWork(self)
        for signal in (session.edited, session.opened):
            signal.connect(self._start_afresh)
        table.selection_changed.connect(self._unmark)

    @property
    def busy(self) -> bool:
        return self.counting.busy or self._command.busy

    def look_for(self, search: TextSearch | None) -> None:
        self._start_afresh()
        self._search, self._cursor, self.count = search, None, None
        self.counting.start(self._guarded(self._count(search)) if search else iter(()))

    def find(self, *, back: bool = False) -> None:
        """Select the next match after the current one, going round at the pack's end."""
        self._run(partial(self._find, back=back))

    def replace(self, replacement: str) -> None:
        """Replace the current match, if there is one, and find the next."""
        if self._search and self._cursor and self._is_marked:
            (line, match), search = self._cursor, self._search
            if _outgrows(line.item, search.replaced(line.item, replacement, match)):
                self._refuse(line.item)
                return
            with self._session.reporting_failure():
                self._store({type(line.item): [line.id]}, replacement, match, "")
                self._cursor = _Cursor(line, match._replace(end=match.start + len(replacement)))
            if self._is_marked:  # It is not stored, and the status says why.
                return
        self.find()

    def replace_all(self, replacement: str) -> None:
        self._run(partial(self._replace_all, replacement=replacement))

    def _run(self, steps: Callable[[TextSearch], Iterator[None]]) -> None:
        tr = self._tr
        if self._search:
            self._status.drop_warning()
            self._command.start(self._guarded(steps(self._search)))
        else:
            self._status.warn(tr("Type what to find first."))

    def _guarded(self, steps: Iterator[None]) -> Iterator[None]:
        with self._session.reporting_failure():
            yield from steps

    def _start_afresh(self) -> None:
        """What has been gone through may have changed."""
        if self._search:
            self._unmark()
            self._command.start(iter(()))
            self.counting.start(self._guarded(self._count(self._search)))

    def _unmark(self) -> None:
        if self._is_marked:
            self._is_marked = False
            self.marked.emit(None)

    def _pages(self, kind: type[Item]) -> Iterator[Sequence[_Line]]:
        """The pack's items of one kind: the table's, if it has them all, or else the library's."""
        session, pack = self._session, self._session.pack
        if kind is session.kind.item_type and len(session.model.lines) == session.item_count:
            yield session.model.lines
            return
        last = None
        while pack and (page := session.store.page(kind, pack.id, last, _BATCH)):
            yield page
            last = page[-1]

    def _every_line(self) -> Iterator[_Line]:
        return (line for kind in KINDS for page in self._pages(kind) for line in page)

    def _gather(self, kind: type[Item]) -> Generator[None, None, list[_Line]]:
        lines: list[_Line] = []
        for page in self._pages(kind):
            lines += page
            yield
        return lines

    def _count(self, search: TextSearch) -> Iterator[None]:
        count = 0
        for line in self._every_line():
            count += search.count(line.item)
            yield
        self.count = count

    def _find(self, search: TextSearch, *, back: bool) -> Iterator[None]:
        tr, kind, selected = self._tr, self._session.kind.item_type, self._table.selected[:1]
        step = -1 if back else 1
        for line in selected:
            for match in self._ahead(line, search.matches(line.item), back=back):
                self._mark(line, match)
                return
        lines = yield from self._gather(kind)
        at = bisect_left(lines, _order(selected[0]), key=_order) if selected else 0
        ahead, behind = (lines[:at], lines[at:]) if back else (lines[at + 1 :], lines[: at + 1])
        parts: list[list[_Line] | type[Item]] = [ahead, *KINDS.keys() - {kind}, behind]
        for part in parts:
            lines = (yield from self._gather(part)) if isinstance(part, type) else part
            for each in lines[::step]:
                for match in search.matches(each.item)[::step]:
                    self._mark(each, match)
                    return
                yield
        self._status.warn(tr("The pack has no such text."))

    def _ahead(self, line: ItemLine, matches: list[TextMatch], *, back: bool) -> list[TextMatch]:
        """Those of the selected item's matches that the search has yet to reach, nearest first."""
        if not self._cursor or self._cursor.line is not line:
            return [] if back else matches
        field, start, end = self._cursor.match
        if back:
            return [each for each in reversed(matches) if each[:2] < (field, start)]
        return [each for each in matches if each[:2] >= (field, end)]

    def _mark(self, found: _Line, match: TextMatch) -> None:
        self._items.reveal({table_of(type(found.item)): [found.id]})
        for line in self._table.selected[:1]:
            if line.id == found.id:
                self._cursor, self._is_marked = _Cursor(line, match), True
                self.marked.emit(match)

    def _replace_all(self, search: TextSearch, replacement: str) -> Iterator[None]:
        tr, count, drafts = self._tr, 0, 0
        ids: dict[type[Item], list[int]] = {}
        for line in self._every_line():
            item, new = line.item, search.replaced(line.item, replacement)
            if new != item:
                if _outgrows(item, new):
                    self._refuse(item)
                    return
                ids.setdefault(type(item), []).append(line.id)
                count += search.count(item)
                drafts += bool(item.shape.size and not new.shape.size)
            yield
        if not ids:
            self._status.warn(tr("There is nothing to replace."))
            return
        news = (
            tr(
                "Replaced: {count}. Items that have become drafts: {drafts}. Ctrl+Z undoes it.",
                count=count,
                drafts=drafts,
            )
            if drafts
            else tr("Replaced: {count}. Ctrl+Z undoes it.", count=count)
        )
        self._store(ids, replacement, None, news)

    def _store(
        self,
        ids: Mapping[type[Item], Sequence[int]],
        replacement: str,
        only: TextMatch | None,
        news: str,
    ) -> None:
        session, pack, search = self._session, self._session.pack, self._search
        assert pack
        assert search

        def revised(entry: LibraryItem[Item]) -> Item:
            return search.replaced(entry.item, replacement, only)

        def follow(changed_ids: Mapping[str, Sequence[int]]) -> None:
            session.follow(changed_ids)
            if news:
                self._status.tell(news)

        size = sum(map(len, ids.values()))
        session.edit(size, lambda store: store.revise(EditKind.REPLACE, pack, ids, revised), follow)

    def _refuse(self, item: Item) -> None:
        tr = self._tr
        self._status.warn(
            tr(
                "Nothing is replaced: “{text}” would have a text of over {limit} characters.",
                text=quoted(item.prompt),
                limit=TEXT_LENGTH,
            )
        )


class ReplaceBar(QWidget):
    """The fields and buttons of find and replace. Its keys work while it is open."""

    open_changed = Signal(bool)

    def __init__(self, tr: Translator, search: PackSearch) -> None:
        super().__init__()
        self._tr = tr
        self._search = search
        self.wanted = line_edit(tr("Find"), "", _LONGEST_TEXT)
        self.replacement = line_edit(tr("Replace with"), "", _LONGEST_TEXT)
        self.found = FittedLabel("", theme.HINT, theme.MUTED)
        self.found.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.match_case = self._check_box(Action.MATCH_CASE)
        self.whole_words = self._check_box(Action.WHOLE_WORDS)
        offer = partial(offer_action, self, tr)
        forward = offer(Action.FIND_NEXT, search.find)
        back = offer(Action.FIND_PREVIOUS, partial(search.find, back=True))
        one = offer(Action.REPLACE_ONE, lambda: search.replace(self.replacement.text()))
        every = offer(Action.REPLACE_ALL, lambda: search.replace_all(self.replacement.text()))
        for action in (forward, back):
            action.setAutoRepeat(True)
        self.wanted.textChanged.connect(self._look)
        self.wanted.returnPressed.connect(forward.trigger)
        self.replacement.returnPressed.connect(one.trigger)
        search.counting.progressed.connect(self._show_count)
        close = PushButton()
        close.setProperty("kind", ButtonKind.LINK.value)
        close.setProperty("tone", ButtonTone.PLAIN.value)
        close.setIcon(theme.tinted_icon(Icon.CROSS, theme.MUTED.name()))
        close.clicked.connect(self.shut)
        close.setAccessibleName(tr("Close"))
        close.set_tip(Action.CANCEL.key)
        self.setLayout(
            column(
                row((self.wanted, 1), (self.replacement, 1), _button(one), _button(every), gap=6),
                row(
                    self.match_case,
                    self.whole_words,
                    (self.found, 1),
                    _button(back, tr("Previous", "match")),
                    _button(forward, tr("Next", "match")),
                    close,
                    gap=8,
                ),
                gap=4,
            )
        )
        self.hide()

    def open(self, text: str) -> None:
        """`text`, if there is any, takes the place of what was last looked for."""
        if self.isHidden():
            self.open_changed.emit(True)
            self.show()
            self.wanted.setText(text or self.wanted.text())
            self._look()
        self.wanted.setFocus()
        self.wanted.selectAll()

    def shut(self) -> None:
        self._search.look_for(None)
        self.open_changed.emit(False)
        self.hide()

    def _check_box(self, action: Action) -> QCheckBox:
        box = QCheckBox(action.label(self._tr))
        box.setToolTip(action.key)
        box.setAccessibleName(box.text())
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the cursor in its field.
        theme.set_text_style(box, theme.HINT)
        box.toggled.connect(self._look)
        offer_action(self, self._tr, action, box.toggle)
        return box

    def _look(self) -> None:
        text, case, whole = self.wanted.text(), self.match_case, self.whole_words
        self._search.look_for(
            TextSearch(text, match_case=case.isChecked(), whole_words=whole.isChecked())
            if text
            else None
        )

    def _show_count(self) -> None:
        tr, count = self._tr, self._search.count
        if self._search.counting.busy:
            self.found.set_text(tr("counting…"), theme.MUTED)
        else:
            text = "" if count is None else tr("Found: {count}", count=count)
            self.found.set_text(text, theme.MUTED if count else theme.ERROR)


def _button(action: StudioAction, short_text: str = "") -> Button:
    button = Button(short_text or action.text(), ButtonKind.CHIP, on_click=action.trigger)
    button.set_tip(action.action.key)
    return button


def _order(line: _Line) -> tuple[float, int]:
    return line.position, line.id


def _outgrows(old: Item, new: Item) -> bool:
    """Whether it gets a text too long to come back from a file."""
    return max(map(len, new.texts)) > max(TEXT_LENGTH, *map(len, old.texts))
