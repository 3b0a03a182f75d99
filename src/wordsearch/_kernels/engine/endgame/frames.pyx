# The positions along the line that an endgame search is looking at, and each side's moves in them.
#
# A frame is a board after so many plays; a pass stays in its frame. A side's list is made only when
# it is wanted, from that side's last list: moves in lines that have not changed are still good.

from libc.stdint cimport int32_t, int64_t, uint64_t
from libc.string cimport memset

from base.bits cimport has_bit, lowest_bit64, popcount
from base.deadline cimport Watch, watch_tick
from base.hashing cimport hash_scramble
from base.memory cimport Buffer, buffer_reserve
from board.board cimport MAX_LINES, Board, LineSet, board_copy, every_line
from board.move cimport Move, pass_move
from board.placing cimport board_place
from board.state cimport GameState
from lexicon.tiles cimport BLANK, MAX_RACK

cdef enum:
    MAX_FRAMES = 2 * MAX_RACK + 1
    LONG_LISTING = 1000  # moves; it is quicker to make such a list again than to sift it
    LONG_SEARCH = 100_000  # steps
    NOBODY = 2


cdef struct Listing:
    size_t first, count  # on the stack
    LineSet stale  # the lines that have changed since


cdef struct Frame:
    Slots[2] racks
    Listing[2] listings
    bint[2] planned
    Plan* plans[2]
    int32_t[2] ceilings  # if the other player only passes; IMPOSSIBLE until it is found
    LineSet unlike  # the lines that may differ from the frame before
    uint64_t[MAX_LINES] versions  # the board's key when each line last changed
    Board board


cdef struct Lookahead:
    Side[2] sides
    Frame[MAX_FRAMES + 1] frames
    MoveStack stack
    LineCache cache
    ChainCache chains
    uint64_t salt  # new for each endgame
    Buffer plans
    int32_t[MAX_PARTS] best_scores
    int docked  # the player who gains a point less from the racks, or NOBODY
    int64_t steps, most_steps
    Watch watch


cdef int begin_frames(Lookahead* ahead, const GameState* game) except -1 nogil:
    """The mover becomes player 0."""
    cdef Frame* root = &ahead.frames[0]
    cdef int player, ply
    cdef size_t parts = 0
    for player in range(2):
        load_side(&ahead.sides[player], &game.racks[game.mover ^ player], game.board.layout)
        root.racks[player] = ahead.sides[player].whole
        root.listings[player] = Listing(0, 0, every_line(game.board.layout))
        root.planned[player], root.ceilings[player] = False, IMPOSSIBLE
        parts = max(parts, <size_t>root.racks[player] + 1)
    cdef Plan* plans = <Plan*>buffer_reserve(&ahead.plans, 2 * MAX_FRAMES * parts * sizeof(Plan))
    for ply in range(MAX_FRAMES):
        ahead.frames[ply].unlike = every_line(game.board.layout)
        for player in range(2):
            ahead.frames[ply].plans[player] = plans + (2 * ply + player) * parts
    board_copy(&root.board, &game.board)
    memset(root.versions, 0, sizeof(root.versions))
    ahead.stack.count = ahead.cache.count = ahead.steps = 0
    ahead.cache.salt, ahead.salt, ahead.docked = ahead.cache.salt + 1, ahead.salt + 1, NOBODY
    return 0


cdef inline int32_t rack_value_in(
    const Lookahead* ahead, const Frame* frame, int player
) noexcept nogil:
    return ahead.sides[player].value[frame.racks[player]]


cdef inline int32_t from_racks(const Lookahead* ahead, int player, int32_t gain) noexcept nogil:
    """What it is worth to gain so much when the racks are counted."""
    return gain - (gain > 0 and ahead.docked == player) + (gain < 0 and ahead.docked == 1 - player)


cdef inline void copy_frame_board(Frame* after, const Frame* frame) noexcept nogil:
    cdef LineSet lines = after.unlike
    cdef int line
    after[1].unlike |= lines
    after.board.layout = frame.board.layout
    after.board.key, after.board.tile_count = frame.board.key, frame.board.tile_count
    while lines:
        line = lowest_bit64(lines)
        lines &= lines - 1
        after.board.lines[line] = frame.board.lines[line]
        after.versions[line] = frame.versions[line]


cdef inline Frame* frame_after(
    const Lookahead* ahead, Frame* frame, int player, const Move* move
) noexcept nogil:
    cdef Frame* after = frame + 1
    cdef LineSet changed
    cdef int each
    after.racks[player] = ahead.sides[player].lowest[frame.racks[player] ^ move.slots]
    after.racks[1 - player] = frame.racks[1 - player]
    copy_frame_board(after, frame)
    after.board.letters = (
        ahead.sides[0].letters[after.racks[0]] | ahead.sides[1].letters[after.racks[1]]
    )
    after.unlike = changed = board_place(&after.board, move)
    after[1].unlike |= changed
    for each in range(2):
        after.listings[each], after.planned[each] = frame.listings[each], False
        after.listings[each].stale |= changed
        after.ceilings[each] = IMPOSSIBLE
    while changed:
        after.versions[lowest_bit64(changed)] = after.board.key
        changed &= changed - 1
    return after


cdef int list_frame_moves(Lookahead* ahead, Frame* frame, int player) except -1 nogil:
    cdef Listing* listing = &frame.listings[player]
    cdef MoveStack* stack = &ahead.stack
    cdef LineSet stale = listing.stale
    cdef Slots absent = ~frame.racks[player]
    cdef size_t i, count = 0, first = stack.count
    cdef LineWalk walk
    if not stale:
        return 0
    if listing.count > LONG_LISTING:
        listing.count, stale = 0, every_line(frame.board.layout)
    cdef Move* kept = stack_room(stack, listing.count + 1)
    cdef const Move* old = stacked(stack, listing.first)
    for i in range(listing.count):
        kept[count] = old[i]
        count += (old[i].slots & absent == 0) & ~has_bit(stale, old[i].line)
    stack.count += count
    walk.board, walk.nodes = &frame.board, frame.board.layout.nodes
    walk.side, walk.rack = &ahead.sides[player], frame.racks[player]
    walk.stack, walk.watch, walk.move = stack, &ahead.watch, pass_move()
    add_moves(&walk, &ahead.cache, stale, player)
    listing[0] = Listing(first, stack.count - first, 0)
    return 0


cdef inline const Plan* frame_plans(Lookahead* ahead, Frame* frame, int player) noexcept nogil:
    """The player's moves have been listed."""
    if not frame.planned[player]:
        frame.planned[player] = True
        make_plans(
            frame.plans[player],
            ahead.best_scores,
            &ahead.sides[player],
            frame.racks[player],
            stacked(&ahead.stack, frame.listings[player].first),
            frame.listings[player].count,
        )
    return frame.plans[player]


cdef inline int blanks_held(const Lookahead* ahead, const Frame* frame, int player) noexcept nogil:
    return popcount(frame.racks[player] & ahead.sides[player].slots_of[<int>BLANK])


cdef inline bint has_ceiling(const Lookahead* ahead, const Frame* frame, int player) noexcept nogil:
    """A short search would not repay filling the cache, and two blanks make too many chains."""
    return (
        popcount(frame.racks[player]) <= FEW
        and blanks_held(ahead, frame, player) < 2
        and ahead.most_steps >= LONG_SEARCH
        and frame.board.tile_count != 0
    )


cdef inline bint may_fall_short(
    const Lookahead* ahead, const Frame* frame, const Frame* planned, int player, int32_t target
) noexcept nogil:
    """Whether a player's ceiling is worth finding, by the plans of this frame or the one before."""
    cdef Slots rack = frame.racks[player]
    if not (has_ceiling(ahead, frame, player) and planned.planned[player]):
        return False
    cdef int32_t out = planned.plans[player][rack].out[2]
    if planned != frame:  # the last move may have spoiled the plan
        out -= out // 4
    return out + 2 * rack_value_in(ahead, frame, 1 - player) < target


cdef int32_t ceiling_alone(Lookahead* ahead, Frame* frame, int player) except IMPOSSIBLE nogil:
    """For a player with few tiles."""
    cdef Slots rack = frame.racks[player]
    cdef FewTiles few
    cdef int steps
    if frame.ceilings[player] == IMPOSSIBLE:
        few = few_tiles(&ahead.sides[player], rack)
        steps = few.count * few.count * few.count * few.count << blanks_held(ahead, frame, player)
        ahead.steps += steps
        watch_tick(&ahead.watch, 12 * steps)
        frame.ceilings[player] = solo_ceiling(
            &ahead.chains,
            &frame.board,
            frame.versions,
            &few,
            hash_scramble(ahead.salt << 24 | rack << 1 | player),
            rack_value_in(ahead, frame, 1 - player),
        )
    return frame.ceilings[player] + (ahead.docked == 1 - player)
