"""Replacing the data, all or nothing, without destroying what was there.

The new files are gathered out of sight, and one rename to `incoming` decides the matter. From then
on nothing opens the databases until `finish` has put every file in its place. Its steps are
renames that can be taken up again, so a kill leaves either the old data or the new.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from secrets import token_hex

from studio.packs.atomic_files import move, retry_while_held
from studio.storage.backups import file_stamp
from studio.storage.errors import StorageTrouble, storage_errors, to_storage_error
from studio.storage.layout import INCOMING, SCHEMAS, SET_ASIDE, SETTINGS, STAGING, companion_file
from studio.storage.media import media_folder

_WAIT_SECONDS = 1


@contextmanager
def staging_folder(folder: Path) -> Iterator[Path]:
    """An empty data folder to fill. Unless that fails, its files will replace their namesakes."""
    staged = folder / STAGING
    with storage_errors(folder):
        shutil.rmtree(staged, ignore_errors=True)
        staged.mkdir()
        try:
            yield staged
            for path in filter(Path.is_file, staged.rglob("*")):
                with retry_while_held(partial(path.open, "r+b")) as file:
                    os.fsync(file.fileno())
            move(staged, folder / INCOMING)
        finally:
            shutil.rmtree(staged, ignore_errors=True)


def finish(folder: Path) -> None:
    """For the process that holds the folder's lock, with its databases closed."""
    incoming, outgoing = folder / INCOMING, folder / SET_ASIDE / "latest"
    databases = [schema.file(folder) for schema in SCHEMAS if schema.file(incoming).exists()]
    for database in databases:
        _check_unused(database)
    with storage_errors(folder):
        outgoing.mkdir(parents=True, exist_ok=True)
        # Media are named by their content, so the old ones stay, for the backups that name them.
        for file in list(media_folder(incoming).glob("*")):
            media_folder(folder).mkdir(exist_ok=True)
            move(file, media_folder(folder) / file.name)
        for path in (*databases, folder / SETTINGS):
            if (incoming / path.name).exists():
                for old in (
                    path,
                    *(companion_file(path, end) for end in ("-wal", "-shm", "-journal")),
                ):
                    if old.exists():
                        move(old, outgoing / old.name)
                move(incoming / path.name, path)
        if any(outgoing.iterdir()):
            move(outgoing, outgoing.with_name(f"{file_stamp()}-{token_hex(2)}"))
        else:
            outgoing.rmdir()
        retry_while_held(partial(shutil.rmtree, incoming))


def _check_unused(database: Path) -> None:
    """A terminal command that has the file open would go on writing to the one set aside."""
    with suppress(OSError):
        if not database.stat().st_size:
            return
        try:
            with closing(sqlite3.connect(database, timeout=_WAIT_SECONDS)) as connection:
                connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if (refusal := to_storage_error(error, database)).trouble is StorageTrouble.LOCKED:
                raise refusal from error
