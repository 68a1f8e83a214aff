"""What each command means in one chat server, whatever the service. These calls block: keep them off an event loop."""

import logging
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..consult.bookcase import Bookcase
from ..decide.ceiling import ceiling
from ..errors import AdjudicatorError, FileError, NoSuchName, QuestionError, TooMuchWork
from ..load.shelf import find_book, shipped
from ..load.table_file import Table
from ..model.book import Book
from ..model.entries import entries
from ..show.rows import Row, Section
from ..show.sections import understood
from ..table import party, rulings, settings
from ..table.report import made_sections, member_row, offer_sections, ruling_row
from ..table.sentence import add_sentence
from ..table.things import add_thing, cells_in
from .buttons import ASK, CLAUSES, Press, amended_by, buttons_under
from .clauses import clauses_of
from .completion import complete
from .credits import credits_of, credits_section
from .memory import Memory
from .post import Post, Prose, post_of
from .reply import Reply, Request, Thread, book_of, read_request, reply, shipped_id
from .shared_books import SharedBookcase, table_in, written_book

_log = logging.getLogger(__name__)

_MOST_TALKING = 5_000
_TALK_LAPSES = 30 * 60  # seconds

_LAPSED = Post("That button has lapsed. Please ask again.", private=True)
_TOO_MUCH_TO_ANSWER = "That takes more work than one command may. Give more of the facts, or ask one book at a time."
_TOO_MUCH_TO_VET = (
    "Nothing was recorded, because checking that takes more work than one command may.\n"
    "See that its conditions can all hold at once. If they can, whoever runs the bot can add it from the command line."
)
_TABLE_IS_FULL = (
    f"Nothing was recorded, because this server's table has reached the {limits.CHAT_TABLE_BYTES // 1000} KB that "
    "chat may fill.\nDrop some rulings, or ask whoever runs the bot to add it from the command line."
)


class ChatUser(NamedTuple):
    name: str
    manages: bool = False  # may manage the server
    roles: Sequence[tuple[str, str]] = ()  # each one's id and name
    id: str = ""


class LastAsked(NamedTuple):
    thread: Thread | None
    folder: Path  # the channel's book at the time
    private: bool


def last_questions() -> Memory[LastAsked]:
    """One for each member in each channel."""
    return Memory(most=_MOST_TALKING, seconds=_TALK_LAPSES)


class Server:
    """One server as one member sees it from one channel, for the length of one command."""

    def __init__(
        self,
        table: Path | None,
        default: Path,
        channels: Sequence[str],
        member: ChatUser,
        memory: Memory[LastAsked] | None = None,
    ) -> None:
        """`table` is None outside a server. `channels` are the channel and then any that it lies within."""
        self.table, self.default, self.channels, self.member = table, default, channels, member
        self._memory = memory or last_questions()
        self._speaker = (table, *channels[:1], member.id)
        self._asked: str | None = None  # what to echo, if the command is a question

    def run(self, command: Callable[["Server"], Post]) -> Post:
        """The command's post, or a private one that says why there is none. The host's paths stay out of it."""
        try:
            with ceiling(limits.COMMAND_STEPS):
                return command(self)._replace(asked=self._asked or "")
        except TooMuchWork:
            lines = (_TOO_MUCH_TO_VET if self._asked is None else _TOO_MUCH_TO_ANSWER).split("\n")
        except FileError as error:
            _log.warning("%s", error)
            lines = [f"{Path(each.file).name}:{each.line}: {each.message}" for each in error.problems]
            lines.insert(0, "A file needs mending by whoever runs the bot.")
        except NoSuchName as error:
            lines = error.told("/{}").split("\n")
        except AdjudicatorError as error:
            lines = str(error).split("\n")
        except Exception:
            _log.exception("A command failed.")
            lines = ["That met a fault in the bot itself. Whoever runs it will find the details in its log."]
        for folder in filter(None, (self.table and self.table.parent, self.default.parent)):
            lines = [line.replace(str(folder), "…") if folder.name else line for line in lines]
        first, *rest = lines
        return Post(first, rest, asked=self._asked or "", private=True)

    def ask(self, line: str, private: bool = False) -> Post:
        """The line may amend this member's last question in this channel."""
        self._asked, bookcase = line, self._bookcase()
        request = read_request(line, bookcase.shipped)
        replied = reply(bookcase, request, self._thread(private))
        return self._told(replied, book_of(replied, bookcase, request), line, private)

    def press(self, press: Press | None, label: str, private: bool = False) -> Post:
        """Only the label is echoed, since the question may have been in flags."""
        self._asked = label
        try:
            return (press and self._pressed(press, private)) or _LAPSED
        except QuestionError as error:
            raise QuestionError(error.in_words) from None

    def rule(self, words: str) -> Post:
        return self.ask(f"rule {words}")

    def credits(self) -> Post:
        """Of every book that a line can ask, this channel's first."""
        books = map(written_book, dict.fromkeys([self._folder(), *self._books().values()]))
        return Post("Credits", (), [Prose(*credits_section(credits_of(book))) for book in books])

    def book(self, name: str = "", whole_server: bool = False) -> Post:
        if not name:
            rows = tuple(Row("", written_book(folder).title, each) for each, folder in self._books().items())
            book = written_book(self._folder())
            owed = Prose("Credits", credits_section(credits_of(book)).rows)
            return Post(f"This channel plays {book.title}.", (), [Section("The books", rows), owed])
        books = self._books()
        folder = books[shipped_id(name.strip(), list(books))]
        table = self._to_change()
        if whole_server:
            settings.set_book(table, str(folder))
        settings.set_channel(table, self.channels[0], None if whole_server else str(folder))
        where = "This server" if whole_server else "This channel"
        return Post(f"{where} now plays {written_book(folder).title}.", ["Other channels keep any book of their own."])

    def list_rulings(self) -> Post:
        book = written_book(self._folder())
        found = rulings.listed(self.table, str(self._folder())) if self.table else []
        headline = "This server's rulings" if found else "No rulings yet."
        return Post(headline, (), [Section("", tuple(map(ruling_row, found)))], book.title)

    def add_ruling(
        self, name: str, given: str, then: str, replaces: str, settles: str, amount: int | None, why: str
    ) -> Post:
        """`given` and `then` hold their steps with a semicolon between each and the next."""
        if name.split()[1:] and not any((given, then, replaces, settles)):
            return self.add_sentence(name, why)
        if not name:
            raise AdjudicatorError("Give the ruling as a sentence, or give it an id and its steps.")
        made = rulings.add(
            self._to_add_to(),
            name,
            given=_steps(given),
            then=_steps(then),
            replaces=replaces,
            settles=settles,
            amount=amount,
            why=why,
            by=self.member.name,
            book=str(self._folder()),
        )
        return _made("Recorded", made)

    def add_sentence(self, sentence: str, why: str = "") -> Post:
        made = add_sentence(self._to_add_to(), sentence, why=why, by=self.member.name, book=str(self._folder()))
        return _made("Recorded", made)

    def add_thing(self, name: str, kind: str, does: str, figures: str, like: str) -> Post:
        """`figures` has a semicolon between each COLUMN=VALUE and the next."""
        cells, others = cells_in(_steps(figures))
        if others:
            raise AdjudicatorError(f'"{others[0].strip()[:80]}" is no figure. Write each as in: damage=1d10; reach=10')
        table, book = self._to_add_to(), str(self._folder())
        made = add_thing(table, kind, name, cells, about=does, like=like, by=self.member.name, book=book)
        return _made("Recorded", made)

    def add_member(self, name: str, description: str) -> Post:
        member, replaced = party.add(self._to_add_to(), name, description, str(self._folder()))
        return _with_members("Described afresh." if replaced else "Added to the party.", [member])

    def list_party(self) -> Post:
        members = party.listed(self.table, str(self._folder())) if self.table else []
        return _with_members("The party" if members else "Nobody is in the party yet.", members)

    def drop_member(self, name: str) -> Post:
        dropped = party.drop(self._to_change(), name, book=str(self._folder()))
        return Post(f"Dropped from the party: {', '.join(dropped)}.")

    def adopt_ruling(self, name: str) -> Post:
        if name:
            made = rulings.adopt(self._to_add_to(), name, by=self.member.name, book=str(self._folder()))
            return _made("Adopted", made)
        book = self._bookcase().open()
        adopted = {clause.ruling.adopted for clause in book.clauses if clause.ruling}
        found = offer_sections(book, [(offer, offer.id in adopted) for offer in book.offers])
        return Post("What can be adopted" if found else "Nothing to adopt.", (), found, book.title)

    def drop_ruling(self, name: str) -> Post:
        dropped = rulings.drop(self._to_change(), name, book=str(self._folder()))
        return Post("Dropped.", (), [Section("", tuple(map(ruling_row, dropped)))])

    def name_gm_role(self, role: tuple[str, str] | None) -> Post:
        if self.table and not self.member.manages:
            raise AdjudicatorError("Only someone who may manage this server can name its GM role.")
        settings.set_gm_role(self._to_change(), role[0] if role else None)
        who = f"Those who hold {role[1]} can now" if role else "Now only those who may manage this server can"
        return Post(f"{who} change rulings and books.")

    def suggest(self, field: str, typed: str) -> list[str]:
        """Whole values for a half-typed field: a question, a rule, a book, a clause, a ruling and so on."""
        book = self._bookcase().open()
        if field in ("question", "rule"):
            part, words = complete(book, shipped(), typed if field == "question" else f"rule {typed}")
            if field == "question" and not typed.strip():
                words = _samples(book)
            # What was typed comes first, so that Enter never sends something else.
            return [typed, *(typed[: len(typed) - len(part)] + word for word in words)]
        names: dict[str, Callable[[], Iterable[str]]] = {
            "book": self._books,
            "clause": lambda: book.by_id,
            "call": lambda: (clause.id for clause in book.clauses if clause.call),
            "offer": lambda: (offer.id for offer in book.offers),
            "ruling": lambda: (clause.id for clause in book.rulings),
            "member": lambda: (member.name for member in book.party),
        }
        return [name for name in names[field]() if typed.strip().lower() in name.lower()]

    def _pressed(self, press: Press, private: bool) -> Post | None:
        bookcase, line = self._bookcase(), press.question if isinstance(press.question, str) else ""
        if press.does == ASK:
            request = read_request(line, bookcase.shipped)
            return self._told(reply(bookcase, request), bookcase.open(request.book, request.as_written), line, private)
        # A button asks the book that its question did, even if the channel has moved on.
        names = self._names_for_books()
        if press.book.lower() not in names:
            return None
        name = names[press.book.lower()]
        if press.does == CLAUSES:
            return _clauses(bookcase.open(name, press.as_written), press.words)
        replied = amended_by(press, bookcase, name)
        return replied and self._told(replied, book_of(replied, bookcase, Request("ask", ())), line, private)

    def _told(self, replied: Reply, book: Book, line: str, private: bool) -> Post:
        """The reply's post. A question becomes this member's last."""
        if replied.kind == "answer":
            self._memory.keep(self._speaker, LastAsked(replied.thread, self._folder(), private))
        credited = replied.kind == "compare" or (replied.kind != "credits" and bool(book.credits))
        return post_of(replied)._replace(buttons=buttons_under(replied, book, line), credited=credited)

    def _names_for_books(self) -> dict[str, str | None]:
        """What this channel's bookcase calls the book with each id. A comparison has no id."""
        own = {self.default.name.lower(): str(self.default), self._folder().name.lower(): None, "": None}
        return {name: name for name in shipped()} | own

    def _thread(self, private: bool) -> Thread | None:
        last = self._memory.recall(self._speaker)
        if not last or last.folder != self._folder():
            return None
        # An amended answer tells the whole scene, which would give a private one away.
        return None if last.private and not private else last.thread

    def _read(self) -> Table | None:
        return table_in(self.table) if self.table else None

    def _books(self) -> dict[str, Path]:
        return {name: find_book(name).resolve() for name in shipped()} | {self.default.name.lower(): self.default}

    def _folder(self) -> Path:
        """The channel's book, else the server's, else the bot's."""
        if not (self.table and (table := self._read())):
            return self.default
        chosen = table.shape.chat.channels
        name = next((chosen[channel] for channel in self.channels if channel in chosen), table.shape.book)
        return find_book(name, self.table.parent).resolve()

    def _bookcase(self) -> Bookcase:
        return SharedBookcase(str(self._folder()), self.table)

    def _to_change(self) -> Path:
        """The table's file, for a member who may change it."""
        if not self.table:
            raise AdjudicatorError("Rulings and books belong to a server. Use this command in one.")
        table = self._read()
        role = table.shape.chat.gm_role if table else ""
        # Anyone who may name roles could name one after the GM role's id.
        held = [number if role.isdigit() else name for number, name in self.member.roles]
        if not (self.member.manages or (role and role in held)):
            raise AdjudicatorError(
                "Only someone who may manage this server, or who holds its GM role, can change rulings or the book. "
                "A manager names that role with /ruling gm-role."
            )
        if not table:
            settings.set_book(self.table, str(self.default))
        return self.table

    def _to_add_to(self) -> Path:
        """Every change reads the whole table again, so its size is a cost to the other servers."""
        table = self._to_change()
        if table.stat().st_size >= limits.CHAT_TABLE_BYTES:
            raise AdjudicatorError(_TABLE_IS_FULL)
        return table


def _with_members(headline: str, members: Sequence[party.Listed]) -> Post:
    """A member's book may be a folder, which is the host's own business."""
    return Post(headline, (), [Section("", tuple(member_row(each)._replace(id="") for each in members))])


def _clauses(book: Book, name: str) -> Post | None:
    clauses = clauses_of(book, name)
    return clauses and Post(name, (), [clauses], book.title, credited=bool(book.credits))


def _samples(book: Book) -> list[str]:
    """Questions in words, for someone who has typed nothing yet."""
    settled = [question.name for entry in entries(book) for question in entry.questions[:1]]
    return settled or list(book.questions)


def _steps(text: str) -> list[str]:
    return [step for step in text.split(";") if step.strip()]


def _made(verb: str, made: rulings.Made) -> Post:
    found, notes = made_sections(made, verb)
    recorded, *examples = found
    if made.showing:
        # The command line gives the example's question in flags.
        scene = understood(made.showing.after.to_dict(), why=False)[:1]
        examples = [each._replace(heading=": ".join(["For example", *scene])) for each in examples]
    return Post(recorded.heading, notes, [recorded._replace(heading=""), *examples])
