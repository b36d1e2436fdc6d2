"""Reading and writing items' rows, without the ORM, which is twenty times as slow at it."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from json.encoder import encode_basestring
from operator import attrgetter
from secrets import token_hex
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from engine.media import Clip, Reveal
from engine.public.media import ClipKind
from studio.packs.items import Item, QuestionItem, WordItem

ItemT = TypeVar("ItemT", bound=Item)
IndexKeys = tuple[int, int]
"""An item's size and fingerprint."""

KINDS: dict[type[Item], tuple[str, str]] = {
    QuestionItem: ("question", "tour"),
    WordItem: ("word", "round"),
}
"""Each kind's table, and the column of its pin."""
AMONG = "IN (SELECT value FROM json_each(?))"
"""Takes `json_list(values)`, however many they are."""

_NAMES = {kind: tuple(field.name for field in fields(kind)) for kind in KINDS}
_FIELDS = {kind: attrgetter(*names) for kind, names in _NAMES.items()}
_WRONG = _NAMES[QuestionItem].index("wrong")
_CLIP, _REVEAL = (_NAMES[QuestionItem].index(name) for name in ("clip", "reveal"))
"""The same in each kind."""


@dataclass(slots=True)
class LibraryItem(Generic[ItemT]):
    """An item where it stands in the library."""

    id: int
    pack_id: int
    position: float
    fingerprint: int
    item: ItemT


def table_of(kind: type[Item]) -> str:
    return KINDS[kind][0]


def index_keys(item: Item) -> IndexKeys:
    return item.shape.size, item.fingerprint


def json_list(values: Iterable[object]) -> str:
    return json.dumps(list(values))


def fetch(
    connection: Connection, kind: type[ItemT], condition: str, *values: object
) -> Iterator[LibraryItem[ItemT]]:
    names = _NAMES[kind]
    query = f"SELECT id, pack_id, position, fingerprint, {_columns(kind)} FROM {table_of(kind)}"
    for row in connection.exec_driver_sql(f"{query} WHERE {condition}", values).all():
        item = item_of(kind, dict(zip(names, row[4:], strict=True)))
        yield LibraryItem(row[0], row[1], row[2], row[3], item)


def item_of(kind: type[ItemT], row: Mapping[str, Any]) -> ItemT:
    """From its columns. A row that undo has kept may lack those of later versions."""
    given = {name: row[name] for name in _NAMES[kind] if row.get(name) is not None}
    if "wrong" in given:
        given["wrong"] = tuple(json.loads(given["wrong"]))
    for name, read in (("clip", _clip), ("reveal", _reveal)):
        if name in given:
            given[name] = read(json.loads(given[name]))
    return kind(**given)


def media_key(picture: str, clip: Clip | None) -> str:
    """Equal for items whose asking shows and plays the same. Where a clip ends does not count."""
    return f"{picture}{clip.file} {clip.start:g}" if clip else picture


def stored_media_key(picture: str, clip: str | None) -> str:
    """From the two columns."""
    return media_key(picture, _clip(json.loads(clip))) if clip else picture


def last_id(connection: Connection, table: str) -> int:
    return int(connection.exec_driver_sql(f"SELECT max(id) FROM {table}").scalar() or 0)


def last_position(connection: Connection, table: str, pack_id: int) -> float:
    query = f"SELECT max(position) FROM {table} WHERE pack_id = ?"
    return float(connection.exec_driver_sql(query, (pack_id,)).scalar() or 0)


def insert(
    connection: Connection,
    pack_id: int,
    items: Sequence[Item],
    positions: Iterable[float],
    keys: Iterable[IndexKeys] | None = None,
) -> None:
    """The items are all of one kind. A caller that has `keys` saves much of the time."""
    if items:
        kind = type(items[0])
        marks = ", ".join("?" * (len(_NAMES[kind]) + 4))
        rows = zip(items, keys or map(index_keys, items), positions, strict=False)
        connection.exec_driver_sql(
            f"INSERT INTO {table_of(kind)} ({_columns(kind)}, size, fingerprint, pack_id, position)"
            f" VALUES ({marks})",
            [(*_values(item), *known, pack_id, at) for item, known, at in rows],
        )


def insert_copies(
    connection: Connection, kind: type[Item], pack_id: int, condition: str, *values: object
) -> None:
    """Copy these rows to the pack's end, in their order and with uids of their own."""
    table = table_of(kind)
    kept = ", ".join(
        f'"{name}"' for name in (*_NAMES[kind], "size", "fingerprint") if name != "uid"
    )
    connection.exec_driver_sql(
        f"INSERT INTO {table} (uid, pack_id, position, {kept})"
        f" SELECT printf('%s%08x', ?, id), ?, ? + row_number() OVER (ORDER BY position, id), {kept}"
        f" FROM {table} WHERE {condition} ORDER BY position, id",
        (token_hex(12), pack_id, last_position(connection, table, pack_id), *values),
    )


def rewrite(connection: Connection, items: Mapping[int, Item]) -> None:
    """Items of one kind, by id."""
    if items:
        kind = type(next(iter(items.values())))
        marks = ", ".join("?" * (len(_NAMES[kind]) + 2))
        connection.exec_driver_sql(
            f"UPDATE {table_of(kind)} SET ({_columns(kind)}, size, fingerprint) = ({marks})"
            " WHERE id = ?",
            [(*_values(item), *index_keys(item), row_id) for row_id, item in items.items()],
        )


def _values(item: Item) -> list[object]:
    values = list(_FIELDS[type(item)](item))
    if isinstance(item, QuestionItem):
        # `json.dumps` would set up an encoder for each row, which takes most of the time.
        values[_WRONG] = "[" + ", ".join(map(encode_basestring, item.wrong)) + "]"
    values[_CLIP] = json.dumps(asdict(item.clip)) if item.clip else None
    values[_REVEAL] = json.dumps(asdict(item.reveal), ensure_ascii=False) if item.reveal else None
    return values


def _clip(stored: dict[str, Any]) -> Clip:
    return Clip(stored["file"], ClipKind(stored["kind"]), stored["start"], stored["end"])


def _reveal(stored: dict[str, Any]) -> Reveal:
    return Reveal(
        stored["picture"], stored["clip"] and _clip(stored["clip"]), stored["explanation"]
    )


def _columns(kind: type[Item]) -> str:
    return ", ".join(f'"{name}"' for name in _NAMES[kind])
