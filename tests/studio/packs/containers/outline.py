"""A short way to write what a container gave."""

from studio.packs.reading.blocks import Table
from studio.packs.reading.emphasis import Emphasis
from studio.packs.reading.result import FileFormat, ReadResult

SIGNS = dict(zip(Emphasis, [*"biushcgk", ""], strict=True))


def new_reading():
    return ReadResult(FileFormat.DOCX, "")


def outline(blocks):
    """A paragraph is "label|{b:text}", after "#" for a heading. A table is a list of rows."""
    return [
        [[" / ".join(outline(cell)) for cell in row] for row in block.rows]
        if isinstance(block, Table)
        else _paragraph(block)
        for block in blocks
    ]


def _paragraph(paragraph):
    label = f"{'>' * (paragraph.level - 1)}{paragraph.label}|" if paragraph.label else ""
    runs = (
        f"{{{''.join(SIGNS[kind] for kind in emphasis)}:{text}}}" if emphasis else text
        for text, emphasis in paragraph.runs
    )
    pictures = (
        "[picture]" if name and isinstance(name, str) else f"[lost {source}]"
        for name, source, _ in paragraph.attachments
    )
    return "".join(("#" * paragraph.heading, label, *runs, *pictures))
