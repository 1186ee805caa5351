-- Whether a tournament's mirror shows every table of the round, and not only the top one.
ALTER TABLE mirrors ADD COLUMN is_hall INTEGER NOT NULL DEFAULT 0;
