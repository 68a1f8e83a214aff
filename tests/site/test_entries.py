"""What a reader sees of entries, rulings and the GM screen, before asking for any clause."""

import json
import re
from functools import cache
from html.parser import HTMLParser

import pytest
from markupsafe import escape
from playwright.sync_api import expect

from adjudicator import load_book
from adjudicator.language.tokens import slug
from adjudicator.load.shelf import shipped
from adjudicator.model.entries import entries
from adjudicator.reply.entries import told


class Unfolded(HTMLParser):
    """A page's text outside its closed folds."""

    def __init__(self, html):
        super().__init__()
        self.folds, self.pieces = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag == "details":
            self.folds.append("open" in dict(attributes))

    def handle_endtag(self, tag):
        if tag == "details":
            self.folds.pop()

    def handle_data(self, data):
        if all(self.folds):
            self.pieces.append(data)


def seen(html):
    return " ".join(" ".join(Unfolded(html).pieces).split())


def read(path):
    return path.read_text(encoding="utf-8")


@cache
def lists_of_entries(folder):
    return "".join(map(read, [folder / "a-to-z.html", *sorted(folder.glob("kind/*.html"))]))


def entry_html(folder, name):
    """By way of the A to Z, or the list of its kind, as a reader would come to it."""
    lists = lists_of_entries(folder)
    link = re.search(rf'<li><a href="(?:\.\./)?([^"#]+)#([^"]+)">{re.escape(escape(name))}</a>', lists)
    page = read(folder / link[1])
    return re.search(rf'id="{link[2]}">(.*?)(?=<section class="rule[ "]|<nav class="turn"|</main>)', page, re.S)[1]


@pytest.mark.parametrize("name", shipped())
def test_every_entry_is_whole_with_its_prose_and_then_its_settled_questions(shipped_site, name):
    book = load_book(name)
    for entry in {each.name: each for each in reversed(entries(book))}.values():
        text = seen(entry_html(shipped_site / name, entry.name))
        prose = " ".join(re.sub(r"(?m)^(-|\d+\.) ", "", told(book, entry)).split())
        questions = " ".join(f"{each.name} {each.answer}" for each in entry.questions)
        assert (f"{prose} Settled questions {questions}" if questions else prose) in text


@pytest.mark.parametrize("name", shipped())
def test_no_flag_id_or_engine_phrase_reaches_a_reader_who_does_not_ask(shipped_site, name):
    folder, book = shipped_site / name, load_book(name)
    topics = [path for path in folder.glob("topic/*.html") if "_clauses" not in path.name]
    dotted = {each for each in book.named if "." in each}
    for path in (*topics, folder / "index.html", folder / "screen.html", folder / "a-to-z.html"):
        text = seen(read(path))
        assert not re.findall(r"--\w+|is set aside|is not given|\bWhen .{,80} Then ", text), path
        assert dotted.isdisjoint(re.findall(r"[\w-]+(?:\.[\w-]+)+", text)), path


def test_lists_stay_lists(adjudicate, duel, tmp_path):
    (duel / "salute.feature").write_text(
        "Feature: Manners\n Rule: Salute\n  In brief: Bow.\n\n  First:\n  - bow\n  - nod <b>\n\n  3. lunge\n  4. run\n"
    )
    assert adjudicate("site", "out", "--book", duel).returncode == 0
    html = entry_html(tmp_path / "out/duel", "Salute").replace("\n", "")
    assert '<p>First:</p><ul class="items"><li>bow</li><li>nod &lt;b&gt;</li></ul>' in html
    assert '<ol class="items"><li value="3">lunge</li><li value="4">run</li></ol>' in html


def test_a_book_with_no_entries_of_its_own_is_told_as_the_terminal_tells_it(adjudicate, small_site, request):
    found = adjudicate("rule", "breath", "--book", request.path.parent / "duel", "--json")
    text = json.loads(found.stdout)["rules"][0]["text"]
    assert "Guard -1" in text
    assert " ".join(re.sub(r"(?m)^- ", "", text).split()) in seen(entry_html(small_site / "duel", "Breath matters"))


def test_two_rulings_on_one_clause_both_stand_beside_it(ruled_site):
    html = entry_html(ruled_site, "Cover")
    before, _, _ = seen(html).partition("As written")
    assert "Sharp eyes When the attacker has Precise Shot, then “Poor cover protects half as well” is switch" in before
    assert "Thin hedges When dim light" in before
    pages = "".join(map(read, ruled_site.glob("topic/*.html")))
    assert "cover.poor sharp-eyes thin-hedges" in " ".join(re.findall(r'<article [^>]*id="([^"]+)"', pages))


def test_a_ruling_that_replaces_another_comes_first_and_the_other_is_marked(ruled_site):
    text = seen(entry_html(ruled_site, "Prone"))
    assert "At this table Sprawling is worse still When a prone defender within 15 feet, then AC -3." in text
    assert text.index("Sprawling") < text.index("No longer in force Prone counts out to 15 feet")


def test_a_new_clause_stands_beside_the_entry_most_like_it_or_else_is_listed_by_itself(ruled_site):
    assert "Murk When a ranged attack and dim light" in seen(entry_html(ruled_site, "Darkness and Blindness"))
    assert "Stands beside Darkness and Blindness" in seen(read(ruled_site / "rulings.html"))
    assert "This table's own rules Mud Cocked dice" in seen(read(ruled_site / "index.html"))


def test_a_ruling_names_no_group_and_sets_nothing_aside(ruled_site):
    text = seen(entry_html(ruled_site, "Flanking"))
    assert "When the ground is muddy, then “Friends who threaten the target help a melee attack” is switched" in text


def test_a_settled_question_that_a_ruling_changes_says_so(ruled_site):
    text = seen(entry_html(ruled_site, "Prone"))
    assert re.search(r"from 10 feet away\? At this table: [^?]*AC -3\. As written: Yes", text)


def test_an_adopted_reading_is_said_to_be_the_one_in_force(ruled_site, shipped_site):
    text = seen(read(ruled_site / "unclear.html"))
    assert "The reading in force at this table Darkness adds to blind fire" in text
    assert "Blind fire already counts not seeing Not used at this table" in text
    assert "in force" not in seen(read(shipped_site / "spellchrome/unclear.html"))


@pytest.mark.parametrize("name", shipped())
def test_the_screen_has_every_short_line_and_its_order_names_only_those(shipped_site, name):
    book, text = load_book(name), seen(read(shipped_site / name / "screen.html"))
    brief = [each for each in entries(book) if each.rule.in_brief]
    assert brief
    assert [each.name for each in brief if f"{each.name} {each.rule.in_brief}" not in text] == []
    known = {name for each in brief for name in (slug(each.name), each.rule.key)}
    assert {slug(each) for names in book.screen.values() for each in names} <= known


def test_the_screen_follows_the_books_order_which_a_revision_inherits(adjudicate, duel, tmp_path):
    rules = "".join(f" Rule: {name}\n  In brief: {name}!\n\n" for name in ("Bow", "Feint", "Lunge", "Parry"))
    (duel / "moves.feature").write_text(f"Feature: Moves\n{rules}")
    with (duel / "book.yaml").open("a") as file:
        file.write("screen:\n  Often: [Parry]\n  Seldom: [lunge, No such entry]\n")
    (revised := tmp_path / "revised").mkdir()
    (revised / "book.yaml").write_text("title: Revised\nextends: ../duel\nscreen:\n  Often: [Feint, Parry]\n")
    (revised / "moves.feature").write_text("Feature: Moves\n @replaces:lunge\n Rule: Thrust\n  In brief: Thrust!\n")
    assert adjudicate("site", "out", "--book", duel, "--book", revised).returncode == 0
    first, second = (seen(read(tmp_path / "out" / name / "screen.html")) for name in ("duel", "revised"))
    assert "Often Parry Parry! Seldom Lunge Lunge! Moves Bow Bow! Feint Feint!" in first
    assert "Often Feint Feint! Parry Parry! Seldom Thrust Thrust! Moves Bow Bow!" in second


def test_every_ruling_in_force_is_on_the_screen(ruled_site):
    text = seen(read(ruled_site / "screen.html"))
    assert text.count("★") == 1 + 10  # the key, and all but the one that was replaced
    assert "Firing into Melee ★ Free shots : “Firing into melee” is switched off. As written: -4 to hit" in text
    assert "Cocked dice : Note: roll a cocked die again." in text


def test_a_derived_screen_has_a_ruling_that_only_switches_a_rule_off(small_site):
    assert "Thin pillars : “A pillar between them” is switched off." in seen(read(small_site / "duel/screen.html"))


def test_a_clauses_link_opens_what_hides_it_clear_of_the_search_and_the_tabs(page, shipped_site):
    page.goto((shipped_site / "spellchrome/topic/prone.html").as_uri())
    expect(page.locator('[id="prone.far"]')).to_be_hidden()
    page.goto((shipped_site / "spellchrome/clause/prone.far.html").as_uri())
    for thing in (page.locator('[id="prone.far"]'), page.get_by_role("searchbox"), page.locator(".tabs")):
        expect(thing).to_be_in_viewport(ratio=1)
    masthead = page.locator(".masthead").bounding_box()
    assert page.evaluate("scrollY") > 740
    assert page.locator(":target").bounding_box()["y"] >= masthead["y"] + masthead["height"]
