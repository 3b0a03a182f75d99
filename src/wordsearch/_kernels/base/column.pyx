# One column of a table, laid out as Arrow has it, so that a kernel can fill it with no objects.

cimport cython
from cpython.unicode cimport PyUnicode_AsUTF8AndSize
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memcpy

from base.memory cimport buffer_release, buffer_reserve


@cython.final
cdef class Column:
    """`kind` is str, int, float or bool. Text is UTF-8, with the offset where each row ends."""

    def __cinit__(self, type kind not None, values=()):
        self.format = {str: ord("U"), int: ord("l"), float: ord("g"), bool: ord("b")}[kind]
        (<int64_t*>buffer_reserve(&self.values, sizeof(int64_t)))[0] = 0
        buffer_reserve(&self.text, 1)
        for value in values:
            if kind is str:
                self.add_text(value)
            elif kind is int:
                self.add_int(value)
            elif kind is float:
                self.add_float(value)
            else:
                self.add_bool(value)

    def __dealloc__(self):
        buffer_release(&self.values)
        buffer_release(&self.text)

    cdef inline int64_t* next_row(self) except NULL:
        self.count += 1
        buffer_reserve(&self.values, (self.count + 1) * sizeof(int64_t))
        return <int64_t*>self.values.data + self.count - 1

    cdef inline int add_int(self, int64_t value) except -1:
        self.next_row()[0] = value
        return 0

    cdef inline int add_float(self, double value) except -1:
        (<double*>self.next_row())[0] = value
        return 0

    cdef inline int add_bool(self, bint value) except -1:
        cdef Py_ssize_t byte = self.count // 8, place = self.count % 8
        cdef uint8_t* bits = <uint8_t*>buffer_reserve(&self.values, byte + 1)
        bits[byte] = (bits[byte] if place else 0) | (value != 0) << place
        self.count += 1
        return 0

    cdef inline char* open_text(self, Py_ssize_t room) except NULL:
        """Where to write the next row, in UTF-8; then `close_text` takes its size."""
        cdef int64_t start = self.next_row()[0]
        return <char*>buffer_reserve(&self.text, start + room) + start

    cdef inline void close_text(self, Py_ssize_t size) noexcept:
        cdef int64_t* ends = <int64_t*>self.values.data + self.count - 1
        ends[1] = ends[0] + size

    cdef int add_text(self, str value) except -1:
        cdef Py_ssize_t size
        cdef const char* encoded = PyUnicode_AsUTF8AndSize(value, &size)
        memcpy(self.open_text(size), encoded, size)
        self.close_text(size)
        return 0
