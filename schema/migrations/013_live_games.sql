-- What a run's owner last heard of its games in play. One row for each run, replaced every second,
-- and worth nothing after a crash.
CREATE UNLOGGED TABLE arbiter_data.live_runs (
    run_id integer PRIMARY KEY REFERENCES arbiter_data.runs ON DELETE CASCADE,
    epoch bigint NOT NULL,
    updated_at timestamptz NOT NULL,
    games_in_play integer NOT NULL,
    games json NOT NULL -- An object for each of those that are shown.
);
ALTER TABLE arbiter_data.live_runs ALTER games SET STORAGE EXTERNAL;

-- An owner that is killed or frozen cannot clear its row; its lock and the row's age tell instead.
CREATE VIEW arbiter_data.current_live_runs AS
SELECT l.*
FROM arbiter_data.live_runs AS l
JOIN arbiter_data.runs AS r ON (r.id, r.epoch) = (l.run_id, l.epoch)
WHERE r.state = 'running' AND l.games_in_play > 0
    AND l.updated_at > statement_timestamp() - interval '6 seconds' AND arbiter_data.is_owned(r.id);

CREATE VIEW arbiter.live_runs AS
SELECT run_id, games_in_play, updated_at
FROM arbiter_data.current_live_runs;

CREATE VIEW arbiter.live_games AS
SELECT l.run_id, g.game_number, g.white, g.black, g.worker, g.start_position, g.moves,
    g.elapsed_ms + greatest(0, 1000 * extract(epoch FROM statement_timestamp() - l.updated_at))::bigint
        AS elapsed_ms,
    g.plies, g.position, g.white_clock_ms, g.black_clock_ms
FROM arbiter_data.current_live_runs AS l
CROSS JOIN LATERAL json_to_recordset(l.games) AS g (
    game_number integer, white text, black text, worker text, start_position text, moves text,
    elapsed_ms bigint, plies integer, "position" text, white_clock_ms bigint, black_clock_ms bigint)
-- As a scalar, it is always one look-up in the index, and never a scan of the run's games.
WHERE (SELECT true FROM arbiter_data.games AS stored
    WHERE stored.run_id = l.run_id AND stored.game_number = g.game_number) IS NULL;

COMMENT ON VIEW arbiter.live_runs
    IS 'One row for each run that has games in play, unless it is a sweep.';
COMMENT ON COLUMN arbiter.live_runs.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.live_runs.games_in_play
    IS 'How many games are being played, whether or not `live_games` shows them.';
COMMENT ON COLUMN arbiter.live_runs.updated_at IS 'When the broker last wrote of them.';

COMMENT ON VIEW arbiter.live_games
    IS 'Games in play, a second or two behind: up to 64 of a run, and none too quick to see.';
COMMENT ON COLUMN arbiter.live_games.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.live_games.game_number IS 'The number that it will have in `games`.';
COMMENT ON COLUMN arbiter.live_games.white IS 'The player with White.';
COMMENT ON COLUMN arbiter.live_games.black IS 'The player with Black.';
COMMENT ON COLUMN arbiter.live_games.worker IS 'Who is playing it, as `name` in `workers`.';
COMMENT ON COLUMN arbiter.live_games.start_position IS 'As in `games`.';
COMMENT ON COLUMN arbiter.live_games.moves IS 'The moves so far, written as in `games`.';
COMMENT ON COLUMN arbiter.live_games.elapsed_ms IS 'How long ago it began.';
COMMENT ON COLUMN arbiter.live_games.plies IS 'How many moves are in `moves`.';
COMMENT ON COLUMN arbiter.live_games.position IS 'Where they have led.';
COMMENT ON COLUMN arbiter.live_games.white_clock_ms
    IS 'White''s clock after its last move; null without a clock, or before it has moved.';
COMMENT ON COLUMN arbiter.live_games.black_clock_ms IS 'Black''s, likewise.';
