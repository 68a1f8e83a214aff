"""Finding a book's entries by name, id, slang, settled question or keyword."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .. import limits
from ..dictionary import english
from ..errors import QuestionError, nearest
from ..model.book import Book, Example, NoRule
from ..model.entries import BookEntry, entries, entries_by_clause, ruling_entries
from ..model.stored import LazyDict
from .index import Index, index_of, words_in
from .rank import Hit, rank
from .rulings import mentioning

_NEARLY_AS_GOOD = 0.8
# With none of its names typed, an entry bears on a question only if it has most of the question's words.
_MOST_OF_THE_WORDS = 0.7
_MUCH_OF_THE_WORDS = 0.5
_WORTH_ADDING = 0.6
# Mending a slip is slow, and an entry's name is short.
_MOST_CORRECTED = 12
_MOST_MENTIONS = 8


class Found(NamedTuple):
    entry: BookEntry
    question: Example | None = None  # the settled question that the words ask


class Lookup(NamedTuple):
    found: tuple[Found, ...]  # best first
    best: int = 0  # how many of them the words point to; the rest only mention those words
    by_id: bool = False
    named: bool = False  # the words are one of the first entry's names
    corrected: tuple[tuple[str, str], ...] = ()
    unmatched: tuple[str, ...] = ()  # words that the first entry does not have
    no_rule: tuple[NoRule, ...] = ()


def look_up(book: Book, text: str, correct: bool = True) -> Lookup:
    """For words that name something, as those after `rule` do."""
    if len(text) > limits.QUESTION_LENGTH:
        raise QuestionError(f"A look-up may be at most {limits.QUESTION_LENGTH:,} characters long.")
    if owners := _owners(book, text.strip().lower().removeprefix("@clause:")):
        return Lookup(owners, len(owners), by_id=True)
    index, typed = index_of(book), words_in(text)
    rulings = _rulings(book, text)
    to_check = typed[:_MOST_CORRECTED] if correct and not rulings else []
    corrected = {word: near for word in to_check if (near := _near(index, word))}
    terms = [index.term(corrected.get(word, word)) for word in typed]
    hits = rank(index, terms)
    # "Grappled" and "Grappling" share a stem, so the very words decide between them.
    meant = [corrected.get(word, word) for word in typed]
    very = [hit for hit in hits if hit.exact and words_in(entries(book)[hit.place].name) == meant]
    hits = [hit._replace(exact=3) if hit in very else hit for hit in hits]
    hits.sort(key=lambda hit: -hit.exact)
    best = _pointed_to(hits)
    absent = _absent(book, meant)
    is_named = bool(hits and hits[0].exact)
    if absent and (is_named or any(words_in(topic.name) == meant for topic in book.topics)):
        absent = {}  # a note that there is no such rule never outranks a rule that the book has
    covered = {index.term(word) for name in absent for word in name}
    if absent and set(terms) <= covered and not (hits and hits[0].named):
        best = 0
    covered |= {term for term in terms if hits and hits[0].place in index.weights.get(term, ())}
    found = tuple(_found(book, hit) for hit in hits[: best + _MOST_MENTIONS])
    # The table's own word on a matter comes before whatever only mentions it.
    found = (*found[:best], *rulings, *found[best:]) if is_named else (*rulings, *found)
    return Lookup(
        found=found,
        best=best + len(rulings),
        named=is_named,
        corrected=tuple(corrected.items()),
        unmatched=() if rulings else tuple(w for w, term in zip(typed, terms, strict=True) if term not in covered),
        no_rule=tuple(dict.fromkeys(absent.values())),
    )


def bearing_on(book: Book, asked: str, background: str) -> list[Found]:
    """For a question that has no verdict. An entry that merely shares a word with it does not bear on it."""
    index = index_of(book)
    hits = rank(index, index.terms_in(asked), index.terms_in(background))
    hits = [hit for hit in hits if hit.named or hit.question is not None or hit.share >= _MOST_OF_THE_WORDS]
    terms, bearing = set(index.terms_in(asked)), list[Hit]()
    for hit in hits:
        is_worth_adding = hit.exact or not bearing or hit.score >= _WORTH_ADDING * bearing[0].score
        if is_worth_adding and not _is_only_mentioned(book, hit, terms):
            bearing.append(hit)
    return [_found(book, hit) for hit in bearing]


def has_much_of(book: Book, entry: BookEntry, asked: str) -> bool:
    """Whether a thing's entry has the words of a question that names it."""
    index = index_of(book)
    terms = set(index.terms_in(asked)) - set(index.terms_in(entry.name))
    shared = terms.intersection(index.terms_in(entry.prose))
    return len(shared) > 1 and len(shared) >= _MUCH_OF_THE_WORDS * len(terms)


def _is_only_mentioned(book: Book, hit: Hit, asked: set[str]) -> bool:
    """Most questions that name a sword are not about the sword. One that is also names some figure of it."""
    if hit.exact or not entries(book)[hit.place].rule.thing:
        return False
    index = index_of(book)
    if not any(asked.issuperset(name) for name in index.pages[hit.place].names):
        return True
    return hit.share < _MOST_OF_THE_WORDS and asked.isdisjoint(index.terms_in(entries(book)[hit.place].prose))


def _found(book: Book, hit: Hit) -> Found:
    entry = entries(book)[hit.place]
    return Found(entry, None if hit.question is None or hit.exact else entry.questions[hit.question])


def _pointed_to(hits: list[Hit]) -> int:
    if not hits:
        return 0
    if hits[0].exact:
        return sum(hit.exact == hits[0].exact for hit in hits)
    return sum(hit.score >= _NEARLY_AS_GOOD * hits[0].score for hit in hits)


def _owners(book: Book, name: str) -> tuple[Found, ...]:
    """The entries that hold the clause, or the dotted group, with this id."""
    if name not in book.by_id and not ("." in name and name in book.named):
        return ()
    return holding(book, {clause.id for clause in book.named[name]})


def holding(book: Book, ids: set[str]) -> tuple[Found, ...]:
    places = sorted({place for name in ids for place in book.of_vocabulary(entries_by_clause).get(name, ())})
    rulings = (each for each in ruling_entries(book) if ids.intersection(each.clause_ids))
    return tuple(map(Found, [*(entries(book)[place] for place in places), *rulings]))


def _rulings(book: Book, text: str) -> tuple[Found, ...]:
    named = {each.id for each in mentioning(book, text)}
    return tuple(Found(entry) for entry in ruling_entries(book) if named.intersection(entry.clause_ids))


def _near(index: Index, word: str) -> str:
    """The book's word that this one begins or misspells. An English word is only ever itself."""
    if len(word) < 3 or not word.isalpha() or index.term(word) in index.rarity:
        return ""
    longer = sorted((known for known in index.terms if known.startswith(word)), key=lambda known: (len(known), known))
    swapped = [word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1)]
    slips = [known for known in swapped if known in index.terms] or nearest(word, index.terms, 0.8)
    near = next(iter(longer or (slips if len(word) > 3 else ())), "")
    return near if near and word not in english() else ""


def _absent(book: Book, words: list[str]) -> dict[frozenset[str], NoRule]:
    """What the words name that the book has no rule for. Word for word, lest "attack" be taken for "attacked"."""
    typed = {word.removesuffix("s") for word in words}
    named = book.of_vocabulary(absent_names)
    found = [name for name in named if {word.removesuffix("s") for word in name} <= typed]
    return {name: named[name] for name in found if not any(name < other for other in found)}


def absent_names(book: Book) -> Mapping[frozenset[str], NoRule]:
    """The words of each name of something that the book says it has no rule for."""
    pairs = [(flag.name, book.no_rule[flag.fact]) for flag in book.flags.values() if flag.takes == "no-rule"]
    for word, option in (each for flag in book.flags.values() for each in flag.options.items()):
        if option.no_rule:
            pairs.append((word, book.no_rule[option.no_rule]._replace(about=word.replace("-", " "))))
    pairs += [(entry.about, entry) for entry in book.no_rule.values() if not entry.about.startswith("that ")]
    # A word may be no condition of this book, and still have an entry.
    has_an_entry = {frozenset(words_in(name)) for name in ("", *(entry.name for entry in entries(book)))}
    named = ((frozenset(words_in(name)), entry) for name, entry in pairs)
    return LazyDict({words: entry for words, entry in named if words not in has_an_entry})


def why_lacking(book: Book, names: Sequence[str]) -> str:
    """What the book has to say of well-known things that it lacks, such as where else they are."""
    lacks = {**book.words.get("in_passing", {}), **book.words.get("lacks", {})}
    notes = {_in_the_singular(name): note for name, note in lacks.items()}
    found = {notes.get(_in_the_singular(name), "") for name in names}
    return found.pop() if len(found) == 1 else ""


def _in_the_singular(name: str) -> str:
    return " ".join(words_in(name)).removesuffix("s")
