"""YAML as text, lists and mappings that remember their lines, checked against a schema."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from .. import limits
from ..errors import FileError, Problem, did_you_mean
from ..model.book import Caution

Model = TypeVar("Model", bound=BaseModel)

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# The keys whose text people read, where a "#" is as likely to be a word as a comment.
_WORDING = ("title", "why", "by", "credit", "help", "note", "because", "about", "allowed", "otherwise", "others")
# A comment has a space after its "#". "Rule #1" and "Rule # 1" are text.
_CUT = re.compile(r" +#[^\s#]| # \d")


class Text(str):
    """Scalars stay text, so that `no`, `1e3` and a date mean what the schema says they mean."""

    __slots__ = ("cut", "file", "line")
    file: str
    line: int
    cut: bool  # YAML took the rest of its line for a comment, and it does not look like one

    @classmethod
    def at(cls, value: str, file: str, line: int, cut: bool = False) -> Self:
        text = cls(value)
        text.file, text.line, text.cut = file, line, cut
        return text


def parse_yaml(text: str, file: str) -> dict[str, Any]:
    try:
        _check_depth(text, file)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):
            raise _too_deep(file, line) from None
        tabbed = re.match(r" *\t", "".join(text.split("\n")[line - 1 : line]))
        fix = (
            "Indent with spaces, not tabs."
            if tabbed
            else "Check the indentation, and quote text that holds a colon or starts with {."
        )
        raise FileError([Problem(file, line, f"This is not valid YAML: {error.problem}. {fix}")]) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(int(error.character))))) + 1
        raise FileError([Problem(file, line, "This line holds a control character. Save the file as UTF-8.")]) from None
    if root is None:
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise FileError([Problem(file, root.start_mark.line + 1, 'Expected lines of the form "key: value".')])
    reader = _Reader(text, file)
    data: dict[str, Any] = reader.read(root, 0)
    if reader.problems:
        raise FileError(reader.problems)
    return data


def _check_depth(text: str, file: str) -> None:
    # Composing recurses in C, where a deep enough file would crash the process.
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.YAML_DEPTH:
            raise _too_deep(file, event.start_mark.line + 1 if event.start_mark else 1)


def _too_deep(file: str, line: int) -> FileError:
    return FileError([Problem(file, line, f"YAML may nest at most {limits.YAML_DEPTH} deep.")])


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = re.split("[\n\x85\u2028\u2029]", text)  # as YAML counts them
        self.problems: list[Problem] = []
        self.room = max(limits.FILE_BYTES, len(text))
        self.seen: dict[int, tuple[Any, int]] = {}

    def read(self, node: yaml.Node, depth: int) -> Any:
        line = node.start_mark.line + 1
        if depth > limits.YAML_DEPTH:
            raise _too_deep(self.file, line)
        if id(node) in self.seen:
            value, size = self.seen[id(node)]
            self.room -= size
            if self.room < 0:
                message = f"Aliases multiply this file past the limit of {limits.FILE_BYTES // 10**6} MB."
                raise FileError([Problem(self.file, line, message)])
            return value
        before = self.room
        value = self._value(node, line, depth + 1)
        self.room -= 2 + len(value) * isinstance(value, str) if value is not None else 2
        self.seen[id(node)] = value, before - self.room
        return value

    def _value(self, node: yaml.Node, line: int, depth: int) -> Any:
        if isinstance(node, yaml.ScalarNode):
            if node.tag.endswith(":null"):
                return None
            # Word processors curl the quotes that YAML would have taken off.
            curled = not node.style and re.fullmatch(r"“([^“”]*)”|‘([^‘’]*)’", node.value)
            return Text.at(node.value[1:-1] if curled else node.value, self.file, line, self._cut(node))
        if isinstance(node, yaml.SequenceNode):
            return [self.read(item, depth) for item in node.value]
        mapping: dict[str, Any] = {}
        for key_node, value_node in node.value:
            key, line = self.read(key_node, depth), key_node.start_mark.line + 1
            if not isinstance(key, str):
                self.problems.append(Problem(self.file, line, "A key must be text. Quote text that starts with {."))
            elif key in mapping:
                self.problems.append(Problem(self.file, line, f'"{key}" is given twice. Keep one of them.'))
            else:
                mapping[key] = self.read(value_node, depth)
        return mapping

    def _cut(self, node: yaml.ScalarNode) -> bool:
        end = node.end_mark
        return not node.style and bool(node.value and _CUT.match(self.lines[end.line], end.column))


def cut_short(data: Any) -> Iterator[Caution]:
    """Wording that loses its end to a "#", anywhere in the data."""
    if isinstance(data, Mapping):
        for key, value in data.items():
            if key in _WORDING and isinstance(value, Text) and value.cut:
                message = f'"{key}" stops at "{value[-40:]}", because " #" starts a comment. Put the text in quotes.'
                yield Caution(value.file, value.line, message, certain=False)
            yield from cut_short(value)
    elif isinstance(data, list):
        for item in data:
            yield from cut_short(item)


def problem_at(data: Any, path: Sequence[str | int], file: str, message: str) -> Problem:
    """A problem at the line of the deepest part of `path` that is in the data."""
    place: Any = None
    for part in path:
        if isinstance(data, Mapping) and part in data:
            place, data = next(key for key in data if key == part), data[part]
        elif isinstance(data, list | tuple) and isinstance(part, int) and part < len(data):
            data = data[part]
            place = next(iter(data), place) if isinstance(data, Mapping) else data if isinstance(data, Text) else place
    return Problem(place.file, place.line, message) if isinstance(place, Text) else Problem(file, 1, message)


def validated(model: type[Model], data: Mapping[str, Any], file: str) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        keys = set(re.findall(r"'(\w+)': \{", str(model.model_json_schema())))
        raise FileError(problem_at(data, each["loc"], file, _explain(each, keys)) for each in error.errors()) from None


def _explain(error: Mapping[str, Any], keys: set[str]) -> str:
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str) and part != "[key]"), "")
    if error["type"] == "extra_forbidden" and " " in key and not error["input"]:
        return f'"{key}" is read as a key, because a comma ends a text inside braces. Put the whole text in quotes.'
    if error["type"] == "extra_forbidden":
        return f'"{key}" is not a key that belongs here.{did_you_mean(key, keys - {key})}'
    if error["type"] == "missing":
        return f'"{key}" is missing.'
    if error["type"] in ("model_type", "dict_type"):
        if key == "choices":
            return '"choices" needs a line for each, with its phrase, such as "calm: the wind is calm".'
        return f'"{key}" should hold lines of the form "key: value".'
    if error["type"] == "string_type" and isinstance(error["input"], Mapping):
        return f'"{key}" should be text. Put quotes around text that holds a colon or starts with {{.'
    return f'"{key}": {error["msg"].removeprefix("Value error, ").removeprefix("Input ")}.'
