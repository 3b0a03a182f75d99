# Sorts 64-bit keys. Results are packed so that their order as integers is the order shown.

cdef enum:
    FEW_KEYS = 24


cdef inline void insertion_sort(uint64_t* keys, size_t count) noexcept nogil:
    cdef size_t i, j
    cdef uint64_t key
    for i in range(1, count):
        key = keys[i]
        j = i
        while j and keys[j - 1] > key:
            keys[j] = keys[j - 1]
            j -= 1
        keys[j] = key


cdef void sort_keys(uint64_t* keys, uint64_t* spare, size_t count) noexcept nogil:
    """Radix sort from the highest byte that differs. `spare` has room for `count` keys."""
    cdef uint32_t[257] ends
    cdef uint64_t differing = 0
    cdef size_t i, start = 0
    cdef int shift = 0
    cdef uint32_t digit, digits = 64 if count < 128 else 256
    if count <= FEW_KEYS:
        insertion_sort(keys, count)
        return
    for i in range(count):
        differing |= keys[i] ^ keys[0]
    if differing == 0:
        return
    while differing >> shift >= digits:
        shift += 1
    memset(ends, 0, (digits + 1) * sizeof(uint32_t))
    for i in range(count):
        ends[(keys[i] >> shift & (digits - 1)) + 1] += 1
    for digit in range(digits):
        ends[digit + 1] += ends[digit]
    for i in range(count):
        digit = keys[i] >> shift & (digits - 1)
        spare[ends[digit]] = keys[i]
        ends[digit] += 1
    memcpy(keys, spare, count * sizeof(uint64_t))
    for digit in range(digits):
        if ends[digit] - start > FEW_KEYS:
            sort_keys(keys + start, spare, ends[digit] - start)
        start = ends[digit]
    insertion_sort(keys, count)  # only small buckets are left unsorted


cdef enum:
    DIGIT_BITS = 11


cdef const uint64_t* order_by_rank(uint64_t* keys, size_t count, uint32_t last) noexcept nogil:
    """Stable counting sort by the high halves, which are at most `last`.

    `keys` has room for twice `count`, and the result lies in one half or the other.
    """
    cdef uint32_t[(1 << DIGIT_BITS) + 1] starts
    cdef uint64_t* target = keys + count
    cdef uint32_t digit, digits
    cdef int shift = 32
    cdef size_t i
    while last:
        digits = min(last, low_bits(DIGIT_BITS)) + 1
        memset(starts, 0, (digits + 1) * sizeof(uint32_t))
        for i in range(count):
            starts[(keys[i] >> shift & low_bits(DIGIT_BITS)) + 1] += 1
        for digit in range(digits):
            starts[digit + 1] += starts[digit]
        for i in range(count):
            digit = keys[i] >> shift & low_bits(DIGIT_BITS)
            target[starts[digit]] = keys[i]
            starts[digit] += 1
        keys, target = target, keys
        last >>= DIGIT_BITS
        shift += DIGIT_BITS
    return keys
