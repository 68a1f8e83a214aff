"""Building a book's search index: BM25 over each entry's names, settled questions, clause titles and prose."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import log
from typing import Any

import snowballstemmer

from ..model.book import Book
from ..model.clause import Clause
from ..model.entries import BookEntry, clauses_in, entries
from ..model.stored import LazyDict, LazyTuple
from ..search.index import Index, IndexedEntry, index_of, words_in

# What a word counts for, by where it stands.
_FIELDS = {"name": 6.0, "also called": 3.0, "questions": 0.7, "titles": 0.7, "prose": 1.0, "around": 0.3}
# BM25's k1 and b: how soon a repeated word stops counting, and how much a long field is discounted.
_SATURATION, _LENGTH = 2.0, 0.6

Fields = Mapping[str, Sequence[str]]  # one entry's words, by where they stand


def build_index(book: Book) -> dict[str, Any]:
    texts = _texts(book, entries(book))
    terms = _stemmed(texts)
    # Hundreds of spells would make "save" look like a common word, so only the general rules say what is usual.
    general = [each for each, entry in zip(texts, entries(book), strict=True) if not entry.rule.thing] or texts
    usual = {field: sum(len(each[field]) for each in general) / len(general) or 1 for field in _FIELDS} if texts else {}
    having = Counter(term for each in general for term in {terms[word] for words in each.values() for word in words})
    rarity = {term: _rarity(having[term] or 1, len(general)) for term in terms.values()}
    empty = Index(terms, rarity, weights={}, leads={}, pages=(), rarest=max(rarity.values(), default=1), usual=usual)
    return _with_pages(empty, entries(book), texts)._asdict()


def with_more_entries(book: Book) -> dict[str, Any]:
    """For a book that has gained entries, after all those in its index."""
    index = index_of(book)
    new = entries(book)[len(index.pages) :]
    texts = _texts(book, new)
    terms = {**_stemmed(texts), **index.terms}
    rarity = {**dict.fromkeys(terms.values(), index.rarest), **index.rarity}
    return _with_pages(index._replace(terms=terms, rarity=rarity), new, texts)._asdict()


def _texts(book: Book, some: Sequence[BookEntry]) -> list[Fields]:
    spellings = _spellings(book) if any(entry.clause_ids for entry in some) else {}
    return [{field: words_in(text) for field, text in _fields(book, entry, spellings)} for entry in some]


def _stemmed(texts: Sequence[Fields]) -> dict[str, str]:
    stemmer = snowballstemmer.stemmer("english")
    return {word: stemmer.stemWord(word) for word in sorted({w for each in texts for ws in each.values() for w in ws})}


def _with_pages(index: Index, new: Sequence[BookEntry], texts: Sequence[Fields]) -> Index:
    weights: dict[str, dict[int, float]] = defaultdict(dict)
    leads: dict[str, list[int]] = defaultdict(list)
    pages = [_page(index, entry) for entry in new]
    for place, (page, fields) in enumerate(zip(pages, texts, strict=True), len(index.pages)):
        for term, n in _counted(index, fields).items():
            weights[term][place] = round(index.rarity[term] * n / (n + _SATURATION), 2)
        # A name counts only if all of it is typed, so its rarest term will do.
        rarest = (max(name, key=index.rarity.__getitem__) for name in page.names if name)
        for term in dict.fromkeys([*rarest, *(term for question in page.questions for term in question)]):
            leads[term].append(place)
    return index._replace(
        weights=LazyDict({**index.weights, **{t: {**index.weights.get(t, {}), **each} for t, each in weights.items()}}),
        leads=LazyDict({**index.leads, **{t: [*index.leads.get(t, ()), *each] for t, each in leads.items()}}),
        pages=LazyTuple([*index.pages, *pages]),
    )


def _counted(index: Index, fields: Fields) -> dict[str, float]:
    count: dict[str, float] = defaultdict(float)
    for field, words in fields.items():
        discount = 1 - _LENGTH + _LENGTH * len(words) / index.usual.get(field, 1)
        for word in words:
            count[index.terms[word]] += _FIELDS[field] / discount
    return count


def _page(index: Index, entry: BookEntry) -> IndexedEntry:
    def stems(text: str) -> list[str]:
        return [index.terms[word] for word in words_in(text)]

    return IndexedEntry(
        names=[stems(name) for name in (entry.name, *entry.rule.also_called)],
        questions=[stems(question.name) for question in entry.questions],
    )


def _rarity(having: int, among: int) -> float:
    return round(log(1 + (among - having + 0.5) / (having + 0.5)), 2)


def _fields(
    book: Book, entry: BookEntry, spellings: Mapping[tuple[str, object], set[str]]
) -> Iterator[tuple[str, str]]:
    clauses = clauses_in(book, entry)
    titles = [*(part.name for part in entry.parts), *dict.fromkeys(clause.title for clause in clauses)]
    flag_words = sorted({word for clause in clauses for word in _called(clause, spellings)})
    answers = [question.answer for question in entry.questions]
    yield "name", entry.name
    yield "also called", " ".join(entry.rule.also_called)
    yield "questions", " ".join(question.name for question in entry.questions)
    yield "titles", " ".join(titles)
    yield "prose", f"{entry.prose} {entry.rule.in_brief}"
    around = [entry.topic.name, entry.rule.source.rpartition(">")[2], *flag_words, *answers]
    # An entry with no prose of its own is told by its clauses' steps.
    steps = [] if entry.prose else [step.text for clause in clauses for step in clause.steps]
    yield "around", " ".join([*around, *steps])


def _spellings(book: Book) -> dict[tuple[str, object], set[str]]:
    """The words that flags accept for each value of a fact: "partial" for poor cover, "sleeping" for asleep."""
    names: dict[tuple[str, object], set[str]] = defaultdict(set)
    for flag in book.flags.values():
        names[flag.fact, flag.value].add(flag.name)
        for word, option in flag.options.items():
            names[option.fact, option.value].add(word)
    return names


def _called(clause: Clause, spellings: Mapping[tuple[str, object], set[str]]) -> Iterator[str]:
    for fact, op, value in (test for condition in clause.conditions for test in condition):
        if op == "is" and isinstance(fact, str):
            # A list's flags name the item alone, without its side.
            for name in {fact, fact.rpartition(".")[2]}:
                yield from spellings.get((name, value), ())
