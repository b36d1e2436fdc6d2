"""Listing the library's packs, finding one, and importing."""

import json
from argparse import Namespace
from pathlib import Path

from studio.cli.errors import CommandError
from studio.cli.pack.clips import refuse_bad_clips
from studio.cli.pack.reading import convention_lines, read
from studio.packs.items import QuestionItem, WordItem, folded
from studio.packs.reading.amendments import FileRecords, is_doubt, with_drafts
from studio.packs.reading.errors import ReadError
from studio.packs.reading.result import SkippedRecord
from studio.packs.text import tidy
from studio.storage.importing import NewPack, PendingImport
from studio.storage.library import Library
from studio.storage.media import media_folder
from studio.storage.packs import PackName, PackStore
from studio.wording.clips import restored_files
from studio.wording.language import Translator
from studio.wording.reading import explain_reading, place_name, why_skipped
from studio.wording.reasons import quoted


def list_packs(tr: Translator, library: Library, *, as_json: bool) -> None:
    questions, words = library.shape_counts(QuestionItem), library.shape_counts(WordItem)
    packs = [
        {
            **pack._asdict(),
            "questions": questions[pack.id].total(),
            "words": words[pack.id].total(),
            "drafts": sum(
                count
                for census in (questions, words)
                for shape, count in census[pack.id].items()
                if not shape.size
            ),
        }
        for pack in PackStore(library).packs()
    ]
    if as_json:
        print(json.dumps(packs, ensure_ascii=False), flush=True)
        return
    for pack in packs:
        counts = tr("questions: {questions}, words: {words}, drafts: {drafts}", **pack)
        name = " ".join(pack["name"].split())
        print(f"{pack['id']:>3}  {pack['language']}  {name} ({counts})", flush=True)


def find_pack(tr: Translator, library: Library, text: str) -> PackName:
    """An id wins over a name, since it is the only way to tell namesakes apart."""
    packs = PackStore(library).packs()
    found = [pack for pack in packs if str(pack.id) == text] or [
        pack for pack in packs if folded(pack.name) == folded(tidy(text))
    ]
    if not found:
        raise CommandError(tr("there is no pack “{name}”; see pack list", name=quoted(text)))
    if len(found) > 1:
        ids = ", ".join(str(pack.id) for pack in found)
        raise CommandError(
            tr("several packs are called “{name}”; give an id: {ids}", name=quoted(text), ids=ids)
        )
    return found[0]


def import_file(tr: Translator, library: Library, folder: Path, options: Namespace) -> None:
    into = None if options.into is None else find_pack(tr, library, options.into)
    reading = read(tr, options.file, options)
    refusals = refuse_bad_clips(tr, options.file, reading, media_folder(folder))
    name = tidy(options.name or "") or reading.name
    intake = PendingImport(library, reading)
    doubts = sum(map(is_doubt, reading.skipped))
    left = [each for each in reading.skipped if not (options.drafts and each.doubt)]
    if options.drafts:
        intake.offer(with_drafts(FileRecords(reading).read, reading.name))
    try:
        restored = intake.restore_media(folder)
        pack = intake.store(into or NewPack(name, reading.language), folder)
    except ReadError as error:
        raise CommandError(f"{options.file}: {explain_reading(tr, error)}") from error
    for line in (
        *(skipped_line(tr, each) for each in left),
        *refusals,
        *convention_lines(tr, reading),
    ):
        print(line)
    if restored:
        print(restored_files(tr, restored))
    if doubts and options.drafts:
        print(tr("In doubt, and so taken as drafts: {count}.", count=doubts))
    elif doubts:
        print(tr("In doubt: {count}. With --drafts they come in as drafts.", count=doubts))
    if reading.show is not None:
        print(tr("The file also holds a prepared show. Open it in the editor to get that."))
    if pack:
        print(tr("Pack {id}: {name}", id=pack.id, name=quoted(pack.name)))
    summary = tr(
        "Imported: {new}. Already there: {known}. Skipped: {skipped}.",
        new=len(intake.new),
        known=len(intake.known),
        skipped=len(left),
    )
    print(summary, flush=True)


def skipped_line(tr: Translator, skipped: SkippedRecord) -> str:
    place, why, excerpt, *_ = skipped
    return finding(place_name(tr, place), tr("skipped: {why}", why=why_skipped(tr, why)), excerpt)


def finding(where: str, what: str, text: str) -> str:
    return f"{where}: {what}" + (f" [{quoted(text)}]" if text else "")
