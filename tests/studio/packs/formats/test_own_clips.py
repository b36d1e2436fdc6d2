"""Clips and answers' media in the program's own pack file."""

import json
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

import pytest

from engine.media import Clip, Reveal
from engine.public.media import ClipKind
from studio.packs import limits, zip_writing
from studio.packs.items import Pack, QuestionItem, WordItem
from studio.packs.mafpack import write_pack
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.files import read_file
from studio.packs.reading.result import SkipReason
from tests.studio.packs.formats.making import picture, skips
from tests.studio.packs.formats.test_own import document

VERSION_2 = Path(__file__).parents[3] / "formats" / "4" / "pack.mafpack"
TUNE, FILM = b"fLaC and so on", b"\0\0\0\x18ftypisom and so on"


def named(content, suffix):
    return sha256(content).hexdigest() + suffix


def with_clip(files=None, **clip):
    word = {"word": "cat", "clip": {"file": "a", "kind": "sound"} | clip}
    return document(files or {"clips/a": TUNE}, version=2, words=[word])


def test_version_2_still_opens_and_is_written_the_same(tmp_path):
    reading = read_file(VERSION_2)
    names = {Path(name).suffix: name for name in reading.media}
    chorus = Reveal(names[".png"], Clip(names[".mp3"], ClipKind.SOUND, 0.5), "Поёт весной")
    tune = Clip(names[".mp3"], ClipKind.SOUND, 0.1, 0.5)
    question = QuestionItem(text="Кто?", right="дрозд", wrong=("сыч",), clip=tune, reveal=chorus)
    word = WordItem(word="закат", clip=Clip(names[".mp4"], ClipKind.VIDEO))
    assert reading.items == [question, word]
    for suffix, name in names.items():
        content = reading.media[name].whole()
        assert name == named(content, suffix)
        (tmp_path / name).write_bytes(content)
    write_pack(Pack("Лес", "ru", (question,), (word,)), tmp_path / "a", tmp_path)
    with ZipFile(tmp_path / "a") as ours, ZipFile(VERSION_2) as released:
        assert ours.namelist() == released.namelist()
        assert ours.read("pack.json") == released.read("pack.json")
        assert {entry.compress_type for entry in ours.infolist()[1:]} == {ZIP_STORED}


@pytest.mark.parametrize(
    ("item", "version"),
    [
        (WordItem(word="cat", picture="a.png"), 1),
        (WordItem(clip=Clip("a.mp3", ClipKind.SOUND)), 2),
        (WordItem(reveal=Reveal(explanation="Why")), 2),
        (WordItem(reveal=Reveal("a.png")), 2),
    ],
)
def test_version_2_is_written_only_when_it_is_needed(tmp_path, item, version):
    write_pack(Pack("P", "en", words=(item,)), tmp_path / "a", tmp_path)
    with ZipFile(tmp_path / "a") as archive:
        written = json.loads(archive.read("pack.json"))
    assert written["version"] == version
    assert written["words"][0].keys().isdisjoint(("clip", "reveal")) == (version == 1)


def test_version_1_has_no_such_keys(read):
    reading = read(document(words=[{"word": "cat", "clip": 5, "reveal": "yes"}]))
    assert reading.items == [WordItem(word="cat")]


@pytest.mark.parametrize(
    "clip",
    [
        {"start": -1},
        {"start": float("nan")},
        {"end": float("inf")},
        {"end": 10**400},
        {"start": 2, "end": 2},
        {"start": "0:05"},
        {"start": True},
        {"kind": "film"},
        {"file": None},
    ],
)
def test_a_bad_clip_refuses_the_file(refusal, clip):
    assert refusal(with_clip(**clip)) in (ReadCause.DAMAGED, ReadCause.BAD_SYNTAX)


@pytest.mark.parametrize(
    ("content", "suffix", "kind"), [(TUNE, ".flac", ClipKind.SOUND), (FILM, ".mp4", ClipKind.VIDEO)]
)
def test_the_content_decides_the_name_and_whether_it_can_be_a_video(read, content, suffix, kind):
    reading = read(with_clip({"clips/../../a.exe": content}, file="../../a.exe", kind="video"))
    assert reading.items[0].clip == Clip(named(content, suffix), kind)


def test_each_lost_file_is_noted_and_the_rest_comes_in(read, tmp_path):
    (tmp_path / "private.flac").write_bytes(TUNE)
    clip = {"file": str(tmp_path / "private.flac"), "kind": "sound"}
    reveal = {"picture": "p", "clip": {"file": "text", "kind": "video"}, "explanation": "Why"}
    words = [{"word": "cat", "note": "Hm", "clip": clip, "reveal": reveal}]
    files = {"pictures/p": picture(), "clips/text": "#EXTM3U"}
    (item,) = read(document(files, version=2, words=words)).items
    assert (item.clip, item.reveal) == (None, Reveal(named(picture(), ".png"), None, "Why"))
    lost = "⚠ A sound was not imported: private.flac", "⚠ A video was not imported: text"
    assert item.note.splitlines() == [*lost, "Hm"]


@pytest.mark.parametrize(
    "limit", ["studio.packs.limits.CLIP_MEGABYTES", "studio.packs.reading.media._LONGEST_SILENCE"]
)
def test_a_clip_that_is_too_large_or_a_bomb_is_not_unpacked(read, monkeypatch, limit):
    monkeypatch.setattr(limit, 0)
    reading = read(with_clip({"clips/a": TUNE + bytes(2**16)}))
    assert (reading.items[0].clip, reading.media) == (None, {})


def test_only_what_unpacking_adds_counts_against_an_archive(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_MEGABYTES", 0)
    (tmp_path / "a.flac").write_bytes(TUNE + bytes(2**16))
    pack = Pack("P", "en", words=(WordItem(clip=Clip("a.flac", ClipKind.SOUND)),))
    write_pack(pack, tmp_path / "a", tmp_path)
    assert read_file(tmp_path / "a").items[0].clip
    (tmp_path / "b").write_bytes(with_clip({"clips/a": TUNE + bytes(2**16)}))
    with pytest.raises(ReadError, match="UNPACKS_TOO_LARGE"):
        read_file(tmp_path / "b")
    monkeypatch.setattr(zip_writing, "ARCHIVE_MEGABYTES", 0)
    with pytest.raises(OSError, match="too large"):
        write_pack(pack, tmp_path / "a", tmp_path)


def test_an_endless_explanation_is_skipped(read):
    words = [{"reveal": {"explanation": "x" * (limits.TEXT_LENGTH + 1)}}]
    assert skips(read(document(version=2, words=words))) == [(1, SkipReason.TOO_LONG)]
