"""The site on a host that stalls, fails and goes away."""

import json
import shutil
import struct

import pytest
from browsing import BOTH, FickleHost, say, type_in, verdict
from playwright.sync_api import expect

pytestmark = BOTH
ICY = "attack, the ground is icy"


@pytest.fixture
def build(adjudicate, duel, pyodide):
    def build():
        assert adjudicate("site", "www/rules", "--book", duel, "--pyodide", pyodide).returncode in (0, 1)

    return build


@pytest.fixture
def fickle(build, tmp_path):
    build()
    server = FickleHost(tmp_path / "www")
    yield server
    server.go_away()


def until_kept(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


@pytest.mark.keeps_the_site
def test_after_one_visit_the_pages_the_search_and_ask_need_no_host(page, fickle):
    page.goto(f"{fickle.url}rules/index.html")
    until_kept(page)
    fickle.go_away()

    page.goto(f"{fickle.url}rules/duel/")
    page.get_by_role("searchbox").fill("froz")
    page.locator(".found a").first.click()
    expect(page.locator(":target")).to_contain_text("Ice spoils a blow")
    page.goto(f"{fickle.url}rules/duel/ask.html")
    assert say(page, ICY) == "-2 to hit."
    page.reload()
    assert verdict(page) == "-2 to hit."
    expect(page.locator("#renewed")).to_be_hidden()


@pytest.mark.keeps_the_site
def test_python_from_another_host_is_kept_too(page, adjudicate, duel, pyodide, host, tmp_path):
    adjudicate("site", "www", "--book", duel, "--pyodide", (elsewhere := FickleHost(pyodide)).url)
    page.goto(f"{host(tmp_path / 'www')}duel/ask.html")
    assert say(page, ICY) == "-2 to hit."
    until_kept(page)
    elsewhere.go_away()
    page.reload()
    assert verdict(page) == "-2 to hit."


@pytest.mark.keeps_the_site
def test_a_rebuilt_site_replaces_the_stored_one_and_an_open_tab_says_so(page, fickle, build, duel):
    page.goto(f"{fickle.url}rules/duel/ask.html")
    assert say(page, ICY) == "-2 to hit."
    until_kept(page)
    feature = duel / "footing.feature"
    feature.write_text(feature.read_text().replace("Then -2 to hit", "Then -3 to hit"))
    build()

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#renewed")).to_be_visible()
    fickle.go_away()
    page.get_by_role("button", name="Show it").click()
    expect(page.locator("#verdict")).to_have_text("-3 to hit.")
    assert len(page.evaluate("caches.keys()")) == 1


@pytest.mark.keeps_the_site
def test_a_login_page_is_never_stored_as_part_of_the_site(page, fickle):
    fickle.faults["book.bin"] = "login"
    page.goto(f"{fickle.url}rules/index.html")
    state = """navigator.serviceWorker.register("keep.js").then(({installing: it}) => it && new Promise((done) => {
      it.onstatechange = () => done(it.state);
    }))"""
    assert page.evaluate(state) in ("redundant", None)
    assert page.evaluate("navigator.serviceWorker.controller") is None
    fickle.mend()
    page.reload()
    until_kept(page)
    fickle.go_away()
    page.goto(f"{fickle.url}rules/duel/ask.html")
    assert say(page, ICY) == "-2 to hit."


@pytest.mark.keeps_the_site
def test_looking_for_a_new_edition_with_no_host_is_no_fault(page, fickle):
    page.goto(f"{fickle.url}rules/index.html")
    until_kept(page)
    fickle.go_away()
    # The page asks this when an update fails. The `page` fixture fails the test if the browser reports an error.
    assert page.evaluate('fetch("keep.js", {cache: "no-store"}).then(() => "found", () => "no host")') == "no host"
    page.reload()


@pytest.mark.keeps_the_site
def test_a_site_that_was_taken_down_gives_its_address_up(page, fickle, tmp_path):
    page.goto(f"{fickle.url}rules/index.html")
    until_kept(page)
    shutil.rmtree(tmp_path / "www/rules")
    (tmp_path / "www/rules").mkdir()
    (tmp_path / "www/rules/index.html").write_text("<h1>Something else</h1>")
    page.reload()
    page.get_by_role("button", name="Show it").click()
    expect(page.locator("h1")).to_have_text("Something else")


def test_the_manifest_has_what_a_browser_needs_to_install_the_site(page, small_site, small_url):
    page.goto(f"{small_url}duel/topic/reach.html")
    assert page.locator("link[rel=manifest]").evaluate("(link) => link.href") == f"{small_url}site.webmanifest"
    manifest = json.loads((small_site / "site.webmanifest").read_text())
    assert manifest["display"] == "standalone"
    assert (small_site / manifest["start_url"]).is_file()
    sizes = [struct.unpack(">II", (small_site / icon["src"]).read_bytes()[16:24]) for icon in manifest["icons"]]
    assert sizes == [(192, 192), (512, 512)]


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("pyodide.asm.wasm", "stall", "The download has stopped"),
        ("pyodide.asm.wasm", "missing", "would not give one of its files"),
        ("pyodide.asm.wasm", "login", "login page"),
        ("pyodide.mjs", "missing", "could not be fetched"),
        ("pyodide.asm.mjs", "login", "login page"),
        ("python_stdlib.zip", "cut", "could not be fetched"),
        ("engine.zip", "login", "login page"),
        ("book.bin", "login", "login page"),
        ("worker.js", "login", "login page"),
    ],
)
def test_each_failure_is_told_plainly_and_a_retry_keeps_the_question(page, fickle, file, fault, message):
    fickle.faults[file] = fault
    page.goto(f"{fickle.url}rules/duel/ask.html")
    type_in(page, ICY)
    alert = page.get_by_role("alert")
    expect(alert.locator("[data-trouble]:visible")).to_contain_text(message)
    expect(alert).to_be_in_viewport()
    assert "Traceback" not in page.locator("main").inner_text()

    fickle.faults.clear()
    page.get_by_role("button", name="Try again").click()
    assert verdict(page) == "-2 to hit."
    expect(alert).to_be_hidden()


def test_webassembly_under_the_wrong_type_still_runs(page, fickle):
    fickle.faults["pyodide.asm.wasm"] = "mistyped"
    page.goto(f"{fickle.url}rules/duel/ask.html")
    assert say(page, ICY) == "-2 to hit."


def test_a_waiting_question_says_so_and_the_index_answers_meanwhile(page, fickle):
    fickle.faults["pyodide.asm.wasm"] = "stall"
    page.goto(f"{fickle.url}rules/duel/ask.html")
    type_in(page, "what is a taunt")
    expect(page.locator("#verdict")).to_contain_text("is waiting")
    expect(page.locator("#reasons a").first).to_have_text("A taunt may unsettle")
    page.reload()
    expect(page.locator("#said")).to_have_text("what is a taunt")
    fickle.mend()
    assert "is waiting" not in verdict(page)
    expect(page.locator("#reasons")).not_to_contain_text("Meanwhile")
