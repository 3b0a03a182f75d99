"""What the generators search for, found by trying everything."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from wordsearch.reference.blocks import Letters, cells_of, finished_runs, picture
from wordsearch.reference.grid import grid_words


def template_fills(template: str, words: Collection[str], letters: str) -> list[tuple[str, ...]]:
    """Every way to letter the template so that its runs are all different words."""
    rows, cells = template.split("/"), list(cells_of(template))

    def fills(written: Letters) -> Iterator[tuple[str, ...]]:
        runs = finished_runs(picture(written, rows))
        if len(set(runs)) < len(runs) or not all(run in words for run in runs):
            return
        if len(written) == len(cells):
            yield picture(written, rows)
            return
        for letter in letters:
            yield from fills(written | {cells[len(written)]: letter})

    return list(fills({}))


def can_hide(words: Sequence[str], rows: int, columns: int, *, revisit: bool = False) -> bool:
    """Whether some grid of this size has a path for every word."""
    cells = list(product(range(rows), range(columns)))
    fillings = product(sorted(set("".join(words))), repeat=len(cells))
    grids = (dict(zip(cells, letters, strict=True)) for letters in fillings)
    wanted = sorted(set(words))
    return any(grid_words(grid, wanted, range(1, 64), revisit=revisit) == wanted for grid in grids)
