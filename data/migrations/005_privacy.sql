CREATE INDEX tables_by_server ON tables (guild_id);

-- A member who is to be forgotten in a server, until the process that serves it has done so.
CREATE TABLE erasures (
    member_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id)
) WITHOUT ROWID;

-- A server that has rows here, and that the bot is no longer in.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    noticed_at INTEGER NOT NULL
);
