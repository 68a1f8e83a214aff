import typer

from ...load.open import open_book
from ...load.shelf import shipped
from ...show.sections import Row, Section
from ...show.terminal import Screen
from ..options import print_json
from ..parameters import JsonOption


def books(as_json: JsonOption = False) -> None:
    """List the rulebooks, with their questions and credits."""
    found = [open_book(name) for name in shipped()]
    if as_json:
        keys = ("id", "title", "credit", "link")
        print_json({"books": [{key: getattr(b, key) for key in keys} | {"questions": [*b.questions]} for b in found]})
        return
    rows = (Row(b.id, b.title, "", (f"Questions: {', '.join(b.questions)}",), f"{b.credit} {b.link}") for b in found)
    screen = Screen()
    screen.print(screen.sections([Section("Choose one with --book, or give --book a folder of your own", tuple(rows))]))


def register(app: typer.Typer) -> None:
    app.command()(books)
