"""A document as paragraphs and tables, whichever container it came in."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.public.media import ClipKind
from studio.packs.clips import ClipFault
from studio.packs.pictures import PictureFault
from studio.packs.reading.emphasis import PLAIN, Emphasis


class Run(NamedTuple):
    """A stretch of a paragraph's text that is set one way."""

    text: str
    """With \\t for a tab or a gap between columns, and \\n for a break within the paragraph."""
    emphasis: Emphasis = PLAIN


class Attachment(NamedTuple):
    """A picture or a clip that stands in a paragraph, a cell or a question."""

    name: str | PictureFault | ClipFault
    """As `keep_picture` or `keep_clip` gives it; empty for one that is not in the file."""
    source: str = ""
    """What the file calls it."""
    clip: ClipKind | None = None
    """None for a picture."""


class Paragraph(NamedTuple):
    """A paragraph, or a line of a text file. An empty one is a gap that its author left."""

    runs: Sequence[Run] = ()
    label: str = ""
    """What a list puts before it, as the author sees it: "12.", "б)", "•", or Markdown's "+"."""
    level: int = 0
    """How deep it stands in such a list, from 1."""
    heading: bool = False
    attachments: Sequence[Attachment] = ()
    line: int = 0
    """From 1, in a file that has lines."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


Cell = Sequence[Paragraph]


class Table(NamedTuple):
    """A table. A merged cell has its content in its first place, and its other places are empty.

    A table inside a cell is given as its paragraphs.
    """

    rows: Sequence[Sequence[Cell]]


Block = Paragraph | Table
