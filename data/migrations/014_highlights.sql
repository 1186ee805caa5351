-- A final that has ended, until its highlights are in the tournament's channel.
CREATE TABLE highlights (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due_at INTEGER NOT NULL,
    posted INTEGER NOT NULL -- how many of its messages
);
