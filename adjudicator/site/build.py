"""A whole site, made in memory: a shelf, each book's pages, and the files that they share."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..load.folder import layers
from ..load.open import open_book
from ..load.rulings import lay_over
from ..load.shelf import find_book
from ..load.table_file import read_table
from ..show.rows import printable
from . import addresses
from .answers import kind_of
from .engine import Pyodide, engine_zip, public_path
from .offline import KEEPER, MANIFEST, for_offline, manifest
from .prose import blocks
from .volume import Volume
from .wording import in_a_line

LICENCE = "LICENSE.md"


class Site(NamedTuple):
    files: dict[str, bytes]
    volumes: list[Volume]


def build_site(names: Sequence[str], table: Path | None, pyodide: Pyodide) -> Site:
    """`names` are books' ids or folders."""
    static = Path(__file__).parent / "static"
    assets = {path.name: path.read_bytes() for path in sorted(static.glob("[!.]*.*"))} | {"engine.zip": engine_zip()}
    keeper = assets.pop(KEEPER)
    templates = _templates()
    templates.globals |= {"pyodide": pyodide.address, "edition": addresses.edition_of(b"".join(assets.values()))}
    files = {f"assets/{name}": data for name, data in assets.items()} | pyodide.files

    rulings = read_table(table) if table else None
    volumes: list[Volume] = []
    for folder, name in {find_book(name).resolve(): name for name in names}.items():
        book = lay_over(open_book(name), rulings)
        base = open_book(str(layers(folder)[-2].folder.resolve())) if book.extends else None
        place = addresses.free_name(book.id, {"assets", "offline", *(each.name for each in volumes)})
        volumes.append(Volume(book, place, base, rulings, templates))
        files |= {f"{place}/{address}": data for address, data in volumes[-1].files()}
        # A licence may ask that its text go with every copy.
        licences = (layer.folder / LICENCE for layer in layers(folder))
        if text := b"\n".join(path.read_bytes() for path in licences if path.is_file()):
            files[f"{place}/{LICENCE}"] = text
    files["index.html"] = templates.get_template("shelf.html").render(volumes=volumes, root="").encode()
    files[MANIFEST] = manifest([volume.book.title for volume in volumes])
    return Site(files | for_offline(files, keeper, pyodide), volumes)


def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("adjudicator.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    templates.filters |= {
        "ask_address": addresses.ask_address,
        "clause_address": addresses.clause_address,
        "web_link": addresses.web_link,
        "public_path": public_path,
        "blocks": blocks,
        "kind": kind_of,
        "crumbs": lambda source: re.sub(r"\s+>\s+", " › ", source),
    }
    templates.globals["in_a_line"] = in_a_line
    templates.tests["a"] = lambda piece, name: type(piece).__name__ == name
    return templates
