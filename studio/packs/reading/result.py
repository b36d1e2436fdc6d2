"""The options that a reader is given, and the result that it returns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from engine.media import NO_REVEAL, Clip, Media, Reveal
from studio.packs.copying import MediaSource
from studio.packs.items import Item
from studio.packs.reading.blocks import Paragraph
from studio.packs.reading.conventions import Convention
from studio.packs.text import tidy

ENCODINGS = ("utf-8", "utf-16", "cp1251", "koi8-r", "cp866", "mac-cyrillic", "cp1252")
"""Those that the host is offered, to overrule the guess."""
_LONGEST_NAME = 200


class FileFormat(StrEnum):
    """The formats that can be read. The command line prints these values."""

    OWN = "mafpack"
    CSV = "csv"
    WORKBOOK = "workbook"
    KAHOOT = "kahoot"
    SIGAME = "sigame"
    GIFT = "gift"
    AIKEN = "aiken"
    """Plain text whose questions have options or answer lines."""
    MOODLE = "moodle"
    OPENTDB = "opentdb"
    OPENTRIVIAQA = "opentriviaqa"
    CHGK = "chgk"
    LIST = "list"
    """Any other typed text."""
    JSON = "json"
    DOCX = "docx"
    ODT = "odt"
    RTF = "rtf"
    PDF = "pdf"
    HTML = "html"
    MARKDOWN = "markdown"


class PlaceUnit(Enum):
    """What a record's number counts."""

    ROW = auto()
    LINE = auto()
    PARAGRAPH = auto()
    QUESTION = auto()


class RecordPlace(NamedTuple):
    """Where a record stands in its file."""

    unit: PlaceUnit
    number: int
    """From 1, as the host's own program counts."""
    within: str = ""
    """A sheet, a round or a theme, where the number alone would not find it."""


class SkipReason(Enum):
    """Why a record is left out of an import."""

    NO_TEXT = auto()
    NO_RIGHT = auto()
    SEVERAL_RIGHT = auto()
    RIGHT_NOT_AMONG_OPTIONS = auto()
    MATCHING = auto()
    ESSAY = auto()
    OTHER_KIND = auto()
    MALFORMED = auto()
    CELL_ERROR = auto()
    TOO_LONG = auto()
    NEEDS_MEDIA = auto()
    PICTURE_OPTIONS = auto()
    EMPTY_SLOT = auto()
    UNCLEAR_ORDER = auto()
    CONFLICTING_KEYS = auto()
    NUMBER_OR_POSITION = auto()
    UNCLEAR_COUNTING = auto()
    UNCLEAR_ALPHABET = auto()
    UNSURE_ANSWER = auto()
    LEFT_OUT = auto()


class Doubt(NamedTuple):
    """A record that lacks only its right answer, which the host can name or type."""

    text: str
    options: tuple[str, ...] = ()
    """In the file's order. A lone one is a typed answer that may be none."""
    likely: tuple[int, ...] = ()
    """The options that some evidence points at, from 0."""
    theme: str = ""
    note: str = ""
    picture: str = ""
    pin: int | None = None
    clip: Clip | None = None
    reveal: Reveal = NO_REVEAL

    @property
    def media(self) -> Media:
        return Media(self.picture, self.clip)


class SkippedRecord(NamedTuple):
    """A record that is left out, with enough of its text for the host to find it."""

    place: RecordPlace
    why: SkipReason
    excerpt: str = ""
    doubt: Doubt | None = None
    items_before: int = 0
    """Its place among the items, should the host settle it."""


class ColumnRole(StrEnum):
    """What a table's column holds."""

    IGNORED = "ignored"
    TEXT = "text"
    """A question, or a clue if its answer is a playable word and it has no options."""
    RIGHT = "right"
    WRONG = "wrong"
    OPTION = "option"
    """One of several, among which a RIGHT or a POSITION column names the right one."""
    POSITION = "position"
    CLUE = "clue"
    WORD = "word"
    THEME = "theme"
    PIN = "pin"
    KEEP_ORDER = "keep_order"
    NOTE = "note"
    PICTURE = "picture"
    SOUND = "sound"
    """A clip that is only heard, even if its file is a video."""
    VIDEO = "video"
    """A clip that is seen too, if its file is a video."""
    START = "start"
    END = "end"
    EXPLANATION = "explanation"
    REVEAL_PICTURE = "reveal_picture"
    REVEAL_SOUND = "reveal_sound"
    REVEAL_VIDEO = "reveal_video"
    REVEAL_START = "reveal_start"
    REVEAL_END = "reveal_end"


class MediaRoles(NamedTuple):
    """The roles of the columns for what is asked, or for what follows the answer."""

    picture: ColumnRole
    sound: ColumnRole
    video: ColumnRole
    start: ColumnRole
    end: ColumnRole


ASKED_ROLES = MediaRoles(
    ColumnRole.PICTURE, ColumnRole.SOUND, ColumnRole.VIDEO, ColumnRole.START, ColumnRole.END
)
REVEAL_ROLES = MediaRoles(
    ColumnRole.REVEAL_PICTURE,
    ColumnRole.REVEAL_SOUND,
    ColumnRole.REVEAL_VIDEO,
    ColumnRole.REVEAL_START,
    ColumnRole.REVEAL_END,
)


class TableLayout(NamedTuple):
    """What each column of a table holds, and where its data begins."""

    roles: tuple[ColumnRole, ...]
    first_row: int
    """The first row of data, from 1."""


class TablePreview(NamedTuple):
    """The top of a table with its layout, for the host to check the columns."""

    name: str
    rows: Sequence[Sequence[str]]
    """From row 1, as far as a dozen rows of data."""
    layout: TableLayout


@dataclass(frozen=True)
class ReadOptions:
    """The host's corrections to the best guess."""

    encoding: str = ""
    layouts: Mapping[str, TableLayout] = field(default_factory=dict)
    """By the table's name."""
    convention: Convention | None = None


@dataclass
class ReadResult:
    """All that was found in a file.

    Every record of the file is among either the items or the skipped, in file order.
    """

    format: FileFormat
    name: str
    """What to call the pack."""
    items: list[Item] = field(default_factory=list)
    places: list[RecordPlace] = field(default_factory=list)
    """Where each of the items begins."""
    right_places: dict[str, int] = field(default_factory=dict)
    """By uid, where a question's right option stood among its options, unless it was first."""
    skipped: list[SkippedRecord] = field(default_factory=list)
    conventions: list[Convention] = field(default_factory=list)
    """Those that right answers were taken by."""
    alternatives: list[Convention] = field(default_factory=list)
    """Others that would read this file differently."""
    source: Sequence[Paragraph] = ()
    """A typed file's lines or paragraphs. The `line` of each is what a place's number counts."""
    media: dict[str, MediaSource] = field(default_factory=dict)
    """Each picture and clip that the items name. A name is the content's SHA-256 and suffix.

    A source may go back to the file, and raises ReadError if that has gone or changed.
    """
    clip_names: dict[str, str] = field(default_factory=dict)
    """What the file itself calls each clip among the media."""
    language: str = ""
    encoding: str = ""
    """Empty for a format that leaves no choice."""
    tables: list[TablePreview] = field(default_factory=list)
    show: dict[str, object] | None = None
    """A prepared show that came in the program's own file. Its shape is not checked here."""
    titled: bool = False
    """Whether the name comes from inside the file."""

    def media_named(self, names: Iterable[str]) -> dict[str, MediaSource]:
        return {name: self.media[name] for name in names if name in self.media}

    def set_title(self, title: str) -> None:
        if name := " ".join(tidy(title[:_LONGEST_NAME]).split()):
            self.name, self.titled = name, True
