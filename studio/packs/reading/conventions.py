"""The ways in which a whole file can name its right answers without saying so."""

from enum import StrEnum


class Convention(StrEnum):
    """One such way. A reading lists those that it rests on, and the host can choose another.

    The command line takes and prints these values.
    """

    FIRST_OPTION = "first"
    LAST_OPTION = "last"
    BOLD = "bold"
    ITALIC = "italic"
    UNDERLINE = "underline"
    HIGHLIGHT = "highlight"
    COLOUR = "colour"
    GREEN = "green"
    CAPITALS = "capitals"
    FROM_ONE = "from-1"
    """A number is the right option's position, and the first is 1."""
    FROM_ZERO = "from-0"
    NUMBER_IS_ANSWER = "value"
    """A number is the right option's own text."""
    LETTER_BY_PLACE = "letter-place"
    """Answers and options are lettered in different alphabets, and Б is the second option."""
    LETTER_BY_LOOK = "letter-look"
    """Likewise, and В is the option lettered B."""
    BRACKETS = "brackets"
    """What closes a question in brackets is its answer."""
    SAME_LINE = "same-line"
    """A dash or a question mark parts a question from its answer."""
    NEXT_LINE = "next-line"
    """The line under a question is its answer."""
    OTHER_ANSWERS = "other-answers"
    """Only ever chosen: a clip's typed answer gets the others in its theme as options."""
    NONE = "none"
    """Only ever chosen: nothing is assumed, and the host settles what the file does not state."""
