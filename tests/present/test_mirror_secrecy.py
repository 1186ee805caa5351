"""Through whole hands, a mirror is the same byte for byte whatever is in the racks and the stock."""

from dataclasses import replace
from random import Random

import pytest

from bot.game.rules import CLASSIC, CLOSED, RUMMY45
from bot.present.language import ENGLISH
from bot.present.watch.commentary import TURNS_READ
from bot.present.watch.mirror import WatchAction, look_up_text, mirror_screen
from bot.present.watch.story import Story
from bot.table.outlook import latest_turns
from bot.table.sight import sight
from tests.present.broadcast import played


def redealt(table, chance):
    """The same public moves, from a deal in which the tiles that nobody has shown lay elsewhere."""
    deal, hand = table.hands[-1].deal, table.hand
    shown = {*hand.row, *(tile.kind for meld in hand.melds for tile in meld.tiles)}
    shown |= {tile for step in hand.history for tile in step.taken}
    piles = [*map(list, deal.racks), list(deal.stock)]
    drawn = len(deal.stock) - len(hand.stock)
    hidden = [
        (pile, index)
        for pile in piles
        for index, tile in enumerate(pile)
        if (tile not in shown and not tile.is_joker) or (pile is piles[-1] and index >= drawn)
    ]
    tiles = chance.sample([pile[index] for pile, index in hidden], len(hidden))
    for (pile, index), tile in zip(hidden, tiles, strict=True):
        pile[index] = tile
    deal = replace(deal, racks=tuple(map(tuple, piles[:-1])), stock=tuple(piles[-1]))
    table = replace(table, hands=(*table.hands[:-1], table.hands[-1]._replace(deal=deal)))
    return replace(table, hand=table.rebuilt(len(table.hands)))


def received(table):
    seen, story = sight(table), Story(latest_turns(table, TURNS_READ))
    screen = mirror_screen("📺", seen, story, True, ENGLISH)
    text = look_up_text(WatchAction.TEXT, seen, story, ENGLISH)
    return screen.text, screen.rows, screen.attachment.alt, screen.attachment.paint(), text


@pytest.mark.parametrize(("rules", "seats", "hands"), [(CLASSIC, 2, 2), (RUMMY45, 4, 1), (CLOSED, 2, 1)])
def test_the_bar_and_the_commentary_depend_on_no_hidden_tile(rules, seats, hands):
    chance, texts = Random(0), []
    for table in played(rules, seats, hands, seed=1):
        if not table.hand.ended:
            other, mirror = redealt(table, chance), received(table)
            assert other.hand.racks != table.hand.racks and received(other) == mirror
            texts.append(mirror[0])
            assert mirror[2].startswith("Chances of winning")
    assert rules.is_closed or any("📈" in text for text in texts)
