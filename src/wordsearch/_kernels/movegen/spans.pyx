# Lists the spans of a board: each run of squares that one move could turn into its main word.
#
# Which words a span might take depends only on the board tiles inside it and on how many rack
# tiles it needs. Spans that run through the same tiles therefore share a Group, and its word lists.
#
# The arrays hold every span and group that a board of MAX_LINE squares each way can have.

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from base.bits cimport bit, has_bit, low_bits, lowest_bit, popcount
from board.board cimport (
    MAX_LINE, MAX_LINES, Board, Line, LineSet, Premiums, SquareSet, board_contacts, line_count,
    runs_down,
)
from lexicon.tiles cimport LETTER_MASK, MAX_LETTERS, MAX_RACK

cdef enum:
    MAX_SPANS = MAX_LINES * MAX_LINE * (MAX_RACK + 1)
    MAX_RUNS = (MAX_LINE + 1) // 2  # of tiles, in a line
    NO_TILES = MAX_LETTERS  # a group below this runs through one tile, of that letter
    MAX_GROUPS = NO_TILES + 1 + MAX_LINES * MAX_RUNS * MAX_RUNS


cdef struct Span:  # `write_block` packs these as one word
    uint8_t line, start, length
    uint8_t tile_count  # from the rack


cdef struct Group:
    uint32_t listed  # a bit for each tile count whose list has been made
    uint32_t[MAX_RACK + 1] first  # where that list starts among the spellings
    uint32_t[MAX_RACK + 1] end


cdef struct Spans:
    Span[MAX_SPANS] spans
    int32_t[MAX_SPANS] bounds  # in whole points, no less than the merit of any move there
    int count
    uint64_t[MAX_LINES][MAX_LINE + 1] keys  # of the tiles before each square
    Group[MAX_GROUPS] groups
    int group_count
    int[MAX_LINES] first_groups  # a line has one for each first run of tiles and each last


cdef inline void write_block(
    Spans* spans, size_t at, const Steps* steps, const RackBounds* rack, int number, size_t first,
    size_t tiles,
) noexcept nogil:
    """The spans from one step, for this number of tiles and the next few."""
    cdef uint32_t start = steps.starts[first]
    cdef uint32_t origin = number + (start << 8) - (start << 16) - (first << 24)
    cdef int32_t[BLOCK] bounds
    cdef uint32_t[BLOCK] packed
    cdef size_t i
    for i in range(BLOCK):
        bounds[i] = span_bound(steps, rack, first, tiles + i)
        packed[i] = origin + steps.ends[first + tiles + i]
    memcpy(&spans.bounds[at], bounds, sizeof(bounds))
    memcpy(&spans.spans[at], packed, sizeof(packed))


cdef void add_line_spans(
    Spans* spans, Steps* steps, const Board* board, int number, const RackBounds* rack, int held
) noexcept nogil:
    """Whole blocks are written and then cut short, which costs less than a wrong branch."""
    cdef const Line* line = &board.lines[number]
    cdef const Premiums* premiums = &board.layout.premiums[number]
    cdef SquareSet dead = list_steps(steps, line, premiums, rack)
    cdef SquareSet free = ~(line.occupied | dead) & low_bits(premiums.size)
    cdef SquareSet beside = line.occupied << 1 | line.occupied >> 1
    cdef SquareSet touching = (beside | board_contacts(board, number)) & free, firsts = touching
    # A single tile that makes a word both ways is listed across.
    cdef SquareSet singles = beside & ~(line.crossed if runs_down(board.layout, number) else 0)
    cdef int _, square, first, fewest, most, count = spans.count
    cdef uint64_t key = 0
    for square in range(premiums.size):
        spans.keys[number][square + 1] = key = key + tile_keys[line.tiles[square]]
    for _ in range(held - 1):
        firsts |= firsts >> 1 & free
    while firsts:
        square = lowest_bit(firsts)
        firsts &= firsts - 1
        first = steps.by_square[square]
        fewest = max(<int>lowest_bit(touching >> square) + 1, 2 - <int>has_bit(singles, square))
        most = min(steps.by_square[square + lowest_bit(dead >> square)] - first, held)
        write_block(spans, count, steps, rack, number, first, fewest)
        if held > BLOCK and fewest + BLOCK <= most:
            write_block(spans, count + BLOCK, steps, rack, number, first, fewest + BLOCK)
        count += max(most - fewest + 1, 0)
    spans.count = count
    spans.first_groups[number] = spans.group_count
    spans.group_count += popcount(run_starts(line)) * popcount(run_starts(line))


cdef inline SquareSet run_starts(const Line* line) noexcept nogil:
    return line.occupied & ~(line.occupied << 1)


cdef inline Group* group_of(Spans* spans, const Line* line, Span span) noexcept nogil:
    cdef SquareSet starts = run_starts(line)
    cdef int first_tile = lowest_bit(line.occupied & ~low_bits(span.start) | bit(MAX_LINE - 1))
    cdef uint32_t[3] by_tiles = [
        NO_TILES,
        line.tiles[first_tile] & LETTER_MASK,
        spans.first_groups[span.line]
        + popcount(starts & low_bits(span.start)) * popcount(starts)
        + popcount(starts & low_bits(span.start + span.length))
        - 1,
    ]
    return &spans.groups[by_tiles[min(span.length - span.tile_count, 2)]]


cdef void list_spans(
    Spans* spans, const Board* board, const Subracks* subracks, int scale, LineSet lines
) noexcept nogil:
    cdef Steps steps
    cdef RackBounds rack
    cdef int number, group
    memset(&steps, 0, sizeof(steps))
    bound_rack(&rack, subracks, board.layout, scale)
    spans.count, spans.group_count = 0, NO_TILES + 1
    for number in range(line_count(board.layout) if subracks.tile_count else 0):
        if has_bit(lines, number) and board_contacts(board, number):
            add_line_spans(spans, &steps, board, number, &rack, subracks.tile_count)
    for group in range(spans.group_count):
        spans.groups[group].listed = 0
