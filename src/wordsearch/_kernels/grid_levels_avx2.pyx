# `visit` and `peel` of grid_levels.pyx, eight entries at a time.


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
        prefetch_nodes(nodes, levels.node + i + 16)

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
