from data import tournaments as rows
from data.database import Database
from data.shards import Shards


async def test_a_process_runs_only_the_tournaments_of_its_own_shards(tmp_path):
    database = await Database.open(tmp_path / "remi.db", Shards((1,), 2))
    try:
        async with database.transaction() as transaction:
            theirs, ours = [
                await rows.insert(transaction, shard << 22, 1, rows.TournamentRow("Cupa", "playing", 100, "{}"), 0)
                for shard in (0, 1)
            ]
            await rows.postpone(transaction, 50, 0)
        assert [(await rows.load(database, number)).due_at for number in (theirs, ours)] == [100, 150]
        assert (await rows.needing_attention(database, 200), await rows.next_after(database, 0)) == ([ours], 150)
    finally:
        await database.close()
