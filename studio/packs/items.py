"""Questions and words as their authors write them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import count
from secrets import token_hex
from typing import NamedTuple, Self

from engine.letters import alphabet_of
from engine.media import NO_REVEAL, Clip, Media, Reveal

_PROCESS, _SERIALS = token_hex(12), count()

CAUTION = "⚠"
"""Starts a line of a note, in which an import says what it could not bring."""


def new_uid() -> str:
    """Those of one process run in order, so that a large import only appends to their index."""
    return f"{_PROCESS}{next(_SERIALS):08x}"


def folded(text: str) -> str:
    """Text for comparing and sorting: case, ё/е and spacing do not count."""
    text = text.casefold().replace("ё", "е").strip()
    return text if text.isprintable() and "  " not in text else " ".join(text.split())


class ItemShape(NamedTuple):
    """All that decides which tours or rounds an item can serve."""

    size: int
    """A question's number of options, 1 for a word, and 0 for a draft of either."""
    pin: int | None
    exact: bool = False
    """None of the question's options may be left out."""

    def makes(self, options: int) -> bool:
        """Whether such a question can be asked with so many options."""
        return self.size == options if self.exact else self.size >= options


@dataclass(frozen=True, kw_only=True, slots=True)
class Item:
    """A question or a word, as a pack holds it."""

    uid: str = field(default_factory=new_uid, compare=False)
    theme: str = ""
    note: str = ""
    picture: str = ""
    """The name of a file among the library's media."""
    clip: Clip | None = None
    reveal: Reveal = NO_REVEAL
    dismissed: str = field(default="", compare=False)
    """The marks of the warnings that its author has found false, with spaces between them."""

    @property
    def media(self) -> Media:
        """What goes with its asking."""
        return Media(self.picture, self.clip)

    @property
    def files(self) -> tuple[str, ...]:
        """The names of all its pictures and clips."""
        return (*self.media.files, *self.reveal.files)

    @property
    def media_gist(self) -> str:
        """Equal for items that are asked with the same picture and the same stretch of a clip."""
        return self.picture + (f"{self.clip.file} {self.clip.start:g}" if self.clip else "")

    @property
    def clips(self) -> tuple[Clip, ...]:
        return tuple(clip for clip in (self.clip, self.reveal.clip) if clip)

    def with_media(self, media: Media) -> Self:
        return replace(self, picture=media.picture, clip=media.clip)

    def with_files_renamed(self, name_of: Callable[[str], str]) -> Self:
        """A file whose new name is empty is dropped."""
        renamed = self.with_media(self.media.renamed(name_of))
        return replace(renamed, reveal=self.reveal.renamed(name_of))

    @property
    def prompt(self) -> str:
        """What the players are told."""
        raise NotImplementedError

    @property
    def answer(self) -> str:
        raise NotImplementedError

    @property
    def shape(self) -> ItemShape:
        raise NotImplementedError

    @property
    def gist(self) -> str:
        """Equal for items that the audience would take for the same one."""
        raise NotImplementedError

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.prompt, self.answer, self.theme, self.note, self.reveal.explanation)

    @property
    def fingerprint(self) -> int:
        """The gist as a number that SQLite can index."""
        digest = blake2b(self.gist.encode(errors="replace"), digest_size=8).digest()
        return int.from_bytes(digest, signed=True)

    def pinned(self, pin: int | None) -> Self:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, slots=True)
class QuestionItem(Item):
    """A question for Partners, with its right option and its wrong ones."""

    text: str = ""
    right: str = ""
    wrong: tuple[str, ...] = ()
    tour: int | None = None
    """The only tour that its author wants it in."""
    right_at: int | None = None
    """If it keeps all its options in their order: how many wrong ones precede the right one."""

    @property
    def prompt(self) -> str:
        return self.text

    @property
    def answer(self) -> str:
        return self.right

    @property
    def shape(self) -> ItemShape:
        size = len(self.wrong) + 1
        distinct = len({self.right, *self.wrong}) == size
        whole = (self.text or self.picture or self.clip) and self.right and self.wrong and distinct
        return ItemShape(size if whole else 0, self.tour, self.right_at is not None)

    @property
    def gist(self) -> str:
        return folded(f"{self.text} | {self.right} | {self.media_gist}")

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.text, self.right, *self.wrong, self.theme, self.note, self.reveal.explanation)

    def pinned(self, pin: int | None) -> Self:
        return replace(self, tour=pin)

    @property
    def order(self) -> list[int]:
        """Its options as the author has them: indexes into `options`, where 0 is the right one."""
        order = list(range(1, len(self.wrong) + 1))
        order.insert(self.right_at or 0, 0)
        return order

    def options(self, size: int) -> tuple[str, ...]:
        """The right option, then the first wrong ones; fewer than `size` if it has too few."""
        return (self.right, *self.wrong[: size - 1])


@dataclass(frozen=True, kw_only=True, slots=True)
class WordItem(Item):
    """A word for Word Field, with its clue."""

    word: str = ""
    clue: str = ""
    round: int | None = None
    """The only round that its author wants it in: 1 to 3, 4 for the final, 5 for the supergame."""

    @property
    def prompt(self) -> str:
        return self.clue

    @property
    def answer(self) -> str:
        return self.word

    @property
    def shape(self) -> ItemShape:
        return ItemShape(
            int(bool((self.clue or self.picture or self.clip) and alphabet_of(self.word))),
            self.round,
        )

    @property
    def gist(self) -> str:
        return folded(self.word)

    def pinned(self, pin: int | None) -> Self:
        return replace(self, round=pin)


@dataclass(frozen=True)
class Pack:
    """A named set of questions and words in one language."""

    name: str
    language: str
    questions: tuple[QuestionItem, ...] = ()
    words: tuple[WordItem, ...] = ()

    @property
    def items(self) -> tuple[Item, ...]:
        return (*self.questions, *self.words)
