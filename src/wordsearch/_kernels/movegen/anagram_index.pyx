# Finds the words made of exactly some letters, in any order. Move generation is built on this.
#
# A set of letters is keyed by the sum of a random number for each, so the key of "these rack tiles
# and those board tiles" is one addition. Each word length has three tables, all found by the key:
#
#   filter       two bits for each word; most sets of letters are refused here, in one load
#   completions  for a word less one letter, the letters that would complete it; this serves blanks
#   buckets      the words themselves, each after its whole key
#
# The first two may say yes wrongly but never no, and a word is believed only if all 64 bits of
# its key agree.

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from base.bits cimport bit, bit64
from base.deadline cimport Watch, watch_for, watch_tick
from base.hashing cimport hash_shift
from base.memory cimport allocate_table
from base.random cimport random_bits
from board.board cimport EMPTY, MAX_LINE
from lexicon.tiles cimport LOWER_CASE, MAX_LETTERS, MAX_WORD, Letter
from lexicon.trie cimport stored_length
from movegen.tables cimport KEY_SIZE, LengthTables, completions_of, filter_of
from wordsearch._fast cimport ScratchPool, Trie

cdef enum:
    FILTER_WORDS = 4  # words for each 64 bits of filter, at most
    BUCKET_WORDS = 1  # likewise for each bucket


cdef uint64_t[MAX_LETTERS + 1] letter_keys  # a blank's is 0
cdef uint64_t[EMPTY + 1] tile_keys  # likewise for what is on a square


cdef void fill_letter_keys() noexcept:
    cdef uint64_t state = 0
    cdef int letter
    for letter in range(MAX_LETTERS):
        letter_keys[letter] = random_bits(&state)
        tile_keys[letter] = tile_keys[letter + LOWER_CASE] = letter_keys[letter]


fill_letter_keys()


cdef inline uint64_t key_of(const Letter* word, int length) noexcept nogil:
    cdef uint64_t key = 0
    cdef int i
    for i in range(length):
        key += letter_keys[word[i]]
    return key


@cython.final
cdef class AnagramIndex:
    def __cinit__(self, Trie trie not None):
        cdef size_t[MAX_WORD + 1] counts
        cdef uint32_t offset = 0
        cdef int length
        self.trie = trie
        self.scratch = ScratchPool()
        memset(counts, 0, sizeof(counts))
        while offset < trie.text_size:
            length = stored_length(trie.text + offset)
            counts[length] += 1
            offset += length + 1
        self.lay_out(0, counts)
        self.lay_out(<size_t>allocate_table(self.size, &self.memory), counts)
        self.add_words(False)
        self.sum_buckets()
        self.add_words(True)

    def __dealloc__(self):
        free(self.memory)

    cdef void lay_out(self, size_t start, const size_t* counts) noexcept:
        """Put the tables one after another from an address, and measure them."""
        cdef LengthTables* tables
        cdef size_t at = start
        cdef int length
        for length in range(2, MAX_LINE + 1):
            tables = &self.tables[length]
            tables.filter_shift = hash_shift(counts[length] // FILTER_WORDS)
            tables.completion_shift = hash_shift(counts[length] * min(length, 8) // 2)
            tables.bucket_shift = hash_shift(counts[length] // BUCKET_WORDS)
            tables.filter = <uint64_t*>at
            at += 8 * bit64(64 - tables.filter_shift)
            tables.completions = <uint32_t*>at
            at += 4 * bit64(64 - tables.completion_shift)
            tables.buckets = <uint32_t*>at
            at += 4 * (bit64(64 - tables.bucket_shift) + 2)
        self.entries = <Letter*>at
        self.size = at - start + self.trie.text_size + KEY_SIZE * <size_t>self.trie.word_count

    cdef int add_words(self, bint placing) except -1:
        """Measure the buckets or, the second time, fill them: a counting sort."""
        cdef Watch watch = watch_for(None)
        cdef const Letter* word = self.trie.text
        cdef LengthTables* tables
        cdef uint32_t* bucket
        cdef uint64_t key
        cdef int i, length
        while word < self.trie.text + self.trie.text_size:
            length = stored_length(word)
            if 2 <= length <= MAX_LINE:
                tables, key = &self.tables[length], key_of(word, length)
                bucket = &tables.buckets[key >> tables.bucket_shift]
                if placing:
                    memcpy(self.entries + bucket[1], &key, KEY_SIZE)
                    memcpy(self.entries + bucket[1] + KEY_SIZE, word, length)
                    bucket[1] += KEY_SIZE + length
                else:
                    bucket[2] += KEY_SIZE + length
                    filter_of(tables, key)[0] |= bit64(key & 63) | bit64(key >> 6 & 63)
                    for i in range(length):
                        completions_of(tables, key - letter_keys[word[i]])[0] |= bit(word[i] % 32)
            word += length + 1
            watch_tick(&watch, length)
        return 0

    cdef void sum_buckets(self) noexcept:
        """Leave each bucket's start one slot late; filling it moves that on to the next's start."""
        cdef uint32_t total = 0
        cdef uint32_t* buckets
        cdef size_t i
        cdef int length
        for length in range(2, MAX_LINE + 1):
            buckets = self.tables[length].buckets
            for i in range(bit64(64 - self.tables[length].bucket_shift) + 2):
                total += buckets[i]
                buckets[i] = total
