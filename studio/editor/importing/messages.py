"""The messages between the window and the import's worker process.

Each request but `Cancel` gets one reply, which any amount of `Progress` may precede.
A bare string is the traceback with which the process ends.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from studio.packs.reading.amendments import Amendment, FileRecord, RecordKey
from studio.packs.reading.blocks import Paragraph
from studio.packs.reading.conventions import Convention
from studio.packs.reading.result import FileFormat, ReadOptions, RecordPlace, TablePreview
from studio.storage.errors import StorageError
from studio.storage.importing import NewPack
from studio.storage.packs import PackName
from studio.storage.twins import Twin

BLOCK_SIZE = 50
"""How many records or paragraphs cross at a time."""


class RecordGroup(Enum):
    """What an import does with a record: asks, adds it, skips it, or finds it already there."""

    DOUBTFUL = auto()
    """Those that the host has settled stay here too, to be looked over."""
    NEW = auto()
    SKIPPED = auto()
    KNOWN = auto()


class Read(NamedTuple):
    """A request to read a file, with the host's corrections to the guesses."""

    path: Path
    choices: ReadOptions
    amendments: Mapping[RecordKey, Amendment] = {}
    """Made to earlier readings of it."""
    drafts: bool = False
    repeats: bool = False


class FetchRecords(NamedTuple):
    """A request for the records with these numbers, which count from 0 in file order."""

    numbers: Sequence[int]


class FetchParagraphs(NamedTuple):
    """A request for one block of the source."""

    block: int


class Amend(NamedTuple):
    """A request to sort the records anew, with all of the host's changes."""

    amendments: Mapping[int, Amendment]
    drafts: bool
    """Whether the doubts that remain come in as drafts."""
    repeats: bool = False
    """Whether what the library has already is added all the same."""


class Locate(NamedTuple):
    """A request for the place of a record in the source."""

    number: int


class Identify(NamedTuple):
    """A request for the record that a paragraph of the source belongs to."""

    paragraph: int


class FetchPicture(NamedTuple):
    """A request for a small copy of a record's picture."""

    name: str


class Store(NamedTuple):
    """A request to put the new items into the library."""

    target: PackName | NewPack
    changes: Amend


class Cancel(NamedTuple):
    """A request to stop a `Store` that has not begun to commit."""


Fetch = FetchRecords | FetchParagraphs
Query = Amend | Locate | Identify | FetchPicture
Task = Read | Fetch | Query | Store
Request = Task | Cancel


class ReadSoFar(NamedTuple):
    """The progress of a `Read`."""

    records: int


class MediaSoFar(NamedTuple):
    """The progress of a `Read` through the file's pictures and clips, from 0 to 1."""

    share: float


class TriedSoFar(NamedTuple):
    """The progress of a `Read` that has come to trying the clips."""

    done: int
    clips: int


class StoredSoFar(NamedTuple):
    """The progress of a `Store`, from 0 to 1."""

    share: float


Progress = ReadSoFar | MediaSoFar | TriedSoFar | StoredSoFar


class Sorting(NamedTuple):
    """What would become of each record: the reply to an `Amend`."""

    groups: Mapping[RecordGroup, Sequence[int]]
    """The records' numbers, in order."""
    unsettled: int
    questions: int
    words: int
    drafts: int
    """These three divide the new items."""
    repeats: int = 0
    """How many of the items the library has, whether or not they are added."""
    repeated_doubts: int = 0
    """How many of the unsettled it has, with an answer."""
    conflicts: Sequence[int] = ()
    """The numbers of the new items that it has with another answer."""


class FileSummary(NamedTuple):
    """What a file holds, without its records: the reply to a `Read`."""

    format: FileFormat
    name: str
    language: str
    encoding: str
    tables: Sequence[TablePreview]
    conventions: Sequence[Convention]
    alternatives: Sequence[Convention]
    paragraphs: int
    amended: Mapping[int, tuple[RecordKey, FileRecord]]
    """By number, the records that the amendments were found to belong to."""
    sorting: Sorting
    refused_clips: int = 0
    clips_untried: bool = False
    restored: int = 0
    """How many of the library's lost or damaged files it has put back."""


class HasShow(NamedTuple):
    """The reply that the file holds a prepared show, which is not for this page."""


class Records(NamedTuple):
    """Records as they were read, by number: the reply to a `FetchRecords`."""

    records: Mapping[int, FileRecord]
    twins: Mapping[int, Sequence[Twin]]


class Paragraphs(NamedTuple):
    """One block of the source, with its long paragraphs cut: the reply to a `FetchParagraphs`."""

    block: int
    paragraphs: Sequence[Paragraph]


class Span(NamedTuple):
    """The paragraphs of a record: the reply to a `Locate`."""

    number: int
    paragraphs: range


class Found(NamedTuple):
    """The number of a record, if there is one: the reply to an `Identify`."""

    number: int | None


class Thumbnail(NamedTuple):
    """A PNG, or nothing if the picture cannot be drawn: the reply to a `FetchPicture`."""

    name: str
    content: bytes


class NothingNew(NamedTuple):
    """The reply that a `Store` had nothing to store."""

    sorting: Sorting


class Stored(NamedTuple):
    """The reply that the items are in this pack."""

    pack: PackName
    sorting: Sorting
    late: bool = False
    """Whether a cancel came too late to stop it."""


class Cancelled(NamedTuple):
    """The reply that a `Store` was stopped, and nothing was stored."""


class Unreadable(NamedTuple):
    """A `ReadError`, taken apart."""

    cause: Enum
    facts: Mapping[str, object]
    tables: Sequence[TablePreview]
    place: RecordPlace
    paragraphs: int
    at_fault: range
    """Paragraphs of the source."""


Detail = Records | Paragraphs | Sorting | Span | Found | Thumbnail
"""The replies that tell more of a file once it is read."""
Reply = FileSummary | HasShow | Detail | Stored | NothingNew | Cancelled | Unreadable | StorageError
QUERY_OF: Mapping[type, type[Query]] = {
    Sorting: Amend,
    Span: Locate,
    Found: Identify,
    Thumbnail: FetchPicture,
}
