"""`mafstudio pack check`: the editor's checks of a file or a pack, a line for each finding."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from studio.cli.errors import CommandError, writing
from studio.cli.pack.clips import refuse_bad_clips, stored_clip_faults
from studio.cli.pack.library import find_pack, finding, skipped_line
from studio.cli.pack.reading import convention_lines, read
from studio.packs.atomic_files import replacing
from studio.packs.checks import DisplayCheck, ItemChecker, ItemFault, Problem, problems
from studio.packs.items import Item, QuestionItem, WordItem
from studio.packs.reading.errors import ReadError
from studio.packs.reading.result import ReadResult
from studio.storage.importing import identity
from studio.storage.item_rows import KINDS, LibraryItem
from studio.storage.library import Library
from studio.storage.media import media_folder
from studio.storage.packs import PackStore
from studio.wording.clips import clip_fault
from studio.wording.language import Translator
from studio.wording.problems import describe, kept_order_note, with_other_named

_MAYBE_MEANT = (ItemFault.NEAR_DUPLICATE, ItemFault.SAME_ANSWER, ItemFault.AUTOMATIC_NAME)
"""These alone fail no pack."""
_EVERYTHING = -1
"""As the size of a page of the library."""


class _Line(NamedTuple):
    text: str
    item_id: int = 0
    counts: bool = True
    """False for a note, which finds no fault."""


def check(tr: Translator, library: Library, folder: Path, options: Namespace) -> int:
    """Prints the findings and returns how many there are."""
    store = PackStore(library)
    # Unlike `Path.is_file`, this takes a name that no file could have.
    if os.path.isfile(options.source):  # noqa: PTH113
        path = Path(options.source)
        reading = read(tr, path, options)
        lines = [_Line(text, counts=False) for text in convention_lines(tr, reading)]
        lines += [_Line(skipped_line(tr, skipped)) for skipped in reading.skipped]
        lines += map(_Line, refuse_bad_clips(tr, path, reading, media_folder(folder)))
        # Below zero, these ids are none of the library's.
        items = {-number: item for number, item in enumerate(reading.items, 1)}
        by_kind = {kind: {n: i for n, i in items.items() if type(i) is kind} for kind in KINDS}
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            _unpack(tr, reading, Path(scratch))
            lines += sorted(_lines(tr, store, by_kind, Path(scratch)), key=lambda n: -n.item_id)
    else:
        by_kind = _pack_items(tr, library, options.source)
        lines = list(_lines(tr, store, by_kind, media_folder(folder)))
        lines += _unplayable_clips(tr, by_kind, media_folder(folder))
    checked, found = sum(map(len, by_kind.values())), sum(line.counts for line in lines)
    summary = tr("Checked: {items}. Findings: {found}.", items=checked, found=found)
    print(*(line.text for line in lines), summary, sep="\n", flush=True)
    return found


def _pack_items(tr: Translator, library: Library, name: str) -> dict[type[Item], dict[int, Item]]:
    try:
        pack = find_pack(tr, library, name)
    except CommandError as error:
        raise CommandError(tr("there is no such file, and {error}", error=error)) from error
    pages = {kind: PackStore(library).page(kind, pack.id, None, _EVERYTHING) for kind in KINDS}
    return {kind: {entry.id: entry.item for entry in page} for kind, page in pages.items()}


def _unpack(tr: Translator, reading: ReadResult, folder: Path) -> None:
    for name, source in reading.media.items():
        # The checks will miss one that cannot be read, and say so.
        with writing(tr, folder), suppress(ReadError), replacing(folder / name) as file:
            # Of a clip, which has been tried already, they ask only whether it is there.
            file.writelines(() if name in reading.clip_names else source.pieces())


def _unplayable_clips(
    tr: Translator, by_kind: Mapping[type[Item], dict[int, Item]], media: Path
) -> Iterator[_Line]:
    for items in by_kind.values():
        numbers = {item_id: number for number, item_id in enumerate(items, 1)}
        for item_id, fault in stored_clip_faults(tr, items, media):
            item = items[item_id]
            where = _numbered(tr, item, numbers[item_id])
            yield _Line(finding(where, clip_fault(tr, fault), item.prompt or item.answer), item_id)


def _numbered(tr: Translator, item: Item, number: int) -> str:
    if isinstance(item, WordItem):
        return tr("word {number}", number=number)
    return tr("question {number}", number=number)


def _display_checks(tr: Translator, pictures: Path) -> dict[type[Item], DisplayCheck]:
    """On a machine whose Qt cannot draw, there are none, and the other checks still run."""
    try:
        from PySide6.QtWidgets import QApplication

        from studio.editor.packs.kinds import ITEM_KINDS, display_problems
    except ImportError as error:
        warning = tr("pictures and the size of texts are not checked: {error}", error=error)
        print(f"mafstudio: {warning}", file=sys.stderr)
        return dict.fromkeys(KINDS, lambda _: ())
    if not QApplication.instance():
        QApplication(["mafstudio", "-platform", "offscreen"])
    return {
        kind.item_type: partial(display_problems, kind, pictures) for kind in ITEM_KINDS.values()
    }


def _lines(
    tr: Translator, store: PackStore, by_kind: Mapping[type[Item], dict[int, Item]], pictures: Path
) -> Iterator[_Line]:
    on_display = _display_checks(tr, pictures)
    for kind, items in by_kind.items():
        if items:
            stored = store.scan(kind, 0, _EVERYTHING)
            packs = {pack.id: pack.name for pack in store.packs()}
            yield from _KindFindings(tr, items, stored, packs).lines(ItemChecker(on_display[kind]))


class _KindFindings:
    """The findings on items of one kind, each of which is called by its number."""

    def __init__(
        self,
        tr: Translator,
        items: dict[int, Item],
        stored: list[LibraryItem[Item]],
        packs: dict[int, str],
    ) -> None:
        self._tr = tr
        self._items = items
        self._packs = packs
        self._others = {entry.id: entry for entry in stored if entry.id not in items}
        self._known = {identity(entry.item) for entry in self._others.values()}
        self._numbers = {item_id: number for number, item_id in enumerate(items, 1)}

    def lines(self, checker: ItemChecker) -> Iterator[_Line]:
        tr = self._tr
        # An item's twin among those listed is the one to name, so they come first.
        for item_id, item in self._items.items():
            checker.learn(item_id, item, item.fingerprint)
        for entry in self._others.values():
            checker.learn(entry.id, entry.item, entry.fingerprint)
        for item_id, item in self._items.items():
            where, text = self._name(item_id), item.prompt or item.answer
            found = (*problems(item), *checker.check(item_id, item))
            # A line names no option, so a fault that several options have is said once.
            faults = {self._describe(item_id, problem): problem.fault for problem in found}
            for what, fault in faults.items():
                if fault in _MAYBE_MEANT:
                    note = tr("note: {what}", what=what)
                    yield _Line(finding(where, note, text), item_id, counts=False)
                elif what:
                    yield _Line(finding(where, what, text), item_id)
            if isinstance(item, QuestionItem) and (note := kept_order_note(tr, item)):
                yield _Line(
                    finding(where, tr("note: {what}", what=note), text), item_id, counts=False
                )

    def _describe(self, item_id: int, problem: Problem) -> str:
        tr, other = self._tr, problem.other
        if problem.fault is ItemFault.DUPLICATE:
            if self._numbers.get(other, sys.maxsize) < self._numbers[item_id]:
                return tr("repeats {other}", other=self._name(other))
            if identity(self._items[item_id]) in self._known:
                return tr("the library has it already")
            if other in self._items:
                return ""  # It is said of the later one.
        if entry := self._others.get(other):
            problem = with_other_named(tr, problem, entry.item, self._packs[entry.pack_id])
        elif problem.fault is ItemFault.CONTRADICTION:
            return tr("asks the same as {other}, but has another answer", other=self._name(other))
        elif problem.fault in (ItemFault.NEAR_DUPLICATE, ItemFault.SAME_ANSWER):
            return tr("nearly repeats {other}", other=self._name(other))
        return describe(tr, problem)

    def _name(self, item_id: int) -> str:
        return _numbered(self._tr, self._items[item_id], self._numbers[item_id])
