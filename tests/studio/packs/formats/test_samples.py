"""Real files, which are other people's and so are kept outside the project."""

import json
from pathlib import Path

import pytest

from studio.packs.reading.files import read_file
from studio.packs.reading.result import SkipReason
from studio.packs.text import tidy_word
from tests.studio.packs.formats.making import found

SAMPLES = Path(__file__).parents[5] / "shared" / "packs" / "samples"
if not SAMPLES.is_dir():
    pytest.skip("the sample files are absent", allow_module_level=True)
MANIFEST = json.loads((SAMPLES / "manifest.json").read_bytes())

# The manifest counts these as open, but they have no text and no picture, or are answered by
# pointing, so they are skipped.
UNPLAYABLE = {
    "si_v5_percent_names.siq": 2,
    "si_v5_demo_content.xml": 5,
    "si_v4_demo_content.xml": 5,
}
UNCOUNTED = {
    "si_v5_demo_content.xml": 3,
    "si_v4_demo_content.xml": 2,
    "gift_options1.gift": 2,
    "gift_ru_databases.gift": 1,
    "moodle_ru_databases.xml": 1,
}


@pytest.mark.parametrize("entry", MANIFEST, ids=lambda entry: entry["file"])
def test_a_sample_is_read_as_the_manifest_says(entry):
    reading = read_file(SAMPLES / entry["file"])
    items = found(reading)
    choices = sum(len(item) > 2 for item in items)
    unplayable = UNPLAYABLE.get(entry["file"], 0)
    assert (choices, len(items) - choices) == (entry["questions"], entry["open"] - unplayable)
    assert len(reading.skipped) == unplayable + UNCOUNTED.get(entry["file"], 0)
    if first := entry["first"]:
        right = first["right"] if first["wrong"] else tidy_word(first["right"])
        assert items[0] == (first["text"], right, *first["wrong"])


def test_two_exports_of_one_bank_agree():
    gift = read_file(SAMPLES / "gift_ru_databases.gift")
    xml = read_file(SAMPLES / "moodle_ru_databases.xml")
    assert found(gift) == found(xml)
    assert (
        [s.why for s in gift.skipped] == [s.why for s in xml.skipped] == [SkipReason.SEVERAL_RIGHT]
    )
    assert ["⚠" in item.note for item in gift.items] == [bool(item.picture) for item in xml.items]
    assert len(xml.media) == 3
