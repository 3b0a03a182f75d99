"""`wordsearch words`: the words that fit a pattern."""

import sys

from wordsearch.cli import options as shared
from wordsearch.cli import output


def register(commands: shared.Commands) -> None:
    examples = ["'C?T*'", "'RETINA?' --anagrams", "'*ZZ*' --limit 10 --json"]
    parser = shared.add_command(
        commands, "words", "list the words that fit a pattern", examples, run
    )
    parser.add_argument("pattern", help="? is any letter and * any run; - reads standard input")
    parser.add_argument("--anagrams", action="store_true", help="take the letters in any order")
    shared.add_output_options(parser)


def run(options: shared.Options) -> None:
    lexicon = shared.chosen_lexicon(options)
    pattern = shared.argument_text(options.pattern, lexicon)
    words = lexicon.anagrams(pattern) if options.anagrams else lexicon.match(pattern)
    shown = output.within_limit(words, options)
    if options.json:
        output.print_json({"pattern": pattern, "total": len(words), "words": shown})
    elif sys.stdout.isatty():
        output.print_columns(shown)
        print(output.tally(len(shown), len(words), "word"))
    else:  # a word a line, so that the output is itself a word list
        sys.stdout.writelines(f"{word}\n" for word in shown)
        if len(shown) < len(words):
            print("#", output.tally(len(shown), len(words), "word"))
