"""Short ways to read a table and to look at what came of it."""

from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.result import FileFormat, ReadOptions, ReadResult
from studio.packs.reading.tables.delimited import read_delimited


def read(text: str, **choices) -> ReadResult:
    reading = ReadResult(FileFormat.CSV, "Pack")
    read_delimited(text, RecordCollector(reading), ReadOptions(**choices))
    return reading


def answers(reading: ReadResult) -> list[tuple[str, ...]]:
    """Each item's text, its right answer, then its wrong ones."""
    return [item.texts[:-3] for item in reading.items]


def skips(reading: ReadResult) -> list[tuple[int, str]]:
    return [(each.place.number, each.why.name) for each in reading.skipped]


def rights(reading: ReadResult) -> list[str]:
    return [item.answer for item in reading.items]


def doubts(reading: ReadResult) -> list[tuple[str, ...]]:
    """Each doubt's reason, then its likely options."""
    return [
        (each.why.name, *(each.doubt.options[index] for index in each.doubt.likely))
        for each in reading.skipped
        if each.doubt
    ]
