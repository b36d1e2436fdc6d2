"""States, commands and events as JSON, named by their tags and never by their classes."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from engine.game import Command, Event

FORMAT = 2
"""Raised whenever stored JSON changes in a way that needs converting."""

T = TypeVar("T")
Tagged = TypeVar("Tagged", bound=Command | Event)


def to_dict(value: object, kind: type | None = None) -> dict[str, Any]:
    data: dict[str, Any] = _adapter(kind or type(value)).dump_python(value, mode="json")
    return data


def to_json(value: object) -> str:
    return _adapter(type(value)).dump_json(value).decode()


def from_dict(data: object, kind: type[T]) -> T:
    adapter: TypeAdapter[T] = _adapter(kind)
    return adapter.validate_python(data)


def from_json(text: str, kind: type[T]) -> T:
    adapter: TypeAdapter[T] = _adapter(kind)
    return adapter.validate_json(text)


def to_tagged_dict(value: Command | Event) -> dict[str, Any]:
    # With no adapter, since making one would slow the first move of each kind.
    return {"tag": value.tag, **to_jsonable_python(value)}


def from_tagged_dict(data: dict[str, Any], kinds: Iterable[type[Tagged]]) -> Tagged:
    return from_dict(data, {kind.tag: kind for kind in kinds}[data["tag"]])


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
