"""The file's own text, with its emphasis, beside what was read from it."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QModelIndex, QSignalBlocker, QSize, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QPainter,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from studio.editor.importing.messages import BLOCK_SIZE, FetchParagraphs, Paragraphs
from studio.packs.reading.blocks import Paragraph
from studio.packs.reading.emphasis import Emphasis
from studio.ui.colours import GOLD, RIGHT, faded
from studio.widgets import theme
from studio.widgets.forms import Panel
from studio.widgets.layout import zoom
from studio.widgets.tables import Cell, CellModel, Index, TableView
from studio.wording.language import Translator

_KEPT_BLOCKS = 40
_ROW_HEIGHT, _MARGIN, _TAB_WIDTH = 22, 2, 24
_LINES_ABOVE = 2
_TAB = "\N{EM SPACE} \N{EN SPACE}"
"""A tab stop may fall right after a word, and leave no gap."""
_TEXT = QColor("#C9D0E2")
"""Quieter than the usual text, so that what is bold stands out."""
_ROOT = QModelIndex()


class SourceModel(CellModel):
    """The paragraphs of the source, fetched from the worker block by block as they are shown."""

    wanted = Signal(object)
    """A `FetchParagraphs`, to be answered with `receive`."""

    def __init__(self) -> None:
        super().__init__(("",))
        self._size = 0
        self._blocks: dict[int, Sequence[Paragraph]] = {}
        """Empty for one that has been asked for."""

    def set_size(self, size: int) -> None:
        self.beginResetModel()
        self._size, self._blocks = size, {}
        self.endResetModel()

    def receive(self, reply: Paragraphs) -> None:
        if reply.block in self._blocks and reply.paragraphs:
            self._blocks[reply.block] = reply.paragraphs
            first = reply.block * BLOCK_SIZE
            last = first + len(reply.paragraphs) - 1
            self.dataChanged.emit(self.index(first, 0), self.index(last, 0))

    def paragraph(self, row: int) -> Paragraph:
        """A blank one until it arrives."""
        number, within = divmod(row, BLOCK_SIZE)
        if number not in self._blocks:
            if len(self._blocks) == _KEPT_BLOCKS:
                del self._blocks[next(iter(self._blocks))]
            self._blocks[number] = ()
            self.wanted.emit(FetchParagraphs(number))
        return block[within] if (block := self._blocks[number]) else Paragraph()

    def cell(self, row: int, _column: int) -> Cell:
        paragraph = self.paragraph(row)
        return Cell(f"{paragraph.label} {paragraph.text}".strip())

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._size


class _ParagraphDelegate(QStyledItemDelegate):
    """Draws a paragraph wrapped and set off as its author had it. Its text is never markup."""

    def __init__(self, tr: Translator, view: "SourceView", model: SourceModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self._picture, self._clip = tr("[picture]"), tr("[clip]")
        self._document = QTextDocument(self, undoRedoEnabled=False, documentMargin=_MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, box = self._view, option.rect
        if index.row() in view.marked:
            painter.fillRect(box, faded(view.mark_colour, 0.14))
            painter.fillRect(box.x(), box.y(), _MARGIN, box.height(), view.mark_colour)
        if index.row() == view.current_row and view.hasFocus():
            painter.fillRect(box, faded(theme.TEXT, 0.12))
        painter.save()
        painter.setClipRect(box)
        painter.translate(box.x() + 2 * _MARGIN, box.y())
        self._laid_out(index.row()).drawContents(painter)
        painter.restore()

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, ceil(self._laid_out(index.row()).size().height()))

    def _laid_out(self, row: int) -> QTextDocument:
        document, view, paragraph = self._document, self._view, self._model.paragraph(row)
        document.clear()
        document.setDefaultFont(view.font())
        document.setTextWidth(view.viewport().width() - 2 * _MARGIN)
        option = document.defaultTextOption()
        option.setTabStopDistance(_TAB_WIDTH * zoom(view))
        document.setDefaultTextOption(option)
        cursor, quiet = QTextCursor(document), QTextCharFormat()
        quiet.setForeground(theme.MUTED)
        if paragraph.label:
            cursor.insertText("\t" * max(0, paragraph.level - 1) + f"{paragraph.label}  ", quiet)
        for text, emphasis in paragraph.runs:
            look = _format(emphasis | Emphasis.BOLD if paragraph.heading else emphasis)
            cursor.insertText(text.replace("\t", _TAB), look)
        signs = (self._clip if each.clip else self._picture for each in paragraph.attachments)
        for sign in dict.fromkeys(signs):
            cursor.insertText(f" {sign}", quiet)
        return document


def _format(emphasis: Emphasis) -> QTextCharFormat:
    style, bold = QTextCharFormat(), Emphasis.BOLD in emphasis
    style.setFont(
        theme.weighted(800 if bold else 400),
        QTextCharFormat.FontPropertiesInheritanceBehavior.FontPropertiesSpecifiedOnly,
    )
    style.setFontItalic(Emphasis.ITALIC in emphasis)
    style.setFontUnderline(Emphasis.UNDERLINE in emphasis)
    style.setFontStrikeOut(Emphasis.STRIKE in emphasis)
    style.setForeground(theme.TEXT if bold else _TEXT)
    green, warm = Emphasis.GREEN in emphasis, Emphasis.WARM in emphasis
    if Emphasis.COLOUR in emphasis:
        style.setForeground(RIGHT if green else theme.RED_TEXT if warm else theme.BLUE_TEXT)
    if Emphasis.HIGHLIGHT in emphasis:
        style.setBackground(faded(RIGHT if green else GOLD if warm else theme.MUTED, 0.35))
    return style


class SourceView(TableView):
    """The paragraphs, with those of one record marked. Only the rows in sight are measured."""

    def __init__(self, tr: Translator, model: SourceModel) -> None:
        self.marked, self.mark_colour = range(0), GOLD
        super().__init__(tr("In the file"), model, row_height=_ROW_HEIGHT)
        self._keeping_mark = False
        """Whether the marked rows are to stay in sight as the rows' heights become known."""
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self._fit_rows)
        theme.set_text_style(self, theme.inter(13, 400))
        self.setItemDelegate(_ParagraphDelegate(tr, self, model))
        self.setSelectionMode(TableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(TableView.ScrollMode.ScrollPerItem)
        for signal in (model.dataChanged, self.verticalScrollBar().valueChanged):
            signal.connect(lambda: self._fitting.start())
        self.verticalScrollBar().actionTriggered.connect(self._let_scroll)

    def mark(self, rows: range, colour: QColor = GOLD) -> None:
        """And bring them into sight, unless the host is reading here."""
        self.marked, self.mark_colour = rows, colour
        self._keeping_mark = bool(rows) and not self.hasFocus()
        if self._keeping_mark:
            with QSignalBlocker(self):
                self.set_current_row(rows.start)
            self._fit_rows()
        self.viewport().update()

    def keyboardSearch(self, _text: str) -> None:  # noqa: N802
        """Qt's search would walk through all the rows."""

    def viewportEvent(self, event: QEvent) -> bool:
        # A tip would only repeat the paragraph.
        return event.type() is QEvent.Type.ToolTip or super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fitting.start()

    def _let_scroll(self) -> None:
        self._keeping_mark = False

    def _fit_rows(self) -> None:
        room, rows = self.viewport().height(), self.model().rowCount()
        keeping = self._keeping_mark and not self.hasFocus()
        self._fit_from(self.verticalScrollBar().value(), room, rows)
        if keeping and not self._shows(self.marked):
            top = max(0, self.marked.start - _LINES_ABOVE)
            self._fit_from(top, room, rows)
            needed = sum(map(self.rowHeight, range(top, self.marked.stop)[:BLOCK_SIZE]))
            self.updateGeometries()
            self.verticalScrollBar().setValue(top if needed <= room else self.marked.start)

    def _fit_from(self, row: int, room: int, rows: int) -> None:
        while room > 0 and row < rows:
            index = self.model().index(row, 0)
            self.setRowHeight(row, height := self.sizeHintForIndex(index).height())
            room, row = room - height, row + 1

    def _shows(self, rows: range) -> bool:
        bottom = self.rowViewportPosition(rows[-1]) + self.rowHeight(rows[-1])
        return self.rowViewportPosition(rows.start) >= 0 and bottom <= self.viewport().height()


class SourcePanel(Panel):
    """The panel of the source. It is hidden for a file that has no text to show."""

    def __init__(self, tr: Translator, *tools: QWidget) -> None:
        super().__init__(tr("In the file"))
        self.model = SourceModel()
        self.view = SourceView(tr, self.model)
        self.lay_out((self.view, 1), tools=tools)
        self.share_room()

    def show_source(self, paragraphs: int) -> None:
        self.view.mark(range(0))
        self.aside.set_text("")
        self.model.set_size(paragraphs)
