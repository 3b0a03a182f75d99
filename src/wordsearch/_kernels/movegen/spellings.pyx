# Lists the words that some board tiles make with some number of rack tiles, in any order.
#
# Asking for a list collects the keys that get through the filter. A few lists are then made
# together, in passes, so that each table's entries are fetched before any is read.

from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from base.bits cimport prefetch
from base.deadline cimport Watch, watch_tick
from base.memory cimport Buffer, buffer_reserve
from lexicon.tiles cimport BITS_PER_LETTER, MAX_LETTERS, Letter, LetterSet, lowest_letter
from movegen.tables cimport KEY_SIZE, LengthTables, completions_of, may_be_word

cdef enum:
    MAX_REQUESTS = 32
    ENOUGH_PROBES = 192  # for a pass to be long beside the time that a load takes
    CHOICE_SHIFT = 8
    BLANKS_SHIFT = CHOICE_SHIFT + 16


cdef struct Request:
    const LengthTables* tables
    Group* group
    int tile_count, length


cdef struct Probe:
    uint64_t key
    uint64_t origin  # from the bottom: its request, its choice of tiles, and its blanks


cdef struct Spelling:
    uint64_t blanks  # each one's letter plus 1, packed with the highest letter lowest
    uint32_t word  # an offset into the index's entries
    int32_t worth


cdef struct Speller:
    const LengthTables* tables
    const Letter* entries
    LetterSet alphabet
    Request[MAX_REQUESTS] requests
    int request_count
    Buffer probes
    size_t probe_count
    Buffer spellings
    size_t spelling_count
    Watch watch


cdef int probe_blanks(
    Speller* speller, const LengthTables* tables, Probe probe, int blanks, LetterSet letters
) except -1 nogil:
    """Try the blanks as `letters`, never going back in the alphabet, so each set is tried once."""
    cdef Probe* probes = <Probe*>buffer_reserve(
        &speller.probes, (speller.probe_count + MAX_LETTERS * MAX_LETTERS) * sizeof(Probe)
    )
    cdef Letter letter
    cdef Probe longer
    if blanks == 1:
        speller.probe_count = probe_last_blank(probes, speller.probe_count, tables, probe, letters)
        return 0
    watch_tick(&speller.watch, MAX_LETTERS)
    while letters:
        letter = lowest_letter(letters)
        longer = with_blank(probe, letter, blanks - 1)
        if blanks == 2:
            speller.probe_count = probe_last_blank(
                probes, speller.probe_count, tables, longer, letters
            )
        else:
            probe_blanks(speller, tables, longer, blanks - 1, letters)
        letters &= letters - 1
    return 0


cdef inline Probe with_blank(Probe probe, Letter letter, int blanks_left) noexcept nogil:
    probe.key += letter_keys[letter]
    probe.origin += <uint64_t>(letter + 1) << BLANKS_SHIFT + BITS_PER_LETTER * blanks_left
    return probe


cdef inline size_t probe_last_blank(
    Probe* probes, size_t count, const LengthTables* tables, Probe probe, LetterSet letters
) noexcept nogil:
    letters &= completions_of(tables, probe.key)[0] * <LetterSet>0x100000001ULL
    while letters:
        probes[count] = with_blank(probe, lowest_letter(letters), 0)
        count += may_be_word(tables, probes[count].key)
        letters &= letters - 1
    return count


cdef int request_spellings(
    Speller* speller, const Subracks* subracks, Group* group, uint64_t through, Span span,
    int64_t least_merit,
) except -1 nogil:
    """Ask for a group's list for one tile count, from the choices with at least this much merit.

    `through` is the key of the group's tiles.
    """
    cdef const LengthTables* tables = &speller.tables[span.length]
    cdef const int* starts = subracks.starts + 2 * span.tile_count
    cdef Request* request = &speller.requests[speller.request_count]
    cdef size_t before = speller.probe_count, count = before
    cdef Probe* probes = <Probe*>buffer_reserve(
        &speller.probes, (before + starts[1] - starts[0]) * sizeof(Probe)
    )
    cdef LengthTables filtering = tables[0]  # a copy, which no store can change
    cdef uint64_t key, number = speller.request_count
    cdef Probe probe
    cdef int i, blanks
    request[0] = Request(tables, group, span.tile_count, span.length)
    group.first[span.tile_count] = group.end[span.tile_count] = 0

    for i in range(starts[1], starts[2]):
        prefetch(completions_of(tables, through + subracks.keys[i]))
    for i in range(starts[0], starts[1]):
        key = through + subracks.keys[i]
        probes[count] = Probe(key, subracks.order[i] << CHOICE_SHIFT | number)
        count += may_be_word(&filtering, key) & (subracks.merits[i] >= least_merit)
    speller.probe_count = count
    for i in range(starts[1], starts[2]):
        if subracks.merits[i] >= least_merit:
            blanks = subracks.choices[subracks.order[i]].tiles.blanks
            probe = Probe(through + subracks.keys[i], subracks.order[i] << CHOICE_SHIFT | number)
            probe_blanks(speller, tables, probe, blanks, speller.alphabet)
    speller.request_count += speller.probe_count > before  # or else its list is empty already
    return 0


cdef inline bint has_enough_requests(const Speller* speller) noexcept nogil:
    return speller.request_count == MAX_REQUESTS or speller.probe_count >= ENOUGH_PROBES


cdef inline const uint32_t* bucket_of(const Speller* speller, const Probe* probe) noexcept nogil:
    cdef const LengthTables* tables = speller.requests[<uint8_t>probe.origin].tables
    return &tables.buckets[probe.key >> tables.bucket_shift]


cdef int make_spellings(Speller* speller, const Subracks* subracks) except -1 nogil:
    """All of the lists that have been asked for."""
    cdef Probe* probes = <Probe*>speller.probes.data
    cdef const Request* request
    cdef size_t i, count = speller.probe_count
    cdef const Request* last = NULL
    for i in range(count):
        prefetch(bucket_of(speller, &probes[i]))
    for i in range(count):
        prefetch(speller.entries + bucket_of(speller, &probes[i])[0])
    for i in range(count):
        request = &speller.requests[<uint8_t>probes[i].origin]
        if request != last:
            request.group.first[request.tile_count] = speller.spelling_count
            last = request
        read_bucket(speller, subracks, &probes[i], request.length)
        request.group.end[request.tile_count] = speller.spelling_count
    speller.probe_count = speller.request_count = 0
    return watch_tick(&speller.watch, 8 * count)


cdef inline int read_bucket(
    Speller* speller, const Subracks* subracks, const Probe* probe, int length
) except -1 nogil:
    cdef const Subrack* choice = &subracks.choices[<uint16_t>(probe.origin >> CHOICE_SHIFT)]
    cdef const uint32_t* bucket = bucket_of(speller, probe)
    cdef uint32_t entry = bucket[0], end = bucket[1]
    cdef size_t count = speller.spelling_count
    cdef Spelling* spellings = <Spelling*>buffer_reserve(
        &speller.spellings, (count + end - entry) * sizeof(Spelling)
    )
    cdef Spelling spelling = Spelling(probe.origin >> BLANKS_SHIFT, 0, choice.worth)
    cdef uint64_t key, wanted = probe.key
    while entry < end:
        memcpy(&key, speller.entries + entry, KEY_SIZE)
        spelling.word = entry + KEY_SIZE
        spellings[count] = spelling
        count += key == wanted
        entry += KEY_SIZE + length
    speller.spelling_count = count
    return 0
