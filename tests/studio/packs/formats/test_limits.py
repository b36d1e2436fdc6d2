import struct
import subprocess
import sys
import zlib
from zipfile import ZIP_BZIP2

import pytest

from studio.packs import limits
from studio.packs.limits import MEGABYTE
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.files import read_file
from studio.packs.reading.result import FileFormat, ReadOptions, SkipReason
from tests.studio.packs.formats.making import package, picture, si_question, skips, zipped
from tests.studio.packs.formats.specimens import LINES, TEXTS

PACKAGE = TEXTS[FileFormat.SIGAME]
MAIN_PARTS = ["content.xml", "pack.json", "xl/workbook.xml"]
FLAGS, CHECKSUM, SIZE = 8, 16, 24


def with_header(archive, offset, layout, value):
    """The archive with one field of its last directory entry changed."""
    data = bytearray(archive)
    struct.pack_into(layout, data, data.rindex(b"PK\x01\x02") + offset, value)
    return bytes(data)


def nested(depth):
    return "<a>" * depth + "</a>" * depth


@pytest.mark.parametrize(
    ("start", "megabytes"),
    [
        (b"PK\x03\x04", 300),
        (b"\xd0\xcf\x11\xe0", limits.TEXT_MEGABYTES),
        (b"text", limits.TEXT_MEGABYTES),
    ],
)
def test_a_file_s_size(tmp_path, monkeypatch, start, megabytes):
    monkeypatch.setattr(limits, "ARCHIVE_MEGABYTES", 300)
    with (tmp_path / "a").open("wb") as file:
        file.write(start)
        file.truncate(megabytes * MEGABYTE + 1)
    with pytest.raises(ReadError) as caught:
        read_file(tmp_path / "a")
    assert (caught.value.cause, caught.value.facts) == (ReadCause.TOO_LARGE, {"limit": megabytes})


@pytest.mark.parametrize("part", MAIN_PARTS)
def test_the_size_that_an_archive_admits_to(refusal, part):
    video = zipped({part: PACKAGE, "xl/media/a": b""})
    too_much = (limits.UNPACKED_MEGABYTES + 1) * MEGABYTE
    assert refusal(with_header(video, SIZE, "<I", too_much)) is ReadCause.UNPACKS_TOO_LARGE
    too_much = limits.TEXT_MEGABYTES * MEGABYTE + 1
    assert (
        refusal(with_header(zipped({part: ""}), SIZE, "<I", too_much))
        is ReadCause.UNPACKS_TOO_LARGE
    )


@pytest.mark.parametrize("part", MAIN_PARTS)
def test_an_archive_that_understates_its_size(read, part):
    archive = zipped({part: PACKAGE.encode() + b" " * 4 * MEGABYTE})
    archive = with_header(archive, SIZE, "<I", len(PACKAGE.encode()))
    with pytest.raises(ReadError) as caught:
        read(with_header(archive, CHECKSUM, "<I", zlib.crc32(PACKAGE.encode())))
    assert (caught.value.cause, caught.value.facts) == (ReadCause.DAMAGED, {"detail": part})


def test_entries_are_counted_before_they_are_loaded(refusal):
    directory = b"PK\x01\x02".ljust(46, b"\0") * (limits.ARCHIVE_ENTRIES + 1)
    assert refusal(b"PK\x03\x04" + directory) is ReadCause.TOO_MANY_ENTRIES


@pytest.mark.parametrize(
    "content",
    [
        f"<quiz>{nested(limits.NESTING)}</quiz>",
        "[" * (limits.NESTING + 1) + "]" * (limits.NESTING + 1),
        "[" * 100_000,
        zipped({"content.xml": package(nested(100_000))}),
        zipped({"pack.json": '{"a":' * 100_000}),
        zipped({"xl/workbook.xml": "<a><b/>" * (limits.NESTING + 1)}),
        zipped({"mimetype": "", "content.xml": nested(100).encode("utf-16")}),
    ],
    ids=["xml", "json", "endless json", "siq", "mafpack", "xlsx", "ods"],
)
def test_nesting(refusal, content):
    assert refusal(content) is ReadCause.TOO_DEEP


def test_only_the_question_in_hand_counts_towards_xml_elements(read, refusal, monkeypatch):
    monkeypatch.setattr(limits, "XML_ELEMENTS", 20)
    assert len(read(package(*50 * [si_question("<item>Кто?</item>")])).items) == 50
    assert refusal(package(si_question("<item/>" * 20))) is ReadCause.TOO_MANY_ENTRIES


@pytest.mark.parametrize("kind", TEXTS)
def test_records(refusal, monkeypatch, kind):
    monkeypatch.setattr(limits, "RECORDS", 1)
    assert refusal(TEXTS[kind]) is ReadCause.TOO_MANY_RECORDS


@pytest.mark.parametrize("kind", LINES)
def test_far_too_many_records_are_refused_before_any_is_read(read, monkeypatch, kind):
    monkeypatch.setattr(limits, "RECORDS", 5000)
    reports = []
    with pytest.raises(ReadError, match="TOO_MANY_RECORDS"):
        read(LINES[kind] * 3000, ReadOptions(), reports.append)
    assert not reports


@pytest.mark.parametrize("kind", TEXTS)
def test_a_text_s_length(read, kind):
    reading = read(TEXTS[kind].replace("Колючий", "я" * limits.TEXT_LENGTH))
    assert [why for _, why in skips(reading)] == [SkipReason.TOO_LONG]


@pytest.mark.parametrize(
    "content",
    [
        picture() + bytes(MEGABYTE),
        picture()[:16] + struct.pack(">II", 9000, 9000) + picture()[24:],
        b"GIF89a" + struct.pack("<HH", 9000, 9000) + picture(kind="GIF")[10:],
    ],
    ids=["bytes", "png pixels", "gif pixels"],
)
def test_a_picture_s_size(read, monkeypatch, content):
    monkeypatch.setattr(limits, "PICTURE_MEGABYTES", 1)
    text = package(si_question('<item>Кто?</item><item type="image">a</item>'))
    reading = read(zipped({"content.xml": text, "Images/a": content}))
    assert reading.media == {}
    assert reading.items[0].note.startswith("⚠ Картинка слишком велика и не перенесена: a. Предел")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", ReadCause.EMPTY),
        (" \n\n", ReadCause.EMPTY),
        ("<quiz></quiz>", ReadCause.EMPTY),
        (picture(), ReadCause.PICTURE),
        ("%PDF-1.4\na;b\nc;d", ReadCause.DAMAGED),
        ("{\\rtf1 a;b\nc;d", ReadCause.DAMAGED),
        ("<!DOCTYPE html><html><p>a;b", ReadCause.NO_LAYOUT),
        (zipped({"content.xml": TEXTS[FileFormat.MOODLE]}), ReadCause.UNKNOWN_FORMAT),
        (zipped({"word/document.xml": ""}), ReadCause.DAMAGED),
        (zipped({"content.xml": PACKAGE}, ZIP_BZIP2), ReadCause.UNKNOWN_FORMAT),
        (zipped({"content.xml": PACKAGE})[:-30], ReadCause.DAMAGED),
        (with_header(zipped({"content.xml": PACKAGE}), FLAGS, "<H", 1), ReadCause.PROTECTED),
        (PACKAGE[:-30], ReadCause.BAD_SYNTAX),
        ('<!DOCTYPE quiz [<!ENTITY a "aaaa">]><quiz>&a;</quiz>', ReadCause.XML_ENTITIES),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_what_is_no_pack(refusal, content, cause):
    assert refusal(content) is cause


@pytest.mark.parametrize("name", ["absent", "."])
def test_what_cannot_be_opened(tmp_path, name):
    with pytest.raises(ReadError) as caught:
        read_file(tmp_path / name)
    assert caught.value.cause is ReadCause.UNREADABLE


def test_progress_can_cancel(read):
    def cancel(count):
        raise KeyboardInterrupt(count)

    with pytest.raises(KeyboardInterrupt, match="2000"):
        read("Кто?|ёж\n" * 5000, ReadOptions(), cancel)


def test_a_list_loads_no_other_format_s_library(tmp_path):
    (tmp_path / "a").write_text(TEXTS[FileFormat.LIST], encoding="utf-8")
    code = (
        "import pathlib, sys; from studio.packs.reading.files import read_file;"
        "read_file(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path / "a"], encoding="utf-8")
    assert not {"defusedxml", "pydantic", "openpyxl", "PySide6"} & set(loaded.split())
