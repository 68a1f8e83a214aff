"""What must hold of every shipped book, and of every ruling that ships with one."""

from pathlib import Path

import pytest

from adjudicator import AdjudicatorError, load_book
from adjudicator.check import findings
from adjudicator.check.conflicts import conflicts
from adjudicator.check.mutate import Mutator, mutants
from adjudicator.load.rulings import lay_over
from adjudicator.load.shelf import ROOT, shipped
from adjudicator.load.table_file import parse_table
from adjudicator.load.table_schema import OfferShape
from adjudicator.model.order import order
from adjudicator.read.question import read_line
from adjudicator.search.find import look_up

every_book = pytest.mark.parametrize("name", shipped())
exhaustively = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * name.startswith("srd")) for name in shipped()]
)


@every_book
def test_every_example_passes(name):
    assert [*findings.failures(findings.run_examples(load_book(name)))] == []


@exhaustively
def test_every_clause_fires_has_an_example_and_conflicts_with_none(name):
    book = load_book(name)
    assert [*findings.gaps(book, findings.run_examples(book)), *conflicts(book)] == []


@exhaustively
def test_no_change_to_a_clause_gets_past_the_examples(name):
    book = load_book(name)
    results = findings.run_examples(book)
    assert [*findings.failures(results)] == []
    mutator = Mutator(book, results)
    assert [f"{each.clause.id}: {each.change}" for each in mutants(book) if mutator.fate(each) == "survived"] == []


@exhaustively
def test_each_shipped_ruling_passes_its_examples_and_conflicts_with_nothing(name, subtests):
    book = load_book(name)
    assert book.offers
    for offer in book.offers:
        with subtests.test(offer.id):
            table = parse_table(Path(ROOT, offer.file).read_text(encoding="utf-8"), offer.file, OfferShape)
            table = table._replace(shape=table.shape.model_copy(update={"book": name}))
            ruled = lay_over(book, table)
            assert any(example.expect for ruling in table.shape.rulings for example in ruling.examples)
            assert [*findings.ruling_findings(ruled, table)] == []
            assert [each for clause in offer.clauses for each in conflicts(ruled, clause.id, clause.id)] == []


# SRD 3.5 has hundreds of flags of its own. Only those that people carry to other games are in the glossary.
SHARING_FLAGS = [name for name in shipped() if name != "srd35"]


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        *((name, "--touch --charge --coup-de-grace --bab 6 --attacker fighting-defensively") for name in SHARING_FLAGS),
        ("srd35", "--advantage --long-range --target restrained --from-behind --underwater --target-creature ogre"),
    ],
)
def test_what_people_carry_between_srd35_and_other_games_is_said_to_have_no_rule(name, flags):
    assert len(read_line(load_book(name), f"attack {flags}").no_rule) == flags.count("--")


@pytest.mark.parametrize("name", SHARING_FLAGS)
def test_every_other_books_flags_are_understood_or_said_to_have_no_rule(name):
    book, refused = load_book(name), set()
    for other in map(load_book, SHARING_FLAGS):
        from_a_map = other.map.facts.values() if other.map else ()
        # A flag of a question that this book lacks is refused with that question.
        shared = {each for question in other.questions.keys() & book.questions for each in order(other, question)[1]}
        for fact in other.facts.values():
            if fact.askable and fact.id in shared and fact.id not in from_a_map:
                for value in fact.choices or [max(fact.low, 1) if fact.type == "number" else True]:
                    try:
                        read_line(book, f"attack {fact.flag(value)}")
                    except AdjudicatorError as error:
                        # One revision's Savage Attacks is a near miss for the other's Savage Attacker.
                        if not (fact.id in other.things and "has no value" in str(error) and "mean" in str(error)):
                            refused.add(fact.flag(value))
    assert refused == set()


@every_book
def test_looking_up_a_topic_never_says_that_there_is_no_such_rule(name):
    book = load_book(name)
    assert [topic.name for topic in book.topics if topic.rules and look_up(book, topic.name).no_rule] == []
