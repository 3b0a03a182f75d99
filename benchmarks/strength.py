"""How the bots fare against each other."""

import wordsearch as ws
from benchmarks.harness import Bench, report


def run(bench: Bench) -> None:
    matches = [(ws.Bot(level=5), ws.Bot.greedy(), 10_000)]
    matches += [(ws.Bot(level=level), ws.Bot(level=level - 1), 4000) for level in (5, 4, 3, 2)]
    matches += [(ws.Bot(level=level), ws.Bot(level=level), 2000) for level in (1, 2, 3, 4, 5)]
    for a, b, games in matches:
        result = ws.play_games(a, b, games=games, seed=1, lexicon=bench.lexicon, workers=-1)
        report(f"{a} against {b}", str(result))
