import re

from tests.demo.conftest import address

MOST_CLICKS = 300


def panel(tab):
    return tab.locator("article", has=tab.get_by_alt_text("Your rack")).last


async def act(tab, control):
    """Click, and wait for the page to show the bot's answer."""
    done = await tab.evaluate("simcordPreview.lastAction?.sequence ?? 0")
    await control.click()
    await tab.wait_for_function(f"() => simcordPreview.lastAction?.sequence > {done} && simcordPreview.ready")


async def take_a_step(tab):
    """Draw, put down whatever is offered, and throw the loosest tile."""
    buttons = panel(tab).get_by_role("button", name=re.compile("^(Draw|Throw anyway|Next hand)"))
    control = buttons.or_(panel(tab).get_by_role("combobox", name=re.compile("^(?!Take)"))).first
    await control.wait_for()
    if await control.get_attribute("role") == "combobox":
        await control.click()
        await act(tab, panel(tab).get_by_role("option").first)
    elif not (await control.inner_text()).startswith("Next hand"):
        await act(tab, control)


async def type_command(tab, command):
    await tab.locator("#channel-composer-input").press_sequentially(command)
    await tab.get_by_role("option", name=command).wait_for()
    await tab.keyboard.press("Enter")
    await tab.keyboard.press("Enter")


async def test_a_visitor_plays_a_whole_hand_against_a_computer(tab, demo, tmp_path):
    faults, requests = [], []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("request", lambda request: requests.append(request.url))
    async with demo("--no-browser", REMI_AUTO_MOVE_SECONDS="0") as remi:
        url = await address(remi)
        await tab.goto(url)
        await panel(tab).wait_for()
        for _ in range(MOST_CLICKS):
            if "You scored" in await panel(tab).inner_text():
                break
            await take_a_step(tab)
        await tab.get_by_role("button", name="Open scores.png").wait_for()
        await tab.wait_for_function("() => document.querySelector('.message-content img')?.naturalWidth === 128")

        await type_command(tab, "/remi record")
        await tab.get_by_role("button", name=re.compile(r"Download .*\.(txt|remi)")).wait_for(state="attached")

        assert await remi.stop() == 0
        assert len(remi.output.splitlines()) == 2
        await tab.get_by_text("The demo can't be reached").wait_for()
    assert faults == [] and list(tmp_path.iterdir()) == []
    assert all(request.removeprefix("blob:").startswith(url.partition("#")[0]) for request in requests)
