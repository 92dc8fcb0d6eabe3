-- What lets reports and dashboards answer about a large run without reading its games.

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

CREATE FUNCTION arbiter_data.recount_endings(run integer) RETURNS void LANGUAGE sql AS $$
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

-- A few bytes for each game, 64 game numbers to a page, kept by the transaction that stores the
-- games. The columns list a page's games in the same order. store/marks.c writes the same bytes.
CREATE TABLE arbiter_data.game_marks (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    page integer NOT NULL, -- (game_number - 1) / 64.
    -- Ten bytes: the place in the page; the result, plus 4 if White's number is below Black's and 8
    -- for a loss on time; the cell; the pair's number or 0.
    scores bytea NOT NULL,
    openings bytea NOT NULL, -- In these three, a `mark_key` for each game.
    starts bytea NOT NULL,
    workers bytea NOT NULL,
    PRIMARY KEY (run_id, page)
) WITH (toast_tuple_target = 8160);

CREATE FUNCTION arbiter_data.mark_key(name text) RETURNS bytea LANGUAGE sql STABLE
    AS $$ SELECT substr(sha256(convert_to(name, 'UTF8')), 1, 8) $$;

CREATE FUNCTION arbiter_data.remark_games(run integer) RETURNS void LANGUAGE sql
SET enable_nestloop = off AS $$
    DELETE FROM arbiter_data.game_marks WHERE run_id = run;
    INSERT INTO arbiter_data.game_marks
    SELECT run, (game_number - 1) / 64,
        string_agg(int2send(((game_number - 1) % 64 * 256 + result
                + 4 * coalesce(w.number < b.number, false)::integer
                + 8 * (termination = 9)::integer)::smallint)
            || int4send(cell) || int4send(coalesce(pair_number, 0)), ''),
        string_agg(arbiter_data.mark_key(
            coalesce(opening_name, eco, start_position || ' ' || left(moves, opening_length))), ''),
        string_agg(arbiter_data.mark_key(start_position), ''),
        string_agg(arbiter_data.mark_key(coalesce(worker, '')), '')
    FROM arbiter_data.games AS g
    LEFT JOIN arbiter_data.players AS w ON w.run_id = run AND w.name = white
    LEFT JOIN arbiter_data.players AS b ON b.run_id = run AND b.name = black
    WHERE g.run_id = run GROUP BY 2;
$$;

-- For whatever removes or changes games. It reads all that are left.
CREATE FUNCTION arbiter_data.recount_game_totals(run integer) RETURNS void LANGUAGE sql AS $$
    DELETE FROM arbiter_data.line_indexes WHERE run_id = run;
    DELETE FROM arbiter_data.simulation_figures WHERE run_id = run;
    SELECT arbiter_data.remark_games(run);
    SELECT arbiter_data.recount_endings(run);
$$;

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
