# The kernel for grids of up to 32 letters: all paths advance together, one letter at a time.
#
# Depth-first search is bound by mispredicted branches. Here each loop stores its result always
# and advances its output by 0 or 1, so nothing branches on data.
#
# A vertex is one letter of the grid, and a set of them is a bitboard. A QU cell is two vertices:
# Q leads only to U, and only Q leads to U, so a path that can reach a tail is inside a cell.
#
# Peeling an entry of the queue makes exactly one entry of the next frontier, at the same index.
# The peel gives up once the queue passes LEVEL_LIMIT, and the arrays are a little longer.

cdef enum:
    MAX_VERTICES = 32
    LEVEL_LIMIT = 16384
    LEVEL_ROOM = LEVEL_LIMIT + 80  # also keeps the arrays off each other's cache sets
    OVERFLOW = -1


cdef struct Levels "ws_levels":
    uint32_t[MAX_VERTICES] adjacent
    uint32_t[MAX_VERTICES] letters_below  # the letters that sort before the vertex's own
    uint32_t[MAX_LETTERS + 1] holding  # the vertices that hold each letter
    uint32_t heads  # vertices that begin a cell
    uint32_t tails
    int vertex_count
    int alphabet_size
    int rows  # the shape that `shape_adjacent` is for
    int columns
    uint32_t[MAX_VERTICES] shape_adjacent
    uint32_t[4][256] holding_by_byte  # `holding` for each byte of a letter mask
    uint32_t[11][8] holding_by_triple  # and for each three bits, which suits AVX2

    uint32_t[LEVEL_ROOM] node  # the frontier
    uint32_t[LEVEL_ROOM] reach
    uint32_t[LEVEL_ROOM] visited

    uint32_t[LEVEL_ROOM] queue_mask
    uint32_t[LEVEL_ROOM] queue_first_child
    uint32_t[LEVEL_ROOM] queue_candidates
    uint32_t[LEVEL_ROOM] queue_visited

    uint32_t[LEVEL_ROOM] words  # the frontier's nodes that end a word, with repeats
    int word_count


cdef void link_shape(Levels* levels, int rows, int columns) noexcept nogil:
    cdef int cell, other
    levels.rows = rows
    levels.columns = columns
    for cell in range(rows * columns):
        levels.shape_adjacent[cell] = 0
        for other in range(rows * columns):
            if -1 <= cell // columns - other // columns <= 1 and other != cell:
                if -1 <= cell % columns - other % columns <= 1:
                    levels.shape_adjacent[cell] |= bit(other)


cdef inline void put_letter(Levels* levels, int vertex, uint8_t letter) noexcept nogil:
    levels.holding[letter] |= bit(vertex)
    levels.letters_below[vertex] = low_bits(letter)


cdef bint load_vertices(Levels* levels, const Cells* cells) noexcept nogil:
    """Describe the grid as bitboards; False if it has too many letters for them."""
    cdef int cell, i, vertex, count = cells.rows * cells.columns
    cdef const LongTile* tile
    if count > MAX_VERTICES:
        return False
    if levels.rows != cells.rows or levels.columns != cells.columns:
        link_shape(levels, cells.rows, cells.columns)
    memcpy(levels.adjacent, levels.shape_adjacent, sizeof(levels.adjacent))
    memset(levels.holding, 0, sizeof(levels.holding))
    levels.heads = low_bits(count)
    for cell in range(cells.rows * cells.columns):
        put_letter(levels, cell, first_letter(cells, cells.tiles[cell]))
        if cells.tiles[cell] > MISSING:
            tile = long_tile(cells, cells.tiles[cell])
            if count + tile.length - 1 > MAX_VERTICES:
                return False
            vertex = cell
            for i in range(1, tile.length):
                put_letter(levels, count, tile.letters[i])
                levels.adjacent[count] = levels.adjacent[vertex]
                levels.adjacent[vertex] = bit(count)
                vertex = count
                count += 1
    levels.vertex_count = count
    levels.tails = low_bits(count) & ~levels.heads
    levels.heads &= ~levels.holding[MISSING]
    levels.holding[MISSING] = 0
    return True


cdef inline void tabulate_unions(uint32_t* table, const uint32_t* sets, int count) noexcept nogil:
    """Make table[chosen] the union of the chosen sets."""
    cdef int i
    cdef size_t j, half
    cdef uint32_t added
    table[0] = 0
    for i in range(count):
        half, added = bit(i), sets[i]
        for j in range(half):
            table[half + j] = table[j] | added


cdef int seed_frontier(Levels* levels, Node root) noexcept nogil:
    cdef uint32_t vertex, starts = levels.heads
    cdef int count = 0
    while starts:
        vertex = lowest(starts)
        starts &= starts - 1
        levels.node[count] = first_child(root) + popcount(root.mask & levels.letters_below[vertex])
        levels.reach[count] = levels.adjacent[vertex]
        levels.visited[count] = bit(vertex)
        count += root.mask & (levels.letters_below[vertex] + 1) != 0
    return count


cdef int visit(Levels* levels, const Node* nodes, size_t count) noexcept nogil:
    """Note the frontier's words, and queue each entry that has somewhere to go."""
    cdef size_t i, queued = 0, words = 0
    cdef uint32_t index, reach, candidates, tails = levels.tails
    cdef Node node
    for i in range(count):
        index, reach = levels.node[i], levels.reach[i]
        node = nodes[index]
        levels.words[words] = index
        words += (word_length(node) != 0) & (reach & tails == 0)
        candidates = reach & (
            levels.holding_by_byte[0][node.mask & 255]
            | levels.holding_by_byte[1][node.mask >> 8 & 255]
            | levels.holding_by_byte[2][node.mask >> 16 & 255]
            | levels.holding_by_byte[3][node.mask >> 24]
        )
        levels.queue_mask[queued] = node.mask
        levels.queue_first_child[queued] = first_child(node)
        levels.queue_candidates[queued] = candidates
        levels.queue_visited[queued] = levels.visited[i]
        queued += candidates != 0
    levels.word_count = words
    return queued


cdef int peel(Levels* levels, const Node* nodes, size_t queued) noexcept nogil:
    """Move each entry's lowest candidate to the frontier, and queue the rest again."""
    cdef uint32_t mask, first, candidates, visited, vertex, index
    cdef size_t i = 0
    while i < queued:
        if queued > LEVEL_LIMIT:
            return OVERFLOW
        mask, first = levels.queue_mask[i], levels.queue_first_child[i]
        candidates, visited = levels.queue_candidates[i], levels.queue_visited[i]
        vertex = lowest(candidates)
        index = first + popcount(mask & levels.letters_below[vertex])
        prefetch(nodes + index)
        levels.node[i] = index
        levels.reach[i] = levels.adjacent[vertex] & ~visited
        levels.visited[i] = visited | candidates & -candidates
        candidates &= candidates - 1
        levels.queue_mask[queued] = mask
        levels.queue_first_child[queued] = first
        levels.queue_candidates[queued] = candidates
        levels.queue_visited[queued] = visited
        queued += candidates != 0
        i += 1
    return queued


cdef void record_level(GridSearch* search, const Levels* levels, int length) noexcept nogil:
    cdef uint64_t* seen = search.seen
    cdef Found* found = search.found
    cdef size_t count = search.found_count
    cdef uint32_t index
    cdef uint64_t before, after
    cdef int i
    for i in range(levels.word_count):
        index = levels.words[i]
        before = seen[index >> 6]
        after = before | bit64(index & 63)
        seen[index >> 6] = after
        found[count] = Found(index, 0)
        count += before != after
    search.score += (count - search.found_count) * search.points[length]
    search.found_count = count


cdef int search_levels(GridSearch* search, Levels* levels) except -1 nogil:
    """Search the loaded grid. Returns False if it had to give up; the words so far stand."""
    cdef int i, length, queued, count = seed_frontier(levels, search.nodes[ROOT])
    if use_avx2:
        for i in range(11):
            tabulate_unions(levels.holding_by_triple[i], levels.holding + 3 * i, 3)
    else:
        for i in range(4):
            length = min(max(levels.alphabet_size - 8 * i, 0), 8)
            tabulate_unions(levels.holding_by_byte[i], levels.holding + 8 * i, length)
    for length in range(1, search.longest + 1):
        tick(&search.watch, count + 8)
        if use_avx2:
            queued = visit_avx2(levels, search.nodes, count)
        else:
            queued = visit(levels, search.nodes, count)
        if length == search.longest:
            count = 0
        elif use_avx2:
            count = peel_avx2(levels, queued)
            prefetch_nodes(search.nodes, levels.node)
            prefetch_nodes(search.nodes, levels.node + 8)
        else:
            count = peel(levels, search.nodes, queued)
        if search.wanted >> length & 1:  # last, to fill the wait for the next level's nodes
            record_level(search, levels, length)
        if count <= 0:
            break
    return count != OVERFLOW
