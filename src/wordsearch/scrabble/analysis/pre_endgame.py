"""Solves a position with two tiles or fewer in the bag, move by move and draw by draw.

A move that empties the bag leads to an endgame for each draw. After one that does not, the other
player is in a pre-endgame of their own. They take the reply that wins most of the draws as they
see them, and of equals the first by equity. A player who passes goes on passing if the other does.

It first asks only who wins, and drops a move that cannot beat the best. Every search is cut short
at an allowance, which is larger for a more promising move and grows until the work runs out.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import permutations
from operator import add, attrgetter, mul
from typing import TYPE_CHECKING

from wordsearch._errors import SearchTimeout
from wordsearch._fast import LARGEST_RACK, Deadline, DrawSolver, Play, State
from wordsearch._support.parallel import run_tasks, stoppable
from wordsearch.scrabble import state as states
from wordsearch.scrabble.analysis.draws import Candidate, Draw, Known, guessed_chance
from wordsearch.scrabble.analysis.endgame import (
    MEGABYTES,
    NO_LIMIT,
    Solver,
    check_not_over,
    top_plays,
)
from wordsearch.scrabble.analysis.rollouts import ENDGAME_STEPS, TO_THE_END, Round, roll
from wordsearch.scrabble.analysis.trials import LEAST_ERROR, Trial
from wordsearch.scrabble.game_set import GameSet
from wordsearch.scrabble.tiles import without

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_IN_BAG = 2
STEPS_A_ROLLOUT = 50_000  # what a budget of rollouts buys
FEWEST_STEPS = 5000  # that a search is worth starting for
REPLY_STEPS = 50_000  # likewise for each draw of the other player's pre-endgame
CONTENDERS = 3  # of moves that win as often, whose spreads are searched to choose among them
CONTENDER_STEPS = 300_000  # at most, for each draw
RANKS_A_SHARE = 16  # a move's allowance shrinks with those ahead of it, and less with those dropped
RETRY = 4  # a search that was cut short is tried again with so many times the steps
FIRST_OPTIMISM = {True: 4, False: 12}  # points off a first guess, by whether the bag is emptied
LEVEL_5_SLIPS = 8  # the points by which a rollout's reply falls short of the best


Search = tuple[Candidate, Draw, int]  # with the steps allowed


def is_pre_endgame(state: State, game_set: GameSet) -> bool:
    """Whether there are two players, the bag is nearly empty, and the mover's rack is known."""
    held, in_bag = len(state.racks[0]), states.bag_size(state, game_set)
    return (
        len(state.racks) == 2
        and in_bag <= MOST_IN_BAG
        and 0 < held == states.rack_sizes(state, game_set)[0] <= LARGEST_RACK - in_bag
    )


class PreEndgame:
    def __init__(
        self, game_set: GameSet, state: State, plays: Sequence[Play], *, wanted: int
    ) -> None:
        """Besides the best of the plays, it finds every outcome of the `wanted` best."""
        check_not_over(state, game_set)
        self.game_set, self.state, self.wanted = game_set, state, wanted
        self.hidden, self.in_bag = (
            states.hidden_tiles(state, game_set),
            states.bag_size(state, game_set),
        )
        self.lead = state.scores[0] - state.scores[1]
        self.orders = Counter(map(bytes, permutations(self.hidden, self.in_bag)))
        self.bags = Counter(bytes(sorted(bag)) for bag in self.orders.elements())
        self.total = self.orders.total()
        self.candidates = [
            Candidate(play, place, len(play.tiles) * play.is_placement >= self.in_bag, self.total)
            for place, play in enumerate(plays)
        ]
        self.ranking = list(self.candidates)
        self.surest = self.candidates[0]  # it has the most wins that are proved
        self.solvers: dict[bytes, DrawSolver] = {}
        self.replies: dict[Draw, PreEndgame] = {}  # the other player's, to go on with
        self.guesses: list[tuple[list[int], list[int]]] = []  # and ceilings, for each bag
        self.allowance = FEWEST_STEPS
        self.stays = False  # whether the favourite is solved, however it ranks
        self.favourite = self.candidates[0]
        self.megabytes, self.follows_pass, self.wants_first = MEGABYTES, False, False

    def solve_first(self, rollouts: int, seconds: float | None) -> None:
        """With an empty bag, find the best spread, which asking only who wins might pass over."""
        solver = Solver(self.game_set, self.state)
        best, _ = solver.solve(steps=_budget(rollouts, seconds), deadline=Deadline(seconds))
        self.stays = True
        self.favourite = next(each for each in self.candidates if each.play == best)

    def run(
        self,
        rollouts: int,
        seconds: float | None,
        workers: int = 1,
        executor: "Executor | None" = None,
        advance: Callable[[int], object] = lambda done: None,
    ) -> None:
        """Spend the rollouts' steps or, if given, the seconds. Its tables keep it off executors."""
        deadline, spent = stoppable(Deadline(seconds)), 0
        budget = _budget(rollouts, seconds)
        try:
            for steps in self._work(budget, deadline, workers):
                advance(min(spent + steps, budget) // STEPS_A_ROLLOUT - spent // STEPS_A_ROLLOUT)
                spent += steps
        except SearchTimeout:
            if deadline.remaining() != 0:  # it was cancelled
                raise

    def _work(self, budget: int, deadline: Deadline, workers: int = 1) -> Iterator[int]:
        """Yields the steps of each wave of searches. Who runs them changes nothing."""
        spent = 0 if self.guesses else self._guess(deadline)
        self.allowance = FEWEST_STEPS
        if self.follows_pass:  # another pass ends the game, which often settles the matter
            passing = self.candidates[-1]
            searches = [(passing, draw, 0) for draw in self._draws_to_search(passing, True)]
            spent += self._search_all(searches, deadline, 1)
        yield spent
        while spent < budget and self.allowance < budget * len(self.candidates):
            if searches := self._wave(budget - spent):
                spent += (steps := self._search_all(searches, deadline, workers))
                yield steps
            elif not any(self._in_play()):
                return
            least = spent // (12 if self._looks_won() else 80)
            self.allowance = max(self.allowance * (1 if searches else 2), least)

    def _guess(self, deadline: Deadline) -> int:
        """A first look at every play, with as many bags as there is time for, and at least one."""
        plays = [c.play if c.play.is_placement else Play() for c in self.candidates]
        leads = [self.lead - FIRST_OPTIMISM[c.empties] for c in self.candidates]
        spent = 0
        try:
            for bag in self.bags:
                mine, theirs = self._racks(bag)
                size = self.megabytes * 10**6 // len(self.bags)
                dealt = self.state.replace(racks=(mine + bag, theirs))
                self.solvers[bag] = solver = DrawSolver(self.game_set.layout, dealt, size)
                gains, ceilings, steps = solver.guesses(plays, deadline if spent else None)
                self.guesses.append((list(map(add, leads, gains)), ceilings))
                spent += steps
                deadline.check()
        finally:
            counts = list(self.bags.values())[: len(self.guesses)]
            weights = [count * self.total / sum(counts) for count in counts]
            by_play = zip(*(spreads for spreads, _ in self.guesses), strict=True)
            for candidate, spreads in zip(self.candidates, by_play, strict=False):
                wins = math.fsum(map(mul, weights, map(guessed_chance, spreads)))
                candidate.estimate(wins, math.fsum(map(mul, weights, spreads)))
            self.ranking.sort(key=attrgetter("rank"), reverse=True)
        return spent

    def _racks(self, bag: bytes) -> tuple[bytes, bytes]:
        mine, theirs = self.state.racks
        return mine, theirs + (without(self.hidden, bag) or b"")

    def _open(self, candidate: Candidate) -> None:
        looks = dict(zip(self.bags, self.guesses, strict=True))
        for bag, weight in (self.bags if candidate.empties else self.orders).items():
            spread, ceiling = (row[candidate.place] for row in looks[bytes(sorted(bag))])
            candidate.draws.append(Draw(bag, weight, spread, guessed_chance(spread), Known.NOTHING))
            if candidate.empties and self.lead + ceiling < 0:
                candidate.draws[-1].learn(spread, Known.WINNER)
        candidate.tally()

    def _is_rival(self, candidate: Candidate) -> bool:
        """Whether it may yet prove better than the surest."""
        if self.wants_first and candidate.place < self.surest.place:
            return candidate.most >= self.surest.least
        return candidate.most > self.surest.least

    def is_settled(self) -> bool:
        """Whether no play can win more often than the best is proved to."""
        return not any(map(self._is_rival, self.candidates))

    def _wave(self, budget: int) -> list[Search]:
        searches: list[Search] = []
        is_settled, given = self.is_settled(), set(self.ranking[: self.wanted])
        if self.stays:
            given.add(self.favourite)
        for candidate, is_wanted, share in self._in_play():
            if budget <= 0 or (allowance := self.allowance // share) < FEWEST_STEPS:
                break
            for draw in self._draws_to_search(candidate, is_wanted):
                steps = allowance // (4 if draw.known and (share > 1 or not is_settled) else 1)
                if draw.known and candidate not in given:
                    steps = min(steps, CONTENDER_STEPS)
                if budget > 0 and steps >= self._least_steps(candidate, draw):
                    searches.append((candidate, draw, min(steps, budget)))
                    budget -= steps
        return searches

    def _looks_won(self) -> bool:
        """Then it is better to finish one proof than to begin many."""
        return self.ranking[0].wins > 0.99 * self.total > self.surest.least

    def _in_play(self) -> Iterator[tuple[Candidate, bool, int]]:
        """Those with more to learn, whether each is wanted, and what divides its allowance."""
        first, count = self.favourite if self.stays else None, 0
        if first and not first.is_proved():
            yield first, True, 1
        power = 2 if self._looks_won() else 1
        for rank, candidate in enumerate(self.ranking):
            contends = self.wanted and rank < CONTENDERS and candidate.empties
            contends = contends and candidate.most >= self.surest.least
            is_wanted = (rank < self.wanted or contends) and not candidate.is_proved()
            if candidate is not first and (is_wanted or self._is_rival(candidate)):
                count += 1
                yield candidate, bool(is_wanted), count**power + rank // RANKS_A_SHARE

    def _draws_to_search(self, candidate: Candidate, is_wanted: bool) -> list[Draw]:
        if not candidate.draws:
            self._open(candidate)
        draws = sorted((d for d in candidate.draws if not d.known), key=attrgetter("spread"))
        if self._is_rival(candidate) and candidate is not self.ranking[0]:
            return _likeliest_losses(draws, candidate.most - self.ranking[0].wins)
        if is_wanted:
            return draws or [draw for draw in candidate.draws if draw.known < Known.SPREAD]
        return draws if self._is_rival(candidate) else []

    def _least_steps(self, candidate: Candidate, draw: Draw) -> float:
        """That are worth another search. What an exchange could answer is beyond proof."""
        if candidate.empties or not (draw.steps or draw.known):
            return RETRY * draw.steps
        left = self.in_bag - len(candidate.play.tiles) * candidate.play.is_placement
        if left >= self.game_set.exchange_minimum:
            return math.inf
        return max(
            RETRY * draw.steps, REPLY_STEPS * math.comb(self.game_set.rack_size + left, left)
        )

    def _search_all(self, searches: list[Search], deadline: Deadline, workers: int) -> int:
        by_bag = defaultdict[bytes, list[Search]](list)
        for search in searches:
            by_bag[search[1].bag].append(search)
        done = run_tasks(
            self._search_each,
            self.game_set.lexicon,
            by_bag.values(),
            workers=workers,
            executor=None,
            timeout=deadline.remaining(),
        )
        try:
            with closing(done):
                return sum(done)
        finally:
            for candidate in dict.fromkeys(search[0] for search in searches):
                candidate.tally()
                self.surest = max(self.surest, candidate, key=lambda c: (c.least, -c.place))
            self.ranking.sort(key=attrgetter("rank"), reverse=True)

    def _search_each(self, _: object, deadline: Deadline, searches: list[Search]) -> int:
        return sum(self._search(*search, deadline) for search in searches)

    def _search(self, candidate: Candidate, draw: Draw, steps: int, deadline: Deadline) -> int:
        """Learn the next thing about a draw, if so many steps can. Returns the steps taken."""
        deadline.check()
        is_first, draw.steps = not (draw.steps or draw.known), steps
        if not candidate.empties:
            return self._search_reply(candidate.play, draw, 0 if is_first else steps, deadline)
        solver, sought = self.solvers[draw.bag], Known(draw.known + 1)
        gain, edge, proved, steps = solver.solve(
            candidate.play, self.lead, sought == Known.SPREAD, steps, deadline
        )
        draw.learn(self.lead + gain, sought if proved else Known.NOTHING, edge)
        return steps

    def _search_reply(self, play: Play, draw: Draw, steps: int, deadline: Deadline) -> int:
        """For a play that leaves tiles in the bag. With no steps, level 5 replies, for a guess."""
        game_set, racks = self.game_set, self._racks(draw.bag)
        after = game_set.layout.after(self.state.replace(racks=racks, bag=draw.bag), play, 0)
        if states.has_ended(after, game_set) or (self.follows_pass and not play.tiles):
            mine, theirs = game_set.layout.final_scores(after)
            edge = states.deciding_lead(mine - theirs, after.scores[0] - after.scores[1], game_set)
            draw.learn(mine - theirs, Known.SPREAD, edge)
            return FEWEST_STEPS
        if not steps:
            dealt, sizes = self.state.replace(racks=racks), list(map(len, racks))
            work = Round(dealt, sizes, TO_THE_END, 0, [(play, draw.bag)])
            [(_, cents, _)] = roll(game_set, deadline, work)
            draw.learn(cents // 100 - LEVEL_5_SLIPS, Known.NOTHING)
            draw.chance = guessed_chance(draw.spread)
            return ENDGAME_STEPS
        if (other := self.replies.pop(draw, None)) is None:
            seen = after.seen_by(1, after.racks[1])
            other = PreEndgame(game_set, seen, top_plays(seen, game_set, NO_LIMIT), wanted=0)
            other.megabytes, other.follows_pass = MEGABYTES // 8, not play.tiles
        reply, known, spent = other.outcome(after.bag, Known(draw.known + 1), steps, deadline)
        spread = -reply.spread
        if (
            known == Known.WINNER and spread * draw.spread > 0
        ):  # their first win may be a narrow one
            spread = min(spread, draw.spread)
        draw.learn(spread, known, 0.5 - reply.chance)
        if self.in_bag == 1 and not known:  # with two, they would fill memory
            self.replies[draw] = other
        return spent

    def outcome(
        self, bag: bytes, sought: Known, steps: int, deadline: Deadline
    ) -> tuple[Draw, Known, int]:
        """How the best play fares with this bag, how sure that is, and the steps."""
        spent = sum(self._work(steps, deadline))
        # Where the best wins every draw or none, so do its equals.
        if self.is_settled() and (sought == Known.SPREAD or 0 < self.surest.least < self.total):
            self.wants_first = True
            spent += sum(self._work(steps - spent, deadline))
        is_sure = self.is_settled()
        best = self.surest if is_sure else self.ranking[0]
        if not best.draws:
            self._open(best)
        bag = bytes(sorted(bag)) if best.empties else bag
        draw = next(draw for draw in best.draws if draw.bag == bag)
        if is_sure and draw.known < sought:
            spent += self._search(best, draw, max(steps - spent, FEWEST_STEPS), deadline)
        return draw, min(draw.known, sought) if is_sure else Known.NOTHING, spent

    def best_play(self) -> Play:
        return self.ranking[0].play

    def first_and_best(self) -> tuple[Trial, Trial]:
        return self._trial(self.candidates[0]), self._trial(self.ranking[0])

    def trials(self) -> Iterator[Trial]:
        return map(self._trial, self.ranking[: self.wanted])

    def _trial(self, candidate: Candidate) -> Trial:
        """The guesses at a play's draws tend to be out the same way, so their errors add up."""
        write, draws, (chance, spread) = (
            self.game_set.tiles.write_rack,
            candidate.draws,
            candidate.rank,
        )
        outcomes = {write(draw.bag): draw.spread for draw in draws if draw.known == Known.SPREAD}
        proved = candidate.is_proved()
        open_draws = [(d.weight / self.total, d.chance) for d in draws if not d.known]
        error = sum(w * math.sqrt(p * (1 - p)) for w, p in (open_draws if draws else [(1, chance)]))
        return Trial(
            states.described(self.state, candidate.play, self.game_set),
            chance,
            0.0 if proved else max(error, LEAST_ERROR),
            spread,
            len(self.bags if candidate.empties else self.orders),
            proved,
            outcomes,
        )


def _budget(rollouts: int, seconds: float | None) -> int:
    return NO_LIMIT if seconds else min(rollouts * STEPS_A_ROLLOUT, NO_LIMIT)


def _likeliest_losses(draws: list[Draw], slack: float) -> list[Draw]:
    """The first of the draws, up to where those that look lost would use up the slack."""
    for count, draw in enumerate(draws, 1):
        slack -= draw.weight * (draw.spread < 0)
        if slack <= 0:
            return draws[:count]
    return draws
