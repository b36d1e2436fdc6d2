"""A PDF page's glyphs as lines, in the order in which they are read.

The order of drawing is trusted first: it alone tells a page in two columns from options that are
set side by side. What was drawn out of turn, such as a text box, is put in by its place.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from statistics import median_high

from studio.packs.reading.blocks import Attachment, Run, Table
from studio.packs.reading.containers.building import LOWERED, RAISED, UNSTYLED, ParagraphBuilder
from studio.packs.reading.containers.pdf_ink import Box, Glyph

_SPACE, _TAB = 0.15, 1.5
"""The least gaps that are one, in sizes of the type."""
_LONGEST_MARK = 4
_WIDEST_GUTTER = 60
_QUESTION = re.compile(r"[?:]$")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


@dataclass(eq=False)
class Line:
    """A line of text, or a table or a picture that takes the place of one."""

    box: Box
    glyphs: Sequence[Glyph] = ()
    size: float = 0
    runs: Sequence[Run] = ()
    figure: Table | Attachment | None = None
    edge: float | None = None
    """How far it could have reached, if another column or a cell's border stands there."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def lines_of(glyphs: Iterable[Glyph]) -> list[Line]:
    """In the order of their drawing."""
    rows: list[list[Glyph]] = []
    largest = None
    for glyph in glyphs:
        if largest and abs(glyph.baseline - largest.baseline) < 0.6 * max(glyph.size, largest.size):
            rows[-1].append(glyph)
            largest = largest if largest.size > glyph.size else glyph
        else:
            rows.append([largest := glyph])
    return [_line(row) for row in rows if any(glyph.text.strip() for glyph in row)]


def _line(row: Iterable[Glyph]) -> Line:
    glyphs = sorted(row, key=attrgetter("left"))
    inked = [glyph for glyph in glyphs if glyph.text.strip()]
    size = median_high(glyph.size for glyph in inked)
    if (largest := max(glyph.size for glyph in inked)) < 1.8 * size:
        size = largest
    baseline = median_high(glyph.baseline for glyph in inked if glyph.size >= size)
    built = ParagraphBuilder()
    last, spaced = None, False
    for glyph in glyphs:
        if glyph.text == " ":
            spaced = True
            continue
        style = glyph.style
        if last:
            gap = (glyph.left - last.right) / size
            if gap > _SPACE or (spaced and gap > _SPACE / 3):
                alike = last.style == style
                built.add("\t" if gap > _TAB else " ", style if alike else UNSTYLED)
        if glyph.size < 0.86 * size and abs(rise := baseline - glyph.baseline) > 0.06 * size:
            style = style._replace(shift=RAISED if rise > 0 else LOWERED)
        built.add(glyph.text.translate(_LIGATURES), style)
        last, spaced = glyph, False
    box = Box(inked[0].left, baseline - 0.8 * size, inked[-1].right, baseline + 0.2 * size)
    return Line(box, glyphs, size, built.take().runs)


def in_reading_order(lines: Sequence[Line], page: Box) -> list[Line]:
    ordered: list[Line] = []
    column: list[Line] = []
    for descent in _descents(_unzipped(lines, page)):
        first = descent[0].box
        beside = [line for line in column if line.box.bottom > first.top]
        is_text = any(len(line.text) > _LONGEST_MARK or line.figure for line in descent)
        if not ordered or (
            is_text and beside and all(each.box.right <= first.left for each in beside)
        ):
            widest = max((line.box.right for line in beside), default=0)
            for line in beside:
                line.edge = max(widest, first.left - _WIDEST_GUTTER)
            at = ordered.index(column[-1]) + 1 if column else 0
            ordered[at:at] = column = descent
        else:
            placed = [line for line in descent if place(line, ordered)]
            column = placed if len(placed) > len(column) else column
    return ordered


def place(line: Line, ordered: list[Line]) -> bool:
    """Puts it in by where it stands. False if it has become part of a line that was there."""
    box = line.box
    level = [
        each
        for each in ordered
        if each.glyphs and abs(each.box.bottom - box.bottom) < 0.5 * line.size
    ]
    if level:
        host = min(
            level, key=lambda each: max(each.box.left - box.right, box.left - each.box.right)
        )
        if not _is_drawn_twice(line, host):
            whole = _line([*host.glyphs, *line.glyphs])
            host.box, host.glyphs, host.runs = whole.box, whole.glyphs, whole.runs
        return False
    own = [
        (at, each)
        for at, each in enumerate(ordered)
        if box.left < (each.edge or float("inf")) and each.box.left < box.right
    ]
    above = [(each.box.top, at) for at, each in own if each.box.top < box.top + 0.5 * each.size]
    if own and own[0][1].edge:  # It is in a column, and what follows that column does not count.
        above = [(top, at) for top, at in above if ordered[at].edge] or above
    ordered.insert(max(above)[1] + 1 if above else own[0][0] if own else 0, line)
    return True


def _is_drawn_twice(line: Line, host: Line) -> bool:
    """As a shadow is."""
    return line.text == host.text and abs(line.box.left - host.box.left) < line.size


def _descents(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Each run of lines that goes down the page."""
    descent: list[Line] = []
    for line in lines:
        if descent and line.box.top < descent[-1].box.top:
            yield descent
            descent = []
        descent.append(line)
    if descent:
        yield descent


def _unzipped(lines: Sequence[Line], page: Box) -> Sequence[Line]:
    """Two columns that were drawn row by row, one after the other. Both must hold questions."""
    starts = [
        after.left
        for line in lines
        for before, after in pairwise(glyph for glyph in line.glyphs if glyph.text.strip())
        if after.left - before.right > line.size and 0.4 < after.left / page.width < 0.65
    ]
    if len(starts) < 3:
        return lines
    gutter = min(starts) - 1
    crossing = [
        at
        for at, line in enumerate(lines)
        if line.figure
        or any(gutter - 5 < each.right and each.left < gutter for each in line.glyphs)
    ]
    start, end = max(pairwise([-1, *crossing, len(lines)]), key=lambda span: span[1] - span[0])
    glyphs = [glyph for line in lines[start + 1 : end] for glyph in line.glyphs]
    sides = [lines_of(each for each in glyphs if (each.left > gutter) == side) for side in (0, 1)]
    if not all(any(_QUESTION.search(line.text) for line in side) for side in sides):
        return lines
    return [*lines[: start + 1], *sides[0], *sides[1], *lines[end:]]
