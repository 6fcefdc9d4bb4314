"""A server, the system's Chromium at two sizes, and a client that needs neither."""

import shutil
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from printables.web.app import create_app
from tests.web.serving import Served

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SCREENS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 360, "height": 740}}
PATIENCE_MS = 60_000


@pytest.fixture(scope="package")
def app():
    return create_app()


@pytest.fixture
def client(app):
    client = app.test_client()
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    return client


@pytest.fixture(scope="session")
def served():
    with Served() as server:
        yield server


@pytest.fixture(scope="package")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if found is None:
        pytest.skip("These tests need Chromium on PATH: sudo apt install chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture(scope="package")
def tab(browser, served):
    """Tests share one for each locale, since a new tab is a new process. `open_page` clears it."""

    @cache
    def opened(locale):
        page, troubles = browser.new_page(locale=locale, base_url=served.url), []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and troubles.append(line.text))
        page.on("request", lambda sent: is_remote(sent.url) and troubles.append(sent.url))
        return page, troubles

    return opened


@pytest.fixture
def open_page(tab):
    """Any script error, breach of the security policy or request off loopback fails the test."""
    used = []

    def opened(screen="desktop", locale="en-GB"):
        page, troubles = tab(locale)
        used.append((page, troubles))
        troubles.clear()
        page.set_viewport_size(SCREENS[screen])
        return page

    yield opened
    for page, troubles in used:
        page.evaluate("location.protocol === 'http:' && localStorage.clear()")
        page.context.clear_cookies()
        page.unroute_all()
        assert troubles == []


@pytest.fixture(params=SCREENS)
def page(open_page, request):
    return open_page(request.param)


def is_remote(url):
    return url.startswith("http") and not url.startswith("http://127.0.0.1:")
