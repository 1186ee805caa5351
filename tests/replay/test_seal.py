"""The seal, and `remi replay` on a record as people keep it."""

import hashlib
import json
import re
from dataclasses import replace

import pytest

from bot.cli import main
from bot.game.deal import Deal, Midhand
from bot.game.replay import MAX_BYTES, parse_record
from bot.game.seal import seal_of
from bot.game.tiles import parse_tiles
from tests.replay.hands import SALT, played, sealed_record

DEAL, HAND = played(seed=3, starter=1)
RECORD = sealed_record(DEAL, HAND)
SEAL = seal_of(DEAL, SALT)


@pytest.fixture
def check(tmp_path, capsys):
    def check(content, *options):
        (tmp_path / "hand.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        status, out = main(["replay", *options, str(tmp_path / "hand.txt")]), capsys.readouterr().out
        return status, json.loads(out) if "--json" in options else out

    return check


def test_a_seal_can_be_checked_with_any_sha256_as_the_manual_tells():
    deal = Deal((parse_tiles("y2 k4"), parse_tiles("J r10 r9")), *parse_tiles("b9"), parse_tiles("k2 y5"), starter=1)
    expected = hashlib.sha256(f"{SALT}/r9 r10 J/y2 k4/b9/k2 y5".encode()).hexdigest()[:32]
    assert seal_of(deal, SALT).replace(" ", "") == expected


def test_every_change_of_the_deal_or_the_salt_changes_the_seal():
    first, second, third = DEAL.racks
    others = [
        replace(DEAL, racks=(first, third, second)),
        replace(DEAL, racks=(first, second[:-1], (second[-1], *third))),
        replace(DEAL, starter=0),
        replace(DEAL, atu=DEAL.stock[0], stock=(DEAL.atu, *DEAL.stock[1:])),
        replace(DEAL, stock=(*DEAL.stock[:-2], DEAL.stock[-1], DEAL.stock[-2])),
        replace(DEAL, midhand=Midhand()),
    ]
    assert len({SEAL, seal_of(DEAL, SALT[::-1]), *(seal_of(other, SALT) for other in others)}) == 2 + len(others)


def test_a_sealed_record_is_checked_whoever_started(check):
    assert check(RECORD, "--json")[1]["seal"] == {"hash": SEAL, "holds": True}
    status, words = check(RECORD)
    assert (status, words.splitlines()[-1]) == (0, f"  The deal matches its seal: {SEAL}")


@pytest.mark.parametrize(
    "changed",
    [
        re.sub(r"(?m)^(stock .*) (\S+) (\S+)$", r"\1 \3 \2", RECORD),
        RECORD.replace(SALT, SALT[::-1]),
        RECORD.replace(SEAL, SEAL[:8]),
        RECORD.replace("# Hand 1 of 3", f"# seal {SEAL} salt {SALT}").replace(f"{SALT}\nrules", "00\nrules"),
    ],
    ids=["tiles never drawn", "salt", "short seal", "second seal"],
)
def test_a_broken_seal_is_told_with_its_line_and_the_hand_is_still_scored(check, changed):
    status, answer = check(changed, "--json")
    assert (status, answer["seal"]["holds"]) == (1, False)
    assert answer["scores"] == check(RECORD, "--json")[1]["scores"]
    assert "BROKEN SEAL on line 2" in check(changed)[1]


def test_a_salt_cannot_stand_in_for_a_rack():
    deal = Deal((parse_tiles("r1"), parse_tiles("r2"), parse_tiles("r3")), *parse_tiles("b9"), parse_tiles("k2"))
    fewer = f"# seal {seal_of(deal, SALT)} salt {SALT}/r1\nseats A B\nrack A r2\nrack B r3\natu b9\nstock k2"
    assert not parse_record(fewer).seal.holds


@pytest.mark.parametrize("comment", ["", "# seal the win with salt please", "# seal"])
def test_a_record_without_a_seal_reads_as_ever(check, comment):
    status, answer = check(re.sub("# seal.*", comment, RECORD), "--json")
    assert status == 0
    assert set(answer) == {"ended", "turn", "racks", "scores"}


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.replace("\n", "\r\n").encode("utf-8-sig"),
        RECORD.replace("\n", "\r\n").encode("utf-16"),
        RECORD.encode("utf-16-be"),
        RECORD.replace(" ", "\t"),
        RECORD.replace(" ", " \u00a0\u2009"),
        RECORD.upper(),
        f"```text\n{RECORD}```\n",
        f"```{RECORD.partition(chr(10))[2].strip()}```",
    ],
    ids=["CRLF and BOM", "Notepad", "UTF-16 without BOM", "tabs", "odd spaces", "upper case", "fence", "tight fence"],
)
def test_a_record_reads_the_same_and_keeps_its_seal_however_it_was_saved(check, saved):
    assert json.dumps(check(saved, "--json"), ensure_ascii=False).lower() == (
        json.dumps(check(RECORD, "--json"), ensure_ascii=False).lower()
    )


@pytest.mark.parametrize("slip", ["seats:", "seat", "saets"])
def test_a_misspelt_seats_line_is_the_one_that_is_blamed(check, slip):
    status, answer = check(RECORD.replace("\nseats", f"\n{slip}"), "--json")
    assert (status, answer["line"]) == (1, 4) and f"“{slip}” doesn't start a line" in answer["message"]


def test_the_limit_is_256_kib_to_the_byte(check):
    full = RECORD.encode().ljust(MAX_BYTES, b"#")
    assert check(full, "--json")[0] == 0
    assert "256 KiB" in check(full + b"#", "--json")[1]["message"]
