-- Its terms and dates are in its latest edition, from which these columns follow.
CREATE TABLE series (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    latest INTEGER NOT NULL DEFAULT 0, -- a tournament
    name TEXT NOT NULL DEFAULT '',
    is_running INTEGER NOT NULL DEFAULT 1,
    due_at INTEGER -- when the next edition is to be announced
);
CREATE INDEX series_by_server ON series (guild_id);
CREATE INDEX series_by_time ON series (due_at) WHERE due_at IS NOT NULL;

-- Those who asked to be pinged for each edition.
CREATE TABLE series_followers (
    series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (series_id, player_id)
) WITHOUT ROWID;
CREATE INDEX series_followers_by_player ON series_followers (player_id);

-- What each finished edition gave those who played it to the end.
CREATE TABLE series_points (
    series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (series_id, tournament_id, player_id)
) WITHOUT ROWID;
CREATE INDEX series_points_by_player ON series_points (player_id);

-- A tournament's event in Discord's calendar.
CREATE TABLE scheduled_events (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    step TEXT NOT NULL CHECK (step IN ('asked', 'made', 'gone')),
    event_id INTEGER NOT NULL, -- 0 until it is made
    name TEXT NOT NULL, -- by which it is found, while it is only asked for
    starts_at INTEGER NOT NULL,
    mark TEXT NOT NULL -- it changes with anything that the event shows
);

-- The reigning champions, who are worked out again while `crowned` is below `titles_changed`.
CREATE TABLE crowns (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
);
ALTER TABLE leagues ADD COLUMN titles_changed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagues ADD COLUMN crowned INTEGER NOT NULL DEFAULT 0;
CREATE INDEX uncrowned_leagues ON leagues (guild_id) WHERE crowned < titles_changed;
UPDATE leagues SET titles_changed = 1;

CREATE TRIGGER season_ended AFTER UPDATE OF ended_at ON seasons WHEN new.ended_at IS NOT old.ended_at
BEGIN
    UPDATE leagues SET titles_changed = titles_changed + 1 WHERE guild_id = new.guild_id;
END;
CREATE TRIGGER league_recomputed AFTER UPDATE OF recomputed ON leagues
BEGIN
    UPDATE leagues SET titles_changed = titles_changed + 1 WHERE guild_id = new.guild_id;
END;
CREATE TRIGGER series_stopped AFTER UPDATE OF is_running ON series WHEN new.is_running != old.is_running
BEGIN
    UPDATE leagues SET titles_changed = titles_changed + 1 WHERE guild_id = new.guild_id;
END;
CREATE TRIGGER banned AFTER INSERT ON bans
BEGIN
    UPDATE leagues SET titles_changed = titles_changed + 1 WHERE guild_id = new.guild_id;
END;
CREATE TRIGGER unbanned AFTER DELETE ON bans
BEGIN
    UPDATE leagues SET titles_changed = titles_changed + 1 WHERE guild_id = old.guild_id;
END;
CREATE TRIGGER forgotten AFTER UPDATE OF member_id ON players WHEN new.member_id IS NULL
BEGIN
    DELETE FROM series_followers WHERE player_id = new.id;
    UPDATE leagues SET titles_changed = titles_changed + 1 WHERE guild_id = new.guild_id;
END;

-- The role that a manager has named for a title.
CREATE TABLE champion_roles (
    guild_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    series_id INTEGER NOT NULL, -- 0 for the season's
    role_id INTEGER NOT NULL,
    namer_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    named_in INTEGER NOT NULL, -- a channel
    PRIMARY KEY (guild_id, series_id)
) WITHOUT ROWID;

-- A champion who has such a role or is owed it, and a former one until it has been taken back.
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    step TEXT NOT NULL CHECK (step IN ('owed', 'asked', 'given', 'taking')),
    namer_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    channels TEXT NOT NULL, -- JSON: where to say what is in the way, the best first
    trouble TEXT,
    told TEXT, -- the trouble that has been said
    PRIMARY KEY (guild_id, role_id, member_id)
) WITHOUT ROWID;
CREATE INDEX troubled_holders ON role_holders (guild_id) WHERE trouble IS NOT NULL;
