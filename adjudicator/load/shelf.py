"""Where books, their offered rulings and the table's file are kept."""

import os
from pathlib import Path
from typing import Any

from ..errors import AdjudicatorError, did_you_mean

_PACKAGE = Path(__file__).resolve().parent.parent
# The wheel carries the books inside the package. A checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "features").is_dir() else _PACKAGE.parent


def settings() -> dict[str, Any]:
    import tomllib

    return tomllib.loads((ROOT / "features" / "shelf.toml").read_text(encoding="utf-8"))


def shipped() -> list[str]:
    found = [path.parent.name for path in (ROOT / "features").glob("*/book.yaml")]
    listed = settings()["order"]
    return sorted(found, key=lambda name: ([*listed, name].index(name), name))


def find_book(name: str, beside: Path = Path()) -> Path:
    """A shipped book by its id, or else a folder, looked for from `beside`."""
    if name.isalnum() or name.replace("-", "").isalnum():
        folder = ROOT / "features" / name.lower()
        if os.path.isfile(folder / "book.yaml"):  # noqa: PTH113 (Path raises on a name that is too long)
            return folder
    folder = beside / os.path.expanduser(name)  # noqa: PTH111 (Path raises on an unknown user)
    if os.path.isfile(folder / "book.yaml"):  # noqa: PTH113
        return folder
    if os.path.isdir(folder):  # noqa: PTH112
        raise AdjudicatorError(f'"{name}" has no book.yaml. `adjudicate new FOLDER` starts a book.')
    fix = did_you_mean(name.lower(), shipped()) or f" Give a folder, or one of {', '.join(shipped())}."
    raise AdjudicatorError(f'There is no book "{name}".{fix}')


def offers_folder(book: Path) -> Path:
    own = book / "rulings"
    book = book.resolve()
    return book.parent.parent / "rulings" / book.name if book.parent.name == "features" and not own.is_dir() else own


def shown(path: Path) -> str:
    """How citations and errors name a file."""
    return (path.relative_to(ROOT) if path.is_relative_to(ROOT) else path).as_posix()


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("adjudicator", appauthor=False)


def find_table(named: str | os.PathLike[str] | None = None) -> Path:
    name = named or os.environ.get("ADJUDICATOR_TABLE")
    return Path(os.path.expanduser(name)) if name else data_folder() / "table.yaml"  # noqa: PTH111
