-- Running totals of how a run's games ended and how long they were, kept by the transaction that
-- stores them. A run with no games has no row.
CREATE TABLE arbiter_data.game_totals (
    run_id integer PRIMARY KEY REFERENCES arbiter_data.runs ON DELETE CASCADE,
    endings bigint[] NOT NULL, -- Games for each 4 * termination + result, from 0.
    lengths bigint[] NOT NULL, -- Games for each number of plies, from 0 to the longest game's.
    -- Plies, then the game's number, negated in `longest`: least and greatest then keep the first.
    shortest integer[] NOT NULL,
    longest integer[] NOT NULL,
    -- What the report of a finished run found by reading every game; null again when they change.
    digest text,
    duplicates bigint
) WITH (toast_tuple_target = 8160); -- The row is rewritten with every batch of games.

CREATE FUNCTION arbiter_data.add_counts(a bigint[], b bigint[]) RETURNS bigint[]
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(SELECT coalesce(x, 0) + coalesce(y, 0) FROM unnest(a, b) AS pair (x, y));
END $$;

-- For whatever removes or changes games. It reads all that are left.
CREATE FUNCTION arbiter_data.recount_game_totals(run integer) RETURNS void LANGUAGE sql AS $$
    DELETE FROM arbiter_data.game_totals WHERE run_id = run;
    WITH alike AS (
        SELECT 4 * termination + result AS ending, plies, count(*) AS games,
            min(game_number) AS first
        FROM arbiter_data.games WHERE run_id = run GROUP BY 1, 2)
    INSERT INTO arbiter_data.game_totals
    SELECT run,
        ARRAY(SELECT coalesce(sum(games), 0)
            FROM generate_series(0, (SELECT max(ending) FROM alike)) AS ending
            LEFT JOIN alike USING (ending) GROUP BY ending ORDER BY ending),
        ARRAY(SELECT coalesce(sum(games), 0)
            FROM generate_series(0, (SELECT max(plies) FROM alike)) AS plies
            LEFT JOIN alike USING (plies) GROUP BY plies ORDER BY plies),
        min(ARRAY[plies, first]), max(ARRAY[plies, -first])
    FROM alike HAVING count(*) > 0;
$$;

SELECT arbiter_data.recount_game_totals(id) FROM arbiter_data.runs;

CREATE VIEW arbiter.endings AS
SELECT run_id,
    (ARRAY['unknown', 'checkmate', 'stalemate', 'insufficient_material', 'repetition',
        'fifty_moves', 'no_moves', 'max_plies', 'adjudication', 'time_forfeit', 'illegal_move',
        'crash', 'stall', 'resignation', 'agreement', 'stopped'])[(place - 1) / 4 + 1] AS termination,
    (ARRAY['unfinished', 'white', 'black', 'draw'])[(place - 1) % 4 + 1] AS result, games
FROM arbiter_data.game_totals, unnest(endings) WITH ORDINALITY AS ending (games, place)
WHERE games > 0;

CREATE VIEW arbiter.game_lengths AS
SELECT run_id, place::integer - 1 AS plies, games
FROM arbiter_data.game_totals, unnest(lengths) WITH ORDINALITY AS length (games, place)
WHERE games > 0;

COMMENT ON VIEW arbiter.endings IS 'Running totals for each way in which a run''s games ended.';
COMMENT ON COLUMN arbiter.endings.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.endings.termination IS 'As in `games`.';
COMMENT ON COLUMN arbiter.endings.result IS 'As in `games`.';
COMMENT ON COLUMN arbiter.endings.games IS 'How many ended so.';

COMMENT ON VIEW arbiter.game_lengths IS 'Running totals for each length that a run''s games have.';
COMMENT ON COLUMN arbiter.game_lengths.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.game_lengths.plies IS 'As in `games`.';
COMMENT ON COLUMN arbiter.game_lengths.games IS 'How many are that long.';
