"""Laying an answer out."""
