from bot.game.moves import Swap
from bot.game.refusals import Refusal
from bot.game.tiles import FACE_DOWN, parse_tiles
from tests.game.positions import after, position, refusal

RACKS = "rack Ana r5 r5 k9", "rack Dan J J y3 y3 k4 k4"
DEALT = position(*RACKS, rules="rummy45", midhand=False)


def test_any_pair_answers_any_offer_from_any_seat():
    assert after(DEALT, "swap J Ana r5", seat=1).racks[0] == parse_tiles("r5 k9 J")


def test_a_swap_takes_two_players_with_a_pair_each():
    assert refusal(DEALT, "swap k9 Dan J") == Refusal.NO_PAIR
    assert refusal(DEALT, "swap J Ana k9", seat=1) == Refusal.NO_PAIR
    assert refusal(DEALT, "swap J Dan y3", seat=1) == Refusal.NO_PAIR


def test_three_pairs_call_a_redeal_but_not_after_a_swap():
    assert after(DEALT, "redeal", seat=1).ended == "redeal"
    assert refusal(DEALT, "redeal") == Refusal.NO_PAIR
    rich = position(RACKS[0], RACKS[1] + " b2 b2", rules="rummy45", midhand=False)
    assert refusal(rich, "swap J Ana r5; redeal", seat=1) == Refusal.NO_PAIR


def test_pairs_come_before_the_first_throw_and_only_where_played():
    assert refusal(DEALT, "throw k9; swap r5 Dan J") == Refusal.NO_PAIR
    assert refusal(position(*RACKS, rules="rummy45"), "redeal", seat=1) == Refusal.NO_PAIR
    assert refusal(position(*RACKS, midhand=False), "swap r5 Dan J") == Refusal.NOT_IN_RULES


def test_only_the_two_see_what_was_swapped():
    hand = after(DEALT, "swap r5 Dan J")
    assert hand.seen_by(1).history == hand.history
    assert hand.seen_by(None).history[0].move == Swap(FACE_DOWN, 1, FACE_DOWN)


def test_a_table_may_keep_swaps_within_a_class():
    hand = position(*RACKS, rules="rummy45 pairs=same_class", midhand=False)
    assert after(hand, "swap r5 Dan k4").racks[0] == parse_tiles("r5 k9 k4")
    assert refusal(hand, "swap r5 Dan J") == Refusal.NO_PAIR
    assert after(hand, "redeal", seat=1).ended == "redeal"


def test_a_table_may_have_the_redeal_and_no_swaps():
    hand = position(*RACKS, rules="closed pairs=redeal", midhand=False)
    assert refusal(hand, "swap r5 Dan k4") == Refusal.NOT_IN_RULES
    assert after(hand, "redeal", seat=1).ended == "redeal"
