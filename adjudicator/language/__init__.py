"""The rule language: the text of a step, read against a book's own phrases."""
