# Asks whether an endgame's value reaches a target: alpha-beta with a null window, failing soft.
#
# A value is the change in the mover's lead from here on, so positions do not need the scores. An
# answer at or above the target is a lower bound, and one below it an upper bound. A search to a
# limited depth guesses at its leaves, and says whether its answer rests on any guess.
#
# Threads all search the same tree. Each puts off a move that another is busy with, and by the time
# it comes back to that, the table has the answer.

from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint64_t

from base.bits cimport bit_length, low_bits, lowest_bit, popcount, prefetch
from base.deadline cimport watch_tick
from base.hashing cimport hash_scramble
from base.memory cimport Buffer, buffer_reserve
from base.sorting cimport sort_keys
from board.board cimport Endings, SquareSet
from board.move cimport Move, pass_move
from board.placing cimport tile_key
from board.state cimport Stall, stall_after
from lexicon.tiles cimport MAX_RACK

cdef enum:
    FAILED = -2147483647  # an exception is under way
    DEFERRED = FAILED + 1
    FETCHED_AHEAD = 4  # moves whose table entries are on their way
    BUSY_SLOTS = 1 << 12
    FEWEST_SHARED_TILES = 6  # on both racks; smaller searches are not divided between threads
    FRAME_STEPS = 25
    TURN_STEPS = 30  # the work of a turn, beside a step for each move that it lists


cdef struct Shared:
    Table table
    bint threaded
    volatile bint finished
    volatile uint64_t[BUSY_SLOTS] busy  # positions that some thread is searching


cdef struct Search:
    Lookahead ahead
    Shared* shared
    int patience  # more scoreless turns to go than this change nothing, but for odd or even
    Buffer keys  # of each turn's agenda, stacked
    size_t key_count
    const Move* excluded  # from the first turn
    int excluded_count
    bint guessed, stopped
    Move chosen  # by the last turn that reached its target


cdef inline Stall shortened(const Search* search, Stall stall) noexcept nogil:
    cdef const Endings* endings = &search.ahead.frames[0].board.layout.endings
    cdef int surplus = endings.scoreless_turns - stall.scoreless - search.patience
    if endings.pass_turns:
        return stall
    return Stall(stall.scoreless + (surplus & ~1 if surplus > 0 else 0), 0)


cdef inline Turn turn_after(
    const Search* search, Turn turn, const Move* move, bint quiet
) noexcept nogil:
    cdef Stall stall = shortened(search, stall_after(turn.stall, move))
    return Turn(1 - turn.player, stall, quiet and move.tile_count == 0, False)


cdef inline uint64_t key_after(
    const Frame* frame, const Move* move, Turn reply, Slots left
) noexcept nogil:
    cdef uint64_t key = frame.board.key, rest = <uint16_t>reply.stall.scoreless + 0x10000
    cdef SquareSet squares = move.squares
    cdef int i
    for i in range(move.tile_count):
        key ^= tile_key(frame.board.layout, move.line, lowest_bit(squares), move.tiles[i])
        squares &= squares - 1
    rest = (rest << 8 | reply.stall.passes) << 2 | reply.quiet << 1 | reply.player
    return key ^ hash_scramble((rest << MAX_RACK | left) << MAX_RACK | frame.racks[reply.player])


cdef inline void prefetch_entry(
    const Search* search, const Frame* frame, Turn turn, const Move* move
) noexcept nogil:
    cdef Slots left = search.ahead.sides[turn.player].lowest[frame.racks[turn.player] ^ move.slots]
    cdef uint64_t key = key_after(frame, move, turn_after(search, turn, move, False), left)
    prefetch(<const void*>table_bucket(&search.shared.table, key))


cdef int32_t test_move(
    Search* search, Frame* frame, Turn turn, const Move* move, bint quiet, int32_t target,
    int depth, bint may_defer,
) except FAILED nogil:
    """A bound on the value of one move. `quiet` is whether the mover has no play of 0 points."""
    cdef const Side* mine = &search.ahead.sides[turn.player]
    cdef Slots left = mine.lowest[frame.racks[turn.player] ^ move.slots]
    cdef int32_t theirs = rack_value_in(&search.ahead, frame, 1 - turn.player)
    cdef bint passing = move.tile_count == 0
    cdef Turn reply = turn_after(search, turn, move, quiet)
    search.guessed = False
    if not left:
        return move.score + from_racks(&search.ahead, turn.player, 2 * theirs)
    if stalls_game(frame, turn, move, quiet):
        return from_racks(&search.ahead, turn.player, theirs - mine.value[left])

    if passing and frame.listings[turn.player].count == 0:  # forced, so not worth an entry
        return -test_turn(search, frame, reply, 1 - target, depth, 0)

    cdef uint64_t key = key_after(frame, move, reply, left)
    cdef Knowledge known = table_find(&search.shared.table, key)
    cdef int32_t value, needed = move.score - target + 1  # by the reply, to refute the move
    depth -= 0 < depth < PROVED and not passing
    if known.lower > -NO_BOUND and known.lower >= needed and lower_depth(known) >= depth:
        search.guessed = lower_depth(known) != PROVED
        return move.score - known.lower
    if known.upper < NO_BOUND and known.upper < needed and upper_depth(known) >= depth:
        search.guessed = upper_depth(known) != PROVED
        return move.score - known.upper

    cdef volatile uint64_t* busy = &search.shared.busy[key % BUSY_SLOTS]
    cdef bint marked = search.shared.threaded and (
        popcount(left) + popcount(frame.racks[reply.player]) >= FEWEST_SHARED_TILES
    )
    cdef size_t stacked_before = search.ahead.stack.count
    cdef int64_t steps_before = search.ahead.steps
    if marked:
        if may_defer and busy[0] == key:
            return DEFERRED
        busy[0] = key
    if passing:
        value = test_turn(search, frame, reply, needed, depth, known.move_tag)
    else:
        frame = frame_after(&search.ahead, frame, turn.player, move)
        value = test_reply(search, frame, reply, needed, depth, known.move_tag)
        search.ahead.stack.count = stacked_before
    if marked:
        busy[0] = 0
    if not search.stopped:
        learn_bound(&known, value, value >= needed, depth if search.guessed else PROVED)
        known.effort = max(known.effort, <uint8_t>bit_length(search.ahead.steps - steps_before))
        if value >= needed and depth:  # a bare guess may choose a move whose proof is long
            known.move_tag = move_tag(&search.chosen)
        table_store(&search.shared.table, key, known)
    return move.score - value


cdef inline bint may_be_outwaited(
    const Lookahead* ahead, const Frame* frame, int player, int32_t target
) noexcept nogil:
    """After a play, and by an opponent who had no way out before it."""
    cdef const Frame* before = frame - 1
    return (
        may_fall_short(ahead, frame, before, player, target)
        and not before.plans[1 - player][frame.racks[1 - player]].lines
    )


cdef inline int32_t test_reply(
    Search* search, Frame* frame, Turn turn, int32_t target, int depth, uint16_t best_before
) except FAILED nogil:
    """A turn that follows a play. If either player need only pass, no move is listed."""
    cdef Lookahead* ahead = &search.ahead
    cdef int32_t value
    ahead.steps += FRAME_STEPS
    if may_be_outwaited(ahead, frame, 1 - turn.player, 1 - target):
        value = -ceiling_alone(ahead, frame, 1 - turn.player)
        if value >= target:
            search.chosen = pass_move()
            return value
    if may_be_outwaited(ahead, frame, turn.player, target):
        value = ceiling_alone(ahead, frame, turn.player)
        if value < target:
            return value
    return test_turn(search, frame, turn, target, depth, best_before)


cdef int32_t test_turn(
    Search* search, Frame* frame, Turn turn, int32_t target, int depth, uint16_t best_before
) except FAILED nogil:
    cdef Lookahead* ahead = &search.ahead
    cdef const Listing* listing = &frame.listings[turn.player]
    cdef int32_t theirs = rack_value_in(ahead, frame, 1 - turn.player)
    cdef int32_t out = from_racks(ahead, turn.player, 2 * theirs)
    cdef const Move* move
    cdef Move passing = pass_move()
    cdef Agenda agenda
    cdef int32_t value
    cdef size_t i, count
    search.guessed = False
    if search.ahead.steps > search.ahead.most_steps or search.shared.finished:
        search.stopped = True
        return 0
    list_frame_moves(ahead, frame, turn.player)
    search.ahead.steps += TURN_STEPS + listing.count
    watch_tick(&ahead.watch, 12 * (TURN_STEPS + listing.count))
    if listing.count == 0 and depth and not turn.first:  # a forced pass needs no agenda
        value = test_move(search, frame, turn, &passing, True, target, depth, False)
        search.chosen = passing
        return value
    agenda.move_count, agenda.unmade, agenda.quiet = listing.count, IMPOSSIBLE, True
    agenda.excluded, agenda.excluded_count = search.excluded, search.excluded_count * turn.first
    for i in range(listing.count):
        move = stacked(&ahead.stack, listing.first + i)
        agenda.quiet &= move.score != 0
        if move.slots == frame.racks[turn.player] and move.score + out > agenda.unmade:
            if not is_excluded(&agenda, move):
                agenda.unmade, search.chosen = move.score + out, move[0]
    if agenda.unmade >= target:
        return agenda.unmade

    list_frame_moves(ahead, frame, 1 - turn.player)
    search.ahead.steps += frame.listings[1 - turn.player].count
    cdef uint64_t* keys = search.key_count + <uint64_t*>buffer_reserve(
        &search.keys, (search.key_count + 2 * listing.count + 2) * sizeof(uint64_t)
    )
    agenda.quiet &= agenda.excluded_count == 0  # or the best play might be missing after two passes
    agenda.moves, agenda.for_search = stacked(&ahead.stack, listing.first), depth != 0
    agenda.best_before = best_before
    count = list_agenda(keys, &agenda, ahead, frame, turn, target)
    if depth:
        count = drop_answered(keys, count, &agenda, ahead, frame, turn.player, target)
    if count == 0:
        return agenda.unmade
    if depth == 0:
        search.chosen, search.guessed = keyed_move(ahead, listing, keys[0]), True
        return max(agenda.unmade, <int32_t>(KEY_OFFSET - (keys[0] >> INDEX_BITS)))
    return test_agenda(search, frame, turn, &agenda, count, target, depth)


cdef inline Move keyed_move(
    const Lookahead* ahead, const Listing* listing, uint64_t key
) noexcept nogil:
    cdef size_t index = key & low_bits(INDEX_BITS)
    return stacked(&ahead.stack, listing.first + index)[0] if index < listing.count else pass_move()


cdef inline int32_t test_agenda(
    Search* search, Frame* frame, Turn turn, const Agenda* agenda, size_t count, int32_t target,
    int depth,
) except FAILED nogil:
    """Its keys are at the top of their stack, which may move while a move is tested."""
    cdef size_t at = 0, fetched = 2, end = count, first = search.key_count
    cdef int32_t value, best = agenda.unmade
    cdef bint guessed = False
    cdef uint64_t* keys
    cdef Move move
    search.key_count += 2 * count
    while at < end and not search.stopped:
        keys = <uint64_t*>search.keys.data + first
        if at == 1:  # the first move is often the only one
            sort_keys(keys + 1, keys + count, count - 1)
        while 0 < at and fetched < min(at + FETCHED_AHEAD, end):
            move = keyed_move(&search.ahead, &frame.listings[turn.player], keys[fetched])
            prefetch_entry(search, frame, turn, &move)
            fetched += 1
        move = keyed_move(&search.ahead, &frame.listings[turn.player], keys[at])
        value = test_move(search, frame, turn, &move, agenda.quiet, target, depth, 0 < at < count)
        if value == DEFERRED:
            keys[end] = keys[at]
            end += 1
        elif value >= target:
            best, guessed, search.chosen = value, search.guessed, move
            break
        else:
            best, guessed = max(best, value), guessed or search.guessed
        at += 1
    search.key_count, search.guessed = first, guessed
    return best
