"""The real process, against a stand-in on 127.0.0.1."""

import asyncio
import signal
import subprocess
import sys

import discord
import pytest
from chat.stand_in import APPLICATION, MANAGE_SERVER, TOKEN, StandIn, running

from adjudicator.chat.workers import MOST_WAITING
from adjudicator.table.file import locked

CLOSE = "attack --melee --target prone"
PATIENCE = 120  # only so that a hang ends


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_the_bot_connects_answers_reconnects_and_stops_without_showing_its_token(tmp_path):
    async def session():
        stand_in = StandIn()

        async def say(server, name, **options):
            exchange = await stand_in.command(server, name, **options)
            await exchange.done.wait()
            return exchange.messages[0]["content"]

        async with running(stand_in, tmp_path) as process:
            await stand_in.connected.wait()
            contexts = {command["name"]: command["contexts"] for command in stand_in.commands}
            assert contexts == {
                "ask": [0, 1],
                "rule": [0, 1],
                "book": [0, 1],
                "credits": [0, 1],
                "ruling": [0],
                "party": [0],
            }
            assert stand_in.identify["intents"] == discord.Intents(guilds=True).value
            ruling = {"id": "harsher", "replaces": "prone.close", "then": "AC -3"}
            assert "Only someone" in await say(1, "ruling add", **ruling)
            assert "Recorded" in await say(1, "ruling add", permissions=MANAGE_SERVER, **ruling)
            await stand_in.drop_connection()
            assert "AC -3" in await say(1, "ask", question=CLOSE)
            assert "AC -3" not in await say(2, "ask", question=CLOSE)
            process.send_signal(signal.SIGINT)
            out, errors = await process.communicate()
        assert (process.returncode, errors) == (0, b"")
        assert f"client_id={APPLICATION}&scope=bot+applications.commands&permissions=0" in out.decode()
        assert TOKEN not in out.decode()

    asyncio.run(asyncio.wait_for(session(), PATIENCE))


def test_slow_work_is_acknowledged_first_and_holds_up_no_question(tmp_path):
    async def session():
        stand_in = StandIn()
        async with running(stand_in, tmp_path):
            await stand_in.connected.wait()
            with locked(tmp_path / "discord-1.yaml"):
                waiting = [await stand_in.command(1, "book", permissions=MANAGE_SERVER, name="9e") for _ in range(3)]
                question = await stand_in.command(1, "ask", question=CLOSE)
                await asyncio.gather(question.done.wait(), *(each.heard.wait() for each in waiting))
                assert not any(each.messages for each in waiting)
            await asyncio.gather(*(each.done.wait() for each in waiting))
            assert all("now plays 9e" in each.messages[0]["content"] for each in waiting)
            assert all(each.routes == ["edit"] for each in waiting)

    asyncio.run(asyncio.wait_for(session(), PATIENCE))


async def said(exchange):
    await exchange.done.wait()
    return exchange.messages[0]["content"]


def test_a_server_whose_commands_are_stuck_holds_up_no_other_and_its_queue_is_bounded(tmp_path):
    async def session():
        stand_in = StandIn()
        async with running(stand_in, tmp_path):
            await stand_in.connected.wait()
            change = {"permissions": MANAGE_SERVER, "name": "9e"}
            with locked(tmp_path / "discord-1.yaml"):
                stuck = [await stand_in.command(1, "book", **change) for _ in range(MOST_WAITING)]
                await asyncio.gather(*(each.heard.wait() for each in stuck))
                assert "now plays 9e" in await said(await stand_in.command(2, "book", **change))
                assert "Too many commands" in await said(await stand_in.command(1, "book", **change))
                assert not any(each.messages for each in stuck)
            assert all("now plays 9e" in text for text in await asyncio.gather(*map(said, stuck)))

    asyncio.run(asyncio.wait_for(session(), PATIENCE))


def test_the_gm_role_counts_in_a_server_that_the_bot_has_not_joined(tmp_path):
    (tmp_path / "discord-1.yaml").write_text("format: 1\nbook: spellchrome\nchat: {gm_role: '55'}\n", encoding="utf-8")

    async def session():
        stand_in = StandIn()
        async with running(stand_in, tmp_path):
            await stand_in.connected.wait()
            assert "Only someone" in await said(await stand_in.command(1, "book", roles=["56"], name="9e"))
            assert "now plays 9e" in await said(await stand_in.command(1, "book", roles=["56", "55"], name="9e"))

    asyncio.run(asyncio.wait_for(session(), PATIENCE))


def test_a_bot_that_outgrows_its_shards_takes_more_and_answers_on_each(tmp_path):
    async def session():
        stand_in = StandIn()
        stand_in.shards_needed = 2
        async with running(stand_in, tmp_path):
            await stand_in.connected.wait()
            assert stand_in.identify["shard"] == [1, 2]
            for server in (1, 1 << 22):
                assert "AC -2" in await said(await stand_in.command(server, "ask", question=CLOSE))

    asyncio.run(asyncio.wait_for(session(), PATIENCE))


@pytest.mark.parametrize(
    ("token", "fault", "message"),
    [
        ("", {}, "DISCORD_TOKEN is not set"),
        ("Bot wrong.token", {}, "stray character"),
        ("wrong.token", {}, "Discord refused DISCORD_TOKEN"),
        (TOKEN, {"close_with": 4004}, "Discord refused DISCORD_TOKEN"),
        (TOKEN, {"close_with": 4011}, "code 4011. Update"),
        (TOKEN, {"refuses_commands": True}, "Discord refused the bot's commands (Invalid Form Body"),
        (TOKEN, {"gateway_up": False}, "Cannot reach Discord"),
    ],
)
def test_a_bot_that_cannot_start_says_why_in_one_line(tmp_path, token, fault, message):
    async def session():
        stand_in = StandIn()
        vars(stand_in).update(fault)
        async with running(stand_in, tmp_path, token) as process:
            _, errors = await process.communicate()
        return process.returncode, errors.decode()

    status, errors = asyncio.run(asyncio.wait_for(session(), PATIENCE))
    assert (status, errors.count("\n")) == (2, 1), errors
    assert message in errors
    assert not token or token not in errors


def test_a_missing_extra_is_named():
    without = "import sys; sys.modules['discord'] = None; from adjudicator.cli.main import main; main()"
    run = subprocess.run([sys.executable, "-c", without, "bot"], capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert 'pip install ".[discord]"' in run.stderr
