"""Saving a pack in any of its formats, for the editor and the command line alike."""

from enum import StrEnum
from functools import partial
from pathlib import Path

from studio.packs.copying import CopyProgress, unwatched
from studio.packs.items import Pack
from studio.registry.languages import Language


class PackFormat(StrEnum):
    """A kind of file that a pack is saved as. Its value is the suffix."""

    MAFPACK = "mafpack"
    XLSX = "xlsx"
    CSV = "csv"
    DOCX = "docx"
    PDF = "pdf"

    @property
    def is_handout(self) -> bool:
        """Such a file can go without the answers. It takes a `QGuiApplication` to write."""
        return self in (PackFormat.DOCX, PackFormat.PDF)


def save_pack(
    pack: Pack,
    path: Path,
    kind: PackFormat,
    media: Path,
    language: Language,
    *,
    answers: bool,
    progress: CopyProgress = unwatched,
) -> int:
    """Returns how many drafts are left out. `language` is a table's headings'. Raises OSError."""
    # Each writer's library is slow to load.
    if kind is PackFormat.MAFPACK:
        from studio.packs.mafpack import write_pack

        write_pack(pack, path, media, progress=progress)
        return 0
    if not kind.is_handout:
        from studio.packs.sheet_media import media_beside
        from studio.packs.spreadsheets import write_csv, write_xlsx

        with media_beside(pack, path, media, progress) as named:
            (write_csv if kind is PackFormat.CSV else write_xlsx)(named, path, language)
        return 0
    from studio.reports.handout import Handout

    handout = Handout(pack, media, answers=answers)
    if kind is PackFormat.DOCX:
        from studio.reports.handout_docx import write_docx

        write_docx(handout, path)
    else:
        from studio.reports.handout_pdf import paint_handout
        from studio.reports.pdf import saving_pdf

        for _page in saving_pdf(handout.caption, partial(paint_handout, handout), path):
            pass
    return handout.left_out
