import multiprocessing
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from multiprocessing.connection import Connection
from pathlib import Path

import pytest
import xlsxwriter
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from studio.editor.importing.messages import BLOCK_SIZE, FetchRecords, RecordGroup
from studio.packs.items import Pack, QuestionItem
from studio.packs.mafpack import write_pack
from studio.packs.reading.conventions import Convention
from studio.packs.reading.result import ColumnRole
from tests.studio.desktop import wait_for
from tests.studio.editor.import_driver import Importing
from tests.studio.tune_packs import write_tunes

HEADER = "Вопрос;Правильный ответ;Неверный ответ\n"
TABLE = HEADER + "<b>Кто</b> ёрзает?;Ёж;Уж\nБез ответа;;\nКто ползёт?;Уж;Ёж\nКто ползёт?;Уж;Морж\n"


def numbered(count):
    return HEADER + "".join(f"Вопрос {number}?;да;нет\n" for number in range(1, count + 1))


@pytest.fixture
def importing(host, qtbot):
    return Importing(host, qtbot)


def test_the_host_sees_everything_first_then_imports_and_can_undo(importing, host):
    importing.open(TABLE, "cp1251")
    assert [row[:3] for row in importing.rows()] == [
        ("<b>Кто</b> ёрзает?", "Ёж", "Уж"),
        ("Кто ползёт?", "Уж", "Ёж"),
    ]
    assert [why for _, why in importing.rows(RecordGroup.SKIPPED)] == ["no answer is given"]
    assert [where for _, _, where in importing.rows(RecordGroup.KNOWN)] == ["in this file"]
    assert importing.form.counts.plain_text == "2 questions"
    assert importing.packs == []
    host.type("Звери леса")
    host.click(importing.form.language.buttons["en"])
    importing.press("F5")
    importing.press("Ctrl+Return")
    (pack,) = importing.packs
    assert (pack.name, pack.language, len(pack.questions)) == ("Звери леса", "en", 2)
    assert importing.editor.current is importing.editor.packs
    assert importing.editor.packs.session.pack.name == "Звери леса"
    importing.until(lambda: not multiprocessing.active_children())
    host.press("Ctrl+Z")
    assert importing.packs == []


def test_the_process_starts_while_a_file_is_being_chosen_and_ends_if_none_is(importing, host):
    importing.path.write_text(TABLE, "utf-8")
    host.press("Ctrl+O")
    assert importing.process.is_alive()
    QApplication.activeModalWidget().reject()
    importing.until(lambda: not multiprocessing.active_children())
    assert importing.editor.current is importing.editor.packs

    host.console.activateWindow()
    host.press("Ctrl+O")
    waiting, dialog = importing.process, QApplication.activeModalWidget()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(importing.path))
    dialog.accept()
    importing.settle()
    assert importing.process is waiting
    assert importing.form.counts.plain_text == "2 questions"


def test_a_second_import_has_nothing_to_add(importing):
    for _ in range(2):
        importing.open(TABLE)
        importing.press("Ctrl+Return")
    assert importing.editor.current is importing.page
    assert importing.form.start.accessibleDescription() == "There is nothing new to add."
    assert importing.records.tabs.tabText(3) == "Already there: 3"
    assert len(importing.packs) == 1


def test_the_open_pack_is_offered_as_the_destination(importing):
    pack = importing.store.create(Pack("Мой", "ru"))
    importing.editor.packs.enter()
    importing.editor.packs.open_pack(pack.id)
    importing.open(TABLE)
    importing.pick(importing.form.destination, pack)
    importing.press("Ctrl+Return")
    assert [(each.name, len(each.questions)) for each in importing.packs] == [("Мой", 2)]


def test_a_new_pack_needs_a_name(importing):
    importing.open(TABLE)
    importing.press("Ctrl+A", "Delete", "Ctrl+Return")
    assert importing.form.start.accessibleDescription() == "Give the pack a name."
    assert importing.packs == []


def test_the_preview_and_the_import_follow_the_columns_and_the_first_row(importing):
    importing.open(TABLE)
    _, second, third = importing.columns.role_boxes
    importing.pick(second, ColumnRole.WRONG)
    importing.pick(third, ColumnRole.RIGHT)
    importing.pick(importing.columns.first_row, 4)
    assert importing.answers() == ["Ёж", "Морж"]
    importing.press("Ctrl+Return")
    assert [each.right for each in importing.packs[0].questions] == ["Ёж", "Морж"]


def test_every_column_of_a_wide_sheet_can_be_chosen(importing):
    spare = range(30)
    header = HEADER.strip() + "".join(f";Заметка {number}" for number in spare)
    importing.open(header + "\nКто?;Ёж;Уж" + "".join(f";клетка {number}" for number in spare))
    importing.until(lambda: len(importing.columns.role_boxes) == 33)
    last, view = importing.columns.role_boxes[-1], importing.columns.view
    importing.pick(last, ColumnRole.WRONG)
    assert view.viewport().rect().contains(last.geometry())
    assert view.texts(32)[1:3] == ["Заметка 29", "клетка 29"]
    assert importing.rows()[0][2] == "Уж · клетка 29"
    importing.open(TABLE)
    assert view.model().columnCount() == len(importing.columns.role_boxes) == 3


def test_an_unclear_sheet_comes_to_the_front_to_be_confirmed(importing, host):
    with xlsxwriter.Workbook(importing.path) as book:
        for name, text in (
            ("Ясный", HEADER + "Кто?;Ёж;Уж"),
            ("С кодом", "Вопрос;А;Б;Код\nРаз?;да;нет;1\nДва?;да;нет;2"),
        ):
            sheet = book.add_worksheet(name)
            for number, line in enumerate(text.splitlines()):
                sheet.write_row(number, 0, line.split(";"))
    importing.open()
    assert "D (Код)" in importing.message
    assert (importing.columns.sheet.value, importing.form.start.isEnabled()) == ("С кодом", False)
    host.click(importing.columns.confirm)
    importing.settle()
    assert importing.answers() == ["Ёж", "да", "нет"]


def test_a_wrong_encoding_is_named_and_can_be_mended(importing):
    importing.open(TABLE, "cp1251")
    importing.pick(importing.form.encoding, "utf-8")
    assert "not in the encoding utf-8" in importing.message
    assert not importing.form.start.isEnabled()
    importing.pick(importing.form.encoding, "cp1251")
    assert importing.answers()[0] == "Ёж"


def test_rows_cross_to_the_window_only_as_they_are_scrolled_to(importing):
    fetched = []
    importing.records.model.wanted.connect(fetched.append)
    importing.open(numbered(100 * BLOCK_SIZE))
    importing.records.view.setFocus()
    importing.press("Ctrl+End")
    importing.until(lambda: importing.record.prompt.text == f"Вопрос {100 * BLOCK_SIZE}?")
    assert {request.numbers[0] // BLOCK_SIZE for request in fetched} <= {0, 99}


def test_tab_reaches_every_control_and_each_has_a_name(importing, host):
    importing.open(TABLE)
    reached = set()
    for _ in range(40):
        host.press("Tab")
        reached.add(host.console.focusWidget())
    form, columns, records = importing.form, importing.columns, importing.records
    controls = {form.encoding, form.destination, form.name, form.start, form.cancel, records.view}
    controls |= {columns.first_row, *columns.role_boxes}
    controls |= {form.language.buttons["ru"], records.tabs}
    assert controls <= reached
    assert all(control.accessibleName() for control in controls)
    host.tab_to(form.language.buttons["ru"])
    host.press("Right")
    assert form.language.value == "en"


def test_the_focus_stays_on_the_page_when_its_table_goes(importing, host):
    importing.open(numbered(2))
    for empty in (lambda: importing.press("F5"), lambda: importing.rows(RecordGroup.SKIPPED)):
        importing.records.view.setFocus()
        empty()
        assert importing.page.isAncestorOf(host.console.focusWidget())


def test_escape_closes_an_open_list_and_not_the_page(importing, host):
    importing.open(TABLE)
    importing.form.encoding.setFocus()
    host.press("Return")
    assert importing.form.encoding.view().isVisible()
    QTest.keyClick(host.console.windowHandle(), Qt.Key.Key_Escape)
    assert not importing.form.encoding.view().isVisible()
    assert importing.editor.current is importing.page


def test_a_cancel_while_reading_ends_the_process(importing, host):
    importing.path.write_text(TABLE, "utf-8")
    importing.editor.import_file(importing.path)
    process = importing.process
    host.press("Esc")
    assert importing.editor.current is importing.editor.packs
    importing.until(lambda: not process.is_alive())


@pytest.mark.skipif(sys.platform == "win32", reason="it holds the process with a signal")
@pytest.mark.parametrize("stuck", [False, True])
def test_a_cancel_while_storing_stores_nothing(importing, host, stuck):
    importing.open(numbered(20_000))
    os.kill(importing.process.pid, signal.SIGSTOP)
    host.press("Ctrl+Return", "Esc")
    assert importing.editor.current is importing.page
    if stuck:
        host.press("Esc")
    else:
        os.kill(importing.process.pid, signal.SIGCONT)
    importing.settle()
    assert importing.editor.current is importing.editor.packs
    assert importing.packs == []


def test_a_cancel_that_comes_too_late_says_so(importing, host):
    importing.open(TABLE)
    host.press("Ctrl+Return")
    # The window's loop does not run, so it has yet to hear of the commit.
    wait_for(lambda: importing.packs)
    importing.press("Esc")
    assert "too late to cancel" in importing.message
    importing.press("Ctrl+Return")
    assert importing.editor.packs.session.pack.name == "Звери"


@pytest.mark.parametrize(("changed", "said"), [(False, "nothing was saved"), (True, "has changed")])
def test_a_crash_is_reported_truly_and_the_import_can_be_repeated(importing, host, changed, said):
    importing.open(TABLE)
    importing.process.kill()
    host.press("Ctrl+Return")
    if changed:
        importing.store.create(Pack("Другой", "ru"))
    importing.settle()
    assert said in importing.message
    importing.press("F5")
    importing.press("Ctrl+Return")
    assert len(importing.packs[-1].questions) == 2


def test_a_death_is_noticed_even_if_the_pipe_stays_open_as_on_windows(importing, monkeypatch):
    kept = []
    monkeypatch.setattr(Connection, "__exit__", lambda pipe, *_: kept.append(pipe))
    importing.editor.import_file(importing.path)
    importing.process.kill()
    importing.settle()
    assert "stopped unexpectedly" in importing.message


def test_a_fault_in_the_process_reaches_the_studios_log(importing, caplog):
    importing.open()
    importing.page.importer.fetch(FetchRecords([0]))  # Of a file that was never read.
    importing.until(lambda: "stopped unexpectedly" in importing.message)
    assert "AttributeError" in caplog.text


def test_a_locked_library_is_reported_and_the_host_tries_again(importing, host):
    importing.open(TABLE)
    with closing(sqlite3.connect(host.folder / "library.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        importing.press("Ctrl+Return")
    assert "another program holds" in importing.form.status.plain_text
    assert importing.packs == []
    importing.press("Ctrl+Return")
    assert len(importing.packs) == 1


def test_a_missing_file_is_reported_and_can_be_read_once_it_is_there(importing):
    importing.open()
    assert "Cannot open the file" in importing.message
    importing.path.write_text(TABLE, "utf-8")
    importing.press("F5")
    assert len(importing.rows()) == 2


def test_a_prepared_show_is_handed_over(importing, host):
    handed = []
    importing.page.found_show.disconnect()
    importing.page.found_show.connect(handed.append)
    pack = Pack("Игра", "ru", (QuestionItem(text="Кто?", right="Ёж", wrong=("Уж",)),))
    write_pack(pack, importing.path, host.folder, {"game": "partners"})
    importing.open()
    assert (handed, importing.packs) == ([importing.path], [])


STUDIO = """
import sys
from pathlib import Path

import studio.cli.main

if __name__ == "__main__":
    from PySide6.QtCore import QCoreApplication

    from studio.editor.importing.importer import WorkerProcess
    from studio.editor.importing.messages import Read
    from studio.packs.reading.result import ReadOptions

    application, folder = QCoreApplication(), Path(__file__).parent
    worker = WorkerProcess(folder, application)
    worker.received.connect(lambda _: print(worker.process.pid, flush=True))
    worker.send(Read(folder / "quiz.csv", ReadOptions()))
    application.exec()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")
def test_the_process_has_no_qt_and_dies_with_the_studio(tmp_path):
    (tmp_path / "quiz.csv").write_text(TABLE, "utf-8")
    (tmp_path / "entry.py").write_text(STUDIO, "utf-8")
    with subprocess.Popen(
        [sys.executable, tmp_path / "entry.py"], stdout=subprocess.PIPE
    ) as studio:
        try:
            libraries = Path(f"/proc/{int(studio.stdout.readline())}/maps").read_text()
        finally:
            studio.kill()
        # The output ends only once the process that inherited it is gone too.
        studio.communicate(timeout=60)
    assert "sqlite" in libraries
    assert "PySide6" not in libraries


def test_a_round_of_tunes_is_tried_amended_and_made_into_questions(importing, host, tmp_path):
    importing.path = write_tunes(tmp_path)
    importing.open()
    assert [row[0] for row in importing.rows()] == ["Sound clip, 0:01", "Sound clip", "—"]
    assert importing.rows()[0][2] == "for Word Field"
    choice = "choose “The theme's other answers are the wrong options”"
    assert choice in importing.page.convention.sentence.plain_text
    assert "Clips that will not play: 1." in importing.form.status.plain_text
    importing.records.select(2)
    importing.until(lambda: "обрыв.wav" in importing.record.remark.plain_text)
    importing.pick(importing.page.convention.choice, Convention.OTHER_ANSWERS)
    importing.records.select(0)
    importing.until(lambda: "After the answer: Sound clip" in importing.record.details.plain_text)
    importing.record.focus_field()
    host.type("Что звучит?")
    importing.settle()
    importing.press("Ctrl+Return")
    (pack,) = importing.packs
    first, _, cut = pack.questions
    assert (first.text, set(first.wrong)) == ("Что звучит?", {"Калинка", "Смуглянка"})
    assert (first.clip.end, first.reveal.explanation, cut.clip) == (1, "Песня 1938 года", None)
    assert [path.name for path in (host.folder / "media").iterdir()] == [first.clip.file]
    whole = (kept := host.folder / "media" / first.clip.file).read_bytes()
    kept.write_bytes(bytes(len(whole)))
    importing.open()
    assert "Lost or damaged files restored: 1." in importing.form.status.plain_text
    assert kept.read_bytes() == whole
