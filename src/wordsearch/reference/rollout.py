"""A rollout, turn by turn, and how standings become a chance of winning."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from wordsearch.reference.board import Placement
from wordsearch.reference.endgame import PASS, final_leads
from wordsearch.reference.game import GameRules, GameState


class Action(NamedTuple):
    """A play, an exchange of the `thrown` tiles or, with neither, a pass."""

    placed: Placement = PASS
    score: int = 0
    thrown: str = ""


class Policy(NamedTuple):
    """How everyone plays and judges. `outlooks` has a (tempo, scale) for each size of the bag."""

    choose: Callable[[GameState], Action]
    leave_worth: Callable[[str], float]
    outlooks: Sequence[tuple[float, float]]


class Outcome(NamedTuple):
    """Player 0's chance of winning and lead over the best other; `final` if nothing is guessed."""

    chance: float
    spread: float
    final: bool


def win_chance(standings: Sequence[float], scale: float) -> float:
    """The first player's. With a scale of 0, those at the top share it."""
    top = max(standings)
    weights = [math.exp((each - top) / scale) if scale else each == top for each in standings]
    return weights[0] / sum(weights)


def rollout_outcomes(
    state: GameState,
    bag: str,
    first: Action,
    plies: int,
    policy: Policy,
    words: Collection[str],
    rules: GameRules,
) -> set[Outcome]:
    """How a rollout can end: in one way, unless an exchange shuffles the bag.

    Player 0 takes the `first` action, and `plies` turns follow. Once the bag is empty, two players
    play perfectly, and more go on by the policy to the end.
    """
    outcomes, reached, ply = set(), {(state, bag, (0.0,) * len(state.racks))}, 0
    while reached:
        going_on = set()
        for before, old_bag, old_worths in reached:
            action = policy.choose(before) if ply else first
            worths = list(old_worths)
            worths[before.mover] = policy.leave_worth(leave(before, action))
            for after, new_bag in after_action(before, old_bag, action):
                if after.is_over(rules):
                    outcomes.add(outcome(after.standings(rules), 0))
                elif not new_bag and len(after.racks) == 2:
                    lead = max(final_leads(after, words, rules).values())
                    outcomes.add(outcome(raised((0, 0), after.mover, lead), 0))
                elif new_bag and ply >= plies:
                    tempo, scale = policy.outlooks[len(new_bag)]
                    standings = [sum(pair) for pair in zip(after.scores, worths, strict=True)]
                    outcomes.add(outcome(raised(standings, after.mover, tempo), scale))
                else:
                    going_on.add((after, new_bag, tuple(worths)))
        reached, ply = going_on, ply + 1
    return outcomes


def leave(state: GameState, action: Action) -> str:
    used = [*action.thrown, *("?" if tile.islower() else tile for _, tile in action.placed)]
    return "".join((Counter(state.racks[state.mover]) - Counter(used)).elements())


def after_action(state: GameState, bag: str, action: Action) -> Iterator[tuple[GameState, str]]:
    count = len(action.placed) + len(action.thrown)
    drawn, rest = bag[:count], bag[count:]
    if action.placed:
        yield state.after_play(action.placed, action.score, drawn), rest
    elif action.thrown:
        for order in set(permutations(rest + action.thrown)):
            yield state.after_exchange(action.thrown, drawn), "".join(order)
    else:
        yield state.after_pass(), bag


def raised(standings: Sequence[float], player: int, points: float) -> list[float]:
    return [standing + points * (i == player) for i, standing in enumerate(standings)]


def outcome(standings: Sequence[float], scale: float) -> Outcome:
    spread = standings[0] - max(standings[1:])
    return Outcome(win_chance(standings, scale), spread if scale else round(spread), scale == 0)
