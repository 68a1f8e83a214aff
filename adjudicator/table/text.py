"""Editing a table's text, and keeping the GM's comments, order and quoting.

ruamel.yaml writes all new YAML, and edits by round trip. But it files a comment under the ruling above it, evens out
indentation and is slow on a long file. So in the usual layout, a ruling's lines are put in or cut out as they stand.
"""

import io
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from ..errors import AdjudicatorError, FileError
from ..load.declarations import thawed
from ..load.yaml_file import parse_yaml

UNWRITABLE = "This table's YAML cannot be rewritten without loss, so it is unchanged. Edit it by hand."

_BOM = "\ufeff"
_LINE = re.compile(r"[^\r\n\x85\u2028\u2029]*(?:\r\n|[\r\n\x85\u2028\u2029])")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class TableText(NamedTuple):
    text: str  # as it is on disk, with any byte-order mark and its own line endings
    data: Mapping[str, Any]  # what the text must read as


def draft_of(text: str, data: Mapping[str, Any]) -> TableText:
    if not text.removeprefix(_BOM) or text.endswith(("\n", "\r")):
        return TableText(text, data)
    # Ending the last line adds a line break to any block of text that runs up to it.
    return TableText(text := _joined(text, [text.removeprefix(_BOM), "\n"]), parse_yaml(as_read(text), ""))


def as_read(text: str) -> str:
    """The text as the loader sees it, line for line."""
    return re.sub(r"\r\n?", "\n", re.sub("[\u00a0\u2007\u202f]", " ", text.removeprefix(_BOM)))


def one_line(text: str) -> str:
    """Someone's words, as they are stored."""
    if re.search(r"[\ud800-\udfff]", text):
        raise AdjudicatorError(f"{text[:80]!a} is not UTF-8 text. Type it again.")
    return " ".join(text.split())


def started(draft: TableText, head: Mapping[str, Any]) -> TableText:
    """A new table, below any comments that the file has so far."""
    return TableText(_joined(draft.text, [*_lines(draft.text), _dump(head)]), head)


def with_items(draft: TableText, key: str, items: Sequence[Mapping[str, Any]]) -> TableText:
    """`key` is that of one of the table's lists: its rulings or its party."""
    data = {**draft.data, key: [*(draft.data.get(key) or ()), *items]}
    lines, layout = _lines(draft.text), _layout(draft.text, key)
    if key not in draft.data and _ends_at_the_margin(draft.text):
        return TableText(_joined(draft.text, [*lines, _dump({key: items})]), data)
    if layout.key is None:
        return edited(draft, lambda table: _append(table, key, typed(items)))
    if not layout.spans:
        lines[layout.key] = re.sub(r" *\[ *\]", "", lines[layout.key], count=1)
    end = layout.spans[-1].stop if layout.spans else layout.key + 1
    # A comment that is indented under the last ruling belongs to it.
    while layout.spans and end < len(lines) and re.match(rf" {{{layout.dash + 1},}}#", lines[end]):
        end += 1
    lines.insert(end, textwrap.indent(textwrap.dedent(_dump(items)), " " * layout.dash))
    return TableText(_joined(draft.text, lines), data)


def _ends_at_the_margin(text: str) -> bool:
    """Whether a new key can simply follow the last line."""
    tokens = _tokens(as_read(text))
    root = next(each for each in tokens if isinstance(each, yaml.BlockMappingStartToken | yaml.FlowMappingStartToken))
    is_closed = any(isinstance(each, yaml.DocumentEndToken) for each in tokens)
    return isinstance(root, yaml.BlockMappingStartToken) and _start(root).column == 0 and not is_closed


def without_items(draft: TableText, key: str, places: Collection[int]) -> TableText:
    """Comments inside an item go with it. Those above and below it stay."""
    kept = [item for place, item in enumerate(draft.data[key]) if place not in places]
    lines, layout = _lines(draft.text), _layout(draft.text, key)
    # Another ruling may use a dropped one's anchor, and the round trip writes it out there.
    if layout.key is None or any(line in layout.spans[place] for line in layout.anchors for place in places):

        def remove(table: Any) -> None:
            for place in sorted(places, reverse=True):
                del table[key][place]

        return edited(draft, remove)
    if not kept:
        lines[layout.key] = lines[layout.key].replace(":", ": []", 1)
    cut: set[int] = set()
    for span in (layout.spans[place] for place in places):
        cut.update(range(span.start, 1 + max(number for number in span if lines[number].strip())))
    text = _joined(draft.text, [line for number, line in enumerate(lines) if number not in cut])
    return TableText(text, {**draft.data, key: kept})


def edited(draft: TableText, change: Callable[[Any], None]) -> TableText:
    """`change` is made twice: to the document, and to the plain data that the result is held against."""
    data, writer = thawed(draft.data), _writer(_layout(draft.text).offset)
    change(data)
    source = as_read(draft.text)
    writer.explicit_start = bool(start := re.search(r"^---(?=\s)", source, re.MULTILINE))
    # ruamel.yaml would drop the comments above a document's opening line.
    above = source[: start.start()] if start else ""
    with suppress(YAMLError, FileError):
        document = writer.load(source[len(above) :])
        change(document)
        writer.dump(document, text := io.StringIO())
        parse_yaml(written := above + text.getvalue(), "")
        # A comment that was filed under something now gone is kept at the end.
        strays = (f"{comment}\n" for comment in (_comments(source) - _comments(written)).elements())
        return TableText(_joined(draft.text, [written, *strays]), data)
    raise AdjudicatorError(UNWRITABLE)


def put_second(mapping: dict[str, Any], key: str, value: str) -> None:
    """Not last, where it would land below the comment that introduces whatever comes next."""
    if isinstance(mapping, CommentedMap) and key not in mapping:
        mapping.insert(1, key, value)
    else:
        mapping[key] = value


def _append(table: Any, key: str, items: list[Any]) -> None:
    if table.get(key):
        table[key].extend(items)
    else:
        table[key] = list(items)


class _Layout(NamedTuple):
    key: int | None  # the line of the list's key, or None unless a plain list, or nothing, follows it
    spans: list[range]  # each item's lines
    dash: int  # the column of the list's dashes
    offset: int  # the same, counted from the key
    anchors: list[int]  # their lines


def _layout(text: str, name: str = "rulings") -> _Layout:
    tokens = [each for each in _tokens(as_read(text)) if not isinstance(each, yaml.BlockEndToken)]
    unusual = _Layout(None, [], 2, 2, [])
    root = next((each for each in tokens if isinstance(each, yaml.BlockMappingStartToken)), None)
    margin = _start(root).column if root else -1
    keys = [n for n, each in enumerate(tokens) if isinstance(each, yaml.KeyToken) and _start(each).column == margin]
    at = next((n for n in keys if getattr(tokens[n + 1], "value", "") == name), None)
    if at is None or _start(tokens[at + 2]).line != (key := _start(tokens[at]).line):
        return unusual
    body = tokens[at + 3 : next((n for n in keys if n > at), -1)]
    body = [each for each in body if not isinstance(each, yaml.BlockSequenceStartToken | yaml.DocumentEndToken)]
    empty = [yaml.FlowSequenceStartToken, yaml.FlowSequenceEndToken]
    if not body or ([*map(type, body)] == empty and _start(body[1]).line == key):
        return _Layout(key, [], margin + 2, 2, [])
    if not isinstance(body[0], yaml.BlockEntryToken):
        return unusual
    dash, spans = _start(body[0]).column, []
    for token in body:
        # A block of text ends at the start of the line after it.
        end = token.end_mark.line + (token.end_mark.column > 0)
        if isinstance(token, yaml.BlockEntryToken) and _start(token).column == dash:
            spans.append(range(_start(token).line, end))
        spans[-1] = range(spans[-1].start, max(end, spans[-1].stop))
    anchors = [_start(each).line for each in body if isinstance(each, yaml.AnchorToken)]
    return _Layout(key, spans, dash, dash - margin, anchors)


def _comments(text: str) -> Counter[str]:
    """Whatever is left of each line after its last token."""
    lines = _lines(text)
    used = [0] * (len(lines) + 1)
    for token in _tokens(text):
        for number in range(_start(token).line, token.end_mark.line):
            used[number] = len(lines[number])
        used[token.end_mark.line] = max(used[token.end_mark.line], token.end_mark.column)
    return Counter(rest for line, end in zip(lines, used, strict=False) if (rest := line[end:].strip()).startswith("#"))


def _tokens(text: str) -> list[Any]:
    return list(yaml.scan(text, _Loader))


def _start(token: Any) -> Any:
    """PyYAML's types allow a token with no place in the text, but the scanner never makes one."""
    return token.start_mark


def _lines(text: str) -> list[str]:
    """Split as YAML does, each line with its ending."""
    return _LINE.findall(text.removeprefix(_BOM))


def _joined(old: str, lines: Sequence[str]) -> str:
    text = "".join(lines)
    if "\r\n" in old:
        text = re.sub(r"(?<!\r)\n", "\r\n", text)
    return _BOM * old.startswith(_BOM) + text


class _AllText(VersionedResolver):
    """Scalars are text, as they are to the loader, so that a date, `0012` or `True` comes back as it was typed."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)
        is_scalar = isinstance(value, str) and not str(tag).endswith(":null")
        return self.DEFAULT_SCALAR_TAG if is_scalar else tag


def _writer(offset: int = 2) -> YAML:
    writer = YAML()
    writer.Resolver = _AllText
    writer.preserve_quotes, writer.width = True, 1_000_000
    writer.indent(mapping=2, sequence=offset + 2, offset=offset)
    return writer


def _dump(data: Any) -> str:
    _writer().dump(typed(data), text := io.StringIO())
    return text.getvalue()


def typed(data: Any) -> Any:
    """Plain copies, with quotes around any text that the loader would not take as it stands."""
    if isinstance(data, Mapping):
        return {typed(key): typed(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [typed(item) for item in data]
    if isinstance(data, str):
        # Other programs would take a fingerprint such as 01234567 for a number, and rewrite it.
        odd = data.startswith(("“", "‘")) or not data.isprintable() or re.fullmatch(r"[\de]{8}", data)
        return DoubleQuotedScalarString(data) if odd else str(data)
    return data
