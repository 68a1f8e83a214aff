"""What a line asks of one thing. Its name, a wording and small words have to make up the whole question."""

from collections.abc import Iterator, Sequence

from ....model.book import Book
from ....model.understanding import SheetMatch
from ..matching.line import SortedLine
from ..party import token_for, what_they_are
from ..reader import Typed, take_in
from ..things import is_part_of_a_longer_name
from ..vocabulary.lexicon import lexicon
from ..vocabulary.names import ThingMention, meant_among, names
from ..vocabulary.wordings import wordings_of
from .answered import answered_fits
from .figures import figure_fits
from .fit import SheetFit, Subject

# A longer line tells too much for one figure to be a safe answer.
_MOST_WORDS = 60
_MOST_THINGS = 6
_FEW_WORDS = 8
_HELPING = ("can", "could", "do", "does", "did", "will", "would", "may")
_BEFORE_A_NAME = ("of", "for", "with", "on", "from", "against", "use", "a", "an", "the", "my", "his", "her")


def looked_up(typed: Typed) -> SheetMatch | None:
    """None unless the words can be read in just one way."""
    book, words = typed.book, typed.wording.words
    mentions = list(names(book).among(words)) if book.sheets and len(words) <= _MOST_WORDS else []
    if any(is_part_of_a_longer_name(book, words, each) for each in mentions):
        return None
    if not 0 < len(mentions) <= _MOST_THINGS:
        return None
    line = SortedLine(typed, wordings_of(book).sets)
    line.widen_the_question()
    fits = list(_fits(book, line, mentions)) or list(_fits_of_a_plain_name(book, line, mentions))
    if not fits:
        return None
    best = max(fit.weight for fit in fits)
    different = {fit.looked.gist: fit.looked for fit in reversed(fits) if fit.weight == best}
    return next(iter(different.values())) if len(different) == 1 else None


def looked_up_of_a_member(typed: Typed) -> SheetMatch | None:
    """ "Does Brenna have darkvision?" is asked of her species, her class and so on. Only one of them may answer."""
    book, text = typed.book, typed.wording.text
    named = [(word, each) for word in typed.wording.words for each in book.party if word.text == token_for(each)]
    if len(named) != 1:
        return None
    [(word, member)] = named
    lines = (f"{text[: word.start]}a {name}{text[word.end :]}" for name in what_they_are(book, member))
    found = [looked for line in lines if (looked := looked_up(take_in(book, [line]))) and not looked.situation]
    # What one of her things lacks, another may give her, and a figure such as her speed may be changed by another.
    if len(found) != 1 or found[0].answered:
        return None
    return found[0] if found[0].yes else None


def _fits(book: Book, line: SortedLine, mentions: Sequence[ThingMention]) -> Iterator[SheetFit]:
    meant = [
        each._replace(things=things)
        for each in mentions
        if (things := meant_among(book, line.words, line.search, each))
    ]
    for mention in meant:
        for thing in mention.things:
            own = {place for each in meant if thing in each.things for place in each.places}
            own |= {span[0] for span in line.search.find([thing.qualifier] if thing.qualifier else [])}
            others = [each for each in meant if thing not in each.things]
            subject = Subject(book, line, thing, frozenset(own), others)
            if found := [*answered_fits(subject), *figure_fits(subject)]:
                yield from found
                break


def _fits_of_a_plain_name(book: Book, line: SortedLine, mentions: Sequence[ThingMention]) -> Iterator[SheetFit]:
    """ "Range of fly" means the spell, though no word says so, since the line has nothing else to mean."""
    places = frozenset(mentions[0].places)
    text = " ".join(line.words[place].text for place in sorted(places))
    if len(mentions) > 1 or len(line.words) > _FEW_WORDS or text in wordings_of(book).too_plain:
        return
    if _is_someones_deed(book, [word.text for word in line.words[: min(places)]]):
        return
    for thing in (each for each in mentions[0].things if each.qualifier):
        subject = Subject(book, line, thing, places, others=())
        if not subject.wants_a_yes and (len(mentions[0].things) > 1 or not line.words[min(places)].article):
            yield from (fit for fit in figure_fits(subject) if not fit.has_words_to_spare)


def _is_someones_deed(book: Book, before: Sequence[str]) -> bool:
    """A doer stands between the "can" and the name in "how far can I jump", and not in "how long does jump last"."""
    helped = any(word in _HELPING for word in before[:-1])
    return helped and before[-1] not in _BEFORE_A_NAME and not lexicon(book).is_a_power_verb(before[-1])
