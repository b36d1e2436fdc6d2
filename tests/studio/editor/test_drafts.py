"""What is guessed of files, and how times are typed and trims kept."""

from dataclasses import replace
from pathlib import Path

import pytest

from engine.media import Clip, Reveal
from engine.public.media import ClipKind
from studio.editor.packs.media.controls import parse_time
from studio.editor.packs.media.drafts import played_on, reveal_following, titles, usual_trim
from studio.editor.packs.media.stretch import Stretch
from studio.packs.checks import ItemChecker, ItemFault, ItemPart, problems
from studio.packs.clip_times import timecode
from studio.packs.file_names import is_automatic_name
from studio.packs.items import QuestionItem

TUNE = Clip("a.mp3", ClipKind.SOUND)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("01. Катюша.mp3", "Катюша"),
        ("07_в_лесу_родилась_ёлочка.mp3", "В лесу родилась ёлочка"),
        ("1-02 Yesterday.m4a", "Yesterday"),
        ("12 - ABBA - SOS (Official Video) (1).mp4", "ABBA — SOS"),
        ("Кино_-_Кукушка_(muzofon.ru).mp3", "Кино — Кукушка"),
        ("33 коровы.mp3", "33 коровы"),
        ("1812 Overture.flac", "1812 Overture"),
        ("5.45 утра.mp3", "5.45 утра"),
        ("Track 03.wma", "Track 03"),
    ],
)
def test_a_files_name_becomes_an_answer(name, title):
    assert titles([Path(name)]) == [title]


def test_a_bare_number_goes_only_where_most_names_have_one():
    assert titles([Path("9 Ёж.mp3"), Path("10 33 коровы.mp3")]) == ["Ёж", "33 коровы"]
    assert titles([Path("Ёж.mp3"), Path("33 коровы.mp3")]) == ["Ёж", "33 коровы"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("62,5", "1:02.5"), ("1Ж02ю5", "1:02.5"), ("59.96", "1:00.0"), ("90:00", "1:30:00.0")],
)
def test_times(typed, shown):
    assert timecode(parse_time(typed)) == shown == timecode(parse_time(shown))


@pytest.mark.parametrize("typed", ["", "-1", "1::2", "nan", "1e9"])
def test_what_is_no_time(typed):
    assert parse_time(typed) is None


def test_a_trim_stays_within_its_file_and_one_end_takes_the_other_along():
    trim = Stretch(10, 20)
    assert (trim.starting(50, 100), trim.ending(4, 100)) == ((50, 60), (0, 4))
    assert (trim.starting(999, 100), trim.moved(999, 100)) == ((99.5, 100), (90, 100))


def test_the_usual_trim_and_what_follows_it():
    assert usual_trim(TUNE, 30, None) == TUNE
    clip = usual_trim(TUNE, 200, None)
    assert (clip, played_on(clip, 200)) == (replace(TUNE, end=20), replace(clip, start=20, end=40))
    assert played_on(TUNE, 200) is None


def test_a_whole_film_is_a_warning_and_a_clip_alone_is_a_question():
    film = Stretch(0, 7200).cut_from(TUNE, 7200)
    item = QuestionItem(right="Да", wrong=("Нет",), clip=TUNE, reveal=Reveal(clip=film))
    assert [each[:2] for each in problems(item)] == [(ItemFault.LONG_CLIP, ItemPart.REVEAL_MEDIA)]


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        ({}, [ItemFault.DUPLICATE]),
        ({"right": "Калинка"}, [ItemFault.CONTRADICTION]),
        ({"right": "Калинка", "clip": replace(TUNE, start=60)}, []),
        ({"clip": replace(TUNE, file="b.mp3")}, [ItemFault.SAME_ANSWER]),
        ({"clip": replace(TUNE, file="b.mp3"), "text": "Что поёт хор?"}, []),
    ],
)
def test_questions_with_one_text_are_told_apart_by_their_clips(change, faults):
    first = QuestionItem(text="Угадайте мелодию", right="Катюша", wrong=("Ёж",), clip=TUNE)
    checker = ItemChecker(lambda _: ())
    for item_id, item in enumerate((first, replace(first, **change)), 1):
        checker.learn(item_id, item, item.fingerprint)
    assert [problem.fault for problem in checker.check(1, first)] == faults


@pytest.mark.parametrize(
    ("others", "name"),
    [
        (("01. А", "02. Б", "03. В"), "140 ударов в минуту"),
        (("01 А", "02 Б", "10 В"), "140 ударов в минуту"),
        (("01 - А", "02 - Б", "03 - В"), "18 мне уже"),
        (("01 А", "02 Б", "03 В"), "5 минут"),
        (("1 А", "2 Б", "3 В"), "33 коровы"),
    ],
)
def test_a_number_that_is_out_of_its_folders_run_is_part_of_the_title(others, name):
    assert titles([Path(f"{each}.mp3") for each in (*others, name)]) == ["А", "Б", "В", name]


def test_high_track_numbers_go_if_they_run():
    assert titles([Path("101 А.mp3"), Path("102 Б.mp3")]) == ["А", "Б"]


def test_names_that_a_device_gave_are_told_from_titles():
    junk = (
        "Track 09|audio_2024-01-01|VID_0012|Без названия|Без названия (2)|IMG_123456|07|"
        "05 Дорожка 5|AUD-20240101-WA0003|WhatsApp Audio 2024-01-01 at 12.30.45|20240101_123045|"
        "Новая запись 12|Unknown Artist - Track 1|videoplayback|AudioTrack 03"
    )
    real = "Трек|Звук|1812|1979|1000000|Видели ночь|Би-2|Video Killed the Radio Star|Песня 404"
    for names, automatic in ((junk, True), (real, False)):
        for title in titles([Path(f"{name}.mp3") for name in names.split("|")]):
            assert is_automatic_name(title) == automatic, title


def test_only_a_reveal_that_plays_on_follows_the_clip():
    clip, rest = replace(TUNE, end=20), replace(TUNE, start=20, end=30)
    item = QuestionItem(clip=clip, reveal=Reveal(clip=rest))
    other = replace(TUNE, file="b.mp3", end=95)
    assert reveal_following(item, other, 100).clip == replace(other, start=95, end=None)
    assert reveal_following(item, TUNE, 100).clip is None
    assert reveal_following(item, None, 100) == item.reveal
    chorus = replace(item, reveal=Reveal(clip=replace(rest, start=25)))
    assert reveal_following(chorus, replace(clip, end=10), 100) == chorus.reveal
