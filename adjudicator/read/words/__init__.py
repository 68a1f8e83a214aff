"""Plain words, read in five stages. `reader.py` runs them in turn.

1. `spelling.py`, `scan.py`: text to words, and words to the phrases that the book knows.
2. `parts/`: the line's clauses, each labelled as the scene, the past, a story, a guess or the question.
3. `who/`: what is said of whom, and which side each is on.
4. `candidates/`: each way to read the whole, with what it accounts for.
5. `choice.py`: the winner, the two that are too close to call, or none.
"""
