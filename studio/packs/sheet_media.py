"""The folder beside an exported table, which holds the pictures and clips that its cells name."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from studio.packs.atomic_files import check_room, replacing
from studio.packs.copying import ByteCounter, CopyProgress, file_pieces
from studio.packs.items import Pack

_NAME_LENGTH = 16
"""Of a file's hash: enough to tell files apart, and short enough for a cell."""


@contextmanager
def media_beside(pack: Pack, table: Path, media: Path, progress: CopyProgress) -> Iterator[Pack]:
    """The pack, with its files named as seen from the table. A failure takes the copies back."""
    folder = table.with_name(f"{table.stem}_files")
    names = {name for item in pack.items for name in item.files}
    copies = {name: folder / (Path(name).stem[:_NAME_LENGTH] + Path(name).suffix) for name in names}
    # A lost file is still named, so that an import says what its item lacks.
    sizes = {name: _size(media / name) for name in names}
    wanted = [name for name, size in sizes.items() if size not in (None, _size(copies[name]))]
    total = sum(sizes[name] or 0 for name in wanted)
    check_room(table.parent, total)
    counter, written = ByteCounter(total, progress), []

    def name_of(name: str) -> str:
        return f"{folder.name}/{copies[name].name}"

    try:
        for name in wanted:
            folder.mkdir(exist_ok=True)
            with replacing(copies[name]) as file:
                file.writelines(counter.counted(file_pieces(media / name)))
            written.append(copies[name])
        yield replace(
            pack,
            questions=tuple(
                q.with_files_renamed(name_of) if q.files else q for q in pack.questions
            ),
            words=tuple(w.with_files_renamed(name_of) if w.files else w for w in pack.words),
        )
    except BaseException:
        with suppress(OSError):
            for copy in written:
                copy.unlink()
            if wanted:
                folder.rmdir()
        raise


def _size(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_size
    return None
