"""The whole library as one file: a zip of both databases, the settings and the media."""

import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import AwareDatetime, BaseModel

from studio.packs.atomic_files import check_room, writing_through
from studio.packs.copying import (
    PIECE_BYTES,
    ByteCounter,
    CopyProgress,
    digest_of,
    file_pieces,
    unwatched,
)
from studio.packs.limits import ARCHIVE_MEGABYTES, MEGABYTE
from studio.packs.zip_writing import write_zip
from studio.storage.backups import file_stamp, snapshot, verify
from studio.storage.database import Database
from studio.storage.errors import StorageError, StorageTrouble, storage_errors
from studio.storage.layout import BACKUPS, SCHEMAS, SETTINGS
from studio.storage.media import REMOVAL_LOCK, media_folder, touch_if_whole
from studio.storage.restoring import staging_folder

SUFFIX = "maflibrary"
LARGEST_MEGABYTES = ARCHIVE_MEGABYTES
COMPRESSED_MEGABYTES = 16_000
"""Of the entries that are compressed, by which a small file could fill a disk."""
MOST_FILES = 100_000
_FORMAT = 1
"""That of the zip alone. An older release knows newer databases by their revisions."""
_MANIFEST, _LARGEST_MANIFEST = "maflibrary.json", 16 * MEGABYTE
_REQUIRED = {SETTINGS, *(schema.file(Path()).name for schema in SCHEMAS)}
_MEDIA = re.compile(r'media/[0-9a-f]{64}(\.[^./\\:*?"<>|\x00-\x1f]+)?')
"""With `_REQUIRED`, the only names that are ever unpacked. None can lead out of the folder."""


class _Version(BaseModel):
    format: int


class _Manifest(_Version):
    saved: AwareDatetime
    files: list[str]
    """A damaged zip can lose entries without any error."""


def save(
    folder: Path, target: Path, progress: CopyProgress = unwatched, *, with_media: bool = True
) -> None:
    """Safe beside a running show. `target` is either whole or as it was."""
    with (
        REMOVAL_LOCK,
        storage_errors(target),
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
    ):
        files = {name: Path(scratch, name) for name in sorted(_REQUIRED)}
        for schema in SCHEMAS:
            snapshot(schema.file(folder), schema.file(Path(scratch)))
        settings = folder / SETTINGS
        files[SETTINGS].write_bytes(settings.read_bytes() if settings.exists() else b"")
        for path in sorted(media_folder(folder).glob("*")) if with_media else ():
            if _MEDIA.fullmatch(name := f"media/{path.name}"):
                files[name] = path
        _check_limits(
            {name: path.stat().st_size for name, path in files.items()}, _REQUIRED, folder
        )
        manifest = _Manifest(format=_FORMAT, saved=datetime.now(UTC), files=list(files))
        document = _MANIFEST, manifest.model_dump_json().encode()
        write_zip(target, document, files, progress, deflated=_REQUIRED)


def saved_at(source: Path) -> datetime:
    """A quick look, which refuses most of the files that `restore` would."""
    with _opened(source) as (_, manifest):
        return manifest.saved


def restore(
    folder: Path, source: Path, progress: CopyProgress = unwatched, *, back_up: bool
) -> None:
    """Unpack and verify it, for `restoring.finish`. If this fails, nothing has changed."""
    with _opened(source) as (archive, manifest), staging_folder(folder) as staged:
        sizes = {name: archive.getinfo(name).file_size for name in manifest.files}
        # Restoring on the same PC must not need room for a second copy of every clip.
        held = {
            name for name in sizes.keys() - _REQUIRED if touch_if_whole(folder / name, sizes[name])
        }
        check_room(folder, sum(size for name, size in sizes.items() if name not in held))
        counter = ByteCounter(sum(sizes.values()), progress)
        media_folder(staged).mkdir()
        for name in sizes:
            claimed = Path(name).stem
            if name in held and digest_of(counter.counted(file_pieces(folder / name))) == claimed:
                continue
            with writing_through(staged / name) as file:
                digest = digest_of(counter.counted(_unpacked(archive, name, source)), file)
            # A file that was spoiled before it was saved must not replace an intact one.
            if name not in _REQUIRED and digest != claimed and (folder / name).exists():
                (staged / name).unlink()
        for schema in SCHEMAS:
            try:
                verify(schema.file(staged), schema)
            except StorageError as error:
                too_new = error.trouble is StorageTrouble.TOO_NEW
                trouble = StorageTrouble.TOO_NEW if too_new else StorageTrouble.NOT_A_LIBRARY
                raise StorageError(trouble, source) from error
            # An older one is migrated here, where a failure costs nothing.
            Database(staged, schema).close()
        progress(1)
        if back_up:
            _back_up(folder)


def _back_up(folder: Path) -> None:
    """So that a restoring can be undone by another. It removes no media, so none is needed."""
    (folder / BACKUPS).mkdir(exist_ok=True)
    try:
        save(
            folder, folder / BACKUPS / f"before-restoring-{file_stamp()}.{SUFFIX}", with_media=False
        )
    except StorageError as error:
        # Damage may be the very reason for restoring, and the files will be set aside anyway.
        if error.trouble not in (StorageTrouble.DAMAGED, StorageTrouble.MISSING):
            raise


@contextmanager
def _opened(source: Path) -> Iterator[tuple[ZipFile, _Manifest]]:
    with _reading(source):
        archive = ZipFile(source)
    with archive:
        with _reading(source):
            with archive.open(_entry(archive, _MANIFEST)) as file:
                text = file.read(_LARGEST_MANIFEST)
            if _Version.model_validate_json(text).format > _FORMAT:
                raise StorageError(StorageTrouble.TOO_NEW, source)
            manifest = _Manifest.model_validate_json(text)
            if {name for name in manifest.files if not _MEDIA.fullmatch(name)} != _REQUIRED:
                raise StorageError(StorageTrouble.NOT_A_LIBRARY, source)
            entries = {name: _entry(archive, name) for name in manifest.files}
            sizes = {name: entry.file_size for name, entry in entries.items()}
            compressed = [name for name in entries if entries[name].compress_type != ZIP_STORED]
            _check_limits(sizes, compressed, source)
        yield archive, manifest


def _entry(archive: ZipFile, name: str) -> ZipInfo:
    entry = archive.getinfo(name)
    # With these two methods alone, zipfile unpacks no more than the entry claims.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.header_offset < 0:
        raise BadZipFile(name)
    return entry


def _unpacked(archive: ZipFile, name: str, source: Path) -> Iterator[bytes]:
    # Apart from the writing, so that a bad flash drive is not taken for a bad data folder.
    with _reading(source), archive.open(name) as packed:
        while piece := packed.read(PIECE_BYTES):
            yield piece


def _check_limits(sizes: Mapping[str, int], compressed: Iterable[str], path: Path) -> None:
    if len(sizes) > MOST_FILES:
        raise StorageError(StorageTrouble.TOO_MANY_FILES, path, str(MOST_FILES))
    for names, megabytes in ((sizes, LARGEST_MEGABYTES), (compressed, COMPRESSED_MEGABYTES)):
        if sum(sizes[name] for name in names) > megabytes * MEGABYTE:
            raise StorageError(StorageTrouble.TOO_LARGE, path, str(megabytes))


@contextmanager
def _reading(source: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(StorageTrouble.OTHER, source, error.strerror or str(error)) from error
    except (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error) as error:
        raise StorageError(StorageTrouble.NOT_A_LIBRARY, source, str(error)) from error
