"""What the written pages say. These need no browser."""

import re
import subprocess
import sys
from html import unescape
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from adjudicator import load_book
from adjudicator.load.shelf import shipped
from adjudicator.site.addresses import clause_address, web_link


class Markup(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def values(self, *names):
        return [attributes[name] for _, attributes in self.tags for name in names if name in attributes]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def text_of(path):
    return words(path.read_text(encoding="utf-8"))


def article(path, name):
    return re.search(rf'<article [^>]*id="{name}">.*?</article>', path.read_text(encoding="utf-8"), re.S)[0]


def broken_links(site):
    pages = {path.resolve(): Markup(path) for path in site.rglob("*.html")}
    ids = {path: markup.values("id") for path, markup in pages.items()}
    broken = [(path, "an id is repeated") for path in ids if len(ids[path]) != len(set(ids[path]))]
    for path, markup in pages.items():
        for link in map(urlsplit, markup.values("href", "src", "action")):
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            lands = target.is_file() and unquote(link.fragment) in ("", *ids.get(target, ()))
            broken += [] if link.scheme in ("http", "https") or lands else [(path, link.geturl())]
    return broken


def test_every_link_leads_somewhere(shipped_site, small_site):
    assert broken_links(shipped_site) == broken_links(small_site) == []


def test_a_books_licence_goes_with_its_pages(shipped_site):
    assert "OPEN GAME LICENSE" in (shipped_site / "srd35" / "LICENSE.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_book_has_every_clause_and_example_on_pages_under_100_kb(shipped_site, name):
    book, pages = load_book(name), list((shipped_site / name / "topic").glob("*.html"))
    tags = [tag for page in pages for tag in Markup(page).tags]
    assert sorted(each["id"] for tag, each in tags if tag == "article") == sorted(book.by_id)
    assert sum(each.get("class") == "example" for _, each in tags) == len(book.examples) > 0
    assert max(page.stat().st_size for page in pages) < 100_000


@pytest.mark.parametrize("name", shipped())
def test_every_page_carries_its_books_credits(shipped_site, name):
    credits = [" ".join(each.text.split()) for each in load_book(name).credits]
    assert len(credits) == (2 if name == "srd52" else 1)
    for page in (shipped_site / "index.html", *(shipped_site / name).rglob("*.html")):
        text = text_of(page)
        assert all(credit in text for credit in credits), page


def test_a_clause_reads_as_when_and_then_and_links_both_ways_with_what_beats_it(small_site):
    page = small_site / "duel/topic/footing.html"
    loser, winner = article(page, "ice.slip"), article(page, "ice.spikes")
    assert "When the ground is icy Then -2 to hit Overridden by Spikes grip" in words(loser)
    assert "Then “Slipping” is set aside Overrides Slipping" in words(winner)
    assert 'footing.html#ice.spikes"' in loser
    assert 'footing.html#ice.slip"' in winner
    assert "Part 1 › Footing" in text_of(page)


def test_an_example_shows_its_real_answer(small_site):
    assert "A lunge on ice The ground is icy. I attack. -2 to hit." in text_of(small_site / "duel/topic/footing.html")


def test_calls_readings_and_rulings_are_each_named(small_site):
    footing, reach = (small_site / f"duel/topic/{name}.html" for name in ("footing", "reach"))
    assert "GM's call" in words(article(footing, "taunt"))
    assert "Unclear text" in words(article(reach, "winded"))
    assert "Table ruling" in words(article(reach, "long-arms"))
    assert "Replaced at this table by Long arms" in words(article(reach, "far"))
    assert "“A pillar between them” is switched off" in words(article(reach, "thin-pillars"))


@pytest.mark.parametrize("name", shipped())
def test_no_worked_examples_answer_names_a_flag(shipped_site, name):
    pages = "".join(path.read_text(encoding="utf-8") for path in (shipped_site / name).glob("topic/*.html"))
    answers = re.findall(r'<details class="example">.*?(<b>.*?)</details>', pages, re.S)
    assert answers
    assert [each for each in map(words, answers) if re.search(r"--\w", each)] == []


def test_an_example_that_a_ruling_changes_gives_both_answers(small_site):
    assert "0 to hit. Guard +4. At this table: 0 to hit. " in text_of(small_site / "duel/topic/reach.html")


def test_a_map_is_drawn_with_its_four_lines(small_site):
    tags = Markup(small_site / "duel/topic/reach.html").tags
    paths = {each.get("class"): each["d"] for tag, each in tags if tag == "path"}
    # From A's top left corner, two lines graze the top of the pillar at C2 and two go through it.
    assert paths["wall"] == "M72 36h36v36h-36z"
    assert paths["clear"] == "M0 36L144 36M0 36L180 36"
    assert paths["blocked"] == "M0 36L144 72M0 36L180 72"


def test_the_screen_has_what_is_in_force_and_no_advice(small_site):
    screen = text_of(small_site / "duel/screen.html")
    for line in ("Ground is icy -2 to hit", "Target is beyond 20 feet Guard +2 ★", "Guard -1 †", "No rest on ice"):
        assert line in screen
    for absent in ("beyond 10 feet", "Guard +4", "Mind your manners"):
        assert absent not in screen


def test_the_screen_folds_mirrored_lines_and_sums_up_what_it_leaves_out(adjudicate, duel, tmp_path):
    (duel / "more.feature").write_text(
        "Feature: More\n Rule: Gasping\n"
        "  @clause:a\n  Scenario: A\n   Given the attacker is winded\n   Then the attacker is spiked\n"
        "  @clause:b\n  Scenario: B\n   Given the target is winded\n   Then the target is spiked\n"
    )
    (duel / "sums.feature").write_text(
        "Feature: Sums\n Rule: Guard is never below nothing\n"
        "  @clause:floor\n  Scenario: Floor\n   Given the distance is given\n   Then Guard is at least 0\n"
    )
    assert adjudicate("site", "out", "--book", duel).returncode == 0
    screen = text_of(tmp_path / "out/duel/screen.html")
    assert "More Gasping Attacker is winded ⇄ attacker is spiked Reach" in screen
    assert "Sums Guard is never below nothing" in screen


def test_an_unclear_point_has_both_readings_and_a_question_that_they_answer_differently(small_site):
    page = text_of(small_site / "duel/unclear.html")
    assert "The reading taken A winded target The clause When the target is winded Then Guard -1" in page
    assert "Another reading Being winded is worse" in page
    assert "Taken 0 to hit. Guard -1. Other 0 to hit. Guard -3." in page


def test_only_a_book_that_extends_another_says_what_changed(small_site):
    page = text_of(small_site / "duel-revised/changes.html")
    assert "Was When the ground is icy, then -2 to hit. Now When the ground is icy, then -5 to hit." in page
    assert "Before -2 to hit. After -5 to hit." in page
    assert not (small_site / "duel/changes.html").exists()


def test_no_text_of_a_book_or_a_ruling_becomes_markup(small_site):
    for page in small_site.rglob("*.html"):
        markup = Markup(page)
        assert "<img src=x" in text_of(page) or "duel-revised" in page.parts
        assert not [tag for tag, each in markup.tags if tag == "img" or "onerror" in each], page
        assert not [link for link in markup.values("href") if "javascript" in link], page
    assert 'https://example.org/duel?a=1&b="2"' in Markup(small_site / "duel-revised/index.html").values("href")


@pytest.mark.parametrize(
    "link", ["javascript:go()", " JavaScript:go()", "java\tscript:go()", "data:text/html,x", "//example.org", "http:x"]
)
def test_only_a_link_to_a_web_page_is_kept(link):
    assert web_link(link) == ""


def test_the_site_does_not_say_where_its_author_keeps_files(small_site, request):
    for path in small_site.rglob("*.*"):
        assert str(request.path.parent).encode() not in path.read_bytes(), path


def test_only_the_ask_page_names_pyodide_and_by_default_a_pinned_one(adjudicate, duel, tmp_path):
    adjudicate("site", "out", "--book", duel)
    naming = [page for page in tmp_path.glob("out/**/*.html") if "pyodide" in page.read_text(encoding="utf-8")]
    assert [page.name for page in naming] == ["ask.html"]
    assert re.fullmatch(r"https://.*/v\d+\.\d+\.\d+/full/", *Markup(naming[0]).values("data-pyodide"))


def test_the_engine_that_is_shipped_answers_with_nothing_else_installed(small_site):
    program = (
        "import gzip, json, sys; sys.path.insert(0, 'assets/engine.zip');"
        "from adjudicator.model.compiled import from_json; from adjudicator.site.browser import Desk;"
        "book = from_json(gzip.open('duel/book.bin').read());"
        "print(json.loads(Desk(book).respond(json.dumps({'line': 'attack --footing icy'})))['json']['verdict'])"
    )
    done = subprocess.run([sys.executable, "-IS", "-c", program], cwd=small_site, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("-2 to hit.\n", "")


def test_an_edit_to_a_feature_file_shows_everywhere_and_its_example_fails(adjudicate, duel, tmp_path):
    feature = duel / "footing.feature"
    feature.write_text(feature.read_text().replace("Then -2 to hit", "Then -3 to hit"))
    done = adjudicate("site", "out", "--book", duel)
    assert done.returncode == 1
    assert "A lunge on ice: expected the attack modifier is -2" in done.stdout
    page = text_of(tmp_path / "out/duel/topic/footing.html")
    assert "Failing example The ground is icy. I attack. -3 to hit." in page
    assert "The book expects that the attack modifier is -2, but the attack modifier is -3" in page
    assert "Ground is icy -3 to hit" in text_of(tmp_path / "out/duel/screen.html")
    assert "Ice spoils a blow Failing example" in text_of(tmp_path / "out/duel/index.html")


def test_a_rulings_failing_example_is_shown_and_as_written_leaves_rulings_out(adjudicate, duel, tmp_path):
    (tmp_path / "table.yaml").write_text(
        "format: 1\nbook: duel\nrulings:\n- {id: kind, then: [+1 to hit], examples: {ask: attack, expect: {attack: 9}}}"
    )
    assert adjudicate("site", "out", "--book", duel).returncode == 1
    assert "expected attack 9, but it is 1" in text_of(tmp_path / "out/duel/rulings.html")
    assert adjudicate("site", "out", "--book", duel, "--as-written").returncode == 0
    assert not (tmp_path / "out/duel/rulings.html").exists()


def test_a_huge_topic_is_split_into_light_pages_and_a_clauses_link_follows_it(adjudicate, duel, tmp_path):
    checkers = "/".join(["A" + "." * 198 + "T", *[".#" * 100, "#." * 100] * 60])
    rows = "".join(f"        | {n} |\n" for n in range(11, 311))
    (duel / "huge.feature").write_text(
        f"Feature: Huge\n  {'Long & winding words. ' * 6000}\n\n  Rule: Many\n"
        f'    Scenario: A big map\n      Given the map is "{checkers}"\n      When I attack\n      Then it is allowed\n'
        "    Scenario Outline: Far\n      Given the target is <n> feet away\n      When I attack\n"
        f"      Then Guard is +1\n      Examples:\n        | n |\n{rows}"
        f"  Rule: Last\n    @clause:con.{'é' * 200}\n    Scenario: Last\n      Given the ground is icy\n"
        "      Then Guard -1\n",
        encoding="utf-8",
    )
    assert adjudicate("site", "out", "--book", duel).returncode == 0
    pages = [page for page in tmp_path.glob("out/duel/topic/*.html") if "aside" not in page.name]
    text = " ".join(map(text_of, pages))
    assert max(page.stat().st_size for page in pages) < 100_000
    assert (text.count("winding"), text.count("feet away. I attack.")) == (6000, 300)
    assert "Too long to set here: A big map" in text
    assert re.search(
        r"last_clauses\.html#con", (tmp_path / "out/duel" / clause_address(f"con.{'é' * 200}")).read_text()
    )
    assert broken_links(tmp_path / "out") == []
