-- Workers: who they are, what they are playing, and what they have done wrong.

CREATE TABLE arbiter_data.workers (
    name text PRIMARY KEY,
    host text,
    slots integer,
    version text,
    last_seen timestamptz NOT NULL DEFAULT now(),
    games_played bigint NOT NULL DEFAULT 0,
    key text
);

CREATE VIEW arbiter.workers AS
SELECT name, host, slots, version, last_seen, games_played, key
FROM arbiter_data.workers;

COMMENT ON VIEW arbiter.workers IS 'Every worker that a broker has met.';
COMMENT ON COLUMN arbiter.workers.name IS 'Its --name; by default, host and process id.';
COMMENT ON COLUMN arbiter.workers.host IS 'Its machine.';
COMMENT ON COLUMN arbiter.workers.slots IS 'How many games it plays at once.';
COMMENT ON COLUMN arbiter.workers.version IS 'Its version of Arbiter.';
COMMENT ON COLUMN arbiter.workers.last_seen IS 'When a broker last heard from it.';
COMMENT ON COLUMN arbiter.workers.games_played IS 'How many of its games were stored.';
COMMENT ON COLUMN arbiter.workers.key IS 'The name of the key that it joined with; null for none.';

CREATE TABLE arbiter_data.faults (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    game_number integer NOT NULL,
    number integer NOT NULL, -- Within the game, from 1.
    player text NOT NULL,
    worker text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('crash', 'stall', 'illegal_move', 'time_forfeit')),
    detail text NOT NULL,
    scored boolean NOT NULL,
    PRIMARY KEY (run_id, game_number, number)
);

CREATE VIEW arbiter.faults AS
SELECT run_id, game_number, player, worker, kind, detail, scored
FROM arbiter_data.faults;

COMMENT ON VIEW arbiter.faults IS 'One row for each time that a player failed in a game.';
COMMENT ON COLUMN arbiter.faults.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.faults.game_number IS 'The game, as in `games`.';
COMMENT ON COLUMN arbiter.faults.player IS 'Who failed.';
COMMENT ON COLUMN arbiter.faults.worker IS 'Where, as `name` in `workers`.';
COMMENT ON COLUMN arbiter.faults.kind IS 'crash, stall, illegal_move or time_forfeit.';
COMMENT ON COLUMN arbiter.faults.detail
    IS 'What happened; then the last that the engine said, on standard error too.';
COMMENT ON COLUMN arbiter.faults.scored
    IS 'Whether it ended the game. If not, the game was played again from its start.';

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
