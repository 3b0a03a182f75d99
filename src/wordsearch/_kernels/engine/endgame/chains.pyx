# The most that up to four tiles can earn in one line, laid over any number of turns.
#
# Tiles that end in one run of a line make a word there, and may have made shorter ones on the way:
# a chain, such as AT, CAT, CATS. Each tile also earns its cross-word, unless it is a corner, which
# is in a chain of the crossing line too. An arm has one corner, and a bridge is two corners.
#
# Chains that touch no old tile in their own line float. They are found once, in an empty line.

from libc.stdint cimport int16_t, int32_t, int64_t, uint64_t

from base.bits cimport bit, has_bit, low_bits, lowest_bit, popcount
from board.board cimport MAX_LINE, Layout, Line, Premiums, SquareSet, run_end, run_start
from board.placing cimport follow_tiles
from board.scoring cimport cross_weight
from lexicon.tiles cimport LetterSet, every_letter, lowest_letter
from lexicon.trie cimport ROOT, Node, NodeIndex, node_at, node_child, word_length

cdef enum:
    FEW = 4
    CHOICES = 1 << FEW
    ALL_OF_FEW = CHOICES - 1
    HIGHEST_GAIN = 8000  # stands for any more too, so that a sum of four fits in 16 bits
    NO_GAIN = -HIGHEST_GAIN


cdef struct FewTiles:
    int count
    LetterSet[CHOICES] letters  # by a mask of the tiles
    int32_t[FEW] values


cdef struct Joints:  # for tile c on a corner, and another tile t, at [(c ^ t) - 1][c]
    int16_t[FEW - 1][FEW] gains


cdef struct Chains:  # the best of a line; fewer tiles need only the start of it
    uint64_t key
    int16_t[CHOICES] whole  # with no corner, by a mask of the tiles that it takes
    SquareSet held  # the corners of arms that touch an old tile
    SquareSet armed, bridged  # the corners of short arms, and the first square of each bridge
    Joints[MAX_LINE] short_arms  # of c and t
    Joints[MAX_LINE] long_arms  # of all but t
    Joints[MAX_LINE] bridges  # from c to t


cdef struct ChainWalk:
    const Layout* layout
    const Premiums* premiums
    const FewTiles* few
    Chains* chains
    Line line  # its `tiles` has the new ones too
    SquareSet beside, hooks  # next to an old tile in the line; across it, where some tile fits
    int32_t[MAX_LINE + 1] sums  # of the old tiles before each square
    int[FEW] places, starts, tiles  # of the chain, in order; a start takes in old tiles before it
    int32_t[FEW] values
    int64_t[FEW][FEW + 1] earned  # by each stretch of its tiles alone; 0 if that is no word
    int stretches  # the tiles up to which `earned` is known


cdef inline size_t chains_size(int count) noexcept nogil:
    return sizeof(Chains) - sizeof(Joints) * MAX_LINE * (3 - (count > 2) - 2 * (count > 3))


cdef inline void clear_gains(void* gains, size_t size) noexcept nogil:
    cdef size_t i
    for i in range(size // sizeof(int16_t)):
        (<int16_t*>gains)[i] = NO_GAIN


cdef inline void raise_gain(int16_t* gain, int64_t points) noexcept nogil:
    gain[0] = max(<int64_t>gain[0], min(points, <int64_t>HIGHEST_GAIN))


cdef inline void raise_joint(Joints* joints, int corner, int other, int64_t points) noexcept nogil:
    raise_gain(&joints.gains[(corner ^ other) - 1][corner], points)


cdef int64_t best_order(
    const ChainWalk* walk, int at, int end, int64_t points, int64_t multiplier, bint after_stretch
) noexcept nogil:
    """Each tile from `at` on is laid in the last turn, or else in a stretch that came before."""
    if at == end:
        return points * multiplier
    cdef int stop, place = walk.places[at]
    cdef int64_t extra = walk.values[at] * (walk.premiums.letter[place] - 1)
    cdef int64_t best = best_order(
        walk, at + 1, end, points + extra, multiplier * walk.premiums.word[place], False
    )
    for stop in range(at + 1, at + 1 if after_stretch else end + 1):
        if walk.earned[at][stop]:
            best = max(
                best, walk.earned[at][stop] + best_order(walk, stop, end, points, multiplier, True)
            )
    return best


cdef inline void value_stretch(ChainWalk* walk, int first, int end, bint is_word) noexcept nogil:
    """The shorter stretches within it have been valued."""
    cdef int i, start = walk.starts[first], stop = run_end(walk.line.occupied, walk.places[end - 1])
    cdef int64_t face = walk.sums[stop] - walk.sums[start]
    cdef NodeIndex index
    walk.earned[first][end] = 0
    if not is_word and stop - start > 1:
        index = follow_tiles(walk.layout.nodes, ROOT, &walk.line, start, stop)
        is_word = word_length(node_at(walk.layout.nodes, index)) != 0
    if is_word:
        for i in range(first, end):
            face += walk.values[i]
        walk.earned[first][end] = best_order(walk, first, end, face, 1, False)


cdef void note_chain(ChainWalk* walk, int count, int used, int misfits) noexcept nogil:
    """`misfits` has a bit for each of its tiles that the cross-check refuses."""
    cdef const Line* line = &walk.line
    cdef Chains* chains = walk.chains
    cdef int64_t[FEW] crossing
    cdef int i, end, place, tile, spare = walk.few.count - count
    for end in range(walk.stretches + 1, count + 1):
        for i in range(end - 1, -1, -1):
            value_stretch(walk, i, end, end - i == count)
    walk.stretches = count
    cdef int64_t words = walk.earned[0][count], points = words
    for i in range(count):
        place = walk.places[i]
        crossing[i] = line.points[place] + walk.values[i] * cross_weight(line, walk.premiums, place)
        points += crossing[i]
    if not misfits:
        raise_gain(&chains.whole[used], points)
    if count == 2 and spare == 2:
        raise_joint(&chains.bridges[walk.places[0]], walk.tiles[0], walk.tiles[1], words)
        chains.bridged |= bit(walk.places[0])
    for i in range(count if count > 1 and spare else 0):
        if misfits & ~bit(i):
            continue
        place, tile = walk.places[i], walk.tiles[i]
        chains.held |= bit(place)
        if count == 2:
            chains.armed |= bit(place)
            raise_joint(&chains.short_arms[place], tile, walk.tiles[1 - i], points - crossing[i])
        else:
            raise_joint(&chains.long_arms[place], tile, lowest_bit(~used), points - crossing[i])


cdef inline bint reaches_board(const ChainWalk* walk, int place, int tiles) noexcept nogil:
    return (walk.beside | walk.hooks) >> place & low_bits(tiles) != 0


cdef void grow_chain(
    ChainWalk* walk, int count, int place, Node node, int used, int misfits, bint attached
) noexcept nogil:
    """Try each tile that is not used on an empty square. Each misfit needs a tile to mend it."""
    cdef const FewTiles* few = walk.few
    cdef LetterSet letters, allowed = walk.line.allowed[place], possible = node.mask, onward = 0
    cdef int tile, letter, taken, refused, end = run_end(walk.line.occupied, place)
    cdef int spare = few.count - count - 1 - <int>popcount(misfits)
    cdef bint attaches
    cdef NodeIndex index
    cdef Node reached
    attached |= has_bit(walk.beside, place)
    if spare < (1 if count else 2) or not (attached or reaches_board(walk, end, spare - 1)):
        possible &= allowed
    if end < walk.premiums.size:
        onward = walk.line.allowed[end] if spare == 1 else every_letter()
    walk.places[count], walk.starts[count] = place, run_start(walk.line.occupied, place)
    for tile in range(few.count):
        letters, taken = possible & few.letters[bit(tile) & ~used], used | bit(tile)
        walk.tiles[count], walk.values[count] = tile, few.values[tile]
        while letters:
            walk.line.tiles[place] = letter = lowest_letter(letters)
            letters &= letters - 1
            index = follow_tiles(
                walk.layout.nodes, node_child(node, letter), &walk.line, place + 1, end
            )
            if index == ROOT:
                continue
            reached, refused = node_at(walk.layout.nodes, index), not has_bit(allowed, letter)
            attaches = attached or (has_bit(walk.hooks, place) and not refused)
            walk.stretches = min(walk.stretches, count)
            if attaches and word_length(reached) > 1:
                note_chain(walk, count + 1, taken, misfits | refused << count)
            if spare > refused and reached.mask & onward & few.letters[ALL_OF_FEW ^ taken]:
                grow_chain(
                    walk, count + 1, end, reached, taken, misfits | refused << count, attaches
                )


cdef inline void copy_joints(
    Joints* joints, const Joints* source, SquareSet places, int size
) noexcept nogil:
    clear_gains(joints, size * sizeof(Joints))
    while places:
        joints[lowest_bit(places)] = source[lowest_bit(places)]
        places &= places - 1


cdef inline void take_floating(ChainWalk* walk, const Chains* floating) noexcept nogil:
    """Begin with those chains, wherever one might have room."""
    cdef Chains* chains = walk.chains
    cdef int size = walk.premiums.size
    cdef SquareSet free = low_bits(size) & ~(walk.line.occupied | walk.beside)
    cdef SquareSet plain = free & ~walk.line.crossed, twos = plain & plain >> 1
    if walk.few.count > 2:
        chains.armed = floating.armed & free & (plain << 1 | plain >> 1)
        copy_joints(chains.short_arms, floating.short_arms, chains.armed, size)
    if walk.few.count > 3:
        chains.bridged = floating.bridged & free & free >> 1
        copy_joints(chains.bridges, floating.bridges, chains.bridged, size)
        free &= twos << 2 | plain << 1 & plain >> 1 | twos >> 1
        copy_joints(chains.long_arms, floating.long_arms, free, size)


cdef void find_chains(
    Chains* chains, const Layout* layout, int number, const FewTiles* few, const Line* line,
    const Chains* floating,
) noexcept nogil:
    """Given no line, it finds the floating chains."""
    cdef ChainWalk walk
    cdef bint floats = line == NULL
    cdef int place, size = layout.premiums[number].size
    cdef NodeIndex index
    line = &layout.empty_line if floats else line
    walk.layout = layout
    walk.premiums = &layout.premiums[number]
    walk.few, walk.chains, walk.line = few, chains, line[0]
    walk.beside = (line.occupied << 1 | line.occupied >> 1) & ~line.occupied & low_bits(size)
    walk.sums[0] = walk.stretches = walk.hooks = chains.held = chains.armed = chains.bridged = 0
    for place in range(size):
        walk.sums[place + 1] = walk.sums[place] + line.points[place] * has_bit(line.occupied, place)
        walk.hooks |= <SquareSet>(line.allowed[place] & few.letters[ALL_OF_FEW] != 0) << place
    walk.hooks &= line.crossed
    clear_gains(chains.whole, sizeof(chains.whole))
    if floats:
        clear_gains(chains.short_arms, chains_size(few.count) - chains_size(0))
    else:
        take_floating(&walk, floating)
    for place in range(size):
        if has_bit(line.occupied, place) or not (floats or reaches_board(&walk, place, few.count)):
            continue
        index = follow_tiles(layout.nodes, ROOT, line, run_start(line.occupied, place), place)
        if index != ROOT or not has_bit(line.occupied << 1, place):
            grow_chain(&walk, 0, place, node_at(layout.nodes, index), 0, 0, floats)
