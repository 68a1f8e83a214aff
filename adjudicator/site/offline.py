"""What lets a browser install the site and keep it: a manifest, a service worker, and the pages in packs.

A book has thousands of small pages. Fetching and storing each would take minutes, so the worker stores a few packs.
"""

import base64
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence

from .addresses import edition_of
from .engine import PYODIDE_FILES, Pyodide, packed

# A service worker looks after only what is beside it or below it, so this one is at the top.
KEEPER = "keep.js"
MANIFEST = "site.webmanifest"

# Some systems' own tables give scripts a type that browsers refuse to run.
TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css",
    "js": "text/javascript",
    "mjs": "text/javascript",
    "json": "application/json",
    "png": "image/png",
    "py": "text/plain; charset=utf-8",
    "svg": "image/svg+xml",
    "wasm": "application/wasm",
    "webmanifest": "application/manifest+json",
    "zip": "application/zip",
}
_TEXTS = (".html", ".css", ".js", ".py", ".svg", ".webmanifest")
# A pack is unpacked whole to serve one page.
_PACK_BYTES = 1_000_000


def manifest(titles: Sequence[str]) -> bytes:
    icons = [{"src": f"assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)]
    data = {
        "name": titles[0] if len(titles) == 1 else "Rulebooks",
        "short_name": "Rules",
        "start_url": "index.html",
        "display": "standalone",
        "background_color": "#fbf7ee",
        "theme_color": "#8a2a1c",
        "icons": icons,
    }
    return json.dumps(data, indent=1).encode()


def for_offline(files: Mapping[str, bytes], keeper: bytes, pyodide: Pyodide) -> dict[str, bytes]:
    """The packs, and the service worker with the list of what it has to store."""
    texts = {name: data for name, data in files.items() if name.endswith(_TEXTS)}
    packs, firsts = {}, []
    for pack in _packs(texts):
        data = packed(json.dumps(pack, ensure_ascii=False, separators=(",", ":")))
        name = f"offline/{edition_of(data)}.bin"
        packs[name] = data
        firsts.append([next(iter(pack)), name])
    stored = {name: _checksum(data) for name, data in {**files, **packs}.items() if name not in texts}
    site = {
        "edition": edition_of(json.dumps(stored).encode()),
        "stored": stored,
        "packs": firsts,
        "elsewhere": [] if pyodide.files else [pyodide.address + name for name in PYODIDE_FILES],
        "types": TYPES,
    }
    return packs | {KEEPER: f"self.site = {json.dumps(site, separators=(',', ':'))};\n".encode() + keeper}


def _packs(texts: Mapping[str, bytes]) -> Iterator[dict[str, str]]:
    """In the order that JavaScript sorts names in, so that a pack's first name says which pages it has."""
    pack: dict[str, str] = {}
    size = 0
    for name in sorted(texts, key=lambda name: name.encode("utf-16-be")):
        if pack and size + len(texts[name]) > _PACK_BYTES:
            yield pack
            pack, size = {}, 0
        pack[name] = texts[name].decode()
        size += len(texts[name])
    yield pack


def _checksum(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
