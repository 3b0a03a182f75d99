"""An endgame by plain minimax: every play and every pass, to the end of the game."""

from collections.abc import Collection, Sequence
from functools import cache

from wordsearch.reference.board import Placement, board_moves
from wordsearch.reference.game import GameRules, GameState

PASS: Placement = frozenset()


def endgame_gains(
    state: GameState, words: Collection[str], rules: GameRules
) -> dict[Placement, int]:
    """For each first move, the change in the mover's lead, leftover tiles included."""
    now = lead(state.scores, state.mover)
    return {placed: round(end - now) for placed, end in final_leads(state, words, rules).items()}


def final_leads(
    state: GameState, words: Collection[str], rules: GameRules
) -> dict[Placement, float]:
    """For each first move, the mover's lead in the final standings under best play.

    There are two players and no bag. A pass is the placement of no tiles. Each turn is a level of
    recursion, so the rules must stop a run of passes well within Python's limit.
    """

    @cache
    def plays(board: Placement, rack: str) -> dict[Placement, int]:
        return _plays(board, rack, words, rules)

    def leads(state: GameState) -> dict[Placement, float]:
        found = plays(state.board, state.racks[state.mover])
        after = {placed: state.after_play(placed, score) for placed, score in found.items()}
        after[PASS] = state.after_pass()
        return {placed: -final_lead(reached) for placed, reached in after.items()}

    @cache
    def final_lead(state: GameState) -> float:
        if state.is_over(rules):
            return lead(state.standings(rules), state.mover)
        return max(leads(state).values())

    return leads(state)


def gain_alone(state: GameState, words: Collection[str], rules: GameRules) -> int:
    """The most that the mover can gain if the other only passes, with no limit on passes."""

    @cache
    def best(board: Placement, racks: tuple[str, ...]) -> float:
        here = GameState(board, racks, (0, 0))
        gain = lead(here.final_scores(rules), 0)
        for placed, score in _plays(board, racks[0], words, rules).items():
            after = here.after_play(placed, score)
            gain = max(gain, score + best(after.board, after.racks))
        return gain

    return round(best(state.board, (state.racks[state.mover], state.racks[1 - state.mover])))


def _plays(
    board: Placement, rack: str, words: Collection[str], rules: GameRules
) -> dict[Placement, int]:
    sizes = {"rack_size": rules.rack_size, "bingo_bonus": rules.bingo_bonus}
    return board_moves(dict(board), rack, words, rules.values, rules.premiums, **sizes)


def lead(scores: Sequence[float], player: int) -> float:
    return scores[player] - scores[1 - player]
