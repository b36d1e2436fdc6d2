"""HTML as blocks: a saved page, or what a word processor, a browser or a chat has copied."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from lxml import etree

from engine.public.media import ClipKind
from studio.packs import limits
from studio.packs.reading.blocks import Attachment, Block, Cell
from studio.packs.reading.containers import css
from studio.packs.reading.containers.building import (
    UNSTYLED,
    ParagraphBuilder,
    TextStyle,
    add_cell,
    as_link,
    cascade,
    check_length,
    emoji,
    integer,
    paragraphs_of,
    table_of,
)
from studio.packs.reading.containers.equations import mathml_text
from studio.packs.reading.containers.labels import Numerals, bullet, numeral
from studio.packs.reading.containers.symbols import CHECKED_BOX, EMPTY_BOX
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.media import attachment_at
from studio.packs.reading.result import ReadResult

MediaFinder = Callable[[str, str], Attachment | None]
"""Given the tag and the address of each picture, sound, video and link, what stands for it."""

ATTACHMENT_TAGS: dict[str, ClipKind | None] = {
    **dict.fromkeys(("img", "svg", "canvas", "object")),
    "audio": ClipKind.SOUND,
    "video": ClipKind.VIDEO,
}
"""With the kind of clip that each stands for, unless it is a picture."""

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_LISTS = frozenset({"ol", "ul", "menu", "dir"})
_BLOCKS = frozenset(
    {
        *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details"),
        *("div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr"),
        *("legend", "li", "main", "option", "p", "pre", "section", "summary", "td", "th", "tr"),
        *("table", *_HEADINGS, *_LISTS),
    }
)
_UNSEEN = frozenset({"nav", "noscript", "script", "style", "template", "title", "xml"})
_UNSEEN_CLASSES = frozenset({"katex-html", "msoDel", "MsoCommentReference", "sr-only"})
"""A second copy of a formula, Word's deletions and comments, and words for a screen reader."""
_MEDIA = frozenset({"img", "svg", "canvas", "audio", "video", "iframe", "object", "embed"})
_TAG_STYLES = {
    tag: css.declarations(style)
    for tags, style in {
        "b strong": "font-weight: bold",
        "i em cite dfn var": "font-style: italic",
        "u ins": "text-decoration: underline",
        "s strike del": "text-decoration: line-through",
        "mark": "background: yellow",
        "sup": "vertical-align: super",
        "sub": "vertical-align: sub",
        "pre textarea": "white-space: pre",
    }.items()
    for tag in tags.split()
}
_ATTRIBUTE_STYLES = {"color": "color", "bgcolor": "background-color", "face": "font-family"}
_NUMERALS = {
    name: kind
    for names, kind in {
        "1 decimal": Numerals.ARABIC,
        "decimal-leading-zero": Numerals.TWO_DIGITS,
        "a lower-alpha lower-latin": Numerals.LOWER_LATIN,
        "A upper-alpha upper-latin": Numerals.UPPER_LATIN,
        "i lower-roman": Numerals.LOWER_ROMAN,
        "I upper-roman": Numerals.UPPER_ROMAN,
        "lower-russian": Numerals.LOWER_RUSSIAN,
        "upper-russian": Numerals.UPPER_RUSSIAN,
        "none": Numerals.NONE,
    }.items()
    for name in names.split()
}
_KEEPS_SPACES = ("pre", "break-spaces")
_SPACES = re.compile(r"[ \t\n\r\f]+")
_WORD_LEVEL = re.compile(r"level(\d)")
_BOX_AND_LABEL = re.compile(rf"[{EMPTY_BOX}{CHECKED_BOX}] ?(?:\w[.)] ?)?")
_PARAGRAPH_START = re.compile(rb"<(?:p|div|li|tr)[\s>]", re.IGNORECASE)
_MOST_TABS = 20
_WIDEST_SPAN = 100
"""Pages give this to a cell that is to span all columns."""


def html_blocks(text: str, reading: ReadResult) -> list[Block]:
    """Only pictures and clips that the text itself holds come in: no address is opened."""
    return read_html(text, partial(_attachment, reading))


def _attachment(reading: ReadResult, tag: str, address: str) -> Attachment | None:
    return attachment_at(reading, address, ATTACHMENT_TAGS[tag]) if tag in ATTACHMENT_TAGS else None


def read_html(text: str, find_media: MediaFinder) -> list[Block]:
    # A "<" that nothing closes, as in "a<b", is text.
    tags, end, rest = text.rpartition(">")
    source = (tags + end + rest.replace("<", "&lt;")).replace("\0", "").encode(errors="replace")
    check_length(0, source.count(b"<") - source.count(b"</"))
    check_length(len(_PARAGRAPH_START.findall(source)))
    # The tree may be huge for the sake of a picture, which is one long attribute.
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    if (root := etree.fromstring(source, parser)) is None:
        return []
    if parser.error_log.filter_from_fatals():
        raise ReadError(ReadCause.TOO_DEEP, limit=limits.NESTING)
    try:
        return _Page([root, *root.itersiblings("html")], find_media).blocks
    except RecursionError as error:
        raise ReadError(ReadCause.TOO_DEEP, limit=limits.NESTING) from error


@dataclass
class _List:
    """An open list, and the number of its last item."""

    marker: str
    number: int
    level: int


class _Context(NamedTuple):
    """What an element takes from those around it."""

    style: TextStyle = UNSTYLED
    spaces: str = ""
    """CSS's white-space."""
    heading: bool = False
    link: bool = False
    within: _List | None = None
    depth: int = 0
    """In blocks. Inline tags are often left open, and do not count."""


class _Flow:
    """The blocks of a page or of a cell, with white space and line ends as a browser has them."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.paragraph = ParagraphBuilder()
        self.label, self.level = "", 0
        self._begun = False
        self._start = ""
        """Enough of the paragraph's text to tell a check box that stands alone."""
        self._gap: list[tuple[str, TextStyle]] = []
        """White space, which counts only if more text follows."""

    def add(self, text: str | None, context: _Context) -> None:
        if not text:
            return
        if context.spaces.startswith(_KEEPS_SPACES):
            self.add_verbatim(text, context.style)
            return
        text = _SPACES.sub(" ", text)
        if text.startswith(" "):
            self._add_space(context.style)
        if words := text.strip(" "):
            self.add_verbatim(words, context.style)
            if text.endswith(" "):
                self._add_space(context.style)

    def add_verbatim(self, text: str, style: TextStyle) -> None:
        self._begun = True
        text = text.replace("\xa0", " ")
        if words := text.rstrip():
            for piece in self._gap:
                self.paragraph.add(*piece)
            self._gap.clear()
            self.paragraph.add(words, style)
            self._start = (self._start + words)[:6]
        if len(words) < len(text):
            self._gap.append((text[len(words) :], style))

    def _add_space(self, style: TextStyle) -> None:
        if self._start and not self._gap:
            self._gap.append((" ", style))

    def end_block(self, *, heading: bool = False) -> None:
        """Forms put a box and its caption into blocks that stand side by side."""
        if _BOX_AND_LABEL.fullmatch(self._start):
            self._add_space(UNSTYLED)
        else:
            self.end_paragraph(heading=heading)

    def end_paragraph(self, *, heading: bool = False) -> None:
        breaks = sum(text.count("\n") for text, _ in self._gap)
        if self._begun or self.paragraph:
            self.blocks.append(self.paragraph.take(self.label, self.level, heading=heading))
            self.label = ""
        if breaks > 1:  # The first only ends the line.
            self.add_gap()
        self._begun, self._start = False, ""
        self._gap.clear()

    def add_gap(self) -> None:
        self.blocks.append(self.paragraph.take())


class _Page:
    """Walks a page's elements, and gathers their `blocks`."""

    def __init__(self, roots: list[Element], find_media: MediaFinder) -> None:
        self._find_media = find_media
        sheets = (style.text or "" for root in roots for style in root.iter("style"))
        self._sheet = css.StyleSheet("\n".join(sheets))
        self._flow = _Flow()
        self._cells = 0
        with self._own_flow() as self.blocks:
            for root in roots:
                self._content(root, _Context())

    @contextmanager
    def _own_flow(self) -> Iterator[list[Block]]:
        outer, self._flow = self._flow, _Flow()
        yield self._flow.blocks
        self._flow.end_paragraph()
        self._flow = outer

    def _content(self, element: Element, context: _Context) -> None:
        self._flow.add(element.text, context)
        # A copy that begins inside a table may bring rows without it.
        for are_rows, children in groupby(element, lambda child: child.tag == "tr"):
            if are_rows:
                self._table(list(children), context)
                continue
            for child in children:
                self._element(child, context)
                self._flow.add(child.tail, context)

    def _declared(self, element: Element) -> css.Declarations:
        tag, get = element.tag, element.get
        return {
            **_TAG_STYLES.get(tag, {}),
            **{style: get(name, "") for name, style in _ATTRIBUTE_STYLES.items() if get(name)},
            **self._sheet.for_element(tag, get("class", ""), get("id", "")),
            **css.declarations(get("style", "")),
        }

    def _inside(self, element: Element, declared: css.Declarations, outer: _Context) -> _Context:
        tag = element.tag
        depth = outer.depth + (tag in _BLOCKS)
        if depth > limits.NESTING:
            raise ReadError(ReadCause.TOO_DEEP, limit=limits.NESTING)
        link = outer.link or (tag == "a" and "href" in element.attrib)
        own = css.text_style(tuple(declared.items())) if tag != "body" else UNSTYLED
        within = outer.within
        if tag in _LISTS:
            marker = _marker(element, declared) or ("1" if tag == "ol" else "disc")
            level = within.level + 1 if within else 1
            within = _List(marker, integer(element.get("start"), 1) - 1, level)
        return _Context(
            cascade(outer.style, as_link(own) if link else own),
            declared.get("white-space-collapse", outer.spaces),
            outer.heading or tag in _HEADINGS,
            link,
            within,
            depth,
        )

    def _element(self, element: Element, outer: _Context) -> None:
        tag, flow = element.tag, self._flow
        if tag in _UNSEEN or not _UNSEEN_CLASSES.isdisjoint(element.get("class", "").split()):
            return
        declared = self._declared(element)
        context = self._inside(element, declared, outer)
        # A form's own boxes are often hidden behind painted ones.
        if box := _box(element):
            flow.add(f" {box} ", outer._replace(spaces=""))
        if context.style.hidden or "hidden" in element.attrib:
            return
        if tag in _BLOCKS and not declared.get("display", "").startswith("inline"):
            flow.end_block(heading=outer.heading)
            self._block(element, declared, context)
        else:
            self._inline(element, declared, context)

    def _block(self, element: Element, declared: css.Declarations, context: _Context) -> None:
        tag, flow = element.tag, self._flow
        if tag == "table":
            for caption in element.iterfind("caption"):
                self._element(caption, context)
            if rows := list(_rows(element)):
                self._table(rows, context)
                return
        if tag == "hr":
            flow.add_gap()
        elif tag == "li":
            within = context.within or _List("disc", 0, 1)
            within.number = integer(element.get("value"), within.number + 1)
            flow.label = _label(_marker(element, declared) or within.marker, within.number)
            flow.level = integer(element.get("aria-level"), within.level)
        elif level := _WORD_LEVEL.search(declared.get("mso-list", "")):
            flow.level = int(level[1])
        self._content(element, context)
        flow.end_block(heading=context.heading)
        if tag == "li":
            flow.label = ""

    def _inline(self, element: Element, declared: css.Declarations, context: _Context) -> None:
        tag, flow = element.tag, self._flow
        if tag in _MEDIA:
            self._media(element, context)
        elif tag == "br":
            if element.get("class") != "Apple-interchange-newline":
                flow.add_verbatim("\n", context.style)
        elif tag == "math":
            flow.add(mathml_text(element), context)
        elif declared.get("mso-list") == "ignore":
            with self._own_flow() as label:
                self._content(element, context)
            flow.label = bullet("".join(each.text for each in paragraphs_of(label)))
            flow.level = flow.level or 1
        elif tabs := integer(declared.get("mso-tab-count")):
            flow.add_verbatim("\t" * min(tabs, _MOST_TABS), context.style)
        else:
            if tag == "a":
                self._find_media(tag, element.get("href", ""))
            self._content(element, context)

    def _media(self, element: Element, context: _Context) -> None:
        if sign := emoji(element.get("alt", "")):
            self._flow.add(sign, context)
        elif not _is_icon(element):
            sources = (each.get("src") for each in (element, *element.iter("source")))
            if found := self._find_media(element.tag, next(filter(None, sources), "")):
                self._flow.paragraph.attachments.append(found)
        if element.tag == "embed":  # It is empty, but the parser puts what follows inside it.
            self._content(element, context)

    def _table(self, elements: list[Element], outer: _Context) -> None:
        self._flow.end_paragraph()
        rows: list[list[Cell]] = []
        covered_until: dict[int, int] = {}
        """By column, the first row below a cell that spans several."""
        for element in elements:
            context = self._inside(element, self._declared(element), outer)
            if context.style.hidden:
                continue
            row: list[Cell] = []
            for cell in (each for each in element if each.tag in ("td", "th")):
                while covered_until.get(len(row), 0) > len(rows):
                    row.append(())
                with self._own_flow() as content:
                    self._element(cell, context)
                first = len(row)
                add_cell(row, content, min(max(1, integer(cell.get("colspan"))), _WIDEST_SPAN))
                below = len(rows) + integer(cell.get("rowspan"), 1)
                covered_until |= dict.fromkeys(range(first, len(row)), below)
            rows.append(row)
            self._cells += len(row)
            check_length(0, self._cells)
        self._flow.blocks.append(table_of(rows))


def _rows(element: Element) -> Iterator[Element]:
    for child in element:
        if child.tag == "tr":
            yield child
        elif child.tag != "table":
            yield from _rows(child)


def _marker(element: Element, declared: css.Declarations) -> str:
    words = declared.get("list-style-type", "").split()
    named = (word for word in words if word in _NUMERALS or word.startswith(('"', "disc")))
    return next(named, element.get("type", ""))


def _label(marker: str, number: int) -> str:
    if marker in _NUMERALS:
        return text + "." if (text := numeral(number, _NUMERALS[marker])) else ""
    return bullet(marker.strip('"') if marker.startswith('"') else "•")


def _box(element: Element) -> str:
    is_input = element.tag == "input"
    if element.get("type" if is_input else "role", "").lower() not in ("checkbox", "radio"):
        return ""
    checked = "checked" in element.attrib if is_input else element.get("aria-checked") == "true"
    return CHECKED_BOX if checked else EMPTY_BOX


def _is_icon(element: Element) -> bool:
    return (
        element.get("aria-hidden") == "true"
        or element.get("aria-roledescription") == "checkbox"
        or element.get("width") in ("0", "1")
        or (element.tag == "svg" and "icon" in element.get("class", ""))
    )
