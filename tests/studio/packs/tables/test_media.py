from datetime import time, timedelta

import openpyxl
import pytest

from engine.media import Clip, Reveal
from engine.public.media import ClipKind
from studio.packs.clip_times import seconds_of, time_text
from studio.packs.items import Pack, QuestionItem, WordItem
from studio.packs.reading.errors import ReadError
from studio.packs.reading.files import read_file
from studio.packs.reading.result import SkipReason
from studio.packs.spreadsheets import rows_text
from studio.registry.languages import Language
from studio.reports.pack_files import PackFormat, save_pack
from tests.studio.packs.formats.making import film, found, named, picture, skips, tune

TUNE, FILM, PICTURE = named(tune(), ".mp3"), named(film(), ".mp4"), named(picture(), ".png")
FILES = {TUNE: tune(), FILM: film(), PICTURE: picture()}
QUESTIONS = (
    QuestionItem(
        right="Катюша",
        wrong=("Калинка",),
        clip=Clip(TUNE, ClipKind.SOUND, 75.25, 4500),
        reveal=Reveal(PICTURE, Clip(FILM, ClipKind.VIDEO, 4500), "=Песня\n1938 года"),
        note="Подпевайте",
    ),
    QuestionItem(text="Кто?", right="ёж", wrong=("уж",), clip=Clip(FILM, ClipKind.SOUND)),
    QuestionItem(right="кот", wrong=("кит",), picture=PICTURE),
)
WORDS = (WordItem(word="ёж", theme="Лес", clip=Clip(FILM, ClipKind.VIDEO, 0, 0.5)),)


@pytest.fixture
def read(tmp_path):
    folder = tmp_path / "show"
    (folder / "Песни").mkdir(parents=True)
    files = {"a.mp3": tune(), "Песни/Катюша.mp3": tune(), "v.mp4": film(), "p.png": picture()}
    for name, content in files.items():
        (folder / name).write_bytes(content)

    def read(*rows):
        (folder / "a.csv").write_text("\n".join(rows), "utf-8")
        return read_file(folder / "a.csv")

    return read


@pytest.fixture
def media(tmp_path):
    (tmp_path / "media").mkdir()
    for name, content in FILES.items():
        (tmp_path / "media" / name).write_bytes(content)
    return tmp_path / "media"


@pytest.mark.parametrize("language", list(Language))
@pytest.mark.parametrize("kind", [PackFormat.XLSX, PackFormat.CSV])
def test_an_export_brings_its_media_back(tmp_path, media, kind, language):
    pack, path = Pack("Вечер", "ru", QUESTIONS, WORDS), tmp_path / f"Вечер.{kind}"
    save_pack(pack, path, kind, media, language, answers=True)
    reading = read_file(path)
    assert (tuple(reading.items), reading.skipped) == (pack.items, [])
    assert {name: each.whole() for name, each in reading.media.items()} == FILES


def test_a_cancelled_export_leaves_nothing(tmp_path, media):
    def cancel(share):
        if share == 1:
            raise InterruptedError

    pack, path = Pack("Вечер", "ru", QUESTIONS), tmp_path / "a.csv"
    with pytest.raises(InterruptedError):
        save_pack(pack, path, PackFormat.CSV, media, "ru", answers=True, progress=cancel)
    assert list(tmp_path.iterdir()) == [media]


def test_the_clipboard_has_the_explanation_and_no_file():
    text = rows_text(QUESTIONS)
    assert ("1938 года" in text, ".mp" in text, ".png" in text) == (True, False, False)


@pytest.mark.parametrize(
    "header",
    [
        "Мелодия;Начало;Конец;Ответ;Неверный;Видео к ответу;Начало;Картинка (ответ);После ответа",
        "Вопрос (аудио);Время начала;До;Правильный ответ;Неверный ответ;Ответ (видео);"
        "Начало ответа;Фото ответа;Текст для зрителей",
        "Audio file;Start time;End (sec);Answer;Wrong;Answer video;From;Answer's picture;"
        "Explanation for the audience",
    ],
)
def test_headings_as_people_type_them(read, header):
    (item,) = read(header, "a.mp3;75;1:30;ёж;уж;v.mp4;2;p.png;Он поёт").items
    assert (item.text, item.right, item.wrong, item.picture) == ("", "ёж", ("уж",), "")
    assert item.clip == Clip(TUNE, ClipKind.SOUND, 75, 90)
    assert item.reveal == Reveal(PICTURE, Clip(FILM, ClipKind.VIDEO, 2), "Он поёт")


@pytest.mark.parametrize("heading", ["Пояснение", "Пояснение для зрителей", "Explanation"])
def test_a_note_stays_the_host_s(read, heading):
    (item,) = read(f"Вопрос;Ответ;{heading}", "Кто?;ёж;Тайна").items
    assert (item.note, bool(item.reveal)) == ("Тайна", False)


def test_such_headings_over_ordinary_text_name_no_clip(read):
    assert found(read("Песня;Ответ", "Расцветали яблони и груши;Катюша")) == [
        ("Расцветали яблони и груши", "Катюша")
    ]
    assert found(
        read("Начало;Правильный ответ;Неверный", "Семь раз отмерь, один раз…;отрежь;зашей")
    ) == [("Семь раз отмерь, один раз…", "отрежь", "зашей")]


@pytest.mark.parametrize(
    "name", ["A.MP3", "a", "песни\\катюша.mp3", '"""D:\\Шоу\\Песни\\Катюша.mp3"""', "../a.mp3"]
)
def test_a_file_is_found_in_the_table_s_folder(read, name):
    assert read("Вопрос;Ответ;Аудио", f"Кто?;ёж;{name}").items[0].clip.file == TUNE


def test_a_file_elsewhere_is_noted_and_never_opened(read, tmp_path):
    (tmp_path / "b.mp3").write_bytes(tune())
    rows = "Кто?;ёж;../b.mp3", f"Кто?;уж;{tmp_path / 'b.mp3'}", ";кот;b.mp3"
    reading = read("Вопрос;Ответ;Аудио", *rows)
    assert [item.note[:20] for item in reading.items] == ["⚠ Не перенесён звук:"] * 2
    assert (reading.media, skips(reading)) == ({}, [(4, SkipReason.NEEDS_MEDIA)])


def test_a_file_that_changes_after_the_reading_is_not_stored(read, tmp_path):
    reading = read("Кто?;ёж;уж;a.mp3", "Что?;дуб;бук;a.mp3")
    (tmp_path / "show" / "a.mp3").write_bytes(tune(b"more"))
    with pytest.raises(ReadError):
        reading.media[TUNE].whole()


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        *[(each, 75) for each in ("75", "1:15", "01:15", "0:01:15", "75 с", "1 мин 15 сек")],
        *[(each, 75.5) for each in ("75,5", "1:15.5", "0:01:15,5")],
        *[(each, None) for each in ("", "-5", "1:75", "припев", "01.фев", "1:2:3:4")],
    ],
)
def test_a_time(text, seconds):
    assert seconds_of(text) == seconds
    assert seconds is None or seconds_of(time_text(seconds)) == seconds


@pytest.mark.parametrize(
    ("start", "end", "shown_as", "trim"),
    [
        (time(1, 15), time(1, 30), "h:mm", (75, 90)),
        (time(0, 45), time(1, 30), "hh:mm:ss", (45, 90)),
        (timedelta(hours=25, minutes=30), None, "[h]:mm:ss", (1530, None)),
        (time(0, 1, 15), time(0, 20), "h:mm:ss", (75, 1200)),
        (time(0, 1), time(0, 2), "h:mm:ss", (60, 120)),
        (time(0, 1, 15, 500_000), time(0, 1, 30), "mm:ss.0", (75.5, 90)),
    ],
)
def test_excel_s_time_cells(tmp_path, start, end, shown_as, trim):
    (tmp_path / "a.mp3").write_bytes(tune())
    book = openpyxl.Workbook()
    book.active.append(["Аудио", "Ответ", "Начало", "Конец"])
    book.active.append(["a.mp3", "ёж", start, end])
    book.active["C2"].number_format = book.active["D2"].number_format = shown_as
    book.save(tmp_path / "a.xlsx")
    assert read_file(tmp_path / "a.xlsx").items[0].clip == Clip(TUNE, ClipKind.SOUND, *trim)


def test_a_bad_time_is_noted_and_the_clip_stays(read):
    reading = read("Начало;Конец;Аудио;Ответ", "30;20;a.mp3;ёж", "припев;20;a.mp3;уж")
    assert [(i.clip.start, i.clip.end, i.note.rpartition(" ")[2]) for i in reading.items] == [
        (30, None, "20"),
        (0, 20, "припев"),
    ]
