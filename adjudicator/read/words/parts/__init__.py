"""Stage 2: the line's clauses, each labelled by what it is for. Nothing here knows yet which question is asked."""
