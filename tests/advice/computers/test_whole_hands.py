import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.advice.computers.decide import decide
from bot.advice.computers.knowledge import known_racks, unseen
from bot.advice.computers.levels import Level
from bot.advice.solver import finish
from bot.game.choices import legal_takes
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.moves import Draw, PullAtu, Throw
from bot.game.referee import is_legal, play, play_all
from bot.game.rules import CLASSIC, OPTIONS, RUMMY45, Rules
from bot.game.tiles import box, kinds
from bot.present.language import ENGLISH
from bot.present.panel.hints import reason_words
from tests.game.positions import position


def random_rules(chance):
    options = {name: chance.choice(values) for name, values in OPTIONS.items()}
    return Rules(**options | {"opening_points": chance.choice((0, 30, 45, 51, 90))})


def positions(rules, chance, levels=tuple(Level)):
    """Each position of a hand in which a computer decides, with its level and its decision."""
    seats = chance.randint(2, rules.max_seats)
    hand = Hand.begin(rules, shuffle(rules, seats, chance.randrange(seats), chance))
    seated = chance.choices(levels, k=seats)
    while not hand.ended:
        decision = decide(hand.seen_by(hand.mover), seated[hand.mover])
        yield hand, seated[hand.mover], decision
        hand = play_all(hand, hand.mover, decision.moves)


def rearranged(hand, chance):
    """The other racks and the stock dealt afresh, and the mover's own rack in another order."""
    hidden = [*hand.stock, *(tile for seat, rack in enumerate(hand.racks) if seat != hand.mover for tile in rack)]
    chance.shuffle(hidden)
    racks = tuple(
        tuple(chance.sample(rack, len(rack)) if seat == hand.mover else [hidden.pop() for _ in rack])
        for seat, rack in enumerate(hand.racks)
    )
    twin = hand.twin
    if hand.rules.atu_bonus == "dealt" and twin != hand.mover:
        twin = chance.choice([None, *(seat for seat in range(hand.seats) if seat != hand.mover)])
    return replace(hand, racks=racks, stock=tuple(hidden), twin=twin)


@pytest.mark.parametrize("seed", range(16))
def test_computers_play_legally_and_give_a_reason_under_any_options(seed):
    chance = Random(seed)
    for _, _, decision in positions(random_rules(chance), chance):
        assert [isinstance(move, Draw | Throw) for move in decision.moves][::-1] == [True] + [False] * (
            len(decision.moves) - 1
        )
        assert reason_words(decision.reason, ENGLISH).endswith(".")
        assert pickle.loads(pickle.dumps(decision)) == decision


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [CLASSIC, RUMMY45], ids=lambda rules: rules.preset)
def test_rearranging_the_hidden_tiles_never_changes_a_decision(rules, level):
    chance = Random(f"{rules.preset} {level}")
    for _ in range(2):
        for hand, _, decision in positions(rules, chance, [level]):
            assert decide(rearranged(hand, chance).seen_by(hand.mover), level) == decision


@pytest.mark.parametrize("seed", range(8))
def test_a_half_made_turn_is_finished_whenever_it_can_be(seed):
    chance = Random(f"drafts {seed}")
    for hand, _, decision in positions(random_rules(chance), chance, [Level.NORMAL]):
        seat = hand.mover
        drafts = [play_all(hand, seat, decision.moves[: chance.randrange(len(decision.moves))])]
        drafts += [play(hand, seat, take) for take in legal_takes(hand)[:3][-1:]]
        if is_legal(hand, seat, PullAtu()):
            drafts.append(play(hand, seat, PullAtu()))
        for draft in drafts:
            rest = decide(draft.seen_by(seat), chance.choice(list(Level)))
            assert (rest is None) == (finish(draft.seen_by(seat)) is None)
            if rest:
                play_all(draft, seat, rest.moves)


@pytest.mark.parametrize("seed", range(4))
def test_what_a_seat_works_out_about_hidden_tiles_is_true(seed):
    chance = Random(f"knowledge {seed}")
    for hand, _, _ in positions(random_rules(chance), chance, [Level.NORMAL]):
        view = hand.seen_by(hand.mover)
        others = [kinds(rack) for seat, rack in enumerate(hand.racks) if seat != hand.mover]
        assert unseen(view) == sum(others, kinds(hand.stock))
        assert all(Counter(known) <= kinds(rack) for known, rack in zip(known_racks(view), hand.racks, strict=True))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", ["classic", "rummy45"])
def test_a_60_tile_rack_with_both_jokers_and_a_long_row_gets_a_legal_turn(rules, level):
    tiles = [str(tile) for tile in box(2) if str(tile) != "J"]
    for word in ["y10", "y11", "y12", "y2", "k4", "b9", "k13", "y8", "r2"]:
        tiles.remove(word)
    Random(rules).shuffle(tiles)
    rack, row = " ".join(tiles[:58]), " ".join(tiles[58:])
    hand = position("table Ana y10 y11 y12", f"rack Ana J J {rack}", f"row {row}", rules=rules)
    while not hand.ended and hand.mover == 0:
        hand = play_all(hand, 0, decide(hand.seen_by(0), level).moves)
    assert len(hand.racks[0]) < 30
