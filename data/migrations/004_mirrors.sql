-- A channel's live picture of a table, or of whichever table of a tournament is on top.
CREATE TABLE mirrors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL UNIQUE,
    member_id INTEGER, -- who asked for it; NULL for a final's own
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    message_id INTEGER,
    shown TEXT NOT NULL DEFAULT '', -- the message lags while the game's mark differs from this
    CHECK ((table_id IS NULL) != (tournament_id IS NULL))
);

-- Messages that mirrors have left behind, and that are owed a removal.
CREATE TABLE mirror_litter (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (channel_id, message_id)
) WITHOUT ROWID;

-- A final mirrors itself once, so that a mirror that was stopped stays so.
CREATE TABLE mirrored_finals (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE
);
