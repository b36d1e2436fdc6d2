import os
import platform
import subprocess
import sys

import pytest

PROGRAM = """
import linecache, PySide6.QtCore
from studio.cli.tuning import tune
import colorsys
tune()
import graphlib
from PySide6.QtGui import QColor
read = (module.__file__ in linecache.cache for module in (colorsys, graphlib))
print(*read, QColor("red").red())
"""


def test_pyside_stops_reading_the_source_of_every_import():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, check=True)
    assert done.stdout.split() == [b"True", b"False", b"255"]


def printed_by(program):
    ways = ("plain", "tuned")
    return [int(subprocess.check_output([sys.executable, "-c", program, way])) for way in ways]


FILLING = """
import os, sys
from studio.cli.tuning import tune
if sys.argv[1] == "tuned":
    tune()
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
    plain, tuned = printed_by(FILLING)
    assert plain > tuned == 0


DRAWING = """
import sys
from studio.cli.tuning import tune
if sys.argv[1] == "tuned":
    tune()
def resident():
    return int(open("/proc/self/statm").read().split()[1]) * 4096 >> 20
screen = b"x" * (8 << 20)
del screen
before = resident()
pairs = [(b"x" * size, b"y" * (size >> 10)) for size in [1 << 20] * 50]
lasting = [small for _, small in pairs], b"z" * (1 << 20)
del pairs
print(resident() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="is about glibc's heap")
def test_large_blocks_go_back_to_the_system():
    plain, tuned = printed_by(DRAWING)
    assert plain > 40
    assert tuned < 5
