"""The errors of stored files, and telling them from the system's and SQLite's own."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from studio.packs.atomic_files import Fat32Error, NoRoomError, TooLargeError, is_held_error


class StorageTrouble(Enum):
    """What can go wrong with a stored file."""

    LOCKED = auto()
    FULL = auto()
    NO_ROOM = auto()
    """Found before a long copy. The detail is how many more megabytes it needs."""
    FAT32 = auto()
    NO_ACCESS = auto()
    DAMAGED = auto()
    MISSING = auto()
    VANISHED = auto()
    """Deleted or moved while it was open."""
    TOO_NEW = auto()
    TOO_LARGE = auto()
    TOO_MANY_FILES = auto()
    NOT_A_LIBRARY = auto()
    RESTORING = auto()
    STUDIO_RUNNING = auto()
    OTHER = auto()


_OF_SQLITE = {
    sqlite3.SQLITE_BUSY: StorageTrouble.LOCKED,
    sqlite3.SQLITE_LOCKED: StorageTrouble.LOCKED,
    sqlite3.SQLITE_FULL: StorageTrouble.FULL,
    sqlite3.SQLITE_READONLY: StorageTrouble.NO_ACCESS,
    sqlite3.SQLITE_CORRUPT: StorageTrouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: StorageTrouble.DAMAGED,
}
_OF_SYSTEM = {
    errno.ENOSPC: StorageTrouble.FULL,
    errno.EDQUOT: StorageTrouble.FULL,
    errno.EFBIG: StorageTrouble.FULL,
    errno.EROFS: StorageTrouble.NO_ACCESS,
    errno.EACCES: StorageTrouble.NO_ACCESS,
    errno.EPERM: StorageTrouble.NO_ACCESS,
}
_UNDECODABLE = "Could not decode to UTF-8"
_NEXT_TO_NOTHING = 2**20


class StorageError(Exception):
    """A file that cannot be read or written. It carries the trouble, never a sentence."""

    def __init__(self, trouble: StorageTrouble, path: Path, detail: str = "") -> None:
        super().__init__(trouble, path, detail)
        self.trouble = trouble
        self.path = path
        self.detail = detail


@contextmanager
def storage_errors(path: Path) -> Iterator[None]:
    """Whatever the system or SQLite refuses in here becomes a `StorageError` about `path`."""
    try:
        yield
    except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
        raise to_storage_error(error, path) from error


def to_storage_error(error: BaseException, path: Path) -> StorageError:
    if isinstance(error, NoRoomError):
        return StorageError(StorageTrouble.NO_ROOM, path, str(error.megabytes))
    if isinstance(error, TooLargeError):
        return StorageError(StorageTrouble.TOO_LARGE, path, str(error.megabytes))
    if isinstance(error, Fat32Error):
        return StorageError(StorageTrouble.FAT32, path)
    if isinstance(error, OSError):
        usual = _OF_SYSTEM.get(error.errno or 0, StorageTrouble.OTHER)
        trouble = StorageTrouble.LOCKED if is_held_error(error) else usual
        return StorageError(trouble, path, error.strerror or str(error))
    if isinstance(error, UnicodeDecodeError) or str(error).startswith(_UNDECODABLE):
        # The driver chokes on damaged bytes, in a row or in SQLite's complaint about them.
        return StorageError(StorageTrouble.DAMAGED, path)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_CANTOPEN:
        return StorageError(why_unwritable(path), path, str(error))
    if code == sqlite3.SQLITE_IOERR:
        # On a full disk SQLite cannot even make its index file, and reports only that.
        return StorageError(why_unwritable(path, StorageTrouble.OTHER), path, str(error))
    return StorageError(_OF_SQLITE.get(code, StorageTrouble.OTHER), path, str(error))


def why_unwritable(
    path: Path, otherwise: StorageTrouble = StorageTrouble.NO_ACCESS
) -> StorageTrouble:
    """For a write that has failed without saying why."""
    if not os.access(path.parent, os.W_OK):
        return StorageTrouble.NO_ACCESS
    with suppress(OSError):
        if shutil.disk_usage(path.parent).free < _NEXT_TO_NOTHING:
            return StorageTrouble.FULL
    return otherwise
