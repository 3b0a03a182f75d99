"""How often, and how soon, `best_grid` finds its best."""

import time

import wordsearch as ws
from benchmarks.harness import Bench, duration, report


def run(bench: Bench) -> None:
    for seed in range(1, 11):
        start = time.perf_counter()
        grid = ws.best_grid(4, 4, seed=seed, lexicon=bench.lexicon)
        taken = duration(time.perf_counter() - start)
        report(f"best_grid(4, 4, seed={seed})", f"{grid.score()} points in {taken}, {grid!r}")
