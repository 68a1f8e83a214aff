"""The site in a real Chromium."""

import json
import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from browsing import flags_on, pressed, say, tap, verdict
from playwright.sync_api import expect

from adjudicator import load_book
from adjudicator.cli.main import _run
from adjudicator.cli.options import Options
from adjudicator.load.shelf import shipped
from adjudicator.site.examples import question_of

MARKUP = "<img src=x onerror=window.spoiled=1>"
# Each kind of reply, and English words that are one slip away from a book's own.
IN_WORDS = [
    "what does prone do",
    "what is a watery sphere",
    "melee attack, prone",
    "I shoot a prone orc 30 feet away with the Sentinel feat",
    "I attack with cleave",
    "I attack a prone orc in a rage",
    "I attack a prone orc with bless",
    "I atack a prone orc",
    "range of fireball",
    # These take icepool.
    "he has resistance and takes 2d6 damage",
    "how much damage does a greatsword do",
]

# Starts the page's own worker as the page does, and puts each line to it.
ASK_THE_WORKER = """async ([places, lines]) => {
  const worker = new Worker(places.worker, { type: "module" });
  const until = (key) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => data.failed ? reject(new Error(data.failed)) : data[key] && resolve(data[key]);
  });
  worker.postMessage(places);
  await until("ready");
  const answers = [];
  for (const line of lines) {
    worker.postMessage({ line });
    answers.push((await until("reply")).json);
  }
  return JSON.stringify(answers);
}"""


def faults_on(page, axe):
    """Serious findings of axe-core, and anything that makes the page scroll sideways."""
    page.evaluate(axe)
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((result) => result.violations)")
    faults = [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]
    return faults + ["too wide"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")


def json_from_the_worker(page, site_url, name, lines):
    page.goto(f"{site_url}index.html")
    places = {"worker": "assets/worker.js", "pyodide": "assets/pyodide/", "engine": "assets/engine.zip"}
    places = {
        key: site_url + path
        for key, path in (places | {"book": f"{name}/book.bin", "bytecode": "assets/bytecode.py"}).items()
    }
    return json.loads(page.evaluate(ASK_THE_WORKER, [places, lines]))


@pytest.mark.parametrize("name", shipped())
def test_worked_examples_give_the_same_json_as_the_command_line(page, pyodide, shipped_url, name, capsys, monkeypatch):
    book = load_book(name)
    lines = list(dict.fromkeys(question_of(book, example) for example in book.examples))
    # Fifth edition has thousands, so an even spread of them will do.
    lines = lines[:: len(lines) // 800 + 1] + IN_WORDS
    answers = json_from_the_worker(page, shipped_url, name, lines)
    assert len(lines) > len(IN_WORDS)
    monkeypatch.setattr(Options, "open", lambda _: book)  # once, and not for each of hundreds of questions
    for line, answer in zip(lines, answers, strict=True):
        _run(["ask", line, "--book", name, "--json"])
        assert answer == json.loads(capsys.readouterr().out), line


def test_the_browser_corrects_a_slip_but_never_an_english_word(page, pyodide, shipped_url):
    # The reader's own lists have the first three. Only the book's own English keeps "clover" from being "cover".
    words = ["cleave", "rage", "bless", "clover"]
    lines = ["I atack a prone orc", *(f"I attack a prone orc by the {word}" for word in words)]
    slip, *english = json_from_the_worker(page, shipped_url, "srd52", lines)
    assert slip["notes"] == ['Read "atack" as "attack".']
    for word, reply in zip(words, english, strict=True):
        assert not any(note.startswith("Read ") for note in reply["notes"]), word
    assert english[-1]["unread"] == ["clover"]


def test_a_conversation_is_typed_and_its_link_gives_the_same_answer(page, pyodide, shipped_url):
    page.goto(f"{shipped_url}srd52/ask.html")
    assert say(page, "I attack a prone orc").startswith("It depends on the distance")
    address = page.url
    page.get_by_label("Your question").press_sequentially("30")
    assert (verdict(page)[:10], page.url) == ("It depends", address)
    assert say(page, "30 ft") == "Disadvantage."
    assert page.get_by_label("Your question").input_value() == ""

    short = page.locator("#reasons").inner_text()
    page.get_by_role("button", name="Why?").click()
    whole = page.locator("#reasons").inner_text()
    assert "Rules Glossary › Prone" in whole
    assert "Rules Glossary" not in short
    page.get_by_role("button", name="Show less").click()
    assert page.locator("#reasons").inner_text() == short
    say(page, "why?")
    assert page.locator("#reasons").inner_text() == whole

    page.reload()
    assert verdict(page) == "Disadvantage."
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=1)
    assert page.locator("#said li").all_text_contents() == ["I attack a prone orc", "30 ft", "why?"]
    assert flags_on(page) == []
    page.get_by_role("button", name="30 ft").click()
    assert page.get_by_label("Your question").input_value() == "30 ft"
    page.get_by_role("button", name="Start again").click()
    assert (verdict(page), urlsplit(page.url).query) == ("", "")
    assert page.locator("#said li").count() == 0


def test_each_kind_of_reply_is_shown_and_a_reading_or_a_branch_is_chosen_by_a_tap(page, pyodide, axe, shipped_url):
    page.goto(f"{shipped_url}srd52/ask.html")
    assert say(page, "what does restrained do") == "Restrained"
    expect(page.locator("#reasons")).to_contain_text("Dexterity sav")
    expect(page.get_by_role("button", name="Why?")).to_be_hidden()
    assert faults_on(page, axe) == []
    assert 'has nothing on "watery sphere"' in say(page, "what is watery sphere")
    expect(page.locator("#reasons")).to_be_empty()

    assert "Which is meant" in say(page, "the fighter attacks the orc, he is prone")
    assert faults_on(page, axe) == []
    page.locator("#answer").get_by_role("button", name="the target is prone").click()
    assert verdict(page).startswith("It depends on the distance")
    assert flags_on(page) == []
    page.get_by_role("button", name="This is the case").last.click()
    assert verdict(page) == "Disadvantage."

    page.goto(f"{shipped_url}spellchrome/ask.html")
    assert 'not counting "Sentinel"' in say(page, "I shoot a prone orc 30 feet away with the Sentinel feat")


def test_a_link_in_flags_is_answered_and_can_be_tapped_on_from(page, pyodide, small_url):
    page.goto(f"{small_url}duel/ask.html?q=attack+--distance+25+--footing+icy+--taunt+--grant+taunt")
    assert verdict(page) == "-1 to hit. Guard +2."
    assert pressed(page) == ["attack", "icy", "attacker taunts"]
    page.get_by_role("button", name="Take it back").click()
    assert verdict(page) == "-2 to hit. Guard +2."


def test_a_sample_and_a_worked_example_open_with_no_flag_in_sight(page, pyodide, shipped_url, small_url):
    page.goto(f"{shipped_url}srd52/ask.html")
    page.locator("#samples a").first.click()
    assert (verdict(page), flags_on(page)) == ("Disadvantage.", [])
    page.goto(f"{small_url}duel/topic/footing.html")
    page.get_by_text("Clauses and examples").first.click()
    page.locator(".example summary").click()
    page.get_by_role("link", name="Ask this, and change it").click()
    expect(page.locator("#verdict")).to_have_text("-2 to hit.")
    assert flags_on(page) == []


def test_taps_make_a_question_whose_link_gives_the_same_answer(page, pyodide, small_url):
    page.goto(f"{small_url}duel/ask.html")
    # These come while Python is still starting, and must not be lost.
    expect(page.get_by_role("progressbar")).to_be_visible()
    tap(page, "footing", "icy")
    tap(page, "Target's conditions", "winded")
    assert verdict(page) == "-2 to hit. Guard -1."
    expect(page.get_by_role("progressbar")).to_be_hidden()

    tap(page, "Target's conditions", "winded")
    tap(page, "Circumstances", "taunts")
    page.get_by_label("distance (feet)").fill("25")
    assert verdict(page) == "-2 to hit. Guard +2."
    page.get_by_role("button", name="Grant it").click()
    assert verdict(page) == "-1 to hit. Guard +2."
    assert parse_qs(urlsplit(page.url).query) == {"facts": ["attack --distance 25 --footing icy --taunt --grant taunt"]}
    assert flags_on(page) == []

    page.reload()
    assert verdict(page) == "-1 to hit. Guard +2."
    assert pressed(page) == ["attack", "icy", "attacker taunts"]
    page.get_by_text("Tap the facts").click()
    tap(page, "The question", "rest")
    assert verdict(page).startswith("Not allowed")
    assert parse_qs(urlsplit(page.url).query) == {"facts": ["rest --footing icy"]}
    page.get_by_role("link", name="No rest on ice").click()
    expect(page.locator(":target")).to_contain_text("it is too cold")


def test_typed_words_are_answered_and_stay_text(page, pyodide, axe, small_url):
    page.goto(f"{small_url}duel/ask.html?" + urlencode({"q": f'attack --footing "{MARKUP}"', "pyodide": "/other/"}))
    assert f'--footing has no value "{MARKUP}"' in verdict(page)
    expect(page.locator("#said")).to_contain_text(MARKUP)
    assert say(page, "attack, the ground is icy --taunt --distance 30 --map A.#.T/..#..") == "-2 to hit. Guard +2."
    page.get_by_role("button", name="Why?").click()
    expect(page.locator("#reasons")).to_contain_text(f"Everyone carries a pike. {MARKUP}")
    expect(page.get_by_role("img", name="A map")).to_be_visible()
    assert page.evaluate("[window.spoiled ?? 0, document.images.length]") == [0, 0]
    page.get_by_text("Tap the facts").click()
    for scheme, width in (("light", 360), ("dark", 1280)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert faults_on(page, axe) == []


def test_from_disk_the_ask_page_explains_itself(page, small_site):
    page.goto((small_site / "duel/ask.html").as_uri())
    expect(page.get_by_text("adjudicate site --serve")).to_be_visible()
    expect(page.get_by_role("button", name="Ask")).to_be_disabled()


def test_search_works_from_disk_and_by_keyboard_alone(page, small_site):
    page.goto((small_site / "duel/topic/reach.html").as_uri())
    page.keyboard.press("/")
    page.keyboard.type("slippery")
    expect(page.locator(".found a").first).to_contain_text("Nobody lunges well on a frozen pond.")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_have_id("rule_ice-spoils-a-blow")


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("froz", "Ice spoils a blow"),
        ("how do taunts work", "Taunting"),
        ("flanking", "A duel has two sides."),
        ("pike", "Long arms"),
        ("grip", "Ice spoils a blow"),
        ("zebra <b>", "Ask it as a questionzebra <b>"),
    ],
)
def test_search_finds_as_you_type(page, small_url, typed, first):
    page.goto(f"{small_url}duel/index.html")
    page.get_by_role("searchbox").fill(typed)
    expect(page.locator(".found a").first).to_be_visible()
    assert first in page.locator(".found a").first.text_content()
    assert page.evaluate("document.images.length") == 0


def test_a_clauses_link_is_copied_and_leads_back_to_it(page, small_url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{small_url}duel/topic/footing.html")
    page.get_by_text("Clauses and examples").first.click()
    page.get_by_label("Link to ice.slip").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{small_url}duel/clause/ice.slip.html"
    page.goto(link)
    expect(page.locator(":target")).to_have_id("ice.slip")


def test_calls_readings_and_rulings_differ_by_more_than_colour(page, small_url):
    borders = set()
    for topic, name in (("footing", "ice.slip"), ("footing", "taunt"), ("reach", "winded"), ("reach", "long-arms")):
        page.goto(f"{small_url}duel/topic/{topic}.html")
        borders.add(page.locator(f'[id="{name}"]').evaluate("(clause) => getComputedStyle(clause).borderLeftStyle"))
    assert len(borders) == 4


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_each_kind_of_page_fits_and_has_no_serious_axe_finding(page, axe, small_url, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    names = ("index", "a-to-z", "topic/footing", "topic/reach", "screen", "unclear", "rulings")
    for address in ("index", "duel-revised/changes", *(f"duel/{name}" for name in names)):
        page.goto(f"{small_url}{address}.html")
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        assert faults_on(page, axe) == [], address
    page.get_by_role("searchbox").fill("ice")
    expect(page.locator(".found a").first).to_be_visible()
    assert faults_on(page, axe) == []


@pytest.mark.parametrize("name", shipped())
def test_no_page_of_a_shipped_book_is_wider_than_a_phone(page, shipped_site, name):
    for path in (*(shipped_site / name).glob("*.html"), *(shipped_site / name).glob("topic/*.html")):
        page.goto(path.as_uri())
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_books_screen_has_no_serious_axe_finding(page, axe, shipped_url, name):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(f"{shipped_url}{name}/screen.html")
    assert faults_on(page, axe) == []


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_books_screen_prints_on_one_sheet_front_and_back(page, shipped_site, name):
    page.goto((shipped_site / name / "screen.html").as_uri())
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) in (1, 2)
