"""Windows' rule that an open file cannot be moved or deleted, imposed on Linux."""

import errno
import logging
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from studio.application.exceptions import LogFileHandler
from studio.control import preferences
from studio.packs import atomic_files
from studio.packs.atomic_files import replacing
from studio.show.producer import Producer
from studio.storage import backups, library_file, restoring
from studio.storage.errors import StorageError, StorageTrouble
from studio.storage.games import GameStore
from studio.storage.layout import GAMES
from studio.storage.media import store_bytes

DESCRIPTORS = Path("/proc/self/fd")
PAGE = 4096
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")


def is_open(path):
    """The file, or anything in the folder."""
    return any(each.resolve().is_relative_to(path) for each in DESCRIPTORS.iterdir())


def refused(winerror):
    error = PermissionError(errno.EACCES, {5: "denied", 32: "in use"}[winerror])
    error.winerror = winerror
    return error


@pytest.fixture(autouse=True)
def scans(monkeypatch):
    """Put `True` in it for a scanner that holds each file when it is first moved."""
    switch, scanned, rename, unlink = [], set(), os.replace, os.unlink

    def strict_rename(source, target):
        if is_open(source) or (switch and source not in scanned):
            scanned.add(source)
            raise refused(32)
        if is_open(target):
            raise refused(5)
        rename(source, target)

    def strict_unlink(path, **where):
        if is_open(path):
            raise refused(32)
        unlink(path, **where)

    monkeypatch.setattr(os, "rename", strict_rename)
    monkeypatch.setattr(os, "replace", strict_rename)
    monkeypatch.setattr(os, "unlink", strict_unlink)
    monkeypatch.setattr(atomic_files, "_PAUSES", (0, 0))
    return switch


def test_backing_up_saving_and_restoring_outlast_a_scanner(data_folder, scans):
    scans.append(True)
    saved = data_folder / "saved.maflibrary"
    with closing(Producer(data_folder, loop=None)) as producer:
        picture = store_bytes(data_folder, b"picture", ".png")
        library_file.save(data_folder, saved)
        producer.games.flag("later", on=True)
        assert backups.back_up(data_folder, GAMES).exists()
        picture.unlink()
        library_file.restore(data_folder, saved, back_up=True)
    restoring.finish(data_folder)
    with closing(GameStore(data_folder)) as games:
        assert (games.flagged(), picture.read_bytes()) == (set(), b"picture")
    assert not list(data_folder.rglob(".*"))


def test_a_target_open_in_another_program_is_called_in_use_and_left_whole(data_folder):
    target = data_folder / "отчёт.xlsx"
    target.write_bytes(b"old")
    with target.open("rb"):
        with pytest.raises(OSError, match="in use"), replacing(target) as file:
            file.write(b"new")
        with pytest.raises(StorageError, match="LOCKED"):
            library_file.save(data_folder, target)
    assert (target.read_bytes(), list(data_folder.glob(".*"))) == (b"old", [])


@pytest.mark.parametrize(
    ("name", "table"),
    [("library.sqlite", None), ("library.sqlite", "starter"), ("games.sqlite", None)],
)
def test_a_failed_opening_holds_no_file(data_folder, name, table):
    path = data_folder / name
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE tbl_name = ?"
        pages = [page for (page,) in connection.execute(query, (table,))] or [1]
    with path.open("r+b") as file:
        for page in pages:
            file.seek((page - 1) * PAGE)
            file.write(b"\xff" * PAGE)
    # The error lives on, with its traceback, for as long as the window that explains it.
    with pytest.raises(StorageError) as error:
        Producer(data_folder, loop=None)
    assert (error.value.trouble, is_open(data_folder)) == (StorageTrouble.DAMAGED, False)


def test_work_that_outlasts_the_closing_holds_no_file(data_folder):
    games = GameStore(data_folder)
    with games.database.connection():
        games.close()
    assert not is_open(data_folder)
    games.flagged()
    assert not is_open(data_folder)


def test_a_log_open_in_a_viewer_loses_nothing(tmp_path):
    log, older = tmp_path / "studio.log", tmp_path / "studio.log.1"
    log.write_bytes(b"." * 2**20)
    older.touch()
    with log.open("rb"):
        LogFileHandler(log).emit(logging.makeLogRecord({"msg": "ошибка \udcff"}))
    assert log.read_text(encoding="utf-8").endswith("ошибка \\udcff\n")
    assert sorted(tmp_path.iterdir()) == [log, older]


def test_a_setting_that_is_refused_for_a_moment_raises_no_alarm(tmp_path, monkeypatch):
    settings, alarms = preferences.Preferences(tmp_path / "data"), []
    settings.failed.connect(alarms.append)
    obstacle = tmp_path / "data" / "settings.ini"
    obstacle.mkdir(parents=True)
    monkeypatch.setattr(preferences.time, "sleep", lambda _: shutil.rmtree(obstacle))
    settings.break_message = "Чай"
    assert (alarms, "Чай" in obstacle.read_text(encoding="utf-8")) == ([], True)
