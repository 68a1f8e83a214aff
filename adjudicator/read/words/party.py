"""The table's party in a line: finding their names, and what each name brings to the question."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from ...errors import AdjudicatorError
from ...language.tokens import slug
from ...model.book import Book, Member
from ...model.fact import Known
from ...model.order import bearing
from ...model.situation import Situation
from ..member import Described, facts_of, is_chosen_each_time, read_member, says_who
from .candidates.tools import is_at_odds, uses
from .spelling import Word, split_words
from .vocabulary.english import GRAMMAR

MEMBER = "member:"


def token_for(member: Member) -> str:
    """One word that no book has, so that it is taken for a name even if the member is called Wolf."""
    return MEMBER + "".join(word.text for word in split_words(member.name))


def with_names_marked(book: Book, words: Sequence[Word], known: frozenset[str]) -> list[Word]:
    """A name that is also a word of the game needs its capital."""
    marked, place, names = [], 0, book.once(_names)
    while place < len(words):
        ends = range(min(len(words), place + max(map(len, names))), place, -1)
        end = next((end for end in ends if tuple(word.text for word in words[place:end]) in names), 0)
        first = words[place]
        opens = place == 0 or GRAMMAR.get(words[place - 1].text) == "stop"
        is_a_word = end == place + 1 and first.text in known
        capital_tells = first.capital and not (opens and first.text in GRAMMAR)
        spelt_as_a_name = capital_tells and not first.article
        if not end or (is_a_word and not spelt_as_a_name):
            marked.append(first)
            place += 1
            continue
        member = names[tuple(word.text for word in words[place:end])]
        marked.append(Word(token_for(member), first.start, words[end - 1].end, capital=True))
        place = end
    return marked


def _names(book: Book) -> dict[tuple[str, ...], Member]:
    """Each whole name, and each first word of one that no other member shares."""
    whole = {tuple(word.text for word in split_words(each.name)): each for each in book.party}
    firsts = [name[:1] for name in whole]
    return {name[:1]: each for name, each in whole.items() if firsts.count(name[:1]) == 1} | whole


def with_the_party(book: Book, situation: Situation, known: Mapping[str, Known]) -> Situation:
    """`known` are the facts of the question that it follows up. Whatever is said now, or was then, comes first."""
    facts, whose, uncounted, notes = dict(situation.facts), {}, [], []
    bears = book.of_question(bearing, situation.question)
    for member in book.party:
        side = situation.people.get(token_for(member), "")
        if side not in book.questions[situation.question].sides:
            continue
        for fact, value in _brought(book, member, situation.question, side, {**known, **facts}):
            if fact in bears and fact not in facts and fact not in known:
                facts[fact], whose[fact] = value, member.name
        # A feat that the book is known to lack may change the answer, where "our new player" cannot.
        left_out = book.once(_described, member).uncounted
        uncounted += [words for words in left_out if _is_a_power(book, words)]
        if others := [words for words in left_out if words not in uncounted]:
            notes.append(f"Not counted, of {member.name}: {'; '.join(others)}.")
    return situation._replace(
        facts=facts,
        of_the_party=whose,
        uncounted=tuple(dict.fromkeys([*situation.uncounted, *uncounted])),
        read_as=(*situation.read_as, *notes),
    )


def _is_a_power(book: Book, words: str) -> bool:
    return any(slug(name) == slug(words) for name in book.words.get("lacks", ()))


def possible_facts(book: Book, words: Sequence[Word], question: str) -> list[dict[str, Known]]:
    """What each member who is named would bring, on each side in turn."""
    named = [each for each in book.party if any(word.text == token_for(each) for word in words)]
    bears = book.of_question(bearing, question) if named else frozenset()
    every = (_brought(book, each, question, side, {}) for each in named for side in book.questions[question].sides)
    return [facts for each in every if (facts := {fact: value for fact, value in each if fact in bears})]


def what_they_are(book: Book, member: Member) -> list[str]:
    """The names of the things that say who a member is, as a species does."""
    traits = book.once(_described, member).traits
    return [str(value).replace("-", " ") for flag, value in traits if says_who(flag)]


def _brought(
    book: Book, member: Member, question: str, side: str, said: Mapping[str, Known]
) -> Iterator[tuple[str, Known]]:
    held: dict[str, list[Known]] = defaultdict(list)
    for trait in book.once(_described, member).traits:
        for fact, value in facts_of(book, trait, question, side).items():
            if not is_chosen_each_time(book, trait.flag):
                yield fact, value
            elif not is_at_odds(book, fact, value, said) and not _is_empty_handed(book, fact, value, said):
                held[fact].append(value)
    # With a bow and a sword, and no word of which, neither is taken.
    yield from ((fact, values[0]) for fact, values in held.items() if len(values) == 1)


def _is_empty_handed(book: Book, fact: str, value: Known, said: Mapping[str, Known]) -> bool:
    """Whether it is a thing to act with, and the words name another way to act, as a spell is."""
    if not uses(book, {fact: value}):
        return False
    chosen = (book.facts[name] for name in said if name in book.things)
    return any(each.type == "choice" and not each.side for each in chosen)


def _described(book: Book, member: Member) -> Described:
    """A description that no longer reads brings nothing, and every answer warns of it."""
    with suppress(AdjudicatorError):
        return read_member(book, member.description)
    return Described()
