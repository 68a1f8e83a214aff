"""Reading plain words, and any flags among them: the five stages in turn."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ...language.tokens import plain
from ...model.asked import Asked
from ...model.book import Book
from ...model.fact import Known
from ...model.saying import say
from ...model.situation import Situation
from ...model.understanding import Rival, Understanding
from ..draft import Draft
from ..flags import Given, apply_flags
from .candidates.candidate import Candidate, weigh
from .candidates.questions import likely_questions
from .choice import Choice, best_of, beyond_doubt, choose
from .left_out import left_out_in
from .parts.cut import cut
from .parts.part import Part
from .party import with_the_party
from .scan import Item, SpeltLine, scan, spell
from .subject import book_term_for, keywords, what_is
from .things import things_in
from .vocabulary.lexicon import lexicon
from .who.cast import UNSURE, cast

# The whole line is read once for each question that it may ask, so a very long one tries only the likeliest.
_WORDS_TO_WEIGH = 700


class Typed(NamedTuple):
    """A line after the two stages that do not depend on which question it asks."""

    book: Book
    flags: Sequence[Given]
    wording: SpeltLine
    parts: tuple[Part, ...]

    @property
    def items(self) -> list[Item]:
        return [item for part in self.parts for item in part.items]


def take_in(book: Book, words: Sequence[str], flags: Sequence[Given] = ()) -> Typed:
    known = lexicon(book)
    wording = spell(known, plain(" ".join(words)))
    return Typed(book, flags, wording, cut(known, scan(known, wording.words)))


def read(typed: Typed) -> Understanding:
    book, parts = typed.book, typed.parts
    if not parts:
        return Understanding(None, understood=False)
    if not typed.flags and (name := what_is(book, typed.wording, parts)):
        asked_about = book_term_for(book, name)
        typed_name = " ".join(typed.wording.quoted(name))
        return Understanding(None, understood=False, what_is=True, asked_about=asked_about, typed_name=typed_name)
    first = typed.wording.words[0].text
    questions = [first] if typed.flags and first in book.questions else likely_questions(book, parts)
    questions = questions[: max(1, _WORDS_TO_WEIGH // len(typed.wording.words))]
    candidates = [read_as(typed, question) for question in questions or [lexicon(book).main]]
    return reading_of(typed, choose(candidates, _on_either_side(typed, best_of(candidates))))


def read_as(
    typed: Typed,
    question: str,
    earlier: Mapping[str, str] | None = None,
    known: Mapping[str, Known] = MappingProxyType({}),
    supposing: str = "",
) -> Candidate:
    """`earlier` and `known` are the roles and the facts of the question that the line follows up."""
    book, flagged = typed.book, Draft(typed.book, question)
    apply_flags(flagged, typed.flags)
    items = scan(lexicon(book), typed.wording.words, question)
    people = cast(book, question, items, typed.parts, earlier)
    return weigh(flagged, items, typed.parts, people.supposing(supposing) if supposing else people, known)


def _on_either_side(typed: Typed, best: Candidate) -> list[Candidate]:
    unsure = [each for each in best.cast.statements if any(party.role == UNSURE for party in each.parties)]
    # Whose a state is may be worth asking. If it is not even known who acts, too little was understood.
    if not unsure or beyond_doubt(best) or any(each.item.kind == "verbs" for each in unsure):
        return []
    return [read_as(typed, best.question, supposing=side) for side in best.cast.sides[:2]]


def reading_of(typed: Typed, choice: Choice, known: Mapping[str, Known] = MappingProxyType({})) -> Understanding:
    """`known` are the facts of the question that the line follows up."""
    best, quoted = choice.best, typed.wording.quoted
    asking = [part for part in typed.parts if part.label == "question"] or typed.parts
    asked_about, background = keywords(typed.wording, typed.parts)
    lacking = (*quoted([*best.powers, *best.maybe_powers]), *best.stated.uncounted)
    return Understanding(
        situation=situation_of(typed, best, known),
        understood=choice.good,
        named=best.named,
        doubts=best.doubts,
        unread_anyway=quoted(set(best.unread) - set(best.doubtful)),
        rivals=tuple(Rival(_difference(best, each), situation_of(typed, each, known)) for each in choice.rivals),
        lacking=lacking,
        left_out=left_out_in(typed.book, typed.wording, typed.parts),
        things=things_in(typed.book, typed.wording, typed.parts),
        typed_name=" ".join(quoted(word for part in asking for item in part.body for word in item.words)),
        asked_about=asked_about,
        background=background,
    )


def _difference(best: Candidate, rival: Candidate) -> str:
    book, facts = best.flagged.book, rival.stated.facts
    said = (say(book, rival.question, name, value) for name, value in facts.items() if name not in best.stated.facts)
    return " and ".join(said) or "something that changes nothing"


def situation_of(typed: Typed, candidate: Candidate, known: Mapping[str, Known]) -> Situation:
    draft, stated, wording = Draft(typed.book, candidate.question), candidate.stated, typed.wording
    apply_flags(draft, typed.flags)
    for name, value in stated.facts.items():
        draft.state(name, value)
    draft.no_rule |= stated.no_rule.keys()
    draft.uncounted += stated.uncounted
    draft.bonus = stated.bonus if draft.bonus is None else draft.bonus
    draft.read_as += [*stated.read_as, *(f'Read "{wording.typed(word)}" as "{word.text}".' for word in wording.slips)]
    story = (word for part in typed.parts if not part.counts for item in part.body for word in item.words)
    over = (word for part in typed.parts for item in part.ended for word in item.words)
    situation = draft.situation()._replace(
        unread=wording.quoted(candidate.unread),
        in_words=True,
        asked=candidate.asked or Asked(),
        people=candidate.cast.roles,
        passed_over=wording.quoted([*story, *over, *candidate.idle]),
    )
    return with_the_party(typed.book, situation, known) if typed.book.party else situation
