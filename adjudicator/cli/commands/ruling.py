import shlex
from typing import TYPE_CHECKING, Annotated

import typer

from ...errors import AdjudicatorError
from ...load.shelf import find_table, shipped
from ...show.terminal import Screen
from ..options import print_json, table_to_read, warn_of
from ..parameters import BookOption, JsonOption, TableOption

if TYPE_CHECKING:
    from ...table.rulings import Made

Why = Annotated[str, typer.Option("--why", metavar="TEXT", help="The reason, which answers will quote.")]
By = Annotated[str, typer.Option("--by", metavar="NAME", help="Who ruled.")]
Many = list[str] | None


def add(
    words: Annotated[
        list[str], typer.Argument(metavar="SENTENCE", help="The ruling in a sentence or, with steps, an id for it.")
    ],
    about: Annotated[Many, typer.Option(metavar="ENTRY", help="The rule that a sentence is shown beside.")] = None,
    given: Annotated[Many, typer.Option(metavar="STEP", help="When it applies. Repeat for more steps.")] = None,
    then: Annotated[Many, typer.Option(metavar="STEP", help="What it does. Repeat for more steps.")] = None,
    replaces: Annotated[
        Many, typer.Option(metavar="CLAUSE", help="Take this clause's place. With no --then, switch it off.")
    ] = None,
    settles: Annotated[
        Many, typer.Option(metavar="CLAUSE[=N]", help="Grant this GM's call for good, at its typical value or at N.")
    ] = None,
    fact: Annotated[Many, typer.Option(metavar="FLAG=PHRASE", help="Declare a new yes-or-no fact.")] = None,
    item: Annotated[Many, typer.Option(metavar="LIST=NAME", help="Add to a list, such as feat=Keen Eye.")] = None,
    questions: Annotated[Many, typer.Option("--for", metavar="QUESTION", help="Limit it to these questions.")] = None,
    groups: Annotated[Many, typer.Option("--group", metavar="NAME", help="Put it in these groups of clauses.")] = None,
    example: Annotated[str, typer.Option(metavar="QUESTION", help="The question to show it with.")] = "",
    title: Annotated[str, typer.Option(metavar="TEXT", help="The ruling in a line.")] = "",
    why: Why = "",
    by: By = "GM",
    book: BookOption = None,
    table: TableOption = None,
    as_json: JsonOption = False,
) -> None:
    """Record a ruling: one sentence, or an id and its steps. It is checked, and what it changes is shown."""
    from ...language.tokens import number, plain
    from ...table import rulings
    from ...table.sentence import add_sentence

    name = " ".join(words)
    has_steps = any([given, then, replaces, settles, fact, item, questions, groups, example, title])
    if name.split()[1:] and not has_steps:
        made = add_sentence(find_table(table), name, about=about or (), why=why, by=by, book=book)
        _report(made, "Recorded", table, as_json)
        return
    if about:
        raise AdjudicatorError("--about goes with a ruling that is one sentence, and has no steps.")
    call, equals, size = _one("--settles", settles).partition("=")
    amount = number(plain(size).strip()) if equals else None
    if equals and amount is None:
        raise AdjudicatorError(f'"{size}" is not a whole number. Write --settles {call}=2, or say more with --then.')
    made = rulings.add(
        find_table(table),
        name,
        given=given or (),
        then=then or (),
        replaces=_one("--replaces", replaces),
        settles=call,
        amount=amount,
        title=title,
        why=why,
        by=by,
        questions=_split(questions),
        groups=_split(groups),
        facts=_pairs("--fact", "FLAG=PHRASE", fact),
        items=_pairs("--item", "LIST=NAME", item),
        example=example,
        book=book,
    )
    _report(made, "Recorded", table, as_json)


def thing(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="[KIND] NAME [COLUMN=VALUE]... [TEXT]",
            help="Its kind if it is new, its name, and what is so of it.",
        ),
    ],
    like: Annotated[str, typer.Option(metavar="NAME", help="Start from the figures of this thing.")] = "",
    why: Why = "",
    by: By = "GM",
    book: BookOption = None,
    table: TableOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a feat, spell, creature or other thing that the book lacks, or change the figures of one."""
    from ...table.things import add_thing, cells_in

    cells, names = cells_in(words)
    match names:
        case [name]:
            kind, about = "", ""
        case [kind, name]:
            about = ""
        case [kind, name, about]:
            pass
        case _:
            raise AdjudicatorError("Give its kind and its name, then any text. Put quotes around several words.")
    made = add_thing(find_table(table), kind, name, cells, about=about, like=like, why=why, by=by, book=book)
    _report(made, "Recorded", table, as_json)


def adopt(
    name: Annotated[str | None, typer.Argument(help="What to adopt. Leave it out to see the choices.")] = None,
    why: Why = "",
    by: By = "GM",
    book: BookOption = None,
    table: TableOption = None,
    as_json: JsonOption = False,
) -> None:
    """Adopt another reading or a house rule that comes with the book."""
    from ...table import report, rulings

    if name is not None:
        _report(rulings.adopt(find_table(table), name, by=by, why=why, book=book), "Adopted", table, as_json)
        return
    opened, offers = rulings.offers(find_table(table), book)
    if as_json:
        keys = ("id", "title", "why", "reading_of")
        found = [{key: getattr(offer, key) for key in keys} | {"adopted": adopted} for offer, adopted in offers]
        print_json({"book": opened.id, "offers": found})
        return
    screen = Screen()
    if offers:
        screen.print(screen.sections(report.offer_sections(opened, offers)))
    command = "adjudicate ruling adopt NAME" + (f" --book {shlex.quote(book)}" if book else "")
    screen.say(f"To adopt one: {command}" if offers else f"{opened.title} comes with nothing to adopt.")


def list_rulings(book: BookOption = None, table: TableOption = None, as_json: JsonOption = False) -> None:
    """List the table's rulings, for every book unless --book names one."""
    from ...table import report, rulings

    found = rulings.listed(path := table_to_read(table), book)
    warn_of(rulings.warnings(path, book))
    if as_json:
        print_json({"table": str(path), "rulings": [stored.to_dict() for stored in found]})
        return
    screen = Screen()
    if found:
        screen.print(screen.sections(report.book_sections("Rulings for", found)))
    else:
        screen.say(
            f"No rulings{f' for {book}' if book else ''} yet. `adjudicate ruling add --help` shows how to make one."
        )


def drop(
    names: Annotated[list[str], typer.Argument(metavar="ID", help="A ruling, or the name of an adopted set.")],
    book: BookOption = None,
    table: TableOption = None,
    as_json: JsonOption = False,
) -> None:
    """Remove rulings from the table."""
    from ...table import report, rulings

    dropped = rulings.drop(path := find_table(table), *names, book=book)
    if as_json:
        print_json({"table": str(path), "dropped": [stored.to_dict() for stored in dropped]})
    else:
        screen = Screen()
        screen.print(screen.sections(report.book_sections("Dropped from", dropped)))


def move(
    old: Annotated[str, typer.Argument(metavar="OLD-BOOK", help="The book that they were made for, even if gone.")],
    book: BookOption = None,
    table: TableOption = None,
    as_json: JsonOption = False,
) -> None:
    """Move another book's rulings to the table's book, or to --book."""
    from ...table.move import move as move_rulings

    name, moved = move_rulings(path := find_table(table), old, book)
    if as_json:
        print_json({"table": str(path), "book": name, "moved": moved})
    else:
        Screen().say(f"Moved to {name}: {', '.join(moved)}.")


def default_book(
    name: Annotated[
        str | None, typer.Argument(metavar="ID-OR-FOLDER", help="The book to play.", autocompletion=shipped)
    ] = None,
    table: TableOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show or set the book that the table plays, and where its file is."""
    from ...table import settings

    path = find_table(table)
    book = settings.default_book(path) if name is None else settings.set_book(path, name)
    if as_json:
        print_json({"table": str(path), "book": book})
    else:
        Screen().say(f"This table {'plays' if name is None else 'now plays'} {book}.")
        if name is None:
            Screen().say(f"Its file is {path}")
        for other in settings.other_books(path):
            command = f"adjudicate ruling move {shlex.quote(other)}"
            Screen().say(f"The rulings for {other} stay with that book. `{command}` brings them over.")


def _one(flag: str, values: Many) -> str:
    if len(set(values or ())) > 1:
        raise AdjudicatorError(f"{flag} takes one clause. Make a ruling for each.")
    if values and not values[0].strip():
        raise AdjudicatorError(f"{flag} needs a clause's id.")
    return values[0] if values else ""


def _split(values: Many) -> list[str]:
    return [word for value in values or () for word in value.split(",")]


def _pairs(flag: str, form: str, values: Many) -> list[tuple[str, str]]:
    pairs = [value.partition("=")[::2] for value in values or ()]
    if not all(left.strip() and right.strip() for left, right in pairs):
        raise AdjudicatorError(f'{flag} takes two parts, as in {flag} "{form}".')
    return pairs


def _report(made: "Made", verb: str, table: str | None, as_json: bool) -> None:
    from ...table.report import made_sections

    showing = made.showing
    if as_json:
        example = showing and {
            "query": showing.query,
            "changed": showing.changed,
            "before": showing.before and showing.before.to_dict(),
            "after": showing.after.to_dict(),
        }
        data = {"table": str(find_table(table)), "book": made.book.id, "created": made.created}
        print_json(data | {"rulings": [r.to_dict() for r in made.rulings], "example": example, "notes": made.notes})
        return
    screen = Screen()
    found, notes = made_sections(made, verb)
    screen.print(screen.sections(found))
    for note in notes:
        screen.say(note, "yellow")


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Record, adopt, list, drop and move the table's own rulings.", no_args_is_help=True)
    group.command(epilog='For example: adjudicate ruling add "higher ground gives +1 to hit"')(add)
    group.command(epilog="For example: adjudicate ruling thing weapon Katana --like longsword damage=1d10")(thing)
    group.command(epilog="For example: adjudicate ruling adopt darkness-adds-to-blind-fire")(adopt)
    group.command("list")(list_rulings)
    group.command(epilog="For example: adjudicate ruling drop prone-reach")(drop)
    group.command(epilog="For example: adjudicate ruling move old-name --book ./new-name")(move)
    group.command("book", epilog="For example: adjudicate ruling book srd52")(default_book)
    app.add_typer(group, name="ruling")
