"""The Ask page's history, branches and facts to tap, in a browser."""

import pytest
from browsing import BOTH, pressed, say, tap, verdict
from playwright.sync_api import expect

pytestmark = [BOTH, pytest.mark.usefixtures("pyodide")]


@pytest.fixture
def asking(page, one_book_url):
    page.goto(f"{one_book_url}ask.html")
    return page


def go(page, way, to):
    page.evaluate(f"history.{way}()")
    expect(page.locator("#verdict")).to_have_text(to)
    verdict(page)


def test_each_question_is_one_step_of_history_and_the_address_is_the_answers(page, small_url):
    page.goto(f"{small_url}duel/ask.html")
    assert say(page, "attack, the ground is icy") == "-2 to hit."
    first = page.url
    page.get_by_role("button", name="Why?").click()
    say(page, "attack --distance 25")
    page.get_by_text("Tap the facts").click()
    tap(page, "Target's conditions", "winded")
    assert verdict(page) == "0 to hit. Guard +1."
    page.get_by_role("button", name="More").click()
    second = page.url

    go(page, "back", "-2 to hit.")
    assert page.url == first
    go(page, "back", "")
    assert page.url == f"{small_url}duel/ask.html"
    go(page, "forward", "-2 to hit.")
    go(page, "forward", "0 to hit. Guard +1.")
    assert page.url == second


def test_a_chosen_branch_is_in_view_and_claims_no_number(asking):
    say(asking, "I shoot a prone orc")
    link = asking.locator("#reasons").get_by_role("link", name="Prone, with the attacker close by")
    expect(link).to_have_attribute("href", "clause/prone.close.html")
    asking.get_by_role("button", name="Why?").click()
    asking.get_by_role("button", name="This is the case").last.click()
    assert verdict(asking).startswith("No penalty to hit")
    expect(asking.locator("#verdict")).to_be_in_viewport(ratio=1)
    assert asking.locator("#verdict").bounding_box()["y"] >= asking.locator(".masthead").bounding_box()["height"]
    asking.reload()
    verdict(asking)
    assert "11 feet or more" in asking.locator("#reasons").inner_text()
    assert "11 feet away" not in asking.locator("main").inner_text()
    assert asking.get_by_label("distance (feet)").input_value() == ""
    asking.evaluate("history.back()")
    expect(asking.locator("#verdict")).to_contain_text("It depends")


def test_a_rule_that_a_reply_names_is_a_link_to_it(asking):
    assert say(asking, "what does prone do") == "Prone"
    asking.locator("#verdict").get_by_role("link").click()
    expect(asking.locator(":target")).to_contain_text("Prone")


def test_a_few_facts_are_shown_and_typing_finds_the_rest_by_any_spelling(asking):
    assert asking.locator("#switches").get_by_role("button").count() <= 20
    expect(asking.locator("#samples a").first).to_be_in_viewport()
    expect(asking.get_by_label("distance (feet)")).to_be_visible()
    finder = asking.get_by_label("Find a fact or a question")
    finder.fill("partial cov")
    asking.get_by_role("button", name="poor, or partial").click()
    finder.fill("zebra")
    expect(asking.locator("#finds")).to_contain_text("No fact")
    finder.fill("")
    verdict(asking)
    assert "poor" in pressed(asking)
    assert "poor cover" in asking.locator("#reasons").text_content()


def test_a_refused_number_stays_in_its_box_and_no_part_of_it_is_counted(asking):
    asking.get_by_label("Find a fact or a question").fill("percentile")
    box = asking.get_by_role("spinbutton").first
    box.press_sequentially("150")
    asking.get_by_label("Your question").focus()
    verdict(asking)
    assert box.input_value() == "150"
    expect(asking.locator(".refusal")).to_contain_text("Not counted. Give a whole number from 1 to 100")
    assert "15" not in asking.url.partition("?")[2]


def test_starting_again_leaves_no_verdict_and_no_chip(asking):
    say(asking, "I shoot a prone orc 5 feet away")
    assert "prone" in pressed(asking)
    asking.get_by_role("button", name="Start again").click()
    assert (verdict(asking), pressed(asking)) == ("", ["attack"])
