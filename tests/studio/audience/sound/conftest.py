import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.studio.audience.sound import hall
from tests.studio.audience.sound.hall import until


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    command = [sys.executable, "-c", "import PySide6.QtMultimedia"]
    private = hall.environment(tmp_path_factory.mktemp("sound"))
    if subprocess.call(command, env=private, stderr=subprocess.DEVNULL):
        pytest.skip("needs the system's audio libraries")


@pytest.fixture
def folder(library):
    # pytest's own folders are too deep for a socket's path.
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@pytest.fixture
def server(folder):
    if not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))):
        pytest.skip("needs PulseAudio")
    with hall.server(folder) as server:
        server.plug("desk")
        server.plug("hall")
        server.pactl("set-default-sink", "desk")
        yield server


@pytest.fixture
def board(server):
    with hall.performer(server.folder) as board:
        board.ask(configure={"volume": 100})
        until(lambda: board.ask()["devices"])
        yield board
        code, complaints = board.leave()
        # Qt says this if a device goes between its listing the devices and asking about one.
        unplugged = 'Failed to get sink information: "No such entity"\n'
        assert (code, complaints.replace(unplugged, "")) == (0, "")
