# `visit` and `peel` of grid_levels.pyx, eight entries at a time.
#
# "Store, then advance by 0 or 1" becomes "pack the chosen lanes, store all eight, advance by their
# number". Loads and stores may run up to eight entries past the end, which LEVEL_ROOM allows for.

cdef extern from "avx2.h" nogil:
    ctypedef uint32_t Lanes "ws_lanes"
    uint32_t[256][8] packing "ws_packing"
    Lanes splat "ws_splat"(uint32_t value)
    Lanes load "ws_load"(const uint32_t* source)
    void store "ws_store"(uint32_t* target, Lanes lanes)
    Lanes permute "ws_permute"(Lanes lanes, Lanes index)
    Lanes look_up "ws_look_up"(const uint32_t* table, Lanes index, bint wide)
    uint32_t zero_lanes "ws_zero_lanes"(Lanes lanes)
    Lanes bit_index "ws_bit_index"(Lanes single)
    Lanes popcounts "ws_popcounts"(Lanes lanes)
    void load_pairs "ws_load_pairs"(const void* pairs, const uint32_t* at, Lanes* low, Lanes* high)
    int count_lanes "ws_count_lanes"(uint32_t selection)


cdef void fill_packing() noexcept:
    cdef uint32_t selection, lane
    for selection in range(256):
        for lane in range(8):
            if selection >> lane & 1:
                packing[selection][popcount(selection & low_bits(lane))] = lane


fill_packing()


cdef int visit_avx2 "ws_visit_avx2"(Levels* levels, const void* nodes, int count) noexcept nogil:
    cdef Lanes mask, link, reach, candidates, order
    cdef Lanes tails = splat(levels.tails), length_bits = splat(MAX_WORD)
    cdef uint32_t chosen, triple
    cdef Py_ssize_t i, queued = 0, words = 0
    cdef bint many_letters = levels.alphabet_size > 27
    store(levels.node + count, splat(ROOT))  # spare lanes end no word and reach nothing
    store(levels.reach + count, splat(0))
    for i in range(0, count, 8):
        load_pairs(nodes, levels.node + i, &mask, &link)
        reach = load(levels.reach + i)

        chosen = zero_lanes(reach & tails) & ~zero_lanes(link & length_bits)
        store(levels.words + words, permute(load(levels.node + i), load(packing[chosen])))
        words += count_lanes(chosen)

        candidates = splat(0)
        for triple in range(9):
            candidates |= permute(load(levels.holding_by_triple[triple]), mask >> 3 * triple)
        if many_letters:
            for triple in range(9, 11):
                candidates |= permute(load(levels.holding_by_triple[triple]), mask >> 3 * triple)
        candidates &= reach

        chosen = zero_lanes(candidates) ^ 255
        order = load(packing[chosen])
        store(levels.queue_mask + queued, permute(mask, order))
        store(levels.queue_first_child + queued, permute(link >> <uint32_t>LENGTH_BITS, order))
        store(levels.queue_candidates + queued, permute(candidates, order))
        store(levels.queue_visited + queued, permute(load(levels.visited + i), order))
        queued += count_lanes(chosen)
    levels.word_count = words
    return queued


cdef int peel_avx2 "ws_peel_avx2"(Levels* levels, int queued) noexcept nogil:
    cdef Lanes mask, first, candidates, visited, taken, vertex, order
    cdef uint32_t chosen
    cdef int lanes, i = 0
    cdef bint wide = levels.vertex_count > 16
    while i < queued:
        if queued > LEVEL_LIMIT:
            return OVERFLOW
        lanes = min(queued - i, 8)
        mask = load(levels.queue_mask + i)
        first = load(levels.queue_first_child + i)
        candidates = load(levels.queue_candidates + i)
        visited = load(levels.queue_visited + i)
        taken = candidates & (splat(0) - candidates)
        vertex = bit_index(taken)
        store(
            levels.node + i, first + popcounts(mask & look_up(levels.letters_below, vertex, wide))
        )
        store(levels.reach + i, look_up(levels.adjacent, vertex, wide) & ~visited)
        store(levels.visited + i, visited | taken)

        candidates ^= taken
        chosen = ~zero_lanes(candidates) & low_bits(lanes)
        order = load(packing[chosen])
        store(levels.queue_mask + queued, permute(mask, order))
        store(levels.queue_first_child + queued, permute(first, order))
        store(levels.queue_candidates + queued, permute(candidates, order))
        store(levels.queue_visited + queued, permute(visited, order))
        queued += count_lanes(chosen)
        i += lanes
    return queued
