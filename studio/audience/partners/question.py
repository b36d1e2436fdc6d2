"""The scenes of a question and its options: announced, asked, locked and revealed."""

from dataclasses import dataclass
from enum import Enum

from engine.public.partners import PartnersView, Phase, Play, Question, Stakes
from studio.audience.common.basics import Caption, TextBlock
from studio.audience.common.countdown import CLOCK_KEY, StatusDisc, countdown
from studio.audience.common.pictures import PicturePiece, illustration
from studio.audience.drawing.box import GAP, SAFE_AREA, Box, strip
from studio.audience.drawing.canvas import LEFT, RIGHT, Canvas
from studio.audience.drawing.palette import CardStyle, Tone
from studio.audience.drawing.piece import Piece, Pieces
from studio.audience.drawing.typography import (
    HEAVY,
    SEMIBOLD,
    RichLine,
    Spacer,
    accent,
    accented_line,
    text_line,
    text_style,
)
from studio.audience.frame import Frame
from studio.audience.partners.money import stake_cards
from studio.audience.partners.roles import RoleCard, card_width, role_cards
from studio.ui.shapes import Icon
from studio.wording.language import Translator, figure

_MOST_IN_A_ROW = 3
_NARROW = 1500
"""Beside a picture, options stand one above another."""
_PICTURE = strip(150, 614).start(660)
_MOST_LETTERS = 200
"""In all the options, beyond which the picture gives some of its room to them."""


class OptionState(Enum):
    """How an option stands, with the card style and the icon that show it."""

    OPEN = CardStyle.OPTION, None
    LOCKED = CardStyle.GOLD, Icon.LOCK
    RIGHT = CardStyle.RIGHT, Icon.CHECK
    WRONG = CardStyle.DANGER, Icon.CROSS
    PASSED_OVER = CardStyle.VACANT, None

    def __init__(self, card_style: CardStyle, icon: Icon | None) -> None:
        self.card_style = card_style
        self.icon = icon


@dataclass(frozen=True)
class OptionCard(Piece):
    """One option of a question, with its letter."""

    letter: str
    text: str
    state: OptionState

    has_siblings = True

    @property
    def glowing(self) -> bool:
        return self.state.icon is not None

    def paint(self, canvas: Canvas) -> None:
        box, state = self.box, self.state
        if state is OptionState.OPEN:
            canvas.fill(box.moved(0, 8), min(28, box.height / 4), Tone.INK, 0.3)
        surface = canvas.card(box, min(28, box.height / 4), state.card_style, glowing=self.glowing)
        side = min(80, box.height - 28, box.width / 9)
        inside = box.inset(min(20, side / 4), 4)
        key = inside.start(side).middle(side, side)
        if state is OptionState.OPEN:
            ink = canvas.card(key, side / 5, CardStyle.GOLD).text
        else:
            canvas.fill(key, side / 5, Tone.SHADOW)
            ink = surface.glow if state.icon else Tone.DIM
        canvas.line(key, text_line(self.letter, side * 0.6, ink, HEAVY))
        if state.icon:
            canvas.icon(
                Box.square(*inside.end(side).centre, side * 0.6), state.icon, surface.caption
            )
        room = inside.trimmed(left=side + 12, right=side)
        canvas.text(room, self.text, text_style(min(58, box.height * 0.52)), surface.text)


def _question_and_options(
    area: Box, question: Question, chosen: int | None, tr: Translator
) -> Pieces:
    count = len(question.options)
    wide = area.width > _NARROW
    if wide and count <= _MOST_IN_A_ROW:
        text, boxes = area.band(8, 184), area.band(212, 120).columns(count)
    else:
        rows = 2 if wide else count if count <= _MOST_IN_A_ROW else -(-count // 2)
        height = 192 if rows == 2 else 236
        text = area.trimmed(top=0 if wide else 4, bottom=height + 16)
        boxes = area.trimmed(top=area.height - height).grid(count, rows, gap=16 if wide else 12)
    yield TextBlock("question", text, question.text, text_style(68))
    for index, box in enumerate(boxes):
        yield _option(box, question, index, _option_state(index, chosen, question.right), tr)


def right_answer(question: Question, top: float, tr: Translator) -> Pieces:
    """The question in small, over its right option."""
    assert question.right is not None
    yield TextBlock(
        "question", strip(top, 72), question.text, text_style(38, SEMIBOLD), Tone.SECONDARY
    )
    width = min(1500, max(660, text_style(46).width(question.options[question.right]) + 240))
    yield _option(
        strip(top + 82, 88).middle(width), question, question.right, OptionState.RIGHT, tr
    )


def _option(
    box: Box, question: Question, index: int, state: OptionState, tr: Translator
) -> OptionCard:
    letter = tr.language.option_letters[index]
    return OptionCard(f"option/{index}", box, letter, question.options[index], state)


def _option_state(index: int, chosen: int | None, right: int | None) -> OptionState:
    if right is None:
        return OptionState.LOCKED if index == chosen else OptionState.OPEN
    if index == right:
        return OptionState.RIGHT
    return OptionState.WRONG if index == chosen else OptionState.PASSED_OVER


@dataclass(frozen=True)
class _Layout:
    """Where the parts of a question stand, with or without a picture."""

    cards: Box
    clock: Box
    body: Box
    """For the question and its options."""
    photo: PicturePiece | None = None

    def under_cards(self, blue: RichLine, red: RichLine) -> Pieces:
        row = self.cards.band(self.cards.height + 10, 44).inset(28, 0)
        width = card_width(self.cards) - 28
        yield Caption("blue/stakes", row.start(width), blue, LEFT)
        yield Caption("red/stakes", row.end(width), red, RIGHT)

    def question(self, view: PartnersView, tr: Translator) -> Pieces:
        assert view.question
        if self.photo:
            yield self.photo
        chosen = None if view.together else view.plays[0].option
        yield from _question_and_options(self.body, view.question, chosen, tr)


def question_scene(view: PartnersView, frame: Frame, tr: Translator) -> Pieces:
    layout = _layout(view, frame)
    yield from (_teams if view.together else _partners)(layout.cards, view, tr)
    if view.question and not view.waiting:
        yield _locked(layout.clock, view, tr)
    elif frame.clock:
        yield countdown(layout.clock, frame.clock, tr)
    if view.question is None:
        call = tr("Get ready for question {number}", number=accent(view.question_number))
        yield Caption("headline", strip(410, 110), accented_line(call, 70))
        yield from stake_cards(strip(548, 208), view.stakes, tr)
    else:
        yield from layout.under_cards(*_stakes(view.stakes, tr))
        yield from layout.question(view, tr)


def verdict_scene(view: PartnersView, frame: Frame, tr: Translator) -> Pieces:
    """Seen only in passing, on the way to the gifts."""
    layout, right = _layout(view, frame), sum(bool(play.right) for play in view.plays)
    if view.together:
        text = tr("Right: {right} of {count}", right=right, count=len(view.plays))
        yield from _teams(layout.cards, view, tr)
    else:
        text = tr("Right!")
        yield from _partners(layout.cards, view, tr)
    icon, tone = (Icon.CHECK, Tone.RIGHT) if right else (Icon.CROSS, Tone.DANGER)
    yield StatusDisc(CLOCK_KEY, layout.clock, icon, text, tone)
    yield from layout.under_cards(*_stakes(view.stakes, tr))
    yield from layout.question(view, tr)


def wrong_answer_scene(view: PartnersView, play: Play, frame: Frame, tr: Translator) -> Pieces:
    layout = _layout(view, frame)
    blue = tr("Blue · pays a penalty"), view.player(play.blue).name
    red = tr("Red · pays a penalty"), view.player(play.red).name
    yield from role_cards(layout.cards, blue, red, play, acting=False)
    verdict = tr("No answer") if play.timed_out else tr("Wrong")
    yield StatusDisc(CLOCK_KEY, layout.clock, Icon.CROSS, verdict, Tone.DANGER)

    def penalty(amount: int) -> RichLine:
        return accented_line(
            accent(tr("{amount} maf", amount=figure(-amount))), 44, bright=Tone.DANGER
        )

    stakes = view.stakes
    yield from layout.under_cards(penalty(stakes.blue_penalty), penalty(stakes.red_penalty))
    yield from layout.question(view, tr)


def _layout(view: PartnersView, frame: Frame) -> _Layout:
    photo = None
    if question := view.question:
        wordy = max(map(len, question.options)) * len(question.options) > _MOST_LETTERS
        room = _PICTURE.start(480) if wordy else _PICTURE
        photo = illustration(frame.pictures, question.media.picture, room)
    if not photo:
        return _Layout(strip(184, 156), Box.square(960, 262, 236), strip(400, 364))
    rest = SAFE_AREA.trimmed(left=photo.box.width + GAP * 1.5)
    cards = rest.band(_PICTURE.y - SAFE_AREA.y, 124)
    clock = Box.square(*cards.moved(0, 12).centre, 164)
    return _Layout(cards, clock, cards.band(180, _PICTURE.height - 180), photo)


def _partners(area: Box, view: PartnersView, tr: Translator) -> tuple[RoleCard, RoleCard]:
    (play,) = view.plays
    blue = tr("Blue · answers"), view.player(play.blue).name
    red = tr("Red · partner"), view.player(play.red).name
    return role_cards(area, blue, red, play, acting=True)


def _teams(area: Box, view: PartnersView, tr: Translator) -> tuple[RoleCard, RoleCard]:
    count = len(view.plays)
    waiting = view.waiting if view.phase is Phase.ANSWER else ()
    ready = count - len(waiting) - sum(play.timed_out for play in view.plays)
    if view.phase is Phase.READING:
        progress = tr("All at once")
    else:
        progress = tr("Ready: {ready} of {count}", ready=ready, count=count)
    blues, reds = (tr("Blues · answer"), progress), (tr("Reds · partners"), tr("Waiting"))
    return role_cards(area, blues, reds, None, acting=True)


def _locked(box: Box, view: PartnersView, tr: Translator) -> Piece:
    if all(play.timed_out for play in view.plays):
        return StatusDisc(CLOCK_KEY, box, Icon.CROSS, tr("No answer"), Tone.DANGER)
    text = tr("Answers locked") if view.together else tr("Answer locked")
    return StatusDisc(CLOCK_KEY, box, Icon.LOCK, text, Tone.GOLD)


def _stakes(stakes: Stakes, tr: Translator) -> tuple[RichLine, RichLine]:
    def stake(text: str, tone: Tone) -> RichLine:
        return accented_line(text, 26, SEMIBOLD, plain=Tone.SECONDARY, bright=tone)

    blue = (
        *stake(tr("right {sum}", sum=accent(figure(stakes.reward, signed=True))), Tone.RIGHT),
        Spacer(36),
        *stake(tr("wrong {sum}", sum=accent(figure(-stakes.blue_penalty))), Tone.DANGER),
    )
    red = stake(tr("if wrong {sum}", sum=accent(figure(-stakes.red_penalty))), Tone.DANGER)
    return blue, red
