"""Small positions over a few letters, and the reference's answers for them."""

from itertools import groupby, product
from random import Random
from typing import NamedTuple

from hypothesis import strategies as st

import wordsearch as ws
from wordsearch import reference

EMPTY_ROWS = "/".join(["15"] * 15)
CAT_ROWS = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"


class Case(NamedTuple):
    board: dict
    rack: list
    words: list  # each a tuple of tiles
    rules: ws.Rules
    language: str

    def position(self):
        rows, columns = self.rules.shape
        squares = ([self.board.get((r, c)) for c in range(columns)] for r in range(rows))
        cgp = f"{'/'.join(map(cgp_row, squares))} {''.join(map(bracketed, self.rack))}/ 0/0 0"
        lexicon = ws.Lexicon(map("".join, self.words), language=self.language)
        return ws.Position.from_cgp(cgp, lexicon=lexicon, rules=self.rules)

    def expected(self):
        """The reference knows only A to Z, so each tile stands in as one of those."""
        letters = [name for name in self.rules.tiles if name != "?"]
        plain = dict(zip(letters, "ABCDEFGH", strict=False))
        plain |= {lower(name, self.language): plain[name].lower() for name in letters}
        native = {stand_in: name for name, stand_in in plain.items()}
        moves = reference.board_moves(
            {square: plain[tile] for square, tile in self.board.items()},
            [plain.get(tile, "?") for tile in self.rack],
            {"".join(map(plain.get, word)) for word in self.words},
            {plain[name]: self.rules.tiles[name].value for name in letters},
            self.rules.board,
            rack_size=self.rules.rack_size,
            bingo_bonus=self.rules.bingo_bonus,
        )
        return {
            frozenset((square, native[tile]) for square, tile in placed): score
            for placed, score in moves.items()
        }


def lower(tile, language):
    return (tile.replace("I", "ı").replace("İ", "i") if language == "turkish" else tile).lower()


def bracketed(tile):
    return tile if tile == "?" else f"[{tile}]"


def cgp_row(squares):
    runs = groupby(squares, lambda tile: tile is None)
    return "".join(str(len([*run])) if gap else "".join(map(bracketed, run)) for gap, run in runs)


def placement(move):
    return frozenset(zip(move.squares, move.tiles, strict=True))


def random_board(random, rows, columns):
    marks = [random.choices("....dtqDT", k=columns) for _ in range(rows)]
    if rows == columns and random.random() < 0.5:
        marks = [[marks[min(r, c)][max(r, c)] for c in range(rows)] for r in range(rows)]
    if random.random() < 0.3:
        marks[random.randrange(rows)][random.randrange(columns)] = "*"
    return "/".join(map("".join, marks))


def random_case(seed, letters, language, shape, rack_size, blanks):
    """The tiles lie anywhere, since words already on a board need not be in the lexicon."""
    random = Random(seed)
    share = random.choice([0.4, 0.7, 0.9])
    words = [w for size in (1, 2, 3) for w in product(letters, repeat=size)]
    words = [word for word in words if random.random() < share]
    words += [tuple(random.choices(letters, k=random.randint(4, 7))) for _ in range(300)]
    tiles = {letter: (random.choice([1, 20]), random.randint(0, 10)) for letter in letters}
    rules = ws.Rules(
        board=random_board(random, *shape),
        tiles=tiles | {"?": (4, 0)},
        rack_size=rack_size,
        bingo_bonus=random.choice([0, 35, 50]),
    )
    crowding = random.choice([0, 0.1, 0.2, 0.3, 0.5])
    faces = [*letters * 4, *(lower(letter, language) for letter in letters)]
    squares = product(*map(range, shape))
    board = {square: random.choice(faces) for square in squares if random.random() < crowding}
    held = rack_size if random.random() < 0.7 else random.randint(1, rack_size)
    rack = ["?"] * blanks + random.choices(letters, k=held)
    return Case(board, rack[:held], words, rules, language)


def cases(letters="AEZ", language="english", sides=(4, 5, 3, 6, 2, 1), rack_sizes=(3, 4, 2, 1)):
    side = st.sampled_from(sides)
    return st.builds(
        random_case,
        st.integers(0, 2**32),
        st.just(tuple(letters)),
        st.just(language),
        st.tuples(side, side),
        st.sampled_from(rack_sizes),
        st.sampled_from([0, 1, 0, 2, 3, 4]),
    )
