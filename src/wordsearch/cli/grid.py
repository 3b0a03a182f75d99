"""`wordsearch grid`: the words in a letter grid."""

import wordsearch as ws
from wordsearch._checks import counted
from wordsearch.cli import options as shared
from wordsearch.cli import output


def register(commands: shared.Commands) -> None:
    examples = ["ABGKY/MECHL/RNIDJ/VSPOF/XWTQU --length 5", "'[QU]AD/ESI' --json", "grid.txt"]
    parser = shared.add_command(commands, "grid", "find the words in a letter grid", examples, run)
    parser.add_argument(
        "grid", metavar="GRID_OR_FILE", help="rows joined by /, a file, or - for standard input"
    )
    parser.add_argument("--length", type=int, metavar="N", help="only words of N letters")
    parser.add_argument(
        "--min-length", type=int, metavar="N", help="the fewest letters (default: 3)"
    )
    parser.add_argument("--max-length", type=int, metavar="N", help="the most letters")
    parser.add_argument("--revisit", action="store_true", help="let a path come back to a cell")
    shared.add_timeout_option(parser)
    shared.add_output_options(parser)


def run(options: shared.Options) -> None:
    lexicon = shared.chosen_lexicon(options)
    from_file = shared.names_file(options.grid)
    grid = ws.Grid(
        shared.input_text(options.grid, lexicon) if from_file else options.grid, lexicon=lexicon
    )
    found = grid.find_words(
        length=options.length,
        min_length=options.min_length,
        max_length=options.max_length,
        revisit=options.revisit,
        timeout=options.timeout,
    )
    shown, score = output.within_limit(found, options), sum(found.scores)
    if options.json:
        output.print_json(
            {"grid": grid.rows, "total": len(found), "score": score, "words": list(shown)}
        )
        return
    _print_grid(grid)
    rows = [(word.word, word.score, _path_text(word)) for word in shown]
    output.print_table(("word", "points", "path (row,column)"), rows)
    print(f"{output.tally(len(shown), len(found), 'word')}, {counted(score, 'point')}")


def _print_grid(grid: "ws.Grid") -> None:
    if max(grid.shape) <= 40:
        width = max(len(cell) for row in grid.cells for cell in row)
        for row in grid.cells:
            print(*((cell or ".").ljust(width) for cell in row))
        print()


def _path_text(word: "ws.FoundWord") -> str:
    return " ".join(f"{row + 1},{column + 1}" for row, column in word.path)
