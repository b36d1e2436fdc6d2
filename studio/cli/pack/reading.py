"""Reading a file with the corrections given on the command line, and printing what it holds."""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from studio.cli.errors import CommandError
from studio.packs.items import QuestionItem, WordItem
from studio.packs.mafpack import order_fields
from studio.packs.reading.conventions import Convention
from studio.packs.reading.errors import ColumnsError, ReadError
from studio.packs.reading.files import read_file
from studio.packs.reading.result import (
    ColumnRole,
    ReadOptions,
    ReadResult,
    SkippedRecord,
    TableLayout,
    TablePreview,
)
from studio.registry.languages import SOURCE_LANGUAGE
from studio.wording.language import Translator, translator
from studio.wording.reading import convention_sentence, explain_reading, place_name, why_skipped
from studio.wording.reasons import quoted

_MEDIA = ("picture", "clip", "reveal")
_COLUMNS = re.compile(r"(?:(?P<sheet>.*)=)?(?P<roles>[^=@]*)(?:@(?P<row>[1-9]\d{0,6}))?")


def read(tr: Translator, path: Path, options: Namespace) -> ReadResult:
    encoding, columns = options.encoding, options.columns
    convention = Convention(options.assume) if options.assume else None
    try:
        layouts: dict[str, TableLayout] = {}
        tables = _tables(path, encoding) if columns else []
        for text in columns:
            layouts |= _layouts(tr, text, tables)
        reading = read_file(path, ReadOptions(encoding, layouts, convention))
    except ReadError as error:
        hint = " (--columns)" if isinstance(error, ColumnsError) else ""
        raise CommandError(f"{path}: {explain_reading(tr, error)}{hint}") from error
    if convention not in (None, Convention.NONE, *reading.conventions):
        warning = tr("no answer in this file rests on --assume {value}", value=options.assume)
        print(f"mafstudio: {warning}", file=sys.stderr)
    return reading


def convention_lines(tr: Translator, reading: ReadResult) -> list[str]:
    """What the right answers rest on, and how else the file could be read."""
    lines = [
        tr("Assumed ({value}): {sentence}", value=each, sentence=convention_sentence(tr, each))
        for each in reading.conventions
    ]
    if others := ", ".join(reading.alternatives):
        lines.append(tr("It can also be read with --assume: {values}", values=others))
    return lines


def print_reading(reading: ReadResult) -> None:
    english = translator(SOURCE_LANGUAGE, isolating=False)
    document = {
        "format": reading.format,
        "name": reading.name,
        "language": reading.language,
        "encoding": reading.encoding,
        "tables": [
            {"name": name, "columns": layout.roles, "first_row": layout.first_row}
            for name, _, layout in reading.tables
        ],
        "questions": [
            _fields(item, "text", "right", "wrong", "theme", "tour", "note", *_MEDIA)
            | order_fields(item)
            for item in reading.items
            if isinstance(item, QuestionItem)
        ],
        "words": [
            _fields(item, "theme", "clue", "word", "round", "note", *_MEDIA)
            for item in reading.items
            if isinstance(item, WordItem)
        ],
        "skipped": [_skipped_fields(english, skipped) for skipped in reading.skipped],
        "conventions": _convention_fields(english, reading.conventions),
        "alternatives": _convention_fields(english, reading.alternatives),
    }
    print(json.dumps(document, ensure_ascii=False, default=asdict), flush=True)


def _skipped_fields(tr: Translator, skipped: SkippedRecord) -> dict[str, object]:
    fields: dict[str, object] = {
        "where": place_name(tr, skipped.place),
        "why": why_skipped(tr, skipped.why),
        "text": skipped.excerpt,
    }
    if doubt := skipped.doubt:
        fields |= _fields(doubt, "text", "options", "theme", "note", *_MEDIA)
        fields["likely"] = [doubt.options[index] for index in doubt.likely]
    return fields


def _convention_fields(tr: Translator, conventions: Sequence[Convention]) -> list[dict[str, str]]:
    return [{"value": each, "sentence": convention_sentence(tr, each)} for each in conventions]


def _fields(item: object, *names: str) -> dict[str, object]:
    return {name: getattr(item, name) for name in names}


def _tables(path: Path, encoding: str) -> Sequence[TablePreview]:
    try:
        return read_file(path, ReadOptions(encoding)).tables
    except ColumnsError as error:
        return error.tables


def _layouts(tr: Translator, text: str, tables: Sequence[TablePreview]) -> dict[str, TableLayout]:
    """One --columns option, for the sheet that it names or else for all."""
    match = _COLUMNS.fullmatch(text)
    names = [name.strip().lower() for name in match["roles"].split(",")] if match else []
    if not match or not set(names) <= {"", *ColumnRole}:
        raise CommandError(
            tr(
                "write --columns as text,right,wrong@2, with these roles: {roles}",
                roles=", ".join(ColumnRole),
            )
        )
    if not tables:
        raise CommandError(tr("the file is not a table, so --columns does not apply"))
    chosen = [table for table in tables if match["sheet"] in (None, table.name)]
    if not chosen:
        raise CommandError(tr("the file has no sheet “{name}”", name=quoted(match["sheet"])))
    roles = tuple(ColumnRole(name or ColumnRole.IGNORED) for name in names)
    return {
        name: TableLayout(
            roles + (ColumnRole.IGNORED,) * (len(guess.roles) - len(roles))
            if any(names)
            else guess.roles,
            int(match["row"] or guess.first_row),
        )
        for name, _, guess in chosen
    }
