"""What really reaches a device. Each tone in tones/ is half a second of 1 kHz, far too loud."""

import os
import shutil
import signal
import sys
from pathlib import Path

import numpy as np
import pytest

from studio.audience.sound import samples
from studio.audience.sound.cues import Cue
from studio.audience.sound.samples import RATE, SILENT_TAIL_MS
from tests.studio.audience.sound import hall
from tests.studio.audience.sound.hall import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the sound server is Linux's")

TONES = Path(__file__).with_name("tones")


def record(server, board, cue, device="desk"):
    with server.tape(device) as tape:
        board.ask(play=cue)
        return tape.take()


def strength(heard, cue):
    """The amplitude against the cue's own file, by energy, which a dropout hardly changes."""
    return np.linalg.norm(heard) / np.linalg.norm(samples.read(cue.built_in))


def pitch(heard):
    return np.abs(np.fft.rfft(heard, RATE)).argmax()


def decoded(server):
    return [path for path in server.folder.glob("*/*/*.wav") if path.stat().st_size]


@pytest.mark.parametrize(("volume", "gain"), [(100, 1), (50, 0.25)])
def test_a_cue_reaches_the_default_device_at_the_set_volume(server, board, volume, gain):
    board.ask(configure={"volume": volume})
    heard = record(server, board, Cue.HIT)
    assert strength(heard, Cue.HIT) == pytest.approx(gain, rel=0.1)
    assert pitch(heard) == pytest.approx(880, abs=10)


def test_mute_stops_what_is_sounding_and_unmuting_brings_the_bed_back(server, board):
    with server.tape("desk") as tape:
        board.ask(clock=[20, True])
        tape.until_sound()
        board.ask(configure={"muted": True})
        tape.until_silence()
        board.ask(play=Cue.HIT)
        assert not tape.next(0.3).any()
        board.ask(configure={})
        until(lambda: tape.next(0.1).any())


def test_the_stream_sleeps_once_the_clock_has_stopped(server, board):
    with server.tape("desk") as tape:
        board.ask(clock=[20, True])
        tape.until_sound()
        assert "Corked: no" in server.pactl("list", "sink-inputs")
        board.ask(clock=[19, False])
        until(lambda: "Corked: no" not in server.pactl("list", "sink-inputs"))


def test_cues_that_end_over_the_bed_do_not_hang_a_busy_machine(server, board):
    board.crowd_one_core()
    board.ask(clock=[20, True])
    with server.tape("desk") as tape:
        for cue in [cue for cue in Cue if cue is not Cue.BED] * 2:
            board.ask(ring=cue)
            tape.next(0.04)
        tape.next(2.5)
        board.ask(clock=[19, False])
        tape.until_silence()


def test_only_the_chosen_device_sounds(server, board):
    state = board.ask(configure={"device": "hall"})
    assert (sorted(state["devices"]), state["trouble"]) == (["desk", "hall"], None)
    with server.tape("desk") as desk:
        assert record(server, board, Cue.TICK, "hall").any()
        assert not desk.all().any()


def test_the_default_stands_in_for_a_device_until_it_is_back(server, board):
    board.ask(configure={"device": "hall"})
    board.ask(clock=[20, True])
    with server.tape("desk") as desk:
        server.unplug("hall")
        board.ask(play=Cue.HIT)
        until(lambda: board.ask()["trouble"] == "DEVICE_GONE")
        desk.until_sound()
        server.plug("hall")
        until(lambda: board.ask()["trouble"] is None)
        desk.until_silence()
    with server.tape("hall") as tape:
        tape.until_sound()
        assert tape.next(0.3).any()


def test_a_device_that_left_unnoticed_gets_its_sound_back(server, board):
    board.ask(configure={"device": "hall"})
    board.ask(clock=[20, True])
    server.unplug("hall")
    server.plug("hall")
    with server.tape("hall") as tape:
        tape.until_sound()
    assert board.ask()["trouble"] is None


def test_sound_returns_after_every_device_has_gone(server, board):
    board.ask(clock=[20, True])
    server.unplug("hall")
    server.unplug("desk")
    board.ask(play=Cue.HIT)
    until(lambda: board.ask()["trouble"] == "NO_DEVICE")
    board.ask(clock=[19, False])
    board.ask(play=Cue.WINNING)
    server.plug("desk")
    until(lambda: board.ask()["trouble"] is None)
    assert pitch(record(server, board, Cue.HIT)) == pytest.approx(880, abs=10)


def test_sound_returns_with_a_server_that_has_crashed(server):
    with hall.performer(server.folder) as board:
        board.ask(configure={"volume": 100})
        until(lambda: board.ask()["devices"])
        board.ask(clock=[20, True])
        server.crash()
        board.until(trouble="NO_DEVICE", devices=[])
        with hall.server(server.folder) as second:
            second.plug("stage")
            board.until(trouble=None, devices=["stage"])
            with second.tape("stage") as tape:
                tape.until_sound()
            board.ask(clock=[19, False])
        # The sound's own process may abort inside libpulse as the server goes, and say so.
        code, complaints = board.leave()
        assert code == 0
        assert "Traceback" not in complaints


def test_a_frozen_server_holds_nothing_up_and_its_missed_cues_stay_missed(server, board):
    with server.tape("hall") as tape:
        board.ask(configure={"device": "hall"})
        with server.frozen():
            board.until(trouble="NO_ANSWER")
            board.ask(play=Cue.WINNING)
            board.ask(configure={"device": "hall", "volume": 50})
            # Long enough for the cue to go stale.
            with hall.performer(server.folder) as late:
                late.until(trouble="NO_ANSWER")
                assert late.leave() == (0, "")
        board.until(trouble=None)
        assert not tape.next(0.5).any()
    heard = record(server, board, Cue.HIT, "hall")
    assert strength(heard, Cue.HIT) == pytest.approx(0.25, rel=0.1)


def test_the_bed_returns_after_the_player_has_crashed(server, board):
    board.ask(clock=[20, True])
    os.kill(board.player, signal.SIGKILL)
    board.until(trouble="NO_ANSWER")
    board.until(trouble=None)
    with server.tape("desk") as tape:
        tape.until_sound()


def test_the_player_ends_with_a_studio_that_is_killed(server):
    with hall.performer(server.folder) as board:
        board.ask(clock=[20, True])
        until(lambda: server.pactl("list", "short", "sink-inputs"))
    until(lambda: not server.pactl("list", "short", "sink-inputs"))


@pytest.mark.parametrize("suffix", ["mp3", "ogg", "flac", "m4a"])
def test_a_replacement_plays_no_louder_than_the_cue_it_replaces(server, board, suffix):
    file = shutil.copy(TONES / f"tone.{suffix}", server.folder / f"мой звук #1.{suffix}")
    board.ask(configure={"volume": 100, "files": {Cue.HIT: file}})
    until(lambda: decoded(server))
    heard = record(server, board, Cue.HIT)
    assert pitch(heard) == pytest.approx(1000, abs=10)
    assert 0.7 < strength(heard, Cue.HIT) < 1.4
    assert board.ask()["broken"] == []


def test_a_long_replacement_is_cut_short_and_cleared_away(server, board):
    file = server.folder / "long.wav"
    samples.write(file, samples.read(Cue.BED.built_in) * 3)
    board.ask(configure={"files": {Cue.HIT: file}})
    until(lambda: decoded(server))
    (path,) = decoded(server)
    until(lambda: len(samples.read(path)) * 1000 / RATE == 10_000 + SILENT_TAIL_MS)
    board.ask(configure={})
    until(lambda: not path.exists())
    board.ask(configure={"files": {Cue.HIT: file}})
    until(lambda: decoded(server))
    board.leave()
    assert decoded(server) == []


def test_the_built_in_cue_stands_in_for_a_bad_file_until_it_is_mended(server, board):
    text, empty = server.folder / "text.wav", server.folder / "empty.wav"
    text.write_text("not a sound")
    empty.touch()
    files = {Cue.HIT: text, Cue.MISS: server.folder / "absent.ogg", Cue.ZERO: empty}
    board.ask(configure={"files": files})
    until(lambda: board.ask()["broken"] == sorted(files))
    assert pitch(record(server, board, Cue.HIT)) == pytest.approx(880, abs=10)
    shutil.copy(TONES / "tone.mp3", text)
    board.ask(configure={"files": files})
    board.until(broken=[Cue.MISS, Cue.ZERO])


def test_with_no_sound_server_the_board_says_so_and_prints_nothing(folder):
    with hall.performer(folder) as board:
        board.ask(play=Cue.HIT)
        board.ask(configure={"device": "hall", "files": {Cue.HIT: TONES / "tone.mp3"}})
        board.ask(clock=[3, True])
        board.until(devices=[], trouble="NO_DEVICE", broken=[])
        assert board.leave() == (0, "")
