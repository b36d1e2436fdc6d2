"""What is wrong with an item, as a sentence for its author."""

from studio.packs.checks import LONG_CLIP_SECONDS, ItemFault, ItemPart, Problem, usual_tours
from studio.packs.items import Item, QuestionItem
from studio.wording.language import Translator
from studio.wording.reasons import quoted


def with_other_named(tr: Translator, problem: Problem, other: Item, pack: str) -> Problem:
    """With the detail that finds the item which it repeats or contradicts."""
    if problem.fault is ItemFault.DUPLICATE:
        return problem._replace(detail=quoted(pack))
    by_answer = problem.fault in (ItemFault.CONTRADICTION, ItemFault.SAME_ANSWER)
    text = other.answer if by_answer else other.prompt
    text = text or other.answer
    detail = tr("“{text}” in “{pack}”.", text=quoted(text), pack=quoted(pack))
    return problem._replace(detail=detail)


def fault_title(tr: Translator, fault: ItemFault) -> str:
    """A warning in a few words, for a menu or a list."""
    return {
        ItemFault.ALIKE_OPTION: tr("options that are alike"),
        ItemFault.GIVES_WORD_AWAY: tr("the word is given away"),
        ItemFault.TOO_LONG: tr("a text is too long"),
        ItemFault.DWARFED: tr("the question is shown small"),
        ItemFault.LOST_PICTURE: tr("a lost picture"),
        ItemFault.LOST_CLIP: tr("a lost clip"),
        ItemFault.LONG_CLIP: tr("a very long clip"),
        ItemFault.AUTOMATIC_NAME: tr("a file's name for an answer"),
        ItemFault.SAME_ANSWER: tr("the same answer to another clip"),
        ItemFault.DUPLICATE: tr("a duplicate"),
        ItemFault.NEAR_DUPLICATE: tr("a near-duplicate"),
        ItemFault.CONTRADICTION: tr("another answer elsewhere"),
        ItemFault.INCOMPLETE: tr("not everything came from the file"),
        ItemFault.TOO_FEW_FOR_TOUR: tr("too few options"),
        ItemFault.TOO_MANY_FOR_TOUR: tr("too many options"),
        ItemFault.FITS_NO_TOUR: tr("too many options"),
        ItemFault.SHUFFLED_REFERENCE: tr("a reference to shuffled options"),
        ItemFault.MISPLACED_REFERENCE: tr("the order of the options"),
        ItemFault.OTHER_LETTERS: tr("the letters of the options"),
    }.get(fault) or describe(tr, Problem(fault, ItemPart.WHOLE))


def kept_order_note(tr: Translator, item: QuestionItem) -> str:
    """What keeping its order means for a question, if it does and some tour takes it."""
    tours = usual_tours(item) if item.right_at is not None else []
    if not tours:
        return ""
    return tr("Its options stay whole and in order, so it suits tour {number}.", number=tours[0])


def describe(tr: Translator, problem: Problem) -> str:
    detail = problem.detail
    return {
        ItemFault.NO_QUESTION: lambda: tr("Type the question, or add a picture or a clip."),
        ItemFault.NO_RIGHT: lambda: tr("The right option is missing. Mark it, or type it."),
        ItemFault.NO_WRONG: lambda: tr("At least one wrong option is needed."),
        ItemFault.REPEATED_OPTION: lambda: tr("This repeats another option."),
        ItemFault.NO_CLUE: lambda: tr("Type the clue, or add a picture or a clip."),
        ItemFault.NO_WORD: lambda: tr("The word is missing."),
        ItemFault.UNPLAYABLE_WORD: lambda: tr(
            "Use 2 to 40 letters of one alphabet, with spaces and hyphens only."
        ),
        ItemFault.TOO_FEW_FOR_TOUR: lambda: tr("Its tour needs {count} options.", count=detail),
        ItemFault.ALIKE_OPTION: lambda: tr("Only capitals tell this from another option."),
        ItemFault.GIVES_WORD_AWAY: lambda: tr("This contains the word itself."),
        ItemFault.TOO_LONG: lambda: tr("Too long: it will be hard to read on the display."),
        ItemFault.LOST_PICTURE: lambda: tr("The picture cannot be opened. Add it again."),
        ItemFault.LOST_CLIP: lambda: tr("The clip's file is missing. Add it again."),
        ItemFault.LONG_CLIP: lambda: tr(
            "The clip plays for over %n minute(s). Trim it.", "", LONG_CLIP_SECONDS // 60
        ),
        ItemFault.AUTOMATIC_NAME: lambda: tr("This looks like a file's name. Type the answer."),
        ItemFault.SAME_ANSWER: lambda: tr(
            "Another clip has the same question and answer: {other}", other=detail
        ),
        ItemFault.DUPLICATE: lambda: tr("The same one is in “{pack}”.", pack=detail),
        ItemFault.NEAR_DUPLICATE: lambda: tr("Very like {other}", other=detail),
        ItemFault.INCOMPLETE: lambda: tr(
            "Part of it was not imported. Mend it, and clear the note."
        ),
        ItemFault.FLAGGED: lambda: tr("Flagged to be mended."),
        ItemFault.CONTRADICTION: lambda: tr(
            "The same is asked with another answer: {other}", other=detail
        ),
        ItemFault.DWARFED: lambda: tr(
            "It will be shown much smaller than its options. Shorten it, or use fewer lines."
        ),
        ItemFault.FITS_NO_TOUR: lambda: tr(
            "It keeps all its options, and no usual tour has so many. Leave four at most."
        ),
        ItemFault.TOO_MANY_FOR_TOUR: lambda: tr(
            "It keeps all its options, but its tour has only {count}.", count=detail
        ),
        ItemFault.SHUFFLED_REFERENCE: lambda: tr(
            "This refers to other options, which will be shuffled. Turn on “Keep order”."
        ),
        ItemFault.MISPLACED_REFERENCE: lambda: tr(
            "The options are not where this says they are. Check their order."
        ),
        ItemFault.OTHER_LETTERS: lambda: tr(
            "The display calls the options {letters}. Use those letters here.", letters=detail
        ),
    }[problem.fault]()
