"""How much room the data folder takes."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from studio.storage.media import media_folder


class FolderSize(NamedTuple):
    """The bytes in the data folder, those of its media among them, and those free on its disk."""

    whole: int
    media: int
    free: int


def folder_size(folder: Path) -> FolderSize:
    """It looks at every file, which is work for a thread. Raises OSError."""
    whole, media, home = 0, 0, media_folder(folder)
    for path in folder.rglob("*"):
        with suppress(OSError):  # Files come and go meanwhile.
            size = path.stat().st_size if path.is_file() else 0
            whole += size
            media += size if path.parent == home else 0
    return FolderSize(whole, media, shutil.disk_usage(folder).free)
