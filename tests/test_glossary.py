"""The shared words of other games."""

import pytest
from duel import DUEL

from adjudicator import AdjudicatorError

RULE = "sun / Given the sun is up / Then power +1"
SHARING = DUEL + "glossary: true\n"


def notes(answer):
    return [(each["about"], each["note"]) for each in answer["no_rule"]]


def test_a_book_has_the_glossary_only_if_it_asks_for_it(duel):
    with pytest.raises(AdjudicatorError, match="not a flag"):
        duel(RULE)("strike --flanking")
    answer = duel(RULE, declarations=SHARING)("strike --sun --flanking --target invisible")
    assert answer["results"]["power"] == 1
    assert [about for about, _ in notes(answer)] == ["flanking", "invisible"]


def test_a_book_gives_a_topic_its_own_note_without_listing_its_words(duel):
    own = SHARING + "no_rule: {mobs: {note: Duels are one to one., covers: flanking}}"
    assert notes(duel(RULE, declarations=own)("strike --allies 3")) == [("mobs", "Duels are one to one.")]


def test_a_topic_that_the_book_has_under_one_name_is_not_denied_under_another(duel):
    flanking = SHARING.replace("facts:", "facts:\n  flanking: {says: a flank}")
    with pytest.raises(AdjudicatorError, match="Did you mean --flanking"):
        duel(RULE, declarations=flanking)("strike --flanked")


def test_an_unknown_topic_is_refused(duel):
    with pytest.raises(AdjudicatorError, match='Did you mean "flanking"'):
        duel(RULE, declarations=SHARING + "no_rule: {mobs: {note: x, covers: flankng}}")
