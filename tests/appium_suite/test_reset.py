"""`--axbridge-reset`, in a browser on the real server and in the stand-in's WebViews."""

import json
from contextlib import closing

import pytest

from support.stand_in import CAPABILITIES, DriverStandIn
from support.storage import EVERYTHING, NOTHING, serve_storing_app

SUITE = """
    from axbridge.testing import expect

    def test_stores(axbridge_view):
        {arrive}
        axbridge_view.locate("button", "Store").click()
        expect(axbridge_view.locate("heading")).to_have_text("Stored")
        {leave}

    def test_finds(axbridge_view):
        {arrive}
        expect(axbridge_view.locate("heading")).to_have_text({found!r})
"""


def run(pytester, url, capabilities, *options):
    pytester.makefile(".json", caps=json.dumps(capabilities))
    options = [f"--axbridge-appium={url}", "--axbridge-caps=caps.json", "--axbridge-trace=off", *options]
    pytester.runpytest_subprocess(*options).assert_outcomes(passed=2)


@pytest.mark.parametrize(("options", "found"), [([], EVERYTHING), (["--axbridge-reset"], NOTHING)])
def test_a_browser_forgets_a_site_that_the_test_has_left(
    pytester, appium_url, chromium_caps, server, other_server, options, found
):
    arrive, leave = (f"axbridge_view.navigate({url!r})" for url in (serve_storing_app(server), other_server.add("Bye")))
    pytester.makepyfile(SUITE.format(arrive=arrive, leave=leave, found=found))
    run(pytester, appium_url, chromium_caps, *options)


@pytest.mark.parametrize(("platform", "leaves"), [("android", False), ("ios", False), ("ios", True)])
def test_an_app_starts_again_where_it_began(pytester, appium_url, driver, server, other_server, platform, leaves):
    url = serve_storing_app(server)
    leave = f"axbridge_view.navigate({other_server.add('Bye')!r})" * leaves
    pytester.makepyfile(SUITE.format(arrive=f"expect(axbridge_view).to_have_url({url!r})", leave=leave, found=NOTHING))
    with closing(DriverStandIn(platform, appium_url, driver)) as device:
        device.show(url)
        run(pytester, device.url, CAPABILITIES[platform], "--axbridge-reset")
