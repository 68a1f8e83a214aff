"""Working out ahead of time what questions will need, so that it is stored with the compiled book.

Anything that is left out here is only slower: it is worked out when a question first asks for it.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator

from ..decide.alternatives import known_with_offer, open_readings, watch, with_offer
from ..decide.plan import of_things
from ..decide.schedule import schedule
from ..language.phrases import step_words
from ..language.thing_phrases import thing_ids
from ..model import entries
from ..model.book import Book, clauses_by_id, clauses_by_name, name_of_work, rulings_among_clauses
from ..model.fact import ALLOWED
from ..model.figures import figure_facts
from ..model.order import bearing, inlets, order, sources
from ..model.stored import LazyDict
from ..model.told import tested
from ..read.words.candidates.points import worked_out
from ..read.words.settled.recognise import settled_by_text
from ..read.words.vocabulary.lexicon import vocabulary
from ..read.words.vocabulary.names import things_by_name
from ..search.find import absent_names

Work = tuple[Callable[..., object], *tuple[Hashable, ...]]

_OF_THE_VOCABULARY = (
    step_words,
    of_things,
    figure_facts,
    things_by_name,
    vocabulary,
    settled_by_text,
    absent_names,
    entries.list_entries,
    entries.list_settled_questions,
    entries.entries_by_key,
    entries.entries_by_name,
    entries.entries_by_clause,
)
_OF_A_QUESTION = (order, inlets, schedule, bearing, tested, worked_out, watch)


def prepared(book: Book) -> Book:
    """A book that lies over another needs only what it changes."""
    _keep(book, _work_for(book))
    if not book.memo.beneath:
        for place, _ in book.once(open_readings).values():
            other = book.once(with_offer, place)
            _keep(other, [(rulings_among_clauses,), *((schedule, each) for each in _changed_questions(other))])
            book.spare((other.memo.kept, other.memo.prepared), known_with_offer, place)
            _keep(book, [(known_with_offer, place)])
    elif not book.memo.beneath.memo.prepared:
        prepared(book.memo.beneath)
    return book


def _work_for(book: Book) -> Iterator[Work]:
    yield from ((work,) for work in (clauses_by_id, clauses_by_name, rulings_among_clauses, open_readings))
    if not book.memo.beneath:
        yield from ((work,) for work in _OF_THE_VOCABULARY)
        yield from ((thing_ids, holder) for holder in book.called)
    for question in _changed_questions(book):
        yield from ((work, question) for work in _OF_A_QUESTION)
        asked_about = (ALLOWED, *book.questions[question].results, *book.questions[question].shows)
        yield from ((sources, question, fact) for fact in asked_about)


def _changed_questions(book: Book) -> list[str]:
    return [question for question in book.questions if question not in book.memo.kept]


def _keep(book: Book, works: Iterable[Work]) -> None:
    found = {name_of_work(work, arguments): book.once(work, *arguments) for work, *arguments in works}
    book.memo.prepared = LazyDict({**book.memo.prepared, **found})
