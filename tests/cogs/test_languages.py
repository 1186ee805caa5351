"""Who reads what in which language, and whole matches under every kind of rules."""

import re
from random import Random

import pytest

from bot.game.rules import PRESETS
from bot.present.controls import TableAction
from bot.present.language import ENGLISH
from bot.present.rulebook import OPTION_WORDS, option_words
from tests.cogs.club import components, labels
from tests.cogs.simulator import set_locales
from tests.cogs.test_house_rules import change
from tests.cogs.test_match import assert_record_agrees_with_sheet, play_hand
from tests.test_catalogues import entries, pairs


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"<[^>]*>|{\w+}|`[^`]*`", "", text).lower()))


def readable(body):
    """All that a request gives people to read."""
    if isinstance(body, list):
        return [text for part in body for text in readable(part)]
    if not isinstance(body, dict):
        return []
    own = [body.get(key) or "" for key in ("content", "label", "description", "placeholder", "title")]
    return own + readable(list(body.values()))


def commands(club):
    def walk(part):
        yield part
        for option in part.get("options", ()):
            yield from walk(option)

    (registered,) = [r.json for r in club.env.http_requests if r.method == "PUT" and r.path.endswith("/commands")]
    return [part for command in registered for part in walk(command)]


async def test_private_text_follows_the_reader_and_public_text_the_server(club, monkeypatch):
    set_locales(monkeypatch, {club.ana.id: "ro"})
    await club.start()
    assert "Hand 1 of 3" in club.board.content
    assert "Altele" in labels(club.ana.panel) and "More" in labels(club.dan.panel)

    await club.add("Boss", manage_guild=True).slash("settings language", language="ro")
    assert "Mâna 1 din 3" in club.board.content and "More" in labels(club.dan.panel)


async def test_a_member_sets_their_own_language_by_hand_and_takes_it_back(club, monkeypatch):
    set_locales(monkeypatch, {club.ana.id: "ro"})
    assert "Română" in (await club.dan.type("language", language="ro")).content
    await club.ana.type("language", language="en")
    await club.restart()
    assert "nicio masă" in (await club.dan.type("rack")).content and "no table" in (await club.ana.type("rack")).content
    await club.ana.type("language", language="auto")
    assert "nicio masă" in (await club.ana.type("rack")).content


async def test_every_command_and_option_is_named_and_described_in_romanian(club):
    parts, catalogue = commands(club), entries("ro.po")
    assert {f"/{part['name']}" for part in parts} == {
        message for message in catalogue if re.fullmatch(r"/\w+", str(message))
    }
    assert [part["name"] for part in parts if "ro" not in part.get("description_localizations", {})] == []
    for part in parts:
        names = [option.get("name_localizations", {}).get("ro", option["name"]) for option in part.get("options", ())]
        assert len(set(names)) == len(names)
    assert next(part for part in parts if part["name"] == "draw")["name_localizations"] == {"ro": "trage"}


async def test_a_command_that_a_message_names_can_be_tapped(club):
    assert re.search(r"</remi new:\d+>", (await club.ana.type("rack")).content)
    await club.ana.type("language", language="ro")
    assert re.search(r"Deschide una cu </remi new:\d+>", (await club.ana.type("rack")).content)


async def test_a_match_is_played_wholly_in_romanian(club, monkeypatch):
    boss = club.add("Șefa", manage_guild=True)
    set_locales(monkeypatch, {person.id: "ro" for person in club.people})
    await boss.slash("settings language", language="ro")
    await club.ana.type("new", rules="rummy45", hands=1)
    await club.dan.press("Intră", club.board)
    await club.ana.choose("Amicală", "Fă partida amicală", message=club.board)
    await club.ana.choose("Reguli", "Etalare cu 51", message=club.board)
    await club.ana.choose("Reguli", "Alte reguli ale casei…", message=club.board)
    await club.mara.choose("Reguli", "Citește regulile mesei", message=club.board)
    await club.dan.press("Începe", club.board)
    for person in (club.ana, club.dan):
        await person.press("Gata")
    assert "în prima tură doar arunci" in (await (await club.mover()).play("trag")).content
    while (await club.table()).mover is not None:
        person = await club.mover()
        await person.play("sfat")
        assert any(TableAction.OBEY in item.custom_id for item in components(person.panel))
        await person.press("Urmează sfatul")
    assert re.search("câștigă partida|împart victoria", club.posts[-1].content)

    english, romanian = (words(" ".join(side)) for side in zip(*pairs("ro"), strict=True))
    sent = [r.json for r in club.env.http_requests if not r.path.endswith("/commands")]
    assert words(" ".join(readable(sent))) & (english - romanian) == set()


@pytest.mark.parametrize(("preset", "seed"), [("classic", 1), ("rummy45", 2), ("closed", 3)])
async def test_a_match_is_played_under_random_house_rules(club, tmp_path, capsys, preset, seed):
    chance, rules = Random(seed), PRESETS[preset]
    await club.ana.type("new", rules=preset, hands=1)
    await club.ana.choose("Rules", "More house rules…", message=club.board)
    for option, usual in reversed(rules.options().items()):  # the single deck last, since it hides some
        value = chance.choice(list(OPTION_WORDS[option]))
        if value not in ("", usual):
            await change(club.ana, option_words(option, value, ENGLISH))
            rules = rules.with_option(option, value)
    await club.dan.press("Join", club.board)
    await club.dan.press("Start", club.board)
    assert (await club.table()).hand.rules == rules != PRESETS[preset]
    await play_hand(club, lambda person: person.type_turn(), restart_at=4)
    await assert_record_agrees_with_sheet(club, tmp_path, capsys)
