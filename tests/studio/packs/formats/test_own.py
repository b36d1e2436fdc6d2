import json
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.packs import limits
from studio.packs.items import Pack, QuestionItem, WordItem
from studio.packs.mafpack import write_pack
from studio.packs.reading.errors import ReadCause
from studio.packs.reading.files import read_file
from studio.packs.reading.result import FileFormat, SkipReason
from tests.studio.packs.formats.making import picture, skips, zipped

VERSION_1 = Path(__file__).parents[3] / "formats" / "1" / "pack.mafpack"

texts = st.text(max_size=8)
questions = st.builds(
    QuestionItem,
    text=texts,
    right=texts,
    wrong=st.lists(texts, max_size=4).map(tuple),
    tour=st.sampled_from([None, 1, 2, 3]),
    theme=texts,
    note=texts,
)
words = st.builds(
    WordItem, word=texts, clue=texts, round=st.sampled_from([None, 1, 5]), theme=texts, note=texts
)
packs = st.builds(
    Pack,
    st.text(min_size=1),
    st.sampled_from(["ru", "en"]),
    st.lists(questions, max_size=3).map(tuple),
    st.lists(words, max_size=3).map(tuple),
)


def document(files=None, **fields):
    text = json.dumps({"format": "mafpack", "version": 1, **fields})
    return zipped({"pack.json": text, **(files or {})})


@given(pack=packs, show=st.none() | st.dictionaries(texts, st.lists(st.integers())))
def test_everything_comes_back(tmp_path, pack, show):
    write_pack(pack, tmp_path / "a", tmp_path, show)
    reading = read_file(tmp_path / "a")
    assert reading.items == [*pack.questions, *pack.words]
    assert (reading.name, reading.language, reading.show) == (pack.name, pack.language, show)


def test_pictures_come_back_and_a_lost_one_is_noted(tmp_path):
    name = sha256(picture()).hexdigest() + ".png"
    (tmp_path / name).write_bytes(picture())
    items = (QuestionItem(picture=name), QuestionItem(text="Who?", picture="lost.png", note="Hm"))
    write_pack(Pack("P", "en", items, (WordItem(picture=name),)), tmp_path / "a", tmp_path)
    reading = read_file(tmp_path / "a")
    assert [item.picture for item in reading.items] == [name, "", name]
    assert {name: each.whole() for name, each in reading.media.items()} == {name: picture()}
    assert reading.items[1].note == "⚠ A picture was not imported: lost.png\nHm"


@pytest.mark.parametrize(("link", "kept"), [("#shape", True), ("other.png", False)])
def test_a_drawing_comes_back_unless_it_links_to_a_file(read, link, kept):
    drawing = f'<?xml version="1.0"?>\n<svg width="4"><use href="{link}"/></svg>'
    reading = read(document({"pictures/a": drawing}, words=[{"picture": "a"}]))
    assert reading.items[0].picture.endswith(".svg") == kept


def test_version_1_still_opens():
    reading = read_file(VERSION_1)
    (name,) = reading.media
    assert (reading.format, reading.name, reading.language) == (FileFormat.OWN, "Лес", "ru")
    assert reading.items == [
        QuestionItem(
            text="Кто это?", right="ёж", wrong=("уж",), tour=1, theme="Звери", picture=name
        ),
        QuestionItem(text="Черновик"),
        WordItem(word="сосна", clue="Хвойное дерево", round=4, note="Не ель"),
    ]
    assert name == sha256(reading.media[name].whole()).hexdigest() + ".png"
    assert reading.show == {"name": "Пятница"}


def test_a_picture_s_name_is_never_a_path(read, tmp_path):
    (tmp_path / "private.png").write_bytes(picture("blue"))
    names = ["../../out.exe", str(tmp_path / "private.png")]
    items = [{"text": "?", "picture": name} for name in names]
    reading = read(document({"pictures/../../out.exe": picture()}, questions=items))
    assert [item.picture for item in reading.items] == [sha256(picture()).hexdigest() + ".png", ""]


def test_nothing_outside_the_folder_of_pictures_is_exported(tmp_path):
    (tmp_path / "private.png").write_bytes(picture())
    (tmp_path / "media").mkdir()
    pack = Pack("P", "en", (QuestionItem(picture="../private.png"),))
    write_pack(pack, tmp_path / "a", tmp_path / "media")
    with ZipFile(tmp_path / "a") as archive:
        assert archive.namelist() == ["pack.json"]


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError("No space left")

    (tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(OSError, match="No space"):
        write_pack(Pack("P", "en"), tmp_path / "a", tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": 3, "questions": "changed"}, ReadCause.TOO_NEW),
        ({"format": "other"}, ReadCause.UNKNOWN_FORMAT),
        ({"version": "1"}, ReadCause.DAMAGED),
        ({"questions": [{"tour": 4}]}, ReadCause.DAMAGED),
        ({"questions": [{"wrong": "abc"}]}, ReadCause.DAMAGED),
        ({"words": [{"word": "\ud800"}]}, ReadCause.DAMAGED),
        ({"show": []}, ReadCause.DAMAGED),
    ],
)
def test_a_refusal(refusal, fields, cause):
    assert refusal(document(**fields)) is cause


def test_an_endless_text_is_skipped_unless_a_show_counts_on_its_place(read, refusal):
    items = [{"text": "x" * (limits.TEXT_LENGTH + 1)}]
    assert skips(read(document(questions=items))) == [(1, SkipReason.TOO_LONG)]
    assert refusal(document(questions=items, show={})) is ReadCause.DAMAGED
