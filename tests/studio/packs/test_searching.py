"""Finding and replacing within one item."""

from dataclasses import replace

import pytest

from engine.media import Reveal
from studio.packs.items import QuestionItem, WordItem
from studio.packs.searching import TextSearch


@pytest.mark.parametrize(
    ("text", "wanted", "options", "result"),
    [
        ("Кот и котик", "кот", {}, "_ и _ик"),
        ("Кот и котик", "кот", {"match_case": True}, "Кот и _ик"),
        ("Кот, скот, кот\u0301ик", "кот", {"whole_words": True}, "_, скот, кот\u0301ик"),
        ("C++ и C++11", "C++", {"whole_words": True}, "_ и _11"),
        ("все и всё", "всё", {}, "все и _"),
        ("a.c abc", "a.c", {}, "_ abc"),
        ("1961\xa0г. и 1962 г.", " г.", {}, "1961_ и 1962_"),
        ("йод", "и\u0306", {}, "_од"),
    ],
)
def test_what_matches(text, wanted, options, result):
    assert TextSearch(wanted, **options).replaced(QuestionItem(text=text), "_").text == result


def test_every_field_is_searched_and_the_replacement_is_literal():
    item = QuestionItem(text="x", right="x", wrong=("y", "x!"), theme="x", note="xx", picture="x")
    new = TextSearch("x").replaced(replace(item, reveal=Reveal("x", None, "x?")), r"\1x")
    assert new.texts == (r"\1x", r"\1x", "y", r"\1x!", r"\1x", r"\1x\1x", r"\1x?")
    assert (new.uid, new.files) == (item.uid, ("x", "x"))


def test_an_emptied_option_goes_and_the_others_keep_their_order():
    item = QuestionItem(text="?", right="в", wrong=("а", "б", "г"), right_at=2)
    new = TextSearch("а").replaced(item, " ")
    assert [new.options(9)[index] for index in new.order] == ["б", "в", "г"]


def test_a_word_is_tidied_as_if_typed():
    assert TextSearch("кит").replaced(WordItem(word="кит"), "«кoт»").word == "кот"
