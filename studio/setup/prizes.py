"""The host's prizes: those that the library keeps, the selected one, and those of the show."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QMimeData, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.gifts import LONGEST_PRIZE
from engine.public import Gift
from studio.control.actions import Action
from studio.setup.options import RulesContext
from studio.storage.errors import StorageError
from studio.storage.media import media_folder
from studio.storage.rulebook import Rulebook, StoredPrize
from studio.ui.shapes import draw_card
from studio.ui.text import Align, draw_text
from studio.widgets import theme
from studio.widgets.buttons import Button, ConfirmButton
from studio.widgets.dialogs import PICTURES, ask_to_open
from studio.widgets.drawing import Drawing, DrawState
from studio.widgets.forms import Accent, Panel, line_edit
from studio.widgets.keyboard import has_focus
from studio.widgets.layout import row
from studio.widgets.page import offer_action
from studio.widgets.painted import PaintedLabel
from studio.widgets.pictures import PictureLoader, keep_picture, local_files, read_picture
from studio.widgets.tables import CONTENTS, STRETCH, Cell, ListView
from studio.wording.language import Translator
from studio.wording.reasons import explain

R = TypeVar("R")


class SavedPrizes(Panel):
    """The list of the prizes that the library keeps for all shows."""

    selected = Signal()
    replaced = Signal(Gift, Gift)
    """A prize as it was, and as it is."""
    changed = Signal()
    """The library's list has changed."""
    failed = Signal(str)

    def __init__(self, tr: Translator, context: RulesContext) -> None:
        super().__init__(tr("Your prizes"))
        self._tr = tr
        self._rulebook = Rulebook(context.library)
        self._rows: list[StoredPrize] = []
        self.new = line_edit(tr("A new prize"), "", LONGEST_PRIZE)
        self.add = Button(tr("Add"), on_click=self._add)
        when_empty = tr("Type a prize's name above. The list is kept for all your shows.")
        self.list = ListView(tr("Your prizes"), (STRETCH, CONTENTS), when_empty=when_empty)
        self.delete = ConfirmButton(context.debouncer)
        self.lay_out(row((self.new, 1), self.add, gap=8), (self.list, 1), self.delete)
        self.share_room()
        self.new.returnPressed.connect(self._add)
        self.list.current_changed.connect(self._select)
        offer_action(
            self,
            tr,
            Action.DELETE,
            self.delete.click,
            text=tr("Delete from the list"),
            takes_key=lambda _key: has_focus(self.list),
        )
        self.delete.confirmed.connect(self._delete)
        self.reload()

    @property
    def gift(self) -> Gift | None:
        row = self._row
        return Gift(row.name, row.picture) if row else None

    def reload(self) -> None:
        """Read the list afresh, and select a prize that an undo has brought back."""
        with self.reporting_errors():
            rows = enumerate(self._rulebook.prizes())
            back = (index for index, row in rows if row not in self._rows)
            self._show_rows(next(back, max(0, self.list.current_row)))

    def replace_prize(self, new: Gift) -> None:
        """Save this in place of the selected prize."""
        row, old = self._row, self.gift
        if row and old != new:
            with self.reporting_errors():
                self._rulebook.save(StoredPrize(id=row.id, name=new.name, picture=new.picture))
                self._show_rows(self.list.current_row)
                self.replaced.emit(old, new)
                self.changed.emit()

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        self.failed.emit("")
        try:
            yield
        except StorageError as error:
            self.failed.emit(explain(self._tr, error))

    @property
    def _row(self) -> StoredPrize | None:
        index = self.list.current_row
        return self._rows[index] if 0 <= index < len(self._rows) else None

    def _cells(self, prize: StoredPrize) -> tuple[Cell, Cell]:
        tr = self._tr
        remark = "" if prize.picture else tr("no picture")
        return Cell(prize.name, strong=True), Cell(remark, theme.MUTED, align=Align.AlignRight)

    def _select(self) -> None:
        tr = self._tr
        why_not = "" if self._row else tr("Add a prize first.")
        self.delete.offer(tr("Delete from the list"), why_not=why_not)
        self.selected.emit()

    def _add(self) -> None:
        tr = self._tr
        self.new.setFocus()
        if name := " ".join(self.new.text().split()):
            with self.reporting_errors():
                self._rulebook.save(StoredPrize(name=name, picture=""))
                self.new.clear()
                self._show_rows(len(self._rows))
                self.changed.emit()
        else:
            self.failed.emit(tr("Type the prize's name first."))

    def _delete(self) -> None:
        if row := self._row:
            with self.reporting_errors():
                self._rulebook.delete(row)
                self._show_rows(self.list.current_row)
                self.changed.emit()

    def _show_rows(self, current: int) -> None:
        self._rows = self._rulebook.prizes()
        with QSignalBlocker(self.list):
            self.list.set_rows(list(map(self._cells, self._rows)))
            self.list.set_current_row(min(current, len(self._rows) - 1))
        self._select()


class ShowPrizes(Panel, Generic[R]):
    """The base of a game's panel with the prizes of one show.

    They are copies, so the show keeps one that leaves the library.
    """

    edited = Signal()

    def __init__(self, title: str, rules: R) -> None:
        super().__init__(title, Accent.SECRET)
        self.rules = rules
        """Only their prizes count."""
        self.uses: dict[str, Callable[[Gift], None]] = {}
        """The ways to put a prize into the show, by their buttons' labels."""

    def load(self, rules: R) -> None:
        raise NotImplementedError

    def replace_prize(self, old: Gift, new: Gift) -> None:
        raise NotImplementedError

    def _change(self, rules: R) -> None:
        if rules != self.rules:
            self.load(rules)
            self.edited.emit()


@dataclass(frozen=True)
class PrizePicture(Drawing):
    """A prize's picture in a frame, or the text while there is none."""

    path: Path | None = None

    def draw(self, painter: QPainter, box: QRectF, _state: DrawState) -> None:
        draw_card(painter, box, 8, theme.GROUND, theme.RAISED, dashed=self.path is None)
        room, image = box.adjusted(10, 10, -10, -10), read_picture(self.path) if self.path else None
        if image is None or image.isNull():
            draw_text(painter, room, self.text, theme.PROSE, theme.MUTED, Align.AlignHCenter)
            return
        size = image.size().toSizeF().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        target = QRectF(room.topLeft(), size)
        target.moveCenter(room.center())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(target, image)


class PrizeSection(QWidget):
    """The form's tab of prizes: the saved ones, the selected one, and those of the show."""

    edited = Signal()
    failed = Signal(str)

    def __init__(self, tr: Translator, context: RulesContext, in_show: ShowPrizes[Any]) -> None:
        super().__init__()
        self._tr = tr
        self._folder = context.folder
        self.saved = SavedPrizes(tr, context)
        self.in_show = in_show
        self.loader = PictureLoader(tr, self)
        self.loader.refused.connect(self.failed)
        self.name = line_edit(tr("The prize's name"), "", LONGEST_PRIZE)
        self.picture = PaintedLabel()
        self.choose = Button(tr("Picture…"), on_click=self._ask_for_picture)
        self.no_picture = Button(tr("No picture"), on_click=partial(self._set_picture, ""))
        self.use_buttons = [
            Button(label, on_click=partial(self._pick, put)) for label, put in in_show.uses.items()
        ]
        self._selected_panel = Panel(tr("The selected prize"))
        pictures = row((self.choose, 1), (self.no_picture, 1), gap=8)
        self._selected_panel.lay_out(self.name, (self.picture, 1), pictures, *self.use_buttons)
        self._selected_panel.share_room()
        self.setLayout(row((self.saved, 1), (self._selected_panel, 1), (self.in_show, 1)))
        offer_action(
            self,
            tr,
            Action.PASTE,
            lambda: self._load_picture(QGuiApplication.clipboard().mimeData()),
            text=tr("Paste a picture"),
            takes_key=lambda _key: _has_picture(QGuiApplication.clipboard().mimeData()),
        )
        self.setAcceptDrops(True)
        for field in self.findChildren(QLineEdit):
            field.setAcceptDrops(False)
        self.name.textEdited.connect(self._rename)
        self.name.editingFinished.connect(self._restore_name)
        self.saved.selected.connect(self._show_selected)
        self.saved.replaced.connect(self.in_show.replace_prize)
        self.saved.failed.connect(self.failed)
        self.in_show.edited.connect(self.edited)
        self._show_selected()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_has_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._load_picture(event.mimeData())

    def _load_picture(self, source: Path | QMimeData) -> None:
        tr = self._tr
        if gift := self.saved.gift:
            self.loader.load(source, partial(self._keep_image, gift))
        else:
            self.failed.emit(tr("Add a prize first."))

    def _keep_image(self, gift: Gift, image: QImage) -> None:
        tr, selected = self._tr, self.saved.gift
        if selected and selected.name == gift.name:
            with self.saved.reporting_errors():
                self._set_picture(keep_picture(self._folder, image))
        else:
            self.failed.emit(tr("The selection changed before the picture opened. Add it again."))

    def _ask_for_picture(self) -> None:
        tr = self._tr
        ask_to_open(self, tr("The prize's picture"), PICTURES, self._load_picture)

    def _set_picture(self, picture: str) -> None:
        if gift := self.saved.gift:
            self.saved.replace_prize(replace(gift, picture=picture))

    @property
    def _typed(self) -> str:
        return " ".join(self.name.text().split())

    def _rename(self) -> None:
        if (gift := self.saved.gift) and self._typed:
            self.saved.replace_prize(replace(gift, name=self._typed))

    def _restore_name(self) -> None:
        """After it was emptied, or could not be saved. Spaces being typed are left alone."""
        name = gift.name if (gift := self.saved.gift) else ""
        if name != self._typed:
            self.name.setText(name)

    def _pick(self, put: Callable[[Gift], None]) -> None:
        if gift := self.saved.gift:
            put(gift)

    def _show_selected(self) -> None:
        tr, gift = self._tr, self.saved.gift
        self._selected_panel.setEnabled(gift is not None)
        self._restore_name()
        path = media_folder(self._folder) / gift.picture if gift and gift.picture else None
        self.picture.set_drawing(
            PrizePicture(tr("Drop a picture here, or paste it with Ctrl+V"), path)
        )
        self.no_picture.block("" if path else tr("No picture"))


def _has_picture(data: QMimeData | None) -> bool:
    """Excel offers a picture of any copied text too, and a browser the address of a picture."""
    if data is None:
        return False
    text = data.text().strip()
    return bool(local_files(data)) or (data.hasImage() and (not text or "://" in text))
