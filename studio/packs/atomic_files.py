"""Writing and moving files so that each is either whole or as it was.

Windows lets nobody move or delete a file that is open, and virus scanners open each new one.
"""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedWriter, FileIO
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, BinaryIO, TypeVar

from studio.packs.limits import MEGABYTE

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

T = TypeVar("T")
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7)
_SHARING_OR_LOCK_VIOLATION = (32, 33)
_SHORT_COPY = MEGABYTE
_ROOM_TO_SPARE = 50 * MEGABYTE
"""So that a game can still be saved after a copy."""
_SYNC_EVERY = 32 * MEGABYTE
_FAT32_LIMIT = 2**32


class NoRoomError(OSError):
    """A copy that was not begun, since its disk lacks so many `megabytes`."""

    def __init__(self, lacking_bytes: int) -> None:
        super().__init__(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self.megabytes = -(-lacking_bytes // MEGABYTE)


class TooLargeError(OSError):
    """A file that was not written, since the studio reads none of over so many `megabytes`."""

    def __init__(self, megabytes: int) -> None:
        super().__init__(errno.EFBIG, os.strerror(errno.EFBIG))
        self.megabytes = megabytes


class Fat32Error(OSError):
    """A file that has reached 4 GB, the most that many flash drives take."""

    def __init__(self) -> None:
        super().__init__(errno.EFBIG, os.strerror(errno.EFBIG))


def retry_while_held(act: Callable[[], T]) -> T:
    """Tried again for as long as a scanner might need."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def move(source: Path, target: Path) -> None:
    try:
        retry_while_held(lambda: source.replace(target))
    except PermissionError as error:
        # Of a target that is open in Excel, Windows says only that access is denied.
        if holding := _held_error(target):
            raise holding from error
        raise


def is_held(path: Path) -> bool:
    return _held_error(path) is not None


def is_held_error(error: OSError) -> bool:
    return getattr(error, "winerror", None) in _SHARING_OR_LOCK_VIOLATION


def _held_error(path: Path) -> OSError | None:
    """The system's own words for it. Renaming a file to itself changes nothing."""
    try:
        path.rename(path)
    except OSError as error:
        return error if is_held_error(error) else None
    return None


def check_room(folder: Path, size: int) -> None:
    """Refuse a long copy beforehand. A disk that does not tell its free space is given a try."""
    try:
        free = shutil.disk_usage(folder).free
    except OSError:
        return
    if size > _SHORT_COPY and free < size + _ROOM_TO_SPARE:
        raise NoRoomError(size + _ROOM_TO_SPARE - free)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    with staged_path(path) as partial, writing_through(partial) as file:
        yield file


@contextmanager
def writing_through(path: Path) -> Iterator[BinaryIO]:
    """A new file, all of which is on the disk when the block ends."""
    with BufferedWriter(_SyncedFile(path, "xb")) as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def staged_path(path: Path) -> Iterator[Path]:
    """A name to write under. Unless that fails, the file takes the place of `path`."""
    with scratch_path(path.parent) as partial:
        yield partial
        move(partial, path)


@contextmanager
def scratch_path(folder: Path) -> Iterator[Path]:
    """A new name in the folder. Whatever still has it when the block ends is removed."""
    partial = folder / f".{token_hex(8)}.part"
    try:
        yield partial
    finally:
        # A failure to clear up must not hide the one that came first.
        with suppress(OSError):
            partial.unlink()


class _SyncedFile(FileIO):
    """A file that keeps up with its disk, so that a slow drive's progress is true to the end."""

    _unsynced = 0

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            count = super().write(data)
        except OSError as error:
            # Windows reports this as a full disk, however much of it is free.
            if self.tell() < _FAT32_LIMIT <= self.tell() + memoryview(data).nbytes:
                raise Fat32Error from error
            raise
        self._unsynced += count
        if self._unsynced >= _SYNC_EVERY:
            os.fsync(self.fileno())
            self._unsynced = 0
        return count
