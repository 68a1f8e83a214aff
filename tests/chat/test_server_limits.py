"""What one server may cost the others: the work of a command, the size of its table, and the books kept for it."""

import gc
import weakref

import pytest

from adjudicator import ask, limits, load_book
from adjudicator.chat.server import ChatUser, Server
from adjudicator.chat.shared_books import MOST_RULED_BOOKS, SharedBookcase
from adjudicator.load.shelf import find_book, shipped
from adjudicator.table import rulings

CLOSE = "attack --melee --target prone"
TABLE = "format: 1\nbook: spellchrome\nrulings:\n- {{id: own, replaces: prone.close, then: AC -{}}}\n"


def run(table, command, book="spellchrome"):
    server = Server(table, find_book(book).resolve(), channels=["1"], member=ChatUser("GM", manages=True))
    return server.run(command)


def add(server):
    steps = {"given": "the target is prone", "then": "+1 to hit"}
    return server.add_ruling(name="new", **steps, replaces="", settles="", amount=None, why="")


@pytest.fixture
def table(tmp_path):
    (tmp_path / "server.yaml").write_text(TABLE.format(3), encoding="utf-8")
    return tmp_path / "server.yaml"


def test_the_questions_of_one_command_share_a_ceiling_and_the_next_command_has_its_own(table, monkeypatch):
    monkeypatch.setattr(limits, "COMMAND_STEPS", 3_000)
    question = f"{CLOSE} --bonus 5 --ac 12"
    refusal = run(table, lambda server: server.ask(f"compare {question}"))
    assert "one book at a time" in refusal.headline
    assert refusal.private
    assert "AC -2" in run(table, lambda server: server.ask(f"{CLOSE} --as-written")).headline
    assert ask(question, load_book("srd52")).to_dict()["odds"]["percent"] == [91, 91]


def test_a_ruling_that_cannot_be_checked_within_the_ceiling_is_left_to_the_command_line(table, monkeypatch):
    monkeypatch.setattr(limits, "COMMAND_STEPS", 100)
    assert run(table, add).headline.startswith("Nothing was recorded, because checking that takes more work")
    assert table.read_text(encoding="utf-8") == TABLE.format(3)
    rulings.add(table, "new", given=["the target is prone"], then=["+1 to hit"])
    assert [each.ruling.id for each in rulings.listed(table)] == ["own", "new"]


@pytest.mark.parametrize("name", shipped())
def test_whatever_a_shipped_book_offers_can_be_adopted_within_the_ceiling(name, tmp_path):
    headlines = {
        run(tmp_path / f"{offer.id}.yaml", lambda server, offer=offer: server.adopt_ruling(offer.id), name).headline
        for offer in load_book(name).offers
    }
    assert headlines == {f"Adopted for {load_book(name).title}"}


def test_a_full_table_takes_no_more_from_chat_but_still_answers_and_can_be_emptied(table):
    table.write_text(f"# {'x' * limits.CHAT_TABLE_BYTES}\n{TABLE.format(3)}", encoding="utf-8")
    for command in (add, lambda server: server.adopt_ruling("ties-hit")):
        assert "table has reached" in run(table, command).headline
    assert "AC -3" in run(table, lambda server: server.ask(CLOSE)).headline
    assert run(table, lambda server: server.drop_ruling("own")).headline == "Dropped."


def test_only_so_many_servers_books_are_kept_and_one_that_was_let_go_still_answers(tmp_path):
    books = []
    for number in range(1, MOST_RULED_BOOKS + 6):
        (file := tmp_path / f"{number}.yaml").write_text(TABLE.format(number), encoding="utf-8")
        assert f"AC -{number}." in run(file, lambda server: server.ask(CLOSE)).headline
        books.append(weakref.ref(SharedBookcase("spellchrome", file).open()))
    gc.collect()
    assert sum(book() is not None for book in books) == MOST_RULED_BOOKS
    assert "AC -1." in run(tmp_path / "1.yaml", lambda server: server.ask(CLOSE)).headline
