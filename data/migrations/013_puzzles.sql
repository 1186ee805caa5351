-- A member's one try at a day's puzzle. Like the puzzle, it holds in every server.
CREATE TABLE puzzle_tries (
    member_id INTEGER NOT NULL,
    day TEXT NOT NULL, -- 2027-01-31
    player_id INTEGER REFERENCES players ON DELETE SET NULL, -- in the server where it was made
    points INTEGER, -- NULL if they gave up
    is_solved INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (member_id, day)
) WITHOUT ROWID;
CREATE INDEX puzzle_tries_by_player ON puzzle_tries (player_id, day);

-- Where a server has the puzzle posted each morning.
CREATE TABLE puzzle_posts (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    day TEXT -- of the latest post there
);
