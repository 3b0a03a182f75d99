"""Fit-the-pieces puzzles: solving, hints and generating."""
