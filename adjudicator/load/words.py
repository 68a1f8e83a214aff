"""words.yaml: the everyday words for a book's facts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..model.book import Book
from .declarations import merged
from .files import read_text
from .shelf import shown
from .yaml_file import parse_yaml


def read_words(book: Book, folders: Sequence[Path]) -> dict[str, Any]:
    """`folders` are the book's and those of the books that it extends, the oldest first."""
    words: dict[str, Any] = {}
    for path in (folder / "words.yaml" for folder in folders):
        if path.exists():
            words = merged(words, parse_yaml(read_text(path, shown(path)), shown(path)))
    return words
