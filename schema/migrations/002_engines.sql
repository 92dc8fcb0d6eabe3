-- What outside engines add: their builds and their faults.

ALTER TABLE arbiter_data.games ADD seldepths integer[];

ALTER TABLE arbiter_data.players
    ADD pinned boolean NOT NULL DEFAULT false, -- Whether only the build in sha256 may play.
    ADD earlier_sha256 text[] NOT NULL DEFAULT '{}';

CREATE OR REPLACE VIEW arbiter.players AS
SELECT run_id, name AS player, engine_name, sha256, options, limits, earlier_sha256
FROM arbiter_data.players;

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

COMMENT ON COLUMN arbiter.players.earlier_sha256
    IS 'Other builds that have played, through --allow-changed or any_build.';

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
