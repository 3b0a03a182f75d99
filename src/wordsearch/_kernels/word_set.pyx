# The base of Lexicon, so that `word in lexicon` runs no Python code.
#
# Walking the trie misses the cache at most letters. So once a lexicon has answered enough lookups
# to pay for it, its short words go into a hash table, each packed whole into one integer.

cdef enum:
    PACKED_LETTERS = 12  # at five bits each, under a leading 1


cdef class WordSet:
    cdef readonly Trie _trie
    cdef uint64_t* slots  # never more than 70% full
    cdef int slot_shift
    cdef int64_t lookups_before_table

    def _bind(self, Trie trie not None):
        if self._trie is not None:
            raise TypeError("a lexicon cannot be changed")
        self._trie = trie
        self.lookups_before_table = trie.word_count // 8 + 8

    def __dealloc__(self):
        free(self.slots)

    def __len__(self):
        return 0 if self._trie is None else self._trie.word_count

    def __contains__(self, word):
        cdef uint8_t[MAX_WORD] codes
        cdef int code, length = 0
        if self._trie is None or not isinstance(word, str):
            return False
        cdef Text text = reading(<str>word)
        while text.at < text.length:
            code = self._trie.alphabet.read(&text)
            if code == NO_LETTER or length == MAX_WORD:
                return self._contains_folded(word)
            codes[length] = code & LETTER_BITS
            length += 1
        if self.slots and length <= PACKED_LETTERS:
            return slot_for(self, packed(codes, length))[0] != 0
        self.lookups_before_table -= 1
        if self.lookups_before_table == 0:
            fill_slots(self)
        return is_word(self._trie.nodes, codes, length)


cdef inline uint64_t packed(const uint8_t* codes, int length) noexcept nogil:
    cdef uint64_t key = 1
    cdef int i
    for i in range(length):
        key = key << 5 | codes[i]
    return key


cdef inline uint64_t* slot_for(WordSet words, uint64_t key) noexcept:
    """The slot that holds the key, or the empty one where it belongs."""
    cdef uint64_t hashed = key * 0x9E3779B97F4A7C15ULL
    while words.slots[hashed >> words.slot_shift] not in (0, key):
        hashed += bit64(words.slot_shift)
    return &words.slots[hashed >> words.slot_shift]


cdef int fill_slots(WordSet words) except -1:
    cdef const uint8_t* word = words._trie.text
    cdef int length
    words.slot_shift = shift_for(<size_t>words._trie.word_count * 10 // 7 + 1)
    words.slots = <uint64_t*>allocate(bit64(64 - words.slot_shift) * sizeof(uint64_t))
    while word < words._trie.text + words._trie.text_size:
        length = length_at(word)
        if length <= PACKED_LETTERS:
            slot_for(words, packed(word, length))[0] = packed(word, length)
        word += length + 1
    return 0
