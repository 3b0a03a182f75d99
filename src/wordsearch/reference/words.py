"""Queries on a set of words."""

from collections import Counter
from collections.abc import Collection
from fnmatch import fnmatchcase


def has_prefix(words: Collection[str], prefix: str, lengths: range) -> bool:
    return any(word.startswith(prefix) and len(word) in lengths for word in words)


def match(words: Collection[str], pattern: str) -> list[str]:
    return sorted(word for word in words if fnmatchcase(word, pattern))


def anagrams(words: Collection[str], letters: str) -> list[str]:
    fixed = Counter(letters.replace("?", ""))
    return sorted(word for word in words if len(word) == len(letters) and fixed <= Counter(word))
