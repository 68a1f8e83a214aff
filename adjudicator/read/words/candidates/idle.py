"""Words of the game that a scene mentions and that could not be placed, but that may well not matter."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ....model.book import Book
from ....model.fact import Known
from ....model.order import bearing
from ....model.told import only_told
from ..parts.part import JOINTS, Part, part_of
from ..scan import Item
from ..vocabulary.entry import ANYONE, GAME_WORDS, ONTO, UNCLEAR
from ..vocabulary.lexicon import lexicon
from ..vocabulary.meaning import alternatives, holds, tried

Facts = Mapping[str, Known]


class Scene(NamedTuple):
    book: Book
    question: str
    items: Sequence[Item]
    parts: Sequence[Part]
    facts: Facts


def idle_among(scene: Scene, unread: Sequence[Item]) -> dict[Item, list[Facts]]:
    """With what each might state. Only a question that words.yaml lists under `beside` passes over any."""
    if scene.question not in lexicon(scene.book).beside:
        return {}
    # One short statement has no room for idle detail.
    sentences = 1 + sum(part.items[-1].kind == "stop" for part in scene.parts[:-1])
    if sentences == 1 and not any(part.label == "question" for part in scene.parts):
        return {}
    return {item: found for item in unread if (found := _might_state(scene, item)) is not None}


def _might_state(scene: Scene, item: Item) -> list[Facts] | None:
    """Whatever that bears on the question the item could mean, of anyone. None if there is no telling."""
    if item.kind not in GAME_WORDS or item.kind in ("number", "signed") or _is_the_deed(scene, item):
        return None
    found: list[Facts] = []
    for role, flags in (*meanings(scene.book, scene.question, item, scene.facts), *_unmet(item)):
        draft = tried(scene.book, scene.question, flags, role)
        is_no_plain_fact = draft and (draft.uncounted or draft.bonus is not None)
        if flags == UNCLEAR or is_no_plain_fact:
            return None
        facts = draft.facts if draft else {}
        if only_told(scene.book, scene.question, facts):
            return None
        # It may as well be denying what the rest of the line states.
        denied = {name: not value for name, value in facts.items() if value is scene.facts.get(name)}
        found += [facts, denied]
    bears = scene.book.of_question(bearing, scene.question)
    return [facts for facts in found if not bears.isdisjoint(facts) and not facts.items() <= scene.facts.items()]


def meanings(book: Book, question: str, item: Item, facts: Facts) -> Iterator[tuple[str, str]]:
    """Each role that the item may be said of, with the flags that it would then mean."""
    sides = list(book.questions[question].sides) or [book.questions[question].subject]
    entry = item.entry
    denied = ((key, meaning) for key, meaning in entry.denied.items() if meaning != UNCLEAR)
    for key, meaning in (*entry.means.items(), *entry.suggests.items(), *denied):
        for role in sides if key in (ANYONE, ONTO) else key.split()[:1]:
            for flags, condition in alternatives(meaning):
                filled = with_numbers(flags, item)
                fits = not condition or holds(book, question, with_numbers(condition, item), facts)
                if fits and (flags == UNCLEAR or tried(book, question, filled, role)):
                    yield role, filled
                    break


def _unmet(item: Item) -> Iterator[tuple[str, str]]:
    """What it means only if something else is so. That may be so, and not have been understood either."""
    for key, meaning in item.entry.means.items():
        choices = list(alternatives(meaning))
        if all(condition for _, condition in choices):
            yield from ((key.partition(" ")[0], flags) for flags, _ in choices if flags.startswith("--"))


def with_numbers(flags: str, item: Item) -> str:
    numbers = (str(n * item.entry.times) for n in item.numbers)
    words = (next(numbers, "1") if word in ("N", "COUNT") else word for word in flags.split())
    return " ".join(item.dice if word == "DICE" else word for word in words)


def _is_the_deed(scene: Scene, item: Item) -> bool:
    """Another question's deed is only detail if words.yaml says so, and if the line goes on to this question."""
    words, asks, last = lexicon(scene.book), item.entry.asks, _last_sign(scene)
    if not asks or asks == scene.question:
        return item is last
    if asks not in (*words.over.get(scene.question, ()), *words.beside.get(scene.question, ())):
        return True
    asked_outright = any(part.label == "question" for part in scene.parts)
    return not asked_outright and not (last and last.words[0].start > item.words[0].start)


def _last_sign(scene: Scene) -> Item | None:
    signs = (item for item in scene.items if item.entry.asks == scene.question and item.kind == "verbs")
    return max(signs, key=lambda item: item.words[0].start, default=None)


def belongs_to_an_unknown_word(scene: Scene, item: Item) -> bool:
    """As in "six arrows left" and "no breakfast", where it tells no more than the word after it does."""
    if item.kind not in ("not", "without", "number"):
        return False
    clause = set(part_of(scene.parts, item).words)
    after = [each for each in scene.items if each.words[0].start > item.words[-1].start and each.words[0] in clause]
    if item.kind in ("not", "without"):
        of_the_game = any(each.kind in GAME_WORDS or each.listed_as_unclear for each in after)
        return not of_the_game and any(each.kind not in JOINTS for each in after)
    if item.text == "1":  # "the big one" is somebody
        return False
    if not after or after[0].article:
        return False
    return after[0].unknown or after[0].kind in ("things", "filler")
