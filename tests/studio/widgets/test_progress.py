"""The window that shows a long copy's progress."""

import threading
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from studio.registry.languages import Language
from studio.widgets import progress
from studio.widgets.progress import CopyCancelledError, ProgressDialog, run_copy
from studio.wording.language import translator


@pytest.fixture
def window(qtbot, loop):
    qtbot.addWidget(window := QWidget())
    return window


def endless(report):
    for _ in range(10_000):
        report(0.25)
        time.sleep(0.002)


def test_a_short_copy_is_done_in_a_thread_and_shows_nothing(qtbot, window, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_MS", 60_000)
    copy = run_copy(
        translator(Language.ENGLISH), window, "Saving…", lambda _: threading.current_thread()
    )
    assert not window.findChild(ProgressDialog).isVisible()
    qtbot.waitUntil(lambda: not window.findChild(ProgressDialog))
    assert copy.result() is not threading.main_thread()


@pytest.mark.parametrize(
    "stop",
    [
        lambda qtbot, dialog: qtbot.keyClick(dialog, Qt.Key.Key_Escape),
        lambda qtbot, dialog: dialog.answers[0].click(),
        lambda qtbot, dialog: dialog.deleteLater(),
    ],
    ids=["escape", "button", "quitting"],
)
def test_a_long_copy_shows_its_share_and_can_be_stopped(qtbot, window, monkeypatch, stop):
    monkeypatch.setattr(progress, "PATIENCE_MS", 0)
    copy = run_copy(translator(Language.ENGLISH), window, "Saving…", endless)
    dialog = window.findChild(ProgressDialog)
    qtbot.waitUntil(lambda: dialog.isVisible() and dialog.bar.value() == dialog.bar.maximum() / 4)
    stop(qtbot, dialog)
    qtbot.waitUntil(lambda: copy.done() and not window.findChild(ProgressDialog))
    assert isinstance(copy.exception(), CopyCancelledError)
