"""Questions that one thing's sheet answers: a figure, or a yes or a no. `asked.py` is the way in."""
