"""Pieces are drawn once, a little in each frame, and a slow machine ends on the same picture."""

from collections import deque
from concurrent.futures import Future
from dataclasses import replace
from itertools import count, islice, pairwise

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter

from studio.audience.common.basics import BackPanel, BrandLogo
from studio.audience.common.pictures import PictureFile
from studio.audience.drawing.box import Box
from studio.audience.drawing.palette import CardStyle
from studio.audience.frame import Frame, Look
from studio.audience.motion.effects import dissolve
from studio.audience.motion.sprite import resting_sprites
from studio.audience.partners.transfer import CoinPile
from studio.audience.rendering.budget import FrameBudget
from studio.audience.rendering.compositor import Compositor, render_sprites
from studio.audience.rendering.piece_cache import PieceCache
from studio.audience.scenes import scene_of
from studio.audience.stage import still_image
from studio.registry.languages import Language
from studio.ui.images import ImageCache, blank_image
from studio.ui.shapes import vertical_gradient
from tests.studio.audience.shows import LONGEST, USUAL, field_game, frames, moves
from tests.studio.audience.viewing import SteppedStage, unlike

pytestmark = pytest.mark.usefixtures("qapp")
SIZE = QSize(640, 360)
CARD = Box(100, 100, 600, 300)


def slow_stopwatch():
    """By which every operation takes a sixth of a millisecond."""
    return count(step=1 / 6000).__next__


def one_operation():
    return FrameBudget(1.5, count().__next__)


def piece_cache():
    return Compositor(SIZE, Look()).piece_cache


def painted(compositor):
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        compositor.paint(painter, [image.rect()])
    return image


@pytest.fixture
def slow_stage(qtbot):
    return SteppedStage(qtbot, stopwatch=slow_stopwatch())


def test_a_piece_drawn_step_by_step_is_the_same_as_one_drawn_at_once():
    shown = list(frames(LONGEST, Language.RUSSIAN).values())[::3]
    pieces = unlike(piece for frame in shown for piece in scene_of(frame))
    slowly, at_once, breaks = piece_cache(), piece_cache(), 0
    for piece in pieces:
        while (image := slowly.image(piece, one_operation())) is None:
            breaks += 1
        assert image == at_once.image(piece, FrameBudget()), piece
    assert breaks > len(pieces)


def test_like_pieces_share_an_image_wherever_they_stand():
    piece, drawn = scene_of(Frame(Language.ENGLISH))[0], piece_cache()
    twin = replace(piece, key="twin", box=piece.box.moved(10.3, 7.7))
    assert drawn.image(piece, FrameBudget()) is drawn.image(twin, FrameBudget(0))


def test_the_cache_forgets_the_least_recently_used():
    cache, drawn = ImageCache(most_bytes=2 * 4 * 10 * 10), []
    for key in "abacab":
        cache.get(key, lambda key=key: drawn.append(key) or blank_image(QSize(10, 10)))
    assert "".join(drawn) == "abcb"


@pytest.mark.parametrize("dissolving", [False, True])
def test_a_piece_stays_until_the_one_that_replaces_it_is_drawn(dissolving):
    old, new = (BackPanel("card", CARD, finish) for finish in (CardStyle.PANEL, CardStyle.PAPER))
    before, after = (
        resting_sprites((old,)),
        dissolve(old, new, 0.8) if dissolving else resting_sprites((new,)),
    )
    compositor = Compositor(SIZE, Look())
    compositor.arrange(before, FrameBudget())
    assert compositor.arrange(after, one_operation()) == []
    assert (compositor.held_back, painted(compositor)) == (1, render_sprites(before, Look(), SIZE))
    assert compositor.arrange(after, FrameBudget())
    assert (compositor.held_back, painted(compositor)) == (0, render_sprites(after, Look(), SIZE))


def test_a_count_is_drawn_whole_since_the_next_frame_wants_another():
    assert piece_cache().image(CoinPile("coins", CARD, 3, 10), one_operation()) is not None


def test_pieces_that_only_change_places_in_the_stack_are_repainted():
    apart = BackPanel("apart", CARD.moved(0, 500), CardStyle.PANEL)
    shot = resting_sprites(
        (BackPanel("one", CARD, CardStyle.PANEL), BackPanel("other", CARD, CardStyle.PAPER), apart)
    )
    compositor = Compositor(SIZE, Look())
    upper, _lower = compositor.arrange(shot, FrameBudget())
    assert compositor.arrange((shot[1], shot[0], shot[2]), FrameBudget()) == [upper]


def test_motion_does_not_wait_for_a_picture_to_be_decoded(tmp_path):
    pixels, drawn = Future(), piece_cache()
    photo = BrandLogo("picture", Box(0, 0, 300, 300), PictureFile(tmp_path, 0, 1, pixels))
    title = scene_of(Frame(Language.ENGLISH))[0]
    coming = deque([photo, title])
    assert drawn.image(photo, FrameBudget(60)) is None
    drawn.draw_ahead(coming, FrameBudget(60))
    assert list(coming) == [photo]
    decoded = QImage(9, 9, QImage.Format.Format_RGB32)
    decoded.fill(QColor("lime"))
    pixels.set_result(decoded)
    drawn.draw_ahead(coming, FrameBudget(60))
    assert not coming
    assert drawn.image(photo, FrameBudget(0)).pixelColor(50, 50) == QColor("lime")


@pytest.mark.parametrize("source_side", [20, 333, 1152])
def test_a_photograph_shows_no_seams(tmp_path, source_side):
    source, pixels = QImage(source_side, source_side, QImage.Format.Format_RGB32), Future()
    with QPainter(source) as painter:
        painter.fillRect(source.rect(), vertical_gradient(QColor("black"), QColor("white")))
    pixels.set_result(source)
    photo = BrandLogo("picture", Box(0, 0, 900, 900), PictureFile(tmp_path, 0, 1, pixels))
    image = piece_cache().image(photo, FrameBudget())
    column = [image.pixelColor(150, y - image.offset().y()) for y in range(300)]
    assert {colour.alpha() for colour in column} == {255}
    steps = {below.red() - above.red() for above, below in pairwise(column)}
    assert steps <= {0, 1, 2}
    assert column[-1].red() - column[0].red() > 230


def test_a_slow_machine_catches_up_while_the_motion_lasts(slow_stage):
    caught_up = 0
    for kind, (before, after) in list(moves(USUAL).items())[::6]:
        slow_stage.start(before, after)
        while slow_stage.moving:
            was_behind = slow_stage.behind
            slow_stage.time += 1 / 60
            slow_stage.advance()
            caught_up += was_behind and slow_stage.moving and not slow_stage.behind
        assert slow_stage.after() == still_image(after, slow_stage.size()), kind
    assert caught_up


def test_a_reduced_fade_starts_when_its_pieces_are_drawn(slow_stage):
    look = Look(reduced_motion=True)
    before, after = (replace(f, look=look) for f in moves(USUAL)["give>partners-return"])
    slow_stage.start(before, after)
    images = []
    while slow_stage.moving:
        images.append(slow_stage.after(1 / 120))
        assert not slow_stage.behind
    assert (
        images[0] == images[3] != images[-9] != images[-1] == still_image(after, slow_stage.size())
    )


def opening_moves():
    return [Frame(Language.RUSSIAN, view) for view, _ in islice(field_game(USUAL, 0), 5)]


def test_moves_in_a_rush_draw_little_each_and_end_on_the_still_picture(slow_stage, monkeypatch):
    first, *rush = opening_moves()
    slow_stage.present(first)
    draw, drawn = PieceCache._draw, []
    monkeypatch.setattr(PieceCache, "_draw", lambda *args: drawn.append(args) or draw(*args))
    for frame in rush:
        slow_stage.present(frame, fresh=True)
    assert len(drawn) < len(scene_of(rush[-1])) / 4
    assert slow_stage.images_until_still()[-1] == still_image(rush[-1], slow_stage.size())


def test_moves_in_a_rush_wait_for_no_drawing_and_an_undo_is_whole_at_once(slow_stage):
    first, *rush = opening_moves()
    slow_stage.present(first)
    for frame in rush:
        slow_stage.present(frame, fresh=True)
    assert slow_stage.behind
    slow_stage.present(rush[-2])
    assert not slow_stage.behind
    assert slow_stage.after() == still_image(rush[-2], slow_stage.size())
