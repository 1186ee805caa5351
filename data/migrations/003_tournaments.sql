CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    stage TEXT NOT NULL,
    due_at INTEGER,
    state TEXT NOT NULL, -- JSON: the terms, entrants, pairings with their results, corrections and notices
    created_at INTEGER NOT NULL,
    trophy_id INTEGER REFERENCES trophies ON DELETE SET NULL,
    -- Its messages lag while `shown` is below `revision`.
    revision INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0,
    board_id INTEGER, -- the message with the live standings
    retired INTEGER NOT NULL DEFAULT 0, -- whether that has given up its pin to a later tournament
    told INTEGER NOT NULL DEFAULT 0 -- how many of its notices have been sent
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, id);
CREATE INDEX tournaments_by_stage ON tournaments (stage);
CREATE INDEX tournaments_by_time ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX lagging_tournaments ON tournaments (id) WHERE shown < revision;

-- A table's thread, until it has been archived.
CREATE TABLE tournament_threads (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    archive_at INTEGER -- NULL while the table plays
);
