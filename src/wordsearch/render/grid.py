"""Pictures of letter grids, and of paths through them."""

import math
from collections.abc import Iterable
from itertools import pairwise

from wordsearch._checks import quoted, whole_number
from wordsearch._errors import InputError, LimitError
from wordsearch.grid.grid import Grid, Path
from wordsearch.render import canvas
from wordsearch.render.canvas import HALF, UNIT, Cell, Drawing, at, moved, square
from wordsearch.render.markup import Content, Markup, tag

MOST_CELLS = 10_000
MOST_CELLS_UNASKED = 2_500  # when a notebook shows a value by itself
CELLS_ROUND_A_PATH = 2


def grid_svg(
    grid: Grid, path: Iterable[Cell] | None, cell_size: int, *, on_paper: bool = False
) -> Markup:
    steps = () if path is None else _checked_path(path, grid)
    cells = grid.cells
    description = f"Grid of {len(cells)} by {len(cells[0])} letters"
    if steps:
        description += f" with the path of {''.join(cells[row][column] for row, column in steps)}"
    return canvas.picture(board(grid, steps, on_paper=on_paper), description, cell_size)


def is_small(grid: Grid) -> bool:
    return math.prod(grid.shape) <= MOST_CELLS_UNASKED


def board(grid: Grid, path: Path, overlay: Content = None, *, on_paper: bool = False) -> Drawing:
    """The whole grid or, if it is large and there is a path, the part round that."""
    rows, columns = map(range, grid.shape)
    if path and not is_small(grid):
        rows, columns = (_round(path, axis, size) for axis, size in enumerate(grid.shape))
    if len(rows) * len(columns) > MOST_CELLS:
        raise LimitError(f"a picture shows at most {MOST_CELLS:,} cells")
    cells = grid.cells
    dice = [
        at((row, column), _die(cells[row][column], (row, column), path, on_paper))
        for row in rows
        for column in columns
        if cells[row][column]
    ]
    arrows = [_arrow(*step) for step in pairwise(path)]
    content = moved(-columns.start * UNIT, -rows.start * UNIT, dice, arrows, overlay)
    drawing = Drawing(len(columns) * UNIT, len(rows) * UNIT, content)
    return canvas.framed(drawing, margin=6, fill="#fff" if on_paper else canvas.FRAME)


def _round(path: Path, axis: int, size: int) -> range:
    places = [cell[axis] for cell in path]
    return range(size)[
        max(min(places) - CELLS_ROUND_A_PATH, 0) : max(places) + CELLS_ROUND_A_PATH + 1
    ]


def _die(text: str, cell: Cell, path: Path, on_paper: bool) -> Content:
    fill, edge = ("#fff", canvas.INK) if on_paper else (canvas.TILE, canvas.TILE_EDGE)
    steps = [str(number) for number, step in enumerate(path, 1) if step == cell]
    face = square(canvas.HIGHLIGHT if steps else fill, inset=2.5, radius=7, stroke=edge)
    if not steps:
        return face, canvas.letters(text, size=18)
    start = canvas.ring(11.5, canvas.ACCENT, stroke_width=2) if cell == path[0] else None
    # Clear of the corner, which a diagonal arrow crosses.
    number = canvas.label(",".join(steps), 9, 7.5, 6.5, canvas.INK, text_anchor="start")
    return face, start, canvas.letters(text, size=18), number


def _arrow(start: Cell, end: Cell) -> Markup:
    down, right = end[0] - start[0], end[1] - start[1]
    clearance = 15 if down and right else 11.5
    tip = UNIT * math.hypot(down, right) - clearance
    outline = f"M{clearance} -1.6H{tip - 7:.1f}V-5L{tip:.1f} 0l-7 5V1.6H{clearance}z"
    shape = tag(
        "path",
        d=outline,
        fill=canvas.ACCENT,
        stroke="#fff",
        stroke_width=1.6,
        stroke_linejoin="round",
        paint_order="stroke",
        transform=f"translate({HALF} {HALF}) rotate({math.degrees(math.atan2(down, right)):.0f})",
    )
    return at(start, shape)


def _checked_path(path: Iterable[Cell], grid: Grid) -> Path:
    steps = list(path) if isinstance(path, Iterable) else [path]
    if not all(isinstance(step, tuple | list) and len(step) == 2 for step in steps):
        raise InputError(f"a path is a list of (row, column) pairs, not {quoted(path)}")
    rows, columns = grid.shape
    return tuple(
        (whole_number("a row", row, 0, rows - 1), whole_number("a column", column, 0, columns - 1))
        for row, column in steps
    )
