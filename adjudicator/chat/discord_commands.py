"""The slash commands, as Discord is told of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import discord
from discord import Interaction, app_commands

from .. import limits
from ..errors import AdjudicatorError
from .post import Post
from .server import Server

if TYPE_CHECKING:
    from .discord_bot import Bot

Text = app_commands.Range[str, 1, limits.QUESTION_LENGTH]
_IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)


def add_commands(bot: "Bot") -> None:
    _add_questions(bot)
    _add_rulings(bot)
    _add_party(bot)


def _hinted(bot: "Bot", **fields: str) -> Callable[[Any], Any]:
    hints: dict[str, Any] = {option: bot.hint(field) for option, field in fields.items()}
    return app_commands.autocomplete(**hints)


def _add_questions(bot: "Bot") -> None:
    @bot.tree.command(description="Ask a rules question, or follow up your last one")
    @app_commands.describe(question="Such as: shooting a prone guy in the dark", private="Show the answer only to you")
    @_hinted(bot, question="question")
    async def ask(interaction: Interaction, question: Text, private: bool = False) -> None:
        await bot.answer(interaction, lambda server: server.ask(question, private), private)

    @bot.tree.command(description="Look a rule up")
    @app_commands.describe(words="A name, slang or a question; leave out for the topics", private="Show it only to you")
    @_hinted(bot, words="rule")
    async def rule(interaction: Interaction, words: Text = "", private: bool = False) -> None:
        await bot.answer(interaction, lambda server: server.rule(words), private)

    @bot.tree.command(description="Show or set the rulebook of this channel")
    @app_commands.describe(name="The book to play", server="Set it for every channel with no book of its own")
    @_hinted(bot, name="book")
    async def book(interaction: Interaction, name: Text = "", server: bool = False) -> None:
        await bot.answer(interaction, lambda here: here.book(name, server), workers=bot.changes)

    @bot.tree.command(description="Show the sources and licences of the rulebooks")
    @app_commands.describe(private="Show them only to you")
    async def credits(interaction: Interaction, private: bool = False) -> None:
        await bot.answer(interaction, Server.credits, private)


def _add_rulings(bot: "Bot") -> None:
    ruling = app_commands.Group(name="ruling", description="This server's own rulings", allowed_contexts=_IN_SERVERS)

    @ruling.command(name="list", description="List the rulings for this channel's book")
    async def list_rulings(interaction: Interaction) -> None:
        await bot.answer(interaction, Server.list_rulings)

    @ruling.command(description="Check a ruling, show what it changes and record it")
    @app_commands.describe(
        sentence="The whole ruling, such as: higher ground gives +1 to hit",
        id="With steps in place of a sentence: a name for it, such as prone-reach",
        given="When it applies, with ; between steps",
        then="What it does, with ; between steps",
        replaces="The clause whose place it takes",
        settles="The GM's call that it grants for good",
        amount="The size of the call that it settles",
        why="The reason, which answers will quote",
    )
    @_hinted(bot, replaces="clause", settles="call")
    async def add(
        interaction: Interaction,
        sentence: Text = "",
        id: Text = "",
        given: Text = "",
        then: Text = "",
        replaces: Text = "",
        settles: Text = "",
        amount: int | None = None,
        why: Text = "",
    ) -> None:
        def record(server: Server) -> Post:
            if sentence and any((id, given, then, replaces, settles)):
                raise AdjudicatorError("Give the ruling either as a sentence or as an id and its steps, and not both.")
            if sentence:
                return server.add_sentence(sentence, why)
            return server.add_ruling(
                id, given=given, then=then, replaces=replaces, settles=settles, amount=amount, why=why
            )

        await bot.answer(interaction, record, workers=bot.changes)

    @ruling.command(description="Add a feat, spell or creature that the book lacks, or change a figure of one")
    @app_commands.describe(
        name="What it is called",
        kind="For a new one: such as feat, spell, creature or weapon",
        does="What it does, in your own words",
        figures="Such as: damage=1d10; reach=10",
        like="Another thing, to take its figures from",
    )
    async def thing(
        interaction: Interaction, name: Text, kind: Text = "", does: Text = "", figures: Text = "", like: Text = ""
    ) -> None:
        await bot.answer(interaction, lambda here: here.add_thing(name, kind, does, figures, like), workers=bot.changes)

    @ruling.command(description="Adopt another reading or a house rule that comes with the book")
    @app_commands.describe(name="Leave out to see the choices")
    @_hinted(bot, name="offer")
    async def adopt(interaction: Interaction, name: Text = "") -> None:
        await bot.answer(interaction, lambda server: server.adopt_ruling(name), workers=bot.changes)

    @ruling.command(description="Remove a ruling")
    @app_commands.describe(id="The ruling, or the name of an adopted set")
    @_hinted(bot, id="ruling")
    async def drop(interaction: Interaction, id: Text) -> None:
        await bot.answer(interaction, lambda server: server.drop_ruling(id), workers=bot.changes)

    @ruling.command(name="gm-role", description="Name the role that may change rulings and books")
    @app_commands.describe(role="Leave out to have none")
    async def gm_role(interaction: Interaction, role: discord.Role | None = None) -> None:
        named = (str(role.id), role.name) if role else None
        await bot.answer(interaction, lambda server: server.name_gm_role(named), workers=bot.changes)

    bot.tree.add_command(ruling)


def _add_party(bot: "Bot") -> None:
    party = app_commands.Group(name="party", description="This server's characters", allowed_contexts=_IN_SERVERS)

    @party.command(description="Add someone to the party, or describe them afresh")
    @app_commands.describe(name="What the table calls them", who="Such as: level 5 elf rogue with a shortbow")
    async def add(interaction: Interaction, name: Text, who: Text) -> None:
        await bot.answer(interaction, lambda server: server.add_member(name, who), workers=bot.changes)

    @party.command(name="list", description="List the party")
    async def list_party(interaction: Interaction) -> None:
        await bot.answer(interaction, Server.list_party)

    @party.command(description="Take someone out of the party")
    @app_commands.describe(name="Who leaves")
    @_hinted(bot, name="member")
    async def drop(interaction: Interaction, name: Text) -> None:
        await bot.answer(interaction, lambda server: server.drop_member(name), workers=bot.changes)

    bot.tree.add_command(party)
