"""What can be done to the selected items and to the open pack."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from studio.editor.packs.exporting import PackExports
from studio.editor.packs.kinds import ITEM_KINDS
from studio.editor.packs.model import ItemLine
from studio.editor.packs.session import PackSession
from studio.editor.packs.table import FilterBar, ItemTable
from studio.packs.items import Item, Pack
from studio.packs.text import tidy
from studio.registry.languages import Language
from studio.storage.edits import EditSummary
from studio.storage.item_rows import table_of
from studio.storage.packs import PackName
from studio.widgets.background import MOST_AT_ONCE, announcing_work
from studio.widgets.dialogs import Menu
from studio.widgets.keyboard import is_typing
from studio.widgets.labels import StatusLabel
from studio.wording.direction import without_isolates
from studio.wording.edits import step_name
from studio.wording.language import Translator
from studio.wording.reasons import quoted


class ItemCommands:
    """The edits of the selected items, and undo and redo.

    Each may raise `StorageError`, and then nothing has changed.
    """

    def __init__(
        self,
        tr: Translator,
        session: PackSession,
        table: ItemTable,
        filter_bar: FilterBar,
        status: StatusLabel,
    ) -> None:
        self._tr = tr
        self._session = session
        self._table = table
        self._filter_bar = filter_bar
        self._status = status

    def announcing(self) -> AbstractContextManager[None]:
        """Around a command on the selection that holds the window up if that is large."""
        many = len(self._table.selected) > MOST_AT_ONCE
        return announcing_work(self._tr, self._status) if many else nullcontext()

    def new(self) -> None:
        """Add an item with the theme of the one before, as items are mostly written in runs."""
        themes = [line.item.theme for line in self._table.selected[:1]]
        self.add([self._session.kind.item_type(theme="".join(themes))])

    def add(self, items: Sequence[Item]) -> None:
        self._follow_added(self._session.writer().add(self._pack, items))

    def reveal(self, changed_ids: Mapping[str, Sequence[int]]) -> None:
        """Select these items, in whichever pack, of whichever kind and behind whatever filter."""
        session = self._session
        for game in sorted(ITEM_KINDS, key=lambda game: game != session.game):
            table = table_of(item_type := ITEM_KINDS[game].item_type)
            ids = changed_ids.get(table, ())
            for entry in session.store.entries(item_type, ids[:1]):
                if not session.pack or (session.pack.id, session.game) != (entry.pack_id, game):
                    session.open(entry.pack_id, game)
                if entry.id not in session.model.by_id:  # The pack is still being read.
                    session.follow({table: [entry.id]})
                if self._table.row_of(session.model.by_id[entry.id]) is None:
                    self._filter_bar.clear()
                self._table.select(ids)
                return

    def duplicate(self) -> None:
        pack, item_type, ids = self._pack, self._session.kind.item_type, self._ids
        self._session.edit(
            len(ids),
            lambda store: {table_of(item_type): store.duplicate(pack, item_type, ids)},
            self._follow_added,
        )

    def change(self, fields: Mapping[str, Any], spot: str = "") -> None:
        """Give the selected items these values, by the names of their fields."""
        session, lines = self._session, self._table.selected
        same = all(getattr(line.item, name) == fields[name] for line in lines for name in fields)
        if same and not session.locked:
            return
        if len(lines) > MOST_AT_ONCE:
            session.assign(self._ids, fields, spot)
        else:
            items = {line.id: replace(line.item, **fields) for line in lines}
            session.writer().rewrite(self._pack, items, spot)
            self._follow(list(items))

    def revise(
        self, lines: Sequence[ItemLine], revised: Callable[[Item], Item], news: str = ""
    ) -> bool:
        """Change these items as they are now, in whichever pack. False if all are deleted.

        They are checked again even if they stay the same: a lost file may be back.
        """
        session, item_type = self._session, type(lines[0].item)
        uids = {line.id: line.item.uid for line in lines}
        stored = session.writer().entries(item_type, uids)
        if not (entries := [entry for entry in stored if entry.item.uid == uids[entry.id]]):
            return False
        pack = next(pack for pack in session.store.packs() if pack.id == entries[0].pack_id)
        changed = {e.id: new for e in entries if (new := revised(e.item)) != e.item}

        def follow(_: object) -> None:
            session.follow({table_of(item_type): [entry.id for entry in entries]})
            if news:
                self._status.tell(news)

        if changed:
            session.edit(len(changed), lambda store: store.rewrite(pack, changed), follow)
        else:
            follow(None)
        return True

    def flag(self) -> None:
        usage, lines = self._session.usage, self._table.selected
        with self.announcing():
            usage.flag(lines, on=lines[0].item.uid not in usage.flagged)
        self._session.changed.emit()

    def shift(self, by: int) -> None:
        """Move the selection past the neighbour that the table lists, above or below."""
        listed, selected = self._session.model.listed, self._table.selected
        row = (self._table.row_of(selected[0 if by < 0 else -1]) or 0) + by
        if 0 <= row < len(listed):
            following = self._session.model.lines[listed[row].number :]
            self.put_before(listed[row] if by < 0 else next(iter(following), None))

    def put_before(self, line: ItemLine | None) -> None:
        if line not in self._table.selected:
            pack, item_type, ids = self._pack, self._session.kind.item_type, self._ids
            before = line.id if line else None
            self._session.edit(
                len(ids), lambda store: store.reorder(pack, item_type, ids, before), self._follow
            )

    def copy_to(self, to: PackName | Pack) -> None:
        tr, item_type, ids = self._tr, self._session.kind.item_type, self._ids
        news = tr("Copied to “{name}”: {count}", name=quoted(to.name), count=len(ids))
        self._session.edit(
            len(ids),
            lambda store: store.duplicate(to, item_type, ids),
            lambda copies: self._follow(list(copies), news),
        )

    def move(self, to: PackName | Pack) -> None:
        tr, item_type, ids = self._tr, self._session.kind.item_type, self._ids
        news = tr("Moved to “{name}”: {count}", name=quoted(to.name), count=len(ids))
        self._session.edit(
            len(ids),
            lambda store: store.move(item_type, ids, to),
            lambda _: self._follow(ids, news),
        )

    def delete(self) -> None:
        tr, pack, item_type, ids = self._tr, self._pack, self._session.kind.item_type, self._ids
        news = tr("Deleted: {count}. Ctrl+Z undoes it.", count=len(ids))
        self._session.edit(
            len(ids),
            lambda store: store.delete(pack, item_type, ids),
            lambda _: self._follow(ids, news),
        )

    def step_history(self, *, back: bool) -> None:
        """Undo or redo, and take the author to where the change was."""
        edits = self._session.writer().edits
        to_undo, to_redo = edits.steps()
        if (step := to_undo if back else to_redo) is None:
            self._status.warn(nothing_to_step(self._tr, back=back))
            return
        self._session.edit(
            edits.step_size(back=back, limit=MOST_AT_ONCE + 1),
            lambda _: edits.undo() if back else edits.redo(),
            partial(self._follow_step, step, back=back),
        )

    def offer_packs(self, menu: Menu, send: Callable[[PackName | Pack], None]) -> None:
        """Where the selection may be copied or moved to: any other pack, or a new one."""
        tr, session = self._tr, self._session
        guarded = session.reporting_failure()
        for pack in session.packs:
            if pack != self._pack:
                menu.offer(pack.name, guarded(partial(send, pack)))
        menu.addSeparator()
        name = without_isolates(tr("{name} (selection)", name=self._pack.name))
        new = Pack(_unused_name(session, name), self._pack.language)
        menu.offer(tr("A new pack"), guarded(partial(send, new)))

    @property
    def _pack(self) -> PackName:
        assert self._session.pack
        return self._session.pack

    @property
    def _ids(self) -> list[int]:
        return [line.id for line in self._table.selected]

    def _follow(self, ids: list[int], news: str = "") -> None:
        self._session.follow({table_of(self._session.kind.item_type): ids})
        if news:
            self._status.tell(news)

    def _follow_added(self, added: Mapping[str, Sequence[int]]) -> None:
        self._session.follow(added)
        self._filter_bar.clear()
        self.reveal(added)

    def _follow_step(
        self, step: EditSummary, changed_ids: Mapping[str, Sequence[int]], *, back: bool
    ) -> None:
        tr, session = self._tr, self._session
        if packs := [
            pack for pack in session.store.packs() if pack.id in changed_ids.get("pack", ())
        ]:
            session.follow(changed_ids, packs[0].id)
        else:
            session.follow(changed_ids)
            # An answer's copies change with it, and must not take the author out of its field.
            ids = changed_ids.get(table_of(session.kind.item_type), ())
            alone = len(self._ids) == 1 and self._ids[0] in ids
            if not (alone and is_typing(self._status.window())):
                self.reveal(changed_ids)
        name = step_name(tr, step)
        self._status.tell(
            tr("Undone: {step}", step=name) if back else tr("Redone: {step}", step=name)
        )


class PackCommands:
    """The edits of the open pack.

    Each may raise `StorageError`, and then nothing has changed.
    """

    def __init__(self, tr: Translator, session: PackSession, status: StatusLabel) -> None:
        self._tr = tr
        self._session = session
        self._status = status

    def new(self) -> None:
        tr = self._tr
        created = self._session.writer().create(
            Pack(_unused_name(self._session, tr("New pack")), tr.language)
        )
        self._session.reload(created.id)

    def rename(self, name: str) -> None:
        if name := tidy(name):
            self._describe(self._pack._replace(name=name))

    def copy(self) -> None:
        tr, session, pack = self._tr, self._session, self._pack
        name = _unused_name(session, without_isolates(tr("{name} (copy)", name=pack.name)))
        session.edit(
            self._size, lambda store: store.copy(pack, name), lambda copy: session.reload(copy.id)
        )

    def merge(self, into: PackName) -> None:
        session, pack = self._session, self._pack
        session.edit(
            self._size, lambda store: store.merge(pack, into), lambda _: session.reload(into.id)
        )

    def delete(self) -> None:
        tr, pack = self._tr, self._pack

        def follow(_: None) -> None:
            self._session.reload()
            self._status.tell(tr("“{name}” is deleted. Ctrl+Z undoes it.", name=quoted(pack.name)))

        self._session.edit(self._size, lambda store: store.delete_pack(pack), follow)

    def fill_menu(self, menu: Menu, exports: PackExports) -> None:
        tr, pack, guarded = self._tr, self._pack, self._session.reporting_failure()
        menu.offer(tr("Make a copy"), guarded(self.copy))
        merging = menu.branch(tr("Merge into"))
        for other in self._session.packs:
            if other != pack:
                merging.offer(other.name, guarded(partial(self.merge, other)))
        languages = menu.branch(tr("Language"))
        for language in Language:
            choose = partial(self._describe, pack._replace(language=language))
            languages.offer(language.native_name, guarded(choose), ticked=language == pack.language)
        menu.addSeparator()
        exports.fill_menu(menu)
        menu.addSeparator()
        menu.offer(tr("Delete the pack"), guarded(self.delete))

    @property
    def _pack(self) -> PackName:
        assert self._session.pack
        return self._session.pack

    @property
    def _size(self) -> int:
        return sum(self._session.usage.count(kind, self._pack.id) for kind in ITEM_KINDS.values())

    def _describe(self, pack: PackName) -> None:
        if pack != self._pack:
            self._session.writer().describe(pack)
            self._session.follow({})


def nothing_to_step(tr: Translator, *, back: bool) -> str:
    """Why there can be no undo, or no redo."""
    return tr("There is nothing to undo.") if back else tr("There is nothing to redo.")


def _unused_name(session: PackSession, name: str) -> str:
    taken = {pack.name for pack in session.packs}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)
