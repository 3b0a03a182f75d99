"""Sets each turn of a game beside the best that could have been done with its rack."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, SupportsIndex

from wordsearch._errors import InputError
from wordsearch._fast import Deadline, Play, State
from wordsearch._support.checks import one_of, seconds_or_none
from wordsearch._support.parallel import progress_bar, run_tasks, worker_count
from wordsearch._support.results import Listed, Results
from wordsearch.lexicon.lexicon import Lexicon
from wordsearch.scrabble import referee
from wordsearch.scrabble import state as states
from wordsearch.scrabble.analysis.endgame import Endgame, Solver, is_endgame, top_plays
from wordsearch.scrabble.analysis.rollouts import win_model
from wordsearch.scrabble.game_set import GameSet, Setting, game_set_for
from wordsearch.scrabble.history import ACTIONS, Record, Turn
from wordsearch.scrabble.move import Exchange, Move
from wordsearch.scrabble.players.bot import simulated, solved
from wordsearch.scrabble.tiles import as_rack_tiles

if TYPE_CHECKING:
    from concurrent.futures import Executor

MEASURES = ("score", "equity", "win_rate")


@dataclass(frozen=True)
class Review:
    """A turn beside the best move from its rack, by the review's measure.

    Attributes:
        turn: the line of the score sheet.
        best: None where the rack is not known. By score it is a placement, or None if there is
            none; by the other measures it is the turn's own move if nothing was better.
        lost: how much better that is: in points, in equity, or in chance of winning from 0 to 1.
        win_rate: the player's chance after the turn as it was taken.
        spread_lost: the points of lead that the turn gave up, which may be fewer than none.
        proved: whether those are exact. These three are None but in a review by "win_rate".
        phonies: the words of its play that the lexicon lacks. A phony is never `best`.
        true_score: what the rules give its play, which a score sheet may have miscounted.
    """

    turn: Turn
    best: Move | Exchange | None
    lost: float
    win_rate: float | None = None
    spread_lost: float | None = None
    proved: bool | None = None
    phonies: tuple[str, ...] = ()
    true_score: int = 0

    def __str__(self) -> str:
        return f"{self.turn.text or self.turn.kind} lost {self.lost:.3g}"


class Reviews(Listed):
    """A notebook shows them as a table and, by "win_rate", with a graph."""

    columns = MappingProxyType(
        {
            "player": int,
            "rack": str,
            "notation": str,
            "score": int,
            "best": str,
            "lost": float,
            "win_rate": float,
            "spread_lost": float,
            "proved": bool,
            "phonies": str,
            "true_score": int,
        }
    )

    def __init__(self, reviews: Iterable[Review], names: tuple[str, ...], by: str) -> None:
        super().__init__(reviews)
        self.names, self.by = names, by

    def html(self, reviews: list[Review]) -> str:
        from wordsearch.render.analysis import reviews_html

        return reviews_html(reviews, self.names, self.by)

    def player(self, index: int) -> int:
        return int(self.items[index].turn.player)

    def rack(self, index: int) -> str:
        return str(self.items[index].turn.rack)

    def notation(self, index: int) -> str:
        turn = self.items[index].turn
        return f"{'' if turn.kind == 'play' else '-'}{turn.text}"

    def word(self, index: int) -> str:
        return self.notation(index).partition(" ")[2].upper()

    def score(self, index: int) -> int:
        return int(self.items[index].turn.score)

    def best_text(self, index: int) -> str:
        return str(self.items[index].best or "")

    def win_rate(self, index: int) -> float:
        return _or_nan(self.items[index].win_rate)

    def spread_lost(self, index: int) -> float:
        return _or_nan(self.items[index].spread_lost)

    def proved(self, index: int) -> bool:
        return bool(self.items[index].proved)

    def phonies_text(self, index: int) -> str:
        return " ".join(self.items[index].phonies)


def _or_nan(figure: float | None) -> float:
    return math.nan if figure is None else figure


class Moment(NamedTuple):
    turn: Turn
    state: State  # as its player saw it, as far as that is known
    sizes: list[int]  # of the racks
    taken: Play | None  # a withdrawn play is a pass; None for an exchange of tiles not named
    phonies: tuple[str, ...]
    true_score: int


def review(
    record: Record,
    *,
    by: str,
    seconds: float | None,
    workers: SupportsIndex,
    executor: "Executor | None",
    progress: bool | None,
) -> Results[Review]:
    by, threads = one_of("measure", by, MEASURES), worker_count(workers)
    seconds = seconds_or_none(seconds)
    game_set, moments = record.game_set, list(_moments(record, complete=by != "score"))
    if by == "win_rate":
        each = seconds and seconds * threads / max(len(moments), threads)
        tasks = [(game_set.setting, moment, each) for moment in moments]
        done = run_tasks(_task, game_set.lexicon, tasks, workers=threads, executor=executor)
        reviews = []
        with closing(done), progress_bar(len(tasks), "turn", progress) as advance:
            for one in done:
                reviews.append(one)
                advance(1)
    else:
        reviews = [
            _marked(_by_score if by == "score" else _by_equity, m, game_set) for m in moments
        ]
    return Reviews(reviews, record.names, by).results()


def _moments(record: Record, *, complete: bool) -> Iterator[Moment]:
    """To `complete` a rack is to add any tiles that its turn used and that it does not show."""
    game_set, turns = record.game_set, record.turns
    for i, (turn, before) in enumerate(zip(turns, record.states, strict=False)):
        if turn.kind not in ACTIONS:
            continue
        rack, size = game_set.reader.read_rack(turn.rack), len(before.racks[turn.player])
        taken: Play | None = Play()
        phonies, true_score = list[str](), 0
        if turn.kind == "play":
            taken = referee.lay(turn.text, before.board, game_set)
            phonies, true_score = referee.phonies(taken, before.board, game_set), taken.score
        elif turn.kind == "exchange":
            named = not turn.text.isdigit()
            taken = Play(game_set.reader.read_tiles(turn.text)[:size]) if named else None
        if taken and complete:
            used = Counter(as_rack_tiles(taken.tiles))
            rack = bytes([*used.elements(), *(Counter(rack) - used).elements()])[:size]
        fates = (later.kind for later in turns[i + 1 :] if later.kind in ("play", "withdrawn"))
        if turn.kind == "play" and next(fates, None) == "withdrawn":
            taken = Play()
        elif turn.kind == "exchange" and taken and len(taken.tiles) > len(before.bag):
            taken = Play()  # a record is believed, but there was nothing to draw
        sizes = list(map(len, before.seen_by(turn.player).racks))
        yield Moment(
            turn, before.seen_by(turn.player, rack), sizes, taken, tuple(phonies), true_score
        )


def _marked(
    measure: Callable[[Moment, GameSet], Review], moment: Moment, game_set: GameSet
) -> Review:
    """A phony that stood is valued as it stood, but beside the best valid move."""
    found = measure(moment, game_set)
    if isinstance(found.best, Move) and found.best.phonies:
        found = replace(found, best=measure(moment._replace(taken=Play()), game_set).best)
    return replace(found, phonies=moment.phonies, true_score=moment.true_score)


def _by_score(moment: Moment, game_set: GameSet) -> Review:
    best = game_set.by_score.best_move(moment.state, False, None)
    scored = moment.taken.score if moment.taken else 0
    move = states.described(moment.state, best, game_set) if best.is_placement else None
    return Review(moment.turn, move, max(best.score - scored, 0))


def _by_equity(moment: Moment, game_set: GameSet) -> Review:
    if not moment.state.racks[0]:
        return Review(moment.turn, None, 0.0)
    best = game_set.by_equity.best_move(moment.state, True, None)
    taken = _taken(moment, game_set)
    both = game_set.writer.listing(moment.state, [best, taken])
    lost = round(both.equity(0) - both.equity(1), 2)
    move = states.described(moment.state, best if lost > 0 else taken, game_set)
    return Review(moment.turn, move, max(lost, 0.0))


def _taken(moment: Moment, game_set: GameSet) -> Play:
    """An exchange of so many tiles is taken for the best such."""
    if moment.taken is not None:
        return moment.taken
    plays = top_plays(moment.state, game_set, 2**62)
    exchanges = (play for play in plays if not play.is_placement)
    return next((play for play in exchanges if len(play.tiles) == int(moment.turn.text)), Play())


def _task(lexicon: Lexicon, _: Deadline, task: tuple[Setting, Moment, float | None]) -> Review:
    setting, moment, seconds = task
    return _marked(partial(_by_win_rate, seconds=seconds), moment, game_set_for(lexicon, *setting))


def _by_win_rate(moment: Moment, game_set: GameSet, seconds: float | None) -> Review:
    state, taken = moment.state, _taken(moment, game_set)
    try:
        if len(state.racks[0]) == moment.sizes[0] and is_endgame(state, game_set):
            return _by_endgame(moment, taken, game_set, seconds)
        simulation = simulated(state, game_set, seconds, taken, moment.sizes)
    except InputError:  # a record whose tiles do not add up, or that goes on past the end
        return Review(moment.turn, None, 0.0, proved=False)
    played, best = simulation.first_and_best()
    proved = played.proved and best.proved and simulation.is_settled()
    if (best.win_rate, best.spread) <= (played.win_rate, played.spread):
        best = played
    lost, spread_lost = best.win_rate - played.win_rate, best.spread - played.spread
    move = best.move if state.racks[0] else None
    return Review(moment.turn, move, lost, played.win_rate, spread_lost, proved)


def _by_endgame(moment: Moment, taken: Play, game_set: GameSet, seconds: float | None) -> Review:
    solver, each = Solver(game_set, moment.state), seconds and seconds / 2
    first, best = solved(solver, None, each)
    played = best if first == taken else solved(solver, taken, each)[1]
    proved = best.proved and played.proved
    had, kept = (_chance_after(end, moment.state, game_set) for end in (best, played))
    if (played.gain, kept) >= (best.gain, had):
        best, had = played, kept
    spread_lost = float(best.gain - played.gain)
    return Review(moment.turn, best.line[0], max(had - kept, 0.0), kept, spread_lost, proved)


def _chance_after(end: Endgame, state: State, game_set: GameSet) -> float:
    lead = state.scores[0] - state.scores[1]
    deciding = lead + end.gain
    if end.proved:
        scores = [getattr(turn, "score", 0) for turn in end.line]
        before_racks = lead + sum(scores[::2]) - sum(scores[1::2])
        deciding = states.deciding_lead(deciding, before_racks, game_set)
    return win_model(game_set).chance(deciding, end.proved)
