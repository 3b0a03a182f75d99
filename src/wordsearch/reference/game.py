"""A game between two turns: what each kind of turn does, when it ends, and the final scores."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wordsearch.reference.board import Placement

SCORELESS_TURNS_AT_ZERO = 1000  # what ends a game that has no score, without `ends_at_zero`


class GameRules(NamedTuple):
    """The arguments of `Rules`, with the tiles as their `values` and the board as `premiums`."""

    values: Mapping[str, int]
    premiums: str
    rack_size: int = 7
    bingo_bonus: int = 50
    scoreless_turns: int = 6
    pass_turns: int | None = None
    ends_at_zero: bool = True
    ending: str = "home"


class GameState(NamedTuple):
    """Racks are sorted strings, and `scoreless` and `passes` count the latest turns in a row.

    There is no bag: a turn is told which tiles it draws.
    """

    board: Placement
    racks: tuple[str, ...]
    scores: tuple[int, ...]
    mover: int = 0
    scoreless: int = 0
    passes: int = 0

    def after_play(self, placed: Placement, score: int, drawn: str = "") -> "GameState":
        """The mover lays tiles. A play of no points is a scoreless turn, but no pass."""
        used = ("?" if tile.islower() else tile for _, tile in placed)
        return self._after_swap(used, drawn)._replace(
            board=self.board | placed,
            scores=tuple(old + score * (i == self.mover) for i, old in enumerate(self.scores)),
            scoreless=0 if score else self.scoreless + 1,
            passes=0,
        )

    def after_exchange(self, tiles: str, drawn: str) -> "GameState":
        """The mover swaps tiles, which is a scoreless turn but no pass."""
        return self._after_swap(tiles, drawn)._replace(scoreless=self.scoreless + 1, passes=0)

    def after_pass(self) -> "GameState":
        """The mover does nothing."""
        return self.after_exchange("", "")._replace(passes=self.passes + 1)

    def is_over(self, rules: GameRules) -> bool:
        """Whether a player has gone out, or too many turns in a row have come to nothing."""
        limited = rules.ends_at_zero or any(self.scores)
        return (
            not all(self.racks)
            or self.scoreless >= (rules.scoreless_turns if limited else SCORELESS_TURNS_AT_ZERO)
            or (rules.pass_turns is not None and self.passes >= rules.pass_turns)
        )

    def final_scores(self, rules: GameRules) -> tuple[int, ...]:
        """The scores of a game that is over, once the tiles left on the racks are settled."""
        left = [sum(rules.values.get(tile, 0) for tile in rack) for rack in self.racks]
        if rules.ending == "tournament" and not all(self.racks):
            changes = [0 if rack else 2 * sum(left) for rack in self.racks]
        else:
            changes = [-left[i] if rack else sum(left) for i, rack in enumerate(self.racks)]
        return tuple(score + change for score, change in zip(self.scores, changes, strict=True))

    def standings(self, rules: GameRules) -> tuple[float, ...]:
        """The final scores. Under the home ending, a sliver of the earlier ones breaks any tie."""
        sliver = 2**-20 if rules.ending == "home" else 0
        pairs = zip(self.final_scores(rules), self.scores, strict=True)
        return tuple(final + sliver * before for final, before in pairs)

    def _after_swap(self, tiles: Iterable[str], drawn: str) -> "GameState":
        racks = list(self.racks)
        kept = Counter(racks[self.mover]) - Counter(tiles)
        racks[self.mover] = "".join(sorted([*kept.elements(), *drawn]))
        return self._replace(racks=tuple(racks), mover=(self.mover + 1) % len(racks))
