-- Earlier results name no forfeits, so a recompute scores them as it always did.
ALTER TABLE placings ADD COLUMN forfeit INTEGER NOT NULL DEFAULT 0;

-- A tournament's ranking is worked out from its results. One that has ended keeps the podium that was announced.
UPDATE tournaments SET state = json_set(state, '$.old_ranking', json('true'))
WHERE stage = 'finished' AND json_valid(state);

-- Tournaments learn which of their matches have been voided.
UPDATE tournaments SET state = json_set(state, '$.voided', json((
    SELECT json_group_array(table_id) FROM json_each(state, '$.pairings')
    JOIN results ON table_id = json_extract(value, '$.table_id') WHERE status = 'void'
)))
WHERE json_valid(state);
