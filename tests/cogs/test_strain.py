import asyncio
from types import SimpleNamespace

import psutil

from bot.services.workers import Worker
from cogs.delivery.strain import ACTIVE_SECONDS, BACKGROUND_JOBS, MANY_TABLES, Strain
from tests.cogs.club import labels, options
from tests.cogs.test_panel import OPENER, OTHER
from tests.loopback import eventually


def test_strain_is_high_only_while_many_tables_keep_the_loop_or_the_worker_busy():
    clock = SimpleNamespace(wall=0, cpu=0)
    worker = Worker()
    strain = Strain(worker, lambda: clock.wall, lambda: clock.cpu)

    def after(seconds, share, tables):
        for table in range(tables):
            strain.note_change(table)
        clock.wall, clock.cpu = clock.wall + seconds, clock.cpu + seconds * share
        return strain.is_high

    assert not after(1, 1.0, MANY_TABLES - 1)
    assert after(1, 0.9, MANY_TABLES)
    assert not after(1, 0.3, MANY_TABLES)
    worker.busy_seconds += 0.9
    assert after(1, 0.3, MANY_TABLES)
    assert not after(ACTIVE_SECONDS, 0.9, 0)


async def test_with_many_tables_a_panel_and_a_table_come_from_the_worker_and_are_the_same(club):
    async def rack():
        panel = (await club.ana.type("rack")).message
        await club.ana.type("table")
        pictures = [(file.description, await file.read()) for file in (*panel.attachments, *club.board.attachments)]
        return panel.content, options(panel), pictures

    await club.start_stacked(OPENER, OTHER, assistance=True)
    await club.ana.type("language", language="ro")
    await club.ana.type("draw")
    here, children = await rack(), set(psutil.Process().children())
    for table in range(MANY_TABLES):
        club.env.bot.cogs["Hall"].strain.note_change(-table)
    assert await rack() == here and set(psutil.Process().children()) - children


async def test_a_hands_end_reaches_a_waiting_players_panel_while_the_queue_for_scenery_is_full(club):
    await club.start_stacked("r9 r10 r11 r12 y7 b7 k7 b2 b3 b4 b5 k1 k2 k3", OTHER, stock="y2 y9 y12 y11", hands=2)
    await club.ana.play("draw; meld r9 r10 r11 r12; meld y7 b7 k7; throw y2")
    await club.dan.play("draw; throw y9")
    strain = club.env.bot.cogs["Hall"].strain
    for table in range(MANY_TABLES):
        strain.note_change(-table)
    for _ in range(BACKGROUND_JOBS):
        await strain._background.acquire()
    going_out = asyncio.create_task(club.ana.play("draw; meld b2 b3 b4 b5; meld k1 k2 k3; throw y12"))
    try:
        await eventually(lambda: "Next hand" in labels(club.dan.panel))
        assert not club.sheets  # which is in that queue
    finally:
        for _ in range(BACKGROUND_JOBS):
            strain._background.release()
        await going_out
