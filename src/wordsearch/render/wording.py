"""What a player is told about a puzzle, on paper and on screen alike."""

from wordsearch._checks import counted
from wordsearch.grid.clues import Clue
from wordsearch.grid.puzzle import GridPuzzle

BLOCK_RULES = (
    "Fit the pieces into the shape, without turning them, "
    "so that every row and column reads as words."
)


def grid_rules(puzzle: GridPuzzle) -> str:
    """Its own instructions, if it has any."""
    words = f"words of {counted(puzzle.length, 'letter')}" if puzzle.length else "words"
    again = "may come back to a cell" if puzzle.revisit else "uses no cell twice"
    usual = f"Find {words} along touching cells, corners included. A word {again}."
    return puzzle.instructions or usual


def clue_text(clue: Clue) -> str:
    """A generated clue has no text, so it gives its answer's first letter."""
    return clue.text or (f"Starts with {clue.answer[0]}" if clue.answer else "Any word")
