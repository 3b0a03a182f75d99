"""`wordsearch scrabble`: a rack's words."""

from collections.abc import Sequence

import wordsearch as ws
from wordsearch.cli import options as shared
from wordsearch.cli import output

SHOWN = 20


def register(commands: shared.Commands) -> None:
    examples = ["'RETINA?'", "'RETINA?' 3S4 0Q6 --limit 5"]
    parser = shared.add_command(commands, "scrabble", "rank a rack's words", examples, run)
    parser.add_argument("rack", metavar="RACK", help="the tiles, with ? for a blank")
    parser.add_argument(
        "connectors",
        metavar="CONNECTOR",
        nargs="*",
        default=[],
        help="3E4 is an E on the board with 3 free squares before it and 4 after",
    )
    parser.add_argument(
        "--rules", metavar="NAME", help="scrabble (default), super, wwf or wordfeud"
    )
    shared.add_output_options(parser)


def run(options: shared.Options) -> None:
    lexicon = shared.chosen_lexicon(options)
    rack = ws.Rack(
        shared.argument_text(options.rack, lexicon), lexicon=lexicon, rules=options.rules
    )
    searches = [(name, rack.find_words(name)) for name in options.connectors or [None]]
    if options.json:
        lists = [
            {
                "connector": name,
                "total": len(found),
                "words": list(output.within_limit(found, options)),
            }
            for name, found in searches
        ]
        output.print_json({"rack": str(rack), "searches": lists})
        return
    for number, (name, found) in enumerate(searches):
        print("\n" * bool(number) + str(rack) + (f" through {name.upper()}" if name else ""))
        _print_candidates(rack, found, options)


def _print_candidates(
    rack: "ws.Rack", found: Sequence["ws.Candidate"], options: shared.Options
) -> None:
    shown = output.within_limit(found, options, SHOWN)
    rows = [(word.word, word.score, rack._layout(word), word.leave or "-") for word in shown]
    output.print_table(("word", "score", "play", "leave"), rows)
    print(output.tally(len(shown), len(found), "word"))
