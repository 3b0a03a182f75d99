# The endgames that follow one draw from the bag, whichever move empties it.
#
# The mover is given the tiles to be drawn from the start, and is asked only about moves that do not
# use them. So all those endgames are branches of one search, and share its lists and its table.

cimport cython
from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free

from base.deadline cimport watch_for
from base.memory cimport CACHE_LINE
from board.move cimport Move
from board.state cimport GameState
from wordsearch._fast cimport BoardLayout, Deadline, Play, State

cdef enum:
    LISTING_STEPS = 20  # for a move that is listed by walking every line
    OPENING_STEPS = 2000  # for the lines that the first move changes


@cython.final
cdef class DrawSolver:
    """For one thread at a time. Each answer ends with the steps that it took."""

    cdef BoardLayout board_layout
    cdef State state
    cdef Shared shared
    cdef Search* search
    cdef Question question
    cdef size_t listed  # the moves of the first frame

    def __cinit__(self, BoardLayout layout not None, State state not None, size_t size):
        """The tables take at most `size` bytes."""
        cdef GameState game
        load_endgame(&game, layout, state)
        self.board_layout, self.state = layout, state
        self.shared.table.most_buckets = size // 2 // CACHE_LINE + 1
        table_clear(&self.shared.table)
        self.search = new_search(&self.shared, min(size // 4, <size_t>8 * MEGABYTE))
        begin_endgame(self.search, &game, &self.question)

    def __dealloc__(self):
        free_search(self.search)
        free(self.shared.table.memory)

    cdef int64_t resume(self, Deadline deadline) except -1:
        """Drop whatever an interrupted search left behind. Returns the steps taken."""
        cdef Lookahead* ahead = &self.search.ahead
        cdef size_t before = self.listed
        cdef int player
        ahead.watch, self.search.key_count = watch_for(deadline), 0
        for player in range(2):
            ahead.stack.count = self.listed
            with nogil:
                list_frame_moves(ahead, self.question.frame, player)
            self.listed = ahead.stack.count
        return LISTING_STEPS * (self.listed - before)

    def guesses(self, list plays not None, Deadline deadline):
        """With no search: a guess at each play's value, and a value that it cannot exceed."""
        cdef int64_t steps = self.resume(deadline) + len(plays)
        cdef Lookahead* ahead = &self.search.ahead
        cdef Frame* frame = self.question.frame
        cdef const Side* mine = &ahead.sides[0]
        cdef const Plan* my_plans = frame_plans(ahead, frame, 0)
        cdef const Plan* their_plan = frame_plans(ahead, frame, 1) + frame.racks[1]
        cdef Threat[MAX_THREATS] threats
        cdef int threat_count = list_threats(threats, ahead, frame, 1)
        cdef int32_t guess, ceiling, theirs = rack_value_in(ahead, frame, 1)
        cdef Move move
        cdef Slots left
        guesses, ceilings = [], []
        for play in plays:
            move = slotted_move(self.search, self.board_layout, self.state, <Play?>play)
            left = mine.lowest[frame.racks[0] ^ move.slots]
            if not left:
                guess = ceiling = move.score + 2 * theirs
            elif stalls_game(frame, self.question.turn, &move, False):
                guess = ceiling = theirs - mine.value[left]
            else:
                ceiling = move.score - 2 * mine.value[left]
                ceiling -= surviving_threat(threats, threat_count, &move)
                guess = min(ceiling, move.score + race(&my_plans[left], their_plan))
            guesses.append(guess)
            ceilings.append(ceiling)
        return guesses, ceilings, steps

    def solve(
        self, Play play not None, int64_t lead, bint exactly, int64_t steps, Deadline deadline
    ):
        """A play's value, and whether it is proved: `exactly`, or else only as to who wins.

        In that case, the second figure says by its sign who wins a level game.
        """
        cdef Search* search = self.search
        cdef int64_t before = search.ahead.steps - self.resume(deadline) - OPENING_STEPS
        cdef Move move = slotted_move(search, self.board_layout, self.state, play)
        cdef Question question = Question(self.question.frame, self.question.turn, &move)
        cdef Answer answer
        cdef int depth = 0
        with nogil:
            if exactly:
                first_guess(search, question, &answer)
                deepen(search, question, steps, &answer)
            else:
                settle_winner(search, question, lead, steps, &answer)
                steps = search.ahead.steps + steps // 2
                while not answer.proved and search.ahead.steps < steps and depth < SHALLOW_DEPTH:
                    depth += 1
                    settle_value(search, question, depth, steps, &answer)
                    answer.proved &= lead + answer.value != 0  # a tie is not broken here
        return answer.value, answer.edge, answer.proved, search.ahead.steps - before
