"""The table's file as people type it."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import adjudicator
from adjudicator.check.findings import ruling_findings
from adjudicator.errors import FileError
from adjudicator.load.fingerprint import fingerprint
from adjudicator.load.rulings import lay_over
from adjudicator.load.table_file import parse_table, read_table
from adjudicator.load.table_schema import ChatShape, RulingExample, RulingShape, TableShape
from adjudicator.table.rulings import add, drop, listed
from adjudicator.table.settings import set_book, set_gm_role

FORMAT_1 = Path(__file__).parent / "format-1"
EVERY_KEY = (FORMAT_1 / "table.yaml").read_text(encoding="utf-8")

HEAD = "# Our table\nbook: './skirmish'   # since spring\nformat: 1\n\nrulings:  # oldest first\n"
A = "  - then: 'AC +1'   # barely\n    id: a\n    # still on trial\n    why: True\n    date: \"2026-01-02\"\n"
ABOVE_B = "\n  # Argued for an hour\n"
B = "  -   id: b\n      then: [ AC +2 ]\n      why: >\n        Two lines\n        # of words\n"
TAIL = "\n# Discord\nchat:\n    gm_role: 0012\n# The end\n"
TYPED = HEAD + A + ABOVE_B + B + TAIL

FORMS = {
    "as typed": TYPED,
    "from Windows": "\ufeff" + TYPED.replace("\n", "\r\n"),
    "dashes at the margin": "".join(
        line.removeprefix("  ") for line in TYPED.replace("    gm", "      gm").splitlines(True)
    ),
    "with document markers": "# Above\n---\n" + TYPED + "...\n",
    "all indented": "".join("  " + line for line in TYPED.splitlines(True)),
    "no-break spaces": TYPED.replace("    ", "\u00a0" * 4),
    "a dash on its own line": TYPED.replace("  - then", "  -\n    then"),
}


def ids(table):
    return [each.ruling.id for each in listed(table)]


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_adding_a_ruling_and_dropping_it_gives_back_every_byte(table, ask, text):
    table.write_bytes(text.encode())
    add(table, "c", then=["AC +4"])
    assert ask("attack")["results"]["defence"] == 7
    assert "\r" not in text or b"\n" not in table.read_bytes().replace(b"\r\n", b"")
    drop(table, "c")
    assert table.read_bytes() == text.encode()


@pytest.mark.parametrize(("names", "left"), [("a", HEAD + ABOVE_B + B + TAIL), ("b", HEAD + A + ABOVE_B + TAIL)])
def test_a_drop_takes_only_the_rulings_own_lines(table, names, left):
    table.write_text(TYPED)
    drop(table, names)
    assert table.read_text() == left


def test_dropping_every_ruling_keeps_the_comments_and_an_empty_list(table):
    table.write_text(TYPED)
    drop(table, "a", "b")
    assert table.read_text() == HEAD.replace("rulings:", "rulings: []") + ABOVE_B + TAIL


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_settings_keep_every_comment_and_the_gms_order_and_quotes(table, text):
    table.write_bytes(text.encode())
    set_book(table, "spellchrome")
    set_gm_role(table, "Referee")
    after = table.read_text(encoding="utf-8")
    marks = ["# Our table", "# since spring", "format", "# oldest first", "'AC +1'", "# barely", "# still on trial"]
    marks += ["True", '"2026-01-02"', "# Argued for an hour", "# of words", "# Discord", "Referee", "# The end"]
    places = [after.index(mark) for mark in marks]
    assert places == sorted(places)
    assert ("# Above" in after) == ("# Above" in text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Mine",
        "format: 1 # Mine\nbook: ./skirmish",
        "format: 1\nrulings: [ ]  # Mine\nbook: ./skirmish\n",
        "format: 1\nbook: ./skirmish\nrulings:\n  # Mine\n",
        "format: 1 # Mine\nbook: ./skirmish\nrulings: null\n",
        "format: 1\nbook: ./skirmish\nrulings: [{id: a, then: AC +1}]  # Mine\n",
        '{"format": 1, "book": "./skirmish", "rulings": [{"id": "a", "then": ["AC +1"]}]}',
        "format: 1 # Mine\nbook: ./skirmish\nrulings:\n- id: a\n  then: AC +1\n  why: |\n    No line break after this",
        "format: 1 # Mine\nbook: ./skirmish\nrulings:\n- {id: a, then: &up [AC +1]}\n- {id: b, then: *up}\n",
    ],
)
def test_any_layout_takes_a_ruling_and_gives_each_one_up(table, skirmish, text):
    table.write_text(text)
    had = ids(table)
    add(table, "new", then=["AC +1"], why="Why: not?", book=str(skirmish))
    names = [*had, "new"]
    while names:
        assert ids(table) == names
        drop(table, names.pop(0))
    assert ids(table) == []
    assert ("# Mine" in table.read_text()) == ("# Mine" in text)


def test_a_comment_outlives_the_setting_or_anchored_ruling_above_it(table):
    rulings = "- id: a\n  then: &up [AC +1]\n# About b\n- id: b\n  then: *up\n  why: 'not # a comment'\n"
    table.write_text(f"format: 1\nbook: ./skirmish\nchat:\n  gm_role: Us  # for now\n# Below\nrulings:\n{rulings}")
    drop(table, "a")
    set_gm_role(table, None)
    assert [table.read_text().count(text) for text in ("# About b", "# for now", "# Below", "# a comment")] == [1] * 4
    assert listed(table)[0].ruling.then == ["AC +1"]


AWKWARD = st.sampled_from(
    ["null", "~", "no", "1e3", "- a", "a: b", "a #b", "“a”", "'", "*a", "<<", "=", "---", "\ufeff"]
)


@pytest.mark.parametrize("rulings", ["", " [{id: old, then: AC +1}]"], ids=["block", "flow"])
@settings(max_examples=40)
@given(why=st.lists(AWKWARD | st.text(max_size=8), min_size=1, max_size=2).map("".join))
def test_any_words_are_stored_as_they_were_given(tmp_path_factory, rulings, why):
    table = tmp_path_factory.mktemp("words") / "table.yaml"
    table.write_text(f"format: 1\nbook: spellchrome\nrulings:{rulings}\n")
    add(table, "new", then=["AC +1"], why=why, book=str(FORMAT_1 / "skirmish"))
    assert read_table(table).shape.rulings[-1].why == " ".join(why.split())


def test_the_format_1_table_uses_every_released_key():
    data = parse_table(EVERY_KEY, "table.yaml").data
    assert set(data) == set(TableShape.model_fields) - {"party"}
    assert {key for ruling in data["rulings"] for key in ruling} == set(RulingShape.model_fields) - {
        "things",
        "says",
        "about",
    }
    assert set(data["rulings"][0]["examples"][0]) == set(RulingExample.model_fields)
    assert set(data["chat"]) == set(ChatShape.model_fields)


@pytest.mark.parametrize(
    "text",
    [
        EVERY_KEY,
        "\ufeff" + EVERY_KEY.replace("\n", "\r\n"),
        EVERY_KEY.replace("[AC -2]", "AC -2").replace("2026-12-25", '"2026-12-25"').replace("format: 1", "format: '1'"),
    ],
    ids=["as it stands", "from Windows", "other spellings"],
)
def test_a_format_1_table_opens_and_means_what_it_did(table, ask, text):
    table.write_bytes(text.encode())
    defence = {"--target prone --distance 15": -2, "--shield --hedge --smoke": 9, "--shield --feat breaker": 0}
    assert {flags: ask(f"attack {flags}")["results"]["defence"] for flags in defence} == defence
    assert ask("attack --wind --ranged")["results"]["attack"] == -3
    assert ask("attack --target prone --distance 15")["rulings"][0]["date"] == "2026-12-25"
    assert adjudicator.ask("attack --ranged", book="spellchrome", table=table).results["attack"] == -1
    assert read_table(table).shape.chat.model_dump() == {
        "gm_role": "Referee",
        "channels": {"1234567890": "spellchrome"},
    }
    # No finding means, among other things, that each stored fingerprint still matches.
    assert list(ruling_findings(adjudicator.load_book(table=table), read_table(table))) == []


WORDS = sorted({*EVERY_KEY.split(), "hedge", "shelter", "omen", "rain", "null", "[]", "{}", "&a", "*a", "!!set", "|"})
VALUES = st.sampled_from(WORDS) | st.text(max_size=6)


@st.composite
def spoilt_tables(draw):
    """The table with every key, with a few of its lines cut, copied, retyped or given another value."""
    lines = EVERY_KEY.split("\n")
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(lines) - 1))
        line, words = lines[at], lines[at].split(" ")
        words[draw(st.integers(0, len(words) - 1))] = draw(VALUES)
        choices = [[], [line, draw(st.sampled_from(lines))], [" ".join(words)], [line.upper()]]
        lines[at : at + 1] = draw(st.sampled_from([*choices, [f"{line.partition(':')[0]}: {draw(VALUES)}"]]))
    return "\n".join(lines)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return Path(shutil.copytree(FORMAT_1, tmp_path_factory.mktemp("any") / "format-1"))


@settings(max_examples=400)
@given(text=spoilt_tables() | st.text())
def test_any_text_loads_or_gives_a_file_error(scratch, text):
    (path := scratch / "table.yaml").write_bytes(text.encode())
    book = adjudicator.load_book(scratch / "skirmish")
    try:
        ruled = lay_over(book, read_table(path))
    except FileError as error:
        assert error.problems
        assert all(problem.file == str(path) and problem.line >= 1 for problem in error.problems)
    else:
        assert adjudicator.ask("attack --wind --target prone --hedge", book=ruled).verdict


@pytest.mark.parametrize(
    ("book", "clause", "released"),
    [
        ("spellchrome", "blind-fire.miss", "3c145273"),
        ("spellchrome", "blind-fire.pick", "7d05f3e6"),
        ("spellchrome", "blind-fire.barrier", "d8ffd65f"),
        ("spellchrome", "blind-fire.no-negative-damage", "b481b6f1"),
        ("spellchrome", "concealment.or-cover", "cf74c193"),
        ("spellchrome", "cover.no-attack", "bb8a5a6d"),
        ("spellchrome", "vision.blind-fight", "d7da5db5"),
        ("spellchrome", "flanking.cap", "321739ca"),
        ("9e", "turn.pay", "afec6a6a"),
    ],
)
def test_each_kind_of_effect_keeps_the_fingerprint_that_released_tables_stored(book, clause, released):
    assert fingerprint(adjudicator.load_book(book).by_id[clause]) == released
