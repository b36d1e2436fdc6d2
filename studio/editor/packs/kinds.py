"""What the editor knows of each game's items, and how one looks on the display."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from engine.game import State
from engine.public import View
from studio.audience.frame import ClockReading, Frame, Look, MediaOnAir
from studio.audience.legibility import cramped_texts
from studio.packs.checks import ItemFault, ItemPart, Problem, media_by_part
from studio.packs.items import Item, ItemShape
from studio.registry.games import GameParts
from studio.registry.languages import SOURCE_LANGUAGE, Language
from studio.show.dealer import Dealer
from studio.show.stock import ItemT, Supply, supply
from studio.widgets.pictures import is_picture
from studio.wording.language import Translator, translator
from studio.wording.phrases import with_stand_ins

if TYPE_CHECKING:
    from studio.editor.packs.fields import AnswerFields

_SURELY_LEGIBLE_PROMPT, _SURELY_LEGIBLE = 130, 28
"""Characters on one line. Asking the display takes a hundred times as long as the other checks."""
_LONGEST_EXPLANATION = 600
"""Characters. More may fit, but a hall would not read them."""
_SECONDS = 30
_MOST_PLAYERS = 12


class Moment(Enum):
    """The part of an item's turn that its preview shows."""

    CLOSE_UP = auto()
    """Its media has the whole screen."""
    ASKED = auto()
    REVEALED = auto()


@dataclass(frozen=True)
class KindLabels:
    """The editor's words for one kind of items."""

    plural: str
    new: str
    one: str
    prompt: str
    answer: str
    slot: str
    """What an item may be pinned to: a tour or a round."""
    any_slot: str
    usual_show: str


@dataclass(frozen=True)
class ItemKind(Generic[ItemT]):
    """How the editor counts, edits and previews the items of one game."""

    dealer: type[Dealer[Any, ItemT]]
    usual_opening: State
    """The opening of the show by which a pack's supply is counted."""
    labels: Callable[[Translator], KindLabels]
    slot_name: Callable[[Translator, int], str]
    slot_mark: Callable[[Translator, int], str]
    answer_fields: Callable[[Translator], "AnswerFields[ItemT]"]
    draft: Callable[[str], ItemT]
    """Makes an item of the one text that is known of it."""
    answered: Callable[[str, str], ItemT]
    """Makes an item of its prompt, and of a title that is its answer."""
    view: Callable[[ItemT, tuple[str, ...], bool], View]
    """The item on the air among players with these names: as asked, or else once answered."""
    text_pieces: tuple[str, ...]
    """How the keys of the display's pieces start, for those that hold an item's texts."""

    @property
    def item_type(self) -> type[ItemT]:
        return self.dealer.item_type

    @property
    def needs(self) -> dict[int, int]:
        """How many items each tour or round of the usual show takes."""
        return self.dealer.needs(self.usual_opening)

    def fits(self, shape: ItemShape, slot: int) -> bool:
        return self.dealer.fits(self.usual_opening, shape, slot)

    def supply(self, shapes: Mapping[ItemShape, int]) -> Supply:
        return supply(shapes, self.needs, self.fits)


ITEM_KINDS: GameParts[ItemKind[Any]] = GameParts(lambda game: game.item_kind)


def preview_frame(
    kind: ItemKind[Any],
    item: Item,
    language: Language,
    look: Look,
    folder: Path,
    *,
    moment: Moment = Moment.ASKED,
) -> Frame:
    """The item as the audience would see it. `folder` holds its media."""
    names = with_stand_ins(translator(language), (), _MOST_PLAYERS)
    view = kind.view(item, names, moment is Moment.REVEALED)
    clock = ClockReading(_SECONDS, _SECONDS, running=False)
    media = MediaOnAir(close_up=moment is not Moment.ASKED)
    return Frame(language, view, clock, look, folder, media=media)


def display_problems(kind: ItemKind[Any], folder: Path, item: Item) -> Iterator[Problem]:
    """Lost media, and texts too small to read in any tour or round that the item serves."""
    for part, media in media_by_part(item).items():
        if media.picture and not is_picture(folder / media.picture):
            yield Problem(ItemFault.LOST_PICTURE, part)
        if media.clip and not (folder / media.clip.file).is_file():
            yield Problem(ItemFault.LOST_CLIP, part)
    yield from _cramped_when_asked(kind, folder, item)
    if _is_explanation_too_long(kind, folder, item):
        yield Problem(ItemFault.TOO_LONG, ItemPart.EXPLANATION)


def _is_explanation_too_long(kind: ItemKind[Any], folder: Path, item: Item) -> bool:
    text = item.reveal.explanation
    if len(text) <= _SURELY_LEGIBLE_PROMPT and text.isprintable():
        return False
    if len(text) > _LONGEST_EXPLANATION:
        return True
    frame = preview_frame(kind, item, SOURCE_LANGUAGE, Look(), folder, moment=Moment.REVEALED)
    return text in cramped_texts(frame, ("explanation",)).small


def _cramped_when_asked(kind: ItemKind[Any], folder: Path, item: Item) -> Iterator[Problem]:
    prompt, answer, *wrong, theme, _note, _explanation = item.texts
    longest = max(map(len, (answer, theme, *wrong)))
    room = 0.5 if item.media else 1
    short = len(prompt) <= _SURELY_LEGIBLE_PROMPT * room and longest <= _SURELY_LEGIBLE * room
    if short and "".join((prompt, answer, theme, *wrong)).isprintable():
        return
    small: set[str] = set()
    dwarfed: set[str] = set()
    seen: list[Frame] = []
    for each in [item.pinned(n) for n in kind.needs if kind.fits(item.shape, n)] or [item]:
        frame = preview_frame(kind, each, SOURCE_LANGUAGE, Look(), folder)
        if frame not in seen:
            seen.append(frame)
            cramped = cramped_texts(frame, kind.text_pieces)
            small |= cramped.small
            dwarfed |= cramped.dwarfed
    for part, text in (
        (ItemPart.PROMPT, prompt),
        (ItemPart.ANSWER, answer),
        (ItemPart.THEME, theme),
    ):
        if text and text in small:
            yield Problem(ItemFault.TOO_LONG, part)
    if prompt and prompt in dwarfed - small:
        yield Problem(ItemFault.DWARFED, ItemPart.PROMPT)
    for index, text in enumerate(wrong):
        if text in small:
            yield Problem(ItemFault.TOO_LONG, ItemPart.WRONG, index)
