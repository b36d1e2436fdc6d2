"""The clue, and the word on its tiles."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.public.field import CLOSED, Puzzle
from engine.public.media import ClipKind
from studio.audience.common.basics import BackPanel, TextBlock
from studio.audience.common.media import illustration
from studio.audience.drawing.box import GAP, Box
from studio.audience.drawing.canvas import Canvas
from studio.audience.drawing.palette import CardStyle, Tone
from studio.audience.drawing.piece import Piece, Pieces
from studio.audience.drawing.typography import HEAVY, SEMIBOLD, text_line, text_style
from studio.audience.field.layout import CLUE, PICTURE, TRAY, VIDEO
from studio.audience.frame import Frame
from studio.ui.shapes import Icon

RUNS_ON = "→"
"""Ends a row that breaks inside a word, where a hyphen would pass for part of the word."""
_PHRASE_ROW = 18
"""Up to here, one row of tiles is larger than two."""
_WORD_ROW = 26
"""Up to here, a word is better small than split."""
_BESIDE_LONG = 420
"""The width that a longer word leaves to its media."""


@dataclass(frozen=True)
class LetterTile(Piece):
    """One tile of the word: its letter if it is open, or else its position."""

    position: int
    letter: str | None

    def paint(self, canvas: Canvas) -> None:
        depth = self.box.height * 0.045
        front = self.box.trimmed(bottom=depth)
        side = min(front.width, front.height)
        edge, radius = front.moved(0, depth), side * 0.12
        canvas.use_vivid_tones()
        if self.letter:
            canvas.fill(edge, radius, Tone.BRONZE)
            canvas.fill(edge, radius, Tone.GOLD, 0.6)
            ink = canvas.card(front, radius, CardStyle.PAPER).text
            canvas.line(front.inset(side * 0.09), text_line(self.letter, side * 0.75, ink, HEAVY))
            return
        canvas.card(edge, radius, CardStyle.TILE)
        canvas.fill(edge, radius, Tone.SHADOW, 0.55)
        canvas.card(front, radius, CardStyle.TILE)
        badge = Box.square(*front.centre, min(66, side * 0.72))
        if side > 110:
            canvas.outline(badge.inset(-14), badge.width / 2 + 14, Tone.TEXT, 0.1)
        canvas.disc(badge, Tone.SHADOW, 0.22)
        canvas.outline(badge, badge.width / 2, Tone.TEXT, 0.22)
        canvas.line(badge, text_line(str(self.position), min(30, badge.width * 0.56)))


@dataclass(frozen=True)
class TileSeparator(Piece):
    """A hyphen between tiles, or the arrow at which a word runs on to the next row."""

    symbol: str

    def paint(self, canvas: Canvas) -> None:
        width = self.box.width * 0.6
        if self.symbol == RUNS_ON:
            canvas.icon(self.box.middle(width, width), Icon.REDO, Tone.SECONDARY)
        else:
            canvas.fill(self.box.middle(width, width / 4), width / 8, Tone.TEXT)


def clue_and_tiles(puzzle: Puzzle, frame: Frame) -> Pieces:
    clue, tray = CLUE, TRAY
    if shown := illustration(puzzle.media, frame, frame.media.feed):
        room = VIDEO if puzzle.media.clip is ClipKind.VIDEO else PICTURE
        place = shown.place(room if len(puzzle.tiles) <= _WORD_ROW else room.start(_BESIDE_LONG))
        yield from shown.pieces(place)
        clue, tray = (box.trimmed(left=place.width + GAP) for box in (clue, tray))
    if puzzle.clue:
        yield TextBlock("clue", clue, puzzle.clue, text_style(46, SEMIBOLD))
    else:
        tray = tray._replace(y=PICTURE.y, height=PICTURE.height)
    yield BackPanel("tray", tray, CardStyle.WELL, radius=32)
    rows = tile_rows(puzzle.tiles, tray.width / TRAY.width)
    yield from letter_tiles(rows, tray.inset(21, 21 if len(rows) == 1 else 14))


def letter_tiles(rows: Sequence[str], area: Box) -> Pieces:
    longest = max(map(len, rows))
    gap = min(14, area.width / longest * 0.1)
    lanes = area.rows(len(rows), gap=10)
    width = min(area.columns(longest, gap)[0].width, lanes[0].height * 0.92)
    position = 0
    for index, (row, lane) in enumerate(zip(rows, lanes, strict=True)):
        lane = lane.middle(lane.width, min(lane.height, width * 1.4))
        for column, box in enumerate(lane.columns(len(row), gap, width)):
            symbol = row[column]
            if symbol in ("-", RUNS_ON):
                yield TileSeparator(f"joint/{index}/{column}", box, symbol)
            elif symbol != " ":
                position += 1
                yield LetterTile(
                    f"tile/{position}", box, position, None if symbol == CLOSED else symbol
                )


def tile_rows(tiles: str, room: float = 1) -> tuple[str, ...]:
    """One row, or the two most even ones that break between words where they can.

    `room` is the share of the stage's width that the rows have.
    """
    text = " ".join(tiles.split())
    if len(text) <= _PHRASE_ROW * room:
        return (text,)
    breaks = [
        (text[:after].rstrip(), text[after:].lstrip())
        for after in range(1, len(text))
        if text[after - 1] in " -"
    ]
    best = min([(text,), *breaks], key=lambda rows: max(map(len, rows)))
    if max(map(len, best)) <= _WORD_ROW * room or " " in text:
        return best
    half = (len(text) + 1) // 2
    return text[:half] + RUNS_ON, text[half:]
