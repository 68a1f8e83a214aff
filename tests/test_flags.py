import pytest

from adjudicator import AdjudicatorError, ask, load_book


@pytest.fixture(scope="module")
def book():
    return load_book("spellchrome")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (
            'ATTACK --INTO-MELEE --Cover=Partial --feat "Precise Shot"',
            "attack --into-melee --cover poor --feat precise-shot",
        ),
        ("attack --feat precise shot", "attack --feat precise-shot"),
        ("attack --feat “precise shot”", "attack --feat precise-shot"),
        ("attack --feat 'precise shot'", "attack --feat precise-shot"),
        ("attack —melee", "attack --melee"),
        ("attack --cover --melee", "attack --melee --cover normal"),
        ("attack --no-cover", "attack --cover none"),
        ("attack --melee --melee", "attack --melee"),
        ("attack --target prone, blind", "attack --target prone --target blind"),
        ("attack --distance 30ft", "attack --distance 30"),
        ("attack --distance 30 feet", "attack --distance 30"),
        ("attack --distance 30'", "attack --distance 30"),
        ("attack --distance 1,200", "attack --distance 1200"),
        ("attack --target-dex −1", "attack --target-dex -1"),
        ("attack --concealment=no", "attack --not-concealment"),
    ],
)
def test_ways_of_typing_one_question_read_alike(book, typed, clean):
    assert ask(typed, book).to_dict() == ask(clean, book).to_dict()


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("attack --into-mele", ["--into-mele ", "--into-melee"]),
        ("attack -melee", ["--melee"]),
        ("attack --prone", ["--target prone"]),
        ("attack --cover parshal", ['"parshal"', "partial"]),
        ("attack --target pron", ["prone"]),
        ("attack --target", ["prone"]),
        ("attack --melee --ranged", ["--melee", "--ranged"]),
        ("attack --melee --into-melee", ["--melee", "--into-melee"]),
        ("attack --unarmed --into-melee", ["--unarmed", "--into-melee"]),
        ("attack --light dim --light dark", ["--light dim", "--light dark"]),
        ("attack --distance 5 --distance 10", ["--distance 5", "--distance 10"]),
        ("attack --distance -5", ["at least 0"]),
        ("attack --distance 9m", ["whole number of feet"]),
        ("attack --distance 7.5", ["whole number"]),
        ("attack --distance 1000001", ["1,000,000"]),
        ("attack --percentile 101", ["at most 100"]),
        ("attack --allies lots", ['"lots"']),
        ("attack --melee=3", ["takes no value"]),
        ("attack --grant prone.fr", ["prone.far"]),
        ("attack --grant prone.close", ["not the GM's call"]),
        ("attack --grant cover.melee", ["cover.melee=N"]),
        ("attack --bonus 3", ["--ac"]),
        ("attack --bonus 3 --ac 10 --die d1", ["2 to 100"]),
        ("skill --bonus 3", ["no odds"]),
        ("attack --map-file /etc/hostname", ["--map-file"]),
        ("attack " + "--melee " * 260, ["2,000 characters"]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_bad_question_is_refused_with_its_cause(book, question, named):
    with pytest.raises(AdjudicatorError) as caught:
        ask(question, book)
    assert [text for text in named if text not in str(caught.value)] == []


def test_a_fact_with_no_bearing_is_answered_and_said_to_have_none(book):
    assert ask("skill --distance 5", book).to_dict()["notes"] == [
        "No bearing on this question: the target is 5 feet away."
    ]


def test_an_assumption_shows_only_when_it_mattered(book):
    def assumed(question):
        return [fact["fact"] for fact in ask(question, book).to_dict()["facts"] if fact["how"] == "assumed"]

    assert assumed("attack --melee") == []
    assert assumed("attack --melee --target prone") == ["distance"]
    assert assumed("attack --melee --target prone --distance 5") == []


def test_a_ruling_that_changes_only_the_odds_shows_them_as_written(tmp_path):
    table = tmp_path / "table.yaml"
    table.write_text("format: 1\nbook: spellchrome\nrulings: [{id: ties, settles: roll.tie}]\n")
    answer = ask("attack --ranged --bonus 5 --ac 12", table=table).to_dict()
    assert answer["odds"]["percent"] == [70, 70]
    assert answer["as_written"]["verdict"].endswith("The chance is 65% or 70%.")
