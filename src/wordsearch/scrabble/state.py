"""A game between two turns. The transition itself is compiled: see `BoardLayout.after`."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wordsearch import _fast
from wordsearch._errors import InputError
from wordsearch._fast import State as State
from wordsearch._support.checks import counted
from wordsearch.scrabble.game_set import GameSet
from wordsearch.scrabble.move import Exchange, Move, move_or_exchange
from wordsearch.scrabble.tiles import EMPTY, as_rack_tiles

MOST_PLAYERS = 4


def check_enough_tiles(game_set: GameSet, players: int) -> None:
    if len(game_set.tiles.all) < players * game_set.rack_size:
        raise InputError(f"{len(game_set.tiles.all)} tiles are too few to fill {players} racks")


def dealt(game_set: GameSet, players: int, seed: int) -> State:
    check_enough_tiles(game_set, players)
    return game_set.layout.dealt(players, seed)


def bag_size(state: State, game_set: GameSet) -> int:
    """While the bag has tiles every rack is full, so the board tells how many it has."""
    off_board = len(game_set.tiles.all) - (len(state.board) - state.board.count(EMPTY))
    return max(off_board - game_set.rack_size * len(state.racks), 0)


def hidden_tiles(state: State, game_set: GameSet) -> bytes:
    """Those of the tile set that a position does not show."""
    shown, tiles = Counter(as_rack_tiles(state.board) + b"".join(state.racks)), game_set.tiles
    for tile in shown - Counter(tiles.all):
        raise InputError(
            f"the tiles do not add up: the board and the racks show {shown[tile]} of "
            f"{tiles.rack_name(tile)}, and the tile set has {tiles.all.count(tile)}"
        )
    return tiles.unseen(state.board, b"".join(state.racks))


def rack_sizes(state: State, game_set: GameSet) -> list[int]:
    """How many tiles each player of a position holds. Hidden ones go to unknown racks first."""
    if len(state.racks) > MOST_PLAYERS:
        raise InputError(f"the position has {counted(len(state.racks), 'rack')}, and 4 can play")
    sizes, left = list(map(len, state.racks)), len(hidden_tiles(state, game_set))
    unknown = [player for player, size in enumerate(sizes) if not size]
    for player in [*unknown * game_set.rack_size, *reversed(range(len(sizes)))]:
        room = game_set.rack_size - sizes[player]
        added = min(left, room, 1 if player in unknown else room)
        sizes[player], left = sizes[player] + added, left - added
    return sizes


def holding(state: State, plays: Iterable[_fast.Play], game_set: GameSet) -> State:
    """A position whose mover is known to have the tiles for each of these plays."""
    known, needed = Counter(state.racks[0]), Counter[int]()
    for play in plays:
        needed |= Counter(as_rack_tiles(play.tiles))
    rack = state.racks[0] + bytes((needed - known).elements())
    if len(rack) > (size := rack_sizes(state, game_set)[0]):
        raise InputError(
            f"these moves need the rack {game_set.tiles.write_rack(rack)}, "
            f"and the mover holds {counted(size, 'tile')}"
        )
    return state.replace(racks=(rack, *state.racks[1:]))


def filled(state: State, game_set: GameSet, seed: int) -> State:
    """A position with its hidden tiles dealt at random."""
    bag, racks = _fast.shuffled(hidden_tiles(state, game_set), seed), []
    for rack, size in zip(state.racks, rack_sizes(state, game_set), strict=True):
        racks.append(rack + bag[: size - len(rack)])
        bag = bag[size - len(rack) :]
    return state.replace(racks=tuple(racks), bag=bag)


def arranged(state: State, known: Sequence[bytes]) -> State:
    """With each rack holding its known tiles. The others stay where they lie, if they can."""
    free = Counter(b"".join(state.racks) + state.bag)

    def taken(tiles: Iterable[int], room: int) -> bytes:
        got = bytearray()
        for tile in tiles:
            if free[tile] and len(got) < room:
                free[tile] -= 1
                got.append(tile)
        return bytes(got)

    racks = [b""] * len(known)
    # Records have slips, so two racks may claim one tile. The mover's is believed.
    for player in sorted(range(len(known)), key=lambda player: player != state.mover):
        racks[player] = taken(known[player], len(state.racks[player]))
    for player, old in enumerate(state.racks):
        others = (Counter(old) - Counter(racks[player])).elements()
        racks[player] += taken(others, len(old) - len(racks[player]))
    for player, old in enumerate(state.racks):
        racks[player] += taken(state.bag + b"".join(state.racks), len(old) - len(racks[player]))
    bag = taken(state.bag + b"".join(state.racks), len(state.bag))
    return state.replace(racks=tuple(racks), bag=bag)


def described(state: State, play: _fast.Play, game_set: GameSet) -> Move | Exchange:
    return move_or_exchange(game_set.writer.listing(state, (play,)), 0)


def with_points(state: State, player: int, points: int) -> State:
    scores = state.scores
    return state.replace(scores=(*scores[:player], scores[player] + points, *scores[player + 1 :]))


def has_ended(state: State, game_set: GameSet) -> bool:
    return game_set.layout.has_ended(state)


def settlement(state: State, game_set: GameSet) -> list[tuple[int, bytes, int]]:
    """The final adjustments, as (player, the tiles that they are for, points)."""
    racks, final = state.racks, game_set.layout.final_scores(state)
    players = [player for player, rack in enumerate(racks) if rack]
    if not all(racks):
        players = [racks.index(b""), *players * (game_set.rules.ending == "home")]
    return [(i, racks[i] or b"".join(racks), final[i] - state.scores[i]) for i in players]


def deciding_lead(final: int, before_racks: int, game_set: GameSet) -> int:
    """Its sign says who wins. The box breaks a tie by the earlier lead; tournaments do not."""
    return final or (before_racks if game_set.rules.ending == "home" else 0)
