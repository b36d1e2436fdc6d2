import tracemalloc
from hashlib import sha256
from random import Random
from zipfile import ZIP_STORED

import pytest

from engine.media import Reveal
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.files import read_file
from studio.packs.reading.result import PlaceUnit, RecordPlace, SkipReason
from tests.studio.packs.formats.making import found, package, picture, si_question, skips, zipped

ASK = "<item>Кто это?</item>"


def image(name):
    return f'<item type="image" isRef="True">{name}</item>'


def select(right, *options):
    params = "".join(f'<param name="{label}">{item}</param>' for label, item in options)
    group = f'<param name="answerOptions" type="group">{params}</param>'
    return si_question(ASK, right, params=f'<param name="answerType">select</param>{group}')


@pytest.mark.parametrize("prefix", ["", "yg:"])
def test_what_follows_a_marker_stays_out_of_the_question(read, prefix):
    text = package(
        '<question><scenario><atom>Кто</atom><atom type="say">колется?</atom><atom type="marker"/>'
        '<atom>Это ёж</atom><atom type="image">@a.png</atom></scenario>'
        "<right><answer>ёж</answer></right></question>",
        version=3,
    ).partition("\n")[2]
    if prefix:
        text = text.replace("<", "<yg:").replace("<yg:/", "</yg:").replace("xmlns", "xmlns:yg")
    reading = read(zipped({"content.xml": text, "Images/a.png": picture()}))
    (item,) = reading.items
    assert (item.prompt, item.answer, item.picture) == ("Кто\nколется?", "ёж", "")
    assert (reading.name, item.theme, item.reveal.explanation) == ("Вечер", "Лес", "Это ёж")
    assert reading.media[item.reveal.picture].whole() == picture()


def test_the_answer_s_content_stays_out_of_the_question(read):
    reveal = f'<param name="answer" type="content"><item>Это ёж</item>{image("a.png")}</param>'
    text = package(si_question(ASK, params=reveal))
    (item,) = read(zipped({"content.xml": text, "Images/a.png": picture()})).items
    assert (item.prompt, item.picture, item.note) == ("Кто это?", "", "")
    assert item.reveal == Reveal(sha256(picture()).hexdigest() + ".png", None, "Это ёж")


def test_a_selected_answer_is_a_label_and_not_a_text(read):
    reading = read(package(select(["B"], ("A", "<item>B</item>"), ("B", "<item>A</item>"))))
    assert found(reading) == [("Кто это?", "A", "B")]


def test_a_synonym_is_never_a_wrong_option(read):
    reading = read(package(si_question(ASK, ["ёж", "Ёжик"], ["ежик", "уж"])))
    assert (found(reading), reading.items[0].note) == ([("Кто это?", "ёж", "уж")], "Зачёт: Ёжик")


def test_a_theme_s_rubric_is_noted_but_not_for_a_secret_question(read):
    secret = si_question(ASK, params='<param name="theme">Сад</param>')
    reading = read(
        package(si_question(ASK), secret, about="<info><comments>Звери</comments></info>")
    )
    assert [(item.theme, item.note) for item in reading.items] == [("Лес", "Звери"), ("Сад", "")]


@pytest.mark.parametrize(
    ("question", "why"),
    [
        ('<question price="-1"/>', SkipReason.EMPTY_SLOT),
        (si_question(ASK, [""]), SkipReason.NO_RIGHT),
        (si_question(""), SkipReason.NO_TEXT),
        (si_question('<item type="audio">a.mp3</item>'), SkipReason.NEEDS_MEDIA),
        (
            si_question(ASK, ["0.4,0.7"], params='<param name="answerType">point</param>'),
            SkipReason.OTHER_KIND,
        ),
        (select(["C"], ("A", ASK), ("B", ASK)), SkipReason.RIGHT_NOT_AMONG_OPTIONS),
        (select(["A", "B"], ("A", ASK), ("B", ASK)), SkipReason.SEVERAL_RIGHT),
        (select(["A"], ("A", image("a.png")), ("B", ASK)), SkipReason.PICTURE_OPTIONS),
    ],
)
def test_a_skip(read, question, why):
    reading = read(package(si_question(ASK), question))
    assert skips(reading) == [(2, why)]
    assert reading.skipped[0].place == RecordPlace(PlaceUnit.QUESTION, 2, "Первый, Лес")


@pytest.mark.parametrize(
    ("named", "stored"),
    [
        ("ёж (1).png", "%D1%91%D0%B6%20(1).png"),
        ("ёж.PNG", "ёж.png"),
        ("a%20b", "a%2520b"),
        ("a%20b", "a%20b"),
    ],
)
@pytest.mark.parametrize(
    ("kind", "suffix"),
    [("JPEG", ".jpg"), ("GIF", ".gif"), ("WEBP", ".webp"), ("BMP", ".bmp"), ("TIFF", ".tif")],
)
def test_a_picture_is_named_by_its_content(read, named, stored, kind, suffix):
    content = picture(kind=kind)
    text = package(si_question(image(named)))
    reading = read(zipped({"content.xml": text, f"Images/{stored}": content}))
    name = sha256(content).hexdigest() + suffix
    assert (reading.items[0].picture, reading.media[name].whole()) == (name, content)


def test_a_package_zipped_again_by_russian_windows(read):
    archive = zipped(
        {"content.xml": package(si_question(image("ёж.png"))), "Images/__.png": picture()}
    )
    assert read(archive.replace(b"__.png", "ёж.png".encode("cp866"))).items[0].picture


def test_a_skipped_question_brings_no_picture(read):
    text = package(si_question(image("a"), right=[]))
    assert read(zipped({"content.xml": text, "Images/a": picture()})).media == {}


def test_what_cannot_be_had_is_noted(read):
    names = ("fake.png", "https://example.org/a.png", "a.png", "b.png")
    text = package(
        si_question(ASK + "".join(map(image, names)) + '<item type="video">v.mp4</item>')
    )
    files = {"Images/fake.png": b"MZ", "Images/a.png": picture(), "Images/b.png": picture("blue")}
    reading = read(zipped({"content.xml": text, **files}))
    (item,) = reading.items
    assert reading.media[item.picture].whole() == picture()
    lost = [line.partition(": ")[2] for line in item.note.splitlines()]
    assert lost == ["fake.png", "https://example.org/a.png", "b.png", "v.mp4"]


def test_pictures_are_not_held_in_memory(tmp_path):
    files = {f"Images/{n}": picture() + Random(n).randbytes(2**20) for n in range(24)}
    text = package(*(si_question(image(n)) for n in range(24)))
    path = tmp_path / "big.siq"
    path.write_bytes(zipped({"content.xml": text, **files}, ZIP_STORED))
    tracemalloc.start()
    try:
        reading = read_file(path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(reading.media) == 24
    assert peak < 8 * 2**20


@pytest.mark.parametrize(
    "replacement", [None, b"", picture("blue") * 99], ids=["gone", "empty", "other"]
)
def test_a_file_that_changes_before_its_pictures_are_loaded(read, tmp_path, replacement):
    reading = read(zipped({"content.xml": package(si_question(image("a"))), "Images/a": picture()}))
    (path,) = tmp_path.iterdir()
    path.unlink()
    if replacement is not None:
        path.write_bytes(replacement)
    with pytest.raises(ReadError):
        reading.media[reading.items[0].picture].whole()


def test_a_newer_version(refusal):
    assert refusal(package(si_question(ASK), version=6)) is ReadCause.TOO_NEW
