import sys

import pytest

import wordsearch as ws
from tests.pictures import calendar_puzzle


def tell(widget, name, *args):
    """Delivers an action as a notebook does, and returns the widget's reply."""
    replies = []
    widget.send = replies.append
    widget._handle_custom_msg({"name": name, "args": list(args), "fields": {}, "id": 7}, [])
    (reply,) = replies
    return reply


@pytest.mark.parametrize(
    "make",
    [
        calendar_puzzle,
        lambda: ws.GridPuzzle("CAT/DOG", clues=["A pet"]),
        lambda: ws.Rack("RETINA?"),
        lambda: ws.Rack("PIZZAZZ"),
        ws.Table,
        ws.Game,
    ],
)
def test_a_widget_holds_what_it_was_given(make):
    thing = make()
    widget = ws.widget(thing)
    assert widget.current == thing
    assert "<svg" in widget.get_state()["_html"]
    assert repr(widget) == f"<Widget of {thing!r}>"


def test_an_action_updates_the_page_and_the_value():
    widget = ws.widget(ws.Grid("CAT/DOG"))
    assert tell(widget, "add_clue", "Purrs", "cat") == {"id": 7, "done": True, "download": None}
    assert "Purrs" in widget.get_state()["_html"]
    assert widget.current == ws.GridPuzzle("CAT/DOG", clues=[ws.Clue("Purrs", "CAT")])


def test_a_game_is_played_in_place():
    game = ws.Game(["You", ws.Bot()], seed=1)
    tell(ws.widget(game), "pass_turn")
    assert [turn.player for turn in game.history] == [0, 1]


def test_other_things_are_refused():
    with pytest.raises(ws.InputError, match="BlockPuzzle, Grid"):
        ws.widget("CAT/DOG")


def test_without_the_extra_the_error_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "anywidget", None)
    monkeypatch.delitem(sys.modules, "wordsearch.interactive.notebook", raising=False)
    with pytest.raises(ImportError, match=r"pip install 'wordsearch\[notebook\]'") as caught:
        ws.widget(ws.Rack("A"))
    assert isinstance(caught.value, ws.WordsearchError)
