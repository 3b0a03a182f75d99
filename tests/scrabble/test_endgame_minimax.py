"""The endgame solver, held to the reference's minimax on small boards."""

from collections import Counter
from itertools import product
from typing import NamedTuple

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import wordsearch as ws
from tests.scrabble.games import endings, reference_rules, reference_state
from tests.scrabble.positions import cgp_rows, placement, premium_boards, scattered_tiles
from tests.strategies import picks, subsets
from wordsearch import _fast, reference
from wordsearch.reference.endgame import PASS, final_leads, gain_alone, lead
from wordsearch.reference.game import SCORELESS_TURNS_AT_ZERO
from wordsearch.scrabble.analysis.endgame import Solver
from wordsearch.scrabble.analysis.rollouts import Round, roll

SHAPES = [(3, 4), (4, 4), (5, 3), (2, 6), (1, 8), (2, 2)]
RACK_SIZES = [(2, 2), (3, 2), (2, 3), (3, 1), (1, 3), (4, 1), (1, 2), (3, 3)]
WORDS = ["".join(word) for size in (2, 3, 4) for word in product("AET", repeat=size)]
Q_WORDS = ["QA", "QAT", "TEQ"]  # so few that a Q is often stuck


class Ending(NamedTuple):
    cgp: str
    passes: int
    words: list
    rules: ws.Rules

    def position(self):
        cgp = f"{self.cgp} passes {self.passes};"
        return ws.Position.from_cgp(cgp, lexicon=ws.Lexicon(self.words), rules=self.rules)

    def game(self):
        return ws.Game.from_position(self.position(), seed=1)

    def for_reference(self):
        state = reference_state(self.game(), self.passes)
        return state, set(self.words), reference_rules(self.rules)

    def gains(self):
        return reference.endgame_gains(*self.for_reference())

    def ceiling(self):
        position = self.position()
        return Solver(position._game_set, position._state, megabytes=1).kernel.ceiling()


@st.composite
def endgames(draw, shapes=SHAPES, rack_sizes=RACK_SIZES, values=(1, 0, 2, 0, 5), tenths=(3, 5, 1)):
    """The tile set is just what is on the board and the racks, so the bag is empty."""
    shape = draw(st.sampled_from(shapes))
    board = draw(scattered_tiles("AET", "english", shape))
    # A game needs tiles enough to have filled both racks.
    sizes = draw(st.sampled_from([(a, b) for a, b in rack_sizes if abs(a - b) <= len(board)]))
    racks = ["".join(draw(picks("AETAETQ?", size))) for size in sizes]
    counts = Counter("?" if tile.islower() else tile for tile in [*board.values(), *"".join(racks)])
    worth = dict(zip("AET", draw(picks(values, 3)), strict=True)) | {"Q": 10, "?": 0}
    rules = ws.Rules(
        board=draw(premium_boards(*shape)),
        tiles={tile: (counts[tile], value) for tile, value in worth.items()},
        rack_size=draw(st.integers(max(sizes), min(counts.total() // 2, 7))),
        bingo_bonus=draw(st.sampled_from([0, 7])),
        **draw(endings),
    )
    scores = draw(st.sampled_from(["0/0", "20/0", "0/9"]))
    if rules.ends_at_zero or scores != "0/0":
        scoreless = draw(st.integers(0, rules.scoreless_turns - 1))
    else:  # any sooner, the reference would recurse too deep
        scoreless = SCORELESS_TURNS_AT_ZERO - draw(st.integers(1, 9))
    passes = draw(st.integers(0, min(scoreless, (rules.pass_turns or 1) - 1)))
    shown = racks[1] if draw(st.booleans()) else ""
    cgp = f"{cgp_rows(board, shape)} {racks[0]}/{shown} {scores} {scoreless}"
    words = draw(subsets(WORDS, tenths)) + draw(subsets(Q_WORDS))
    return Ending(cgp, passes, words, rules)


def placed_by(move):
    return PASS if isinstance(move, ws.Exchange) else placement(move)


def assert_line_has_its_gain(ending, end):
    game = ending.game()
    before = lead(game.scores, 0)
    for move in end.line:
        game.play(move)
    assert (game.is_over, lead(game.scores, 0) - before) == (True, end.gain)


@settings(max_examples=settings.default.max_examples * 2)
@given(endgames(), st.sampled_from([1, 1, 2]))
def test_the_solver_agrees_with_minimax(ending, workers):
    end, gains = ending.position().solve_endgame(workers=workers), ending.gains()
    assert end.proved
    assert end.gain == max(gains.values()) == gains[placed_by(end.line[0])]
    assert_line_has_its_gain(ending, end)


@given(endgames())
def test_each_first_move_has_its_minimax_value(ending):
    position, gains = ending.position(), ending.gains()
    for move in [*position.moves(), ws.Exchange("")]:
        end = position.solve_endgame(move=move)
        assert (end.line[0], end.gain, end.proved) == (move, gains[placed_by(move)], True)
        assert_line_has_its_gain(ending, end)


def broken_tie(ending):
    """The mover's result, on which the line, a review, a simulation and a rollout must agree."""
    position, game = ending.position(), ending.game()
    best = max(final_leads(*ending.for_reference()).values())
    line, chance = position.solve_endgame().line, ((best > 0) + (best >= 0)) / 2
    for move in line:
        game.play(move)
    assert game.scores[0] == game.scores[1]
    assert game.winners == {1: (0,), 0: (1,), 0.5: (0, 1)}[chance]
    review, [trial] = game.review()[0], position.simulate(candidates=line[:1], rollouts=200)
    assert (review.win_rate, review.lost, trial.win_rate) == (chance, 0, chance)
    state = ending.game()._state
    work = Round(state, [*map(len, state.racks)], 0, 10**9, [(position._judge(line[0]), b"")])
    [(rolled, _, _)] = roll(position._game_set, _fast.Deadline(), work)
    assert rolled == chance * _fast.CERTAIN_WIN
    return chance


@settings(max_examples=settings.default.max_examples // 2)
@given(endgames(rack_sizes=[(2, 2), (2, 1), (1, 2), (3, 1)]))
def test_a_level_game_goes_to_whoever_can_win_the_tie(ending):
    board, racks, _, _ = ending.cgp.split()
    ending = ending._replace(cgp=f"{board} {racks} 500/500 0", passes=0)
    level = 500 + max(ending.gains().values())
    chance = broken_tie(ending._replace(cgp=f"{board} {racks} 500/{level} 0"))
    assert chance == 0.5 or ending.rules.ending == "home"


@pytest.mark.parametrize(("ending", "chance"), [("home", 1), ("tournament", 0.5)])
def test_of_two_ways_to_draw_level_the_mover_takes_the_one_that_wins(ending, chance):
    """XCA goes out for 8, with 4 from the racks. AX scores 13, and loses 1 by them."""
    tiles = "A:1/4 C:1/3 Q:1/2 X:1/1"
    rules = ws.Rules(board="t...", tiles=tiles, rack_size=2, bingo_bonus=0, ending=ending)
    assert broken_tie(Ending("1X2 AC/Q 0/12 0", 0, ["AX", "XCA"], rules)) == chance


@settings(max_examples=settings.default.max_examples * 2)
@given(endgames([(4, 4), (3, 5), (2, 7)], [(4, 4), (4, 3), (3, 3), (2, 2), (1, 1)], tenths=(1, 2)))
def test_no_one_gains_more_than_their_ceiling(ending):
    state, words, rules = ending.for_reference()
    assume(state.board and state.racks[0].count("?") < 2)
    assert ending.ceiling() >= gain_alone(state, words, rules)


# In each, the tiles can all be laid in only one shape.
SHAPES_OF_FOUR = {
    "a chain": ("X4/5/5", "XA XAB XABC XABCD"),
    "two short arms, and a tile alone": ("X3Y/5/5", "XAB BC YD"),
    "a long arm and a short": ("X4/5/5", "XABC BD"),
    "an arm that floats": ("X4/5/5", "XA XAB BCD XABZ"),
    "a bridge between arms": ("X4/5/5", "XAB BC CD"),
    "a loop": ("X4/5/5", "XAB CD AC BD"),
}


@pytest.mark.parametrize("shape", SHAPES_OF_FOUR)
def test_the_ceiling_is_exact_where_no_tile_is_in_the_way_of_another(shape):
    board, words = SHAPES_OF_FOUR[shape]
    tiles = "A:1/1 B:1/2 C:1/3 D:1/4 Q:4/10 X:1/8" + " Y:1/4" * ("Y" in board)
    rules = ws.Rules(board="...../...../.....", tiles=tiles, rack_size=4, bingo_bonus=0)
    ending = Ending(f"{board} ABCD/QQQQ 0/0 0", 0, words.split(), rules)
    assert ending.ceiling() == gain_alone(*ending.for_reference()) > 2 * 40


def of_worthless_vowels(cgp, words, shape, tiles, **ends):
    board = "/".join(["." * shape[1]] * shape[0])
    rules = ws.Rules(board=board, tiles=tiles, rack_size=4, bingo_bonus=0, **ends)
    return Ending(f"{cgp} 0/0 0", 0, words.split(), rules)


# Rare cases that a table can get wrong. One board is reached after different numbers of scoreless
# turns; one after different numbers of passes; and in the last, a guess is found in the table.
TRANSPOSITIONS = [
    of_worthless_vowels(
        "5/OT1O1 AET/AOOT",
        "AO AOO EAOO EO EOAA ETA OAT OT",
        (2, 5),
        "A:2/0 E:1/0 O:4/0 T:3/3",
        scoreless_turns=3,
    ),
    of_worthless_vowels(
        "3/2O/3 AEE/AOOT",
        "AAOO AE AOAO AT EO EOTA",
        (3, 3),
        "A:2/0 E:2/0 O:3/0 T:1/3",
        scoreless_turns=5,
        pass_turns=3,
    ),
    of_worthless_vowels(
        "1O1O1/5 AOO/AEET", "AAA AAE AOA EO OA OEE TO", (2, 5), "A:2/0 E:2/0 O:4/0 T:1/3"
    ),
]


@example(TRANSPOSITIONS[0], 9)
@example(TRANSPOSITIONS[1], 9)
@example(TRANSPOSITIONS[2], 9)
@given(endgames(), st.integers(1, 6))
def test_the_alternatives_are_the_next_best_moves(ending, count):
    end, gains = ending.position().solve_endgame(alternatives=count), ending.gains()
    found = {placed_by(each.line[0]): each.gain for each in (end, *end.alternatives)}
    assert list(found.values()) == sorted(gains.values(), reverse=True)[: 1 + count]
    assert found.items() <= gains.items()
    for each in end.alternatives:
        assert_line_has_its_gain(ending, each)


def gain_after(game, move):
    """By a new search from the position after the move."""
    mover = game.mover
    before = lead(game.scores, mover)
    game.play(move)
    gain = lead(game.scores, mover) - before
    if not game.is_over:
        gain -= game.position.solve_endgame().gain
    game.undo()
    return gain


def assert_best_of_its_moves(game):
    """One step of minimax, at each turn of the best line. It reaches past the reference's sizes."""
    while not game.is_over:
        end = game.position.solve_endgame()
        gains = {move: gain_after(game, move) for move in [*game.position.moves(), ws.Exchange("")]}
        assert end.gain == max(gains.values()) == gains[end.line[0]]
        game.play(end.line[0])


@given(
    endgames([(5, 5), (4, 7)], [(3, 3), (4, 2), (3, 1), (4, 4)], tenths=(1, 3))
    | endgames([(3, 4), (2, 7)], [(3, 3), (4, 4), (4, 2)], values=(0, 0, 0, 1), tenths=(1, 3))
)
def test_a_larger_endgame_is_worth_its_best_move(ending):
    assert_best_of_its_moves(ending.game())


@pytest.mark.parametrize("seed", range(3))
def test_the_end_of_a_real_game_is_worth_its_best_move(seed):
    game = ws.Game(seed=seed)
    while not game.is_over and (game.bag_size or sum(map(len, game.racks)) > 10):
        game.play(ws.Bot(level=2).choose(game.position))
    assert_best_of_its_moves(game)


@given(endgames())
def test_equity_counts_the_tiles_that_a_move_leaves_on_either_rack(ending):
    game = ending.game()
    position, tiles = game.position, ending.rules.tiles
    theirs = sum(tiles[tile].value for tile in game.racks[1].tiles)
    for move in position.moves(by="equity")[:20]:
        mine = sum(tiles[tile].value for tile in move.leave)
        assert position.equity(move) == move.score + (-2 * mine - 10 if move.leave else 2 * theirs)
