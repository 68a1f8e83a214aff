"""Promises that hold of every answer in every shipped book."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.check.search import values_of
from adjudicator.decide.logic import all_of
from adjudicator.decide.plan import plan_for
from adjudicator.load.folder import compile_book
from adjudicator.load.shelf import ROOT, shipped
from adjudicator.model.effects import WorkOut

pytestmark = pytest.mark.parametrize("name", shipped())
book_of = cache(load_book)


@cache
def flags_of(name, question):
    book = book_of(name)
    facts = [fact for fact in book.facts.values() if fact.askable and fact.id in plan_for(book, question).bearing]
    return [fact.flag(value) for fact in facts for value in values_of(book, question, fact.id) if value is not False]


@st.composite
def answers(draw, name):
    """A question's flags and its answer. The first question has the most rules, so it is asked most."""
    questions = list(book_of(name).questions)
    question = draw(st.sampled_from(questions[:1] * len(questions) + questions))
    flags = draw(st.lists(st.sampled_from(flags_of(name, question) or [""]), max_size=7))
    try:
        return [question, *flags], ask(" ".join([question, *flags]), book_of(name))
    except AdjudicatorError:
        assume(False)


@given(st.data())
def test_the_order_of_flags_never_matters(name, data):
    (question, *flags), answer = data.draw(answers(name))
    shuffled = " ".join([question, *data.draw(st.permutations(flags))])
    assert ask(shuffled, book_of(name)).to_dict() == answer.to_dict()


@cache
def with_clauses_shuffled(name, seed):
    book = book_of(name)
    return replace(book, clauses=tuple(random.Random(seed).sample(book.clauses, len(book.clauses))))


@given(st.data(), st.integers(0, 3))
def test_the_order_of_clauses_never_matters(name, data, seed):
    words, answer = data.draw(answers(name))
    assert ask(" ".join(words), with_clauses_shuffled(name, seed)).to_dict() == answer.to_dict()


@pytest.fixture(scope="module")
def with_files_reversed(tmp_path_factory):
    @cache
    def copy(name):
        source, folder = ROOT / "features" / name, tmp_path_factory.mktemp("reversed") / name
        folder.mkdir()
        (folder / "book.yaml").write_bytes((source / "book.yaml").read_bytes())
        for place, path in enumerate(sorted(source.glob("*.feature"), reverse=True)):
            (folder / f"{place:03}.feature").write_bytes(path.read_bytes())
        return compile_book(folder)

    return copy


@given(data=st.data())
@pytest.mark.slow
def test_the_order_of_files_never_matters(name, with_files_reversed, data):
    words, answer = data.draw(answers(name))
    other = ask(" ".join(words), with_files_reversed(name))
    assert (other.verdict, other.results) == (answer.verdict, answer.results)
    assert [(line.clause.id, line.status) for line in other.lines] == [
        (line.clause.id, line.status) for line in answer.lines
    ]


@given(st.data())
def test_totals_equal_the_sum_of_the_cited_lines(name, data):
    _, answer = data.draw(answers(name))
    book, question = book_of(name), answer.situation.question
    plain = answer.to_dict()
    assume(not plain["depends_on"] and not plain["asides"])
    set_outright = {
        effect.fact for line in answer.lines for effect in line.clause.effects if isinstance(effect, WorkOut)
    }
    for fact in map(book.facts.get, book.questions[question].results):
        total = plain["results"][fact.key]
        if fact.type == "number" and fact.default == 0 and not fact.starts_as and fact.id not in set_outright:
            assert total is None or total == sum(line["changes"].get(fact.key, 0) for line in plain["applied"])


@given(st.data())
def test_every_triggered_clause_is_cited_exactly_once(name, data):
    _, answer = data.draw(answers(name))
    plain = answer.to_dict()
    cited = [line["id"] for key in ("applied", "set_aside", "gm_calls") for line in plain[key]]
    assert len(cited) == len(set(cited))
    assert all(line["by"] in book_of(name).by_id for line in plain["set_aside"])
    if not plain["depends_on"] and not plain["asides"]:
        # Every clause is tested here, whereas the engine looks only at those that a changed fact wakes.
        compiled = plan_for(book_of(name), answer.situation.question).compiled.values()
        held = {
            each.clause.id: each
            for each in compiled
            if each.acts and all_of(each.clause.conditions)(answer.values) is True
        }
        sure = {key for key, each in held.items() if not each.needs_others}
        assert all(all_of(book_of(name).by_id[key].conditions)(answer.values) is not False for key in cited)
        undecided = {
            loser
            for each in compiled
            if all_of(each.clause.conditions)(answer.values) not in (True, False)
            for act in each.acts
            for loser in act.members
        }
        adding_nothing = {line.clause.id for line in answer.lines if line.adds_nothing}
        assert sure - undecided - adding_nothing <= set(cited)


@settings(max_examples=200)
@given(st.data())
def test_each_branch_equals_the_answer_got_by_stating_that_fact(name, data):
    words, answer = data.draw(answers(name))
    plain = answer.to_dict()
    branches = [branch for fork in plain["depends_on"] for branch in fork["branches"]]
    # No one value stands for a run of numbers within which the answer changes.
    for branch in (each for each in branches if not each["verdict"].startswith("It turns on the exact figure")):
        stated = ask(" ".join([*words, branch["flags"]]), book_of(name)).to_dict()
        # What is not counted is said once, above the branches.
        stated["verdict"] = re.sub(r", not counting .*", ".", stated["verdict"])
        assert [stated[key] for key in ("verdict", "allowed", "results")] == [
            branch[key] for key in ("verdict", "allowed", "results")
        ]
        for key in ("applied", "set_aside", "gm_calls"):
            assert {line["id"] for line in stated[key]} == {line["id"] for line in plain[key] + branch[key]}
