"""What a bundle needs that no import statement names, and what is named but never needed."""

from importlib.metadata import files as installed_files
from pathlib import PurePosixPath

from PyInstaller.utils.hooks import collect_submodules

UNWANTED = [
    # Installed for the build, and picked up by optional imports.
    *("pip", "pkg_resources", "setuptools", "packaging"),
    # Pillow only converts pictures, and draws nothing.
    *("PIL.ImageFont", "PIL._imagingft", "PIL.ImageQt", "PIL.ImageTk", "PIL._imagingtk"),
    # Of numpy, only the arrays and the Fourier transform are used.
    *("numpy.f2py", "numpy.ma", "numpy.polynomial", "numpy.random", "numpy.testing"),
    # The tests make their clips with it, and its FFmpeg is under the GPL.
    "av",
    # Of lxml, only the parser is used.
    *("lxml.builder", "lxml.html", "lxml.isoschematron", "lxml.objectify", "lxml.sax"),
    # PyInstaller takes these along with the Qt modules that are in use.
    *("PySide6.QtConcurrent", "PySide6.QtDBus", "PySide6.QtMultimediaWidgets"),
    # The studio makes no secure connection, and an OpenSSL of its own could clash with Linux's.
    *("ssl", "_ssl", "_hashlib"),
    # Terminals and tools. GNU Readline is also under the GPL.
    *("readline", "curses", "_curses", "tkinter", "pydoc", "doctest", "pdb", "unittest"),
    *("alembic.testing", "sqlalchemy.testing", "mypy", "pydantic.mypy", "pydantic.v1.mypy"),
]
_MIGRATIONS = "studio/storage/migrations"


def modules() -> list[str]:
    # Alembic loads these by path, so they are listed only to have their own imports followed.
    migrations = [
        ".".join(path.with_suffix("").parts)
        for path in installed_files("mafstudio") or ()
        if path.match(f"{_MIGRATIONS}/*/*.py")
    ]
    return [*collect_submodules("engine"), *collect_submodules("studio"), *migrations]


def files() -> list[tuple[str, str]]:
    """Each with its folder in the bundle."""
    return [
        (str(path.locate()), str(path.parent))
        for path in installed_files("mafstudio") or ()
        if _is_read(path)
    ]


def _is_read(path: PurePosixPath) -> bool:
    if path.is_relative_to("resources"):
        return path.suffix not in (".py", ".pyc")
    # The rest of the package's metadata names folders of the machine that built it.
    return path.name == "METADATA" or (path.is_relative_to(_MIGRATIONS) and path.suffix == ".py")
