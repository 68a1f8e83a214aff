"""Using the Ask page as a person does, and a host that can be made to misbehave."""

import re
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

BOTH = pytest.mark.parametrize("browser", ["chromium", pytest.param("firefox", marks=pytest.mark.slow)], indirect=True)


def verdict(page):
    expect(page.locator("#desk")).not_to_have_attribute("aria-busy", "true")
    return page.locator("#verdict").text_content()


def type_in(page, line):
    page.get_by_label("Your question").fill(line)
    page.keyboard.press("Enter")


def say(page, line):
    type_in(page, line)
    return verdict(page)


def flags_on(page):
    return re.findall(r"--\w+", page.locator("main").inner_text() + page.get_by_label("Your question").input_value())


def tap(page, bank, name):
    page.get_by_role("group", name=bank).get_by_role("button", name=name).click()


def pressed(page):
    return [text.partition(",")[0] for text in page.locator("[aria-pressed=true]").all_text_contents()]


class FickleHost(ThreadingHTTPServer):
    """Serves a folder on loopback. `faults` gives a file's name with what is to go wrong with it."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Request, directory=folder))
        self.url, self.faults, self.mended = f"http://127.0.0.1:{self.server_port}/", {}, threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def mend(self):
        self.faults.clear()
        self.mended.set()

    def go_away(self):
        self.mend()
        self.shutdown()
        self.server_close()


class _Request(SimpleHTTPRequestHandler):
    @property
    def fault(self):
        return self.server.faults.get(self.path.partition("?")[0].rpartition("/")[2])

    def do_GET(self):
        if self.fault == "missing":
            self.send_error(404)
        elif self.fault == "login":
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<!doctype html><title>Guest wifi</title>Sign in")
        else:
            with suppress(ConnectionError):
                super().do_GET()

    def end_headers(self):
        # So that nothing can be put down to the browser's ordinary cache.
        self.send_header("Cache-Control", "no-store")
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def guess_type(self, path):
        return "application/octet-stream" if self.fault == "mistyped" else super().guess_type(path)

    def copyfile(self, source, outputfile):
        fault = self.fault
        outputfile.write(source.read(2000))
        if fault == "stall":
            self.server.mended.wait()
        if fault != "cut":
            super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass
