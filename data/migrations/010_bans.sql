-- A ban in force. One that is over is deleted.
CREATE TABLE bans (
    guild_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    member_id INTEGER NOT NULL, -- unlike the one in `players`, it outlasts the member's deletion of their data
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, -- whose results are off the boards
    moderator_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    reason TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER, -- NULL until a moderator lifts it
    is_enforced INTEGER NOT NULL DEFAULT 0, -- whether the member's seats, entries and mirrors have been taken
    PRIMARY KEY (guild_id, member_id)
) WITHOUT ROWID;
CREATE INDEX bans_by_member ON bans (member_id);
CREATE INDEX bans_by_player ON bans (player_id);
CREATE INDEX bans_by_moderator ON bans (moderator_id);

-- Whether it was the end of a ban, and not an amendment, that last made the podium lag.
ALTER TABLE podiums ADD COLUMN after_ban INTEGER NOT NULL DEFAULT 0;
