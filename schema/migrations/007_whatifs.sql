-- What-ifs: their positions, and running totals for each alternative.

CREATE TABLE arbiter_data.whatifs (
    run_id integer PRIMARY KEY REFERENCES arbiter_data.runs ON DELETE CASCADE,
    source_run_id integer, -- No foreign key: a what-if outlives the game that it asks about.
    source_game_number integer,
    ply integer NOT NULL,
    position text NOT NULL,
    color text NOT NULL CHECK (color IN ('white', 'black')),
    played text
);

CREATE TABLE arbiter_data.whatif_moves (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    cell integer NOT NULL,
    move text NOT NULL,
    termination text,
    wins bigint NOT NULL DEFAULT 0,
    draws bigint NOT NULL DEFAULT 0,
    losses bigint NOT NULL DEFAULT 0,
    distinct_games bigint NOT NULL DEFAULT 0,
    plies bigint NOT NULL DEFAULT 0, -- After the move, in all its games.
    PRIMARY KEY (run_id, cell)
);

-- The play-outs seen so far, so that a distinct one is known as it is stored.
CREATE TABLE arbiter_data.whatif_lines (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    cell integer NOT NULL,
    line_hash bigint NOT NULL,
    PRIMARY KEY (run_id, cell, line_hash)
);

-- OFFSET 0 keeps each game a look-up by its key, whatever the planner believes of a new run's size.
CREATE FUNCTION arbiter_data.tally_whatif(run integer, numbers integer[]) RETURNS void
LANGUAGE sql AS $$
    WITH batch AS (
        SELECT g.* FROM unnest(numbers) AS number, LATERAL (
            SELECT cell, line_hash, result, plies - book_plies AS plies
            FROM arbiter_data.games WHERE run_id = run AND game_number = number OFFSET 0) AS g),
    unseen AS (
        INSERT INTO arbiter_data.whatif_lines SELECT DISTINCT run, cell, line_hash FROM batch
        ON CONFLICT DO NOTHING RETURNING cell),
    totals AS (
        SELECT cell, count(*) AS games, count(*) FILTER (WHERE result = 3) AS draws, sum(plies) AS plies,
            count(*) FILTER (WHERE result = CASE color WHEN 'white' THEN 1 ELSE 2 END) AS wins
        FROM batch, arbiter_data.whatifs WHERE run_id = run GROUP BY cell)
    UPDATE arbiter_data.whatif_moves AS m
    SET wins = m.wins + t.wins, draws = m.draws + t.draws,
        losses = m.losses + t.games - t.wins - t.draws, plies = m.plies + t.plies,
        distinct_games = m.distinct_games + coalesce(u.games, 0)
    FROM totals AS t
    LEFT JOIN (SELECT cell, count(*) AS games FROM unseen GROUP BY cell) AS u USING (cell)
    WHERE m.run_id = run AND m.cell = t.cell;
$$;

CREATE FUNCTION arbiter_data.recount_whatif(run integer) RETURNS void LANGUAGE sql AS $$
    DELETE FROM arbiter_data.whatif_lines WHERE run_id = run;
    UPDATE arbiter_data.whatif_moves SET wins = 0, draws = 0, losses = 0, distinct_games = 0, plies = 0
    WHERE run_id = run;
    SELECT arbiter_data.tally_whatif(run,
        ARRAY(SELECT game_number FROM arbiter_data.games WHERE run_id = run));
$$;

-- The interval is Wilson's, with the variance that the draws leave, and for as many games as are
-- distinct. So equal results still have a margin, and a repeat narrows nothing.
CREATE VIEW arbiter.whatif_moves AS
SELECT run_id, cell,
    CASE WHEN games > 0 THEN rank() OVER (PARTITION BY run_id
        ORDER BY score DESC NULLS LAST, CASE score WHEN 1 THEN mean_plies WHEN 0 THEN -mean_plies END)
    END AS rank,
    move, move IS NOT DISTINCT FROM w.played AS played, games, distinct_games, wins, draws, losses,
    score, (score_high - score_low) / 2 AS score95, score_low, score_high, mean_plies, termination,
    color, ply, position, source_run_id, source_game_number
FROM arbiter_data.whatif_moves
JOIN arbiter_data.whatifs AS w USING (run_id)
CROSS JOIN LATERAL (SELECT wins + draws + losses AS games) AS total
CROSS JOIN LATERAL (SELECT nullif(games, 0)::double precision AS n) AS divisor
CROSS JOIN LATERAL (
    SELECT (wins + draws / 2.0) / n AS score, plies / n AS mean_plies,
        CASE WHEN termination IS NULL THEN 1.959963984540054 ^ 2 ELSE 0 END::double precision
            / nullif(distinct_games, 0) AS k) AS mean
CROSS JOIN LATERAL (
    SELECT (score + k / 2) / (1 + k) AS centre,
        sqrt(k * greatest(score * (1 - score) - draws / n / 4, 0) + k * k / 4) / (1 + k) AS reach) AS wilson
CROSS JOIN LATERAL (
    SELECT CASE score WHEN 0 THEN 0 ELSE centre - reach END AS score_low,
        CASE score WHEN 1 THEN 1 ELSE centre + reach END AS score_high) AS bounds;

COMMENT ON VIEW arbiter.whatif_moves IS 'Running totals for each alternative of a what-if.';
COMMENT ON COLUMN arbiter.whatif_moves.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.whatif_moves.cell IS 'The `cell` of its play-outs in `games`.';
COMMENT ON COLUMN arbiter.whatif_moves.rank IS 'From 1, by score; of scores of 1 the quicker win, and of 0 the slower loss. Null without games.';
COMMENT ON COLUMN arbiter.whatif_moves.move IS 'The alternative, written as in `moves`.';
COMMENT ON COLUMN arbiter.whatif_moves.played IS 'Whether the real game had this move.';
COMMENT ON COLUMN arbiter.whatif_moves.games IS 'Its play-outs so far.';
COMMENT ON COLUMN arbiter.whatif_moves.distinct_games IS 'How many different ones there are among them.';
COMMENT ON COLUMN arbiter.whatif_moves.wins IS 'Play-outs won by the side that chose it.';
COMMENT ON COLUMN arbiter.whatif_moves.draws IS 'Play-outs drawn.';
COMMENT ON COLUMN arbiter.whatif_moves.losses IS 'Play-outs lost by that side.';
COMMENT ON COLUMN arbiter.whatif_moves.score IS 'That side''s share of the points, from 0 to 1.';
COMMENT ON COLUMN arbiter.whatif_moves.score95 IS 'Half the width of its 95% interval; 0 if the move ends the game.';
COMMENT ON COLUMN arbiter.whatif_moves.score_low IS 'The lower end of that interval, which counts only distinct play-outs.';
COMMENT ON COLUMN arbiter.whatif_moves.score_high IS 'Its upper end.';
COMMENT ON COLUMN arbiter.whatif_moves.mean_plies IS 'How long its play-outs last after the move.';
COMMENT ON COLUMN arbiter.whatif_moves.termination IS 'As in `games`, if the move itself ends the game; else null.';
COMMENT ON COLUMN arbiter.whatif_moves.color IS 'The side that chooses: white or black.';
COMMENT ON COLUMN arbiter.whatif_moves.ply IS 'How many plies come before the choice.';
COMMENT ON COLUMN arbiter.whatif_moves.position IS 'The position in which it is made.';
COMMENT ON COLUMN arbiter.whatif_moves.source_run_id IS 'The run of the game that was asked about, which may be gone; or null.';
COMMENT ON COLUMN arbiter.whatif_moves.source_game_number IS 'That game''s number; or null.';
