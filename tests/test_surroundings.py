"""The command among shells, streams, sockets and installers."""

import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from duel import DUEL
from manual import PAGES, ROOT

from adjudicator import AdjudicatorError
from adjudicator.cli.commands.bot import bot
from adjudicator.site.serve import SiteServer


def in_a_shell(line):
    shell = ["sh", "-c", f'"$0" -m adjudicator {line}', sys.executable]
    return subprocess.run(shell, input="attack\n", capture_output=True, text=True, check=False)


@pytest.mark.parametrize("command", ["", "attack", "test", "site", "ruling", "ruling add"])
def test_help_gives_a_switch_no_type(adjudicate, command):
    shown = adjudicate(*command.split(), "--help").stdout
    assert "--help" in shown
    assert "bool" not in shown


@pytest.mark.parametrize(("shell", "separator"), [("fish", "\t"), ("powershell", ":::")])
def test_long_help_makes_no_stray_completion(adjudicate, shell, separator):
    run = adjudicate(
        _ADJUDICATE_COMPLETE=f"complete_{shell}",
        _TYPER_COMPLETE_FISH_ACTION="get-args",
        _TYPER_COMPLETE_ARGS="adjudicate attack --targ",
        _TYPER_COMPLETE_WORD_TO_COMPLETE="--targ",
        COLUMNS="30",
    )
    offered = [line.partition(separator)[0] for line in run.stdout.splitlines()]
    assert "--target" in offered
    assert [each for each in offered if not each.startswith("--targ")] == []


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(("redirect", "cause"), [(">/dev/full", "No space left"), ("1</dev/null", "Bad file")])
@pytest.mark.parametrize("command", ["attack", "attack --json", "books", "--version", "--help", "chat"])
def test_output_that_cannot_be_written_is_one_line_and_status_2(command, redirect, cause):
    run = in_a_shell(f"{command} {redirect}")
    [line] = run.stderr.splitlines()
    assert run.returncode == 2
    assert line.startswith(f"Cannot write the output: {cause}")


@pytest.mark.parametrize("command", ["attack", "attack --json", "books", "--help", "chat"])
def test_a_closed_output_is_no_error(command):
    run = in_a_shell(f"{command} >&-")
    assert (run.returncode, run.stderr) == (0, "")


def test_a_warning_stays_out_of_the_json_when_standard_error_is_closed():
    run = in_a_shell("attack --json --table missing.yaml 2>&-")
    assert json.loads(run.stdout)["verdict"] == "No penalty to hit."


@pytest.mark.parametrize("link", ["pages", "pages/assets"])
def test_a_sites_folder_that_links_to_itself_is_refused_with_the_cause(adjudicate, write_book, tmp_path, link):
    if link != "pages":
        (tmp_path / "pages").mkdir()
        (tmp_path / "pages/.adjudicator-site").write_text('{"files": []}')
    (tmp_path / link).symlink_to(Path(link).name)
    run = adjudicate("site", "pages", "--as-written", "--book", write_book(DUEL))
    [line] = run.stderr.splitlines()
    assert (run.returncode, line.startswith("Cannot write")) == (2, True)


@pytest.mark.parametrize(
    "command",
    ["attack", "attack --as-written", "test", "chat", "diff 9e", "site pages", "ruling list", "ruling book"],
)
def test_a_table_that_links_to_itself_is_refused_with_the_cause(adjudicate, tmp_path, command):
    (tmp_path / "loop").symlink_to("loop")
    run = adjudicate(*command.split(), "--table", "loop")
    assert (run.returncode, run.stderr) == (2, "loop:1: Cannot read this file: Too many levels of symbolic links.\n")


@pytest.mark.parametrize(("target", "cause"), [("servers", "symbolic links"), ("/dev/null", "is not a folder")])
def test_the_bot_does_not_start_on_tables_that_can_be_no_folder(monkeypatch, tmp_path, target, cause):
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")
    monkeypatch.setattr("adjudicator.chat.discord_bot.serve", lambda *arguments: None)
    (tmp_path / "servers").symlink_to(target)
    with pytest.raises(AdjudicatorError, match=cause):
        bot(tables=str(tmp_path / "servers"))


@pytest.mark.parametrize(("platform", "reused"), [("win32", False), ("linux", True)])
def test_the_site_asks_to_reuse_an_address_except_on_windows(monkeypatch, platform, reused):
    monkeypatch.setattr(sys, "platform", platform)
    with SiteServer("127.0.0.1", 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reused


def test_nothing_tells_anyone_to_install_by_a_name_that_is_not_ours():
    by_name = re.compile(r"""adjudicator\[[\w,]+\](?! @ )|install (-\S+ )*["']?adjudicator(?![\w\[ ])""")
    files = [*PAGES, *(ROOT / "adjudicator").rglob("*.py")]
    assert [file.name for file in files if by_name.search(file.read_text(encoding="utf-8"))] == []
