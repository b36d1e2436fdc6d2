"""Dates as people say them: the one spelling for every page, report and the display."""

import time
from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from studio.wording.language import Translator


def day_of(at: float) -> date:
    """By the clock of this PC."""
    return date(*time.localtime(at)[:3])


def day(tr: Translator, at: date | float) -> str:
    """5 March 2026. A timestamp or a datetime is taken by the clock of this PC."""
    if isinstance(at, datetime):
        at = at.timestamp()
    if not isinstance(at, date):
        at = day_of(at)
    return QLocale(tr.language).toString(QDate(at.year, at.month, at.day), tr.language.day_format)


def days(tr: Translator, first: date, last: date) -> str:
    return " — ".join(day(tr, each) for each in dict.fromkeys((first, last)))


def time_of_day(at: float) -> str:
    return time.strftime("%H:%M", time.localtime(at))


def until(tr: Translator, seconds: float) -> str:
    """Until 19:30, if that is so many seconds from now."""
    return tr("Until {time}", time=time_of_day(round(time.time() + seconds)))


def moment(tr: Translator, at: datetime | float) -> str:
    """5 March 2026, 18:30."""
    at = at.timestamp() if isinstance(at, datetime) else at
    return f"{day(tr, at)}, {time_of_day(at)}"
