"""Languages, word lists and the trie that holds them."""
