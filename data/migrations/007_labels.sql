-- A member's label. Players whose names have the same `look` are told apart by `namesake`.
ALTER TABLE players ADD COLUMN look TEXT; -- NULL until the name has been given its number
ALTER TABLE players ADD COLUMN namesake INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD COLUMN label TEXT AS (iif(namesake > 1, name || ' (' || namesake || ')', name));
CREATE UNIQUE INDEX players_by_look ON players (guild_id, look, namesake);
CREATE TRIGGER renamed AFTER UPDATE OF name ON players WHEN new.name != old.name
BEGIN
    UPDATE players SET look = NULL WHERE id = new.id;
END;

-- Whoever has sat at a table or entered a tournament is a player, ranked or not.
CREATE TEMP TABLE known AS
SELECT guild_id, member_id, name, opened_at AS at FROM seats JOIN tables ON id = table_id WHERE member_id > 0
UNION ALL
SELECT guild_id, json_extract(value, '$.id'), json_extract(value, '$.name'), created_at
FROM tournaments, json_each(iif(json_valid(state), state, '{}'), '$.entrants') WHERE json_extract(value, '$.id') > 0;
INSERT OR IGNORE INTO leagues (guild_id) SELECT DISTINCT guild_id FROM known;
INSERT OR IGNORE INTO players (guild_id, member_id, name)
SELECT guild_id, member_id, name FROM (SELECT *, max(at) FROM known GROUP BY guild_id, member_id);
DROP TABLE known;

-- A forgotten member's seat takes the stand-in that their result has, and with it their label.
UPDATE seats SET member_id = (
    SELECT -player_id FROM results JOIN placings ON result_id = id WHERE table_id = seats.table_id AND seat = seats.seat
) WHERE member_id IS NULL AND level IS NULL;

-- The message with a season's podium. It lags while `shown` is below `wanted`.
CREATE TABLE podiums (
    season_id INTEGER PRIMARY KEY REFERENCES seasons ON DELETE CASCADE,
    channel_id INTEGER,
    message_id INTEGER,
    champions TEXT NOT NULL, -- their players' ids, as they were announced
    wanted INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX lagging_podiums ON podiums (season_id) WHERE shown < wanted;

-- The message in which a mirror ended on a match's result.
CREATE TABLE finished_mirrors (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    wanted INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, channel_id)
) WITHOUT ROWID;
CREATE INDEX lagging_finished_mirrors ON finished_mirrors (channel_id) WHERE shown < wanted;
