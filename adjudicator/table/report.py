"""Rulings, arranged for reading. The terminal and chat differ only in how they set this."""

from collections.abc import Sequence

from ..load.rows import ABOUT
from ..model.book import Book, Offer
from ..model.saying import capitalised, sentence
from ..model.thing import cell_heading
from ..show.rows import Row, Section
from .party import Listed
from .rulings import Made, Stored


def ruling_row(stored: Stored) -> Row:
    ruling = stored.ruling
    new = [*ruling.facts, *(item for items in ruling.items.values() for item in items)]
    details = [f"Declares {', '.join(new)}"] if new else []
    for name, cells in (each for things in ruling.things.values() for each in things.items()):
        details.append(sentence(f"{name}: " + "; ".join(_cell(column, text) for column, text in cells.items())))
    details += [f"Said as: {sentence(ruling.says)}"] if ruling.says and ruling.title else []
    if ruling.replaces:
        details.append(f"{'In place of' if ruling.then else 'Switches off'} {ruling.replaces}")
    if ruling.settles:
        details.append(f"Settles {ruling.settles}" + ("" if ruling.amount is None else f" at {ruling.amount}"))
    for keyword, steps in (("Given", ruling.given), ("Then", ruling.then)):
        details += [f"{'And' if place else keyword} {step}" for place, step in enumerate(steps)]
    details += [f"Only for: {', '.join(ruling.questions)}"] if ruling.questions else []
    details += [f"Why: {sentence(ruling.why)}"] if ruling.why else []
    if stored.stale:
        details.append(f'Stale: "{ruling.replaces or ruling.settles}" has changed since this was ruled.')
    details += [f"Does not load: {stored.problem}"] if stored.problem else []
    made = [ruling.by and f"by {ruling.by}", ruling.date, ruling.adopted and f"adopted as {ruling.adopted}"]
    source = ", ".join(filter(None, made))
    return Row("", ruling.heading, ruling.id, tuple(details), capitalised(source))


def _cell(column: str, text: str | None) -> str:
    return str(text).rstrip(".") if column == ABOUT else f"{cell_heading(column)} {text}"


def member_row(member: Listed) -> Row:
    details = [sentence("; ".join(member.understood))] if member.understood else []
    details += [f"With that: {', '.join(member.brings)}."] if member.brings else []
    details += [f"Not counted: {'; '.join(member.uncounted)}."] if member.uncounted else []
    details += [f"Does not load: {member.problem}"] if member.problem else []
    return Row("", f"{member.name}: {member.description}", member.book, tuple(details))


def book_sections(heading: str, found: Sequence[Stored]) -> list[Section]:
    """A section for each book, headed by `heading` and the book's name."""
    books = dict.fromkeys(stored.book for stored in found)
    return [Section(f"{heading} {book}", tuple(ruling_row(s) for s in found if s.book == book)) for book in books]


def made_sections(made: Made, verb: str) -> tuple[list[Section], list[str]]:
    """What was recorded and what it changes, and the notes to go under that."""
    found = [Section(f"{verb} for {made.book.title}", tuple(map(ruling_row, made.rulings)))]
    notes = list(made.notes)
    if showing := made.showing:
        before = showing.before.verdict if showing.before else "The question was refused."
        rows = (Row("Before", before), Row("After", showing.after.verdict))
        found.append(Section(f"For example: {showing.query}", rows))
        notes += [] if showing.changed else ["The verdict is the same here, but the answer now cites the ruling."]
    return found, notes + ([f"This is a new table, and it plays {made.book.title}."] if made.created else [])


def offer_sections(book: Book, offers: Sequence[tuple[Offer, bool]]) -> list[Section]:
    found = []
    for heading, is_reading in (("Other readings of", True), ("House rules for", False)):
        alike = [(offer, adopted) for offer, adopted in offers if bool(offer.reading_of) == is_reading]
        rows = tuple(
            Row("", offer.title + (" (adopted)" if adopted else ""), offer.id, (offer.why,)) for offer, adopted in alike
        )
        found += [Section(f"{heading} {book.title}", rows)] if rows else []
    return found
