"""Copying a file of any size a piece at a time, with progress that can cancel it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from studio.packs.limits import MEGABYTE

PIECE_BYTES = MEGABYTE

CopyProgress = Callable[[float], None]
"""Told what share is done. It cancels by raising, up to its last call."""


def unwatched(_share: float) -> None:
    """The progress of a copy that nobody follows."""


class MediaSource(NamedTuple):
    """Where the content of a picture or a clip can be read from, as often as it is needed."""

    size: int
    pieces: Callable[[], Iterable[bytes]]
    path: Path | None = None
    """If it is a file of its own."""

    @classmethod
    def of_bytes(cls, content: bytes) -> Self:
        return cls(len(content), lambda: (content,))

    def whole(self) -> bytes:
        """For a picture. A clip is too large to be held in memory."""
        return b"".join(self.pieces())


def file_pieces(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(partial(file.read, PIECE_BYTES), b"")


def digest_of(pieces: Iterable[bytes], copy_to: BinaryIO | None = None) -> str:
    """The SHA-256 by which a picture or a clip is named."""
    digest = sha256()
    for piece in pieces:
        digest.update(piece)
        if copy_to:
            copy_to.write(piece)
    return digest.hexdigest()


class ByteCounter:
    """Reports the bytes that pass, of however many files, as a share of their total."""

    def __init__(self, total: int, progress: CopyProgress) -> None:
        self._total = max(1, total)
        self._progress = progress
        self._done = 0

    def counted(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        for piece in pieces:
            yield piece
            self._done += len(piece)
            self._progress(min(1.0, self._done / self._total))


def stage(progress: CopyProgress, start: float, end: float) -> CopyProgress:
    """The progress of a step that takes the whole work from one share to another."""
    return lambda share: progress(start + share * (end - start))
