"""The error with which a command gives up, and what is turned into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from studio.packs.atomic_files import Fat32Error, NoRoomError, TooLargeError
from studio.storage.errors import StorageError
from studio.wording.language import Translator
from studio.wording.reasons import explain, explain_unsaved


class CommandError(Exception):
    """A command's failure. Its message is the one line for standard error; the exit code is 2."""


@contextmanager
def storing(tr: Translator) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise CommandError(explain(tr, error)) from error


@contextmanager
def writing(tr: Translator, path: Path) -> Iterator[None]:
    try:
        yield
    except (NoRoomError, TooLargeError, Fat32Error) as error:
        raise CommandError(explain_unsaved(tr, path, error)) from error
    except OSError as error:
        detail = error.strerror or error
        raise CommandError(tr("cannot write {path}: {detail}", path=path, detail=detail)) from error


@contextmanager
def needing_qt(tr: Translator) -> Iterator[None]:
    """Around the first import of Qt's widgets, which a bare Linux lacks the libraries for."""
    try:
        yield
    except ImportError as error:
        message = tr("a system library that Qt needs is missing: {error}", error=error)
        raise CommandError(message) from error
