"""The reader of Moodle's GIFT."""

import re
from collections.abc import Iterator

from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.formats.lines import numbered_lines, title_or_skip
from studio.packs.reading.formats.markup import PlainText, to_plain
from studio.packs.reading.formats.moodle_bank import number_of, set_feedback, set_question, theme_of
from studio.packs.reading.formats.record import FULL_CREDIT, ParsedRecord, WeightedAnswer
from studio.packs.reading.notes import NoteKind
from studio.packs.reading.result import RecordPlace, SkipReason

_CATEGORY = "$CATEGORY:"

# An escaped character is swapped for a lone surrogate, which decoded text never holds.
_STAND_INS = {character: chr(0xD800 + index) for index, character in enumerate("~=#{}:\\n")}
_ORIGINALS = {ord(stand_in): c.replace("n", "\n") for c, stand_in in _STAND_INS.items()}
_ESCAPE = re.compile(r"\\([~=#{}:\\n])")
_TITLE_ALONE = re.compile(r"::(?:[^:]|:(?!:))*::")

_GAP = "_____"
_TITLE = re.compile("::(.*?)::", re.DOTALL)
_MARKUP = re.compile(r"\s*\[(html|moodle|plain|markdown)\]", re.IGNORECASE)
_QUESTION = re.compile(r"([^{}]*)\{([^{}]*)\}([^{}]*)")
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d*)?)%")
_STATEMENTS = {"T": True, "TRUE": True, "F": False, "FALSE": False}


def _unescaped(text: str) -> str:
    """A piece of a record, with its wrapped lines joined and its escaped characters back."""
    return " ".join(text.split("\n")).translate(_ORIGINALS).strip()


def _records(text: str) -> Iterator[tuple[RecordPlace, str]]:
    """Each record, in which every remaining ~ = # { } : is syntax.

    Blank lines part records, but people also leave them inside one and forget them between two.
    """
    paragraphs = _paragraphs(text)
    place, pieces = next(paragraphs, (None, []))
    if place is None:
        return
    last_brace = _last_brace(pieces)
    for start, lines in paragraphs:
        if _continues(pieces, last_brace, lines[0]):
            pieces += lines
            last_brace = _last_brace(lines) or last_brace
        else:
            yield place, "\n".join(pieces)
            place, pieces, last_brace = start, lines, _last_brace(lines)
    yield place, "\n".join(pieces)


def _continues(record: list[str], last_brace: str, line: str) -> bool:
    if record[0].upper().startswith(_CATEGORY) or last_brace == "}":
        return False
    if last_brace == "{":
        return line.startswith(("=", "~", "#", "}"))
    return line.startswith("{") or (len(record) == 1 and bool(_TITLE_ALONE.fullmatch(record[0])))


def _last_brace(lines: list[str]) -> str:
    return "".join(re.findall("[{}]", "".join(lines))[-1:])


def _paragraphs(text: str) -> Iterator[tuple[RecordPlace, list[str]]]:
    lines: list[tuple[RecordPlace, str]] = []
    for place, line in numbered_lines(text + "\n"):
        category = line.upper().startswith(_CATEGORY)
        if lines and (not line or category or line.startswith("::")):
            yield from _parted(lines)
            lines = []
        if category:
            yield place, [line]
        elif line and not line.startswith("//"):
            lines.append((place, _ESCAPE.sub(lambda escape: _STAND_INS[escape[1]], line)))


def _parted(lines: list[tuple[RecordPlace, str]]) -> Iterator[tuple[RecordPlace, list[str]]]:
    """A new question begins after a line that ends with its answers, if more answers follow."""
    last = max((index for index, (_, line) in enumerate(lines) if "{" in line), default=0)
    start = 0
    for end, (_, line) in enumerate(lines, 1):
        if end == len(lines) or (end <= last and _ends_question(line, lines[end][1])):
            yield lines[start][0], [text for _, text in lines[start:end]]
            start = end


def _ends_question(line: str, following: str) -> bool:
    return "}" in line and line.endswith(tuple("}.?!")) and not following[0].islower()


def read_gift(text: str, collector: RecordCollector) -> None:
    theme = ""
    for place, source in _records(text):
        if source.upper().startswith(_CATEGORY):
            theme = theme_of(source[len(_CATEGORY) :])
        elif re.search("[{}]|^::", source):
            _read(source, ParsedRecord(collector, place, theme=theme))
        else:
            title_or_skip(collector, place, _unescaped(source), SkipReason.NO_RIGHT)


def _read(source: str, record: ParsedRecord) -> None:
    if title := _TITLE.match(source):
        source = source[title.end() :]
    markup, source = _markup(source, "moodle")
    if not (parts := _QUESTION.fullmatch(source)):
        record.text = _plain(source, markup).text
        groups = source.count("{")
        whole = groups == source.count("}")
        record.skip(
            (SkipReason.OTHER_KIND if groups else SkipReason.NO_RIGHT)
            if whole
            else SkipReason.MALFORMED
        )
        return
    before, block, after = parts.groups()
    # A comment may follow the answers, and could give them away.
    after = re.sub(r"^\s*//.*", "", after)
    gap = _GAP if _plain(after, markup).text else ""
    set_question(record, _plain(before + gap + after, markup), files={})
    if title and not (record.text or record.notes or record.asked):
        record.text = _unescaped(title[1])
    block, _, feedback = block.partition("####")
    set_feedback(record, _plain(feedback, markup), files={})
    _answer(block.strip(), markup, record)


def _answer(block: str, markup: str, record: ParsedRecord) -> None:
    statement = _STATEMENTS.get(block.partition("#")[0].strip().upper())
    if not block:
        record.skip(SkipReason.ESSAY)
    elif block.startswith("#"):
        _number(block[1:], record)
    elif statement is not None:
        record.as_statement(true=statement)
    elif "~" in block:
        _choice(block, markup, record)
    elif "=" in block and "->" in block:
        record.skip(SkipReason.MATCHING)
    else:
        answers = _answers(block)
        record.as_typed(
            [WeightedAnswer(_plain(text, markup).text, credit) for text, credit in answers]
        )


def _choice(block: str, markup: str, record: ParsedRecord) -> None:
    options = [(_plain(text, markup), credit) for text, credit in _answers(block)]
    if not block.startswith(("=", "~")):
        record.skip(SkipReason.MALFORMED)
    elif any(option.media for option, _ in options):
        record.skip(SkipReason.PICTURE_OPTIONS)
    else:
        weighted = [WeightedAnswer(option.text, credit) for option, credit in options]
        record.as_choice(weighted, single="=" in block)


def _number(block: str, record: ParsedRecord) -> None:
    answers = []
    for text, credit in _answers(block.strip()):
        # Moodle's own export escapes nothing here, but other programs escape the colon.
        value, _, tolerance = _unescaped(text).partition(":")
        if credit >= FULL_CREDIT and number_of(tolerance):
            record.add_note(NoteKind.TOLERANCE, tolerance)
        answers.append(WeightedAnswer(value.replace("..", "–"), credit))
    record.as_typed(answers)


def _answers(block: str) -> list[WeightedAnswer]:
    # With an option to a line, an equals sign further along is one that nobody escaped.
    lined = re.search("^=", block, re.MULTILINE) and 0 < block.count("~") == f"\n{block}".count(
        "\n~"
    )
    marks = r"^(?=[=~])|(?<=\s)(?==[^\s\d])" if lined else "(?=[=~])"
    answers = []
    for source in filter(None, re.split(marks, block, flags=re.MULTILINE)):
        credit: float = 0 if source.startswith("~") else FULL_CREDIT
        text = re.sub("^[=~]", "", source).partition("#")[0]
        if weight := _WEIGHT.match(text):
            credit, text = number_of(weight[1]) or 0, text[weight.end() :]
        answers.append(WeightedAnswer(text, credit))
    return answers


def _markup(source: str, default: str) -> tuple[str, str]:
    named = _MARKUP.match(source)
    return (named[1].lower(), source[named.end() :]) if named else (default, source)


def _plain(source: str, default_markup: str) -> PlainText:
    markup, source = _markup(source, default_markup)
    return to_plain(_unescaped(source), markup)
