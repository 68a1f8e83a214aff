"""From book.yaml to a Book that has its vocabulary but no clauses yet."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from ..errors import FileError, Problem, StepError, did_you_mean
from ..language.conditions import read_conditions, read_statements
from ..language.phrases import Phrases
from ..language.tokens import slug
from ..model.book import RESERVED, Assumption, Book, MapFacts, Odds, Question, Refusal
from ..model.condition import Condition, Key, Mark, Test, facts_behind, given, read_by
from ..model.fact import unvalued
from .schema import FORMAT, BookShape
from .vocabulary import Names, Path, Vocabulary
from .yaml_file import problem_at, validated


def check_format(data: Mapping[str, Any], file: str) -> None:
    """Comes before anything else, because a newer file may be wrong in every other way to us."""
    if str(data.get("format", FORMAT)).strip() != str(FORMAT):
        message = f'This release reads "format: {FORMAT}" only. Upgrade adjudicator to open a file in a newer format.'
        raise FileError([problem_at(data, ["format"], file, message)])


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`changes` laid over `base`, key by key. A key with no value takes the base's entry away."""
    result = dict(base)
    for key, value in changes.items():
        if value is None and key in base:
            del result[key]
        elif key == "screen" and isinstance(value, Mapping) and isinstance(base.get(key), Mapping):
            # A heading keeps its place on the screen.
            result[key] = {name: each for name, each in {**base[key], **value}.items() if each is not None}
        elif isinstance(value, Mapping) and isinstance(base.get(key), Mapping):
            result[key] = merged(base[key], value)
        elif key in ("assume", "impossible") and isinstance(value, list):
            result[key] = [*base.get(key, ()), *value]
        else:
            result.pop(key, None)  # so that the key remembers its new line
            result[key] = value
    return result


def thawed(data: Any) -> Any:
    if isinstance(data, Mapping):
        return {key: thawed(value) for key, value in data.items()}
    return [thawed(item) for item in data] if isinstance(data, list | tuple) else data


def declare(
    name: str,
    data: Mapping[str, Any],
    file: str,
    problems: list[Problem],
    own: Collection[Path] = (),
    things: Names = MappingProxyType({}),
) -> Book:
    """Raises if the data has the wrong shape. Lesser faults go to `problems`, so that loading can find more."""
    return _Declarations(validated(BookShape, data, file), data, file, problems, own, things).book(name)


class _Declarations:
    def __init__(
        self,
        shape: BookShape,
        data: Mapping[str, Any],
        file: str,
        problems: list[Problem],
        own: Collection[Path],
        things: Names,
    ) -> None:
        self.shape, self.data, self.file, self.problems = shape, data, file, problems
        self.own = own
        self.vocabulary = Vocabulary(shape, self.report, own, things)
        self.facts = self.vocabulary.facts

    def report(self, path: Path, message: str) -> None:
        self.problems.append(problem_at(self.data, path, self.file, message))

    def known(self, path: Path, names: Iterable[str], among: Collection[str], what: str) -> tuple[str, ...]:
        wanted = [name for name in names if name]
        for name in wanted:
            if name not in among:
                self.report(path, f'"{name}" is not {what}.{did_you_mean(name, among)}')
        return tuple(name for name in wanted if name in among)

    def book(self, name: str) -> Book:
        shape, vocabulary = self.shape, self.vocabulary
        for section, entries in (("facts", shape.facts), ("quantities", shape.quantities)):
            for fact, entry in entries.items():
                self.known((section, fact, "side"), [entry.side], shape.sides, "a side")
                if entry.starts_as and fact in self.facts:
                    alike = [other.id for other in self.facts.values() if other.type == self.facts[fact].type]
                    self.known((section, fact, "starts_as"), [entry.starts_as], alike, "a fact of the same type")
        for holder, listed in shape.lists.items():
            self.known(("lists", holder, "items_from"), [listed.items_from], self.facts, "a choice")
        lasting = dict(each.partition(" ")[::2] for each in shape.party or ())
        self.known(("party",), list(lasting), vocabulary.flags, "a flag")
        limits = ["alone", *(f"as {side}" for side in shape.sides)]
        self.known(("party",), [*filter(None, lasting.values())], limits, "a limit")
        self.check_facts()
        self.check_agains()
        book = Book(
            id=name,
            title=shape.title,
            link=shape.link,
            extends=shape.extends,
            die=shape.die,
            die_assumed=shape.die_assumed,
            questions=self.questions(),
            facts=self.facts,
            flags=vocabulary.flags,
            phrases=vocabulary.phrases,
            names=vocabulary.names,
            called=vocabulary.called,
            forms=tuple(vocabulary.forms),
            slots=shape.slots,
            assumptions=(),
            refusals=(),
            no_rule=vocabulary.no_rule,
            odds=self.odds(),
            map=self.map(),
            declared=self.data,
            own=tuple(sorted(map(tuple, self.own))),
            words={},
            bonus_types={slug(name): name for name in shape.bonus_types},
            screen={heading: tuple(names) for heading, names in shape.screen.items()},
            lasting=None if shape.party is None else lasting,
        )
        self.phrases = Phrases(book)
        refusals = [
            Refusal(self.conditions(("impossible", place, "when"), entry.when), entry.because)
            for place, entry in enumerate(shape.impossible)
        ]
        no_rule = {
            key: entry._replace(conditions=self.conditions(("no_rule", key, "when"), shape.no_rule[key].when))
            for key, entry in book.no_rule.items()
            if key in shape.no_rule
        }
        assumptions = (*self.implications(), *self.values_left_out(), *self.assumptions())
        return replace(book, assumptions=assumptions, refusals=tuple(refusals), no_rule={**book.no_rule, **no_rule})

    def check_facts(self) -> None:
        """Raises at once where reading on would go round in circles."""
        for section, entries in (("facts", self.shape.facts), ("quantities", self.shape.quantities)):
            for fact in filter(None, map(self.facts.get, entries)):
                values = ["true", "false"] if fact.type == "yes-no" else fact.choices or ["n"]
                keys = [key for key in fact.verdict if not (fact.type == "number" and key.lstrip("-").isdigit())]
                self.known((section, fact.id, "verdict"), keys, values, f"a value of this: use {', '.join(values)}")
                if fact.low > fact.high:
                    self.report((section, fact.id), '"min" is above "max".')
                chain = [fact.id]
                while chain[-1] in self.facts and (source := self.facts[chain[-1]].starts_as):
                    if source in chain:
                        self.report((section, fact.id), f'"starts_as" goes round in a cycle: {", ".join(chain)}.')
                    if source in chain or source not in self.facts:
                        raise FileError(self.problems)
                    chain.append(source)

    def questions(self) -> dict[str, Question]:
        sides = {side: (names or [side])[0] for side, names in self.shape.sides.items()}
        questions = {}
        for name, entry in self.shape.questions.items():
            path = ("questions", name)
            if name in RESERVED:
                self.report(path, f'"{name}" is one of adjudicate\'s own commands. Name this question something else.')
            self.known(path, [entry.subject, *entry.calls], sides, "a side")
            keys = [self.facts[result].key for result in entry.results if result in self.facts]
            if len(set(keys)) < len(keys):
                self.report(
                    (*path, "results"), 'Two of these results have the same name in JSON. Give one another "key".'
                )
            odds = self.shape.odds
            rolled = [odds.success, odds.keep, odds.one_in] if odds and odds.question == name else []
            shows = self.known((*path, "shows"), entry.shows, self.facts, "a declared quantity")
            questions[name] = Question(
                id=name,
                help=entry.help,
                results=self.known((*path, "results"), entry.results, self.facts, "a declared quantity"),
                shows=(*shows, *(fact for fact in rolled if fact in self.facts)),
                asks=tuple(entry.asks) or (f"I ask about {name}",),
                subject=entry.subject or next(iter(sides), ""),
                sides=sides | entry.calls,
                allowed=entry.allowed,
                otherwise=entry.otherwise,
                sample=entry.sample,
            )
        return questions

    def odds(self) -> Odds | None:
        if not (odds := self.shape.odds):
            return None
        self.known(("odds",), [odds.question], self.shape.questions, "a question")
        numbers = [fact.id for fact in self.facts.values() if fact.type == "number"]
        self.known(
            ("odds",), [odds.total, odds.natural, odds.against, odds.one_in, *odds.other_dice], numbers, "a number"
        )
        self.known(("odds",), [odds.success, odds.keep], self.facts, "a declared quantity")
        for die in (self.facts[name] for name in odds.other_dice if name in self.facts):
            if die.high - die.low >= 1000:
                self.report(("odds", "other_dice"), f'Give "{die.id}" a "min" and a "max", at most 1,000 apart.')
        return Odds(**odds.model_dump())._replace(other_dice=tuple(odds.other_dice))

    def check_agains(self) -> None:
        """Each must name a later number, so that a run of them comes to an end."""
        shape, order = self.shape, list(self.facts)
        places: dict[str, Path] = {name: ("facts", name, "again") for name, each in shape.facts.items() if each.again}
        for holder, listed in shape.lists.items():
            for item in (item for item, each in listed.items.items() if each.again):
                places |= {f"{side}.{item}": ("lists", holder, "items", item, "again") for side in shape.sides}
        for name in places.keys() & self.facts.keys():
            fact, later = self.facts[name], map(self.facts.__getitem__, order[order.index(name) + 1 :])
            numbers = [each.id for each in later if each.type == "number" and each.askable]
            if fact.type != "number" or fact.again not in numbers:
                self.report(places[name], '"again" goes on a number, and names another that is declared after it.')

    def map(self) -> MapFacts | None:
        if not (shape := self.shape.map):
            return None
        numbers = ("distance", "obstacle-to-target", "obstacle-to-attacker", "best_corner_lowers")
        for finding, name in (*shape.facts.items(), ("best_corner_lowers", shape.best_corner_lowers)):
            kind = "number" if finding in numbers else "yes-no"
            fitting = [fact.id for fact in self.facts.values() if fact.type == kind]
            self.known(("map", "facts", finding), [name], fitting, f"a declared {kind} fact")
        facts = {str(key): fact for key, fact in shape.facts.items()}
        return MapFacts(facts, shape.best_corner_lowers, shape.square, alternating=shape.diagonals == "alternating")

    def conditions(self, path: Path, steps: Iterable[str]) -> tuple[Condition, ...]:
        conditions: list[Condition] = []
        for place, step in enumerate(steps):
            try:
                read = read_conditions(self.phrases, step)
            except StepError as error:
                self.report((*path, place), str(error))
                continue
            if not all(self.can_be_stated(key) for key in read_by(read)):
                self.report((*path, place), f'"{step}" is worked out by the rules, which is too late for use here.')
            conditions += read
        return tuple(conditions)

    def can_be_stated(self, key: Key) -> bool:
        return key.kind != "applies" if isinstance(key, Mark) else self.facts[key].askable

    def stating(self, path: Path, conditions: tuple[Condition, ...], steps: list[str], firm: bool) -> list[Assumption]:
        try:
            stated = [pair for step in steps for pair in read_statements(self.phrases, step)]
        except StepError as error:
            self.report(path, str(error))
            return []
        return [Assumption(conditions, fact, value, firm=firm) for fact, value in stated]

    def implications(self) -> list[Assumption]:
        found: list[Assumption] = []
        for name, entry in self.shape.facts.items():
            path = ("facts", name, "implies")
            if name in self.facts:
                test = Test(name, "is", True) if self.facts[name].type == "yes-no" else Test(given(name), "is", True)
                found += self.stating(path, ((test,),), entry.implies, firm=True)
            for value, choice in entry.choices.items():
                found += self.stating(path, ((Test(name, "is", value),),), choice.implies, firm=True)
        # Each goes after any that can lead to it, so that one pass follows a whole chain.
        ordered: list[Assumption] = []
        while found:
            implied = {each.fact for each in found}
            later = [each for each in found if not implied.isdisjoint(facts_behind(read_by(each.conditions)))]
            if len(later) == len(found):
                return ordered + found
            ordered += [each for each in found if implied.isdisjoint(facts_behind(read_by(each.conditions)))]
            found = later
        return ordered

    def values_left_out(self) -> list[Assumption]:
        """An item that takes a value, and is named without one, makes the answer branch."""
        named = [fact for fact in self.facts if unvalued(fact) in self.facts]
        return [Assumption(((Test(unvalued(fact), "is", True),),), fact, None, low=1) for fact in named]

    def assumptions(self) -> list[Assumption]:
        found: list[Assumption] = []
        askable = [fact.id for fact in self.facts.values() if fact.askable]
        numbers = [fact for fact in askable if self.facts[fact].type == "number"]
        for place, entry in enumerate(self.shape.assume):
            path = ("assume", place)
            conditions = self.conditions((*path, "when"), entry.when)
            if not entry.then and not entry.ask:
                self.report(path, 'An assumption needs "then:", or "ask:" with a fact to open.')
            made = self.stating((*path, "then"), conditions, entry.then, firm=False)
            for fact in self.known((*path, "ask"), [entry.ask], askable, "a fact that can be stated"):
                high = self.known((*path, "at_most"), [entry.at_most], numbers, "a number that can be stated")
                made.append(Assumption(conditions, fact, None, low=entry.at_least, high="".join(high)))
            questions = self.known((*path, "questions"), entry.questions, self.shape.questions, "a question")
            found += [each._replace(questions=questions) for each in made]
        return found
