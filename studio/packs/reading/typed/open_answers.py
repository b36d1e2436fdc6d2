"""Finding answers that nothing announces: beside a question, or on the line under it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from studio.packs.reading.conventions import Convention
from studio.packs.reading.emphasis import Emphasis
from studio.packs.reading.result import SkipReason
from studio.packs.reading.typed.brackets import beside_its_options, find_in_brackets
from studio.packs.reading.typed.keywords import SPEAKER, STAGE_DIRECTION
from studio.packs.reading.typed.labels import INITIAL, TWO_INITIALS, Family, label_of, without_lead
from studio.packs.reading.typed.lines import Line, is_code, joined, runs_on
from studio.packs.reading.typed.passages import (
    FEWEST_FOR_A_HABIT,
    Find,
    Finds,
    is_a_habit,
    question_start,
    records_of,
)
from studio.packs.reading.typed.records import Record, Statement

_NEGATIVE = re.compile(r"[-+–]\d")
_SAME_LINE = tuple(
    map(
        re.compile,
        (
            r"(?P<text>.+\?[»\"”]?) ?[-–—=:]+>? ?(?P<answer>[^?]+)",
            r"(?P<answer>[^\W\d][\w-]+)(?: [-–—] |: )(?P<text>\S+ .*[^?]|[A-ZА-ЯЁ]\S* .* .*)",
            r"(?P<text>\S+ [^–—]+) [-–—] (?P<answer>[\w-]+)[.;]?",
            r"(?P<text>.+(?:\?[»\"”]?|…(?= [A-ZА-ЯЁ])))\s+(?P<answer>[\w«\"][^?]{0,300})",
        ),
    )
)
_GLOSSED_QUESTION = re.compile(r"[\w-]+ [-–—] [A-ZА-ЯЁ]\S* .* .*\?")
"""It has its answer before it."""
_AFTER_A_COLON = re.compile(r"(?P<text>(?:[^\s:]+ ){3}[^:]+:) (?P<answer>[^:?]{1,60})")
_LONGEST_LINE = 500
_LONGEST_ANSWER = 6
"""In words, on a line of its own."""
_Layout = Callable[[Record], Iterator[Find]]


def find_open_answers(passages: Sequence[Record], *, alone: bool, word_field: bool) -> Finds:
    """By the layout that explains most of the passages.

    They are `alone` if the file has no other questions. `word_field` says that it is a scenario.
    """
    readings = [find_in_brackets(passages, alone=alone, word_field=word_field)]
    layouts: list[_Layout] = [
        *(partial(_on_the_line, partial(_parted, style)) for style in _SAME_LINE),
        partial(_on_the_line, _set_off_end),
        _on_the_next_line,
        _told_in_full,
        _lone_option,
        beside_its_options,
    ]
    if not alone:
        # Any outline has colons, so they count only beside questions that are plainly such.
        layouts.append(_after_a_colon)
    for layout in layouts:
        finds = {passage: list(layout(passage)) for passage in passages}
        if is_a_habit(finds, fewest=2 if alone else FEWEST_FOR_A_HABIT):
            readings.append(finds)
    return max(readings, key=lambda finds: len(records_of(finds)))


def _on_the_line(
    part: Callable[[Line], tuple[Line, str] | None], passage: Record
) -> Iterator[Find]:
    lines, taken = passage.stem, 0
    # What stands under a numbered question is about that question.
    under_a_question = passage.introduced and lines and lines[0].text.endswith("?")
    for index, line in enumerate(lines[:1] if under_a_question else lines):
        if index < taken or not 4 < len(line.text) <= _LONGEST_LINE or SPEAKER.match(line.text):
            continue
        if not (parts := part(without_lead(line))):
            continue
        start, end, (question, answer) = index, index + 1, parts
        word_first = line.text.endswith(question.text)
        while start > taken and not word_first and runs_on(lines[start - 1], lines[start]):
            start -= 1
        stem = [*lines[start:index], question]
        while end < len(lines) and lines[end].text[:1].islower() and not part(lines[end]):
            # A line that was broken for lack of room ends in whichever part came last.
            if word_first:
                stem.append(lines[end])
            else:
                answer += f" {lines[end].text}"
            end += 1
        statement = Statement(answer, convention=Convention.SAME_LINE)
        yield Find(start, end, Record(stem[0].number, stem, statements=[statement]))
        taken = end


def _after_a_colon(passage: Record) -> Iterator[Find]:
    if passage.introduced and len(passage.stem) == 1:
        yield from _on_the_line(partial(_parted, _AFTER_A_COLON), passage)


def _parted(style: re.Pattern[str], line: Line) -> tuple[Line, str] | None:
    found = style.fullmatch(line.text)
    if not found or STAGE_DIRECTION.match(found["answer"]):
        return None
    return line.part(*found.span("text")), found["answer"]


def _set_off_end(line: Line) -> tuple[Line, str] | None:
    """«Столица Канады — **Оттава**»."""
    looks = line.looks[: len(line.text.rstrip(" .;"))]
    if not looks or not looks[-1] & ~looks[0]:
        return None
    start = 1 + max(index for index, look in enumerate(looks) if look != looks[-1])
    question, answer = line.part(0, len(line.text[:start].rstrip(" -–—="))), line.part(start)
    parted = question.text[-1:] in tuple("?:.…") or line.text[:start].rstrip()[-1] in "-–—="
    spaced = " " in line.text[start - 1 : start + 1] and " " in question.text
    coloured = looks[-1] & ~looks[0] & (Emphasis.COLOUR | Emphasis.HIGHLIGHT)
    worded = any(map(str.isalnum, answer.text)) and not answer.asks
    return (question, answer.text) if worded and (parted or (coloured and spaced)) else None


def _on_the_next_line(passage: Record) -> Iterator[Find]:
    lines = passage.stem
    answers = [index for index in range(len(lines)) if _may_be_answer(lines, index)]
    if passage.introduced and len(lines) == 2 and lines[1].emphasis != lines[0].emphasis:
        answers = [1] if lines[1].text and not lines[1].asks else []
    if not passage.introduced and _words_come_first(lines, answers):
        for index in answers:
            statement = Statement(lines[index].text, convention=Convention.NEXT_LINE)
            clue = [lines[index + 1]]
            yield Find(index, index + 2, Record(lines[index].number, clue, statements=[statement]))
        return
    # With a spare line at each end, every word may as well belong to the clue below it.
    unsure = (
        not passage.introduced
        and answers == list(range(1, len(lines) - 1, 2))
        and len(lines) % 2 == 1
        and not any(line.gap or line.asks for line in lines[1:-1])
    )
    floor, among = 0, set(answers)
    for index in answers:
        listed = index + 1 in among and not lines[index + 1].gap
        clued = index > floor and (lines[index - 1].asks or lines[index - 1].text.count(" ") > 1)
        alternates = index > floor and {index - 2, index + 2} <= among | {-1, len(lines) + 1}
        if not listed and (clued or (alternates and len(answers) > FEWEST_FOR_A_HABIT)):
            whole = passage.introduced and floor == 0
            start = 0 if whole else question_start(lines, floor, index - 1, stories=False)
            stem = [without_lead(lines[start]), *lines[start + 1 : index]]
            answer = _without_label(lines[index]).text
            record = Record(stem[0].number, stem, flaw=SkipReason.UNSURE_ANSWER if unsure else None)
            record.statements.append(Statement(answer, convention=Convention.NEXT_LINE))
            if lines[index].attachments:
                record.stem.append(replace(lines[index], text="", looks=()))
            yield Find(start, index + 1, record)
        floor = index + 1


def _told_in_full(passage: Record) -> Iterator[Find]:
    """A numbered question with whole sentences for its answer, as in notes for an exam."""
    lines = passage.stem
    end = next((index for index, line in enumerate(lines[:3], 1) if line.text.endswith("?")), 0)
    told = [line for line in lines[end:] if line.text]
    if not (passage.number and end and told) or any(map(is_code, told)):
        return
    if len(told[0].text.split()) > _LONGEST_ANSWER and told[-1].text.endswith("."):
        text = joined([_without_label(told[0]), *told[1:]])
        statement = Statement(text, convention=Convention.NEXT_LINE, verbatim=True)
        yield Find(0, len(lines), Record(passage.line, lines[:end], statements=[statement]))


def _may_be_answer(lines: Sequence[Line], index: int) -> bool:
    line = lines[index]
    words = len(line.text.split())
    if line.asks or line.heading or not words or line.text.endswith(","):
        return False
    if index and _GLOSSED_QUESTION.fullmatch(lines[index - 1].text, 0, _LONGEST_LINE):
        return False
    if index and lines[index - 1].text.endswith("?") and line.gap <= lines[index - 1].gap:
        goes_on = index + 1 < len(lines) and lines[index + 1].text[:1].islower()
        return words <= 3 * _LONGEST_ANSWER and not (SPEAKER.match(line.text) or goes_on)
    if line.text.isdecimal() and index + 1 < len(lines) and lines[index + 1].asks:
        return False  # The points for the question below.
    spaced = len(line.text.replace(" ", "")) == words
    return words == 1 or spaced or (line.text.isupper() and words < _LONGEST_ANSWER)


def _words_come_first(lines: Sequence[Line], answers: Sequence[int]) -> bool:
    if not answers or answers[-1] != len(lines) - 2:
        return False
    if list(answers) != list(range(answers[0], len(lines), 2)):
        return False
    gaps = [bool(lines[index].gap) > bool(lines[index + 1].gap) for index in answers[1:]]
    return answers[0] == 0 or (bool(gaps) and all(gaps))


def _without_label(line: Line) -> Line:
    label = label_of(line)
    if label and label.firm and not (INITIAL.match(line.text) or _NEGATIVE.match(line.text)):
        return line.part(label.end) if line.text[label.end :] else line
    return line


def _lone_option(passage: Record) -> Iterator[Find]:
    """A crib keeps only the right option of each question, label and all."""
    lines, floor = passage.stem, 0
    labels = list(map(label_of, lines))
    lettered = sum(bool(each and each.firm and each.name) for each in labels)
    if lettered > max(1, sum(line.asks or "…" in line.text for line in lines) + passage.introduced):
        return
    for index, (line, label) in enumerate(zip(lines, labels, strict=True)):
        if index <= floor or not label or not label.firm or label.family is Family.DIGIT:
            continue
        if label.sign in tuple("-–—•·") and not (passage.introduced and lines[index - 1].asks):
            continue
        end = index + 1
        while end < len(lines) and runs_on(lines[end - 1], lines[end]) and not lines[end].asks:
            if end + 1 < len(lines) and label_of(lines[end + 1]):
                break
            end += 1
        whole = passage.introduced and floor == 0
        start = 0 if whole else question_start(lines, floor, index - 1, stories=False)
        initials = TWO_INITIALS.match(line.text)
        answer = joined([line if initials else line.part(label.end), *lines[index + 1 : end]])
        statement = Statement(answer, convention=Convention.NEXT_LINE)
        yield Find(
            start, end, Record(lines[start].number, lines[start:index], statements=[statement])
        )
        floor = end
