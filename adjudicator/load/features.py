"""One feature file, as a Topic and its clauses, with the steps not yet read.

Gherkin turns a mistyped keyword into harmless description. Here each such loss is an error or a warning.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gherkin.errors import CompositeParserException, ParserError
from gherkin.parser import Parser
from gherkin.token_matcher import TokenMatcher

from ..errors import Problem, did_you_mean
from ..language.tokens import plain, slug
from ..model.book import Book, Caution, Example, Rule, Topic
from ..model.clause import Clause, Part, Step
from ..model.saying import capitalised
from ..model.thing import FigureStep, ThingRow
from .description import ALSO_CALLED, ANSWER, IN_BRIEF, SOURCE, labelled, unwrapped
from .keywords import Keywords, keywords
from .rows import ABOUT, MATTERS_IN
from .slips import ProseLine, Slips, is_sentence
from .tags import Node, Scope, is_of_things, with_tag
from .thing_table import thing_rows

PARTS: Mapping[str, Part] = {"Context": "given", "Action": "when", "Outcome": "then"}


class Feature(NamedTuple):
    topic: Topic
    clauses: list[Clause]
    replacing: set[str]  # ids tagged @replaces
    warnings: list[Caution]
    entries_named: list[tuple[str, Problem]]  # each entry that a tag names, with what to say if there is none
    rows: list[ThingRow]


class _Text(NamedTuple):
    prose: str
    labels: Mapping[str, str]


def tidy(text: str) -> str:
    """Gherkin wants exactly a space after a step's keyword, and no invisible character before one."""
    text = re.sub("[\u200b\u2060\ufeff]", "", text).replace("\t", "  ")
    return re.sub(r"(?m)^( *@.*)$", lambda line: re.sub(r"([:,]) +(?=\w)", r"\1", line[0]), text)


def read_feature(book: Book, text: str, file: str, problems: list[Problem]) -> Feature | None:
    text = tidy(text)
    if not text.strip():
        problems.append(Problem(file, 1, 'This file is empty. Start it with "Feature:", or delete it.'))
    matcher = TokenMatcher()
    try:
        feature = Parser().parse(text, matcher).get("feature")
    except ParserError as error:
        lines = text.split("\n")
        last = -1
        for each in error.errors if isinstance(error, CompositeParserException) else [error]:
            line = min(getattr(each, "location", {}).get("line", 1), len(lines))
            # Once it has lost its place, the parser faults the sound lines that follow too.
            if last < 0 or any(map(str.strip, lines[last : line - 1])):
                message = _unparsed(lines[line - 1].strip(), str(each), keywords(matcher.dialect_name))
                problems.append(Problem(file, line, message))
            last = line
        return None
    return _Reader(Slips(book, feature["language"]), text, file, problems).feature(feature) if feature else None


def _unparsed(line: str, message: str, known: Keywords) -> str:
    if "expected:" not in message:
        return f"Gherkin cannot read this line: {message.partition(': ')[2]}."
    first = re.split(r"[ :]", line)[0]
    words = (*known.headings, *(word.strip() for spellings in known.steps.values() for word in spellings))
    fix = did_you_mean(first.title(), words) if first not in words else ""
    fix = fix or " Check its keyword and colon, that the file starts with Feature:, and that prose comes before steps."
    return f'Gherkin does not expect "{line[:80] or "the end of the file"}" here.{fix}'


class _Reader:
    def __init__(self, slips: Slips, text: str, file: str, problems: list[Problem]) -> None:
        self.slips, self.file, self.problems = slips, file, problems
        self.warnings: list[Caution] = []
        self.lines = text.split("\n")
        self.clauses: list[Clause] = []
        self.replacing: set[str] = set()
        self.names: dict[str, int] = {}
        self.entries_named: list[tuple[str, Problem]] = []
        self.things: list[ThingRow] = []

    def report(self, place: Node | int, message: str) -> None:
        self.problems.append(
            Problem(self.file, place if isinstance(place, int) else place["location"]["line"], message)
        )

    def feature(self, node: Node) -> Feature:
        text, scope = self.enter(node, Scope())
        scope = scope._replace(source=scope.source or node["name"])
        rules = [self.rule(node, "", "", scope)]
        rules += [self.named_rule(child["rule"], scope) for child in node["children"] if "rule" in child]
        topic = Topic(
            node["name"], text.prose, scope.source, tuple(r for r in rules if r.name or r.clauses or r.examples)
        )
        return Feature(topic, self.clauses, self.replacing, self.warnings, self.entries_named, self.things)

    def named_rule(self, node: Node, scope: Scope) -> Rule:
        """`@entry:NAME` makes it a part of that entry, and `@replaces:NAME` gives an inherited entry a new name."""
        named: dict[str, list[str]] = {"entry": [], "replaces": []}
        other_tags = []
        for tag in node["tags"]:
            key, _, value = plain(tag["name"]).lower()[1:].partition(":")
            if not (key in named and value):
                other_tags.append(tag)
                continue
            for name in value.split(","):
                named[key].append(name)
                problem = Problem(self.file, tag["location"]["line"], f'There is no entry "{name}".')
                self.entries_named.append((name, problem))
        text, scope = self.enter({**node, "tags": other_tags}, scope, (ALSO_CALLED, IN_BRIEF))
        also_called = (name.strip() for name in text.labels.get(ALSO_CALLED, "").split(","))
        return self.rule(node, node["name"], text.prose, scope)._replace(
            key=next(iter(named["replaces"]), slug(node["name"])),
            part_of=tuple(named["entry"]),
            also_called=tuple(filter(None, also_called)),
            in_brief=text.labels.get(IN_BRIEF, ""),
        )

    def rule(self, node: Node, name: str, prose: str, scope: Scope) -> Rule:
        first, examples = len(self.clauses), []
        for child in node["children"]:
            if (scenario := child.get("scenario")) and is_of_things(scenario):
                self.things += self.table_of_things(scenario, scope, name or node["name"])
            elif scenario:
                text, inner = self.enter(scenario, scope, (ANSWER,) if scenario["name"].endswith("?") else ())
                answer = text.labels.get(ANSWER, "")
                examples += [each._replace(answer=answer) for each in self.scenario(scenario, inner)]
        return Rule(name, prose, scope.source, tuple(clause.id for clause in self.clauses[first:]), tuple(examples))

    def enter(self, node: Node, scope: Scope, labels: Sequence[str] = ()) -> tuple[_Text, Scope]:
        for tag in node.get("tags", ()):
            scope = with_tag(scope, tag, "steps" in node, self.report)
        for child in node.get("children", ()):
            if background := child.get("background"):
                self.description(background, scope)
                scope = scope._replace(background=(*scope.background, *background["steps"]))
        text = self.description(node, scope, labels)
        return text, scope._replace(source=text.labels.get(SOURCE) or scope.source)

    def description(self, node: Node, scope: Scope, allowed: Sequence[str] = ()) -> _Text:
        """Any labelled line but Source: may run on, as far as the next blank line or label."""
        prose: list[str] = []
        doubted: list[ProseLine] = []
        labels: dict[str, str] = {}
        running, number = "", node["location"]["line"]
        titles = {number: node["name"]}
        for text in map(str.strip, node["description"].split("\n")):
            if text:
                number = next(n for n in range(number + 1, len(self.lines) + 1) if self.lines[n - 1].strip() == text)
            last = node["description"].rstrip().endswith(text)
            if found := labelled(text, (SOURCE, *allowed)):
                label, value = found
                labels[label], running = value, "" if label == SOURCE else label
                if label == SOURCE:
                    titles[number] = value
                continue
            # An answer ends with its last sentence, so that a mistyped step after it is not taken for more of it.
            answer_is_whole = running == ANSWER and is_sentence(labels[running])
            if not text or (answer_is_whole and last and not is_sentence(text)):
                running = ""
            if running:
                labels[running] += f" {text}"
                continue
            # A thing's prose tells of rules in whole sentences, and only an unfinished one could be a lost step.
            if text and not (scope.things and is_sentence(node["description"].strip())):
                line = ProseLine(text, number, in_scenario="steps" in node, first=not prose, last=last)
                if fix := self.slips.refusal(line):
                    self.report(number, f'"{text[:80]}" would be read as prose, and lost. {fix}')
                elif fix := self.slips.near_keyword(line):
                    self.warn(line, fix, certain=not is_sentence(text))
                else:
                    doubted.append(line)
            prose.append(text)
        if "steps" in node:
            self.find_lost_steps(node, scope, titles, doubted)
        return _Text(unwrapped(prose), labels)

    def warn(self, line: ProseLine, fix: str, certain: bool) -> None:
        message = f'"{plain(line.text)[:80]}" is read as prose, and has no effect. {fix}'
        self.warnings.append(Caution(self.file, line.number, message, certain))

    def find_lost_steps(self, node: Node, scope: Scope, titles: Mapping[int, str], lines: list[ProseLine]) -> None:
        """Warn of whatever ends in a step, from a scenario's or a background's title down to its first step."""
        given, row = self.slips.keywords.usual("given"), _first_row(node)
        joined = {number: self.slips.joined_step(_fill(title, row)) for number, title in titles.items()}
        trailing = {
            number: self.slips.trailing_step(_fill(title, row), is_a_source=number != node["location"]["line"])
            for number, title in titles.items()
        }
        if not (lines or any(joined.values()) or any(trailing.values())):
            return
        steps = [_fill(step["text"], row) for step in (*scope.background, *node["steps"])]
        tested = {condition for step in steps for condition in self.slips.conditions(step)}
        for number in titles:
            step = joined[number] or (trailing[number] if scope.clause else "")
            if self.slips.conditions(step) - tested:
                message = f'"{given} {step}" is read as part of this heading, and has no effect. Give it its own line.'
                self.warnings.append(Caution(self.file, number, message, certain=given in titles[number]))

        # An effect can only have been lost from above the first Then.
        starts_with_then = bool(node["steps"]) and node["steps"][0]["keywordType"] == "Outcome"
        is_prose = bool(lines) and is_sentence(lines[-1].text)
        before = ""
        for line in lines:
            text = f"{before} {_fill(line.text, row)}"  # a step may be wrapped
            step, keyword = self.slips.ending_condition(text, tested), given
            if not step and starts_with_then and not is_prose:
                step, keyword = self.slips.ending_effect(text), self.slips.keywords.usual("then")
            if step:
                fix = f'If it is a step, write it as one: "{keyword} {step}". If not, move it up under the Rule.'
                self.warn(line, fix, certain=not is_prose)
            before = "" if step else _fill(line.text, row)

    def table_of_things(self, node: Node, scope: Scope, heading: str) -> Iterator[ThingRow]:
        """An outline has a row for each thing. A plain scenario is one thing, and its prose says what that does."""
        text, scope = self.enter(node, scope._replace(background=()), (ALSO_CALLED, MATTERS_IN))
        table = ThingRow(
            name=node["name"],
            named_by=scope.things,
            cells={},
            steps=tuple(FigureStep(step.text, self.file, step.line) for step in self.steps(tuple(node["steps"]))),
            heading=node["name"] if node["examples"] and "<" not in node["name"] else heading,
            source=scope.source,
            file=self.file,
            line=node["location"]["line"],
            told_in=scope.questions if scope.told else None,
            replaces=scope.replaces,
        )
        alone = {"name": node["name"], ABOUT: text.prose}
        alone |= {label: text.labels.get(label, "") for label in (ALSO_CALLED, MATTERS_IN)}
        written = self.rows(node, all_used=False) if node["examples"] else [(table.line, alone)]
        return thing_rows(node, table, written, self.report)

    def scenario(self, node: Node, scope: Scope) -> list[Example]:
        name, line = node["name"], node["location"]["line"]
        if self.names.setdefault(name, line) != line:
            self.report(
                node,
                f'Line {self.names[name]} has a scenario named "{name}" too. Rename one.',
            )
        steps = tuple(self.steps((*scope.background, *node["steps"])))
        parts = [step.part for step in steps]
        if not name:
            self.report(node, "Give this scenario a name.")
        elif "then" not in parts:
            self.report(node, f'"{name}" has no Then step, so it neither does nor checks anything.')
        elif scope.clause and "when" in parts:
            self.report(node, f'"{name}" has a @clause tag and a When step. Drop the When, or drop the tag.')
        elif not scope.clause and parts.count("when") != 1:
            self.report(node, f'"{name}" needs a @clause:ID tag to be a rule, or one When step to be an example.')
        elif not scope.clause:
            return [
                Example(name, self.filled(steps, row), self.file, at, ", ".join(f"{key} = {row[key]}" for key in row))
                for at, row in self.rows(node)
            ]
        else:
            for at, row in self.rows(node):
                self.clause(name, self.filled(steps, row), at, scope, row)
        return []

    def clause(self, scenario: str, steps: tuple[Step, ...], line: int, scope: Scope, row: Mapping[str, str]) -> None:
        """Each row of an outline is a clause, named after its first cell, in a group named after the outline."""
        name = ".".join([scope.clause, *map(slug, list(row.values())[:1])])
        title = _fill(scenario, row)
        draft = Clause(
            id=name,
            title=capitalised(title),
            conditions=(),
            effects=(),
            steps=steps,
            source=scope.source,
            file=self.file,
            line=line,
            groups=(scope.clause, *scope.groups) if row else scope.groups,
            questions=scope.questions,
            reading=scope.reading,
            scenario=scenario,
        )
        self.clauses.append(draft)
        if scope.replaces:
            self.replacing.add(name)

    def steps(self, nodes: tuple[Node, ...]) -> Iterator[Step]:
        order = list(PARTS.values())
        part: Part = "given"
        for node in nodes:
            earlier, part = part, PARTS.get(node["keywordType"], part)
            if order.index(part) < order.index(earlier):
                self.report(node, "Steps go in the order Given, When, Then. Move this one up, or start a new scenario.")
            if "dataTable" in node or "docString" in node:
                self.report(node, 'A step takes no table or block of text. A table of cases goes under "Examples:".')
            yield Step(node["keyword"].strip(), part, plain(node["text"]), node["location"]["line"])

    def rows(self, node: Node, all_used: bool = True) -> list[tuple[int, dict[str, str]]]:
        rows = []
        used = node["name"] + "".join(step["text"] for step in node["steps"])
        for table in node["examples"]:
            self.description(table, Scope())
            if table["tags"] or not table["tableBody"]:
                self.report(table, '"Examples:" needs a table with a heading and a row, and takes no tags.')
                continue
            keys = [plain(cell["value"]) for cell in table["tableHeader"]["cells"]]
            for key in keys[1:]:  # the first may be there only to name the row
                if (all_used and f"<{key}>" not in used) or keys.count(key) > 1:
                    self.report(table["tableHeader"], f'The column "{key}" is repeated, or no step uses it as <{key}>.')
            for row in table["tableBody"]:
                rows.append(
                    (row["location"]["line"], dict(zip(keys, (plain(c["value"]) for c in row["cells"]), strict=True)))
                )
        return rows if node["examples"] else [(node["location"]["line"], {})]

    def filled(self, steps: tuple[Step, ...], row: Mapping[str, str]) -> tuple[Step, ...]:
        filled = tuple(step._replace(text=plain(_fill(step.text, row))) for step in steps)
        for step in filled:
            if blank := re.search(r"<[\w -]+>", step.text):
                self.report(step.line, f'{blank[0]} is not a column under "Examples:".')
        return filled


def _first_row(node: Node) -> dict[str, str]:
    for table in node.get("examples", ()):
        if table["tableBody"]:
            cells = zip(table["tableHeader"]["cells"], table["tableBody"][0]["cells"], strict=True)
            return {plain(key["value"]): cell["value"] for key, cell in cells}
    return {}


def _fill(text: str, row: Mapping[str, str]) -> str:
    return re.sub(r"<([^<>]*)>", lambda blank: row.get(blank[1], blank[0]), text)
