"""A diff's changes as examples fit for a reader: each has two verdicts that differ on account of its clause."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.effects import Forbid, Say
from ..model.fact import Known, Unknown, spelled
from ..model.saying import say, sentence
from .contrast import distance, reads_alike
from .diff import Change, Diff, Revision, put_to_both
from .findings import run_examples
from .search import witness

_VALUES_TRIED = 4


class Illustration(NamedTuple):
    revision: Revision
    query: str
    question: str
    situation: str  # the question, in a sentence
    before: str
    after: str
    facts: int  # how many it takes to bring the change about
    strength: float  # 1 if a result changes, and otherwise how far apart the two verdicts' words are


def illustrations(old: Book, new: Book, diff: Diff) -> list[Illustration]:
    books = _Books(old, new, diff)
    found = []
    for revision in diff.revisions:
        for change in (each for each in revision.changes if _is_fair(revision, each)):
            if _has_both_verdicts(usual := books.with_usual_numbers(change)):
                found.append(_illustration(revision, usual, _size(change), strength=1))
    for revision in (*diff.reworded, *diff.unshown):
        if (worded := books.in_other_words(revision)) and _has_both_verdicts(worded):
            strength = distance(worded.old.verdict, worded.new.verdict)
            found.append(_illustration(revision, worded, _size(worded), strength))
    return [each for each in found if not reads_alike(each.before, each.after)]


def _has_both_verdicts(change: Change) -> bool:
    return not (change.old.wants_a_number or change.new.wants_a_number)


def _is_fair(revision: Revision, change: Change) -> bool:
    """A clause that both books have is not shown by a question that one of them did not wholly count."""
    return not (revision.old and revision.new) or change.old.situation.no_rule == change.new.situation.no_rule


class _Books:
    def __init__(self, old: Book, new: Book, diff: Diff) -> None:
        self.old, self.new = old, new
        revisions = (*diff.revisions, *diff.unshown, *diff.reworded)
        self.differing = {clause.id for each in revisions for clause in (each.old, each.new) if clause}

    def ask(self, query: str) -> Change | None:
        """None when either book refuses the question, or lacks a thing that it names."""
        if any(query.partition(" ")[0] not in book.questions for book in (self.old, self.new)):
            return None
        try:
            change = put_to_both(self.old, self.new, query)
        except QuestionError:
            return None
        return None if change.old.situation.uncounted or change.new.situation.uncounted else change

    def with_usual_numbers(self, change: Change) -> Change:
        """A smallest question may lack a number that its verdict needs, or have one that no table would see."""
        if not _is_told(change):
            change = self._with_a_roll(change)
        for name in dict.fromkeys([*_lacking(change.old), *_lacking(change.new)]):
            change = self._with_usual(change, name)
        for name, value in change.old.situation.facts.items():
            if value not in self.old.once(_usual_numbers).get(name, [value]):
                change = self._with_usual(change, name)
        return change

    def _with_a_roll(self, change: Change) -> Change:
        """One book settles a result that the other leaves waiting on the roll. With one, both have an answer."""
        odds, situation, die = self.old.odds, change.old.situation, self.old.die
        if not (odds and die and odds.question == situation.question):
            return change
        for total, against in ((die, die // 2), (die // 2, die)):
            rolled = situation.stating({odds.total: total, odds.against: against, **situation.facts})
            if (other := self.ask(rolled.query(self.old))) and _is_told(other):
                return other
        return change

    def _with_usual(self, change: Change, name: str) -> Change:
        book, situation = self.old, change.old.situation
        for value in book.once(_usual_numbers).get(name, [])[:_VALUES_TRIED]:
            other = self.ask(situation.stating({name: value}).query(book))
            if other and self._tells_the_same(other, change):
                return other
        return change

    def _tells_the_same(self, other: Change, change: Change) -> bool:
        settled = not (other.old.forks or other.new.forks)
        # A query is written out again by the old book, which leaves out what it has no rule for.
        whole = other.new.situation.facts.keys() >= change.new.situation.facts.keys()
        shown = other.old.verdict != other.new.verdict
        return settled and whole and shown and self._fates(other) == self._fates(change)

    def _fates(self, change: Change) -> Hashable:
        return tuple(
            frozenset((line.clause.id, line.status) for line in answer.lines if line.clause.id in self.differing)
            for answer in (change.old, change.new)
        )

    def in_other_words(self, revision: Revision) -> Change | None:
        """A question whose verdict has this clause's own words in one book and not in the other."""
        for book, clause in ((self.new, revision.new), (self.old, revision.old)):
            if not (clause and _verdict_words(clause) and (situation := witness(book, clause))):
                continue
            if change := self.ask(situation.query(book)):
                said = {*change.old.said, *change.old.forbidden} ^ {*change.new.said, *change.new.forbidden}
                if said & _verdict_words(clause):
                    return change
        return None


def _is_told(change: Change) -> bool:
    return not reads_alike(_verdict(change.old, change.new), _verdict(change.new, change.old))


def _verdict_words(clause: Clause) -> set[str]:
    return {effect.text for effect in clause.effects if isinstance(effect, Say | Forbid)}


def _lacking(answer: Answer) -> list[str]:
    """The numbers for want of which the verdict has nothing to say."""
    results = answer.book.questions[answer.situation.question].results
    if not results or answer.said or answer.allowed is False:
        return []
    main = answer.values[results[0]]
    return sorted(main.missing) if isinstance(main, Unknown) else []


def _usual_numbers(book: Book) -> Mapping[str, list[Known]]:
    """Each number's values in the worked examples, the commonest first."""
    counts: dict[str, Counter[Known]] = defaultdict(Counter)
    for result in run_examples(book):
        for name, value in result.situation.facts.items() if result.situation else ():
            if type(value) is int:
                counts[name][value] += 1
    return {name: [value for value, _ in count.most_common()] for name, count in counts.items()}


def _size(change: Change) -> int:
    old, new = change.old.situation, change.new.situation
    return len(old.facts.keys() | new.facts.keys()) + len(old.grants)


def _illustration(revision: Revision, change: Change, facts: int, strength: float) -> Illustration:
    return Illustration(
        revision=revision,
        query=change.query,
        question=change.new.situation.question,
        situation=_in_a_sentence(change),
        before=_verdict(change.old, change.new),
        after=_verdict(change.new, change.old),
        facts=facts,
        strength=strength,
    )


def _in_a_sentence(change: Change) -> str:
    """In both books' words, since one of them may have no rule for the very thing that changed."""
    question = change.new.situation.question
    stated = {
        name: say(answer.book, question, name, value)
        for answer in (change.old, change.new)
        for name, value in answer.situation.facts.items()
    }
    asked = question.replace("-", " ")
    granted = " The GM grants the call." if change.new.situation.grants else ""
    return sentence(f"{asked}: {'; '.join(stated.values())}" if stated else asked) + granted


def _verdict(answer: Answer, other: Answer) -> str:
    """With what the book says of anything that it alone has no rule for."""
    absent = [each.note for each in answer.situation.no_rule if each not in other.situation.no_rule]
    unsaid = _changed_results(answer, other) if answer.verdict == other.verdict else []
    return " ".join([answer.verdict, *unsaid, *absent])


def _changed_results(answer: Answer, other: Answer) -> list[str]:
    changed = []
    for name in answer.book.questions[answer.situation.question].results:
        fact = answer.book.facts[name]
        mine, theirs = answer.results.get(fact.key), other.results.get(fact.key)
        if mine is not None and theirs is not None and mine != theirs:
            changed.append(sentence(f"{fact.name}: {spelled(mine)}"))
    return changed
