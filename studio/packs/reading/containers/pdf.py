"""A PDF with text as blocks, without its page headers and numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfDocument, PdfImage, PdfiumError

from studio.packs import limits
from studio.packs.pictures import (
    JPEG_QUALITY,
    LONGEST_SIDE,
    PictureError,
    PictureFault,
    check_pixels,
)
from studio.packs.reading.blocks import Attachment, Block, Cell, Table
from studio.packs.reading.containers.building import add_cell, check_length, table_of
from studio.packs.reading.containers.pdf_grids import Grid, grids_of
from studio.packs.reading.containers.pdf_ink import Box, Glyph, PageInk
from studio.packs.reading.containers.pdf_lines import Line, in_reading_order, lines_of, place
from studio.packs.reading.containers.pdf_paragraphs import Typesetting
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.media import keep_picture
from studio.packs.reading.result import ReadResult

_PAGE_NUMBER = re.compile(
    r"[-–—\s]*(?:(?:стр(?:аница|\.)?|page)\s*)?(\d{1,4})(?:\s*(?:/|из|of)\s*\d+)?[-–—\s]*",
    re.IGNORECASE,
)
_MARGIN = 0.12
"""The part of a page's height, at its top and at its bottom, where a header may stand."""
_OUTSIDE_ANY_TEXT = 48
"""In points from the page's edge."""
_TESTS_OWN = re.compile(
    r"\W*(?:\w?[.)]|(?:правильный )?(?:вопрос|задание|ответ|question|answer)\b)", re.IGNORECASE
)
"""A question's number, an option or an answer, which may well stand at one place on two pages."""
_SMALLEST_PICTURE = 20
_CELL_PADDING = 6
_LETTERS_OF_A_STAMP = 60
"""A scanner's program may print its name on a page."""
_WESTERN_TO_CYRILLIC = {
    code: bytes([code]).decode("cp1251") for code in (0xA8, 0xB8, 0xB9, *range(0xC0, 0x100))
}


class _Page(NamedTuple):
    """What has been taken from a page."""

    box: Box
    lines: list[Line]
    """In the order of their drawing, tables among them."""
    pictures: list[Line]
    is_scan: bool


def pdf_blocks(content: bytes, reading: ReadResult) -> list[Block]:
    try:
        with closing(PdfDocument(content)) as document:
            pages = list(_pages(document, reading))
    except PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise ReadError(ReadCause.PROTECTED) from error
        raise ReadError(ReadCause.DAMAGED, detail="PDF") from error
    text = "".join(line.text for page in pages for line in page.lines)
    if 2 * sum(page.is_scan for page in pages) > len(pages) or _is_garbled(text):
        raise ReadError(ReadCause.SCANNED)
    running = _running_lines(pages)
    ordered = []
    for page in pages:
        lines = in_reading_order([line for line in page.lines if line not in running], page.box)
        for picture in page.pictures:
            if picture not in running:
                place(picture, lines)
        ordered.append(lines)
    typesetting = Typesetting(ordered, min((page.box.width for page in pages), default=0))
    return list(
        _with_tables_joined(typesetting.blocks([line for page in ordered for line in page]))
    )


def _pages(document: PdfDocument, reading: ReadResult) -> Iterator[_Page]:
    if len(document) > limits.PAGES:
        raise ReadError(ReadCause.TOO_MANY_PAGES, limit=limits.PAGES)
    glyphs = 0
    for index in range(len(document)):
        with closing(document[index]) as page:
            ink = PageInk(page)
            check_length(0, glyphs := glyphs + len(ink.glyphs))
            yield _page(ink, reading)


def _page(ink: PageInk, reading: ReadResult) -> _Page:
    grids = grids_of(ink.rules)
    borders = {rule for grid in grids for rule in grid.across}
    ink.underline(rule for rule in ink.rules if rule.width > rule.height and rule not in borders)
    glyphs = _in_cyrillic(ink.glyphs)
    covered = sum(box.width * box.height for box, _ in ink.images) / ink.box.width / ink.box.height
    if (covered > 0.5 and len(glyphs) < _LETTERS_OF_A_STAMP) or not glyphs:
        return _Page(ink.box, [], [], is_scan=bool(ink.images or ink.rules))
    pictures = [
        Line(box, figure=_picture(image, reading))
        for box, image in ink.images
        if min(box.width, box.height) >= _SMALLEST_PICTURE
        # One with text over it is a background.
        and sum(box.holds(*glyph.middle) for glyph in glyphs if glyph.text.strip()) < 10
    ]
    grids.sort(key=lambda grid: -grid.box.width * grid.box.height)

    def grid_at(x: float, y: float) -> Grid | None:
        return next((grid for grid in grids if grid.box.holds(x, y)), None)

    lines: list[Line] = []
    inside: dict[Grid, tuple[Line, list[Glyph]]] = {}
    for grid, stretch in groupby(glyphs, lambda glyph: grid_at(*glyph.middle) if grids else None):
        if grid is None:
            lines += lines_of(stretch)
            continue
        if grid not in inside:
            inside[grid] = Line(grid.box), []
            lines.append(inside[grid][0])
        inside[grid][1].extend(stretch)
    for grid, (line, own) in inside.items():
        held = [each for each in pictures if grid.box.holds(*each.box.middle)]
        pictures = [each for each in pictures if each not in held]
        line.figure = _table(grid, own, held)
    return _Page(ink.box, lines, pictures, is_scan=False)


def _table(grid: Grid, glyphs: Sequence[Glyph], pictures: Sequence[Line]) -> Table:
    by_cell = defaultdict(list)
    for glyph in glyphs:
        by_cell[grid.cell_at(*glyph.middle)].append(glyph)
    cells = {at: in_reading_order(lines_of(own), grid.box) for at, own in by_cell.items()}
    for picture in pictures:
        place(picture, cells.setdefault(grid.cell_at(*picture.box.middle), []))
    for at, lines in cells.items():
        for line in lines:
            line.edge = grid.cell_box(*at).right - _CELL_PADDING
    typesetting = Typesetting(list(cells.values()), 0)
    rows: list[list[Cell]] = [[] for _ in range(grid.rows)]
    for index, row in enumerate(rows):
        for column in range(grid.columns):
            add_cell(row, typesetting.blocks(cells.get((index, column), ())))
    return table_of(rows)


def _with_tables_joined(blocks: Iterator[Block]) -> Iterator[Block]:
    """A table that runs over several pages is one, and has its heading once."""
    for width, alike in groupby(blocks, lambda each: isinstance(each, Table) and len(each.rows[0])):
        if width:
            first, *rest = (row for each in alike if isinstance(each, Table) for row in each.rows)
            yield Table([first, *(row for row in rest if row != first)])
        else:
            yield from alike


def _running_lines(pages: Sequence[_Page]) -> set[Line]:
    """Page numbers, and what stands apart at the same place of most pages."""
    found: set[Line] = set()
    places = defaultdict(list)
    for page in pages:
        for line in _marginal(page):
            if _PAGE_NUMBER.fullmatch(line.text):
                found.add(line)
            places[round(line.box.top / 4), re.sub(r"\d+", "", line.text)].append(line)
        for picture in page.pictures:
            if not _MARGIN < picture.box.middle[1] / page.box.height < 1 - _MARGIN:
                places[round(picture.box.top / 4), repr(picture.figure)].append(picture)
    for (_, words), lines in places.items():
        if len(lines) >= max(2, len(pages) / 3) and not _TESTS_OWN.match(words):
            found.update(lines)
    return found


def _marginal(page: _Page) -> Iterator[Line]:
    """The lines in the top and bottom margins that a gap parts from the text."""
    lines = sorted(page.lines, key=lambda line: line.box.top)
    for inwards, edge in ((lines, 0), (lines[::-1], page.box.height)):
        count = 0
        for at, line in enumerate(inwards[:4]):
            y = line.box.middle[1]
            if not line.glyphs or abs(y - edge) > _MARGIN * page.box.height:
                break
            nearest = min(
                (abs(each.box.middle[1] - y) for each in inwards[at + 1 : at + 2]), default=999
            )
            if nearest > 1.5 * line.size or abs(y - edge) < _OUTSIDE_ANY_TEXT:
                count = at + 1
        yield from inwards[:count]


def _in_cyrillic(glyphs: list[Glyph]) -> list[Glyph]:
    """Old programs put Russian letters in the places of Western ones: "Âîïðîñ" for «Вопрос»."""
    letters = Counter("À" <= each.text <= "ÿ" for each in glyphs if each.text.isalpha())
    if letters[True] <= max(10, letters[False]):
        return glyphs
    return [each._replace(text=each.text.translate(_WESTERN_TO_CYRILLIC)) for each in glyphs]


def _is_garbled(text: str) -> bool:
    """A font may not say which characters its glyphs are."""
    return 5 * len(re.findall("[\ufffd\ue000-\uf8ff]", text)) > len(text)


def _picture(image: PdfImage, reading: ReadResult) -> Attachment:
    try:
        check_pixels(*image.get_px_size())
        shown = image.get_bitmap(render=True).to_pil()
    except PictureError as error:
        return Attachment(error.fault)
    except PdfiumError:
        return Attachment(PictureFault.DAMAGED)
    shown.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    file = BytesIO()
    if "DCTDecode" in image.get_filters() and shown.convert("RGBA").getextrema()[3][0] == 255:
        shown.convert("RGB").save(file, "JPEG", quality=JPEG_QUALITY)
    else:
        shown.save(file, "PNG", compress_level=3)
    return Attachment(keep_picture(reading, file.getvalue()))
