"""The shape of book.yaml."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from .. import limits
from ..language.tokens import plain

FORMAT = 1


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _as_id(value: str) -> str:
    if not re.fullmatch(r"[^\W_]+(?:[.-][^\W_]+)*", value) or len(value) > 100:
        raise ValueError(f'"{value[:100]}" is not an id: use at most 100 letters and digits, joined by "-" or "."')
    return value.lower()


Texts = Annotated[list[str], BeforeValidator(as_list)]
Id = Annotated[str, AfterValidator(_as_id)]
Ids = Annotated[list[Id], BeforeValidator(as_list)]
Number = Annotated[
    int,
    Field(ge=-limits.NUMBER, le=limits.NUMBER),
    BeforeValidator(lambda value: plain(value) if isinstance(value, str) else value),
]


def _split(value: Any) -> Any:
    return [each.strip() for each in value.split(",") if each.strip()] if isinstance(value, str) else value


Phrases = Annotated[list[str], BeforeValidator(_split)]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_left_out(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}
        return {} if data is None else data


class ChoiceShape(Shape):
    says: Texts
    says_not: Texts = []
    flag: Ids = []
    also: Texts = []
    borrowed: Texts = []
    implies: Texts = []

    @model_validator(mode="before")
    @classmethod
    def _phrase_alone_will_do(cls, data: Any) -> Any:
        return {"says": data} if isinstance(data, str) else data


class QuantityShape(Shape):
    type: Literal["yes-no", "number", "choice"] = "yes-no"
    name: Texts = []
    says: Texts = []
    says_not: Texts = []
    at_most: Texts = []
    at_least: Texts = []
    more_than: Texts = []
    less_than: Texts = []
    choices: dict[Id, ChoiceShape] = {}
    ordered: Literal["", "best first", "worst first"] = ""
    default: str | None = None
    unit: str = ""
    label: str = ""
    signed: bool = False
    side: str = ""
    starts_as: str = ""
    key: str = ""
    verdict: dict[str, str] | None = None


class FactShape(QuantityShape):
    flag: Ids | None = None
    subject_flag: str = ""
    help: str = ""
    bare: str = ""
    open: bool = False
    assumed: bool = False
    min: Number = 0
    max: Number = limits.NUMBER
    dice: bool = False
    in_words: bool = True
    others: str = ""
    implies: Texts = []
    again: str = ""


class ItemShape(Shape):
    name: str = ""
    also: Texts = []
    borrowed: Texts = []
    says: Texts = []
    max: Annotated[int, Field(ge=1, le=1000)] | None = None
    again: str = ""


class ListShape(Shape):
    flags: dict[Id, str]
    says: Texts
    items: dict[Id, ItemShape] = {}
    items_from: str = ""
    help: str = ""
    counted: bool = False
    in_words: bool = True
    others: str = ""


class QuestionShape(Shape):
    help: str
    asks: Texts
    results: Ids = []
    shows: Ids = []
    subject: str = ""
    calls: dict[str, str] = {}
    allowed: str = ""
    otherwise: str = "No rule of this book bears on that"
    sample: str = ""


class AssumptionShape(Shape):
    when: Texts
    then: Texts = []
    ask: str = ""
    questions: Ids = []
    at_least: Number | None = None
    at_most: str = ""


class ImpossibleShape(Shape):
    when: Texts
    because: str


class TopicShape(Shape):
    about: str = ""
    flags: Texts = []
    values: dict[str, Texts] = {}
    in_words: bool = True


class GlossaryShape(Shape):
    format: int
    topics: dict[Id, TopicShape]


class NoRuleShape(TopicShape):
    note: str
    when: Texts = []
    covers: Ids = []


class OddsShape(Shape):
    question: str
    total: str
    success: str
    against: str = ""
    natural: str = ""
    keep: str = ""
    highest: str = ""
    lowest: str = ""
    other_dice: Texts = []
    one_in: str = ""


Finding = Literal[
    "distance",
    "no-sight",
    "graze",
    "wall",
    "obstacle",
    "creature",
    "adjacent-wall",
    "adjacent-obstacle",
    "adjacent-creature",
    "from-some-corner",
    "obstacle-to-target",
    "obstacle-to-attacker",
]


class MapShape(Shape):
    facts: dict[Finding, str]
    best_corner_lowers: str
    square: Annotated[int, Field(ge=1, le=1000)] = 5
    diagonals: Literal["single", "alternating"] = "single"


class BookShape(Shape):
    format: int = FORMAT
    title: str
    credit: str = ""
    link: str = ""
    extends: str = ""
    remove: Ids = []
    drop_examples: Texts = []
    headings: dict[str, str] = {}
    die: Annotated[int, Field(ge=2, le=100)] | None = None
    die_assumed: bool = False
    sides: dict[Id, Texts] = {"attacker": ["attacker"], "target": ["target"]}
    questions: Annotated[dict[Id, QuestionShape], Field(min_length=1)]
    facts: dict[Id, FactShape] = {}
    lists: dict[Id, ListShape] = {}
    quantities: dict[Id, QuantityShape] = {}
    bonus_types: Phrases = []
    slots: dict[Id, str] = {}
    assume: list[AssumptionShape] = []
    impossible: list[ImpossibleShape] = []
    glossary: bool = False
    no_rule: dict[Id, NoRuleShape] = {}
    odds: OddsShape | None = None
    map: MapShape | None = None
    screen: dict[str, Texts] = {}
    party: Phrases | None = None
