from types import SimpleNamespace

from cogs.strain import ACTIVE_SECONDS, MANY_TABLES, Strain


def test_strain_is_high_only_while_many_tables_keep_the_loop_busy():
    clock = SimpleNamespace(wall=0, cpu=0)
    strain = Strain(lambda: clock.wall, lambda: clock.cpu)

    def after(seconds, share, tables):
        for table in range(tables):
            strain.note_change(table)
        clock.wall, clock.cpu = clock.wall + seconds, clock.cpu + seconds * share
        return strain.is_high

    assert not after(1, 1.0, MANY_TABLES - 1)
    assert after(1, 0.9, MANY_TABLES)
    assert not after(1, 0.3, MANY_TABLES)
    assert not after(ACTIVE_SECONDS, 0.9, 0)
