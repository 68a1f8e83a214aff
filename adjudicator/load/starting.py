"""The files of a new book."""

import json
import os
import re
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from ..errors import AdjudicatorError
from .folder import layers
from .listing import contents
from .shelf import ROOT, find_book, offers_folder

Files = Mapping[str, bytes]  # by their paths within the book

_CHANGES = """Feature: Changes
  The rules that this book adds or replaces. All the others are those of the book that it extends.

  # `adjudicate rule NAME --clauses` shows a clause's id and its steps. To replace one, write it again here:
  #
  # Rule: The entry's name
  #   @clause:ITS-ID @replaces
  #   Scenario: What it says now
  #     Given ...
  #     Then ...
"""


def starter(kind: str) -> Files:
    found = sorted((files("adjudicator") / "starter" / kind).iterdir(), key=lambda each: each.name)
    return {each.name: each.read_bytes() for each in found}


def copy_of(name: str, folder: Path) -> Files:
    """With its other readings and house rules, which a shipped book keeps apart from its features."""
    source = find_book(name)
    stack, offers = layers(source), offers_folder(source)
    paths = {path.relative_to(source).as_posix(): path for path in contents(source)}
    paths |= {f"rulings/{path.relative_to(offers).as_posix()}": path for path in contents(offers)}
    try:
        copied = {name: path.read_bytes() for name, path in paths.items() if not path.is_dir()}
    except OSError as error:
        raise AdjudicatorError(f'Cannot read "{error.filename}": {error.strerror}.') from None
    if stack[1:] and (beneath := _name_from(folder, stack[-2].folder)) != stack[-1].data["extends"]:
        line = f"extends: {json.dumps(beneath)}".encode()
        copied["book.yaml"] = re.sub(
            rb"(?m)(?:^|(?<=\A\xef\xbb\xbf))extends:[^\r\n]*", lambda _: line, copied["book.yaml"]
        )
    return copied


def extending(name: str, folder: Path) -> Files:
    source = find_book(name)
    title = next((each.data["title"] for each in reversed(layers(source)) if each.data.get("title")), source.name)
    lines = [
        "format: 1",
        f"title: {json.dumps(f'{title}, revised', ensure_ascii=False)}",
        f"extends: {json.dumps(_name_from(folder, source), ensure_ascii=False)}",
        "# remove: [the ids of any clauses that this book does without]",
    ]
    return {"book.yaml": "\n".join([*lines, ""]).encode(), "changes.feature": _CHANGES.encode()}


def _name_from(folder: Path, book: Path) -> str:
    """A shipped book by its id, and any other by a path that still holds if both are moved together."""
    if book.resolve().parent == ROOT / "features":
        return book.name
    try:
        return f"./{Path(os.path.relpath(book.resolve(), folder.resolve())).as_posix()}".replace("./../", "../", 1)
    except ValueError:  # it is on another drive
        return book.resolve().as_posix()


def write_into(folder: Path, new: Files) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(not each.name.startswith(".") for each in folder.iterdir()):
            raise AdjudicatorError(f'"{folder}" has files in it already. Give a new or empty folder.')
        for name, data in new.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise AdjudicatorError(f'Cannot start a book in "{folder}": {error.strerror}.') from None
