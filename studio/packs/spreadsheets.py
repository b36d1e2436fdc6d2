"""Writing packs as spreadsheets that Russian Excel opens as they are, and that import back."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any, NamedTuple

from engine.media import Clip, Media
from engine.public.media import ClipKind
from studio.packs.atomic_files import replacing
from studio.packs.clip_times import time_text
from studio.packs.items import Item, Pack, QuestionItem, WordItem
from studio.packs.reading.result import ASKED_ROLES, REVEAL_ROLES, ColumnRole, MediaRoles
from studio.packs.references import references
from studio.packs.text import has_cyrillic
from studio.registry.languages import SOURCE_LANGUAGE

_HEADINGS = {
    ColumnRole.TEXT: {"ru": "Вопрос", "en": "Question"},
    ColumnRole.RIGHT: {"ru": "Правильный ответ", "en": "Right answer"},
    ColumnRole.WRONG: {"ru": "Неправильный ответ", "en": "Wrong answer"},
    ColumnRole.CLUE: {"ru": "Задание", "en": "Clue"},
    ColumnRole.WORD: {"ru": "Слово", "en": "Word"},
    ColumnRole.THEME: {"ru": "Тема", "en": "Theme"},
    ColumnRole.KEEP_ORDER: {"ru": "Не перемешивать", "en": "Keep order"},
    ColumnRole.NOTE: {"ru": "Заметка", "en": "Note"},
    ColumnRole.PICTURE: {"ru": "Картинка", "en": "Picture"},
    ColumnRole.SOUND: {"ru": "Аудио", "en": "Sound"},
    ColumnRole.VIDEO: {"ru": "Видео", "en": "Video"},
    ColumnRole.START: {"ru": "Начало", "en": "Start"},
    ColumnRole.END: {"ru": "Конец", "en": "End"},
    ColumnRole.EXPLANATION: {
        "ru": "После ответа: пояснение",
        "en": "After the answer: explanation",
    },
    ColumnRole.REVEAL_PICTURE: {"ru": "После ответа: картинка", "en": "After the answer: picture"},
    ColumnRole.REVEAL_SOUND: {"ru": "После ответа: аудио", "en": "After the answer: sound"},
    ColumnRole.REVEAL_VIDEO: {"ru": "После ответа: видео", "en": "After the answer: video"},
    ColumnRole.REVEAL_START: {"ru": "После ответа: начало", "en": "After the answer: start"},
    ColumnRole.REVEAL_END: {"ru": "После ответа: конец", "en": "After the answer: end"},
}
_PINS: dict[tuple[type[Item], ...], dict[str, str]] = {
    (QuestionItem,): {"ru": "Тур", "en": "Tour"},
    (WordItem,): {"ru": "Раунд", "en": "Round"},
    (QuestionItem, WordItem): {"ru": "Тур или раунд", "en": "Tour or round"},
}
_KEPT = {"ru": "да, верный № {}", "en": "yes, right is no. {}"}
_SHUFFLED = {"ru": "нет", "en": "no"}
_USUAL_WRONG = 3

_SHEET_NAMES: dict[type[Item], dict[str, str]] = {
    QuestionItem: {"ru": "Вопросы", "en": "Questions"},
    WordItem: {"ru": "Слова", "en": "Words"},
}
_HINTS = {
    QuestionItem: {
        "ru": "Одна строка — один вопрос: текст, правильный ответ и хотя бы один неправильный. "
        "Тема, тур (1–3) и заметка — по желанию.",
        "en": "One question to a row: its text, the right answer and at least one wrong one. "
        "The theme, tour (1–3) and note are optional.",
    },
    WordItem: {
        "ru": "Одна строка — одно задание и слово из 2–40 букв. Тема, раунд (1–3, 4 — финал, "
        "5 — суперигра) и заметка — по желанию.",
        "en": "One clue and its word of 2–40 letters to a row. The theme, round (1–3, 4 for the "
        "final, 5 for the supergame) and note are optional.",
    },
}
_CLIP_HINT = {
    "ru": "Для фрагмента добавьте столбец «Аудио» или «Видео» и положите файл рядом с таблицей.",
    "en": "For a clip, add a column “Sound” or “Video”, and put its file beside the table.",
}
_WIDTHS = {ColumnRole.TEXT: 60, ColumnRole.CLUE: 60, ColumnRole.PIN: 9, ColumnRole.NOTE: 40}
_USUAL_WIDTH = 24
# What Excel would run as a formula, or turn into a number, a date, a truth value or an error.
_CONVERTIBLE = re.compile(
    r"\s*[-=+@#']|(?:true|false|истина|ложь)$"
    r"|\W*(?:[^\W\d]{1,9}\W*)?\d[\W\d]*(?:[^\W\d]{1,9}[\W\d]*){0,2}$",
    re.IGNORECASE,
)
_SAFE_NUMBER = re.compile(r"0|[1-9]\d{0,9}")


class _Column(NamedTuple):
    role: ColumnRole
    heading: str
    cell: Callable[[Item], str]


def _columns_for(items: Sequence[Item], kind: type[Item], language: str) -> list[_Column]:
    """Those of one kind if that is enough to read the items back, or else those of both."""
    enough = all(isinstance(item, kind) and _is_evident(item) for item in items)
    kinds = (kind,) if enough else (QuestionItem, WordItem)

    def column(role: ColumnRole, cell: Callable[[Item], str], suffix: str = "") -> _Column:
        return _Column(role, _HEADINGS[role][language] + suffix, cell)

    columns = []
    if QuestionItem in kinds:
        most = max((len(item.wrong) for item in items if isinstance(item, QuestionItem)), default=0)
        columns += [
            column(ColumnRole.TEXT, _of(QuestionItem, lambda item: item.prompt)),
            column(ColumnRole.RIGHT, _of(QuestionItem, lambda item: item.answer)),
            *(
                column(ColumnRole.WRONG, _wrong(n), f" {n + 1}")
                for n in range(max(most, _USUAL_WRONG))
            ),
        ]
        if any(_order(item, language) for item in items):
            columns.append(column(ColumnRole.KEEP_ORDER, lambda item: _order(item, language)))
    if WordItem in kinds:
        columns += [
            column(ColumnRole.CLUE, _of(WordItem, lambda item: item.prompt)),
            column(ColumnRole.WORD, _of(WordItem, lambda item: item.answer)),
        ]
    return [
        *columns,
        column(ColumnRole.THEME, lambda item: item.theme),
        _Column(ColumnRole.PIN, _PINS[kinds][language], lambda item: str(item.shape.pin or "")),
        column(ColumnRole.NOTE, lambda item: item.note),
        *(column(role, cell) for role, cell in _media_cells(items, language).items()),
    ]


def _media_cells(items: Sequence[Item], language: str) -> dict[ColumnRole, Callable[[Item], str]]:
    """Only for the columns that some item fills."""
    sign = "," if language == "ru" else "."
    cells = {
        **_cells_of(ASKED_ROLES, lambda item: item.media, sign),
        ColumnRole.EXPLANATION: lambda item: item.reveal.explanation,
        **_cells_of(REVEAL_ROLES, lambda item: item.reveal, sign),
    }
    items = [item for item in items if item.picture or item.clip or item.reveal]
    return {role: cell for role, cell in cells.items() if any(map(cell, items))}


def _cells_of(
    roles: MediaRoles, media: Callable[[Item], Media], decimal_sign: str
) -> dict[ColumnRole, Callable[[Item], str]]:
    def of_clip(cell: Callable[[Clip], str]) -> Callable[[Item], str]:
        return lambda item: cell(clip) if (clip := media(item).clip) else ""

    def time(seconds: float | None) -> str:
        return time_text(seconds, decimal_sign) if seconds else ""

    return {
        roles.picture: lambda item: media(item).picture,
        roles.sound: of_clip(lambda clip: clip.file if clip.kind is ClipKind.SOUND else ""),
        roles.video: of_clip(lambda clip: clip.file if clip.kind is ClipKind.VIDEO else ""),
        roles.start: of_clip(lambda clip: time(clip.start)),
        roles.end: of_clip(lambda clip: time(clip.end)),
    }


def _is_evident(item: Item) -> bool:
    """The import may take a draft for the other kind, and gives a word the file's name as theme."""
    return item.shape.size > 0 and bool(item.theme or isinstance(item, QuestionItem))


def _order(item: Item, language: str) -> str:
    """Empty where the import would make the same of it anyway."""
    if not isinstance(item, QuestionItem):
        return ""
    if item.right_at is not None:
        return _KEPT[language].format(item.right_at + 1)
    return _SHUFFLED[language] if references((item.right, *item.wrong)) else ""


def _of(kind: type[Item], cell: Callable[[Item], str]) -> Callable[[Item], str]:
    return lambda item: cell(item) if isinstance(item, kind) else ""


def _wrong(index: int) -> Callable[[Item], str]:
    def cell(item: Item) -> str:
        return (
            item.wrong[index] if isinstance(item, QuestionItem) and index < len(item.wrong) else ""
        )

    return cell


class _SheetContent(NamedTuple):
    kind: type[Item]
    items: Sequence[Item] = ()
    hint: str = ""


def write_xlsx(pack: Pack, path: Path, language: str) -> None:
    pages = [_SheetContent(QuestionItem, pack.questions), _SheetContent(WordItem, pack.words)]
    _write_workbook([page for page in pages if page.items] or pages, path, _readable(language))


def write_template(path: Path, language: str) -> None:
    language = _readable(language)
    pages = [
        _SheetContent(kind, hint=f"{hints[language]} {_CLIP_HINT[language]}")
        for kind, hints in _HINTS.items()
    ]
    _write_workbook(pages, path, language)


def write_csv(pack: Pack, path: Path, language: str) -> None:
    text = StringIO()
    writer = csv.writer(text, delimiter=";", quoting=csv.QUOTE_ALL)
    writer.writerows(_guarded_rows(pack.items, _readable(language)))
    with replacing(path) as file:
        file.write(text.getvalue().encode("utf-8-sig", "replace"))  # Excel needs the mark.


def rows_text(items: Sequence[Item]) -> str:
    """For the clipboard, with a header in the items' own language. No file can go with it."""
    items = [item.with_files_renamed(lambda _: "") if item.files else item for item in items]
    language = "ru" if any(has_cyrillic(item.prompt + item.answer) for item in items) else "en"
    text = StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(_guarded_rows(items, language))
    return text.getvalue()


def _readable(language: str) -> str:
    """This language if the import knows its headings, so that the table can come back."""
    return language if language in _HEADINGS[ColumnRole.TEXT] else SOURCE_LANGUAGE


def _guarded_rows(items: Sequence[Item], language: str) -> Iterator[list[str]]:
    columns = _columns_for(items, type(items[0]) if items else QuestionItem, language)
    yield [column.heading for column in columns]
    for item in items:
        yield [_guarded(column.cell(item)) for column in columns]


def _guarded(cell: str) -> str:
    """A leading tab keeps a cell as text in Excel, does not show, and is trimmed on import."""
    return f"\t{cell}" if _CONVERTIBLE.match(cell) and not _SAFE_NUMBER.fullmatch(cell) else cell


def write_text(sheet: Any, y: int, x: int, text: str, look: object) -> None:  # noqa: ANN401
    """Into a cell of an XlsxWriter worksheet, as it is, whatever it looks like."""
    if text.startswith("<r>"):  # XlsxWriter would take it for its own markup.
        sheet.write_rich_string(y, x, text[0], text[1], text[2:], look)
    elif text:
        sheet.write_string(y, x, text, look)


def _write_workbook(pages: Sequence[_SheetContent], path: Path, language: str) -> None:
    from xlsxwriter import Workbook  # Slow to load, and a copy to the clipboard needs none.

    content = BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        plain = {"num_format": "@", "text_wrap": True, "valign": "top"}
        body = book.add_format(plain)
        heading = book.add_format({**plain, "bold": True, "bg_color": "#DDE3F0", "bottom": 1})
        faint = book.add_format({"italic": True, "font_color": "#595959"})
        for kind, items, hint in pages:
            sheet = book.add_worksheet(_SHEET_NAMES[kind][language])
            top = int(bool(hint))
            if hint:
                sheet.write_string(0, 0, hint, faint)
            sheet.freeze_panes(top + 1, 0)
            sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
            for x, column in enumerate(_columns_for(items, kind, language)):
                sheet.set_column(x, x, _WIDTHS.get(column.role, _USUAL_WIDTH), body)
                sheet.write_string(top, x, column.heading, heading)
                for y, cell in enumerate(map(column.cell, items), top + 1):
                    write_text(sheet, y, x, cell, body)
    with replacing(path) as file:
        file.write(content.getvalue())
