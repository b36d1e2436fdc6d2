"""An OpenDocument text, as LibreOffice writes it, as blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from studio.packs import limits
from studio.packs.reading.archive import CheckedZip
from studio.packs.reading.blocks import Attachment, Block, Cell
from studio.packs.reading.containers.building import (
    UNSTYLED,
    ParagraphBuilder,
    TextStyle,
    add_cell,
    as_link,
    cascade,
    check_length,
    integer,
    table_of,
)
from studio.packs.reading.containers.equations import mathml_text
from studio.packs.reading.containers.odt_styles import TEXT, ListLevel, OpenStyles, label_of
from studio.packs.reading.containers.symbols import CHECKED_BOX, EMPTY_BOX
from studio.packs.reading.containers.xml_parts import Package, XmlPart, attribute, local_name
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.result import ReadResult

_GROUPS = frozenset({"table-header-rows", "table-rows", "table-row-group"})
_WRAPPERS = frozenset({"document-content", "body", "text", "section"})
_CELLS = frozenset({"table-cell", "covered-table-cell"})
_ITEMS = frozenset({"list-item", "list-header"})
_CONTAINERS = _WRAPPERS | _GROUPS | _CELLS | _ITEMS | {"list", "table", "table-row"}
_UNSEEN = frozenset({"note", "annotation", "ruby-text", "hidden-text", "number", "script"})
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_MATH = "{http://www.w3.org/1998/Math/MathML}math"
_SIGNS = {"tab": "\t", "line-break": "\n"}
_SPACES = re.compile(r"[ \t\n\r]+")
_MOST_SPACES = 200


def odt_blocks(archive: CheckedZip, reading: ReadResult) -> list[Block]:
    package = Package(archive, reading)
    if b"encryption-data" in package.read("META-INF/manifest.xml", optional=True):
        raise ReadError(ReadCause.PROTECTED)
    return _Document(package).blocks()


@dataclass
class _List:
    """A list with those inside it and those that continue it."""

    counts: dict[int, int] = field(default_factory=dict)
    """By level, the number of the last item."""


class _Place(NamedTuple):
    """What a paragraph takes from the cell and the lists around it."""

    behind: TextStyle = UNSTYLED
    within: _List | None = None
    list_style: str = ""
    depth: int = 0


class _Document:
    """Walks the content of a document."""

    def __init__(self, package: Package) -> None:
        self._package = package
        xml = package.read("content.xml")
        check_length(xml.count(b"<text:p"), xml.count(b"<") // 2)
        self._part = XmlPart(xml, "content.xml", _CONTAINERS)
        self._styles = OpenStyles()
        for group in package.root("styles.xml"):
            if local_name(group.tag) in ("styles", "font-face-decls"):
                self._styles.add(group)
        self._paragraph = ParagraphBuilder()
        self._boxes: list[Element] = []
        """The text boxes that are anchored in the paragraph, and will follow it."""
        self._controls: dict[str, str] = {}
        self._lists: dict[str, _List] = {}
        """By id, and the last one of each style by the style's name after a space."""
        self._outline = _List()
        self._item: Element | None = None
        """The list item that has yet to be given its label."""
        self._cells = 0

    def blocks(self) -> list[Block]:
        return list(self._blocks(self._part.document, _Place()))

    def _blocks(self, parent: Element, place: _Place) -> Iterator[Block]:
        for child in self._part.children(parent):
            match name := local_name(child.tag):
                case "p" | "h":
                    yield from self._read_paragraph(child, place)
                case "list":
                    yield from self._blocks(child, self._in_list(child, place))
                case "list-item" | "list-header":
                    self._item = child if name == "list-item" else None
                    yield from self._blocks(child, place)
                    self._item = None
                case "table":
                    yield table_of(list(self._rows(child)))
                case "automatic-styles" | "font-face-decls":
                    self._styles.add(child)
                case "forms":
                    self._controls |= _boxes_of(child)
                case _ if name in _WRAPPERS:
                    blocks = list(self._blocks(child, place))
                    yield from () if child.get(f"{TEXT}display") == "none" else blocks
                case _ if child.tag.startswith(_DRAWING):
                    self._shape(child, UNSTYLED)
                    if self._paragraph:
                        yield self._paragraph.take()
                    yield from self._text_boxes()

    def _in_list(self, element: Element, outer: _Place) -> _Place:
        name, within = element.get(f"{TEXT}style-name", outer.list_style), outer.within
        if within is None:
            continues = element.get(f"{TEXT}continue-numbering") == "true"
            earlier = element.get(f"{TEXT}continue-list", f" {name}" if continues else "")
            within = self._lists.get(earlier, _List()) if earlier else _List()
            self._lists[attribute(element, "id")] = self._lists[f" {name}"] = within
        return _Place(outer.behind, within, name, outer.depth + 1)

    def _read_paragraph(self, element: Element, place: _Place) -> Iterator[Block]:
        name, is_heading = element.get(f"{TEXT}style-name", ""), local_name(element.tag) == "h"
        style = self._styles.text("paragraph", name)
        self._inline(element, cascade(place.behind, style))
        label, depth = "", place.depth
        if self._item is not None and place.within:
            own = self._item.get(f"{TEXT}style-override", place.list_style)
            levels = self._styles.levels(own or self._styles.list_of(name))
            label = _next_label(place.within, levels, depth, self._item)
        elif is_heading and not depth and element.get(f"{TEXT}is-list-header") != "true":
            depth = integer(element.get(f"{TEXT}outline-level"), 1)
            label = _next_label(self._outline, self._styles.outline, depth, element)
        self._item = None
        if self._paragraph or not style.hidden:
            yield self._paragraph.take(label, depth, heading=is_heading or name == "Title")
        yield from self._text_boxes()

    def _text_boxes(self) -> Iterator[Block]:
        boxes, self._boxes = self._boxes, []
        for box in boxes:
            yield from self._blocks(box, _Place())

    def _rows(self, parent: Element) -> Iterator[list[Cell]]:
        for child in self._part.children(parent):
            if local_name(child.tag) in _GROUPS:
                yield from self._rows(child)
            elif local_name(child.tag) == "table-row":
                row: list[Cell] = []
                for cell in self._part.children(child):
                    if local_name(cell.tag) in _CELLS:
                        self._add_cells(row, cell)
                times = max(1, integer(attribute(child, "number-rows-repeated")))
                self._cells += times * max(1, sum(max(1, len(cell)) for cell in row))
                check_length(self._cells)
                yield from [row] * times

    def _add_cells(self, row: list[Cell], cell: Element) -> None:
        behind = self._styles.text("table-cell", attribute(cell, "style-name"))
        content = list(self._blocks(cell, _Place(behind)))
        times = integer(attribute(cell, "number-columns-repeated"), 1)
        for _ in range(min(times, limits.COLUMNS + 1)):
            add_cell(row, content if local_name(cell.tag) == "table-cell" else ())

    def _inline(self, parent: Element, style: TextStyle, *, link: bool = False) -> None:
        shown = as_link(style) if link else style
        self._paragraph.add(_SPACES.sub(" ", parent.text or ""), shown)
        for child in parent:
            name = local_name(child.tag)
            if child.tag.startswith(_DRAWING):
                self._shape(child, style)
            elif name == "s":
                count = min(integer(child.get(f"{TEXT}c"), 1), _MOST_SPACES)
                self._paragraph.add(" " * count, shown)
            elif name in _SIGNS:
                self._paragraph.add(_SIGNS[name], shown)
            elif name == "fieldmark" and "CHECKBOX" in attribute(child, "type"):
                states = {(attribute(each, "name"), attribute(each, "value")) for each in child}
                checked = ("Checkbox_Checked", "true") in states
                self._paragraph.add(CHECKED_BOX if checked else EMPTY_BOX, UNSTYLED)
            elif name not in _UNSEEN:
                own = self._styles.text("text", child.get(f"{TEXT}style-name", ""))
                self._inline(child, cascade(style, own), link=link or name == "a")
            self._paragraph.add(_SPACES.sub(" ", child.tail or ""), shown)

    def _shape(self, shape: Element, style: TextStyle) -> None:
        name = local_name(shape.tag)
        if name == "control":
            self._paragraph.add(self._controls.get(attribute(shape, "control"), ""), UNSTYLED)
        elif name in ("g", "a"):
            for child in shape:
                self._shape(child, style)
        elif name == "frame":
            self._frame(shape, style)
        elif any(map(str.strip, shape.itertext())):
            self._boxes.append(shape)

    def _frame(self, frame: Element, style: TextStyle) -> None:
        """It holds several forms of one thing, the best first."""
        pictures = []
        for form in frame:
            name, address = local_name(form.tag), attribute(form, "href").removeprefix("./")
            if name == "text-box":
                self._boxes.append(form)
                return
            if name == "object":
                inside = self._package.root(f"{address}/content.xml") if address else form
                if (formula := next(inside.iter(_MATH), None)) is not None:
                    self._paragraph.add(mathml_text(formula), style)
                    return
            elif name == "image":
                is_inside = self._package.has(address)
                pictures.append(
                    self._package.picture(address) if is_inside else Attachment("", address)
                )
        shown = [each for each in pictures if each.name and isinstance(each.name, str)]
        self._paragraph.attachments += (shown or pictures)[:1]


def _next_label(within: _List, levels: dict[int, ListLevel], depth: int, item: Element) -> str:
    if depth not in levels:
        return ""
    counts = {at: within.counts.get(at, levels[at].start) for at in levels if at < depth}
    following = within.counts.get(depth, levels[depth].start - 1) + 1
    within.counts = counts | {depth: integer(item.get(f"{TEXT}start-value"), following)}
    return label_of(levels, within.counts, depth)


def _boxes_of(forms: Element) -> dict[str, str]:
    """Each check box and radio button with its caption, by id."""
    return {
        attribute(each, "id"): f"{CHECKED_BOX if checked else EMPTY_BOX} {attribute(each, 'label')}"
        for each in forms.iter()
        if local_name(each.tag) in ("checkbox", "radio")
        for checked in [
            attribute(each, "current-state") == "checked"
            or attribute(each, "current-selected") == "true"
        ]
    }
