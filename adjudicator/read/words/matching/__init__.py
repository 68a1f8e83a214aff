"""Matching wordings to a line, for settled questions, things' figures and rulings alike."""
