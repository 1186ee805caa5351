from random import Random

from bot.demo.simulator import KEPT_MESSAGES, forget_the_past
from bot.demo.sitting import sitting
from bot.settings import Settings
from tests.cogs.club import labels, shows


def seen(page):
    return page.channel.history(viewer=page.viewers[0])


def panel(page):
    return [message for message in seen(page) if shows(message, "rack.png")][-1]


async def test_it_listens_on_loopback_only():
    async with sitting(Settings(_env_file=None, auto_move_seconds=0), 0) as page:
        assert [host for host, _ in page._server.runner.addresses] == ["127.0.0.1"]


async def test_a_long_sitting_forgets_what_is_past_and_an_old_panel_still_works():
    async with sitting(Settings(_env_file=None, auto_move_seconds=0), 0, Random(1)) as page:
        env, visitor = page.env, page.viewers[0]
        first = panel(page).attachments[0].url
        await visitor.click(panel(page), label="Sort")
        await visitor.slash(page.channel, "remi pause")
        await env.advance_time(3600)
        forget_the_past(env.backend)
        assert not (env.backend.interactions or env.backend.transcript or env.http_requests)
        assert env.backend.cdn.get(first) is None
        assert env.backend.cdn.get(panel(page).attachments[0].url).startswith(b"\x89PNG")

        await page.refresh()
        assert (await visitor.click(panel(page), label="Resume")).acknowledged
        assert "Resume" not in labels(panel(page))

        for _ in range(KEPT_MESSAGES):
            env.backend.create_message(page.channel.id, visitor.id, "hai", broadcast=False)
        forget_the_past(env.backend)
        assert len(seen(page)) == KEPT_MESSAGES
        env.raise_errors()
