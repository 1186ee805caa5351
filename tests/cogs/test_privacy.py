"""Hidden tiles stay hidden, and members' text stays text."""

import hashlib
import re

import pytest

from tests.cogs.club import components
from tests.cogs.conftest import open_club
from tests.cogs.simulator import file_bytes
from tests.cogs.test_panel import OTHER

SHOWN = "r10 r11 r12 y7 b7 k7 k9"


def unsealed(text):
    return text and re.sub(r"\n-# Seal( [0-9a-f]{8}){4}$", "\n-# Seal", text)


async def everything_seen(path, hidden, stock, draft, seed):
    """One public course of play. After each step, all that Ana, Dan and a spectator can see, the seal aside."""
    async with open_club(path, seed) as club:
        seen = {person: [] for person in (club.ana, club.dan, club.mara)}

        async def look():
            for person, log in seen.items():
                await person.press("More", club.board)
                await person.press("As text", person.private)
                await person.type("rack")
                log.append(await person.actor.autocomplete(club.channel, "remi throw", "tile", ""))
                for message in person.sees():
                    files = [
                        (a.description, hashlib.sha256(file_bytes(club.env, a.url)).digest())
                        for a in message.attachments
                    ]
                    log.append((unsealed(message.content), files, [item.to_dict() for item in components(message)]))

        await club.start_stacked(f"{SHOWN} {hidden}", OTHER, stock=f"{stock} k5", assistance=True)
        await look()
        for line in (*draft, "reset", "draw", "r10-12; y7 b7 k7", "throw k9"):
            await club.ana.play(line)
            if line not in draft:
                await look()
        await club.dan.play("draw; throw k5")
        await look()
        public = [r for r in club.env.http_requests if r.json and "/channels" in r.path]
        return *seen.values(), [(r.method, unsealed(r.json.get("content"))) for r in public]


async def test_nobody_but_its_owner_is_sent_anything_that_depends_on_a_rack_tile_or_a_draft(tmp_path):
    ana, *others = await everything_seen(tmp_path / "a.db", "b2 b3 b4 k1 y3 y5 r3", "y11", ["take"], seed=1)
    other_ana, *same = await everything_seen(
        tmp_path / "b.db", "J b9 k2 k3 y9 r5 r7", "b12", ["take", "r11-13", "k2 k3 J", "undo"], seed=2
    )
    assert ana != other_ana
    assert others == same


@pytest.mark.parametrize(
    "name",
    [
        "@everyone",
        "<@1234567890123456>",
        "**Ana** ||x|| `y` _z_",
        "# > - [a](https://b.ro)",
        "🦊\u202eأحمد 王小明",
        "W" * 32,
        "\u3164",
    ],
)
async def test_no_name_pings_or_formats(club, name):
    person = club.add(name)
    await club.start(person, club.dan, hands=1)
    await (await club.mover()).click_turn()
    await (await club.mover()).click_turn()
    await person.type("end")
    texts = [message.content for message in club.dan.sees()]
    assert not any(message.mentions or message.mention_everyone for message in club.dan.sees())
    await club.dan.type("end")
    for text in texts:
        ours = re.sub(r"\\.|<t:\d+:R>|^-# ", "", text, flags=re.MULTILINE)
        assert not re.search(r"[@<>|`_#\[\u202e]|://|\*\*\*", ours), text
        assert "**Ana**" not in text
