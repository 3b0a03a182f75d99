"""The pre-endgame, held to the reference's enumeration on small boards."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import wordsearch as ws
from tests.scrabble.games import endings, reference_rules, toy, with_bag
from tests.scrabble.positions import cgp_rows, placement, premium_boards, scattered_tiles, tiles_on
from tests.strategies import dense_words, picks
from wordsearch import reference
from wordsearch.reference.endgame import PASS
from wordsearch.reference.pre_endgame import draw_outcomes, win_rate

EVERYTHING = {"candidates": 10**6, "rollouts": 10**9}
ONE_IN_THE_BAG = (
    "15/1L13/1UP9U2/1TO9N2/TID1U7V2/AT2N1D5IF1/RE2B1J2C2sO1/AS1YOWIE1A1WOG1/M2EX1N2T1AR2/"
    "EF1REHS2E1L3/AA1DSO1MERIT3/1Q3L1O1I1ZO2/1INVOKER1N2H2/1R5A1G2I2/7Y3CAPI SDNEBTA/ 397/395 0"
)


@st.composite
def positions(draw):
    """Someone has scored, so that no run of passes is too long for the reference."""
    shape, in_bag = draw(st.sampled_from([((2, 2), 1), ((1, 5), 1), ((1, 4), 2), ((2, 3), 1)]))
    board = {
        at: tile.upper() for at, tile in draw(scattered_tiles("AEZ", "english", shape)).items()
    }
    off_board = draw(
        st.permutations(
            [
                *draw(picks("AEAEZ", 3 + in_bag)),
                draw(st.sampled_from("AEZ?" if shape[0] == in_bag == 1 else "AEZ")),
            ]
        )
    )
    counts = Counter([*board.values(), *off_board])
    values = {"A": draw(st.integers(0, 2)), "E": 1, "Z": 4, "?": 0}
    rules = ws.Rules(
        board=draw(premium_boards(*shape)),
        tiles={tile: (counts[tile], value) for tile, value in values.items()},
        rack_size=2,
        bingo_bonus=draw(st.sampled_from([0, 3])),
        **draw(endings),
    )
    racks = f"{''.join(off_board[:2])}/"
    cgp = f"{cgp_rows(board, shape)} {racks} {draw(st.integers(5, 15))}/10 0"
    return ws.Position.from_cgp(cgp, lexicon=ws.Lexicon(draw(dense_words("AEZ", 3))), rules=rules)


def placed_by(move):
    return PASS if isinstance(move, ws.Exchange) else placement(move)


def enumerated(position):
    """Each play's outcomes. The order of moves by equity is held to the reference elsewhere."""
    setting = {"lexicon": position.lexicon, "rules": position.rules}

    @cache
    def ranked(board, rack):
        cgp = f"{cgp_rows(dict(board), position.rules.shape)} {rack}/ 0/0 0"
        moves = ws.Position.from_cgp(cgp, **setting).moves(by="equity")
        return {placement(move): move.score for move in moves} | {PASS: 0}

    def choices(state):
        return ranked(state.board, state.racks[state.mover])

    unseen = "".join(sorted(Counter(position.unseen).elements()))
    racks = "".join(sorted(position.rack.tiles)), unseen
    state = reference.GameState(frozenset(tiles_on(position).items()), racks, position.scores)
    words, rules = set(position.lexicon), reference_rules(position.rules)
    return draw_outcomes(state, len(unseen) - 2, choices, words, rules)


def by_draw(outcomes, placed):
    def key(bag):
        return "".join(sorted(bag, key="AEZ?".index)) if len(placed) >= len(bag) else bag

    return {key(bag): round(spread) for bag, spread in outcomes}


@settings(max_examples=settings.default.max_examples // 2)
@given(positions())
# Two replies to the pass win as often, and lead to different spreads.
@example(toy("2/1E AA/ 9/10 0", "A:3/1 E:1/1 Z:2/4", ["az", "ze", "zz"], board="../.."))
def test_every_move_and_the_pass_agree_with_enumeration(position):
    expected, trials = enumerated(position), position.simulate(**EVERYTHING)
    assert {placed_by(trial.move) for trial in trials} == set(expected)
    for trial in trials:
        outcomes = expected[placed := placed_by(trial.move)]
        assert (trial.proved, trial.error, trial.outcomes) == (True, 0, by_draw(outcomes, placed))
        mean = sum(round(spread) for _, spread in outcomes) / len(outcomes)
        assert (trial.win_rate, trial.spread) == pytest.approx((win_rate(outcomes), mean))
    [best] = position.simulate(candidates=1, rollouts=10**9)
    assert (best.proved, best.win_rate) == (True, trials[0].win_rate)


def test_the_reply_to_a_pass_does_not_see_the_rack():
    """Holding CT, they cannot know whether we have the B for BA or the X for AX."""
    tiles = "A:1/1 B:1/9 X:1/9 C:1/1 T:1/1 Q:1/0"
    words = ["ba", "ax", "ca", "at"]
    position = toy("1A1 BQ/CT 0/0 0", tiles, words, board="...")
    [passed] = position.simulate(candidates=["-"], rollouts=10**9)
    other = toy("1A1 XQ/CT 0/0 0", tiles, words, board="...")
    [twin] = other.simulate(candidates=["-"], rollouts=10**9)
    [reply] = toy("1A1 CT/ 0/0 1", tiles, words, board="...").simulate(candidates=1)
    assert (passed.outcomes, twin.outcomes) == (
        {"X": -reply.outcomes["X"]},
        {"B": -reply.outcomes["B"]},
    )


@pytest.fixture(scope="module")
def position():
    return ws.Position.from_cgp(ONE_IN_THE_BAG)


def test_a_move_far_down_by_equity_wins_every_draw(position):
    best = position.simulate(candidates=1)[0]
    assert (str(best.move), best.win_rate, best.error, best.proved) == ("4J BANNED", 1, 0, True)
    assert set(best.outcomes) == set(position.unseen)
    tile, spread = min(best.outcomes.items(), key=lambda outcome: outcome[1])
    after = position.play(best.move)
    theirs = list((Counter(position.unseen) - Counter(tile)).elements())
    end = after.with_rack(theirs).solve_endgame()
    assert spread == after.scores[1] - after.scores[0] - end.gain > 0


def test_level_6_plays_it_and_a_review_knows_what_the_other_lost(position):
    choice = ws.Bot(level=6).choose(position)
    game = ws.Game.from_position(position, seed=1)
    game.play("2A BLANDEST")
    [review] = game.review()
    assert (review.win_rate, review.lost, review.proved) == (7 / 8, 1 / 8, True)
    assert {t.win_rate for t in position.simulate(candidates=[choice, review.best])} == {1}


@pytest.mark.parametrize("options", [{"rollouts": 1}, {"rollouts": 30}, {"seconds": 1e-6}])
@pytest.mark.parametrize("in_bag", [1, 2])
def test_where_the_work_runs_out_the_error_is_never_0(in_bag, options):
    trials = with_bag(in_bag).position.simulate(**options)
    assert len(trials) == 15
    assert not trials[-1].proved
    assert all((trial.error == 0) == trial.proved for trial in trials)


def test_the_result_is_the_same_however_the_work_is_shared(position):
    with ThreadPoolExecutor(1) as executor:
        shared = position.simulate(rollouts=40, workers=3, executor=executor)
    assert shared == position.simulate(rollouts=40)


def test_where_an_exchange_could_answer_it_a_pass_is_not_proved():
    position = toy("5 AT/ 0/0 0", "A:1/1 T:1/1 C:1/3 Q:2/10", exchange_minimum=1)
    proved = {str(trial.move): trial.proved for trial in position.simulate(**EVERYTHING)}
    assert (proved["1C AT"], proved["-"], proved["-A"]) == (True, False, False)
