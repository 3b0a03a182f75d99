"""Ranks candidate moves by playing on from each, with the same hidden tiles dealt to all.

It goes in rounds, and after each it drops the candidates that have fallen behind.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from time import monotonic
from typing import TYPE_CHECKING, SupportsIndex

from wordsearch import _fast
from wordsearch._errors import InputError, LimitError
from wordsearch._fast import CERTAIN_WIN, Play, State
from wordsearch._support.checks import Seed, seconds_or_none, seed_or_random, whole_number
from wordsearch._support.parallel import progress_bar, worker_count
from wordsearch._support.results import Results
from wordsearch.scrabble import state as states
from wordsearch.scrabble.analysis.endgame import NO_LIMIT, check_not_over, is_endgame, top_plays
from wordsearch.scrabble.analysis.pre_endgame import PreEndgame, is_pre_endgame
from wordsearch.scrabble.analysis.rollouts import (
    ENDGAME_STEPS,
    TO_THE_END,
    Outcome,
    Roller,
    Round,
    outlooks,
    roller,
)
from wordsearch.scrabble.analysis.trials import Trial, ranked
from wordsearch.scrabble.game_set import GameSet

if TYPE_CHECKING:
    from concurrent.futures import Executor

ROUNDS = 8
FIRST_LOOK = 16  # candidates that get a rollout however short the time
MOST_ROLLOUTS_IN_ROUND = 20_000
SPREAD_WEIGHT = 1e-4  # in chance of winning, for each point: it decides games that are won or lost
BEHIND, FAR_BEHIND = 2.0, 3.5  # standard errors
ENOUGH_DEALS = 60  # to believe that a move is far behind
# Equity says as much as this many rollouts do of the gap between two moves; late in a game, less.
EQUITY_ROLLOUTS, LATE_EQUITY_ROLLOUTS = 40, 2


def simulate(
    game_set: GameSet,
    state: State,
    candidates: int | list[Play],
    *,
    plies: SupportsIndex,
    rollouts: SupportsIndex,
    seconds: float | None,
    seed: Seed,
    workers: SupportsIndex,
    executor: "Executor | None",
    progress: bool | None,
) -> Results[Trial]:
    """`Position.simulate`, once any listed candidates have been judged."""
    if (plies := whole_number("plies", plies)) > TO_THE_END:
        raise LimitError(f"plies is {plies:,}, and the limit is {TO_THE_END:,}")
    total, seconds = whole_number("rollouts", rollouts, 1), seconds_or_none(seconds)
    seed, threads = seed_or_random(seed), worker_count(workers)
    if isinstance(candidates, list):
        plays, wanted = candidates, len(candidates)
        state = states.holding(state, plays, game_set)
    elif state.racks[0]:
        count = NO_LIMIT if is_pre_endgame(state, game_set) else candidates
        plays, wanted = top_plays(state, game_set, count), candidates
    else:
        raise InputError("the mover's rack is not known; give it, or a list of candidates")
    search: Simulation | PreEndgame
    if is_pre_endgame(state, game_set):
        search = PreEndgame(game_set, state, plays, wanted=wanted)
        if wanted < len(plays) and is_endgame(state, game_set):
            seconds = seconds and seconds / 2
            search.solve_first(total, seconds)
    else:
        search = Simulation(game_set, state, plays, plies, seed)
    with progress_bar(None if seconds else total, "rollout", progress) as advance:
        search.run(total, seconds, threads, executor, advance)
    return ranked(search.trials())


def is_late(state: State, game_set: GameSet) -> bool:
    """Whether so few tiles are left that rollouts go to the end of the game."""
    return states.bag_size(state, game_set) <= game_set.rack_size


@dataclass(eq=False)
class Candidate:
    play: Play
    equity: float
    outcomes: list[Outcome] = field(default_factory=list)  # by deal
    worths: list[float] = field(default_factory=list)


class Simulation:
    def __init__(
        self,
        game_set: GameSet,
        state: State,
        plays: Sequence[Play],
        plies: int,
        seed: int,
        sizes: list[int] | None = None,
    ) -> None:
        """The racks' `sizes` are told from the position, unless they are known."""
        self.game_set, self.state, self.seed = game_set, state, seed
        self.hidden = states.hidden_tiles(state, game_set)
        self.sizes = sizes or states.rack_sizes(state, game_set)
        check_not_over(state, game_set)
        self.late = is_late(state, game_set)
        self.scale = outlooks(game_set)[states.bag_size(state, game_set)][1] / 100
        self.plies = TO_THE_END if self.late else plies
        listing = game_set.writer.listing(state, plays)
        self.candidates = [Candidate(play, listing.equity(i)) for i, play in enumerate(plays)]
        self.field = list(self.candidates)
        self.stops_early = False  # once only one move is left in the running
        self.stays = False  # whether the first play is never dropped

    def run(
        self,
        rollouts: int,
        seconds: float | None,
        workers: int = 1,
        executor: "Executor | None" = None,
        advance: Callable[[int], object] = lambda done: None,
    ) -> None:
        """Spend the rollouts or, if they are given, the seconds."""
        with roller(self.game_set, workers, executor) as roll:
            start, spent, share = monotonic(), 0, 0.0
            if seconds is not None:
                spent = self._admit(start + seconds / 3, roll)
                share = (monotonic() - start + 1e-9) / seconds
            while share < 1 and not (spent and self.stops_early and len(self.field) == 1):
                if seconds is None:
                    room = rollouts - spent
                    size = min(math.ceil(rollouts / ROUNDS), room)
                else:
                    size = round(spent * min(1 / ROUNDS, 1 - share) / share)
                    room = max(2 * size, 2)
                if spent:
                    self.field = [*self.field[:room], *filter(self._stays, self.field[room:])]
                spent += (done := self._play_round(min(size, MOST_ROLLOUTS_IN_ROUND), roll))
                advance(done)
                share = spent / rollouts if seconds is None else (monotonic() - start) / seconds
                if share < 1:
                    self._drop_laggards(share)

    def _stays(self, candidate: Candidate) -> bool:
        return self.stays and candidate is self.candidates[0]

    def _admit(self, until: float, roll: Roller) -> int:
        """Play the first deal for as many candidates as there is time for; they are the field."""
        count = 0
        while count < len(self.candidates) and (not count or monotonic() < until):
            self.field = self.candidates[count : count + FIRST_LOOK + count // 4]
            count += self._play_round(0, roll)
        self.field = self.candidates[:count]
        self._drop_laggards(0)
        return count

    def _play_round(self, size: int, roll: Roller) -> int:
        """About so many rollouts, and at least one deal. Returns how many it played."""
        dealt = len(self.field[0].outcomes)
        numbers = range(dealt, dealt + max(size // len(self.field), 1))
        deals = [_fast.shuffled(self.hidden, _fast.derive_seed(self.seed, n)) for n in numbers]
        trials = [(candidate.play, deal) for deal in deals for candidate in self.field]
        outcomes = roll(Round(self.state, self.sizes, self.plies, ENDGAME_STEPS, trials))
        for i, candidate in enumerate(self.field):
            candidate.outcomes += (its := outcomes[i :: len(self.field)])
            candidate.worths += [
                chance / CERTAIN_WIN + SPREAD_WEIGHT * cents / 100 for chance, cents, _ in its
            ]
        return len(outcomes)

    def _merits(self) -> list[float]:
        """Each one's mean worth in the field, drawn towards what its equity suggests."""
        count = len(self.field[0].worths)
        chance = _means(self.field[0].outcomes)[0]
        per_point = chance * (1 - chance) / self.scale + SPREAD_WEIGHT
        weight = LATE_EQUITY_ROLLOUTS if self.late else EQUITY_ROLLOUTS
        return [
            (sum(c.worths) + weight * per_point * c.equity) / (count + weight) for c in self.field
        ]

    def _drop_laggards(self, share: float) -> None:
        """Those that are clearly behind, and ever more of the rest as the budget runs out."""
        ranking = sorted(zip(self._merits(), self.field, strict=True), key=lambda pair: -pair[0])
        top, leader = ranking[0]
        room = math.ceil(len(self.candidates) * (1 - share) ** 2) + 1
        self.field = []
        for place, (merit, candidate) in enumerate(ranking):
            gaps = [a - b for a, b in zip(leader.worths, candidate.worths, strict=True)]
            error = _standard_error(gaps)
            in_reach = len(gaps) < 6 or top - merit <= BEHIND * error
            beaten = len(gaps) >= ENOUGH_DEALS and top - merit > FAR_BEHIND * error
            rivals = 0 if self.stops_early and beaten else 1
            if place <= rivals or self._stays(candidate) or (place < room and in_reach):
                self.field.append(candidate)

    def _leader(self) -> Candidate:
        """Of two that are close, it leans to the one with more equity."""
        return max(zip(self._merits(), self.field, strict=True), key=lambda pair: pair[0])[1]

    def best_play(self) -> Play:
        return self._leader().play

    def first_and_best(self) -> tuple[Trial, Trial]:
        first, best = self.trials([self.candidates[0], self._leader()])
        return first, best

    def is_settled(self) -> bool:
        """Sampling never proves a move the best."""
        return False

    def trials(self, candidates: Sequence[Candidate] = ()) -> Iterator[Trial]:
        """One that was dropped early is set against the leader, over the deals that both had."""
        leader = self._leader()
        whole, whole_cents = _means(leader.outcomes)
        for candidate in candidates or self.candidates:
            move = states.described(self.state, candidate.play, self.game_set)
            if not (count := len(candidate.outcomes)):
                gap = min(candidate.equity - leader.equity, -0.01)
                chance = _with_odds(min(whole, 0.99), math.exp(max(gap / self.scale, -30)))
                yield Trial(move, chance, 0.5, whole_cents / 100 + gap, 0)
                continue
            own, cents = _means(candidate.outcomes)
            shared, shared_cents = _means(leader.outcomes[:count])
            if 0 < shared < 1 and 0 < whole < 1:
                own = _with_odds(own, whole * (1 - shared) / (shared * (1 - whole)))
            else:
                own = min(max(own + whole - shared, 0.0), 1.0)
            error = _standard_error([outcome[0] / CERTAIN_WIN for outcome in candidate.outcomes])
            spread = (cents + whole_cents - shared_cents) / 100
            # Rollouts that all agree may still have missed a deal that is one in as many.
            yield Trial(move, own, max(error, 0.5 / count), spread, count)


def _with_odds(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + (1 - chance))


def _means(outcomes: Sequence[Outcome]) -> tuple[float, float]:
    """Of the chances, from 0 to 1, and of the spreads."""
    chances, cents = (sum(map(itemgetter(i), outcomes)) for i in (0, 1))
    return chances / len(outcomes) / CERTAIN_WIN, cents / len(outcomes)


def _standard_error(values: Sequence[float]) -> float:
    """Of their mean. With one value it is the most that a chance can be out by."""
    if len(values) < 2:
        return 0.5
    mean = sum(values) / len(values)
    return math.dist(values, [mean] * len(values)) / math.sqrt(len(values) * (len(values) - 1))
