"""Recognising a column by its heading, in Russian and English."""

import re
from functools import lru_cache
from itertools import pairwise

from studio.packs.items import folded
from studio.packs.reading.result import ColumnRole
from studio.packs.reading.tables.grid import Row, has_question
from studio.packs.reading.tables.media_headings import ASKED_CLIPS, media_role_of
from studio.packs.text import tidy

_LONGEST = 100
_LONGEST_UNKNOWN = 30
_LABEL = r"(?:\d\d?|[a-hа-з])"
_RIGHT = r"(?:правильн\w+|верн\w+|прав|correct|right)"
_WRONG = r"(?:не ?правильн\w+|не ?верн\w+|неправ|ложн\w+|ошибочн\w+|wrong|incorrect|false)"
_OPTION = r"(?:вариант\w*(?: ответ\w+)?|ответ\w*|вар|отв|(?:answer )?(?:option|choice)s?|answers?)"
_INDEX = r"(?:номер|№|буква|индекс|позиция|number|no|letter|index|idx|position)"
_PATTERNS = {
    ColumnRole.TEXT: r"(?:текст |формулировка |содержание )?вопрос[аы]?(?: (?:для|к) .*)?"
    r"|текст|загадк[аи]|утверждение"
    r"|questions?(?: ?text)?|text|prompt|riddle|q",
    ColumnRole.CLUE: r"(?:текст |содержание |формулировка )?задани[ея]|подсказк[аи]"
    r"|определение|описание|clues?|hints?|definition|description|task",
    ColumnRole.WORD: r"(?:загаданное )?слов[оа]|термин|words?|term",
    ColumnRole.POSITION: rf"{_INDEX}(?: of)?(?: the)? (?:{_RIGHT}(?: {_OPTION})?|{_OPTION})"
    rf"|(?:{_RIGHT}(?: ?{_OPTION})?|answer) ?{_INDEX}",
    ColumnRole.RIGHT: rf"{_RIGHT}(?: ?{_OPTION})?|ответы?|отгадка|разгадка|ключ"
    r"|(?:эталон\w*|ключ) ответ\w*"
    r"|answers?|(?:correct )?(?:answer )?key"
    r"|верно (?:или )?неверно|правда (?:или )?ложь|да (?:или )?нет|true (?:or )?false"
    r"|yes (?:or )?no",
    ColumnRole.WRONG: rf"(?:{_LABEL} )?(?:{_WRONG}(?: ?{_OPTION})?|дистрактор\w*|distractors?)"
    rf"(?: ?№? ?{_LABEL})?",
    ColumnRole.OPTION: rf"(?:{_OPTION}|variant|opt) ?№? ?{_LABEL}?|{_LABEL}(?: й)?(?: {_OPTION})?",
    ColumnRole.THEME: r"тем[аы]|тематика|категория|рубрика|раздел|theme|topic|category|subject",
    ColumnRole.PIN: r"тур|раунд|тур или раунд|tour|round|tour or round",
    ColumnRole.KEEP_ORDER: r"не перемешивать(?: \w+)?|(?:сохран\w+|фиксированный) порядок(?: \w+)?"
    r"|(?:keep|fixed)(?: the)? order|(?:do not|don t|no) shuffle",
    ColumnRole.NOTE: r"(?:заметк[аи]|примечани[ея]|комментари[йи]|пояснение|объяснение)(?: .*)?"
    r"|notes?|comments?|explanation|feedback",
    ColumnRole.PICTURE: r"картинка|изображение|рисунок|фото|(?:picture|image|photo)(?: link| url)?",
    ColumnRole.IGNORED: r"(?:№|номер)(?: п п| пп| вопроса)?|n|no|id|(?:question )?(?:number|type)"
    r"|(?:question|вопрос) №"
    r"|(?:уровень|сложность|время|тип)(?: \w+)?|балл\w*|очки|цена|стоимость|автор|источник|дата"
    r"|level|difficulty|time(?: .*)?|points?|score|price|value|author|source|date",
}
_HEADINGS = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}
_FULL_RIGHT = re.compile(rf"(?:{_INDEX} )?{_RIGHT} {_OPTION}")
_VERDICT = re.compile(rf"^{_OPTION} ?{_LABEL} ?\(({_RIGHT}|{_WRONG})\)")
_REMARK = re.compile(r"\(.*?\)| [-–—] [^?]*$")
_NUMBER_REMARK = re.compile(r"\((?![^)]*\b(?:or|или)\b)[^)]*(?:№|номер|number)")
_SIGNS = str.maketrans("#（）", "№()")
_PLURAL = re.compile(r"(?:ы|ые|s)\b")
_OWN_LABEL = re.compile(r"(?:^| |(?<=\D)(?=\d))(\d\d?|[a-hа-з])(?: |$)")
_ANSWERS = {
    ColumnRole.RIGHT,
    ColumnRole.WORD,
    ColumnRole.OPTION,
    ColumnRole.WRONG,
    ColumnRole.POSITION,
}


def role_of(heading: str) -> ColumnRole | None:
    """None for a heading that says nothing known."""
    if len(heading) > _LONGEST:
        return None
    verdict = _VERDICT.search(folded(heading))  # "Ответ 1 (верный)"
    name = _plain(verdict[1] if verdict else heading)
    return next((role for role, pattern in _HEADINGS.items() if pattern.fullmatch(name)), None)


def is_header(row: Row) -> bool:
    """Whether the row names both a question's column and an answer's."""
    roles = set(map(role_of, row))
    if roles.isdisjoint(_ANSWERS) or _asks(row):
        return False
    if roles & {ColumnRole.TEXT, ColumnRole.CLUE}:
        return True
    # A clip may be all the question. Bare letters and numbers beside «Музыка» are no headings.
    worded = any(role_of(cell) in _ANSWERS for cell in row if len(cell) > 2)
    return worded and any(media_role_of(cell) in ASKED_CLIPS for cell in row)


def may_be_header(row: Row) -> bool:
    """Whether enough of the row is known headings, should it be a table's first."""
    cells = [cell.strip() for cell in row if cell.strip()]
    if len(cells) < 2 or has_question(row) or max(map(len, cells)) > _LONGEST_UNKNOWN:
        return is_header(row)
    # Bare letters may be options, and so may "Верно" and "Неверно".
    named = {role_of(cell) for cell in cells if len(cell) > 2} - {None}
    telling = named - {ColumnRole.RIGHT, ColumnRole.WRONG, ColumnRole.OPTION}
    return (
        is_header(row)
        or role_of(cells[0]) is ColumnRole.TEXT
        or any(_FULL_RIGHT.fullmatch(_plain(cell)) for cell in cells)
        or (len(named) > 1 and (bool(telling) or all(map(role_of, cells))))
    )


def is_kahoot(header: Row) -> bool:
    names = {_plain(cell) for cell in header}
    return {"question", "answer 1", "time limit", "correct answer"} <= names


def names_positions(header: Row, column: int) -> bool:
    """Whether the heading says so, if only in a remark as Blooket's does, or is Kahoot's."""
    heading = header[column]
    role = role_of(heading)
    numbered = _NUMBER_REMARK.search(folded(heading).translate(_SIGNS)) or is_kahoot(header)
    return role is ColumnRole.POSITION or (role is ColumnRole.RIGHT and bool(numbered))


def is_index(heading: str) -> bool:
    """A programmer's word, which may count from 0."""
    return bool(re.search("index|idx|индекс", _plain(heading)))


def is_plural(heading: str) -> bool:
    return bool(_PLURAL.search(_plain(heading)))


def label_of(heading: str) -> str:
    """The "б" of "Вариант Б"."""
    found = _OWN_LABEL.search(_plain(heading))
    return found[1] if found and role_of(heading) in (ColumnRole.OPTION, ColumnRole.WRONG) else ""


def numbers_its_columns(row: Row) -> bool:
    """As "Обманка 1" and "Обманка 2" do."""
    names = (_plain(cell) for cell in row)
    return any(a.endswith(" 1") and b == a[:-1] + "2" for a, b in pairwise(names))


def _asks(row: Row) -> bool:
    """A heading such as "Верно?" is no question, as long as it is not the row's first cell."""
    return has_question([cell for index, cell in enumerate(row) if not (index and role_of(cell))])


@lru_cache(maxsize=256)
def _plain(heading: str) -> str:
    name = _REMARK.sub("", folded(tidy(heading[:_LONGEST])).translate(_SIGNS))
    return " ".join(re.findall(r"[^\W_]+|№", name))
