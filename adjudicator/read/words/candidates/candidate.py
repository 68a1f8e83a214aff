"""Stage 4: the whole line read as one of the book's questions, with what that reading fails to account for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ....model.asked import ACTIONS, CHANGES, MATTERS, VERDICT, Asked
from ....model.book import Book, slot_needs
from ....model.fact import ALLOWED, Known
from ....model.order import bearing
from ...draft import Draft
from ..parts.part import Part, part_of
from ..scan import Item
from ..spelling import Word
from ..vocabulary.entry import GAME_WORDS, OWNERS
from ..vocabulary.lexicon import lexicon
from ..who.cast import UNSURE, Cast, Statement
from .facts import Stated, state
from .idle import Facts, Scene, belongs_to_an_unknown_word, idle_among
from .points import Point, point_of, wants_another_figure
from .powers import listed_powers, may_be_a_trait, unlisted_powers

Words = tuple[Word, ...]


class Candidate(NamedTuple):
    flagged: Draft
    cast: Cast
    stated: Stated
    asked: Asked | None  # None: what is asked is not known, or is not something that this question decides
    named: bool  # the words give a sign that this is the question
    in_question: Words  # not accounted for, in the question or in a clause that it leans on
    unplaced: Words  # words of the game, in the scene, that could not be given a meaning
    unknown: Words  # other words of the scene
    powers: Words  # listed as something that would change the answer
    maybe_powers: Words  # unknown, and spoken of as a power is
    idle: Words  # words of the game that could not be placed, and that have no bearing however they are meant
    doubtful: Words  # those that might have one
    doubts: tuple[Facts, ...]  # what those words might state

    @property
    def question(self) -> str:
        return self.flagged.question

    @property
    def unread(self) -> Words:
        return (*self.in_question, *self.unplaced, *self.unknown, *self.powers, *self.doubtful)

    @property
    def shortfall(self) -> tuple[bool, ...]:
        """The worst first, so that the least is the best reading."""
        gaps = (self.asked is None, self.in_question, self.unplaced, not self.named, self.doubts, self.unknown)
        # Any scene may have idle detail, but a figure or a yes is more likely that of the reading that uses it all.
        wants_one_thing = self.asked is not None and self.asked.shape in ("how much", "yes or no")
        ignores = wants_one_thing and bool(self.idle or self.doubtful)
        return *map(bool, gaps), ignores


def weigh(
    flagged: Draft, items: Sequence[Item], parts: Sequence[Part], cast: Cast, known: Mapping[str, Known]
) -> Candidate:
    """`items` were scanned for this question. `known` are the facts of the question that the line follows up."""
    book, question = flagged.book, flagged.question
    point = point_of(book, question, parts)
    subject = book.questions[question].subject
    told = tuple(
        _as_premise(each, items, point, subject) for each in cast.statements if not _is_the_point(book, each, point)
    )
    stated = state(flagged, cast._replace(statements=told), known, is_asked=bool(point.asked and point.asked.figure))

    unread = [item for item in stated.unread if item.words and not _excused(item, point, question)]
    loose = [item for item in _loose_ends(book, question, items, parts, stated) if not _covered(item, point)]
    loose = [item for item in loose if not _is_in_the_verdict(book, question, item, parts, point)]
    leaned_on = [item for item in unread if part_of(parts, item).label == "question" or part_of(parts, item).bound]
    in_scene = [item for item in unread if item not in leaned_on]
    facts = {**known, **flagged.facts, **stated.facts}
    scene = Scene(book, question, items, parts, facts)
    idle = idle_among(scene, in_scene)
    in_scene = [item for item in in_scene if item not in idle]
    maybe_powers = [word for words in unlisted_powers(book, parts) for word in words if word in _words(unread)]
    unplaced = _unplaced(scene, cast, in_scene, maybe_powers)
    suspect = _suspect(scene, cast, told, stated, has_loose_words=bool(in_scene or idle))
    unplaced += [item for item in suspect if _on_the_idle_side(book, question, item, stated)]
    unplaced += [item for item in in_scene if item not in unplaced and may_be_a_trait(book, item, facts)]

    counted = _counted(scene, cast, [each.item for each in told if each.item not in unread], stated, point)
    named = _words(_accounted_for(book, question, cast, stated))
    asked = _with_causes(book, point, parts, stated) if _about_the_roller(book, question, items, cast, point) else None
    return Candidate(
        flagged=flagged,
        cast=cast,
        stated=stated,
        asked=asked if asked and _has_a_deed(asked, book, question, parts, told) else None,
        named=_named(flagged, parts, told, stated, point, whole=all(item in unplaced for item in in_scene)),
        in_question=_words([*leaned_on, *loose]),
        unplaced=_words(unplaced),
        unknown=_words(item for item in in_scene if item not in unplaced),
        powers=tuple(word for words in listed_powers(book, question, parts, counted, facts, named) for word in words),
        maybe_powers=tuple(maybe_powers),
        idle=_words(item for item in idle if not idle[item]),
        doubtful=_words(item for item in idle if idle[item]),
        doubts=tuple(each for found in idle.values() for each in found),
    )


def _unplaced(scene: Scene, cast: Cast, unread: Sequence[Item], maybe_powers: Sequence[Word]) -> list[Item]:
    """Those of the scene's unread words that are of the game, or that may be somebody."""
    items = (item for part in scene.parts for item in part.items)
    game_words = {word.start for item in items if _of_any_question(item) for word in item.words}
    found = [item for item in unread if _of_the_game(item) or item.words[0].start in game_words]
    found = [item for item in found if not belongs_to_an_unknown_word(scene, item)]
    # To lose track of "I" or of a name is to lose track of who does what.
    principals = {item for each in cast.people if each.pronoun or each.stray_name for item in each.items}
    found += [item for item in unread if item in principals and item not in found]
    return found + [item for item in unread if item not in found and _may_be_a_name(item, scene.items, maybe_powers)]


def _suspect(scene: Scene, cast: Cast, told: Sequence[Statement], stated: Stated, has_loose_words: bool) -> list[Item]:
    """The statements that may have been put on the wrong side."""
    book = scene.book
    about_others = not (cast.speaker or scene.question == book.main_question.id)
    in_doubt = [each for each in told if has_loose_words and not (each.linked and cast.told)]
    found = [each.item for each in told if each in in_doubt or (about_others and each.item.kind == "verbs")]
    # Unless the sides are plain, a spell that lands where it does nothing was likely meant for the other.
    if not cast.told or any(each.party.role not in cast.sides for each in cast.people):
        found += [each.item for each in told if not book.things.keys().isdisjoint(stated.sources.get(each.item, ()))]
    return found


def _counted(scene: Scene, cast: Cast, read: Sequence[Item], stated: Stated, point: Point) -> list[Item]:
    """The words that have their effect on the answer, and so name no power that it leaves out."""
    book = scene.book
    found = [item for item in read if _counts(book, scene.question, item, stated)]
    if point.asked and not _about_the_turn(point.asked):
        # All that is known of a spell in a turn is the action that it takes.
        found = [item for item in found if not any(book.facts[name].counted for name in stated.sources.get(item, ()))]
    found += [item for item in scene.items if _covered(item, point)]
    return found + [item for each in cast.people if each.acts for item in each.items if item.words[0].capital]


def _words(items: Iterable[Item]) -> Words:
    return tuple(word for item in items for word in item.words if word.text != "?")


def _accounted_for(book: Book, question: str, cast: Cast, stated: Stated) -> Iterator[Item]:
    """The people whose own traits are counted, or cannot matter, as the giant's do not to whoever it hurts."""
    things = {item.text for item, facts in stated.sources.items() if any(name in book.things for name in facts)}
    is_suffered = book.questions[question].subject != cast.sides[0]
    for each in cast.people:
        is_a_thing = not things.isdisjoint(item.text for item in each.items)
        only_deals_it = is_suffered and cast.told and each.party.role == cast.sides[0]
        if is_a_thing or only_deals_it:
            yield from each.items


def _covered(item: Item, point: Point) -> bool:
    """A point's phrase need not spell out whose a thing is, or end with the question mark."""
    small = ("my", "his", "her", "their", "our", "your", "?")
    words = [word for word in item.words if word.text not in small]
    return bool(words) and all(word.start in point.words for word in words)


def _excused(item: Item, point: Point, question: str) -> bool:
    """A point accounts for its own words, unless they also state a fact of this question, and that failed."""
    states_a_fact = item.kind == "verbs" and item.entry.asks == question and len(item.entry.roles) == 1
    return _covered(item, point) and not states_a_fact


def _about_actions(book: Book, asked: Asked) -> bool:
    return any(slot_needs(slot) in asked.facts for slot in book.slots)


def _is_the_point(book: Book, statement: Statement, point: Point) -> bool:
    """What is asked for is not also stated: "do I have advantage?" gives nobody any."""
    item = statement.item
    if item.entry.roles and point.asked and point.asked.shape == "how much":
        return False  # "how much is combat advantage worth?" supposes it
    if item.article and point.asked and _about_actions(book, point.asked):
        return _covered(item, point)  # "is it a bonus action?" adds none to the turn
    is_a_condition = item.kind == "words" and item.entry.listed
    return _covered(item, point) and (item.kind == "outcomes" or is_a_condition)


def _about_the_roller(book: Book, question: str, items: Sequence[Item], cast: Cast, point: Point) -> bool:
    """In "I stab him. Does he get advantage?", the roll that is asked about is not the one described."""
    subject = book.questions[question].subject
    for statement in cast.statements:
        item = statement.item
        if _rolled_by_a_bystander(statement, items, cast.opposite(subject) if question == lexicon(book).main else ""):
            return False
        if not (_is_the_point(book, statement, point) and statement.linked and item.entry.hints == lexicon(book).main):
            continue
        before = items[max(0, items.index(item) - 3) : items.index(item)]
        owned = any(each.kind in ("has", "get", "give", *OWNERS) or each.text == "take" for each in before[-2:])
        aimed_at = any(each.text == "against" for each in before)  # "attacks against me have advantage"
        sided = item.entry.roles or (point.asked and point.asked.no_if)
        roles = {party.role for party in statement.parties}
        of_another = bool(roles) and (item.entry.doer or subject) not in roles
        is_their_own = owned and not aimed_at
        if is_their_own and sided and of_another:
            return False
    # What helps the target hurts the roll.
    helps = point.asked and point.asked.compares == CHANGES
    return not (helps and cast.speaker and cast.speaker.role != subject)


def _rolled_by_a_bystander(statement: Statement, items: Sequence[Item], second_side: str) -> bool:
    """ "How does the dwarf roll?" shows that the sides were mistaken, if the dwarf is on neither."""
    item = statement.item
    if item.kind != "outcomes" or item.text not in ("roll", "rolls", "rolling") or item not in items[1:]:
        return False
    before = items[items.index(item) - 1]
    # A GM rolls for anyone, but a player who is said to be the target rolls no attack.
    idle_roles = {"people": ("ally", "other"), "i": (second_side,)}.get(before.kind, ())
    return bool(statement.parties) and all(each.role in idle_roles for each in statement.parties)


def _as_premise(statement: Statement, items: Sequence[Item], point: Point, subject: str) -> Statement:
    """Once something else is the point, "with advantage" is given, as in "do I hit with advantage?"."""
    item = statement.item
    if item.kind != "outcomes" and _covered(item, point):
        # "Does she get Sneak Attack?" says that whoever attacks is a rogue.
        parties = (each._replace(role=subject) if each.role == UNSURE else each for each in statement.parties)
        return statement._replace(guess=False, parties=tuple(parties))
    asks_something = point.asked is not None and point.asked.shape != "scene"
    if not (asks_something and item.kind == "outcomes" and item.entry.roles):
        return statement
    before = [each.kind for each in items[: items.index(item)]]
    given = before[-1:] == ["with"] or before[-3:] == ["if", "i", "has"] or _covered(item, point)
    return statement._replace(guess=False, doubtful=False) if given else statement


def _loose_ends(
    book: Book, question: str, items: Sequence[Item], parts: Sequence[Part], stated: Stated
) -> Iterator[Item]:
    """Words that are harmless in a scene, but that in a question may be the very thing asked."""
    asks_something = any(part.label == "question" for part in parts)
    for place, item in enumerate(items):
        part = part_of(parts, item)
        idle_result = item.kind == "outcomes" and item not in stated.sources
        if part.label != "question":
            supposed = part.bound and asks_something and part.is_supposed
            asked_tersely = idle_result and not asks_something and wants_another_figure(book, question, part, item)
            if asked_tersely or (supposed and idle_result):
                yield item
            continue
        # "Can I grapple as my opportunity attack?" does not say that anyone is grappled.
        is_a_verb = item.kind == "verbs" and item.form == "base" and not item.article
        other_deed = is_a_verb and item.entry.asks not in ("", question)
        pointed = item.entry.pointed and not _belongs_to_a_neighbour(book, items, place)
        if pointed or idle_result or other_deed or item.kind == "what":
            yield item


def _is_in_the_verdict(book: Book, question: str, item: Item, parts: Sequence[Part], point: Point) -> bool:
    """ "Total to hit?" is answered by the whole verdict, whichever of its words made the point."""
    wants_it_all = point.asked is not None and point.asked.figure == VERDICT and not point.vague
    is_its_result = item.kind == "outcomes" and item.entry.hints == question and not item.entry.roles
    return wants_it_all and is_its_result and not wants_another_figure(book, question, part_of(parts, item), item)


def _belongs_to_a_neighbour(book: Book, items: Sequence[Item], place: int) -> bool:
    """As in "use my bow", "the prone condition" and "an initiative roll"."""
    item = items[place]
    if item.text in ("use", "uses", "used"):
        return next((each.kind for each in items[place + 1 :] if each.kind not in OWNERS), "") == "things"
    is_a_label = item.text in lexicon(book).label_nouns and not item.article
    return is_a_label and place > 0 and items[place - 1].kind in ("words", "verbs", "things")


def _of_the_game(item: Item) -> bool:
    return item.listed_as_unclear or item.kind in (*GAME_WORDS, "not", "without")


def _of_any_question(item: Item) -> bool:
    """An everyday word that means something in only one question, and is no sign of it, is harmless in the rest."""
    is_a_sign = item.entry.asks or item.entry.hints or item.numbers
    incidental = item.entry.when and not is_a_sign and item.kind != "unclear"
    return _of_the_game(item) and not incidental


def _may_be_a_name(item: Item, items: Sequence[Item], maybe_powers: Sequence[Word]) -> bool:
    if not item.words[0].capital or item.words[0] in maybe_powers or item not in items:
        return False
    place = items.index(item)
    return place == 0 or items[place - 1].kind not in ("with", "holding", "has", *OWNERS)


def _on_the_idle_side(book: Book, question: str, item: Item, stated: Stated) -> bool:
    """A condition that would count only on the other side. Unless all is plain, the sides may be mistaken."""
    bears = book.of_question(bearing, question)
    names = {name.partition(".")[2] for name in stated.sources.get(item, ()) if name not in bears}
    return any(name.partition(".")[2] in names - {""} for name in bears)


def _about_the_turn(asked: Asked) -> bool:
    return asked.shape == "scene" or ALLOWED in asked.facts or asked.figure == ACTIONS


def _counts(book: Book, question: str, item: Item, stated: Stated) -> bool:
    bears = not book.of_question(bearing, question).isdisjoint(stated.sources.get(item, ()))
    is_a_thing = any(name in book.things for name in stated.sources.get(item, ()))
    is_told_of = item in stated.no_rule.values() or item.entry.asks == question
    return bears or is_a_thing or is_told_of


def _with_causes(book: Book, point: Point, parts: Sequence[Part], stated: Stated) -> Asked | None:
    """Finds the X of "does X give advantage?", "is there a penalty for X?" and "does X matter?"."""
    asked = point.asked
    if not asked or asked.shape != "yes or no":
        return asked
    causes: list[str] = []
    for part in (each for each in parts if each.label == "question"):
        giver = next((item.words[0].start for item in part.items if item.kind == "give"), 0)
        reasons = ("by",) if asked.compares else ("for", "from", "by")
        reason = next((word.start for word in part.words if word.text in reasons), None)
        verb_last = asked.compares or any(item.entry.pointed and _covered(item, point) for item in part.items)
        if verb_last and reason is None and ALLOWED not in asked.facts:
            giver = max(point.words - {part.words[-1].end})
        for item, facts in stated.sources.items():
            place = item.words[0].start if item.words else -1
            inside = part.words[0].start <= place <= part.words[-1].start
            is_the_reason = reason is not None and place > reason
            if inside and (place < giver or is_the_reason):
                causes += [name for name in facts if name in stated.facts and not book.facts[name].open]
    if asked.compares in (MATTERS, CHANGES) and not causes:  # "I'm poisoned. Does that matter?"
        sources = [(part_of(parts, item), facts) for item, facts in stated.sources.items() if item.words]
        referred = [facts for part, facts in sources if part.bound]
        if not referred and _points_back(parts):
            referred = [facts for part, facts in sources if part.label != "question"]
        causes = [name for facts in referred for name in facts if name in stated.facts and not book.facts[name].open]
        causes = causes if len(causes) == 1 else []
    return asked._replace(causes=tuple(dict.fromkeys(causes)))


def _points_back(parts: Sequence[Part]) -> bool:
    """Whether the question's subject is something that the scene told of, as in "does that help?"."""
    told = {word.text for part in parts if part.label != "question" for word in part.words}
    for part in (each for each in parts if each.label == "question"):
        words = [word.text for item in part.body for word in item.words]
        if words[1:2] in (["that"], ["it"], ["this"]):
            return True
        if any(item.kind == "words" and item.text in told for item in part.body[1:2]):
            return True
    return False


def _has_a_deed(asked: Asked, book: Book, question: str, parts: Sequence[Part], told: Sequence[Statement]) -> bool:
    """ "Can I?" is about whether this question's deed is allowed only if that deed is what follows it."""
    if ALLOWED not in asked.facts:
        return True
    deeds = [each.item for each in told if each.item.kind == "verbs" and question in _signs(each.item)]
    deeds += [each.item for each in told if _is_a_deed_in_words(each.item, question)]
    deeds += [each.item for each in told if each.item.kind == "things" and question == lexicon(book).main]
    if len(asked.facts) > 1 and _about_actions(book, asked):
        return bool(deeds)
    asking = [part for part in parts if part.label == "question"]
    if any(part_of(parts, deed) in asking for deed in deeds):
        return True
    bare = not any(item.kind in GAME_WORDS for part in asking for item in part.items)  # "I want to hide. Can I?"
    return bare and bool(deeds)


def _is_a_deed_in_words(item: Item, question: str) -> bool:
    """A phrase that names the question, or a longer one that hints at it with a number inside: "put 4 into it"."""
    gives_a_number = bool(item.numbers) and item.words[0].number is None and len(item.words) > 2
    return item.kind == "words" and (item.entry.asks == question or (item.entry.hints == question and gives_a_number))


def _signs(item: Item) -> tuple[str, str]:
    return item.entry.asks, item.entry.hints


def _named(
    flagged: Draft, parts: Sequence[Part], told: Sequence[Statement], stated: Stated, point: Point, whole: bool
) -> bool:
    """A default is not an understanding: the less of a scene is read, the plainer the sign has to be."""
    book, question = flagged.book, flagged.question
    is_main = question == lexicon(book).main
    signs = [each.item for each in told if question in _signs(each.item) and not _covered(each.item, point)]
    outright = [item for item in signs if item.entry.asks == question and item.kind != "outcomes"]
    # A condition is worth asking about even where it does nothing. Any other idle fact points to another question.
    telling = [name for name in stated.facts if name in book.of_question(bearing, question) or "." in name]
    says_something = any((telling, stated.no_rule, flagged.facts, flagged.no_rule))
    if point.vague and book.questions[question].results and not says_something:
        return False
    if _wants_someones_own_figure(parts):
        return False
    if parts[0].items[0].text == question and (says_something or whole):
        return True
    if not whole:
        # "I am over him with my axe. How do I roll?"
        armed = any(each.item.kind == "things" and each.item in stated.sources for each in told)
        asks_while_armed = armed and bool(point.words) and is_main
        plain_sign = bool(outright) or any(item.numbers for item in signs)
        return _someone_does(outright, told) or asks_while_armed or (says_something and plain_sign)
    # "Do I have advantage?" is about a roll. "What happens?" could be about anything.
    point_is_a_sign = bool(point.words and point.asked and point.asked.shape != "what happens")
    any_sign = signs or flagged.facts or point_is_a_sign
    if outright or (says_something and any_sign):
        return True
    if point.asks == question and not any(part.label == "story" for part in parts):
        return point.asked is not None and point.asked.shape == "what happens"
    return is_main and _is_a_scene(told, stated)


def _wants_someones_own_figure(parts: Sequence[Part]) -> bool:
    """ "Ogre to hit" and "the dwarf's AC" tell of no scene whose change could be worked out."""
    kinds = [item.kind for part in parts for item in part.body if item.kind != "'s"]
    return kinds == ["people", "outcomes"]


def _someone_does(deeds: Sequence[Item], told: Sequence[Statement]) -> bool:
    done = (each for each in told if each.item in deeds and each.parties)
    return any(each.linked or each.parties[0].onto for each in done)


def _is_a_scene(told: Sequence[Statement], stated: Stated) -> bool:
    """One condition alone is more likely being looked up than fought over."""
    speaking = {*stated.sources, *stated.no_rule.values()}
    placed = [item for item in speaking if not item.entry.listed and item.kind != "people"]
    about_someone = any(each.linked for each in told) or any(item.numbers for item in placed)
    return len(speaking) > 1 or (bool(placed) and about_someone)
