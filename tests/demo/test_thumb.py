"""The panel in a browser of a phone's size."""

import shutil
from argparse import Namespace

import pytest

from benchmarks.thumb import chromium, measure

pytestmark = pytest.mark.skipif(
    not (shutil.which("chromium") or shutil.which("chromium-browser")), reason="no chromium"
)


async def test_a_whole_hand_at_four_seats_fits_the_screen_and_takes_few_taps():
    async with chromium() as browser:
        hand = Namespace(hands=1, seed=1, language="ro", no_emojis=True, pictures=None)
        found = await measure(browser, "assisted", hand)
    most = {kind: turns["range"][1] for kind, turns in found["taps"].items()}
    assert most == {"plain": 2, "opening": 3, "putting down": 3, "going out": 2}
    assert (found["scrolls"], found["screens_with_a_wrapped_row"], found["screens_cut_off"]) == (0, 0, 0)
