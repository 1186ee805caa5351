-- A set-up saved under a name: a member's, for every server, or one that a server offers.
CREATE TABLE setups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    member_id INTEGER,
    guild_id INTEGER REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    setup TEXT NOT NULL, -- JSON, as a table's
    CHECK ((member_id IS NULL) != (guild_id IS NULL))
);
CREATE INDEX setups_by_member ON setups (member_id);
CREATE INDEX setups_by_server ON setups (guild_id);
