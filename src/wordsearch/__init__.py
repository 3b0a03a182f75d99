"""Solve, generate and play Scrabble, letter grids and block puzzles.

The names in `__all__` are the public API. Each is imported on first use.
"""

__version__ = "0.1.0"

_HOMES = {
    "BlockPuzzle": "blocks.puzzle",
    "Candidate": "scrabble.rack",
    "FileError": "_errors",
    "FoundWord": "grid.grid",
    "GenerationError": "_errors",
    "Grid": "grid.grid",
    "IllegalMove": "_errors",
    "InputError": "_errors",
    "Language": "lexicon.language",
    "Lexicon": "lexicon.lexicon",
    "LimitError": "_errors",
    "Placement": "scrabble.rack",
    "Rack": "scrabble.rack",
    "Results": "_results",
    "Rules": "scrabble.rules",
    "SearchTimeout": "_errors",
    "Solution": "blocks.solution",
    "WordsearchError": "_errors",
    "WordsearchWarning": "_errors",
    "best_grid": "grid.annealing",
    "score_grids": "grid.batch",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
