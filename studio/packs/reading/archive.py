"""Reading zip files, workbooks among them, within the limits. Nothing is unpacked to disk."""

import zlib
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from itertools import accumulate
from os import SEEK_CUR, SEEK_END, SEEK_SET
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from studio.packs import limits
from studio.packs.copying import PIECE_BYTES
from studio.packs.limits import MEGABYTE
from studio.packs.reading.errors import ReadCause, ReadError

_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 1

_WORKBOOKS = frozenset({"xl/workbook.xml", "xl/workbook.bin", "content.xml"})
_MEDIA = ("xl/media/", "Pictures/")
# No UTF-8 text has the byte 0xFF, which is -1 when it is signed.
_STEPS = bytes.maketrans(b"<", b"\x01")
_NOT_STEPS = bytes(set(range(256)) - set(b"<\xff"))


class CheckedZip:
    """A zip file whose headers are not taken on trust."""

    def __init__(self, path: Path) -> None:
        file = _UnheldFile(path)
        with _as_read_error():
            _check_entry_count(file)
            self._zip = ZipFile(file)
        self.entries = {entry.filename: entry for entry in self._zip.infolist()}
        if len(self.entries) > limits.ARCHIVE_ENTRIES:
            raise ReadError(ReadCause.TOO_MANY_ENTRIES, limit=limits.ARCHIVE_ENTRIES)
        unpacked = sum(entry.file_size for entry in self._zip.infolist())
        if unpacked - file.size > limits.UNPACKED_MEGABYTES * MEGABYTE:
            raise ReadError(ReadCause.UNPACKS_TOO_LARGE, limit=limits.UNPACKED_MEGABYTES)

    def read(self, entry: ZipInfo) -> bytes:
        return b"".join(self.pieces(entry, entry.file_size + 1))

    def pieces(self, entry: ZipInfo, piece_bytes: int = PIECE_BYTES) -> Iterator[bytes]:
        """The content, which is refused as soon as it outgrows the size that it claims."""
        if entry.flag_bits & _ENCRYPTED:
            raise ReadError(ReadCause.PROTECTED)
        # The other methods cannot be stopped part of the way through a block.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ReadError(ReadCause.UNKNOWN_FORMAT)
        # zipfile would quietly cut the content at the claimed size; other libraries would not.
        roomier = copy(entry)
        roomier.file_size += MEGABYTE
        left = entry.file_size
        with _as_read_error(), self._zip.open(roomier) as file:
            while piece := file.read(min(piece_bytes, left + 1)):
                if (left := left - len(piece)) < 0:
                    break
                yield piece
        if left:
            raise ReadError(ReadCause.DAMAGED, detail=entry.filename)

    def read_text(self, entry: ZipInfo) -> bytes:
        if entry.file_size > limits.TEXT_MEGABYTES * MEGABYTE:
            raise ReadError(ReadCause.UNPACKS_TOO_LARGE, limit=limits.TEXT_MEGABYTES)
        return self.read(entry)


class _UnheldFile:
    """A file that is open only during a read.

    Media are loaded long after the reading, and meanwhile Windows must let the file be moved.
    """

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self.size = path.stat().st_size
        self._position = 0

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = SEEK_SET, /) -> int:
        origin = {SEEK_SET: 0, SEEK_CUR: self._position, SEEK_END: self.size}[whence]
        self._position = min(max(0, origin + offset), self.size)
        return self._position

    def read(self, count: int = -1, /) -> bytes:
        left = self.size - self._position
        with self._path.open("rb") as file:
            file.seek(self._position)
            data = file.read(left if count < 0 else min(count, left))
        self._position += len(data)
        return data


def _check_entry_count(file: _UnheldFile) -> None:
    """Count back through the directory, of which zipfile would first load millions of entries."""
    count = 0
    for end in range(file.seek(0, SEEK_END), 0, -MEGABYTE):
        start = file.seek(end - MEGABYTE)
        found = file.read(end - start).count(_DIRECTORY_ENTRY)
        if not found:
            return
        count += found
        if count > limits.ARCHIVE_ENTRIES:
            raise ReadError(ReadCause.TOO_MANY_ENTRIES, limit=limits.ARCHIVE_ENTRIES)


@contextmanager
def _as_read_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ReadError(ReadCause.UNREADABLE, detail=error.strerror or str(error)) from error
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error) as error:
        raise ReadError(ReadCause.DAMAGED, detail=str(error)) from error


def check_workbook(archive: CheckedZip) -> None:
    entries = archive.entries
    if _WORKBOOKS.isdisjoint(name.replace("\\", "/").lower() for name in entries):
        raise ReadError(ReadCause.UNKNOWN_FORMAT)
    text_size = sum(each.file_size for name, each in entries.items() if not name.startswith(_MEDIA))
    if text_size > limits.TEXT_MEGABYTES * limits.MEGABYTE:
        raise ReadError(ReadCause.UNPACKS_TOO_LARGE, limit=limits.TEXT_MEGABYTES)
    for name, entry in entries.items():
        # Reading an entry is what proves the size that it claims.
        content = archive.read_text(entry)
        if name.endswith(".xml"):
            check_depth(content)


def check_depth(xml: bytes) -> None:
    """Counted from the brackets alone: a parser would take longer than the import itself."""
    # Without its zeros, UTF-16 has the same brackets as UTF-8.
    marked = xml.replace(b"\0", b"").replace(b"</", b"\xff").replace(b"/>", b"\xff")
    steps = marked.replace(b"<?", b"").replace(b"<!", b"").translate(_STEPS, _NOT_STEPS)
    if max(accumulate(array("b", steps)), default=0) > limits.NESTING:
        raise ReadError(ReadCause.TOO_DEEP, limit=limits.NESTING)
