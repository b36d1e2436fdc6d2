"""A PDF's lines as paragraphs: which line was wrapped, and where its author left a gap."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter

from studio.packs.reading.blocks import Attachment, Block, Paragraph, Run, Table
from studio.packs.reading.containers.labels import bullet
from studio.packs.reading.containers.pdf_lines import Line

_OWN_START = re.compile(
    r"""
    [-–—+*#^=~•·●○◦▪■□☐☑☒✓✔✅❌\ue000-\uf8ff]
    | \(?(?:\d{1,3}(?:\.\d{1,2})*|[^\W\d_]\d{0,2}|[IVX]+)\ ?(?:\)|\.(?!\d|\ ?[^\W\d_]\.))
    | (?i:(?:правильный\ |верный\ |correct\ )?(?:ответы?|answers?)\s*(?:[:–—-]|\w\W?$)
      | (?:вопрос|задание|question)\s*(?:№|\d|:))
    """,
    re.VERBOSE,
)
"""A label, a mark or a cue, which begins a paragraph however full the line before it is."""
_INITIAL = re.compile(r"[А-ЯЁA-Z]\. ?[А-ЯЁA-Z]\w")
_BULLET = re.compile(r"([•·●○◦▪■\ue000-\uf8ff])\s+")
_KEEPS_HYPHEN = re.compile(r"(?:то|либо|нибудь|таки|за|под)\b")
_MOST_LEADING = 2.1
"""From one line of a paragraph to the next, in sizes of the type."""


class Typesetting:
    """The measures of a document, by which its lines are joined."""

    def __init__(self, pages: Sequence[Sequence[Line]], width: float) -> None:
        lines = [line for page in pages for line in page if line.glyphs]
        margin = max(min((line.box.left for line in lines), default=0), 56)
        rights = sorted(line.box.right for line in lines)
        # Where all lines are short, the longest of them is not a full one.
        self._edge = max(width - margin, *rights[len(rights) * 98 // 100 :][:1], 0)
        self._top = min((line.box.top for line in lines), default=0)
        self._bottom = max((line.box.bottom for line in lines), default=0)
        pairs = [pair for page in pages for pair in pairwise(page) if _gap(*pair) > -pair[0].size]
        self._leading = min(
            (_gap(*pair) for pair in pairs if self._is_full(*pair)), default=float("inf")
        )
        gaps = sorted(_gap(*pair) for pair in pairs if not self._is_wrapped(*pair))
        self._spacing = gaps[len(gaps) // 3] if gaps else 0
        broken = sum(_ends_in_hyphen(line.text) for line in lines)
        self._hyphenates = broken >= max(3, len(lines) / 50)

    def blocks(self, lines: Sequence[Line]) -> Iterator[Block]:
        runs: list[Run] = []
        pictures: list[Attachment] = []
        last = None
        for line in lines:
            if isinstance(line.figure, Attachment) and runs and last and _is_beside(line, last):
                pictures.append(line.figure)
                continue
            if last and self._is_wrapped(last, line):
                self._join(runs, line)
            else:
                if runs:
                    yield _paragraph(runs, pictures)
                if last and self._is_apart(last, line):
                    yield Paragraph()
                runs, pictures = list(line.runs), []
                if line.figure:
                    figure = line.figure
                    yield figure if isinstance(figure, Table) else Paragraph(attachments=(figure,))
            last = line
        if runs:
            yield _paragraph(runs, pictures)

    def _is_full(self, line: Line, following: Line) -> bool:
        """Whether the next word had no room on it."""
        if not (line.glyphs and following.glyphs) or abs(line.size - following.size) > 1.5:
            return False
        # A short preposition is often tied to the word after it.
        word = re.match(r"(?:\w{1,2} )?\S*", following.text)
        needed = following.box.width * (len(word[0] if word else "") + 2) / len(following.text)
        # The edge is only an estimate, so a sentence that plainly goes on is given more room.
        if line.text[-1].isalpha() and not following.text[0].isupper():
            needed += 2 * line.size
        return line.box.right + needed > (line.edge or self._edge)

    def _is_wrapped(self, line: Line, following: Line) -> bool:
        if not self._is_full(line, following):
            return False
        text, coming = line.text, following.text
        if _gap(line, following) > (_MOST_LEADING - 1) * line.size:
            return False
        if _OWN_START.match(coming) and not _is_name(line, following):
            return False
        if coming[0].islower() and not text.endswith(("?", ":", ";")):
            return True
        is_spaced = _gap(line, following) > self._leading + 0.4 * line.size
        return not (text.endswith(("?", ":", ";")) or is_spaced or "\t" in coming[5:])

    def _is_apart(self, line: Line, following: Line) -> bool:
        if not (line.glyphs and following.glyphs):
            return False
        gap = _gap(line, following)
        if gap < -2 * line.size:  # At the end of a page or a column, room may have been left.
            room = self._bottom - line.box.bottom, following.box.top - self._top
            is_roomy = max(room) > line.size + self._spacing / 2
            return is_roomy and not (line.edge or _OWN_START.match(following.text))
        return gap > self._spacing + 0.7 * line.size

    def _join(self, runs: list[Run], line: Line) -> None:
        text, emphasis = runs[-1]
        if _ends_in_hyphen(text):
            is_break = self._hyphenates and line.text[0].islower()
            if text.endswith("\xad") or (is_break and not _KEEPS_HYPHEN.match(line.text)):
                runs[-1] = Run(text[:-1], emphasis)
        else:
            runs.append(Run(" ", emphasis & line.runs[0].emphasis))
        runs += line.runs


def _gap(line: Line, following: Line) -> float:
    return following.box.top - line.box.bottom


def _is_beside(picture: Line, line: Line) -> bool:
    return picture.box.top < line.box.top + line.size / 2 < picture.box.bottom


def _is_name(line: Line, following: Line) -> bool:
    """As in "…wrote / A. Pushkin", where an initial only looks like a label."""
    is_first_label = following.text[0] in "АA"
    return bool(
        _INITIAL.match(following.text)
        and line.text[-1].islower()
        and not (is_first_label or _INITIAL.match(line.text))
        and following.text.endswith("?")
    )


def _ends_in_hyphen(text: str) -> bool:
    return text.endswith(("-", "\xad")) and text[-2:-1].isalnum()


def _paragraph(pieces: Sequence[Run], pictures: Sequence[Attachment]) -> Paragraph:
    runs = [
        Run("".join(run.text for run in alike), emphasis)
        for emphasis, alike in groupby(pieces, attrgetter("emphasis"))
    ]
    label = ""
    if found := _BULLET.match("".join(run.text for run in runs[:3])):
        label, left = bullet(found[1]), found.end()
        while runs and left:
            first = runs.pop(0)
            if rest := first.text[left:]:
                runs.insert(0, Run(rest, first.emphasis))
            left = max(0, left - len(first.text))
    return Paragraph(tuple(runs), label, int(bool(label)), attachments=tuple(pictures))
