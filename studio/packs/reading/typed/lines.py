"""A document's lines, each of which knows how its every character is set."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from unicodedata import normalize

from studio.packs.reading.blocks import Attachment, Paragraph
from studio.packs.reading.emphasis import PLAIN, Emphasis

LONGEST_PATTERNED = 2000
"""No layout is looked for inside a longer line."""

_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\xa0\u2002\u2003\u2009\u202f", " ")
    | dict.fromkeys("\xad\u200b\u2060\ufeff\ufe0f", "")
    | {"\u20e3": ".", "🔟": "10."}  # Numbers that are drawn as keys.
)
_RULE = re.compile(r"([-=_*~+—–#─━])\1{2,}|(?:[-*_] ){2,}[-*_]")
_ASKS = re.compile(r"(?:[?:…]|\.\.\.|__|\s[-–—]|\bэто)[\"»”)\s.]{0,4}$")
_SPACING = re.compile(r"[ \t]{2,}|\t")
_CODE = re.compile(
    r"^(?:[\w\[\].]+ ?[-+*:]?= ?\S|[a-z_.]+\(|(?:if|for|while|def|else)\b.*[:{)]$|[{}]|(?:int"
    r"|var|let) )",
    re.ASCII,
)
FULL_LINE = 55
"""Characters, from which a line may have been broken only for lack of room."""


@dataclass(slots=True)
class Line:
    """A line of a document, trimmed, or a part of one."""

    number: int
    """Of the line or paragraph in the source."""
    text: str
    looks: Sequence[Emphasis] = ()
    """Each character's `Emphasis`, or nothing if all are plain."""
    gap: int = 0
    """How far it stands from the line above, beyond the file's usual spacing."""
    level: int = 0
    heading: bool = False
    attachments: Sequence[Attachment] = ()
    indent: int = 0
    """The spaces that were trimmed from its start, which matter in code."""

    def part(self, start: int, end: int | None = None) -> "Line":
        cut = self.text[start:end]
        indent = len(cut) - len(cut.lstrip())
        spaces = len(cut[:indent].lstrip("\n").expandtabs(4))
        start += indent
        text = cut.strip()
        looks = self.looks[start : start + len(text)]
        return Line(
            self.number, text, looks, self.gap, self.level, self.heading, self.attachments, spaces
        )

    def split(self, starts: Sequence[int]) -> list["Line"]:
        """As if it had been broken at these places."""
        first, *rest = (self.part(*span) for span in pairwise([0, *starts, len(self.text)]))
        return [first, *(replace(line, gap=0, heading=False, attachments=()) for line in rest)]

    def followed_by(self, other: "Line") -> "Line":
        """As one line, with a space between the two."""
        looks: Sequence[Emphasis] = ()
        if self.looks or other.looks:
            own, its = (each.looks or [PLAIN] * len(each.text) for each in (self, other))
            looks = [*own, PLAIN, *its]
        attachments = (*self.attachments, *other.attachments)
        return replace(self, text=f"{self.text} {other.text}", looks=looks, attachments=attachments)

    @property
    def emphasis(self) -> Emphasis:
        """What most of its letters and digits have."""
        if not any(self.looks):
            return PLAIN
        looks = [look for sign, look in zip(self.text, self.looks, strict=True) if sign.isalnum()]
        looks = looks or list(self.looks)
        if len(set(looks)) == 1:
            return looks[0]
        counts = Counter(looks).items()
        held = (
            kind
            for kind in Emphasis
            if 2 * sum(count for look, count in counts if kind in look) > len(looks)
        )
        return Emphasis(sum(held))

    def has_in_part(self, kind: Emphasis) -> bool:
        """Whether some of its letters have it, and some do not."""
        pairs = zip(self.text, self.looks, strict=False)
        return len({bool(kind & look) for sign, look in pairs if sign.isalnum()}) > 1

    @property
    def asks(self) -> bool:
        """Whether it ends as a question does, or breaks off for the options to finish it."""
        return _ASKS.search(self.text[-12:]) is not None


def lines_of(paragraph: Paragraph) -> Iterator[Line]:
    """One for each break within it. A list's label becomes text, as if it had been typed."""
    label = paragraph.label.strip()
    runs = [
        (normalize("NFC", run.text).translate(_PLAIN_SIGNS), run.emphasis) for run in paragraph.runs
    ]
    if label and (paragraph.attachments or any(text.strip() for text, _ in runs)):
        runs.insert(0, (f"{label}) " if label.isalnum() else f"{label} ", PLAIN))
    text = "".join(text for text, _ in runs)
    styled = any(emphasis for _, emphasis in runs)
    looks = [emphasis for text, emphasis in runs for _ in text] if styled else ()
    whole = Line(
        paragraph.line, text, looks, 0, paragraph.level, paragraph.heading, paragraph.attachments
    )
    if "\n" in text:
        yield from whole.split([found.start() for found in re.finditer("\n", text)])
    else:
        yield whole.part(0)


def without_blanks(lines: Iterable[Line]) -> list[Line]:
    """Blank lines and rules become the `gap` of the line below them."""
    kept, gap = [], 0
    for line in lines:
        if not (line.text or line.attachments):
            gap = max(gap, min(gap + 1, 2))
        elif len(line.text) < LONGEST_PATTERNED and _RULE.fullmatch(line.text):
            # Where rules of "=" part the options, those of "+" part the questions.
            gap = max(gap, 4 if line.text[0] == "+" else 3)
        else:
            line.gap, gap = gap, 0
            kept.append(line)
    gaps = sorted(line.gap for line in kept[1:]) or [0]
    if usual := gaps[len(gaps) // 10]:
        for line in kept:
            line.gap = max(0, line.gap - usual)
    return kept


def stanzas(lines: Sequence[Line]) -> list[list[Line]]:
    """The groups of lines that gaps and headings part."""
    groups: list[list[Line]] = []
    for line in lines:
        if not groups or line.gap or line.heading or groups[-1][-1].heading:
            groups.append([])
        groups[-1].append(line)
    return groups


def runs_on(above: Line, line: Line) -> bool:
    """Whether a sentence was broken between the two only for lack of room."""
    if line.gap or not (above.text and line.text):
        return False
    unfinished = above.text[-1] not in ".?!:;…"
    return line.text[0].islower() or (unfinished and len(above.text) >= FULL_LINE)


def is_code(line: Line) -> bool:
    return _CODE.search(line.text, 0, 200) is not None


def joined(lines: Sequence[Line]) -> str:
    """As one text. Verse, statements and code keep their line breaks."""
    if len(lines) == 1 and "  " not in (text := lines[0].text) and "\t" not in text:
        return text
    lines = [line for line in lines if line.text]
    parts = [_SPACING.sub(" ", line.text) for line in lines[:1]]
    code = sum(map(is_code, lines)) > 1
    for above, line in pairwise(lines):
        verse = above.text[-1] == "," and len(above.text) < FULL_LINE
        listed = above.text[-1] in ":;{}" or line.text[1:2] in (")", ".")
        flows = runs_on(above, line) or (len(above.text) >= FULL_LINE and not line.gap)
        broken = f"\n{' ' * line.indent * code}"
        parts.append(" " if flows and not (verse or listed or code) else broken)
        parts.append(_SPACING.sub(" ", line.text))
    return "".join(parts)
