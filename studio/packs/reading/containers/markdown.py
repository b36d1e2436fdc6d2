"""Markdown as blocks, a paragraph to each line of its source.

People and chat assistants mean each line as a line, and each marker as they typed it. A Markdown
parser joins the lines and renumbers the lists, so it is given only what stands inside a line.
"""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline

from studio.packs import limits
from studio.packs.reading.blocks import Block, Cell, Paragraph, Run, Table
from studio.packs.reading.containers.building import add_cell, paragraphs_of, table_of
from studio.packs.reading.containers.html import html_blocks
from studio.packs.reading.result import ReadResult

_QUOTES = re.compile(r"(?: {0,3}>(?: |$|(?=[>*])))*+")
_FENCE = re.compile(r"(\s*+)(`{3,}+|~{3,}+)\s*+([^`~]*+)$")
_RULE = re.compile(r"\s*+([-*_=])(?: *+\1){2,}+\s*$")
_HEADING = re.compile(r"#{1,6}[ \t]+")
_ITEM = re.compile(r"(\d{1,9}[.)]|[-+*])[ \t]+(?=\S)")
_TABLE_RULE = re.compile(r"(?=.*\|)[\s|]*+:?-++:?(?:\s*+\|\s*+:?-++:?)*+[\s|]*$")
_FRONT_MATTER = re.compile(r"\A---\n(?:[a-z_-]++:.*\n(?:[ -] .*\n)*+)++---$", re.MULTILINE)
_COMMENT_START = re.compile(r"\s*<!--")
_SYNTAX = re.compile(r"[*_~`\[<&\\]|==")
_TAG = re.compile(r"</?([a-z][a-z0-9]*+)[^<>]*+>", re.IGNORECASE)
_CLOSING_TAG = re.compile(r"</([a-z][a-z0-9]*+)>", re.IGNORECASE)
_MARK = re.compile(r"(?<![\w=])==(?=[^\s=])([^=`]++)(?<!\s)==(?![\w=])")
_NO_MARKUP = re.compile(
    r"""
    _{3,}                                             # a gap to fill
    | (?<=[^\W_]|\))\*(?=[^\W_]|\() | (?<=\d)\*\*(?=\d)  # 2*2, 2**8
    | (?<!\S)\*(?=\w[.)]\s)                           # *б) marks the right option
    | \\\(.{1,500}?\\\) | \\\[\s.{1,500}?\\\]           # LaTeX
    | \\(?=[{}$%,;!])
    """,
    re.VERBOSE,
)
_BOLD_CAPTION = re.compile(r"(?<![^\s(])\*\*([^\s*`][^*`]*?[:.?!)])(?:\*\*(?=\w)|( )\*\*(?=\S))")
"""As in "**Ответ:**Б", which the standard does not take for bold."""
_DATA = re.compile(r"data:image/[\w+.-]++;base64,[\w+/=]++")
_REFERENCE = re.compile(
    r"\[[^\]]++\]: *+<?(?:data:|https?:|[\w./-]+\.(?:png|jpe?g|gif|svg|webp)\b)"
)
_EMPTY_TAGS = frozenset({"br", "hr", "img", "input"})


def markdown_blocks(text: str, reading: ReadResult) -> list[Block]:
    """Only pictures that the text itself holds come in: no address is opened."""
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    return list(_Source(text, reading).blocks())


class _Source:
    """The lines of a text, read one after another."""

    def __init__(self, text: str, reading: ReadResult) -> None:
        self._lines = text.removesuffix("\n").split("\n")
        self._read = 0
        """How many lines have been, and so the number of the last one."""
        self._reading = reading
        self._indents: list[int] = []
        """Of each list item that is open."""
        self._tags = _EMPTY_TAGS | {name.lower() for name in _CLOSING_TAG.findall(text)}
        self._last_comment_end = text.count("\n", 0, max(0, text.rfind("-->")))
        self._references: dict[str, object] = {}
        self._parser = MarkdownIt("commonmark", {"maxNesting": 8}).enable("strikethrough")
        self._parser.inline.ruler.before("escape", "no_markup", self._keep_as_typed)
        # An address is only ever named, and pictures are told by their content.
        self._parser.validateLink = lambda url: True  # type: ignore[method-assign]  # noqa: ARG005
        for line in self._lines:
            if _is_reference(line):
                self._parser.parse(line, self._references)

    def blocks(self) -> Iterator[Block]:
        while self._read < len(self._lines):
            line = self._next()
            if fence := _FENCE.match(line):
                yield self._code(*fence.groups())
            elif "|" in line and _TABLE_RULE.match(self._coming()):
                yield self._table(line)
            elif line.lstrip().startswith("<table") and "table" in self._tags:
                yield from self._html_table(line)
            elif _COMMENT_START.match(line) and self._read <= self._last_comment_end + 1:
                while "-->" not in line and self._read < len(self._lines):
                    line = self._next()
                if rest := line.partition("-->")[2].strip():
                    yield self._line(rest)
            elif _RULE.match(line) or _is_reference(line):
                yield Paragraph(line=self._read)
            else:
                yield self._line(line)

    def _coming(self) -> str:
        line = self._lines[self._read] if self._read < len(self._lines) else ""
        return _QUOTES.sub("", line, count=1)

    def _next(self) -> str:
        line = self._coming()
        self._read += 1
        return line

    def _line(self, line: str) -> Paragraph:
        text = line.strip()
        # A backslash at the end only keeps the line break.
        text = text.removesuffix("\\").rstrip() or text
        if heading := _HEADING.match(text):
            text = text[heading.end() :]
            if text.rstrip("#").endswith(" "):
                text = text.rstrip("#").rstrip()
            self._indents.clear()
            return self._inline(text)._replace(heading=True)
        if not (item := _ITEM.match(text)):
            if line[:1].strip():
                self._indents.clear()
            return self._inline(text)
        indent = len(line[: line.index(text[0])].expandtabs(4))
        while self._indents and self._indents[-1] >= indent - 1:
            self._indents.pop()
        self._indents.append(indent)
        return self._inline(text[item.end() :])._replace(label=item[1], level=len(self._indents))

    def _inline(self, text: str) -> Paragraph:
        if not _SYNTAX.search(text) or len(_DATA.sub("", text)) > limits.TEXT_LENGTH:
            return Paragraph((Run(text),) if text else (), line=self._read)
        # A tag that stands alone, as an option in a test on HTML does, is text.
        if text.lower() in ("<br>", "<hr>", "<img>", "<input>") and self._indents:
            return Paragraph((Run(text),), line=self._read)
        text = _BOLD_CAPTION.sub(r"<b>\1</b>\2", _MARK.sub(r"<mark>\1</mark>", text))
        html = self._parser.renderInline(text, self._references)
        page = html_blocks(f'<div style="white-space: pre">{html}</div>', self._reading)
        parts = list(paragraphs_of(page))
        runs = [run for part in parts if part.runs for run in (Run("\n"), *part.runs)][1:]
        attachments = tuple(each for part in parts for each in part.attachments)
        heading = any(part.heading for part in parts)
        return Paragraph(tuple(runs), heading=heading, attachments=attachments, line=self._read)

    def _keep_as_typed(self, state: StateInline, silent: bool) -> bool:
        """The parser's rule for what only looks like markup, such as the <T> of List<T>."""
        found = _NO_MARKUP.match(state.src, state.pos, state.posMax)
        if not found and (tag := _TAG.match(state.src, state.pos, state.posMax)):
            is_markup = tag[1].lower() in self._tags or f"</{tag[1]}>" in state.src
            found = None if is_markup or "://" in tag[0] else tag
        if found:
            if not silent:
                state.pending += found[0]
            state.pos = found.end()
        return found is not None

    def _code(self, indent: str, fence: str, _language: str) -> Paragraph:
        first, lines = self._read + 1, []
        while self._read < len(self._lines):
            line = self._lines[self._read]
            if self._next().strip().startswith(fence):
                break
            lines.append(line.removeprefix(indent))
        return Paragraph((Run("\n".join(lines)),) if any(lines) else (), line=first)

    def _table(self, header: str) -> Table:
        rows = [self._row(header)]
        self._next()
        while "|" in self._coming():
            rows.append(self._row(self._next()))
        return table_of(rows)

    def _row(self, line: str) -> list[Cell]:
        texts = escapedSplit(line.strip().removeprefix("|"))
        row: list[Cell] = []
        for text in texts if texts[-1] else texts[:-1]:
            add_cell(row, [self._inline(text.strip())])
        return row

    def _html_table(self, line: str) -> list[Block]:
        lines = [line]
        while "</table>" not in lines[-1] and self._read < len(self._lines):
            lines.append(self._next())
        return html_blocks("\n".join(lines), self._reading)


def _is_reference(line: str) -> bool:
    """Only one with an address: "[1]: кот" is a line of a key."""
    return line.startswith("[") and bool(_REFERENCE.match(line))
