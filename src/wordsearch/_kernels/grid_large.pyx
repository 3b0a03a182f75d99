# The level-by-level kernel for grids of any size, run on one batch of starting cells at a time.
#
# A bitboard of the whole grid is too big to carry, so a walker remembers only the visited cells in
# an 8x8 window that moves with it. A cell that leaves the window takes EXACT_CELLS steps or more
# to come back to, so longer words are traced before they count.
#
# As in grid_levels.pyx, the peel gives up at the arrays' limit; depth-first then does the batch.

cdef enum:
    BATCH_BITS = 5
    WALKER_LIMIT = 8192
    CENTRE = 27  # row 3, column 3 of the window
    EXACT_CELLS = 8


cdef struct Walker:
    uint32_t node
    uint32_t route  # the place, above the start's index in the batch
    uint64_t window


cdef struct Fork:  # a walker and the directions that it has yet to take
    Node node
    uint64_t window
    uint32_t route
    uint32_t directions


cdef struct Walkers:
    Walker[WALKER_LIMIT + 2] frontier
    Fork[WALKER_LIMIT + 2] queue


# For a step in each direction: how far the window's bits rotate, and which of them stay in it.
cdef uint8_t[8] window_turn
cdef uint64_t[8] window_kept


cdef void fill_window_tables() noexcept:
    cdef int neighbour, direction, down, right, square
    for direction in range(8):
        neighbour = direction + (direction >= 4)  # in a 3x3 block, skipping its middle
        down, right = neighbour // 3 - 1, neighbour % 3 - 1
        window_turn[direction] = (8 * down + right) & 63
        for square in range(64):
            if 0 <= square // 8 + down < 8 and 0 <= square % 8 + right < 8:
                window_kept[direction] |= bit64(square)


fill_window_tables()


cdef inline uint64_t move_window(uint64_t window, uint32_t direction) noexcept nogil:
    cdef uint32_t turn = window_turn[direction]
    return (window >> turn | window << (-turn & 63)) & window_kept[direction]


cdef inline uint32_t visited_directions(uint64_t window) noexcept nogil:
    return (
        window >> (CENTRE - 9) & 7
        | window >> (CENTRE - 1 - 3) & 8
        | window >> (CENTRE + 1 - 4) & 16
        | window >> (CENTRE + 7 - 5) & 224
    )


cdef int confirm_word(GridSearch* search, uint32_t index, uint32_t start) except -1 nogil:
    cdef Trace trace
    if word_length(search.nodes[index]) > EXACT_CELLS and not search.revisit:
        trace.field = &search.field
        trace.word = search.text + search.word_offsets[index]
        trace.length = length_at(trace.word)
        trace.revisit = False
        trace.watch = &search.watch
        if not trace_from(&trace, start, 0, 0):
            return 0
    record(search, index, start)
    return 0


cdef int visit_walkers(GridSearch* search, Walkers* walkers, int count, int base) except -1 nogil:
    cdef const uint8_t* letters = search.field.letters
    cdef const uint8_t* tiles = search.field.tiles
    cdef Py_ssize_t i, queued = 0, stride = search.field.stride
    cdef uint32_t index, place, directions
    cdef Walker walker
    for i in range(count):
        walker = walkers.frontier[i]
        index, place = walker.node, walker.route >> BATCH_BITS
        if tiles[place] > MISSING:
            index = finish_tile(search, index, long_tile(search.field.cells, tiles[place]))
            if index == ROOT:
                continue
        if is_new_word(search, index):
            confirm_word(search, index, base + (walker.route & low_bits(BATCH_BITS)))
        directions = open_directions(letters + place, stride, live_letters(search, index))
        directions &= ~visited_directions(walker.window)
        walkers.queue[queued] = Fork(search.nodes[index], walker.window, walker.route, directions)
        queued += directions != 0
    return queued


cdef int peel_walkers(const GridSearch* search, Walkers* walkers, size_t queued) noexcept nogil:
    cdef const uint8_t* letters = search.field.letters
    cdef const uint32_t* live = search.live
    cdef const Node* nodes = search.nodes
    cdef uint64_t footprint = 0 if search.revisit else bit64(CENTRE)
    cdef uint32_t direction, route, index
    cdef size_t i = 0
    cdef Fork fork
    while i < queued:
        if queued > WALKER_LIMIT:
            return OVERFLOW
        fork = walkers.queue[i]
        direction = lowest(fork.directions)
        route = fork.route + (<uint32_t>search.field.offsets[direction] << BATCH_BITS)
        index = child(fork.node, letters[route >> BATCH_BITS])
        prefetch(nodes + index)
        if live:
            prefetch(live + index)
        walkers.frontier[i] = Walker(index, route, move_window(fork.window | footprint, direction))
        fork.directions &= fork.directions - 1
        walkers.queue[queued] = fork
        queued += fork.directions != 0
        i += 1
    return queued


cdef int search_batch(GridSearch* search, Walkers* walkers, int base, int end) except -1 nogil:
    cdef int place, _, count = 0
    cdef uint8_t letter
    for place in range(base, end):
        letter = search.field.letters[place]
        if holds(live_letters(search, ROOT), letter):
            walkers.frontier[count] = Walker(
                child(search.nodes[ROOT], letter), place << BATCH_BITS | place - base, 0
            )
            count += 1
    for _ in range(search.longest):
        count_steps(search, count + 8)
        count = peel_walkers(search, walkers, visit_walkers(search, walkers, count, base))
        if count <= 0:
            break
    return search_depth_first(search, base, end) if count == OVERFLOW else 0


cdef int search_large(GridSearch* search, Walkers* walkers) except -1 nogil:
    cdef int base = search.field.first_place, end
    while base < search.field.end_place:
        end = min(base + (1 << BATCH_BITS), search.field.end_place)
        search_batch(search, walkers, base, end)
        base = end
    return 0
