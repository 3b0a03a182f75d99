"""Many games between two bots."""

import math
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, SupportsIndex, cast

from wordsearch import _fast
from wordsearch._errors import InputError
from wordsearch._support.checks import Seed, instance_of, seed_or_random, whole_number
from wordsearch._support.items import Item, lazy_fields
from wordsearch._support.parallel import progress_bar, run_tasks
from wordsearch._support.results import Results
from wordsearch.lexicon.lexicon import Lexicon, or_default
from wordsearch.scrabble import referee
from wordsearch.scrabble import state as states
from wordsearch.scrabble.analysis.leaves import Leaves, using
from wordsearch.scrabble.game_set import GameSet, Setting, game_set_for
from wordsearch.scrabble.players.bot import Bot, finder_of, is_static
from wordsearch.scrabble.position import position_from
from wordsearch.scrabble.rules import Rules

if TYPE_CHECKING:
    from concurrent.futures import Executor

Scores = tuple[int, int]

GAMES_IN_TASK = 20


class Match(NamedTuple):
    bots: tuple[Bot, Bot]
    setting: Setting
    seed: int
    games_a_deal: int
    keeps_turns: bool


@lazy_fields
@dataclass(frozen=True)
class PlayedTurn(Item):
    """A play, an exchange or a pass in a match.

    Attributes:
        game: its game's number, from 0.
        turn: its number in the game, from 0.
        player: 0 for the first bot, and 1 for the second.
        rack: the tiles held, in alphabetical order.
        notation: as `Game.play` reads it.
        score: its points.
        leave: the tiles kept.
        equity: the score plus the worth of the leave.
        bag: how many tiles were in it beforehand.
        total: the player's score afterwards, before any racks are counted.
        won: whether the player won the game.
    """

    game: int
    turn: int
    player: int
    rack: str
    notation: str
    score: int
    leave: str
    equity: float
    bag: int
    total: int
    won: bool

    def __str__(self) -> str:
        return self.notation


@dataclass(frozen=True)
class MatchResult:
    """How the first bot did: its `wins`, `ties` and `losses`.

    `mean_scores` has the first bot's mean score and the second's, and `scores` has those of each
    game if they were kept. So `turns` has their turns, as Results.
    """

    wins: int
    ties: int
    losses: int
    mean_scores: tuple[float, float]
    scores: tuple[tuple[int, int], ...] = field(default=(), repr=False)
    turns: Results[PlayedTurn] = field(default=cast(Any, ()), repr=False, hash=False)
    _pair_error: ClassVar[float | None] = None  # set where deals were played from both sides

    @property
    def games(self) -> int:
        """How many games were played."""
        return self.wins + self.ties + self.losses

    @property
    def win_rate(self) -> float:
        """From 0 to 1, with a tie as half a win."""
        return (self.wins + self.ties / 2) / self.games

    @property
    def error(self) -> float:
        """The standard error of `win_rate`. The two games of a deal count as one sample."""
        if self._pair_error is not None:
            return self._pair_error
        variance = (self.wins + self.ties / 4) / self.games - self.win_rate**2
        return math.sqrt(max(variance, 0) / max(self.games - 1, 1))

    def __str__(self) -> str:
        mine, theirs = self.mean_scores
        rate = f"{self.win_rate:.1%} ± {self.error:.1%}"
        return f"won {rate} of {self.games:,} games, averaging {mine:.0f} to {theirs:.0f}"


def play_games(
    a: Bot,
    b: Bot,
    *,
    games: SupportsIndex = 100,
    seed: Seed = None,
    both_sides: bool = False,
    keep_scores: bool = False,
    keep_turns: bool = False,
    lexicon: Lexicon | None = None,
    rules: Rules | str | None = None,
    leaves: Leaves | None = None,
    workers: SupportsIndex = 1,
    executor: "Executor | None" = None,
    progress: bool | None = None,
    timeout: float | None = None,
) -> MatchResult:
    """Play a match in which the bots take turns to start. A subclass's `choose` is honoured.

    Args:
        a: the bot whose result is given.
        b: its opponent.
        games: how many in all.
        seed: gives the same result for any `workers` or `executor`.
        both_sides: play each deal twice, with the bots swapped, which takes out some of the luck.
        keep_scores: give each game's scores in the result.
        keep_turns: give every turn of every game in the result.
        lexicon: the words; by default, the default list.
        rules: a Rules, or the name of one.
        leaves: for a bot that has none of its own, and for the equity of the turns.
        workers: a number of threads; -1 is one for each core.
        executor: plays the games elsewhere: any Executor, or a Dask client.
        progress: whether to show a bar; by default, in a terminal or a notebook.
        timeout: seconds for the whole match, after which SearchTimeout is raised.

    >>> ws.play_games(ws.Bot(level=5), ws.Bot(level=1), games=20, seed=1).win_rate > 0.9
    True
    """
    bots = instance_of("a player", a, Bot), instance_of("a player", b, Bot)
    lexicon, seed = or_default(lexicon), seed_or_random(seed)
    count, each = whole_number("games", games, 1, 2**62), 2 if both_sides else 1
    if count % each:
        raise InputError("with both_sides, games must be an even number")
    game_set = using(game_set_for(lexicon, rules), leaves)
    states.check_enough_tiles(game_set, len(bots))
    match, log = (
        Match(bots, game_set.setting, seed, each, keep_turns),
        _fast.TurnLog(game_set.writer),
    )
    numbers, size = range(count), GAMES_IN_TASK if all(map(is_static, bots)) else each
    tasks = ((match, numbers[i : i + size]) for i in numbers[::size])
    results = run_tasks(
        _play_some, lexicon, tasks, workers=workers, executor=executor, timeout=timeout
    )
    kept, totals, by_deal = list[Scores](), (0, 0), Counter[tuple[int, ...]]()
    with closing(results), progress_bar(count, "game", progress) as advance:
        for finals, halves, packed in results:
            log.extend(packed)
            kept += finals if keep_scores else []
            totals = totals[0] + sum(s[0] for s in finals), totals[1] + sum(s[1] for s in finals)
            by_deal.update(tuple(halves[i : i + each]) for i in range(0, len(halves), each))
            advance(len(finals))
    wins, ties, losses = (sum(deal.count(h) * n for deal, n in by_deal.items()) for h in (2, 1, 0))
    means, turns = (totals[0] / count, totals[1] / count), Results(log, PlayedTurn)
    result = MatchResult(wins, ties, losses, means, tuple(kept), turns)
    if both_sides:
        rate, deals = result.win_rate, count // 2
        squares = sum(n * (sum(deal) / 4 - rate) ** 2 for deal, n in by_deal.items())
        vars(result)["_pair_error"] = math.sqrt(squares / deals / max(deals - 1, 1))
    return result


def _play_some(
    lexicon: Lexicon, deadline: _fast.Deadline, task: tuple[Match, range]
) -> tuple[list[Scores], list[int], bytes]:
    """Each game's scores, the first bot's result in halves of a win, and the packed turns."""
    (bots, setting, seed, games_a_deal, keeps_turns), numbers = task
    game_set = game_set_for(lexicon, *setting)
    finders = [finder_of(bot, game_set) for bot in bots if is_static(bot)]
    log, finals, halves = _fast.TurnLog(game_set.writer) if keeps_turns else None, [], []
    for number in numbers:
        deadline.check()
        first, deal = number % 2, _fast.derive_seed(seed, number // games_a_deal)
        if len(finders) == len(bots):
            ends = _fast.play_out(finders[first], finders[1 - first], deal, deadline, log)
        else:
            ends = _play_out((bots[first], bots[1 - first]), game_set, deal, deadline, log)
        (mine, my_before), (theirs, their_before) = ends[first], ends[1 - first]
        finals.append((mine, theirs))
        lead = states.deciding_lead(mine - theirs, my_before - their_before, game_set)
        halves.append((lead > 0) + (lead >= 0))
        if log is not None:
            log.end_game(number, bool(first), (1, -1, 0)[halves[-1]])
    return finals, halves, log.packed() if log else b""


def _play_out(
    bots: tuple[Bot, Bot],
    game_set: GameSet,
    seed: int,
    deadline: _fast.Deadline,
    log: _fast.TurnLog | None,
) -> list[tuple[int, int]]:
    """As the kernel's `play_out` does, for bots that choose in Python."""
    state, turn = states.dealt(game_set, 2, seed), 0
    while not states.has_ended(state, game_set):
        deadline.check()
        seen = position_from(game_set, state.seen_by(state.mover, state.racks[state.mover]))
        play = referee.judge(bots[state.mover].choose(seen), state, game_set, whole=True)
        if log is not None:
            log.add(state, play)
        state, turn = game_set.layout.after(state, play, _fast.derive_seed(seed, turn)), turn + 1
    return list(zip(game_set.layout.final_scores(state), state.scores, strict=True))
