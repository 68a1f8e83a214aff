import json
import shlex

import pytest

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.consult.rule import rule
from adjudicator.load.shelf import shipped
from adjudicator.search.find import look_up


@pytest.fixture(scope="module")
def book():
    return load_book("spellchrome")


def clauses(found):
    return {clause["id"]: clause for each in found["rules"] for clause in each["clauses"]}


@pytest.mark.parametrize(
    ("words", "clause"),
    [
        ("prone.close", "prone.close"),
        ("@clause:PRONE.close", "prone.close"),
        ("prone.clsoe", "prone.close"),
        ("Firing into Melee", "into-melee.penalty"),
        ("total cover", "cover.total"),
        ("precise shot", "into-melee.precise-shot"),
        ("how does blind fire work?", "blind-fire.steps"),
        ("partial cover", "cover.poor"),
        ("flankng", "flanking.bonus"),
        ("conceal", "concealment.bonus"),
        ("paralysed", "helpless.cause.paralyzed"),
    ],
)
def test_a_rule_is_found_by_id_heading_keyword_or_near_miss(book, words, clause):
    assert clause in look_up(book, words).found[0].entry.clause_ids


def test_a_topic_shows_all_its_rules(book):
    assert {"prone.melee", "prone.close", "prone.far"} <= clauses(rule(book, "prone")).keys()


def test_a_corrected_word_and_an_unknown_one_are_owned_up_to(book):
    found = rule(book, "porne wyvern")
    assert (found["corrected"], found["unread"]) == ({"porne": "prone"}, ["wyvern"])


@pytest.mark.parametrize("words", ["wyvern", "the", "?!"])
def test_words_that_match_nothing_are_refused_with_the_topics(book, words):
    with pytest.raises(AdjudicatorError, match=r"Its topics are: .*Flanking"):
        rule(book, words)


def test_another_game_s_term_is_said_to_have_no_rule(book):
    found = rule(book, "stunned")
    assert ([entry["about"] for entry in found["no_rule"]], found["rules"]) == (["stunned"], [])


@pytest.mark.parametrize("words", ["cover", "attack"])
def test_a_word_that_only_resembles_an_absent_rule_s_name_is_not_said_to_have_no_rule(words):
    found = rule(load_book("9e"), words)
    assert found["rules"]
    assert not found["no_rule"]


@pytest.mark.parametrize(
    ("slang", "entry"), [("aoo", "Opportunity Attacks"), ("conc", "Concentration"), ("hogtied", "Restrained")]
)
def test_table_slang_finds_the_rule_that_the_book_s_own_word_does(slang, entry):
    assert rule(load_book("srd52"), slang)["rules"][0]["name"] == entry


def test_no_words_list_the_topics(book):
    assert "Flanking" in [topic["name"] for topic in rule(book, "")["topics"]]


@pytest.mark.parametrize(
    ("loser", "winner", "how"),
    [("into-melee.penalty", "into-melee.precise-shot", "set aside"), ("flanking.bonus", "flanking.cap", "at most")],
)
def test_a_clause_names_what_overrides_it(book, loser, winner, how):
    assert (winner, how) in [(each["id"], each["how"]) for each in clauses(rule(book, loser))[loser]["overridden_by"]]


def test_a_rule_offers_its_other_readings(book):
    offers = rule(book, "blind-fire.one-penalty")["rules"][0]["offers"]
    assert "darkness-adds-to-blind-fire" in [offer["id"] for offer in offers]


@pytest.mark.parametrize("name", shipped())
@pytest.mark.slow
def test_every_rule_has_an_example_that_runs_as_shown_and_cites_it(name):
    book = load_book(name)
    for wanted in (each.clauses[0] for topic in book.topics for each in topic.rules if each.clauses):
        found = rule(book, wanted)["rules"][0]
        assert wanted in [each["id"] for each in found["clauses"]]
        answer = ask(found["example"]["query"], book)
        assert answer.verdict == found["example"]["verdict"], wanted
        assert {line.clause.id for line in answer.lines} & {each["id"] for each in found["clauses"]}, wanted


def test_a_ruling_is_found_and_is_named_under_the_clause_that_it_replaces(adjudicate, tmp_path):
    (tmp_path / "table.yaml").write_text(
        "format: 1\nbook: spellchrome\nrulings:\n"
        '- {id: harsher, why: "Polearms [red]\\e[2J", replaces: prone.close, then: AC -3}\n'
    )
    replaced = json.loads(adjudicate("rule", "prone.close", "--json").stdout)
    assert [(each["id"], each["how"]) for each in clauses(replaced)["prone.close"]["overridden_by"]] == [
        ("harsher", "replace")
    ]
    shown = adjudicate("rule", "polearm").stdout
    assert "Polearms [red]\\x1b[2J" in shown
    assert "AC -3." in shown


def test_the_example_is_a_command_to_paste_with_the_same_book(adjudicate, write_book):
    folder = write_book("format: 1\nextends: spellchrome\ntitle: Mine\n", name="my game")
    shown = adjudicate("rule", "prone.close", "--book", folder).stdout
    (command,) = (line for line in shown.splitlines() if line.strip().startswith("adjudicate attack"))
    answer = json.loads(adjudicate(*shlex.split(command)[1:], "--json").stdout)
    assert (answer["title"], answer["results"]["defence"]) == ("Mine", -2)


@pytest.mark.parametrize("slang", ["floored", "flat on his back"])
def test_slang_for_a_condition_finds_that_condition(adjudicate, slang):
    assert "Prone" in adjudicate("rule", slang, "--book", "srd51").stdout.splitlines()[0]
