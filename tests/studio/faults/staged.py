"""Scenes that need a process of their own. Each is played by `python staged.py NAME FOLDER`."""

import asyncio
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import qasync
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from studio.application.assembly import style_application
from studio.application.exceptions import ExceptionReporter
from studio.application.lifetime import run
from studio.audience.rendering.compositor import Compositor
from studio.host.console import Console
from studio.widgets.dialogs import MessageDialog
from tests.studio.desktop import wait_for
from tests.studio.host.driver import Host


def on_air(folder):
    loop = qasync.QEventLoop(QApplication.instance())
    asyncio.set_event_loop(loop)
    host = Host(folder, loop)
    host.begin("field", 9)
    host.go(2)
    host.enter(host.state.board.index(10) + 1)
    return host


def notice(host):
    button = host.console.bottom.notice
    return button.plain_text if button.isVisible() else ""


def exceptions(folder):
    host = on_air(folder)
    ExceptionReporter(folder, host.loop).tell = host.services.alarms.raised.emit
    seen, stage = host.frame, host.services.display.stage

    def failing(where):
        def fail(*_):
            raise RuntimeError(f"in a {where}")

        return fail

    async def task():
        failing("task")()

    def paint():
        Compositor.paint = failing("paint event")
        stage.update()

    def shown():
        return stage.screen().grabWindow(host.services.display.winId()).toImage()

    wait_for(lambda: QTest.qWait(20) or not stage.moving)
    QApplication.processEvents()
    picture, painter = shown(), Compositor.paint
    for provoke in (
        lambda: QTimer.singleShot(0, failing("slot")),
        lambda: host.loop.create_task(task()),
        threading.Thread(target=failing("thread")).start,
        paint,
    ):
        focus = QApplication.focusWindow(), QApplication.focusWidget()
        provoke()
        wait_for(lambda: host.loop.run_until_complete(asyncio.sleep(0.01)) or notice(host))
        assert host.frame == seen
        assert shown() == picture
        assert (QApplication.focusWindow(), QApplication.focusWidget()) == focus
        assert notice(host) == "Something went wrong, but the show can go on."
        Compositor.paint = painter
        host.press("Ctrl+0")
        QApplication.activeModalWidget().reject()
        host.console.activateWindow()
        assert QTest.qWaitForWindowActive(host.console)
        assert not notice(host)
    host.enter("f")
    assert host.state.called == "А"
    host.quit()


def fill(folder):
    with suppress(OSError), (folder / "ballast").open("wb", buffering=0) as ballast:
        while ballast.write(bytes(4096)):
            pass


def mount(folder, options):
    subprocess.run(["mount", "-t", "tmpfs", "-o", options, "tmpfs", folder], check=True)


def full_disk(folder):
    mount(folder, "size=16m")
    host = on_air(folder)
    seen, form = host.frame, host.pages.settings.brand.form
    fill(folder)
    host.enter("f")
    assert ("is full" in host.notice, host.frame) == (True, seen)
    form.logo.take_file(Path(__file__).parents[1] / "packs/photos/transparent.heic")
    while form.logo.loader.busy:
        QTest.qWait(10)
    assert "is full" in form.remark.plain_text
    host.services.preferences.toggle_mute()
    assert "is full" in notice(host)
    assert host.services.preferences.sound.muted
    (folder / "ballast").unlink()
    host.go()
    assert host.state.called == "А"
    host.quit()
    assert "muted=1" in (folder / "settings.ini").read_text()


def bad_disk_at_start(folder):
    def cures():
        yield "Cannot write"
        mount(folder, "remount,rw")
        fill(folder)
        yield "is full"
        (folder / "ballast").unlink()
        yield "nothing more"

    def answer():
        for window in filter(QWidget.isVisible, QApplication.topLevelWidgets()):
            if isinstance(window, MessageDialog):
                said.append(window.words.plain_text)
                expected.append(next(script))
                window.answers[0].click()
            elif isinstance(window, Console):
                window.close()

    mount(folder, "size=16m,ro")
    script, said, timer = cures(), [], QTimer(interval=20)
    expected = [next(script)]
    timer.timeout.connect(answer)
    timer.start()
    run(QApplication.instance(), folder, "")
    assert [part in words for part, words in zip(expected, said, strict=False)] == [True, True]
    assert (folder / "games.sqlite").exists()


if __name__ == "__main__":
    style_application(QApplication())
    globals()[sys.argv[1]](Path(sys.argv[2]))
