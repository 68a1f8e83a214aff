"""An entry as a GM reads it: the table's rulings on it, the settled question that was asked, and its prose."""

from collections.abc import Sequence

from ..model.answer import ShownEntry
from ..model.book import Book, NoRule
from ..model.clause import Clause
from ..model.effects import Cancel, Forbid, OnClauses, Pay
from ..model.entries import RULINGS, BookEntry, clauses_in, entries, entries_by_name, rulings_on
from ..model.saying import sentence
from ..search.find import Found

MOST_ENTRIES = 3


def entry_for(book: Book, found: Found) -> ShownEntry:
    entry, question = found
    if entry.topic.name == RULINGS and (own := clauses_in(book, entry)) and own[0].ruling and own[0].ruling.says:
        return ShownEntry(entry.name, entry.rule.source, ruling_in_full(book, own[0]))
    rulings = [f"At this table, {_ruled(book, ruling)}" for ruling in rulings_on(book, entry)]
    settled = [f"A settled question: {question.name} {question.answer}".strip()] if question else []
    as_written = ["As written:"] if rulings else []
    return ShownEntry(entry.name, entry.rule.source, "\n\n".join([*rulings, *as_written, *settled, told(book, entry)]))


def thing_entries(book: Book, names: Sequence[str]) -> tuple[ShownEntry, ...]:
    places = sorted({place for name in names for place in book.of_vocabulary(entries_by_name).get(name, ())})
    return tuple(entry_for(book, Found(entries(book)[place])) for place in places[:MOST_ENTRIES])


def entry_for_no_rule(book: Book, absent: NoRule) -> ShownEntry:
    return ShownEntry(sentence(absent.about).rstrip("."), book.title, f"There is no such rule. {absent.note}")


def told(book: Book, entry: BookEntry) -> str:
    """Its prose. Where an author gave a rule little or none, its clauses have to tell it."""
    whole = entry.parts or entry.rule.also_called or entry.rule.in_brief
    clauses = [] if whole else [f"- {_in_a_sentence(clause)}" for clause in clauses_in(book, entry)]
    return "\n\n".join(filter(None, (entry.prose, "\n".join(dict.fromkeys(clauses)))))


def ruling_in_full(book: Book, ruling: Clause) -> str:
    replaced = book.by_id.get(ruling.ruling.replaces) if ruling.ruling else None
    instead = f' It is in place of "{replaced.title}".' if replaced else ""
    why = f" {sentence(ruling.ruling.why)}" if ruling.ruling and ruling.ruling.why else ""
    return f"{_in_a_sentence(ruling)}{instead}{why}"


def _ruled(book: Book, ruling: Clause) -> str:
    replaced = book.by_id.get(ruling.ruling.replaces) if ruling.ruling else None
    instead = f'in place of "{replaced.title}"' if replaced else "by a ruling"
    why = f" {sentence(ruling.ruling.why)}" if ruling.ruling and ruling.ruling.why else ""
    return f"{instead}: {_in_a_sentence(ruling)}{why}"


def _in_a_sentence(clause: Clause) -> str:
    if clause.ruling and clause.ruling.says:
        return sentence(clause.ruling.says)
    # An effect on other clauses names them by id, so there the title has to speak for it.
    effects = (effect for effect in clause.effects if not isinstance(effect, OnClauses | Cancel | Pay))
    texts = [f"not allowed, as {each.text}" if isinstance(each, Forbid) else each.text for each in effects]
    new = [text.rstrip(".") for text in dict.fromkeys(texts) if text.lower().rstrip(".") not in clause.title.lower()]
    return sentence(f"{clause.title}: {'; '.join(new)}" if new else clause.title)
