"""How the rules say no."""

from enum import Enum, auto


class Reason(Enum):
    """Each kind of bad move or bad setup. A comment names the facts that come with it."""

    NOT_NOW = auto()
    GAME_OVER = auto()
    STILL_HIDDEN = auto()
    NOT_WAITED_FOR = auto()  # player
    OUT_OF_RANGE = auto()  # value, low, high
    BAD_RULE = auto()  # rule, low, high
    PLAYER_COUNT = auto()  # count

    BAD_ORDER = auto()  # players
    OPTION_COUNT = auto()  # count
    NOTHING_TO_DISPUTE = auto()

    UNPLAYABLE_WORD = auto()  # word
    BAD_BOARD = auto()
    CELL_OPEN = auto()  # cell
    TILE_OPEN = auto()  # position
    NOT_A_LETTER = auto()  # text
    LETTER_CALLED = auto()  # letter
    BAD_GUESS = auto()
    WORD_IS_DUE = auto()

    BAD_NAME = auto()  # high
    NO_AMOUNT = auto()
    LONG_REASON = auto()  # high
    NOT_PLAYING = auto()  # player
    CANNOT_WITHDRAW = auto()
    SEATS_FIXED = auto()
    ROUND_FULL = auto()  # count
    BAD_RESHUFFLE = auto()

    STALE = auto()
    NO_SPARE = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NO_CLOCK = auto()
    BLACKED_OUT = auto()
    NO_MEDIA = auto()
    CLIP_HIDDEN = auto()


class RefusalError(Exception):
    """A move that the rules forbid. It carries a reason and facts, never a sentence."""

    def __init__(self, reason: Reason, **facts: object) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts


def require(condition: object, reason: Reason, **facts: object) -> None:
    if not condition:
        raise RefusalError(reason, **facts)


def require_within(value: int, allowed: range) -> None:
    require(value in allowed, Reason.OUT_OF_RANGE, value=value, low=allowed[0], high=allowed[-1])


def require_rule(rule: str, value: int, low: int, high: int) -> None:
    require(low <= value <= high, Reason.BAD_RULE, rule=rule, low=low, high=high)
