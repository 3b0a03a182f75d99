# Turns a span's word list into moves: keeps the words that agree with its squares, scores them,
# and tries each way to place their blanks.

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t

from base.bits cimport has_bit, low_bits, lowest_bit
from base.deadline cimport watch_tick
from base.memory cimport Buffer, buffer_reserve, buffer_resize
from board.board cimport Board, Layout, Line, Premiums, SquareSet
from board.leaves cimport Judge, merit_of
from board.move cimport Move, MoveBuffer, buffered_merits, buffered_moves, pass_move
from board.scoring cimport Tariff, fixed_points, square_weight, tariff_of
from lexicon.tiles cimport BITS_PER_LETTER, LETTER_MASK, LOWER_CASE, MAX_RACK, Letter, LetterSet

from wordsearch._errors import LimitError

cdef enum:
    MAX_MOVES = 10_000_000


cdef struct MoveWork:
    const Board* board
    Judge judge
    Subracks subracks
    Spans spans
    Speller speller
    Buffer fitting  # uint32 indices of spellings
    Buffer ranks  # sort keys
    MoveBuffer contenders  # for the best move
    MoveBuffer* found
    int32_t[MAX_RACK] weights  # what the current span multiplies each new tile by


cdef int too_many_moves() except -1 with gil:
    raise LimitError(f"the position has more than the limit of {MAX_MOVES:,} moves")


cdef inline int keep_move(MoveWork* work, const Move* move, int32_t worth) except -1 nogil:
    cdef MoveBuffer* found = work.found
    cdef size_t room, count = found.count
    if (count + 1) * sizeof(Move) > found.moves.capacity:
        if count >= MAX_MOVES:
            too_many_moves()
        room = min(2 * count + 2048, <size_t>MAX_MOVES)
        buffer_reserve(&found.merits, room * sizeof(int64_t))
        buffer_resize(&found.moves, room * sizeof(Move))
    buffered_moves(found)[count] = move[0]
    buffered_merits(found)[count] = merit_of(&work.judge, move.score, worth)
    found.count = count + 1
    return 0


cdef int place_blanks(
    MoveWork* work, Move* move, Spelling spelling, uint32_t open_tiles
) except -1 nogil:
    """Make the next blank each of `open_tiles` that has its letter."""
    cdef Letter letter = (spelling.blanks & LETTER_MASK) - 1
    cdef int32_t value = work.board.layout.values[letter]
    cdef uint32_t i, choices = 0
    for i in range(move.tile_count):
        choices |= <uint32_t>(move.tiles[i] == letter) << i
    choices &= open_tiles
    spelling.blanks >>= BITS_PER_LETTER
    while choices:
        i = lowest_bit(choices)
        choices &= choices - 1
        move.tiles[i] = letter + LOWER_CASE
        move.score -= value * work.weights[i]
        if spelling.blanks == 0:
            keep_move(work, move, spelling.worth)
        elif <int>(spelling.blanks & LETTER_MASK) == letter + 1:  # equal blanks go left to right
            place_blanks(work, move, spelling, choices)
        else:
            place_blanks(work, move, spelling, low_bits(MAX_RACK))
        move.tiles[i] = letter
        move.score += value * work.weights[i]
    return 0


cdef size_t keep_fitting(
    uint32_t* fitting, const Speller* speller, const Line* line, Span span, uint32_t first,
    uint32_t end,
) noexcept nogil:
    """The spellings that every tile and cross-word on the span allows, one square at a time."""
    cdef const Spelling* spellings = <Spelling*>speller.spellings.data
    cdef SquareSet squares = (line.occupied | line.crossed) >> span.start & low_bits(span.length)
    cdef uint32_t square = lowest_bit(squares) if squares else 0
    cdef LetterSet allowed = line.allowed[span.start + square]
    cdef const Letter* letters = speller.entries + square
    cdef size_t i, before, count = 0
    for i in range(first, end):
        fitting[count] = i
        count += has_bit(allowed, letters[spellings[i].word])
    squares &= squares - 1
    while squares and count:
        square = lowest_bit(squares)
        squares &= squares - 1
        allowed, letters = line.allowed[span.start + square], speller.entries + square
        before, count = count, 0
        for i in range(before):
            fitting[count] = fitting[i]
            count += has_bit(allowed, letters[spellings[fitting[i]].word])
    return count


cdef inline int request_span(
    MoveWork* work, Span span, Group* group, int64_t least_merit
) except -1 nogil:
    cdef const uint64_t* keys = &work.spans.keys[span.line][span.start]
    return request_spellings(
        &work.speller, &work.subracks, group, keys[span.length] - keys[0], span, least_merit
    )


cdef int add_span_moves(MoveWork* work, Span span, const Group* group) except -1 nogil:
    cdef const Line* line = &work.board.lines[span.line]
    cdef uint32_t first = group.first[span.tile_count], end = group.end[span.tile_count]
    if first == end:
        return 0

    cdef uint32_t* fitting = <uint32_t*>buffer_reserve(
        &work.fitting, (end - first) * sizeof(uint32_t)
    )
    cdef size_t i, count = keep_fitting(fitting, &work.speller, line, span, first, end)
    if count == 0:
        return 0
    cdef const Layout* layout = work.board.layout
    cdef const Premiums* premiums = &layout.premiums[span.line]
    cdef Tariff tariff = tariff_of(line, premiums, span.start, span.start + span.length)
    cdef int32_t points = fixed_points(layout, tariff, span.tile_count)
    cdef uint8_t[MAX_RACK] offsets  # of the new tiles, in the word
    cdef const Letter* word
    cdef Spelling spelling
    cdef Move move = pass_move()
    cdef SquareSet squares = ~line.occupied & low_bits(span.length) << span.start
    cdef size_t found_before = work.found.count
    cdef int32_t score
    cdef int tile
    move.line, move.squares, move.tile_count = span.line, squares, span.tile_count
    for tile in range(span.tile_count):
        offsets[tile] = lowest_bit(squares) - span.start
        work.weights[tile] = square_weight(line, premiums, lowest_bit(squares), tariff.multiplier)
        squares &= squares - 1
    for i in range(count):
        spelling = (<Spelling*>work.speller.spellings.data)[fitting[i]]
        word, score = work.speller.entries + spelling.word, points
        for tile in range(span.tile_count):
            move.tiles[tile] = word[offsets[tile]]
            score += layout.values[word[offsets[tile]]] * work.weights[tile]
        move.score = score
        if spelling.blanks:
            place_blanks(work, &move, spelling, low_bits(MAX_RACK))
        else:
            keep_move(work, &move, spelling.worth)
    return watch_tick(&work.speller.watch, end - first + work.found.count - found_before)
