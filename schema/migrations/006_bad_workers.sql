-- What workers have done wrong, and those that are barred from a run.

CREATE TABLE arbiter_data.refusals (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    worker text NOT NULL,
    reason text NOT NULL,
    refused_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON arbiter_data.refusals (run_id);

CREATE TABLE arbiter_data.bars (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    worker text NOT NULL,
    games_discarded bigint NOT NULL,
    barred_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (run_id, worker)
);

CREATE VIEW arbiter.refusals AS SELECT run_id, worker, reason, refused_at FROM arbiter_data.refusals;

CREATE VIEW arbiter.bars AS SELECT run_id, worker, games_discarded, barred_at FROM arbiter_data.bars;

COMMENT ON VIEW arbiter.refusals IS 'One row for each record that a broker found to be illegal.';
COMMENT ON COLUMN arbiter.refusals.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.refusals.worker IS 'Who sent it.';
COMMENT ON COLUMN arbiter.refusals.reason IS 'Which game it was, and what was wrong.';
COMMENT ON COLUMN arbiter.refusals.refused_at IS 'When.';

COMMENT ON VIEW arbiter.bars IS 'Workers that `arbiter bar` has put out of a run.';
COMMENT ON COLUMN arbiter.bars.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.bars.worker IS 'The name under which no worker may play in it.';
COMMENT ON COLUMN arbiter.bars.games_discarded IS 'How many of its games were thrown away.';
COMMENT ON COLUMN arbiter.bars.barred_at IS 'When.';
