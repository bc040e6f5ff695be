import pytest

import axbridge


@pytest.fixture
def view(playwright_page):
    with axbridge.attach(playwright_page, early=True) as attached:
        yield attached


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.html"


@pytest.fixture
def read(browser, path):
    """Opens the trace in a browser. It must ask for nothing but itself, and cause no error."""
    page, trouble = browser.new_page(), []
    page.on("request", lambda request: request.url.startswith(("data:", path.as_uri())) or trouble.append(request.url))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("dialog", lambda dialog: trouble.append(dialog.message) or dialog.dismiss())

    def opened():
        page.goto(path.as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []
