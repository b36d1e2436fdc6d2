"""Stretches of text with no labels: where a question in one begins, and what is left over."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from studio.packs.reading.emphasis import Emphasis
from studio.packs.reading.typed.keywords import SPEAKER, TITLE
from studio.packs.reading.typed.labels import label_of
from studio.packs.reading.typed.lines import FULL_LINE, Line, joined, runs_on, stanzas
from studio.packs.reading.typed.records import Entry, Prose, Record

FEWEST_FOR_A_HABIT = 3
LONGEST_QUESTION = 16
"""In lines, where nothing but the text shows its beginning."""


class Find(NamedTuple):
    """A record within the stem of another, which was only a passage of text."""

    start: int
    end: int
    """The indexes of its first line, and of the line after its last."""
    record: Record


Finds = Mapping[Record, Sequence[Find]]


def records_of(finds: Finds) -> list[Record]:
    return [find.record for each in finds.values() for find in each]


def is_a_habit(finds: Finds, fewest: int) -> bool:
    """Whether they explain most of the text, or at least most of what asks a question."""
    records = records_of(finds)
    # «Задача: …» on every line is a caption, though «да» may well be every second answer.
    answers = {each.text for record in records for each in record.statements}
    if len(records) < fewest or (len(answers) == 1 < len(records) and not records[0].options):
        return False
    left = unasked = 0
    for passage, its_finds in finds.items():
        taken = {index for find in its_finds for index in range(find.start, find.end)}
        rest = [line for index, line in enumerate(passage.stem) if index not in taken]
        asking = sum(line.text.endswith("?") and not SPEAKER.match(line.text) for line in rest)
        # A title is no failure.
        left += int(not its_finds) if passage.introduced else max(0, len(rest) - (0 not in taken))
        unasked += int(bool(asking) and not its_finds) if passage.introduced else asking
    asked = sum(record.stem[-1].asks or "…" in record.stem[-1].text for record in records)
    return len(records) >= 2 * left or asked >= max(FEWEST_FOR_A_HABIT, 0.8 * len(records), unasked)


def with_finds(entries: Iterable[Entry], finds: Finds) -> Iterator[Entry]:
    """Each passage gives way to its finds, and to the text between them."""
    for entry in entries:
        if not (isinstance(entry, Record) and finds.get(entry)):
            yield entry
            continue
        parts: list[Record] = []
        taken = 0
        for start, end, record in finds[entry]:
            parts += *_passage(entry.stem[taken:start]), record
            taken = end
        parts += _passage(entry.stem[taken:])
        first, last = parts[0], finds[entry][-1].record
        first.line, first.number, first.introduced = entry.line, entry.number, entry.introduced
        last.notes += entry.notes
        last.pin = entry.pin
        for part in parts:
            part.variant = entry.variant
        parts[-1].statements += entry.statements
        yield from parts


def _passage(lines: list[Line]) -> list[Record]:
    return [Record(lines[0].number, lines)] if lines else []


def question_start(lines: Sequence[Line], floor: int, last: int, *, stories: bool) -> int:
    """The index of the first line of the question that ends at `last`.

    With `stories`, a finished paragraph just above a question is taken to lead up to it.
    """
    start, floor = last, max(floor, last - LONGEST_QUESTION)
    while start > floor and _belongs(lines[start - 1], lines[start], stories=stories):
        start -= 1
    return start


def _belongs(above: Line, line: Line, *, stories: bool) -> bool:
    if not line.text:
        return True
    if line.gap or line.heading or above.heading or SPEAKER.match(line.text):
        return False
    if not above.text or line.text[0].islower() or above.text.endswith(","):
        return True
    if is_title(above, line) or SPEAKER.match(above.text):
        return False
    if above.text.endswith("?") and line.text.endswith("?") and not stories:
        return len(above.text) < FULL_LINE and len(line.text.split()) < 4
    return stories or runs_on(above, line) or max(len(above.text), len(line.text)) < FULL_LINE


def is_title(line: Line, below: Line) -> bool:
    if "?" in line.text[-3:] or len(line.text) > 2 * FULL_LINE:
        return False
    stands_out = Emphasis.BOLD in line.emphasis & ~below.emphasis
    shouts = line.text.isupper() and not below.text.isupper()
    return bool(stands_out or shouts or TITLE.search(line.text))


def without_preambles(entries: Iterable[Entry], among: Callable[[Record], bool]) -> Iterator[Entry]:
    """Parts each question that has no number from the title or the talk above it."""
    opening = True
    for entry in entries:
        if isinstance(entry, Record) and entry.answered:
            if among(entry) and not entry.introduced:
                start = _stem_start(entry.stem, opening=opening)
                yield from _passage(entry.stem[:start])
                entry.stem = entry.stem[start:]
                entry.line = entry.stem[0].number if start else entry.line
            opening = False
        yield entry


def _stem_start(stem: Sequence[Line], *, opening: bool) -> int:
    if len(stem) < 2:
        return 0
    start = question_start(stem, 0, len(stem) - 1, stories=not opening)
    # An earlier question, with options that have no labels, may stand just above.
    asking = [index for index in range(start, len(stem)) if stem[index].asks]
    if len(asking) > 1 and asking[-1] == len(stem) - 1 > asking[-2] + 2:
        below = stem[asking[-2] + 1 : -1]
        if not any(label_of(line) for line in below) and stem[-1].text[0].isupper():
            return asking[-1]
    # Code, a quotation or a list may stand between a question and its options.
    if not any(line.asks or "?" in line.text for line in stem[start:]):
        above = range(start - 1, max(-1, start - LONGEST_QUESTION), -1)
        asked = next((index for index in above if "?" in stem[index].text), None)
        if asked is not None and not (opening and stem[asked].heading and stem[start].gap):
            return question_start(stem, 0, asked, stories=False)
    return start


def with_prose(entries: Sequence[Entry]) -> Iterator[Entry]:
    """What still has no answer is a question that lacks one, a remark on the last, or prose."""
    numbered = [each.answered for each in entries if isinstance(each, Record) and each.number]
    numbers_are_questions = 3 * sum(numbered) > 2 * len(numbered)
    for above, entry in pairwise([Prose(()), *entries]):
        if not isinstance(entry, Record) or entry.answered:
            yield entry
        elif isinstance(above, Record) and _remarks_on(above, entry):
            above.notes.append(joined(entry.stem))
        elif (
            entry.introduced
            and entry.stem
            and (any(line.asks for line in entry.stem[:LONGEST_QUESTION]) or numbers_are_questions)
        ):
            asked, *rest = stanzas(entry.stem)
            entry.stem = asked
            yield entry
            yield from map(Prose, rest)
        elif entry.introduced and entry.number is None and entry.stem:
            yield entry
        else:
            for lines in stanzas(entry.stem):
                asks = lines[-1].text.endswith("?") and not SPEAKER.match(lines[0].text)
                short = len(lines) < 3 and not lines[0].heading
                yield Record(lines[0].number, lines) if asks and short else Prose(lines)


def _remarks_on(above: Record, passage: Record) -> bool:
    """A few whole sentences between one numbered question's answer and the next."""
    if (
        not (above.number and above.statements)
        or passage.introduced
        or not 0 < len(passage.stem) < 4
    ):
        return False
    apart = (line.heading or line.attachments or SPEAKER.match(line.text) for line in passage.stem)
    return not any(apart) and passage.stem[-1].text.endswith(".")


def drop_captions(records: Sequence[Record]) -> None:
    """A word that opens question after question, such as its type, is no part of any."""
    firsts = Counter(record.stem[0].text for record in records if len(record.stem) > 1)
    captions = {
        text
        for text, count in firsts.items()
        if count >= FEWEST_FOR_A_HABIT and text.isupper() and " " not in text
    }
    for record in records if captions else ():
        if len(record.stem) > 1 and record.stem[0].text in captions:
            del record.stem[0]
