"""Bringing what a file holds into the library: only what is new, and all of that or none."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cached_property
from itertools import count
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from studio.packs.copying import CopyProgress, MediaSource, stage, unwatched
from studio.packs.items import Item, QuestionItem, WordItem, folded
from studio.packs.reading.result import FileFormat, ReadResult
from studio.storage.edits import LARGE_CACHE, Edit, EditHistory, EditKind
from studio.storage.item_rows import (
    KINDS,
    IndexKeys,
    index_keys,
    insert,
    last_id,
    last_position,
    media_key,
    stored_media_key,
    table_of,
)
from studio.storage.library import Library
from studio.storage.media import storing
from studio.storage.packs import PackName, create_pack

_BATCH = 2000
"""Rows between reports of progress. Making one file takes about as long as this many."""
_BYTES_A_ROW = 4000
"""Copying so many takes about as long as inserting a row."""
_MEDIA_NAME = re.compile(r"[0-9a-f]{64}(?:\.\w+)?")


class NewPack(NamedTuple):
    """A pack that an import is to make."""

    name: str
    language: str


class _NothingNewError(Exception):
    """Rolls the edit back, so that it neither enters the history nor costs a redo."""


def identity(item: Item) -> int:
    """Equal for exact duplicates: mostly, a question's fingerprint.

    With another clue, picture or clip a word is new, and with other options so is a question that
    has no right one.
    """
    if isinstance(item, WordItem):
        return _word_identity(item.word, item.clue, media_key(item.picture, item.clip))
    if isinstance(item, QuestionItem) and not item.right:
        return _unanswered_identity(item.fingerprint, item.wrong)
    return item.fingerprint


def stored_identities(connection: Connection) -> Iterator[int]:
    yield from connection.exec_driver_sql("SELECT fingerprint FROM question").scalars()
    words = connection.exec_driver_sql("SELECT word, clue, picture, clip FROM word")
    for word, clue, picture, clip in words:
        yield _word_identity(word, clue, stored_media_key(picture, clip))
    unanswered = "SELECT fingerprint, wrong FROM question WHERE size = 0 AND length([right]) = 0"
    for fingerprint, wrong in connection.exec_driver_sql(unanswered):
        yield _unanswered_identity(fingerprint, json.loads(wrong))


def lacks_theme(word: Item, reading: ReadResult) -> bool:
    """Whether its theme only stands in for the pack's name.

    A reader puts in that very string, so a real theme that is spelled the same is not mistaken.
    """
    return word.theme is reading.name and reading.format is not FileFormat.OWN


class PendingImport:
    """A file's items, sorted into the `new` and the `known`, each in file order."""

    def __init__(self, library: Library, reading: ReadResult) -> None:
        self.reading = reading
        self._database = library.database
        self._items: Sequence[Item] = reading.items
        self._with_repeats = False
        self._keys = self._read_keys = list(map(_keys_of, reading.items))
        with self._database.connection() as connection:
            self._stored = set(stored_identities(connection))
        self._sort_items()

    def offer(self, items: Sequence[Item], *, with_repeats: bool = False) -> None:
        """Take these in place of the file's own items, some of which the host has changed.

        `with_repeats`, those that the library has count as new, though only once each.
        """
        known, self._with_repeats = self._keys_by_object, with_repeats
        self._items, self._keys = items, [known.get(id(item)) or _keys_of(item) for item in items]
        self._sort_items()

    def store(
        self, target: PackName | NewPack, folder: Path, progress: CopyProgress = unwatched
    ) -> PackName | None:
        """Returns the pack that got the new items, or None if there are none.

        Raises StorageError, or ReadError for its media, with the library as it was.
        """
        with suppress(_NothingNewError), ExitStack() as undoing:
            # Before the edit begins, since nothing else can be saved to the library during it.
            media = self._new_media()
            cost = sum(_BATCH + source.size // _BYTES_A_ROW for source in media.values())
            copied = cost / max(1, cost + len(self.new))
            undoing.enter_context(storing(folder, media, stage(progress, 0, copied)))
            with EditHistory(self._database).recording(EditKind.IMPORT, target.name) as edit:
                edit.connection.exec_driver_sql(f"PRAGMA {LARGE_CACHE}")
                # The library may have changed while the host was looking at the preview.
                if (stored := set(stored_identities(edit.connection))) != self._stored:
                    self._stored = stored
                    self._sort_items()
                    undoing.enter_context(storing(folder, self._new_media()))
                if not self.new:
                    raise _NothingNewError
                pack = target if isinstance(target, PackName) else create_pack(edit, *target)
                done, inserting = 0, stage(progress, copied, 1)
                for kind in KINDS:
                    for inserted in self._insert(edit, pack, kind):
                        done += inserted
                        inserting(done / len(self.new))
                return pack
        return None

    def restore_media(self, folder: Path, progress: CopyProgress = unwatched) -> int:
        """Put back the library's lost or damaged files that this file has. Returns how many.

        No item changes, so there is nothing to confirm or to undo. Raises as `store` does.
        """
        if not self.reading.media:
            return 0
        with self._database.connection() as connection:
            media = self.reading.media_named(_stored_media(connection))
        with storing(folder, media, progress) as restored:
            return restored

    def _new_media(self) -> dict[str, MediaSource]:
        items = self.new if self.reading.media else ()
        return self.reading.media_named(name for item in items for name in item.files)

    @cached_property
    def _keys_by_object(self) -> dict[int, tuple[IndexKeys, int]]:
        """Working them out anew, at each of the host's changes, would take most of the time."""
        return dict(zip(map(id, self.reading.items), self._read_keys, strict=True))

    def _sort_items(self) -> None:
        seen = set() if self._with_repeats else self._stored.copy()
        self.repeats = len(self._stored.intersection(map(itemgetter(1), self._keys)))
        """How many different items the library has already."""
        # The program's own file is a backup, whose repeats are as the host left them.
        whole = self.reading.format is FileFormat.OWN
        self.new: list[Item] = []
        self.known: list[Item] = []
        self.ready = dict.fromkeys(KINDS, 0)
        """How many new items of each kind are not drafts."""
        self._index_keys: dict[type[Item], list[IndexKeys]] = {kind: [] for kind in KINDS}
        for item, (keys, key) in zip(self._items, self._keys, strict=True):
            size, kind = keys[0], type(item)
            if key in seen:
                self.known.append(item)
                continue
            self.new.append(item)
            self._index_keys[kind].append(keys)
            self.ready[kind] += size > 0
            if not whole:
                seen.add(key)

    def _insert(self, edit: Edit, pack: PackName, kind: type[Item]) -> Iterator[int]:
        """Yields how many more items are in, wherever it could be cancelled."""
        table = table_of(kind)
        last, end = last_id(edit.connection, table), last_position(edit.connection, table, pack.id)
        items = [item for item in self.new if type(item) is kind]
        if kind is WordItem:
            items = [
                replace(word, theme=pack.name) if lacks_theme(word, self.reading) else word
                for word in items
            ]
        # For a table that more than doubles, building the indexes anew is the quicker way.
        indexes = _drop_indexes(edit.connection, table) if len(items) > last else []
        for start in range(0, len(items), _BATCH):
            batch = items[start : start + _BATCH]
            keys = self._index_keys[kind][start : start + _BATCH]
            insert(edit.connection, pack.id, batch, count(end + start + 1), keys)
            yield len(batch)
        for statement in indexes:
            edit.connection.exec_driver_sql(statement)
        edit.created(table, "id > ?", last)
        yield 0


def _stored_media(connection: Connection) -> Iterator[str]:
    """The names of the files that the library's items have."""
    for table in map(table_of, KINDS):
        for column in ("picture", "clip", "reveal"):
            query = f"SELECT {column} FROM {table} WHERE {column} != ''"
            for text in connection.exec_driver_sql(query).scalars():
                yield from _MEDIA_NAME.findall(text)


def _drop_indexes(connection: Connection, table: str) -> list[str]:
    """Returns the statements that make them again. A rollback brings them back too."""
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ?"
    indexes = connection.exec_driver_sql(query, (table,)).all()
    for name, _ in indexes:
        connection.exec_driver_sql(f"DROP INDEX {name}")
    return [statement for _, statement in indexes]


def _keys_of(item: Item) -> tuple[IndexKeys, int]:
    """With its identity."""
    size, fingerprint = keys = index_keys(item)
    return keys, fingerprint if size and type(item) is QuestionItem else identity(item)


def _unanswered_identity(fingerprint: int, options: Iterable[str]) -> int:
    return hash((fingerprint, frozenset(map(folded, options))))


def _word_identity(word: str, clue: str, media: str) -> int:
    return hash((folded(word), folded(clue), media))
