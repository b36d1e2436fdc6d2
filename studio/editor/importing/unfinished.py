"""The host's work on a file's import, kept for when the file is opened again."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from studio.packs.atomic_files import staged_path
from studio.packs.reading.amendments import Amendment, RecordKey
from studio.packs.reading.conventions import Convention
from studio.packs.reading.result import (
    ENCODINGS,
    ColumnRole,
    PlaceUnit,
    ReadOptions,
    RecordPlace,
    TableLayout,
)

_FOLDER = "imports"
_FILES_KEPT = 20


class ImportWork(NamedTuple):
    """All that the host has decided about a file."""

    choices: ReadOptions = ReadOptions()
    amendments: Mapping[RecordKey, Amendment] = {}


class UnfinishedImport:
    """Where the work on one file is kept. A file is known by its path, and a paste by its text."""

    def __init__(self, data_folder: Path, source: Path, *, pasted: bool) -> None:
        self._source = None if pasted else source
        name = str(source.absolute()).encode(errors="replace")
        if pasted:
            with suppress(OSError):
                # Its HTML differs from one copying to the next. The plain text lies beside it.
                name = source.with_suffix(".txt").read_bytes()
        self._path = data_folder / _FOLDER / f"{sha256(name).hexdigest()[:32]}.json"
        self.note_reading()

    def note_reading(self) -> None:
        """The file is being read as it now is."""
        self._stamp = ""
        if self._source:
            with suppress(OSError):
                status = self._source.stat()
                self._stamp = f"{status.st_size} {status.st_mtime_ns}"

    def load(self) -> ImportWork:
        """Amendments find their records by text. Choices hold only for the file as it was."""
        try:
            saved = json.loads(self._path.read_bytes())
            choices = _choices(saved) if saved["stamp"] == self._stamp else ReadOptions()
            return ImportWork(choices, dict(map(_amendment, saved["amendments"])))
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return ImportWork()

    def save(self, work: ImportWork) -> None:
        """Raises OSError. With no amendment there is nothing worth keeping."""
        if not work.amendments:
            with suppress(OSError):
                self._path.unlink()
            return
        saved = {
            "stamp": self._stamp,
            "encoding": work.choices.encoding,
            "layouts": work.choices.layouts,
            "convention": work.choices.convention,
            "amendments": [_fields(*each) for each in work.amendments.items()],
        }
        folder = self._path.parent
        folder.mkdir(exist_ok=True)
        # Waiting for the disk would hold the window up, so nothing is synced.
        with staged_path(self._path) as partial:
            partial.write_text(json.dumps(saved), "ascii")
        with suppress(OSError):
            for old in sorted(folder.iterdir(), key=_modified)[:-_FILES_KEPT]:
                old.unlink()


def _modified(path: Path) -> int:
    return path.stat().st_mtime_ns


def _fields(key: RecordKey, amendment: Amendment) -> dict[str, object]:
    unit, number, within = key.place
    return {
        "place": (unit.name, number, within),
        "read": (key.text, key.files, *sorted(key.options)),
        "text": amendment.text,
        "options": list(amendment.options.items()),
        "right": amendment.right,
        "left_out": amendment.left_out,
    }


def _amendment(fields: dict[str, Any]) -> tuple[RecordKey, Amendment]:
    (unit, number, within), (text, files, *options) = fields["place"], map(_text, fields["read"])
    place = RecordPlace(PlaceUnit[unit], int(number), _text(within))
    return RecordKey(place, text, files, frozenset(options)), Amendment(
        None if fields["text"] is None else _text(fields["text"]),
        {key: _text(option) for key, option in fields["options"]},
        fields["right"] if isinstance(fields["right"], str | int) else None,
        bool(fields["left_out"]),
    )


def _choices(saved: dict[str, Any]) -> ReadOptions:
    layouts = {
        name: TableLayout(tuple(map(ColumnRole, roles)), int(first_row))
        for name, (roles, first_row) in saved["layouts"].items()
    }
    encoding = saved["encoding"] if saved["encoding"] in ENCODINGS else ""
    convention = Convention(saved["convention"]) if saved["convention"] else None
    return ReadOptions(encoding, layouts, convention)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value
