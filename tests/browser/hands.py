"""A player's real input: the mouse or a finger, and the keyboard."""

import json

from playwright.sync_api import expect


class Hands:
    """Each method returns once the page shows Python's answer."""

    def __init__(self, page, *, touch=False, root=None):
        self.page, self.touch = page, touch
        self.root = root or page.locator(".ws")
        self.status = self.root.get_by_role("status")
        self.settle()

    def settle(self):
        expect(self.root).to_have_attribute("aria-busy", "false")

    def marked(self, attribute, *value):
        return self.root.locator(f"[data-{attribute}='{json.dumps(value)}']")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True).first

    def tap(self, target):
        target = self.button(target) if isinstance(target, str) else target
        (target.tap if self.touch else target.click)()
        self.settle()

    def unfold(self, title):
        self.tap(self.root.get_by_text(title, exact=True))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def tab_to(self, target):
        for _ in range(60):
            if target.evaluate("element => element.matches(':focus')"):
                return
            self.press("Tab")
        raise AssertionError(f"Tab does not reach {target}")

    def drag(self, *stops):
        """From the middle of the first through the middle of each of the others."""
        stops[0].scroll_into_view_if_needed()
        boxes = [stop.bounding_box() for stop in stops]
        points = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        (self._swipe if self.touch else self._drag_mouse)(points)
        self.settle()

    def _drag_mouse(self, points):
        mouse = self.page.mouse
        mouse.move(*points[0])
        mouse.down()
        for point in points[1:]:
            mouse.move(*point, steps=3)
        mouse.up()

    def _swipe(self, points):
        screen = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1)
        for kind, (x, y) in zip(kinds, points, strict=True):
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def drag_piece(self, piece, cell):
        self.drag(self.marked("grip", piece, 0), self.marked("drop", "drop", *cell))

    def reload(self):
        self.page.reload()
        self.settle()

    def download(self, name, folder):
        with self.page.expect_download() as started:
            self.tap(name)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def upload(self, name, path):
        """Returns at once, since the browser reads the file before it sends anything."""
        with self.page.expect_file_chooser() as opened:
            self.tap(self.root.get_by_text(name, exact=True))
        opened.value.set_files(path)
