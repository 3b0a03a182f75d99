"""Ways to set up and compare games."""

import wordsearch as ws

PLAYERS = "#player1 north North\n#player2 south South\n"


def everything(game):
    """All that a user can see of a game, and the order of its bag."""
    racks = [rack.tiles for rack in game.racks]
    seen = game.players, game.seed, game.history, game.position, game.scores, game.mover
    return *seen, racks, game.is_over, game._state.bag


def finished(seed, players=2, **options):
    game = ws.Game([ws.Bot.greedy()] * players, seed=seed, **options)
    game.play_bots()
    return game
