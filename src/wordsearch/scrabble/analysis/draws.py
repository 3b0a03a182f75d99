"""What a pre-endgame knows so far of each move, and of each draw after it."""

import math
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from wordsearch._fast import Play

# A guessed lead that multiplies the odds by e: before any search, and after one that was cut short.
FIRST_SCALE, LATER_SCALE = 10, 5


class Known(IntEnum):
    NOTHING = 0
    WINNER = 1
    SPREAD = 2


@dataclass(slots=True, eq=False)
class Draw:
    """How one play fares with one bag."""

    bag: bytes  # in the order drawn; sorted where the play takes it all
    weight: int
    spread: int
    chance: float
    known: Known
    steps: int = 0  # that the last search for more was allowed

    def learn(self, spread: int, known: Known, edge: float = 0) -> None:
        """The sign of `edge` says who wins if the final scores are level."""
        if known > self.known:
            self.steps = 0
        if not self.known:
            self.chance = _result(spread or edge) if known else guessed_chance(spread, LATER_SCALE)
        if known or not self.known or spread * self.spread > 0:
            self.spread, self.known = spread, max(known, self.known)


class Candidate:
    """Its `least`, `wins` and `most` are sums of the draws' weights, with a tie as half."""

    def __init__(self, play: Play, place: int, empties: bool, total: int) -> None:
        self.play, self.place, self.empties, self.total = play, place, empties, total
        self.draws: list[Draw] = []  # once it is opened
        self.least, self.most = 0.0, float(total)
        self.estimate(0, 0)

    def estimate(self, wins: float, spreads: float) -> None:
        """A guess is rounded down, so that it ranks below a proof of as much."""
        self.wins, self.spread = wins, spreads / self.total
        guess = math.floor(wins / self.total * 1000) / 1000
        self.rank = max(guess, self.least / self.total), self.spread

    def is_proved(self) -> bool:
        return bool(self.draws) and all(draw.known == Known.SPREAD for draw in self.draws)

    def tally(self) -> None:
        self.least = sum(draw.weight * draw.chance for draw in self.draws if draw.known)
        unknown = [draw for draw in self.draws if not draw.known]
        self.most = self.least + sum(draw.weight for draw in unknown)
        wins = self.least + math.fsum(draw.weight * draw.chance for draw in unknown)
        self.estimate(wins, sum(draw.weight * draw.spread for draw in self.draws))


def _result(spread: float) -> float:
    return ((spread > 0) + (spread >= 0)) / 2


@lru_cache(4096)
def guessed_chance(spread: int, scale: int = FIRST_SCALE) -> float:
    """Never 0 or 1, and in whole millionths, so that it is the same on any CPU."""
    return round(min(max(1 / (1 + math.exp(-max(spread / scale, -20))), 1e-6), 1 - 1e-6), 6)
