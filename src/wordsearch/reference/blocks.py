"""Fit the pieces: try every tiling, then read its rows and columns."""

import re
from collections.abc import Collection, Iterator, Sequence

Cell = tuple[int, int]
Letters = dict[Cell, str]


def block_solutions(
    template: str, pieces: Sequence[str], words: Collection[str]
) -> list[tuple[str, ...]]:
    """The distinct filled grids, sorted. Every cell of a piece is one character."""
    rows = template.split("/")
    labels = cells_of(template)
    filled = set()
    for letters in tilings(labels, {}, [cells_of(piece) for piece in pieces], rows, words):
        filled.add(picture(letters, rows))
    return sorted(filled)


def cells_of(text: str) -> Letters:
    rows = text.split("/")
    return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "."}


def tilings(
    labels: Letters,
    letters: Letters,
    pieces: list[Letters],
    rows: list[str],
    words: Collection[str],
) -> Iterator[Letters]:
    if not all(run in words for run in finished_runs(picture(letters, rows))):
        return
    empty = [cell for cell in labels if cell not in letters]
    if not empty and not pieces:
        yield letters
    for i, piece in enumerate(pieces if empty else []):
        placed = moved(piece, empty[0])
        if piece not in pieces[:i] and set(placed) <= set(empty) and respects_slots(placed, labels):
            yield from tilings(labels, letters | placed, pieces[:i] + pieces[i + 1 :], rows, words)


def moved(piece: Letters, first: Cell) -> Letters:
    down, right = first[0] - min(piece)[0], first[1] - min(piece)[1]
    return {(row + down, column + right): letter for (row, column), letter in piece.items()}


def respects_slots(placed: Letters, labels: Letters) -> bool:
    """A piece lies all on free cells, or is the whole of one slot."""
    label, *others = {labels[cell] for cell in placed}
    around = {(r + dr, c + dc) for r, c in placed for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0))}
    whole = all(labels.get(cell) != label for cell in around - set(placed))
    return not others and (label == "?" or whole)


def picture(letters: Letters, rows: list[str]) -> tuple[str, ...]:
    """The template with its letters so far, and _ where one is still to come."""
    return tuple(
        "".join(letters.get((r, c), "." if mark == "." else "_") for c, mark in enumerate(row))
        for r, row in enumerate(rows)
    )


def finished_runs(rows: tuple[str, ...]) -> list[str]:
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return [run for line in lines for run in re.findall(r"[^.]{2,}", line) if "_" not in run]
