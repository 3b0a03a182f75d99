"""Words along paths of touching cells."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

Cell = tuple[int, int]
Grid = Mapping[Cell, str]


def grid_words(
    grid: Grid, words: Collection[str], lengths: range = range(3, 64), *, revisit: bool = False
) -> list[str]:
    beginnings = prefixes(frozenset(words))

    def spellings(path: list[Cell]) -> Iterator[str]:
        spelled = "".join(grid[cell] for cell in path)
        if spelled in beginnings:
            yield spelled
            for cell in neighbours(path[-1]):
                if cell in grid and (revisit or cell not in path):
                    yield from spellings([*path, cell])

    spelled = {text for cell in grid for text in spellings([cell])}
    return sorted(text for text in spelled if text in words and len(text) in lengths)


def grid_score(grid: Grid, words: Collection[str]) -> int:
    return sum(points(word) for word in grid_words(grid, words))


def points(word: str) -> int:
    return {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(len(word), 11)


def neighbours(cell: Cell) -> list[Cell]:
    row, column = cell
    steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    return [(row + down, column + right) for down, right in steps]


@lru_cache(maxsize=1)
def prefixes(words: frozenset[str]) -> set[str]:
    return {word[:end] for word in words for end in range(1, len(word) + 1)}
