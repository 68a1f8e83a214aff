"""Nothing stored is lost."""

import errno
import os
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from adjudicator import AdjudicatorError, limits
from adjudicator.errors import FileError
from adjudicator.table import settings
from adjudicator.table.rulings import add, adopt, drop, listed

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, modes and links")

WRITES = {
    "add": lambda table: add(table, "new", then=["AC +1"]),
    "adopt": lambda table: adopt(table, "foul-weather"),
    "drop": lambda table: drop(table, "old"),
    "book": lambda table: settings.set_book(table, "spellchrome"),
    "role": lambda table: settings.set_gm_role(table, "Referee"),
}


def ids(table):
    return sorted(each.ruling.id for each in listed(table))


def at_once(adjudicate, commands):
    with ThreadPoolExecutor(len(commands)) as pool:
        return list(pool.map(lambda command: adjudicate("ruling", *command), commands))


def test_twelve_commands_at_once_keep_all_twelve_rulings(adjudicate, tmp_path, skirmish):
    table, names = tmp_path / "new" / "table.yaml", [f"r{n:02}" for n in range(12)]
    done = at_once(adjudicate, [("add", n, "--then", "AC +1", "--book", skirmish, "--table", table) for n in names])
    assert [each.stderr for each in done] == [""] * 12
    assert ids(table) == names


def test_of_rivals_at_once_only_one_takes_a_clauses_place(adjudicate, table):
    done = at_once(adjudicate, [("add", f"r{n}", "--replaces", "hedge", "--then", f"AC +{n}") for n in range(5, 9)])
    assert sorted(each.returncode for each in done) == [0, 2, 2, 2]
    assert len(ids(table)) == 1


def test_threads_of_one_process_take_turns_too(table, rule):
    rule(*(f"id: old{n}, then: AC +1" for n in range(4)))
    with ThreadPoolExecutor(8) as pool:
        jobs = [pool.submit(add, table, f"new{n}", then=["AC +1"]) for n in range(4)]
        jobs += [pool.submit(drop, table, f"old{n}") for n in range(4)]
    assert all(job.result() for job in jobs)
    assert ids(table) == [f"new{n}" for n in range(4)]


KILLED = """
import os, resource, signal, sys
from pathlib import Path
from adjudicator.table.rulings import add

table, moment = Path(sys.argv[1]), sys.argv[2]
replace = os.replace

def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)

if moment == "halfway":
    # The system ends the process as soon as any file that it writes passes this size.
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))
elif moment == "before the swap":
    os.replace = die
else:
    os.replace = lambda *paths: die(replace(*paths))
add(table, "killed", then=["AC +1"])
"""


@posix
@pytest.mark.parametrize(("moment", "kept"), [("halfway", []), ("before the swap", []), ("after the swap", ["killed"])])
def test_a_kill_in_mid_write_leaves_the_old_file_or_the_new_one(table, moment, kept):
    add(table, "old", then=["AC +1"])
    before = table.read_bytes()
    done = subprocess.run([sys.executable, "-B", "-c", KILLED, table, moment], check=False)
    assert -done.returncode == (signal.SIGXFSZ if moment == "halfway" else signal.SIGKILL)
    if moment == "halfway":
        assert table.with_name(".table.yaml.new").read_bytes() == before[:40]
    assert ids(table) == [*kept, "old"]
    assert kept or table.read_bytes() == before
    add(table, "then", then=["AC +1"])
    assert ids(table) == [*kept, "old", "then"]
    assert not table.with_name(".table.yaml.new").exists()


def test_a_full_disk_is_reported_and_changes_nothing(table, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = table.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(AdjudicatorError, match="No space left"):
        add(table, "new", then=["AC +1"])
    assert table.read_bytes() == before
    assert not table.with_name(".table.yaml.new").exists()


def test_a_file_that_does_not_read_back_never_takes_the_old_ones_place(table, monkeypatch):
    before = table.read_bytes()
    monkeypatch.setattr(os, "fsync", lambda file: os.ftruncate(file, len(before)))
    with pytest.raises(AdjudicatorError, match="unchanged"):
        add(table, "new", then=["AC +1"])
    assert table.read_bytes() == before


def test_an_edit_saved_during_a_command_is_not_overwritten(table, rule, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: rule("id: by-hand, then: AC +1"))
    with pytest.raises(AdjudicatorError, match="edited just now"):
        add(table, "new", then=["AC +1"])
    assert ids(table) == ["by-hand"]


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (b"book: ./skirmish\nformat: 2\nrulings: {new: shape}\n", 2, "Upgrade"),
        (b"format: 1\nbook: ./skirmish\nrulings:\n  - id: old\n   then: AC +1\n", 5, "not valid YAML"),
        (b"format: 1\nbook: ./skirmish\nrulings:\n  - id: old\n    than: AC +1\n", 5, 'Did you mean "then"'),
        (b"format: 1\nbook: ./skirmish\nrulings: []\nrulings: []\n", 4, "given twice"),
        (b"format: 1\nbook: ./skirmish\n# caf\xe9\n", 3, "not UTF-8"),
        (b"Session notes, and not a table at all.\n", 1, "key: value"),
    ],
)
def test_a_broken_or_newer_file_is_reported_by_line_and_never_overwritten(table, write, text, line, message):
    table.write_bytes(text)
    with pytest.raises(FileError, match=message) as refusal:
        write(table)
    assert refusal.value.problems[0][:2] == (str(table), line)
    assert table.read_bytes() == text


@posix
@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(table, rule, tmp_path_factory, write):
    rule("id: old, then: AC +1")
    before = table.read_bytes()
    table.chmod(0o640)
    (link := tmp_path_factory.mktemp("elsewhere") / "link.yaml").symlink_to(table)
    write(link)
    assert link.is_symlink()
    assert table.read_bytes() != before
    assert stat.S_IMODE(table.stat().st_mode) == 0o640


@posix
def test_a_read_only_table_is_not_replaced(table):
    table.chmod(0o444)
    with pytest.raises(AdjudicatorError, match="read-only"):
        add(table, "new", then=["AC +1"])


def test_a_path_that_cannot_be_a_table_is_refused(table):
    with pytest.raises(AdjudicatorError, match="is not a file"):
        add(table.parent, "new", then=["AC +1"])
    with pytest.raises(AdjudicatorError, match="Cannot write"):
        add(table / "table.yaml", "new", then=["AC +1"])


@pytest.mark.slow
def test_a_table_holds_five_thousand_rulings_and_no_more(table, rule, ask):
    rule(*(f"id: r{n}, given: {n} feet away, then: AC +{n}" for n in range(limits.RULINGS)))
    assert ask("attack --distance 4321")["results"]["defence"] == 4321
    before = table.read_bytes()
    with pytest.raises(AdjudicatorError, match="at most 5,000 rulings"):
        add(table, "new", then=["AC +1"])
    assert table.read_bytes() == before


def test_a_table_never_grows_past_the_size_that_can_be_read(table):
    with pytest.raises(AdjudicatorError, match="at most 5 MB"):
        add(table, "new", then=["AC +1"], why="x" * (limits.FILE_BYTES + 1))
    assert ids(table) == []
