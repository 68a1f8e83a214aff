"""The tags of a feature file, and what they hand down."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..errors import did_you_mean, nearest
from ..language.tokens import plain

Node = Mapping[str, Any]  # as the Gherkin parser gives it
Report = Callable[[Node | int, str], None]  # a fault, at a node or a line

_TAGS = ("clause", "group", "for", "reading", "replaces")
# A tag that only resembles one of these is left alone, since books had such tags before these were known.
_THINGS, _TOLD = "things", "told"


class Scope(NamedTuple):
    """What a Feature or a Rule hands down to what is inside it."""

    source: str = ""
    groups: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    reading: bool = False
    replaces: bool = False
    background: tuple[Node, ...] = ()
    clause: str = ""
    things: tuple[str, ...] = ()  # the choices or lists that name them
    told: bool = False


def with_tag(scope: Scope, tag: Node, on_scenario: bool, report: Report) -> Scope:
    key, _, value = plain(tag["name"]).lower()[1:].partition(":")
    values = tuple(value.split(","))
    is_a_free_scenario = on_scenario and not (scope.clause or scope.things)
    if key in ("reading", "replaces") and not value:
        return scope._replace(reading=True) if key == "reading" else scope._replace(replaces=True)
    if key == _TOLD and not value:
        return scope._replace(told=True)
    if key not in _TAGS and not (key == _THINGS and value):
        if value or nearest(key, _TAGS, 0.75):
            fix = did_you_mean(key, (*_TAGS, _THINGS), "@{}")
            report(tag, f"{tag['name']} is not a tag of the rule language.{fix}")
    elif not all(re.fullmatch(r"[^\W_]+(?:[.-][^\W_]+)*", each) for each in values):
        report(tag, f'@{key} needs an id after a colon: letters and digits, joined by "-" or ".".')
    elif key == "group":
        return scope._replace(groups=(*scope.groups, *values))
    elif key == "for":
        return scope._replace(questions=values)
    elif key == _THINGS and on_scenario and not scope.clause:
        return scope._replace(things=values)
    elif key == _THINGS:
        report(tag, f"{tag['name']} does not belong here. It goes on a scenario that has no @clause tag.")
    elif key == "clause" and len(values) == 1 and is_a_free_scenario:
        return scope._replace(clause=value)
    else:
        report(tag, f"{tag['name']} does not belong here. A clause is one scenario with one @clause tag.")
    return scope


def is_of_things(scenario: Node) -> bool:
    return any(plain(tag["name"]).lower().startswith(f"@{_THINGS}:") for tag in scenario["tags"])
