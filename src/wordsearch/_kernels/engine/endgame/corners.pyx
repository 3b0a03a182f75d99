# Joins the chains of crossing lines at their corners. Four tiles can do that in four shapes:
#
#   two short arms   a long arm and a short   a bridge between short arms   four bridges
#        c t                 t c t                      t c                     c c
#        t                     t                          c t                   c c
#
# A blank on a corner may be a different letter each way, which only makes the best higher.

from libc.stdint cimport int16_t
from libc.string cimport memcpy

from base.bits cimport bit, has_bit, lowest_bit
from board.board cimport (
    Board, Layout, SquareSet, line_across, line_count, line_place, run_end, runs_down,
)

cdef enum:
    JOINT_GAINS = (FEW - 1) * FEW
    MOST_MEETINGS = 8


cdef struct Meetings:  # of a short arm and a crossing line, set side by side for one long loop
    size_t count
    Joints[MOST_MEETINGS] arms, long_arms
    Joints[MOST_MEETINGS] short_arms  # with each row moved up one, so that it has another tile
    Joints[MOST_MEETINGS] threes, fours  # the highest sums so far


cdef inline void sum_meetings(
    const Meetings* meetings, Joints* best, const Joints* others
) noexcept nogil:
    cdef const int16_t* arms = <const int16_t*>meetings.arms
    cdef size_t i
    for i in range(meetings.count * JOINT_GAINS):
        (<int16_t*>best)[i] = max((<int16_t*>best)[i], <int16_t>(arms[i] + (<int16_t*>others)[i]))


cdef inline void end_batch(Meetings* meetings, int tiles) noexcept nogil:
    sum_meetings(meetings, meetings.threes, meetings.short_arms)
    if tiles == FEW:
        sum_meetings(meetings, meetings.fours, meetings.long_arms)
    meetings.count = 0


cdef inline void add_meeting(
    Meetings* meetings, const Joints* arm, const Chains* crossing, int place, int tiles
) noexcept nogil:
    cdef Joints* turned = &meetings.short_arms[meetings.count]
    meetings.arms[meetings.count] = arm[0]
    memcpy(turned, crossing.short_arms[place].gains[1], 2 * sizeof(arm.gains[0]))
    memcpy(turned.gains[2], &crossing.short_arms[place], sizeof(arm.gains[0]))
    if tiles == FEW:
        meetings.long_arms[meetings.count] = crossing.long_arms[place]
    meetings.count += 1


cdef void join_arms(int16_t* best, Chains** lines, const Layout* layout, int tiles) noexcept nogil:
    """Raises the best for each mask of tiles. One arm or the other must hold on to the board."""
    cdef Meetings meetings
    cdef const Chains* one
    cdef const Chains* other
    cdef SquareSet corners
    cdef int i, j, c, number, place, here
    cdef int16_t three, four
    meetings.count = 0
    clear_gains(meetings.threes, sizeof(meetings.threes))
    clear_gains(meetings.fours, sizeof(meetings.fours))
    for number in range(line_count(layout)):
        one, here = lines[number], line_place(layout, number)
        corners = one.held
        while corners:
            place = lowest_bit(corners)
            corners &= corners - 1
            other = lines[line_across(layout, number, place)]
            add_meeting(&meetings, &one.short_arms[place], other, here, tiles)
            add_meeting(&meetings, &other.short_arms[here], one, place, tiles)
            if meetings.count == MOST_MEETINGS:
                end_batch(&meetings, tiles)
    end_batch(&meetings, tiles)
    for j in range(FEW - 1):
        for c in range(FEW):
            three = four = NO_GAIN
            for i in range(MOST_MEETINGS):
                three = max(three, meetings.threes[i].gains[j][c])
                four = max(four, meetings.fours[i].gains[j][c])
            raise_gain(&best[ALL_OF_FEW ^ bit(c ^ (j + 2) % 3 + 1)], three)
            raise_gain(&best[ALL_OF_FEW], four)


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
