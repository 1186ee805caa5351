import re
import sys
from pathlib import Path

from playwright.async_api import expect

from tests.demo.conftest import address
from tests.loopback.waiting import PATIENCE_SECONDS

STACKED = sys.executable, "-m", "tests.demo.stacked"
ROOT = str(Path(__file__).parents[2])


def panel(tab):
    return tab.locator("article", has=tab.get_by_alt_text("Your rack")).last


async def act(tab, control):
    """Click, and wait for the page to show the bot's answer."""
    done = await tab.evaluate("simcordPreview.lastAction?.sequence ?? 0")
    await control.click()
    await tab.wait_for_function(f"() => simcordPreview.lastAction?.sequence > {done} && simcordPreview.ready")


async def draw(tab):
    await act(tab, panel(tab).get_by_role("button", name="Draw"))


async def press(tab, name):
    await act(tab, panel(tab).get_by_role("button", name=name, exact=True))


async def throw(tab, tile):
    await act(tab, panel(tab).locator(f".message-components button:enabled:has(img[alt*='{tile}_'])").last)


async def type_command(tab, command):
    await tab.locator("#channel-composer-input").fill(command)
    await tab.keyboard.press("Enter")


async def test_a_visitor_plays_a_whole_hand_against_a_computer_and_looks_round_the_server(tab, demo, tmp_path):
    faults, requests = [], []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("request", lambda request: requests.append(request.url))
    async with demo(program=STACKED, PYTHONPATH=ROOT, REMI_AUTO_MOVE_SECONDS="0") as remi:
        url = await address(remi)
        await tab.goto(url)
        await tab.get_by_alt_text("Your rack").hover()
        assert await tab.locator("[aria-label^=Download]").count() > 0
        assert await tab.locator("[aria-label^=Download]:visible").count() == 0
        await throw(tab, "k13")
        await draw(tab)
        await press(tab, "Open")
        await throw(tab, "y10")
        await draw(tab)
        await throw(tab, "y10")  # the same button counts again
        await draw(tab)
        await press(tab, "Go out")
        await panel(tab).get_by_text(re.compile(r"You scored\D*190")).wait_for()
        await tab.get_by_role("button", name="Open scores.png").wait_for()
        await tab.wait_for_function("() => document.querySelector('.message-content img')?.naturalWidth === 128")

        await type_command(tab, "/remi record")
        await tab.get_by_role("button", name=re.compile(r"Download .*\.(txt|remi)")).wait_for(state="attached")

        await type_command(tab, "/remi new hands:none")
        await tab.get_by_text("hands must be a whole number").wait_for()

        # On a phone the sidebar is behind a button.
        await tab.set_viewport_size({"width": 390, "height": 720})
        await tab.locator("#open-sidebar").click()
        await tab.get_by_role("button", name="/remi new").click()
        await expect(tab.locator("#channel-composer-input")).to_have_value(
            re.compile("^/remi new"), timeout=PATIENCE_SECONDS * 1000
        )
        await tab.keyboard.press("Enter")
        await tab.locator("article").get_by_role("button", name="Leave").wait_for()
        await tab.locator("#open-sidebar").click()
        await tab.get_by_label("You are").select_option(label="Dan")
        await tab.wait_for_function("() => simcordPreview.ready && !document.querySelector('#sidebar.is-open')")
        await type_command(tab, "/remi help")
        await tab.get_by_text("Dan used /remi").wait_for()

        assert await remi.stop() == 0
        assert len(remi.output.splitlines()) == 2
        await tab.get_by_text("The demo can't be reached").wait_for()
    assert faults == [] and list(tmp_path.iterdir()) == []
    assert all(request.removeprefix("blob:").startswith(url.partition("#")[0]) for request in requests)
