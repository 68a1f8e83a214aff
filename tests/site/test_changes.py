"""The page of what changed between two books."""

import re
from html import unescape

import pytest


@pytest.fixture(scope="module")
def fifth(shipped_site):
    return (shipped_site / "srd52/changes.html").read_text(encoding="utf-8")


def words(html):
    return " ".join(unescape(re.sub(r"</?(?:ins|del)>|(<[^>]*>)", lambda tag: " " * bool(tag[1]), html)).split())


def card(html, anchor):
    return re.search(rf'<article id="{anchor}">.*?</article>', html, re.S)[0]


def heading_over(html, anchor):
    return re.findall(r"<h2>(.*?)</h2>", html[: html.index(f'<article id="{anchor}">')])[-1]


def test_the_new_grapple_stands_among_the_first_changes_before_and_after(fifth):
    assert "grappling" in re.findall(r'<article id="(.*?)">', fifth)[:8]
    assert heading_over(fifth, "grappling") == "Answered differently"
    without_a_tap = words(card(fifth, "grappling").partition("<details")[0])
    assert re.search(r"Before .*Athletics against Athletics.* After .*Strength or Dexterity save", without_a_tap)


def test_rounding_down_is_given_in_both_books_words_with_nothing_marked_as_gone(fifth):
    rounding = card(fifth, "rounding-down")
    assert heading_over(fifth, "rounding-down") == "Rewritten"
    assert re.search(r"Before Round a fraction down.* After If dividing", words(rounding))
    assert "<del>" not in rounding
    assert "No such clause" not in rounding


def test_every_example_of_squeezing_says_that_someone_is_squeezing(fifth):
    situations = re.findall(r'<a href="ask\.html\?[^"]*squeezing[^"]*">(.*?)</a>', fifth)
    assert situations
    assert all("squeezing" in each for each in situations)


def test_the_few_words_that_differ_in_a_line_are_marked(fifth):
    assert re.search(r"<ins>[^<]*Bonus[^<]*</ins>", card(fifth, "potions"))


def test_a_books_words_stay_text(small_site):
    html = (small_site / "duel-revised/changes.html").read_text(encoding="utf-8")
    assert "<img src=x" in words(html)
    assert "<img" not in html


def test_on_a_phone_the_list_of_entries_leads_to_each_one(page, shipped_url):
    page.goto(f"{shipped_url}srd52/changes.html")
    contents = page.get_by_role("navigation", name="Entries that differ")
    contents.get_by_text("Answered differently").click()
    contents.get_by_role("link", name="Potions").click()
    before, after = (each.bounding_box() for each in page.locator("#potions > .sides > div").all())
    assert 0 <= before["y"] < after["y"] < 740
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_single_things_have_a_page_of_their_own(fifth, shipped_site):
    things = (shipped_site / "srd52/changed-things.html").read_text(encoding="utf-8")
    assert '<article id="cure-wounds">' in things
    assert '<article id="cure-wounds">' not in fifth
    assert 'href="changed-things.html"' in fifth


def test_things_are_listed_by_kind_and_not_in_the_a_to_z(shipped_site):
    spells, a_to_z = (
        (shipped_site / "srd52" / name).read_text("utf-8") for name in ("kind/spells.html", "a-to-z.html")
    )
    assert "Fireball" in spells
    assert "Fireball" not in a_to_z
    assert 'href="kind/spells.html"' in a_to_z
