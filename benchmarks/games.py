"""The speed of self-play."""

import wordsearch as ws
from benchmarks.harness import Bench, report

GAMES = 500


def run(bench: Bench) -> None:
    bot = ws.Bot(level=5)

    def play(_):
        ws.play_games(bot, bot, games=GAMES, seed=1, lexicon=bench.lexicon, progress=False)

    seconds = bench.compare(
        "Play a whole game",
        [str(GAMES)],
        {"wordsearch": play},
        task="selfplay",
        answers=[GAMES],
        units=GAMES,
    )
    report("Level 5 against itself", f"{1 / seconds['wordsearch']:.0f} games a second")
