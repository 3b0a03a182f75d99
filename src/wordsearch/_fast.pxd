# What one folder of kernels offers to others, where a .pxd of its own cannot hold it: classes, and
# functions that are not inline. Declared anywhere else, they would be imported at run time.

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from base.deadline cimport Watch
from base.memory cimport Buffer
from base.text cimport Text
from board.board cimport MAX_LINE, Board, Layout, LineSet
from board.leaves cimport Judge, LeaveTerms
from board.move cimport Move, MoveBuffer, Rack
from board.state cimport GameState
from lexicon.tiles cimport MAX_LETTERS, MAX_LETTER_WIDTH, Letter, Tile
from lexicon.trie cimport KeptWord, Nodes
from movegen.tables cimport LengthTables


# base

@cython.final
cdef class Deadline:
    cdef object timeout
    cdef double end
    cdef bint cancelled


@cython.final
cdef class ScratchPool:
    cdef list idle

    cdef object take(self)
    cdef int give(self, scratch) except -1


@cython.final
cdef class Column:
    cdef char format  # Arrow's code for the type
    cdef Py_ssize_t count
    cdef Buffer values, text

    cdef inline int64_t* next_row(self) except NULL
    cdef inline int add_int(self, int64_t value) except -1
    cdef inline int add_float(self, double value) except -1
    cdef inline int add_bool(self, bint value) except -1
    cdef inline char* open_text(self, Py_ssize_t room) except NULL
    cdef inline void close_text(self, Py_ssize_t size) noexcept
    cdef int add_text(self, str value) except -1


@cython.no_gc
cdef class WordSource:
    cpdef str word(self, Py_ssize_t index)


# lexicon

@cython.final
cdef class Alphabet:
    cdef readonly tuple letters
    cdef readonly tuple lower_letters
    cdef int size
    cdef bint plain  # every letter is one ASCII character
    cdef uint8_t* codes  # by character
    cdef uint32_t code_count
    cdef Py_UCS4[2 * MAX_LETTERS][MAX_LETTER_WIDTH] characters
    cdef uint8_t[2 * MAX_LETTERS] widths

    cdef inline uint8_t code_of(self, Py_UCS4 character) noexcept nogil
    cdef inline int read(self, Text* text) noexcept nogil
    cdef int longest_letter(self, Text text) noexcept nogil
    cdef str spelling(self, const Letter* codes, int length)


@cython.final
cdef class Trie:
    cdef readonly Alphabet alphabet
    cdef readonly object image
    cdef readonly uint32_t node_count
    cdef readonly uint32_t word_count
    cdef readonly uint32_t text_size
    cdef Py_buffer view
    cdef Nodes nodes
    cdef const uint32_t* offsets
    cdef const Letter* text
    cdef uint32_t widest  # the most nodes at one depth
    cdef KeptWord* kept

    cdef bint validate(self) noexcept
    cdef bint validate_text(self) noexcept
    cdef inline str word_at(self, uint32_t offset)
    cdef inline str kept_word(self, uint32_t offset)
    cdef inline bytes codes_at(self, uint32_t offset)


# board

@cython.final
cdef class Play:
    cdef Move move


@cython.final
cdef class State:
    cdef readonly bytes board, bag
    cdef readonly tuple racks, scores
    cdef readonly int mover, scoreless, passes

    cdef tuple fields(self)
    cdef int unpack(self, GameState* game, const Layout* layout) except -1


@cython.final
cdef class BoardLayout:
    cdef Trie trie
    cdef Layout layout

    cpdef bytes with_play(self, bytes board, Play play)
    cdef int load_board(self, Board* target, bytes board, Play play) except -1
    cdef int check_fits(self, Play play, bytes board) except -1


@cython.final
cdef class LeaveValues:
    cdef LeaveTerms terms
    cdef void* memory  # of its table


cdef Rack rack_of(bytes tiles) except *
cdef Play play_of(const Move* move)
cdef State state_of(const GameState* game, bytes board)
cdef bint read_plain_cgp(
    Text* text, Alphabet alphabet, const Layout* layout, Tile* squares, GameState* game
) noexcept nogil


# movegen

@cython.final
cdef class AnagramIndex:
    cdef Trie trie
    cdef LengthTables[MAX_LINE + 1] tables
    cdef Letter* entries
    cdef void* memory
    cdef readonly size_t size  # in bytes
    cdef ScratchPool scratch

    cdef void lay_out(self, size_t start, const size_t* counts) noexcept
    cdef int add_words(self, bint placing) except -1
    cdef void sum_buckets(self) noexcept


@cython.final
cdef class MoveGenerator:
    cdef void* work
    cdef Watch* watch
    cdef MoveBuffer listed  # for a caller that needs no buffer of its own

    cdef const uint64_t* list_moves(
        self, const Board* board, const Rack* rack, Judge judge, int most_exchanged,
        MoveBuffer* found,
    ) except NULL nogil
    cdef int find_best(
        self, const Board* board, const Rack* rack, Judge judge, int most_exchanged, LineSet lines,
        Move* best, int64_t* merit,
    ) except -1 nogil


cdef MoveGenerator borrow_generator(AnagramIndex index, Deadline deadline)
