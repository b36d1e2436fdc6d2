"""Whatever has happened to a file, it gives items or a ReadError."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.packs.reading.errors import ReadError
from studio.packs.reading.result import FileFormat
from tests.studio.packs.formats.making import package, picture, si_question, zipped
from tests.studio.packs.formats.specimens import LINES, SYNTAX, TEXTS, with_runs

OWN = json.dumps(
    {"format": "mafpack", "version": 1, "questions": [{"text": "?", "tour": 1, "picture": "a"}]}
)
ILLUSTRATED = package(si_question('<item type="image">a</item>'))
ARCHIVES = {
    "siq": ("content.xml", ILLUSTRATED, "Images/a"),
    "mafpack": ("pack.json", OWN, "pictures/a"),
}


@st.composite
def damaged(draw, whole, scraps):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(whole)))
        end = start + draw(st.sampled_from([0, 0, 1, 4, 30, len(whole)]))
        whole = whole[:start] + draw(scraps) + whole[end:]
    return whole


def check(read, content):
    with suppress(ReadError):
        reading = read(content)
        for item in reading.items:
            # A lone surrogate, which SQLite would refuse, raises here.
            "".join(item.texts).encode()
            assert not item.picture or reading.media[item.picture].whole()
        assert (
            reading.items or reading.skipped or reading.tables or reading.format is FileFormat.OWN
        )


@pytest.mark.parametrize("kind", TEXTS)
@settings(max_examples=100)
@given(data=st.data())
def test_mistyped_text(read, kind, data):
    check(read, data.draw(damaged(TEXTS[kind], st.sampled_from(SYNTAX))))


@pytest.mark.parametrize("kind", TEXTS)
@given(data=st.data())
def test_corrupt_text(read, kind, data):
    check(read, data.draw(damaged(TEXTS[kind].encode(), st.binary(max_size=4))))


@pytest.mark.parametrize("kind", ARCHIVES)
@settings(max_examples=100)
@given(data=st.data())
def test_corrupt_archives(read, kind, data):
    part, text, name = ARCHIVES[kind]
    whole = zipped({part: text, name: picture()})
    check(read, data.draw(damaged(whole, st.binary(min_size=1, max_size=4))))
    mistyped = data.draw(damaged(text, st.sampled_from(SYNTAX)))
    check(read, zipped({part: mistyped, name: picture()}))


@pytest.mark.parametrize("kind", LINES)
def test_a_long_run_of_one_sign(read, kind):
    for text in with_runs(kind, 21_000):
        check(read, text)
