"""Every kind of puzzle on one page, each made when it is first opened."""

from collections.abc import Callable

from wordsearch._checks import one_of
from wordsearch.blocks.puzzle import BlockPuzzle
from wordsearch.grid.puzzle import GridPuzzle
from wordsearch.interactive.blocks_view import BlocksView
from wordsearch.interactive.controls import button, call
from wordsearch.interactive.game_view import GameView
from wordsearch.interactive.grid_view import GridView
from wordsearch.interactive.helper_view import HelperView
from wordsearch.interactive.view import PATIENCE, View, action
from wordsearch.lexicon.lexicon import Lexicon
from wordsearch.render.markup import Markup, joined, tag
from wordsearch.scrabble.bot import Bot
from wordsearch.scrabble.game import Game
from wordsearch.scrabble.table import Table

TITLES = {"scrabble": "Scrabble", "helper": "Helper", "grid": "Grid", "blocks": "Blocks"}


class Tabs(View):
    def __init__(
        self,
        first: str,
        text: str | None = None,
        *,
        lexicon: Lexicon,
        rules: str | None = None,
        seed: int | None = None,
    ) -> None:
        """`text` is a saved game or puzzle, for the first tab."""
        self._makers: dict[str, Callable[[], View]] = {
            "scrabble": lambda: GameView(
                Game(["You", Bot()], seed=seed, lexicon=lexicon, rules=rules)
            ),
            "helper": lambda: HelperView(Table(seed=seed, lexicon=lexicon, rules=rules)),
            "grid": lambda: GridView(
                GridPuzzle.generate(seed=seed, lexicon=lexicon, timeout=PATIENCE)
            ),
            "blocks": lambda: BlocksView(
                BlockPuzzle.generate(seed=seed, lexicon=lexicon, timeout=PATIENCE)
            ),
        }
        self.views = {} if text is None else {first: _opened(first, text, lexicon, rules)}
        self.open_tab(first)

    @property
    def view(self) -> View:
        return self.views[self._name]

    @action
    def open_tab(self, name: str) -> None:
        name = one_of("tab", name, TITLES)
        if name not in self.views:
            self.views[name] = self._makers[name]()
        self._name = name

    def draw(self) -> Markup:
        tabs = [
            button(
                title, call("open_tab", name), aria_current="page" if name == self._name else None
            )
            for name, title in TITLES.items()
        ]
        return joined([tag("nav", tabs, class_="ws-tabs"), self.view.draw()])

    def _performer(self, name: str) -> View:
        return self if name == "open_tab" else self.view._performer(name)

    def _refuse(self, reason: str) -> None:
        self.view._refuse(reason)


def _opened(name: str, text: str, lexicon: Lexicon, rules: str | None) -> View:
    if name == "grid":
        return GridView(GridPuzzle._from_text(text, lexicon))
    if name == "blocks":
        return BlocksView(BlockPuzzle._from_toml(text, lexicon))
    return GameView(Game._from_text(text, lexicon, rules))
