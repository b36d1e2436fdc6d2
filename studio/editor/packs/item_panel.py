"""The right-hand panel: the selected item's preview, and its form."""

from collections.abc import Mapping

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from studio.audience.clip_feed import ClipFeed
from studio.control.actions import Action, StudioAction
from studio.control.broadcast import Broadcast
from studio.editor.packs.fields import ItemField
from studio.editor.packs.form import ItemForm
from studio.editor.packs.kinds import Moment
from studio.editor.packs.media.field import MediaContext
from studio.editor.packs.preview import ItemPreview
from studio.editor.packs.session import PackSession
from studio.editor.packs.table import ItemTable
from studio.packs.searching import TextMatch
from studio.widgets.forms import Panel
from studio.widgets.keyboard import has_focus
from studio.widgets.layout import column, rescale, scrolling, zoom
from studio.wording.language import Translator

_FORM_HEIGHT = 456
_FOCUS_MARGIN = 20
"""Room for the remark beneath a field."""


class ItemPanel(QWidget):
    """The selected item as the audience would see it, and its form beneath."""

    change_wanted = Signal(object, str)
    """As `ItemForm.change_wanted`."""
    file_wanted = Signal(bool)
    trimming_changed = Signal()

    def __init__(
        self,
        tr: Translator,
        session: PackSession,
        table: ItemTable,
        actions: Mapping[Action, StudioAction],
        broadcast: Broadcast,
        context: MediaContext,
    ) -> None:
        super().__init__()
        self._tr = tr
        self._session = session
        self._table = table
        self._actions = actions
        self._context = context
        self.trimming = False
        """Whether a clip's timeline has the focus."""
        self._marked: ItemField | None = None
        self._forms: dict[str, ItemForm] = {}
        self.preview = ItemPreview(tr, session, table, broadcast, self._feeds)
        self.stage = self.preview.stage
        form_panel = Panel()
        self._box = column(margins=(4, 0))
        self._scroll = scrolling(self._box)
        # After the form has been laid out anew: a field grows as it is typed in.
        self._scroll_timer = QTimer(self, singleShot=True, interval=0)
        self._scroll_timer.timeout.connect(self._show_focus)
        self._scroll.verticalScrollBar().rangeChanged.connect(lambda: self._scroll_timer.start())
        form_panel.setLayout(column(self._scroll, margins=(9, 9)))
        self.setLayout(column(self.preview, (form_panel, 1)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        session.changed.connect(self.refresh)
        table.selection_changed.connect(self.refresh)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._scroll_timer.start)
        application.focusChanged.connect(self._follow_focus)

    @property
    def form(self) -> ItemForm:
        session = self._session
        if session.game not in self._forms:
            self._forms[session.game] = form = ItemForm(
                self._tr, session, self._actions, self._context
            )
            form.file_wanted.connect(self.file_wanted)
            form.moment_wanted.connect(self.preview.show_moment)
            form.feed_changed.connect(self.preview.present)
            form.change_wanted.connect(self.change_wanted)
            self._box.addWidget(form)
            rescale(form)
        return self._forms[session.game]

    def refresh(self) -> None:
        if self._session.locked:  # The lines are stale, and would replace a theme being typed.
            return
        current, lines = self.form, self._table.selected
        for form in self._forms.values():
            shown = form is current and bool(lines)
            if not shown and (focus := form.focusWidget()) and has_focus(focus):
                self._table.setFocus()
            form.setVisible(shown)
        if lines:
            with self._session.reporting_failure():
                current.load(lines)
        self._scroll_timer.start()
        self.preview.refresh()

    def mark(self, match: TextMatch | None) -> None:
        """Highlight what the search has found in the selected item, and nothing else."""
        if self._marked:
            self._marked.box.setExtraSelections([])
        fields = self.form.stored_fields  # Too few, if a pack file has brought an empty option.
        self._marked = fields[match.field] if match and match.field < len(fields) else None
        if match and self._marked:
            self._marked.mark(match.start, match.end)
            self._scroll_timer.start()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        widescreen = (self.width() - 32) * 9 // 16
        room = self.height() - round((_FORM_HEIGHT + 20) * zoom(self))
        self.stage.setFixedHeight(max(widescreen * 3 // 5, min(widescreen, room)))

    def _show_focus(self) -> None:
        """Scroll to all of the marked or focused field: `ensureWidgetVisible` shows its cursor."""
        forms = self._scroll.widget()
        for field in (self._marked, QApplication.focusWidget()):
            if field and forms and forms.isAncestorOf(field):
                middle = field.mapTo(forms, field.rect().center())
                self._scroll.ensureVisible(0, middle.y(), 0, field.height() // 2 + _FOCUS_MARGIN)

    def _feeds(self) -> tuple[ClipFeed | None, ClipFeed | None]:
        return self.form.media.feed, self.form.reveal.media.feed

    def _follow_focus(self, _earlier: QWidget | None, focus: QWidget | None) -> None:
        """The hints and the preview follow what is being worked on."""
        form = self._forms.get(self._session.game)
        fields = (form.media, form.reveal.media) if form else ()
        trimming = any(field.clip and field.clip.timeline is focus for field in fields)
        if trimming != self.trimming:
            self.trimming = trimming
            self.trimming_changed.emit()
        if form and focus and form.isAncestorOf(focus):
            if form.in_reveal:
                self.preview.show_moment(Moment.REVEALED)
            elif not (form.media.isAncestorOf(focus) or self._context.listening.player):
                self.preview.show_moment(Moment.ASKED)
