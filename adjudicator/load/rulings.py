"""Laying a table's rulings over a book."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePath

from ..errors import FileError, Problem, did_you_mean, nearest
from ..language.tokens import plain
from ..model.answer import grant_flag, lacks_a_number
from ..model.book import Book, Caution, Member, Offer
from ..model.clause import Clause, Part, Ruling, Step
from ..model.effects import Add, SetAside
from ..model.order import clause_ids_of_question, with_clauses
from ..read.words.own_words import own_words
from .clauses import check_clauses, read_clause, stands_alone
from .files import read_text
from .fingerprint import fingerprint
from .shelf import shown
from .table_file import Table, found_book, parse_table
from .table_schema import OfferShape, RulingShape
from .table_warnings import ruling_warnings, stranded, strange_entries, strange_members
from .table_words import made_by, widened
from .yaml_file import cut_short, problem_at


def read_offer(book: Book, path: Path, warnings: list[Caution]) -> Offer | None:
    table = parse_table(read_text(path, shown(path)), shown(path), OfferShape)
    if not table or not isinstance(shape := table.shape, OfferShape):
        return None
    for name in set(shape.reading_of) - set(book.named):
        message = f'No clause is named "{name}".{did_you_mean(name, book.named)}'
        raise FileError([problem_at(table.data, ["reading_of"], table.file, message)])
    if shape.reading_of and any(ruling.declares for ruling in shape.rulings):
        raise FileError([table.problem("Another reading uses the book's own facts, and declares none.")])
    clauses = tuple(_lay_over(book, table, list(enumerate(shape.rulings))).rulings)
    warnings += [*cut_short(table.data), *ruling_warnings(table, enumerate(shape.rulings))]
    return Offer(
        id=path.stem,
        title=shape.title,
        why=shape.why,
        reading_of=tuple(shape.reading_of),
        clauses=clauses,
        file=table.file,
        said=tuple(shape.said),
    )


def lay_over(book: Book, table: Table | None) -> Book:
    """The book with the table's rulings for it. The book's own clauses stay, to be cited as set aside."""
    if not table:
        return _with_the_rest(book, [], ())
    if problems := list(_misspelt(book, table)):
        raise FileError(problems)
    rulings = table.rulings_for(book.id)
    ruled = _lay_over(book, table, rulings) if rulings else book
    party = table.party_for(book.id)
    warnings = [*ruling_warnings(table, rulings), *stranded(table, book.id)]
    warnings += [*strange_entries(ruled, table, rulings), *strange_members(ruled, table, party)]
    return _with_the_rest(ruled, warnings, tuple(Member(plain(each.name), str(each.is_)) for _, each in party))


def _with_the_rest(book: Book, of_table: list[Caution], party: tuple[Member, ...]) -> Book:
    """The book with these warnings and this party, in place of those of any table that lay over it before."""
    own = [each for each in book.warnings if not each.of_table]
    warnings = (*own, *(each._replace(of_table=True) for each in sorted(set(of_table))))
    if (warnings, party) == (book.warnings, book.party):
        return book
    return book.with_same_rules(warnings=warnings, party=party)


def _misspelt(book: Book, table: Table) -> Iterator[Problem]:
    """Rulings that were surely meant for this book, and would otherwise be left out without a word."""
    for name in table.books():
        near = name.lower() != book.id.lower() and nearest(name.lower(), [book.id.lower()], 0.8)
        if near and PurePath(name).name == name and not found_book(name, table.folder):
            places = (("rulings", n, "book") for n, each in enumerate(table.shape.rulings) if each.book == name)
            message = f'There is no book "{name}". Did you mean "{book.id}"?'
            yield problem_at(table.data, next(places, ("book",)), table.file, message)


def _lay_over(book: Book, table: Table, rulings: list[tuple[int, RulingShape]]) -> Book:
    problems: list[Problem] = []
    book = widened(book, table, rulings, problems)
    clauses = dict(book.by_id)
    replaced: dict[str, str] = {}
    added = []
    for place, ruling in _in_order(table, rulings, problems):
        name = ruling.replaces or ruling.settles or ""
        if fault := _fault(book, ruling, clauses, replaced):
            problems.append(table.problem(fault, place))
            continue
        if name and not _only_sometimes_off(ruling):
            replaced[name] = ruling.id
        added.append(_clause(book, table, place, ruling, clauses.get(name), problems))
        clauses.setdefault(ruling.id, added[-1])
    gone = book.once(_mentioned).union(each.ruling.replaces for each in added if each.ruling)
    book = with_clauses(book, added)
    problems += check_clauses(book, added, gone)
    if problems:
        raise FileError(problems)
    return book


def _mentioned(book: Book) -> set[str]:
    return {name for clause in book.clauses for name in clause.mentions()}


def _in_order(
    table: Table, rulings: list[tuple[int, RulingShape]], problems: list[Problem]
) -> Iterator[tuple[int, RulingShape]]:
    """A ruling may take another's place, and is then read after it."""
    places = {ruling.id: place for place, ruling in rulings}
    graph = {place: {places.get(each.replaces or each.settles or "", place)} - {place} for place, each in rulings}
    try:
        yield from ((place, table.shape.rulings[place]) for place in TopologicalSorter(graph).static_order())
    except CycleError as error:
        names = " and ".join(f'"{table.shape.rulings[place].id}"' for place in sorted(set(error.args[1])))
        problems.append(table.problem(f"{names} take each other's place. Drop one of them.", min(error.args[1])))


def _only_sometimes_off(ruling: RulingShape) -> bool:
    return bool(ruling.replaces and ruling.given and not ruling.then)


def _fault(book: Book, ruling: RulingShape, clauses: Mapping[str, Clause], replaced: Mapping[str, str]) -> str:
    name = ruling.replaces or ruling.settles
    if ruling.replaces and ruling.settles:
        return 'A ruling either "replaces" a clause or "settles" one, not both.'
    only_tells = (ruling.declares or ruling.says) and not ruling.given
    if not (name or ruling.then or only_tells):
        return f'The ruling "{ruling.id}" does nothing. Give it "says", "then", "replaces" or "settles".'
    if ruling.amount is not None and (ruling.then or not ruling.settles):
        return '"amount" goes with "settles", in place of "then".'
    # Sharing a group's name would make the ruling one of that group.
    if ruling.id in book.named:
        return f'The book already uses the name "{ruling.id}". Give the ruling an id of its own.'
    if not name:
        return ""
    if name == ruling.id:
        return f'"{name}" cannot take its own place.'
    if name in replaced and not _only_sometimes_off(ruling):
        return f'The ruling "{replaced[name]}" already takes the place of "{name}". Drop it first, or replace it.'
    # With a fingerprint, the clause was there once: the ruling is then stale, not mistyped.
    if name not in clauses and not ruling.based_on:
        if group := [each.id for each in book.named.get(name, ())]:
            fix = f"Name one of {', '.join(group[:8])}, or use the step '\"{name}\" is set aside'."
            return f'"{name}" is a group of clauses. {fix}'
        return f'No clause is named "{name}".{did_you_mean(name, clauses)}'
    call = clauses.get(name)
    return _settling_fault(ruling, call) if ruling.settles and call and not _is_stale(ruling, call) else ""


def _settling_fault(ruling: RulingShape, call: Clause) -> str:
    if not call.call:
        return f'"{call.id}" is not a GM\'s call. Use "replaces" to change it.'
    if ruling.then:
        return ""
    if not grant_flag(call):
        return f'"{call.id}" has no effect of its own. Say what happens with "then".'
    if ruling.amount is None and lacks_a_number(call):
        return f'The text gives "{call.id}" no typical value. Give it one, as its amount.'
    if ruling.amount is not None and not call.has(Add):
        return f'"{call.id}" adds no number, so it takes no "amount".'
    return ""


def _is_stale(ruling: RulingShape, old: Clause | None) -> bool:
    name = ruling.replaces or ruling.settles
    return bool(name and ruling.based_on) and (old is None or fingerprint(old) != ruling.based_on.lower())


def _questions_of(book: Book, clause: Clause) -> tuple[str, ...]:
    return tuple(question for question in book.questions if clause.id in clause_ids_of_question(book, question))


def _clause(
    book: Book, table: Table, place: int, ruling: RulingShape, old: Clause | None, problems: list[Problem]
) -> Clause:
    name = ruling.replaces or ruling.settles or ""
    parts: dict[Part, list[str]] = {"given": ruling.given, "then": ruling.then}
    steps = tuple(
        Step("And" if n else part.title(), part, text, table.problem("", place, part, n).line)
        for part, texts in parts.items()
        for n, text in enumerate(texts)
    )
    # The clause beneath stays in force wherever such a ruling's own conditions do not hold.
    partly = _only_sometimes_off(ruling) or bool(ruling.settles and ruling.given)
    # A ruling with effects answers to the names of the clause that it stands in for.
    stands_in = bool(name and (ruling.then or ruling.settles))
    old_names = old.names if old else (name,)
    inherited = old_names if stands_in else ()
    clause = Clause(
        id=ruling.id,
        title=ruling.heading,
        conditions=(),
        effects=(),
        steps=steps,
        source=made_by(ruling),
        file=table.file,
        line=table.problem("", place).line,
        groups=tuple(dict.fromkeys([*ruling.groups, *inherited])),
        questions=tuple(ruling.questions) or (old.questions if old else ()),
        ruling=Ruling(
            by=ruling.by,
            date=ruling.date,
            why=ruling.why,
            replaces=name,
            stale=_is_stale(ruling, old),
            adopted=ruling.adopted,
            partly=partly,
            says=ruling.says,
            about=tuple(ruling.about),
            own_words=own_words(book, ruling.says) if ruling.says else (),
        ),
    )
    tagged = bool(clause.questions)
    clause = read_clause(book, clause, problems)
    if old and not tagged and stands_alone(clause):
        clause = clause._replace(questions=_questions_of(book, old) or clause.questions)
    if ruling.settles and not ruling.then and old:
        if ruling.amount is None and lacks_a_number(old):
            # A revision took away the number that the ruling relied on, so the call is open again.
            clause = clause._replace(call=True)
        granted = (each.granted(ruling.amount) if isinstance(each, Add) else each for each in old.effects)
        clause = clause._replace(effects=tuple(granted))
    keeps_old_conditions = ruling.settles or (ruling.then and not ruling.given)
    if name and keeps_old_conditions:
        if old is None:
            # Its conditions went with the clause. Left with none, it would apply to everything.
            return clause._replace(effects=(), groups=())
        givens = tuple(step for step in old.steps if step.part == "given")
        clause = clause._replace(conditions=old.conditions + clause.conditions, steps=givens + clause.steps)
    if partly:
        clause = clause._replace(effects=(*clause.effects, SetAside(f'"{name}" is set aside', (name,))))
    return clause
