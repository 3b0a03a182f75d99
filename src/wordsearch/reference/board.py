"""Moves on a board: lay tiles on every run of squares, and keep what is legal."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import permutations, product

Square = tuple[int, int]
Tiles = Mapping[Square, str]
Placement = frozenset[tuple[Square, str]]

ACROSS, DOWN = (0, 1), (1, 0)


def board_moves(
    board: Tiles,
    rack: Sequence[str],
    words: Collection[str],
    values: Mapping[str, int],
    premiums: str,
    *,
    rack_size: int = 7,
    bingo_bonus: int = 50,
) -> dict[Placement, int]:
    """Each legal placement with its score. `premiums` has a line for each row."""
    rows = premiums.split()
    squares = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    start = next((s for s in squares if squares[s] == "*"), (len(rows) // 2, len(rows[0]) // 2))
    symmetric = start[0] == start[1] and all(
        squares.get((c, r)) == m for (r, c), m in squares.items()
    )
    moves = {}
    for direction in [ACROSS] if symmetric and not board else [ACROSS, DOWN]:
        for empty in runs_of_empty_squares(board, squares, direction, len(rack)):
            if not (touches(board, empty) if board else start in empty):
                continue
            for tiles in spellings(rack, len(empty), values):
                new = dict(zip(empty, tiles, strict=True))
                after = {**board, **new}
                formed = words_formed(after, new)
                if formed and all(
                    "".join(after[s] for s in run).upper() in words for run in formed
                ):
                    score = sum(points(run, after, new, values, squares) for run in formed)
                    moves[frozenset(new.items())] = score + bingo_bonus * (len(new) == rack_size)
    return moves


def moved(square: Square, direction: Square, steps: int) -> Square:
    return square[0] + steps * direction[0], square[1] + steps * direction[1]


def runs_of_empty_squares(
    board: Tiles, squares: Collection[Square], direction: Square, longest: int
) -> Iterator[list[Square]]:
    """The squares that one move could fill: in a line, and broken only by tiles."""
    for first in squares:
        if first not in board:
            ahead = (moved(first, direction, steps) for steps in range(len(squares)))
            empty = [square for square in ahead if square in squares and square not in board]
            yield from (empty[:count] for count in range(1, min(longest, len(empty)) + 1))


def touches(board: Tiles, squares: list[Square]) -> bool:
    sides = product(squares, (ACROSS, DOWN), (-1, 1))
    return any(moved(square, direction, steps) in board for square, direction, steps in sides)


def spellings(
    rack: Sequence[str], count: int, letters: Collection[str]
) -> Iterator[tuple[str, ...]]:
    as_blanks = [letter.lower() for letter in letters]
    for tiles in set(permutations(rack, count)):
        yield from product(*(as_blanks if tile == "?" else [tile] for tile in tiles))


def words_formed(board: Tiles, new: Tiles) -> set[tuple[Square, ...]]:
    runs = {run_through(board, square, direction) for square in new for direction in (ACROSS, DOWN)}
    return {run for run in runs if len(run) > 1}


def run_through(board: Tiles, square: Square, direction: Square) -> tuple[Square, ...]:
    while moved(square, direction, -1) in board:
        square = moved(square, direction, -1)
    run = [square]
    while moved(run[-1], direction, 1) in board:
        run.append(moved(run[-1], direction, 1))
    return tuple(run)


def points(
    run: Sequence[Square], board: Tiles, new: Tiles, values: Mapping[str, int], squares: Tiles
) -> int:
    marks = [squares[square] if square in new else "." for square in run]
    letters = [values.get(board[square], 0) for square in run]
    face = sum(
        value * {"d": 2, "t": 3, "q": 4}.get(m, 1) for value, m in zip(letters, marks, strict=True)
    )
    return face * math.prod({"D": 2, "T": 3, "Q": 4}.get(mark, 1) for mark in marks)
