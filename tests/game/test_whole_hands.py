"""Whole hands under random options."""

from collections import Counter
from dataclasses import replace
from itertools import islice, permutations
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.melds import check_meld
from bot.game.moves import Add, Buy, Draw, Lay, PullAtu, Swap, Take, Throw
from bot.game.notation import parse_move
from bot.game.record import write_record
from bot.game.referee import play
from bot.game.replay import replay
from bot.game.rules import CLASSIC, CLOSED, OPTIONS, PRESETS
from bot.game.scoring import score_sheet
from bot.game.tiles import FACE_DOWN, box, kinds, tile_class
from tests.game.player import plan_turn

any_rules = st.builds(
    lambda preset, options: replace(preset, **{name: options[name] for name in preset.options() if name in options}),
    st.sampled_from(list(PRESETS.values())),
    st.fixed_dictionaries({}, optional={name: st.sampled_from(values) for name, values in OPTIONS.items()}),
)


def swaps(hand):
    pairs = [[tile for tile, count in kinds(rack).items() if count > 1] for rack in hand.racks]
    for seat, partner in permutations(range(hand.seats), 2):
        if (
            pairs[seat]
            and pairs[partner]
            and hand.rules.may_swap(tile_class(pairs[seat][0]), tile_class(pairs[partner][0]))
        ):
            yield seat, Swap(pairs[seat][0], partner, pairs[partner][0])


def states(rules, deal):
    hand = Hand.begin(rules, deal)
    for seat, swap in islice(swaps(hand), 1):
        yield (hand := play(hand, seat, swap))
    while not hand.ended:
        moves = plan_turn(hand.seen_by(hand.mover))
        assert moves
        for move in moves:
            yield (hand := play(hand, hand.mover, move))


def every_tile(hand):
    melded = [tile for meld in hand.melds for tile in meld.tiles]
    atu = [] if hand.progress.pulled else [hand.atu]
    return kinds([*sum(hand.racks, ()), *hand.stock, *hand.row, *melded, *atu])


def with_hidden_tiles_moved(hand, seat, chance):
    hidden = [*hand.stock, *(tile for other, rack in enumerate(hand.racks) if other != seat for tile in rack)]
    chance.shuffle(hidden)
    tiles = iter(hidden)
    racks = tuple(rack if other == seat else tuple(islice(tiles, len(rack))) for other, rack in enumerate(hand.racks))
    moved = replace(hand, racks=racks, stock=tuple(tiles))
    if seat != hand.mover:
        rack = racks[hand.mover]
        moved = replace(moved, progress=replace(hand.progress, drawn=rack[0], held_before=rack))
    if hand.rules.atu_bonus == "dealt" and hand.twin != seat:
        moved = replace(moved, twin=chance.choice([None, *(other for other in range(hand.seats) if other != seat)]))
    return moved


@settings(max_examples=30, deadline=None)
@example(replace(CLOSED, pairs=True), ["Ana", "Dan"], 1)
@given(any_rules, st.lists(st.text(max_size=6), min_size=2, max_size=4), st.integers(0, 2**32))
def test_a_hand_keeps_its_tiles_and_its_secrets_and_replays_from_its_record(rules, names, seed):
    chance = Random(seed)
    names = names[: rules.max_seats]
    deal = shuffle(rules, len(names), chance.randrange(len(names)), chance)
    for hand in states(rules, deal):
        assert every_tile(hand) == Counter(box(rules.decks))
        if not hand.ended:
            seat = chance.choice([None, *range(hand.seats)])
            assert with_hidden_tiles_moved(hand, seat, chance).seen_by(seat) == hand.seen_by(seat)
    for meld in hand.melds:
        check_meld(meld.tiles, rules)
    moves = [(step.seat, step.move) for step in hand.history]
    assert all(parse_move(str(move), "0123") == move and str(FACE_DOWN) not in str(move) for _, move in moves)

    again = replay(write_record(rules, names, deal, moves)).hand

    def from_starter(by_seat):
        return by_seat[deal.starter :] + by_seat[: deal.starter]

    assert (again.rules, again.ended, again.row, again.stock) == (rules, hand.ended, hand.row, hand.stock)
    assert [meld.tiles for meld in again.melds] == [meld.tiles for meld in hand.melds]
    assert again.racks == from_starter(hand.racks)
    assert score_sheet(again) == from_starter(score_sheet(hand))
    assert deal.starter or again == hand


def test_the_player_makes_every_kind_of_move():
    wanted = {Draw, Take, Lay, Add, Buy, PullAtu, Swap, Throw, "out"}
    rules = replace(CLASSIC, pairs=True)
    for seed in range(60):
        *_, hand = states(rules, shuffle(rules, 3, 0, Random(seed)))
        wanted -= {hand.ended, *(type(step.move) for step in hand.history)}
        if not wanted:
            break
    assert not wanted
