import pytest

from bot.declines import Declined
from bot.present.controls import Control
from bot.present.seasons.controls import Look, Mode, SeasonAction


def test_a_look_survives_its_custom_id():
    look = Look(SeasonAction.CARD, 1234567890123456789, 499, Mode.TEXT)
    assert Look.of(Control.parse(str(look.control))) == look


@pytest.mark.parametrize("detail", ["", "1", "1.0x", "-1.0p", "1.-1p", "².0p", f"{2**63}.0p", "1.9999999p"])
def test_a_garbled_control_is_declined(detail):
    with pytest.raises(Declined):
        Look.of(Control(SeasonAction.STANDINGS, detail=detail))
