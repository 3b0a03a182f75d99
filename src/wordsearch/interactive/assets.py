"""The page's script and style sheet."""

from importlib.resources import files

SCRIPT = (files(__package__) / "play.js").read_text(encoding="utf-8")
STYLE = (files(__package__) / "play.css").read_text(encoding="utf-8")
