"""A choice's value may be typed alone, but an everyday word that happens to be one states nothing."""

import pytest
from words.talk import opened

from adjudicator.read.question import read_line


@pytest.mark.parametrize(
    ("book", "words"),
    [
        ("srd35", "I'm shaken and attack, what's my total when flanking"),
        ("srd35", "I charge for a total of what"),
        ("srd35", "I have improved aim and I attack the orc"),
        ("srd52", "I shoot the orc, he is holding a glass"),
    ],
)
def test_it_gives_nobody_cover(book, words):
    assert "cover" not in read_line(opened(book), words).facts


@pytest.mark.parametrize(
    ("book", "words", "cover"),
    [
        ("srd35", "cover is total, I shoot", "total"),
        ("srd35", "the orc has improved cover, I shoot", "improved"),
        ("srd52", "I shoot the orc behind glass", "glass"),
    ],
)
def test_it_still_does_where_the_words_say_so(book, words, cover):
    assert read_line(opened(book), words).facts["cover"] == cover
