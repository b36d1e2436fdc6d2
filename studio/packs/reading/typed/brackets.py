"""Finding answers and options in brackets, which prose has too."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from studio.packs.items import folded
from studio.packs.reading.conventions import Convention
from studio.packs.reading.result import SkipReason
from studio.packs.reading.typed.keywords import ASIDE, SPEAKER, STAGE_DIRECTION, TO_THE_HOST
from studio.packs.reading.typed.labels import without_lead
from studio.packs.reading.typed.lines import LONGEST_PATTERNED, Line
from studio.packs.reading.typed.marks import is_keyed
from studio.packs.reading.typed.passages import (
    FEWEST_FOR_A_HABIT,
    LONGEST_QUESTION,
    Find,
    Finds,
    is_a_habit,
    is_title,
    question_start,
    records_of,
)
from studio.packs.reading.typed.plain_options import parts_of
from studio.packs.reading.typed.records import Option, Record, Statement
from studio.packs.reading.typed.statements import names_an_option

_INSIDE = r"(?P<answer>(?:[^()\[\]]|\([^()]*+\))++)"
_CLOSING = re.compile(rf"(?<![a-zA-Z_\d\])>])[(\[]{_INSIDE}[)\]][\s.;,]*$")
_AFTER_THE_QUESTION = re.compile(rf"\?[»\"”]?\s*[(\[]{_INSIDE}[)\]][.;,]?\s+(?=\w[^?]*$)")
_GROUP = re.compile(rf"[(\[]{_INSIDE}[)\]]")
_QUOTED = re.compile(r"(?:^|[\"“”»]\s*[,;]\s*)[\"“”«]|[\"“”»]$")
_BETWEEN_OPTIONS = re.compile(r"[,;/]")
_WORD = re.compile(r"[«\"]?(?:[^\W\d]{2,}(?:[- ][^\W\d]+)?|(?:[^\W\d] ){2,}[^\W\d])[»\"]?[.!]?")


def find_in_brackets(passages: Sequence[Record], *, alone: bool, word_field: bool) -> Finds:
    """They hold answers as the file's habit, in a run of riddles, or in a scenario."""
    finds = {passage: list(_in_brackets(passage)) for passage in passages}
    records = records_of(finds)
    _list_options(records)
    # One riddle may be pasted alone.
    plain = any(_is_asked(record) or len(record.stem) > 1 for record in records[:1])
    if is_a_habit(finds, fewest=(1 if plain else 2) if alone else FEWEST_FOR_A_HABIT):
        return finds
    sure = set(_in_runs(finds))
    sure |= {record for record in records if word_field and _has_a_word(record)}
    asked = [record for record in records if record not in sure and _is_asked(record)]
    for record in asked if len(sure) + len(asked) < 2 * FEWEST_FOR_A_HABIT else ():
        record.flaw = None if record.options else SkipReason.UNSURE_ANSWER
    kept = sure.union(asked)
    return {passage: [f for f in each if f.record in kept] for passage, each in finds.items()}


def _is_asked(record: Record) -> bool:
    return record.stem[-1].text.rstrip('»"”').endswith(("?", "…", "..."))


def _has_a_word(record: Record) -> bool:
    return any(_WORD.fullmatch(each.text) for each in record.statements)


def _in_runs(finds: Finds) -> Iterator[Record]:
    """Those that stand several in a row, each with a word or two for its answer."""
    runs: list[list[Record]] = [[]]
    for passage, its_finds in finds.items():
        taken = 0
        for start, end, record in its_finds:
            if start > taken or not _has_a_word(record):
                runs.append([])
            if _has_a_word(record):
                runs[-1].append(record)
            taken = end
        if taken < len(passage.stem) or not its_finds:
            runs.append([])
    return (record for run in runs if len(run) > FEWEST_FOR_A_HABIT for record in run)


def _in_brackets(passage: Record) -> Iterator[Find]:
    lines = passage.stem
    listing = {find.start for find in beside_its_options(passage)}
    closed = {
        index: found
        for index, line in enumerate(lines)
        if (found := _bracketed(line)) and index not in listing
    }
    floor = 0
    for index, (question, answer, rest) in closed.items():
        shown = [*lines[max(floor, index - LONGEST_QUESTION) : index], question]
        start = index - len(shown) + 1
        whole = passage.introduced and start == 0 and len(closed) == 1
        if not whole or any(SPEAKER.match(line.text) for line in shown[1:]):
            skipped = question_start(shown, 0, len(shown) - 1, stories=False)
            start, shown = start + skipped, shown[skipped:]
        shown = [line for line in shown if line.text or line.attachments]
        if not shown or not _may_be_answered(
            shown, answer, introduced=passage.introduced and start == 0
        ):
            continue
        if not (passage.introduced and start == 0):
            shown[0] = without_lead(shown[0])
        record = Record(shown[0].number, shown, notes=[rest] if rest else [])
        record.statements.append(Statement(answer.text, convention=Convention.BRACKETS))
        record.options = [Option([part]) for part in parts_of(answer, _BETWEEN_OPTIONS)]
        yield Find(start, index + 1, record)
        floor = index + 1


def _bracketed(line: Line) -> tuple[Line, Line, str] | None:
    """What stands before the brackets, within them, and after them."""
    if len(line.text) > LONGEST_PATTERNED or not (")" in line.text or "]" in line.text):
        return None
    masked = line.text
    for aside in (ASIDE, TO_THE_HOST):
        masked = aside.sub(lambda found: " " * len(found[0]), masked)
    if found := _AFTER_THE_QUESTION.search(masked) or _CLOSING.search(masked):
        start, end = found.span("answer")
        answer = line.part(start, start + len(masked[start:end].rstrip()))
        rest = line.text[end + 1 :].lstrip(" .;,")
        # «She ___ to school. (go)» gives the verb to put in its right form.
        hint = "__" in line.text and answer.text.isascii() and answer.text.islower()
        if any(map(str.isalnum, answer.text)) and not (hint or STAGE_DIRECTION.match(answer.text)):
            return line.part(0, start - 1), answer, "" if ASIDE.fullmatch(rest) else rest
    return None


def _may_be_answered(question: Sequence[Line], answer: Line, *, introduced: bool) -> bool:
    """Prose has brackets too: years, remarks, other names."""
    if question[-1].asks or "?" in question[-1].text:
        return True
    if question[-1].heading and not introduced:
        return False
    if SPEAKER.match(question[0].text):
        # «Спасибо за игру! (Награждение)»
        told = answer.text[0].isupper() and not question[-1].text.endswith("!")
        return introduced or answer.text.isupper() or (told and bool(_WORD.fullmatch(answer.text)))
    if len(question) == 1 and is_title(question[0], answer) and not introduced:
        return False
    counts = answer.text.isdecimal() and question[-1].text.count(" ") < 2
    return introduced or answer.text.isupper() or (len(answer.text.split()) < 4 and not counts)


def _list_options(records: Sequence[Record]) -> None:
    """«(кот, пёс, уж)» is a choice if one of them stands out, or if the file's brackets all are."""
    habit = 3 * sum(len(record.options) > 2 for record in records) > 2 * len(records)
    for record in records:
        if len(record.options) > 1 and (is_keyed(record.options) or (habit and len(records) > 1)):
            record.statements.clear()
        else:
            record.options = []


def beside_its_options(passage: Record) -> Iterator[Find]:
    """«Кто лает? (кот, пёс, уж) [пёс]»: one pair of brackets repeats a part of another."""
    for index, line in enumerate(passage.stem):
        asked = line.text.rfind("?", 0, LONGEST_PATTERNED) + 1
        spans = (
            [found.span("answer") for found in _GROUP.finditer(line.text, asked)] if asked else []
        )
        groups = [line.part(*span) for span in spans[:4]]
        for answer, listed in permutations(groups, 2):
            parts = parts_of(listed, _QUOTED if _QUOTED.match(listed.text) else _BETWEEN_OPTIONS)
            if any(folded(part.text) == folded(answer.text) for part in parts) and (
                listed.text != answer.text
            ):
                statement = Statement(answer.text, convention=Convention.BRACKETS, verbatim=True)
                record = Record(line.number, [line.part(0, asked)], statements=[statement])
                record.options = [Option([part]) for part in parts] if len(parts) > 1 else []
                yield Find(index, index + 1, record)
                break


def take_bracketed_keys(tests: Sequence[Record]) -> None:
    """Brackets that close a question or its last option, and name one of its options."""
    found: list[tuple[Record, list[Line], Line, Line]] = []
    for record in tests:
        for lines in (record.stem, record.options[-1].lines):
            if lines and (parts := _bracketed(lines[-1])) and parts[0].text and not parts[2]:
                texts = [*(option.text for option in record.options[:-1]), parts[0].text]
                if lines is record.stem:
                    texts[-1] = record.options[-1].text
                if names_an_option(parts[1].text, texts):
                    found.append((record, lines, parts[0], parts[1]))
    # «(1)» after every question is its points.
    varied = len({answer.text for *_, answer in found}) > 1 or len(tests) == 1
    if 2 * len(found) >= len(tests) and varied:
        for record, lines, before, answer in found:
            lines[-1] = before
            record.statements.append(Statement(answer.text, convention=Convention.BRACKETS))
