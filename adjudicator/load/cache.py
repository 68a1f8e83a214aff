"""The compiled book on disk, so that a question need not import or run the parsers.

An entry is used only if the files that made it, and the entry itself, still hash as they did.
"""

import hashlib
import json
import os
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from .. import limits
from ..model.book import Book
from ..model.compiled import from_json, to_json
from ..version import __version__
from .listing import contents, why_skipped
from .shelf import offers_folder

_KEEP = 40


def _entry(key: str) -> Path:
    name = hashlib.sha256(os.fsencode(key)).hexdigest()[:24]
    return user_cache_path("adjudicator", appauthor=False) / f"{name}.json"


def _state(source: Path) -> Iterator[bytes]:
    """All that loading sees of a file, or of a book's folder and its offers."""
    if not source.is_dir():
        yield _hashed(source)
        return
    offers = offers_folder(source)
    for path in dict.fromkeys([*contents(source), *contents(offers)]):
        if (".feature" in path.name.lower() or path.suffix == ".yaml") and not path.is_dir():
            yield _hashed(path)
        if warning := why_skipped(path, source, offers):
            yield os.fsencode(path) + warning.encode()


def _hashed(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return os.fsencode(path) + hashlib.sha256(file.read(limits.FILE_BYTES + 1)).digest()
    except (FileNotFoundError, NotADirectoryError):
        return os.fsencode(path)


def digest(sources: Sequence[Path]) -> str:
    """Empty when something cannot be read, and then nothing is cached."""
    total = hashlib.sha256(__version__.encode())
    try:
        # An install from git changes the code without changing the version.
        for module in sorted(Path(__file__).parent.parent.glob("[lmr]*/**/*.py")):
            total.update(str(module.stat().st_mtime_ns).encode())
        for source in sources:
            total.update(b"".join(_state(source)))
    except OSError:
        return ""
    return total.hexdigest()


def recall(key: str) -> Book | None:
    with suppress(OSError, ValueError, TypeError):
        with _entry(key).open("rb", buffering=0) as file:
            check, head, body = file.readline(), file.readline(), file.read()
        if check.strip() != _check(head, body):
            return None
        made_from, *sources = json.loads(head)
        if made_from == digest([Path(source) for source in sources]):
            return from_json(body)
    return None


def _check(head: bytes, body: bytes) -> bytes:
    """It guards against a torn file, and a book can run to megabytes, so it is a quick one."""
    return b"%d %d" % (len(body), zlib.crc32(body, zlib.crc32(head)))


def keep(key: str, sources: Sequence[Path], made_from: str, book: Book) -> None:
    if not made_from:
        return
    entry = _entry(key)
    head, body = f"{json.dumps([made_from, *map(str, sources)])}\n".encode(), to_json(book).encode()
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        # A torn write fails its check, so no lock is needed.
        entry.write_bytes(_check(head, body) + b"\n" + head + body)
        for old in sorted(entry.parent.glob("*.json"), key=lambda path: path.stat().st_mtime)[:-_KEEP]:
            old.unlink()
