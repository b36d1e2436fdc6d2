"""Fonts, fills and pictures. `marked.xls` and `.ods` are `marked.xlsx` as LibreOffice saves it."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from xlsxwriter import Workbook

from studio.packs.reading.conventions import Convention
from studio.packs.reading.files import read_file
from studio.packs.reading.result import ReadOptions
from tests.studio.packs.formats.making import picture
from tests.studio.packs.tables.outcome import answers, doubts, rights, skips

WORKBOOKS = Path(__file__).parent / "workbooks"
ROWS = [
    ["Кто?", "кот", "пёс", "ёж"],
    ["Что?", "стол", "стул", "шкаф"],
    ["Где?", "тут", "там", "везде"],
]
RIGHT = [(0, 2), (1, 1), (2, 3)]
BOLD, YELLOW, GREY = {"bold": True}, {"bg_color": "#FFFF00"}, {"bg_color": "#D9D9D9"}


@pytest.fixture
def read(tmp_path):
    def read(rows, formats=None, pictures=(), convention=None):
        formats = formats or {}
        with Workbook(tmp_path / "book.xlsx") as book:
            sheet = book.add_worksheet()
            for y, row in enumerate(rows):
                for x, value in enumerate(row):
                    sheet.write(y, x, value, book.add_format(formats.get((y, x), {})))
            for y, x in pictures:
                sheet.embed_image(y, x, "in.png", {"image_data": BytesIO(picture())})
        return read_file(tmp_path / "book.xlsx", ReadOptions(convention=convention))

    return read


def column(x, look):
    return {(y, x): look for y in range(len(ROWS))}


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_each_sheet_has_its_own_way_to_mark_the_right_option(kind):
    reading = read_file(WORKBOOKS / f"marked.{kind}")
    assert [right.rstrip(".") for right in rights(reading)] == ["пёс", "7", "стол"] * 3
    assert doubts(reading) == [("NO_RIGHT",), ("SEVERAL_RIGHT", "утром", "ночью")] * 3
    assert reading.conventions == [Convention.BOLD, Convention.GREEN, Convention.COLOUR]
    shown = [
        item.picture
        and Image.open(BytesIO(reading.media[item.picture].whole())).convert("RGB").getpixel((0, 0))
        for item in reading.items[:3]
    ]
    assert shown == [(255, 0, 0), "", (0, 0, 255)]


@pytest.mark.parametrize(
    "background",
    [{}, column(1, BOLD), column(1, GREY) | column(2, GREY) | column(3, GREY)],
    ids=["plain", "a bold column", "grey"],
)
def test_a_filled_cell_stands_out_from_the_tables_own_style(read, background):
    marks = {at: background.get(at, {}) | YELLOW for at in RIGHT}
    reading = read(ROWS, background | marks)
    assert (rights(reading), reading.conventions) == (
        ["пёс", "стол", "везде"],
        [Convention.HIGHLIGHT],
    )


@pytest.mark.parametrize(
    "formats",
    [
        {(0, 2): BOLD},
        column(3, YELLOW),
        {(y, x): {"font_color": "red"} for y in range(3) for x in (1, 2, 3) if (y, x) not in RIGHT},
        column(1, {"bg_color": "red"}) | column(2, YELLOW) | column(3, {"bg_color": "green"}),
    ],
    ids=["begun", "one column", "the wrong ones", "a colour to each column"],
)
def test_unclear_marks_do_not_make_the_first_option_right(read, formats):
    assert read(ROWS, formats).items == []
    chosen = read(ROWS, formats, convention=Convention.FIRST_OPTION)
    assert rights(chosen) == ["кот", "стол", "тут"]


def test_the_host_chooses_between_two_ways_of_marking(read):
    formats = dict.fromkeys(RIGHT, BOLD) | dict.fromkeys([(0, 1), (1, 2), (2, 1)], YELLOW)
    assert doubts(read(ROWS, formats))[0] == ("CONFLICTING_KEYS", "кот", "пёс")
    assert Convention.HIGHLIGHT in read(ROWS, formats).alternatives
    assert rights(read(ROWS, formats, convention=Convention.HIGHLIGHT)) == ["кот", "стул", "тут"]


def test_a_mark_fills_in_for_a_key_and_must_not_contradict_one(read):
    rows = [[*row, key] for row, key in zip(ROWS, ["б", "", "а"], strict=True)]
    reading = read(rows, dict.fromkeys(RIGHT, BOLD))
    assert (rights(reading), doubts(reading)) == (
        ["пёс", "стол"],
        [("CONFLICTING_KEYS", "тут", "везде")],
    )


def test_one_of_the_options_in_a_cell_is_in_colour(tmp_path):
    with Workbook(tmp_path / "book.xlsx") as book:
        sheet, red = book.add_worksheet(), book.add_format({"font_color": "red"})
        sheet.write_column(0, 0, ["Кто?", "Что?"])
        sheet.write_rich_string(0, 1, "а) кот\n", red, "б) пёс")
        sheet.write_rich_string(1, 1, red, "а) стол", "\nб) стул")
    assert rights(read_file(tmp_path / "book.xlsx")) == ["пёс", "стол"]


def test_pictures_in_cells(read):
    rows = [["Картинка", "Вопрос", "Верный", "Неверный"], *(["", *row[:3]] for row in ROWS)]
    reading = read(rows, pictures=[(1, 0), (2, 2), (2, 3)])
    assert [bool(item.picture) for item in reading.items] == [True, False]
    assert skips(reading) == [(3, "PICTURE_OPTIONS")]


def test_a_test_typed_down_one_column(read):
    rows = [[cell] for row in ROWS for cell in (*row, "")]
    reading = read(rows, {(5 * y + x, 0): BOLD for y, x in RIGHT})
    assert answers(reading)[0] == ("Кто?", "пёс", "кот", "ёж")
    assert [(place.unit.name, place.number) for place in reading.places] == [
        ("ROW", n) for n in (1, 6, 11)
    ]
