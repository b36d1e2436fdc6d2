"""Where the parts of a round stand, and the header with its theme and its round."""

from dataclasses import dataclass

from engine.public.field import FINAL, SUPERGAME, FieldView
from studio.audience.common.basics import HEADER, HEADER_MIDDLE, Pill, logo_and_title
from studio.audience.drawing.box import strip
from studio.audience.drawing.canvas import RIGHT, Canvas
from studio.audience.drawing.palette import Tone
from studio.audience.drawing.piece import Piece, Pieces
from studio.audience.drawing.typography import HEAVY, Spacer, caps_line, text_line
from studio.audience.frame import Look
from studio.wording.language import Translator

CLUE = strip(132, 150)
TRAY = strip(293, 218)
PICTURE = strip(140, 371).start(560)
"""At most. The clue and the tray make way for it."""
VIDEO = PICTURE._replace(width=650)
UNDER_WORD = strip(548, 478)
"""All that is under the word."""
BOARD = UNDER_WORD.band(0, 358).start(1150)
PLAYERS = UNDER_WORD.band(0, 358).end(530)
CALLED = UNDER_WORD.band(398, 80).start(1150)
NEWS = UNDER_WORD.band(398, 80).end(530)


@dataclass(frozen=True)
class RoundProgress(Piece):
    """The round's name, over a bar with a step for each round."""

    title: str
    rounds: tuple[int, ...]
    current: int

    def paint(self, canvas: Canvas) -> None:
        canvas.line(self.box.band(0, 44), caps_line(self.title, Tone.TEXT, 34), RIGHT)
        count = len(self.rounds)
        steps = self.box.band(52, 8).end(48 * count - 8).columns(count, gap=8)
        for number, step in zip(self.rounds, steps, strict=True):
            if number == self.current:
                canvas.fill(step, 4, Tone.GOLD)
            else:
                canvas.fill(step, 4, Tone.TEXT, 0.6 if number < self.current else 0.18)


def header(view: FieldView, look: Look, tr: Translator) -> Pieces:
    if not view.round:
        return
    yield from logo_and_title(tr("Word Field"), look)
    if view.puzzle and view.theme:
        theme = *caps_line(tr("Theme")), Spacer(22), *text_line(view.theme, 38, Tone.GOLD, HEAVY)
        yield Pill("theme", HEADER_MIDDLE.inset(0 if look.title or look.logo else -120, 0), theme)
    rounds = list(range(1, len(view.seating) + 1))
    if len(rounds) > 1:
        rounds.append(FINAL)
    if view.round == SUPERGAME:
        rounds.append(SUPERGAME)
    yield RoundProgress(
        "round", HEADER.end(340), round_name(view.round, tr), tuple(rounds), view.round
    )


def round_name(number: int, tr: Translator) -> str:
    if number == SUPERGAME:
        return tr("Supergame")
    return tr("Final") if number == FINAL else tr("Round {number}", number=number)
