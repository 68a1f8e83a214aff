import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.show.grid import draw_map


@pytest.fixture(scope="module")
def shoot():
    book = load_book("spellchrome")
    return lambda grid, flags="": ask(f'attack --ranged --map "{grid}" {flags}', book).to_dict()


def cover(answer):
    return answer["results"]["defence"] if answer["allowed"] else "total"


@pytest.mark.parametrize(
    ("grid", "walls", "expected"),
    [
        pytest.param("..#../A...T/..#..", "", 0, id="grazing walls on both sides of a corridor"),
        pytest.param("A.#.T/.....", "", 4, id="a pillar with room to see past"),
        pytest.param("A.#.T", "", "total", id="the seam between a wall and the edge"),
        pytest.param("..#../A.#.T/..#..", "", "total", id="the seams within a wall"),
        pytest.param("A..#/..#./.#../#..T", "", "total", id="walls that meet corner to corner"),
        pytest.param("A#/#T", "", "total", id="a corner shared with two walls"),
        pytest.param("A...T", "C1:D1", "total", id="a thin wall from edge to edge"),
        pytest.param("A...T", "A1:B1", "total", id="a thin wall on the attacker's own border"),
        pytest.param("...../A...T/.....", "C2:D2", 4, id="a short thin wall"),
        pytest.param("...../A...T/.....", "A2:B2", 0, id="firing from behind a thin wall"),
        pytest.param("A...T/.....", "C1:C2", 0, id="along a thin wall"),
        pytest.param("A...T/.....", "B1:C1,C1:C2,C2:D2", "total", id="a thin wall with a dog-leg"),
        pytest.param("...../Ao.cT/.....", "", 4, id="a creature beyond the attacker's own cover"),
    ],
)
def test_the_corner_line_test(shoot, grid, walls, expected):
    assert cover(shoot(grid, f"--wall {walls}" if walls else "")) == expected


@st.composite
def grids(draw):
    width, height = draw(st.integers(2, 6)), draw(st.integers(1, 5))
    squares = draw(st.lists(st.sampled_from("....#oc"), min_size=width * height - 2, max_size=width * height - 2))
    squares = "".join(draw(st.permutations([*squares, "A", "T"])))
    return [squares[row * width : (row + 1) * width] for row in range(height)]


@given(grids())
def test_turning_or_mirroring_a_map_changes_nothing(shoot, rows):
    turned = ["".join(column) for column in zip(*rows, strict=True)]
    assert len({cover(shoot("/".join(each))) for each in (rows, rows[::-1], [row[::-1] for row in rows], turned)}) == 1


def test_a_square_is_five_feet_diagonals_too_unless_a_distance_is_given(shoot):
    assert cover(shoot("A../.../..T", "--target prone")) == -2
    assert cover(shoot("A../.../..T", "--target prone --distance 15")) == 0


def test_the_drawing_marks_what_obstructs(shoot):
    drawn = shoot("A.c.T/.....", "--wall D2:E2")["map"]
    assert draw_map(drawn, 60) == ["     A   B   C   D   E", "  1  A   .  [c]  .   T", "  2  .   .   .   . | ."]


def test_the_largest_map_is_answered_and_its_drawing_fits(shoot):
    rows = ["A" + "." * 199, *["." * 100 + "o" + "." * 99] * 198, "." * 199 + "T"]
    answer = shoot("/".join(rows))
    drawn = draw_map(answer["map"], 60)
    assert cover(answer) == 4
    assert max(map(len, drawn)) <= 60
    assert all(mark in "".join(drawn[1:]) for mark in (" A", " T", "[o]"))


@pytest.mark.parametrize(
    ("grid", "flags", "cause"),
    [
        ("A..T/...", "", "ragged: row 2"),
        ("A.?T", "", "'?' at C1"),
        ("A...", "", "exactly one T"),
        ("AA.T", "", "exactly one A"),
        ("A..T//....", "", "empty row"),
        ("A" + "." * 199 + "T", "", "200 by 200"),
        ("A..T", "--wall A1:C1", "share a side"),
        ("A..T", "--wall D1:E1", "off the map"),
        ("A..T", "--wall north", "B2:C2"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(shoot, grid, flags, cause):
    with pytest.raises(AdjudicatorError) as caught:
        shoot(grid, flags)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "saved", ["A.c.T\n.....", "\ufeffA.c.T\r\n.....\r\n", "  A.c.T \n  .....\t\n\n", "a.C.t\n…..\n"]
)
def test_a_map_file_as_people_save_it_reads_the_same(adjudicate, tmp_path, saved):
    (tmp_path / "room.txt").write_bytes(saved.encode())
    from_file = adjudicate("attack", "--ranged", "--map-file", "room.txt", "--json")
    assert '"rows": ["A.c.T", "....."]' in from_file.stdout


@pytest.mark.parametrize(
    ("grid", "feet"),
    [("A./.T", 5), ("A../.../..T", 15), ("A.../..../..../...T", 20), ("A..../...../....T", 25), ("A...T", 20)],
)
def test_a_book_may_count_every_second_diagonal_double(grid, feet):
    facts = ask(f'attack --ranged --map "{grid}"', "srd35").to_dict()["facts"]
    assert [each["value"] for each in facts if each["fact"] == "distance"] == [feet]
