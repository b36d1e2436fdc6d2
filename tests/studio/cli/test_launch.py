import subprocess
import sys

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
