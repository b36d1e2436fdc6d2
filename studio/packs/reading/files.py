"""Reading a file of any format, which is told from its content and never from its name.

Each reader is imported when its format turns up: some bring a library that is slow to load.
"""

import re
from dataclasses import replace
from pathlib import Path

from studio.packs import limits
from studio.packs.copying import CopyProgress, unwatched
from studio.packs.items import QuestionItem
from studio.packs.pictures import SIGNATURE_BYTES
from studio.packs.reading import foreign
from studio.packs.reading.blocks import Block
from studio.packs.reading.borrowed_options import borrow_options
from studio.packs.reading.collector import ReadProgress, RecordCollector
from studio.packs.reading.conventions import Convention
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.result import FileFormat, ReadOptions, ReadResult
from studio.packs.text import language_of_items, tidy
from studio.registry.languages import Language

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENTS = {
    # A site's script may leave a byte order mark or blank lines before what it sends.
    FileFormat.PDF: re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-"),
    FileFormat.RTF: re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf"),
    FileFormat.HTML: re.compile(rb"(?i)(?:[\w-]+: .*\n(?:[ \t].*\n)*+){0,9}?MIME-Version: "),
}
"""Those that are no zip, by how they begin. The last is a web archive."""
_BEST_GUESS = ReadOptions()


def read_file(
    path: Path,
    options: ReadOptions = _BEST_GUESS,
    progress: ReadProgress | None = None,
    media_progress: CopyProgress = unwatched,
) -> ReadResult:
    """Raises only ReadError, and whatever either progress raises to cancel."""
    reading = ReadResult(FileFormat.CSV, tidy(path.stem))
    borrowing = options.convention is Convention.OTHER_ANSWERS
    try:
        collector = RecordCollector(reading, progress, media_progress, path.parent)
        _read(path, collector, replace(options, convention=None) if borrowing else options)
        found = reading.items or reading.skipped or reading.tables
        if not (found or reading.format is FileFormat.OWN):
            raise ReadError(ReadCause.EMPTY)
    except OSError as error:
        raise ReadError(ReadCause.UNREADABLE, detail=error.strerror or str(error)) from error
    except ReadError as error:
        error.source = reading.source
        raise
    doubts = [skipped.doubt for skipped in reading.skipped if skipped.doubt]
    if reading.media and reading.show is None:  # A show has pictures of its own.
        shown = {name for item in reading.items for name in item.files}
        shown.update(name for each in doubts for name in (*each.media.files, *each.reveal.files))
        reading.media = {name: each for name, each in reading.media.items() if name in shown}
    if reading.media and reading.format is not FileFormat.OWN:
        borrow_options(reading, chosen=borrowing)
    if reading.language not in set(Language):
        reading.language = language_of_items(
            reading.items or [QuestionItem(text=doubt.text) for doubt in doubts]
        )
    return reading


def _read(path: Path, collector: RecordCollector, options: ReadOptions) -> None:
    size = path.stat().st_size
    _check_size(size, limits.ARCHIVE_MEGABYTES)
    with path.open("rb") as file:
        start = file.read(SIGNATURE_BYTES)
    foreign.refuse_by_start(start)
    if start.startswith(_ZIP):
        _read_archive(path, collector, options)
        return
    _check_size(size, limits.TEXT_MEGABYTES)
    if start.startswith(_OLD_OFFICE):
        _read_old_office(path, collector, options)
        return
    with path.open("rb") as file:
        content = file.read(size)
    if kind := next((kind for kind, begins in _DOCUMENTS.items() if begins.match(start)), None):
        collector.reading.format = kind
        _read_document(_blocks(content, collector.reading), collector, options)
    else:
        from studio.packs.reading.texts import read_text

        read_text(content, collector, options)


def _blocks(content: bytes, reading: ReadResult) -> list[Block]:
    match reading.format:
        case FileFormat.PDF:
            from studio.packs.reading.containers.pdf import pdf_blocks

            return pdf_blocks(content, reading)
        case FileFormat.RTF:
            from studio.packs.reading.containers.rtf import rtf_blocks

            return rtf_blocks(content, reading)
        case _:
            from studio.packs.reading.containers.web_archive import page_blocks

            return page_blocks(content, reading)


def _read_document(blocks: list[Block], collector: RecordCollector, options: ReadOptions) -> None:
    from studio.packs.reading.typed.document import read_document

    foreign.refuse_pictures_alone(blocks)
    read_document(blocks, collector, options)


def _read_old_office(path: Path, collector: RecordCollector, options: ReadOptions) -> None:
    """A workbook is tried first, since one may have a document of Word's inside it."""
    try:
        _read_workbook(path, collector, options)
    except ReadError as error:
        if error.cause in (ReadCause.UNKNOWN_FORMAT, ReadCause.DAMAGED):
            foreign.refuse_by_streams(path.read_bytes())
        raise


def _read_archive(path: Path, collector: RecordCollector, options: ReadOptions) -> None:
    from studio.packs.reading.archive import CheckedZip

    archive, reading = CheckedZip(path), collector.reading
    names = {name.replace("\\", "/").lower(): entry for name, entry in archive.entries.items()}
    media_type = archive.read_text(names["mimetype"]) if "mimetype" in names else b""
    foreign.refuse_by_entries(names, media_type)
    if "pack.json" in archive.entries:
        from studio.packs.reading.formats.mafpack import read_mafpack

        reading.format = FileFormat.OWN
        read_mafpack(archive, collector)
    elif any(name.startswith("word/") for name in names):
        from studio.packs.reading.containers.docx import docx_blocks

        reading.format = FileFormat.DOCX
        _read_document(docx_blocks(archive, reading), collector, options)
    elif b"opendocument.text" in media_type:
        from studio.packs.reading.containers.odt import odt_blocks

        reading.format = FileFormat.ODT
        _read_document(odt_blocks(archive, reading), collector, options)
    # An OpenDocument file has a content.xml as well.
    elif "content.xml" in names and names.keys().isdisjoint(("mimetype", "meta-inf/manifest.xml")):
        from studio.packs.reading.formats.sigame import read_sigame
        from studio.packs.reading.texts import decode

        reading.format = FileFormat.SIGAME
        read_sigame(decode(archive.read_text(names["content.xml"])).text, collector, archive)
    else:
        from studio.packs.reading.archive import check_workbook

        check_workbook(archive)
        _read_workbook(path, collector, options)


def _read_workbook(path: Path, collector: RecordCollector, options: ReadOptions) -> None:
    from studio.packs.reading.tables.workbook import read_workbook

    collector.reading.format = FileFormat.WORKBOOK
    read_workbook(path, collector, options)


def _check_size(size: int, megabytes: int) -> None:
    if size > megabytes * limits.MEGABYTE:
        raise ReadError(ReadCause.TOO_LARGE, limit=megabytes)
