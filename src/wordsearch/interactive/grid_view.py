"""A grid puzzle being played or edited."""

from wordsearch._checks import counted
from wordsearch._errors import InputError
from wordsearch._fast import LONGEST_WORD
from wordsearch.grid.clues import Clue
from wordsearch.grid.grid import Grid, Path
from wordsearch.grid.puzzle import GridPuzzle
from wordsearch.interactive import grid_page
from wordsearch.interactive.grid_round import LONGEST_SIDE, Round
from wordsearch.interactive.view import (
    PATIENCE,
    Download,
    Notice,
    View,
    action,
    typed_number,
    uploaded_text,
)
from wordsearch.render.markup import Markup

HINTS = ("It starts at the ringed cell.", "It starts with {}.", "It is {}.")


class GridView(View):
    def __init__(self, puzzle: GridPuzzle) -> None:
        self.round = Round.of(puzzle)
        self.earlier: list[Round] = []
        self.path: Path = ()  # what the grid shows
        self.tracing = False  # whether that is a word still being spelled
        self.clue: int | None = None
        self.editing = False
        self.words_shown = not puzzle.clues

    @property
    def puzzle(self) -> GridPuzzle:
        return self.round.puzzle

    @property
    def traced(self) -> str:
        cells = self.puzzle.grid.cells
        return "".join(cells[row][column] for row, column in self.path) if self.tracing else ""

    def draw(self) -> Markup:
        return grid_page.draw(self)

    @action
    def begin_trace(self, row: int, column: int) -> None:
        self.path, self.tracing = (self._cell(row, column),), True

    @action
    def extend_trace(self, row: int, column: int) -> None:
        """Go on to a cell, or step back to the one before. Other cells are passed over."""
        cell = self._cell(row, column)
        if self._may_follow(cell):
            self.path += (cell,)
        elif self.tracing and self.path[-2:-1] == (cell,):
            self.path = self.path[:-1]

    @action
    def end_trace(self) -> None:
        if not self.editing:
            word, self.tracing = self.traced, False
            self._judge(word, self.path)

    @action
    def tap(self, row: int, column: int) -> None:
        cell = self._cell(row, column)
        if self._may_follow(cell):
            self.path += (cell,)
        elif self.tracing and self.path[-1:] == (cell,):
            self.path = self.path[:-1]
        else:
            self.begin_trace(row, column)

    @action
    def guess(self, word: str) -> None:
        self._judge(word, self.path if word == self.traced else None)

    @action
    def show_word(self, word: str) -> None:
        self.path, self.tracing = self.puzzle.check(word).path or (), False

    @action
    def choose_clue(self, clue: int) -> None:
        self.clue = None if self._checked(clue) == self.clue else clue
        self.show_word(self.round.answers.get(clue, ""))

    @action
    def hint(self) -> None:
        clue, word = self.round.next_to_find(self.clue)
        step = min(self.round.hinted.count(word), len(HINTS) - 1)
        hint = self.puzzle.hints(word)[step]
        self.round = self.round._replace(hinted=(*self.round.hinted, word))
        self.clue, self.path, self.tracing = clue, hint.path, False
        self.notice = Notice(HINTS[step].format(hint.letters))

    @action
    def toggle_words(self) -> None:
        self.words_shown = not self.words_shown

    @action
    def toggle_editing(self) -> None:
        self.editing = not self.editing

    @action
    def add_clue(self, text: str, answer: str) -> None:
        if not (text + answer).strip():
            raise InputError("type a clue, its answer or both")
        self._edit(clues=[*self.puzzle.clues, Clue(text, answer.strip())])

    @action
    def edit_clue(self, clue: int, text: str, answer: str) -> None:
        clues = list(self.puzzle.clues)
        clues[self._checked(clue)] = Clue(text, answer.strip())
        self._edit(clues=clues)

    @action
    def remove_clue(self, clue: int) -> None:
        clues = list(self.puzzle.clues)
        del clues[self._checked(clue)]
        self._edit(clues=clues)

    @action
    def edit_instructions(self, instructions: str) -> None:
        self._edit(instructions=instructions)

    @action
    def set_grid(self, letters: str, length: str, revisit: bool) -> None:
        """A clue keeps its text, and its answer too if the new grid still has it."""
        wanted = (
            typed_number("the word length", length, 1, LONGEST_WORD) if length.strip() else None
        )
        grid = Grid(letters, lexicon=self.puzzle.lexicon)
        bare = self.puzzle.replace(grid=grid, length=wanted, revisit=revisit, clues=())
        answers = {clue.answer for clue in self.puzzle.clues if clue.answer}
        lost = {answer for answer in answers if bare._traced(answer).problem}
        clues = [Clue(c.text) if c.answer in lost else c for c in self.puzzle.clues]
        self._start(bare.replace(clues=[clue for clue in clues if clue.text or clue.answer]))
        if lost:
            self.notice = Notice(f"Dropped {counted(len(lost), 'answer')}. Undo brings them back.")

    @action
    def roll(self, source: str, rows: str, columns: str) -> None:
        """`source` is "puzzle", "letters" or the name of a set of dice, which has its own size."""
        old, lexicon = self.puzzle, self.puzzle.lexicon
        height = typed_number("rows", rows, 1, LONGEST_SIDE)
        width = typed_number("columns", columns, 1, LONGEST_SIDE)
        if source == "puzzle":
            puzzle = GridPuzzle.generate(
                rows=height,
                columns=width,
                length=old.length,
                revisit=old.revisit,
                lexicon=lexicon,
                timeout=PATIENCE,
            )
        else:
            if source == "letters":
                grid = Grid.random(height, width, lexicon=lexicon, timeout=PATIENCE)
            else:
                grid = Grid.roll(source, lexicon=lexicon, timeout=PATIENCE)
            puzzle = GridPuzzle(grid, length=old.length, revisit=old.revisit)
        self._start(puzzle)

    @action
    def undo(self) -> None:
        if self.earlier:
            self._show(self.earlier.pop())

    @action
    def load(self, file: str) -> None:
        lexicon = self.puzzle.lexicon
        self._start(GridPuzzle._from_text(uploaded_text(file, lexicon), lexicon))

    @action
    def save(self) -> Download:
        return Download("grid.toml", self.puzzle._to_toml())

    @action
    def sheet(self) -> Download:
        return Download("grid.html", self.puzzle.sheet(timeout=PATIENCE))

    def _judge(self, text: str, path: Path | None) -> None:
        if not text.strip():
            raise InputError("type a word, or drag through its cells")
        guess = self.puzzle.check(text)
        if guess.problem:
            raise InputError(guess.problem)
        self.round, self.notice = self.round.with_word(guess.word, self.clue)
        self.path, self.tracing = path or guess.path or (), False
        if self.clue in self.round.answers:
            self.clue = None

    def _may_follow(self, cell: tuple[int, int]) -> bool:
        if not (self.tracing and 0 < len(self.path) < LONGEST_WORD):
            return False
        row, column = self.path[-1]
        touches = max(abs(cell[0] - row), abs(cell[1] - column)) == 1
        return touches and (self.puzzle.revisit or cell not in self.path)

    def _cell(self, row: int, column: int) -> tuple[int, int]:
        rows, columns = self.puzzle.grid.shape
        if not (row in range(rows) and column in range(columns)):
            raise InputError("the grid has no such cell")
        return row, column

    def _checked(self, clue: int) -> int:
        if clue not in range(len(self.puzzle.clues)):
            raise InputError("the puzzle has no such clue")
        return clue

    def _edit(self, **changes: object) -> None:
        self._go_on(self.round.edited(self.puzzle.replace(**changes)))

    def _start(self, puzzle: GridPuzzle) -> None:
        self._go_on(Round.of(puzzle))
        self.words_shown = self.words_shown and not puzzle.clues

    def _go_on(self, following: Round) -> None:
        self.earlier.append(self.round)
        self._show(following)

    def _show(self, shown: Round) -> None:
        self.round, self.path, self.tracing, self.clue = shown, (), False, None
