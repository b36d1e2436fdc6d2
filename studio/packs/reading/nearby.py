"""The pictures and clips that a table names, and that lie in its folder."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from engine.public.media import ClipKind
from studio.packs.clips import CLIP_SUFFIXES, ClipFault
from studio.packs.copying import CopyProgress, MediaSource, file_pieces
from studio.packs.pictures import PictureError, PictureFault, check_bytes
from studio.packs.reading.blocks import Attachment
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.media import keep_clip, keep_picture
from studio.packs.reading.notes import is_link
from studio.packs.reading.result import ReadResult

_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".heic", ".svg")
_DEEPEST = 8


class NearbyMedia:
    """Finds files in one folder and below it. A name is only looked up, so it cannot lead out."""

    def __init__(self, folder: Path, reading: ReadResult, progress: CopyProgress) -> None:
        self._folder = folder.absolute()
        self._reading = reading
        self._progress = progress
        self._listing = cache(_listing)
        self._kept = cache(self._keep)

    def attachment(self, name: str, kind: ClipKind | None) -> Attachment:
        """Without a `kind`, it is a picture."""
        name = name.strip('"')  # As Windows copies a path.
        path = None if is_link(name) else self._find(name, kind)
        if path is None:
            return Attachment(ClipFault.MISSING if kind else "", name, kind)
        return Attachment(self._kept(path, is_clip=bool(kind)), name, kind)

    def _find(self, name: str, kind: ClipKind | None) -> Path | None:
        """A path from its author's disk is tried without its first folders."""
        name = unquote(name) if name.lower().startswith("file:") else name
        *folders, last = map(_key, PureWindowsPath(name).parts[-_DEEPEST:] or ("",))
        # Windows hides suffixes, so people leave them out.
        names = [last + each for each in ("", *(CLIP_SUFFIXES if kind else _PICTURE_SUFFIXES))]
        for skipped in range(len(folders) + 1):
            entries = self._listing(self._folder)
            for folder in folders[skipped:]:
                entries = self._listing(entries[folder]) if folder in entries else {}
            for path in filter(None, map(entries.get, names)):
                if path.is_file():
                    return path
        return None

    def _keep(self, path: Path, *, is_clip: bool) -> str | PictureFault | ClipFault:
        try:
            source = MediaSource(path.stat().st_size, partial(_pieces, path, _stamp(path)), path)
            if is_clip:
                return keep_clip(self._reading, source, self._progress, path.name)
            check_bytes(source.size)
            return keep_picture(self._reading, source.whole(), source)
        except PictureError as error:
            return error.fault
        except (OSError, ReadError):
            return ClipFault.UNREADABLE if is_clip else PictureFault.UNREADABLE


def _listing(folder: Path) -> dict[str, Path]:
    with suppress(OSError):
        return {_key(path.name): path for path in folder.iterdir() if not path.is_symlink()}
    return {}


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _pieces(path: Path, stamp: tuple[int, int]) -> Iterator[bytes]:
    """A file that has changed since the reading no longer fits its name in the library."""
    try:
        if _stamp(path) != stamp:
            raise ReadError(ReadCause.DAMAGED, detail=path.name)
        yield from file_pieces(path)
    except OSError as error:
        raise ReadError(ReadCause.UNREADABLE, detail=f"{path.name}: {error.strerror}") from error
