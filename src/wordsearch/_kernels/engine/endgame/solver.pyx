# Hands the endgame search to Python.

cimport cython
from libc.stdint cimport INT64_MAX, int64_t
from libc.stdlib cimport free
from libc.string cimport memset

from base.bits cimport low_bits, popcount
from base.deadline cimport watch_for
from base.memory cimport CACHE_LINE, Buffer, allocate, buffer_release, buffer_reserve
from board.move cimport Move, pass_move
from board.placing cimport board_check
from board.state cimport GameState, game_has_ended, game_take_turn
from lexicon.tiles cimport every_letter
from wordsearch._fast cimport BoardLayout, Deadline, Play, State, play_of

cdef enum:
    MEGABYTE = 1 << 20
    CACHE_BYTES = 128 * MEGABYTE  # for each thread, at most
    LINE_STEPS = 20_000  # for each later move of a line that is not proved


@cython.final
cdef class EndgameSolver:
    """Values first moves from one state, in which two players' racks are known.

    After `ask`, each of `threads` may `run` at once, provided that `share` was called.
    """

    cdef BoardLayout board_layout
    cdef State state
    cdef GameState game
    cdef Shared shared
    cdef Search** searches
    cdef Answer* answers
    cdef int threads
    cdef size_t cache_bytes
    cdef Move asked
    cdef bint values_one
    cdef readonly bint has_guess
    cdef Buffer excluded
    cdef int excluded_count

    def __cinit__(
        self, BoardLayout layout not None, State state not None, size_t size, int threads
    ):
        """The tables take at most `size` bytes."""
        if threads < 1:
            raise ValueError("it needs a thread")
        load_endgame(&self.game, layout, state)
        self.board_layout, self.state = layout, state
        self.searches = <Search**>allocate(threads * sizeof(Search*))
        self.answers = <Answer*>allocate(threads * sizeof(Answer))
        self.threads, self.cache_bytes = threads, min(<size_t>CACHE_BYTES, size // 2 // threads)
        # While it grows, the old table and the new are both there.
        size = (size - threads * self.cache_bytes) // (GROWTH + 1) * GROWTH
        self.shared.table.most_buckets = min(size // CACHE_LINE + 1, <size_t>low_bits(32))
        table_clear(&self.shared.table)

    def __dealloc__(self):
        cdef int thread
        for thread in range(self.threads):
            free_search(self.searches[thread])
        free(self.searches)
        free(self.answers)
        free(self.shared.table.memory)
        buffer_release(&self.excluded)

    cdef Search* begin(self, int thread, Question* question, Deadline deadline) except NULL:
        if not 0 <= thread < self.threads:
            raise IndexError(thread)
        if self.searches[thread] == NULL:
            self.searches[thread] = new_search(&self.shared, self.cache_bytes)
        cdef Search* search = self.searches[thread]
        begin_endgame(search, &self.game, question)
        search.ahead.watch = watch_for(deadline)
        search.excluded, search.excluded_count = <Move*>self.excluded.data, self.excluded_count
        question.move = &self.asked if self.values_one else NULL
        return search

    def ask(self, Play play, excluded, Deadline deadline):
        """For the value of a legal play or, given None, of the best one that is not excluded.

        There must be such a one.
        """
        cdef Question question
        cdef Play other
        self.excluded_count, self.values_one, self.has_guess = 0, play is not None, False
        for other in excluded:
            buffer_reserve(&self.excluded, (self.excluded_count + 1) * sizeof(Move))
            (<Move*>self.excluded.data)[self.excluded_count] = other.move
            self.excluded_count += 1
        cdef Search* search = self.begin(0, &question, deadline)
        if play is not None:
            self.asked = slotted_move(search, self.board_layout, self.state, play)
        self.shared.finished = False
        with nogil:
            first_guess(search, question, &self.answers[0])
        self.has_guess = True

    def ceiling(self):
        """No gain can be higher for a mover with up to four tiles, on a board that is not empty."""
        cdef Question question
        cdef Search* search = self.begin(0, &question, None)
        if popcount(question.frame.racks[0]) > FEW or self.game.board.tile_count == 0:
            raise ValueError("it has no ceiling")
        return ceiling_alone(&search.ahead, question.frame, 0)

    def share(self):
        cdef int thread
        if self.shared.table.buckets < self.shared.table.most_buckets:
            table_resize(&self.shared.table, self.shared.table.most_buckets, True)
        memset(<void*>self.shared.busy, 0, sizeof(self.shared.busy))
        self.shared.threaded = True
        for thread in range(1, self.threads):
            self.answers[thread] = self.answers[0]

    def run(self, int thread, int64_t steps, Deadline deadline):
        """Whether this thread proved the value within so many steps. If so, the others stop."""
        cdef Question question
        cdef Search* search = self.begin(thread, &question, deadline)
        with nogil:
            deepen(search, question, steps, &self.answers[thread])
        if self.answers[thread].proved:
            self.shared.finished = True
        return self.answers[thread].proved

    def result(self, list plays not None, Deadline deadline, bint trusting):
        """(value, proved), once every `run` has ended. `plays` gets the line, as it is found.

        Unless `trusting`, the line is made quickly, and counts as a guess.
        """
        cdef Question question
        cdef Search* search = self.begin(0, &question, deadline)
        cdef Answer answer = self.answers[0]
        cdef GameState game = self.game
        cdef int thread
        cdef int64_t lead
        cdef bint stalling = False
        for thread in range(self.threads if self.shared.threaded else 0):
            if self.answers[thread].proved:
                answer = self.answers[thread]
        self.shared.finished = self.shared.threaded = False
        answer.proved &= trusting
        value = answer.value
        plays.clear()
        while True:
            lead = game.scores[game.mover] - game.scores[1 - game.mover]
            if answer.proved and lead + answer.value == 0 and not stalling:
                search.ahead.most_steps, search.stopped = INT64_MAX, False
                with nogil:
                    break_tie(search, question, answer.value, &answer)
            plays.append(play_of(&answer.move))
            game_take_turn(&game, &answer.move, 0)
            if game_has_ended(&game):
                return value, answer.proved
            if not stalling:
                with nogil:
                    stalling = follow_line(search, &question, &answer)


cdef int load_endgame(GameState* game, BoardLayout layout, State state) except -1:
    state.unpack(game, &layout.layout)
    if len(state.racks) != 2 or state.bag or game_has_ended(game):
        raise ValueError("that is no endgame")
    board_check(&game.board, every_letter())
    return 0


cdef Move slotted_move(Search* search, BoardLayout layout, State state, Play play) except *:
    """A first move, with the tiles of the rack that it takes."""
    cdef Move move = play.move
    layout.check_fits(play, state.board)
    move.slots = slots_of_move(&search.ahead.sides[0], &move)
    if <int>popcount(move.slots) != move.tile_count * (move.squares != 0):
        raise ValueError("the rack cannot make that play")
    return move


cdef int follow_line(Search* search, Question* question, Answer* answer) except -1 nogil:
    """Make the answer's move, and find the reply. Returns whether it is passes from here on."""
    cdef Move move = answer.move
    cdef Turn turn = question.turn
    cdef bint quiet = question.move == NULL and not (turn.first and search.excluded_count)
    cdef const Listing* listing = &question.frame.listings[turn.player]
    cdef size_t i
    list_frame_moves(&search.ahead, question.frame, turn.player)
    for i in range(listing.count):
        quiet &= stacked(&search.ahead.stack, listing.first + i).score != 0
    if stalls_game(question.frame, turn, &move, quiet):
        answer.move = pass_move()
        return True
    if move.squares:
        question.frame = frame_after(&search.ahead, question.frame, turn.player, &move)
    question.turn, question.move = turn_after(search, turn, &move, quiet), NULL
    if answer.proved:
        answer.value = move.score - answer.value
        search.ahead.most_steps, search.stopped = INT64_MAX, False
        test_question(search, question[0], answer.value, PROVED, answer)
        answer.move = search.chosen
    else:
        first_guess(search, question[0], answer)
        deepen(search, question[0], LINE_STEPS, answer)
        answer.proved = False
    return False
