"""The stages of a replay, their pictures, and the GIF."""

import io
import json
import sys

import pytest
from PIL import Image, ImageSequence

from bot.cli import main
from bot.present.language import ENGLISH
from bot.present.replay.captions import caption, key_moment, place_words
from bot.present.replay.gif import KEY_MS, LAST_MS, TURN_MS, hand_gif
from bot.present.replay.scenes import stage_scene
from bot.present.table.scene import face
from render.replay import replay_canvases
from tests.replay.hands import playback

WHO = ("Ana", "Dan")
HAND = playback(
    "rack Ana r10 r11 J y7 b7 k7 k2 y4 y5; rack Dan r12 b2 b3 k9 k11; table Dan y10 y11 y12; midhand; row b4 k1;"
    "stock r3 y6 y1",
    "Ana: draw, lay r10 r11 J, lay y7 b7 k7, throw r3",
    "Dan: take 3, lay b2 b3 b4, buy 2 r12, throw k1",
    "Ana: draw, lay y4 y5 y6, throw k2",
)
RECORD = "seats Ana Dan\nrack Ana r1 r2\nrack Dan y2\natu b9\nstock k2\nAna: throw r1\nDan: draw\nDan: throw y2\n"


def captions(hand):
    return [(place_words(hand, i, ENGLISH), caption(stage, WHO, ENGLISH)) for i, stage in enumerate(hand.stages)]


def rack(scene, seat):
    return [piece for group in scene.racks[seat] for piece in group.pieces]


def test_each_turn_is_told_with_the_tile_that_was_drawn():
    assert captions(HAND) == [
        ("The deal", "Ana starts."),
        ("Turn 1 of 3", "Ana drew 3 red, opened, threw 3 red."),
        ("Turn 2 of 3", "Dan took 4 blue and 2 more, put down 3 tiles, bought a joker, threw 1 black."),
        ("Turn 3 of 3", "Ana drew 6 yellow, put down 3 tiles, went out on 2 black."),
    ]
    moments = [key_moment(HAND, index, WHO, ENGLISH).words for index in (1, 2, 3)]
    assert moments == ["Ana opened", "Dan bought a joker", "Ana went out"]


def test_a_swap_a_redeal_and_an_unfinished_turn_are_stages_too():
    setup = "rules rummy45; rack Ana r1 r1 r2 r2 r3 r3; rack Dan k5 k5; stock y1 y2"
    assert captions(playback(setup, "Ana: swap r1 Dan k5", "Ana: throw r2", "Dan: draw"))[1:] == [
        ("Pairs", "Ana swapped 1 red for Dan's 5 black."),
        ("Turn 1 of 2", "Ana threw 2 red."),
        ("Turn 2 of 2", "Dan drew 1 yellow."),
    ]
    assert captions(playback(setup, "Ana: redeal"))[1] == ("Pairs", "Ana held three pairs and called a redeal.")


def test_every_rack_is_open_at_every_stage_and_what_came_in_the_turn_is_ringed():
    scenes = [stage_scene(HAND, index, ENGLISH) for index in range(4)]
    for scene, stage in zip(scenes, HAND.stages, strict=True):
        for seat, tiles in enumerate(stage.after.racks):
            assert sorted(repr(piece.face) for piece in rack(scene, seat)) == sorted(repr(face(t)) for t in tiles)
    assert {(p.face.number, p.face.spent) for p in rack(scenes[2], 1) if p.ring} == {(3, False), (0, True)}
    assert [meld.number for seat in scenes[2].table.seats for meld in seat.melds if meld.draft] == [4]
    assert [seat.score for seat in scenes[3].table.seats] == [score.points for score in HAND.sheet] != [0, 0]


def test_the_gif_decodes_to_exactly_the_pictures_of_its_stages():
    gif = Image.open(io.BytesIO(hand_gif(HAND, "en")))
    frames = [(frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
    canvases = replay_canvases([stage_scene(HAND, index, ENGLISH) for index in range(4)])
    assert [pixels for pixels, _ in frames] == [canvas.image.convert("RGB").tobytes() for canvas in canvases]
    assert [duration for _, duration in frames] == [KEY_MS, KEY_MS, KEY_MS, LAST_MS]
    assert gif.info["loop"] == 0


def test_a_very_long_hand_is_thinned_out_and_keeps_its_end(monkeypatch):
    monkeypatch.setattr("bot.present.replay.gif.MOST_FRAMES", 3)
    turns = ("Ana: draw, throw k1", "Dan: draw, throw k2", "Ana: draw, throw k3", "Dan: draw, throw k4")
    hand = playback("rules closed; rack Ana r1; rack Dan y2; midhand; stock k1 k2 k3 k4", *turns)
    gif = Image.open(io.BytesIO(hand_gif(hand, "en")))
    assert [frame.info["duration"] for frame in ImageSequence.Iterator(gif)] == [KEY_MS, TURN_MS, LAST_MS]
    [last] = replay_canvases([stage_scene(hand, hand.last, ENGLISH)])
    assert gif.convert("RGB").tobytes() == last.image.convert("RGB").tobytes()


@pytest.mark.parametrize(("name", "written"), [("hand.txt", "hand.gif"), ("odd.GIF", "odd.GIF.gif"), ("-", "hand.gif")])
def test_the_command_writes_the_gif_beside_the_record_and_never_over_it(name, written, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(RECORD.encode())))
    (tmp_path / name).write_text(RECORD)
    assert main(["replay", "--json", "--gif", name]) == 0
    assert json.loads(capsys.readouterr().out)["gif"] == written
    with Image.open(written) as gif:
        assert gif.n_frames == 3
    assert (tmp_path / name).read_text() == RECORD


def test_no_gif_comes_of_a_refused_record_and_one_that_cannot_be_written_is_told(tmp_path, capsys):
    (tmp_path / "bad.txt").write_text(RECORD + "Ana: draw")
    (tmp_path / "good.txt").write_text(RECORD)
    (tmp_path / "good.gif").mkdir()
    assert main(["replay", "--gif", str(tmp_path / "bad.txt")]) == 1
    assert not (tmp_path / "bad.gif").exists()
    assert main(["replay", "--gif", str(tmp_path / "good.txt")]) == 1
    assert "Can't write" in capsys.readouterr().err
