from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.declines import Declined, Why
from bot.game.moves import Add, Buy, Close, Draw, Lay, PullAtu, Take, Throw
from bot.game.rules import OPTIONS
from bot.game.tiles import FACES
from bot.present.controls import VALUE_LENGTH, Control, TableAction, pack_moves, unpack_moves
from bot.present.language import ENGLISH
from bot.present.rulebook import option_words

tiles, numbers = st.sampled_from(FACES), st.integers(1, 80)
moves = st.one_of(
    st.sampled_from([Draw(), PullAtu()]),
    st.builds(Take, numbers),
    st.builds(Lay, st.lists(tiles, min_size=3, max_size=14).map(tuple)),
    st.builds(Add, numbers, tiles, st.sampled_from([None, "low", "high"])),
    st.builds(Buy, numbers, tiles),
    st.builds(Throw, tiles),
    st.builds(Close, tiles),
)


@given(st.lists(moves, min_size=1, max_size=40).map(tuple))
def test_moves_fit_an_option_and_read_back_as_far_as_they_fit(turn):
    packed = pack_moves(turn)
    read = unpack_moves(packed)
    assert len(packed) <= VALUE_LENGTH and read == turn[: len(read)]
    assert read == turn or len(packed) > VALUE_LENGTH - 15


@given(
    st.builds(
        Control, st.sampled_from(TableAction), st.integers(0, 10**9), numbers, st.sampled_from(["", "a:b", "=ab#"])
    )
)
def test_a_control_reads_back(control):
    assert Control.parse(str(control)) == control


@given(st.text() | st.text("=&$-+^!<>abZ*#019²"))
def test_any_text_is_moves_or_is_declined(text):
    with suppress(Declined):
        assert unpack_moves(text)


def test_every_decline_has_words():
    assert all(why.value.endswith(".") for why in Why)


@pytest.mark.parametrize("option", OPTIONS)
def test_every_value_of_an_option_has_its_own_sentence(option):
    values = [{True: "yes", False: "no"}[v] if isinstance(v, bool) else str(v) for v in OPTIONS[option]]
    sentences = {option_words(option, value, ENGLISH) for value in values}
    assert len(sentences) == len(values)
