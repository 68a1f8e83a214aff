"""Immutable values. No I/O, and nothing outside the standard library."""
