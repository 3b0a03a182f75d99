"""Draws a game being played."""

from typing import TYPE_CHECKING

from wordsearch._checks import counted
from wordsearch._errors import IllegalMove
from wordsearch.interactive import controls as ui
from wordsearch.interactive import score_sheet
from wordsearch.interactive.controls import button, call
from wordsearch.interactive.view import Notice, sentence
from wordsearch.render import canvas, scrabble
from wordsearch.render.canvas import at
from wordsearch.render.markup import Content, Markup, tag
from wordsearch.scrabble.move import Move

if TYPE_CHECKING:
    from wordsearch.interactive.game_view import GameView

LEVELS = {
    "1": "1: gentle",
    "2": "2: easy",
    "3": "3: steady",
    "4": "4: strong",
    "5": "5: very strong",
}
KEYS = (
    "Arrow keys move the cursor, Space turns it, letters lay tiles, "
    "Backspace takes one back and Enter plays."
)


def draw(view: "GameView") -> Markup:
    move, notice = _verdict(view)
    table = tag(
        "div",
        _board(view),
        _rack(view),
        _blank_chooser(view),
        class_="ws-zone",
        data_keys=call("key"),
        tabindex=0,
        role="application",
        aria_label=f"Board and rack. {KEYS}",
    )
    side = [
        score_sheet.scores(view.game),
        ui.status(notice, "Drag tiles to the board, or click a square and type."),
        _turn_buttons(view, move),
        _best_moves(view),
        score_sheet.turns(view.game),
        score_sheet.unseen(view.game),
        _games(view),
    ]
    return ui.columns("game", table, side)


def _verdict(view: "GameView") -> tuple[Move | None, Notice]:
    """The legal move that is laid out, if there is one, and what to tell the player."""
    move = None
    if view.game.is_over:
        notice = Notice(score_sheet.result(view.game), "won")
    elif view.exchanging is not None:
        notice = Notice("Choose the tiles to exchange.")
    elif not view.draft.laid:
        notice = Notice(score_sheet.latest(view.game))
    else:
        try:
            move = view.draft.move()
            parts = " + ".join(f"{word} {points}" for word, points in move.breakdown)
            notice = Notice(f"{counted(move.score, 'point')}: {parts}", "good")
        except IllegalMove as error:
            notice = Notice(sentence(str(error)))
    return move, view.notice if view.notice.text else notice


def _board(view: "GameView") -> Markup:
    draft = view.draft
    rows, columns = view.game.rules.shape
    targets = [
        at(
            square,
            ui.target(data_drop=call("drop", *square), data_click=call("tap_square", *square)),
        )
        for square in ((row, column) for row in range(rows) for column in range(columns))
    ]
    laid = [at(square, _tile(view, *tile, marked=True)) for square, tile in draft.laid.items()]
    layers = [tag("g", layer) for layer in (targets, laid, _cursor(view))]
    marked = () if laid else scrabble.last_played(view.game)
    return canvas.picture(scrabble.board(draft.position, marked, layers), "Board", 42, role="group")


def _cursor(view: "GameView") -> Content:
    if view.game.is_over:
        return None
    is_free = not view.draft.name_at(view.cursor)
    frame = canvas.square(canvas.HOLLOW if is_free else "none", stroke="#fff", stroke_width=2.5)
    turned = "rotate(90 20 20)" if view.down else None
    arrow = tag("path", d="M10 18h11v-6l10 8-10 8v-6H10z", fill="#fff", transform=turned)
    return at(view.cursor, frame, arrow if is_free else None, class_="ws-cursor")


def _rack(view: "GameView") -> Markup:
    draft, chosen = view.draft, view.exchanging or {view.held}
    places = [
        at(
            (0, place),
            ui.target(data_drop=call("shelve", place)),
            _tile(view, tile, draft.tiles[tile], marked=tile in chosen)
            if tile in draft.loose
            else None,
        )
        for place, tile in enumerate(draft.order)
    ]
    shelf = scrabble.shelf(view.game.rules.rack_size, places)
    return tag("div", canvas.picture(shelf, "Rack", 52, role="group"), class_="ws-rack")


def _tile(view: "GameView", tile: int, name: str, *, marked: bool) -> Markup:
    return tag(
        "g",
        scrabble.tile(name, view.game.rules, marked=marked),
        data_drag=True,
        data_grip=f"[{tile}]",
        data_key=f"tile {tile}",
        **ui.pressable(call("tap_tile", tile), f"Tile {name}", pressed=marked),
    )


def _blank_chooser(view: "GameView") -> Content:
    square = view.draft.unnamed_blank
    if square is None:
        return None
    letters = view.game._record.equipment.letters
    return tag(
        "div",
        tag(
            "h3",
            "The blank stands for",
            button("Cancel", call("tap_tile", view.draft.laid[square].tile)),
        ),
        tag(
            "div", (button(name, call("name_blank", name)) for name in letters), class_="ws-letters"
        ),
        class_="ws-dialog",
        role="dialog",
        aria_label="The blank's letter",
    )


def _turn_buttons(view: "GameView", move: Move | None) -> Markup:
    over, chosen = view.game.is_over, view.exchanging
    if chosen is not None:
        text = f"Exchange {counted(len(chosen), 'tile')}"
        return ui.row(
            button(text, call("exchange"), primary=True, disabled=not chosen),
            button("Cancel", call("recall")),
        )
    return tag(
        "div",
        button(
            f"Play for {move.score}" if move else "Play",
            call("play"),
            primary=True,
            disabled=not move,
        ),
        button("Recall", call("recall"), disabled=not view.draft.laid),
        button("Shuffle", call("shuffle"), disabled=over),
        button("Best moves", call("find_best"), disabled=over),
        button("Exchange", call("begin_exchange"), disabled=over),
        button("Pass", call("pass_turn"), disabled=over),
        button("Undo", call("undo"), disabled=not view.can_undo),
        class_="ws-turn",
    )


def _best_moves(view: "GameView") -> Content:
    if not view.best:
        return None
    moves = [
        button(
            [
                tag("span", move.notation, class_="ws-grow"),
                tag("small", move.leave),
                tag("b", move.score),
            ],
            call("try_best", rank),
        )
        for rank, move in enumerate(view.best)
    ]
    return ui.card("Best moves", tag("div", moves, class_="ws-list ws-scroll"), key="best")


def _games(view: "GameView") -> Markup:
    level = next((player.bot.level for player in view.game.players if player.bot), None) or 3
    return ui.folded(
        "New game, save and resume",
        ui.form(
            call("new"),
            ui.labelled("Opponent", ui.choice("level", LEVELS, str(level))),
            ui.submit("New game"),
        ),
        ui.row(
            button("Save", call("save")),
            ui.upload("Resume", call("load")),
            button("Previous game", call("switch_back"), disabled=not view.set_aside),
        ),
    )
