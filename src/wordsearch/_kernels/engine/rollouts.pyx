# Plays on from a candidate move for a few turns, and values that as a chance of winning.
#
# All sums are in whole numbers, so a seed gives the same result on any CPU.

cimport cython
from libc.stdint cimport INT64_MIN, int32_t, int64_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from base.deadline cimport watch_for
from base.memory cimport CACHE_LINE, allocate, take_ticket
from board.board cimport MAX_BLANKS, MAX_TILES, Layout, LineSet, board_copy
from board.leaves cimport CENTS, rack_worth
from board.move cimport Move, Rack, rack_after
from board.placing cimport board_check
from board.state cimport (
    MAX_PLAYERS, GameState, game_draw, game_has_ended, game_settle, game_take_turn,
)
from lexicon.tiles cimport BLANK, MAX_RACK, Tile, every_letter
from wordsearch._fast cimport Deadline, MoveGenerator, Play, ScratchPool, State, borrow_generator

cdef enum:
    CERTAIN = 1 << 24  # a chance of 1
    WEIGHT_STEPS = 64  # entries of the table of weights, for each e-fold
    WEIGHT_COUNT = 16 * WEIGHT_STEPS
    ROLLOUT_TABLE_BYTES = 16 * MEGABYTE
    ROLLOUT_CACHE_BYTES = 2 * MEGABYTE

CERTAIN_WIN = CERTAIN


cdef struct Outlook:  # with so many tiles in the bag, in hundredths of a point
    int32_t tempo  # what it is worth to have the turn
    int32_t scale  # a lead of this much multiplies the odds by e


cdef struct Outcome:
    int64_t chance, spread
    bint proved


cdef struct Trial:
    Move move
    const Tile* deal
    int deal_size
    long deal_number  # trials in a row that share a deal have the same
    Outcome outcome


@cython.final
cdef class WinModel:
    """Each player's chance is in proportion to e ** (their standing / scale)."""

    cdef Outlook[MAX_TILES + 1] outlooks
    cdef int32_t guess_scale  # for the guess at an endgame's value
    cdef int64_t[WEIGHT_COUNT + 1] weights

    def __cinit__(self, outlooks, int32_t guess_scale):
        cdef int i
        for i in range(MAX_TILES + 1):
            tempo, scale = outlooks[min(i, len(outlooks) - 1)]
            self.outlooks[i] = Outlook(tempo, max(scale, 1))
        self.guess_scale, self.weights[0] = max(guess_scale, 1), 1 << 30
        for i in range(WEIGHT_COUNT):
            self.weights[i + 1] = self.weights[i] * 1057094999 >> 30  # e ** (-1 / WEIGHT_STEPS)

    def chance(self, lead, bint proved):
        """Of a player whose lead at the end is known, or else guessed by the endgame search."""
        cdef int64_t[2] standings = [CENTS * max(min(lead, 1 << 55), -1 << 55), 0]
        return self.share(standings, 2, 0 if proved else self.guess_scale) / <double>CERTAIN

    cdef int64_t share(self, const int64_t* standings, int players, int64_t scale) noexcept nogil:
        """The first player's chance. A scale of 0 divides it among those with the top standing."""
        cdef int64_t behind, weight, mine = 0, total = 0, top = INT64_MIN
        cdef int player
        for player in range(players):
            top = max(top, standings[player])
        for player in range(players):
            behind = min(top - standings[player], <int64_t>1 << 40) * WEIGHT_STEPS
            if scale == 0 or behind >= scale * WEIGHT_COUNT:
                weight = self.weights[0] * (behind == 0)
            else:
                weight = self.weights[behind // scale] - behind % scale * (
                    self.weights[behind // scale] - self.weights[behind // scale + 1]
                ) // scale
            mine = weight if player == 0 else mine
            total += weight
        return mine * CERTAIN // total


@cython.final
cdef class RolloutScratch:
    cdef Shared shared
    cdef Search* search
    cdef Replies replies

    def __cinit__(self):
        self.shared.table.most_buckets = ROLLOUT_TABLE_BYTES // CACHE_LINE
        self.search = new_search(&self.shared, ROLLOUT_CACHE_BYTES)

    def __dealloc__(self):
        free_search(self.search)
        free(self.shared.table.memory)


cdef ScratchPool rollout_scratch = ScratchPool()


@cython.final
cdef class Rollouts:
    """From a state whose first player is to move, and whose racks lack tiles up to their `sizes`.

    `plies` turns follow the candidate. Two players who empty the bag go to the endgame search,
    which may take `steps` to prove who wins; more of them play on to the end.

    A trial is a (play, deal), and a deal is the hidden tiles in order. The racks take theirs
    first, and the rest are the bag.
    """

    cdef MoveFinder finder
    cdef WinModel model
    cdef State state
    cdef GameState start
    cdef int[MAX_PLAYERS] sizes
    cdef int plies
    cdef int64_t steps
    cdef Trial* trials
    cdef Py_ssize_t count
    cdef list deals  # which the trials point into
    cdef long deals_taken

    def __cinit__(
        self,
        MoveFinder finder not None,
        WinModel model not None,
        State state not None,
        list sizes not None,
        int plies,
        int64_t steps,
        list trials not None,
    ):
        cdef int player
        finder.load_state(&self.start, state)
        if finder.leaves is None or state.mover or len(sizes) != self.start.players:
            raise ValueError("rollouts need leaves, and a size for each rack from the mover's on")
        for player in range(self.start.players):
            self.sizes[player] = min(max(sizes[player], self.start.racks[player].size), MAX_RACK)
        board_check(&self.start.board, every_letter())
        self.finder, self.model, self.state = finder, model, state
        self.plies, self.steps = plies, steps
        self.load_trials(trials.copy())

    def __dealloc__(self):
        free(self.trials)

    cdef int load_trials(self, list trials) except -1:
        cdef Py_ssize_t i
        cdef Play play
        cdef bytes deal, checked = None
        self.deals = []
        self.trials = <Trial*>allocate(len(trials) * sizeof(Trial))
        for i in range(len(trials)):
            play, deal = trials[i]
            self.finder.board_layout.check_fits(play, self.state.board)
            if deal is not checked:
                checked = self.check_deal(deal)
                self.deals.append(deal)
            self.trials[i] = Trial(
                play.move, deal, len(deal), len(self.deals) - 1, Outcome(0, 0, False)
            )
        self.count = len(trials)
        return 0

    def run(self, Deadline deadline):
        """Take deals until none is left. Any number of threads may do so at once."""
        cdef MoveGenerator generator = borrow_generator(self.finder.index, deadline)
        cdef RolloutScratch scratch = rollout_scratch.take() or RolloutScratch()
        cdef Py_ssize_t i
        cdef long ticket = -1
        scratch.search.ahead.watch = watch_for(deadline)
        with nogil:
            for i in range(self.count):
                if self.trials[i].deal_number > ticket:
                    ticket = take_ticket(&self.deals_taken)
                    forget_replies(&scratch.replies)
                if self.trials[i].deal_number == ticket:
                    self.roll(generator, scratch, &self.trials[i])
        self.finder.index.scratch.give(generator)
        rollout_scratch.give(scratch)

    def outcomes(self):
        """(chance, spread, proved) for each trial, once every `run` has returned."""
        return [
            (trial.outcome.chance, trial.outcome.spread, trial.outcome.proved)
            for trial in self.trials[:self.count]
        ]

    cdef bytes check_deal(self, bytes deal):
        cdef const Tile* tiles = deal
        cdef int blanks = 0, highest = 0, player
        cdef Py_ssize_t i
        for i in range(len(deal)):
            blanks, highest = blanks + (tiles[i] == BLANK), max(highest, <int>tiles[i])
        for player in range(self.start.players):
            for i in range(self.start.racks[player].size):
                blanks += self.start.racks[player].tiles[i] == BLANK
        if len(deal) > MAX_TILES or highest > BLANK or blanks > MAX_BLANKS:
            raise ValueError("that is no deal")
        return deal

    cdef int roll(
        self, MoveGenerator generator, RolloutScratch scratch, Trial* trial
    ) except -1 nogil:
        cdef const Layout* layout = self.start.board.layout
        cdef GameState game
        cdef int64_t[MAX_PLAYERS] leaves = [0, 0, 0, 0]
        cdef Move move = trial.move
        cdef Rack leave
        cdef LineSet changed
        cdef uint64_t seed = trial.deal_size
        cdef int player, ply = 0
        memcpy(&game, &self.start, <char*>game.bag - <char*>&game)
        board_copy(&game.board, &self.start.board)
        game.bag_size = trial.deal_size
        memcpy(game.bag, trial.deal, trial.deal_size)
        for player in range(min(trial.deal_size, 8)):
            seed = seed << 6 | trial.deal[player]
        for player in range(game.players):
            game_draw(&game, &game.racks[player], self.sizes[player] - game.racks[player].size)
        while True:
            leave = rack_after(&game.racks[game.mover], &move)
            leaves[game.mover] = rack_worth(layout, &self.finder.judge, &leave)
            changed = game_take_turn(&game, &move, seed + ply)
            if game_has_ended(&game):
                trial.outcome = self.final_outcome(&game)
                return 0
            if game.bag_size == 0 and game.players == 2:
                return self.finish(scratch.search, &game, &trial.outcome)
            if ply >= self.plies and game.bag_size:
                leaves[game.mover] += self.model.outlooks[game.bag_size].tempo
                trial.outcome = self.outcome(
                    &game, leaves, self.model.outlooks[game.bag_size].scale
                )
                return 0
            if ply == 0 and game.bag_size:  # with the bag empty, leaves are judged otherwise
                find_reply(&scratch.replies, generator, &game, self.finder.judge, changed, &move)
            else:
                self.finder.pick_move(generator, &game, game.bag_size, True, &move)
            ply += 1

    cdef int finish(self, Search* search, GameState* game, Outcome* outcome) except -1 nogil:
        cdef Question question
        cdef Answer answer
        cdef int64_t lead = game.scores[game.mover] - game.scores[1 - game.mover]
        table_clear(&search.shared.table)
        begin_endgame(search, game, &question)
        settle_winner(search, question, lead, self.steps, &answer)
        game.scores[game.mover] += answer.value
        outcome[0] = self.outcome(game, NULL, 0 if answer.proved else self.model.guess_scale)
        outcome.chance += answer.edge * (1 - 2 * game.mover) * CERTAIN // 2
        return 0

    cdef Outcome final_outcome(self, GameState* game) noexcept nogil:
        """Under the home ending, a tie goes to whoever led before the racks were counted."""
        cdef int64_t[MAX_PLAYERS] before
        cdef int64_t top
        cdef int player
        memcpy(before, game.scores, sizeof(before))
        game_settle(game)
        cdef Outcome outcome = self.outcome(game, NULL, 0)
        if outcome.spread == 0 and not game.board.layout.endings.tournament:
            top = game.scores[0]
            for player in range(game.players):
                before[player] = before[player] - top if game.scores[player] == top else -CERTAIN
            outcome.chance = self.model.share(before, game.players, 0)
        return outcome

    cdef Outcome outcome(
        self, const GameState* game, const int64_t* extras, int64_t scale
    ) noexcept nogil:
        """The spread is in hundredths of a point, over the best of the others."""
        cdef int64_t[MAX_PLAYERS] standings
        cdef int64_t rival = INT64_MIN
        cdef int player
        for player in range(game.players):
            standings[player] = CENTS * max(
                min(game.scores[player] - game.scores[0], <int64_t>1 << 55), -(<int64_t>1 << 55)
            ) + (extras[player] if extras else 0)
            rival = max(rival, standings[player]) if player else rival
        return Outcome(
            self.model.share(standings, game.players, scale), standings[0] - rival, scale == 0
        )
