"""The parts of an office document, and their XML, which is parsed within the limits."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from posixpath import basename
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from studio.packs import limits
from studio.packs.reading.archive import CheckedZip, check_depth
from studio.packs.reading.blocks import Attachment
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.media import ZippedMedia
from studio.packs.reading.result import ReadResult

_CHUNK = 2**15
# Word's own reader passes over these, so some programs write them.
_FORBIDDEN = bytes(set(range(0x20)) - set(b"\t\n\r"))
_UTF_16 = (b"\xff\xfe", b"\xfe\xff")
_DECLARATION = re.compile(r"\A<\?xml[^>]*>")
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
"""Word's "strict" documents differ only in the names of their namespaces."""
_LARGEST_WHOLE = 2_000_000
"""In elements. Word writes a whole definition for each list, and a test has one to a question."""


@lru_cache(1024)
def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def attribute(element: Element, name: str) -> str:
    """In whichever namespace."""
    return next((value for key, value in element.items() if local_name(key) == name), "")


class XmlPart:
    """A tree that is parsed as it is walked, and lets go of what has been passed.

    An element whose name is among the `containers` is given as soon as it begins, and must be
    walked with `children` in its turn. Any other is given whole.
    """

    def __init__(
        self,
        xml: bytes,
        name: str,
        containers: Collection[str] = (),
        largest: int = limits.XML_ELEMENTS,
    ) -> None:
        if xml.startswith(_UTF_16):
            xml = _DECLARATION.sub("", xml.decode("utf-16", "replace")).encode()
        self._xml = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml[:_CHUNK])
        self._xml = (self._xml + xml[_CHUNK:]).translate(None, _FORBIDDEN)
        if b"<!ENTITY" in self._xml:
            raise ReadError(ReadCause.XML_ENTITIES)
        check_depth(self._xml)
        self._name = name
        self._containers, self._largest = containers, largest
        builder = TreeBuilder()
        self.document = builder.start("document", {})
        """What holds the root."""
        self._parser = XMLParser(target=builder)
        self._position = self._held = 0
        self._open = [self.document]
        """Each element that may yet grow."""

    def children(self, parent: Element) -> Iterator[Element]:
        """Those of an element that is still being parsed are taken out of it."""
        while parent in self._open:
            if len(parent) > 1 or (len(parent) and local_name(parent[0].tag) in self._containers):
                self._held = 0
                yield parent[0]
                del parent[0]
            else:
                self._parse_more()
        yield from parent

    def _parse_more(self) -> None:
        chunk = self._xml[self._position : self._position + _CHUNK]
        self._held += chunk.count(b"<") - chunk.count(b"</")
        if self._held > self._largest:
            raise ReadError(ReadCause.TOO_MANY_ENTRIES, limit=self._largest)
        self._position += len(chunk)
        try:
            if chunk:
                self._parser.feed(chunk)
            else:
                self._parser.close()
        except (ParseError, LookupError, ValueError) as error:  # The last two, for its encoding.
            raise ReadError(ReadCause.DAMAGED, detail=f"{self._name}: {error}") from error
        self._open = [self.document] if chunk else []
        while self._open and len(self._open[-1]):
            self._open.append(self._open[-1][-1])
        if len(self._open) > limits.NESTING + 1:
            raise ReadError(ReadCause.TOO_DEEP, limit=limits.NESTING)


class Package:
    """The zip of an office document, whose parts' names count in neither case nor slashes."""

    def __init__(self, archive: CheckedZip, reading: ReadResult) -> None:
        self._archive = archive
        self._entries = {_normal(name): entry for name, entry in archive.entries.items()}
        self._pictures = ZippedMedia(archive, reading)
        self._unpacked = 0

    def has(self, name: str) -> bool:
        return _normal(name) in self._entries

    def read(self, name: str, *, optional: bool = False) -> bytes:
        if not (entry := self._entries.get(_normal(name))):
            if optional:
                return b""
            raise ReadError(ReadCause.DAMAGED, detail=name)
        self._unpacked += entry.file_size
        if self._unpacked > limits.TEXT_MEGABYTES * limits.MEGABYTE:
            raise ReadError(ReadCause.UNPACKS_TOO_LARGE, limit=limits.TEXT_MEGABYTES)
        return self._archive.read(entry)

    def root(self, name: str) -> Element:
        """That of a part which is needed whole, such as the styles. It is bare if there is none."""
        if not (xml := self.read(name, optional=True)):
            return Element("")
        part = XmlPart(xml, name, largest=_LARGEST_WHOLE)
        (root,) = part.children(part.document)
        return root

    def picture(self, name: str) -> Attachment:
        return Attachment(
            self._pictures.keep_picture(self._entries.get(_normal(name))), basename(name)
        )


def _normal(name: str) -> str:
    return name.replace("\\", "/").lower()
