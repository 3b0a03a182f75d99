# Which of a turn's moves an endgame search must try, and in what order.
#
# A move that leaves the opponent a way out is worth no more than being caught by it. If that is
# below the target, the move is never made. Nor is one that leaves them a reply after which the
# mover's ceiling is too low. The rest go by the race's guess at their value.

from libc.stdint cimport int32_t, uint16_t, uint64_t
from libc.string cimport memset

from base.bits cimport low_bits, popcount
from base.hashing cimport hash_absorb
from board.board cimport MAX_LINES, SquareSet
from board.move cimport Move, moves_agree, pass_move
from board.state cimport Stall, stall_after, stall_ends_game

cdef enum:
    KEY_OFFSET = 1 << 30
    INDEX_BITS = 23
    # What brings a move forward, in points.
    BEST_BEFORE = 10_000  # it was the best here at a lesser depth
    EACH_TILE = 5  # the fewer tiles it leaves, the shorter its proof; so are their points
    WAY_OUT = 10  # it leaves a way to go out, so only replies that block need be made
    EACH_LINE = 10  # that has such a way, up to four: one reply can seldom block two
    OUT_IN_TWO = 4
    MARGIN = 6  # beyond the target by this much, a short proof matters more than further points
    # The fewest moves that are worth finding a ceiling for: after a pass, and after a reply.
    FOR_A_PASS = 4
    FOR_A_REPLY = 8
    MOST_REPLIES = 3


cdef struct Turn:
    int player
    Stall stall
    bint quiet  # it follows a pass by a player who had no play of 0 points
    bint first


cdef struct Agenda:
    const Move* moves  # and the index after the last of them stands for a pass
    size_t move_count
    const Move* excluded
    int excluded_count
    bint quiet  # none of the moves scores 0
    bint for_search  # or else for a guess, which nothing should be added to
    uint16_t best_before  # a tag
    int32_t unmade  # a bound on the moves that are not listed


cdef inline uint16_t move_tag(const Move* move) noexcept nogil:
    """A hint of which move it is, and never 0."""
    cdef uint64_t place = <uint64_t>move.squares << 32 | <uint64_t>move.slots << 16 | move.line << 8
    return hash_absorb(place | (move.tiles[0] if move.tile_count else 0), move.score) >> 48 | 1


cdef inline bint is_excluded(const Agenda* agenda, const Move* move) noexcept nogil:
    cdef int i
    for i in range(agenda.excluded_count):
        if moves_agree(&agenda.excluded[i], move):
            return True
    return False


cdef inline bint stalls_game(
    const Frame* frame, Turn turn, const Move* move, bint quiet
) noexcept nogil:
    """After two quiet passes, more would only repeat the position until the game ended."""
    return move.score == 0 and (
        stall_ends_game(&frame.board.layout.endings, stall_after(turn.stall, move), True)
        or (move.tile_count == 0 and quiet and turn.quiet)
    )


cdef inline size_t add_key(uint64_t* keys, size_t count, uint64_t key) noexcept nogil:
    """The least is kept first."""
    keys[count] = key
    if key < keys[0]:
        keys[0], keys[count] = key, keys[0]
    return count + 1


cdef inline int32_t ease_of_proof(const Plan* plan) noexcept nogil:
    if plan.lines:
        return WAY_OUT + EACH_LINE * min(<int>popcount(plan.lines), 4)
    return OUT_IN_TWO * (plan.out[1] > IMPOSSIBLE // 2)


cdef size_t list_agenda(
    uint64_t* keys, Agenda* agenda, Lookahead* ahead, Frame* frame, Turn turn, int32_t target
) noexcept nogil:
    """Sort keys for the moves that do not go out and may reach the target; the least is first."""
    cdef int other = 1 - turn.player
    cdef const Side* mine = &ahead.sides[turn.player]
    cdef Slots left, rack = frame.racks[turn.player]
    cdef Threat[MAX_THREATS] threats
    cdef int threat_count = list_threats(threats, ahead, frame, other)
    cdef const Plan* my_plans = NULL
    cdef const Plan* their_plan = NULL
    cdef const Move* move
    cdef Move passing = pass_move()
    cdef int32_t guess, unmade = agenda.unmade, theirs = rack_value_in(ahead, frame, other)
    cdef size_t i, count = 0
    cdef bint stalls
    for i in range(agenda.move_count + 1):
        move = &agenda.moves[i] if i < agenda.move_count else &passing
        if move.slots == rack or is_excluded(agenda, move):
            continue
        left = mine.lowest[rack ^ move.slots]
        stalls = stalls_game(frame, turn, move, agenda.quiet)
        if stalls:
            guess = from_racks(ahead, turn.player, theirs - mine.value[left])
        else:
            guess = move.score + from_racks(ahead, turn.player, -2 * mine.value[left])
            guess -= surviving_threat(threats, threat_count, move)
        if guess < target:
            unmade = max(unmade, guess)
            continue
        if not stalls:
            if my_plans == NULL:
                my_plans = frame_plans(ahead, frame, turn.player)
                their_plan = frame_plans(ahead, frame, other) + frame.racks[other]
            guess = min(guess, move.score + race(&my_plans[left], their_plan))
        if agenda.for_search:
            guess -= max(guess - target - MARGIN, 0) // 2
            guess += 0 if stalls else ease_of_proof(&my_plans[left])
            guess += EACH_TILE * move.tile_count + mine.value[move.slots]
            if agenda.best_before and agenda.best_before == move_tag(move):
                guess += BEST_BEFORE
        count = add_key(keys, count, <uint64_t>(KEY_OFFSET - guess) << INDEX_BITS | i)
    agenda.unmade = unmade
    return count


cdef inline size_t keep_in_zone(
    uint64_t* keys, size_t count, const Agenda* agenda, const Threat* threat
) noexcept nogil:
    """And any move with no score, which might end the game before the reply."""
    cdef const Move* move
    cdef size_t i, index, kept = 0
    for i in range(count):
        index = keys[i] & low_bits(INDEX_BITS)
        move = &agenda.moves[index]
        if index == agenda.move_count or move.score == 0 or threat.zone[move.line] & move.squares:
            kept = add_key(keys, kept, keys[i])
    return kept


cdef Py_ssize_t drop_answered(
    uint64_t* keys, size_t count, Agenda* agenda, Lookahead* ahead, Frame* frame, int player,
    int32_t target,
) except -1 nogil:
    """A move and a reply that do not touch can be made in either order, so one ceiling on the
    board after the reply serves for all such moves. Returns how many keys are left."""
    cdef SquareSet[MAX_LINES] tried
    cdef const Move* reply
    cdef Frame* after
    cdef Threat threat
    cdef int32_t ceiling
    cdef int _, line
    if count < FOR_A_PASS or not has_ceiling(ahead, frame, player):
        return count
    if may_fall_short(ahead, frame, frame, player, target):
        ceiling = ceiling_alone(ahead, frame, player)
        if ceiling < target:
            agenda.unmade = max(agenda.unmade, ceiling)
            return 0
    memset(tried, 0, sizeof(tried))
    for _ in range(MOST_REPLIES):
        reply = heaviest_reply(ahead, frame, 1 - player, tried) if count >= FOR_A_REPLY else NULL
        if reply == NULL:
            break
        after = frame_after(ahead, frame, 1 - player, reply)
        if not may_fall_short(ahead, after, frame, player, target + reply.score):
            break
        ceiling = ceiling_alone(ahead, after, player) - reply.score
        if ceiling >= target:
            break
        mark_zone(&threat, &frame.board, reply)
        for line in range(MAX_LINES):
            tried[line] |= threat.zone[line]
        count = keep_in_zone(keys, count, agenda, &threat)
        agenda.unmade = max(agenda.unmade, ceiling)
    return count
