import os
import subprocess
import sys

import pytest

PROGRAM = """
import linecache
from studio.cli.launch import tune_qt
import colorsys
tune_qt()
import graphlib
from PySide6.QtGui import QColor
read = (module.__file__ in linecache.cache for module in (colorsys, graphlib))
print(*read, QColor("red").red())
"""


def test_pyside_stops_reading_the_source_of_every_import():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, check=True)
    assert done.stdout.split() == [b"True", b"False", b"255"]


FILLING = """
import os, sys
from studio.cli.launch import tune_qt
if sys.argv[1] == "tuned":
    tune_qt()
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
application = QGuiApplication([])
image = QImage(1920, 1080, QImage.Format.Format_ARGB32_Premultiplied)
before = len(os.listdir("/proc/self/task"))
with QPainter(image) as painter:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(255, 0, 0, 99))
    painter.drawRoundedRect(image.rect(), 50, 50)
print(len(os.listdir("/proc/self/task")) - before)
"""


@pytest.mark.skipif(sys.platform != "linux" or os.cpu_count() == 1, reason="counts Linux threads")
def test_a_large_fill_wakes_no_threads(monkeypatch):
    monkeypatch.delenv("QT_NO_GUI_THREADPOOL", raising=False)
    plain, tuned = (
        int(subprocess.check_output([sys.executable, "-c", FILLING, way])) for way in ("", "tuned")
    )
    assert plain > tuned == 0
