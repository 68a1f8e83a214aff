"""Run by worker.js before the engine is imported. It keeps what Python compiles, for the browser to store.

Compiling is most of the engine's start. Pyodide's library and the engine are both zips of source, which Python itself
keeps no bytecode for.
"""

import marshal
import sys
from types import CodeType
from zipimport import zipimporter

_compiled: dict[str, bytes] = {}
_stored: set[str] = set()


class _Keeping(zipimporter):
    def get_code(self, fullname: str) -> CodeType:
        if fullname not in _compiled:
            _compiled[fullname] = marshal.dumps(super().get_code(fullname))
        code: CodeType = marshal.loads(_compiled[fullname])
        return code

    def get_filename(self, fullname: str) -> str:
        return self.get_code(fullname).co_filename


def start(stored: bytes | None) -> None:
    _compiled.update(marshal.loads(stored) if stored else {})
    _stored.update(_compiled)
    sys.path_hooks.insert(0, _Keeping)
    sys.path_importer_cache.clear()


def to_store() -> bytes | None:
    """None, if nothing has been compiled since the last time."""
    if _compiled.keys() == _stored:
        return None
    _stored.update(_compiled)
    return marshal.dumps(_compiled)
