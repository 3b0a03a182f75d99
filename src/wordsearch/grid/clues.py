"""The small values of a clued grid."""

from dataclasses import dataclass

from wordsearch.grid.grid import Path


@dataclass(frozen=True)
class Clue:
    """A clue, and its answer if that is known."""

    text: str
    answer: str | None = None


@dataclass(frozen=True)
class Guess:
    """The verdict on a guess; true if it is right.

    `path` spells the word, right or wrong, where the grid can. `problem` says what is wrong.
    """

    word: str
    path: Path | None
    problem: str | None

    def __bool__(self) -> bool:
        return self.problem is None


@dataclass(frozen=True)
class GridHint:
    """The part of an answer that a hint gives away."""

    letters: str
    path: Path
