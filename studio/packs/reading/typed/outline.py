"""Going through a document's lines, and parting them into records by their labels and keywords.

Text that has neither is left in its record's stem, as a passage to be looked into later.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from studio.packs.reading.typed.forms import form_keywords
from studio.packs.reading.typed.key_lists import read_key_lists
from studio.packs.reading.typed.key_tables import typed_keys
from studio.packs.reading.typed.keywords import (
    TASK,
    Keyword,
    KeywordKind,
    keyword_of,
    keywords_of,
    note_kind,
    round_number,
    variant_in,
)
from studio.packs.reading.typed.labels import Family, labels_of
from studio.packs.reading.typed.line_breaks import one_to_a_line
from studio.packs.reading.typed.lines import Line, joined, runs_on
from studio.packs.reading.typed.marks import has_marks, is_keyed
from studio.packs.reading.typed.numbers import QuestionNumbers
from studio.packs.reading.typed.option_lists import OptionFinder, OptionList
from studio.packs.reading.typed.records import (
    Entry,
    KeyList,
    Prose,
    Record,
    Round,
    Statement,
    Theme,
)
from studio.packs.reading.typed.statements import names_an_option

_NUMBERED_NUMBER = re.compile(r"\d+[.)]\s*\d")
_COUNTS_FROM_ONE = re.compile(r"\b1[\s|]+2[\s|]+3\b")
_BULLETED_KEYWORD = re.compile(r"(?!\W+(?:правильно|верно):)[^:]*:", re.IGNORECASE)
_LONGEST_TITLE = 80


def outline(lines: Sequence[Line], tables: Sequence[tuple[int, Entry]] = ()) -> list[Entry]:
    """Each of the `tables` comes with the number of the line that it stands at."""
    return _Outliner(list(one_to_a_line(lines))).entries(tables)


class _Outliner:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._keywords = keywords_of([line.text for line in lines])
        self._labels = labels_of(lines)
        for index, keyword in enumerate(self._keywords):
            label = self._labels[index]
            # «- Ответ: б» is an answer, but «- Финал» and «+ вопрос» are options.
            listed = label and label.family is Family.SIGN and not lines[index].heading
            if keyword and listed and not _BULLETED_KEYWORD.match(lines[index].text):
                self._keywords[index] = None
            elif keyword:
                self._labels[index] = None
        for index, keyword in list(form_keywords(lines, self._keywords)):
            self._keywords[index], self._labels[index] = keyword, None
        self._finder = OptionFinder(lines, self._labels, self._keywords)
        self._entries: list[Entry] = []
        self._record: Record | None = None
        self._listed: OptionList | None = None
        """Where the record's options were found."""
        self._numbers = QuestionNumbers(lines, self._labels)
        self._variant: int | None = None
        self._answers_head_options = False

    def entries(self, tables: Sequence[tuple[int, Entry]]) -> list[Entry]:
        index = 0
        for number, table in tables:
            while index < len(self._lines) and self._lines[index].number < number:
                index = self._take(index)
            self._end(table)
        while index < len(self._lines):
            index = self._take(index)
        return self._entries

    def _take(self, index: int) -> int:
        """Returns the index of the next line to take."""
        line, label, record = self._lines[index], self._labels[index], self._record
        if len(line.text) < _LONGEST_TITLE and not (
            line.text.endswith("?") or (label and label.firm)
        ):
            self._variant = variant_in(line.text) or self._variant
        counts = line.text == "1" or _COUNTS_FROM_ONE.search(line.text, 0, 40)
        if counts and (end := self._take_key_table(index)):
            return end
        if keyword := self._keywords[index]:
            return self._take_keyword(index, keyword)
        if line.text[:1].isdecimal() and (end := self._take_unheaded_key(index)):
            return end
        found = self._finder.at(index, record, self._numbers.style)
        if found and record and self._take_options(record, found):
            return found.end
        if label and self._numbers.take(index, label):
            rest = line.part(label.end)
            if (keyword := keyword_of(rest.text)) and keyword.kind in (
                KeywordKind.QUESTION,
                KeywordKind.ROUND,
            ):
                self._lines[index] = rest
                return self._take_keyword(
                    index, keyword._replace(number=keyword.number or self._numbers.last)
                )
            self._begin(rest, self._numbers.last, introduced=True)
        elif record and (not record.answered or self._is_its_picture(index)):
            record.stem.append(line)
        elif record and self._is_bare_answer(record, index):
            record.statements.append(Statement(line.text.strip("()[]"), bare=True))
        else:
            self._begin(line)
        return index + 1

    def _begin(self, line: Line, number: int | None = None, *, introduced: bool = False) -> Record:
        stem = [line] if line.text or line.attachments else []
        self._record, self._listed = Record(line.number, stem, number, introduced), None
        self._record.variant = self._variant
        self._entries.append(self._record)
        return self._record

    def _end(self, *entries: Entry) -> None:
        self._entries += entries
        self._record = self._listed = None

    def _is_its_picture(self, index: int) -> bool:
        """A picture above a question's number belongs to the question before."""
        if self._lines[index].text or index + 1 == len(self._lines):
            return not self._lines[index].text
        label = self._labels[index + 1]
        return bool(self._keywords[index + 1] or (label and label.family is Family.DIGIT))

    def _is_bare_answer(self, record: Record, index: int) -> bool:
        text = self._lines[index].text.strip("()[]")
        options = [option.text for option in record.options]
        return not record.statements and names_an_option(text, options)

    def _take_options(self, record: Record, found: OptionList) -> bool:
        if record.answered and not self._lists_statements(record, found):
            # Such a list after an answer explains it.
            if found.family is Family.DIGIT or self._explains(record, found):
                return False
            record = self._begin(Line(self._lines[found.start].number, ""))
        elif self._listed:
            record.stem += self._lines[self._listed.start : self._listed.end]
        record.options, self._listed = found.options, found
        return True

    def _explains(self, record: Record, found: OptionList) -> bool:
        labelled = any(option.name.isalpha() for option in record.options)
        return labelled and found.family is Family.SIGN and not is_keyed(found.options)

    def _lists_statements(self, record: Record, found: OptionList) -> bool:
        """Whether what looked like options was the question's own list, which these refer to."""
        if not self._listed:
            return not record.options
        differ = self._listed.style != found.style or self._listed.family is not found.family
        settled = record.statements or is_keyed(record.options) or self._explains(record, found)
        return differ and not settled

    def _take_key_table(self, index: int) -> int | None:
        keys, end = typed_keys(self._lines, index)
        if not keys or (self._record and self._record.introduced and not self._record.answered):
            return None
        self._end(*(KeyList([self._lines[index]], key, headed=True) for key in keys))
        return end

    def _take_unheaded_key(self, index: int) -> int | None:
        record = self._record
        if record and record.stem and not record.answered:
            # «1) 4» and «2) 12» under a question are its options.
            asked = record.introduced and (record.stem[-1].asks or len(record.stem) == 1)
            if asked or _NUMBERED_NUMBER.match(self._lines[index].text):
                return None
        lists, end = read_key_lists(self._lines, index, headed=False)
        if not lists or max(lists[0].answers) < self._numbers.last:
            return None
        self._end(*lists)
        return end

    def _take_keyword(self, index: int, keyword: Keyword) -> int:
        line, record = self._lines[index], self._record
        rest = line.part(keyword.end)
        match keyword.kind:
            case KeywordKind.QUESTION:
                self._take_question(line, rest, keyword.number)
            case KeywordKind.KEY:
                return self._take_key(index, rest)
            case KeywordKind.ANSWER:
                return self._take_answer(index, rest)
            case KeywordKind.NOTE if record and (record.introduced or record.answered):
                text, index = self._field(index, rest, record)
                if line.text.lstrip()[:1] in "([":
                    text = text.removesuffix(")").removesuffix("]")
                kind = note_kind(line.text)
                record.notes.append((kind, text) if kind else text)
                return index
            case KeywordKind.PIN if record and record.answered:
                record.pin = round_number(rest.text)
            case KeywordKind.PIN:
                self._end(Round(round_number(rest.text), firm=True))
            case KeywordKind.THEME:
                return self._take_theme(index, rest)
            case KeywordKind.ROUND:
                return self._take_round(index, keyword)
            case KeywordKind.OPTIONS if rest.text:
                self._relabel(index, rest)
                return index
            case KeywordKind.SECTION:
                self._end()
            case KeywordKind.NOTE:
                self._end(Prose([line]))
        return index + 1

    def _take_round(self, index: int, keyword: Keyword) -> int:
        line = self._lines[index]
        rest, task = line.part(keyword.end), TASK.search(line.text, 0, keyword.end) is not None
        self._end(Round(keyword.number, firm=task))
        if inner := keyword_of(rest.text):
            self._lines[index] = rest
            return self._take_keyword(index, inner)
        if task or rest.text:
            self._begin(replace(rest, heading=rest.heading and not task), introduced=task)
        return index + 1

    def _relabel(self, index: int, line: Line) -> None:
        self._lines[index], self._keywords[index] = line, None
        (self._labels[index],) = labels_of([line])

    def _take_question(self, line: Line, rest: Line, number: int | None) -> None:
        record = self._record
        # «Задание 5», then «Вопрос:». Or a story, then «Вопрос:».
        ended = record and record.stem and (rest.gap or any(each.asks for each in record.stem))
        opened = record and record.introduced and (record.number is not None or not record.stem)
        if record and opened and not (record.answered or ended) and number is None:
            mid_sentence = record.stem and rest.text[:1].islower()
            record.stem += [line] if mid_sentence else [rest] if rest.text else []
            return
        if (label := labels_of([rest])[0]) and label.family is Family.DIGIT and label.firm:
            rest, number = rest.part(label.end), number or int(label.name)
        self._numbers.last = number or self._numbers.last
        self._begin(rest, number, introduced=True)

    def _take_theme(self, index: int, rest: Line) -> int:
        if not rest.text and self._is_plain(index + 1):
            index, rest = index + 1, self._lines[index + 1]
        theme = Theme(rest.text.strip('«»"“”.-–— '))
        record = self._record
        if record and record.introduced and not (record.stem or record.answered):
            self._entries.insert(-1, theme)
        else:
            self._end(theme)
        return index + 1

    def _take_key(self, index: int, rest: Line) -> int:
        line, record = self._lines[index], self._record
        if record and record.introduced and not record.answered and not rest.text:
            label = self._labels[index + 1] if index + 1 < len(self._lines) else None
            # «Ответы:» may also head one question's options.
            early = self._numbers.last <= 1 or self._answers_head_options
            if label and (label.family is not Family.DIGIT or early):
                self._answers_head_options = True
                return index + 1
        if not rest.text and (end := self._take_key_table(index + 1)):
            return end
        self._lines[index] = rest
        lists, end = read_key_lists(
            self._lines, index + (not rest.text), headed=True, named=variant_in(line.text)
        )
        if lists and max(lists[0].answers) > 1 and not self._goes_on(end):
            self._end(*lists)
            return end
        if rest.text and record:
            return self._take_answer(index, rest)
        self._lines[index] = line
        if not record or record.answered or not record.introduced:
            self._end(Prose([line]))
        return index + 1

    def _goes_on(self, index: int) -> bool:
        """Whether the next question's number stands here, so that the test has not ended."""
        if index >= len(self._lines):
            return False
        label, keyword = self._labels[index], self._keywords[index]
        number = (
            keyword.number
            if keyword
            else int(label.name)
            if label and label.name.isdecimal()
            else 0
        )
        return number == self._numbers.last + 1 and self._numbers.last > 0

    def _take_answer(self, index: int, rest: Line) -> int:
        line, record = self._lines[index], self._record
        if not rest.text and self._answer_is_below(index):
            index, rest = index + 1, self._lines[index + 1]
            # Several may be listed, as where a choice was not single.
            if (found := self._finder.at(index, record, "")) and record and record.options:
                record.statements.extend(Statement(option.text) for option in found.options)
                return found.end
            if (keyword := self._keywords[index]) and keyword.kind is KeywordKind.ANSWER:
                rest = rest.part(keyword.end)
        record = self._answered_by(record, line)
        parts = [rest]
        while self._is_plain(index + 1) and self._continues(parts[-1], index + 1):
            index += 1
            parts.append(self._lines[index])
        text = joined(parts)
        if line.text[:1] in "([":
            text = text.rstrip(".").removesuffix(")").removesuffix("]")
        if text.strip("_.… "):
            record.statements.append(Statement(text))
        return index + 1

    def _answer_is_below(self, index: int) -> bool:
        if index + 1 == len(self._lines) or self._lines[index + 1].asks:
            return False
        keyword, label = self._keywords[index + 1], self._labels[index + 1]
        if keyword:
            return keyword.kind is KeywordKind.ANSWER
        following = self._labels[index + 2] if index + 2 < len(self._lines) else None
        opens = following and following.first and following.family is Family.LETTER
        return not (opens or (label and label.firm and self._goes_on(index + 1)))

    def _answered_by(self, record: Record | None, line: Line) -> Record:
        """Loose text between options and their answer is no question of its own."""
        match self._entries[-2:]:
            case [Record(options=[*_, last], statements=[]) as above, Record() as loose] if (
                loose is record
                and not (
                    loose.introduced or loose.answered or any(each.asks for each in loose.stem)
                )
                and not has_marks(above.options)
            ):
                self._entries.pop()
                if loose.stem and loose.stem[0].gap:
                    above.notes.append(joined(loose.stem))
                else:
                    last.lines += loose.stem
                self._record = above
                return above
        if record is None or (record.statements and not record.options):
            return self._begin(Line(line.number, ""))
        return record

    def _is_plain(self, index: int) -> bool:
        if index >= len(self._lines) or self._keywords[index]:
            return False
        label = self._labels[index]
        return not (label and label.firm) and not self._lines[index].heading

    def _continues(self, above: Line, index: int) -> bool:
        line = self._lines[index]
        return len(above.text) > 40 and runs_on(above, line) and not self._opens_a_question(index)

    def _opens_a_question(self, index: int) -> bool:
        label = self._labels[index + 1] if index + 1 < len(self._lines) else None
        keyword = self._keywords[index + 1] if index + 1 < len(self._lines) else None
        listed = label and label.firm and (label.first or label.family is Family.SIGN)
        return bool(
            self._lines[index].asks or listed or (keyword and keyword.kind is KeywordKind.ANSWER)
        )

    def _field(self, index: int, rest: Line, record: Record) -> tuple[str, int]:
        """A note's whole text, and the index of the line after it."""
        parts = [rest]
        index += 1
        while index < len(self._lines) and not (
            self._keywords[index] or self._lines[index].heading
        ):
            line, label = self._lines[index], self._labels[index]
            if label and label.family is Family.DIGIT and label.firm:
                break
            # Where questions are numbered, all up to the next number is the note's.
            within = record.number is not None and record.answered and not line.gap
            empty = not any(part.text for part in parts)
            if not (empty or within or self._continues(parts[-1], index)):
                break
            if label and label.firm and not record.answered:
                break
            parts.append(line)
            index += 1
        return joined(parts), index
