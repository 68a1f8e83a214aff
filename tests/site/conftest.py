"""One site of the shipped books and one of a small book of our own, each built once, and a real browser."""

import json
import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest

HERE = Path(__file__).parent
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def lacking(what):
    reason = f"needs {what}; `source .ci/browser` provides it"
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def named_by(variable, what):
    if not os.environ.get(variable) or not Path(os.environ[variable]).exists():
        lacking(f"{what}, at the path in {variable}")
    return Path(os.environ[variable])


class Files(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def host():
    """Serve a folder on loopback, as any static host would, and return its URL."""
    servers = []

    def serve(folder):
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


def build(folder, *options):
    command = [sys.executable, "-m", "adjudicator", "site", folder, "--json", *options]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["passed"]
    return folder


@pytest.fixture(scope="session")
def shipped_site(tmp_path_factory):
    """With Pyodide copied in if there is one. If not, no test opens its Ask page."""
    python = ["--pyodide", folder] if Path(folder := os.environ.get("PYODIDE_DIR", ""), "pyodide.mjs").exists() else []
    return build(tmp_path_factory.mktemp("shipped") / "rules", *python)


@pytest.fixture(scope="session")
def small_site(tmp_path_factory, host):
    """Two books and a table. Its Pyodide is on another origin, as the default one is."""
    elsewhere = host(os.environ.get("PYODIDE_DIR") or tmp_path_factory.mktemp("no-pyodide"))
    books = ["--book", HERE / "duel", "--book", HERE / "duel-revised"]
    folder = tmp_path_factory.mktemp("small") / "rules"
    return build(folder, *books, "--table", HERE / "table.yaml", "--pyodide", elsewhere)


@pytest.fixture(scope="session")
def ruled_site(tmp_path_factory):
    """One shipped book, with a ruling of every kind."""
    folder = tmp_path_factory.mktemp("ruled") / "rules"
    return build(folder, "--book", "spellchrome", "--table", HERE / "every-kind.yaml") / "spellchrome"


@pytest.fixture(scope="session")
def one_book_url(tmp_path_factory, host, pyodide):
    """A shipped book that is quick to build."""
    folder = build(tmp_path_factory.mktemp("one") / "rules", "--book", "spellchrome", "--pyodide", pyodide)
    return host(folder) + "spellchrome/"


@pytest.fixture(scope="session")
def shipped_url(shipped_site, host):
    return host(shipped_site.parent) + "rules/"


@pytest.fixture(scope="session")
def small_url(small_site, host):
    return host(small_site.parent) + "rules/"


@pytest.fixture
def duel(tmp_path):
    """A copy of the small book, to spoil."""
    return Path(shutil.copytree(HERE / "duel", tmp_path / "duel"))


@pytest.fixture(scope="session")
def pyodide():
    return named_by("PYODIDE_DIR", "Pyodide")


@pytest.fixture(scope="session")
def axe():
    return named_by("AXE_CORE_JS", "axe-core").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def playwright():
    """Playwright keeps an event loop running while it lives, and other modules need one of their own."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as running:
        yield running


def program(variable, *names):
    names = [os.environ[variable]] if os.environ.get(variable) else names
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]}, on the PATH or at {variable}")


@pytest.fixture(scope="module")
def browser(playwright, request):
    """Chromium, unless a module asks for each of `browsing.BOTH`."""
    if getattr(request, "param", "") == "firefox":
        path = program("FIREFOX", "firefox-esr", "firefox")
        launched = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
    else:
        path = program("CHROMIUM", "chromium", "chromium-browser")
        launched = playwright.chromium.launch(executable_path=path, args=QUIET)
    yield launched
    launched.close()


@pytest.fixture
def page(browser, request):
    """A phone's screen. A script's error, or a request for any other host, fails the test."""
    # Storing a whole site takes a while, so only the tests of that let it happen.
    workers = "allow" if request.node.get_closest_marker("keeps_the_site") else "block"
    context = browser.new_context(viewport={"width": 360, "height": 740}, service_workers=workers)
    context.set_default_timeout(60_000)
    faults = []
    context.route(
        lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"),
        lambda route: (faults.append(route.request.url), route.abort()),
    )
    opened = context.new_page()
    # Firefox reports a file that it refused as if a script had failed.
    opened.on("pageerror", lambda error: "disallowed MIME type" in error.message or faults.append(error))
    yield opened
    context.close()
    assert not faults
