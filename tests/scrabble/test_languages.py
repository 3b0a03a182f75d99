from itertools import product

import pytest

import wordsearch as ws
from tests.scrabble.positions import EMPTY_ROWS

SPANISH = ws.Lexicon(["mucho", "muchos", "año", "carro", "hola"], language="spanish")
CATALAN = ws.Lexicon(["col·legi", "quel·la", "any", "caça"], language="catalan")
TURKISH = ws.Lexicon(["kır", "kir", "şık"], language="turkish")
GREEK = ws.Lexicon(["λόγος", "ώρα"], language="greek")
POLISH = ws.Lexicon(["żółć", "źdźbło"], language="polish")
SWEDISH = ws.Lexicon(["wok"], language="swedish")


def with_row(row, rack, lexicon):
    rows = EMPTY_ROWS.split("/")
    cgp = f"{'/'.join([*rows[:7], row, *rows[8:]])} {rack}/ 0/0 0"
    return ws.Position.from_cgp(cgp, lexicon=lexicon)


@pytest.mark.parametrize(
    ("lexicon", "rack", "connector", "expected"),
    [
        (SPANISH, "MUCHO", None, []),
        (SPANISH, "MU[CH]O", None, [("MUCHO", 10)]),
        (SPANISH, "m u ch o", None, [("MUCHO", 10)]),
        (SPANISH, "MU?O", None, [("MUCHO", 5)]),
        (SPANISH, "MUO", "2CH1", [("MUCHO", 10)]),
        (SPANISH, "ANO", None, []),
        (SPANISH, "an\u0303o", None, [("AÑO", 10)]),
        (CATALAN, "col·legi", None, [("COL·LEGI", 18)]),
        (CATALAN, "ANY", None, [("ANY", 11)]),
        (TURKISH, "kır", None, [("KIR", 4)]),
        (TURKISH, "kir", None, [("KİR", 3)]),
        (GREEK, "λόγος", None, [("ΛΟΓΟΣ", 10)]),
        (POLISH, "żół?", None, [("ŻÓŁĆ", 13)]),
        (SWEDISH, "OK?", None, [("WOK", 4)]),
    ],
)
def test_the_rack_helper(lexicon, rack, connector, expected):
    found = ws.Rack(rack, lexicon=lexicon).find_words(connector)
    assert list(zip(found.words, found.scores, strict=True)) == expected


@pytest.mark.parametrize(
    ("lexicon", "typed", "written", "score"),
    [
        (SPANISH, "8H MUCHO", "8H MU[CH]O", 20),
        (SPANISH, "8H MUchO", "8H MU[ch]O", 10),
        (SPANISH, "8H CA[RR]O", "8H CA[RR]O", 26),
        (CATALAN, "8H QUEl·lA", "8H [QU]E[l·l]A", 20),
        (TURKISH, "8H KıR", "8H KıR", 4),
        (TURKISH, "8H KiR", "8H KiR", 4),
        (GREEK, "8H ΛΟΓΟς", "8H ΛΟΓΟσ", 18),
        (POLISH, "8H żÓŁĆ", "8H żÓŁĆ", 28),
    ],
)
def test_a_move_goes_through_cgp_and_gcg(lexicon, typed, written, score):
    position = ws.Position(lexicon=lexicon)
    move, after = position.move(typed), position.play(typed)
    assert (str(move), move.score) == (written, score)
    assert ws.Position.from_cgp(after.to_cgp(), lexicon=lexicon) == after
    rack = ["?" if tile.islower() else tile for tile in move.tiles]
    assert move in position.with_rack(ws.Rack(rack, lexicon=lexicon)).moves()

    record = f"#player1 a\n#player2 b\n>a: {''.join(rack)} {typed} +{score} {score}\n"
    game = ws.Game.from_gcg(record, lexicon=lexicon)
    assert game.position.squares == after.squares
    assert f" {written} +" in game.to_gcg()
    assert ws.Game.from_gcg(game.to_gcg(), lexicon=lexicon).history == game.history


def test_cgp_is_read_by_longest_match():
    position = with_row("QU3l·l9NY", "NYL·LLQU", CATALAN)
    assert [tile for tile in position.squares[7] if tile] == ["QU", "l·l", "NY"]
    assert position.rack.tiles == ("NY", "L·L", "L", "QU")
    assert position == with_row("[QU]3[l·l]9[NY]", "[NY][L·L]L[QU]", CATALAN)


def test_tiles_that_would_run_together_are_bracketed():
    position = with_row("[C]H13", "", SPANISH).with_rack("CHLL[LL]")
    assert position.squares[7][:2] == ("C", "H")
    assert "/[C]H13/" in position.to_cgp()
    assert ws.Position.from_cgp(position.to_cgp(), lexicon=SPANISH) == position


def test_separate_tiles_do_not_spell_a_double_letter():
    assert ws.Position(rack="MUCHO", lexicon=SPANISH).moves() == []
    with pytest.raises(ws.IllegalMove, match="MUCHO is not in the lexicon, as these tiles spell"):
        ws.Position(lexicon=SPANISH).score("8H MU[C]HO")


def test_a_blank_can_be_any_of_32_letters():
    letters = POLISH.language.letters
    lexicon = ws.Lexicon(map("".join, product(letters, repeat=2)), language="polish")
    position = ws.Position(rack="??", lexicon=lexicon, rules=ws.Rules(board=".*/.."))
    assert len(letters) == 32
    assert set(position.moves().words) == set(position.rack.find_words().words) == set(lexicon)
    assert len(position.play("1A ŻŹ").with_rack("?").moves()) == 2 * 32


@pytest.mark.parametrize("language", ["spanish", "catalan", "polish", "turkish", "greek"])
def test_a_whole_game_is_saved_and_recorded(language, tmp_path):
    tiles = ws.Position(lexicon=ws.Lexicon([], language=language)).rules.tiles
    words = map("".join, product(list(tiles)[:-1], repeat=2))
    lexicon = ws.Lexicon(words, language=language)
    game = ws.Game([ws.Bot(level=5), ws.Bot(level=1)], seed=1, lexicon=lexicon)
    game.exchange(game.racks[0].tiles)
    game.play_bots()
    for name in ("game.toml", "game.gcg"):
        game.save(tmp_path / name)
        again = ws.Game.load(tmp_path / name, lexicon=lexicon)
        assert (again.history, again.position) == (game.history, game.position)


@pytest.mark.parametrize("name", ["super", "wwf", "wordfeud"])
def test_english_tiles_under_another_language_bring_a_warning(name):
    french = ws.Lexicon(["kiwi"], language="french")
    with pytest.warns(ws.WordsearchWarning, match=f"the {name} tiles are the English ones"):
        ws.Rack("KIWI", lexicon=french, rules=name)
    rules = ws.Rules.named(name).replace(tiles=None)
    assert ws.Rack("KIWI", lexicon=french, rules=rules).find_words().scores == [22]
