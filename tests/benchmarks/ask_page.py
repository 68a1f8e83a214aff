"""The Ask page's first verdict on a return visit, against an empty Pyodide's start. Run `source .ci/browser` first."""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROUNDS = 9
VISITS = {
    "an empty Pyodide": "empty.html",
    "tapped facts": "srd52/ask.html?facts=attack+--target+prone+--distance+30",
    "plain words": "srd52/ask.html?q=I+shoot+a+prone+orc+30+feet+away",
}
# It is started as ours is: in a worker, from the stored site.
EMPTY = {
    "empty.html": """<p id="verdict"></p><script>
new Worker("empty.js", {type: "module"}).onmessage = () => (verdict.textContent = "Disadvantage.")</script>""",
    "empty.js": 'import {loadPyodide} from "./assets/pyodide/pyodide.mjs"; await loadPyodide(); postMessage(1)',
}
UNTIL_THE_VERDICT = """new Promise((done) => new MutationObserver(() => {
  if (verdict.textContent === "Disadvantage.") done(performance.now());
}).observe(verdict, {childList: true}))"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def milliseconds(page, address):
    page.goto("about:blank")
    page.wait_for_timeout(500)
    page.goto(address)
    return page.evaluate(UNTIL_THE_VERDICT)


def measure(folder):
    for name, text in EMPTY.items():
        Path(folder, name).write_text(text, encoding="utf-8")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/"
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=os.environ["CHROMIUM"], args=quiet).new_page()
        milliseconds(page, url + VISITS["plain words"])
        page.wait_for_function("navigator.serviceWorker.controller")
        rounds = [{name: milliseconds(page, url + path) for name, path in VISITS.items()} for _ in range(ROUNDS)]
    server.shutdown()
    times = {name: median(each[name] for each in rounds) for name in VISITS}
    for name, taken in times.items():
        print(f"  {name:17} {taken:5.0f} ms  {taken / times['an empty Pyodide']:.2f}x")


def main():
    with TemporaryDirectory() as folder:
        options = ["--book", "srd52", "--pyodide", os.environ["PYODIDE_DIR"]]
        subprocess.run([sys.executable, "-m", "adjudicator", "site", folder, *options], capture_output=True, check=True)
        measure(folder)
