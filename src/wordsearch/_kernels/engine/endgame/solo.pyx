# A ceiling on what a player with a few tiles can gain if the other only passes.
#
# The other can always pass, so this bounds any position. It matters when they are stuck, say with
# a Q: most of such a search would be one player laying a tile a turn, in every order.
#
# Tiles that share no word cannot help each other, and those that do are a chain, or chains that
# meet at corners. So the best chains of each line are all that is needed, and they are cached.

from libc.stdint cimport int16_t, int32_t, uint64_t

from base.bits cimport has_bit, popcount, prefetch
from base.hashing cimport hash_scramble
from base.memory cimport allocate_table
from board.board cimport MAX_LINES, Board, line_count

cdef enum:
    RECENT_BITS = 6
    FLOATING_SLOTS = 8
    FIRST_SHELVES = 8


cdef struct Recent:  # spares working out the key of a line that has not changed
    uint64_t version, key


cdef struct Shelves:  # each has a slot for every line, so none is lost while a board is in view
    char* start
    size_t slots
    size_t count, misses  # it starts with few, so that a short search touches little memory


cdef struct ChainCache:
    void* memory
    Shelves[FEW + 1] by_tiles
    Recent[1 << RECENT_BITS][MAX_LINES] recent  # by a hash of the tiles


cdef int allocate_chains(ChainCache* cache, size_t size) except -1 nogil:
    """Half of it is for four tiles, a quarter for three, and so on."""
    cdef size_t total = 0
    cdef int tiles
    for tiles in range(1, FEW + 1):
        cache.by_tiles[tiles].slots = max(
            (size >> FEW + 1 - tiles) // chains_size(tiles), <size_t>MAX_LINES + FLOATING_SLOTS
        )
        total += cache.by_tiles[tiles].slots * chains_size(tiles)
    cdef char* start = <char*>allocate_table(total, &cache.memory)
    for tiles in range(1, FEW + 1):
        cache.by_tiles[tiles].start = start
        start += cache.by_tiles[tiles].slots * chains_size(tiles)
    return 0


cdef inline FewTiles few_tiles(const Side* side, Slots rack) noexcept nogil:
    cdef FewTiles few
    cdef int i, choice
    few.count, few.letters[0] = popcount(rack), 0
    for i in range(FEW):
        few.values[i] = side.value[rack & -rack]
        for choice in range(1 << i):
            few.letters[choice | 1 << i] = few.letters[choice] | side.letters[rack & -rack]
        rack &= rack - 1
    return few


cdef inline Chains* shelved(
    const Shelves* shelves, int width, int tiles, int number, uint64_t key
) noexcept nogil:
    cdef size_t slot = ((key >> 32) * shelves.count >> 32) * width + number
    return <Chains*>(shelves.start + slot * chains_size(tiles))


cdef void fetch_chains(
    Chains** found, ChainCache* cache, const Board* board, const uint64_t* versions,
    const FewTiles* few, uint64_t seed,
) noexcept nogil:
    """For every line. The seed stands for the tiles, and a version for all that is in a line."""
    cdef Recent* recent = cache.recent[seed >> 64 - RECENT_BITS]
    cdef Shelves* shelves = &cache.by_tiles[few.count]
    cdef int i, lines = line_count(board.layout), width = lines + FLOATING_SLOTS
    cdef uint64_t[MAX_LINES] keys
    cdef uint64_t key
    cdef Chains* floating = NULL
    if shelves.misses >= shelves.count * width // 2:
        shelves.count, shelves.misses = max(4 * shelves.count, <size_t>FIRST_SHELVES), 0
    shelves.count = min(shelves.count, shelves.slots // width)
    for i in range(lines):
        if recent[i].version == versions[i] ^ seed:
            keys[i] = recent[i].key
        else:
            keys[i] = line_key(&board.lines[i], few.letters[ALL_OF_FEW], seed)
            if versions[i] != board.key:  # the last move's lines will not be met again
                recent[i] = Recent(versions[i] ^ seed, keys[i])
        found[i] = shelved(shelves, width, few.count, i, keys[i])
        prefetch(found[i])
    for i in range(lines):
        if found[i].key == keys[i]:
            continue
        if few.count > 2:
            key = hash_scramble(seed + i)
            floating = shelved(shelves, width, few.count, lines + key % FLOATING_SLOTS, key)
            if floating.key != key:
                floating.key = key
                find_chains(floating, board.layout, i, few, NULL, NULL)
        found[i].key = keys[i]
        find_chains(found[i], board.layout, i, few, &board.lines[i], floating)
        shelves.misses += 1


cdef inline int32_t best_ending(
    const int16_t* best, const FewTiles* few, int32_t theirs
) noexcept nogil:
    """By going out or by being left with tiles, from the best for each mask that goes together."""
    cdef int32_t[CHOICES] total
    cdef int i, laid, part, rack = (1 << few.count) - 1
    cdef int32_t ending, ceiling = IMPOSSIBLE
    for laid in range(rack + 1):
        if best[laid] >= HIGHEST_GAIN:
            return -IMPOSSIBLE
        total[laid], part = IMPOSSIBLE if laid else 0, laid
        while part:
            if best[part] >= 0:
                total[laid] = max(total[laid], best[part] + total[laid ^ part])
            part = (part - 1) & laid
        ending = 2 * theirs if laid == rack else theirs
        for i in range(few.count):
            ending -= 0 if has_bit(laid, i) else few.values[i]
        ceiling = max(ceiling, total[laid] + ending)
    return ceiling


cdef int32_t solo_ceiling(
    ChainCache* cache, const Board* board, const uint64_t* versions, const FewTiles* few,
    uint64_t seed, int32_t theirs,
) noexcept nogil:
    """On a board that has tiles. `theirs` is the value of the other rack."""
    cdef Chains* lines[MAX_LINES]
    cdef int16_t[CHOICES] best
    cdef int32_t bonus = board.layout.bingo_bonus * (few.count >= board.layout.rack_size)
    cdef int i, number
    fetch_chains(lines, cache, board, versions, few, seed)
    clear_gains(best, sizeof(best))
    for number in range(line_count(board.layout)):
        for i in range(CHOICES):
            best[i] = max(best[i], lines[number].whole[i])
    if few.count > 2:
        join_arms(best, lines, board.layout, few.count)
    if few.count > 3:
        raise_gain(&best[ALL_OF_FEW], join_bridges(lines, board))
    return bonus + best_ending(best, few, theirs)
