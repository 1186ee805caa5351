-- Members who asked to be pinged when somebody wants a game in a channel.
CREATE TABLE subscribers (
    channel_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    pinged_at INTEGER, -- the last time, for any channel of the server
    PRIMARY KEY (channel_id, member_id)
) WITHOUT ROWID;
CREATE INDEX subscribers_by_member ON subscribers (member_id);
CREATE INDEX subscribers_by_server ON subscribers (guild_id);
