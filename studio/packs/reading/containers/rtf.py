"""An RTF document as blocks.

The libraries for RTF give plain text only, with no emphasis, labels, tables or pictures.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, SubElement

from studio.packs.pictures import PictureError
from studio.packs.reading.blocks import Attachment, Block
from studio.packs.reading.containers.bitmaps import as_png, bitmap_in
from studio.packs.reading.containers.building import (
    UNSTYLED,
    ParagraphBuilder,
    TextStyle,
    as_link,
    cascade,
    paragraphs_of,
)
from studio.packs.reading.containers.equations import omml_text
from studio.packs.reading.containers.labels import LEVELS, LONGEST_LABEL, bullet
from studio.packs.reading.containers.rtf_groups import Binary, Group, Word, parse
from studio.packs.reading.containers.rtf_styles import RtfStyles
from studio.packs.reading.containers.rtf_tables import TableBuilder
from studio.packs.reading.containers.symbols import CHECKED_BOX, EMPTY_BOX, field_symbol
from studio.packs.reading.emphasis import PLAIN, Emphasis
from studio.packs.reading.media import keep_picture
from studio.packs.reading.result import ReadResult

_UNSEEN = frozenset(
    {
        *("fonttbl", "colortbl", "stylesheet", "info", "listtable", "listoverridetable", "pn"),
        *("header", "headerl", "headerr", "headerf", "footer", "footerl", "footerr", "footerf"),
        *("footnote", "annotation", "nonshppict", "nonesttables", "shprslt", "xe", "tc", "sp"),
    }
)
_SIGNS = {
    "tab": "\t",
    "line": "\n",
    "~": "\xa0",
    "_": "-",
    "emdash": "—",
    "endash": "–",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
    "bullet": "•",
    **dict.fromkeys(("emspace", "enspace", "qmspace"), " "),
}
_MATH_SETTINGS = re.compile("chr|.*Chr")
_UNSET_BOX = 25
_BODY_TEXT = 9
"""The outline level of what is no heading."""
_HIGH_SURROGATES, _SURROGATES = range(0xD800, 0xDC00), range(0xD800, 0xE000)


def rtf_blocks(content: bytes, reading: ReadResult) -> list[Block]:
    document = parse(content)
    styles = RtfStyles(document)
    return _Flow(styles, reading).read(document, _State(font=styles.default_font))


@dataclass(slots=True)
class _State:
    """What control words have set, which lasts to the end of their group."""

    style: TextStyle = UNSTYLED
    font: int | None = None
    link: bool = False
    substitutes: int = 1
    """How many characters follow one in Unicode, for programs that lack it."""
    fill: Emphasis = PLAIN
    in_table: bool = False
    heading: bool = False
    listed: bool = False
    level: int = 0


class _Flow:
    """The blocks of a document, a text box or a label."""

    def __init__(self, styles: RtfStyles, reading: ReadResult) -> None:
        self._styles, self._reading = styles, reading
        self._blocks: list[Block] = []
        self._paragraph = ParagraphBuilder()
        self._table = TableBuilder()
        self._label: str | None = None
        self._boxes: list[Block] = []
        """What is in the text boxes that are anchored in the paragraph, and will follow it."""
        self._to_skip = self._high_surrogate = 0

    def read(self, group: Group, state: _State) -> list[Block]:
        self._content(group, state)
        if self._paragraph or self._boxes:
            self._end_paragraph(state)
        return [*self._blocks, *self._table.take()]

    def _apart(self, group: Group, around: _State) -> list[Block]:
        state = _State(font=around.font, substitutes=around.substitutes)
        return _Flow(self._styles, self._reading).read(group, state)

    def _text_of(self, group: Group, around: _State) -> str:
        return "".join(each.text for each in paragraphs_of(self._apart(group, around)))

    def _content(self, group: Group, state: _State) -> None:
        for each in group:
            if isinstance(each, bytes):
                text, self._to_skip = each[self._to_skip :], max(0, self._to_skip - len(each))
                self._add(self._styles.decode(text, state.font), state)
                continue
            self._to_skip = 0
            if isinstance(each, Word):
                self._word(each, state)
            elif isinstance(each, Group):
                self._group(each, replace(state))
                self._to_skip = 0

    def _group(self, group: Group, state: _State) -> None:
        match name := group.name:
            case "listtext" | "pntext":
                self._label = bullet(self._text_of(group, state)[:LONGEST_LABEL])
            case "field":
                self._field(group, state)
            case "pict" if not state.style.hidden:
                self._paragraph.attachments.append(self._picture(group))
            case "shp" | "shpgrp":
                self._shape(group, state)
            case "mmath":
                self._add(omml_text(self._equation(group, Element("oMath"), state)), state)
            case "shppict":
                self._content(group, state)
            case _ if not (group.is_optional or name in _UNSEEN or name == "pict"):
                self._content(group, state)

    def _word(self, word: Word, state: _State) -> None:
        name, number = word.name, word.number or 0
        if change := self._styles.set_by(word):
            state.style = cascade(state.style, change)
            if name == "f":
                state.font = number
        elif name == "u":
            self._add_code(number % 0x10000, state)
            self._to_skip = state.substitutes
        elif name in _SIGNS:
            self._add(_SIGNS[name], state)
        elif name == "uc":
            state.substitutes = max(0, number)
        elif name == "plain":
            state.style, state.font = UNSTYLED, self._styles.default_font
        else:
            self._paragraph_word(name, number, state)

    def _paragraph_word(self, name: str, number: int, state: _State) -> None:
        match name:
            case "par" | "\n" | "\r" | "nestcell" if not state.style.hidden:
                self._end_paragraph(state)
            case "sect" if self._paragraph:
                self._end_paragraph(state)
            case "pard":
                state.in_table = state.heading = state.listed = False
                state.level, state.fill = 0, PLAIN
            case "s":
                state.heading = number in self._styles.headings
            case "outlinelevel":
                state.heading = state.heading or 0 <= number < _BODY_TEXT
            case "ls":
                state.listed = number > 0
            case "ilvl":
                state.level = number if 0 <= number < LEVELS else 0
            case "cbpat":
                state.fill = self._styles.fill(number)
            case _:
                self._table_word(name, number, state)

    def _table_word(self, name: str, number: int, state: _State) -> None:
        match name:
            case "intbl":
                state.in_table = True
            case "trowd":
                self._table.begin_definition()
            case "clcbpat":
                self._table.format.fill = self._styles.fill(number)
            case "clmrg" | "clvmrg":
                self._table.format.covered = True
            case "cellx":
                self._table.define_cell(number)
            case "cell":
                self._end_paragraph(replace(state, in_table=True))
                self._table.end_cell()
            case "row":
                self._table.end_row()

    def _add(self, text: str, state: _State) -> None:
        style = as_link(state.style) if state.link else state.style
        if state.fill and not style.shading:
            style = style._replace(shading=state.fill)
        self._paragraph.add(text, style)

    def _add_code(self, code: int, state: _State) -> None:
        """It is one unit of UTF-16, and an emoji takes two."""
        high, self._high_surrogate = self._high_surrogate, code
        if code not in _SURROGATES:
            self._add("\n" if code == 0x2028 else chr(code), state)
        elif high in _HIGH_SURROGATES and code not in _HIGH_SURROGATES:
            self._add((high << 16 | code).to_bytes(4).decode("utf-16-be"), state)

    def _end_paragraph(self, state: _State) -> None:
        label = "•" * state.listed if self._label is None else self._label
        blocks = [self._paragraph.take(label, state.level + 1, heading=state.heading), *self._boxes]
        self._label, self._boxes = None, []
        if state.in_table:
            self._table.paragraphs += paragraphs_of(blocks)
        else:
            self._blocks += [*self._table.take(), *blocks]

    def _field(self, field: Group, state: _State) -> None:
        parts = {group.name: group for group in field.groups()}
        instruction = parts.get("fldinst", Group())
        code = self._text_of(instruction, state).lstrip()
        if code.startswith("FORMCHECKBOX"):
            box = {name: n for group in instruction.walk() for name, n in group.words().items()}
            is_set = box.get("ffres", _UNSET_BOX) != _UNSET_BOX
            checked = box.get("ffres" if is_set else "ffdefres")
            self._paragraph.add(CHECKED_BOX if checked else EMPTY_BOX, UNSTYLED)
        elif sign := field_symbol(code):
            self._add(sign, state)
        elif not code.startswith("TOC"):
            state.link = code.startswith("HYPERLINK")
            self._content(parts.get("fldrslt", Group()), state)

    def _shape(self, shape: Group, state: _State) -> None:
        for group in shape.groups():
            if group.name == "shptxt":
                self._boxes += self._apart(group, state)
            elif group.name == "pict":
                self._group(group, state)
            elif group.name != "shprslt":
                self._shape(group, state)

    def _equation(self, group: Group, element: Element, state: _State) -> Element:
        """RTF writes each element of Word's equations as a group, with "m" before its name."""
        for inner in group.groups():
            name = inner.name.removeprefix("m")
            if name == "r":
                SubElement(element, "t").text = self._text_of(inner, state)
            elif _MATH_SETTINGS.fullmatch(name):
                SubElement(element, name, val=self._text_of(inner, state))
            elif name == inner.name:
                if "mr" in inner.words():
                    SubElement(element, "t").text = self._text_of(inner, state)
                else:
                    self._equation(inner, element, state)
            elif name != "mathPict":
                self._equation(inner, SubElement(element, name), state)
        return element

    def _picture(self, group: Group) -> Attachment:
        content = b"".join(each.content for each in group if isinstance(each, Binary))
        with suppress(ValueError):
            content = content or bytes.fromhex(group.text().replace(b" ", b"").decode())
        words = group.words()
        bitmap = bitmap_in(content) if "wmetafile" in words else content * ("dibitmap" in words)
        try:
            return Attachment(keep_picture(self._reading, as_png(bitmap) if bitmap else content))
        except PictureError as error:
            return Attachment(error.fault)
