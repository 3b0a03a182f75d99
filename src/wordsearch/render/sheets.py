"""Puzzles as HTML to print, with the answers on a page of their own."""

from wordsearch._checks import instance_of
from wordsearch.blocks.puzzle import BlockPuzzle
from wordsearch.grid.puzzle import GridPuzzle
from wordsearch.render.blocks import puzzle_svg
from wordsearch.render.grid import grid_svg
from wordsearch.render.markup import Content, Markup, document, tag
from wordsearch.render.wording import BLOCK_RULES, clue_text, grid_rules

MOST_SOLUTIONS = 6
STYLE = Markup("""
@page { margin: 18mm }
html { background: #fff; color: #000; font: 12pt/1.45 Georgia, "Times New Roman", serif }
section { max-width: 170mm; margin: 0 auto }
section + section { break-before: page }
h1 { font-size: 22pt; margin: 0 0 4mm; padding-bottom: 2mm; border-bottom: 1.5pt solid }
p { white-space: pre-line; overflow-wrap: anywhere }
svg { display: block; max-width: 100%; max-height: 190mm; height: auto; margin: 6mm auto }
li { break-inside: avoid; margin: 3mm 0; overflow-wrap: anywhere }
li div { display: flex; gap: 6mm; align-items: end; justify-content: space-between }
.blank { flex: 0 0 50mm; height: 7mm; border-bottom: 0.5pt solid }
figure { display: inline-block; vertical-align: top; margin: 0 3mm 4mm; break-inside: avoid }
figure svg { margin: 2mm auto }
figcaption { text-align: center }
@media screen { section { margin: 12mm auto; padding: 0 4mm } }
""")


def grid_sheet(puzzle: GridPuzzle, title: str, answers: bool, timeout: float | None) -> str:
    line = tag("span", class_="blank")
    clues = [tag("li", tag("div", tag("span", clue_text(clue)), line)) for clue in puzzle.clues]
    front = [
        tag("p", grid_rules(puzzle)),
        grid_svg(puzzle.grid, None, 68, on_paper=True),
        tag("ol", clues),
    ]
    return _sheet(title, front, _grid_answers(puzzle, timeout) if answers else None)


def block_sheet(puzzle: BlockPuzzle, title: str, answers: bool, timeout: float | None) -> str:
    front = [tag("p", BLOCK_RULES), puzzle_svg(puzzle, None, 56, on_paper=True)]
    return _sheet(title, front, _block_answers(puzzle, timeout) if answers else None)


def _grid_answers(puzzle: GridPuzzle, timeout: float | None) -> Content:
    figures = [
        tag(
            "figure",
            grid_svg(puzzle.grid, puzzle.check(clue.answer).path, 34, on_paper=True),
            tag("figcaption", f"{number}. {clue.answer}"),
        )
        for number, clue in enumerate(puzzle.clues, 1)
        if clue.answer
    ]
    if figures and len(figures) == len(puzzle.clues):
        return figures
    words = puzzle.find_words(timeout=timeout).words
    return figures, tag("p", f"Every word in the grid: {', '.join(words) or 'none'}.")


def _block_answers(puzzle: BlockPuzzle, timeout: float | None) -> Content:
    solutions = puzzle.solve(limit=MOST_SOLUTIONS + 1, timeout=timeout)
    if not solutions:
        return tag("p", "The puzzle has no solution in this lexicon.")
    shown = [
        [puzzle_svg(puzzle, found.places, 48, on_paper=True), tag("p", ", ".join(found.words))]
        for found in solutions[:MOST_SOLUTIONS]
    ]
    return shown, tag("p", "There are more solutions.") if len(solutions) > len(shown) else None


def _sheet(title: str, front: Content, answers: Content) -> str:
    pages = [tag("section", tag("h1", instance_of("title", title, str)), front)]
    if answers is not None:
        pages.append(tag("section", tag("h1", f"{title}: answers"), answers))
    return document(title, tag("style", STYLE), pages)
