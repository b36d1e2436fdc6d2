"""The field for a picture and a clip, and the part of a form for what follows the answer."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.media import Clip, Media
from studio.audience.clip_feed import ClipFeed
from studio.clips.inspector import ClipInspector
from studio.control.actions import Action, StudioAction
from studio.editor.packs.fields import ItemField
from studio.editor.packs.media.listening import ClipListening
from studio.packs.items import Item
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind
from studio.widgets.labels import FittedLabel, Remark
from studio.widgets.layout import column, rescale, row
from studio.wording.language import Translator

if TYPE_CHECKING:
    from studio.editor.packs.media.clip_editor import ClipEditor


class MediaContext(NamedTuple):
    """What all the media fields of the editor share."""

    folder: Path
    """Of the library's media."""
    inspector: ClipInspector
    listening: ClipListening


class AttachedFile(QWidget):
    """A line that names a picture or a lost clip, and offers to replace it or to remove it."""

    def __init__(self, tr: Translator, name: str, icon: Icon) -> None:
        super().__init__()
        self.replace = Button(tr("Replace…"), ButtonKind.LINK)
        self.remove = Button(tr("Remove"), ButtonKind.LINK, icon=Icon.CROSS)
        label = FittedLabel(name, theme.HINT, theme.MUTED, icon)
        self.setLayout(row((label, 1), self.replace, self.remove, gap=4, margins=(4, 0)))


class MediaField(QWidget):
    """A picture and a clip, with their problems beneath. With neither, it takes no room.

    Its button `add` is for the form to place.
    """

    changed = Signal(Media, str)
    """The media as the author wants it, and the spot in which a run of keys makes one edit."""
    file_wanted = Signal()
    used = Signal()
    feed_changed = Signal()

    def __init__(self, tr: Translator, context: MediaContext, has_keys: Callable[[], bool]) -> None:
        """`has_keys` tells whether keys are for this field's clip."""
        super().__init__()
        self._tr = tr
        self._context = context
        self._has_keys = has_keys
        self.media = Media()
        self.add = Button(Action.MEDIA.label(tr), ButtonKind.LINK, icon=Icon.PICTURE)
        self.add.set_tip(tr("A picture, a sound or a video: {key}", key=Action.MEDIA.key))
        self.picture = AttachedFile(tr, tr("Picture"), Icon.PICTURE)
        self.lost_clip = AttachedFile(tr, tr("Clip"), Icon.SOUND)
        self.clip: ClipEditor | None = None
        """Made for the first clip, so that the editor opens without it."""
        self.remark = Remark()
        for button in (self.add, self.picture.replace, self.lost_clip.replace):
            button.clicked.connect(self.file_wanted)
        self.picture.remove.clicked.connect(self._remove_picture)
        self.lost_clip.remove.clicked.connect(self._remove_clip)
        self._box = column(self.picture, self.lost_clip, self.remark, gap=2)
        self.setLayout(self._box)
        self.hide()

    @property
    def has_clip(self) -> bool:
        """Whether there is one to trim and to play."""
        return bool(self.clip and self.media.clip and self.clip.isVisible())

    @property
    def seconds(self) -> float:
        """The length of the clip's file; 0 until it is known."""
        facts = self.clip.outline.facts if self.clip else None
        return facts.seconds if facts else 0

    @property
    def playing(self) -> bool:
        return bool(self.clip and self.clip.playing)

    @property
    def feed(self) -> ClipFeed | None:
        return self.clip.feed if self.clip and self.has_clip else None

    def load(self, media: Media, uid: str) -> None:
        """Show the media of the item with this uid."""
        self.media, clip = media, media.clip
        present = False
        if clip and (present := (path := self._context.folder / clip.file).is_file()):
            self._clip_editor().load(clip, path, uid)
        if self.clip:
            self.clip.setVisible(present)
        self.picture.setVisible(bool(media.picture))
        self.lost_clip.setVisible(bool(clip) and not present)
        self.setVisible(bool(media.picture or clip))

    def show_problem(self, text: str, *, blocks: bool) -> None:
        (self.remark.refuse if blocks else self.remark.advise)(text)

    def _clip_editor(self) -> "ClipEditor":
        if self.clip is None:
            from studio.editor.packs.media.clip_editor import ClipEditor

            context = self._context
            self.clip = ClipEditor(self._tr, context.inspector, context.listening, self._has_keys)
            self.clip.changed.connect(self._take_clip)
            self.clip.used.connect(self.used)
            self.clip.feed_changed.connect(self.feed_changed)
            self._box.insertWidget(self._box.indexOf(self.remark), self.clip)
            rescale(self.clip)
        return self.clip

    def _take_clip(self, clip: Clip | None, spot: str) -> None:
        self.changed.emit(replace(self.media, clip=clip), spot)

    def _remove_clip(self) -> None:
        self._take_clip(None, "")

    def _remove_picture(self) -> None:
        self.changed.emit(replace(self.media, picture=""), "")


class RevealSection(QWidget):
    """What the audience gets after the answer: an explanation, and media of its own."""

    def __init__(self, tr: Translator, media: MediaField, play_on: StudioAction) -> None:
        super().__init__()
        self.media = media
        self.explanation = ItemField(tr("An explanation for the audience"))
        self.play_on = Button.for_action(play_on, ButtonKind.LINK, icon=Icon.PLAY, show_key=False)
        self.play_on.set_text(tr("Play on"))
        self.play_on.set_tip(f"{play_on.text()}: {play_on.action.key}")
        heading = FittedLabel(tr("After the answer"), theme.STRONG)
        tools = row((heading, 1), self.play_on, media.add, gap=4)
        self.setLayout(column(tools, self.explanation, media, gap=4))

    def load(self, item: Item) -> None:
        """All but the explanation, which the form loads with its other texts."""
        self.media.load(item.reveal, item.uid)
        self.play_on.setVisible(item.clip is not None)
