# The general grid kernel: any size, any tiles, with or without revisits.
#
# A node's letters are tested against all eight neighbours at once, so a dead neighbour costs no
# branch. A cell on the path reads as MISSING, which no mask holds. The trie bounds the recursion.


cdef inline uint32_t holds(uint64_t letters, uint8_t letter) noexcept nogil:
    return letters >> letter & 1


cdef inline uint32_t open_directions(
    const uint8_t* cell, Py_ssize_t stride, uint32_t letters
) noexcept nogil:
    """A bit for each of Field.offsets that leads to one of these letters."""
    cdef const uint8_t* above = cell - 1 - stride
    cdef const uint8_t* beside = cell - 1
    cdef const uint8_t* below = cell - 1 + stride
    return (
        holds(letters, above[0])
        + 2 * holds(letters, above[1])
        + 4 * holds(letters, above[2])
        + 8 * holds(letters, beside[0])
        + 16 * (
            holds(letters, beside[2])
            + 2 * holds(letters, below[0])
            + 4 * holds(letters, below[1])
            + 8 * holds(letters, below[2])
        )
    )


cdef int extend_path(GridSearch* search, uint32_t index, int place, int length) except -1 nogil:
    """Go on from a cell whose first letter has led to node `index`, `length` letters deep."""
    cdef uint8_t* letters = search.field.letters
    cdef const LongTile* tile
    cdef uint32_t directions
    cdef int neighbour
    if search.field.tiles[place] > MISSING:
        tile = long_tile(search.field.cells, search.field.tiles[place])
        index = finish_tile(search, index, tile)
        length += tile.length - 1
        if index == ROOT:
            return 0
    record(search, index, search.start)
    directions = open_directions(letters + place, search.field.stride, live_letters(search, index))
    if directions == 0 or length >= search.longest:
        return 0

    cdef Node node = search.nodes[index]
    cdef uint8_t letter = letters[place]
    count_steps(search, 4)
    if not search.revisit:
        letters[place] = MISSING
    while directions:
        neighbour = place + search.field.offsets[lowest(directions)]
        directions &= directions - 1
        extend_path(search, child(node, letters[neighbour]), neighbour, length + 1)
    letters[place] = letter
    return 0


cdef int search_depth_first(GridSearch* search, int first_place, int end_place) except -1 nogil:
    """Follow every path that starts in a range of places."""
    cdef int place
    cdef uint8_t letter
    for place in range(first_place, end_place):
        letter = search.field.letters[place]
        if holds(live_letters(search, ROOT), letter):
            search.start = place
            extend_path(search, child(search.nodes[ROOT], letter), place, 1)
    return tick(&search.watch, end_place - first_place)
