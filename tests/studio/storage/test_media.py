"""Copying media into the data folder and out of it: in pieces, and wholly or not at all."""

import errno
import os
import shutil
import tracemalloc
from contextlib import closing
from hashlib import file_digest

import pytest

from engine.media import Clip
from engine.public.media import ClipKind
from studio.packs import atomic_files
from studio.packs.copying import MediaSource, digest_of
from studio.packs.items import Pack, WordItem
from studio.packs.limits import CLIP_MEGABYTES, MEGABYTE
from studio.packs.mafpack import write_pack
from studio.packs.reading.files import read_file
from studio.registry.languages import Language
from studio.storage import library_file
from studio.storage.errors import StorageError, StorageTrouble, to_storage_error
from studio.storage.games import GameStore
from studio.storage.importing import NewPack, PendingImport
from studio.storage.library import Library
from studio.storage.media import store_bytes, store_file, storing
from studio.storage.sizes import folder_size
from studio.wording.language import translator
from studio.wording.reasons import explain, explain_unsaved


def film(folder, megabytes):
    with (folder / "Film.MP4").open("wb") as file:
        file.write(b"\0\0\0\x18ftypisom")
        file.truncate(megabytes * MEGABYTE)
    return folder / "Film.MP4"


def pack_of(kept):
    return Pack("P", "en", words=(WordItem(word="cat", clip=Clip(kept.name, ClipKind.VIDEO)),))


def test_a_clip_is_never_held_in_memory_on_any_of_its_ways(tmp_path):
    source, there, restored = film(tmp_path, 24), tmp_path / "there", tmp_path / "restored"
    restored.mkdir()
    storing_, exporting, reading, importing, saving, restoring = shares = [[] for _ in range(6)]
    with closing(Library(there)) as library, closing(GameStore(there)):
        tracemalloc.start()
        try:
            kept = store_file(tmp_path, source, storing_.append)
            write_pack(pack_of(kept), tmp_path / "pack", kept.parent, progress=exporting.append)
            result = read_file(tmp_path / "pack", media_progress=reading.append)
            PendingImport(library, result).store(NewPack("P", "en"), there, importing.append)
            library_file.save(there, tmp_path / "library", saving.append)
            library_file.restore(restored, tmp_path / "library", restoring.append, back_up=False)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
    assert peak < 20 * MEGABYTE
    assert all(len(each) >= 24 and each == sorted(each) and each[-1] > 0.99 for each in shares)
    with (restored / "incoming" / "media" / kept.name).open("rb") as file:
        assert file_digest(file, "sha256").hexdigest() + ".mp4" == kept.name
    assert folder_size(there).media == 24 * MEGABYTE < folder_size(there).whole


@pytest.mark.parametrize("at", [0, 1])
def test_a_cancel_leaves_nothing(tmp_path, at):
    def cancel(share):
        if share >= at:
            raise KeyError

    with pytest.raises(KeyError):
        store_file(tmp_path, film(tmp_path, 2), cancel)
    assert not list((tmp_path / "media").iterdir())


def test_a_file_past_the_limit_or_gone_is_refused_by_name(tmp_path):
    source = film(tmp_path, 2)
    with pytest.raises(StorageError, match="TOO_LARGE"):
        store_file(tmp_path, source, megabytes=1)
    with pytest.raises(StorageError) as growing:
        store_file(tmp_path, source, lambda _: os.truncate(source, 4 * MEGABYTE), megabytes=3)
    with pytest.raises(StorageError) as gone:
        store_file(tmp_path, tmp_path / "gone")
    assert (growing.value.trouble, growing.value.path) == (StorageTrouble.TOO_LARGE, source)
    assert (gone.value.path.name, list((tmp_path / "media").iterdir())) == ("gone", [])
    assert CLIP_MEGABYTES * MEGABYTE >= 2 * 2**30


@pytest.mark.parametrize("damaged", [b"who", b"wh\0\0e"])
@pytest.mark.parametrize("way", ["file", "bytes", "import"])
def test_storing_a_file_again_replaces_its_copy_only_if_that_is_damaged(tmp_path, way, damaged):
    def store_again():
        if way == "file":
            store_file(tmp_path, source)
        elif way == "bytes":
            store_bytes(tmp_path, b"whole", ".png")
        else:
            with storing(tmp_path, {kept.name: MediaSource.of_bytes(b"whole")}):
                pass
        return kept.read_bytes(), kept.stat().st_ino

    (source := tmp_path / "a.png").write_bytes(b"whole")
    kept = store_file(tmp_path, source)
    kept.write_bytes(damaged)
    mended = store_again()
    assert mended[0] == b"whole"
    assert store_again() == mended


def test_a_failed_import_takes_back_only_what_nobody_else_has_added(tmp_path):
    sources = {digest_of([each]): MediaSource.of_bytes(each) for each in (b"old", b"own", b"both")}

    def fail():
        with storing(tmp_path, sources):
            os.utime(store_bytes(tmp_path, b"both", ""), (1, 1))  # The clock may be coarse.
            raise KeyError

    store_bytes(tmp_path, b"old", "")
    with pytest.raises(KeyError):
        fail()
    assert {path.read_bytes() for path in (tmp_path / "media").iterdir()} == {b"old", b"both"}


def test_a_copy_that_would_not_fit_is_not_begun(tmp_path, monkeypatch):
    tr, source = translator(Language.ENGLISH), film(tmp_path, 3)
    kept, usage = store_file(tmp_path, source), shutil.disk_usage(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=41 * MEGABYTE))
    with pytest.raises(StorageError) as storing_:
        store_file(tmp_path, source, pytest.fail)
    with pytest.raises(OSError, match="space") as exporting:
        write_pack(pack_of(kept), tmp_path / "pack", kept.parent, progress=pytest.fail)
    assert explain(tr, storing_.value).endswith("Free 12 MB more.")
    assert explain_unsaved(tr, tmp_path, exporting.value).endswith("Free 13 MB more.")


def test_a_drive_that_stops_at_its_largest_file_is_not_called_full(tmp_path, monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr(atomic_files, "_FAT32_LIMIT", 2 * MEGABYTE)
    kept, usual = store_file(tmp_path, film(tmp_path, 3)), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2 * MEGABYTE - 1, usual[1]))
    try:
        with pytest.raises(OSError, match=str(errno.EFBIG)) as caught:
            write_pack(pack_of(kept), tmp_path / "pack", kept.parent)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "exFAT" in explain(
        translator(Language.ENGLISH), to_storage_error(caught.value, tmp_path)
    )
    assert not list(tmp_path.glob(".*"))
