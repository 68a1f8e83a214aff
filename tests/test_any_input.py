"""Whatever comes in, what comes out is an answer or a clear error."""

import resource
import subprocess
import sys
from contextlib import suppress

import pytest
from duel import DUEL, WEATHER
from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.language.conditions import read_conditions
from adjudicator.language.effects import read_effects
from adjudicator.language.examples import read_example_step
from adjudicator.language.phrases import phrases
from adjudicator.load.folder import compile_book
from adjudicator.load.shelf import shipped
from adjudicator.model.clause import Step

ODD = st.text(max_size=6) | st.sampled_from(
    ["", ",", "=", "-", "--", '"', "'", "0", "-1", "9" * 5000, "²", "٣", "1d6", "\0"]
)


def pieces(known):
    return st.lists(st.one_of(st.sampled_from(sorted(known)), st.sampled_from(sorted(known)), ODD), max_size=9)


@pytest.mark.parametrize("name", shipped())
def test_the_flag_reader(name):
    book = load_book(name)
    flags = [f"--{flag}" for flag in (*book.flags, "grant", "bonus", "die", "map", "wall", "not-x")]
    values = [*(word for flag in book.flags.values() for word in flag.options), *book.by_id, "3", "12", "A.T"]

    @settings(max_examples=300)
    @given(
        st.sampled_from(list(book.questions)),
        st.lists(st.tuples(st.sampled_from(flags), st.sampled_from(" ="), pieces(values)), max_size=3),
    )
    def reads(question, parts):
        with suppress(AdjudicatorError):
            line = " ".join([question, *(flag + join + ",".join(value[:2]) for flag, join, value in parts)])
            assert ask(line, book).to_dict()["verdict"]

    reads()


@pytest.mark.parametrize("name", shipped())
def test_the_step_reader(name):
    book = load_book(name)
    steps = [step.text for each in (*book.clauses, *book.examples) for step in each.steps]

    @settings(max_examples=300)
    @given(
        st.sampled_from(steps),
        st.integers(0, 12),
        st.integers(0, 12),
        pieces({w for step in steps for w in step.split()}),
    )
    def reads(step, start, end, words):
        text = " ".join([*step.split()[:start], *words[:3], *step.split()[end:]])
        with suppress(AdjudicatorError):
            assert read_conditions(phrases(book), text)
        with suppress(AdjudicatorError):
            assert read_effects(phrases(book), text)[0]
        for part in ("given", "when", "then"):
            with suppress(AdjudicatorError):
                assert read_example_step(book, Step("", part, text, 1))

    reads()


@settings(max_examples=300)
@given(st.text("AT#oc../\n x", max_size=30), st.text("AB12:, ", max_size=8))
def test_the_map_reader(grid, wall):
    with suppress(AdjudicatorError):
        assert ask(f'attack --map "A{grid}T"' + f' --wall "{wall}"' * bool(wall), "spellchrome").to_dict()["map"]


@settings(max_examples=300)
@given(data=st.data())
def test_the_book_loader(tmp_path_factory, data):
    folder = tmp_path_factory.getbasetemp() / "mangled"
    folder.mkdir(exist_ok=True)
    files = {"book.yaml": DUEL, "weather.feature": WEATHER}
    name = data.draw(st.sampled_from(list(files)))
    words = files[name].split(" ")
    start = data.draw(st.integers(0, len(words)))
    words[start : start + data.draw(st.integers(0, 3))] = data.draw(pieces({*words, "[]", "{}", "~", "|", "&a", "*a"}))[
        :2
    ]
    for each, text in (files | {name: " ".join(words)}).items():
        (folder / each).write_text(text, encoding="utf-8")
    with suppress(AdjudicatorError):
        assert ask("strike --sun", compile_book(folder)).to_dict()["verdict"]


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("file", "text", "flags", "limit"),
    [
        ("big.feature", "# padding\n" * 600_000, [], "5 MB"),
        ("book.yaml", "# padding\n" * 600_000, [], "5 MB"),
        ("book.yaml", LAUGHS, [], "Aliases multiply"),
        ("book.yaml", "a: &a [*a]", [], "40 deep"),
        ("book.yaml", "a: " + "[" * 200_000, [], "40 deep"),
        ("long.feature", "Feature: F\n@clause:a\nScenario: S\nThen power is 1" + " plus 1" * 100_000, [], "80 words"),
        ("table.yaml", "format: 1\nbook: game\nrulings:\n" + "- {id: a}\n" * 5001, ["--table=table.yaml"], "5,000"),
        ("map.txt", ("." * 2000 + "\n") * 2000, ["--map-file", "map.txt"], "200 by 200"),
        ("none", "", ["--map-file", "/dev/zero"], "5 MB"),
        ("none", "", ["--paces", "9" * 1000], "1,000,000"),
        ("none", "", ["--sun"] * 20_000, "2,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_each_limit_refuses_by_name_under_a_cap_on_memory_and_time(write_book, file, text, flags, limit):
    folder = write_book(DUEL, weather=WEATHER)
    (folder / file).write_text(text)
    command = [sys.executable, "-m", "adjudicator", "strike", "--book", ".", *flags]
    run = subprocess.run(command, cwd=folder, preexec_fn=capped, capture_output=True, text=True, check=False)
    assert (run.returncode, limit in run.stderr) == (2, True), run.stderr[-500:]
    assert len(run.stderr) < 1000
