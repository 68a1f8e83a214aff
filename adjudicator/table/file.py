"""Replacing a table's file so that nothing is lost: one writer at a time, and all or nothing."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .. import limits
from ..errors import AdjudicatorError, FileError
from ..load.files import read_text
from ..load.table_file import OVERSIZE_BYTES, Table, parse_table, read_table
from ..load.yaml_file import parse_yaml
from .text import UNWRITABLE, TableText, as_read, draft_of

_PATIENCE = 300  # seconds


class TableFile:
    """A table's file while its lock is held. `table` is None until the file has something in it."""

    def __init__(self, path: Path, real: Path, oversize: bool) -> None:
        self.path, self._real, self._oversize = path, real, oversize
        self._most = OVERSIZE_BYTES if oversize else limits.FILE_BYTES
        self._bytes = self._read()
        self.table = read_table(path, oversize=oversize)
        self.draft = draft_of(self._bytes.decode(), self.table.data if self.table else {})

    def _read(self) -> bytes:
        if not self._real.exists():
            return b""
        with self._real.open("rb") as file:
            return file.read(self._most + 1)

    def proof(self, draft: TableText) -> Table:
        """The table that a draft would be."""
        if len(draft.text.encode()) > self._most:
            raise AdjudicatorError(f"A table's file may be at most {limits.FILE_BYTES // 10**6} MB. Drop some rulings.")
        try:
            table = parse_table(as_read(draft.text), str(self.path), oversize=self._oversize)
        except FileError as error:
            raise without_places(error) from None
        if table is None:
            raise AdjudicatorError(UNWRITABLE)
        return table

    def save(self, draft: TableText) -> None:
        # One name for every attempt, so that a writer that was killed leaves at most one stray file.
        fresh = self._real.with_name(f".{self._real.name}.new")
        fresh.unlink(missing_ok=True)
        try:
            with fresh.open("xb") as file:
                self._copy_permissions(fresh)
                file.write(draft.text.encode())
                file.flush()
                os.fsync(file.fileno())
            if parse_yaml(read_text(fresh, most=self._most), str(self.path)) != draft.data:
                raise AdjudicatorError(UNWRITABLE)
            # An editor does not take the lock.
            if self._read() != self._bytes:
                raise AdjudicatorError(f"{self.path} was edited just now, so it is left as it is. Try again.")
            fresh.replace(self._real)
        finally:
            fresh.unlink(missing_ok=True)
        with suppress(OSError):  # Windows cannot open a folder
            folder = os.open(self._real.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def _copy_permissions(self, fresh: Path) -> None:
        if self._real.exists():
            old = self._real.stat()
            for owner in (old.st_uid, -1) if hasattr(os, "chown") else ():
                with suppress(PermissionError):
                    os.chown(fresh, owner, old.st_gid)
            fresh.chmod(stat.S_IMODE(old.st_mode))


@contextmanager
def locked(path: Path, *, oversize: bool = False) -> Iterator[TableFile]:
    """Raises FileError for a file that is broken or in a newer format, so such a file is never written.

    `oversize` is for a change that only makes the table smaller, and so may start from one that is past the limits.
    """
    real = Path(os.path.realpath(path))
    try:
        if os.path.lexists(real) and not real.is_file():
            raise AdjudicatorError(f"{path} is not a file. Name the table's file, such as table.yaml.")
        if real.exists() and not (os.access(real, os.W_OK) and real.stat().st_mode & 0o222):
            raise AdjudicatorError(f"{path} is read-only. Allow writing to it, or use another table.")
        real.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(real.with_name(f".{real.name}.lock"), timeout=_PATIENCE):
            yield TableFile(path, real, oversize)
    except Timeout:
        raise AdjudicatorError(f"Another command has been changing {path} for too long. End it and retry.") from None
    except OSError as error:
        raise AdjudicatorError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from None


def without_places(error: FileError) -> AdjudicatorError:
    """For faults in a draft, whose lines are in no file that anyone could open."""
    return AdjudicatorError("\n".join(dict.fromkeys(problem.message for problem in error.problems)))
