-- A spectator's pick of a match's winner. Whether it was right is read from the result, and so follows any ruling.
CREATE TABLE predictions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, -- the spectator
    seat INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) WITHOUT ROWID;
CREATE INDEX predictions_by_player ON predictions (player_id);
