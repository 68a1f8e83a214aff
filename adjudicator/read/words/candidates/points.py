"""The point of a question: which result it is about, and whether it wants a yes, a figure or the whole verdict."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....language.checks import read_checks
from ....model.asked import ACTIONS, CHANGES, FIGURES, MATTERS, ODDS, STACKS, VERDICT, Asked
from ....model.book import Book, slot_needs
from ....model.clause import Clause
from ....model.condition import Condition, Key, applies
from ....model.effects import Forbid, Pay
from ....model.fact import ALLOWED
from ....model.order import order, starts_as
from ..parts.part import Part
from ..scan import Item
from ..spelling import Word
from ..vocabulary.english import AUXILIARIES, QUESTION_WORDS
from ..vocabulary.entry import ANYONE, OWNERS, PERSONS, WordEntry
from ..vocabulary.lexicon import lexicon
from ..vocabulary.phrases import Match

_SOMEONE = frozenset(("i", "you", "me", "we", "us", "he", "him", "she", "it", "they", "them", "that", "this"))
_WHOSE = frozenset(("my", "our", "your", "his", "their", "'s"))
# "What is the DC" and "how much damage" need no point of their own for the first words. "Why" and "when" do.
_ASKING_FOR_A_FIGURE = ("what", "wat", "how")


class Point(NamedTuple):
    asked: Asked | None  # None: the words ask something, and it is not known what
    words: frozenset[int] = frozenset()  # where each word that it accounts for starts
    asks: str = ""  # the question that it belongs to, if only one
    vague: bool = False  # nothing but a "what" or a "how" asks it


class _Fit(NamedTuple):
    """A phrase of the question part, with what it asks of one of the book's questions."""

    match: Match
    entry: WordEntry
    asked: Asked


def find_points(book: Book, part: Part, question: str = "") -> list[Match]:
    """With no question yet, a point that means something in only one is left out, unless it is a sign of it."""

    def suits(entry: WordEntry) -> bool:
        if not entry.when:
            return True
        return question in entry.when if question else bool(entry.asks or entry.hints)

    matches = lexicon(book).points.find(list(_outline(part)), suits)
    # The "change" of "change area" belongs to that deed, and the "normal" of "beyond normal range" to that fact.
    whole = (
        item for item in part.items if (item.kind == "verbs" and item.entry.when) or _states_a_fact(item, question)
    )
    deeds = [{word.start for word in item.words} for item in whole]
    return [match for match in matches if not any({word.start for word in match.words} < deed for deed in deeds)]


def _states_a_fact(item: Item, question: str) -> bool:
    entry = item.entry
    if question and entry.when and question not in entry.when:
        return False
    if item.numbers or entry.asks:
        return False
    return item.kind == "words" and ANYONE in entry.means


def _outline(part: Part) -> Iterator[Word]:
    """The words, with "someone" for whoever is spoken of and with a closing "?", so that few phrases cover many."""
    last = None
    for item in part.items:
        for word in _simplified(item):
            if not (last and last.text == word.text == "someone"):
                yield (last := word)
    end = part.words[-1].end
    yield Word("?", end, end)


def _simplified(item: Item) -> Iterator[Word]:
    chatter = item.is_chatter and item.first in ("here", "there", "again", "then")
    if chatter or item.kind in ("stop", "pause", "right?", *OWNERS[:2]):
        return
    if item.kind in PERSONS or (item.unknown and item.words[0].capital):
        yield item.words[0]._replace(text="someone")
        return
    for word in item.words:
        if word.text not in (*_WHOSE, "?"):
            yield word._replace(text="someone") if word.text in _SOMEONE else word


def point_of(book: Book, question: str, parts: Sequence[Part]) -> Point:
    points = [_point_of_part(book, question, part) for part in parts if part.label == "question"]
    words = frozenset(start for point in points for start in point.words)
    asked = list(dict.fromkeys(point.asked for point in points if point.asked != Asked()))
    asks = next((point.asks for point in points if point.asks), "")
    if None in asked:
        return Point(None, words)
    if len(asked) > 1:
        # The whole verdict answers two things at once, so long as each is a part of it.
        results = {ALLOWED, *book.of_question(worked_out, question)}
        whole = all(each and not each.compares and results.issuperset(each.facts) for each in asked)
        return Point(Asked("what happens", figure=VERDICT) if whole else None, words, asks)
    return Point(asked[0] if asked else Asked(), words, asks, vague=any(point.vague for point in points))


def _point_of_part(book: Book, question: str, part: Part) -> Point:
    opening = [word for item in part.body[:1] for word in item.words][:1]
    first = opening[0].text if opening else ""
    wants_a_figure, wants_a_yes = first in QUESTION_WORDS, first in (*AUXILIARIES, "if", "whether")
    matches = find_points(book, part, question)
    figures = [] if wants_a_yes else list(_fits(book, question, matches, figure=True))
    # "What if he has cover?" does not ask whether he has.
    supposes = any(item.text == "what if" for item in part.items[:2])
    checks = [] if wants_a_figure or supposes else list(_fits(book, question, matches, figure=False))
    # With nothing but a question mark, "advantage?" wants a yes, and "DC?" a figure.
    have_figures = all(each.entry.figure and not each.asked.compares for each in _strongest(checks))
    if part.is_terse and figures and have_figures:
        checks = []
    figures_lead = bool(figures) and all(each.entry.yields for each in checks)
    fits = _strongest(figures if figures_lead else checks)
    if not fits and _asks_what_happens(part):
        return Point(Asked("what happens", figure=VERDICT), frozenset([opening[0].start]), vague=True)
    if not fits:
        # "He has to save?" wants a yes as well.
        obliged = any(item.text in ("has to", "need to", "needs to", "must") for item in part.items)
        asks_something = wants_a_figure or wants_a_yes or obliged
        return Point(None if asks_something else Asked())

    # "Can I" is still understood when it gives way, as in "can I leave without provoking?", and so is "what happens".
    gave_way = [fit for fit in (*checks, *figures) if ALLOWED in fit.asked.facts or fit.asked.shape == "what happens"]
    words = {word.start for fit in (*fits, *gave_way) for word in fit.match.words}
    if first in _ASKING_FOR_A_FIGURE:
        words.add(opening[0].start)
    elif wants_a_figure and opening[0].start not in words:
        return Point(None)
    asks = question if any(fit.entry.asks or fit.entry.when for fit in fits) else ""
    joined = _one_yes_or_no(part, fits) if fits[0] in checks else _one_figure(book, question, fits)
    about_a_result = any(each.kind == "outcomes" and each.words[0].start in words for each in part.items)
    if joined and first == "can" and about_a_result:
        joined = joined._replace(could=True)
    return Point(joined, frozenset(words), asks)


def wants_another_figure(book: Book, question: str, part: Part, item: Item) -> bool:
    """Keywords ask too: "wolf bite dc" is after a figure that an attack does not have."""
    matches = [match for match in find_points(book, part) if item.words[0] in match.words]
    figures = {name for match in matches for entry in match.entries for name in entry.figure.split(" or ") if name}
    return bool(figures) and figures.isdisjoint((*FIGURES, *book.questions[question].results))


def _asks_what_happens(part: Part) -> bool:
    """ "What does total cover do against arrows?" does. "How many" and "what save" want something in particular."""
    first, second, *_ = [*(word.text for item in part.body for word in item.words), "", ""]
    return first in _ASKING_FOR_A_FIGURE and second in AUXILIARIES


def _strongest(fits: Sequence[_Fit]) -> list[_Fit]:
    return [fit for fit in fits if not fit.entry.yields] or list(fits[-1:])


def _fits(book: Book, question: str, matches: Sequence[Match], figure: bool) -> Iterator[_Fit]:
    for match in matches:
        for entry in match.entries:
            if entry.asks not in ("", question) or (entry.when and question not in entry.when):
                continue
            asked = _figure(book, question, entry) if figure else _check(book, question, entry, match.numbers)
            if asked:
                yield _Fit(match, entry, asked)
                break


def _figure(book: Book, question: str, entry: WordEntry) -> Asked | None:
    known = {VERDICT, ODDS, *book.of_question(worked_out, question)}
    if any(slot_needs(slot) in known for slot in book.slots):
        known.add(ACTIONS)
    name = next((name for name in entry.figure.split(" or ") if name in known), None)
    if not name:
        return None
    wants_it_all = name == VERDICT and not (entry.yes_if or entry.yes_if_it_makes)
    return Asked("what happens" if wants_it_all else "how much", figure=name)


def _check(book: Book, question: str, entry: WordEntry, numbers: Sequence[int]) -> Asked | None:
    if entry.yes_if in (MATTERS, STACKS):
        return Asked("yes or no", compares=entry.yes_if)
    known = book.of_question(worked_out, question)
    if changes := read_checks(entry.yes_if_it_makes, known):
        return Asked("yes or no", yes_if=changes, compares=CHANGES)
    yes_if, no_if = (read_checks(text, known, *numbers[:1]) for text in (entry.yes_if, entry.no_if))
    first_counts = read_checks(entry.yes_if.partition(" and ")[0], known)
    return Asked("yes or no", yes_if=yes_if, no_if=no_if) if first_counts else None


def worked_out(book: Book, question: str) -> frozenset[Key]:
    """What a check may be about. What no clause of a question decides is only a default, and no answer."""
    steps, facts = book.of_question(order, question)
    clauses = [step for step in steps if isinstance(step, Clause)]
    decided: set[Key] = {fact for clause in clauses for fact in clause.changes()}
    decided.update(book.questions[question].results)
    decided.update(name for name in facts if starts_as(book, name))
    # A save or a blow is suffered, so nobody asks leave for it.
    asked = book.questions[question]
    is_a_deed = asked.subject == next(iter(asked.sides), "") and question not in book.words.get("not_for_can", ())
    if is_a_deed or any(clause.has(Forbid | Pay) for clause in clauses):
        decided.add(ALLOWED)
    return frozenset(decided | {applies(name) for clause in clauses for name in clause.names})


def _one_figure(book: Book, question: str, fits: Sequence[_Fit]) -> Asked | None:
    """ "What is the AC bonus?" may match both "AC" and "bonus". The whole verdict has both of two results."""
    figures = list(dict.fromkeys(fit.asked for fit in fits))
    figures = [each for each in figures if each.figure != VERDICT] or figures[:1]
    if len(figures) == 1:
        return figures[0]
    are_results = all(each.figure in book.questions[question].results for each in figures)
    return Asked("how much", figure=VERDICT) if are_results else None


def tersely_wants_a_figure(book: Book, parts: Sequence[Part]) -> bool:
    """After a scene, "penalty?" is not answered by a yes that holds in general."""
    terse = (part for part in parts[1:] if part.is_terse)
    entries = [match.entries[0] for part in terse for match in find_points(book, part, book.main_question.id)]
    return bool(entries) and all(each.figure and not each.yields for each in entries)


def _one_yes_or_no(part: Part, fits: Sequence[_Fit]) -> Asked | None:
    different = list({fit.asked: fit for fit in fits}.values())
    first = different[0]
    if len(different) == 1:
        return first.asked._replace(denied=_denied(part, first))
    if any(fit.asked.compares or fit.asked.no_if or _denied(part, fit) for fit in different):
        return None
    conditions: list[Condition] = [condition for fit in different for condition in fit.asked.yes_if]
    start, end = first.match.words[0].start, different[-1].match.words[0].start
    joints = {word.text for word in part.words if start < word.start < end}
    if "or" in joints:
        return Asked("which", yes_if=tuple(conditions))
    return Asked("yes or no", yes_if=tuple(conditions)) if "and" in joints else None


def _denied(part: Part, fit: _Fit) -> bool:
    """As in "without provoking". "Doesn't that provoke?" asks what "does that provoke?" does."""
    before = [word for word in part.words if word.start < fit.match.words[0].start]
    texts = [word.text for word in before]
    opens_with_a_not = texts[1:2] == ["not"] and texts[0] in AUXILIARIES
    opening = 2 if opens_with_a_not else 0
    # The "no" of "with no feats" is about the feats.
    nouns = (item for item in part.items if item.kind in ("things", "words", "filler", "unclear"))
    ends_in_a_noun = bool(before) and any(before[-1] in item.words for item in nouns)
    if ends_in_a_noun and texts[-2:-1] in (["no"], ["without"]):
        return False
    return any(text in ("not", "no", "without", "never") for text in texts[opening:][-2:])
