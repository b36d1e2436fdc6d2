"""Scripts and stored games: storing a played script, and writing a game out as one."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from engine.game import Game, S
from studio.packs.clips import clip_suffix
from studio.packs.limits import PICTURE_MEGABYTES
from studio.packs.pictures import (
    FOREIGN_SUFFIXES,
    SIGNATURE_BYTES,
    PictureError,
    check_bytes,
    displayable,
    picture_suffix,
)
from studio.packs.starter import starter_items
from studio.registry.languages import Language
from studio.scripts.brand import written_brand
from studio.scripts.script import SCRIPTS, SPARE, Script, StepResult
from studio.show import codec
from studio.show.dealer import DEALERS, Dealer
from studio.show.history import JournalRecord, RecordCause
from studio.show.journal import Journal, ShowSetup
from studio.show.plan import new_seed
from studio.show.stock import Stock
from studio.storage.errors import StorageError, StorageTrouble
from studio.storage.games import GameStore
from studio.storage.media import store_bytes, store_file

T = TypeVar("T")

_PATIENCE_SECONDS = 5


def saved(
    script: Script[S], results: Sequence[StepResult[S]], folder: Path
) -> Iterator[StepResult[S]]:
    """Each result, once it is committed with all that it implies. Raises `StorageError`."""
    game, (first, *later) = script.game, results
    setup = ShowSetup(
        dealer_for(script, results),
        script.file.show_language,
        scripted=True,
        name=script.brand.title,
        brand=script.brand,
        teams=script.teams,
    )
    with closing(retry_while_locked(partial(GameStore, folder))) as store:
        records = _records(game, script.opening, first)
        journal = retry_while_locked(partial(Journal.begin, store, setup, script.opening, *records))
        yield first
        for result in later:
            began = time.perf_counter()  # On Windows, `monotonic` ticks slower than a commit.
            if records := _records(game, journal.history.state, result):
                retry_while_locked(
                    partial(journal.append, *records, clock_left=_clock(game, result.state))
                )
            took = time.perf_counter() - began
            yield result
            # A live move waits for the file only briefly, so it has to be free most of the time.
            time.sleep(min(2 * took, 0.1))


def retry_while_locked(act: Callable[[], T]) -> T:
    """Unlike a live move, a terminal command can wait for another program to let go."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return act()
        except StorageError as error:
            if error.trouble is not StorageTrouble.LOCKED or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def kept_media(folder: Path, beside: Path, name: str) -> str:
    """Its name in the data folder. One that is not beside the script may be there already."""
    source = beside / name
    try:
        if not source.is_file():
            return name
        with source.open("rb") as file:
            head = file.read(SIGNATURE_BYTES)
        suffix = picture_suffix(head)
        if suffix in FOREIGN_SUFFIXES:
            check_bytes(source.stat().st_size)
            content = displayable(source.read_bytes())
            return store_bytes(folder, content, picture_suffix(content)).name
    except (OSError, ValueError, PictureError):
        return name
    if suffix:
        return store_file(folder, source, megabytes=PICTURE_MEGABYTES).name
    suffix = clip_suffix(head)
    return store_file(folder, source, suffix=suffix).name if suffix else name


def _records(game: Game[S], before: S, result: StepResult[S]) -> list[JournalRecord[S]]:
    records = []
    for command, move in result.moves:
        clock = _clock(game, before)
        records.append(
            JournalRecord(RecordCause.MOVE, time.time(), move.state, clock, command, move.events)
        )
        before = move.state
    return records


def _clock(game: Game[S], state: S) -> float | None:
    """In a script it never runs."""
    timer = game.prompt(state).timer
    return timer.seconds if timer else None


def dealer_for(script: Script[S], results: Sequence[StepResult[S]]) -> Dealer[S, Any]:
    """The script's own items keep their places, and the starter pack fills the rest."""
    kind = DEALERS[script.game.tag]
    moves = [made for result in results for made in result.moves]
    own = script.items(moves)
    starters = starter_items(script.file.show_language, kind.item_type)
    makeshifts = script.makeshifts()
    # Items are dealt longest unused first, which puts repeats and makeshifts last.
    gists = {item.gist for items in own.values() for item in items}
    aired = {item.uid: 1.0 for item in starters if item.gist in gists}
    aired |= {item.uid: 2.0 for item in makeshifts}
    rest = kind.stocked(script.opening, [*starters, *makeshifts], aired, new_seed())
    slots = {
        slot: (*own.get(slot, ()), *rest.stock.slots[slot])[:count]
        for slot, count in kind.needs(script.opening).items()
    }
    return kind(rest.seed, Stock(slots, (*own[SPARE], *rest.stock.spares)))


_json = partial(json.dumps, ensure_ascii=False)


def export_script(journal: Journal[Any]) -> dict[str, Any]:
    """A step for each move that stands. Nothing is implied, so it can stop anywhere."""
    tag = journal.setup.dealer.game.tag
    script = SCRIPTS[tag]
    opening, *moves = journal.history.done
    rules = codec.to_dict(opening.state.rules)
    members = journal.setup.members(opening.state)
    brand = written_brand(journal.setup.brand, Language(journal.setup.language))
    return {
        "game": tag,
        "players": list(opening.state.names),
        **({"members": list(map(list, members))} if members else {}),
        "language": str(journal.setup.language),
        **({"brand": brand} if brand else {}),
        "rules": {name: rules[name] for name in script.house_rules.model_fields},
        "implied": False,
        "steps": [script.step(move.command) for move in moves if move.command],
    }


def script_text(journal: Journal[Any]) -> str:
    """JSON with a step to a line."""
    script = export_script(journal)
    steps = ",".join(f"\n    {_json(step)}" for step in script.pop("steps"))
    head = "".join(f"  {_json(key)}: {_json(value)},\n" for key, value in script.items())
    return f'{{\n{head}  "steps": [{steps}\n  ]\n}}\n'
