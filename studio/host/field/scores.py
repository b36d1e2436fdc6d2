"""The round's players, with their scores."""

from engine.field import turns
from engine.field.state import FieldState
from engine.public.field import Phase, Sector
from studio.control.secrets import MASK
from studio.control.selection import MoveSelection
from studio.host.field.drawings import ScoreRow
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.forms import Accent, Panel
from studio.widgets.painted import DrawingGrid
from studio.wording.field.names import way_out

_USUAL_ROWS = 3


class ScoresPanel(Panel):
    """The panel with a row for each player of the round."""

    def __init__(self, selection: MoveSelection[FieldState]) -> None:
        tr = selection.console_words
        secret = not selection.state.rules.open_scores
        super().__init__(tr("Players and scores"), Accent.SECRET if secret else Accent.PLAIN)
        self._selection = selection
        self._rows = DrawingGrid()
        if secret:
            self.aside.set_text(tr("only you"), theme.SECRET, Icon.LOCK)
        self.lay_out((self._rows, 1))
        self.share_room()

    def refresh(self) -> None:
        tr, state = self._selection.console_words, self._selection.state
        points = state.points or dict.fromkeys(state.seats(1), 0)
        rows = [
            ScoreRow(
                state.name(player),
                number=player,
                status=self._status(player),
                points=MASK if self._masked else str(points[player]),
                unit=tr.unit(None if self._masked else points[player]),
                active=player in (state.turn, state.round_winner),
                out=player in state.out,
            )
            for player in sorted(points)
        ]
        self._rows.set_drawing(rows, 1, _USUAL_ROWS)

    @property
    def _masked(self) -> bool:
        return self._selection.secrets_hidden and not self._selection.state.rules.open_scores

    def _status(self, player: int) -> str:
        tr, state = self._selection.console_words, self._selection.state
        if player in state.out:
            return tr("out: {why}", why=way_out(tr, state.out[player]))
        if state.payout and player == state.winner and not self._masked:
            return tr("takes home {points}", points=tr.money(state.payout.points))
        if player == state.round_winner:
            return tr("wins the round")
        if player != state.turn:
            return tr("waiting") if state.in_play else ""
        if state.phase is Phase.LETTER and state.cell is Sector.DOUBLE:
            return tr("a hit multiplies the score")
        if state.phase is Phase.LETTER and not self._masked:
            return tr("+{points} for each letter", points=turns.letter_value(state))
        if state.lone_moves_left:
            return tr("%n move(s) before the word", "", state.lone_moves_left)
        return tr("playing")
