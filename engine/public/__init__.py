"""All that the audience may know. Nothing here imports the rules or can hold a secret."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Gift:
    """One of the host's prizes."""

    name: str
    picture: str = ""


@dataclass(frozen=True)
class Bonus:
    """A change to a player's money or points that the host has announced. It holds no total."""

    serial: int
    """From 1 within the game, which tells two equal bonuses apart."""
    player: int
    name: str
    amount: int
    """Below zero for a penalty."""
    reason: str


@dataclass(frozen=True, kw_only=True)
class View:
    """A game in play, as the audience sees it. Each game has its own subclass."""

    game: str
    """The game's tag."""
    bonus: Bonus | None = None
    """The latest, however long ago it was announced."""

    def bonus_since(self, earlier: "View") -> Bonus | None:
        """The one that the move from `earlier` to this view has announced."""
        return None if self.bonus == earlier.bonus else self.bonus


@dataclass(frozen=True, kw_only=True)
class Brief:
    """A game's house rules, as far as the audience needs them. Each game has its own subclass."""

    game: str
    """The game's tag."""
