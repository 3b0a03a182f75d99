# Every move of a position, ranked; or the best alone, by taking spans in order of promise.
#
# Both break ties alike (across before down, then by line, first square and length; an exchange
# last), so the best move is always the first of the full list.

cimport cython
from libc.stdint cimport (
    INT32_MAX, INT32_MIN, INT64_MIN, int32_t, int64_t, uint8_t, uint32_t, uint64_t,
)
from libc.stdlib cimport free

from base.bits cimport bit, has_bit, low_bits
from base.deadline cimport watch_for, watch_tick
from base.memory cimport Buffer, allocate, buffer_release, buffer_reserve
from base.sorting cimport order_by_rank
from board.board cimport Board, LineSet, every_line
from board.leaves cimport Judge, no_merit
from board.move cimport (
    Move, MoveBuffer, Rack, buffered_merits, buffered_moves, pass_move, release_moves,
)
from lexicon.tiles cimport first_letters
from wordsearch._fast cimport AnagramIndex, Deadline


cdef const uint64_t* rank_merits(
    Buffer* ranks, const int64_t* merits, size_t count
) except NULL nogil:
    """Sort keys whose low halves are the indices of the merits, highest first."""
    cdef uint64_t* keys = <uint64_t*>buffer_reserve(ranks, 2 * count * sizeof(uint64_t))
    cdef int64_t top = INT64_MIN
    cdef uint64_t rank, last = 0
    cdef size_t i
    for i in range(count):
        top = max(top, merits[i])
    for i in range(count):
        rank = min(<uint64_t>(top - merits[i]), <uint64_t>low_bits(32))
        last = max(last, rank)
        keys[i] = rank << 32 | i
    return order_by_rank(keys, count, last)


cdef const uint64_t* rank_spans(
    MoveWork* work, int64_t least_merit, size_t* count
) except NULL nogil:
    """As `rank_merits`, for those that may reach a merit."""
    cdef const int32_t* bounds = work.spans.bounds
    cdef size_t i, kept = 0, total = work.spans.count
    cdef uint64_t* keys = <uint64_t*>buffer_reserve(&work.ranks, 2 * total * sizeof(uint64_t))
    cdef int32_t top = INT32_MIN, least = INT32_MAX
    for i in range(total):
        top, least = max(top, bounds[i]), min(least, bounds[i])
    least = max(<int64_t>least, least_merit // work.judge.scale)
    for i in range(total):
        keys[kept] = <uint64_t>(<int64_t>top - bounds[i]) << 32 | i
        kept += bounds[i] >= least
    count[0] = kept
    return order_by_rank(keys, kept, <int64_t>top - least if kept else 0)


cdef struct Visit:
    Span span
    uint32_t index
    Group* group


cdef inline bint may_reach(const MoveWork* work, uint32_t index, int64_t merit) noexcept nogil:
    return <int64_t>work.spans.bounds[index] * work.judge.scale >= merit


cdef Py_ssize_t spell_batch(
    MoveWork* work, Visit* visits, const uint64_t* order, size_t count, int64_t best_merit
) except -1 nogil:
    """Make the lists of some spans, and keep those that have any spelling. Returns how many.

    Few spans need a new list, and few lists have a word, so they are sifted with no branch.
    """
    cdef uint8_t[MAX_REQUESTS] unlisted
    cdef size_t i, wanted = 0, kept = 0
    cdef Visit visit
    cdef int64_t slack, least
    for i in range(count):
        visit.index = <uint32_t>order[i]
        visit.span = work.spans.spans[visit.index]
        visit.group = group_of(&work.spans, &work.board.lines[visit.span.line], visit.span)
        visits[i], unlisted[wanted] = visit, i
        wanted += 1 - has_bit(visit.group.listed, visit.span.tile_count)
        visit.group.listed |= bit(visit.span.tile_count)
    for i in range(wanted):
        visit = visits[unlisted[i]]
        slack = <int64_t>work.spans.bounds[visit.index] * work.judge.scale - best_merit
        # A choice too poor for this span is too poor for the later ones that share its list.
        least = work.subracks.top_merit[visit.span.tile_count] - slack
        request_span(work, visit.span, visit.group, least)
    make_spellings(&work.speller, &work.subracks)
    for i in range(count):
        visits[kept] = visit = visits[i]
        kept += visit.group.first[visit.span.tile_count] < visit.group.end[visit.span.tile_count]
    return kept


cdef int find_best_move(MoveWork* work, Move* best, int64_t* best_merit) except -1 nogil:
    """Replace `best` with any move of at least `best_merit`."""
    cdef size_t j, count, taken, at = 0
    cdef Py_ssize_t i
    # Many blanks make long lists, which a move that is found early will shorten.
    cdef int blanks = work.subracks.choices[work.subracks.count - 1].tiles.blanks
    cdef size_t batch = max(MAX_REQUESTS >> 2 * max(blanks - 1, 0), 1)
    cdef const uint64_t* order = rank_spans(work, best_merit[0], &count)
    cdef MoveBuffer* found = &work.contenders
    cdef uint32_t best_index = MAX_SPANS
    cdef Visit[MAX_REQUESTS] visits
    cdef Visit visit
    cdef int64_t merit
    work.found = found
    while at < count and may_reach(work, order[at], best_merit[0]):
        taken = min(batch, count - at)
        while not may_reach(work, order[at + taken - 1], best_merit[0]):
            taken -= 1
        for i in range(spell_batch(work, visits, order + at, taken, best_merit[0])):
            visit, found.count = visits[i], 0
            if not may_reach(work, visit.index, best_merit[0]):
                return 0
            add_span_moves(work, visit.span, visit.group)
            for j in range(found.count):
                merit = buffered_merits(found)[j]
                if merit > best_merit[0] or (merit == best_merit[0] and visit.index < best_index):
                    best[0], best_merit[0] = buffered_moves(found)[j], merit
                    best_index = visit.index
        at += taken
    return 0


cdef MoveWork* begin_search(
    MoveGenerator generator, const Board* board, const Rack* rack, Judge judge, LineSet lines
) noexcept nogil:
    cdef MoveWork* work = <MoveWork*>generator.work
    work.board, work.judge, work.speller.spelling_count = board, judge, 0
    load_subracks(&work.subracks, rack, board.layout, &work.judge)
    list_spans(&work.spans, board, &work.subracks, judge.scale, lines)
    return work


@cython.final
cdef class MoveGenerator:
    """Working memory for one thread's searches of one index. A rack has at most MAX_BLANKS."""

    def __cinit__(self, AnagramIndex index not None):
        cdef MoveWork* work = <MoveWork*>allocate(sizeof(MoveWork))
        self.work, self.watch = work, &work.speller.watch
        work.speller.tables = index.tables
        work.speller.entries = index.entries
        work.speller.alphabet = first_letters(index.trie.alphabet.size)

    def __dealloc__(self):
        cdef MoveWork* work = <MoveWork*>self.work
        if work:
            buffer_release(&work.speller.probes)
            buffer_release(&work.speller.spellings)
            buffer_release(&work.fitting)
            buffer_release(&work.ranks)
            release_moves(&work.contenders)
            free(work)
        release_moves(&self.listed)

    cdef const uint64_t* list_moves(
        self, const Board* board, const Rack* rack, Judge judge, int most_exchanged,
        MoveBuffer* found,
    ) except NULL nogil:
        """Returns keys whose low halves are the moves' indices, best first."""
        cdef MoveWork* work = begin_search(self, board, rack, judge, every_line(board.layout))
        cdef const Subrack* choice
        cdef Move exchange
        cdef Span span
        cdef Group* group
        cdef int i
        work.found, found.count = found, 0
        for i in range(work.spans.count):
            span = work.spans.spans[i]
            group = group_of(&work.spans, &board.lines[span.line], span)
            if not has_bit(group.listed, span.tile_count):
                group.listed |= bit(span.tile_count)
                request_span(work, span, group, INT64_MIN)
            if has_enough_requests(&work.speller):
                make_spellings(&work.speller, &work.subracks)
        make_spellings(&work.speller, &work.subracks)
        for i in range(work.spans.count):
            span = work.spans.spans[i]
            add_span_moves(work, span, group_of(&work.spans, &board.lines[span.line], span))
        for i in range(work.subracks.count - 1 if most_exchanged else 0, 0, -1):
            choice = &work.subracks.choices[work.subracks.order[i]]
            if choice.tiles.size <= most_exchanged:
                exchange = exchange_of(&work.subracks, choice)
                keep_move(work, &exchange, choice.worth)
        watch_tick(self.watch, found.count)
        return rank_merits(&work.ranks, buffered_merits(found), found.count)

    cdef int find_best(
        self, const Board* board, const Rack* rack, Judge judge, int most_exchanged, LineSet lines,
        Move* best, int64_t* merit,
    ) except -1 nogil:
        """The best move in the lines that has at least `merit`; else an exchange, or a pass.

        `merit` is left as that of the result, which for a pass is `no_merit()`.
        """
        cdef MoveWork* work = begin_search(self, board, rack, judge, lines)
        cdef const Subrack* thrown
        cdef int64_t least = merit[0]
        best[0], merit[0] = pass_move(), no_merit()
        if most_exchanged and rack.size:
            thrown = best_exchange(&work.subracks, most_exchanged)
            best[0] = exchange_of(&work.subracks, thrown)
            if judge.terms:  # otherwise it is a last resort
                merit[0] = thrown.worth
        least = max(least, merit[0])
        find_best_move(work, best, &least)
        if best.squares:
            merit[0] = least
        return 0


cdef MoveGenerator borrow_generator(AnagramIndex index, Deadline deadline):
    """Give it back to `index.scratch` once the search has ended well."""
    cdef MoveGenerator generator = index.scratch.take() or MoveGenerator(index)
    generator.watch[0] = watch_for(deadline)
    return generator
