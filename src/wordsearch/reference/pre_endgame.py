"""A position with a few tiles in the bag, by plain enumeration of draws and replies."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache
from itertools import permutations

from wordsearch.reference.board import Placement
from wordsearch.reference.endgame import final_leads, lead
from wordsearch.reference.game import GameRules, GameState

# The mover's plays with their scores, best first by equity, and then the pass.
Choices = Callable[[GameState], dict[Placement, int]]
# Each order of the bag, as likely as the next, with the mover's lead in the final standings.
Outcomes = list[tuple[str, float]]


def draw_outcomes(
    start: GameState, in_bag: int, choices: Choices, words: Collection[str], rules: GameRules
) -> dict[Placement, Outcomes]:
    """For each play. The other rack holds all the tiles that the mover cannot see.

    Where tiles stay in the bag, the reply is the first that wins most often from what its player
    sees. A pass that follows a pass ends the game, since the first player would pass again.
    """

    @cache
    def every_play(seen: GameState, size: int, follows_pass: bool) -> dict[Placement, Outcomes]:
        bags = list(map("".join, permutations(seen.racks[1 - seen.mover], size)))
        return {
            placed: [(bag, final_lead(seen, bag, placed, follows_pass)) for bag in bags]
            for placed in choices(seen)
        }

    @cache
    def best_lead(state: GameState) -> float:
        return max(final_leads(state, words, rules).values())

    def final_lead(seen: GameState, bag: str, placed: Placement, follows_pass: bool) -> float:
        me, drawn, left = seen.mover, bag[: len(placed)], bag[len(placed) :]
        theirs = Counter(seen.racks[1 - me]) - Counter(bag)
        state = _holding(seen, 1 - me, "".join(theirs.elements()))
        state = (
            state.after_play(placed, choices(seen)[placed], drawn) if placed else state.after_pass()
        )
        if state.is_over(rules) or (follows_pass and not placed):
            return lead(state.standings(rules), me)
        if not left:
            return -best_lead(state)
        replies = every_play(_holding(state, me, state.racks[me] + left), len(left), not placed)
        return -dict(max(replies.values(), key=win_rate))[left]

    return every_play(start, in_bag, False)


def win_rate(outcomes: Outcomes) -> float:
    return sum((spread > 0) + (spread >= 0) for _, spread in outcomes) / 2 / len(outcomes)


def _holding(state: GameState, player: int, tiles: str) -> GameState:
    racks = list(state.racks)
    racks[player] = "".join(sorted(tiles))
    return state._replace(racks=tuple(racks))
