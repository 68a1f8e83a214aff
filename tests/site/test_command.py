"""`adjudicate site`: the folder that it writes, and the server."""

import json
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_folder_that_it_did_not_make_is_left_alone(adjudicate, duel):
    before = contents(duel)
    done = adjudicate("site", duel, "--book", duel)
    assert (done.returncode, contents(duel)) == (2, before)
    assert "Give a new or empty folder" in " ".join(done.stderr.split())


def test_a_second_run_drops_its_own_old_pages_and_keeps_other_files(adjudicate, duel, tmp_path):
    adjudicate("site", "out", "--book", duel)
    (tmp_path / "out/CNAME").write_text("rules.example.org")
    (tmp_path / "out/duel/topic/notes.txt").write_text("mine")
    (duel / "footing.feature").unlink()
    assert adjudicate("site", "out", "--book", duel).returncode == 0
    assert sorted(path.name for path in (tmp_path / "out/duel/topic").iterdir()) == ["notes.txt", "reach.html"]
    assert (tmp_path / "out/CNAME").read_text() == "rules.example.org"


def test_someone_elses_file_in_a_pages_place_stops_the_run_before_it_writes(adjudicate, duel, tmp_path):
    adjudicate("site", "out", "--book", duel)
    (tmp_path / "out/duel/topic/extra.html").write_text("mine")
    (duel / "extra.feature").write_text("Feature: Extra\n  Some more words.\n")
    before = contents(tmp_path / "out")
    done = adjudicate("site", "out", "--book", duel)
    assert (done.returncode, contents(tmp_path / "out")) == (2, before)
    assert "extra.html" in done.stderr


def test_the_list_of_its_own_files_cannot_reach_outside_the_folder(adjudicate, duel, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/link").symlink_to(duel)
    names = ["../duel/book.yaml", str(duel / "reach.feature"), "link/footing.feature"]
    (tmp_path / "out/.adjudicator-site").write_text(json.dumps({"files": names}))
    before = contents(duel)
    assert adjudicate("site", "out", "--book", duel).returncode == 0
    assert contents(duel) == before


def test_the_same_book_always_makes_the_same_files(adjudicate, duel, tmp_path):
    for seed in "12":
        adjudicate("site", seed, "--book", duel, PYTHONHASHSEED=seed)
    assert contents(tmp_path / "1") == contents(tmp_path / "2") != {}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "Give a folder"),
        (["duel/book.yaml"], "Not a directory"),
        (["out", "--book", "9ee"], 'Did you mean "9e"'),
        (["out", "--pyodide", "duel"], "pyodide.mjs"),
        (["out", "--pyodide", "javascript:go()"], "an http or https URL"),
        (["out", "--table", "lost.yaml"], "no table file"),
    ],
)
def test_a_bad_request_names_its_cause_and_writes_nothing(adjudicate, duel, tmp_path, arguments, complaint):
    done = adjudicate("site", *arguments)
    assert done.returncode == 2
    assert complaint in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_port_in_use_is_an_error_with_a_fix(adjudicate):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = adjudicate("site", "--serve", "--port", taken.getsockname()[1])
    assert done.returncode == 2
    assert "Try another --port" in done.stderr


def test_serve_gives_the_site_on_loopback_and_nothing_else(duel, tmp_path):
    command = [sys.executable, "-m", "adjudicator", "site", "--serve", "--port", "0", "--book", duel, "--json"]

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a job in the background inherits a deaf ear

    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=tmp_path, preexec_fn=heed_ctrl_c) as server:
        try:
            url = urlsplit(json.loads(server.stdout.readline())["url"])
            assert url.hostname == "127.0.0.1"

            def get(path):
                connection = HTTPConnection(url.netloc)
                connection.request("GET", path)
                with connection.getresponse() as response:
                    return response.status, response.getheader("Location") or response.getheader("Content-Type")

            assert get("/") == get("/duel/ask.html?q=attack") == (200, "text/html; charset=utf-8")
            assert get("/assets/worker.js") == (200, "text/javascript")

            def caching(path, **headers):
                connection = HTTPConnection(url.netloc)
                connection.request("GET", path, headers=headers)
                with connection.getresponse() as response:
                    return response.status, response.getheader("Cache-Control"), response.getheader("ETag")

            _, policy, tag = caching("/duel/ask.html?0123abcd")
            assert policy == "no-cache"
            assert caching("/duel/ask.html", **{"If-None-Match": tag})[0] == 304
            assert caching("/duel/index.html", **{"If-None-Match": tag})[0] == 200
            assert "immutable" in caching("/duel/book.bin?0123abcd")[1]
            assert get("/duel") == (302, "/duel/")
            assert get("/duel/book.yaml")[0] == get("/../duel/book.yaml")[0] == 404
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == ["duel"]
