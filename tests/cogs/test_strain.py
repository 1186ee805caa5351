from types import SimpleNamespace

import psutil

from bot.services.workers import Worker
from cogs.delivery.strain import ACTIVE_SECONDS, MANY_TABLES, Strain
from tests.cogs.club import options
from tests.cogs.test_panel import OPENER, OTHER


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
