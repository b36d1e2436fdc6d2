"""Saving a pack, or a blank table, in the format that the file's name asks for."""

import sys
from collections.abc import Collection
from pathlib import Path

from studio.cli.errors import CommandError, writing
from studio.cli.offscreen import start_offscreen
from studio.packs.items import Pack
from studio.packs.spreadsheets import write_template
from studio.reports.pack_files import PackFormat, save_pack
from studio.storage.media import media_folder
from studio.wording.language import Translator


def export(tr: Translator, pack: Pack, path: Path, folder: Path, *, answers: bool) -> None:
    kind = _format(tr, path, [each for each in PackFormat if answers or each.is_handout])
    if kind.is_handout:
        start_offscreen(tr)
    with writing(tr, path):
        left_out = save_pack(pack, path, kind, media_folder(folder), tr.language, answers=answers)
    if left_out:
        news = tr("Drafts with nothing to ask are left out: {count}", count=left_out)
        print(f"mafstudio: {news}", file=sys.stderr)


def save_template(tr: Translator, path: Path) -> None:
    _format(tr, path, [PackFormat.XLSX])
    with writing(tr, path):
        write_template(path, tr.language)


def _format(tr: Translator, path: Path, allowed: Collection[PackFormat]) -> PackFormat:
    by_suffix = {f".{kind}": kind for kind in allowed}
    if (kind := by_suffix.get(path.suffix.lower())) is None:
        raise CommandError(
            tr("the file's name must end in {suffixes}", suffixes=", ".join(by_suffix))
        )
    return kind
