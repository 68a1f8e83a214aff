"""Cutting the line into clauses, and labelling each."""

from collections.abc import Iterator, Sequence

from ..scan import Item
from ..vocabulary.english import AUXILIARIES, QUESTION_WORDS
from ..vocabulary.entry import OWNERS, PERSONS
from ..vocabulary.lexicon import Lexicon
from .opening import SUBJECTS, opens_question
from .part import JOINTS, Part, leads_in
from .past import with_last_thing, with_past
from .story import with_story


def cut(lexicon: Lexicon, items: Sequence[Item]) -> tuple[Part, ...]:
    parts = [part for sentence in _sentences(items) for part in _with_question(list(_clauses(sentence)))]
    parts = with_last_thing(_with_referred(parts))
    parts = with_past(lexicon, parts)
    return tuple(with_story(lexicon, parts))


def _sentences(items: Sequence[Item]) -> Iterator[list[Item]]:
    sentence: list[Item] = []
    for item in items:
        sentence.append(item)
        if item.kind == "stop":
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _clauses(sentence: Sequence[Item]) -> Iterator[Part]:
    """Those that open as a question does are labelled so."""
    clause: list[Item] = []
    asking = False
    for place, item in enumerate(sentence):
        begun = not all(map(leads_in, clause))
        opens = not asking and opens_question(sentence, place, clause)
        if begun and (opens or _starts_clause(sentence, place, clause, asking)):
            yield Part(tuple(clause), "question" if asking else "scene")
            clause, asking = [], False
        asking = asking or opens
        clause.append(item)
    yield Part(tuple(clause), "question" if asking else "scene")


def _starts_clause(sentence: Sequence[Item], place: int, clause: Sequence[Item], asking: bool) -> bool:
    item, after = sentence[place], sentence[place + 1 : place + 3]
    if item.kind == "pause" and after and after[0].kind == "right?":
        return False
    if asking and item.kind in ("and", "pause"):
        return _ends_the_question(item, after)
    # "Does shooting while prone provoke?" has not yet come to its verb.
    inside_the_question = asking and item.kind == "while"
    if inside_the_question and _has_a_deed_for_its_subject(clause) and _ends_in_a_verb(sentence):
        return False
    if item.kind == "and":
        # In "the orc and the ogre are prone", the first clause has not got as far as its verb.
        return not all(each.kind in (*PERSONS, *OWNERS, *JOINTS) for each in clause)
    if not asking and _resumes_after_an_aside(item, clause):
        return True
    if asking and item.text == "as":
        return False
    return item.kind in JOINTS and item.kind not in ("stop", "right?")


def _ends_the_question(joint: Item, after: Sequence[Item]) -> bool:
    """ "Can I move, attack and hide?" is one question."""
    following = next((each for each in after if each.kind not in ("and", "pause")), None)
    if not following:
        return joint.kind == "pause"
    if joint.kind == "and":
        return following.first in (*SUBJECTS, *AUXILIARIES, *QUESTION_WORDS)
    another_deed = following.kind == "verbs" and following.form == "base"
    return not (another_deed or following.kind == "or")


def _resumes_after_an_aside(item: Item, clause: Sequence[Item]) -> bool:
    """As "is" does in "the man who stole our map is prone"."""
    if not any(each.kind == "who" for each in clause[:2]):
        return False
    is_a_main_verb = item.first in AUXILIARIES or (item.kind == "verbs" and item.form == "s")
    aside_awaits_its_verb = clause[-1].kind in ("who", "is", "has", "does", "not", *PERSONS[1:])
    return is_a_main_verb and not aside_awaits_its_verb


def _has_a_deed_for_its_subject(clause: Sequence[Item]) -> bool:
    body = [item for item in clause if not leads_in(item)]
    return len(body) > 1 and body[0].kind == "does" and body[1].first.endswith("ing")


def _ends_in_a_verb(sentence: Sequence[Item]) -> bool:
    last = [item for item in sentence if item.kind != "stop"][-1]
    return last.kind == "outcomes" or (last.kind == "verbs" and last.form == "base")


def _with_question(parts: list[Part]) -> Iterator[Part]:
    """One sentence. A question mark alone makes a question of its last main clause, as in "he's prone, advantage?"."""
    marked = parts[-1].items[-1].text == "?" or any(item.kind == "right?" for item in parts[-1].items)
    marked |= len(parts) > 1 and _only_names_a_figure(parts[-1])
    if marked and not any(part.label == "question" for part in parts):
        main = [at for at, part in enumerate(parts) if part.body and part.body[0].kind not in ("if", "while", "who")]
        if not main:  # "And if he's prone?" asks what was asked before.
            parts = [part._replace(bound=True) for part in parts]
        else:
            parts[main[-1]] = parts[main[-1]]._replace(label="question")
    asked = [at for at, part in enumerate(parts) if part.label == "question"]
    for place, part in enumerate(parts):
        leaned_on = bool(asked) and (part.is_supposed or place > asked[0])
        if part.label == "scene" and leaned_on:
            part = part._replace(bound=True)
        elif part.label == "scene" and any(item.kind == "so" for item in part.items[:2]):
            part = part._replace(label="guess")
        yield part


def _only_names_a_figure(part: Part) -> bool:
    """As the last words of "he's prone, AC modifier" do. They ask, with or without the mark."""
    if part.opener != "pause" or not part.body:
        return False
    first, *rest = part.body
    is_someones_figure = first.kind == "outcomes" and bool(first.entry.doer) and not first.numbers
    return is_someones_figure and len(first.words) > 1 and all(item.is_chatter for item in rest)


def _with_referred(parts: list[Part]) -> list[Part]:
    """In "I pick up the chest. Does that provoke?", the question is about the clause before it."""
    for place, part in enumerate(parts):
        subject = [word.text for item in part.body[:2] for word in item.words][:2]
        if place and part.label == "question" and set(subject) & {"that", "this"}:
            parts[place - 1] = parts[place - 1]._replace(bound=True)
    return parts
