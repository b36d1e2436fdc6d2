"""HEIC and AVIF, and the limit on a picture's size.

The files in photos/ were drawn with Pillow and saved by pillow-heif, as the studio has no encoder.
"""

import subprocess
import sys
from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image
from PySide6.QtGui import QColorSpace

from studio.packs import limits
from studio.packs.pictures import PictureError, PictureFault, displayable
from studio.packs.reading.files import read_file
from studio.scripts.stored import kept_media
from tests.studio.packs.formats.making import moodle_question, package, quiz, si_question, zipped

PHOTOS = Path(__file__).parent / "photos"
RED, BLUE = pytest.approx((255, 0, 0), abs=12), pytest.approx((0, 0, 255), abs=12)


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def photo(name):
    """A turned one is stored with red on the left, and is upright with red on top."""
    if name != "turned.avif":
        return (PHOTOS / name).read_bytes()
    image, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    image.paste("red", (0, 0, 64, 64))
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "Camera"})
    return saved(image, "AVIF", exif=exif)


def shown(content):
    return Image.open(BytesIO(displayable(content)), formats=("JPEG", "PNG"))


def fault(content):
    with pytest.raises(PictureError) as caught:
        displayable(content)
    return caught.value.fault


@pytest.mark.parametrize(
    ("name", "size"),
    [("turned.heic", (64, 128)), ("turned.avif", (64, 128)), ("tiled.heic", (800, 1600))],
)
def test_a_photo_comes_out_upright_and_without_the_cameras_data(name, size):
    image = shown(photo(name))
    assert (image.size, dict(image.getexif())) == (size, {})
    assert (image.getpixel((9, 9)), image.getpixel((9, size[1] - 9))) == (RED, BLUE)


def test_transparency_and_ten_bits_survive():
    image = shown(photo("transparent.heic"))
    assert [image.getpixel((x, 9))[3] for x in (9, 55)] == pytest.approx([255, 0], abs=3)
    assert shown(photo("ten-bit.heic")).getpixel((9, 9)) == RED


def test_an_iphones_colours_become_srgb():
    p3 = QColorSpace(QColorSpace.NamedColorSpace.DisplayP3).iccProfile().data()
    content = saved(Image.new("RGB", (8, 8), (234, 51, 35)), "AVIF", icc_profile=p3, quality=100)
    assert shown(content).getpixel((4, 4)) == RED


@pytest.mark.parametrize("name", ["turned.heic", "turned.avif"])
def test_a_photo_cut_anywhere_is_damaged(name):
    content = photo(name)
    assert {fault(content[:end]) for end in range(12, len(content) - 9, 7)} == {
        PictureFault.DAMAGED
    }


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "tiled.heic"])
def test_one_limit_holds_for_every_kind(monkeypatch, kind):
    content = photo(kind) if "." in kind else saved(Image.new("L", (1100, 1000)), kind)
    assert displayable(content)
    monkeypatch.setattr(limits, "PICTURE_MEGAPIXELS", 1)
    assert fault(content) is PictureFault.TOO_LARGE


@pytest.mark.parametrize("name", ["turned.heic", "turned.avif"])
def test_an_import_and_a_script_convert_their_photos(tmp_path, name):
    text = package(si_question('<item>Кто?</item><item type="image">a</item>'))
    (tmp_path / "a.siq").write_bytes(zipped({"content.xml": text, "Images/a": photo(name)}))
    image = f'Кто? <img src="data:image/heic;base64,{b64encode(photo(name)).decode()}">'
    question = moodle_question("multichoice", image, [("ёж", 100), ("уж", 0)])
    (tmp_path / "a.xml").write_text(quiz(question), encoding="utf-8")
    (tmp_path / name).write_bytes(photo(name))
    kept = kept_media(tmp_path, tmp_path, name)
    content = (tmp_path / "media" / kept).read_bytes()
    assert (kept, shown(content).size) == (sha256(content).hexdigest() + ".jpg", (64, 128))
    for reading in map(read_file, (tmp_path / "a.siq", tmp_path / "a.xml")):
        assert (reading.items[0].picture, reading.media[kept].whole()) == (kept, content)


def test_the_decoders_are_not_loaded_until_a_photo_comes():
    code = "import sys, studio.application.assembly, studio.editor.page; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"studio.packs.pictures", "PIL", "pi_heif"} & set(modules) == {"studio.packs.pictures"}
