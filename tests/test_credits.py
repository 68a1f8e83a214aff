import json

import pytest

from adjudicator import load_book

SRD_51, SRD_52 = "System Reference Document 5.1", "System Reference Document 5.2.1"


@pytest.mark.slow
def test_a_book_adds_its_credit_to_those_of_the_books_beneath_it(write_book, adjudicate):
    folder = write_book("extends: srd52\ntitle: Ours\ncredit: By Ann.\n")
    [book] = json.loads(adjudicate("books", "--book", folder, "--json").stdout)["books"]
    ours, newer, older = book["credits"]
    assert ours == {"title": "Ours", "text": "By Ann.", "link": ""}
    assert SRD_52 in newer["text"]
    assert SRD_51 in older["text"]
    shown = " ".join(adjudicate("books", "--book", folder).stdout.split())
    assert all(words in shown and words in book["credit"] for words in ("By Ann.", SRD_52, SRD_51))


@pytest.mark.parametrize("line", ["", "credit:\n", "credit: ''\n"])
@pytest.mark.slow
def test_a_book_cannot_take_away_the_credit_beneath_it(write_book, line):
    [credit] = load_book(write_book(f"extends: srd51\n{line}")).credits
    assert SRD_51 in credit.text


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        ("credit: By Ann.\n", "By Ann."),
        ("credit: By Ann.\nlink: https://ann.example\n", "By Ann. https://ann.example"),
        ("credit: From https://ann.example.\nlink: https://ann.example\n", "From https://ann.example."),
        ("link: https://ann.example\n", "https://ann.example"),
    ],
)
def test_a_credit_as_text_gives_its_link_once(write_book, lines, shown):
    assert str(load_book(write_book(f"extends: 9e\n{lines}")).credits[0]) == shown
