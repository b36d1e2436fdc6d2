"""The loudness and the waveform of a file, and their cache."""

import math
from array import array

import numpy as np
import pytest

from studio.audience.sound.cues import Cue
from studio.clips import profile_cache
from studio.clips.inspector import ClipInspector
from studio.clips.profile_cache import ProfileCache
from studio.clips.sound_profile import TARGET_LUFS, SoundProfile
from studio.storage.media import store_bytes
from tests.studio.clip_files import RATE, colours, tones, write_clip


def tone(decibels, seconds, hertz=1000):
    return tones(hertz, each=seconds, level=10 ** (decibels / 20))


@pytest.fixture
def measure(inspector, tmp_path):
    def of(*parts):
        return inspector.sound_profile_blocking(write_clip(tmp_path / "a.wav", np.hstack(parts)))

    return of


@pytest.mark.parametrize(("hertz", "lufs"), [(1000, -23), (40, -29.3), (10_000, -19.7)])
def test_a_tone_is_weighted_by_its_pitch(measure, hertz, lufs):
    assert measure(tone(-23, 2, hertz)).loudness() == pytest.approx(lufs, abs=0.1)


def test_each_trim_is_brought_to_the_target_by_its_own_loudness(measure):
    profile = measure(tone(-6, 2), tone(-36, 2), np.zeros(RATE))
    gains = [20 * math.log10(profile.gain(*trim)) for trim in ((0, 2), (2.1, 4), (4.1, None))]
    assert gains == pytest.approx([TARGET_LUFS + 6, TARGET_LUFS + 36, 0], abs=0.1)
    # The quiet part and the silence are gated out.
    assert profile.loudness() == pytest.approx(-6, abs=0.4)
    assert profile.peaks(0, 6, 3) == pytest.approx([0.5, 0.016, 0], abs=0.002)


def test_a_boost_stops_short_of_clipping_and_of_noise(measure):
    clicked = tone(-40, 2)
    clicked[RATE] = 0.5
    profile = measure(clicked, tone(-60, 1))
    assert profile.gain(0, 2) * 0.5 == pytest.approx(0.89, abs=0.01)
    assert profile.gain(2.1, 3) == 10


def test_the_target_is_as_loud_as_the_cues(inspector):
    # A cue sounds whole from both speakers, and a mono clip 3 dB lower.
    cues = (Cue.RIGHT, Cue.WRONG, Cue.WINNING)
    levels = [inspector.sound_profile_blocking(cue.built_in).loudness() + 3 for cue in cues]
    assert levels == pytest.approx([TARGET_LUFS] * 3, abs=1)


def test_a_video_without_sound_is_silent(inspector, tmp_path):
    profile = inspector.sound_profile_blocking(write_clip(tmp_path / "a.mp4", None, colours(0)))
    assert (profile.gain(), profile.peaks(0, 1, 2)) == (1, [0, 0])


def test_a_cached_profile_needs_no_helper_and_a_damaged_one_is_a_miss(tmp_path):
    clip, profile = tmp_path / "a.mp3", SoundProfile(array("H", [1, 2]), array("f", [0.5]))
    clip.write_bytes(b"no decoder would take this")
    cache = ProfileCache(tmp_path)
    cache.put(clip, profile)
    with ClipInspector(tmp_path) as inspector:
        assert inspector.sound_profile_blocking(clip) == profile
    (entry,) = tmp_path.glob("cache/*/*")
    entry.write_bytes(entry.read_bytes()[:-3])
    assert cache.get(clip) is None
    cache.put(clip, profile)
    clip.write_bytes(b"another file")
    assert cache.get(clip) is None


def test_a_mended_file_does_not_get_the_profile_of_its_damaged_copy(tmp_path):
    cache, kept = ProfileCache(tmp_path), store_bytes(tmp_path, b"whole", ".mp3")
    kept.write_bytes(b"wh\0\0e")
    cache.put(kept, SoundProfile())
    assert cache.get(store_bytes(tmp_path, b"whole", ".mp3")) is None
    cache.put(kept, SoundProfile())
    assert cache.get(store_bytes(tmp_path, b"whole", ".mp3")) == SoundProfile()


def test_the_cache_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(profile_cache, "LARGEST_BYTES", 50)
    for name in "abcdefgh":
        (tmp_path / name).touch()
        ProfileCache(tmp_path).put(tmp_path / name, SoundProfile())
    assert 0 < sum(entry.stat().st_size for entry in tmp_path.glob("cache/*/*")) <= 50
