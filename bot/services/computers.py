"""Playing the turns of computers, and of the absent players for whom they stand in."""

import logging
from functools import partial

from bot.advice.computers.decide import decide
from bot.services.tables import Tables
from bot.services.workers import Worker
from bot.table import turns
from bot.table.sight import sight
from data.database import StorageError

log = logging.getLogger(__name__)


async def play_due_turns(tables: Tables, worker: Worker, table_id: int) -> None:
    """The table isn't locked while the computer thinks; its moves are dropped if the position has changed meanwhile."""
    table = await tables.get(table_id)
    while table.mover is not None and (level := turns.computer_due(table, tables.now())):
        seen = sight(table, table.mover)
        try:
            decision = await worker.run(decide, seen.view, level, match=seen.match)
            moves = decision.moves if decision else ()
            table = await tables.change(
                table_id, partial(turns.play_for, seat=table.mover, revision=seen.revision, moves=moves)
            )
        except StorageError:
            raise  # the turn is still due, and is played when it can be saved
        except Exception:
            # The clock then draws and throws, so the table goes on.
            log.exception("The computer failed at table %d", table_id)
            await tables.change(table_id, turns.abandon_computer)
            return
