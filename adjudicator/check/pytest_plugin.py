"""Loaded by pytest wherever adjudicator is installed, so it touches nothing but our own tags and mark."""

import pytest


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rulebook(scenario): a scenario of an adjudicator rulebook")


@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_bdd_apply_tag(tag: str) -> bool | None:
    """pytest-bdd would turn each of a rulebook's tags into an unknown mark, which warns."""
    return True if tag.lower().startswith(("clause:", "group:", "for:")) or tag in ("reading", "replaces") else None
