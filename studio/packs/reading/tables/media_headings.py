"""Recognising the columns that hold a clip, its trim, and what follows the answer."""

import re
from collections.abc import Callable, Sequence

from studio.packs.clip_times import seconds_of
from studio.packs.clips import CLIP_SUFFIXES
from studio.packs.items import folded
from studio.packs.reading.notes import is_link
from studio.packs.reading.result import ColumnRole
from studio.packs.reading.tables import profile
from studio.packs.reading.tables.grid import Row, values

_LONGEST = 60
_AFTER = re.compile(
    r"\b(?:(?:после |для |к |в |с )?ответ(?:а|у|е|ом)?"
    r"|(?:after |for |with )?(?:the )?(?:answer(?: s)?|reveal))\b"
)
_FILLER = re.compile(
    r"\b(?:имя|файла?|ссылка на|вопрос[ау]?|к|время|сек\w*|с"
    r"|file|name|link|url|question|time|sec\w*)\b"
)
_CLIP = r"(?:фрагмент|отрыв[ок]{1,2}|клип|ролик|медиа|clip|media)а?"
_SOUND = r"аудио\w*|звук\w*|мелоди[яи]|музык[аи]|песн[яи]|трека?|минус\w*|фонограмма|припев"
_SOUND += r"|(?:audio|sound)(?: clip)?|tune|melody|music|song|track"
_VIDEO = rf"видео\w*|video(?: clip)?|{_CLIP}"
_OF_A_CLIP = rf"(?:{_SOUND}|{_VIDEO})"
_ASKED = {
    ColumnRole.SOUND: re.compile(_SOUND),
    ColumnRole.VIDEO: re.compile(_VIDEO),
    ColumnRole.START: re.compile(
        rf"(?:{_OF_A_CLIP} )?(?:начал[оа]|старт|от|start|from)(?: {_OF_A_CLIP})?"
    ),
    ColumnRole.END: re.compile(
        rf"(?:{_OF_A_CLIP} )?(?:конец|конца|окончани[ея]|стоп|до|end|stop|to)(?: {_OF_A_CLIP})?"
    ),
    ColumnRole.PICTURE: re.compile(r"картинка|изображение|рисунок|фото|picture|image|photo"),
    ColumnRole.EXPLANATION: re.compile(
        r"(?:текст |пояснение |text |explanation )?(?:для зрителей|для зала|for (?:the )?audience)"
        r"|audience (?:text|explanation)"
    ),
}
_REVEALED = {
    ColumnRole.SOUND: ColumnRole.REVEAL_SOUND,
    ColumnRole.VIDEO: ColumnRole.REVEAL_VIDEO,
    ColumnRole.START: ColumnRole.REVEAL_START,
    ColumnRole.END: ColumnRole.REVEAL_END,
    ColumnRole.PICTURE: ColumnRole.REVEAL_PICTURE,
}
_EXPLANATION = re.compile(
    r"после ответа(?: пояснение| текст)?|текст после ответа"
    r"|(?:(?:text|explanation) )?after (?:the )?answer(?: explanation| text)?|reveal(?: text)?"
)

ASKED_CLIPS = (ColumnRole.SOUND, ColumnRole.VIDEO)
_REVEAL_CLIPS = (ColumnRole.REVEAL_SOUND, ColumnRole.REVEAL_VIDEO)
_CLIPS = (*ASKED_CLIPS, *_REVEAL_CLIPS)
TRIMS = (ColumnRole.START, ColumnRole.END, ColumnRole.REVEAL_START, ColumnRole.REVEAL_END)


def media_role_of(heading: str) -> ColumnRole | None:
    """By the heading alone, though «Песня» or «Начало» may well stand over ordinary text."""
    if len(heading) > _LONGEST:
        return None
    name = " ".join(re.findall(r"[^\W\d_]+", folded(heading)))
    if _EXPLANATION.fullmatch(name):
        return ColumnRole.EXPLANATION
    name, after = _AFTER.subn("", name)
    name = " ".join(_FILLER.sub("", name).split())
    role = next((role for role, pattern in _ASKED.items() if pattern.fullmatch(name)), None)
    return _REVEALED.get(role, role) if role and after else role


def name_media_columns(roles: list[ColumnRole | None], header: Row, sample: Sequence[Row]) -> None:
    """Give these columns their roles, where the cells bear the headings out."""
    asks = not {ColumnRole.TEXT, ColumnRole.CLUE}.isdisjoint(roles)
    answers = not {ColumnRole.RIGHT, ColumnRole.WORD, ColumnRole.OPTION}.isdisjoint(roles)
    trims: dict[int, ColumnRole] = {}
    for column, heading in enumerate(header):
        role, cells = media_role_of(heading), values(sample, column)
        if role is None or not _overrules(role, roles[column], cells):
            continue
        if role in TRIMS:
            if _mostly(cells, _is_time):
                trims[column] = role
        elif (
            role not in _CLIPS
            or (asks and answers)
            or holds_clips(cells)
            or _mostly(cells, is_link)
        ):
            roles[column] = role
    clips = [column for column, role in enumerate(roles) if role in _CLIPS]
    for column, role in trims.items() if clips else ():
        # Plain «Начало» and «Конец» belong to the clip that they follow.
        owner = max((each for each in clips if each < column), default=clips[0])
        roles[column] = _REVEALED.get(role, role) if roles[owner] in _REVEAL_CLIPS else role


def _overrules(role: ColumnRole, other: ColumnRole | None, cells: Sequence[str]) -> bool:
    """«Время начала», «Картинка (ответ)» and «Вопрос (аудио)» look like other headings."""
    if role in TRIMS:
        return other in (None, ColumnRole.IGNORED)
    if role is ColumnRole.REVEAL_PICTURE:
        return other in (None, ColumnRole.PICTURE)
    clips = role in _CLIPS and other is not ColumnRole.NOTE
    return other is None or (clips and holds_clips(cells))


def holds_clips(cells: Sequence[str]) -> bool:
    return profile.share(cells, lambda cell: cell.lower().rstrip('"').endswith(CLIP_SUFFIXES)) > 0.5


def _mostly(cells: Sequence[str], test: Callable[[str], bool]) -> bool:
    return not cells or profile.share(cells, test) >= 0.5


def _is_time(cell: str) -> bool:
    return seconds_of(cell) is not None
