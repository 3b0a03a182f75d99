# Finds an endgame's value by closing in on it with tests, at greater and greater depth.

from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint64_t
from libc.stdlib cimport free

from base.bits cimport bit64
from base.hashing cimport hash_scramble, hash_shift
from base.memory cimport allocate, buffer_release
from board.board cimport Layout
from board.move cimport Move, pass_move
from board.state cimport GameState, Stall, game_has_scores, scoreless_limit

cdef enum:
    # A proof is tried briefly after the shallow depths. If that fails, deeper guesses come first,
    # so that a search which is cut short has a good move.
    SHALLOW_DEPTH = 2
    FIRST_TRY_STEPS = 1 << 20
    GUESSING_STEPS = 1 << 21


cdef struct Answer:
    int32_t value
    Move move
    bint proved
    int edge  # where the final scores are level: 1 if the mover wins the tie, -1 if the other does


cdef struct Question:
    Frame* frame
    Turn turn
    const Move* move  # the one to value, or NULL for the best


cdef Search* new_search(Shared* shared, size_t cache_bytes) except NULL nogil:
    cdef Search* search = <Search*>allocate(sizeof(Search))
    cdef LineCache* cache = &search.ahead.cache
    search.shared = shared
    cache.shift = hash_shift(cache_bytes // 32 // sizeof(CachedLine))
    cache.capacity = cache_bytes // 6 // sizeof(Move)
    cache.lines = <CachedLine*>allocate(bit64(64 - cache.shift) * sizeof(CachedLine))
    cache.moves = <Move*>allocate(cache.capacity * sizeof(Move))
    allocate_chains(&search.ahead.chains, cache_bytes // 4 * 3)
    return search


cdef void free_search(Search* search) noexcept nogil:
    if search:
        free(search.ahead.cache.lines)
        free(search.ahead.cache.moves)
        free(search.ahead.chains.memory)
        buffer_release(&search.ahead.stack.memory)
        buffer_release(&search.ahead.plans)
        buffer_release(&search.keys)
        free(search)


cdef int begin_endgame(Search* search, const GameState* game, Question* question) except -1 nogil:
    """Of two players, with an empty bag, on a board that has all its cross-checks."""
    cdef const Layout* layout = game.board.layout
    cdef int player, i
    cdef Stall stall = game.stall
    begin_frames(&search.ahead, game)
    search.key_count = 0
    search.patience = 6
    for player in range(2):
        for i in range(game.racks[player].size):
            search.patience += 4 * (layout.values[game.racks[player].tiles[i]] == 0)
    # The search takes it that somebody has scored, so leave it as many turns as there really are.
    stall.scoreless += layout.endings.scoreless_turns - scoreless_limit(
        &layout.endings, game_has_scores(game)
    )
    question.frame, question.move = search.ahead.frames, NULL
    question.turn = Turn(0, shortened(search, stall), False, True)
    return 0


cdef int32_t test_question(
    Search* search, Question question, int32_t target, int depth, const Answer* last
) except FAILED nogil:
    cdef int32_t value
    if question.move == NULL:
        return test_turn(search, question.frame, question.turn, target, depth, move_tag(&last.move))
    value = test_move(
        search, question.frame, question.turn, question.move, False, target, depth, False
    )
    search.chosen = question.move[0]
    return value


cdef int settle_value(
    Search* search, Question question, int depth, int64_t most_steps, Answer* answer
) except -1 nogil:
    """Close in on the value at one depth, starting from the last answer."""
    cdef int32_t value, lower = IMPOSSIBLE, upper = -IMPOSSIBLE, target = answer.value, stride = 0
    cdef bint lower_guessed = False, upper_guessed = False
    search.ahead.most_steps, search.stopped = most_steps, False
    while lower < upper:
        value = test_question(search, question, target, depth, answer)
        if search.stopped:
            return 0
        if value >= target:
            lower, lower_guessed, target = value, search.guessed, value + 1 + stride
            answer.value, answer.move = value, search.chosen
        else:
            upper, upper_guessed, target = value, search.guessed, value - stride
        stride = min(2 * stride + 1, 1 << 24)
        if IMPOSSIBLE < lower and upper < -IMPOSSIBLE:
            target = upper - (upper - lower) // 2
    answer.proved = lower == upper and not (lower_guessed or upper_guessed)
    return 0


cdef int first_guess(Search* search, Question question, Answer* answer) except -1 nogil:
    answer[0] = Answer(0, pass_move(), False, 0)
    return settle_value(search, question, 0, INT64_MAX, answer)


cdef int deepen(Search* search, Question question, int64_t steps, Answer* answer) except -1 nogil:
    """Improve on an answer until it is proved, or so many more steps have been taken."""
    cdef int64_t most_steps = search.ahead.steps + min(steps, INT64_MAX // 2)
    cdef int64_t guessing_ends = min(search.ahead.steps + GUESSING_STEPS, most_steps)
    cdef int depth
    for depth in range(1, PROVED):
        if answer.proved or search.ahead.steps > guessing_ends:
            break
        settle_value(search, question, depth, guessing_ends, answer)
        if not answer.proved and depth == SHALLOW_DEPTH:
            steps = min(search.ahead.steps + FIRST_TRY_STEPS, most_steps)
            settle_value(search, question, PROVED, steps, answer)
    if not answer.proved:
        settle_value(search, question, PROVED, most_steps, answer)
    return 0


cdef int break_tie(Search* search, Question question, int32_t tie, Answer* answer) except -1 nogil:
    """For a proved value that makes the final scores level; it finds the best move for that.

    Under the home ending, whoever gains from the racks was behind before, and loses the tie. So a
    player wins it if they come out ahead once the other's gain is docked by a point.
    """
    cdef uint64_t key = question.frame.board.key
    cdef int edge, mover = question.turn.player
    cdef bint reached
    answer.edge = 0
    if question.frame.board.layout.endings.tournament:
        return 0
    for edge in range(1, -1, -1):
        search.ahead.docked = mover ^ edge
        question.frame.board.key = key ^ hash_scramble(-1 - search.ahead.docked)  # for the table
        try:
            reached = test_question(search, question, tie + edge, PROVED, answer) >= tie + edge
        finally:
            search.ahead.docked, question.frame.board.key = NOBODY, key
        if search.stopped:
            return 0
        if reached:
            answer.edge, answer.move = edge, search.chosen
            return 0
    answer.edge = -1
    return 0


cdef int settle_winner(
    Search* search, Question question, int64_t lead, int64_t steps, Answer* answer
) except -1 nogil:
    """Prove only who wins, if so many steps can. The value is a guess on the right side of that."""
    cdef int32_t value, tie = max(min(-lead, -IMPOSSIBLE // 2), IMPOSSIBLE // 2)
    first_guess(search, question, answer)
    search.ahead.most_steps = search.ahead.steps + steps
    value = answer.value
    if not answer.proved:
        value = test_question(search, question, tie + (answer.value > tie), PROVED, answer)
        if value == tie and not search.stopped:  # a bound, which leaves room for a tie
            value = test_question(search, question, tie + (answer.value <= tie), PROVED, answer)
    if value == tie and not search.stopped:
        answer.value = tie
        break_tie(search, question, tie, answer)
    elif not search.stopped:
        answer.value = max(value, answer.value) if value > tie else min(value, answer.value)
    answer.proved = not search.stopped
    return 0
