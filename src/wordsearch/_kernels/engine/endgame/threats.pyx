# Replies that a move leaves as they are, unless it puts a tile in their zone.

from libc.stdint cimport int32_t
from libc.string cimport memset

from base.bits cimport bit, lowest_bit
from board.board cimport (
    MAX_LINES, Board, Layout, SquareSet, line_across, line_place, run_end, run_start,
)
from board.move cimport Move
from board.scoring cimport move_end, move_start

cdef enum:
    MAX_THREATS = 12


cdef struct Threat:
    int32_t score
    SquareSet[MAX_LINES] zone


cdef void mark_zone(Threat* threat, const Board* board, const Move* move) noexcept nogil:
    """Its own squares, and the first empty square on each side of each word that it makes."""
    cdef const Layout* layout = board.layout
    cdef SquareSet occupied, squares = move.squares
    cdef int place, crossing, here = line_place(layout, move.line)
    memset(threat.zone, 0, sizeof(threat.zone))
    threat.score = move.score
    mark_square(threat, layout, move.line, move_start(board, move) - 1)
    mark_square(threat, layout, move.line, move_end(board, move))
    while squares:
        place = lowest_bit(squares)
        squares &= squares - 1
        crossing = line_across(layout, move.line, place)
        occupied = board.lines[crossing].occupied
        mark_square(threat, layout, move.line, place)
        mark_square(threat, layout, crossing, run_start(occupied, here) - 1)
        mark_square(threat, layout, crossing, run_end(occupied, here))


cdef inline void mark_square(
    Threat* threat, const Layout* layout, int line, int place
) noexcept nogil:
    if 0 <= place < layout.premiums[line].size:
        threat.zone[line] |= bit(place)
        threat.zone[line_across(layout, line, place)] |= bit(line_place(layout, line))


cdef int list_threats(
    Threat* threats, const Lookahead* ahead, const Frame* frame, int player
) noexcept nogil:
    """The player's best ways to go out that lie in different places, best first."""
    cdef const Move* moves = stacked(&ahead.stack, frame.listings[player].first)
    cdef const Move* chosen[MAX_THREATS + 1]
    cdef const Move* move
    cdef int at, count = 0
    cdef size_t i
    if frame.board.tile_count == 0:  # an opening is no longer legal after any other
        return 0
    for i in range(frame.listings[player].count):
        move = &moves[i]
        if move.slots != frame.racks[player]:
            continue
        at = 0
        while at < count and (chosen[at].squares != move.squares or chosen[at].line != move.line):
            at += 1
        if at < count and chosen[at].score >= move.score:
            continue
        count += at == count < MAX_THREATS
        while at and chosen[at - 1].score < move.score:
            chosen[at] = chosen[at - 1]
            at -= 1
        chosen[at] = move
    for at in range(count):
        mark_zone(&threats[at], &frame.board, chosen[at])
    return count


cdef inline int32_t surviving_threat(
    const Threat* threats, int count, const Move* move
) noexcept nogil:
    """The score of the best that a move does not touch."""
    cdef int i
    for i in range(count):
        if not threats[i].zone[move.line] & move.squares:
            return threats[i].score
    return IMPOSSIBLE


cdef const Move* heaviest_reply(
    const Lookahead* ahead, const Frame* frame, int player, const SquareSet* avoided
) noexcept nogil:
    """Of those that score and do not go out, what does most for a player who will be caught."""
    cdef const Move* moves = stacked(&ahead.stack, frame.listings[player].first)
    cdef const Move* reply = NULL
    cdef const Move* move
    cdef int32_t worth, best = 0
    cdef size_t i
    for i in range(frame.listings[player].count):
        move = &moves[i]
        worth = move.score + 2 * ahead.sides[player].value[move.slots]
        if worth > best and move.score and move.slots != frame.racks[player]:
            if not avoided[move.line] & move.squares:
                reply, best = move, worth
    return reply
