"""The same for the other shipped books. Even collecting these is slow, so conftest.py leaves that to `--slow`."""

from adjudicator.load.shelf import shipped
from adjudicator.testing import book_scenarios

for book in sorted(set(shipped()) - {"spellchrome", "9e"}):
    book_scenarios(book)
