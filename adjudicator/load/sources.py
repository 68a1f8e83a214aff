"""Telling whether the files that a book was compiled from, or the code that compiled it, have changed."""

import os
import time
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from .. import limits
from .shelf import offers_folder, shown

_PACKAGE = Path(__file__).resolve().parent.parent
# An install from git changes the code without changing the version.
_CODE = ("decide", "language", "load", "model", "read", "search")
# Some disks keep times only to this many nanoseconds, so a second edit so soon might not show.
_TICK = 2 * 10**9


def stamp(sources: Sequence[Path]) -> str:
    """From sizes and times alone, so it is quick. Empty if anything has changed too lately to be sure of."""
    folders = [each for source in sources if source.is_dir() for each in (source, offers_folder(source))]
    paths = [*map(str, sources), *(path for each in folders for path in _paths_in(str(each)))]
    states = [*map(_state, paths), *_state_of_the_code()]
    if max(changed for _, changed, _, _ in states) > time.time_ns() - _TICK:
        return ""
    text = os.fsencode(repr(states))
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


def _paths_in(folder: str) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        yield from (parent + os.sep + name for name in (*folders, *files) if not name.startswith("."))


def _state(path: str) -> tuple[str, int, int, int]:
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path for each of hundreds of files would double the time)
    except OSError as error:
        return path, 0, error.errno or 0, 0
    return path, max(status.st_mtime_ns, status.st_ctime_ns), status.st_mtime_ns, status.st_size


def _code() -> list[str]:
    return [path for name in _CODE for path in _paths_in(str(_PACKAGE / name)) if path.endswith(".py")]


@cache
def _state_of_the_code() -> list[tuple[str, int, int, int]]:
    return [*map(_state, _code())]


@cache
def _digest_of_the_code() -> bytes:
    from hashlib import sha256

    return sha256(b"".join(path.read_bytes() for path in sorted(map(Path, _code())))).digest()


def digest(key: str, sources: Sequence[Path]) -> str:
    """From what the files hold. Empty when something cannot be read, and then nothing is cached."""
    from hashlib import sha256

    try:
        total = sha256(os.fsencode(key) + _digest_of_the_code())
        for source in sources:
            for path, held in _seen_in(source):
                total.update(os.fsencode(f"{shown(path)}\0{len(held)}\0") + held)
    except OSError:
        return ""
    return total.hexdigest()[:32]


def _seen_in(source: Path) -> Iterator[tuple[Path, bytes]]:
    """All that loading sees of a file, or of a book's folder and its offers."""
    from .listing import contents, why_skipped

    if not source.is_dir():
        yield source, _held_in(source)
        return
    offers = offers_folder(source)
    for path in dict.fromkeys([*contents(source), *contents(offers)]):
        if (".feature" in path.name.lower() or path.suffix == ".yaml") and not path.is_dir():
            yield path, _held_in(path)
        if warning := why_skipped(path, source, offers):
            yield path, warning.encode()


def _held_in(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return b"+" + file.read(limits.FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return b""
