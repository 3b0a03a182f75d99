"""Cuts a template's cells into pieces, and draws the cut as outlines."""

from collections.abc import Collection
from itertools import cycle
from random import Random
from string import ascii_letters

from wordsearch.blocks.shapes import FREE, Cell, Template, beside

Cut = tuple[tuple[Cell, ...], ...]

LARGEST_PIECE = 12
TRIES = 6


def cut(cells: Collection[Cell], size: int, random: Random) -> Cut:
    """Connected pieces of `size` cells, but for a few where the shape does not divide so."""
    near = {cell: [other for other in beside(cell) if other in cells] for cell in cells}

    def misfits(pieces: list[list[Cell]]) -> int:
        return sum(len(piece) != size for piece in pieces)

    best = _grown(near, size, random)
    for _ in range(TRIES):
        if misfits(best) > (len(cells) % size > 0):
            best = min(best, _grown(near, size, random), key=misfits)
    return tuple(sorted(tuple(sorted(piece)) for piece in best))


def _grown(near: dict[Cell, list[Cell]], size: int, random: Random) -> list[list[Cell]]:
    """Each piece starts at the most hemmed-in cell, so that few cells are stranded."""
    exits = {cell: len(near[cell]) for cell in random.sample(list(near), len(near))}
    pieces: list[list[Cell]] = []
    while exits:
        piece: list[Cell] = []
        choices = [min(exits, key=exits.__getitem__)]
        while choices and len(piece) < size:
            cell = random.choice([cell for cell in choices if not exits[cell]] or choices)
            piece.append(cell)
            del exits[cell]
            for other in exits.keys() & near[cell]:
                exits[other] -= 1
            choices = [other for cell in piece for other in near[cell] if other in exits]
        stranded = len(piece) == 1 < size
        hosts = [host for host in pieces if stranded and set(host) & set(near[piece[0]])]
        if hosts:
            min(hosts, key=len).extend(piece)
        else:
            pieces.append(piece)
    return pieces


def with_slots(template: Template, slots: Cut) -> Template:
    """The template's cells with these outlines and no others."""
    labels = dict.fromkeys(template.cells, FREE)
    names = cycle(ascii_letters)
    # Large slots go first: later, their many neighbours could have taken every name.
    for slot in sorted(slots, key=lambda slot: (len(slot) <= LARGEST_PIECE, slot)):
        taken = {labels.get(other) for cell in slot for other in beside(cell)}
        labels.update(dict.fromkeys(slot, next(name for name in names if name not in taken)))
    free = tuple(cell for cell, label in labels.items() if label == FREE)
    return Template(template.written(labels), template.cells, tuple(sorted(slots)), free)
