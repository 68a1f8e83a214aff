"""The replies that give no verdict: the rule that bears on the words, a question back, or a refusal."""

from collections.abc import Sequence
from dataclasses import replace

from ..errors import QuestionError
from ..model.answer import Answer, Last, Line, ShownEntry
from ..model.book import Book
from ..model.entries import BookEntry, entry_of
from ..model.situation import Situation
from ..model.understanding import Spoken, Understanding
from ..search.find import Found, bearing_on, has_much_of, holding, look_up, why_lacking
from .entries import MOST_ENTRIES, entry_for, entry_for_no_rule
from .first_line import quoted


class NothingBears(QuestionError):
    """The book has no verdict and no entry for the words."""


def rule_reply(book: Book, reading: Understanding, cited: Sequence[Line] = ()) -> Answer:
    """`cited` came of a decision that did not answer what was asked. Raises NothingBears if no entry bears on it."""
    if reading.what_is:
        return _what_it_is(book, reading)
    found = bearing_on(book, reading.asked_about, reading.background)
    found = found or list(holding(book, {line.clause.id for line in cited}))
    found = _with_things(book, reading, found)
    # A book that tells of a thing does not have "nothing on" it.
    told = {name: entry for name in reading.lacking if (entry := _entry_called(book, name, reading))}
    found = [*told.values(), *found]
    lacking = [name for name in reading.lacking if name not in told and not _is_of_a_thing(name, reading)]
    looked_up = look_up(book, reading.asked_about, correct=False)
    brought_up = {each.note for each in reading.situation.no_rule} if reading.situation else set()
    absent = [each for each in looked_up.no_rule if each.note in brought_up and not reading.lacking]
    entries = [*(entry_for_no_rule(book, each) for each in absent), *(entry_for(book, each) for each in found)]
    entries = list(dict.fromkeys(entries))
    asked_of = [each.typed for each in reading.left_out if each.in_question]
    if not entries:
        raise _nothing_on(book, reading, reading.lacking or asked_of or [reading.typed_name])
    lacking = lacking or ([] if absent else asked_of)
    if lacking and not _names(found[0], lacking):
        verdict = f"No verdict. {_lacks(book, reading, lacking)} The nearest rule: {entries[0].name}"
    elif looked_up.named and not absent:
        verdict = entries[0].name  # the words are no more than its name
    elif absent:
        verdict = f"No verdict. {book.title} has no rule for {absent[0].about}."
    else:
        verdict = f"No verdict. The rule that bears on it: {entries[0].name}"
    return _reply(book, reading, verdict, entries)


def _with_things(book: Book, reading: Understanding, found: Sequence[Found]) -> list[Found]:
    """A spell or a feature is what a question that names it turns on. Most that name a creature are not about it."""
    things = sorted((each for each in reading.things if each.key), key=lambda each: not each.in_question)
    powers = [entry for each in things if _is_a_power(book, each) for entry in _entries_of(book, each)]
    others = [entry for each in things if not _is_a_power(book, each) for entry in _entries_of(book, each)[:1]]
    leading = powers or [entry for entry in others if has_much_of(book, entry, reading.asked_about)]
    best_found = found[:1] if leading else found[:2]
    the_rest = [*map(Found, (*leading, *others)), *found]
    ordered = [*map(Found, leading[:2]), *best_found, *the_rest]
    first_of_each = {each.entry.name: each for each in reversed(ordered)}
    return [first_of_each[name] for name in dict.fromkeys(each.entry.name for each in ordered)]


def _is_a_power(book: Book, thing: Spoken) -> bool:
    """Not a creature or a class, nor a weapon, which has only figures."""
    return bool(book.sheets[thing.key].parts or not book.sheets[thing.key].cells) and not thing.is_someone


def _entries_of(book: Book, thing: Spoken) -> list[BookEntry]:
    sheet = book.sheets[thing.key]
    return [entry_of(book, each) for each in book.sheets_meant(sheet)]


def _is_of_a_thing(name: str, reading: Understanding) -> bool:
    return any(each.typed in name or name in each.typed for each in reading.things)


def _entry_called(book: Book, name: str, reading: Understanding) -> Found | None:
    if _is_of_a_thing(name, reading):
        return None
    looked_up = look_up(book, name, correct=False)
    return looked_up.found[0] if looked_up.named else None


def _names(found: Found, lacking: Sequence[str]) -> bool:
    """Whether the entry tells of each thing, which no clause counts."""
    names = " ".join([found.entry.name, *found.entry.rule.also_called]).lower()
    return all(name.lower() in names for name in lacking)


def _what_it_is(book: Book, reading: Understanding) -> Answer:
    looked_up = look_up(book, reading.asked_about, correct=False)
    if looked_up.no_rule and not looked_up.best:
        verdict = f"{book.title} has no rule for {looked_up.no_rule[0].about}."
        return _reply(book, reading, verdict, [entry_for_no_rule(book, each) for each in looked_up.no_rule])
    is_left_out = not looked_up.named and why_lacking(book, [reading.typed_name])
    if not looked_up.best or looked_up.unmatched or is_left_out:
        raise _nothing_on(book, reading, [reading.typed_name])
    entries = [entry_for(book, each) for each in looked_up.found[: looked_up.best]]
    verdict = entries[0].name if looked_up.named else f"No verdict. The rule that bears on it: {entries[0].name}"
    return _reply(book, reading, verdict, entries)


def which_is_meant(book: Book, reading: Understanding, answers: Sequence[Answer]) -> Answer:
    labels = [rival.label for rival in reading.rivals]
    entries = [
        ShownEntry(f"If {label}", "; ".join(dict.fromkeys(line.clause.source for line in each.lines)), each.verdict)
        for label, each in zip(labels, answers, strict=True)
    ]
    replied = _reply(book, reading, f"No verdict yet. Which is meant: {', or '.join(labels)}?", entries)
    common = dict(reading.rivals[0].situation.facts.items() & reading.rivals[1].situation.facts.items())
    return replace(replied, last=Last(reading.rivals[0].situation._replace(facts=common), rivals=reading.rivals))


def _reply(book: Book, reading: Understanding, verdict: str, entries: Sequence[ShownEntry]) -> Answer:
    read = reading.situation or Situation("", {})
    # No question was answered, so none is claimed. What could not be read is still worth knowing.
    situation = Situation("", {}, no_rule=read.no_rule, unread=read.unread, in_words=True)
    return Answer(verdict=verdict, book=book, situation=situation, reply="rule", rules=tuple(entries[:MOST_ENTRIES]))


def _lacks(book: Book, reading: Understanding, names: Sequence[str]) -> str:
    names = list(dict.fromkeys(name[:80].removesuffix("'s") for name in names))[:3]
    among_them = (each for each in reading.left_out if any(each.typed in name for name in names))
    why = why_lacking(book, names) or " ".join(dict.fromkeys(each.note for each in among_them))
    return f"{book.title}, as restated here, has nothing on {quoted(names)}. {why}".strip()


def _nothing_on(book: Book, reading: Understanding, names: Sequence[str]) -> NothingBears:
    if not any(names):
        return NothingBears(f"Those words ask nothing. {book.title} answers on: {', '.join(book.questions)}.")
    return NothingBears(_lacks(book, reading, names))
