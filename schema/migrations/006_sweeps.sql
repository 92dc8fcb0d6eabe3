-- Sweeps: what was measured of each cell, which is one repeat of a worker count and a concurrency.

CREATE TABLE arbiter_data.sweeps (
    run_id integer PRIMARY KEY REFERENCES arbiter_data.runs ON DELETE CASCADE,
    points integer NOT NULL CHECK (points > 0),
    games integer NOT NULL CHECK (games > 0), -- In each cell.
    repeatable boolean NOT NULL
);

-- A row is written in the transaction that stores all the cell's games.
CREATE TABLE arbiter_data.sweep_cells (
    run_id integer NOT NULL REFERENCES arbiter_data.sweeps ON DELETE CASCADE,
    cell integer NOT NULL CHECK (cell > 0),
    setting text NOT NULL,
    workers integer NOT NULL CHECK (workers > 0),
    cores integer NOT NULL,
    concurrency integer NOT NULL,
    total_cores integer NOT NULL,
    slots integer NOT NULL CHECK (slots > 0),
    wall_us bigint NOT NULL CHECK (wall_us > 0),
    cpu_us bigint NOT NULL,
    peak_rss_bytes bigint NOT NULL,
    answers bigint NOT NULL,
    answer_p50_us bigint NOT NULL,
    answer_p99_us bigint NOT NULL,
    answer_max_us bigint NOT NULL,
    attempts integer NOT NULL,
    -- From here on, filled in from the games, later in that transaction.
    game_us double precision[], -- The 50th, 90th, 99th and 100th percentile of their durations.
    time_losses integer,
    games_hash text,
    PRIMARY KEY (run_id, cell)
);

CREATE TABLE arbiter_data.sweep_samples (
    run_id integer NOT NULL,
    cell integer NOT NULL,
    elapsed_us bigint NOT NULL,
    interval_us bigint NOT NULL, -- Since the worker's sample before.
    cpu_us bigint NOT NULL, -- Used in that interval.
    rss_bytes bigint NOT NULL,
    worker text NOT NULL,
    FOREIGN KEY (run_id, cell) REFERENCES arbiter_data.sweep_cells ON DELETE CASCADE
);
CREATE INDEX ON arbiter_data.sweep_samples (run_id, cell);

CREATE VIEW arbiter.sweep_points AS
SELECT run_id, cell, workers, cores, setting, concurrency, (cell - 1) / points + 1 AS repeat, games,
    wall_us / 1e6::float8 AS wall_s, games * 1e6::float8 / wall_us AS games_per_s,
    cpu_us * 100::float8 / wall_us AS cpu_percent, peak_rss_bytes / 1048576::float8 AS peak_rss_mb,
    game_us[1] / 1000 AS game_ms_p50, game_us[3] / 1000 AS game_ms_p99, time_losses,
    (cell - 1) % points + 1 AS point, total_cores, slots, game_us[2] / 1000 AS game_ms_p90,
    game_us[4] / 1000 AS game_ms_max,
    CASE WHEN answers > 0 THEN answer_p50_us / 1000::float8 END AS broker_ms_p50,
    CASE WHEN answers > 0 THEN answer_p99_us / 1000::float8 END AS broker_ms_p99,
    CASE WHEN answers > 0 THEN answer_max_us / 1000::float8 END AS broker_ms_max, attempts,
    games_hash
FROM arbiter_data.sweep_cells JOIN arbiter_data.sweeps USING (run_id);

CREATE VIEW arbiter.sweep_samples AS
SELECT run_id, cell, worker, elapsed_us / 1e6::float8 AS elapsed_s,
    cpu_us * 100::float8 / nullif(interval_us, 0) AS cpu_percent,
    rss_bytes / 1048576::float8 AS rss_mb
FROM arbiter_data.sweep_samples;

COMMENT ON VIEW arbiter.sweep_points
    IS 'One row for each measured cell of a sweep: a repeat of a worker count and a setting.';
COMMENT ON COLUMN arbiter.sweep_points.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.sweep_points.cell
    IS 'Its place in the order of play, from 1, and `cell` in `games`.';
COMMENT ON COLUMN arbiter.sweep_points.workers IS 'How many workers took part.';
COMMENT ON COLUMN arbiter.sweep_points.cores
    IS 'The cores of each worker; the most, if they differ.';
COMMENT ON COLUMN arbiter.sweep_points.setting
    IS 'The concurrency as the job gives it, such as `1.5x`.';
COMMENT ON COLUMN arbiter.sweep_points.concurrency
    IS 'The games at once on each worker; the most, if they differ.';
COMMENT ON COLUMN arbiter.sweep_points.repeat IS 'Which repeat of its point it is, from 1.';
COMMENT ON COLUMN arbiter.sweep_points.games
    IS 'The games played, without those of a warm-up or a disturbed attempt.';
COMMENT ON COLUMN arbiter.sweep_points.wall_s IS 'Seconds from the first lease to the last record.';
COMMENT ON COLUMN arbiter.sweep_points.games_per_s IS '`games` over `wall_s`.';
COMMENT ON COLUMN arbiter.sweep_points.cpu_percent
    IS 'Of all the workers and their engines; a busy core is 100.';
COMMENT ON COLUMN arbiter.sweep_points.peak_rss_mb
    IS 'The sum of the workers'' peak resident memory, engines included, in MiB.';
COMMENT ON COLUMN arbiter.sweep_points.game_ms_p50 IS 'The median duration of a game.';
COMMENT ON COLUMN arbiter.sweep_points.game_ms_p99 IS 'The 99th percentile of the same.';
COMMENT ON COLUMN arbiter.sweep_points.time_losses IS 'The games that ended in `time_forfeit`.';
COMMENT ON COLUMN arbiter.sweep_points.point
    IS 'From 1; the same for all repeats of a worker count and setting.';
COMMENT ON COLUMN arbiter.sweep_points.total_cores IS 'The cores of all the workers together.';
COMMENT ON COLUMN arbiter.sweep_points.slots IS 'The games at once on all the workers together.';
COMMENT ON COLUMN arbiter.sweep_points.game_ms_p90 IS 'The 90th percentile of a game''s duration.';
COMMENT ON COLUMN arbiter.sweep_points.game_ms_max IS 'The duration of the longest game.';
COMMENT ON COLUMN arbiter.sweep_points.broker_ms_p50
    IS 'The median time for the broker to answer a worker''s probe; null if there was none.';
COMMENT ON COLUMN arbiter.sweep_points.broker_ms_p99 IS 'The 99th percentile of the same.';
COMMENT ON COLUMN arbiter.sweep_points.broker_ms_max IS 'The slowest such answer.';
COMMENT ON COLUMN arbiter.sweep_points.attempts
    IS 'How often its last broker began it; 1 if nothing disturbed it.';
COMMENT ON COLUMN arbiter.sweep_points.games_hash
    IS 'Equal for cells whose games have the same starts, moves and results.';

COMMENT ON VIEW arbiter.sweep_samples
    IS 'Each worker''s CPU use and memory in the course of a sweep''s cell.';
COMMENT ON COLUMN arbiter.sweep_samples.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.sweep_samples.cell IS 'As `cell` in `sweep_points`.';
COMMENT ON COLUMN arbiter.sweep_samples.worker IS 'As `name` in `workers`.';
COMMENT ON COLUMN arbiter.sweep_samples.elapsed_s IS 'Seconds since the worker began the cell.';
COMMENT ON COLUMN arbiter.sweep_samples.cpu_percent
    IS 'Of the worker and its engines since the sample before; a busy core is 100.';
COMMENT ON COLUMN arbiter.sweep_samples.rss_mb IS 'Their resident memory at that moment, in MiB.';
