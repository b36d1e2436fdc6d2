"""Finding a list of labelled options, and telling it from a list of questions."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from studio.packs.reading.typed.keywords import Keyword, KeywordKind
from studio.packs.reading.typed.labels import (
    INITIAL,
    MOST_OPTIONS,
    TICKS,
    USUAL_MOST_OPTIONS,
    Family,
    Label,
    places,
    places_of,
)
from studio.packs.reading.typed.lines import Line, joined, runs_on
from studio.packs.reading.typed.marks import is_keyed, is_marked
from studio.packs.reading.typed.records import Option, Record

_MOST_WRAPPED = 6
_MOST_IN_CODE = 20
"""Lines between two options."""
_ANSWERED = re.compile(r"\S+ \S.* \([^()]+\)\.?$|\? ?[-–—] |\S [-–—] [A-ZА-ЯЁ].* .*\?$")
_OWN_SIGNS = re.compile(rf"[+{TICKS}☐<\[(]|[-+]:|\w[-+]")
"""Those that only a list of options has."""


class OptionList(NamedTuple):
    """The options of one question."""

    family: Family
    style: str
    options: list[Option]
    start: int
    end: int
    """The indexes of its first line, and of the line after its last."""


class OptionFinder:
    """Finds the list of options that starts at a line."""

    def __init__(
        self,
        lines: Sequence[Line],
        labels: Sequence[Label | None],
        keywords: Sequence[Keyword | None],
    ) -> None:
        self._lines, self._labels, self._keywords = lines, labels, keywords
        firsts = [label for label in labels if label and label.name == "1" and label.firm]
        self._any_found, self._number_style, self._too_long_until = False, "", 0
        lettered = [label for label in labels if label and label.style == ".True" and label.first]
        plain = [line for line, label in zip(lines, labels, strict=True) if not label]
        self._few_lettered = len(lettered) < len(plain)
        self._numbers_restart = len(firsts) >= 3
        self._signs_words = any(
            label and label.sign == "+" and line.text[label.end : label.end + 1].isalpha()
            for line, label in zip(lines, labels, strict=True)
        )

    def at(self, start: int, above: Record | None, number_style: str) -> OptionList | None:
        """`above` would get them. `number_style` is that of the questions' numbers."""
        label, self._number_style = self._labels[start], number_style
        if not label or not above or start < self._too_long_until:
            return None
        match label.family:
            case Family.LETTER:
                members = self._lettered(start, label)
            case Family.DIGIT:
                members = self._numbered(start, label, above)
            case Family.SIGN:
                members = self._bulleted(start, label)
        if len(members) > MOST_OPTIONS + 2:
            self._too_long_until = members[-1] + 1
        if not 2 <= len(members) <= MOST_OPTIONS + 2:
            return None
        end = self._end(members)
        options = [self._option(*span) for span in zip(members, [*members[1:], end], strict=True)]
        if label.family is not Family.LETTER and not self._are_options(options, above, end):
            return None
        order = places([option.name for option in options]) if label.name else []
        if sorted(order) == list(range(len(options))):
            options = [options[order.index(place)] for place in range(len(options))]
        self._any_found = True
        return OptionList(label.family, label.style, options, start, end)

    def _next_label(self, index: int, family: Family, most: int) -> int | None:
        """The next line with a label, if only plain text stands before it."""
        for later in range(index + 1, min(index + 2 + most, len(self._lines))):
            label = self._labels[later]
            keyword = self._keywords[later]
            # A remark on one option may stand before the next.
            if keyword and not (keyword.kind is KeywordKind.NOTE and family is not Family.SIGN):
                return None
            noted = any(self._keywords[index + 1 : later])
            if noted and label and not (label.name and self._follows(index, label)):
                return None
            own = self._labels[index]
            loose = own and not own.firm and label and label.family is family
            if label and (loose or (label.firm and family in (label.family, Family.SIGN))):
                return later
            if label and label.firm and label.family is not Family.SIGN:
                return later
            if label and later == index + 1 and self._lacks_its_bracket(later, label):
                return later
        return None

    def _lacks_its_bracket(self, index: int, label: Label) -> bool:
        """«Г Дании» under «В) Турции». But «В лесу» may be the rest of option Б."""
        own = self._labels[index - 1]
        if not own or own.family is not Family.LETTER or label.family is not Family.LETTER:
            return False
        in_turn = any(place + 1 in places_of(label.name) for place in places_of(own.name))
        short = len(self._lines[index].text) < 2 * len(self._lines[index - 1].text)
        below = self._labels[index + 1 : index + 2]
        asks = self._lines[index].asks or any(each and each.name in ("а", "a") for each in below)
        alike = own.style.endswith(label.style) and label.name not in "всик"
        return in_turn and alike and short and not asks

    def _follows(self, index: int, label: Label) -> bool:
        own = self._labels[index]
        if not own or own.style != label.style or label.style == self._number_style:
            return False
        return any(place + 1 in places_of(label.name) for place in places_of(own.name))

    def _lettered(self, start: int, first: Label) -> list[int]:
        members, names = [start], [first.name]
        most = _MOST_IN_CODE if first.style.startswith(")") else _MOST_WRAPPED
        while (index := self._next_label(members[-1], Family.LETTER, most)) is not None:
            label = self._labels[index]
            adjacent = index == members[-1] + 1
            if not label or label.family is not Family.LETTER or label.first:
                break
            # «Г. Державин написал…» may open the next question.
            if (label.name in names and not adjacent) or (
                label.style != first.style and self._opens_a_list(index + 1)
            ):
                break
            members.append(index)
            names.append(label.name)
        regular = all(place in places_of(name) for place, name in enumerate(names))
        if not first.firm:
            # «а», «в» and «с» are words too.
            return members if regular and len(members) > 2 and names[1] in "bб" else []
        if all(INITIAL.match(self._lines[index].text) for index in members):
            in_columns = self._lines[start].number == self._lines[members[:2][-1]].number
            if not (regular or in_columns) or (self._few_lettered and self._among_plain(members)):
                return []
        if first.style.startswith(")") or first.first:
            sound = max(places(names)) <= len(names) + 1 or first.style.startswith(")")
            return members if sound and len(members) <= MOST_OPTIONS else []
        return []

    def _numbered(self, start: int, first: Label, above: Record) -> list[int]:
        if not first.first:
            return []
        members, names = [start], {1}
        while (index := self._next_label(members[-1], Family.DIGIT, 2)) is not None:
            label = self._labels[index]
            if not label or label.family is not Family.DIGIT or label.style != first.style:
                break
            number, line = int(label.name), self._lines[index]
            beside = line.number in (self._lines[members[-1]].number, self._lines[index - 2].number)
            # In two columns, the numbers go 1, 3, 2, 4.
            in_turn = number <= max(names) + 1 or (beside and number < 7)
            if number in names or not in_turn:
                break
            expected = label.style == self._number_style and number == (above.number or -1) + 1
            if expected and self._is_question(index, label.name, members):
                break
            members.append(index)
            names.add(number)
        if not (first.firm or len(names) > 2):
            return []
        # A list with an entry for each question so far may be their key.
        apart = self._lines[start].gap > (self._lines[start - 1].gap if start else 0)
        unlike_options = len(members) > USUAL_MOST_OPTIONS or (apart and not self._any_found)
        if unlike_options and 2 < len(members) == above.number:
            return []
        return members

    def _is_question(self, index: int, number: str, options: Sequence[int]) -> bool:
        """Question 4 and option 4 look alike, but only the question is followed by an option 1."""
        later = self._next_label(index, Family.DIGIT, 2)
        if later is not None and (label := self._labels[later]):
            if label.name == number:
                return False
            if self._opens_a_list(later):
                return True
        line = self._lines[index]
        return bool(line.gap or line.asks) and not self._lines[options[-1]].asks

    def _opens_a_list(self, index: int) -> bool:
        label = self._labels[index] if index < len(self._labels) else None
        return bool(label and label.firm and (label.first or label.family is Family.SIGN))

    def _bulleted(self, start: int, first: Label) -> list[int]:
        members = [start]
        while (index := self._next_label(members[-1], Family.SIGN, 2)) is not None:
            label, between = self._labels[index], range(members[-1] + 1, index)
            if not label or label.family is not Family.SIGN or label.style != first.style:
                break
            lines = self._lines
            if any(not runs_on(lines[i - 1], lines[i]) or lines[i].asks for i in between):
                break
            if any(lines[i].text[0] in "#?" for i in between) or self._opens_a_list_below(index):
                break
            members.append(index)
        # «-5» and «+5» are numbers, unless the file puts such signs before words too.
        signed = [bool(re.match(r"[-+*]+\d", self._lines[index].text)) for index in members]
        if all(signed) and not self._signs_words:
            return []
        signs = {label.sign for index in members if (label := self._labels[index])}
        only_marks = all(is_marked(f"{sign} option") for sign in signs)
        return [] if (any(signed) or only_marks) and self._among_plain(members) else members

    def _among_plain(self, members: Sequence[int]) -> bool:
        """Whether options with no labels stand around these, whose labels are then their text."""
        lines, start, end = self._lines, members[0], members[-1] + 1
        if end - start > len(members):
            return True
        above = lines[max(0, start - 2) : start]
        if len(above) == 2 and not above[1].gap and self._is_bare(start - 1):
            earlier = range(start - 2, max(-1, start - MOST_OPTIONS), -1)
            top = next((index for index in earlier if not self._is_bare(index)), None)
            if top is not None and (lines[top].asks or self._labels[top] or self._keywords[top]):
                return True
        return end < len(lines) and not lines[end].gap and self._is_bare(end)

    def _is_bare(self, index: int) -> bool:
        """A few words with no label, and no list under them."""
        line, label = self._lines[index], self._labels[index]
        numbered = label and label.firm and label.family is Family.DIGIT
        short = len(line.text.split()) < 4 and not (line.asks or line.text.startswith("#"))
        return short and not (numbered or self._keywords[index] or line.heading)

    def _opens_a_list_below(self, index: int) -> bool:
        below = self._labels[index + 1] if index + 1 < len(self._labels) else None
        return bool(below and below.first and below.firm and self._lines[index].asks)

    def _end(self, members: Sequence[int]) -> int:
        """The last option may run on, but what stands just above a list is its question."""
        lines, end = self._lines, members[-1] + 1
        while end < len(lines) and end - members[-1] <= _MOST_WRAPPED:
            label, above, line = self._labels[end], lines[end - 1], lines[end]
            bare = len(above.text) <= 3 and end == members[-1] + 1 and not above.attachments
            if self._keywords[end] or (label and label.firm) or line.asks:
                break
            names = {self._lines[index].text[-len(line.text) :] for index in members}
            continues = (bare or runs_on(above, line)) and len(line.text) > 2
            if not ((continues and line.text not in names) or (bare and line.attachments)):
                break
            if self._opens_a_list(end + 1) and not lines[end + 1].text.startswith("1"):
                break
            end += 1
        return end

    def _option(self, start: int, end: int) -> Option:
        line, label = self._lines[start], self._labels[start]
        assert label
        noted = next((index for index in range(start + 1, end) if self._keywords[index]), end)
        lines = [line.part(label.end), *self._lines[start + 1 : noted]]
        emphasis = line.part(0, label.end).emphasis
        return Option(lines, label.name, label.sign, emphasis, joined(self._lines[noted:end]))

    def _are_options(self, options: Sequence[Option], above: Record, end: int) -> bool:
        """Numbers and bullets also make lists of questions, and of a lesson's aims."""
        if any(_OWN_SIGNS.match(option.sign) for option in options):
            return True
        if above.statements:
            return False
        texts = [option.text[-300:] for option in options]
        if 2 * sum(bool(_ANSWERED.search(text)) for text in texts) > len(texts):
            last = above.stem[-1].text[-300:] if above.stem else ""
            asked = "?" in last and not _ANSWERED.search(last)
            if not (asked or any(map(is_marked, texts))):
                return False
        keywords = (keyword for keyword in self._keywords[end : end + 2] if keyword)
        keyed = any(keyword.kind is KeywordKind.ANSWER for keyword in keywords) or is_keyed(options)
        asks = any("?" in line.text for line in above.stem[-3:])
        if 2 * sum(option.lines[0].text.endswith("?") for option in options) >= len(texts):
            return above.introduced and (keyed or asks or bool(above.stem and above.stem[-1].asks))
        numbered = bool(options[0].name)
        return (
            above.introduced
            or keyed
            or asks
            or (self._numbers_restart if numbered else False)
            or (not numbered and bool(above.stem and above.stem[-1].asks))
        )
