"""A page that is saved in one file with its pictures (MHTML), as many a ".doc" from a site is."""

import re
from email import message_from_bytes
from functools import cache
from posixpath import basename

from studio.packs import limits
from studio.packs.reading.blocks import Attachment, Block
from studio.packs.reading.containers.html import ATTACHMENT_TAGS, html_blocks, read_html
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.media import attachment_at, attachment_of
from studio.packs.reading.result import ReadResult
from studio.packs.reading.texts import decode

_HEADER = re.compile(rb"\s*[\w-]+: ")


def page_blocks(content: bytes, reading: ReadResult) -> list[Block]:
    """Of such a file, or of a bare page."""
    if not _HEADER.match(content):
        return html_blocks(decode(content).text, reading)
    if content.count(b"\n--") > limits.ARCHIVE_ENTRIES:
        raise ReadError(ReadCause.TOO_MANY_ENTRIES, limit=limits.ARCHIVE_ENTRIES)
    try:
        parts = list(message_from_bytes(content.lstrip()).walk())
    except RecursionError as error:
        raise ReadError(ReadCause.TOO_DEEP, limit=limits.NESTING) from error
    page = b""
    files: dict[str, bytes] = {}
    for part in parts:
        if not isinstance(data := part.get_payload(decode=True), bytes):
            continue
        if part.get_content_type() == "text/html":
            page = page or data
        else:
            address, name = (str(part.get(each, "")) for each in ("Content-Location", "Content-ID"))
            files |= dict.fromkeys((address, basename(address), f"cid:{name.strip('<>')}"), data)
    if not page:
        raise ReadError(ReadCause.UNKNOWN_FORMAT)

    @cache
    def find_media(tag: str, address: str) -> Attachment | None:
        if tag not in ATTACHMENT_TAGS:
            return None
        if address and (data := files.get(address) or files.get(basename(address))):
            return attachment_of(reading, data, basename(address), ATTACHMENT_TAGS[tag])
        return attachment_at(reading, address, ATTACHMENT_TAGS[tag])

    return read_html(decode(page).text, find_media)
