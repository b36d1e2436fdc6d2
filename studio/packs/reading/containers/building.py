"""What every container shares: styles that cascade, and making paragraphs and tables of them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from studio.packs import limits
from studio.packs.reading.blocks import Attachment, Block, Cell, Paragraph, Run, Table
from studio.packs.reading.containers.symbols import in_unicode
from studio.packs.reading.emphasis import PLAIN, Emphasis
from studio.packs.reading.errors import ReadCause, ReadError

RAISED, LOWERED = "^", "_"

_ON_THE_LINE = "0123456789+-−–=()n"
_OFF_THE_LINE = {
    RAISED: str.maketrans(_ON_THE_LINE, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ"),
    LOWERED: str.maketrans(_ON_THE_LINE, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙ"),
}
_READS_ON_THE_LINE = re.compile(r"st|nd|rd|th|[®™°′″'*.,;:?!]+")
_INTEGER = re.compile(r"\s*-?[0-9]{1,9}")
_HEX_COLOUR = re.compile("#?([0-9a-f]{6})", re.IGNORECASE)
_LONGEST_EMOJI = 8


class TextStyle(NamedTuple):
    """How text is set. None leaves a property to the style around it."""

    bold: bool | None = None
    italic: bool | None = None
    underline: bool | None = None
    strike: bool | None = None
    capitals: bool | None = None
    colour: Emphasis | None = None
    marker: Emphasis | None = None
    shading: Emphasis | None = None
    shift: str | None = None
    """`RAISED`, `LOWERED`, or empty for text on the line."""
    hidden: bool | None = None
    font: str | None = None
    """As `symbol_font` gives it."""


UNSTYLED = TextStyle()


@lru_cache(4096)
def cascade(*styles: TextStyle) -> TextStyle:
    """Each property from the last style that sets it."""
    return TextStyle._make(
        next((value for value in reversed(values) if value is not None), None)
        for values in zip(*styles, strict=True)
    )


@lru_cache(4096)
def _emphasis(style: TextStyle) -> Emphasis:
    emphasis = (style.colour or PLAIN) | (style.marker or style.shading or PLAIN)
    for kind, is_set in (
        (Emphasis.BOLD, style.bold),
        (Emphasis.ITALIC, style.italic),
        (Emphasis.UNDERLINE, style.underline),
        (Emphasis.STRIKE, style.strike),
        (Emphasis.CAPITALS, style.capitals),
    ):
        if is_set:
            emphasis |= kind
    return emphasis


def as_link(style: TextStyle) -> TextStyle:
    """A link is coloured and underlined by the program, not by the author."""
    return style._replace(colour=None, underline=None)


def hex_colour(value: str, judge: Callable[[int, int, int], Emphasis]) -> Emphasis:
    """`judge` is `text_colour` or `fill_colour`. "auto" and the like are plain."""
    return judge(*parts) if (parts := rgb(value)) else PLAIN


def rgb(value: str) -> bytes:
    """The three parts of a colour in hexadecimal digits, or none."""
    found = _HEX_COLOUR.fullmatch(value)
    return bytes.fromhex(found[1]) if found else b""


def emoji(description: str) -> str:
    """The emoji that a picture stands for, if any. Messengers draw even a tick as a picture."""
    sign = description.strip()
    return sign if 0 < len(sign) <= _LONGEST_EMOJI and min(sign) >= "\u2000" else ""


def integer(value: str | None, default: int = 0) -> int:
    """The number that an attribute begins with."""
    found = _INTEGER.match(value or "")
    return int(found[0]) if found else default


def shifted(text: str, shift: str) -> str:
    """Raised or lowered text in plain characters: 10² must not become 102."""
    core = text.strip()
    if not core or _READS_ON_THE_LINE.fullmatch(core):
        return text
    if set(core) <= set(_ON_THE_LINE):
        return text.translate(_OFF_THE_LINE[shift])
    if shift == RAISED and core in ("o", "о", "∘"):
        return text.replace(core, "°")
    return text.replace(core, shift + (core if len(core) == 1 else f"({core})"))


class ParagraphBuilder:
    """Gathers a paragraph from pieces of text, and joins those that are set alike."""

    def __init__(self) -> None:
        self._pieces: list[tuple[str, Emphasis, str]] = []
        self.attachments: list[Attachment] = []

    def __bool__(self) -> bool:
        return bool(self._pieces or self.attachments)

    def add(self, text: str, style: TextStyle) -> None:
        if text and not style.hidden:
            shown = in_unicode(text, style.font) if style.font else text
            self._pieces.append((shown, _emphasis(style), style.shift or ""))

    def take(self, label: str = "", level: int = 0, *, heading: bool = False) -> Paragraph:
        """What has been gathered, after which the next paragraph begins."""
        texts = []
        for (emphasis, shift), pieces in groupby(self._pieces, itemgetter(1, 2)):
            text = "".join(map(itemgetter(0), pieces))
            texts.append((shifted(text, shift) if shift else text, emphasis))
        runs = tuple(
            Run("".join(map(itemgetter(0), alike)), emphasis)
            for emphasis, alike in groupby(texts, itemgetter(1))
        )
        attachments = tuple(self.attachments)
        self._pieces.clear()
        self.attachments.clear()
        return Paragraph(runs, label, level if label else 0, heading, attachments)


def paragraphs_of(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    """With each table given as the paragraphs of its cells."""
    for block in blocks:
        if isinstance(block, Table):
            yield from (paragraph for row in block.rows for cell in row for paragraph in cell)
        else:
            yield block


def add_cell(row: list[Cell], content: Iterable[Block], span: int = 1) -> None:
    """A cell that is `span` columns wide."""
    if len(row) + span > limits.COLUMNS:
        raise ReadError(ReadCause.TOO_MANY_COLUMNS, limit=limits.COLUMNS)
    row.append(tuple(paragraphs_of(content)))
    row.extend([()] * (span - 1))


def table_of(rows: Sequence[Sequence[Cell]]) -> Table:
    """With its short rows filled out."""
    width = max(map(len, rows), default=0)
    if width * len(rows) > limits.DOCUMENT_PARTS:
        raise ReadError(ReadCause.TOO_MANY_ENTRIES, limit=limits.DOCUMENT_PARTS)
    return Table([[*row, *[()] * (width - len(row))] for row in rows])


def check_length(paragraphs: int, parts: int = 0) -> None:
    """Both are counted from the markup before it is parsed, so that a refusal is quick."""
    if paragraphs > limits.PARAGRAPHS:
        raise ReadError(ReadCause.TOO_MANY_PARAGRAPHS, limit=limits.PARAGRAPHS)
    if parts > limits.DOCUMENT_PARTS:
        raise ReadError(ReadCause.TOO_MANY_ENTRIES, limit=limits.DOCUMENT_PARTS)
