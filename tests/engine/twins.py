"""A state with the same public facts as another, and other secrets."""

from dataclasses import replace

from engine import letters
from engine.media import NO_REVEAL, Clip, Reveal
from engine.partners import question
from engine.public import Gift
from engine.public.media import ClipKind
from engine.public.partners import Phase


def _any_clip(chance):
    return chance.choice([None, *(Clip("another.mp4", kind, 3, 8) for kind in ClipKind)])


def _any_reveal(chance):
    return chance.choice([NO_REVEAL, Reveal("another.png", _any_clip(chance), "Because")])


def _with_other_files(item):
    """Its clips are of the same kinds, from other files and with other trims."""

    def other(clip):
        return clip and Clip("another.mp4", clip.kind, clip.start + 1, clip.start + 2)

    reveal = replace(item.reveal, clip=other(item.reveal.clip))
    return replace(item, clip=other(item.clip), reveal=reveal)


def partners_twin(state, chance):
    state = replace(state, rules=replace(state.rules, prizes=(Gift("another", "another"),)))
    if state.question is None:
        return state
    twin, asked = (
        state,
        replace(_with_other_files(state.question), note="another note", id="another"),
    )
    if state.phase in (Phase.READING, Phase.ANSWER):
        asked = replace(asked, right=chance.randrange(len(asked.options)))
        asked = replace(asked, reveal=_any_reveal(chance))
        twin = replace(twin, accepted=tuple(state.choices))
    if state.phase is Phase.READING:
        asked = replace(asked, text="another", picture="another", options=asked.options[::-1])
        asked = replace(asked, clip=_any_clip(chance))
    if question.awaited(state) or state.phase is not Phase.ANSWER:
        twin = replace(twin, choices={player: chance.randrange(2) for player in state.choices})
    return replace(twin, question=asked)


def field_twin(state, chance):
    if state.word is None:
        return state
    board = tuple(
        cell if number in state.opened else chance.choice(state.board)
        for number, cell in enumerate(state.board, 1)
    )
    twin = replace(state, board=board)
    other, opened = Gift("another", "another"), state.awards_opened
    twin = replace(
        twin,
        rules=replace(state.rules, prizes=(other,), super_prizes=()),
        awards=(*state.awards[:opened], *(replace(a, gift=other) for a in state.awards[opened:])),
    )
    if not state.rules.open_scores:
        twin = replace(twin, finalists=dict.fromkeys(state.finalists, 1))
    if not (state.sum_shown or state.rules.open_scores):
        twin = replace(twin, points={player: chance.randrange(999) for player in state.points})
        if state.payout and state.payout.points:
            twin = replace(twin, payout=replace(state.payout, points=twin.points[state.winner]))
    word = replace(_with_other_files(state.word), note="another note")
    if state.hidden or state.in_play:
        word = replace(word, reveal=_any_reveal(chance))
    unopened = [c for c in word.alphabet.letters if c not in state.open_letters]
    if state.hidden:
        text = "".join(chance.choices(unopened, k=17))
        word = replace(word, text=text, clue="another clue", picture="another")
        word = replace(word, clip=_any_clip(chance))
    elif state.in_play:
        tiles = zip(letters.capitals(word.text), state.tiles, strict=True)
        word = replace(
            word, text="".join(chance.choice(unopened) if t == "_" else c for c, t in tiles)
        )
    return replace(twin, word=word)
