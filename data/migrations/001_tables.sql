-- Times are Unix seconds.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value NOT NULL
);

CREATE TABLE members (
    member_id INTEGER PRIMARY KEY,
    rack_order TEXT,
    language TEXT
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL -- JSON
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    setup TEXT NOT NULL, -- JSON: every option's value, the length and the clock
    state TEXT NOT NULL, -- JSON: what the log doesn't tell, such as the draft and a vote
    opened_at INTEGER NOT NULL,
    ended_at INTEGER
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE ended_at IS NULL;
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX live_tables_by_server ON tables (guild_id) WHERE ended_at IS NULL;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member_id INTEGER, -- NULL for a computer
    name TEXT NOT NULL,
    level TEXT, -- a computer's
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_member ON seats (member_id);

CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    hand INTEGER NOT NULL,
    deal TEXT NOT NULL, -- JSON; a redeal replaces it
    sheet TEXT, -- JSON, once the hand is scored
    PRIMARY KEY (table_id, hand)
) WITHOUT ROWID;

-- Append-only. Events name seats, never members.
CREATE TABLE events (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    version INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    author TEXT NOT NULL,
    body TEXT NOT NULL, -- a move in record notation, "join" or "leave"
    at INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE deadlines (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, kind)
) WITHOUT ROWID;
CREATE INDEX deadlines_by_time ON deadlines (due_at);

-- A public message that a table has or is owed. It lags while `shown` is below `wanted`.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    wanted INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    removed INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    UNIQUE (table_id, kind, number)
);
CREATE INDEX lagging_posts ON posts (table_id) WHERE shown < wanted;
