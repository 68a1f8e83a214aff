"""A Situation being put together, which refuses a second value for any fact."""

from ..errors import QuestionError
from ..model.book import Book, NoRule
from ..model.dice import Dice, bounds, total
from ..model.fact import Known, count_of
from ..model.figures import thing_named
from ..model.saying import say, sentence
from ..model.situation import Situation, Survey


class Draft:
    def __init__(self, book: Book, question: str) -> None:
        self.book, self.question = book, question
        self.facts: dict[str, Known] = {}
        self.grants: dict[str, int | None] = {}
        self.no_rule: set[NoRule] = set()
        self.read_as: list[str] = []
        self.uncounted: list[str] = []
        self.survey: Survey | None = None
        self.bonus: int | None = None
        self.die: int | None = None
        self.every_value = False

    def state(self, name: str, value: Known) -> None:
        """A counted fact, such as an action in a turn, adds up instead. One with an `again` passes it on."""
        fact = self.book.facts[name]
        while fact.again and name in self.facts:
            name, fact = fact.again, self.book.facts[fact.again]
        if fact.counted:
            value = count_of(self.facts.pop(name, 0)) + count_of(value)
        least, most = bounds(value) if isinstance(value, int | Dice) else (0, 0)
        if fact.type == "number" and (least < fact.low or most > fact.high):
            bound = f"at least {fact.low:,}" if least < fact.low else f"at most {fact.high:,}"
            said = f"{fact.label} {value} times" if fact.counted else fact.flag(value)
            raise QuestionError(
                f"{said} is out of range: it must be {bound}.",
                in_words=sentence(f"{fact.name} must be {bound}, and not {value}"),
            )
        # "An axe" and "a handaxe" agree, and the second says more.
        if self._is_a_kind_of(name, self.facts.get(name), value):
            return
        if self._is_a_kind_of(name, value, self.facts.get(name)):
            self.facts[name] = value
        if (earlier := self.facts.setdefault(name, value)) != value:
            one, other = (say(self.book, self.question, name, each) for each in (earlier, value))
            raise QuestionError(
                f"{fact.flag(earlier)} and {fact.flag(value)} cannot both be so. Drop one of them.",
                in_words=f"These cannot both be so: {one}; {other}.",
            )

    def _is_a_kind_of(self, fact: str, value: Known | None, vague: Known | None) -> bool:
        thing = thing_named(self.book, fact, vague)
        return bool(thing and value in thing.kinds)

    def situation(self) -> Situation:
        odds = self.book.odds
        natural = self.facts.get(odds.natural) if odds else None
        if odds and self.bonus is not None and isinstance(natural, int | Dice):
            self.facts.setdefault(odds.total, total(natural, self.bonus))
        return Situation(
            question=self.question,
            facts=dict(self.facts),
            grants=dict(self.grants),
            no_rule=tuple(sorted(self.no_rule)),
            read_as=tuple(sorted(set(self.read_as))),
            survey=self.survey,
            bonus=self.bonus,
            die=self.die,
            every_value=self.every_value,
            uncounted=tuple(dict.fromkeys(self.uncounted)),
        )
