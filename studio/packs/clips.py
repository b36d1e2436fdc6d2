"""What counts as a clip's file, how large it may be, and why one is refused."""

import re
from enum import Enum, auto

from studio.packs import limits
from studio.packs.pictures import picture_suffix

SOUND_SUFFIXES = (
    *(".mp3", ".m4a", ".aac", ".wav", ".flac", ".ogg", ".oga", ".opus", ".wma"),
    *(".aif", ".aiff", ".amr", ".ac3", ".mka", ".mp2", ".weba"),
)
VIDEO_SUFFIXES = (
    *(".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".wmv", ".asf", ".flv", ".3gp"),
    *(".mpg", ".mpeg", ".vob", ".ts", ".mts", ".m2ts", ".ogv"),
)
CLIP_SUFFIXES = (*SOUND_SUFFIXES, *VIDEO_SUFFIXES)
"""For choosing files by name. Only a probe tells what a file holds."""

# Layers II and III. Layer I is extinct, and begins as a text in UTF-16 does.
_MP3_FRAME = rb"\xff[\xe2-\xe5\xf2-\xf5\xfa-\xfd][\x00-\xef]"
# Only formats that are whole in one file: FFmpeg would follow a playlist to other files or hosts.
_SIGNATURES = {
    ".m4a": rb"....ftypM4[ABP] ",
    ".3gp": rb"....ftyp3g",
    ".mov": rb"....ftypqt  |\x00...(?:moov|wide|free|skip|pnot)|....mdat",
    ".mp4": rb"....ftyp",
    ".webm": rb"\x1a\x45\xdf\xa3.{,40}webm",
    ".mkv": rb"\x1a\x45\xdf\xa3",
    ".wav": rb"(?:RIFF|RF64)....WAVE",
    ".avi": rb"RIFF....AVI ",
    ".aiff": rb"FORM....AIF[FC]",
    ".flac": rb"fLaC",
    ".opus": rb"OggS.{24}OpusHead",
    ".ogv": rb"OggS.{24}(?:\x80theora|fishead)",
    ".ogg": rb"OggS\x00",
    ".wmv": rb"\x30\x26\xb2\x75\x8e\x66\xcf\x11.*\xc0\xef\x19\xbc\x4d\x5b\xcf\x11",
    ".wma": rb"\x30\x26\xb2\x75\x8e\x66\xcf\x11",
    ".flv": rb"FLV\x01",
    ".amr": rb"#!AMR(?:-WB)?\n",
    ".ac3": rb"\x0b\x77",
    ".mpg": rb"\x00\x00\x01\xba",
    ".ts": rb"\x47[\x00-\x1f\x40-\x5f].{186}(?:\x47.{187}){3}",
    ".m2ts": rb"....\x47[\x00-\x1f\x40-\x5f].{190}\x47.{191}\x47",
    ".aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    ".mp3": rb"\x00*+" + _MP3_FRAME,
}
# Taggers leave scraps between a tag and the first frame. FFmpeg would know a playlist even there.
_SCRAPS_AND_MP3 = re.compile(rb"(?!#EXTM3U|ffconcat).*?" + _MP3_FRAME, re.DOTALL)
_MIDI = re.compile(rb"MThd\x00|RIFF....RMID", re.DOTALL)
_ID3 = re.compile(rb"ID3[\x02-\x04].(.)([\x00-\x7f]{4})", re.DOTALL)
_ID3_HEADER, _ID3_HAS_FOOTER = 10, 0x10


class ClipFault(Enum):
    """Why a clip is refused."""

    MISSING = auto()
    UNREADABLE = auto()
    NOT_A_CLIP = auto()
    TOO_LARGE = auto()
    CUT_SHORT = auto()
    UNDECODABLE = auto()
    PROTECTED = auto()
    """By DRM."""
    AV1 = auto()
    MIDI = auto()
    TRIM_OUTSIDE = auto()
    NO_DECODER = auto()
    """The fault is this computer's, and no clip can be played on it."""


class ClipError(Exception):
    """A clip that cannot be taken."""

    def __init__(self, fault: ClipFault) -> None:
        super().__init__(fault)
        self.fault = fault


def clip_suffix(head: bytes) -> str:
    """Empty if a file that starts so is no clip. `head` is as long as `picture_suffix` needs."""
    while length := id3_length(head):
        head = head[length:]
        if len(head) < _ID3_HEADER:  # Cover art can fill the head.
            return ".mp3"
        if not id3_length(head):
            return _suffix(head) or (".mp3" if _SCRAPS_AND_MP3.match(head) else "")
    return _suffix(head)


def id3_length(head: bytes) -> int:
    """The bytes of the ID3 tag that this starts with, or 0."""
    if not (tag := _ID3.match(head)):
        return 0
    size = sum(byte << 7 * place for place, byte in enumerate(reversed(tag[2])))
    return size + _ID3_HEADER * (2 if tag[1][0] & _ID3_HAS_FOOTER else 1)


def is_midi(head: bytes) -> bool:
    return bool(_MIDI.match(head))


def check_clip_bytes(size: int) -> None:
    if size > limits.CLIP_MEGABYTES * limits.MEGABYTE:
        raise ClipError(ClipFault.TOO_LARGE)


def _suffix(head: bytes) -> str:
    if picture_suffix(head):  # HEIC and AVIF are built as MP4 is.
        return ""
    found = (suffix for suffix, start in _SIGNATURES.items() if re.match(start, head, re.DOTALL))
    return next(found, "")
