"""From a Book and a Situation to an Answer. No I/O, and nothing outside the standard library."""
