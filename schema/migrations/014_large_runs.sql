-- What lets the dashboards answer about a large run without reading its games.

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
RETURN substr(sha256(convert_to(name, 'UTF8')), 1, 8);

-- What `arbiter index` makes for the explorer: how each game began, in order.
CREATE TABLE arbiter_data.line_indexes (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    run_id integer NOT NULL UNIQUE REFERENCES arbiter_data.runs ON DELETE CASCADE,
    games bigint NOT NULL DEFAULT 0 -- Until it is whole.
);

CREATE TABLE arbiter_data.indexed_lines (
    index_id integer NOT NULL,
    game_number integer NOT NULL,
    -- The games of each result up to this one, in the order of the index, so that two look-ups count
    -- those of any line.
    unfinished integer NOT NULL,
    white_wins integer NOT NULL,
    black_wins integer NOT NULL,
    draws integer NOT NULL,
    result smallint NOT NULL,
    start_key bytea NOT NULL,
    head text COLLATE "C" NOT NULL -- The start of its moves, each with a space after it.
);
CREATE INDEX ON arbiter_data.indexed_lines (index_id, start_key, head, game_number);

-- A foreign key would cost more than the rest of the insert.
CREATE FUNCTION arbiter_data.delete_indexed_lines() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM arbiter_data.indexed_lines WHERE index_id = OLD.id;
    RETURN NULL;
END $$;
CREATE TRIGGER delete_indexed_lines AFTER DELETE ON arbiter_data.line_indexes
FOR EACH ROW EXECUTE FUNCTION arbiter_data.delete_indexed_lines();

-- The lists of a simulation's report, as they were when it had this many games.
CREATE TABLE arbiter_data.simulation_figures (
    run_id integer PRIMARY KEY REFERENCES arbiter_data.runs ON DELETE CASCADE,
    games bigint NOT NULL,
    made_at timestamptz NOT NULL,
    cost_s double precision NOT NULL,
    figures text NOT NULL
);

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

ALTER FUNCTION arbiter_data.recount_game_totals RENAME TO recount_endings;

-- For whatever removes or changes games. It reads all that are left.
CREATE FUNCTION arbiter_data.recount_game_totals(run integer) RETURNS void LANGUAGE sql AS $$
    DELETE FROM arbiter_data.line_indexes WHERE run_id = run;
    DELETE FROM arbiter_data.simulation_figures WHERE run_id = run;
    SELECT arbiter_data.remark_games(run);
    SELECT arbiter_data.recount_endings(run);
$$;

SELECT arbiter_data.remark_games(id) FROM arbiter_data.runs;
