"""What the reader finds in a document, before any evidence is weighed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from studio.packs.reading.blocks import Attachment
from studio.packs.reading.conventions import Convention
from studio.packs.reading.emphasis import PLAIN, Emphasis
from studio.packs.reading.notes import NoteLine
from studio.packs.reading.result import SkipReason
from studio.packs.reading.tables.grid import Worksheet
from studio.packs.reading.typed.lines import Line, joined


@dataclass(slots=True)
class Option:
    """An option as it was typed, marks and all."""

    lines: list[Line]
    name: str = ""
    """Its letter or number, if it has one."""
    sign: str = ""
    """The bullet or mark before its name."""
    label_emphasis: Emphasis = PLAIN
    remark: str = ""

    @property
    def text(self) -> str:
        return joined(self.lines).replace("\n", " ")

    @property
    def attachments(self) -> list[Attachment]:
        return [each for line in self.lines for each in line.attachments]


class Statement(NamedTuple):
    """What a file gives as a question's answer: a text, a letter or a number."""

    text: str
    bare: bool = False
    """With no word such as «Ответ», as a program would write it."""
    convention: Convention | None = None
    """What must be assumed to take it for the answer."""
    verbatim: bool = False
    """Whether it is the answer's own text and nothing more, as a field or a repeated option is."""


@dataclass(slots=True, eq=False)
class Record:
    """A question or a clue, with its options and each statement of its answer."""

    line: int
    stem: list[Line] = field(default_factory=list)
    number: int | None = None
    introduced: bool = False
    """Whether a number or a word such as «Вопрос» shows where it begins."""
    options: list[Option] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    synonyms: Sequence[str] = ()
    notes: list[NoteLine] = field(default_factory=list)
    pin: int | None = None
    variant: int | None = None
    flaw: SkipReason | None = None
    """Why the host must look at it, whatever the evidence."""

    @property
    def answered(self) -> bool:
        return bool(self.options or self.statements)


class Prose(NamedTuple):
    """Lines that are no question: a title, a heading, a greeting."""

    lines: Sequence[Line]


class Theme(NamedTuple):
    """The theme of the records below it."""

    name: str


class Round(NamedTuple):
    """The round of the words below it."""

    number: int | None
    firm: bool = False
    """Whether it is one of Word Field's for certain. Any quiz may have a «1 тур»."""


class KeyList(NamedTuple):
    """A list of answers that stands apart from its questions."""

    lines: Sequence[Line]
    answers: dict[int, str]
    """By the question's number."""
    headed: bool
    variant: int | None = None
    """The one that it is said to be for."""
    numbered: bool = True
    """False where the answers are only in order, so that one too few would shift the rest."""


class DataTable(NamedTuple):
    """A table with a question to a row, which is read as a spreadsheet is."""

    sheet: Worksheet
    lines: Sequence[int]
    """The number of each row's first paragraph."""


Entry = Record | Prose | Theme | Round | KeyList | DataTable
