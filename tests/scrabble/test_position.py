import pickle

import pytest

import wordsearch as ws
from tests.scrabble.positions import CAT_ROWS


def after_cat(rack=""):
    return ws.Position.from_cgp(f"{CAT_ROWS} {rack}/ 0/10 0")


@pytest.mark.parametrize(
    ("move", "score"), [("8D QUIET", 48), ("8D qUIET", 8), ("8H QUIET", 30), ("H4 QUIET", 48)]
)
def test_opening_scores(move, score):
    assert ws.Position().score(move) == score


def test_a_blank_on_the_board_stays_worthless():
    position = ws.Position().play("8D qUIET")
    assert position.score("8D QUIETS") == 5
    assert ws.Position.from_cgp(position.to_cgp()).score("8D qUIETS") == 5


def test_only_seven_tiles_are_a_bingo_and_premiums_count_once():
    assert ws.Position(rack="CAT").score("8H CAT") == 10
    assert ws.Position(rack="CAT").best_move().score == 10
    assert after_cat().score("8H CATS") == 6
    assert ws.Position().score("8H RETAINS") == 66


@pytest.mark.parametrize(
    "move",
    ["8H CATS", "8h CATS", " 8H\tCATS\n", "8H (CAT)S", "8H (C)A(T)S", "8H ...S", "8H.CATS", "K8 S"],
)
def test_notations(move):
    assert str(after_cat("S").move(move)) == "8H CATS"


def test_play_takes_the_tiles_adds_the_score_and_passes_the_turn():
    before = ws.Position.from_cgp(f"{CAT_ROWS} ERS?/QI 7/10 2")
    after = before.play(before.move("8H CATERs"))
    assert after.racks == (ws.Rack("QI"), ws.Rack("S"))
    assert (after.scores, after.scoreless_turns) == ((10, 15), 0)
    assert after.squares[7][7:13] == (*"CATER", "s")
    assert before.to_cgp() == f"{CAT_ROWS} ERS?/QI 7/10 2"


def test_a_play_for_nothing_is_a_scoreless_turn():
    assert ws.Position().play("8H at").scoreless_turns == 1


def test_unknown_tiles_may_be_any_letter_but_are_not_searched():
    position = after_cat("VVWWUQ")
    assert position.play("8H CATS").racks[1] == position.rack
    assert "CATS" not in position.moves().words
    with pytest.raises(ws.IllegalMove, match="lacks ER"):
        position.score("8H CATER")


def test_words_on_the_board_need_not_be_in_the_lexicon():
    position = ws.Position.from_cgp(f"{CAT_ROWS} O/ 0/0 0", lexicon=ws.Lexicon(["to"]))
    assert list(map(str, position.moves())) == ["J8 TO"]
    assert position.score("J8 TO") == 2


@pytest.mark.parametrize(
    ("rack", "move", "message"),
    [
        ("", "8H CATZ", "8H CATZ is illegal: CATZ is not in the lexicon"),
        ("", "9H ZQ", "ZQ and CZ and AQ are not in the lexicon"),
        ("", "8L DOG", "must touch a tile"),
        ("", "8K DOG", "CATDOG is not in the lexicon"),
        ("", "8H COTS", "I8 already holds A"),
        ("", "8H CAT", "it places no tile"),
        ("", "8G .CAT", "G8 has no tile to play through"),
        ("", "8H (CATS)", "K8 has no tile to play through"),
        ("", "8H CATERPILLAR", "runs off the board"),
        ("", "0H AT", "runs off the board"),
        ("", "P1 AT", "runs off the board"),
        ("", "A1 A", "at least two letters"),
        ("", "K1 RETAINERS", "takes 9 tiles, and a rack holds 7"),
        ("", "K8 set", r"takes 3 blanks, and the tile set has 2 \(lower case marks a blank\)"),
        ("ABCDEFG", "8H CATS", "the rack ABCDEFG lacks S$"),
        ("ABCDEFS", "8H CATs", r"lacks \? \(lower case marks a blank\)"),
        ("ABCDEF?", "8H CATS", r"lacks S \(lower case marks a blank\)"),
    ],
)
def test_an_illegal_move_names_its_rule(rack, move, message):
    position = after_cat(rack)
    for action in (position.score, position.play, position.move, position.equity):
        with pytest.raises(ws.IllegalMove, match=message):
            action(move)


def test_the_first_move_covers_the_centre():
    with pytest.raises(ws.IllegalMove, match="must cover the centre, H8"):
        ws.Position().play("8A CAT")


@pytest.mark.parametrize("move", ["CAT", "8H", "88 CAT", "8H (CAT", "8H ()", "", None, 8])
def test_what_is_not_a_move_shows_the_form(move):
    with pytest.raises(ws.InputError, match="is not a move; write 8D WORD"):
        after_cat().score(move)


def test_positions_are_values():
    position = after_cat("ERS")
    assert position == after_cat("SER") == after_cat().with_rack(ws.Rack("RES"))
    assert hash(position) == hash(after_cat("SER"))
    assert eval(repr(position), {"Position": ws.Position}) == position
    others = [
        after_cat("ER"),
        ws.Position(rack="ERS"),
        ws.Position.from_cgp(f"{CAT_ROWS} ERS/ 0/11 0"),
        ws.Position.from_cgp(position.to_cgp(), rules="wwf"),
        ws.Position.from_cgp(position.to_cgp(), lexicon=ws.Lexicon(["cats"])),
    ]
    assert position not in others
    assert pickle.loads(pickle.dumps(others)) == others
    with pytest.raises(AttributeError):
        position.scores = (1, 2)
