# Finds the words that a rack can make, level by level as in grid_levels.pyx.
#
# The connector and the rack's tiles are the bits of one set, ordered so that the lowest bit able to
# serve a letter is the one to spend: the connector, then a real tile, and only then a blank. So
# each trie node is reached once, and each word appears once, at its best score.
#
# The connector may be any occurrence of its letter within `before` of the start. The last such
# leaves the most room, so a prefix carries `room`, the longest word which that one allows.
#
# A level's candidates are counted before it is peeled, and the buffers are grown to hold them.

cdef enum:
    MAX_RACK = 12
    TILE_BITS = MAX_RACK + 1
    HALF_BITS = 7  # sets of tiles are looked up in two halves, to keep the tables small
    TOP_RACK_SCORE = (1 << 19) - 1
    NO_CONNECTOR = -1

LARGEST_RACK = MAX_RACK


cdef struct Prefix:
    uint32_t node
    uint16_t left  # the tiles not yet spent
    uint16_t room


cdef struct Branch:  # a prefix and the letters that it has yet to try
    Node node
    uint32_t candidates
    uint16_t left
    uint16_t room


cdef struct RackSearch:
    const Node* nodes
    uint32_t[2][1 << HALF_BITS] available  # the letters that a set of tiles can play
    uint32_t[2][1 << HALF_BITS] value
    uint16_t[MAX_LETTERS] serving  # the tiles that can play each letter
    int connector, before, after
    Buffer prefixes
    Buffer branches
    Buffer found  # Prefix, and later sort keys of the same size
    size_t found_count


cdef inline uint32_t letters_available(const RackSearch* search, uint32_t left) noexcept nogil:
    return search.available[0][left & low_bits(HALF_BITS)] | search.available[1][left >> HALF_BITS]


cdef inline uint32_t value_of(const RackSearch* search, uint32_t tiles) noexcept nogil:
    return search.value[0][tiles & low_bits(HALF_BITS)] + search.value[1][tiles >> HALF_BITS]


cdef inline void tabulate_sums(uint32_t* table, const uint32_t* values, int count) noexcept nogil:
    cdef int i
    cdef size_t j, half
    cdef uint32_t added
    table[0] = 0
    for i in range(count):
        half, added = bit(i), values[i]
        for j in range(half):
            table[half + j] = table[j] + added


cdef void load_tiles(
    RackSearch* search, const uint8_t* tiles, int count, const uint8_t* values
) noexcept nogil:
    cdef uint32_t[2 * HALF_BITS] letters
    cdef uint32_t[2 * HALF_BITS] worth
    cdef uint16_t blanks = 0
    cdef int i, size
    memset(search.serving, 0, sizeof(search.serving))
    for i in range(count):
        if tiles[i] == BLANK:
            blanks |= bit(i)
            letters[i], worth[i] = low_bits(MAX_LETTERS), 0
        else:
            search.serving[tiles[i]] |= bit(i)
            letters[i], worth[i] = bit(tiles[i]), values[tiles[i]]
    for i in range(MAX_LETTERS):
        search.serving[i] |= blanks
    for i in range(2):
        size = min(max(count - i * HALF_BITS, 0), HALF_BITS)
        tabulate_unions(search.available[i], letters + i * HALF_BITS, size)
        tabulate_sums(search.value[i], worth + i * HALF_BITS, size)


cdef Py_ssize_t visit_prefixes(
    RackSearch* search, size_t count, int length, size_t* children
) except -1 nogil:
    cdef const Prefix* prefixes = <Prefix*>search.prefixes.data
    cdef Branch* branches = <Branch*>reserve(&search.branches, count * sizeof(Branch))
    cdef Prefix* found = <Prefix*>reserve(&search.found, (search.found_count + count) * 8)
    cdef size_t i, queued = 0, total = 0, words = search.found_count
    cdef uint32_t candidates, beyond_room = 0  # the letters that may follow when room has run out
    cdef Prefix prefix
    cdef Node node
    if length <= search.before:
        beyond_room = bit(search.connector) if length == search.before else low_bits(MAX_LETTERS)
    for i in range(count):
        prefix = prefixes[i]
        node = search.nodes[prefix.node]
        found[words] = prefix
        words += (word_length(node) >= 2) & (length <= prefix.room)
        candidates = node.mask & letters_available(search, prefix.left)
        candidates &= beyond_room | -<uint32_t>(length < prefix.room)
        branches[queued] = Branch(node, candidates, prefix.left, prefix.room)
        queued += candidates != 0
        total += popcount(candidates)
    search.found_count = words
    children[0] = total
    return queued


cdef int peel_branches(RackSearch* search, size_t queued, size_t total, int length) except -1 nogil:
    cdef Prefix* prefixes = <Prefix*>reserve(&search.prefixes, total * sizeof(Prefix))
    cdef Branch* branches = <Branch*>reserve(&search.branches, (total + 1) * sizeof(Branch))
    cdef int connector = search.connector if length <= search.before else NO_CONNECTOR
    cdef uint16_t serving, room = length + 1 + search.after
    cdef uint32_t letter, index
    cdef Branch branch
    cdef size_t i
    for i in range(total):
        branch = branches[i]
        letter = lowest(branch.candidates)
        serving = search.serving[letter] & branch.left
        index = child(branch.node, letter)
        prefetch(search.nodes + index)
        prefixes[i] = Prefix(
            index,
            branch.left ^ serving & -serving,
            max(branch.room, <uint16_t>(room * (<int>letter == connector))),
        )
        branch.candidates &= branch.candidates - 1
        branches[queued] = branch
        queued += branch.candidates != 0
    return 0


@cython.final
cdef class RackWords:
    """A rack's words, by score and then alphabetically."""

    cdef Trie trie
    cdef uint8_t[TILE_BITS] tiles
    cdef int tile_count
    cdef int bingo  # the bonus, if the rack is full
    cdef Buffer keys  # from the top: TOP_RACK_SCORE - score, the word's offset, the tiles left
    cdef Py_ssize_t count

    def __dealloc__(self):
        release(&self.keys)

    def __len__(self):
        return self.count

    cdef uint64_t key(self, Py_ssize_t index) except? 0:
        if not 0 <= index < self.count:
            raise IndexError(index)
        return (<uint64_t*>self.keys.data)[index]

    cpdef str word(self, Py_ssize_t index):
        return self.trie.word_at(<uint32_t>(self.key(index) >> TILE_BITS))

    cpdef int score(self, Py_ssize_t index) except -1:
        return TOP_RACK_SCORE - (self.key(index) >> TILE_BITS >> 32)

    def words(self):
        return [self.word(i) for i in range(self.count)]

    def scores(self):
        return [self.score(i) for i in range(self.count)]

    def summary(self, Py_ssize_t index):
        cdef int score = self.score(index)
        cdef int bonus = 0 if self.key(index) & low_bits(TILE_BITS) else self.bingo
        return {"word": self.word(index), "raw_score": score - bonus, "score": score}

    def letters(self, Py_ssize_t index):
        return self.trie.codes_at(<uint32_t>(self.key(index) >> TILE_BITS))

    def leave(self, Py_ssize_t index):
        cdef uint64_t left = self.key(index)
        return bytes([self.tiles[i] for i in range(self.tile_count) if left >> i & 1])

    cdef int find(self, RackSearch* search) except -1 nogil:
        cdef Watch watch = Watch(STEPS_BETWEEN_CHECKS, <PyObject*>None)
        cdef size_t queued, count = 1
        cdef int length = 0
        (<Prefix*>reserve(&search.prefixes, 4096))[0] = Prefix(
            ROOT, low_bits(self.tile_count), MAX_WORD if search.connector == NO_CONNECTOR else 0
        )
        reserve(&search.branches, 8192)
        while count:
            queued = visit_prefixes(search, count, length, &count)
            peel_branches(search, queued, count, length)
            tick(&watch, count)
            length += 1
        return 0

    cdef int rank(self, RackSearch* search) except -1 nogil:
        cdef uint64_t* keys = <uint64_t*>reserve(&self.keys, search.found_count * 8)
        cdef const Prefix* found = <Prefix*>search.found.data
        cdef uint32_t whole = value_of(search, low_bits(self.tile_count))
        cdef uint64_t score
        cdef size_t i
        for i in range(search.found_count):
            score = whole - value_of(search, found[i].left) + self.bingo * (found[i].left == 0)
            keys[i] = (TOP_RACK_SCORE - score) << 32 | self.trie.offsets[found[i].node]
            keys[i] = keys[i] << TILE_BITS | found[i].left
        sort_keys(keys, <uint64_t*>search.found.data, search.found_count)
        self.count = search.found_count
        return 0


def find_rack_words(
    Trie trie not None,
    bytes rack not None,
    bytes values not None,
    uint16_t bingo,
    tuple connector,
):
    """`connector` is None or (free squares before, letter, free squares after)."""
    cdef RackWords words = RackWords.__new__(RackWords)
    cdef RackSearch search
    cdef uint8_t tile
    if len(rack) > MAX_RACK or len(values) < MAX_LETTERS:
        raise ValueError("too many tiles, or too few values")
    words.trie = trie
    words.bingo = bingo
    search.connector, search.before, search.after = NO_CONNECTOR, -1, 0
    if connector is not None:
        search.before, tile, search.after = connector
        search.connector = words.tiles[0] = tile & LETTER_BITS
        words.tile_count = 1
    for tile in rack:
        if tile < BLANK:
            words.tiles[words.tile_count] = tile
            words.tile_count += 1
    while words.tile_count < len(rack) + (connector is not None):
        words.tiles[words.tile_count] = BLANK
        words.tile_count += 1
    search.nodes = trie.nodes
    search.prefixes = search.branches = search.found = Buffer(NULL, 0)
    search.found_count = 0
    load_tiles(&search, words.tiles, words.tile_count, values)
    try:
        with nogil:
            words.find(&search)
            words.rank(&search)
    finally:
        release(&search.prefixes)
        release(&search.branches)
        release(&search.found)
    return words
