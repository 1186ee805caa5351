"""The loopback Discord refuses what Discord would, or the tests that rest on it would prove nothing."""

import aiohttp
import pytest
from simcord import interactions

from tests.loopback import TOKEN, LoopbackDiscord, Person, Town
from tests.loopback.limits import GLOBAL, RateLimits


@pytest.fixture
async def town():
    async with LoopbackDiscord(keeps_history=False) as discord:
        yield Town(discord)


async def post(town, path, **body):
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.request("POST", f"{town.discord.url}/api/v10{path}", json=body, headers=headers) as response:
        return response.status, await response.json()


def test_each_channel_has_its_own_limit_under_the_global_one(monkeypatch):
    monkeypatch.setattr("tests.loopback.limits.time.monotonic", lambda: 0)
    limits = RateLimits()
    channels = [1] * 6 + list(range(2, GLOBAL))
    refusals = [limits.admit("POST", f"/channels/{n}/messages", is_global=True)[1] for n in channels]
    assert [(n, refusal["global"]) for n, refusal in enumerate(refusals) if refusal][:2] == [(5, False), (GLOBAL, True)]
    assert limits.admit("POST", "/interactions/1/token/callback", is_global=False)[1] is None


async def test_a_late_answer_is_refused_and_a_dead_token_is_forgotten(town):
    backend, person = town.backend, Person(town, town.channel(town.server()))
    record, _ = interactions.base_payload(
        backend, type=2, channel_id=person.channel_id, guild_id=person.guild_id, user_id=person.id, data={}
    )
    record.initial_response_deadline = record.expires_at = backend.now_iso()
    assert (await post(town, f"/interactions/{record.id}/{record.token}/callback", type=5))[1]["code"] == 10062
    assert (await post(town, f"/channels/{person.channel_id}/messages", content="hai"))[0] == 200
    assert not (backend.interactions or backend.transcript or backend.http_requests)


async def test_a_blocked_word_is_refused_in_a_threads_name(town):
    town.discord.refusals.blocked_words.add("urât")
    status, error = await post(town, f"/channels/{town.channel(town.server())}/threads", name="Un nume urât", type=11)
    assert (status, error["code"]) == (400, 200001)


@pytest.mark.parametrize(("seconds", "doubles"), [(120, 0), (0, 1)])
async def test_a_nonce_prevents_a_double_only_until_it_expires(seconds, doubles):
    async with LoopbackDiscord(nonce_seconds=seconds) as discord:
        town = Town(discord)
        channel_id = town.channel(town.server())
        for nonce in ("other", "same", "same"):
            await post(town, f"/channels/{channel_id}/messages", content="Hand 1", nonce=nonce, enforce_nonce=True)
        assert len(town.posts(channel_id)) == 2 + doubles
        assert discord.resent_too_late == {message.id for message in town.posts(channel_id)[2:]}
