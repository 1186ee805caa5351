-- Everything here hangs from a server's league, so deleting that row removes it all.
CREATE TABLE leagues (
    guild_id INTEGER PRIMARY KEY,
    monthly INTEGER NOT NULL DEFAULT 1, -- 0 while a manager starts and ends the seasons
    amended INTEGER NOT NULL DEFAULT 0, -- a recompute is owed while `recomputed` is below it
    recomputed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX stale_leagues ON leagues (guild_id) WHERE recomputed < amended;

-- The league's only mention of a member. With `member_id` NULL and no name, a player is nobody, and every sum holds.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    member_id INTEGER,
    name TEXT NOT NULL,
    UNIQUE (guild_id, member_id)
);
CREATE INDEX players_by_member ON players (member_id);

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    month INTEGER, -- 12 * year + month - 1; NULL if it was started by hand
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    channel_id INTEGER, -- where its end is to be announced; NULL once it has been
    UNIQUE (guild_id, number)
);
CREATE UNIQUE INDEX one_season_a_server ON seasons (guild_id) WHERE ended_at IS NULL;
CREATE INDEX unannounced_seasons ON seasons (ended_at) WHERE channel_id IS NOT NULL;

-- Ranked matches, in the order in which they ended. A result may outlive its table.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    table_id INTEGER NOT NULL UNIQUE,
    season_id INTEGER REFERENCES seasons ON DELETE CASCADE, -- NULL between seasons
    ended_at INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('counted', 'over_limit', 'void'))
);
CREATE INDEX results_by_time ON results (guild_id, ended_at);
CREATE INDEX results_by_season ON results (season_id);

CREATE TABLE placings (
    result_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    place INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    hands_won INTEGER NOT NULL,
    melded_hands INTEGER NOT NULL, -- those in which one can open
    openings INTEGER NOT NULL,
    opening_turns INTEGER NOT NULL, -- summed over the openings
    joker_closes INTEGER NOT NULL,
    best_hand INTEGER NOT NULL,
    PRIMARY KEY (result_id, seat)
) WITHOUT ROWID;
CREATE INDEX placings_by_player ON placings (player_id, result_id, place);

-- Why a result was voided, or its places corrected.
CREATE TABLE amendments (
    id INTEGER PRIMARY KEY,
    result_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, -- who did it
    status TEXT NOT NULL, -- the result's, after it
    reason TEXT NOT NULL,
    at INTEGER NOT NULL
);
CREATE INDEX amendments_by_result ON amendments (result_id);
CREATE INDEX amendments_by_player ON amendments (player_id);

-- Standings and ratings are running totals, which a recompute rebuilds from the results.
CREATE TABLE standings (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    points REAL NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (season_id, player_id)
) WITHOUT ROWID;

CREATE TABLE ratings (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    matches INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    curve BLOB NOT NULL -- the rating after each match, packed, so that a recompute swaps a row a player
);

-- Finished tournaments, for the history.
CREATE TABLE trophies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    name TEXT NOT NULL,
    ended_at INTEGER NOT NULL
);
CREATE INDEX trophies_by_server ON trophies (guild_id);

CREATE TABLE trophy_places (
    trophy_id INTEGER NOT NULL REFERENCES trophies ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    place INTEGER NOT NULL,
    PRIMARY KEY (trophy_id, player_id)
) WITHOUT ROWID;
CREATE INDEX trophy_places_by_player ON trophy_places (player_id);
