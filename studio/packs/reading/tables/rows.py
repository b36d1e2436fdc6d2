"""Reading a table's rows as records, once the roles of its columns are known."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from statistics import median_low

from engine.media import NO_REVEAL
from studio.packs.items import QuestionItem, WordItem, folded
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.notes import NoteKind, write_note
from studio.packs.reading.result import (
    ColumnRole,
    Doubt,
    PlaceUnit,
    RecordPlace,
    SkipReason,
    TableLayout,
)
from studio.packs.reading.tables import headings, positions, profile
from studio.packs.reading.tables.answers import AnswerReader, OpenChoice, RolesFrom
from studio.packs.reading.tables.grid import (
    ErrorCell,
    Row,
    Worksheet,
    columns_with,
    has_question,
    padded,
)
from studio.packs.reading.tables.keys import Assumptions
from studio.packs.reading.tables.media_cells import MediaCells
from studio.packs.reading.tables.media_headings import ASKED_CLIPS
from studio.packs.text import tidy

_TOURS, _ROUNDS = 3, 5
_NAMES = {
    **dict.fromkeys(("i", "первый", "first"), 1),
    **dict.fromkeys(("ii", "второй", "second"), 2),
    **dict.fromkeys(("iii", "третий", "third"), 3),
    **dict.fromkeys(("iv", "финал", "final"), 4),
    **dict.fromkeys(("v", "суперигра", "супер-игра", "supergame"), 5),
}
_FILLER = re.compile(r"(?:тур|раунд|tour|round)(?![^\W\d])|[№#]")
_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0*|-?(?:[ыои]?й|st|nd|rd|th))?")
_ANY = re.compile(r"[-–—*0]*|любой|любые|все|нет|неважно|не важно|any|all|none|no")
_MOST_STRAYS = 0.1
"""The share of numbers beyond the last tour that still looks like slips of the hand."""

_ANSWERS = (ColumnRole.WORD, ColumnRole.RIGHT, ColumnRole.WRONG, ColumnRole.OPTION)
_CONTENT = (ColumnRole.TEXT, ColumnRole.CLUE, *ASKED_CLIPS, *_ANSWERS)
_RULE = re.compile(r"[-:\s]+")
"""The line under the header of a Markdown table."""
_KEEP_ORDER = re.compile(
    r"(?P<no>нет|no|false|ложь|0|[-–—])\.?"
    r"|(?:да|yes|true|истина|1|[+xхv✓✔])(?:\D+(?P<at>[1-9]\d?))?\W*",
    re.IGNORECASE,
)
"""«да», «нет», or with the right option's place, «да, верный № 4»."""


def _pin_of(cell: str, *, word: bool) -> int | None:
    number = _number_of(cell)
    return number if 0 < number <= (_ROUNDS if word else _TOURS) else None


def _means_any(cell: str) -> bool:
    return bool(_ANY.fullmatch(_bare(cell)))


def holds_pins(cells: Sequence[str], *, word: bool) -> bool:
    """False for another game's rounds, which would pin most of the items out of reach."""
    if not any(_pin_of(cell, word=word) for cell in cells):
        return all(map(_means_any, cells))
    last = _ROUNDS if word else _TOURS
    beyond = [number for number in map(_number_of, cells) if number > last]
    return last + 1 not in beyond or len(beyond) <= max(1, _MOST_STRAYS * len(cells))


@lru_cache(maxsize=64)
def _number_of(cell: str) -> int:
    """0 if it names none."""
    name = _bare(cell)
    found = _NUMBER.fullmatch(name)
    return int(found[1]) if found else _NAMES.get(name, 0)


def _bare(cell: str) -> str:
    return _FILLER.sub("", folded(tidy(cell))).strip()


class _ShiftDetector:
    """Finds typed rows whose cells have moved, through a separator too many or too few."""

    def __init__(self, roles: Sequence[ColumnRole], header: Row, rows: Sequence[Row]) -> None:
        widths = [len(row) for row in rows if len(row) > 1] or [0]
        self.usual = min(median_low(widths), len(header) or len(roles))
        """The number of cells in a row that needs no checking."""
        last = max(column for column, role in enumerate(roles) if role is not ColumnRole.IGNORED)
        self._reach = max(last + 1, len(header), median_low(widths))
        self._text = min(columns_with(roles, ColumnRole.TEXT, ColumnRole.CLUE), default=0)
        self._options = (
            columns_with(roles, ColumnRole.OPTION) if ColumnRole.POSITION in roles else []
        )

    def is_shifted(self, row: Row) -> bool:
        if len(row) > self.usual:
            text, following = row[self._text : self._text + 1], row[self._text + 1 :]
            cut_question = not has_question(text) and has_question(
                [cell for cell in following if cell[:1] == " "]
            )
            return cut_question or any(map(str.strip, row[self._reach :]))
        # With an option left out, the position takes its place and the level that of the position.
        options = [row[column].strip() for column in self._options if column < len(row)]
        return (
            len(options) > 1
            and not profile.is_code(options[0])
            and positions.could_be_position(options[-1], len(options) - 1)
        )


def read_records(
    sheet: Worksheet,
    layout: TableLayout,
    origin: RolesFrom,
    collector: RecordCollector,
    assumptions: Assumptions,
    within: str,
) -> None:
    roles, start = layout.roles, max(layout.first_row, 1) - 1
    if not columns_with(roles, *_CONTENT):
        return
    rows = sheet.rows[start:]
    above = next((row for row in reversed(sheet.rows[:start]) if any(row)), ())
    header = above if headings.may_be_header(above) else ()
    answers = AnswerReader(roles, origin, header, rows, assumptions)
    media = MediaCells(roles, rows, columns_with(roles, *_ANSWERS), collector)
    reader = _RowReader(roles, answers, media, collector)
    prompt, content = _joined(roles, ColumnRole.TEXT, ColumnRole.CLUE), _joined(roles, *_CONTENT)
    shifts = _ShiftDetector(roles, header, rows)
    width, read = len(roles), columns_with(roles, *_CONTENT, ColumnRole.POSITION)
    for number, row in enumerate(rows, start + 1):
        cells = row if len(row) >= width else padded(row, width)
        text = prompt(cells)
        if not (text or content(cells)) or row == header:  # A gap, a bare number, or a new page.
            continue
        if "--" in text and _RULE.fullmatch("".join(row)):
            continue
        place = RecordPlace(PlaceUnit.ROW, number, within)
        if ErrorCell in map(type, cells) and any(type(cells[c]) is ErrorCell for c in read):
            collector.skip(place, SkipReason.CELL_ERROR, content(cells))
        elif sheet.separated and len(row) != shifts.usual and shifts.is_shifted(row):
            collector.skip(place, SkipReason.MALFORMED, " ".join(row))
        else:
            reader.read(place, text, cells)


def _joined(roles: Sequence[ColumnRole], *wanted: ColumnRole) -> Callable[[Row], str]:
    """How to get a row's cells of these roles as one trimmed text."""
    match columns_with(roles, *wanted):
        case []:
            return lambda _: ""
        case [column]:
            return lambda row: row[column].strip()
        case columns:
            pick = itemgetter(*columns)
            return lambda row: "\n".join(filter(None, pick(row))).strip()


class _RowReader:
    """Hands each row of one table to the collector."""

    def __init__(
        self,
        roles: Sequence[ColumnRole],
        answers: AnswerReader,
        media: MediaCells,
        collector: RecordCollector,
    ) -> None:
        self._media = media
        self._answers = answers
        self._collector = collector
        self._both_kinds = {
            ColumnRole.TEXT,
            ColumnRole.RIGHT,
            ColumnRole.CLUE,
            ColumnRole.WORD,
        } <= set(roles)
        self._answer_cells = _joined(roles, *_ANSWERS)
        self._word = _joined(roles, ColumnRole.WORD)
        self._theme = _joined(roles, ColumnRole.THEME)
        self._pin = _joined(roles, ColumnRole.PIN)
        self._keep_order = _joined(roles, ColumnRole.KEEP_ORDER)
        self._note = _joined(roles, ColumnRole.NOTE)

    def read(self, place: RecordPlace, text: str, row: Row) -> None:
        word, theme, note, pin = self._word(row), self._theme(row), self._note(row), self._pin(row)
        picture, clip, reveal, lacks_media = "", None, NO_REVEAL, False
        if self._media.has_any(row):
            record = ParsedRecord(self._collector, place, text, notes=[note])
            if not self._media.gather(record, row):
                record.skip(SkipReason.PICTURE_OPTIONS)
                return
            picture, clip, reveal = record.asked.picture, record.asked.clip, record.reveal
            lacks_media = record.lacks_media
            note = write_note(record.notes, about=f"{text} {self._answer_cells(row)}")
        answer = self._answers.read(row)
        if isinstance(answer, OpenChoice):
            options, (why, likely) = answer
            tour = _pin_of(pin, word=False)
            doubt = Doubt(text, tuple(options), likely, theme, note, picture, tour, clip, reveal)
            self._collector.doubt(place, why, doubt)
            return
        right, wrong = answer
        if word and right.strip():
            self._collector.skip(place, SkipReason.SEVERAL_RIGHT, text)
            return
        if not (word or right) and (picture or clip or has_question([text])):  # Not a subheading.
            doubt = Doubt(text, (), (), theme, note, picture, _pin_of(pin, word=True), clip, reveal)
            self._collector.doubt(place, SkipReason.NO_RIGHT, doubt)
            return
        if lacks_media and not text:
            self._collector.skip(place, SkipReason.NEEDS_MEDIA, word or right)
            return
        # Where each kind has its own columns, even a draft is known for what it is.
        kind = (WordItem if word else QuestionItem) if self._both_kinds else None
        number = _pin_of(pin, word=kind is not QuestionItem and not any(wrong)) if pin else None
        if pin and not number and not _means_any(pin):
            note = write_note([(NoteKind.NO_PIN, pin), note], about=f"{text} {right}{word}")
        keep, right_at = None, None
        if cell := self._keep_order(row):
            if not (order := _KEEP_ORDER.fullmatch(cell)):
                self._collector.skip(place, SkipReason.UNCLEAR_ORDER, text)
                return
            keep, right_at = not order["no"], int(order["at"]) - 1 if order["at"] else None
        self._collector.add(
            place,
            text,
            word or right,
            wrong,
            theme=theme,
            note=note,
            picture=picture,
            clip=clip,
            reveal=reveal,
            pin=number,
            kind=kind,
            right_at=right_at,
            keep_order=keep,
        )
