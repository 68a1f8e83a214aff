"""Every clause and worked example of the small books, run by pytest-bdd."""

from adjudicator.testing import book_scenarios

book_scenarios("spellchrome")
book_scenarios("9e")
