"""What a review finds, and how it is told."""

import pytest

from bot.advice.review import Finding, Miss, Review, review, review_seat
from bot.game.moves import Lay, Take
from bot.game.referee import play_all
from bot.game.replay import parse_record
from bot.game.rules import parse_rules
from bot.game.scoring import score_sheet
from bot.game.tiles import parse_tiles
from bot.present.language import ENGLISH, language
from bot.present.replay.buttons import Mark
from bot.present.replay.playback import Playback
from bot.present.review.overview import reviewed
from bot.present.review.pages import finding_screen, review_screen
from bot.present.words.icons import without_icons
from tests.replay.hands import dawdle, playback, played, sealed_record

DAN = "rack Dan y2 k4 r6; midhand"
OPENED = "table Ana y10 y11 y12"
BOARD = "r1 r2 r3 y4 y5 y6 b7 b8 b9 k10 k11 k12 k13"


def found(hand, seat=0):
    return [(f.miss, f.stage, "; ".join(map(str, f.moves)), f.points, f.again) for f in review(hand.stages, seat)]


def told(hand, seat=0, page=1, _=ENGLISH, **limit):
    whole = reviewed(hand.stages, seat)._replace(review=review_seat(hand.stages, seat, **limit))
    return without_icons(review_screen(hand, whole, Mark(1, 1, page), _).text)


def test_an_opening_left_on_the_rack_for_two_turns_is_one_finding():
    hand = playback(
        f"rack Ana r10 r11 r12 y7 b7 k7 k2 y4; {DAN}; stock b2 y9 r4 k9",
        *("Ana: draw, throw b2", "Dan: draw, throw y9", "Ana: draw, throw r4", "Dan: draw, throw k9"),
    )
    assert found(hand) == [(Miss.OPENING, 1, "lay r10 r11 r12; lay y7 b7 k7", 45, 1)]
    assert "**You could have opened with 45 points.**\nLay 10-11-12 red. Lay three 7s." in told(hand)
    assert "You passed it up for 1 more turn." in told(hand)
    assert "\nAi aruncat 2 albastru." in told(hand, _=language("ro"))
    assert found(hand, seat=1) == []
    assert "You missed no chance to open" in told(hand, seat=1)


def test_an_opening_with_the_top_discard_is_shown_before_the_draw():
    hand = playback(f"rack Ana r10 r11 y7 b7 k7 k2 y4; {DAN}; row k1 r12; stock b2", "Ana: draw, throw b2")
    assert found(hand) == [(Miss.OPENING, 1, "take; lay r10 r11 r12; lay y7 b7 k7", 45, 0)]
    assert "What you played: Draw." in told(hand)


def test_a_tile_still_in_the_stock_is_never_a_missed_chance():
    hand = playback(
        f"rack Ana y9 r3 r4 k5; {OPENED}; {DAN}; row y13; stock r5", "Ana: take, add 1 y13, add 1 y9, throw k5"
    )
    assert found(hand) == []


def test_a_missed_way_out_hides_the_lesser_misses_of_its_turn():
    hand = playback(f"rack Ana y9 r3 r4 r5; {OPENED}; {DAN}; stock k1", "Ana: draw, throw y9")
    [(miss, _, moves, points, _)] = found(hand)
    assert (miss, points) == (Miss.OUT, 150)
    assert set(moves.split("; ")) == {"add 1 y9", "lay r3 r4 r5", "throw k1"}


def test_going_out_for_less_than_was_possible_is_a_finding_and_the_best_way_is_none():
    setup = f"rack Ana r3 r4 r5; {OPENED}; {DAN}; stock J"
    assert found(playback(setup, "Ana: draw, lay r3 r4 r5, throw J")) == []
    hand = playback(setup, "Ana: draw, lay r3 r4 J, throw r5")
    assert "You could have scored 290 points, not 190." in told(hand)


def test_lay_offs_are_chained_and_include_the_tile_that_was_thrown():
    hand = playback(f"rack Ana y8 y9 k1 b4 J; {OPENED}; {DAN}; stock r7", "Ana: draw, throw y9")
    assert found(hand) == [(Miss.LAY_OFF, 1, "add 1 y9; add 1 y8", 10, 0)]


def test_a_lay_off_is_not_missed_on_the_turn_of_opening():
    hand = playback(
        f"rack Ana r10 r11 r12 y7 b7 k7 y9 k1; table Dan y10 y11 y12; {DAN}; stock b2",
        "Ana: draw, lay r10 r11 r12, lay y7 b7 k7, throw b2",
    )
    assert found(hand) == []


def test_a_joker_that_could_have_been_bought_is_found():
    hand = playback(f"rack Ana y11 k1 b4; table Ana y10 J y12; {DAN}; stock r7", "Ana: draw, throw r7")
    assert found(hand) == [(Miss.BUY, 1, "buy 1 y11", 0, 0)]


def test_a_throw_that_the_next_player_took_is_a_fact_and_the_better_throw_an_opinion():
    hand = playback(
        "rack Ana r12 y2 k5; rack Dan r10 r11 y7 b7 k7 k1 k9; midhand; stock b3 y4",
        *("Ana: draw, throw r12", "Dan: take, lay r10 r11 r12, lay y7 b7 k7, throw k1"),
    )
    assert found(hand) == [(Miss.GIFT, 1, "throw r12", 0, 0)]
    fact, opinion = told(hand).splitlines()[1:3]
    assert fact == "**Dan took your 12 red and opened.**"
    assert opinion.startswith("> The computer's opinion, not a fact:")


def test_a_throw_that_came_along_with_a_deep_take_counts_only_if_it_was_put_down():
    setup = "rack Ana y9 k7 k5; rack Dan b2 b3 k1 k9 r6; table Dan y10 y11 y12; midhand; row r1 b4; stock b8 y4"
    used = playback(setup, "Ana: draw, throw y9", "Dan: take 2, lay b2 b3 b4, add 1 y9, throw k1")
    kept = playback(setup, "Ana: draw, throw y9", "Dan: take 2, lay b2 b3 b4, throw k1")
    assert (found(used), found(kept)) == ([(Miss.GIFT, 1, "throw y9", 0, 0)], [])


def test_a_joker_that_the_row_would_have_bought_is_found():
    hand = playback(f"rack Ana k1 b4 r9; table Ana b10 J b12; {DAN}; row k6 b11; stock r7", "Ana: draw, throw r7")
    assert found(hand) == [(Miss.BUY, 1, "take; buy 1 b11", 0, 0)]
    assert "**You could have bought a joker with 11 blue.**\nTake 11 blue." in told(hand)


def test_a_joker_is_found_though_the_tile_that_buys_it_went_into_a_meld():
    hand = playback(
        f"rack Ana y11 r11 k11 k1 b4; table Ana y10 J y12; {DAN}; stock r7", "Ana: draw, lay r11 y11 k11, throw r7"
    )
    assert found(hand) == [(Miss.BUY, 1, "buy 1 y11", 0, 0)]


def test_a_lay_off_deep_in_the_row_is_found_only_where_the_rules_let_it_be_taken():
    setup = f"rack Ana k1 b4 r9; {OPENED}; {DAN}; row k6 y13 b7; stock r7"
    assert found(playback(setup, "Ana: draw, throw r7")) == [(Miss.LAY_OFF, 1, "take 2; add 1 y13", 10, 0)]
    assert found(playback(f"rules rummy45; {setup}", "Ana: draw, throw r7")) == []


def test_a_lay_off_that_would_come_along_with_a_strict_take_is_found():
    hand = playback(
        f"rules rummy45; rack Ana k1 b4 b5 r9; {OPENED}; {DAN}; row k6 b3 y13 k9; stock r7", "Ana: draw, throw r7"
    )
    assert found(hand) == [(Miss.LAY_OFF, 1, "take 3; add 1 y13; lay b3 b4 b5", 10, 0)]


def test_a_lay_off_from_the_row_may_follow_one_that_was_made():
    hand = playback(f"rack Ana y9 k1 b4 r9; {OPENED}; {DAN}; row y8; stock r7", "Ana: draw, add 1 y9, throw r7")
    assert found(hand) == [(Miss.LAY_OFF, 1, "take; add 1 y9; add 1 y8", 10, 0)]


def test_a_lay_off_that_was_thrown_away_is_not_told_again_from_the_row():
    hand = playback(
        f"rack Ana y9 k1 b4 r9; {OPENED}; {DAN}; stock r7 k9 b13",
        *("Ana: draw, throw y9", "Dan: draw, throw k9", "Ana: draw, throw b13"),
    )
    assert found(hand) == [(Miss.LAY_OFF, 1, "add 1 y9", 5, 1)]


def test_three_aces_left_on_an_opened_rack_are_found_once():
    hand = playback(
        f"rack Ana r1 b1 k1 b4 r9; {OPENED}; {DAN}; stock r7 k6 b13",
        *("Ana: draw, throw r7", "Dan: draw, throw k6", "Ana: draw, throw b13"),
    )
    assert found(hand) == [(Miss.MELD, 1, "lay r1 b1 k1", 75, 1)]
    assert "**You could have laid a meld for 75 points.**" in told(hand)


def test_a_meld_with_the_top_tile_is_a_fact_and_a_deeper_take_the_computers_opinion():
    setup = f"rack Ana r1 b1 b4 r9 k12 k3; {OPENED}; {DAN}; stock r7 k8 k10 b8 b11 r13 y3 y5 y6; row k6 k1"
    assert found(playback(setup, "Ana: draw, throw r7")) == [(Miss.MELD, 1, "take; lay r1 b1 k1", 75, 0)]
    deeper = playback(f"{setup} y4", "Ana: draw, throw r7")
    [take] = review_seat(deeper.stages, 0).findings
    assert (found(deeper), take.miss, take.points) == ([], Miss.TAKE, 75)
    assert "**The computer would have taken 1 black from the row.**" in told(deeper)


def test_an_opening_that_grows_from_turn_to_turn_is_still_one_finding():
    hand = playback(
        f"rack Ana r10 r11 r12 y7 b7 k7 k2 y4 b12 k9; {DAN}; stock b2 y9 r13 k11 r7",
        *("Ana: draw, throw b2", "Dan: draw, throw y9", "Ana: draw, throw k2", "Dan: draw, throw k11"),
        "Ana: draw, throw y4",
    )
    assert found(hand) == [(Miss.OPENING, 1, "lay r10 r11 r12; lay y7 b7 k7", 45, 2)]


def test_throws_that_a_later_take_gained_are_one_finding_at_the_first_of_them():
    hand = playback(
        "rack Ana b4 y9 k7 k5; rack Dan b2 b3 k1 k9 r6; table Dan y10 y11 y12; midhand; stock b8 y4 r13 k12 r2",
        *("Ana: draw, throw b4", "Dan: draw, throw y4", "Ana: draw, throw y9"),
        "Dan: take 3, lay b2 b3 b4, add 1 y9, throw k1",
    )
    assert found(hand) == [(Miss.GIFT, 1, "throw b4", 0, 0)]
    assert "**Dan took your 4 blue, 9 yellow.**\nThe take came later, in turn 4." in told(hand)


def test_a_throw_that_came_along_and_was_put_down_in_a_later_turn_counts():
    hand = playback(
        "rack Ana y9 k7 k5; rack Dan b2 b3 k1 k9 r6; table Dan y10 y11 y12; midhand; row r1 b4; stock b8 y4 r13 k12",
        *("Ana: draw, throw y9", "Dan: take 2, lay b2 b3 b4, throw k1", "Ana: draw, throw y4"),
        "Dan: draw, add 1 y9, throw r13",
    )
    assert found(hand) == [(Miss.GIFT, 1, "throw y9", 0, 0)]


def test_a_review_that_was_cut_short_says_so_and_gives_no_all_clear():
    hand = playback(f"rack Ana y9 r3 r4 r5; {OPENED}; {DAN}; stock k1", "Ana: draw, throw y9")
    assert "no all-clear" in told(hand, limit=0)
    assert "You missed no" not in told(hand, limit=0)
    assert "1 of your turns was checked only in part" in told(hand, limit=1000)
    assert "cut short" not in told(hand)


def test_every_miss_has_one_of_the_kinds_of_the_json():
    assert {miss.kind for miss in Miss} == {"add", "better_out", "buy", "lay", "open", "out", "take", "throw"}


def test_the_screen_keeps_the_order_of_play_and_the_bare_findings_put_the_gravest_first():
    hand = playback(
        f"rules closed; rack Ana {BOARD} y9; {DAN}; stock b1 k9 y1",
        *("Ana: draw, throw b1", "Dan: take, throw y2", "Ana: draw, throw k9"),
    )
    assert [(miss, stage) for miss, stage, *_ in found(hand)] == [(Miss.OUT, 3), (Miss.GIFT, 1)]
    assert told(hand).startswith("**Review 1 of 2** · Turn 1 of 3")


def test_the_picture_sets_a_missed_openings_melds_apart_and_rings_the_tile_in_the_row():
    hand = playback(f"rack Ana r10 r11 y7 b7 k7 r7 y10 b10; {DAN}; row k1 r12; stock b2", "Ana: draw, throw b2")
    opening = Finding(Miss.OPENING, 1, 0, (Take(1), Lay(parse_tiles("r10 r11 r12")), Lay(parse_tiles("y7 b7 k7"))), 45)
    [scene] = finding_screen(hand, Review((opening,)), Mark(1, 1, 1), ENGLISH).attachment.paint.args
    groups = [[(piece.face.number, piece.ring) for piece in group.pieces] for group in scene.racks[0]]
    assert groups[:2] == [[(10, True), (11, True)], [(7, True)] * 3]
    assert sorted(piece for group in groups[2:] for piece in group) == [(7, False), (10, False), (10, False)]
    assert [piece.ring for piece in scene.table.row] == [False, True]


def test_a_way_out_that_was_missed_after_the_right_take_is_one_finding():
    hand = playback(
        f"rack Ana r3 r4 k5 y13; {OPENED}; {DAN}; row k1 r5; stock k9",
        *("Ana: take, lay r3 r4 r5, throw k5", "Dan: draw, throw k9"),
    )
    [finding] = review_seat(hand.stages, 0).findings
    assert finding.miss is Miss.OUT and finding.cost > 50


def test_a_missed_way_out_costs_no_more_than_was_lost_by_it_in_the_end():
    hand = playback(
        f"rack Ana y13 r3 r4 r5; {OPENED}; {DAN}; stock k1 b2 y9 b6 b7 k8 k9 k10 k11",
        *("Ana: draw, throw y13", "Dan: draw, throw b2", "Ana: draw, lay r3 r4 r5, add 1 y9, throw k1"),
    )
    [finding] = review_seat(hand.stages, 0).findings
    assert (finding.miss, finding.cost) == (Miss.OUT, 5)  # a 9 was laid off, and not the 13
    assert "It came to little harm, but the risk was about" in told(hand)


def test_closed_remi_has_missed_closes_and_taken_throws():
    hand = playback(
        f"rules closed; rack Ana {BOARD} y9; {DAN}; stock k9 y1",
        *("Ana: draw, throw k9", "Dan: take, throw y2"),
    )
    assert found(hand) == [(Miss.OUT, 1, "close y9", 250, 0), (Miss.GIFT, 1, "throw k9", 0, 0)]
    assert "You could have closed for 250 points." in told(hand)


@pytest.mark.parametrize("preset", ["classic", "rummy45"])
def test_in_whole_hands_every_chance_passes_the_referee_and_scores_what_is_said(preset):
    misses = set()
    for seed in range(2):
        hand = Playback.of_record(parse_record(sealed_record(*played(seed, parse_rules(preset, {}), player=dawdle))))
        for seat in range(3):
            whole = review_seat(hand.stages, seat)
            for page, finding in enumerate(whole.findings, 1):
                after = play_all(hand.stages[finding.stage].part_way(finding.made), seat, finding.moves)
                if finding.miss in (Miss.OUT, Miss.BETTER_OUT):
                    assert (after.ended, score_sheet(after)[seat].points) == ("out", finding.points)
                assert "opinion, not a fact" in finding_screen(hand, whole, Mark(1, 1, page), ENGLISH).text
                misses.add(finding.miss)
    assert {Miss.OUT, Miss.OPENING, Miss.LAY_OFF, Miss.GIFT} <= misses
