"""What a file's own structure tells before it is decoded: its format, a lost end, and DRM.

A decoder makes the best of a cut file and says nothing, but most formats state their size.
"""

import os
import re
import stat
import struct
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from studio.packs.clips import (
    ClipError,
    ClipFault,
    check_clip_bytes,
    clip_suffix,
    id3_length,
    is_midi,
)
from studio.packs.pictures import SIGNATURE_BYTES

_TAIL_BYTES = 4096
_NEVER_PADDED = {".flac", ".ogg", ".opus", ".ogv", ".mkv", ".webm"}
_MOST_PARTS = 200_000
"""Of boxes or tags, to pass over in one file."""


class Container(NamedTuple):
    """What tells a lost end from a wrong length, in a file that stops before its stated one."""

    states_exact_length: bool
    ends_blank: bool
    """A download that was given up can leave a file of the full size, filled out with zeros."""


def check_container(path: Path) -> Container:
    """Raises `ClipError`. No file may be given to FFmpeg before it has passed."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise ClipError(ClipFault.NOT_A_CLIP)
        check_clip_bytes(status.st_size)
        with path.open("rb") as file:
            return _check(_Bytes(file))
    except (FileNotFoundError, NotADirectoryError) as error:
        raise ClipError(ClipFault.MISSING) from error
    except (OSError, ValueError) as error:
        raise ClipError(ClipFault.UNREADABLE) from error
    except struct.error as error:  # The file ends inside a header.
        raise ClipError(ClipFault.CUT_SHORT) from error


class _Bytes:
    """A file's bytes after its ID3 tags, read as they are wanted."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._start = file, 0
        self.size = os.fstat(file.fileno()).st_size
        self.tag = b""
        """The last tag's header."""
        for _ in range(_MOST_PARTS):
            if not (length := id3_length(header := self.read(0, 10))):
                break
            self.tag = header
            self._start += length
            self.size -= length
        self.head = self.read(0, SIGNATURE_BYTES)

    def read(self, at: int, count: int) -> bytes:
        self._file.seek(self._start + at)
        return self._file.read(count)

    def tail(self, count: int) -> bytes:
        return self.read(max(self.size - count, 0), count)

    def number(self, layout: str, at: int) -> int:
        return int(struct.unpack(layout, self.read(at, struct.calcsize(layout)))[0])

    def require(self, size: int) -> None:
        if size > self.size:
            raise ClipError(ClipFault.CUT_SHORT)


def _check(file: _Bytes) -> Container:
    if file.tag:
        file.require(1)
    if is_midi(file.head):
        raise ClipError(ClipFault.MIDI)
    # An empty tag stands for those passed over.
    suffix = clip_suffix((file.tag and b"ID3\x03" + bytes(6)) + file.head)
    if not suffix:
        raise ClipError(ClipFault.NOT_A_CLIP)
    if check := _CHECKS.get(suffix):
        check(file)
    ends_blank = not any(file.tail(_TAIL_BYTES))
    if ends_blank and suffix in _NEVER_PADDED:
        raise ClipError(ClipFault.CUT_SHORT)
    return Container(check is _check_mp4 or suffix == ".flac", ends_blank)


_MP4_PATH_TO_CODECS = (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd")
_MP4_PROTECTED_CODECS = {b"drms", b"drmi", b"aavd", b"enca", b"encv"}
_MP4_NEEDED = {b"moov", b"mdat", b"moof"}


def _check_mp4(file: _Bytes) -> None:
    found = set()
    for name, _, end in _boxes(file, 0, file.size):
        found.add(name)
        # Phones append data of their own, which is no box.
        if name in _MP4_NEEDED:
            file.require(end)
    if not {b"moov", b"mdat"} <= found:
        raise ClipError(ClipFault.CUT_SHORT)
    spans = [(0, file.size)]
    for wanted in _MP4_PATH_TO_CODECS:
        boxes = (box for span in spans for box in _boxes(file, *span))
        spans = [(start, end) for name, start, end in boxes if name == wanted]
    if any(file.read(start + 12, 4) in _MP4_PROTECTED_CODECS for start, _ in spans):
        raise ClipError(ClipFault.PROTECTED)


def _boxes(file: _Bytes, at: int, end: int) -> Iterator[tuple[bytes, int, int]]:
    """Each box's name, with the start and the end of its content."""
    for _ in range(_MOST_PARTS):
        if at + 8 > min(end, file.size):
            return
        size, name = struct.unpack(">I4s", file.read(at, 8))
        header = 16 if size == 1 else 8
        size = file.number(">Q", at + 8) if size == 1 else size or end - at
        if size < header:
            return
        yield name, at + header, at + size
        at += size


_MATROSKA_SEGMENT = b"\x18\x53\x80\x67"
_MATROSKA_CLUSTER = b"\x1f\x43\xb6\x75"
# ContentEncryption, with its first element: the algorithm or the key's id.
_MATROSKA_ENCRYPTION = re.compile(rb"\x50\x35.{1,8}\x47[\xe1\xe2]", re.DOTALL)


def _check_matroska(file: _Bytes) -> None:
    at = file.head.find(_MATROSKA_SEGMENT) + len(_MATROSKA_SEGMENT)
    if at < len(_MATROSKA_SEGMENT):
        raise ClipError(ClipFault.CUT_SHORT)
    width = 9 - file.number("B", at).bit_length()
    unknown = 2 ** (7 * width) - 1
    size = int.from_bytes(file.read(at, width)) & unknown
    if size != unknown:  # A recorder cannot know it.
        file.require(at + width + size)
    if _MATROSKA_ENCRYPTION.search(file.head.partition(_MATROSKA_CLUSTER)[0]):
        raise ClipError(ClipFault.PROTECTED)


_UNKNOWN_SIZE = 0x7FFF_0000
"""A program that writes to a pipe states this size or more."""


def _check_wav(file: _Bytes) -> None:
    """The size of the whole is often a little wrong, so that of the sound is taken."""
    at = 12
    for _ in range(_MOST_PARTS):
        name, size = struct.unpack("<4sI", file.read(at, 8))
        if name == b"ds64":
            return file.require(at + file.number("<Q", at + 16))
        if name == b"data":
            return file.require(at + size if size < _UNKNOWN_SIZE else 0)
        at += 8 + size + size % 2
        if at > file.size and b"data" in file.head:
            break  # A chunk's size is wrong, and the decoder may do better.
    return None


def _check_avi(file: _Bytes) -> None:
    """One over a gigabyte is in several parts."""
    at = 0
    while file.read(at, 4) == b"RIFF" and 0 < (size := file.number("<I", at + 4)) < _UNKNOWN_SIZE:
        file.require(at + size)
        at += 8 + size + size % 2


def _check_aiff(file: _Bytes) -> None:
    if (size := file.number(">I", 4)) < _UNKNOWN_SIZE:
        file.require(size)


_ASF_FILE_PROPERTIES = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")
_ASF_ENCRYPTION = {
    bytes.fromhex("fbb3112223bdd211b4b700a0c955fc6e"),
    bytes.fromhex("14e68a292226174cb935dae07ee9289c"),
}
_ASF_BROADCAST = 1


def _check_asf(file: _Bytes) -> None:
    file.require(end := file.number("<Q", 16))
    at = 30
    for _ in range(min(file.number("<I", 24), _MOST_PARTS)):
        guid = file.read(at, 16)
        if guid in _ASF_ENCRYPTION:
            raise ClipError(ClipFault.PROTECTED)
        if guid == _ASF_FILE_PROPERTIES and not file.number("<I", at + 88) & _ASF_BROADCAST:
            file.require(file.number("<Q", at + 40))
        if (at := at + file.number("<Q", at + 16)) >= end:
            break


_LARGEST_OGG_PAGE = 27 + 255 + 255 * 255


def _check_ogg(file: _Bytes) -> None:
    """Its last page must be whole."""
    tail = file.tail(_LARGEST_OGG_PAGE)
    if (at := tail.rfind(b"OggS\x00")) >= 0:
        (segments,) = struct.unpack_from("26xB", tail, at)
        if at + 27 + segments + sum(tail[at + 27 : at + 27 + segments]) > len(tail):
            raise ClipError(ClipFault.CUT_SHORT)


_FLV_SIZE = re.compile(rb"\x00\x08filesize\x00(.{8})", re.DOTALL)


def _check_flv(file: _Bytes) -> None:
    if (found := _FLV_SIZE.search(file.head)) and struct.unpack(">d", found[1])[0] > file.size:
        raise ClipError(ClipFault.CUT_SHORT)


# An encoder's summary in the first frame: Xing's with the frames and the bytes, or Fraunhofer's.
_MP3_SIZE = re.compile(
    rb"(?:(?:Xing|Info)\x00\x00\x00[\x03\x07\x0b\x0f].{4}|VBRI.{6})(.{4})", re.DOTALL
)
_MP3_SHORTEST = 0.97
"""Of its stated size. Encoders differ in what they count."""
_MP3_HEADER = re.compile(rb"\xff(?=([\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xef]))")
_MP3_HERTZ = (44_100, 48_000, 32_000)
_MP3_SLOWING = {3: 1, 2: 2, 0: 4}
"""What MPEG 1, 2 and 2.5 divide those rates by."""
_MPEG1_KILOBITS = (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320)
_MPEG2_KILOBITS = (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)


def _check_mp3(file: _Bytes) -> None:
    """With no summary, a cut file is only a shorter one."""
    found = _MP3_SIZE.search(file.head.lstrip(b"\x00")[:_TAIL_BYTES])
    # A program that trims a song may keep the old summary, but does not stop in mid-frame.
    if found and not _mp3_ends_whole(file.tail(_TAIL_BYTES)):
        file.require(int(int.from_bytes(found[1]) * _MP3_SHORTEST))


def _mp3_ends_whole(tail: bytes) -> bool:
    """Whether it ends with a tag, or with the last byte of a frame."""
    if tail[-128:].startswith(b"TAG") or tail[-32:].startswith(b"APETAGEX"):
        return True
    for header in _MP3_HEADER.finditer(tail):
        kind, rates = header[1]
        slowing, speed, pitch = _MP3_SLOWING[kind >> 3 & 3], rates >> 4, rates >> 2 & 3
        if pitch < len(_MP3_HERTZ):
            samples, kilobits = (1152, _MPEG1_KILOBITS) if slowing == 1 else (576, _MPEG2_KILOBITS)
            length = samples * 125 * kilobits[speed - 1] * slowing // _MP3_HERTZ[pitch]
            if header.start() + length + (rates >> 1 & 1) == len(tail):
                return True
    return False


_CHECKS: dict[str, Callable[[_Bytes], None]] = {
    **dict.fromkeys((".mp4", ".m4a", ".mov", ".3gp"), _check_mp4),
    **dict.fromkeys((".mkv", ".webm"), _check_matroska),
    **dict.fromkeys((".wma", ".wmv"), _check_asf),
    **dict.fromkeys((".ogg", ".opus", ".ogv"), _check_ogg),
    ".wav": _check_wav,
    ".avi": _check_avi,
    ".aiff": _check_aiff,
    ".flv": _check_flv,
    ".mp3": _check_mp3,
}
