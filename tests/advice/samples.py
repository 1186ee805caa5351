"""Random positions under random options, dense with jokers, aces, buys, takes and the atu."""

from collections import Counter
from dataclasses import replace

from bot.game.choices import legal_takes
from bot.game.deal import Deal, Midhand
from bot.game.hand import Hand
from bot.game.melds import check_meld
from bot.game.moves import Draw
from bot.game.referee import play
from bot.game.refusals import Refused
from bot.game.rules import CLASSIC, OPTIONS, RUMMY45
from bot.game.tiles import COLOURS, JOKER, NUMBERED, SPENT_JOKER, Tile, box
from tests.advice.naive import building_moves

MELDED = {rules.preset: rules for rules in (CLASSIC, RUMMY45)}


def random_rules(chance):
    options = {name: chance.choice(values) for name, values in OPTIONS.items()}
    options["joker_score"] = chance.choice([0, 3, 25, 50, 100, options["joker_score"]])
    bars, bonuses = (0, 15, 30, 45, 51, 75), (0, 50, 100)
    return replace(
        CLASSIC, **options | {"decks": 2, "opening_points": chance.choice(bars), "out_bonus": chance.choice(bonuses)}
    )


def small_position(chance, most=6):
    """The first seat is about to get a tile. Tiles come from a corner of the box, so that they fit together."""
    rules = random_rules(chance)
    colours, span = chance.choice([(1, 13), (1, 9), (2, 7), (3, 4), (4, 3), (3, 5)])
    first = chance.choice([0, 0, 10, 11, 12, chance.randrange(13)])
    faces = [Tile(c, (first + step) % 13 + 1) for c in chance.sample(COLOURS, colours) for step in range(span)]
    pool = Counter([*faces, JOKER] * 2)
    opened = chance.random() < 0.7
    melds = _melds(chance, pool, rules, chance.randint(opened, 3), faces)
    table = tuple((0 if opened and not index else chance.randint(not opened, 1), m) for index, m in enumerate(melds))
    rest = [tile for tile in pool.elements() if not tile.is_joker]
    chance.shuffle(rest)
    held, row = chance.randint(1, most), chance.randint(1, 3)
    for _ in range(pool[JOKER]):
        if chance.random() < 0.75:
            rest.insert(chance.randrange(held + row + 2), JOKER)
    rest += [tile for tile in NUMBERED if tile not in faces]
    atu, drawn, *rest = rest
    rest = [SPENT_JOKER if tile.is_joker and chance.random() < 0.2 else tile for tile in rest]
    midhand = Midhand(table, tuple(rest[held : held + row]), chance.choice([None, None, None, 0, 1]))
    return Hand.begin(rules, Deal((tuple(rest[:held]), (rest[-1],)), atu, (drawn, rest[-2]), 0, midhand))


def under_way(chance, hand):
    """After getting a tile, and perhaps after a few building moves, sensible or not."""
    hand = play(hand, 0, chance.choice([Draw(), *legal_takes(hand)]))
    for _ in range(chance.choice([0, 0, 0, 1, 1, 2])):
        if moves := building_moves(hand.seen_by(0), {}):
            hand = play(hand, 0, chance.choice(moves))
    return hand


def big_position(chance, rules, size, melds=8, row=10, jokers=2):
    """An opened seat with `size` tiles, about to get another. The jokers that it lacks may be on the table."""
    pool = Counter(box(2))
    pool[JOKER] -= jokers
    table = tuple((index % 2, meld) for index, meld in enumerate(_melds(chance, pool, rules, melds, NUMBERED)))
    rest = [tile for tile in pool.elements() if not tile.is_joker]
    chance.shuffle(rest)
    atu, drawn, spare, other, *rest = rest
    rack = (*rest[: size - jokers], *(JOKER,) * jokers)
    midhand = Midhand(table, tuple(rest[size - jokers :][:row]))
    return Hand.begin(rules, Deal((rack, (other,)), atu, (drawn, spare), 0, midhand))


def _melds(chance, pool, rules, count, faces):
    """Melds taken out of the pool."""
    melds = []
    for _ in range(count * 20):
        colour, number, _ = chance.choice(faces)
        if chance.random() < 0.6:
            tiles = [Tile(colour, (number + step - 1) % 13 + 1) for step in range(chance.choice([3, 3, 3, 4, 5, 6]))]
        else:
            tiles = [Tile(other, number) for other in chance.sample(COLOURS, chance.choice([3, 3, 4]))]
        for _ in range(chance.choice([0, 0, 1, 1, 2])):
            tiles[chance.randrange(len(tiles))] = chance.choice([JOKER] * 5 + [SPENT_JOKER])
        needed = Counter(tile.kind for tile in tiles)
        try:
            check_meld(tuple(tiles), rules)
        except Refused:
            continue
        if len(melds) < count and needed <= pool:
            pool -= needed
            melds.append(tuple(tiles))
    return melds
