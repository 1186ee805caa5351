"""`remi doctor --rehearse`, against a Discord on the loopback interface."""

import signal
from pathlib import Path

import pytest

import bot.present
from bot.cli import parser
from bot.rehearsal.evening import sample_screens
from tests.loopback import CONNECTED, TOKEN, running_remi
from tests.loopback.people import Person, Town
from tests.loopback.process import COMMAND
from tests.loopback.server import Fault


def rehearsing(folder, discord, channel_id):
    discord.limits.buckets.clear()  # they would make it take its minute
    command = (COMMAND, "doctor", "--rehearse", str(channel_id))
    return running_remi(folder, discord.url, command=command, DISCORD_TOKEN=TOKEN)


async def ending(remi):
    """What it printed, and its faults."""
    status, output = await remi.exit_status(), remi.output
    assert not any(noise in output for noise in (TOKEN, "Traceback", "Unclosed"))
    faults = [" ".join(line.split()[1:]) for line in output.splitlines() if line.startswith("FAULT")]
    assert status == (2 if faults else 0)
    return output, faults


def left_in(backend):
    return [message for messages in backend.messages.values() for message in messages.values()]


async def test_beside_a_running_bot_it_posts_every_screen_disabled_and_removes_only_its_own(tmp_path, discord):
    town, posted = Town(discord), []
    ana = Person(town, town.channel(town.server()))
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN) as running:
        await running.says(CONNECTED)
        lobby = (await ana.slash("remi new")).answer
        discord.observers.append(lambda method, path, answer: path.endswith("/messages") and posted.append(answer))
        async with rehearsing(tmp_path, discord, ana.channel_id) as remi:
            await remi.says("Connected as shard 0")
            assert (await ana.slash("remi help")).answer
            output, faults = await ending(remi)
        assert (await ana.slash("remi games")).answer and " ERROR " not in running.output
    assert faults == [] and not discord.rejections
    lines = [line.split(None, 2)[1:] for line in output.splitlines()]
    english, romanian = ([w[3:] for s, w in lines if s == "screen" and w[:2] == code] for code in ("en", "ro"))
    assert english == romanian and {"lobby", "panel", "GIF", "review", "standings"} < set(english)
    assert [[subject for subject, _words in lines].count(step) for step in ("edit", "pin", "thread")] == [2, 2, 1]
    assert len({message["content"] for message in posted}) > len(english), "both languages"
    controls = [item for message in posted for row in message["components"] for item in row["components"]]
    assert len(controls) > 100 and all(item["disabled"] for item in controls)
    assert not any(message["mentions"] for message in posted)
    assert [message.content for message in left_in(discord.backend) if not message.is_ephemeral] == [lobby.content]
    assert [channel.name for channel in discord.backend.channels.values() if channel.parent_id] == []


async def test_what_discord_refuses_is_told_in_its_words_and_the_rest_goes_on(tmp_path, discord):
    town = Town(discord)
    channel_id = town.channel(town.server())
    discord.faults += [
        Fault("POST", "/channels/*/threads", 403, 50013),
        Fault("POST", "/channels/*/messages", 400, 50035),
        Fault("PUT", "/channels/*/pins/*", 400, 30003, times=2),
        Fault("DELETE", "/channels/*/messages/*", 403, 50001),
    ]
    async with rehearsing(tmp_path, discord, channel_id) as remi:
        output, faults = await ending(remi)
    thread, screen, pin, _again, clean_up = faults
    assert thread == "thread Make a thread: 403 Forbidden (error code: 50013): Injected"
    assert "lobby: 400 Bad Request (error code: 50035)" in screen and "30003" in pin and "50001" in clean_up
    assert "ro privacy" in output and len(left_in(discord.backend)) == 1


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs POSIX signals")
async def test_ctrl_c_clears_up(tmp_path, discord):
    town = Town(discord)
    discord.latency = 0.05
    async with rehearsing(tmp_path, discord, town.channel(town.server())) as remi:
        await remi.says("en panel")
        remi.process.send_signal(signal.SIGINT)
        output, faults = await ending(remi)
    assert "not tried" in faults[0] and "en privacy" not in output and left_in(discord.backend) == []


@pytest.mark.parametrize("typed", ["123", " 123 ", "<#123>", "https://discord.com/channels/77/123"])
def test_the_channel_may_be_given_as_discord_copies_it(typed):
    assert parser().parse_args(["doctor", "--rehearse", typed]).rehearse == 123


@pytest.mark.parametrize("typed", ["#remi", "0", "https://discord.com/channels/77/123/456"])
def test_anything_else_is_refused(typed, capsys):
    with pytest.raises(SystemExit):
        parser().parse_args(["doctor", "--rehearse", typed])
    assert "is not a channel's id or link" in capsys.readouterr().err


def test_every_folder_of_screens_is_rehearsed():
    source = Path(sample_screens.__code__.co_filename).read_text(encoding="utf-8")
    folders = {path.parent.name for path in Path(bot.present.__file__).parent.glob("*/__init__.py")}
    # A lobby is drawn by the table's posts, and the other two hold only words.
    assert {name for name in folders if f"bot.present.{name}." not in source} == {"lobby", "typed", "words"}
