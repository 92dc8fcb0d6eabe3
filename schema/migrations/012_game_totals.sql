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
