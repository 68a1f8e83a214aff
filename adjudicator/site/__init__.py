"""The rules site. `browser` and what it imports also run in the Ask page, so they need only the standard library."""
