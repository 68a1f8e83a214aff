"""The table's rulings in a reply: when they are asked for, when their words come up, and beside their rule."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..language.tokens import plain, slug
from ..model.answer import Answer, ShownEntry
from ..model.book import Book
from ..model.clause import Clause
from ..model.entries import RULINGS, BookEntry, rulings_on
from ..model.figures import thing_named
from ..model.saying import words_of_ruling
from ..model.situation import Situation
from ..model.understanding import Understanding
from ..search.find import holding, look_up
from ..search.rulings import is_all_in, mentioning, sharing_a_word
from .entries import MOST_ENTRIES, ruling_in_full

_THEM = "(?:(?:house|table|homebrew)[ -]?(?:rules?|rulings?)|rulings?|homebrew)"
_ASKING = "(?:(?:what|which)(?:'s|s| is| are| was| were)?|(?:list|show)(?: me)?|(?:do|did) we (?:have|make)|is there) "
_WAYS_TO_ASK = (
    "(?:what|how) (?:did|do|have|had) (?:we|i|you|the [gd]m) (?:house[ -]?)?(?:ruled?|decided?|agreed?)",
    "(?:did|have|do) (?:we|i) (?:ever )?(?:house[ -]?)?(?:ruled?|decided?)(?: anything)?",
    f"(?:{_ASKING})?(?:(?:all|any|a|our|my|the|this|table's) )*{_THEM}(?: do we (?:have|use))?",
)
_ASKS_FOR_THEM = (
    f"(?:(?:so|ok|wait|hey|remind me),? )*(?:{'|'.join(_WAYS_TO_ASK)})"
    "(?: (?:about|on|for|regarding|with|around) (?P<topic>.+?))??(?: (?:again|here|at this table))?"
)
# Few lines have one of these, and so the long pattern is seldom compiled.
_SIGNS = ("rul", "decide", "agree", "homebrew")


def topic_asked_for(line: str) -> str | None:
    """The "millstone" of "what did we rule about the millstone?". Empty for "house rules", and None for other lines."""
    text = plain(line).lower().strip("?!. ")
    match = re.fullmatch(_ASKS_FOR_THEM, text) if len(text) < 200 and any(sign in text for sign in _SIGNS) else None
    return (match["topic"] or "") if match else None


def rulings_about(book: Book, topic: str) -> list[Clause]:
    if not topic:
        return list(book.rulings)
    looked_up = look_up(book, topic) if book.rulings else None
    entries = [each.entry for each in looked_up.found[: looked_up.best]] if looked_up else []
    return list({each.id: each for each in (*mentioning(book, topic), *_on(book, entries))}.values())


def _on(book: Book, entries: Sequence[BookEntry]) -> list[Clause]:
    return [ruling for entry in entries for ruling in rulings_on(book, entry)]


def rulings_reply(book: Book, rulings: Sequence[Clause], topic: str = "") -> Answer:
    if len(rulings) == 1:
        verdict = _at_this_table(rulings)
    else:
        count = f"{len(rulings)} rulings" if rulings else "no rulings"
        verdict = f"This table has {count}" + (f' on "{topic[:80]}".' if topic else ".")
    return Answer(verdict, book, Situation("", {}, in_words=True), reply="rule", rules=as_entries(book, rulings))


def as_entries(book: Book, rulings: Sequence[Clause]) -> tuple[ShownEntry, ...]:
    if len(rulings) <= MOST_ENTRIES:
        return tuple(ShownEntry(each.title, each.source, ruling_in_full(book, each)) for each in rulings)
    return (ShownEntry(RULINGS, "", "\n".join(f"- {ruling_in_full(book, each)}" for each in rulings)),)


def _at_this_table(rulings: Sequence[Clause]) -> str:
    return "At this table: " + " ".join(map(words_of_ruling, rulings))


def knowing_their_words(book: Book, reading: Understanding, rulings: Sequence[Clause]) -> Understanding:
    """A word that a ruling tells of is not one that was "not understood"."""
    if not (rulings and reading.situation):
        return reading

    def others(unread: Sequence[str]) -> tuple[str, ...]:
        return tuple(words for words in unread if not is_all_in(book, words, rulings))

    situation = reading.situation._replace(unread=others(reading.situation.unread))
    return reading._replace(situation=situation, unread_anyway=others(reading.unread_anyway))


def with_rulings_in_words(replied: Answer, brought_up: Sequence[Clause] = ()) -> Answer:
    """One whose words came up goes in the first line, since the book's answer may not be the table's."""
    book = replied.book
    cited = {each.id for line in replied.lines for each in (line.clause, line.by) if each}
    if replied.reply == "rule" and brought_up and not replied.last:
        own = as_entries(book, brought_up)
        return replace(replied, verdict=_at_this_table(brought_up), rules=(*own, *replied.rules)[:MOST_ENTRIES])
    # One with steps speaks through them, and where they do not apply it has nothing to say.
    said = [each for each in brought_up if not each.effects and each.id not in cited]
    beside = [each for each in _about_what_it_cites(replied) if each not in said]
    verdict = f"{replied.verdict} {_at_this_table(said)}" if said else replied.verdict
    return replace(replied, verdict=verdict, ruled_in_words=(*said, *beside)) if said or beside else replied


def faintly_brought_up(book: Book, line: str) -> list[Clause]:
    """The rulings that share with a line some word that is no term of the rules, such as "mule"."""
    if not book.rulings:
        return []
    from ..read.words.own_words import nouns_of_the_story

    return sharing_a_word(book, nouns_of_the_story(book, line))


def with_rulings_last(replied: Answer, rulings: Sequence[Clause]) -> Answer:
    own = as_entries(replied.book, rulings[:1])
    return replace(replied, rules=(*replied.rules[: MOST_ENTRIES - 1], *own)) if own and replied.rules else replied


def _about_what_it_cites(replied: Answer) -> list[Clause]:
    book = replied.book
    rulings = [(each, each.ruling.about) for each in book.rulings if each.ruling and each.ruling.about]
    if not rulings or not replied.situation.question:
        return []
    in_branches = (line for fork in replied.forks[:1] for branch in fork.branches for line in branch.lines)
    keys = {
        each.entry.rule.key for each in holding(book, {line.clause.id for line in (*replied.telling, *in_branches)})
    }
    named = (thing_named(book, fact, value) for fact, value in replied.situation.facts.items())
    keys |= {slug(thing.name) for thing in named if thing}
    return [each for each, about in rulings if keys.intersection(about) and not each.effects]
