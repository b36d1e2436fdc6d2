"""The selected player's panels: their profile, their merging with another, and their history."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from studio.audience.frame import Measure
from studio.control.actions import Action
from studio.host.players.measures import fraction, measure_text, measure_title, placing_name
from studio.host.players.photos import Avatar
from studio.setup.names import LONGEST_NAME, tidy_name
from studio.show.careers import Career, currency_of
from studio.storage.games import GameStatus
from studio.storage.members import ClubPlayer
from studio.storage.participation import Participation
from studio.ui.colours import GOLD
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.buttons import Button, ButtonKind
from studio.widgets.forms import Accent, Panel, line_edit
from studio.widgets.keyboard import has_focus
from studio.widgets.labels import FittedLabel, caption
from studio.widgets.layout import column, row
from studio.widgets.page import offer_action
from studio.widgets.painted import PaintedButton
from studio.widgets.tables import STRETCH, Cell, LazyRows, RowsModel, TableView
from studio.wording.direction import isolated, joined
from studio.wording.games import game_name
from studio.wording.language import Translator, figure
from studio.wording.moments import day
from studio.wording.players import distinction

_LONGEST_NOTE = 60
_PER_GAME = (Measure.WINNINGS, Measure.RIGHT, Measure.GIVES, Measure.RETURNS)


class ProfilePanel(Panel):
    """A player's photo, name and note, and the buttons that act on the player."""

    photo_requested = Signal()
    merge_requested = Signal()
    remove_requested = Signal()
    """Or, for one who is removed, bringing them back."""

    def __init__(self, tr: Translator, photos: Path) -> None:
        super().__init__(tr("Player"))
        self._tr = tr
        self._photos = photos
        self.player: ClubPlayer | None = None
        self.name = line_edit(tr("A player's name"), "", LONGEST_NAME)
        theme.set_text_style(self.name, theme.inter(18, 700))
        self.note = line_edit(
            tr("A note, to tell namesakes apart. Only you see it"), "", _LONGEST_NOTE
        )
        offer_action(self, tr, Action.RENAME, self.edit_name)
        photo = offer_action(self, tr, Action.MEDIA, self.photo_requested.emit, text=tr("Photo…"))
        self._merge_action = offer_action(
            self, tr, Action.MERGE, self.merge_requested.emit, text=tr("Merge with…")
        )
        self.remove_action = offer_action(self, tr, Action.DELETE, self.remove_requested.emit)
        self.avatar = PaintedButton()
        self.avatar.clicked.connect(photo.trigger)
        self.photo = Button.for_action(photo, icon=Icon.PICTURE, show_key=False)
        self.no_photo = Button(tr("Remove the photo"))
        self.separate = Button(tr("Separate"))
        self.merge = Button.for_action(self._merge_action, show_key=False)
        self.remove = Button.for_action(self.remove_action, show_key=False)
        tools = row(self.photo, self.no_photo, None, self.separate, self.merge, self.remove, gap=8)
        self.lay_out(row(self.avatar, (column(self.name, self.note, tools, gap=6), 1), gap=16))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def typed(self) -> tuple[str, str]:
        """The name and the note in the fields."""
        return tidy_name(self.name.text()), tidy_name(self.note.text())

    def show_player(self, player: ClubPlayer, aliases: list[str], *, alone: bool) -> None:
        tr, earlier, self.player = self._tr, self.player, player
        # What is being typed outlasts a refresh, unless the player has changed under it.
        if earlier is None or _described(earlier) != _described(player):
            self.name.setText(player.name)
            self.note.setText(player.note)
        photo = self._photos / player.photo if player.photo else None
        tip = tr("Choose a photo, drop one here, or paste it with Ctrl+V")
        self.avatar.set_drawing(Avatar(tr("Photo…"), name=player.name, photo=photo), tip=tip)
        self.no_photo.setVisible(bool(photo))
        self.aside.set_text(tr("Also played as: {names}", names=joined(aliases)) if aliases else "")
        self.separate.setVisible(bool(aliases))
        self._merge_action.block(tr("There is nobody to merge with.") if alone else "")
        self.remove_action.setText(
            tr("Bring the player back") if player.removed else tr("Remove the player")
        )

    def edit_name(self) -> None:
        self.name.setFocus()
        self.name.selectAll()


def _described(player: ClubPlayer) -> tuple[str, str, str]:
    return player.uid, player.name, player.note


class MergePanel(Panel):
    """What stands in the profile's place while the host looks for the player who is to stay."""

    confirmed = Signal()
    cancelled = Signal()

    def __init__(self, tr: Translator) -> None:
        super().__init__(tr("Merging two players"), Accent.ACTIVE)
        self._tr = tr
        self.player: ClubPlayer | None = None
        """The one whose games are to go to another. None while there is no merging."""
        self._words = FittedLabel(style=theme.inter(16, 600, wrap=True))
        self._words.lines = 3
        cancel = offer_action(self, tr, Action.CANCEL, self.cancelled.emit, text=tr("Cancel"))
        self.cancel = Button.for_action(cancel)
        self._confirm_action = offer_action(
            self,
            tr,
            Action.CONFIRM,
            self.confirmed.emit,
            text=tr("Merge"),
            takes_key=lambda _key: not has_focus(self.cancel),
        )
        self.confirm = Button.for_action(self._confirm_action, ButtonKind.PRIMARY)
        self.lay_out(self._words, row(None, self.cancel, self.confirm, gap=8))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def propose(self, into: ClubPlayer | None) -> None:
        tr, player = self._tr, self.player
        assert player
        why_not = ""
        if into and into.uid != player.uid and not into.removed:
            words = tr(
                "The games of {name} go to {other}, whose name stays.",
                name=self._distinct_name(player),
                other=self._distinct_name(into),
            )
        else:
            words = why_not = tr(
                "In the list, select the player who is the same person as {name}.",
                name=self._distinct_name(player),
            )
        self._words.set_text(words)
        self._confirm_action.block(why_not)

    def _distinct_name(self, player: ClubPlayer) -> str:
        return f"{isolated(player.name)} ({isolated(distinction(self._tr, player))})"


class MeasureCard(QFrame):
    """One of a player's figures, under its title."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.value = FittedLabel(style=theme.TITLE, colour=GOLD)
        self.remark = FittedLabel(style=theme.HINT, colour=theme.MUTED)
        self.setLayout(column(caption(title), self.value, self.remark, gap=0, margins=(10, 7)))


class HistoryPanel(Panel):
    """A player's figures, and the table of the games that they come from."""

    def __init__(self, tr: Translator) -> None:
        super().__init__(tr("History"))
        self._tr = tr
        self.figures = {measure: MeasureCard(measure_title(tr, measure)) for measure in Measure}
        titles = (
            tr("Date"),
            tr("Game"),
            tr("Result"),
            *(measure_title(tr, m) for m in _PER_GAME),
            tr("Prizes"),
        )
        self._model = RowsModel([title.upper() for title in titles])
        self.games = TableView(
            tr("Games"),
            self._model,
            (164, *[STRETCH] * (len(titles) - 1)),
            when_empty=tr("No games yet"),
            headings=True,
        )
        cards = ((card, len(card.accessibleName()) + 6) for card in self.figures.values())
        self.lay_out(row(*cards, gap=8), (self.games, 1))
        self.share_room()

    def show_career(self, career: Career) -> None:
        for measure, card in self.figures.items():
            card.value.set_text(measure_text(career, measure))
            card.remark.set_text(self._remark(career, measure))
        if len(career.winnings) > 1:
            self._show_winnings_apart(career)
        self._model.set_rows(LazyRows(career.parts, self._cells))

    def _show_winnings_apart(self, career: Career) -> None:
        """The latest currency's sum is the card's figure, and the others follow it."""
        first, *others = (self._tr.with_currency(c).money(n) for c, n in career.winnings.items())
        card = self.figures[Measure.WINNINGS]
        card.value.set_text(first)
        card.remark.set_text("+ " + joined(others))

    def _remark(self, career: Career, measure: Measure) -> str:
        tr = self._tr
        count, whole = fraction(career, measure)
        if measure is Measure.WINNINGS:
            return tr.with_currency(next(iter(career.winnings), tr.currency)).unit(count)
        return self._share(count, whole) if whole else ""

    def _share(self, count: int, whole: int) -> str:
        tr = self._tr
        return tr("{count} of {whole}", count=count, whole=whole) if whole else "—"

    def _cells(self, played: Participation) -> tuple[Cell, ...]:
        tr, score, prize = self._tr, played.score, played.placing.takes_prize
        won = figure(score.winnings)
        if played.currency:
            won = tr.with_currency(currency_of(played.currency)).money(score.winnings)
        finished = played.status == GameStatus.FINISHED
        result = placing_name(tr, played.placing) if finished else tr("not finished")
        return (
            Cell(day(tr, played.at)),
            Cell(game_name(tr, played.game)),
            Cell(result, GOLD if prize else None, strong=prize),
            Cell(won if prize else "—"),
            Cell(self._share(score.right, score.asked)),
            Cell(self._share(score.given, score.earned)),
            Cell(self._share(score.returned, score.received)),
            Cell(played.prizes or "—", tip=played.prizes),
        )
