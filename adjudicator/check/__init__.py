"""Checking a book: its examples, its gaps, and what a revision changes."""
