-- What lets unlike machines play one run: files that travel with it, and scaled clocks.

CREATE TABLE arbiter_data.files (sha256 text PRIMARY KEY);

CREATE TABLE arbiter_data.file_pages (
    sha256 text NOT NULL REFERENCES arbiter_data.files ON DELETE CASCADE,
    page integer NOT NULL, -- 256 KiB each, from 0.
    bytes bytea NOT NULL,
    PRIMARY KEY (sha256, page)
);
ALTER TABLE arbiter_data.file_pages ALTER bytes SET STORAGE EXTERNAL;

CREATE TABLE arbiter_data.run_files (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    sha256 text NOT NULL REFERENCES arbiter_data.files,
    PRIMARY KEY (run_id, sha256)
);
CREATE INDEX ON arbiter_data.run_files (sha256);

ALTER TABLE arbiter_data.games ADD clock_permille integer;

CREATE VIEW arbiter.clock_scales AS
SELECT run_id, game_number, worker, clock_permille / 1000.0::double precision AS scale
FROM arbiter_data.games
WHERE clock_permille IS NOT NULL;

COMMENT ON VIEW arbiter.clock_scales IS 'One row for each game of a job with reference_nps.';
COMMENT ON COLUMN arbiter.clock_scales.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.clock_scales.game_number IS 'The game, as in `games`.';
COMMENT ON COLUMN arbiter.clock_scales.worker IS 'Who played it.';
COMMENT ON COLUMN arbiter.clock_scales.scale
    IS 'What its clocks were multiplied by: 2 on a worker of half the reference speed.';
