"""Recording a ruling that is given as one sentence: as a clause if it can be read whole, and otherwise as words."""

from collections.abc import Sequence
from pathlib import Path

from .. import limits
from ..errors import AdjudicatorError, NoSuchName
from ..language.tokens import slug
from ..load.table_file import Table
from ..model.book import Book
from ..model.entries import entries, entries_by_key
from ..read.words.ruling.steps import offer_said, sentence_of, steps_in
from ..search.index import index_of, words_in
from ..search.rank import rank
from .fitting import fitted
from .rulings import Made, RulingData, entries_of, record
from .text import one_line
from .vet import Unfit

KEPT_AS_WORDS = "It is kept as words, and changes no number."
_WORDS_IN_AN_ID = 3
_ANOTHER_NAME = 0.45
_NO_PART_OF_AN_ID = frozenset(["anyone", "anybody", "everyone", "into", "takes", "take", "gives", "give", "always"])


def add_sentence(
    table: Path, text: str, *, about: Sequence[str] = (), why: str = "", by: str = "", book: str | None = None
) -> Made:
    """`about` names the entries that it is shown beside, in place of those that its words name."""
    says = one_line(text)
    if len(says) > limits.QUESTION_LENGTH:
        raise AdjudicatorError(f"A ruling may be at most {limits.QUESTION_LENGTH:,} characters long.")
    if not words_in(says):
        raise AdjudicatorError('Give the ruling as a sentence, such as "higher ground gives +1 to hit".')
    remarks: list[str] = []

    def as_words(ruled: Book, _: Table | None) -> list[RulingData]:
        keys = [_entry_named(ruled, name) for name in about] or _about(ruled, says)
        return [{"id": _new_id(ruled, says), "says": says, "about": keys, "why": one_line(why), "examples": []}]

    def as_a_clause(ruled: Book, now: Table | None) -> list[RulingData]:
        _refuse_a_twin(ruled, says)
        sentence = sentence_of(says)
        if offer := offer_said(ruled, sentence):
            first, *others = entries_of(offer, ruled, now, why)
            return [first | {"says": says}, *others]
        if not (steps := steps_in(ruled, sentence)):
            return as_words(ruled, now)
        steps = fitted(ruled, steps)
        return [{"id": _new_id(ruled, says), "says": says, "why": one_line(why), "examples": [], **steps._asdict()}]

    try:
        made = record(table, book, by, as_a_clause)
    except Unfit as error:
        remarks.append(" ".join(" ".join(str(error).splitlines()[:2]).split()))
        made = record(table, book, by, as_words)
    if made.showing:
        return made
    return made._replace(notes=(KEPT_AS_WORDS, *remarks, _where_shown(made), *made.notes))


def _refuse_a_twin(book: Book, says: str) -> None:
    for each in book.rulings:
        if each.ruling and slug(each.ruling.says) == slug(says) and _figures(each.ruling.says) == _figures(says):
            raise AdjudicatorError(f'This table has already ruled that, as "{each.id}".')


def _figures(text: str) -> list[str]:
    return [word for word in text.split() if word[:1] in "+-"]


def _new_id(book: Book, says: str) -> str:
    words = [word for word in words_in(says) if word.isalpha() and word.isascii() and word not in _NO_PART_OF_AN_ID]
    name = "-".join(word[:20] for word in words[:_WORDS_IN_AN_ID]) or "ruling"
    names = (name if n == 1 else f"{name}-{n}" for n in range(1, len(book.named) + 2))
    return next(each for each in names if each not in book.named)


def _about(book: Book, says: str) -> list[str]:
    """Of the entries that it names, the one with the most telling name."""
    index = index_of(book)
    terms = index.terms_in(says)

    def weight(place: int) -> float:
        own, *others = index.pages[place].names
        # Another name may be an everyday word, as "speaking" is for a turn. "Crit" is safe, since it starts the name.
        safe = (name for name in others if name[1:] or (name and any(word.startswith(name[0]) for word in own)))
        named = (name for name in (own, *safe) if name and f" {' '.join(name)} " in f" {' '.join(terms)} ")
        return max(
            (sum(map(index.rarity.__getitem__, name)) * (1 if name == own else _ANOTHER_NAME) for name in named),
            default=0,
        )

    # "Goblins fear geese" is about no rule of the goblin's, and "guards the cart" about no Guard.
    people = {thing.name for fact, things in book.things.items() if _says_who(book, fact) for thing in things.values()}
    hits = (hit for hit in rank(index, terms) if hit.named and entries(book)[hit.place].name not in people)
    weights = {hit.place: weight(hit.place) for hit in hits}
    best = max(weights, key=weights.__getitem__, default=None)
    # Nearly every answer cites the rule on attacks, and few sentences that have the word are about that rule.
    if best is None or weights[best] <= _rarity_of_the_usual(book):
        return []
    return [*filter(None, [entries(book)[best].rule.key])]


def _says_who(book: Book, fact: str) -> bool:
    return book.facts[fact].type == "choice" and bool(book.facts[fact].side)


def _rarity_of_the_usual(book: Book) -> float:
    index = index_of(book)
    return sum(index.rarity.get(term, 0) for term in index.terms_in(book.main_question.id))


def _entry_named(book: Book, name: str) -> str:
    known = book.of_vocabulary(entries_by_key)
    if slug(name) in known and slug(name):
        return slug(name)
    index = index_of(book)
    if exact := [hit for hit in rank(index, index.terms_in(name)) if hit.exact]:
        return entries(book)[exact[0].place].rule.key
    raise NoSuchName(f'{book.title} has no entry "{name[:80]}".', slug(name), known, listed_by="rule")


def _where_shown(made: Made) -> str:
    book, ruling = made.book, made.book.by_id[made.rulings[0].ruling.id].ruling
    assert ruling
    words = " or ".join(f'"{word}"' for word in ruling.own_words[:4])
    names = " or ".join(book.of_vocabulary(entries_by_key)[key].name for key in ruling.about)
    when = f"{words} comes up" if words else "its words come up"
    return f"It is shown when {when}" + (f", and beside any answer that cites {names}." if names else ".")
