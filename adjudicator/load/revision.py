"""Laying one book's features over those of the book that it extends."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..errors import Problem, did_you_mean
from ..language.tokens import slug
from ..model.book import Rule, Topic
from ..model.clause import Clause
from ..model.thing import ThingRow
from .features import Feature
from .rows import row_id
from .yaml_file import problem_at


class Edition(NamedTuple):
    topics: list[Topic]
    clauses: list[Clause]
    removed: frozenset[str]
    rows: list[ThingRow]


def revise(
    base: Edition, features: list[Feature], data: Mapping[str, Any], file: str, problems: list[Problem]
) -> Edition:
    def listed(key: str, known: set[str], what: str) -> set[str]:
        value = data.get(key) or []
        names = [value] if isinstance(value, str) else list(value)
        for place, name in enumerate(names):
            if name not in known:
                message = f'The book that this one extends has no {what} "{name}".{did_you_mean(str(name), known)}'
                problems.append(problem_at(data, [key, name if key == "headings" else place], file, message))
        return set(names)

    rules = [rule for topic in base.topics for rule in topic.rules]
    names = {name for clause in base.clauses for name in clause.names}
    sources = {each.source for kind in (base.topics, rules, base.clauses) for each in kind}
    sources |= {row.source for row in base.rows}
    remove = listed("remove", names | set(map(row_id, base.rows)), "clause")
    dropped = listed("drop_examples", {example.name for rule in rules for example in rule.examples}, "example")
    listed("headings", names | sources, "heading or clause")
    headings: Mapping[str, str] = data.get("headings") or {}

    replacing = {name for feature in features for name in feature.replacing}
    added = [clause for feature in features for clause in feature.clauses]
    ids = {clause.id for clause in base.clauses}
    for clause in added:
        if clause.id in replacing - ids:
            message = f'There is no clause "{clause.id}" to replace.{did_you_mean(clause.id, ids)}'
            problems.append(Problem(clause.file, clause.line, message))
    replacing |= ids.intersection(clause.id for clause in added)  # the id may have been theirs before it was ours
    gone = {clause.id: clause for clause in base.clauses if clause.id in replacing or remove.intersection(clause.names)}

    def heading(source: str, *names: str) -> str:
        return str(next((headings[key] for key in (*names, source) if key in headings), source))

    def carried(rule: Rule) -> Rule:
        # Examples beside a changed clause describe the old rule, so they stay behind with it.
        kept = (each._replace(inherited=True) for each in rule.examples if each.name not in dropped)
        examples = () if gone.keys() & rule.clauses else tuple(kept)
        clauses = tuple(name for name in rule.clauses if name not in gone)
        return rule._replace(source=heading(rule.source, *clauses), clauses=clauses, examples=examples)

    topics: dict[str, Topic] = {}
    for topic in base.topics:
        kept = [carried(rule) for rule in topic.rules if not rule.clauses or set(rule.clauses) - gone.keys()]
        topics[topic.name] = topic._replace(source=heading(topic.source), rules=tuple(kept))
    for topic in (feature.topic for feature in features):
        old = topics.get(topic.name, topic._replace(rules=()))
        topics[topic.name] = topic._replace(prose=topic.prose or old.prose, rules=(*old.rules, *topic.rules))
    own = [rule for feature in features for rule in feature.topic.rules]
    revised = _with_entries_revised(topics.values(), own)
    rows = [*base.rows, *(row for feature in features for row in feature.rows)]
    keys = {rule.key for rule in (*rules, *own) if not rule.part_of} | {slug(row.name) for row in rows}
    for name, problem in (each for feature in features for each in feature.entries_named):
        if name not in keys:
            problems.append(problem._replace(message=problem.message + did_you_mean(name, keys)))

    clauses = [each._replace(source=heading(each.source, *each.names)) for each in base.clauses if each.id not in gone]
    # A replacement keeps the old clause's place in each group, or it would slip past the stacking rules.
    added = [
        each._replace(groups=tuple(dict.fromkeys(each.groups + gone[each.id].groups))) if each.id in gone else each
        for each in added
    ]
    removed = base.removed | {name for clause in gone.values() for name in clause.names}
    return Edition([topic for topic in revised if topic.rules or topic.prose], clauses + added, removed, rows)


def _with_entries_revised(topics: Collection[Topic], own: Sequence[Rule]) -> Iterator[Topic]:
    """A rule with an inherited entry's name rewrites that entry, and a question asked again has a new answer."""
    mine = set(map(id, own))
    inherited = {rule.key for topic in topics for rule in topic.rules if id(rule) not in mine and not rule.part_of}
    rewriting = {rule.key: rule for rule in reversed(own) if rule.key and rule.key in inherited and not rule.part_of}
    asked_again = {each.name for rule in own for each in rule.examples if each.name.endswith("?")}
    folded = set(map(id, rewriting.values()))

    def revised(old: Rule) -> Rule:
        old = old._replace(examples=tuple(each for each in old.examples if each.name not in asked_again))
        if old.part_of or not (new := rewriting.pop(old.key, None)):
            return old
        return new._replace(
            prose=new.prose or old.prose,
            clauses=old.clauses + new.clauses,
            examples=(*old.examples, *new.examples),
            also_called=tuple(dict.fromkeys(new.also_called + old.also_called)),
            # The old short line summed up the old prose.
            in_brief=new.in_brief or ("" if new.prose else old.in_brief),
        )

    for topic in topics:
        rules = (rule if id(rule) in mine else revised(rule) for rule in topic.rules if id(rule) not in folded)
        yield topic._replace(rules=tuple(rules))
