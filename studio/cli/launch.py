"""Opening the studio's windows, or saying why that cannot be done."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

from studio.cli.errors import CommandError, needing_qt
from studio.cli.tuning import tune
from studio.storage.errors import StorageError
from studio.wording.language import Translator
from studio.wording.reasons import explain

_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def launch(tr: Translator, folder: Path, rehearse: str | None, *, edit: bool) -> None:
    no_screen = tr(
        "there is no screen to open a window on. To see the display without one, "
        "use: mafstudio script GAME.json --pictures DIR"
    )
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise CommandError(no_screen)
    # Starting makes little garbage, and looking for it takes a tenth of the time. `run` resumes.
    gc.disable()
    with needing_qt(tr):
        from PySide6.QtWidgets import QApplication
    tune()
    from studio.lifetime import EDIT, run

    def give_up(kind: QtMsgType, _context: QMessageLogContext, _message: str) -> None:
        # Qt aborts the process after a fatal message, so there is no exception to catch.
        if kind is QtMsgType.QtFatalMsg:
            print(f"mafstudio: {no_screen}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(give_up)
    application = QApplication(["mafstudio"])
    qInstallMessageHandler(None)
    try:
        run(application, folder, EDIT if edit else rehearse or "")
    except StorageError as error:
        raise CommandError(explain(tr, error)) from error
