import json
import tracemalloc
from base64 import b64encode
from hashlib import sha256
from zipfile import ZIP_STORED

import pytest

from engine.media import Clip, Reveal
from engine.public.media import ClipKind
from studio.packs.reading.conventions import Convention
from studio.packs.reading.files import read_file
from studio.packs.reading.result import ReadOptions
from tests.studio.packs.formats.making import (
    film,
    found,
    moodle_question,
    named,
    package,
    picture,
    quiz,
    si_clip,
    si_question,
    tune,
    zipped,
)

TUNE, FILM = named(tune(), ".mp3"), named(film(), ".mp4")
SOUND, VIDEO = Clip(TUNE, ClipKind.SOUND), Clip(FILM, ClipKind.VIDEO)
FILES = {"Audio/a.mp3": tune(), "Video/v.mp4": film(), "Images/p.png": picture()}
PICTURE = named(picture(), ".png")


def data(content):
    return f"data:application/octet-stream;base64,{b64encode(content).decode()}"


@pytest.mark.parametrize(
    "question",
    [
        '<question><scenario><atom type="image" time="-1">@p.png</atom>'
        '<atom type="voice" time="75">@a.mp3</atom><atom type="marker"/><atom>Ёж</atom>'
        '<atom>Он поёт</atom><atom type="say">Похвалите</atom><atom type="video">@v.mp4</atom>'
        "</scenario><right><answer>ёж</answer></right></question>",
        si_question(
            '<item type="image" isRef="True" waitForFinish="False">p.png</item><item type="audio" '
            'isRef="True" placement="background" duration="00:01:15">a.mp3</item>',
            params='<param name="answer" type="content"><item>Он поёт</item>'
            '<item placement="replic">Похвалите</item>'
            '<item type="video" isRef="True" duration="00:00:00">v.mp4</item></param>',
        ),
    ],
    ids=["version 4", "version 5"],
)
def test_a_sigame_question_brings_its_media_and_its_answer_s(read, question):
    reading = read(zipped({"content.xml": package(question), **FILES}))
    (item,) = reading.items
    assert (item.prompt, item.picture, item.note) == ("", PICTURE, "Похвалите")
    assert item.clip == Clip(TUNE, ClipKind.SOUND, 0, 75)
    assert (item.reveal, item.shape.size) == (Reveal("", VIDEO, "Он поёт"), 1)
    assert {name: each.whole() for name, each in reading.media.items()} == {
        TUNE: tune(),
        FILM: film(),
        PICTURE: picture(),
    }


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("ёж 1.mp3", "Audio/%D1%91%D0%B6%201.mp3"),
        ("%D1%91%D0%B6.mp3", "Audio/ёж.mp3"),
        ("Ёж.MP3", "audio\\ёж.mp3"),
        ("a.mp3", "Audio/@a.mp3"),
        ("a.mp3", "Audio/%20a.mp3"),
        ("a.mp3", "Video/a.mp3"),
        ("Audio/a.wav", "Audio/a.wav"),
    ],
)
def test_a_clip_is_found_however_its_name_is_spelled(read, name, stored):
    text = package(si_question(si_clip(name)))
    assert read(zipped({"content.xml": text, stored: tune()})).items[0].clip == SOUND


def test_a_video_given_as_a_sound_is_not_seen_and_a_sound_is_never_a_video(read):
    text = package(si_question(si_clip("v.mp4")), si_question(si_clip("a.mp3", "video")))
    clips = [item.clip for item in read(zipped({"content.xml": text, **FILES})).items]
    assert clips == [Clip(FILM, ClipKind.SOUND), SOUND]


def test_each_clip_that_is_left_is_named_with_the_reason(read):
    names = (
        "https://example.org/a.mp3",
        "gone.mp3",
        "a.mid",
        "torn.mp3",
        "a.mp3",
        "a.mp3",
        "b.mp3",
    )
    files = {"Audio/a.mid": b"MThd\0", "Audio/torn.mp3": tune(b"whole"), "Audio/b.mp3": tune(b"b")}
    text = package(si_question("".join(map(si_clip, names)), ["hedgehog"]))
    archive = zipped({"content.xml": text, **FILES, **files}, ZIP_STORED)
    reading = read(archive.replace(b"whole", b"wrong"))
    assert (reading.items[0].clip, list(reading.media)) == (SOUND, [TUNE])
    assert [line.partition(". ")[0] for line in reading.items[0].note.splitlines()] == [
        "⚠ A clip is on the internet, and was not imported: https://example.org/a.mp3 "
        "Download it, and add it in the editor.",
        "⚠ A sound was not imported: gone.mp3",
        "⚠ A clip cannot be played, and was not imported: a.mid",
        "⚠ A clip cannot be played, and was not imported: torn.mp3",
        "⚠ There is room for one clip, so another was not imported: b.mp3",
    ]


def test_a_clip_is_not_held_in_memory_and_its_reading_has_progress(tmp_path):
    content, path, shares = tune(bytes(24 * 2**20)), tmp_path / "big.siq", []
    text = package(si_question(si_clip("a")))
    path.write_bytes(zipped({"content.xml": text, "Audio/a": content}, ZIP_STORED))
    tracemalloc.start()
    try:
        reading = read_file(path, media_progress=shares.append)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert reading.items[0].clip.file == sha256(content).hexdigest() + ".mp3"
    assert peak < 8 * 2**20
    assert len(shares) > 20
    assert shares == sorted(shares)


def test_a_round_of_tunes_can_borrow_its_wrong_options(read):
    answers = (["Катюша"], ["Кино: «Кукушка»", "Катюша"], ["Калинка"], ["Смуглянка"], ["Калинка"])
    questions = [si_question(si_clip("a.mp3"), right) for right in answers]
    text = package(*questions, si_question("<item>Когда?</item>", ["1938"]))
    archive = zipped({"content.xml": text, **FILES})
    assert read(archive).alternatives == [Convention.OTHER_ANSWERS]
    reading = read(archive, ReadOptions(convention=Convention.OTHER_ANSWERS))
    assert reading.conventions == [Convention.OTHER_ANSWERS]
    first, second, *_, dated = reading.items
    assert set(first.wrong) == {"Кино: «Кукушка»", "Калинка", "Смуглянка"}
    assert set(second.wrong) == {"Калинка", "Смуглянка"}, "a synonym is no wrong option"
    assert (first.clip, first.shape.size, dated.wrong) == (SOUND, 4, ())


MOODLE_FILE = f'<file name="a b.mp3" path="/" encoding="base64">{b64encode(tune()).decode()}</file>'
OPTIONS = [("ёж", 100), ("уж", 0)]
EMBEDDING = {
    "moodle player": quiz(
        moodle_question(
            "multichoice",
            'Кто?<audio><source src="@@PLUGINFILE@@/a%20b.mp3">a b.mp3</audio>',
            OPTIONS,
            files=MOODLE_FILE,
        )
    ),
    "moodle link": quiz(
        moodle_question(
            "multichoice",
            'Кто?<a href="@@PLUGINFILE@@/a%20b.mp3"></a>',
            OPTIONS,
            files=MOODLE_FILE,
        )
    ),
    "gift": '[html]Кто?<audio src\\="' + data(tune()).replace("=", "\\=") + '"></audio>{=ёж ~уж}',
    "html": f'<html><p>1. Кто?<audio src="{data(tune())}"></audio><p>а) ёж<p>б) уж<p>Ответ: а',
    "json": json.dumps(
        [{"question": "Кто?", "audioUrl": data(tune()), "options": ["ёж", "уж"], "answer": "ёж"}]
    ),
}


@pytest.mark.parametrize("kind", EMBEDDING)
def test_an_embedded_clip_comes_in(read, kind):
    reading = read(EMBEDDING[kind])
    assert found(reading) == [("Кто?", "ёж", "уж")]
    assert (reading.items[0].clip, reading.items[0].note) == (SOUND, "")
    assert reading.media[TUNE].whole() == tune()


@pytest.mark.parametrize("kind", ["html", "json"])
def test_a_clip_that_is_only_named_is_noted(read, kind):
    (item,) = read(EMBEDDING[kind].replace(data(tune()), "sounds/a.mp3")).items
    assert (item.clip, item.note) == (None, "⚠ Не перенесён звук: sounds/a.mp3")


def test_an_answer_s_media_in_json_and_moodle_wait_for_the_answer(read):
    after = {"answer_image": data(picture()), "answerVideo": data(film())}
    (item,) = read(json.dumps([{"question": "Кто?", "answer": "ёж", **after}])).items
    assert (bool(item.media), item.reveal) == (False, Reveal(PICTURE, VIDEO))
    text = '<![CDATA[Верно<audio src="@@PLUGINFILE@@/a%20b.mp3"></audio>]]>'
    feedback = f"<generalfeedback><text>{text}</text>{MOODLE_FILE}</generalfeedback>"
    (item,) = read(quiz(moodle_question("multichoice", "Кто?", OPTIONS, feedback))).items
    assert (item.clip, item.reveal, item.note) == (None, Reveal("", SOUND), "Верно")
