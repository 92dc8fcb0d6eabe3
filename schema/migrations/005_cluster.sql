-- What is known of each worker's honesty.

CREATE TABLE arbiter_data.audits (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    game_number integer NOT NULL,
    worker text NOT NULL,
    auditor text NOT NULL,
    auditor_moves text, -- Null if the two games agree.
    PRIMARY KEY (run_id, game_number, worker, auditor)
);

CREATE VIEW arbiter.audits AS
SELECT run_id, game_number, worker, auditor, auditor_moves IS NULL AS agreed, auditor_moves
FROM arbiter_data.audits;

COMMENT ON VIEW arbiter.audits IS 'Repeatable games that another worker played again as a check.';
COMMENT ON COLUMN arbiter.audits.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.audits.game_number IS 'The game, as in `games`.';
COMMENT ON COLUMN arbiter.audits.worker IS 'Who played the game that was stored.';
COMMENT ON COLUMN arbiter.audits.auditor IS 'Who played it again.';
COMMENT ON COLUMN arbiter.audits.agreed IS 'Whether start, moves and result were the same.';
COMMENT ON COLUMN arbiter.audits.auditor_moves IS 'The auditor''s moves, if they did not agree.';

ALTER TABLE arbiter_data.workers ADD COLUMN key text;

CREATE OR REPLACE VIEW arbiter.workers AS
SELECT name, host, slots, version, last_seen, games_played, key
FROM arbiter_data.workers;

COMMENT ON COLUMN arbiter.workers.key IS 'The name of the key that it joined with; null for none.';
