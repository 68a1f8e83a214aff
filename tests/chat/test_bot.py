"""The bot's commands, through discord.py's own machinery and simcord's model of Discord."""

import asyncio
import functools
import gc
import inspect
import logging
import re
import sys
from types import SimpleNamespace

import discord
import pytest
import simcord

from adjudicator.chat import discord_bot
from adjudicator.chat.server import Server
from adjudicator.load.shelf import find_book

CLOSE = "attack --melee --target prone"
HARSHER = {"id": "harsher", "replaces": "prone.close", "then": "AC -3"}


def server(env):
    guild = env.create_guild()
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    gms = guild.create_role("GM")
    roles = {"manager": [managers], "gm": [gms], "player": []}
    members = {name: guild.add_member(env.create_user(name), roles=held) for name, held in roles.items()}
    return SimpleNamespace(env=env, guild=guild, channel=guild.create_text_channel("game"), gms=gms, **members)


def on_discord(test):
    """Runs an async test whose first argument is a server that the bot has joined."""

    @functools.wraps(test)
    def run(tmp_path, **others):
        async def session():
            bot = discord_bot.Bot(tmp_path / "servers", find_book("spellchrome").resolve(), announce=lambda _: None)
            async with simcord.run(bot, shard_count=1, settle_timeout=120) as env:
                here = server(env)
                here.table = tmp_path / "servers" / f"discord-{here.guild.id}.yaml"
                await test(here, **others)

        asyncio.run(session())

    first, *rest = inspect.signature(test).parameters.values()
    run.__signature__ = inspect.Signature([first.replace(name="tmp_path"), *rest])
    return run


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """However busy the machine, a reply counts as ready at once."""
    monkeypatch.setattr(discord_bot, "_AT_ONCE", 100)
    monkeypatch.setattr(discord_bot, "_HINT", 100)


def sent(result):
    return list({each.id: each for each in [result.response, *result.followups] if each and each.content}.values())


def said(result):
    return "\n".join(message.content for message in sent(result))


async def ask(here, question=CLOSE, channel=None, **options):
    return await here.player.slash(channel or here.channel, "ask", question=question, **options)


@on_discord
async def test_an_answer_gives_the_verdict_the_book_and_a_citation_and_a_button_gives_the_rest(here):
    short = await ask(here, "he's prone and I stab him")
    assert not short.ephemeral
    for part in ("**No penalty to hit. Target's AC -2.**", "Spellchrome", "*(Prone)*"):
        assert part in said(short)
    assert "prone.close" not in said(short)
    whole = await here.player.click(short.response, label="Why?")
    for part in ("**No penalty to hit. Target's AC -2.**", "`prone.close`", "Chapter 8 > Prone"):
        assert part in said(whole)
    assert not whole.response.components


@on_discord
async def test_a_button_answers_its_branch_and_keeps_the_warning_about_unread_words(here):
    asked = await ask(here, "shooting a prone guy qwertyuiop")
    pressed = said(await here.gm.click(asked.response, label="Up to 10 feet"))
    echo, first_line, *_ = pressed.split("\n")
    assert echo == "> Up to 10 feet"
    assert 'Target\'s AC -2, not counting "qwertyuiop"' in first_line
    assert "It depends" not in pressed
    assert "--" not in pressed


@on_discord
async def test_each_member_follows_up_their_own_question_in_each_channel(here):
    other = here.guild.create_text_channel("other")
    await ask(here, "shooting a prone guy")
    await ask(here, "I stab the orc", channel=other)
    await here.gm.slash(here.channel, "ask", question="I shoot into melee")
    assert "**No penalty to hit. Target's AC -2.**" in said(await ask(here, "10 ft"))
    assert "**-2 to hit.**" in said(await ask(here, "and it's dim", channel=other))
    assert "**-6 to hit.**" in said(await here.gm.slash(here.channel, "ask", question="and it's dim"))


@on_discord
async def test_a_button_under_a_follow_up_amends_the_whole_question_whoever_presses_and_whenever(here):
    await ask(here, "I shoot into melee")
    asked = await ask(here, "and the target is prone")
    await ask(here, "I stab the orc in dim light")
    assert "**-4 to hit. Target's AC -2.**" in said(await here.gm.click(asked.response, label="Up to 10 feet"))


@on_discord
async def test_a_public_line_does_not_follow_up_a_private_question(here):
    await ask(here, "shooting a prone guy", private=True)
    assert "prone" not in said(await ask(here, "why?"))
    assert "prone" in said(await ask(here, "why?", private=True))


@on_discord
async def test_an_entry_has_a_button_for_its_clauses(here):
    for entry in (await ask(here, "what is prone"), await here.player.slash(here.channel, "rule", words="prone")):
        assert "Then AC -2" not in said(entry)
        assert "Then AC -2" in said(await here.gm.click(sent(entry)[-1], label="Clauses"))


@on_discord
async def test_an_answer_leads_to_the_credits_and_they_include_what_a_book_extends(here):
    assert "-# SRD 5.2.1 · /credits" in said(await ask(here, f"{CLOSE} --book srd52"))
    everything = said(await here.player.slash(here.channel, "credits"))
    await here.manager.slash(here.channel, "book", name="srd52")
    for text in (everything, said(await here.player.slash(here.channel, "book"))):
        assert "System Reference Document 5.2.1" in text
        assert "System Reference Document 5.1" in text


@on_discord
async def test_a_private_answer_stays_private_through_its_buttons(here):
    asked = await ask(here, "attack --target prone", private=True)
    assert asked.ephemeral
    assert (await here.player.click(asked.response, label="Up to 10 feet")).ephemeral


@on_discord
async def test_a_button_asks_the_book_that_its_question_did(here):
    asked = await ask(here, "attack --target prone")
    await here.manager.slash(here.channel, "book", name="9e")
    assert "Spellchrome" in said(await here.player.click(asked.response, label="Up to 10 feet"))


@on_discord
async def test_after_a_restart_a_short_question_s_button_works_and_a_long_one_s_says_it_has_lapsed(here):
    short, long = [await ask(here, "attack" + " --target prone" * times) for times in (1, 20)]
    assert "AC -2" in said(await here.player.click(long.response, label="Up to 10 feet"))
    await here.env.restart_bot(discord_bot.Bot(here.table.parent, here.env.bot.book, announce=lambda _: None))
    assert "AC -2" in said(await here.player.click(short.response, label="Up to 10 feet"))
    assert "lapsed" in said(await here.player.click(long.response, label="Up to 10 feet"))


@on_discord
async def test_rule_and_compare_are_answered(here):
    assert "Then AC -2" in said(await here.player.slash(here.channel, "rule", words="prone.close"))
    assert "Flanking" in said(await here.player.slash(here.channel, "rule"))
    compared = sent(await ask(here, f"compare {CLOSE}"))[0].content
    assert "**Spellchrome** No penalty to hit. Target's AC -2." in compared
    assert "**9e**" in compared


@on_discord
async def test_a_book_is_set_for_one_channel_or_for_the_rest_of_the_server(here):
    other = here.guild.create_text_channel("other")
    await here.manager.slash(here.channel, "book", name="9E")
    assert "-# 9e" in said(await ask(here))
    assert "-# Spellchrome" in said(await ask(here, channel=other))
    await here.manager.slash(other, "book", name="srd52", server=True)
    assert "5.2" in said(await here.player.slash(here.guild.create_text_channel("new"), "book")).split("\n")[0]
    assert "-# 9e" in said(await ask(here))


@on_discord
async def test_a_ruling_holds_in_its_own_server_only_until_it_is_dropped(here):
    there = server(here.env)
    recorded = said(await here.manager.slash(here.channel, "ruling add", **HARSHER))
    assert "**After** No penalty to hit. Target's AC -3." in recorded
    assert re.search("For example: .*prone", recorded)
    assert "--" not in recorded
    assert "AC -3" in said(await ask(here))
    assert "harsher" in said(await here.player.slash(here.channel, "ruling list"))
    assert "AC -3" not in said(await ask(there))
    assert "harsher" not in said(await there.player.slash(there.channel, "ruling list"))
    assert await there.manager.autocomplete(there.channel, "ruling drop", "id", "") == []
    await there.manager.slash(there.channel, "ruling drop", id="harsher")
    assert "AC -3" in said(await ask(here))
    await here.manager.slash(here.channel, "ruling drop", id="harsher")
    assert "AC -3" not in said(await ask(here))


@on_discord
async def test_another_reading_is_offered_as_a_command_that_adopts_it(here):
    question = "attack --blind-fire --attacker blind"
    (name,) = re.findall(r"`/ruling adopt name:(darkness\S+)`", said(await ask(here, question)))
    assert name in said(await here.player.slash(here.channel, "ruling adopt"))
    await here.manager.slash(here.channel, "ruling adopt", name=name)
    assert "**-12 to hit" in said(await ask(here, question))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("book", {"name": "9e"}),
        ("book", {"name": "9e", "server": True}),
        ("ruling add", {"id": "more", "given": "a prone attacker", "then": "-1 to hit"}),
        ("ruling adopt", {"name": "darkness-adds-to-blind-fire"}),
        ("ruling drop", {"id": "harsher"}),
    ],
)
@on_discord
async def test_only_a_manager_or_the_named_role_changes_anything(here, command, options):
    await here.manager.slash(here.channel, "ruling add", **HARSHER)
    assert "Only someone" in said(await here.gm.slash(here.channel, command, **options))
    await here.manager.slash(here.channel, "ruling gm-role", role=here.gms)
    before = here.table.read_text()
    lookalike = here.guild.add_member(here.env.create_user("sly"), roles=[here.guild.create_role(str(here.gms.id))])
    for member in (here.player, lookalike):
        refused = await member.slash(here.channel, command, **options)
        assert refused.ephemeral
        assert "Only someone" in said(refused)
    assert here.table.read_text() == before
    await here.gm.slash(here.channel, command, **options)
    assert here.table.read_text() != before


@on_discord
async def test_only_a_manager_names_the_gm_role_or_takes_it_away(here):
    await here.manager.slash(here.channel, "ruling gm-role", role=here.gms)
    assert "Only someone" in said(await here.gm.slash(here.channel, "ruling gm-role", role=here.guild.default_role))
    await here.manager.slash(here.channel, "ruling gm-role")
    assert "Only someone" in said(await here.gm.slash(here.channel, "book", name="9e"))


@on_discord
async def test_a_direct_message_is_answered_as_written_and_changes_nothing(here):
    user = here.env.create_user("visitor")
    here.guild.add_member(user)
    assert "AC -2" in said(await user.slash("ask", question=CLOSE))
    assert "belong to a server" in said(await user.slash("book", name="9e"))
    assert not here.table.parent.exists()


@on_discord
async def test_no_command_takes_a_path(here, write_book):
    folder = str(write_book("format: 1\nextends: spellchrome\ntitle: Mine\n"))
    assert "cannot name a folder" in said(await here.manager.slash(here.channel, "book", name=folder))
    assert "cannot name a folder" in said(await ask(here, f"attack --book {folder}"))
    assert "cannot name a file" in said(await ask(here, f"attack --table {here.table}"))


@on_discord
async def test_what_users_type_stays_text_and_pings_nobody(here):
    words = "@everyone <@1> <@&2> **bold** ||spoiler|| [a](http://127.0.0.1/) `code` \u202e"
    results = [
        await here.manager.slash(here.channel, "ruling add", **HARSHER, why=f"# {words}"),
        await ask(here, f"{CLOSE} --why"),
        await here.player.slash(here.channel, "rule", words="prone"),
        await ask(here, words),
        await here.player.slash(here.channel, "rule", words=words),
    ]
    for text in map(said, results):
        assert r"\*\*bold\*\*" in text
        assert not re.search(r"@everyone|<@[0-9&]|\|\||(?<!\\)[\[<]|http://|`code`|\u202e|^\s*# ", text, re.MULTILINE)
    bodies = [request.json for request in here.env.http_requests if request.method == "POST"]
    assert len(bodies) >= len(results)
    assert all(body.get("data", body)["allowed_mentions"] == {"parse": []} for body in bodies)


@pytest.mark.parametrize(("count", "attached"), [(3, False), (40, True)])
@on_discord
async def test_a_long_answer_is_split_or_attached_and_never_lost(here, count, attached):
    here.table.parent.mkdir()
    ruling = "- {{id: r{0}, why: '{1} end{0}x', given: a prone defender, then: AC -1}}\n"
    here.table.write_text(
        "format: 1\nbook: spellchrome\nrulings:\n" + "".join(ruling.format(n, "🎲_" * 200) for n in range(count)),
        encoding="utf-8",
    )
    result = await ask(here, "attack --target prone --why", private=True)
    parts = sent(result)
    assert len(parts) > 1
    assert all(part.ephemeral and len(part.content.encode("utf-16-le")) <= 4_000 for part in parts)
    assert bool(parts[-1].attachments) == attached
    assert parts[-1].components
    whole = (await parts[-1].attachments[0].read()).decode() if attached else said(result)
    assert all(f"end{n}x" in whole for n in range(count))


@pytest.mark.parametrize(
    ("command", "option", "typed", "offered"),
    [
        ("ask", "question", "attack --cover p", "attack --cover poor"),
        ("ask", "question", "attack --", "attack --melee"),
        ("ask", "question", "x" * 94 + " pr", "x" * 94 + " prone"),
        ("ask", "question", "x" * 150 + " pr", None),
        ("rule", "words", "prone.c", "prone.close"),
        ("book", "name", "9", "9e"),
        ("ruling add", "replaces", "", "blind-fire.steps"),
        ("ruling add", "settles", "prone", "prone.far"),
        ("ruling adopt", "name", "darkness", "darkness-adds-to-blind-fire"),
    ],
    ids=range(9),
)
@on_discord
async def test_autocomplete_offers_whole_values_within_discord_s_limits(here, command, option, typed, offered):
    choices = await here.player.autocomplete(here.channel, command, option, typed)
    assert len(choices) <= 25
    assert all(1 <= len(choice[key]) <= 100 for choice in choices for key in ("name", "value"))
    assert offered in [choice["value"] for choice in choices] if offered else not choices


@on_discord
async def test_autocomplete_starts_with_questions_in_words(here):
    offered = [choice["value"] for choice in await here.player.autocomplete(here.channel, "ask", "question", "")]
    assert offered
    assert all(each.endswith("?") and "--" not in each for each in offered)


@on_discord
async def test_in_a_crowd_a_command_is_acknowledged_first_and_a_private_one_stays_private(here, monkeypatch):
    monkeypatch.setattr(discord_bot, "_CROWD", 0)
    result = await ask(here, private=True)
    (first, *_) = (request.json for request in here.env.http_requests if request.path.endswith("/callback"))
    assert first["type"] == discord.InteractionResponseType.deferred_channel_message.value
    assert "AC -2" in said(result)
    assert all(message.ephemeral for message in sent(result))


@on_discord
async def test_no_bad_command_stops_the_bot_or_shows_the_host_s_paths(here, monkeypatch, caplog):
    refused = await ask(here, "attack --covr")
    assert refused.ephemeral
    assert "--cover" in said(refused)

    with monkeypatch.context() as patch:
        patch.setattr(Server, "rule", lambda *_: 1 / 0)
        assert "fault in the bot" in said(await here.player.slash(here.channel, "rule"))
    assert "ZeroDivisionError" in caplog.text

    here.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ask(here)
    assert "did not reach Discord" in caplog.text

    missing = said(await here.manager.slash(here.channel, "ruling drop", id="none"))
    here.table.parent.mkdir(exist_ok=True)
    here.table.write_text("format: 1\nbook: [")
    broken = said(await ask(here))
    assert here.table.name in broken
    assert "servers" not in missing + broken
    assert await here.player.autocomplete(here.channel, "ask", "question", "att") == []

    here.table.unlink()
    assert "AC -2" in said(await ask(here))


def test_the_bot_frees_its_garbage_though_the_command_line_put_that_off(tmp_path, monkeypatch):
    held = []

    def make_garbage(*_):
        gc.collect()
        for _ in range(50_000):
            cycle = []
            cycle.append(cycle)
        held.append(gc.collect())

    monkeypatch.setattr(discord_bot, "_run", make_garbage)
    threshold, interval = gc.get_threshold(), sys.getswitchinterval()
    gc.set_threshold(200_000)
    try:
        discord_bot.serve("token", tmp_path, tmp_path)
    finally:
        gc.set_threshold(*threshold)
        sys.setswitchinterval(interval)
    assert held[0] < 5_000


def test_the_log_never_holds_the_token():
    error = ValueError("header Bot s3cret\x1b[2J")
    record = logging.LogRecord("discord", logging.ERROR, "", 0, "sent %s", ("s3cret",), (ValueError, error, None))
    assert not re.search("s3cret|\x1b", discord_bot._Redacting("s3cret").format(record))


@on_discord
async def test_a_sentence_is_a_ruling_and_only_a_gm_may_give_one(here):
    sentence = "anyone shoved into the millstone takes 2d6"
    await here.player.slash(here.channel, "ruling add", sentence=sentence)
    assert not here.table.exists()
    assert "kept as words" in said(await here.manager.slash(here.channel, "ruling add", sentence=sentence))
    assert "millstone takes 2d6" in said(await ask(here, "what did we rule about the millstone?"))


@on_discord
async def test_a_server_keeps_its_party_and_its_own_things(here):
    await here.manager.slash(here.channel, "book", name="srd52")
    await here.manager.slash(here.channel, "party add", name="Brenna", who="level 5 elf rogue with a shortbow")
    assert "Brenna" in said(await here.player.slash(here.channel, "party list"))
    assert "of Brenna" in said(await ask(here, "Brenna shoots the ogre 30 feet away"))
    await here.manager.slash(here.channel, "party drop", name="Brenna")
    assert "Brenna" not in said(await here.player.slash(here.channel, "party list"))
    await here.manager.slash(here.channel, "ruling thing", name="ogre", figures="ac=15")
    assert "15" in said(await ask(here, "what is an ogre's AC"))
