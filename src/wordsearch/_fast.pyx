# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: auto_pickle=False, autotestdict=False, binding=False
"""The compiled core. Python parses and explains; the kernels see small integers."""

cimport cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.number cimport PyNumber_AsSsize_t
from cpython.object cimport PyObject_GenericSetAttr
from cpython.ref cimport Py_INCREF, PyObject
from cpython.type cimport PyType_GenericNew
from libc.stdint cimport INT64_MIN, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcmp, memcpy, memset

import os
from time import monotonic

from wordsearch._errors import InputError, LimitError, SearchTimeout

include "_kernels/cpu.pyx"
include "_kernels/lanes.pyx"
include "_kernels/memory.pyx"
include "_kernels/deadline.pyx"
include "_kernels/sorting.pyx"
include "_kernels/random.pyx"
include "_kernels/lazy.pyx"

include "_kernels/alphabet.pyx"
include "_kernels/checksum.pyx"
include "_kernels/trie.pyx"
include "_kernels/trie_build.pyx"
include "_kernels/word_set.pyx"
include "_kernels/patterns.pyx"

include "_kernels/grid_cells.pyx"
include "_kernels/grid_state.pyx"
include "_kernels/grid_depth_first.pyx"
include "_kernels/grid_trace.pyx"
include "_kernels/grid_bitboards.pyx"
include "_kernels/grid_small.pyx"
include "_kernels/grid_small_avx2.pyx"
include "_kernels/grid_large.pyx"
include "_kernels/grid_large_avx2.pyx"
include "_kernels/grid_search.pyx"
include "_kernels/grid_anneal.pyx"
include "_kernels/grid_hide.pyx"

include "_kernels/blocks_solve.pyx"
include "_kernels/blocks_fill.pyx"

include "_kernels/rack_levels.pyx"
include "_kernels/rack_levels_avx2.pyx"
include "_kernels/rack_search.pyx"
include "_kernels/anagram_index.pyx"
include "_kernels/board_lines.pyx"
include "_kernels/board_subracks.pyx"
include "_kernels/board_spans.pyx"
include "_kernels/board_spellings.pyx"
include "_kernels/board_moves.pyx"
include "_kernels/board_search.pyx"
include "_kernels/board_finder.pyx"
