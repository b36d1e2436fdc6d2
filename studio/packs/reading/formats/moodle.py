"""The reader of Moodle XML."""

from xml.etree.ElementTree import Element, tostring

from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.formats.markup import PlainText, to_plain
from studio.packs.reading.formats.moodle_bank import (
    embedded,
    number_of,
    set_feedback,
    set_question,
    theme_of,
)
from studio.packs.reading.formats.record import FULL_CREDIT, ParsedRecord, WeightedAnswer
from studio.packs.reading.formats.xml_text import text_of, xml_records
from studio.packs.reading.notes import NoteKind
from studio.packs.reading.result import PlaceUnit, RecordPlace, SkipReason

_UNPLAYABLE = {
    "essay": SkipReason.ESSAY,
    "matching": SkipReason.MATCHING,
    "match": SkipReason.MATCHING,
    "ddmatch": SkipReason.MATCHING,
    "randomsamatch": SkipReason.MATCHING,
}


def read_moodle(text: str, collector: RecordCollector) -> None:
    theme, number = "", 0
    for *_, question in xml_records(text, "question"):
        kind = question.get("type", "").lower()
        if kind == "category":
            theme = theme_of(text_of(question.find("category/text")))
        else:
            number += 1
            _read(
                question,
                kind,
                ParsedRecord(collector, RecordPlace(PlaceUnit.QUESTION, number), theme=theme),
            )


def _read(question: Element, kind: str, record: ParsedRecord) -> None:
    asked, feedback = question.find("questiontext"), question.find("generalfeedback")
    set_question(record, _plain(asked, "html"), _files(asked))
    name, encoded = text_of(question.find("image")), text_of(question.find("image_base64"))
    if name or encoded:
        record.asked.add(embedded(record, name, encoded))
    set_feedback(record, _plain(feedback, "html"), _files(feedback))

    answers = question.findall("answer")
    # A typed answer is compared letter for letter, whatever format it claims.
    shown = [_plain(a, "moodle") if kind == "multichoice" else PlainText(_text(a)) for a in answers]
    options = [
        WeightedAnswer(each.text, _credit(a)) for each, a in zip(shown, answers, strict=True)
    ]
    right = [answer for answer in answers if _credit(answer) >= FULL_CREDIT]
    match kind:
        case "multichoice" if any(each.media for each in shown):
            record.skip(SkipReason.PICTURE_OPTIONS)
        case "truefalse" if len(right) == 1 and _text(right[0]).lower() in ("true", "false"):
            record.as_statement(true=_text(right[0]).lower() == "true")
        case "multichoice" | "truefalse":
            single = text_of(question.find("single")).lower() not in ("false", "0")
            # Shuffling is Moodle's default, so only turning it off shows the author's will.
            shuffles = text_of(question.find("shuffleanswers")).strip().lower()
            if kind == "multichoice" and shuffles in ("false", "0"):
                record.keep_order = True
            record.as_choice(options, single=single)
        case "shortanswer" | "numerical":
            if right and number_of(tolerance := text_of(right[0].find("tolerance"))):
                record.add_note(NoteKind.TOLERANCE, tolerance)
            record.as_typed(options)
        case _:
            record.skip(_UNPLAYABLE.get(kind, SkipReason.OTHER_KIND))


def _files(element: Element | None) -> dict[str, str]:
    """Those embedded in it, by their paths."""
    files = () if element is None else element.iterfind("file")
    return {(f.get("path", "") + f.get("name", "")).lstrip("/"): text_of(f) for f in files}


def _text(element: Element) -> str:
    """Its own text and not its feedback's. Old exports give a number with no <text> around it."""
    return text_of(element.find("text")) or (element.text or "").strip()


def _plain(element: Element | None, default_markup: str) -> PlainText:
    if element is None:
        return PlainText("")
    markup = element.get("format", default_markup)
    inner = element.find("text")
    if inner is None or not len(inner):
        return to_plain(_text(element), markup)
    # Hand-written files put their HTML straight in, with no CDATA around it.
    return to_plain(tostring(inner, encoding="unicode"), "html")


def _credit(answer: Element) -> float:
    if (fraction := answer.get("fraction")) is not None:
        return number_of(fraction) or 0
    return FULL_CREDIT * (number_of(text_of(answer.find("fraction"))) or 0)
