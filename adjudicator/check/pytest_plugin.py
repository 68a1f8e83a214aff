"""Loaded by pytest wherever adjudicator is installed, so it touches nothing but our own scenarios."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import pytest

OURS = ContextVar("ours", default=False)


@contextmanager
def our_scenario() -> Iterator[None]:
    """While pytest-bdd is binding or running a scenario of a rulebook."""
    before = OURS.set(True)
    try:
        yield
    finally:
        OURS.reset(before)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rulebook(scenario): a scenario of an adjudicator rulebook")


@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_bdd_apply_tag(tag: str) -> bool | None:
    """pytest-bdd would turn each of the rule language's tags into an unknown mark, which warns."""
    in_the_language = tag.lower().partition(":")[0] in ("clause", "group", "for", "reading", "replaces", "entry")
    return True if OURS.get() and in_the_language else None
