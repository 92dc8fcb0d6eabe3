-- What simulations store besides their games.

CREATE TABLE arbiter_data.simulation_cells (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    cell integer NOT NULL,
    positions integer NOT NULL, -- In its book: the defense's lines, or else the main tree.
    score_cap integer NOT NULL DEFAULT 1000, -- The most that one score counts for in a mean.
    probability double precision CHECK (probability BETWEEN 0 AND 1),
    tree text NOT NULL,
    mode text NOT NULL,
    defense text,
    learner_color text NOT NULL,
    PRIMARY KEY (run_id, cell),
    CHECK ((mode = 'hybrid') = (probability IS NOT NULL)),
    CHECK ((mode = 'specific-defense') = (defense IS NOT NULL))
);

-- Running totals of `simulation_games`, for each cell that has a game.
CREATE TABLE arbiter_data.simulation_totals (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    cell integer NOT NULL,
    games bigint NOT NULL,
    decisions bigint NOT NULL,
    deviations bigint NOT NULL,
    games_deviated bigint NOT NULL,
    games_broken bigint NOT NULL,
    wins bigint NOT NULL, -- These three are the learner's.
    draws bigint NOT NULL,
    losses bigint NOT NULL,
    PRIMARY KEY (run_id, cell)
);

-- Like `games`, it has no foreign key. The first deviation is here too, so a game cannot have two.
CREATE TABLE arbiter_data.simulation_games (
    run_id integer NOT NULL,
    game_number integer NOT NULL,
    cell integer NOT NULL,
    decisions integer NOT NULL,
    deviations integer NOT NULL,
    exit_ply integer,
    exit_score integer,
    final_score integer,
    broken_ply integer,
    deviation_ply integer,
    half_points smallint, -- The learner's.
    left_book boolean,
    places integer[], -- The positions of the cell's book in which it stood, by their numbers.
    exit_by text,
    exit_variation text,
    exit_move text,
    broken_rule text,
    deviation_variation text,
    deviation_move text,
    deviation_position text,
    structure text,
    transposes_to text,
    PRIMARY KEY (run_id, game_number),
    CHECK (deviations <= decisions AND (deviations > 0) = (deviation_ply IS NOT NULL))
);

-- The lists of a simulation's report, as they were when it had this many games.
CREATE TABLE arbiter_data.simulation_figures (
    run_id integer PRIMARY KEY REFERENCES arbiter_data.runs ON DELETE CASCADE,
    games bigint NOT NULL,
    made_at timestamptz NOT NULL,
    cost_s double precision NOT NULL,
    figures text NOT NULL
);

CREATE FUNCTION arbiter_data.delete_simulation_games() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM arbiter_data.simulation_games WHERE run_id = OLD.id;
    RETURN NULL;
END
$$;
CREATE TRIGGER delete_simulation_games AFTER DELETE ON arbiter_data.runs
FOR EACH ROW EXECUTE FUNCTION arbiter_data.delete_simulation_games();

CREATE VIEW arbiter.simulation_games AS
SELECT run_id, game_number, tree, mode, defense, probability, learner_color,
    CASE half_points WHEN 0 THEN 0 WHEN 1 THEN 0.5 WHEN 2 THEN 1 END AS learner_points, decisions,
    deviations, exit_ply AS book_exit_ply, exit_by AS book_exit_by, exit_score, final_score,
    broken_ply, broken_rule
FROM arbiter_data.simulation_games JOIN arbiter_data.simulation_cells USING (run_id, cell);

CREATE VIEW arbiter.deviations AS
SELECT run_id, game_number, tree, deviation_ply AS ply, deviation_move AS move,
    deviation_position AS position, left_book, structure, transposes_to,
    deviation_variation AS variation
FROM arbiter_data.simulation_games JOIN arbiter_data.simulation_cells USING (run_id, cell)
WHERE deviation_ply IS NOT NULL;

CREATE VIEW arbiter.deviation_rates AS
SELECT run_id, tree, mode, defense, probability, coalesce(games, 0) AS games,
    coalesce(distinct_games, 0) AS distinct_games, coalesce(decisions, 0) AS decisions,
    coalesce(deviations, 0) AS deviations, k / n AS rate,
    CASE WHEN k = 0 AND n > 0 THEN 0 ELSE middle - margin END AS rate_low,
    CASE WHEN k = n THEN 1 ELSE middle + margin END AS rate_high,
    coalesce(games_deviated, 0) AS games_deviated, coalesce(games_broken, 0) AS games_broken, cell
FROM arbiter_data.simulation_cells
LEFT JOIN arbiter_data.simulation_totals USING (run_id, cell)
LEFT JOIN (
    SELECT run_id, cell, count(DISTINCT line_hash) AS distinct_games
    FROM arbiter_data.games GROUP BY run_id, cell) AS lines USING (run_id, cell),
LATERAL (SELECT deviations::float8, nullif(decisions, 0)::float8, 1.959963984540054::float8)
    AS sample (k, n, z),
LATERAL (SELECT (k + z * z / 2) / (n + z * z), z * sqrt(k * (n - k) / n + z * z / 4) / (n + z * z))
    AS wilson (middle, margin);

CREATE VIEW arbiter.simulation_results AS
SELECT run_id, tree, mode, defense, probability, cell, games, games_finished, learner_score,
    score_deviated, score_undeviated, mean_deviation_ply, games_left_book, games_transposed,
    mean_exit_ply, exits_by_opponent, exits_by_learner, exits_by_tree, mean_exit_score,
    mean_final_score, finished_deviated, games_finished - finished_deviated AS finished_undeviated
FROM arbiter_data.simulation_cells JOIN (
    SELECT run_id, cell, count(*) AS games, count(half_points) AS games_finished,
        avg(half_points)::float8 / 2 AS learner_score,
        (avg(half_points) FILTER (WHERE deviations > 0))::float8 / 2 AS score_deviated,
        (avg(half_points) FILTER (WHERE deviations = 0))::float8 / 2 AS score_undeviated,
        count(half_points) FILTER (WHERE deviations > 0) AS finished_deviated,
        avg(deviation_ply)::float8 AS mean_deviation_ply,
        count(*) FILTER (WHERE left_book) AS games_left_book,
        count(transposes_to) AS games_transposed, avg(exit_ply)::float8 AS mean_exit_ply,
        count(*) FILTER (WHERE exit_by = 'opponent') AS exits_by_opponent,
        count(*) FILTER (WHERE exit_by = 'learner') AS exits_by_learner,
        count(*) FILTER (WHERE exit_by = 'tree') AS exits_by_tree,
        avg(int4larger(-score_cap, int4smaller(score_cap, exit_score)))::float8 AS mean_exit_score,
        avg(int4larger(-score_cap, int4smaller(score_cap, final_score)))::float8 AS mean_final_score
    FROM arbiter_data.simulation_games JOIN arbiter_data.simulation_cells USING (run_id, cell)
    GROUP BY run_id, cell) AS sums USING (run_id, cell);

-- Most games share their way through the book with others, so each way is unpacked once.
CREATE VIEW arbiter.tree_coverage AS
SELECT run_id, tree, defense, max(positions) AS positions, count(DISTINCT place) AS visited,
    count(DISTINCT place)::float8 / nullif(max(positions), 0) AS share
FROM arbiter_data.simulation_cells LEFT JOIN (
    SELECT DISTINCT run_id, cell, unnest(places) AS place
    FROM (SELECT DISTINCT run_id, cell, places FROM arbiter_data.simulation_games) AS ways)
    AS visits USING (run_id, cell)
GROUP BY run_id, tree, defense;

CREATE VIEW arbiter.book_exits AS
SELECT run_id, tree, mode, defense, probability, exit_variation AS variation, exit_move AS move,
    exit_by AS book_exit_by, games, learner_score
FROM arbiter_data.simulation_cells JOIN (
    SELECT run_id, cell, exit_variation, exit_move, exit_by, count(*) AS games,
        avg(half_points)::float8 / 2 AS learner_score
    FROM arbiter_data.simulation_games WHERE exit_by IS NOT NULL
    GROUP BY run_id, cell, exit_variation, exit_move, exit_by) AS exits USING (run_id, cell);

COMMENT ON VIEW arbiter.simulation_games
    IS 'One row for each game of a simulation, worked out by the broker from its moves.';
COMMENT ON COLUMN arbiter.simulation_games.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.simulation_games.game_number IS 'The game''s number in its run, from 1.';
COMMENT ON COLUMN arbiter.simulation_games.tree IS 'The id of the tree in which it starts.';
COMMENT ON COLUMN arbiter.simulation_games.mode
    IS 'The opponent''s: never-deviate, hybrid or specific-defense.';
COMMENT ON COLUMN arbiter.simulation_games.defense
    IS 'The defense''s id; null outside specific-defense.';
COMMENT ON COLUMN arbiter.simulation_games.probability
    IS 'Of a deviation at each decision; null outside hybrid.';
COMMENT ON COLUMN arbiter.simulation_games.learner_color IS 'white or black.';
COMMENT ON COLUMN arbiter.simulation_games.learner_points
    IS 'The learner''s 1, 0.5 or 0; null if unfinished, as when cut by plies_after_book.';
COMMENT ON COLUMN arbiter.simulation_games.decisions
    IS 'The opponent''s moves in positions that have responses.';
COMMENT ON COLUMN arbiter.simulation_games.deviations
    IS 'Those of them that were left to its player.';
COMMENT ON COLUMN arbiter.simulation_games.book_exit_ply
    IS 'Plies played when it first stood in a position without responses; null if it never did.';
COMMENT ON COLUMN arbiter.simulation_games.book_exit_by
    IS 'opponent or learner, whose move left the tree; or tree, if the line ended.';
COMMENT ON COLUMN arbiter.simulation_games.exit_score
    IS 'The analyst''s score at the book''s exit, from the learner''s side; as `final_score`.';
COMMENT ON COLUMN arbiter.simulation_games.final_score
    IS 'The analyst''s score for the last position, from the learner''s side. Mate in n moves'
    ' is 32000 - n, negated if the learner is mated. Null without an analyst, or where the '
    'rules ended a game of chess. In hundredths of a pawn or disc; in Othello a finished game '
    'has its margin.';
COMMENT ON COLUMN arbiter.simulation_games.broken_ply
    IS 'The first ply that broke its mode''s rule; null if none did.';
COMMENT ON COLUMN arbiter.simulation_games.broken_rule IS 'What was wrong with that ply.';

COMMENT ON VIEW arbiter.deviations IS 'One row for each game with a deviation: its first.';
COMMENT ON COLUMN arbiter.deviations.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.deviations.game_number IS 'The game''s number in its run, from 1.';
COMMENT ON COLUMN arbiter.deviations.tree IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.deviations.ply IS 'As in `moves`.';
COMMENT ON COLUMN arbiter.deviations.move IS 'The deviating move.';
COMMENT ON COLUMN arbiter.deviations.position IS 'The position after it.';
COMMENT ON COLUMN arbiter.deviations.left_book IS 'False if that position is in the tree.';
COMMENT ON COLUMN arbiter.deviations.structure IS 'That position''s structure, or unknown; null in Othello.';
COMMENT ON COLUMN arbiter.deviations.transposes_to
    IS 'The first other tree that holds that position, in the job''s order and then the shipped '
    'order; or null.';
COMMENT ON COLUMN arbiter.deviations.variation IS 'The moves before it.';

COMMENT ON VIEW arbiter.deviation_rates
    IS 'How often the opponent deviated, for each cell of a simulation.';
COMMENT ON COLUMN arbiter.deviation_rates.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.deviation_rates.tree IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.deviation_rates.mode IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.deviation_rates.defense IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.deviation_rates.probability IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.deviation_rates.games IS 'Its games so far.';
COMMENT ON COLUMN arbiter.deviation_rates.distinct_games IS 'How many different games they are.';
COMMENT ON COLUMN arbiter.deviation_rates.decisions IS 'Summed over its games.';
COMMENT ON COLUMN arbiter.deviation_rates.deviations IS 'Summed over its games.';
COMMENT ON COLUMN arbiter.deviation_rates.rate
    IS 'Deviations over decisions, which estimates `probability`; null without a decision.';
COMMENT ON COLUMN arbiter.deviation_rates.rate_low IS 'The lower end of its 95% Wilson interval.';
COMMENT ON COLUMN arbiter.deviation_rates.rate_high IS 'The upper end.';
COMMENT ON COLUMN arbiter.deviation_rates.games_deviated IS 'Games with a deviation.';
COMMENT ON COLUMN arbiter.deviation_rates.games_broken
    IS 'Games with a ply that broke the mode''s rule.';
COMMENT ON COLUMN arbiter.deviation_rates.cell IS 'As in `games`.';

COMMENT ON VIEW arbiter.simulation_results
    IS 'How the learner fared, for each cell of a simulation that has a game.';
COMMENT ON COLUMN arbiter.simulation_results.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.simulation_results.tree IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.simulation_results.mode IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.simulation_results.defense IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.simulation_results.probability IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.simulation_results.cell IS 'As in `games`.';
COMMENT ON COLUMN arbiter.simulation_results.games IS 'Its games so far.';
COMMENT ON COLUMN arbiter.simulation_results.games_finished IS 'Those with a result.';
COMMENT ON COLUMN arbiter.simulation_results.learner_score
    IS 'The learner''s share of their points, from 0 to 1.';
COMMENT ON COLUMN arbiter.simulation_results.score_deviated
    IS 'The same, in games with a deviation.';
COMMENT ON COLUMN arbiter.simulation_results.score_undeviated IS 'The same, in games without one.';
COMMENT ON COLUMN arbiter.simulation_results.finished_deviated
    IS 'The finished games behind `score_deviated`.';
COMMENT ON COLUMN arbiter.simulation_results.finished_undeviated
    IS 'Those behind `score_undeviated`.';
COMMENT ON COLUMN arbiter.simulation_results.mean_deviation_ply
    IS 'The mean of `ply` in `deviations`.';
COMMENT ON COLUMN arbiter.simulation_results.games_left_book
    IS 'Games whose first deviation left the tree.';
COMMENT ON COLUMN arbiter.simulation_results.games_transposed
    IS 'Games whose first deviation reached a position of another tree.';
COMMENT ON COLUMN arbiter.simulation_results.mean_exit_ply IS 'The mean of `book_exit_ply`.';
COMMENT ON COLUMN arbiter.simulation_results.exits_by_opponent
    IS 'Games in which the opponent left the book.';
COMMENT ON COLUMN arbiter.simulation_results.exits_by_learner IS 'Games in which the learner did.';
COMMENT ON COLUMN arbiter.simulation_results.exits_by_tree IS 'Games in which the line ended.';
COMMENT ON COLUMN arbiter.simulation_results.mean_exit_score
    IS 'The mean of `exit_score`, in chess each counted as 1,000 at most either way.';
COMMENT ON COLUMN arbiter.simulation_results.mean_final_score IS 'The same of `final_score`.';

COMMENT ON VIEW arbiter.tree_coverage
    IS 'How much of each main tree, and of each defense, a simulation''s games visited.';
COMMENT ON COLUMN arbiter.tree_coverage.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.tree_coverage.tree IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.tree_coverage.defense
    IS 'The defense''s id; null for the main tree, which never-deviate and hybrid games visit.';
COMMENT ON COLUMN arbiter.tree_coverage.positions
    IS 'How many it has; for a defense, with those that lead to it.';
COMMENT ON COLUMN arbiter.tree_coverage.visited IS 'Those in which one of its own games stood.';
COMMENT ON COLUMN arbiter.tree_coverage.share IS '`visited` over `positions`.';

COMMENT ON VIEW arbiter.book_exits
    IS 'Where the games of each cell of a simulation first fell out of the book.';
COMMENT ON COLUMN arbiter.book_exits.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.book_exits.tree IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.book_exits.mode IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.book_exits.defense IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.book_exits.probability IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.book_exits.variation IS 'The moves up to the last position in the book.';
COMMENT ON COLUMN arbiter.book_exits.move IS 'The move that left it; null if the line ended.';
COMMENT ON COLUMN arbiter.book_exits.book_exit_by IS 'As in `simulation_games`.';
COMMENT ON COLUMN arbiter.book_exits.games IS 'How many games fell out so.';
COMMENT ON COLUMN arbiter.book_exits.learner_score
    IS 'The learner''s share of the points in those that finished.';
