"""A board as rows that people type, paste or read."""

import re
import unicodedata
from string import ascii_uppercase

from wordsearch._checks import counted
from wordsearch._errors import InputError, LimitError
from wordsearch._files import naming
from wordsearch.lexicon.cells import tidy
from wordsearch.scrabble import tile_text
from wordsearch.scrabble.equipment import EMPTY, Equipment

LONGEST_TEXT = 20_000
# Besides the dot, the marks that other programs print on empty premium squares.
EMPTY_MARKS = {"", *".·_-='\"*+^~★"}
SEPARATOR = re.compile(r"[,;\t]")
BORDER = re.compile(r"[\s+|]*[-=_─━]{3,}[-=_─━+|\s]*")
CAPTION = re.compile(r"\s*(rack|scores)\s*:(.*)", re.IGNORECASE)


def read_board(text: str, equipment: Equipment) -> tuple[bytes, dict[str, str]]:
    """The squares, and what any `rack:` and `scores:` lines say."""
    if len(text) > LONGEST_TEXT:
        raise LimitError(f"a board's text has at most {LONGEST_TEXT:,} characters")
    text = unicodedata.normalize("NFKC", tidy(text))  # some programs print full-width letters
    lines = [line for line in text.split("\n") if line.strip(" ") and not line.startswith("#")]
    captions = {m[1].lower(): m[2].strip(" ,;\t") for m in map(CAPTION.fullmatch, lines) if m}
    lines = [line for line in lines if not CAPTION.fullmatch(line)]
    if len(lines) == 1:
        lines = lines[0].split("/")
    if len(lines) > equipment.rows:
        heading = ascii_uppercase[: equipment.columns]
        lines = [line for line in lines if re.sub(r"[\W_]", "", line).upper() != heading]
    if len(lines) > equipment.rows:
        lines = [line for line in lines if not BORDER.fullmatch(line)]
    if len(lines) != equipment.rows:
        raise InputError(
            f"the board has {counted(len(lines), 'row')}, not {equipment.rows}; "
            "write every row, with . for an empty square"
        )
    board = b""
    for number, line in enumerate(lines, 1):
        with naming(f"row {number}"):
            board += _read_row(line, number, equipment)
    return board, captions


def _read_row(line: str, number: int, equipment: Equipment) -> bytes:
    if SEPARATOR.search(line.strip("\t")) or line.count("\t") >= equipment.columns - 1 > 0:
        marks = [re.sub(r'^"(.*)"$', r"\1", field.strip()) for field in SEPARATOR.split(line)]
        if marks[0].isdigit():
            _check_label(marks.pop(0), number)
        if len(list(filter(None, marks))) == 1 and len(marks) < equipment.columns:
            return _read_row("".join(marks), number, equipment)
        while len(marks) > equipment.columns and marks[-1] in ("", str(number)):
            marks.pop()
    else:
        # `8.` is a label only where the dot would be a square too many.
        label, rest = re.findall(r"^\s*([0-9]*)[:)]?(.*?)[0-9]*\s*$", line, re.DOTALL)[0]
        _check_label(label, number)
        fields = rest.replace("|", " ").split()
        marks = [token for field in fields for token in tile_text.tokens(field, equipment)]
        if label and rest.startswith(". ") and len(marks) == equipment.columns + 1:
            del marks[0]
    squares = bytes(
        EMPTY if m in EMPTY_MARKS else tile_text.board_tile(m, equipment) for m in marks
    )
    if len(squares) != equipment.columns:
        raise InputError(
            f"it has {counted(len(squares), 'square')}, not {equipment.columns}; "
            "write . for an empty square"
        )
    return squares


def _check_label(label: str, number: int) -> None:
    if label and label.lstrip("0") != str(number):
        raise InputError(f"it is labelled {label[:9]}; rows are numbered from 1 at the top")


def write_board(board: bytes, equipment: Equipment) -> str:
    names = [equipment.board_name(tile) or "." for tile in board]
    width, columns = max(map(len, names)), equipment.columns
    lines = [("", [*ascii_uppercase[:columns]])]
    lines += [(str(i + 1), names[i * columns : (i + 1) * columns]) for i in range(equipment.rows)]
    return "\n".join(
        f"{label:>2} {' '.join(name.ljust(width) for name in row)}".rstrip() for label, row in lines
    )
