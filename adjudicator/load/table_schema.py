"""The shape of a table's file."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from ..model.saying import sentence
from .schema import FactShape, Id, Ids, ItemShape, Number, Phrases, Shape, Texts, as_list


class RulingExample(Shape):
    ask: str
    expect: dict[str, str | None] = {}


class RulingShape(Shape):
    id: Id
    says: str = ""
    about: Ids = []
    title: str = ""
    why: str = ""
    by: str = ""
    date: str = ""
    book: str = ""
    replaces: Id | None = None
    settles: Id | None = None
    amount: Number | None = None
    based_on: str = ""
    given: Texts = []
    then: Texts = []
    questions: Ids = []
    groups: Ids = []
    facts: dict[Id, FactShape] = {}
    items: dict[Id, dict[Id, ItemShape]] = {}
    things: dict[Id, dict[str, dict[str, str | None]]] = {}
    examples: Annotated[list[RulingExample], BeforeValidator(as_list)] = []
    adopted: str = ""

    @property
    def declares(self) -> bool:
        """Whether it gives the book new words."""
        return bool(self.facts or self.items or self.things)

    @property
    def heading(self) -> str:
        return self.title or (self.says and sentence(self.says).rstrip(".")) or self.id.replace("-", " ").capitalize()


class MemberShape(Shape):
    name: str
    is_: str = Field(alias="is")
    book: str = ""


class ChatShape(Shape):
    gm_role: str = ""
    channels: dict[str, str] = {}


class TableShape(Shape):
    format: int
    book: str
    rulings: list[RulingShape] = []
    party: list[MemberShape] = []
    chat: ChatShape = Field(default_factory=ChatShape)


class OfferShape(TableShape):
    title: str
    why: str
    reading_of: Ids = []
    said: Phrases = []
