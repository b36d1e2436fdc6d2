"""Handing a document's entries to the collector: as items, as doubts, or as text left out."""

import re
from collections.abc import Sequence

from studio.packs.items import folded
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.conventions import Convention
from studio.packs.reading.emphasis import Emphasis
from studio.packs.reading.errors import ColumnsError, ReadError, TableCause
from studio.packs.reading.formats.lines import title_or_skip
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.notes import NoteKind
from studio.packs.reading.result import (
    PlaceUnit,
    ReadOptions,
    RecordPlace,
    SkipReason,
)
from studio.packs.reading.tables.layouts import read_sheets
from studio.packs.reading.tables.statements import OPPOSITES
from studio.packs.reading.typed.cleaning import clean_answer, clean_question
from studio.packs.reading.typed.evidence import Evidence
from studio.packs.reading.typed.keywords import (
    FIRST_IS_RIGHT,
    MATCHING,
    ON_THE_THEME,
    SPEAKS_OF_EMPHASIS,
    WRONG_IS_SET_OFF,
)
from studio.packs.reading.typed.lines import Line, joined
from studio.packs.reading.typed.records import (
    DataTable,
    Entry,
    KeyList,
    Prose,
    Record,
    Round,
    Theme,
)
from studio.packs.text import has_cyrillic

_LABELS_ALONE = re.compile(
    r"[a-hа-з][.)]?(?:[,; ]+[a-hа-з][.)]?)*|\d\)|1\W.{1,9}\b2\W.{1,9}\b3\W.*", re.IGNORECASE
)
_CHOICES = {word.lower(): (word, pair) for pair in OPPOSITES for word in pair}
_SIGNS = {"+": "верно", "-": "неверно", "–": "неверно"}
_LONGEST_THEME = 60


def deliver(
    entries: Sequence[Entry], unit: PlaceUnit, collector: RecordCollector, options: ReadOptions
) -> None:
    _Delivery(entries, unit, collector, options).run()


class _Delivery:
    def __init__(
        self,
        entries: Sequence[Entry],
        unit: PlaceUnit,
        collector: RecordCollector,
        options: ReadOptions,
    ) -> None:
        self._entries, self._unit = entries, unit
        self._collector, self._options = collector, options
        prose = [line for entry in entries if isinstance(entry, Prose) for line in entry.lines]
        chosen = options.convention
        if not chosen and any(FIRST_IS_RIGHT.search(line.text, 0, 300) for line in prose):
            chosen = Convention.FIRST_OPTION
        if not chosen and any(WRONG_IS_SET_OFF.search(line.text, 0, 300) for line in prose):
            chosen = Convention.NONE
        tests = [entry for entry in entries if isinstance(entry, Record) and entry.options]
        self._evidence = Evidence(tests, chosen)
        self._headings_are_themes = sum(line.heading for line in prose) > 1
        self._tables = [entry for entry in entries if isinstance(entry, DataTable)]
        self._numbered = 2 * sum(test.introduced for test in tests) > len(tests)
        self._theme = ""
        self._round = Round(None)

    def run(self) -> None:
        for entry in self._entries:
            match entry:
                case Record():
                    self._record(entry)
                case Theme(name):
                    self._theme = name
                case Round():
                    self._round = entry
                case DataTable():
                    self._table(entry)
                case Prose(lines) | KeyList(lines):
                    self._prose(lines)
        reading = self._collector.reading
        reading.conventions = list(
            dict.fromkeys([*reading.conventions, *self._evidence.conventions])
        )
        others = {*reading.alternatives, *self._evidence.alternatives} - {*reading.conventions}
        reading.alternatives = [each for each in Convention if each in others]

    def _place(self, number: int) -> RecordPlace:
        return RecordPlace(self._unit, number)

    def _prose(self, lines: Sequence[Line]) -> None:
        if not (lines := [line for line in lines if line.text]):
            return
        reading, first = self._collector.reading, lines[0]
        if not (reading.items or reading.skipped or reading.titled):
            title_or_skip(self._collector, self._place(first.number), first.text)
            lines = lines[1:]
            if named := ON_THE_THEME.search(first.text, 0, 300):
                self._theme = named[1]
        elif first.heading and self._headings_are_themes and len(first.text) <= _LONGEST_THEME:
            self._theme, lines = first.text.rstrip(":."), lines[1:]
        if lines:
            self._collector.skip(self._place(lines[0].number), SkipReason.MALFORMED, joined(lines))

    def _record(self, record: Record) -> None:
        text, remarks = clean_question(record.stem, introduced=record.introduced)
        parsed = ParsedRecord(self._collector, self._place(record.line), text, self._theme)
        parsed.notes += (*remarks, *record.notes)
        parsed.pin = record.pin
        lines = [*record.stem, *(line for option in record.options for line in option.lines)]
        if SPEAKS_OF_EMPHASIS.search(text, 0, 300) and any(
            line.has_in_part(Emphasis.BOLD | Emphasis.UNDERLINE | Emphasis.ITALIC) for line in lines
        ):
            parsed.add_note(NoteKind.LOST_EMPHASIS)
        for line in lines:
            for attachment in line.attachments:
                parsed.asked.add(attachment)
        if text and not (parsed.asked or any(map(str.isalnum, text))):
            parsed.skip(SkipReason.NO_TEXT)
        elif record.options:
            self._choice(record, parsed)
        else:
            self._open(record, parsed)

    def _choice(self, record: Record, parsed: ParsedRecord) -> None:
        options, finding, remarks = self._evidence.verdict(record)
        parsed.notes += (*remarks, *(option.remark for option in record.options if option.remark))
        pictured = [option for option in record.options if option.attachments]
        if len(pictured) > 1 or any(not option.text for option in pictured):
            parsed.skip(SkipReason.PICTURE_OPTIONS)
        elif not finding.doubt:
            parsed.as_question(options[finding.options[0]], options)
        elif finding.doubt is SkipReason.MATCHING or (
            finding.options and MATCHING.search(parsed.text, 0, 300)
        ):
            parsed.skip(SkipReason.MATCHING)
        elif finding.doubt is SkipReason.NO_RIGHT and self._is_mere_list(record):
            parsed.skip(SkipReason.MALFORMED)
        else:
            parsed.as_doubt(finding.doubt, options, finding.options)

    def _is_mere_list(self, record: Record) -> bool:
        """A lesson's aims have bullets too, but no number and no question mark."""
        asks = record.introduced or any("?" in line.text for line in record.stem)
        return self._numbered and not (asks or record.options[0].name)

    def _open(self, record: Record, parsed: ParsedRecord) -> None:
        if parsed.pin is None and self._round.firm:
            parsed.pin = self._round.number
        answers = []
        for statement in record.statements:
            text, remarks = (
                (statement.text, ())
                if statement.verbatim
                else clean_answer(statement.text, parsed.text)
            )
            answers.append(text)
            parsed.notes += remarks
        convention = record.statements[0].convention if answers else None
        doubt = record.flaw
        if not any(answers):
            doubt = SkipReason.NO_RIGHT
        elif len({folded(answer).rstrip(".") for answer in answers}) > 1:
            doubt = SkipReason.CONFLICTING_KEYS
        elif _LABELS_ALONE.fullmatch(answers[0], 0, 40) and not record.statements[0].verbatim:
            # A letter or a whole key is no answer. What it refers to has not been found.
            doubt = SkipReason.MALFORMED
        elif convention and self._options.convention is Convention.NONE:
            doubt = SkipReason.UNSURE_ANSWER
        if doubt:
            parsed.as_doubt(doubt, answers)
            return
        if convention:
            self._evidence.conventions[convention] = None
        if answers[0] in _SIGNS and "?" not in parsed.text and has_cyrillic(parsed.text):
            answers[0] = _SIGNS[answers[0]]
        if choice := _CHOICES.get(answers[0].lower().rstrip(".!")):
            parsed.pin = record.pin
            parsed.as_question(*choice)
            return
        if record.synonyms:
            parsed.add_note(NoteKind.ACCEPTED, *record.synonyms)
        parsed.as_question(answers[0])

    def _table(self, table: DataTable) -> None:
        """Its rows are read as a spreadsheet's, but the host finds them by the document's lines."""
        with self._collector.relocating(lambda place: self._place(table.lines[place.number - 1])):
            self._rows(table)

    def _rows(self, table: DataTable) -> None:
        reading = self._collector.reading
        source, previews, kind = reading.source, reading.tables, reading.format
        name = f"№ {self._tables.index(table) + 1}" if len(self._tables) > 1 else ""
        try:
            read_sheets([table.sheet._replace(name=name)], self._collector, self._options)
        except ReadError as error:
            aside = error.cause is TableCause.NO_TEXT_COLUMN or not isinstance(error, ColumnsError)
            if not aside or len(self._entries) == 1:
                raise
            excerpt = " ".join(table.sheet.rows[0])
            self._collector.skip(RecordPlace(PlaceUnit.ROW, 1), SkipReason.OTHER_KIND, excerpt)
            reading.tables = []
        finally:
            reading.source, reading.format = source, kind
        reading.tables = [*previews, *reading.tables]
