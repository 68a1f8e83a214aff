"""What `rule WORDS` finds, as plain data."""

from contextlib import suppress
from typing import Any

from ..errors import QuestionError
from ..model.book import Book, NoRule
from ..model.entries import entries, ruling_entries
from ..reply.entries import entry_for
from ..reply.table_rulings import rulings_about, rulings_reply, topic_asked_for
from ..search.find import Found, Lookup, holding, look_up, why_lacking
from ..search.rulings import mentioning

_IN_FULL = 3
_LISTED = 5


def rule(book: Book, words: str, whole: bool = True) -> dict[str, Any]:
    """With no words, the book's entries by topic. Unless it is `whole`, what is not shown by default is left out."""
    asked, topic = words.strip().lower(), topic_asked_for(words)
    found = look_up(book, words) if topic is None else _rulings_on(book, topic)
    is_loose = asked and topic is None and not (found.named or found.by_id)
    if is_loose and not mentioning(book, words) and (note := why_lacking(book, [words])):
        # An entry that only mentions the thing must not pass for its own.
        found = Lookup(found.found, no_rule=(NoRule(about=f'"{words.strip()[:80]}"', note=note),))
    elif is_loose and (meant := _as_a_state(book, words)):
        found = look_up(book, meant)._replace(corrected=((words, meant),), unmatched=())
    if asked and not (found.found or found.no_rule) and (meant := _read_as_a_scene(book, words)):
        found = look_up(book, meant)._replace(corrected=((words, meant),), unmatched=())
    if asked and not (found.found or found.no_rule):
        raise QuestionError(
            f'No rule of {book.title} mentions "{words[:80]}". Its topics are: {"; ".join(_topics(book))}.'
        )
    shown = found.best if found.by_id or topic is not None else min(found.best, _IN_FULL)
    related = (each.entry for each in found.found[shown : max(found.best, shown + _LISTED)])
    return {
        "book": book.id,
        "title": book.title,
        "topics": [] if asked else [{"name": name, "rules": names} for name, names in _topics(book).items()],
        "rules": [_in_full(book, each, asked, whole or found.by_id) for each in found.found[:shown]],
        "related": [{"name": e.name, "topic": e.topic.name, "clauses": list(e.clause_ids)} for e in related],
        "no_rule": [{"about": entry.about, "note": entry.note} for entry in found.no_rule],
        "corrected": dict(found.corrected),
        "unread": list(found.unmatched),
        "by_id": found.by_id,
    }


def _rulings_on(book: Book, topic: str) -> Lookup:
    if not (rulings := rulings_about(book, topic)):
        raise QuestionError(rulings_reply(book, rulings, topic).verdict)
    found = holding(book, {each.id for each in rulings})
    return Lookup(found, best=len(found))


def _topics(book: Book) -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for entry in (*entries(book), *ruling_entries(book)):
        topics.setdefault(entry.topic.name, []).append(entry.name)
    return topics


def _as_a_state(book: Book, words: str) -> str:
    """ "Floored" is prone, whatever entry has that word in its prose."""
    from ..read.words.spelling import split_words
    from ..read.words.subject import book_term_for

    name = split_words(words)
    meant = book_term_for(book, name) if name else ""
    return "" if meant == " ".join(word.text for word in name) else meant


def _read_as_a_scene(book: Book, words: str) -> str:
    """Table slang is in no rule's text, but the reader of plain words may know it."""
    from ..read.question import read_line

    first = book.main_question.id
    for opening in ("", first, f"{first} the target is"):
        with suppress(QuestionError):
            situation = read_line(book, f"{opening} {words}")
            flags = [book.facts[name].flag(value).split()[-1:] for name, value in situation.facts.items()]
            meant = [word.lstrip("-") for flag in flags for word in flag] + [each.about for each in situation.no_rule]
            if not situation.unread and (meant or not opening):
                return " ".join(meant) or situation.question
    return ""


def _in_full(book: Book, found: Found, asked: str, with_clauses: bool) -> dict[str, Any]:
    entry = found.entry
    told = {
        **entry_for(book, found)._asdict(),
        "topic": entry.topic.name,
        "topic_prose": entry.topic.prose,
        "prose": entry.rule.prose,
        "also_called": list(entry.rule.also_called),
        "questions": [{"question": each.name, "answer": each.answer} for each in entry.questions],
    }
    if not with_clauses:
        return told
    # Finding an example takes the whole engine, which a plain look-up should not wait for.
    from .rule_clauses import clauses_behind

    return told | clauses_behind(book, entry, asked)
