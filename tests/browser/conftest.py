import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hands import Hands
from tests.interactive.serving import serving

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
DEVICES = {
    "mouse": {"viewport": {"width": 1200, "height": 900}},
    "touch": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.exit("these tests need Chromium or Chrome on PATH", returncode=1)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(params=DEVICES)
def device(request):
    return request.param


@pytest.fixture
def play(browser):
    """Opens a view's page. The test fails if that logs an error or calls on another site."""
    problems = []
    with ExitStack() as stack:

        def open_page(view, device="mouse"):
            url = stack.enter_context(serving(view)).url
            page = stack.enter_context(browser.new_context(**DEVICES[device])).new_page()
            page.on("pageerror", problems.append)
            page.on("console", lambda said: said.type == "error" and problems.append(said.text))
            page.on("request", lambda asked: asked.url.startswith(url) or problems.append(asked))
            page.goto(url)
            return Hands(page, touch=device == "touch")

        yield open_page
    assert problems == []
