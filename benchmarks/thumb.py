"""Whole hands played by thumb in a phone-sized browser, counting taps and scrolls: `python -m benchmarks.thumb`."""

import argparse
import asyncio
import json
import shutil
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import discord
from playwright.async_api import async_playwright

from bot.advice.melding import best_melds
from bot.demo.simulator import Page
from bot.demo.sitting import _assets
from bot.game.choices import legal_throws
from bot.game.moves import Add, Buy, Draw, Lay, Take, Throw
from bot.game.referee import play_all
from bot.game.refusals import Refused
from bot.present.controls import Control, TableAction, pack_moves, pack_tiles, unpack_moves
from tests.cogs.club import components
from tests.cogs.conftest import open_club
from tests.game.player import plan_turn

PHONE = {"width": 390, "height": 720}
STYLES = "assisted", "prepared", "own"  # the last two have no assistance
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# The panel's height from its picture to its last control, how many rows wrap, and whether it overflows the chat.
MEASURE = """panel => {
    const picture = panel.querySelector('.message-attachments').getBoundingClientRect();
    const controls = panel.querySelector('.message-components').getBoundingClientRect();
    const rows = Map.groupBy(panel.querySelectorAll('.message-components button'), button => button.parentElement);
    const wraps = [...rows.values()].filter(row => new Set(row.map(b => Math.round(b.offsetTop / 20))).size > 1);
    const height = controls.bottom - picture.top, room = document.querySelector('#channel-timeline').clientHeight;
    return {height, wraps: wraps.length, hidden: height > room};
}"""
SHOWS = """alt => window.simcordPreview?.ready
    && [...document.images].some(image => image.alt === alt && image.naturalWidth)"""


class Thumb:
    """Ana, who sees only her phone."""

    def __init__(self, club, page, tab, pictures=None):
        self.club, self.page, self.tab, self.pictures = club, page, tab, pictures
        self.taps = self.scrolls = 0
        self.screens = []
        self.groups = ()  # the melds that she has put together on her rack

    @property
    def panel(self):
        alt = self.club.ana.panel.attachments[0].description
        return self.tab.locator("article", has=self.tab.get_by_alt_text(alt)).last

    def find(self, action, *details):
        """The live control that does this, by its place on the panel."""
        for place, item in enumerate(i for i in components(self.club.ana.panel) if isinstance(i, discord.Button)):
            control = Control.parse(item.custom_id)
            is_wanted = any(detail in (control.detail, *control.detail.split(".")) for detail in details)
            if control.action == action and is_wanted and not item.disabled:
                return self.panel.locator(".message-components button:not([role]):visible").nth(place)
        return None

    async def look(self):
        await self.tab.clock.set_fixed_time(self.club.env.now())
        await self.page.refresh()
        await self.tab.wait_for_function(SHOWS, arg=self.club.ana.panel.attachments[0].description)
        await self._measure()

    async def tap(self, target, is_answered=True):
        box, done = await target.bounding_box(), await self.tab.evaluate("simcordPreview.lastAction?.sequence ?? 0")
        self.taps += 1
        self.scrolls += not 0 <= box["y"] <= PHONE["height"] - box["height"]
        await target.click()
        if is_answered:
            await self.tab.wait_for_function(
                f"() => simcordPreview.lastAction?.sequence > {done} && simcordPreview.ready"
            )
            await self._measure()

    async def pick(self, value):
        menu = next(item for item in components(self.club.ana.panel) if isinstance(item, discord.SelectMenu))
        values = [option.value for option in menu.options]
        await self.tap(self.panel.get_by_role("combobox").first, is_answered=False)
        await self.tap(self.panel.locator(".is-open [role=option]").nth(values.index(value) if value in values else 0))

    async def throw(self, throw):
        await self.tap(self.find(TableAction.THROW, pack_moves((throw,))))
        if anyway := self.find(TableAction.PLAY, pack_moves((throw,))):
            await self.tap(anyway)

    async def assisted_turn(self):
        """She draws, makes the best play found, and throws her last loose tile."""
        if draw := self.find(TableAction.PLAY, pack_moves((Draw(),))):
            await self.tap(draw)
        if best := self.find(TableAction.PLAY, "found"):
            await self.tap(best)
        if throws := [i for i in components(self.club.ana.panel) if ":throw:" in i.custom_id and not i.disabled]:
            (throw,) = unpack_moves(Control.parse(throws[-1].custom_id).detail.partition(".")[0])
            await self.throw(throw)

    async def own_turn(self):
        """She finds her own plays, and picks each tile of them."""
        while (view := await self.club.ana.view()).is_to_move and not view.ended:
            for move in plan_turn(view):
                await self._make(move)

    async def prepare(self):
        """While the others play, she groups the melds that she holds."""
        view = await self.club.ana.view()
        melds = best_melds(view.rack, view.rules)
        if view.seat not in view.opened and (new := [meld for meld in melds if meld not in self.groups]):
            await self.tap(self.find(TableAction.ARRANGE, "open"))
            for meld in new:
                await self._pick_tiles(meld)
                await self.tap(self.find(TableAction.ARRANGE, "group"))
            await self.tap(self.find(TableAction.ARRANGE, "done"))
        self.groups = melds

    async def prepared_turn(self):
        """Until she has opened she only draws, and lays her groups as soon as they are enough."""
        if (view := await self.club.ana.view()).seat in view.opened:
            return await self.own_turn()
        if not view.progress.got_tile:
            await self._make(Draw())
        view = await self.club.ana.view()
        with suppress(Refused):
            if self.groups and legal_throws(play_all(view, view.seat, [Lay(meld) for meld in self.groups])):
                await self.tap(self.find(TableAction.PLAY, "found"))
        view = await self.club.ana.view()
        wanted = [tile for meld in best_melds(view.rack, view.rules) for tile in meld]
        return await self.throw(min(legal_throws(view), key=lambda throw: (throw.tile in wanted, throw.tile.number)))

    async def _pick_tiles(self, tiles):
        for tile in tiles:
            code = f"pick {pack_tiles((tile,))}"
            await self.tap(self.find(TableAction.ARRANGE, code, f"{code}'"))

    async def _make(self, move):
        is_picking = self.find(TableAction.ARRANGE, "done")
        if isinstance(move, Lay | Add | Buy):
            if not is_picking:
                await self.tap(self.find(TableAction.ARRANGE, "open"))
            await self._pick_tiles(move.tiles if isinstance(move, Lay) else (move.tile,))
            await self.tap(self.find(TableAction.ARRANGE, "lay"))
            if not self.find(TableAction.ARRANGE, "done"):
                await self.pick(pack_moves((move,)))
            return
        if is_picking:
            await self.tap(is_picking)
        if isinstance(move, Throw):
            await self.throw(move)
        elif button := self.find(TableAction.PLAY, pack_moves((move,))):
            await self.tap(button)
        else:
            await self.pick(pack_moves((move,)))

    async def _measure(self):
        self.screens.append(await self.panel.evaluate(MEASURE))
        if self.pictures:
            await self.tab.screenshot(path=f"{self.pictures}-{len(self.screens):03}.png")


@asynccontextmanager
async def phone(club, browser, pictures=None):
    async with Page(club.env, club.channel, club.ana.actor, _assets(club.env), 0) as page:
        tab = await browser.new_page(viewport=PHONE)
        await tab.goto(page.url)
        await tab.wait_for_function("() => window.simcordPreview?.ready")
        yield Thumb(club, page, tab, pictures)
        await tab.close()


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = await playwright.chromium.launch(executable_path=program, args=OFFLINE)
        yield browser
        await browser.close()


def kind_of(view, turn):
    moves = [step.move for step in view.history if step.turn == turn]
    if view.ended == "out":
        return "going out"
    if turn == min((meld.turn for meld in view.melds if meld.owner == view.seat), default=None):
        return "opening"
    return "putting down" if any(isinstance(move, Lay | Add | Buy | Take) for move in moves) else "plain"


async def play_hand(club, thumb, style, taps):
    while not (table := await club.table()).ended:
        if (mover := await club.mover()) is not club.ana:
            await mover.type_turn()
            continue
        await thumb.look()
        before = thumb.taps
        await getattr(thumb, f"{style}_turn")()
        if table.hand.turn:  # the starter only throws
            taps[kind_of(await club.ana.view(), table.hand.turn)].append(thumb.taps - before)
        if style == "prepared" and not (await club.table()).ended:
            await thumb.prepare()


async def measure(browser, style, args):
    taps, screens, scrolls = defaultdict(list), [], 0
    for seed in range(args.seed, args.seed + args.hands):
        with TemporaryDirectory() as folder:
            async with open_club(Path(folder) / "remi.db", seed, emojis=not args.no_emojis) as club:
                await club.start(*club.people, assistance=style == "assisted", hands=1, clock=300)
                await club.ana.type("language", language=args.language)
                await club.ana.type("rack")
                pictures = args.pictures and args.pictures / f"{style}-{seed}"
                async with phone(club, browser, pictures) as thumb:
                    await play_hand(club, thumb, style, taps)
                screens, scrolls = screens + thumb.screens, scrolls + thumb.scrolls
    heights = [round(screen["height"]) for screen in screens]
    return {
        "taps": {kind: {"turns": len(n), "median": median(n), "range": [min(n), max(n)]} for kind, n in taps.items()},
        "scrolls": scrolls,
        "screens": len(screens),
        "panel_px": {"median": median(heights), "range": [min(heights), max(heights)]},
        "screens_with_a_wrapped_row": sum(bool(screen["wraps"]) for screen in screens),
        "screens_cut_off": sum(screen["hidden"] for screen in screens),
    }


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=6, help="in each style")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--language", default="en")
    parser.add_argument("--no-emojis", action="store_true")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot after each tap")
    parser.add_argument("--style", dest="styles", action="append", choices=STYLES, help="all, unless you choose")
    args = parser.parse_args()
    async with chromium() as browser:
        for style in args.styles or STYLES:
            print(json.dumps({"style": style} | await measure(browser, style, args)), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
