"""Compiled books on disk, so that a question need not import or run the parsers.

A compiled book is named after the digest of what made it. A pointer says which one goes with a book's name and a
table's path, and which files made it. The wheel brings the shipped books and their pointers. The rest go in the user's
cache.
"""

import json
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from ..model.book import Book
from ..model.compiled import Compiled, to_json
from .shelf import ROOT, shipped, shown
from .sources import digest, stamp

IN_THE_WHEEL = ROOT / "compiled"
_SHIPPED = "\0"  # no path starts so
_LARGE = 3_000_000
_MOST_LARGE, _MOST_SMALL = 6, 100
_BLOCK = 1 << 18


class Pointer(NamedTuple):
    key: str
    sources: Sequence[str]
    digests: Sequence[str]  # of the compiled book, after that of any that it lies over
    stamp: str = ""  # of the sources and the compiled books, when they were last found to agree


class Cached(NamedTuple):
    book: Book
    digests: Sequence[str]  # none, if it could not be stored


def folder() -> Path:
    return user_cache_path("adjudicator", appauthor=False)


def _pointer_name(key: str) -> str:
    return f"{zlib.crc32(os.fsencode(key)):08x}.note"


def _file(name: str) -> Path:
    return path if (path := IN_THE_WHEEL / f"{name}.jsonl").exists() else folder() / path.name


def recall(key: str) -> Cached | None:
    for place in (folder(), IN_THE_WHEEL):
        with suppress(OSError, ValueError, TypeError):
            pointer = Pointer(*json.loads((place / _pointer_name(key)).read_bytes()))
            if pointer.key == key and _is_current(pointer):
                return Cached(_opened(*map(_version_of, pointer.digests)).book(), pointer.digests)
    return None


def _is_current(pointer: Pointer) -> bool:
    """Files are read only if their sizes or times have changed."""
    sources = [*map(_source, pointer.sources)]
    files = [*map(_file, pointer.digests)]
    now = stamp([*sources, *files])
    if now and now == pointer.stamp:
        return True
    if digest(pointer.key, sources) != pointer.digests[-1] or not _are_whole(files):
        return False
    if now:
        _write(folder() / _pointer_name(pointer.key), json.dumps(pointer._replace(stamp=now)).encode())
    return True


def _are_whole(files: Sequence[Path]) -> bool:
    """Each starts with a checksum, which goes on from that of the one beneath."""
    check = 0
    for path in files:
        with path.open("rb") as file:
            heading = file.readline()
            while block := file.read(_BLOCK):
                check = zlib.crc32(block, check)
        if heading != _heading(check):
            return False
    return True


def _heading(check: int) -> bytes:
    return b"%d\n" % check


def _version_of(name: str) -> tuple[Path, int]:
    path = _file(name)
    return path, path.stat().st_mtime_ns


@lru_cache(maxsize=16)
def _opened(*files: tuple[Path, int]) -> Compiled:
    *beneath, (path, _) = files
    # Forked processes would share an open file's position, and read one another's lines. Each has its own in a map.
    with path.open("rb") as file:
        mapped = mmap(file.fileno(), 0, access=ACCESS_READ)
    mapped.readline()
    return Compiled(mapped, _opened(*beneath) if beneath else None)


def keep(key: str, sources: Sequence[Path], made_from: str, book: Book, beneath: Sequence[str] = ()) -> Cached:
    """`made_from` is the digest of the sources before they were read. `beneath` are those of the book it lies over."""
    with suppress(OSError):
        if made_from and store(folder(), key, sources, made_from, book, beneath):
            with suppress(OSError):
                _tidy()
            # The stored form is the one that a table's book can point into.
            digests = [*beneath, made_from]
            return Cached(_opened(*map(_version_of, digests)).book(), digests)
    return Cached(book, ())


def store(
    place: Path, key: str, sources: Sequence[Path], made_from: str, book: Book, beneath: Sequence[str] = ()
) -> bool:
    body = to_json(book, _opened(*map(_version_of, beneath)) if beneath else None).encode()
    check = 0
    if beneath:
        with _file(beneath[-1]).open("rb") as file:
            check = int(file.readline())
    pointer = Pointer(key, [*map(_name_of, sources)], [*beneath, made_from])
    written = _write(place / f"{made_from}.jsonl", _heading(zlib.crc32(body, check)) + body)
    return written and _write(place / _pointer_name(key), json.dumps(pointer).encode())


def _name_of(source: Path) -> str:
    """A shipped file is named apart from where it is installed."""
    return _SHIPPED + shown(source) if source.is_relative_to(ROOT / "features") else str(source)


def _source(name: str) -> Path:
    return ROOT / name.removeprefix(_SHIPPED) if name.startswith(_SHIPPED) else Path(name)


def _write(path: Path, data: bytes) -> bool:
    """Whoever has the old file open goes on reading that."""
    fresh = path.with_name(f"{path.name}.{os.urandom(4).hex()}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        fresh.write_bytes(data)
        fresh.replace(path)
    except OSError:
        with suppress(OSError):
            fresh.unlink()
        return False
    return True


def _tidy() -> None:
    """The latest are kept, and so are the shipped books. The large ones are slow to make again, and count apart."""
    needed = set()
    for name in shipped():
        with suppress(OSError, ValueError, TypeError):
            pointer = folder() / _pointer_name(name)
            needed |= {pointer, *map(_file, Pointer(*json.loads(pointer.read_bytes())).digests)}
    files = [(path.stat(), path) for path in folder().iterdir() if path not in needed]
    files.sort(key=lambda each: -each[0].st_mtime)
    large = [path for status, path in files if status.st_size > _LARGE]
    small = [path for status, path in files if status.st_size <= _LARGE]
    for old in (*large[_MOST_LARGE:], *small[_MOST_SMALL:]):
        old.unlink()
