"""A workbook's fonts and fills as emphasis, and the cells that carry it."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from studio.packs.reading.blocks import Attachment
from studio.packs.reading.emphasis import PLAIN, Emphasis, fill_colour, text_colour
from studio.packs.reading.tables.grid import ErrorCell, StyledCell

Colour = tuple[int, int, int]


class CellStyle(NamedTuple):
    """How a cell, or a stretch of its text, is set."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    ink: Colour | None = None
    fill: Colour | None = None

    @property
    def emphasis(self) -> Emphasis:
        return (
            (Emphasis.BOLD if self.bold else PLAIN)
            | (Emphasis.ITALIC if self.italic else PLAIN)
            | (Emphasis.UNDERLINE if self.underline else PLAIN)
            | (Emphasis.STRIKE if self.strike else PLAIN)
            | (text_colour(*self.ink) if self.ink else PLAIN)
            | (fill_colour(*self.fill) if self.fill else PLAIN)
        )


class CellFormat:
    """A style that many cells share, which is worked out once for them all."""

    def __init__(self, style: CellStyle) -> None:
        self.style = style
        self._emphasis = style.emphasis

    def applied(self, text: str) -> str:
        if not (self._emphasis and text):
            return text
        cell = StyledCell(text)
        cell.emphasis, cell.ink, cell.fill = self._emphasis, self.style.ink, self.style.fill
        return cell

    def applied_to_runs(self, runs: Sequence[tuple[str, CellStyle]]) -> str:
        """For a text whose parts are set differently."""
        text = "".join(part for part, _ in runs)
        looks = [look for part, style in runs for look in [style.emphasis] * len(part)]
        if not any(looks):
            return text
        cell = StyledCell.of(text, looks)
        cell.ink, cell.fill = max(runs, key=lambda run: len(run[0]))[1].ink, self.style.fill
        return cell


def from_hex(code: str) -> Colour | None:
    """The last six digits, as in "#00B050" or "FF00B050"."""
    try:
        red, green, blue = bytes.fromhex(code[-6:])
    except ValueError:  # Such as "transparent".
        return None
    return red, green, blue


def with_picture(text: str, picture: Attachment) -> StyledCell:
    # A picture that is a cell's value is stored over an error, for older programs to show.
    plain = "" if isinstance(text, ErrorCell) else text
    cell = copy(plain) if isinstance(plain, StyledCell) else StyledCell(plain)
    cell.attachments = (*cell.attachments, picture)
    return cell
