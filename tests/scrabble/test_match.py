import multiprocessing
import statistics
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import wordsearch as ws
from wordsearch import _fast

STRONG, GENTLE = ws.Bot(level=5), ws.Bot(level=1)


@pytest.mark.parametrize("rules", [None, "wordfeud", ws.Rules(ending="tournament", rack_size=3)])
def test_agrees_with_games_played_by_hand(rules):
    finals = []
    for number in range(4):
        order = -1 if number % 2 else 1
        game = ws.Game([STRONG, GENTLE][::order], seed=_fast.derive_seed(7, number), rules=rules)
        game.play_bots()
        finals.append(game.scores[::order])
    outcomes = [(mine > theirs) - (mine < theirs) for mine, theirs in finals]
    means = tuple(map(statistics.mean, zip(*finals, strict=True)))
    expected = ws.MatchResult(*map(outcomes.count, (1, 0, -1)), means)
    assert ws.play_games(STRONG, GENTLE, games=4, seed=7, rules=rules) == expected


def test_the_result_is_the_same_however_the_work_is_shared():
    def match(seed=1, **options):
        lexicon = ws.Lexicon(ws.Lexicon.common().match("???"))
        return ws.play_games(STRONG, GENTLE, games=45, seed=seed, lexicon=lexicon, **options)

    expected = match()
    assert expected.games == 45
    assert match(workers=3) == match(workers=-1) == expected != match(seed=2)
    spawn = multiprocessing.get_context("spawn")
    for executor in (ThreadPoolExecutor(2), ProcessPoolExecutor(2, spawn)):
        with executor:
            assert match(executor=executor) == expected


def test_the_strongest_bot_beats_the_gentlest():
    assert ws.play_games(STRONG, GENTLE, games=10, seed=1).win_rate > 0.8


def test_a_tie_is_half_a_win():
    result = ws.MatchResult(5, 2, 3, (400.4, 380.0))
    points = [1] * 5 + [0.5] * 2 + [0] * 3
    assert result.win_rate == 0.6
    assert result.error == pytest.approx(statistics.stdev(points) / 10**0.5)
    assert str(result) == "won 60.0% ± 14.5% of 10 games, averaging 400 to 380"
    tied = ws.play_games(STRONG, GENTLE, games=1, rules=ws.Rules(tiles="V:14/4"))
    assert (tied.win_rate, tied.error, tied.mean_scores) == (0.5, 0, (-28, -28))


def test_progress_is_shown_on_request(capsys):
    ws.play_games(STRONG, STRONG, games=2, progress=True)
    assert "game/s" in capsys.readouterr().err
    ws.play_games(STRONG, STRONG, games=2)
    assert capsys.readouterr().err == ""


def test_a_match_can_time_out():
    with pytest.raises(ws.SearchTimeout):
        ws.play_games(STRONG, GENTLE, games=10**9, timeout=0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"b": "greedy"}, "a player must be a Bot"),
        ({"games": 0}, "games must be a whole number"),
        ({"workers": 0}, "workers must be a whole number"),
        ({"executor": 2}, "executor must be"),
        ({"rules": ws.Rules(tiles="A:5/1")}, "too few"),
    ],
)
def test_mistakes_are_named(options, message):
    with pytest.raises(ws.InputError, match=message):
        ws.play_games(**{"a": STRONG, "b": GENTLE} | options)
