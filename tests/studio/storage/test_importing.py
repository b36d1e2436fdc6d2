import sqlite3
import subprocess
import sys
from contextlib import closing
from hashlib import sha256

import pytest

from engine.media import Clip, Reveal
from engine.public.media import ClipKind
from studio.packs.copying import MediaSource
from studio.packs.items import Pack, QuestionItem, WordItem
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.files import read_file
from studio.packs.reading.result import FileFormat, ReadResult
from studio.storage.edits import EditKind, EditSummary
from studio.storage.errors import StorageError, StorageTrouble
from studio.storage.importing import NewPack, PendingImport
from studio.storage.library import Library
from studio.storage.media import media_folder
from studio.storage.packs import PackStore
from studio.storage.twins import StoredTwins

NEW = NewPack("Новый", "ru")
PICTURE = b"\x89PNG of a hedgehog"
PICTURE_NAME = sha256(PICTURE).hexdigest() + ".png"


def question(text="Кто там ёрзает?", right="Ёж", wrong=("Уж", 'Он "сам" \\'), **rest):
    return QuestionItem(text=text, right=right, wrong=wrong, **rest)


def word(clue="Колючий зверёк", **rest):
    return WordItem(word="Ёжик", clue=clue, **rest)


def reading(*items, kind=FileFormat.CSV, load=lambda: [PICTURE]):
    return ReadResult(
        kind, "Файл", list(items), media={PICTURE_NAME: MediaSource(len(PICTURE), load)}
    )


def many(count=4500):
    return [question(f"Вопрос {number}?") for number in range(count)]


def contents(folder):
    with closing(sqlite3.connect(folder / "library.sqlite")) as database:
        return list(database.iterdump()), sorted(media_folder(folder).glob("*"))


@pytest.fixture
def library(tmp_path):
    with closing(Library(tmp_path)) as library:
        yield library


@pytest.fixture
def store(library):
    return PackStore(library)


def test_items_follow_a_packs_own_in_file_order(library, store, tmp_path):
    pack = store.create(Pack("Старый", "ru", (question(),), (word(),)))
    questions, words = many(), [word("Первая"), word("Вторая", picture=PICTURE_NAME)]
    assert (
        PendingImport(library, reading(words[0], *questions, words[1])).store(pack, tmp_path)
        == pack
    )
    assert store.whole(pack) == Pack("Старый", "ru", (question(), *questions), (word(), *words))
    assert (media_folder(tmp_path) / PICTURE_NAME).read_bytes() == PICTURE
    entries = library.find(QuestionItem, [each.uid for each in questions])
    assert all(entry.fingerprint == entry.item.fingerprint for entry in entries)


def test_a_large_import_leaves_the_indexes_in_place(library, tmp_path):
    def indexes():
        return {line for line in contents(tmp_path)[0] if line.startswith("CREATE INDEX")}

    before = indexes()
    PendingImport(library, reading(*many())).store(NEW, tmp_path)
    assert indexes() == before != set()


def test_only_exact_copies_are_already_there(library, store):
    store.create(Pack("Старый", "ru", (question(),), (word(),)))
    known = [question("КТО там  ерзает?", "еж", ("Морж",)), word("колючий ЗВЕРЕК", theme="Лес")]
    new = [
        question("Кто тут ёрзает?"),
        question(right="Морж"),
        question(picture=PICTURE_NAME),
        word("Он в тумане"),
        word(picture=PICTURE_NAME),
    ]
    intake = PendingImport(library, reading(*known, *new))
    assert (intake.new, intake.known) == (new, known)


@pytest.mark.parametrize(("kind", "copies"), [(FileFormat.CSV, 1), (FileFormat.OWN, 2)])
def test_a_repeat_comes_in_only_from_the_own_format(library, store, tmp_path, kind, copies):
    intake = PendingImport(library, reading(question(), word(), question(), word(), kind=kind))
    pack = store.whole(intake.store(NEW, tmp_path))
    assert len(pack.questions) == len(pack.words) == copies


def test_a_second_import_changes_nothing_and_keeps_the_redo(library, store, tmp_path):
    early = PendingImport(library, reading(question(), word()))
    pack = PendingImport(library, reading(question(), word())).store(NEW, tmp_path)
    store.delete_pack(pack)
    store.edits.undo()
    before = contents(tmp_path)
    for intake in (early, PendingImport(library, reading(question(), word()))):
        assert intake.store(NEW, tmp_path) is None
    assert contents(tmp_path) == before


def test_one_undo_takes_a_whole_import_back(library, store, tmp_path):
    before = [store.whole(pack) for pack in store.packs()]
    pack = PendingImport(library, reading(*many(), word())).store(NEW, tmp_path)
    imported = store.whole(pack)
    assert store.edits.steps()[0] == EditSummary(EditKind.IMPORT, NEW.name)
    store.edits.undo()
    assert [store.whole(pack) for pack in store.packs()] == before
    store.edits.redo()
    assert store.whole(pack) == imported


def test_a_missing_theme_is_the_name_of_the_pack_not_of_the_file(library, store, tmp_path):
    path = tmp_path / "Звери.csv"
    path.write_text("Тема;Подсказка;Слово\n;Колючий;Ёжик\nЗвери;Серый;Волк\n", "utf-8")
    pack = PendingImport(library, read_file(path)).store(NEW, tmp_path)
    assert [item.theme for item in store.whole(pack).words] == [NEW.name, "Звери"]


def test_a_cancel_at_the_last_moment_leaves_no_row_and_no_picture(library, tmp_path):
    def cancel(share):
        if share == 1:
            assert (media_folder(tmp_path) / PICTURE_NAME).exists()
            raise InterruptedError

    before = contents(tmp_path)
    with pytest.raises(InterruptedError):
        PendingImport(library, reading(*many(), word(picture=PICTURE_NAME))).store(
            NEW, tmp_path, cancel
        )
    assert contents(tmp_path) == before


@pytest.mark.parametrize("make", [question, word])
def test_another_tune_is_another_item(library, tmp_path, make):
    def tune(file, *trim):
        return make(clip=Clip(file, ClipKind.SOUND, *trim))

    PendingImport(library, reading(tune("a.mp3"))).store(NEW, tmp_path)
    same, others = tune("a.mp3", 0, 9), [tune("b.mp3"), tune("a.mp3", 30), make()]
    intake, twins = PendingImport(library, reading(same, *others)), StoredTwins(library)
    assert (intake.known, intake.new) == ([same], others)
    assert [len(twins.of(each)) for each in (same, *others)] == [1, 0, 0, 0]


def test_an_answer_s_media_are_copied_while_the_library_can_still_be_edited(library, tmp_path):
    def load():
        library.members.seat(["Аня"])
        return [PICTURE]

    item = word(reveal=Reveal(PICTURE_NAME, explanation="Колется"))
    store = PackStore(library)
    pack = PendingImport(library, reading(item, load=load)).store(NEW, tmp_path)
    assert (media_folder(tmp_path) / PICTURE_NAME).read_bytes() == PICTURE
    store.merge(pack, first := store.packs()[0])
    assert store.whole(first).words[-1] == item


def test_a_picture_that_is_gone_stops_the_import(library, tmp_path):
    def gone():
        raise ReadError(ReadCause.UNREADABLE, detail="")

    before = contents(tmp_path)
    with pytest.raises(ReadError):
        PendingImport(library, reading(word(picture=PICTURE_NAME), load=gone)).store(NEW, tmp_path)
    assert contents(tmp_path) == before


def test_a_locked_library_refuses_and_then_takes_the_same_items(library, store, tmp_path):
    intake, before = PendingImport(library, reading(word(picture=PICTURE_NAME))), contents(tmp_path)
    with closing(sqlite3.connect(library.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError) as refusal:
            intake.store(NEW, tmp_path)
    assert refusal.value.trouble is StorageTrouble.LOCKED
    assert contents(tmp_path) == before
    assert store.whole(intake.store(NEW, tmp_path)).words == (word(picture=PICTURE_NAME),)


DYING = """
import os, sys
from pathlib import Path
from studio.packs.reading.files import read_file
from studio.storage.importing import PendingImport, NewPack
from studio.storage.library import Library

folder = Path(sys.argv[1])
intake = PendingImport(Library(folder), read_file(folder / "many.csv"))
intake.store(NewPack("Half", "ru"), folder, lambda share: share > 0.5 and os._exit(9))
"""


def test_a_process_that_dies_in_mid_store_leaves_the_library_as_it_was(library, tmp_path):
    rows = (f"Вопрос {number}?;да;нет" for number in range(5000))
    (tmp_path / "many.csv").write_text("\n".join(["Вопрос;Верный;Неверный", *rows]), "utf-8")
    before = contents(tmp_path)
    assert subprocess.run([sys.executable, "-c", DYING, tmp_path], check=False).returncode == 9
    assert contents(tmp_path) == before
    assert PendingImport(library, read_file(tmp_path / "many.csv")).store(NEW, tmp_path)
