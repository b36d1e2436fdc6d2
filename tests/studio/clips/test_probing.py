"""Which files are taken as clips, and why the others are refused."""

import shutil
import struct
from concurrent.futures import ThreadPoolExecutor

import av
import numpy as np
import pytest

from engine.public.media import ClipKind
from resources import resource
from studio.packs import limits
from studio.packs.clips import ClipError, ClipFault, clip_suffix
from studio.registry.languages import Language
from studio.wording.clips import clip_refusal
from studio.wording.language import translator
from tests.studio.clip_files import RATE, colours, tones, write_clip

SOUNDS = (".mp3", ".m4a", ".wav", ".flac", ".opus", ".wma", ".aac")
VIDEOS = (".mp4", ".mov", ".mkv", ".webm", ".avi", ".wmv", ".flv", ".ts")
TUNE = tones(440, 550, 660)
FILM = colours((255, 0, 0), (0, 255, 0), (0, 0, 255), size=(64, 36))
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(99)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    files = {
        suffix: write_clip(folder / f"Ёж #1 100%{suffix}", TUNE, FILM if suffix in VIDEOS else ())
        for suffix in (*SOUNDS, *VIDEOS)
    }
    files["faststart"] = write_clip(folder / "a.mp4", TUNE, FILM, options={"movflags": "faststart"})
    return files


@pytest.fixture
def fault(inspector, tmp_path):
    def of(file, *trim):
        if isinstance(file, bytes):
            (tmp_path / "clip.mp4").write_bytes(file)
            file = tmp_path / "clip.mp4"
        with pytest.raises(ClipError) as raised:
            inspector.probe_blocking(file, *trim)
        return raised.value.fault

    return of


def id3(content):
    size = bytes(len(content) >> shift & 0x7F for shift in (21, 14, 7, 0))
    return b"ID3\x03\0\0" + size + content


def about(seconds):
    return pytest.approx(seconds, abs=0.15)


@pytest.mark.parametrize("suffix", [*SOUNDS, *VIDEOS])
def test_a_whole_file_is_known_by_its_content_and_measured(inspector, whole, suffix):
    kind = ClipKind.VIDEO if suffix in VIDEOS else ClipKind.SOUND
    assert inspector.probe_blocking(whole[suffix]) == (kind, about(3), True)
    assert clip_suffix(whole[suffix].read_bytes()) == suffix


@pytest.mark.parametrize("name", sorted({*SOUNDS, *VIDEOS, "faststart"} - {".aac", ".ts"}))
def test_a_cut_file_is_refused(fault, whole, name, tmp_path):
    # Qt reads seconds ahead, and in a short FLAC may meet the cut before it gives any sound.
    path = write_clip(tmp_path / "a.flac", tones(440, each=30)) if name == ".flac" else whole[name]
    content = path.read_bytes()
    assert fault(content[: len(content) * 2 // 5 + 1]) is ClipFault.CUT_SHORT


@pytest.mark.parametrize("name", [".mp3", ".flac", ".mkv", "faststart"])
def test_a_download_that_is_filled_out_with_zeros_is_refused(fault, whole, name):
    content = whole[name].read_bytes()
    assert fault(content[: len(content) // 2].ljust(len(content), b"\0")) is ClipFault.CUT_SHORT


@pytest.mark.parametrize(
    ("name", "sound", "frames", "options"),
    [
        ("browser.webm", TUNE, FILM, {"live": "1"}),
        ("mute.mp4", None, FILM, None),
        ("short sound.mp4", TUNE[:RATE], FILM, None),
        ("short picture.mkv", TUNE, FILM[:10], None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_uneven_video_is_taken(inspector, tmp_path, name, sound, frames, options):
    path = write_clip(tmp_path / name, sound, frames, options=options)
    assert inspector.probe_blocking(path) == (ClipKind.VIDEO, about(3), sound is not None)


@pytest.mark.parametrize("order", [1, -1])
def test_an_mp3_of_varying_rate_without_a_summary_has_its_true_length(
    inspector, fault, tmp_path, order
):
    # MPEG-1 at 48 kHz: silent frames of 32 and of 320 kbit/s.
    parts = [b"\xff\xfb\x14\0".ljust(96, b"\0") * 250, b"\xff\xfb\xe4\0".ljust(960, b"\0") * 250]
    (tmp_path / "a.mp3").write_bytes(b"".join(parts[::order]))
    assert inspector.probe_blocking(tmp_path / "a.mp3").seconds == about(12)
    if order < 0:  # It passes for shorter than it is, and the player could not reach this start.
        assert fault(tmp_path / "a.mp3", 11.9) is ClipFault.UNDECODABLE


def test_an_mp3_that_a_program_has_trimmed_is_taken(inspector, whole, tmp_path):
    with av.open(str(whole[".mp3"])) as file:
        end = next(each.pos for each in file.demux() if each.pts * each.time_base > 1)
    (tmp_path / "a.mp3").write_bytes(whole[".mp3"].read_bytes()[:end])
    assert inspector.probe_blocking(tmp_path / "a.mp3").seconds == about(1)


def test_a_wav_that_was_written_to_a_pipe_is_taken(inspector, whole, tmp_path):
    head, _, rest = whole[".wav"].read_bytes().partition(b"data")
    (tmp_path / "a.wav").write_bytes(head + b"data\xff\xff\xff\xff" + rest[4:])
    assert inspector.probe_blocking(tmp_path / "a.wav").seconds == about(3)


def test_cover_art_makes_no_video(inspector, whole, tmp_path):
    art = b"\0image/png\0\x03\0" + PICTURE + bytes(99_000)
    tag = id3(b"APIC" + struct.pack(">IH", len(art), 0) + art)
    (tmp_path / "a.mp3").write_bytes(tag + whole[".mp3"].read_bytes())
    for path in (tmp_path / "a.mp3", write_clip(tmp_path / "a.m4a", TUNE, FILM[:1])):
        assert inspector.probe_blocking(path).kind is ClipKind.SOUND


@pytest.mark.parametrize(
    "content",
    [
        b"",
        PICTURE,
        b"\0\0\0\x18ftypheic" + bytes(99),
        "Текст".encode("utf-16"),
        b"#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\na.ts\n",
        b"ffconcat version 1.0\nfile a.mp3\n",
        id3(b"") + b"ffconcat version 1.0\nfile a.mp3\n#\xff\xfb\x90\0",
    ],
    ids=range(7),
)
def test_what_is_no_clip_never_reaches_the_decoder(fault, content):
    assert (clip_suffix(content), fault(content)) == ("", ClipFault.NOT_A_CLIP)


def test_each_kind_of_bad_file_has_its_own_fault(fault, whole, tmp_path):
    video = whole[".mp4"].read_bytes()
    before, _, after = video.rpartition(b"avc1")
    assert fault(before + b"encv" + after) is ClipFault.PROTECTED
    assert fault(before + b"????" + after.replace(b"avcC", b"????")) is ClipFault.UNDECODABLE
    # As root, this encoder gives its thread real-time priority, which new processes would inherit.
    with ThreadPoolExecutor(1) as thread:
        content = TUNE, colours(0, each=0.2)
        av1 = thread.submit(write_clip, tmp_path / "av1.mp4", *content, codec="libsvtav1").result()
    assert fault(av1) is ClipFault.AV1
    assert fault(b"MThd\0\0\0\x06" + bytes(6)) is ClipFault.MIDI
    assert fault(tmp_path / "absent.mp3") is ClipFault.MISSING
    assert fault(tmp_path) is ClipFault.NOT_A_CLIP
    with shutil.copy(whole[".mp3"], tmp_path / "vast.mp3").open("ab") as file:
        file.truncate(limits.CLIP_MEGABYTES * limits.MEGABYTE + 1)
    assert fault(tmp_path / "vast.mp3") is ClipFault.TOO_LARGE
    (tmp_path / "vast.mp3").unlink()


def test_a_trim_must_lie_inside_the_file(inspector, fault, whole):
    assert inspector.probe_blocking(whole[".mp4"], 1, 2).seconds == about(3)
    for trim in ((3.5, None), (1, 9), (2, 1), (-1, 1), (np.nan, None)):
        assert fault(whole[".mp3"], *trim) is ClipFault.TRIM_OUTSIDE


def test_frames_are_upright_and_from_their_moments(inspector, whole, tmp_path):
    level = struct.pack(">4i", 65536, 0, 0, 0) + struct.pack(">i", 65536)
    turned = struct.pack(">5i", 0, 65536, 0, -65536, 0)
    head, tkhd, rest = whole[".mov"].read_bytes().partition(b"tkhd")
    (tmp_path / "phone.mov").write_bytes(head + tkhd + rest.replace(level, turned, 1))
    frames = inspector.filmstrip_blocking(tmp_path / "phone.mov", [0, 1.5, 99], 32)
    assert [frame.size().toTuple() for frame in frames] == [(18, 32)] * 3
    assert [np.argmax(frame.pixelColor(9, 9).getRgb()[:3]) for frame in frames] == [0, 1, 2]
    assert inspector.filmstrip_blocking(resource("sounds", "hit.wav"), [0], 32) == []


@pytest.mark.parametrize("language", Language)
def test_every_refusal_names_the_file_and_is_its_own(language):
    refusals = {clip_refusal(translator(language), "Ёж.mp3", fault) for fault in ClipFault}
    assert len(refusals) == len(ClipFault)
    assert all("Ёж.mp3" in refusal for refusal in refusals)
