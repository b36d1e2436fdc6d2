"""What the host makes of a file's records before an import: ticks, edits, omissions and drafts."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from studio.packs.items import Item, QuestionItem, WordItem
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.notes import NoteKind, write_note
from studio.packs.reading.result import (
    Doubt,
    FileFormat,
    ReadResult,
    RecordPlace,
    SkippedRecord,
    SkipReason,
)
from studio.packs.references import references, with_order_settled

Outcome = Item | SkippedRecord
"""What becomes of a record."""
OptionKey = str | int
"""An option's text as it was read, or the number of one that the host has added."""


class RecordKey(NamedTuple):
    """What a record is known by, also once its file has been read again."""

    place: RecordPlace
    text: str
    files: str
    """Those of its picture and its clip, with a space between them."""
    options: frozenset[str]


_NO_QUESTIONS = (SkipReason.MALFORMED, SkipReason.NO_TEXT, SkipReason.EMPTY_SLOT)
_LIKENESSES = (
    attrgetter("text", "files", "options", "place"),
    attrgetter("text", "files", "options"),
    attrgetter("text", "files", "place"),
)


@dataclass(frozen=True)
class Amendment:
    """What the host has changed in one record. All the rest follows the reading."""

    text: str | None = None
    options: Mapping[OptionKey, str] = field(default_factory=dict)
    """New texts. An empty one removes its option."""
    right: OptionKey | None = None
    left_out: bool = False


UNAMENDED = Amendment()


class RecordTexts(NamedTuple):
    """A record's question or clue, and its options in the file's order."""

    text: str
    options: dict[OptionKey, str]
    right: OptionKey | None


class AlsoRight(NamedTuple):
    """The options that the file marks as right beside the one that the host has picked."""

    options: tuple[str, ...] = ()
    dropped: bool = False
    """Otherwise the question cannot do without them, and its note warns of them."""


class FileRecord(NamedTuple):
    """One record of a file, as it was read."""

    place: RecordPlace
    read: Outcome
    right_at: int = 0
    """Where an item's right option stood among its options."""
    ordinal: int = 0
    """Its place among the file's questions, from 1. Prose that is skipped has none."""

    @property
    def key(self) -> RecordKey:
        text, options, _ = self.texts()
        return RecordKey(
            self.place, text, " ".join(self.content.media.files), frozenset(options.values())
        )

    @property
    def amendable(self) -> bool:
        """Of any other, only an excerpt has been kept."""
        return isinstance(self.read, Item) or self.read.doubt is not None

    @property
    def content(self) -> Doubt:
        """All that it holds, but for which option is right."""
        read = self.read
        if isinstance(read, SkippedRecord):
            return read.doubt or Doubt(read.excerpt)
        options = list(read.wrong) if isinstance(read, QuestionItem) else []
        if read.answer:
            kept = read.right_at if isinstance(read, QuestionItem) else None
            options.insert(self.right_at if kept is None else kept, read.answer)
        return Doubt(
            read.prompt,
            tuple(options),
            (),
            read.theme,
            read.note,
            read.picture,
            read.shape.pin,
            read.clip,
            read.reveal,
        )

    def texts(self, amendment: Amendment = UNAMENDED) -> RecordTexts:
        """What the host did to an option that this reading lacks does not count."""
        content = self.content
        options: dict[OptionKey, str] = {option: option for option in content.options}
        for key, text in amendment.options.items():
            if key in options or isinstance(key, int):
                options[key] = text
        stated = self.read.answer if isinstance(self.read, Item) else None
        right = next((key for key in (amendment.right, stated) if key in options), None)
        text = content.text if amendment.text is None else amendment.text
        return RecordTexts(text, options, right)

    def also_right(self, amendment: Amendment) -> AlsoRight:
        """An option that the host has rewritten is the host's own, and stays."""
        read, content = self.read, self.content
        if isinstance(read, Item) or read.why is not SkipReason.SEVERAL_RIGHT:
            return AlsoRight()
        _, options, right = self.texts(amendment)
        marked = [content.options[index] for index in content.likely]
        if right not in marked:
            return AlsoRight()
        others = tuple(each for each in marked if each != right and options[each] == each)
        filled = tuple(filter(None, options.values()))
        # Dropping one would change what «A and B» means.
        return AlsoRight(others, len(filled) > len(others) + 1 and not references(filled))

    def outcome(self, amendment: Amendment, pack_name: str = "") -> Outcome:
        """As the collector would have sorted it, had the file said all this itself."""
        read, content = self.read, self.content
        text, options, right = texts = self.texts(amendment)
        collector = RecordCollector(ReadResult(FileFormat.LIST, pack_name))
        several = sum(map(bool, options.values())) > 1
        if amendment.left_out:
            collector.skip(self.place, SkipReason.LEFT_OUT, text)
        elif texts == self.texts():
            return read
        elif right is None or not options[right]:
            why = read.why if isinstance(read, SkippedRecord) else SkipReason.NO_RIGHT
            doubt = content._replace(text=text, options=tuple(options.values()))
            collector.doubt(self.place, why, doubt)
        else:
            word, note = isinstance(read, WordItem), content.note
            others, dropped = self.also_right(amendment)
            if others:
                kind = NoteKind.ACCEPTED if dropped else NoteKind.ALSO_RIGHT
                note = write_note([note, (kind, "; ".join(others))], about=text)
            collector.add(
                self.place,
                text,
                options[right],
                [each for key, each in options.items() if not (dropped and key in others)],
                theme=content.theme,
                note=note,
                picture=content.picture,
                clip=content.clip,
                reveal=content.reveal,
                # A word's round is no tour for the question that it has become.
                pin=None if several and len(content.options) == 1 else content.pin,
                kind=WordItem if word and not several else None,
                keep_order=True if isinstance(read, Item) and read.shape.exact else None,
            )
        return FileRecords(collector.reading).read[0]


class FileRecords:
    """All the records of a reading, items and skipped alike, numbered in file order from 0."""

    def __init__(self, reading: ReadResult) -> None:
        self.reading = reading
        self.read: list[Outcome] = []
        self.places: list[RecordPlace] = []
        self._prose: list[int] = []
        taken = 0
        for skipped in reading.skipped:
            before = max(taken, skipped.items_before)
            self.read += (*reading.items[taken:before], skipped)
            self.places += (*reading.places[taken:before], skipped.place)
            taken = before
            if skipped.why in _NO_QUESTIONS and not skipped.doubt:
                self._prose.append(len(self.read) - 1)
        self.read += reading.items[taken:]
        self.places += reading.places[taken:]

    def __getitem__(self, number: int) -> FileRecord:
        read = self.read[number]
        right_at = self.reading.right_places.get(read.uid, 0) if isinstance(read, Item) else 0
        prose = bisect_left(self._prose, number)
        ordinal = 0 if number in self._prose[prose : prose + 1] else number + 1 - prose
        return FileRecord(self.places[number], read, right_at, ordinal)

    def find(self, keys: Collection[RecordKey]) -> dict[int, RecordKey]:
        """By number, the records that these keys stand for, which may be from an earlier reading.

        A record is the same one if its text is, and so is either its place or its options.
        """
        texts = {key.text for key in keys}
        alike: dict[int, RecordKey] = {}
        for number, read in enumerate(self.read if keys else ()):
            text = read.prompt if isinstance(read, Item) else read.doubt and read.doubt.text
            if text in texts:
                alike[number] = self[number].key
        found: dict[int, RecordKey] = {}
        for likeness in _LIKENESSES:
            taken, free = set(found.values()), defaultdict[object, list[int]](list)
            for number in alike:
                if number not in found:
                    free[likeness(alike[number])].append(number)
            for key in keys:
                # Of several that are alike, any might be the one, and a tick must not stray.
                if key not in taken and len(numbers := free[likeness(key)]) == 1:
                    found[numbers.pop()] = key
        return found

    def outcomes(self, amendments: Mapping[int, Amendment]) -> list[Outcome]:
        """Of all the records, given the amendments by number."""
        outcomes = self.read.copy()
        for number, amendment in amendments.items():
            outcomes[number] = self[number].outcome(amendment, self.reading.name)
        return outcomes


def is_doubt(outcome: Outcome) -> bool:
    return isinstance(outcome, SkippedRecord) and outcome.doubt is not None


def with_drafts(outcomes: list[Outcome], pack_name: str) -> list[Item]:
    """The items, and among them a draft in the place of each doubt."""
    items = []
    for each in outcomes:
        if isinstance(each, Item):
            items.append(each)
        elif each.doubt:
            items.append(_draft(each.place, each.doubt, pack_name))
    return items


def _draft(place: RecordPlace, doubt: Doubt, pack_name: str) -> Item:
    """It has no right answer, so it is never dealt. A word's likely one waits in its note."""
    text, options, _, theme, note, picture, pin, clip, reveal = doubt
    if len(options) == 1:
        record = FileRecord(place, SkippedRecord(place, SkipReason.UNSURE_ANSWER, doubt=doubt))
        word = record.outcome(Amendment(right=options[0]), pack_name)
        if isinstance(word, WordItem):
            note = write_note([(NoteKind.UNSURE_WORD, word.word), note], about=text)
            return replace(word, word="", note=note)
    tour = pin if len(options) > 1 else None
    question = QuestionItem(
        text=text,
        wrong=options,
        theme=theme,
        note=note,
        picture=picture,
        clip=clip,
        reveal=reveal,
        tour=tour,
    )
    return with_order_settled(question, len(options))
