"""Puzzles to play in a notebook or a browser.

A view holds a puzzle's state and takes actions; its page draws it, and names in `data-` attributes
the action that each element stands for. `play.js` sends those back and shows the new page.
"""
