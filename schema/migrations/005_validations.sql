-- Validations: their trees, analyses, play-outs and findings.

-- Running totals of `findings`.
CREATE TABLE arbiter_data.validations (
    run_id integer PRIMARY KEY REFERENCES arbiter_data.runs ON DELETE CASCADE,
    errors bigint NOT NULL,
    warnings bigint NOT NULL
);

CREATE TABLE arbiter_data.validated_trees (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    number integer NOT NULL, -- Its place in the job's list, from 0.
    id text NOT NULL,
    origin text NOT NULL,
    color text CHECK (color IN ('white', 'black')),
    positions integer NOT NULL,
    leaves integer NOT NULL,
    PRIMARY KEY (run_id, number)
);

CREATE TABLE arbiter_data.tree_positions (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    tree integer NOT NULL,
    number integer NOT NULL, -- As in `analyses`: the same in every tree that has the position.
    cell integer, -- As in `leaves`; null unless the tree ends here and the game does not.
    variation text NOT NULL,
    position text NOT NULL,
    PRIMARY KEY (run_id, tree, number)
);

-- A run's items that are not games.
CREATE TABLE arbiter_data.analyses (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    number integer NOT NULL, -- The item's.
    analyst integer NOT NULL, -- As `number` in `players`.
    score integer,
    mate integer,
    depth integer,
    nodes bigint,
    result smallint NOT NULL, -- As in `games`: not 0 where the rules end the game.
    white_moves boolean NOT NULL,
    best_move text,
    worker text NOT NULL,
    PRIMARY KEY (run_id, number),
    CHECK ((result = 0) = (best_move IS NOT NULL))
);

-- Running totals of the play-outs.
CREATE TABLE arbiter_data.leaves (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    cell integer NOT NULL,
    games bigint NOT NULL,
    white_half_points bigint NOT NULL,
    PRIMARY KEY (run_id, cell)
);

CREATE TABLE arbiter_data.findings (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    tree integer NOT NULL,
    urgency smallint NOT NULL, -- Of its kind: the lowest is to be mended first.
    kind text NOT NULL,
    is_error boolean NOT NULL,
    fails boolean NOT NULL,
    variation text NOT NULL,
    numbered text NOT NULL, -- The variation with move numbers, for reports.
    message text NOT NULL,
    line bigint,
    loss double precision, -- Null unless it comes from analyses or play-outs.
    reach double precision
);
CREATE INDEX ON arbiter_data.findings (run_id);

CREATE VIEW arbiter.findings AS
SELECT f.run_id, t.id AS tree, CASE WHEN is_error THEN 'error' ELSE 'warning' END AS severity, kind,
    variation, message, line, loss, reach, fails
FROM arbiter_data.findings AS f
JOIN arbiter_data.validated_trees AS t ON (t.run_id, t.number) = (f.run_id, f.tree);

CREATE VIEW arbiter.tree_positions AS
SELECT p.run_id, t.id AS tree, variation, position, score, best_move,
    CASE t.color WHEN 'black' THEN 2 * l.games - white_half_points ELSE white_half_points END
        / (2 * l.games)::double precision AS playout_score,
    mate, depth, nodes, worker, p.cell, coalesce(l.games, 0) AS playouts
FROM arbiter_data.tree_positions AS p
JOIN arbiter_data.validated_trees AS t ON (t.run_id, t.number) = (p.run_id, p.tree)
LEFT JOIN arbiter_data.analyses AS a ON (a.run_id, a.number) = (p.run_id, p.number)
LEFT JOIN arbiter_data.leaves AS l ON (l.run_id, l.cell) = (p.run_id, p.cell);

COMMENT ON VIEW arbiter.findings
    IS 'What a validation found wrong with its trees, less the kinds that its job ignores.';
COMMENT ON COLUMN arbiter.findings.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.findings.tree IS 'The tree''s id.';
COMMENT ON COLUMN arbiter.findings.severity IS 'error or warning.';
COMMENT ON COLUMN arbiter.findings.kind IS 'Such as illegal_move or blunder.';
COMMENT ON COLUMN arbiter.findings.variation
    IS 'The moves from the tree''s root; for a blunder, it is the last of them.';
COMMENT ON COLUMN arbiter.findings.message
    IS 'What is wrong and what would be right. Scores are the mover''s, in pawns or discs.';
COMMENT ON COLUMN arbiter.findings.line IS 'Where it is in the tree''s file; null if nowhere.';
COMMENT ON COLUMN arbiter.findings.loss
    IS 'Hundredths of a pawn or disc that the next positions bear out; for a leaf, the share of '
    'the points lost.';
COMMENT ON COLUMN arbiter.findings.reach
    IS 'The share of games that come to it if both sides follow the weights; null without `loss`.';
COMMENT ON COLUMN arbiter.findings.fails IS 'Whether it makes the run''s commands exit 1.';

COMMENT ON VIEW arbiter.tree_positions
    IS 'One row for each tree of a validation and each position in it or its defenses.';
COMMENT ON COLUMN arbiter.tree_positions.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.tree_positions.tree IS 'The tree''s id.';
COMMENT ON COLUMN arbiter.tree_positions.variation IS 'The first line of the tree to reach it.';
COMMENT ON COLUMN arbiter.tree_positions.position IS 'In chess, a FEN.';
COMMENT ON COLUMN arbiter.tree_positions.score
    IS 'The analyst''s, in hundredths of a pawn or disc, for the side to move; null for a '
    'mate, or until analysed.';
COMMENT ON COLUMN arbiter.tree_positions.best_move
    IS 'The analyst''s choice; null where the rules end the game, or until analysed.';
COMMENT ON COLUMN arbiter.tree_positions.playout_score
    IS 'The learner''s share of the points from this leaf; White''s in a tree with no colour.';
COMMENT ON COLUMN arbiter.tree_positions.mate
    IS 'Moves to mate for the side to move: negative when it is being mated, 0 once it has lost.';
COMMENT ON COLUMN arbiter.tree_positions.depth IS 'The depth that the analyst reported.';
COMMENT ON COLUMN arbiter.tree_positions.nodes IS 'The nodes that the analyst reported.';
COMMENT ON COLUMN arbiter.tree_positions.worker IS 'Who analysed it, as `name` in `workers`.';
COMMENT ON COLUMN arbiter.tree_positions.cell
    IS 'For a leaf, `cell` in `games` of its play-outs; else null.';
COMMENT ON COLUMN arbiter.tree_positions.playouts IS 'How many of those are stored.';
