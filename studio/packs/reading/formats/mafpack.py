"""The reader of the program's own pack file, whose items come back exactly as they were."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from studio.packs import limits
from studio.packs.items import Item, QuestionItem, WordItem
from studio.packs.mafpack import DOCUMENT, FORMAT, PICTURES, VERSION, PackDocument, show_pictures
from studio.packs.reading.archive import CheckedZip
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.formats.json_text import parse_json
from studio.packs.reading.notes import lost_picture, write_note
from studio.packs.reading.media import ZippedMedia
from studio.packs.reading.result import PlaceUnit, RecordPlace, SkipReason
from studio.packs.references import with_order_settled


def read_mafpack(archive: CheckedZip, collector: RecordCollector) -> None:
    document = _document(archive)
    reading = collector.reading
    reading.name = document.name or reading.name
    reading.language = document.language
    reading.show = document.show
    pictures = ZippedMedia(archive, reading)
    for name in show_pictures(document.show):
        pictures.keep_picture(archive.entries.get(PICTURES + name))
    for number, item in enumerate(_items(document), 1):
        place = RecordPlace(PlaceUnit.QUESTION, number)
        if max(map(len, item.texts)) > limits.TEXT_LENGTH:
            collector.skip(place, SkipReason.TOO_LONG, item.prompt)
        elif not item.picture:
            collector.keep(place, item)
        elif isinstance(
            picture := pictures.keep_picture(archive.entries.get(PICTURES + item.picture)), str
        ):
            collector.keep(place, replace(item, picture=picture))
        else:
            note = write_note(
                [lost_picture(picture, item.picture), item.note], " ".join(item.texts)
            )
            collector.keep(place, replace(item, picture="", note=note))
    # A show names its items by position, so without one of them it would play the wrong ones.
    if reading.skipped and reading.show is not None:
        raise ReadError(ReadCause.DAMAGED, detail=reading.skipped[0].excerpt)


def _document(archive: CheckedZip) -> PackDocument:
    try:
        value = parse_json(archive.read_text(archive.entries[DOCUMENT]).decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise ReadError(ReadCause.DAMAGED, detail=DOCUMENT) from error
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise ReadError(ReadCause.UNKNOWN_FORMAT)
    if isinstance(version := value.get("version"), int) and version > VERSION:
        raise ReadError(ReadCause.TOO_NEW)
    if sum(len(each) for each in value.values() if isinstance(each, list)) > limits.RECORDS:
        raise ReadError(ReadCause.TOO_MANY_RECORDS, limit=limits.RECORDS)
    try:
        return PackDocument.model_validate(value)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise ReadError(ReadCause.DAMAGED, detail=where) from error


def _items(document: PackDocument) -> Iterator[Item]:
    for question in document.questions:
        fields = question.model_dump(exclude={"wrong", "keep_order", "right_at"})
        item = QuestionItem(**fields, wrong=tuple(question.wrong))
        place = min(question.right_at - 1, len(item.wrong)) if question.right_at else None
        yield with_order_settled(item, place, keep=question.keep_order)
    for word in document.words:
        yield WordItem(**word.model_dump())
