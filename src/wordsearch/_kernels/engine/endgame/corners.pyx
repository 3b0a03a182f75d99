# Joins the chains of crossing lines at their corners. Four tiles can do that in four shapes:
#
#   two short arms   a long arm and a short   a bridge between short arms   four bridges
#        c t                 t c t                      t c                     c c
#        t                     t                          c t                   c c
#
# A blank on a corner may be a different letter each way, which only makes the best higher.

from libc.stdint cimport int16_t

from base.bits cimport bit, has_bit, lowest_bit
from board.board cimport (
    Board, Layout, SquareSet, line_across, line_count, line_place, run_end, runs_down,
)


cdef inline void join_for_three(
    Joints* best, const Joints* one, const Joints* other
) noexcept nogil:
    """Two short arms, by the tile that neither takes."""
    cdef int j, c
    for j in range(FEW - 1):
        for c in range(FEW):
            best.gains[j][c] = max(
                best.gains[j][c],
                <int16_t>(one.gains[(j + 1) % 3][c] + other.gains[(j + 2) % 3][c]),
                <int16_t>(one.gains[(j + 2) % 3][c] + other.gains[(j + 1) % 3][c]),
            )


cdef inline void join_for_four(Joints* best, const Joints* one, const Joints* other) noexcept nogil:
    cdef int j, c
    for j in range(FEW - 1):
        for c in range(FEW):
            best.gains[j][c] = max(best.gains[j][c], <int16_t>(one.gains[j][c] + other.gains[j][c]))


cdef void join_arms(int16_t* best, Chains** lines, const Layout* layout, int count) noexcept nogil:
    """Raises the best for each mask of tiles. One arm or the other must hold on to the board."""
    cdef Joints threes, fours
    cdef const Chains* one
    cdef const Chains* other
    cdef SquareSet corners
    cdef int j, c, number, place, here
    clear_gains(&threes, sizeof(Joints))
    clear_gains(&fours, sizeof(Joints))
    for number in range(line_count(layout)):
        one, here = lines[number], line_place(layout, number)
        corners = one.held
        while corners:
            place = lowest_bit(corners)
            corners &= corners - 1
            other = lines[line_across(layout, number, place)]
            join_for_three(&threes, &one.short_arms[place], &other.short_arms[here])
            if count == FEW:
                join_for_four(&fours, &one.long_arms[place], &other.short_arms[here])
                join_for_four(&fours, &one.short_arms[place], &other.long_arms[here])
    for j in range(FEW - 1):
        for c in range(FEW):
            raise_gain(&best[ALL_OF_FEW ^ bit(c ^ j + 1)], threes.gains[j][c])
            raise_gain(&best[ALL_OF_FEW], fours.gains[j][c])


cdef inline int best_across(
    const Joints* bridge, const Joints* first, const Joints* second, const Joints* opposite
) noexcept nogil:
    """A bridge with a chain of two from each corner, and any bridge that joins their far ends."""
    cdef int j, k, c, gain, best = NO_GAIN
    for j in range(1, FEW):
        for c in range(FEW):
            if bridge.gains[j - 1][c] < 0:
                continue
            for k in range(1, FEW):
                gain = bridge.gains[j - 1][c] + first.gains[k - 1][c] + second.gains[k - 1][c ^ j]
                if k != j:
                    best = max(best, gain + (opposite.gains[j - 1][c ^ k] if opposite else 0))
    return best


cdef inline int best_loop(
    Chains** lines, const Board* board, int row, int first, int second
) noexcept nogil:
    """Of four bridges, with this one at the top. Both of its columns have one that starts here."""
    cdef int left = board.layout.rows + first, right = board.layout.rows + second
    cdef int below = run_end(board.lines[left].occupied, row)
    if (
        below == run_end(board.lines[right].occupied, row)
        and has_bit(lines[below].bridged, first)
        and second == run_end(board.lines[below].occupied, first)
        and (anchors_of(board, row) | anchors_of(board, below)) & (bit(first) | bit(second))
    ):
        return best_across(
            &lines[row].bridges[first],
            &lines[left].bridges[row],
            &lines[right].bridges[row],
            &lines[below].bridges[first],
        )
    return NO_GAIN


cdef int join_bridges(Chains** lines, const Board* board) noexcept nogil:
    cdef const Layout* layout = board.layout
    cdef SquareSet firsts, anchors
    cdef const Chains* one
    cdef const Chains* other
    cdef const Joints* bridge
    cdef int number, here, first, second, best = NO_GAIN
    for number in range(line_count(layout)):
        firsts, here = lines[number].bridged, line_place(layout, number)
        anchors = anchors_of(board, number)
        while firsts:
            first = lowest_bit(firsts)
            firsts &= firsts - 1
            second = run_end(board.lines[number].occupied, first)
            one = lines[line_across(layout, number, first)]
            other = lines[line_across(layout, number, second)]
            bridge = &lines[number].bridges[first]
            if has_bit(one.armed & other.armed, here) and (
                anchors & (bit(first) | bit(second)) or has_bit(one.held | other.held, here)
            ):
                best = max(
                    best, best_across(bridge, &one.short_arms[here], &other.short_arms[here], NULL)
                )
            if has_bit(one.bridged & other.bridged, here) and not runs_down(layout, number):
                best = max(best, best_loop(lines, board, number, first, second))
    return best
