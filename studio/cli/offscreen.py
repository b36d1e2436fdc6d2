"""Qt without a screen, for the commands that paint pages or pictures."""

from studio.cli.errors import needing_qt
from studio.wording.language import Translator


def start_offscreen(tr: Translator) -> None:
    """The other commands must work where Qt's widgets do not load, so it imports them itself."""
    with needing_qt(tr):
        from PySide6.QtWidgets import QApplication

    if not QApplication.instance():  # PySide keeps it alive.
        QApplication(["mafstudio", "-platform", "offscreen"])
