"""Which of the things that a question names are only told, so that its answer does not count them."""

from collections.abc import Mapping, Set

from .book import Book
from .clause import Clause
from .condition import Key
from .fact import Known, item_of
from .figures import thing_named, with_figures
from .order import order
from .thing import Thing


def only_told(book: Book, question: str, stated: Mapping[str, Known]) -> list[Thing]:
    """The things, named or brought, that could matter here and whose effects no clause counts."""
    found = []
    for fact, value in with_figures(book, stated).items():
        thing = thing_named(book, fact, value)
        if thing and (question in thing.told_in or _is_passed_over(book, question, thing, fact, value)):
            found.append(thing)
    return list({thing.name: thing for thing in found}.values())


def _is_passed_over(book: Book, question: str, thing: Thing, fact: str, value: Known) -> bool:
    if question not in thing.matters_in:
        return False
    read = book.of_question(order, question).facts
    if any(figure.fact in read for figure in thing.figures):
        return False
    return book.of_question(tested, question).isdisjoint([(item_of(fact), True), (fact, value)])


def tested(book: Book, question: str) -> Set[tuple[Key, object]]:
    """Each item of a list, whoever has it, and each value of a choice, that the question turns on."""
    steps, read = book.of_question(order, question)
    conditions = [condition for step in steps if isinstance(step, Clause) for condition in step.conditions]
    conditions += [condition for each in book.assumptions if each.fact in read for condition in each.conditions]
    tests = [test for condition in conditions for test in condition if isinstance(test.left, str)]
    items = {(item_of(str(test.left)), True) for test in tests if item_of(str(test.left))}
    return {*items, *((str(test.left), test.right) for test in tests if isinstance(test.right, str))}
