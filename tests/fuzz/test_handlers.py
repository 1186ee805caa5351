"""Hypothesis against every command, button, menu and form. FUZZ_EXAMPLES makes a run longer, and random."""

import asyncio
import logging
import os
from contextlib import AsyncExitStack, contextmanager

import pytest
from hypothesis import HealthCheck, Phase, given, settings

from tests.cogs.conftest import open_club
from tests.fuzz import noise
from tests.fuzz.world import Click, World

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))
# No shrinking: the world has moved on since the example failed.
fuzzing = settings(
    max_examples=EXAMPLES or 120,
    derandomize=not EXAMPLES,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@contextmanager
def running_world(path, hidden="b2 b4 k1 y3 y5 r3"):
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        try:
            world = World(runner.run(stack.enter_async_context(open_club(path))))
            runner.run(world.set_up(hidden))
            yield world, runner.run
        finally:
            runner.run(stack.aclose())


def anything(world):
    (groups,) = [r.json for r in world.env.http_requests if r.method == "PUT" and r.path.endswith("/commands")]
    clicks = noise.clicks(world.samples(), sorted(world.env.bot.cogs["Hall"].handlers))
    return noise.either(clicks, noise.commands(groups, len(world.places)))


def check_no_error(world, caplog):
    world.env.raise_errors()
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR], caplog.text


def takes_a_seat(sent):
    """What a stranger may do to a table or a tournament that is open to them."""
    words = sent.custom_id if isinstance(sent, Click) else sent.name
    return any(
        word in words
        for word in ("join", ":sit", "opentable", "rematch", "thread", "new", "practice", "create", "start")
    )


def test_a_stranger_changes_nothing_of_the_others_and_learns_no_hidden_tile(tmp_path, caplog):
    answers = []
    with running_world(tmp_path / "a.db") as (world, run):
        before = run(world.rows())

        @fuzzing
        @given(anything(world).filter(lambda sent: not takes_a_seat(sent)))
        def throw_at_it(sent):
            answers.append((sent, run(world.send(world.stranger, sent))))
            check_no_error(world, caplog)
            after = run(world.rows())
            # Their own choices, a mirror, and the stand-in for somebody who has had their data deleted.
            theirs = {"members", "mirrors", "players", "subscribers", "servers"}
            assert before <= after and {row[0] for row in after - before} <= theirs

        throw_at_it()
    with running_world(tmp_path / "b.db", hidden="J b6 k2 k3 y9 r7") as (world, run):
        assert run(world.rows()) != before
        for sent, answer in answers:
            assert run(world.send(world.stranger, sent)) == answer, sent


@pytest.mark.parametrize("who", ["player", "manager"])
def test_nothing_breaks_a_handler_and_what_is_refused_changes_no_game(tmp_path, caplog, who):
    with running_world(tmp_path / "remi.db") as (world, run):
        person = world.club.ana if who == "player" else world.boss
        refused = []

        @fuzzing
        @given(anything(world))
        def throw_at_it(sent):
            before = run(world.rows())
            answer = str(run(world.send(person, sent)))
            check_no_error(world, caplog)
            # A typed line's leading draw stands.
            if "I don't know that button" in answer or ("⚠️" in answer and "draw" not in str(sent)):
                refused.append(sent)
                assert {row[0] for row in run(world.rows()) ^ before} == set()

        throw_at_it()
        assert refused
