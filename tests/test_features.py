"""Every clause and worked example under features/, run by pytest-bdd."""

from adjudicator.load.shelf import shipped
from adjudicator.testing import book_scenarios

for book in shipped():
    book_scenarios(book)
