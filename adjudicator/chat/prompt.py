"""The interactive prompt."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from ..consult.bookcase import Bookcase
from ..read.line import split_line
from ..show.rows import Row, Section, printable
from ..show.terminal import Screen
from .completion import complete
from .conversation import Conversation
from .pipe import tell
from .reply import wants_json

_HELP = (
    ("QUESTION", "In plain words or flags, as it would follow `adjudicate`"),
    ("and ...", 'Amends the last question. So does a reply to a branch, such as "30 ft"'),
    ("why?", "Gives all that lies behind the last answer"),
    ("rule WORDS", "Looks a rule up; alone, it lists the topics"),
    ("compare QUESTION", "Puts a question to every book"),
    ("ruling add SENTENCE", "Records a house rule. The other `ruling` and `party` commands work here too"),
    ("credits", "Shows what the book's sources are owed"),
    ("book ID", "Switches book; alone, it lists them"),
    ("quit", "Leaves, as Ctrl-D does"),
)
_TABLE_COMMANDS = {"ruling": ("add", "thing", "adopt", "list", "drop"), "party": ("add", "list", "drop")}

Command = Callable[[list[str]], None]


class _Words(Completer):
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        book, books = self.conversation.book, self.conversation.books
        part, words = complete(book, books, document.text_before_cursor, ("book", "ruling", "party", "help", "quit"))
        return (Completion(printable(word), -len(part)) for word in words)


class _History(FileHistory):
    """A history that cannot be read or written is no reason to refuse a question."""

    def load_history_strings(self) -> Iterator[str]:
        with suppress(OSError):
            yield from super().load_history_strings()

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            Path(str(self.filename)).parent.mkdir(parents=True, exist_ok=True)
            super().store_string(string)


def converse(bookcase: Bookcase, history: Path, as_json: bool, run: Command) -> None:
    """`run` takes the arguments of a command that changes the table."""
    conversation = Conversation(bookcase)
    session: PromptSession[str] = PromptSession(
        history=_History(history), completer=_Words(conversation), complete_while_typing=False
    )
    Screen().say('Ask a question. Tab completes, "help" says more, and "quit" leaves.', "dim")
    while True:
        try:
            typed = session.prompt(f"{printable(conversation.book.id)}> ")
            for line in filter(None, map(str.strip, typed.splitlines())):
                if line.lower() in ("quit", "exit"):
                    return
                _take(conversation, line, as_json or wants_json(line), run)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _take(conversation: Conversation, line: str, as_json: bool, run: Command) -> None:
    screen, words = Screen(), line.lower().split()
    try:
        if words in (["help"], ["?"], ["--help"]):
            questions = tuple(Row(each.id, each.help) for each in conversation.book.questions.values())
            commands = Section("Type", tuple(Row(*row) for row in _HELP))
            screen.print(screen.sections([commands, Section(f"Questions of {conversation.book.title}", questions)]))
        elif words[0] in ("book", "books") and len(words) <= 2:
            if words[1:]:
                conversation.switch(words[1])
            others = "" if words[1:] else f" The books are {', '.join(conversation.books)}."
            screen.say(f"Using {conversation.book.title}.{others}")
        elif arguments := _table_command(conversation, line):
            run([*arguments, *(["--json"] if as_json and "--json" not in arguments else [])])
        else:
            tell(screen, conversation.say(line), as_json)
    except Exception as error:
        tell(screen, error, as_json)


def _table_command(conversation: Conversation, line: str) -> list[str]:
    """Its arguments, if that is what the line is. "Party is surprised" is a question."""
    arguments = split_line(re.sub(r"(?i)^adjudicate ", "", line))
    command, verb, *rest = [*arguments, "", ""][: max(2, len(arguments))]
    if verb.lower() not in _TABLE_COMMANDS.get(command.lower(), ()):
        return []
    # In a sentence that has no quotes around it, "-2" is no flag.
    if (command.lower(), verb.lower()) == ("ruling", "add") and rest and not any(word[:2] == "--" for word in rest):
        rest = [" " + " ".join(rest)]
    book = conversation.bookcase.book
    return [command, verb, *rest, *(["--book", book] if book and "--book" not in rest else [])]
