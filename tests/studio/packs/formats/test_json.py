"""The JSON that quiz bots keep."""

import json
from base64 import b64encode

import pytest

from studio.packs.reading.conventions import Convention
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.result import FileFormat, ReadOptions
from tests.studio.packs.formats.making import found, picture
from tests.studio.packs.tables.outcome import doubts, rights

QUIZ = [
    ("Кто лает?", ["кот", "пёс", "ёж"], 1),
    ("Где едят?", ["стол", "стул", "шкаф"], 0),
    ("Что течёт?", ["гора", "лес", "река"], 2),
]
EXPECTED = [(q, o[n], *o[:n], *o[n + 1 :]) for q, o, n in QUIZ]


def lettered(options):
    return dict(zip("abc", options, strict=True))


RECORDS = {
    "from 0": lambda q, o, n: {"question": q, "options": o, "correct_option": n},
    "from 1": lambda q, o, n: {"q": q, "variants": o, "right": str(n + 1), "level": 2},
    "text": lambda q, o, n: {"title": q, "answers": o, "correctAnswer": o[n]},
    "a list of one": lambda q, o, n: {"text": q, "choices": o, "answers": [o[n]]},
    "letters": lambda q, o, n: {"Вопрос": q, "Варианты": lettered(o), "Ответ": "ABC"[n]},
    "fields": lambda q, o, n: {"question": q, **lettered(o), "answer": "abc"[n]},
    "a field's name": lambda q, o, n: (
        {"question": q, "ans": f"option{n + 1}"} | {f"option{i}": t for i, t in enumerate(o, 1)}
    ),
    "flags": lambda q, o, n: {"name": q, "items": [{"v": t, "ok": t == o[n]} for t in o]},
    "points": lambda q, o, n: {"q": q, "a": [{"text": t, "score": 5 * (t == o[n])} for t in o]},
    "pairs": lambda q, o, n: {"question": q, "answers": [[t, t == o[n]] for t in o]},
    "a map of flags": lambda q, o, n: {"question": q, "answers": {t: t == o[n] for t in o}},
    "a list of flags": lambda q, o, n: {"q": q, "options": o, "correct": [t == o[n] for t in o]},
    "ids": lambda q, o, n: {
        "question": {"text": q},
        "options": [{"id": f"x{i}", "value": t} for i, t in enumerate(o)],
        "correctId": f"x{n}",
    },
    "typed letters": lambda q, o, n: {
        "question": q,
        "options": [f"{letter}. {text}" for letter, text in lettered(o).items()],
        "answer": o[n],
    },
    "feedback": lambda q, o, n: {
        "q": q,
        "a": [{"option": t, "correct": t == o[n]} for t in o],
        "correct": "Молодец",
        "incorrect": "Увы",
    },
    "stars": lambda q, o, n: {"question": q, "options": [t + "*" * (t == o[n]) for t in o]},
    "right and wrong": lambda q, o, n: {
        "question": q,
        "answers": {"correct": o[n], "wrong": o[:n] + o[n + 1 :]},
    },
    "unknown names": lambda q, o, n: {"kysymys": q, "vaihtoehdot": o, "oikea": o[n]},
    "lists": lambda q, o, n: [q, o, o[n]],
    "rows": lambda q, o, n: [q, *o, o[n]],
}
PLAIN = [RECORDS["text"](*each) for each in QUIZ]


@pytest.mark.parametrize("shape", RECORDS)
def test_the_shapes_of_a_question(read, shape):
    reading = read(json.dumps([RECORDS[shape](*each) for each in QUIZ]))
    assert (found(reading), reading.skipped, reading.format) == (EXPECTED, [], FileFormat.JSON)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"ok": True, "data": {"rounds": [{"name": "Раунд", "questions": PLAIN}]}}),
        json.dumps(dict(enumerate(PLAIN))),
        json.dumps({q: {"options": o, "answer": n} for q, o, n in QUIZ}),
        json.dumps({q: {t: t == o[n] for t in o} for q, o, n in QUIZ}),
        json.dumps({q: [o, o[n]] for q, o, n in QUIZ}),
        json.dumps(
            dict(zip(("questions", "options", "answers"), zip(*QUIZ, strict=True), strict=True))
        ),
        "\n".join(map(json.dumps, PLAIN)),
        f"// Вечер\n{json.dumps(PLAIN)[:-1]}, // и всё\n]",
    ],
    ids=[
        "nested",
        "by number",
        "by text",
        "flags by text",
        "lists by text",
        "parallel",
        "lines",
        "by hand",
    ],
)
def test_the_shapes_of_a_file(read, text):
    reading = read(text)
    assert (found(reading), reading.skipped) == (EXPECTED, [])


@pytest.mark.parametrize(
    "document",
    [
        {"Кто лает?": "пёс"},
        [{"q": "Кто лает?", "a": "пёс"}],
        [{"word": "пёс", "hint": "Кто лает?"}],
    ],
)
def test_typed_answers(read, document):
    assert found(read(json.dumps(document))) == [("Кто лает?", "пёс")]


def test_what_comes_with_a_question(read):
    image = "data:image/png;base64," + b64encode(picture()).decode()
    statement = {"question": "Ёж колюч", "answer": True, "explanation": "Очень", "image": image}
    reading = read(json.dumps({"title": "Вечер", "Звери": [statement], "Дом": PLAIN[1:2]}))
    first, second = reading.items
    assert (reading.name, first.theme, second.theme) == ("Вечер", "Звери", "Дом")
    assert (first.right, first.note, list(reading.media)) == ("Верно", "Очень", [first.picture])


def test_counting_that_the_file_does_not_show_is_left_to_the_host(read):
    text = json.dumps([RECORDS["from 0"](*each) for each in QUIZ[::2]])
    assert doubts(read(text))[0] == ("UNCLEAR_COUNTING", "кот", "пёс")
    assert rights(read(text, ReadOptions(convention=Convention.FROM_ZERO))) == ["пёс", "река"]


def test_options_with_no_key_wait_for_the_host(read):
    text = json.dumps([{"question": q, "answers": o, "level": n + 1} for q, o, n in QUIZ])
    assert (read(text).items, read(text).alternatives[0]) == ([], Convention.FIRST_OPTION)
    chosen = read(text, ReadOptions(convention=Convention.FIRST_OPTION))
    assert (rights(chosen)[0], chosen.conventions) == ("кот", [Convention.FIRST_OPTION])


@pytest.mark.parametrize(
    ("key", "doubt"),
    [
        ({"correctAnswer": None}, ("NO_RIGHT",)),
        ({"correctAnswer": "уж"}, ("RIGHT_NOT_AMONG_OPTIONS",)),
        ({"correctAnswer": ["кот", "ёж"]}, ("SEVERAL_RIGHT", "кот", "ёж")),
        ({"correct_letter": "a"}, ("CONFLICTING_KEYS", "кот", "пёс")),
    ],
)
def test_one_odd_record_is_one_doubt(read, key, doubt):
    reading = read(json.dumps([PLAIN[0] | key, *PLAIN[1:]]))
    assert (found(reading), doubts(reading)) == (EXPECTED[1:], [doubt])


def test_a_broken_line_is_named(read):
    with pytest.raises(ReadError) as raised:
        read(f'{json.dumps(PLAIN[0])}\n{json.dumps(PLAIN[1])}\n{{"title": ?}}')
    assert (raised.value.cause, raised.value.facts) == (ReadCause.BAD_SYNTAX, {"line": 3})


@pytest.mark.parametrize(
    "document",
    [{"name": "bot", "version": "1.0", "keywords": ["a", "b"]}, [{"name": "Аня", "score": 3}]],
)
def test_other_json_is_refused(refusal, document):
    assert refusal(json.dumps(document)) is ReadCause.NO_QUESTIONS_IN_JSON


def test_an_object_of_riddles_and_their_answers(read):
    riddles = {"Кто лает?": "пёс", "Зимой и летом одним цветом": "ёлка", "Кто воет?": "волк"}
    assert found(read(json.dumps(riddles))) == list(riddles.items())
