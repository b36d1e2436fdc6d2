from base64 import b64encode
from hashlib import sha256

import pytest

from studio.packs.reading.formats.markup import to_plain
from studio.packs.reading.result import SkipReason
from tests.studio.packs.formats.making import found, moodle_question, picture, quiz, skips

PNG = picture()
ENCODED = b64encode(PNG).decode()
MANY = "<single>false</single>"


@pytest.mark.parametrize(
    ("kind", "answers", "more", "options"),
    [
        ("multichoice", [("a", -25), ("b", 50), ("<p>c</p>", "100.00")], "", ("c", "a", "b")),
        ("multichoice", [("a", -100), ("b", 100)], MANY, ("b", "a")),
        ("truefalse", [("false", 100), ("true", 0)], "", ("Неверно", "Верно")),
        ("truefalse", [("Нет", 0), ("Да", 100)], "", ("Да", "Нет")),
        ("shortanswer", [("*", 0), ("уж", 50), ("ё*", 100), ("ёж", 100)], "", ("ёж",)),
        ("numerical", [("1945", 100)], "", ("1945",)),
    ],
)
def test_a_question(read, kind, answers, more, options):
    assert found(read(quiz(moodle_question(kind, "Что?", answers, more)))) == [("Что?", *options)]


@pytest.mark.parametrize(
    ("kind", "answers", "more", "why"),
    [
        ("multichoice", [("a", 50), ("b", 50), ("c", 0)], MANY, SkipReason.SEVERAL_RIGHT),
        ("multichoice", [("a", 100), ("b", 50)], MANY, SkipReason.SEVERAL_RIGHT),
        ("multichoice", [("a", 100), ("b", 100)], "", SkipReason.SEVERAL_RIGHT),
        ("multichoice", [("a", 90), ("b", "nan")], "", SkipReason.NO_RIGHT),
        ("multichoice", [('a<img src="a.png">', 100), ("b", 0)], "", SkipReason.PICTURE_OPTIONS),
        ("matching", [], "", SkipReason.MATCHING),
        ("essay", [], "", SkipReason.ESSAY),
        ("calculated", [("{a}+{b}", 100)], "", SkipReason.OTHER_KIND),
    ],
)
def test_a_skip(read, kind, answers, more, why):
    assert skips(read(quiz(moodle_question(kind, "Что?", answers, more)))) == [(1, why)]


def test_a_category_is_a_theme_and_no_question(read):
    category = '<question type="category"><category><text>top/Лес</text></category></question>'
    reading = read(quiz(category, moodle_question("numerical", "Сколько?", [("2", 100)])))
    assert ([item.theme for item in reading.items], reading.skipped) == (["Лес"], [])


def test_html_that_is_not_wrapped_in_cdata(read):
    text = quiz(moodle_question("numerical", "<p>10<sup>2</sup></p><p>— это?</p>", [("100", 100)]))
    assert found(read(text.replace("<![CDATA[", "").replace("]]>", ""))) == [("10²\n— это?", "100")]


@pytest.mark.parametrize(
    "parts",
    [
        {
            "text": '<img src="@@PLUGINFILE@@/x/%D1%91%D0%B6.jpg?time=1">',
            "files": f'<file name="ёж.jpg" path="/x/" encoding="base64">{ENCODED}</file>',
        },
        {"text": f'<img src="data:image/png;base64,{ENCODED}">'},
        {"text": "", "more": f"<image>a.png</image><image_base64>{ENCODED}</image_base64>"},
    ],
)
def test_an_embedded_picture(read, parts):
    reading = read(quiz(moodle_question("shortanswer", answers=[("ёж", 100)], **parts)))
    (item,) = reading.items
    assert (item.picture, item.note) == (sha256(PNG).hexdigest() + ".png", "")
    assert reading.media[item.picture].whole() == PNG


def test_what_cannot_be_had_is_noted(read):
    text = 'Who?<img src="https://example.org/a.png"><audio><source src="b.mp3">b.mp3</audio>'
    (item,) = read(quiz(moodle_question("shortanswer", text, [("owl", 100)]))).items
    assert (item.prompt, item.picture) == ("Who?", "")
    assert item.note.splitlines() == [
        "⚠ A picture was not imported: https://example.org/a.png",
        "⚠ A sound was not imported: b.mp3",
    ]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<style>p {color: red}</style><!-- no --><p>a&nbsp; b\nc</p><p>d<br>e</p>", "a b c\nd\ne"),
        ("&lt;!-- /* Font */ p.MsoNormal {margin: 0} --&gt;Text", "Text"),
        ("<![if !supportLists]>1.<![endif]> a<![odd]>", "1. a"),
        ("H<sub>2</sub>O, 2<sup>x+1</sup>, 1<sup>st</sup>", "H₂O, 2^(x+1), 1st"),
        ("<ol><li>a</li><li>b</li></ol><ul><li>c</li></ul>", "1. a\n2. b\nc"),
        ("<table><tr><td>1</td><td>2</td></tr></table>", "1 2"),
        ("&amp;lt; if a<b", "&lt; if a<b"),
        ("AT&T", "AT&T"),
    ],
)
def test_html_as_text(html, text):
    assert to_plain(html, "html").text == text
