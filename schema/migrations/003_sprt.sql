-- The running state of a sequential test.

-- Its totals cover games 1 to `games`, from the side of the first player, and so may trail those
-- in `pairings` until a missing game arrives. Its LLR and decision are in `runs`.
CREATE TABLE arbiter_data.sprts (
    run_id integer PRIMARY KEY REFERENCES arbiter_data.runs ON DELETE CASCADE,
    model text NOT NULL CHECK (model IN ('normalized', 'logistic')),
    elo0 double precision NOT NULL,
    elo1 double precision NOT NULL,
    alpha double precision NOT NULL,
    beta double precision NOT NULL,
    games bigint NOT NULL DEFAULT 0,
    wins bigint NOT NULL DEFAULT 0,
    draws bigint NOT NULL DEFAULT 0,
    losses bigint NOT NULL DEFAULT 0,
    pentanomial bigint[] -- Null when the games are not paired.
);

ALTER TABLE arbiter_data.runs ADD CHECK (sprt_decision IS NULL OR llr IS NOT NULL);

COMMENT ON COLUMN arbiter.runs.games_planned
    IS 'How many games the run has when it is finished; a ceiling while its SPRT is undecided.';
