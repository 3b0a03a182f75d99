"""Reads back what the library draws."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import wordsearch as ws

MARKUP = '<script>alert("&amp;")</script>\'"><b x="'


def calendar_puzzle():
    pieces = ["OB", "ET", "CR", "AD", "D/E", "D/O", "O/T", "R/Y"]
    return ws.BlockPuzzle("..abb/ccade/fggde/fhh..", pieces)


def svg_elements(svg, name):
    return list(ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{name}"))


def svg_texts(svg):
    return [element.text for element in svg_elements(svg, "text")]


class Html(HTMLParser):
    """A page's pieces of text, and its elements as (name, attributes)."""

    def __init__(self, html):
        super().__init__()
        self.texts, self.elements = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)

    def count(self, name):
        return sum(tag == name for tag, _ in self.elements)

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.elements if attribute in attrs]

    @property
    def has_injected_markup(self):
        return any(tag == "script" or (tag == "b" and "x" in attrs) for tag, attrs in self.elements)
