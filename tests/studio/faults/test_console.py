"""Faults that the console meets in mid-show."""

from asyncio import sleep
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.registry.languages import Language
from studio.show.journal import Journal
from studio.show.rescue import carry_over
from studio.storage import backups, library_file
from studio.storage.backups import snapshot
from studio.storage.games import GameStore
from studio.storage.layout import GAMES
from studio.wording.direction import without_isolates
from tests.studio.desktop import wait_for


def test_a_move_refused_by_a_read_only_file_works_once_it_is_writable(field):
    seen = field.frame
    with field.services.producer.games.database.connection() as connection:
        connection.exec_driver_sql("PRAGMA query_only=ON")
    field.enter("f")
    assert ("Cannot write" in field.notice, field.frame) == (True, seen)
    field.go()
    assert field.state.called == "А"


def test_backups_wait_for_the_show_to_leave_the_air(field):
    schedule = field.backup_schedule()
    schedule.check()
    schedule._worker.submit(int).result()
    assert not backups.list_backups(field.folder, GAMES)
    field.services.broadcast.air(None)
    schedule.close()
    assert backups.latest_good(field.folder, GAMES)


@pytest.mark.parametrize("undone", [0, 2])
def test_a_show_is_carried_over_into_a_backup_of_its_earlier_moves(field, tmp_path_factory, undone):
    draft = tmp_path_factory.mktemp("draft")
    snapshot(GAMES.file(field.folder), GAMES.file(draft))
    field.press(*["Ctrl+Z"] * undone)
    field.go() if undone else field.enter("f")
    carry_over(field.show, draft)
    with closing(GameStore(draft)) as store:
        assert store.unfinished() == field.show.game_id
        assert Journal.open(store, field.show.game_id).history.done == field.show.history.done


def test_during_a_show_the_library_can_be_saved_but_not_restored(field, tmp_path):
    field.press("Ctrl+5")
    settings = field.pages.settings
    field.click(settings.section.buttons[settings.data])
    assert not settings.data.restore.isEnabled()
    settings.data.save_to(tmp_path / "games.sqlite")
    wait_for(lambda: field.loop.run_until_complete(sleep(0.01)) or settings.data.save.isEnabled())
    assert "is saved as" in settings.data.outcome.plain_text
    assert library_file.saved_at(tmp_path / "games.sqlite.maflibrary")
    wait_for(lambda: field.loop.run_until_complete(sleep(0.01)) or settings.data.room.plain_text)
    assert "clips take 0.0 MB" in without_isolates(settings.data.room.plain_text)
    settings.data.offer(Path(__file__))
    assert "is not a saved library" in settings.data.outcome.plain_text
    assert not QApplication.activeModalWidget()


def test_the_top_bar_fits_a_small_window_in_russian(quiz):
    quiz.services.preferences.chosen_language = Language.RUSSIAN
    quiz.console.showNormal()
    quiz.console.resize(1280, 640)
    quiz.press("Ctrl+1", "Ctrl+K")
    top = quiz.console.top
    # As on a PC that has sound.
    top.show_sound(None, muted=True)
    QTest.qWait(20)
    assert top.width() == 1280
    assert top.progress.width() >= top.progress.sizeHint().width()
    assert all(
        button.width() >= button.sizeHint().width()
        for button in (top.display, top.blackout, top.mute)
    )
