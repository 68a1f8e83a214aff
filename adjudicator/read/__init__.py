"""From flags, plain words and maps to a Situation. No I/O, and nothing outside the standard library."""
