from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...errors import AdjudicatorError
from ...load.files import exists
from ...load.shelf import find_table, shipped
from ...show.rows import Row, Section
from ...show.terminal import Screen
from ..options import print_json, table_to_read, warn_of
from ..parameters import AsWrittenOption, JsonOption, TableOption

if TYPE_CHECKING:
    from ...site.build import Site

_BOOK = typer.Option(
    "--book", metavar="ID-OR-FOLDER", help="Only this book. Repeat it for more.", autocompletion=shipped
)
_PYODIDE = typer.Option(metavar="URL-OR-FOLDER", help="Where the Ask page gets Python. A folder is copied in.")


def site(
    folder: Annotated[Path | None, typer.Argument(help="A new or empty folder, or a site written earlier.")] = None,
    books: Annotated[list[str] | None, _BOOK] = None,
    table: TableOption = None,
    as_written: AsWrittenOption = False,
    pyodide: Annotated[str | None, _PYODIDE] = None,
    serve: Annotated[bool, typer.Option("--serve", help="Serve the site until Ctrl-C. Needs no folder.")] = False,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to serve on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="The port to serve on; 0 for any.")] = 8000,
    as_json: JsonOption = False,
) -> None:
    """Write the rules as a site to read, search and ask."""
    from ...site.build import build_site
    from ...site.engine import find_pyodide
    from ...site.folder import own_files, write_site
    from ...site.serve import SiteServer

    if folder:
        own_files(folder)  # a refusal should not wait for the build
    elif not serve:
        raise AdjudicatorError("Give a folder to write the site in, or --serve to look at it.")
    if table and not as_written and not exists(find_table(table)):
        raise AdjudicatorError(f'There is no table file "{table}". Check the name, or use --as-written.')
    rulings = None if as_written else table_to_read(table)
    python, console = find_pyodide(pyodide), Screen(stderr=True).console
    with SiteServer(host or "127.0.0.1", port) if serve else nullcontext() as server:
        with console.status("Running the examples and setting the pages") if console.is_terminal else nullcontext():
            built = build_site(books or shipped(), rulings, python)
            if folder:
                write_site(folder, built.files)
        warn_of(each for volume in built.volumes for each in volume.book.warnings)
        passed = _report(built, folder, server.url if server else None, as_json)
        if server:
            server.files = built.files
            with suppress(KeyboardInterrupt):
                server.serve_forever()
    raise typer.Exit(0 if passed else 1)


def _report(built: "Site", folder: Path | None, url: str | None, as_json: bool) -> bool:
    failures = [finding for volume in built.volumes for finding in volume.failures]
    if as_json:
        books = [volume.book.id for volume in built.volumes]
        place = {"folder": folder and str(folder), "url": url}
        print_json({**place, "books": books, "passed": not failures, "findings": [f._asdict() for f in failures]})
        return not failures
    screen = Screen()
    for volume in built.volumes:
        rulings = f", {len(volume.rulings)} of them the table's" if volume.rulings else ""
        screen.say(f"{volume.book.title}: {len(volume.book.clauses)} clauses{rulings}; {len(volume.worked)} examples.")
    if failures:
        rows = tuple(Row("", finding.message, source=f"{finding.file}:{finding.line}") for finding in failures)
        screen.print(screen.sections([Section("Failing examples, which the site shows as failing", rows)]))
    if folder:
        screen.say(f"Wrote the site. Open {folder / 'index.html'}", "bold")
    if url:
        screen.say(f"Serving on {url} until Ctrl-C.", "bold")
    return not failures


def register(app: typer.Typer) -> None:
    app.command(epilog="For example: adjudicate site rules --book 9e --serve")(site)
