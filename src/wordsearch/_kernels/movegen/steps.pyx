# Running totals along a line, from which a bound on the merit of any span is a few differences.
#
# A step is an empty square, or the edge of the board. Multipliers are floats, since every CPU can
# divide and multiply several of those at once; a bound is only ever rounded up.

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memset

from base.bits cimport bit, lowest_bit
from board.board cimport MAX_LINE, Layout, Line, Premiums, SquareSet
from board.scoring cimport Tariff, cross_weight, fixed_points
from lexicon.tiles cimport BLANK, MAX_RACK, LetterSet, Tile, letter_bit

cdef enum:
    BLOCK = 8  # tile counts that are bounded together, in a loop that compilers make into vectors
    MAX_STEPS = MAX_LINE + MAX_RACK + 2 * BLOCK
    DEAR_CLASSES = 4


cdef struct RackBounds:
    # By tile count, and 0 past the size of the rack.
    float[MAX_STEPS] margins  # a little over 1
    float[MAX_STEPS] values  # the most that the tiles are worth
    int32_t[MAX_STEPS] points  # the part of a bound that no square changes
    LetterSet playable
    LetterSet[DEAR_CLASSES] letters  # by their value, dearest first; the last has all the rest
    int32_t[DEAR_CLASSES] letter_values


cdef struct Steps:  # each total is over the squares that come before the step
    float[MAX_STEPS] multiplier
    float[MAX_STEPS] main  # the old tiles' values, and the most that letter premiums add
    int32_t[MAX_STEPS] cross  # the most that the cross-words earn
    uint32_t[MAX_STEPS] ends  # the step and its square, where a Span has its tile count and length
    uint8_t[MAX_LINE + 1] starts  # the first of the old tiles that lie just before it
    float[MAX_LINE + 1] main_at_start
    uint8_t[MAX_LINE + 1] by_square


cdef inline int32_t points_at_least(int32_t merit, int scale) noexcept nogil:
    return (merit + (scale - 1) * (merit > 0)) // scale  # C division rounds towards zero


cdef inline void bound_rack(
    RackBounds* rack, const Subracks* subracks, const Layout* layout, int scale
) noexcept nogil:
    cdef int tiles, rank = 0
    cdef Tile tile
    memset(rack, 0, sizeof(RackBounds))
    rack.playable, rack.letter_values[0] = subracks.playable, layout.values[subracks.by_value[0]]
    for tiles in range(1, subracks.tile_count + 1):
        rack.margins[tiles], rack.values[tiles] = 1.00001, subracks.top_value[tiles]
        rack.points[tiles] = (
            fixed_points(layout, Tariff(1, 0, 0), tiles)
            + points_at_least(subracks.top_merit[tiles], scale)
            - subracks.top_value[tiles]
        )
        tile = subracks.by_value[tiles - 1]
        if layout.values[tile] < rack.letter_values[rank] and rank + 1 < DEAR_CLASSES:
            rank += 1
            rack.letter_values[rank] = layout.values[tile]
        if tile != BLANK:
            rack.letters[rank] |= letter_bit(tile)


cdef inline SquareSet find_dearest(
    uint8_t* dearest, const Line* line, const RackBounds* rack
) noexcept nogil:
    """The most that a tile on each square is worth. Returns those where none may go."""
    cdef SquareSet dead = 0, squares = line.crossed
    cdef int i, square, value
    memset(dearest, rack.letter_values[0], MAX_LINE)
    while squares:
        square, value = lowest_bit(squares), 0
        squares &= squares - 1
        for i in range(DEAR_CLASSES - 1, -1, -1):
            value = rack.letter_values[i] if line.allowed[square] & rack.letters[i] else value
        dearest[square] = value
        dead |= <SquareSet>(line.allowed[square] & rack.playable == 0) << square
    return dead


cdef inline SquareSet list_steps(
    Steps* steps, const Line* line, const Premiums* premiums, const RackBounds* rack
) noexcept nogil:
    """Returns the dead squares, where no tile of the rack may go. The edge is one."""
    cdef uint8_t[MAX_LINE] dearest
    cdef int32_t[MAX_LINE + 1] sums  # of the points before each square
    cdef SquareSet dead = find_dearest(dearest, line, rack), empty = ~line.occupied
    cdef size_t square, end = lowest_bit(empty), step = 0, size = premiums.size
    cdef int32_t main = 0, cross = 0
    cdef float multiplier = 1
    sums[0] = steps.starts[0] = 0
    for square in range(size):
        sums[square + 1] = main = main + line.points[square]
    main, steps.main_at_start[0] = sums[end], 0
    while True:
        steps.multiplier[step], steps.main[step], steps.cross[step] = multiplier, main, cross
        steps.ends[step], steps.by_square[end] = step << 24 | end << 16, step
        step += 1
        if end >= size:
            break
        empty &= empty - 1
        square, end = end, lowest_bit(empty)
        main += dearest[square] * (premiums.letter[square] - 1)
        steps.main_at_start[step], steps.starts[step] = main, square + 1
        main += sums[end] - sums[square + 1]
        multiplier *= premiums.word[square]
        cross += line.points[square] + dearest[square] * cross_weight(line, premiums, square)
    memset(&steps.multiplier[step], 0, MAX_RACK * sizeof(float))
    return dead | bit(size)


cdef inline int32_t span_bound(
    const Steps* steps, const RackBounds* rack, size_t first, size_t tiles
) noexcept nogil:
    """In whole points, for tiles laid from a step on. If they do not fit, it is any number."""
    cdef size_t end = first + tiles
    cdef float multiplier = steps.multiplier[end] / steps.multiplier[first] * rack.margins[tiles]
    cdef float main = steps.main[end] - steps.main_at_start[first] + rack.values[tiles]
    return <int32_t>(multiplier * main) + steps.cross[end] - steps.cross[first] + rack.points[tiles]
