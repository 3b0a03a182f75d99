import pickle
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsearch as ws
from tests.pictures import MARKUP, calendar_puzzle, svg_elements, svg_texts
from wordsearch.render import blocks, canvas, scrabble
from wordsearch.render.markup import tag

THINGS = {
    "rack": lambda: ws.Rack("RETINA?"),
    "empty rack": lambda: ws.Rack(""),
    "grid": lambda: ws.Grid("[QU]AD/.ES"),
    "grid puzzle": lambda: ws.GridPuzzle("CAT/DOG", clues=["A pet"]),
    "found word": lambda: ws.Grid("CAT/DOG").find_words()[0],
    "position": lambda: ws.Position(rack="QUIET", rules="super"),
    "game": lambda: ws.Game(seed=1),
    "block puzzle": calendar_puzzle,
    "attempt": lambda: calendar_puzzle().attempt(),
    "solution": lambda: calendar_puzzle().solve()[0],
}


def fills(svg):
    return [rect.get("fill") for rect in svg_elements(svg, "rect")]


def arrows(svg):
    return [path.get("transform").split()[2] for path in svg_elements(svg, "path")]


@pytest.mark.parametrize("name", THINGS)
def test_everything_draws_itself(name):
    thing = THINGS[name]()
    (small,), (large,) = (svg_elements(thing.svg(cell_size=size), "svg") for size in (20, 40))
    assert float(large.get("width")) == pytest.approx(2 * float(small.get("width")))
    assert large.get("aria-label")
    assert thing._repr_svg_() == thing.svg() == thing.svg()._repr_svg_()
    with pytest.raises(ws.InputError, match="cell_size"):
        thing.svg(cell_size=0)


@pytest.mark.parametrize("name", THINGS)
def test_a_picture_brings_its_own_background_and_needs_no_style_sheet(name):
    svg = THINGS[name]().svg()
    assert fills(svg)[0] == canvas.FRAME
    assert not any(word in svg for word in ("style", "class", "href", " id="))


def test_a_rack_shows_values_and_a_blank_shows_none():
    svg = ws.Rack("Q?A").svg()
    assert svg_texts(svg) == ["Q", "10", "A", "1"]
    assert len(svg_elements(svg, "circle")) == 1


def test_a_path_has_a_ringed_start_numbered_steps_and_arrows():
    svg = ws.Grid("CA/XT").svg(path=[(0, 0), (0, 1), (1, 1)])
    assert svg_texts(svg) == ["C", "1", "A", "2", "X", "T", "3"]
    assert arrows(svg) == ["rotate(0)", "rotate(90)"]
    assert len(svg_elements(svg, "circle")) == 1


def test_a_revisited_cell_has_each_of_its_numbers():
    (word,) = ws.Grid("TO/", lexicon=ws.Lexicon(["tot"])).find_words(revisit=True)
    assert svg_texts(word.svg()) == ["T", "1,3", "O", "2"]
    assert arrows(word.svg()) == ["rotate(0)", "rotate(180)"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("CAT", "pairs"),
        (5, "pairs"),
        ([(0, 3)], "column"),
        ([(0, 0), (0, 2)], "not next to"),
        ([(0, 0), (1, 0)], "no cell"),
        ([(0, 0), (0, 1)] * 500, "at most"),
    ],
)
def test_bad_paths(path, cause):
    with pytest.raises(ws.InputError, match=cause):
        ws.Grid("CAT/.OG").svg(path=path)


def test_an_unpickled_word_says_how_to_draw_it():
    word = pickle.loads(pickle.dumps(ws.Grid("CAT/DOG").find_words()[0]))
    assert word._repr_svg_() is None
    with pytest.raises(ws.InputError, match="grid.svg"):
        word.svg()


def test_a_large_grid_is_drawn_only_round_a_path():
    grid = ws.Grid.random(200, 200, seed=1)
    assert grid._repr_svg_() is ws.GridPuzzle(grid)._repr_html_() is None
    with pytest.raises(ws.LimitError, match="10,000 cells"):
        grid.svg()
    assert len(fills(grid.svg(path=[(100, 0), (100, 1)]))) == 1 + 5 * 4


def test_a_board_names_its_premiums():
    texts = svg_texts(ws.Position().svg())
    assert [texts.count(name) for name in ("3W", "2W", "3L", "2L")] == [8, 16, 12, 24]
    assert set(scrabble.PREMIUMS) == set("dtqDTQ")


def test_a_move_is_highlighted_by_outline_as_well_as_colour():
    position = ws.Position(rack="QUIET?X")
    svg = position.svg(move="8D QUIETs")
    marked = [rect for rect in svg_elements(svg, "rect") if rect.get("fill") == canvas.HIGHLIGHT]
    assert [rect.get("stroke") for rect in marked] == [canvas.INK] * 6
    assert svg_texts(svg)[0] == "8D QUIETs for 48"
    assert svg_texts(svg)[-2:] == ["X", "8"]
    with pytest.raises(ws.IllegalMove, match="centre"):
        position.svg(move="1A QUIET")


def test_a_game_marks_its_last_play_even_after_a_pass():
    game = ws.Game(["<i>&", MARKUP], seed=1)
    move = game.position.best_move()
    game.play(move)
    game.pass_turn()
    assert fills(game.svg()).count(canvas.HIGHLIGHT) == len(move.tiles)
    assert svg_texts(game.svg())[:2] == [f"<i>&: {move.score}", f"{MARKUP[:23]}…: 0"]


def test_a_block_puzzle_shows_each_piece_once():
    puzzle = calendar_puzzle()
    attempt = puzzle.attempt()
    attempt.hint()
    (solution,) = puzzle.solve()
    for svg in (puzzle.svg(), attempt.svg(), puzzle.svg(solution=solution), solution.svg()):
        assert sorted(svg_texts(svg)) == sorted("DADCREDOROBOTYET")
    assert "".join(svg_texts(solution.svg())) == "DADCREDOROBOTYET"


def test_a_solution_of_another_puzzle_is_refused():
    with pytest.raises(ws.InputError, match="another puzzle"):
        calendar_puzzle().svg(solution=ws.BlockPuzzle.generate(seed=1).solve()[0])


@given(st.lists(st.tuples(st.integers(1, 5), st.integers(1, 5)), min_size=1), st.floats(1, 20))
def test_loose_pieces_never_overlap(sizes, limit):
    width, height, corners = blocks._packed([blocks.Box(0, *size) for size in sizes], limit)
    boxes = [(x, y, x + sizes[i][0], y + sizes[i][1]) for i, (x, y) in corners.items()]
    assert all(right <= width and bottom <= height for *_, right, bottom in boxes)
    for a, b in combinations(boxes, 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]


@given(st.text(st.characters()))
def test_any_text_makes_well_formed_svg(text):
    svg = canvas.picture(canvas.Drawing(1, 1, tag("text", text)), text, 40)
    (drawn,) = svg_texts(svg)
    assert (drawn or "") == text or not text.isprintable()


def test_solving_does_not_import_the_drawing_code():
    code = (
        "import sys, wordsearch as ws, wordsearch.cli.main;"
        "ws.Grid, ws.GridPuzzle, ws.Game, ws.Attempt, ws.Results;"
        "print([name for name in sys.modules if '.render' in name or '.interactive' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
