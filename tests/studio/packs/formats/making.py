"""Small files to read, and short ways to say what was found in them."""

from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image


def picture(colour="red", kind="PNG"):
    file = BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, kind)
    return file.getvalue()


def tune(ending=b""):
    """It begins as an MP3 does, which is all that a reader looks at."""
    return b"\xff\xfb\x90\x00" + bytes(400) + ending


def film():
    return b"\0\0\0\x18ftypisom" + bytes(400)


def named(content, suffix):
    return sha256(content).hexdigest() + suffix


def zipped(entries, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def found(reading):
    """Each item as its text, its answer and then any wrong options."""
    return [(item.prompt, item.answer, *getattr(item, "wrong", ())) for item in reading.items]


def skips(reading):
    return [(skipped.place.number, skipped.why) for skipped in reading.skipped]


def package(*questions, version=5, about=""):
    return (
        f'<?xml version="1.0" encoding="utf-8"?>\n<package name="Вечер" version="{version}" '
        'xmlns="http://example.org/siq"><rounds><round name="Первый"><themes><theme name="Лес">'
        f"{about}<questions>{''.join(questions)}</questions></theme></themes></round></rounds>"
        "</package>"
    )


def si_question(items, right=("ёж",), wrong=(), params=""):
    answers = [
        f"<{tag}>{''.join(f'<answer>{each}</answer>' for each in texts)}</{tag}>"
        for tag, texts in (("right", right), ("wrong", wrong))
    ]
    return (
        f'<question price="100"><params><param name="question" type="content">{items}</param>'
        f"{params}</params>{''.join(answers)}</question>"
    )


def si_clip(name, kind="audio", seconds=0):
    return f'<item type="{kind}" isRef="True" duration="00:00:{seconds:02}">{name}</item>'


def quiz(*questions):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n{"".join(questions)}</quiz>\n'


def moodle_question(kind, text, answers=(), more="", files=""):
    options = "".join(
        f'<answer fraction="{credit}"><feedback><text>Отзыв</text></feedback>'
        f"<text><![CDATA[{answer}]]></text></answer>\n"
        for answer, credit in answers
    )
    return (
        f'<question type="{kind}"><name><text>Имя</text></name>\n<questiontext format="html">'
        f"<text><![CDATA[{text}]]></text>{files}</questiontext>\n{more}{options}</question>\n"
    )
