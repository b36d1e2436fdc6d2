"""Guessing the roles of a table's columns, from their headings or from what they hold."""

from collections import Counter
from collections.abc import Mapping, Sequence

from studio.packs.reading.errors import TableCause
from studio.packs.reading.result import ColumnRole
from studio.packs.reading.tables import headings, listed, positions, profile
from studio.packs.reading.tables.grid import (
    ColumnDoubt,
    RoleGuess,
    Row,
    assign,
    columns_with,
    has_question,
    padded,
    values,
)
from studio.packs.reading.tables.keys import KeyFit, key_fit
from studio.packs.reading.tables.media_headings import ASKED_CLIPS, holds_clips, name_media_columns
from studio.packs.reading.tables.rows import holds_pins

_SINGLE = (ColumnRole.TEXT, ColumnRole.CLUE, ColumnRole.WORD, ColumnRole.RIGHT, ColumnRole.POSITION)

_SHORTEST_CLUE = 12
_SHORTEST_NOTE = 40
_ENOUGH_FOR_NUMBERS = 5
"""With this many rows, small numbers in the last column are no chance."""


def guess_named(header: Row, sample: Sequence[Row], width: int) -> RoleGuess:
    named = _by_heading(header, sample, width)
    roles = [role or ColumnRole.IGNORED for role in named]
    unknown = [column for column, role in enumerate(named) if not role and values(sample, column)]
    if not sample:
        return RoleGuess(roles)
    if not columns_with(roles, ColumnRole.TEXT, ColumnRole.CLUE):
        # Beside a clip, a column of unknown purpose may be its title, which is no question.
        clipped = columns_with(roles, *ASKED_CLIPS)
        texts = [c for c in unknown if not clipped or has_question(values(sample, c))]
        if (text := profile.text_column(sample, texts)) is not None:
            roles[text] = ColumnRole.TEXT
            unknown.remove(text)
        elif not clipped:
            return RoleGuess(roles, ColumnDoubt(TableCause.NO_TEXT_COLUMN, unknown or range(width)))
    _settle_names(roles, header, sample)
    if repeated := [role for role in _SINGLE if roles.count(role) > 1]:
        doubt = ColumnDoubt(TableCause.REPEATED_COLUMN, columns_with(roles, *repeated))
        return RoleGuess(roles, doubt)
    if ColumnRole.OPTION in roles:
        return RoleGuess(roles, _settle_key(roles, header, sample, unknown))
    if not columns_with(roles, ColumnRole.RIGHT, ColumnRole.WORD):
        if unknown:
            roles[unknown[0]] = ColumnRole.RIGHT
        return RoleGuess(roles, ColumnDoubt(TableCause.NO_ANSWER_COLUMN, unknown or range(width)))
    # Wrong options under a strange heading, or under none, must not be dropped quietly.
    suspects = [c for c in unknown if _resembles(sample, c, columns_with(roles, ColumnRole.RIGHT))]
    if ColumnRole.WRONG in roles:
        names = padded(header, width)
        suspects = [
            c for c in suspects if roles[c - 1] is ColumnRole.WRONG and not names[c].strip()
        ]
    assign(roles, suspects, ColumnRole.WRONG)
    return RoleGuess(roles, ColumnDoubt(TableCause.UNKNOWN_COLUMN, suspects) if suspects else None)


def _by_heading(header: Row, sample: Sequence[Row], width: int) -> list[ColumnRole | None]:
    roles: list[ColumnRole | None] = []
    for column, heading in enumerate(padded(header, width)):
        role = headings.role_of(heading)
        if not heading.strip() and roles and roles[-1] in (ColumnRole.WRONG, ColumnRole.OPTION):
            # One heading over several columns.
            last = next(name for name in reversed(header[:column]) if name.strip())
            common = len(values(sample, column)) > len(sample) / 2
            if not headings.label_of(last) and (common or headings.is_plural(last)):
                role = roles[-1]
        roles.append(role)
    name_media_columns(roles, header[:width], sample)
    return roles


def _settle_names(roles: list[ColumnRole], header: Row, sample: Sequence[Row]) -> None:
    """Some headings mean one thing alone and another in company."""
    if ColumnRole.TEXT in roles and not (ColumnRole.WORD in roles and ColumnRole.RIGHT in roles):
        assign(roles, columns_with(roles, ColumnRole.CLUE), ColumnRole.NOTE)
    answers = columns_with(roles, ColumnRole.RIGHT)
    names = Counter(header[column].strip().casefold() for column in answers)
    assign(
        roles, [c for c in answers if names[header[c].strip().casefold()] > 1], ColumnRole.OPTION
    )
    if not columns_with(roles, ColumnRole.OPTION, ColumnRole.WRONG):
        lists = [c for c in answers if listed.splitter(values(sample, c))]
        assign(roles, lists[:1], ColumnRole.OPTION)
    options, answers = columns_with(roles, ColumnRole.OPTION), columns_with(roles, ColumnRole.RIGHT)
    if options and len(answers) == 2:  # The answer is given twice, as a letter and in full.
        codes = [column for column in answers if profile.holds_codes(values(sample, column))]
        assign(roles, codes[:1], ColumnRole.POSITION)
    if (
        ColumnRole.WRONG in roles
        and not columns_with(roles, ColumnRole.RIGHT, ColumnRole.POSITION)
        and len(options) == 1
    ):
        assign(roles, options, ColumnRole.RIGHT)
    words = ColumnRole.WORD in roles or not columns_with(roles, ColumnRole.WRONG, ColumnRole.OPTION)
    for column in columns_with(roles, ColumnRole.PIN):
        if not holds_pins(values(sample, column), word=words):
            roles[column] = ColumnRole.IGNORED


def _resembles(sample: Sequence[Row], column: int, answers: Sequence[int]) -> bool:
    """Whether the column follows an answer's, and is filled the same way."""
    cells = values(sample, column)
    return len(cells) > len(sample) / 2 and any(
        answer < column
        and profile.holds_codes(values(sample, answer)) == profile.holds_codes(cells)
        for answer in answers
    )


def guess_unnamed(sample: Sequence[Row], width: int) -> RoleGuess:
    guesser = _Guesser(sample, width)
    return RoleGuess(guesser.roles, guesser.assign())


class _Guesser:
    """Gives roles to the columns of a table that has no headings, by what they hold."""

    def __init__(self, sample: Sequence[Row], width: int) -> None:
        self.roles = [ColumnRole.IGNORED] * width
        self._sample = sample
        self._cells = [values(sample, column) for column in range(width)]

    def assign(self) -> ColumnDoubt | None:
        used = [column for column, cells in enumerate(self._cells) if cells]
        text = profile.text_column(self._sample, used)
        if text is None:
            return ColumnDoubt(TableCause.NO_TEXT_COLUMN, used)
        self.roles[text] = ColumnRole.TEXT
        before = [c for c in used if c < text and not self._is_code(c)]
        after = self._without_extras([c for c in used if c > text], themed=bool(before))
        if not after and not before:
            before = [c for c in used if c < text][-1:]  # "1961; the year of the first flight"
        if not after:
            return self._answer_before(before, text)
        if before:
            self.roles[before[0]] = ColumnRole.THEME
        if len(after) < 3 and (split := listed.splitter(self._cells[after[0]])):
            return self._listed(after, max(map(len, map(split, self._cells[after[0]]))))
        doubt = self._answers(after)
        if len(before) > 1:
            return ColumnDoubt(TableCause.UNKNOWN_COLUMN, before)
        if len(after) == 1:
            return doubt or self._lone_answer(text, after[0], before)
        if ColumnRole.WRONG in self.roles and (leading := self._leading_positions(text)):
            return ColumnDoubt(TableCause.POSITION_OR_LEVEL, leading)
        return doubt

    def _listed(self, columns: Sequence[int], count: int) -> ColumnDoubt | None:
        """The options stand in one cell, and a key may follow."""
        options, *keys = columns
        self.roles[options] = ColumnRole.OPTION
        assign(self.roles, keys, ColumnRole.RIGHT)
        levels = [key for key in keys if profile.resembles_level(self._cells[key], count)]
        return ColumnDoubt(TableCause.POSITION_OR_LEVEL, levels) if levels else None

    def _is_code(self, column: int) -> bool:
        return profile.holds_codes(self._cells[column])

    def _without_extras(self, columns: list[int], *, themed: bool) -> list[int]:
        """Set aside a theme, a note, a picture or a clip at either end of the answers."""
        while len(columns) > 1:
            *others, last = columns
            longest = max(profile.length(self._cells[column]) for column in others)
            if profile.holds_pictures(self._cells[last]):
                self.roles[last] = ColumnRole.PICTURE
            elif holds_clips(self._cells[last]) and not any(
                holds_clips(self._cells[c]) for c in others
            ):
                self.roles[last] = ColumnRole.VIDEO
            elif profile.length(self._cells[last]) > max(_SHORTEST_NOTE, 3 * longest):
                self.roles[last] = ColumnRole.NOTE
            elif self._is_level(last, others):
                pass
            elif not themed and self._is_theme(last, others):
                self.roles[last], themed = ColumnRole.THEME, True
            elif not themed and self._is_theme(columns[0], columns[1:]):
                self.roles[columns[0]], themed, others = ColumnRole.THEME, True, columns[1:]
            else:
                break
            columns = others
        return columns

    def _is_level(self, column: int, others: Sequence[int]) -> bool:
        levels = [c for c in (column, *others) if profile.holds_levels(self._cells[c])]
        return levels == [column]

    def _may_be_theme(self, column: int, others: Sequence[int]) -> bool:
        """It repeats too little to be sure of, but the other options do not repeat at all."""

        def variety(cells: Sequence[str]) -> float:
            return len(set(cells)) / max(1, len(cells))

        elsewhere = {cell for other in others for cell in self._cells[other]}
        return (
            len(others) > 1
            and ColumnRole.THEME not in self.roles
            and not self._is_code(column)
            and variety(self._cells[column]) <= 0.75
            and elsewhere.isdisjoint(self._cells[column])
            and all(variety(self._cells[other]) > 0.95 for other in others)
        )

    def _is_theme(self, column: int, others: Sequence[int]) -> bool:
        """It repeats while the answers do not, and unlike "да" and "нет" stays in its column."""
        cells = self._cells[column]
        elsewhere = {cell for other in others for cell in self._cells[other]}
        answers = [other for other in others if not self._is_code(other)] or others
        return (
            profile.repeats(cells)
            and not self._is_code(column)
            and profile.share(cells, elsewhere.__contains__) < 0.3
            and not all(profile.repeats(self._cells[other]) for other in answers)
        )

    def _answer_before(self, columns: Sequence[int], text: int) -> ColumnDoubt | None:
        if not columns:
            return ColumnDoubt(TableCause.NO_ANSWER_COLUMN, [text])
        self.roles[columns[0]] = ColumnRole.THEME
        self.roles[columns[-1]] = ColumnRole.RIGHT
        themed = len(columns) == 2 and profile.repeats(self._cells[columns[0]])
        return (
            None
            if themed or len(columns) == 1
            else ColumnDoubt(TableCause.NO_ANSWER_COLUMN, columns)
        )

    def _lone_answer(self, text: int, answer: int, before: Sequence[int]) -> ColumnDoubt | None:
        if before and self._is_theme(answer, before):
            self.roles[before[0]], self.roles[answer] = ColumnRole.RIGHT, ColumnRole.THEME
        texts = self._cells[text]
        # A list of names and scores has this shape too.
        asks = profile.length(texts) >= _SHORTEST_CLUE or any("?" in cell for cell in texts)
        return None if asks else ColumnDoubt(TableCause.NO_TEXT_COLUMN, [text, answer])

    def _leading_positions(self, text: int) -> list[int]:
        """The columns before the question that might name the right option."""
        count = len(columns_with(self.roles, ColumnRole.RIGHT, ColumnRole.WRONG))
        return [
            column
            for column, cells in enumerate(self._cells[:text])
            if len(set(cells)) > 1
            and cells != sorted(cells)
            and profile.holds_positions(cells, count)
        ]

    def _answers(self, columns: list[int]) -> ColumnDoubt | None:
        options, codes = self._split(columns)
        for copy, others in ((options[-1], options[:-1]), (options[0], options[1:])):
            if profile.copies_an_option(self._sample, copy, others):
                assign(self.roles, others, ColumnRole.OPTION)
                self.roles[copy] = ColumnRole.RIGHT
                return None
        starred = columns if all(map(self._is_code, options)) else options
        if profile.marks_options(self._sample, starred):
            assign(self.roles, starred, ColumnRole.OPTION)
            return None
        candidates = {column: self._cells[column] for column in codes if len(options) > 1}
        key, doubt = _likeliest_position(candidates, len(options))
        if key is not None:
            assign(self.roles, options, ColumnRole.OPTION)
            self.roles[key] = ColumnRole.POSITION
            few = len(self._sample) < _ENOUGH_FOR_NUMBERS and self._cells[key][0].isdecimal()
            lone = len(self._sample) == 1 and len(options) == 2
            small = profile.position_share(self._cells[options[-1]], 2 * len(options)) > 0.5
            if small or (few and (lone or key < options[0] or all(map(self._is_code, options)))):
                return ColumnDoubt(TableCause.POSITION_OR_TEXT, [key])
            return doubt
        # One row cannot show that a number is a level and not an option.
        options = columns if len(self._sample) == 1 else options
        assign(self.roles, options, ColumnRole.WRONG)
        self.roles[options[0]] = ColumnRole.RIGHT
        rest = range(options[-1] + 1, len(self.roles))
        if len(options) > 1 and not any(self._cells[column] for column in rest):
            assign(self.roles, rest, ColumnRole.WRONG)  # Options too rare to be in the sample.
        if self._ends_in_positions(options):
            return ColumnDoubt(TableCause.NO_ANSWER_COLUMN, options[2:])
        if self._may_be_theme(options[-1], options[:-1]):
            return ColumnDoubt(TableCause.UNKNOWN_COLUMN, options[-1:])
        if len(options) > 1 and profile.first_may_be_wrong(self._sample, options):
            assign(self.roles, options, ColumnRole.OPTION)
        return None

    def _split(self, columns: list[int]) -> tuple[list[int], list[int]]:
        """The run of options, and the columns of numbers or letters beside it."""
        # Where most questions have numbers for options, the few others show the columns best.
        worded = [
            row
            for row in self._sample
            if sum(bool(row[c]) and not profile.is_code(row[c]) for c in columns) > 1
        ]
        wordy = [c for c in columns if not self._is_code(c) or _holds_words(values(worded, c))]
        if not wordy:  # The options are numbers too, so only its range gives a position away.
            for count in range(len(columns) - 1, max(1, len(columns) - 3), -1):
                if profile.holds_positions(self._cells[columns[count]], count):
                    return columns[:count], columns[count:]
            return columns, []
        leads = len(wordy) > 1 and columns[1] == wordy[0]
        start = int(leads and profile.holds_positions(self._cells[columns[0]], len(wordy)))
        codes = [c for c in columns if c > wordy[0] and c not in wordy and not self._is_spare(c)]
        if len(self._sample) == 1:
            codes = [column for column in codes if column > wordy[-1]]
        end = columns.index(codes[0]) if codes else len(columns)
        assign(self.roles, [column for column in columns[end:] if column in wordy], ColumnRole.NOTE)
        return columns[start:end], [*columns[:start], *codes]

    def _is_spare(self, column: int) -> bool:
        """Whether a sparse column of numbers just holds the ends of a few longer rows."""
        beside = [row[column - 1] for row in self._sample if row[column]]
        ends = [
            next(filter(None, reversed(row[:column])), "")
            for row in self._sample
            if not row[column]
        ]
        numeric = (profile.share(cells, profile.is_code) > 0.5 for cells in (beside, ends))
        return len(beside) <= len(self._sample) / 2 and any(numeric)

    def _ends_in_positions(self, options: Sequence[int]) -> bool:
        """Rows of different lengths that each end in a position, which no one column holds."""
        rows = [[row[column] for column in options if row[column]] for row in self._sample]
        ending = [
            row for row in rows
            if len(row) > 2 and not profile.is_code(row[-2])
            and positions.could_be_position(row[-1], len(row) - 1, first=0)
        ]  # fmt: skip
        return len(ending) > len(rows) / 3


def _holds_words(cells: Sequence[str]) -> bool:
    return bool(cells) and not any(map(profile.is_code, cells))


def _settle_key(
    roles: list[ColumnRole], header: Row, sample: Sequence[Row], unknown: Sequence[int]
) -> ColumnDoubt | None:
    """Correct the roles that the headings suggest, and return any doubt that is left."""
    options = columns_with(roles, ColumnRole.OPTION)
    for column in columns_with(roles, ColumnRole.RIGHT):
        if headings.names_positions(header, column):
            roles[column] = ColumnRole.POSITION
    if ColumnRole.POSITION in roles:
        return None
    if ColumnRole.RIGHT not in roles:
        return _find_key(roles, sample, unknown)
    key = roles.index(ColumnRole.RIGHT)
    first = min(headings.label_of(padded(header, len(roles))[column]) for column in options)
    if key < options[0] and first in ("2", "b", "б"):  # The right answer stands as the first.
        assign(roles, options, ColumnRole.WRONG)
        return None
    return _weigh_key(roles, sample, key)


def _likeliest_position(
    columns: Mapping[int, Sequence[str]], count: int
) -> tuple[int | None, ColumnDoubt | None]:
    """Which of these unheaded columns points among `count` options, and any doubt about it."""
    for column, cells in columns.items():
        if profile.share(cells, lambda cell: positions.label(cell).isalpha()) >= 0.5:
            return column, None
    jumping = [c for c, cells in columns.items() if not profile.resembles_level(cells, count)]
    fitting = [c for c, cells in columns.items() if profile.holds_positions(cells, count)]
    likely = [column for column in fitting if column in jumping]
    likely = [column for column in likely if len(set(columns[column])) > 1] or likely
    if len(likely) == 1:
        return likely[0], None
    if fitting and all(set(columns[column]) == {"1"} for column in fitting):
        return fitting[0], None  # Either way, the first option is right.
    partly = [c for c in jumping if profile.position_share(columns[c], count) >= 0.5]
    if candidates := likely or fitting or partly:
        return candidates[0], ColumnDoubt(TableCause.POSITION_OR_LEVEL, candidates)
    return None, None


def _weigh_key(roles: list[ColumnRole], sample: Sequence[Row], key: int) -> ColumnDoubt | None:
    options = columns_with(roles, ColumnRole.OPTION)
    split = listed.splitter(values(sample, options[0]), surely=True) if len(options) == 1 else None
    seen = Counter(
        key_fit(row[key], split(row[options[0]]) if split else [row[c] for c in options])
        for row in sample
        if row[key] and not positions.is_placeholder(row[key]) and any(row[c] for c in options)
    )
    texts, places = seen[KeyFit.TEXT], seen[KeyFit.POSITION]
    if 2 * seen[KeyFit.NOTHING] > seen.total():
        if key < options[0] and texts <= seen.total() / 5:  # The "options" are just the wrong ones.
            assign(roles, options, ColumnRole.WRONG)
            return None
        return None if texts > places else ColumnDoubt(TableCause.NO_ANSWER_COLUMN, [key])
    if places > texts:
        roles[key] = ColumnRole.POSITION
    return None


def _find_key(
    roles: list[ColumnRole], sample: Sequence[Row], unknown: Sequence[int]
) -> ColumnDoubt | None:
    options = columns_with(roles, ColumnRole.OPTION)
    if profile.marks_options(sample, options):
        return None
    for column in unknown:
        if profile.copies_an_option(sample, column, options):
            roles[column] = ColumnRole.RIGHT
            return None
    for column in unknown:
        if profile.position_share(values(sample, column), len(options)) > 0.5:
            roles[column] = ColumnRole.POSITION
            return ColumnDoubt(TableCause.POSITION_OR_LEVEL, [column])
    return None  # It may be the first, or the one in bold: the rows will show, or the host.
