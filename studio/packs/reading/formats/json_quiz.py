"""The reader of the JSON that quiz bots and sites keep.

Fields' names are only hints. What each holds is settled by the values of all the records.
"""

import re
from collections.abc import Sequence
from itertools import islice

from studio.packs import limits
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.conventions import Convention
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.formats.json_media import gather_media
from studio.packs.reading.formats.json_options import (
    JsonOption,
    as_flag,
    as_text,
    by_id,
    flag_field,
    flagged,
    ids_of,
    labelled,
    options_in,
)
from studio.packs.reading.formats.json_records import (
    OWN_KEY,
    Fields,
    Hint,
    JsonRecord,
    find_records,
    hint_of,
    is_choice,
    is_scalar,
    title_of,
    words_of,
)
from studio.packs.reading.formats.json_text import parse_json_values
from studio.packs.reading.formats.markup import to_plain
from studio.packs.reading.formats.opentdb import is_opentdb, read_opentdb
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.result import FileFormat, PlaceUnit, ReadOptions, RecordPlace, SkipReason
from studio.packs.reading.tables import positions, profile
from studio.packs.reading.tables.grid import CellBudget, Worksheet, spread
from studio.packs.reading.tables.keys import (
    Assumptions,
    KeyColumn,
    KeyFit,
    KeyHints,
    Unsettled,
    Verdict,
    agreed,
    key_fit,
    one_of,
)
from studio.packs.reading.tables.layouts import read_sheets
from studio.packs.reading.tables.marking import Marking, standing_out

_POSITIONAL = re.compile(r"\b(?:index\w*|idx|ind|indices|id|pos|position|номер|индекс)\b")
_ENOUGH_TO_SEE_A_KEY = 5
"""From this many records, small numbers under an unknown name are no chance."""
_LISTS = (Hint.OPTION, Hint.ANSWER, None)


def read_json(text: str, collector: RecordCollector, options: ReadOptions) -> None:
    values = parse_json_values(text)
    document = values[0] if len(values) == 1 else values
    reading = collector.reading
    if is_opentdb(document):
        reading.format = FileFormat.OPENTDB
        read_opentdb(document, collector)
        return
    reading.format = FileFormat.JSON
    if rows := _table_in(document):
        read_sheets([Worksheet("", list(CellBudget().admit(rows)))], collector, options)
        return
    records = list(islice(find_records(document), limits.RECORDS + 1))
    if not records:
        raise ReadError(ReadCause.NO_QUESTIONS_IN_JSON if document else ReadCause.EMPTY)
    reading.set_title(title_of(document))
    sample = [fields for (fields,) in spread([(record.fields,) for record in records])]
    reader = _QuizReader(sample, Assumptions(reading, options.convention))
    for number, record in enumerate(records, 1):
        reader.read(record, ParsedRecord(collector, RecordPlace(PlaceUnit.QUESTION, number)))


def _table_in(document: object) -> list[list[str]]:
    """A list of flat lists is a table like any other, and so is an object of questions' answers."""
    if isinstance(document, dict) and all(map(is_scalar, document.values())):
        worded = sum(" " in f"{key}{value}" for key, value in document.items())
        pairs = [[key, as_text(value)] for key, value in document.items()]
        return (
            pairs
            if len(pairs) > 2 and 2 * worded > len(pairs) and not any(map(hint_of, document))
            else []
        )
    rows = document if isinstance(document, list) else []
    if all(isinstance(row, list) and all(map(is_scalar, row)) for row in rows):
        return [list(map(as_text, row)) for row in rows]
    return []


class _QuizReader:
    """Reads the records of one file, having settled which of their fields holds what."""

    def __init__(self, sample: Sequence[Fields], assumptions: Assumptions) -> None:
        self._assumptions = assumptions
        self._names = list(dict.fromkeys(name for fields in sample for name in fields))[
            : limits.COLUMNS
        ]
        self._named = {
            hint: [n for n in self._names if hint_of(n) is hint] for hint in (*Hint, None)
        }
        self._texts = self._text_fields(sample)
        self._lists = self._list_fields(sample)
        self._spread = self._spread_fields()
        choices = [(fields, options) for fields in sample if (options := self._options(fields))]
        self._flag = flag_field([options for _, options in choices])
        self._answers = [
            name
            for hint in (Hint.RIGHT, Hint.ANSWER, Hint.WORD)
            for name in self._named[hint]
            if name not in self._spread
        ]
        self._keys = self._key_fields(choices)
        keyed = bool(self._keys or self._flag is not None)
        self._only_wrong = not keyed and self._lists_only_wrong(choices)
        texts = [[option.text for option in options] for _, options in choices]
        self._marking = Marking(texts, assumptions, keyed=keyed, signs=True)
        self._keyed = keyed or self._marking.signed

    def _text_fields(self, sample: Sequence[Fields]) -> list[str]:
        """Those that may hold the question, the likeliest first."""

        def rank(name: str) -> tuple[bool, float, bool, float]:
            texts = [
                text for fields in sample if isinstance(text := fields.get(name), str) and text
            ]
            wordy = bool(texts) and not profile.holds_codes(texts)
            named = hint_of(name) is Hint.QUESTION and wordy
            asking = round(profile.share(texts, lambda text: "?" in text))
            return named, asking, wordy and hint_of(name) is Hint.TEXT, profile.length(texts)

        ranks = {
            name: rank(name)
            for hint in (Hint.QUESTION, Hint.TEXT, None)
            for name in self._named[hint]
        }
        names = sorted(ranks, key=ranks.__getitem__, reverse=True)
        # Where records differ in their names, the others stand in for the first.
        return [
            n
            for n in names
            if n == names[0] or ranks[n][0] or not any(n in f and names[0] in f for f in sample)
        ]

    def _list_fields(self, sample: Sequence[Fields]) -> list[str]:
        """Those that may hold all the options, the likeliest first."""
        found = {
            hint: [
                n for n in self._named[hint] if any(is_choice(fields.get(n)) for fields in sample)
            ]
            for hint in _LISTS
        }
        wrong = (fields.get(name) for name in self._named[Hint.WRONG] for fields in sample)
        if found[Hint.OPTION] or any(isinstance(each, list) for each in wrong):
            return found[Hint.OPTION]
        # Tags are a list too, but no answer is among them.
        return found[Hint.ANSWER] or [
            n for n in found[None] if not re.search("tag|keyword|hint", words_of(n))
        ]

    def _spread_fields(self) -> list[str]:
        """Options that each have a field of their own."""
        names = [
            name
            for name in self._names
            if (hint_of(name) is Hint.OPTION or words_of(name.rpartition("\n")[2]) == "a")
            and name not in self._lists
            and not _POSITIONAL.search(words_of(name))
        ]
        return names if len(names) > 1 else []

    def _options(self, fields: Fields) -> list[JsonOption]:
        for name in self._lists:
            if fields.get(name) and not is_scalar(fields[name]):
                return options_in(fields[name])
        options = (
            labelled((name, fields[name]) for name in self._spread if name in fields)
            if self._spread
            else []
        )
        return options if any(option.text for option in options) else []

    def _key_fields(
        self, choices: Sequence[tuple[Fields, list[JsonOption]]]
    ) -> dict[str, "_KeyField"]:
        """Those that point among the options. One of unknown name counts only if no other does."""
        named = {name: _KeyField(name, choices, self._assumptions) for name in self._answers}
        if fitting := {name: key for name, key in named.items() if key.fits}:
            return fitting
        if self._flag is not None:
            return {}
        unknown = (
            name for name in self._named[None] if name not in (*self._texts, *self._lists, OWN_KEY)
        )
        keys = {name: _KeyField(name, choices, self._assumptions) for name in unknown}
        convincing = {name: key for name, key in keys.items() if key.convinces}
        return convincing if len(convincing) == 1 else {}

    def _lists_only_wrong(self, choices: Sequence[tuple[Fields, list[JsonOption]]]) -> bool:
        """Whether the answers are texts like the options, and yet never among them."""
        pairs = [(self._answer(fields), options) for fields, options in choices]
        answers = [answer[0] for answer, _ in pairs if len(answer) == 1]
        texts = [option.text for _, options in pairs for option in options]
        echoed = sum(
            any(answer in option.text or option.text in answer for option in options if option.text)
            for found, options in pairs
            for answer in found[:1]
        )
        return (
            len(answers) > max(2, len(pairs) / 2)
            and 5 * echoed < len(answers)
            and profile.holds_codes(answers) == profile.holds_codes(texts)
            and profile.length(answers) < 2 * profile.length(texts)
        )

    def _answer(self, fields: Fields) -> list[str]:
        """The typed answer, and any synonyms."""
        given = (
            options_in(fields[name])
            for name in self._answers
            if name in fields and not (name in self._lists and is_choice(fields[name]))
        )
        return next(
            filter(None, ([each.text for each in answers if each.text] for answers in given)), []
        )

    def _first(self, fields: Fields, names: Sequence[str]) -> str:
        return next(filter(None, (as_text(fields.get(name)) for name in names)), "")

    def read(self, found: JsonRecord, record: ParsedRecord) -> None:
        fields = found.fields
        self._describe(found, record)
        options = self._options(fields)
        wrong = [
            each.text for name in self._named[Hint.WRONG] for each in options_in(fields.get(name))
        ]
        if not (record.text or record.asked):
            record.skip(
                SkipReason.NO_TEXT if options or self._answer(fields) else SkipReason.MALFORMED
            )
        elif options and not self._only_wrong and (len(options) > 1 or not self._answer(fields)):
            self._choose(fields, options, record)
        else:
            self._state(fields, list(filter(None, wrong + [each.text for each in options])), record)

    def _describe(self, found: JsonRecord, record: ParsedRecord) -> None:
        fields = found.fields
        text = self._first(fields, self._texts)
        if text.startswith("<p>") and text.endswith("</p>"):
            text = to_plain(text, "html").text
        record.text = f"{text}\n{self._first(fields, self._named[Hint.CODE])}".strip()
        theme = self._first(fields, self._named[Hint.THEME])
        record.theme = theme if theme and not theme.isdecimal() else found.theme
        record.notes += (as_text(fields.get(name)) for name in self._named[Hint.NOTE])
        gather_media(fields, record)

    def _state(self, fields: Fields, wrong: Sequence[str], record: ParsedRecord) -> None:
        """The right answer has a field of its own."""
        answers = self._answer(fields)
        if not answers:
            record.as_doubt(SkipReason.NO_RIGHT, wrong)
        elif wrong and len(answers) > 1:
            record.as_doubt(SkipReason.SEVERAL_RIGHT, [*answers, *wrong], range(len(answers)))
        elif wrong:
            record.as_question(answers[0], wrong)
        elif answers[0].lower() in ("true", "false"):
            record.as_statement(true=answers[0].lower() == "true")
        elif (
            self._keys
            and positions.label(answers[0])
            and any(key.points for key in self._keys.values())
        ):
            record.as_doubt(SkipReason.NUMBER_OR_POSITION, answers[:1])  # Its options are missing.
        else:
            record.as_open(answers)

    def _choose(self, fields: Fields, options: Sequence[JsonOption], record: ParsedRecord) -> None:
        texts = [option.text for option in options]
        if not any(texts) or profile.holds_pictures(texts):
            record.skip(SkipReason.PICTURE_OPTIONS)
            return
        verdicts = [self._marking.verdict(texts)]
        texts = self._marking.unmarked(texts)
        verdicts += (key.verdict(fields, options, texts) for key in self._keys.values())
        if self._flag is not None:
            verdicts.append(one_of(flagged(options, self._flag)))
        verdict = agreed(verdicts)
        if verdict is None and (answers := self._answer(fields)):
            likely = (positions.by_text(answer, texts) for answer in answers)
            verdict = Unsettled(
                SkipReason.RIGHT_NOT_AMONG_OPTIONS, tuple(n for n in likely if n is not None)
            )
        elif verdict is None and self._keyed:
            verdict = Unsettled(SkipReason.NO_RIGHT)
        elif verdict is None:
            verdict = self._assumptions.by_place(texts, standing_out(texts))
        texts = positions.without_labels(texts) or texts
        if isinstance(verdict, Unsettled):
            record.as_doubt(verdict.why, texts, verdict.likely)
        else:
            record.as_question(texts[verdict], texts)


class _KeyField:
    """A field that may name right options: by text, letter, number or id, or as a list of flags."""

    def __init__(
        self,
        name: str,
        choices: Sequence[tuple[Fields, list[JsonOption]]],
        assumptions: Assumptions,
    ) -> None:
        self._name = name
        given = [(f[name], options) for f, options in choices if f.get(name) not in (None, "", [])]
        # The options themselves are no key.
        given = [
            (value, options)
            for value, options in given
            if is_scalar(value) or options_in(value) != options
        ]
        flags = sum(_flags_in(value, options) is not None for value, options in given)
        keys = [(key, options) for value, options in given for key in _keys_in(value)[:1]]
        texts = [(key, [option.text for option in options]) for key, options in keys]
        indexed = bool(re.search("ind|idx|индекс", words_of(name)))
        own = sum(by_id(key, options) is not None for key, options in keys)
        usual = _numbering([options for _, options in keys])
        self._by_id = not (indexed or usual) and 2 * own > len(keys)
        fits = [key_fit(*each) for each in texts]
        self.points = self._by_id or fits.count(KeyFit.POSITION) > fits.count(KeyFit.TEXT)
        """Whether it holds positions or ids, rather than texts."""
        self.fits = (
            self._by_id or 2 * (flags + len(fits) - fits.count(KeyFit.NOTHING)) >= len(given) > 0
        )
        numbers = [key for key, _ in keys]
        count = max((len(options) for _, options in keys), default=0)
        self.convinces = (
            self.fits
            and 2 * len(given) > len(choices)
            and (
                2 * fits.count(KeyFit.TEXT) > len(keys)
                or (
                    len(keys) >= _ENOUGH_TO_SEE_A_KEY
                    and len(set(numbers)) > 2
                    and profile.holds_positions(numbers, count)
                    and not profile.resembles_level(numbers, count)
                )
            )
        )
        """Whether its values alone show that it is a key."""
        hints = KeyHints(
            positional=bool(_POSITIONAL.search(words_of(name))),
            usual=None if indexed else usual,
            zero_is_meant=usual is not Convention.FROM_ONE or indexed,
            guessed=hint_of(name) is None,
        )
        self._column = KeyColumn(texts, hints, assumptions)

    def verdict(
        self, fields: Fields, options: Sequence[JsonOption], texts: Sequence[str]
    ) -> Verdict | None:
        value = fields.get(self._name)
        if not is_scalar(value) and (flags := _flags_in(value, options)) is not None:
            return one_of(flags)
        verdicts = [self._one(key, options, texts) for key in _keys_in(value)]
        verdict = agreed(verdicts)
        if len(verdicts) > 1 and verdict is not None:
            named = [verdict] if isinstance(verdict, int) else verdict.likely
            return Unsettled(SkipReason.SEVERAL_RIGHT, tuple(named))
        return verdict

    def _one(self, key: str, options: Sequence[JsonOption], texts: Sequence[str]) -> Verdict | None:
        if not self._by_id:
            return self._column.verdict(key, texts)
        index = by_id(key, options)
        return Unsettled(SkipReason.RIGHT_NOT_AMONG_OPTIONS) if index is None else index


def _keys_in(value: object) -> list[str]:
    if is_scalar(value):
        return [key] if (key := as_text(value)) else []
    return [option.text for option in options_in(value) if option.text]


def _flags_in(value: object, options: Sequence[JsonOption]) -> list[int] | None:
    """The raised ones, if it has a flag for each option."""
    values = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(values, list) or len(values) != len(options):
        return None
    flags = list(map(as_flag, values))
    # Beside two options, [0, 1] may name them both.
    if None in flags or (len(flags) < 3 and not all(isinstance(each, bool) for each in values)):
        return None
    return [index for index, flag in enumerate(flags) if flag]


def _numbering(questions: Sequence[Sequence[JsonOption]]) -> Convention | None:
    """How the options count themselves, if they carry plain numbers."""
    for first, convention in enumerate((Convention.FROM_ZERO, Convention.FROM_ONE)):
        numbered = (
            str(n) in ids_of(option) for row in questions for n, option in enumerate(row, first)
        )
        if questions and all(numbered):
            return convention
    return None
