"""Discord's transport: its limits and its three seconds. What a command means is in server.py."""

import asyncio
import gc
import hashlib
import io
import logging
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import aiohttp
import discord
import yarl
from discord import Interaction, app_commands

from ..errors import AdjudicatorError
from ..show.rows import printable
from .buttons import Button, Press
from .discord_commands import add_commands
from .markdown import clipped, messages, plain_text, size
from .memory import Memory
from .post import Post
from .server import ChatUser, Server, last_questions
from .workers import Workers

_log = logging.getLogger(__name__)

_MESSAGE, _LABEL, _SHORT, _MANY = 2_000, 80, 100, 25
_MOST_MESSAGES = 3
_SHORTENED = "That is too long for chat, so this is only the start. The attached file has all of it."
# Seconds. A reply that is ready at once needs no "thinking", and can still be made private if it is a refusal.
_AT_ONCE, _HINT = 0.4, 2.0
_CROWD = 4
_MOST_PRESSES = 10_000
_BUSY = "Too many commands from here are waiting. Ask again once they have been answered."
# The codes with which Discord closes the gateway.
_BAD_TOKEN, _TOO_FEW_SHARDS = 4004, 4011
_UPDATE = "Update adjudicator and discord.py, and report it if that does not help."


class Bot(discord.AutoShardedClient):
    def __init__(self, tables: Path, book: Path, announce: Callable[[str], None] = print) -> None:
        super().__init__(intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none())
        self.tables, self.book, self.announce = tables, book, announce
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        # Few threads, since each competes with the event loop. Apart, so that vetting a ruling holds up no question.
        self.questions, self.changes, self.hints = Workers(threads=2), Workers(threads=2), Workers(threads=2)
        self.last_questions = last_questions()
        self._presses: Memory[Press] = Memory(most=_MOST_PRESSES)
        self._in_hand = 0
        add_commands(self)

    async def setup_hook(self) -> None:
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            reason = printable(error.text)
            raise AdjudicatorError(f"Discord refused the bot's commands ({reason}). {_UPDATE}") from None
        link = discord.utils.oauth_url(self.application_id or 0, permissions=discord.Permissions.none())
        self.announce(f"Invite the bot to a server with this link:\n{link}")

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        # discord.py would try the very first connection again for ever, and whoever started the bot is waiting.
        if shard_id == 0 and not initial:
            raise AdjudicatorError("Cannot reach Discord's gateway. Check the network, and try again.")
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def on_ready(self) -> None:
        self.announce(f"Connected. Each server's table is kept in {self.tables}. Ctrl-C stops the bot.")

    async def close(self) -> None:
        await super().close()
        for workers in (self.questions, self.changes, self.hints):
            workers.close()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        name, message = str(dict(interaction.data or {}).get("custom_id")), interaction.message
        press, label = self._presses.recall(name) or Press.from_text(name), _label(message, name)
        private = bool(message and message.flags.ephemeral)
        await self.answer(interaction, lambda server: server.press(press, label, private), private)

    def server(self, interaction: Interaction) -> Server:
        user, allowed = interaction.user, interaction.permissions
        roles = _roles(user) if isinstance(user, discord.Member) else []
        member = ChatUser(user.display_name, allowed.manage_guild or allowed.administrator, roles, str(user.id))
        channels = [interaction.channel_id, getattr(interaction.channel, "parent_id", None)]
        table = self.tables / f"discord-{interaction.guild_id}.yaml" if interaction.guild_id else None
        return Server(table, self.book, [str(each) for each in channels if each], member, self.last_questions)

    async def answer(
        self,
        interaction: Interaction,
        command: Callable[[Server], Post],
        private: bool = False,
        workers: Workers | None = None,
    ) -> None:
        def prepare(server: Server) -> tuple[Post, list[str]]:
            post = server.run(command)
            return post, messages(post, _MESSAGE)

        workers, asker = workers or self.questions, _asker(interaction)
        self._in_hand += 1
        try:
            # In a crowd, starting the work would only take time from the acknowledgements.
            if self._in_hand > _CROWD and workers.has_room_for(asker):
                await interaction.response.defer(ephemeral=private, thinking=True)
            if not workers.has_room_for(asker):
                await self._send(interaction, Post(_BUSY), [_BUSY], private or not interaction.response.is_done())
                return
            work = workers.start(asker, partial(prepare, self.server(interaction)))
            await asyncio.wait([work], timeout=_AT_ONCE)
            if not (work.done() or interaction.response.is_done()):
                await interaction.response.defer(ephemeral=private, thinking=True)
            post, texts = await work
            await self._send(interaction, post, texts, private or (post.private and not interaction.response.is_done()))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            _log.warning("A reply did not reach Discord: %s", _cause(error))
        finally:
            self._in_hand -= 1

    async def _send(self, interaction: Interaction, post: Post, texts: list[str], private: bool) -> None:
        parts: list[dict[str, Any]] = [{"content": text} for text in texts]
        if len(parts) > _MOST_MESSAGES:
            whole = discord.File(io.BytesIO(plain_text(post).encode()), "answer.txt")
            parts[_MOST_MESSAGES - 1 :] = [{"content": _SHORTENED, "file": whole}]
        if post.buttons:
            parts[-1]["view"] = self._view(post.buttons)
        if interaction.response.is_done():
            # The first part takes the place of "thinking". It is as private as that was, and its links are escaped.
            await interaction.edit_original_response(**parts.pop(0), allowed_mentions=self.allowed_mentions)
        for part in parts:
            send = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
            await send(**part, ephemeral=private, suppress_embeds=True, allowed_mentions=self.allowed_mentions)  # type: ignore[arg-type]

    def _view(self, buttons: Sequence[Button]) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        labels = {self._name(press): label for label, press in buttons}
        # The last is "Why?", which no crowd of branches should push out.
        *firsts, last = labels
        for name in (*firsts[: _MANY - 1], last):
            view.add_item(discord.ui.Button(label=clipped(labels[name], _LABEL), custom_id=name))
        # Presses arrive at on_interaction. A view left running would be held for ever.
        view.stop()
        return view

    def _name(self, press: Press) -> str:
        """A button carries its whole question if that fits, and then still works after a restart."""
        text = press.to_text()
        if text and text.isprintable() and size(text) <= _SHORT:
            return text
        name = f"long:{hashlib.sha256(ascii(press).encode()).hexdigest()}"
        self._presses.keep(name, press)
        return name

    def hint(self, field: str) -> Callable[[Interaction, str], Awaitable[list[app_commands.Choice[str]]]]:
        async def choices(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
            if not self.hints.has_room_for(asker := _asker(interaction)):
                return []
            work = self.hints.start(asker, partial(self.server(interaction).suggest, field, typed))
            await asyncio.wait([work], timeout=_HINT)
            if not work.done():
                work.cancel()
                return []
            found: list[str] = []
            with suppress(AdjudicatorError):
                found = work.result()
            # A choice that was cut short would send a different question.
            fitting = dict.fromkeys(text for text in found if text.strip() and clipped(text, _SHORT) == text)
            return [app_commands.Choice(name=text, value=text) for text in list(fitting)[:_MANY]]

        return choices


def _asker(interaction: Interaction) -> int:
    """Whose turn a command takes: its server's or, in a direct message, its user's."""
    return interaction.guild_id or interaction.user.id


def _label(message: discord.Message | None, name: str) -> str:
    """What the pressed button says."""
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []
    buttons = (each for row in rows for each in row.children if isinstance(each, discord.Button))
    return next((each.label or "" for each in buttons if each.custom_id == name), "")


def _roles(member: discord.Member) -> list[tuple[str, str]]:
    """Each role's id, and its name if Discord has told the bot that.

    `member.roles` holds only those of a server that the bot has joined, and an app without the `bot` scope joins
    none. discord.py has no public way to the ids that came with the interaction.
    """
    everyone = member.guild.id
    names = {role.id: role.name for role in member.roles}
    return [(str(number), names.get(number, "")) for number in (everyone, *member._roles)]


def _cause(error: BaseException) -> str:
    """In one line, and without the request's address, which can hold a token."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return getattr(error, "strerror", None) or type(error).__name__


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(map(printable, super().format(record).replace(self._token, "[token]").split("\n")))


def _worth_logging(record: logging.LogRecord) -> bool:
    message = str(record.msg)
    if message.startswith(("Attempting a reconnect", "Failed to connect for shard")):
        record.exc_info = None  # a laptop that slept is no fault
    # The first shard's failure ends the bot, with a message of its own.
    return not (message.startswith("Failed to connect for shard") and record.args == (0,))


def serve(token: str, tables: Path, book: Path) -> None:
    """Run until Ctrl-C."""
    # The event loop waits this long for a busy thread at every read and write. At 5 ms, a crowd misses its deadline.
    sys.setswitchinterval(0.0002)
    # The command line puts collection off, for a quick start. Here, the books that were let go would pile up.
    gc.set_threshold(2_000)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    log = logging.StreamHandler()
    log.setFormatter(_Redacting(token))
    log.addFilter(_worth_logging)
    logging.basicConfig(level=logging.WARNING, handlers=[log])
    refused = "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page, and set it again."
    try:
        _run(token, tables, book)
    except discord.LoginFailure:
        raise AdjudicatorError(refused) from None
    except discord.ConnectionClosed as error:
        # discord.py reconnects after any code that trying again could mend.
        closed = f"Discord closed the connection for good, with code {error.code}. {_UPDATE}"
        raise AdjudicatorError(refused if error.code == _BAD_TOKEN else closed) from None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        raise AdjudicatorError(f"Cannot reach Discord ({_cause(error)}). Check the network, and try again.") from None


def _run(token: str, tables: Path, book: Path) -> None:
    """A bot asks Discord how many shards to use only as it starts, so one that outgrows them starts afresh."""
    too_few = 0
    while True:
        bot = Bot(tables, book, announce=partial(print, flush=True))
        try:
            bot.run(token, log_handler=None)
            return
        except discord.ConnectionClosed as error:
            if error.code != _TOO_FEW_SHARDS or bot.shard_count <= too_few:
                raise
            too_few = bot.shard_count
