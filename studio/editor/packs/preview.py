"""The editor's preview: the selected item as the audience would see it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QTimer

from engine.public.media import ClipKind
from studio.audience.clip_feed import ClipFeed
from studio.audience.frame import Frame
from studio.audience.stage import Stage
from studio.control.broadcast import Broadcast
from studio.editor.packs.kinds import Moment, preview_frame
from studio.editor.packs.session import PackSession
from studio.editor.packs.table import ItemTable
from studio.registry.languages import Language
from studio.storage.media import media_folder
from studio.widgets.buttons import ButtonKind, RadioGroup
from studio.widgets.forms import Panel
from studio.wording.language import Translator

_LAG_MS = 60
"""So that a key held down never waits for the picture."""


class ItemPreview(Panel):
    """A stage, and for an item with media or an explanation, the choice of the moment on it."""

    def __init__(
        self,
        tr: Translator,
        session: PackSession,
        table: ItemTable,
        broadcast: Broadcast,
        feeds: Callable[[], tuple[ClipFeed | None, ClipFeed | None]],
    ) -> None:
        """`feeds` gives those of the item's clip and of the one after its answer."""
        super().__init__(tr("How the audience will see it"))
        self._tr = tr
        self._session = session
        self._table = table
        self._broadcast = broadcast
        self._feeds = feeds
        self._wanted = Moment.ASKED
        self.stage = Stage()
        self.stage.setAccessibleName(tr("How the audience will see it"))
        names = {
            Moment.CLOSE_UP: tr("Close-up"),
            Moment.ASKED: tr("In play"),
            Moment.REVEALED: tr("Answer"),
        }
        self.moments = RadioGroup(names, Moment.ASKED, ButtonKind.LINK)
        self.moments.changed.connect(lambda: self.show_moment(self.moments.value))
        self.moments.hide()
        self.aside.set_text(tr("not on air"))
        self.lay_out(self.stage, tools=(self.moments,))
        self._timer = QTimer(self, singleShot=True, interval=_LAG_MS)
        self._timer.timeout.connect(self.present)

    def refresh(self) -> None:
        self._timer.start()

    def show_moment(self, moment: Moment) -> None:
        """It stays for the next items too, as far as they have such a moment."""
        if moment is not self._wanted:
            self._wanted = moment
            self.refresh()

    def present(self) -> None:
        """At once, since a feed may be about to go."""
        session, look, lines = self._session, self._broadcast.next_look, self._table.selected
        language = Language(session.pack.language) if session.pack else self._tr.language
        moment = self._offer_moments()
        if not lines or not isinstance(item := lines[0].item, session.kind.item_type):
            self.stage.present(Frame(language, look=look))
            return
        folder = media_folder(session.folder)
        frame = preview_frame(session.kind, item, language, look, folder, moment=moment)
        feed, reveal_feed = self._feeds()
        media = replace(frame.media, feed=feed, reveal_feed=reveal_feed)
        self.stage.present(replace(frame, media=media))

    def _offer_moments(self) -> Moment:
        tr, item = self._tr, next((line.item for line in self._table.selected), None)
        seen = item and (item.picture or (item.clip and item.clip.kind is ClipKind.VIDEO))
        has = {Moment.CLOSE_UP: seen, Moment.REVEALED: item and item.reveal}
        for moment, there in has.items():
            self.moments.buttons[moment].setVisible(bool(there))
        self.moments.setVisible(any(has.values()))
        self.aside.set_text("" if any(has.values()) else tr("not on air"))
        self.moments.show_value(self._wanted if has.get(self._wanted) else Moment.ASKED)
        return self.moments.value
