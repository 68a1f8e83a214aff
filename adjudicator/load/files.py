"""Reading a user's text file."""

from pathlib import Path

from .. import limits
from ..errors import FileError, Problem


def read_text(path: Path, name: str = "") -> str:
    """`name` is how errors refer to the file."""
    name = name or str(path)
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise FileError(
                [Problem(name, 1, f"A file may be at most {limits.FILE_BYTES // 10**6} MB. Split this one.")]
            )
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise FileError([Problem(name, 1, f"Cannot read this file: {error.strerror}.")]) from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise FileError([Problem(name, line, "This file is not UTF-8 text. Save it again as UTF-8.")]) from None
    for space in "\u00a0\u2007\u202f":
        text = text.replace(space, " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")
