# The rules and the words of a game, and what Python asks of them short of a search.

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcmp, memcpy

from base.bits cimport bit, low_bits, lowest_bit, popcount
from base.text cimport Text, text_of
from board.board cimport (
    EMPTY, MAX_LINE, MAX_TILES, Board, Endings, Layout, Premiums, SquareSet, line_count, runs_down,
    square_at,
)
from board.move cimport Move, pass_move
from board.placing cimport board_check, board_fill
from board.scoring cimport FormedWord, move_score, words_formed
from board.state cimport (
    MAX_PLAYERS, GameState, game_deal, game_has_ended, game_settle, game_take_turn,
)
from lexicon.tiles cimport (
    BLANK, MAX_LETTERS, MAX_RACK, Letter, LetterSet, Square, Tile, every_letter, letter_bit,
    lowest_letter,
)
from lexicon.trie cimport ROOT, NodeIndex, Nodes, node_at, node_step, word_length
from wordsearch._fast cimport Play, State, Trie, play_of, read_plain_cgp, state_of

LONGEST_LINE = MAX_LINE
MOST_TILES = MAX_TILES


cdef void list_hooks(Layout* layout) noexcept:
    cdef Nodes nodes = layout.nodes
    cdef NodeIndex one, two
    cdef Letter first, second
    cdef LetterSet letters
    for first in range(MAX_LETTERS):
        one = node_step(node_at(nodes, ROOT), first)
        for second in range(MAX_LETTERS if one != ROOT else 0):
            two = node_step(node_at(nodes, one), second)
            if two == ROOT:
                continue
            if word_length(node_at(nodes, two)):
                layout.heads[second][<int>MAX_LETTERS] |= letter_bit(first)
                layout.tails[first] |= letter_bit(second)
            letters = node_at(nodes, two).mask
            while letters:
                layout.heads[second][lowest_letter(letters)] |= letter_bit(first)
                letters &= letters - 1


cdef int set_premiums(Layout* layout, bytes letter, bytes word) except -1:
    cdef Premiums* premiums
    cdef int line, place
    for line in range(line_count(layout)):
        premiums = &layout.premiums[line]
        premiums.size = layout.rows if runs_down(layout, line) else layout.columns
        for place in range(premiums.size):
            premiums.letter[place] = letter[square_at(layout, line, place)]
            premiums.word[place] = word[square_at(layout, line, place)]
    layout.symmetric = (
        layout.rows == layout.columns
        and layout.start_row == layout.start_column
        and memcmp(layout.premiums, layout.premiums + layout.rows, layout.rows * sizeof(Premiums))
        == 0
    )
    return 0


@cython.final
cdef class BoardLayout:
    def __cinit__(
        self,
        Trie trie not None,
        *,
        int columns,
        bytes letter_multipliers not None,
        bytes word_multipliers not None,
        tuple start not None,
        bytes tiles not None,
        bytes values not None,
        uint8_t rack_size,
        uint16_t bingo_bonus,
        int exchange_minimum,
        int scoreless_turns,
        int pass_turns,
        bint ends_at_zero,
        bint tournament,
    ):
        cdef Layout* layout = &self.layout
        cdef int place
        cdef Tile tile
        layout.rows, layout.columns = len(letter_multipliers) // max(columns, 1), columns
        layout.start_row, layout.start_column = start
        if not (
            0 <= layout.start_row < layout.rows <= MAX_LINE
            and 0 <= layout.start_column < columns <= MAX_LINE
            and len(word_multipliers) == layout.rows * columns
            and len(values) >= MAX_LETTERS
            and len(tiles) <= MAX_TILES
            and max(tiles, default=0) <= BLANK
            and rack_size <= MAX_RACK
        ):
            raise ValueError("the board's parts do not agree")
        self.trie, layout.nodes = trie, trie.nodes
        layout.rack_size, layout.bingo_bonus = rack_size, bingo_bonus
        layout.exchange_minimum = exchange_minimum
        layout.endings = Endings(scoreless_turns, pass_turns, ends_at_zero, tournament)
        memcpy(layout.values, <const char*>values, MAX_LETTERS)
        for tile in tiles:
            layout.tile_counts[tile] += 1
            layout.tile_total += 1
            layout.value_total += layout.values[tile]
        for place in range(MAX_LINE):
            layout.empty_line.allowed[place] = every_letter()
            layout.empty_line.tiles[place] = EMPTY
        set_premiums(layout, letter_multipliers, word_multipliers)
        list_hooks(layout)

    def read_cgp(self, str cgp not None):
        """None unless it is plainly written, with no operations."""
        cdef Tile[MAX_LINE * MAX_LINE] squares
        cdef GameState game
        cdef Text text = text_of(cgp)
        if not read_plain_cgp(&text, self.trie.alphabet, &self.layout, squares, &game):
            return None
        return state_of(&game, squares[:self.layout.rows * self.layout.columns])

    def read_squares(self, str rows not None):
        """A CGP's first field; None unless it is plainly written."""
        cdef Tile[MAX_LINE * MAX_LINE] squares
        cdef Text text = text_of(rows)
        if cgp_squares(&text, self.trie.alphabet, &self.layout, squares) and text.at == text.length:
            return squares[:self.layout.rows * self.layout.columns]
        return None

    def dealt(self, int players, uint64_t seed):
        cdef GameState game
        if not 0 < players <= MAX_PLAYERS:
            raise ValueError("too many players")
        game.board.layout = &self.layout
        game_deal(&game, players, seed)
        return state_of(&game, bytes([EMPTY]) * (self.layout.rows * self.layout.columns))

    def after(self, State state not None, Play play not None, uint64_t seed=0):
        """The state after the mover's turn. The seed mixes the bag after an exchange."""
        cdef GameState game
        cdef State reached
        state.unpack(&game, &self.layout)
        self.check_fits(play, state.board)
        game_take_turn(&game, &play.move, seed)
        reached = state_of(&game, self.with_play(state.board, play))
        reached.racks += state.racks[game.players:]  # a CGP may have any number of players
        reached.scores += state.scores[game.players:]
        return reached

    def has_ended(self, State state not None):
        cdef GameState game
        state.unpack(&game, &self.layout)
        return game_has_ended(&game)

    def final_scores(self, State state not None):
        """With the points for the tiles that are left."""
        cdef GameState game
        state.unpack(&game, &self.layout)
        game_settle(&game)
        return state_of(&game, state.board).scores

    def lay(self, bytes board, dict placed not None, bint down):
        """The scored Play that puts tiles on these empty squares, which lie along one line."""
        cdef const Layout* layout = &self.layout
        cdef Board before
        cdef Move move = pass_move()
        cdef Square square
        if not 0 < len(placed) <= MAX_RACK:
            raise ValueError("that is no move")
        for square in sorted(placed):
            row, column = divmod(square, layout.columns)
            move.line = layout.rows + column if down else row
            move.squares |= bit((row if down else column) % MAX_LINE)
            move.tiles[move.tile_count] = placed[square]
            move.tile_count += 1
        cdef Play play = play_of(&move)
        self.load_board(&before, board, play)
        play.move.score = move_score(&before, &move)
        return play

    def squares(self, Play play not None):
        """Where the tiles go."""
        cdef SquareSet squares = play.move.squares
        found = []
        while squares:
            found.append(square_at(&self.layout, play.move.line, lowest_bit(squares)))
            squares &= squares - 1
        return found

    cpdef bytes with_play(self, bytes board, Play play):
        cdef Tile[MAX_LINE * MAX_LINE] after
        cdef SquareSet squares = play.move.squares
        cdef int i
        self.check_fits(play, board)
        memcpy(after, <const char*>board, len(board))
        for i in range(<int>popcount(squares)):
            after[square_at(&self.layout, play.move.line, lowest_bit(squares))] = play.move.tiles[i]
            squares &= squares - 1
        return after[:len(board)]

    def words(self, bytes board, Play play not None):
        """The tiles and points of the main word, then of each cross-word."""
        cdef FormedWord[MAX_RACK + 1] words
        self.check_fits(play, board)
        cdef int i, count = words_formed(&self.layout, board, &play.move, words)
        return [(words[i].tiles[:words[i].length], words[i].points) for i in range(count)]

    cdef int load_board(self, Board* target, bytes board, Play play) except -1:
        """Ready to score a placement."""
        self.check_fits(play, board)
        if not play.move.squares:
            raise ValueError("it places no tile")
        board_fill(target, &self.layout, board)
        board_check(target, 0)
        return 0

    cdef int check_fits(self, Play play, bytes board) except -1:
        """A Play may have been made for another board."""
        cdef const Layout* layout = &self.layout
        cdef const Move* move = &play.move
        cdef SquareSet squares = move.squares
        cdef int i
        check_board(board, layout)
        cdef bint fits = not squares or (
            move.line < line_count(layout)
            and squares <= low_bits(layout.premiums[move.line].size)
            and popcount(squares) == move.tile_count
        )
        for i in range(move.tile_count if fits else 0):
            if squares:
                fits &= <Tile>board[square_at(layout, move.line, lowest_bit(squares))] >= EMPTY
                fits &= move.tiles[i] < EMPTY
                squares &= squares - 1
            else:
                fits &= move.tiles[i] <= BLANK
        if not fits:
            raise ValueError("the play does not fit the board")
        return 0
