"""The board of cells, and the letters that have been called."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from engine.public.field import CalledLetter, Cell, FieldView, Sector
from studio.audience.common.basics import TextBlock
from studio.audience.drawing.box import Box
from studio.audience.drawing.canvas import LEFT, Canvas
from studio.audience.drawing.palette import CardStyle, Colour, Tone
from studio.audience.drawing.piece import Piece, Pieces
from studio.audience.drawing.typography import (
    BOLD,
    HEAVY,
    SEMIBOLD,
    IconRun,
    RichLine,
    line_width,
    text_line,
    text_style,
)
from studio.ui.shapes import Icon
from studio.wording.language import Translator

_RADIUS = 14
_MOST_IN_A_ROW = 15
_CHIP_GAP = 0.2
_TWIN_WIDTH = 1.55


@dataclass(frozen=True)
class NumberedCell(Piece):
    """A closed cell, which shows only its number."""

    number: int

    def paint(self, canvas: Canvas) -> None:
        canvas.card(self.box, _RADIUS, CardStyle.CELL)
        canvas.line(self.box, text_line(str(self.number), 36))


@dataclass(frozen=True)
class OpenedPointsCell(Piece):
    """A cell of points that has been played."""

    points: int
    unit: str

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.box, _RADIUS, Tone.SHADOW)
        canvas.outline(self.box, _RADIUS, Tone.GOLD, 0.32)
        inside = self.box.inset(8, 0)
        points = text_line(str(self.points), 36, Tone.GOLD)
        unit = text_line(self.unit, 20, Tone.GOLD, SEMIBOLD)
        if line_width(unit) > 1.25 * inside.width:  # It would be too small to read.
            canvas.line(inside, points)
        else:
            canvas.line(inside.moved(0, -11), points)
            canvas.line(inside.moved(0, 19), unit)


@dataclass(frozen=True)
class OpenedSectorCell(Piece):
    """A cell with a special sector that has been played."""

    sector: Sector
    sign: RichLine

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.box, _RADIUS, Tone.SHADOW)
        canvas.fill(self.box, _RADIUS, self.sector, 0.14)
        canvas.outline(self.box, _RADIUS, self.sector, width=3)
        canvas.line(self.box, self.sign)


@dataclass(frozen=True)
class CellInPlay(Piece):
    """The cell that has just been opened, enlarged and glowing."""

    cell: Cell
    sign: RichLine

    @property
    def glowing(self) -> bool:
        return True

    def paint(self, canvas: Canvas) -> None:
        if isinstance(self.cell, Sector):
            canvas.use_vivid_tones()
            canvas.glow(self.box, 16, self.cell)
            canvas.fill(self.box, 16, self.cell)
        else:
            canvas.card(self.box, 16, CardStyle.GOLD, glowing=True)
        canvas.outline(self.box, 16, Tone.TEXT, width=4)
        canvas.line(self.box.inset(15), self.sign)


def board(area: Box, view: FieldView, tr: Translator) -> Pieces:
    in_play = []
    boxes = area.grid(len(view.board), rows=4, gap=10)
    for number, (cell, box) in enumerate(zip(view.board, boxes, strict=True), 1):
        key = f"cell/{number}"
        if cell is None:
            yield NumberedCell(key, box, number)
        elif number == view.cell:
            in_play.append(CellInPlay(key, box.inset(-9), cell, cell_sign(cell, 62, Tone.INK, tr)))
        elif isinstance(cell, Sector):
            yield OpenedSectorCell(key, box, cell, cell_sign(cell, 44, cell, tr))
        else:
            yield OpenedPointsCell(key, box, cell, tr.unit(cell))
    # Last, since it overlaps its neighbours.
    yield from in_play


def cell_sign(cell: Cell, size: int, colour: Colour, tr: Translator) -> RichLine:
    match cell:
        case Sector.PLUS:
            return (IconRun(Icon.PLUS, size * 1.1, colour),)
        case Sector.PRIZE:
            text = tr("P", "the Prize sector")
        case Sector.BANKRUPT:
            text = tr("B", "the Bankrupt sector")
        case Sector.ZERO:
            text = "0"
        case Sector.DOUBLE:
            text = "×2"
        case points:
            text = str(points)
    return text_line(text, size, colour, HEAVY)


@dataclass(frozen=True)
class LetterChip(Piece):
    """A called letter, marked as a hit or a miss."""

    letter: CalledLetter | None
    """None for a letter of the supergame that is still to be named."""

    def paint(self, canvas: Canvas) -> None:
        box, side = self.box, self.box.height
        if self.letter is None:
            canvas.card(box, side / 5, CardStyle.VACANT)
            return
        card_style = {True: CardStyle.PAPER, False: CardStyle.WELL, None: CardStyle.TILE}[
            self.letter.hit
        ]
        surface = canvas.card(box, side / 5, card_style)
        missed = self.letter.hit is False
        tone = surface.caption if missed else surface.text
        canvas.line(box.inset(4), text_line(self.letter.label, side * 0.56, tone, HEAVY))
        if missed:
            badge = Box.square(box.right - side * 0.07, box.y + side * 0.07, min(32, side * 0.42))
            canvas.card(badge, badge.width / 2, CardStyle.RED)
            canvas.icon(badge.inset(badge.width * 0.17), Icon.CROSS)


def called_letters(area: Box, called: Sequence[CalledLetter], tr: Translator) -> Pieces:
    title = tr("Letters called").upper()
    yield TextBlock("called", area.start(200), title, text_style(24, BOLD, 2), Tone.SECONDARY, LEFT)
    room = area.trimmed(left=232)
    if not called:
        yield from letter_chips(room, [None])
    elif len(called) <= _MOST_IN_A_ROW:
        yield from letter_chips(room, called)
    else:
        upper, lower = room.inset(0, -14).rows(2, gap=10)
        side = min(upper.height, *(_chip_side(upper, row) for row in _halves(called)))
        for first, row, lane in zip(
            (0, _MOST_IN_A_ROW), _halves(called), (upper, lower), strict=True
        ):
            yield from letter_chips(lane.middle(lane.width, side), row, first)


def letter_chips(
    lane: Box, letters: Sequence[CalledLetter | None], first: int = 0, *, centred: bool = False
) -> Pieces:
    """One row, as large as `lane` allows. `first` numbers its keys."""
    side = _chip_side(lane, letters)
    if centred:
        lane = lane.middle(side * _row_length(letters))
    lane = lane.middle(lane.width, side)
    offsets = accumulate((_chip_width(letter) + _CHIP_GAP for letter in letters), initial=0.0)
    for index, (letter, offset) in enumerate(zip(letters, offsets, strict=False), first):
        box = lane.start(side * _chip_width(letter)).moved(side * offset, 0)
        yield LetterChip(f"called/{index}", box, letter)


def _halves(called: Sequence[CalledLetter]) -> tuple[Sequence[CalledLetter], ...]:
    return called[:_MOST_IN_A_ROW], called[_MOST_IN_A_ROW:]


def _chip_side(lane: Box, letters: Sequence[CalledLetter | None]) -> float:
    return min(lane.height, lane.width / _row_length(letters))


def _row_length(letters: Sequence[CalledLetter | None]) -> float:
    """A row's length, like the widths and the gap, is counted in chip heights."""
    return sum(_chip_width(letter) + _CHIP_GAP for letter in letters) - _CHIP_GAP


def _chip_width(letter: CalledLetter | None) -> float:
    return _TWIN_WIDTH if letter and len(letter.label) > 1 else 1
