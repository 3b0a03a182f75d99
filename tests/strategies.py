"""Inputs over a few letters, so that most generated puzzles have answers."""

from itertools import product
from random import Random

from hypothesis import strategies as st

# Z is the top of the English mask, and Q joins U in a cell.
LETTERS = "AEQUZ"


@st.composite
def dense_words(draw, letters=LETTERS, longest=6):
    """A share of all short strings, and some longer ones."""
    random = Random(draw(st.integers(0, 2**32)))
    share = draw(st.sampled_from([0.5, 0.2, 0.9]))
    short = ("".join(word) for size in (1, 2, 3) for word in product(letters, repeat=size))
    words = {word for word in short if random.random() < share}
    for _ in range(int(600 * share)):
        words.add("".join(random.choices(letters, k=random.randint(3, longest))))
    return frozenset(words)
