import asyncio
from contextlib import ExitStack
from functools import partial
from secrets import token_bytes

import pytest

from bot.declines import Declined
from bot.services.errands import LONGEST_QUEUE, Errands
from bot.services.workers import Worker


def test_a_member_gets_one_place_in_a_queue_of_bounded_length():
    errands = Errands(Worker())
    with ExitStack() as places:
        for member in range(LONGEST_QUEUE):
            places.enter_context(errands.place(member))
        with pytest.raises(Declined, match="STILL_AT_WORK"):
            places.enter_context(errands.place(0))
        with pytest.raises(Declined, match="QUEUE_FULL"):
            places.enter_context(errands.place(99))
    with errands.place(0), errands.place(99):
        pass


async def test_those_who_ask_for_the_same_thing_share_one_run_and_a_failure_is_not_kept():
    worker = Worker()
    errands = Errands(worker)
    try:
        with pytest.raises(ValueError, match="negative"):
            await errands.run("a", partial(token_bytes, -1))
        first, second, other = await asyncio.gather(*(errands.run(key, partial(token_bytes, 16)) for key in "aab"))
    finally:
        worker.close()
    assert first == second != other
