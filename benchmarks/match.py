"""Our strongest bot against level 5 or a peer's player, with each deal played from both sides."""

import json
import math
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from subprocess import PIPE

import wordsearch as ws
from benchmarks.harness import Bench, report

Player = Callable[[ws.Position], tuple[object, float]]  # gives a move, and the CPU seconds it took

SEARCHING_LEVEL = 6
LONGEST_MOVE = 30  # seconds
RULES = ws.Rules(ending="tournament")  # as peers take it: a level game is a tie


def run(bench: Bench) -> None:
    options = bench.options
    budget = {"seconds": options.seconds} if options.level >= SEARCHING_LEVEL else {}
    ours = bot_player(ws.Bot(level=options.level, **budget), bench.lexicon)
    title = f"Level {options.level} against {options.against or 'level 5'}, {options.seconds} s"
    path = options.record or bench.folder / "match.jsonl"
    done = read_games(path, title)
    wanted = (divmod(2 * options.first_seed + number, 2) for number in range(options.games))
    if deals := [deal for deal in wanted if deal not in done]:
        with opponent(bench) as theirs:
            for seed, seat in deals:
                game = {"match": title} | play(ours, theirs, seed, seat, bench.lexicon)
                with path.open("a", encoding="utf-8") as file:
                    file.write(json.dumps(game) + "\n")
    summarise(title, list(read_games(path, title).values()))


def bot_player(bot: ws.Bot, lexicon: ws.Lexicon) -> Player:
    def choose(position):
        start = time.process_time()
        return bot.choose(position), time.process_time() - start

    choose(ws.Position(rack="RETINAS", lexicon=lexicon))  # so that no game pays for the index
    return choose


def opponent(bench: Bench):
    if bench.options.against:
        return outside_player(bench, bench.options.against)
    return nullcontext(bot_player(ws.Bot(level=5), bench.lexicon))


@contextmanager
def outside_player(bench: Bench, name: str) -> Iterator[Player]:
    """One that overruns is started afresh, and level 5 moves for it, so every deal counts."""
    command = bench.peer_command(name, "play", bench.options.seconds)
    start = partial(subprocess.Popen, command, stdin=PIPE, stdout=PIPE, text=True)
    process = start()

    def choose(position):
        nonlocal process
        print(position.to_cgp(), file=process.stdin, flush=True)
        asked = time.monotonic()
        (watchdog := threading.Timer(LONGEST_MOVE, process.kill)).start()
        reply = process.stdout.readline().strip()
        watchdog.cancel()
        if not reply:
            if time.monotonic() - asked < LONGEST_MOVE:
                sys.exit(f"peer {name} failed on {position.to_cgp()}")
            print(f"{name} gave no move in {LONGEST_MOVE} s for {position.to_cgp()}", flush=True)
            stop(process)
            process = start()
            return ws.Bot(level=5).choose(position), LONGEST_MOVE
        seconds, move = reply.split(maxsplit=1)
        return move, float(seconds)

    try:
        yield choose
    finally:
        stop(process)


def stop(process: subprocess.Popen) -> None:
    with process:
        process.kill()


def play(ours: Player, theirs: Player, seed: int, seat: int, lexicon: ws.Lexicon) -> dict:
    """We move first from seat 0. Each pair in the result has our figure first."""
    game, cpu = ws.Game(seed=seed, lexicon=lexicon, rules=RULES), [0.0, 0.0]
    while not game.is_over:
        side = int(game.mover != seat)
        move, seconds = (ours, theirs)[side](game.position)
        cpu[side] += seconds
        game.play(move)
    scores = [game.scores[seat], game.scores[1 - seat]]
    return {"seed": seed, "seat": seat, "scores": scores, "cpu": [round(s, 4) for s in cpu]}


def read_games(path: Path, title: str) -> dict[tuple[int, int], dict]:
    games = map(json.loads, path.read_text("utf-8").splitlines() if path.exists() else [])
    return {(game["seed"], game["seat"]): game for game in games if game["match"] == title}


def summarise(title: str, games: list[dict]) -> None:
    """The two games of a deal are not independent, so the error is that of the deals' means."""
    deals = defaultdict(list)
    for game in games:
        mine, theirs = game["scores"]
        deals[game["seed"]].append((mine > theirs) + (mine == theirs) / 2)
    rates = [statistics.mean(results) for results in deals.values() if len(results) == 2]
    if len(rates) < 2:
        report(title, "too few games to sum up")
        return
    error = statistics.stdev(rates) / math.sqrt(len(rates))
    report(title, f"won {statistics.mean(rates):.1%} ± {error:.1%} of {2 * len(rates):,} games")
    for label, key, digits in (("Mean score", "scores", 1), ("CPU seconds a game", "cpu", 3)):
        means = (statistics.mean(game[key][side] for game in games) for side in (0, 1))
        report(label, " to ".join(f"{mean:.{digits}f}" for mean in means))
