"""Writing a zip of one document and the files that go with it, however large they are."""

from collections.abc import Collection, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from studio.packs.atomic_files import TooLargeError, check_room, replacing
from studio.packs.copying import ByteCounter, CopyProgress, file_pieces
from studio.packs.limits import ARCHIVE_MEGABYTES, MEGABYTE

_HEADER_BYTES = 400
"""More than a zip adds to a file that is named by its content."""


def write_zip(
    target: Path,
    document: tuple[str, bytes],
    files: Mapping[str, Path],
    progress: CopyProgress,
    *,
    deflated: Collection[str] = (),
) -> None:
    """`target` is either whole or as it was. Raises OSError.

    Only the document and the `deflated` are compressed, since pictures and clips already are.
    """
    entries = [ZipInfo.from_file(files[name], name, strict_timestamps=False) for name in files]
    total = sum(entry.file_size for entry in entries)
    size = total + len(document[1]) + _HEADER_BYTES * len(entries)
    if size > ARCHIVE_MEGABYTES * MEGABYTE:
        raise TooLargeError(ARCHIVE_MEGABYTES)
    check_room(target.parent, size)
    counter = ByteCounter(total, progress)
    with replacing(target) as file, ZipFile(file, "w") as archive:
        archive.writestr(*document, ZIP_DEFLATED)
        for entry, (name, path) in zip(entries, files.items(), strict=True):
            entry.compress_type = ZIP_DEFLATED if name in deflated else ZIP_STORED
            with archive.open(entry, "w") as packed:
                packed.writelines(counter.counted(file_pieces(path)))
