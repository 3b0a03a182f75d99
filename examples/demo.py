"""Solve one puzzle of each kind."""

import textwrap
from pathlib import Path

import wordsearch as ws

print("Scrabble: the rack QUIZTE?, through an R with 5 free squares before it and 3 after")
candidates = ws.Rack("QUIZTE?").find_words("5R3")
for candidate in candidates[:5]:
    print(f"  {candidate.word:<10}{candidate.score:>3} points, leaving {candidate.leave or '-'}")
print(f"  and {len(candidates) - 5} more")

print("\nLetter grid: five-letter words along paths of touching cells")
grid = ws.Grid("ABGKY/MECHL/RNIDJ/VSPOF/XWTQU")
for row in grid.cells:
    print(" ", *row)
words = " ".join(grid.find_words(length=5).words)
print(textwrap.indent(textwrap.fill(words, 76), "  "))

puzzle = ws.BlockPuzzle.load(Path(__file__).with_name("calendar.toml"))
print("\nFit the pieces:", *puzzle.pieces)
for solution in puzzle.solve():
    for outline, row in zip(puzzle.template.split("/"), solution.rows, strict=True):
        print(" ", *outline, "   ", *row)
