"""A workbook's numbers and dates as text, the way that Excel showed them to its author."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import NamedTuple

from studio.packs.reading.tables.styles import CellFormat, CellStyle

_TOKEN = re.compile(
    r'"[^"]*"|\[[^]]*]|[\\_*].|General|[#0?][#0?,./ ]*(?:E[+-]0+|(?<=/)\d+)?|.', re.IGNORECASE
)
_SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])+')
_CURRENCY = re.compile(r"\[\$([^]-]*)")
_FRACTION = re.compile(r"([#0?]+ +)?[#0?]+/([#?]+|\d+)")
_EXACT = Context(prec=600, rounding=ROUND_HALF_UP)

# Excel stores these in an American spelling, and shows them as the system's region has it.
_REGIONAL = {
    "mm-dd-yy": "dd.mm.yyyy",
    "m/d/yy": "dd.mm.yyyy",
    "m/d/yy h:mm": "dd.mm.yyyy h:mm",
    "general": "dd.mm.yyyy",
}
_RUSSIAN_REGIONAL = {"d-mmm": "dd.mmm", "d-mmm-yy": "dd.mmm.yy", "mmm-yy": "mmm.yy"}
_SYSTEM_LONG = "[$-f800]"
_DATE_TOKEN = re.compile(
    r'"[^"]*"|\[[^]]*]|[\\_*].|am/pm|y+|m+|d+|h+|s+|(?<=s)[.,]0{1,3}|.', re.IGNORECASE
)
_MONTHS = (
    "January February March April May June July August September October November December",
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
)
_OF_MONTHS = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря"
_DAYS = (
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "понедельник вторник среда четверг пятница суббота воскресенье",
)
_EPOCH = date(1899, 12, 31)


class FormattedValue(NamedTuple):
    """A cell that is not text."""

    value: float | date | datetime | time | timedelta
    format: str = "General"
    look: CellFormat = CellFormat(CellStyle())


RawCell = str | FormattedValue


class PlacedPicture(NamedTuple):
    """A picture in a cell, or floating over it. Rows and columns count from 0."""

    row: int
    column: int
    source: str | bytes
    """The name of its entry in the archive, or its content."""


class RawWorksheet(NamedTuple):
    """A sheet as its file's reader gives it."""

    name: str
    rows: Iterator[Sequence[RawCell]]
    """From row 1."""
    pictures: Sequence[PlacedPicture] = ()
    """Complete once the rows have been read."""


def cell_text(cell: FormattedValue, *, russian: bool) -> str:
    """A file does not say whose Excel it was, so the sheet's language picks the decimal sign."""
    value = cell.value
    if isinstance(value, bool):
        return (("FALSE", "TRUE"), ("ЛОЖЬ", "ИСТИНА"))[russian][value]
    sections = _SECTION.findall(cell.format) or ["General"]
    if not isinstance(value, int | float):
        return _date_text(value, sections[0], russian=russian)
    if "[<" in cell.format or "[>" in cell.format:  # Sections chosen by conditions.
        sections = ["General"]
    number = Decimal(f"{value:.15g}")  # Excel's own precision, which hides binary noise.
    section = 1 if number < 0 and len(sections) > 1 else 0
    tokens = _TOKEN.findall(sections[section].replace("@", "General"))
    sign = (
        "-" if number < 0 and (section == 0 or not {"-", "\\-", "(", "\\("} & set(tokens)) else ""
    )
    number = abs(number) * 100 ** tokens.count("%")
    places = [
        i for i, token in enumerate(tokens) if token[0] in "#0?" or token.lower() == "general"
    ]
    if len(places) != 1:  # A mask, such as a telephone number's.
        return sign + _digits(number, "General", russian=russian)
    pattern = tokens[places[0]]
    parts = [_literal(token) for token in tokens]
    parts[places[0]] = _digits(number, pattern.rstrip(), russian=russian) + " " * pattern.endswith(
        " "
    )
    return sign + "".join(parts).strip()


def _literal(token: str) -> str:
    if token[0] == "[":
        currency = _CURRENCY.match(token)
        return currency[1] if currency else ""
    return "" if token[0] in "_*" else token.strip('"').removeprefix("\\")


def _digits(number: Decimal, pattern: str, *, russian: bool) -> str:
    if fraction := _FRACTION.fullmatch(pattern):
        return _fraction(Fraction(number), fraction[2], mixed=bool(fraction[1]))
    if pattern.lower() == "general":
        text = f"{number.normalize():f}"
    else:
        mantissa, _, exponent = pattern.upper().partition("E")
        whole, _, decimals = mantissa.partition(".")
        most, least = sum(map(decimals.count, "#0?")), decimals.count("0")
        if exponent:
            text = f"{float(number):.{most}E}"
        else:
            rounded = number.quantize(Decimal(10) ** -most, context=_EXACT)
            head, _, tail = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
            tail = tail.rstrip("0").ljust(least, "0")
            text = f"{head.zfill(whole.count('0'))}.{tail}".rstrip(".")
    return text.replace(",", " ").replace(".", ",") if russian else text


def _fraction(number: Fraction, below: str, *, mixed: bool) -> str:
    fixed = int(below) if below.isdecimal() else 0
    denominator = fixed or number.limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(number * denominator)
    whole, rest = divmod(numerator, denominator) if mixed else (0, numerator)
    if not rest:
        return str(whole)
    return f"{whole} {rest}/{denominator}" if whole else f"{rest}/{denominator}"


def _date_text(value: date | time | timedelta, pattern: str, *, russian: bool) -> str:
    if russian and pattern.lower().startswith(_SYSTEM_LONG):
        pattern = 'd mmmm yyyy "г."'
    regional = _REGIONAL | _RUSSIAN_REGIONAL if russian else _REGIONAL
    tokens = _DATE_TOKEN.findall(regional.get(pattern.lower(), pattern))
    codes = [token.lower() for token in tokens]
    fields = _date_fields(value, codes, russian=russian)
    letters = [(i, code.strip("[")[:1]) for i, code in enumerate(codes) if code in fields]
    for n, (i, letter) in enumerate(letters):
        after_hours = n > 0 and letters[n - 1][1] == "h"
        before_seconds = n + 1 < len(letters) and letters[n + 1][1] == "s"
        if letter == "m" and codes[i] in ("m", "mm") and (after_hours or before_seconds):
            codes[i] = "n" * len(codes[i])
    parts = (
        fields.get(code) or _date_literal(token) for code, token in zip(codes, tokens, strict=True)
    )
    return "".join(parts).strip()


def _date_literal(token: str) -> str:
    return "" if token[0] in "[_*" else token.strip('"').removeprefix("\\")


def _date_fields(
    value: date | time | timedelta, codes: list[str], *, russian: bool
) -> dict[str, str]:
    """The text of each code. Minutes go by "n", since Excel's "m" is also the month."""
    fraction = next((code for code in codes if code[1:2] == "0" and code[0] in ".,"), ".")
    decimals = len(fraction) - 1
    # Days are stored as fractions, so 12:00 may come as 11:59:59.999.
    moment = _moment(value) + timedelta(seconds=0.5 / 10**decimals)
    digits = f"{moment.microsecond:06}"[:decimals]
    elapsed = int((moment - datetime.combine(_EPOCH, time())).total_seconds())
    with_day = russian and not {"d", "dd"}.isdisjoint(codes)
    month = (_OF_MONTHS if with_day else _MONTHS[russian]).split()[moment.month - 1]
    weekday = _DAYS[russian].split()[moment.weekday()]
    hour = (moment.hour + 11) % 12 + 1 if "am/pm" in codes else moment.hour
    numbers = {
        "d": moment.day, "m": moment.month, "h": hour, "n": moment.minute, "s": moment.second,
    }  # fmt: skip
    totals = {"h": elapsed // 3600, "m": elapsed // 60, "s": elapsed}
    return {
        **{code * n: f"{number:0{n}}" for code, number in numbers.items() for n in (1, 2)},
        **{f"[{code * n}]": f"{total:0{n}}" for code, total in totals.items() for n in (1, 2)},
        "yy": f"{moment.year % 100:02}",
        "yyyy": str(moment.year),
        "mmm": month[:3],
        "mmmm": month,
        "ddd": weekday[:3],
        "dddd": weekday,
        "am/pm": "AM" if moment.hour < 12 else "PM",
        **({fraction: ".,"[russian] + digits} if decimals else {}),
    }


def _moment(value: date | time | timedelta) -> datetime:
    match value:
        case datetime():
            moment = value.replace(tzinfo=None)
        case date():
            moment = datetime.combine(value, time())
        case time():
            moment = datetime.combine(_EPOCH, value, tzinfo=None)
        case timedelta():
            moment = datetime.combine(_EPOCH, time()) + value
    return moment
