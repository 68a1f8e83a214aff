"""Stage 2: the line's clauses, each labelled by what it is for. Nothing here knows yet which question is asked."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from .scan import Item
from .spelling import Word
from .vocabulary.english import AUXILIARIES, IRREGULAR_PAST, QUESTION_WORDS, WONDERING
from .vocabulary.entry import ANYONE, GAME_WORDS, OWNERS, PERSONS, WordEntry
from .vocabulary.lexicon import Lexicon

Label = Literal["scene", "past", "story", "guess", "question"]

JOINTS = ("stop", "pause", "and", "but", "if", "while", "so", "who", "right?")
_SUBJECTS = ("i", "you", "he", "she", "it", "they", "we", "that", "this")
_NOT_IN_A_TERSE_QUESTION = ("is", "has", "get", "does", "can", "right?", "not", "so")
_POINTING_BACK = ("that", "this", "it")
_WIELDING = ("use", "uses", "used", "using", "cast", "casts", "activates", "activated", "popped", "under")
_KINDS_OF_POWER = (
    "feat",
    "spell",
    "feature",
    "cantrip",
    "trait",
    "ability",
    "mastery",
    "subclass",
    "maneuver",
    "power",
)


class Part(NamedTuple):
    items: tuple[Item, ...]
    label: Label = "scene"
    bound: bool = False  # the question leans on it, as on its "if" clause, so none of it may go unread
    ended: tuple[Item, ...] = ()  # states that a later part says are over
    doubted: tuple[Item, ...] = ()  # states that a later part may be saying are over

    @property
    def words(self) -> list[Word]:
        return [word for item in self.items for word in item.words]

    @property
    def opener(self) -> str:
        return self.items[0].kind

    @property
    def body(self) -> list[Item]:
        """Without the words that join it to its neighbours, and without chatter."""
        start = next((at for at, item in enumerate(self.items) if not _leads_in(item)), len(self.items))
        return [item for item in self.items[start:] if item.kind not in ("stop", "right?")]

    @property
    def is_terse(self) -> bool:
        """A question with no verb, such as "penalty on the shot?", which may be after a figure or a yes."""
        if self.label != "question" or any(item.kind in _NOT_IN_A_TERSE_QUESTION for item in self.items):
            return False
        return not any(word.after_any or word.text in QUESTION_WORDS for word in self.words)

    @property
    def past_tense(self) -> bool:
        return any(word.past or word.text in IRREGULAR_PAST for word in self.words) or any(
            item.entry.long_ago or item.form == "past" or (item.unknown and item.text.endswith("ed"))
            for item in self.items
        )

    @property
    def dated(self) -> bool:
        """It says that it was some time ago, as with "last round"."""
        return any(item.entry.long_ago for item in self.items)

    @property
    def counts(self) -> bool:
        return self.label not in ("past", "story")


def cut(lexicon: Lexicon, items: Sequence[Item]) -> tuple[Part, ...]:
    parts = [part for sentence in _sentences(items) for part in _with_question(list(_clauses(sentence)))]
    return tuple(_with_story(lexicon, _with_past(lexicon, _with_last_weapon(_with_referred(parts)))))


def part_of(parts: Sequence[Part], item: Item) -> Part:
    """The item may come from another scan of the same words."""
    place = item.words[0].start if item.words else 0
    return next((part for part in reversed(parts) if part.items[0].words[0].start <= place), parts[0])


def _leads_in(item: Item) -> bool:
    chatter = item.kind == "filler" and not item.entry.pointed
    return chatter or item.kind in ("pause", "and", "but", "so", "or")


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
        begun = not all(map(_leads_in, clause))
        opens = not asking and _opens_question(sentence, place, clause)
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
        # "Can I move, attack and hide?" is one question.
        following = next((each for each in after if each.kind not in ("and", "pause")), None)
        goes_on = following and (following.kind == "or" or (following.kind == "verbs" and following.form == "base"))
        if item.kind == "and":
            return bool(following and following.words[0].text in (*_SUBJECTS, *AUXILIARIES, *QUESTION_WORDS))
        return not goes_on
    # "Does shooting while prone provoke?" has not yet come to its verb.
    if asking and item.kind == "while" and _has_a_deed_for_its_subject(clause) and _ends_in_a_verb(sentence):
        return False
    if item.kind == "and":
        # In "the orc and the ogre are prone", the first clause has not got as far as its verb.
        return not all(each.kind in (*PERSONS, *OWNERS, *JOINTS) for each in clause)
    if clause[0].kind == "who" or (len(clause) > 1 and clause[1].kind == "who"):
        # "The man who stole our map | is prone."
        resumes = item.words[0].text in AUXILIARIES or (item.kind == "verbs" and item.form == "s")
        if resumes and not asking and clause[-1].kind not in ("who", "is", "has", "does", "not", *PERSONS[1:]):
            return True
    return item.kind in JOINTS and item.kind not in ("stop", "right?") and not (asking and item.text == "as")


def _has_a_deed_for_its_subject(clause: Sequence[Item]) -> bool:
    body = [item for item in clause if not _leads_in(item)]
    return len(body) > 1 and body[0].kind == "does" and body[1].words[0].text.endswith("ing")


def _ends_in_a_verb(sentence: Sequence[Item]) -> bool:
    last = [item for item in sentence if item.kind != "stop"][-1]
    return last.kind == "outcomes" or (last.kind == "verbs" and last.form == "base")


def _opens_question(sentence: Sequence[Item], place: int, clause: Sequence[Item]) -> bool:
    item, first = sentence[place], sentence[place].words[0].text
    leading = all(map(_leads_in, clause))
    marked = sentence[-1].text == "?"
    following = [word for each in sentence[place:] for word in each.words][1:]
    second = next((word.text for word in following if word.text != "not"), "")
    if item.kind == "filler" and not item.entry.pointed:
        return False
    if first in ("if", "whether"):
        return place > 0 and sentence[place - 1].words[-1].text in WONDERING
    if first in ("who", "which"):
        last_clause = not any(each.kind in JOINTS for each in sentence[place + 1 : -1])
        return leading and (len(clause) == place or item.kind != "who" or (last_clause and marked))
    if first in ("when", "where"):
        return leading and second in AUXILIARIES
    if first in QUESTION_WORDS:
        return True
    if first not in AUXILIARIES or item.text in ("has to", "is both") or (first == "must" and place):
        return False
    if first == "will" and item.kind in GAME_WORDS:
        return False  # "Will save"
    if not leading:
        # "If I cast defensively does the orc get a swing?"
        ends_an_if = marked and first in ("does", "can") and any(each.kind == "if" for each in clause[:1])
        someone_next = second == "my" or bool(following and following[0].article == "the")
        return (ends_an_if and someone_next and len(clause) > 2) or _runs_on(first, second, sentence[place - 1])
    if clause and clause[-1].text == "so" and (len(following) < 2 or following[1].text in (";", ".", "and")):
        return False  # "and so is he"
    if second in (*_SUBJECTS, "there") or (second == "my" and first != "has"):
        return True
    denied = bool(following) and following[0].text == "not"
    if first == "has" or denied or (clause and clause[-1].kind in ("and", "but") and first == "is"):
        return False
    if first == "is":
        return marked or place == 0
    return not (clause and clause[-1].kind in ("and", "but")) or marked


def _runs_on(auxiliary: str, subject: str, before: Item) -> bool:
    """As in "I stab him do I get a bonus", but not "he has it" or "so is he"."""
    if subject in _POINTING_BACK:
        return auxiliary in ("is", "does") and before.kind not in (
            "i",
            "he",
            "they",
            "we",
            "can",
            "wants",
            "does",
            "not",
        )
    return subject in _SUBJECTS and before.kind not in ("so", "nor", "neither")


def _with_question(parts: list[Part]) -> Iterator[Part]:
    """One sentence. A question mark alone makes a question of its last main clause, as in "he's prone, advantage?"."""
    marked = parts[-1].items[-1].text == "?" or any(item.kind == "right?" for item in parts[-1].items)
    if marked and not any(part.label == "question" for part in parts):
        main = [at for at, part in enumerate(parts) if part.body and part.body[0].kind not in ("if", "while", "who")]
        if not main:  # "And if he's prone?" asks what was asked before.
            parts = [part._replace(bound=True) for part in parts]
        else:
            parts[main[-1]] = parts[main[-1]]._replace(label="question")
    asked = [at for at, part in enumerate(parts) if part.label == "question"]
    for place, part in enumerate(parts):
        supposed = bool(part.body) and part.body[0].kind in ("if", "while")
        if part.label == "scene" and asked and (supposed or place > asked[0]):
            part = part._replace(bound=True)
        elif part.label == "scene" and any(item.kind == "so" for item in part.items[:2]):
            part = part._replace(label="guess")
        yield part


def _with_referred(parts: list[Part]) -> list[Part]:
    """In "I pick up the chest. Does that provoke?", the question is about the clause before it."""
    for place, part in enumerate(parts):
        subject = [word.text for item in part.body[:2] for word in item.words][:2]
        if place and part.label == "question" and set(subject) & {"that", "this"}:
            parts[place - 1] = parts[place - 1]._replace(bound=True)
    return parts


def _with_last_weapon(parts: list[Part]) -> list[Part]:
    """In "I lost my dagger. I swing my hammer", the dagger is not what is swung."""
    armed = [at for at, part in enumerate(parts) if {"verbs", "things"} <= {item.kind for item in part.items}]
    for place, part in enumerate(parts[: max(armed, default=0)]):
        if part.past_tense and part.label == "scene":
            weapons = (item for item in part.items if item.kind == "things" and not item.entry.hints)
            parts[place] = part._replace(ended=tuple(weapons))
    return parts


def _with_past(lexicon: Lexicon, parts: list[Part]) -> list[Part]:
    for place, part in enumerate(parts):
        if part.label != "scene" or part.bound:
            continue
        if _superseded(part, parts[place + 1 :]) or _moved_on(part, parts[place + 1 :]):
            parts[place] = part._replace(label="past")
        elif ending := _ending(lexicon, part):
            parts = _end(parts, place, *ending)
        elif part.past_tense and _deed_follows(parts[place + 1 :]) and any(lexicon.powers.find(part.words)):
            # "I hit him with a spell. Now she swings": the spell is not what she attacks with, and it may linger.
            parts[place] = part._replace(doubted=tuple(item for item in part.items if item.kind == "things"))
        elif part.dated:
            # A condition lasts. Whether "disengaged last round" still counts is not for the reader to say.
            passing = (item for item in part.items if item.kind == "words" and not item.entry.listed)
            parts[place] = part._replace(doubted=tuple(item for item in passing if not item.entry.usually))
        elif place and part.opener == "but" and any(item.unknown or item.entry.pointed for item in part.items):
            # "He was prone but hauled himself aloft": the words that are not known may be what ends it.
            before = parts[place - 1]
            if any(word.past for word in before.words):
                told = (item for item in before.items if item.kind == "words" and not item.entry.asks)
                parts[place - 1] = before._replace(doubted=tuple(told))
    return parts


def _states(part: Part) -> list[Item]:
    told = (
        item
        for item in part.items
        if item.kind == "words" or (item.kind == "links" and item.words[0].text.endswith("ed"))
    )
    return [item for item in told if item.entry.personal and not item.entry.asks]


def _superseded(part: Part, later: Sequence[Part]) -> bool:
    """Last round's blow is over once this round's is told. A state from last round is not."""
    if not part.dated or any(item.entry.listed for item in part.items):
        return False
    deeds = [item for item in part.items if item.kind == "verbs" or item.numbers]
    again = any(item.kind == "verbs" or item.numbers for each in later for item in each.items if each.label == "scene")
    return bool(deeds) and again


def _moved_on(part: Part, later: Sequence[Part]) -> bool:
    """ "He was beside me last round, but ..." tells where he no longer is. A condition may still hold."""
    was = any(word.past and word.text == "is" for word in part.words)
    if not (was and part.dated and later) or any(item.entry.listed for item in part.items):
        return False
    return any(item.kind == "but" for item in later[0].items[:2])


def _deed_follows(later: Sequence[Part]) -> bool:
    return any(item.kind == "verbs" and item.form == "s" for part in later for item in part.items)


def _ending(lexicon: Lexicon, part: Part) -> tuple[WordEntry, set[Word]] | None:
    match = next(lexicon.endings.find(part.words), None)
    doubting = (item for item in part.items if item.kind in ("not", "without", "wants", "can"))
    if not match or any(item.text != "no longer" and item.words[0] not in match.words for item in doubting):
        return None
    return match.entries[0], set(match.words)


def _end(parts: list[Part], place: int, ending: WordEntry, words: set[Word]) -> list[Part]:
    """Marks the last state that the ending fits, and the ending's own clause as past."""
    fits = ending.means.get(ANYONE)
    later = {item.kind for part in parts[place + 1 :] for item in part.items}
    deed_follows = bool(later & {"verbs", "things"})
    # "My poison wore off" names what is over, so it ends nothing that was told of before.
    before = takewhile(lambda item: words.isdisjoint(item.words), parts[place].body)
    names_its_own = not fits and any(item.kind in ("words", "things", "unclear") for item in before)
    for at in [place] if names_its_own else range(place, -1, -1):
        states = [item for item in _states(parts[at]) if parts[at].counts and not words.intersection(item.words)]
        states = [item for item in states if not fits or fits in item.entry.means.get(ANYONE, "")]
        if fits and at == place:  # "I got up from prone"
            states = [
                item for item in states if deed_follows and item.words[0].start > max(word.start for word in words)
            ]
        if not states:
            continue
        # In "I'm prone and I get up, speed 30", getting up is what is asked about.
        if fits and not (deed_follows or any(word.past for word in parts[at].words)):
            return parts
        if len(states) > 1 and not fits:
            parts[at] = parts[at]._replace(doubted=tuple(states))
        else:
            parts[at] = parts[at]._replace(ended=(*parts[at].ended, *states))
        parts[place] = parts[place]._replace(label="past")
        return parts
    # "He got back up, I swing" ends a state that was never told of.
    someone_else = any(item.kind == "he" for item in parts[place].items) and "i" in later
    if (names_its_own and deed_follows) or (
        fits and someone_else and deed_follows and not any(each.label == "question" for each in parts)
    ):
        parts[place] = parts[place]._replace(label="past")
    return parts


def _with_story(lexicon: Lexicon, parts: Sequence[Part]) -> Iterator[Part]:
    """A story has no word of the game in it, and is either over or about nobody."""
    for place, part in enumerate(parts):
        if part.label == "scene" and not part.bound and len(parts) > 1 and _is_story(lexicon, part):
            part = part._replace(label="story")
        elif part.label == "scene" and place and parts[place - 1].label == "past" and _goes_on(parts[place - 1], part):
            part = part._replace(label="past")
        yield part


def _goes_on(before: Part, part: Part) -> bool:
    """Whether a clause adds to what happened last round: "last round I took 30 and kept my spell up"."""
    lasts = any(item.entry.listed or (item.kind == "words" and item.entry.doer) for item in part.items)
    return before.dated and part.opener == "and" and part.past_tense and not lasts


def _is_story(lexicon: Lexicon, part: Part) -> bool:
    if not any(item.unknown for item in part.items) or any(spoken_of_as_powers(part)):
        return False
    if any(not match.entries[0].means for match in lexicon.powers.find(part.words)):
        return False
    for item in part.items:
        listed_as_unclear = item.kind == "unclear" and not item.unknown
        if listed_as_unclear or (item.kind in GAME_WORDS and not (item.kind == "outcomes" and part.past_tense)):
            return False
    about_someone = any(item.kind in PERSONS and item.kind != "it" for item in part.items)
    # In "Bless is active", the subject has no article, so it is the name of someone or of something.
    subject, verb = [*part.body, None, None][:2]
    about_someone |= bool(subject and verb and subject.unknown and not subject.article and verb.kind in ("is", "has"))
    fragment = part.opener in JOINTS and not any(each.article for each in part.body[:1])
    return part.past_tense or not (about_someone or fragment)


def spoken_of_as_powers(part: Part) -> Iterator[list[Word]]:
    """Unknown words that stand where a spell or a feat would: "has Steady Nerve", "casts wibble"."""
    for unknown, run in groupby(enumerate(part.items), lambda pair: pair[1].unknown):
        places = [at for at, _ in run]
        # In a game with no spells, "casts" is one of the unknown words.
        starts = [at for at in places if at == places[0] or part.items[at - 1].text in _WIELDING]
        if unknown and any(_spoken_of_as_a_power(part.items, start, places[-1] + 1) for start in starts):
            yield [word for at in places for word in part.items[at].words]


def _spoken_of_as_a_power(items: Sequence[Item], start: int, end: int) -> bool:
    before = items[start - 1].words[-1].text if start else ""
    after = items[end].words[0].text if end < len(items) else ""
    first = items[start].words[0]
    had = before == "has" and (first.capital or after in ("", ";", ".", "?", "and", "up", "on"))
    if (had or before in _WIELDING) and not first.article:
        return True
    next_word = items[start + 1].words[0] if start + 1 < len(items) else first._replace(capital=False)
    titled = first.capital and next_word.capital and next_word.text not in ("i", "'s")
    # The first word of a title may be a known one, as in "I have Burning Resolve".
    ends_a_title = first.capital and start > 1 and not first.article and _opens_a_title(items[start - 1])
    return titled or ends_a_title or after in _KINDS_OF_POWER


def _opens_a_title(item: Item) -> bool:
    return item.words[-1].capital and item.kind in GAME_WORDS
