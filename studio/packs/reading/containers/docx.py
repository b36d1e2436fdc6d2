"""A Word document as blocks, as it would print with its tracked changes accepted.

The libraries for Word leave out automatic numbers or what a run takes from its styles, and those
are what tells an option from a question and a right one from a wrong one.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from studio.packs.reading.archive import CheckedZip
from studio.packs.reading.blocks import Attachment, Block, Cell, Table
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
    table_of,
)
from studio.packs.reading.containers.docx_lists import WordLists
from studio.packs.reading.containers.docx_styles import W, WordStyles, is_on, value
from studio.packs.reading.containers.equations import omml_text
from studio.packs.reading.containers.symbols import CHECKED_BOX, EMPTY_BOX, field_symbol, symbol
from studio.packs.reading.containers.xml_parts import Package, XmlPart, attribute, local_name
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.result import ReadResult

_R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_WRAPPERS = frozenset({"document", "body", "sdt", "sdtContent", "customXml", "ins", "moveTo"})
_CONTAINERS = _WRAPPERS | {"tbl", "tr", "tc"}
_UNSEEN = frozenset({"pPr", "rPr", "sdtPr", "sdtEndPr", "del", "moveFrom", "rt"})
_SIGNS = {"tab": "\t", "ptab": "\t", "cr": "\n", "noBreakHyphen": "-"}
_DIAGRAMS = frozenset({"chart", "relIds"})
_WEB_BOX = re.compile(rb'<input[^>]{0,200}type="?(?:radio|checkbox)[^>]{0,200}', re.IGNORECASE)
_WIDEST_SPACER = 40_000
"""In Word's units, of which a pixel has 9,525."""


def docx_blocks(archive: CheckedZip, reading: ReadResult) -> list[Block]:
    package = Package(archive, reading)
    links = _links(package, "").values()
    main = next((link.target for link in links if link.kind == "officeDocument"), "")
    return _Document(package, main or "word/document.xml", reading).blocks()


class _Link(NamedTuple):
    """What a part refers to: another part, or an address outside the file."""

    kind: str
    target: str
    outside: bool = False


def _links(package: Package, part: str) -> dict[str, _Link]:
    folder, name = posixpath.split(part)
    links = {}
    for each in package.root(posixpath.join(folder, "_rels", f"{name}.rels")):
        target, outside = unquote(each.get("Target", "")), each.get("TargetMode") == "External"
        if not outside:
            target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
        links[each.get("Id", "")] = _Link(posixpath.basename(each.get("Type", "")), target, outside)
    return links


@dataclass
class _Field:
    """A field that has begun. Its code comes first, and then what it shows."""

    code: str = ""
    showing: bool = False


class _Document:
    """Walks the main part of a Word document."""

    def __init__(self, package: Package, name: str, reading: ReadResult) -> None:
        self._package, self._reading = package, reading
        xml = self._package.read(name)
        check_length(sum(map(xml.count, (b"<w:p>", b"<w:p ", b"<w:p/"))), xml.count(b"<") // 2)
        self._part = XmlPart(xml, name, _CONTAINERS)
        self._links = _links(package, name)
        parts = {link.kind: link.target for link in self._links.values()}
        styles, theme, numbering = (
            self._package.root(parts.get(kind, "")) for kind in ("styles", "theme", "numbering")
        )
        self._styles = WordStyles(styles, theme)
        self._lists = WordLists(numbering, self._styles.list_of)
        self._paragraph = ParagraphBuilder()
        self._boxes: list[Element] = []
        """The text boxes that are anchored in the paragraph, and will follow it."""
        self._fields: list[_Field] = []

    def blocks(self) -> list[Block]:
        return self._blocks(self._part.document, UNSTYLED)

    def _content(self, parent: Element) -> Iterator[tuple[str, Element]]:
        """Its children by name, with those that only wrap others replaced by them."""
        for child in self._part.children(parent):
            name = local_name(child.tag)
            if name in _WRAPPERS:
                yield from self._content(child)
            elif name == "AlternateContent":
                yield from self._content(_alternative(child))
            else:
                yield name, child

    def _blocks(self, parent: Element, behind: TextStyle) -> list[Block]:
        return [block for each in self._content(parent) for block in self._block(*each, behind)]

    def _block(self, name: str, element: Element, behind: TextStyle) -> Iterator[Block]:
        if name == "p":
            yield from self._read_paragraph(element, behind)
        elif name == "tbl":
            yield from self._leftover()
            yield self._table(element)
        elif name == "sectPr":
            yield from self._leftover()
        # Each is taken once, or a small file could stand for a vast one.
        elif name == "altChunk" and (link := self._links.pop(element.get(f"{_R}id", ""), None)):
            yield from _chunk_blocks(self._package.read(link.target), self._reading)

    def _leftover(self) -> Iterator[Block]:
        """Text whose paragraph mark was deleted, and which has no next paragraph to join."""
        if self._paragraph:
            yield self._paragraph.take()

    def _read_paragraph(self, element: Element, behind: TextStyle) -> Iterator[Block]:
        properties = element.find(f"{W}pPr")
        style = self._styles.paragraph(properties)
        in_contents = self._in_contents()
        self._inline(element, cascade(behind, style.text))
        mark = None if properties is None else properties.find(f"{W}rPr")
        if mark is not None and (is_on(mark, "del") or is_on(mark, "moveFrom")):
            return
        unseen = is_on(mark, "vanish") or style.text.hidden or is_on(properties, "sectPr")
        if self._paragraph or not (unseen or in_contents):
            yield self._paragraph.take(*self._lists.next_label(style), heading=style.heading)
        # A field's code ends with its paragraph at the latest, even if the file does not say so.
        self._fields = [field for field in self._fields if field.showing]
        boxes, self._boxes = self._boxes, []
        for box in boxes:
            yield from self._blocks(box, UNSTYLED)

    def _table(self, table: Element) -> Table:
        rows = (self._row(row) for name, row in self._content(table) if name == "tr")
        return table_of([row for row in rows if row])

    def _row(self, element: Element) -> list[Cell]:
        row: list[Cell] = []
        deleted = False
        for name, child in self._content(element):
            if name == "trPr":
                deleted = is_on(child, "del")
                if skipped := max(0, integer(value(child, "gridBefore"))):
                    add_cell(row, (), skipped)
            elif name == "tc":
                add_cell(row, *self._cell(child))
        return [] if deleted else row

    def _cell(self, element: Element) -> tuple[list[Block], int]:
        """Its content, and how many columns it spans."""
        blocks: list[Block] = []
        behind, span, covered = UNSTYLED, 1, False
        for name, child in self._content(element):
            if name == "tcPr":
                behind, span = self._styles.shading(child), integer(value(child, "gridSpan"))
                covered = not {value(child, "vMerge"), value(child, "hMerge")} <= {None, "restart"}
            elif not covered or name == "tbl":
                blocks += self._block(name, child, behind)
        return [*blocks, *self._leftover()], max(1, span)

    def _inline(self, parent: Element, style: TextStyle, *, link: bool = False) -> None:
        for child in parent:
            name = local_name(child.tag)
            if name == "r":
                own = self._styles.run(child.find(f"{W}rPr"), style)
                self._run(child, as_link(own) if link else own)
            elif name in ("oMath", "oMathPara"):
                self._equation(child, style)
            elif name == "AlternateContent":
                self._inline(_alternative(child), style, link=link)
            elif name == "sdt" and is_on(child.find(f"{W}sdtPr"), "showingPlcHdr"):
                self._add("…", style)
            elif name == "sdt" and (box := child.find(f"{W}sdtPr/{{*}}checkbox")) is not None:
                states = {attribute(state, "val") for state in box.iterfind("{*}checked")}
                self._add_box(checked=not states.isdisjoint(("1", "true")))
            elif name not in _UNSEEN:
                is_link = name == "hyperlink" or "HYPERLINK" in child.get(f"{W}instr", "")
                self._inline(child, style, link=link or is_link)

    def _equation(self, equation: Element, around: TextStyle) -> None:
        """Its letters are italic by rule, but bold, a marker or a colour is the author's."""
        style = self._styles.run(equation.find(f".//{{*}}r/{W}rPr"), around)
        faces = {attribute(face, "val") for face in equation.iterfind(".//{*}sty")}
        bold = style.bold or (bool(faces) and faces <= {"b", "bi"})
        self._add(omml_text(equation), style._replace(italic=None, shift=None, font="", bold=bold))

    def _run(self, run: Element, style: TextStyle) -> None:
        for child in run:
            match name := local_name(child.tag):
                case "t":
                    self._add((child.text or "").replace("\r", "").replace("\n", " "), style)
                case "br":
                    if self._paragraph or child.get(f"{W}type") not in ("page", "column"):
                        self._add("\n", style)
                case "sym" if re.fullmatch("[0-9a-fA-F]{1,4}", code := child.get(f"{W}char", "")):
                    self._add(
                        symbol(int(code, 16), child.get(f"{W}font", "")), style._replace(font="")
                    )
                case "fldChar":
                    self._field_mark(child, style)
                case "instrText" if self._fields:
                    self._fields[-1].code = (self._fields[-1].code + (child.text or ""))[:200]
                case "drawing" | "pict" | "object" if not style.hidden:
                    self._drawing(child, style)
                case "AlternateContent":
                    self._run(_alternative(child), style)
                case "ruby":
                    self._inline(child, style)
                case _ if name in _SIGNS:
                    self._add(_SIGNS[name], style)

    def _add(self, text: str, style: TextStyle) -> None:
        for field in self._fields:
            if not field.showing or field.code.lstrip().startswith("TOC"):
                return
            if "HYPERLINK" in field.code:
                style = as_link(style)
        self._paragraph.add(text, style)

    def _add_box(self, *, checked: bool) -> None:
        self._paragraph.add(CHECKED_BOX if checked else EMPTY_BOX, UNSTYLED)

    def _in_contents(self) -> bool:
        return any(field.code.lstrip().startswith("TOC") for field in self._fields)

    def _field_mark(self, mark: Element, style: TextStyle) -> None:
        kind = mark.get(f"{W}fldCharType")
        if kind == "begin":
            if (box := mark.find(f"{W}ffData/{W}checkBox")) is not None:
                state = "default" if value(box, "checked") is None else "checked"
                self._add_box(checked=is_on(box, state))
            self._fields = [*self._fields[-8:], _Field()]
        elif self._fields and kind == "separate":
            self._fields[-1].showing = True
        elif self._fields and kind == "end":
            field = self._fields.pop()
            if not field.showing:
                self._add(field_symbol(field.code), style._replace(font=""))

    def _drawing(self, drawing: Element, style: TextStyle) -> None:
        described, extent = drawing.find("*/{*}docPr"), drawing.find("*/{*}extent")
        if (control := drawing.find(f"{W}control")) is not None:
            self._web_control(control)
        elif described is not None and (sign := emoji(described.get("descr", ""))):
            self._add(sign, style)
        elif extent is None or integer(extent.get("cx")) not in range(1, _WIDEST_SPACER):
            self._shapes(drawing)

    def _shapes(self, parent: Element) -> None:
        for child in parent:
            name = local_name(child.tag)
            if name == "txbxContent":
                self._boxes.append(child)
            elif name in ("blip", "imagedata"):
                names = (child.get(_R + each, "") for each in ("embed", "link", "id"))
                if link := next(filter(None, map(self._links.get, names)), None):
                    self._paragraph.attachments.append(self._picture(link))
            elif name in _DIAGRAMS:
                self._paragraph.attachments.append(Attachment(""))
            else:
                self._shapes(_alternative(child) if name == "AlternateContent" else child)

    def _picture(self, link: _Link) -> Attachment:
        return Attachment("", link.target) if link.outside else self._package.picture(link.target)

    def _web_control(self, control: Element) -> None:
        """A form's button that was pasted from a page, whose HTML Word keeps in UTF-16."""
        if link := self._links.pop(control.get(f"{_R}id", ""), None):
            for state in _links(self._package, link.target).values():
                if box := _WEB_BOX.search(self._package.read(state.target).replace(b"\0", b"")):
                    self._add_box(checked=b" checked" in box[0].lower())


def _alternative(element: Element) -> Element:
    """One of several forms of the same thing: the newest, but for an emoji, which is text."""
    forms = list(element) or [element]
    return forms[-1] if element.find(".//{*}symEx") is not None else forms[0]


def _chunk_blocks(content: bytes, reading: ReadResult) -> list[Block]:
    """A page that a web site has wrapped as a Word document, for Word to convert."""
    from studio.packs.reading.containers.web_archive import page_blocks

    if content.startswith(b"PK"):
        raise ReadError(ReadCause.UNCONVERTED)
    if content.startswith(b"{\\rtf"):
        from studio.packs.reading.containers.rtf import rtf_blocks

        return rtf_blocks(content, reading)
    return page_blocks(content, reading)
