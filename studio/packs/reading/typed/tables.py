"""What a table in a document is: a key, a sheet with a question to a row, or only a frame."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from studio.packs.reading.blocks import Cell, Paragraph, Run, Table
from studio.packs.reading.emphasis import PLAIN
from studio.packs.reading.result import ColumnRole
from studio.packs.reading.source import BETWEEN_CELLS
from studio.packs.reading.tables.grid import Row, StyledCell, Worksheet, filled, has_question
from studio.packs.reading.tables.headings import is_header, role_of
from studio.packs.reading.typed.key_tables import keys_in
from studio.packs.reading.typed.keywords import keyword_of
from studio.packs.reading.typed.labels import CELL_MARK, LABEL_ALONE, label_of
from studio.packs.reading.typed.line_breaks import one_to_a_line
from studio.packs.reading.typed.lines import Line, joined, lines_of
from studio.packs.reading.typed.records import DataTable, KeyList, Prose

_HEADER_DEPTH = 3
_ANSWER_ROLES = (ColumnRole.RIGHT, ColumnRole.POSITION, ColumnRole.WORD)

_Lines = list[Line]
_LinedRow = Sequence[_Lines]


def parts_of_table(table: Table) -> Sequence[KeyList | DataTable | Prose | Line]:
    """A frame gives the lines that its cells hold."""
    cells = [lined for row in table.rows if any(lined := list(map(_lines, row)))]
    if not cells:
        return []
    rows = [list(map(_styled, row)) for row in cells]
    firsts = [next(filter(None, row))[0] for row in cells]
    if len(rows) == 1 and filled(rows[0]) > 2 and all(len(cell) < 2 for cell in rows[0]):
        # The board of «Поле чудес», with a letter to a cell.
        word = "".join(cell or " " for cell in rows[0]).strip()
        return [Line(firsts[0].number, f"Ответ: {word}")] if word[0].isalpha() else []
    if keys := keys_in(rows):
        return [KeyList(firsts[:1], answers, headed=True) for answers in keys]
    numbers = sum(cell.isdecimal() for row in rows for cell in row)
    if 3 * numbers > 2 * sum(map(filled, rows)) and not any(map(has_question, rows)):
        return [Prose(firsts)]
    body = next((n for n, row in enumerate(rows[:_HEADER_DEPTH], 1) if is_header(row)), 0)
    roles = list(map(role_of, rows[body - 1])) if body else [None] * len(rows[0])
    listing = sum(any(map(_lists_options, row)) for row in cells[body:])
    is_sheet = _is_headed_sheet(rows[body:], roles) if body else _is_bare_sheet(rows)
    if is_sheet and 3 * listing <= len(rows) - body:
        return [DataTable(Worksheet("", rows), [line.number for line in firsts])]
    if body and 2 * sum(bool(row[_question_column(roles)]) for row in rows[body:]) < len(rows):
        # Each option has a row of its own, whatever its column is called.
        roles = [ColumnRole.OPTION if role in _ANSWER_ROLES else role for role in roles]
    framed = _in_reading_order(_with_flags_as_signs(cells[body:]))
    return [line for row in framed for line in _row_lines(row, roles)]


def _lines(cell: Cell) -> _Lines:
    lines = (line for paragraph in cell for line in lines_of(paragraph))
    return [line for line in lines if line.text or line.attachments]


def _styled(lines: _Lines) -> str:
    emphasis = lines[0].emphasis if lines else PLAIN
    attachments = [each for line in lines for each in line.attachments]
    if not (emphasis or attachments):
        return joined(lines)
    cell = StyledCell(joined(lines))
    cell.emphasis, cell.attachments = emphasis, attachments
    return cell


def _question_column(roles: Sequence[ColumnRole | None]) -> int:
    return next(i for i, role in enumerate(roles) if role in (ColumnRole.TEXT, ColumnRole.CLUE))


def _with_flags_as_signs(rows: Sequence[_LinedRow]) -> Sequence[_LinedRow]:
    """A column of ones and noughts beside the options marks them, as + and - would."""
    for column in zip(*rows, strict=True):
        flags = [cell for cell in column if len(cell) == 1 and cell[0].text.isdecimal()]
        texts = [cell[0].text for cell in flags]
        if set(texts) == {"0", "1"} and texts.count("0") >= texts.count("1"):
            for cell in flags:
                cell[0] = Line(cell[0].number, "+" if cell[0].text == "1" else "-")
    return rows


def _is_headed_sheet(rows: Sequence[Row], roles: Sequence[ColumnRole | None]) -> bool:
    """Not so where each option has a row of its own."""
    asked = _question_column(roles)
    whole = sum(bool(row[asked]) and filled(row) > 1 and not _lettered(row[asked]) for row in rows)
    numbered = sum(row[0].rstrip(".)").isdecimal() for row in rows)
    return 2 * whole > len(rows) and not 0 < 2 * numbered < len(rows)


def _is_bare_sheet(rows: Sequence[Row]) -> bool:
    texts = [[cell for cell in row if cell and not LABEL_ALONE.fullmatch(cell)] for row in rows]
    if len(rows) < 2 or any(keyword_of(each[0]) or _lettered(each[0]) for each in texts if each):
        return False
    asking = sum(len(each) > 1 and "?" in "".join(each[:2]) for each in texts)
    glossed = sum(sorted(" " in cell for cell in each) == [False, True] for each in texts)
    # A question, then a cell for each option.
    wide = sum(
        filled(row) > 3 and bool(each) and " " in each[0] and not any("\n" in cell for cell in row)
        for row, each in zip(rows, texts, strict=True)
    )
    return 3 * max(asking, glossed, wide) > 2 * len(rows)


def _lettered(text: str) -> bool:
    label = label_of(Line(0, text))
    return bool(label and label.name.isalpha() and label.style.startswith(")"))


def _lists_options(cell: _Lines) -> bool:
    labels = map(label_of, one_to_a_line(cell))
    return len(cell) > 2 or sum(bool(label and label.firm) for label in labels) > 1


def _in_reading_order(rows: Sequence[_LinedRow]) -> Sequence[_LinedRow]:
    """Variants that stand side by side, with the same numbers, are read one after the other."""
    if any(map(_repeats_its_number, rows)):
        return [[cell] for column in zip(*rows, strict=True) for cell in column]
    return rows


def _repeats_its_number(row: _LinedRow) -> bool:
    labels = [label_of(cell[0]) if len(cell[0].text) > 10 else None for cell in row if cell]
    numbers = [label.name for label in labels if label and label.firm and label.name.isdecimal()]
    return len(numbers) == len(labels) > 1 and len(set(numbers)) == 1


def _row_lines(row: _LinedRow, roles: Sequence[ColumnRole | None]) -> _Lines:
    """A cell with only a label or a mark joins the text beside it. A heading becomes a keyword."""
    lines: _Lines = []
    lead = ""
    filled_cells = [(cell, role) for cell, role in zip(row, roles, strict=False) if cell]
    for cell, role in filled_cells:
        text, last = joined(cell), cell is filled_cells[-1][0]
        if role is ColumnRole.IGNORED and (lines or not LABEL_ALONE.fullmatch(text)):
            continue
        if lines and last and len(lines) < 3 and (CELL_MARK.fullmatch(text) or text == "-"):
            lines[-1] = _between("", lines[-1], " ✓" if text != "-" else "")
        elif _states_the_answer(cell, role, lines, last=last):
            lines.append(Line(cell[0].number, text if keyword_of(text) else f"Ответ: {text}"))
        elif role is ColumnRole.NOTE:
            lines.append(Line(cell[0].number, f"Примечание: {text}"))
        elif not (last or (lead and text.isdecimal())) and (opening := _as_lead(text)):
            lead += opening
        else:
            asks = role in (ColumnRole.TEXT, ColumnRole.CLUE) and not label_of(cell[0])
            lines += _between(lead or ("Вопрос: " if asks else ""), cell[0]), *cell[1:]
            lead = ""
    return lines


def _as_lead(text: str) -> str:
    """What a cell's label, mark or caption would be at the start of a line."""
    if LABEL_ALONE.fullmatch(text) or text in ("+", "*"):
        return f"{text}) " if text.isalnum() else f"{text} "
    keyword = keyword_of(text)
    return f"{text.rstrip(':.')}: " if keyword and keyword.end == len(text) else ""


def _states_the_answer(
    cell: _Lines, role: ColumnRole | None, before: _Lines, *, last: bool
) -> bool:
    """A column headed «Ответы» may hold the options instead."""
    if role not in _ANSWER_ROLES:
        listed = len(before) > 2 or _lists_options(before)
        return last and listed and bool(LABEL_ALONE.fullmatch(joined(cell)))
    label = label_of(cell[0])
    is_option = label and label.firm and label.end < len(cell[0].text) and len(before) < 2
    return bool(before) and not (is_option or _lists_options(cell))


def _between(before: str, line: Line, after: str = "") -> Line:
    looks = line.looks and [*[PLAIN] * len(before), *line.looks, *[PLAIN] * len(after)]
    return replace(line, text=f"{before}{line.text}{after}", looks=looks)


def as_paragraphs(table: Table) -> Iterator[Paragraph]:
    """For the host to see: a row to a paragraph, unless its cells have several."""
    for row in table.rows:
        if any(len(cell) > 1 for cell in row):
            yield from (paragraph for cell in row for paragraph in cell)
        elif cells := [cell[0] for cell in row if cell]:
            runs = [
                run
                for cell in cells
                for run in (BETWEEN_CELLS, Run(f"{cell.label} ".lstrip()), *cell.runs)
            ]
            attachments = [each for cell in cells for each in cell.attachments]
            yield Paragraph(runs[1:], attachments=attachments, line=cells[0].line)
