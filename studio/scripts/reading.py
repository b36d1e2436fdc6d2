"""Reading a script's JSON and its steps, and saying where they are wrong."""

import json
import sys
from collections.abc import Iterable
from dataclasses import MISSING, Field, fields
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from engine.game import Command
from studio.show import codec
from studio.wording.language import Translator
from studio.wording.reasons import quoted

LARGEST_MEGABYTES = 16
_LARGEST = LARGEST_MEGABYTES * 2**20

Model = TypeVar("Model", bound=BaseModel)


class ScriptError(Exception):
    """Something in a script that makes no sense. The message says what."""


class ScriptRules(BaseModel):
    """The house rules that a script gives.

    An unknown rule is an error: a misspelt one must not silently play the default.
    """

    model_config = ConfigDict(extra="forbid")

    def given(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set}


def read_json(tr: Translator, name: str) -> dict[str, Any]:
    try:
        if name == "-":
            raw = sys.stdin.buffer.read(_LARGEST + 1) if sys.stdin else b""
        else:
            with Path(name).open("rb") as file:
                raw = file.read(_LARGEST + 1)
    except OSError as error:
        raise ScriptError(tr("cannot be read: {cause}", cause=error.strerror)) from error
    if len(raw) > _LARGEST:
        raise ScriptError(tr("is larger than {limit} MB", limit=LARGEST_MEGABYTES))
    try:
        # An escape can spell half of a character, which could be neither shown nor stored.
        text = json.dumps(json.loads(_decoded(raw)), ensure_ascii=False)
        data = json.loads(text.encode(errors="replace"))
    except json.JSONDecodeError as error:
        raise ScriptError(
            tr(
                "is not JSON: see line {line}, column {column}",
                line=error.lineno,
                column=error.colno,
            )
        ) from error
    except (ValueError, RecursionError) as error:
        raise ScriptError(tr("is not JSON: {cause}", cause=quoted(error))) from error
    if not isinstance(data, dict):
        raise ScriptError(tr("must be one JSON object"))
    return data


def validated(tr: Translator, model: type[Model], data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(str(p + 1 if isinstance(p, int) else p) for p in problem["loc"])
        if problem["type"] == "extra_forbidden":
            raise ScriptError(tr("“{place}” is not a house rule", place=quoted(place))) from error
        if problem["type"] == "missing":
            raise missing_error(tr, place) from error
        raise wrong_error(tr, place, problem["input"]) from error


def _decoded(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        # What Notepad calls ANSI on a Russian Windows.
        return raw.decode("cp1251")


def missing_error(tr: Translator, place: str) -> ScriptError:
    return ScriptError(tr("“{place}” is missing", place=place))


def wrong_error(tr: Translator, place: str, value: object) -> ScriptError:
    shown = quoted(json.dumps(value, ensure_ascii=False))
    return ScriptError(tr("“{place}” cannot be {value}", place=place, value=shown))


T = TypeVar("T", int, bool, str)


class ScriptStep:
    """One step's fields. Types are exact: neither `true` nor `2.0` is a whole number."""

    def __init__(self, tr: Translator, data: object) -> None:
        if not isinstance(data, dict):
            raise ScriptError(tr("a step must be a JSON object"))
        self._tr = tr
        self._data = data
        self.do = self.get("do", str)

    def __contains__(self, name: str) -> bool:
        return name in self._data

    def get(self, name: str, kind: type[T]) -> T:
        value: T = self._field(name, kind)
        return value

    def read(self, model: type[Model]) -> Model:
        return validated(self._tr, model, self._data)

    def plain(self, kinds: Iterable[type[Command]]) -> Command:
        """The command whose tag this step does."""
        kind = next((kind for kind in kinds if kind.tag == self.do), None)
        if kind is None:
            raise wrong_error(self._tr, "do", self.do)
        given = (f for f in _written_fields(kind) if f.default is MISSING or f.name in self)
        return kind(**{field.name: self._field(field.name, field.type) for field in given})

    def _field(self, name: str, kind: object) -> Any:  # noqa: ANN401
        if name not in self._data:
            raise missing_error(self._tr, name)
        value = self._data[name]
        if kind == tuple[int, ...]:
            if isinstance(value, list) and all(type(number) is int for number in value):
                return tuple(value)
        elif type(value) in get_args(kind) or type(value) is kind:
            return value
        raise wrong_error(self._tr, name, value)


def plain_step(command: Command) -> dict[str, Any]:
    values = codec.to_dict(command)
    written = (f.name for f in _written_fields(type(command)) if values[f.name] != f.default)
    return {"do": command.tag, **{name: values[name] for name in written}}


def filled(**values: object) -> dict[str, Any]:
    """Without the optional fields that say nothing."""
    return {name: value for name, value in values.items() if value not in ("", None)}


def _written_fields(kind: type[Command]) -> list[Field[Any]]:
    """A person's id would mean nothing in another library."""
    return [field for field in fields(kind) if field.name != "person"]


def or_just(key: str) -> BeforeValidator:
    """Lets a string stand for an object with this one key."""
    return BeforeValidator(lambda written: {key: written} if type(written) is str else written)
