import itertools
import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from studio.storage import library_file, restoring
from studio.storage.errors import StorageError, StorageTrouble
from studio.storage.games import GameStore
from studio.storage.library import Library
from studio.storage.media import store_bytes


def furnish(folder, name):
    with closing(Library(folder)) as library, closing(GameStore(folder)) as games:
        library.members.seat([name])
        games.flag(name, on=True)
    store_bytes(folder, name.encode(), ".png")
    (folder / "settings.ini").write_text(name, encoding="utf-8")


def owners(folder):
    """Whose the players, the games and the settings are."""
    with closing(Library(folder)) as library, closing(GameStore(folder)) as games:
        settings = (folder / "settings.ini").read_text(encoding="utf-8")
        return {*[p.name for p in library.members.players()], *games.flagged(), settings}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    root = tmp_path_factory.mktemp("100% мои #данные")
    furnish(root / "theirs", "Аня")
    furnish(root / "ours", "Борис")
    library_file.save(root / "theirs", root / "saved.maflibrary")
    return root


@pytest.fixture
def saved(made):
    return made / "saved.maflibrary"


@pytest.fixture
def folder(made, tmp_path):
    return shutil.copytree(made / "ours", tmp_path / "data")


def repacked(saved, target, changes):
    with ZipFile(saved) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()} | changes
    manifest = json.loads(entries.pop("maflibrary.json"))
    with ZipFile(target, "w") as archive:
        archive.writestr("maflibrary.json", json.dumps(manifest | {"files": list(entries)}))
        for name, content in entries.items():
            archive.writestr(name, content)
    return target


def refusal(folder, source):
    before = files(folder.parent)
    with pytest.raises(StorageError) as error:
        library_file.restore(folder, source, back_up=True)
    assert files(folder.parent) == before
    return error.value.trouble


def test_it_moves_to_another_pc_and_the_move_can_be_taken_back(folder, saved):
    library_file.restore(folder, saved, back_up=True)
    restoring.finish(folder)
    assert owners(folder) == {"Аня"}
    assert {picture.decode() for picture in files(folder / "media").values()} == {"Аня", "Борис"}
    (aside,) = (folder / "set-aside").iterdir()
    assert owners(aside) == {"Борис"}
    (earlier,) = (folder / "backups").glob("*.maflibrary")
    library_file.restore(folder, earlier, back_up=False)
    restoring.finish(folder)
    assert owners(folder) == {"Борис"}


def test_only_what_is_missing_or_spoiled_here_is_unpacked(folder, tmp_path):
    intact, spoiled, gone = (store_bytes(folder, bytes([n]) * 9, ".mp4") for n in range(3))
    library_file.save(folder, tmp_path / "saved")
    before = files(folder / "media")
    spoiled.write_bytes(b"different")
    gone.unlink()
    library_file.restore(folder, tmp_path / "saved", back_up=False)
    assert {path.name for path in folder.glob("incoming/media/*")} == {spoiled.name, gone.name}
    restoring.finish(folder)
    assert intact in before
    assert files(folder / "media") == before


@pytest.mark.parametrize("at", [0, 1])
def test_a_cancel_changes_nothing(folder, saved, at):
    def cancel(share):
        if share >= at:
            raise KeyError

    before = files(folder)
    with pytest.raises(KeyError):
        library_file.save(folder, folder / "new.maflibrary", cancel)
    with pytest.raises(KeyError):
        library_file.restore(folder, saved, cancel, back_up=True)
    assert files(folder) == before


def test_stopped_at_any_step_it_never_opens_as_a_mixture(folder, saved, tmp_path, monkeypatch):
    library_file.restore(folder, saved, back_up=False)
    rename = Path.replace
    for last in itertools.count():
        copy, steps = shutil.copytree(folder, tmp_path / str(last)), iter(range(last))
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", lambda *paths, s=steps: (next(s), rename(*paths)))
            try:
                restoring.finish(copy)
                break
            except StopIteration:
                pass
        with pytest.raises(StorageError, match="RESTORING"):
            owners(copy)
        restoring.finish(copy)
        assert owners(copy) == {"Аня"}
        assert owners(*(copy / "set-aside").iterdir()) == {"Борис"}
    assert last >= 7


def test_it_waits_for_a_terminal_command_that_has_the_data_open(folder, saved):
    with closing(Library(folder)):
        library_file.restore(folder, saved, back_up=False)
        with pytest.raises(StorageError, match="LOCKED"):
            restoring.finish(folder)
    restoring.finish(folder)
    assert owners(folder) == {"Аня"}


@pytest.mark.parametrize(
    "name", ["../out", "media/../../out", f"media/{'0' * 64}.\\..\\out", "studio.lock", "{}/out"]
)
def test_no_other_name_is_unpacked(folder, saved, tmp_path, name):
    source = repacked(saved, tmp_path / "odd", {name.format(tmp_path): b"x"})
    assert refusal(folder, source) is StorageTrouble.NOT_A_LIBRARY


def test_bad_databases_inside_are_refused(folder, saved, made, tmp_path):
    newer = shutil.copy(made / "theirs" / "games.sqlite", tmp_path / "newer")
    with closing(sqlite3.connect(newer)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'games_999'")
    for content, trouble in {
        newer.read_bytes(): StorageTrouble.TOO_NEW,
        newer.read_bytes()[:-4096]: StorageTrouble.NOT_A_LIBRARY,
        (made / "theirs" / "library.sqlite").read_bytes(): StorageTrouble.NOT_A_LIBRARY,
        b"": StorageTrouble.NOT_A_LIBRARY,
    }.items():
        source = repacked(saved, tmp_path / "odd", {"games.sqlite": content})
        assert refusal(folder, source) is trouble


@pytest.mark.parametrize(
    ("limit", "trouble"),
    [
        ("MOST_FILES", StorageTrouble.TOO_MANY_FILES),
        ("LARGEST_MEGABYTES", StorageTrouble.TOO_LARGE),
        ("COMPRESSED_MEGABYTES", StorageTrouble.TOO_LARGE),
    ],
)
def test_what_could_not_be_restored_is_not_saved(folder, saved, monkeypatch, limit, trouble):
    monkeypatch.setattr(library_file, limit, 0)
    assert refusal(folder, saved) is trouble
    with pytest.raises(StorageError, match=trouble.name):
        library_file.save(folder, folder / "large.maflibrary")


def test_a_damaged_file_is_refused_or_gives_the_same(folder, saved, tmp_path):
    whole, chance, source = saved.read_bytes(), random.Random(1), tmp_path / "damaged"
    library_file.restore(folder, saved, back_up=False)
    expected = files(folder / "incoming")
    shutil.rmtree(folder / "incoming")
    # The zip's directory is at the end, and the manifest at the start.
    for place in (*chance.sample(range(-450, 300), 30), len(whole) // 2):
        flipped = bytearray(whole)
        flipped[place] ^= 1 << chance.randrange(8)
        for content in (flipped, whole[:place]):
            source.write_bytes(content)
            try:
                library_file.restore(folder, source, back_up=False)
            except StorageError:
                assert not list(folder.glob("*incoming"))
            else:
                assert files(folder / "incoming") == expected
                shutil.rmtree(folder / "incoming")
