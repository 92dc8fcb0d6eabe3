-- Runs, their books and their games. The tables are private; the views are the contract.

CREATE TABLE arbiter_data.books (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hash bytea NOT NULL UNIQUE, -- Of its pages, so that many runs share one copy.
    opening_count integer CHECK (opening_count > 0) -- Null for a book of weighted moves.
);

-- 1,024 openings a page, each as four NUL-terminated strings: position, moves, name and ECO code.
-- An empty position is the same as the one before it.
-- Or a mebibyte a page of a book of weighted moves, in its game's format: for chess, Polyglot.
CREATE TABLE arbiter_data.book_pages (
    book_id integer NOT NULL REFERENCES arbiter_data.books ON DELETE CASCADE,
    page integer NOT NULL,
    openings bytea NOT NULL,
    PRIMARY KEY (book_id, page)
);
-- Compressing a large book would take longer than reading it.
ALTER TABLE arbiter_data.book_pages ALTER openings SET STORAGE EXTERNAL;

CREATE TABLE arbiter_data.runs (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    token bigint NOT NULL UNIQUE, -- Names the run to workers, which may meet several databases.
    name text NOT NULL,
    kind text NOT NULL,
    game text NOT NULL,
    seed bigint,
    tags jsonb NOT NULL DEFAULT '{}',
    job json, -- Not jsonb, which would reorder the keys.
    book_id integer REFERENCES arbiter_data.books,
    plan_version integer NOT NULL,
    bots_version integer NOT NULL,
    state text NOT NULL
        CHECK (state IN ('queued', 'running', 'paused', 'finished', 'cancelled', 'failed')),
    message text,
    local boolean NOT NULL, -- Played by the command that holds it, not by the standing broker.
    priority integer NOT NULL DEFAULT 0,
    epoch bigint NOT NULL DEFAULT 0, -- Raised by each new owner and checked by each write.
    owner text,
    items_planned bigint NOT NULL,
    stored_items bigint[] NOT NULL DEFAULT '{}', -- The first and last item of each stored range.
    games_planned bigint NOT NULL,
    games_stored bigint NOT NULL DEFAULT 0,
    llr double precision,
    sprt_decision text CHECK (sprt_decision IN ('H0', 'H1')),
    created_at timestamptz NOT NULL DEFAULT now(),
    started_at timestamptz,
    finished_at timestamptz,
    CHECK (games_stored BETWEEN 0 AND games_planned),
    CHECK (state <> 'finished' OR games_stored = games_planned),
    CHECK (sprt_decision IS NULL OR llr IS NOT NULL)
);
CREATE INDEX ON arbiter_data.runs (name, id);
CREATE INDEX ON arbiter_data.runs (id) WHERE state IN ('queued', 'running');

-- What travels with a run: shipped engines, and the annex of its job.
CREATE TABLE arbiter_data.files (sha256 text PRIMARY KEY);

CREATE TABLE arbiter_data.file_pages (
    sha256 text NOT NULL REFERENCES arbiter_data.files ON DELETE CASCADE,
    page integer NOT NULL, -- 256 KiB each, from 0.
    bytes bytea NOT NULL,
    PRIMARY KEY (sha256, page)
);
ALTER TABLE arbiter_data.file_pages ALTER bytes SET STORAGE EXTERNAL;

CREATE TABLE arbiter_data.run_files (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    sha256 text NOT NULL REFERENCES arbiter_data.files,
    PRIMARY KEY (run_id, sha256)
);
CREATE INDEX ON arbiter_data.run_files (sha256);

CREATE TABLE arbiter_data.players (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    number integer NOT NULL, -- Its place in the job's list, from 0.
    name text NOT NULL,
    engine_name text,
    sha256 text,
    options jsonb NOT NULL DEFAULT '{}',
    limits jsonb NOT NULL DEFAULT '{}',
    elo double precision,
    elo95 double precision,
    pinned boolean NOT NULL DEFAULT false, -- Whether only the build in sha256 may play.
    earlier_sha256 text[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (run_id, number),
    UNIQUE (run_id, name)
);

-- Running totals, from the side of `first`, kept by the transaction that stores the games.
CREATE TABLE arbiter_data.pairings (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    cell integer NOT NULL,
    first integer NOT NULL,
    second integer NOT NULL,
    wins bigint NOT NULL DEFAULT 0,
    draws bigint NOT NULL DEFAULT 0,
    losses bigint NOT NULL DEFAULT 0,
    pentanomial bigint[], -- Null when the games are not paired.
    elo double precision,
    elo95 double precision,
    los double precision,
    -- Over the games that the rules ended: how many there are, the sum of the leads and the sum of
    -- their squares. Then over the pairs of two such games: how many there are, the sum of their
    -- leads and the sum of the products of their two leads. Null without any, so always in chess.
    discs bigint[],
    PRIMARY KEY (run_id, cell)
);

-- The running state of a sequential test. Its totals cover games 1 to `games`, from the side of the
-- first player, and so may trail those in `pairings` until a missing game arrives. Its LLR and
-- decision are in `runs`.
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
    pentanomial bigint[], -- Null when the games are not paired.
    discs bigint[] -- As in `pairings`.
);

-- No foreign keys: each would cost more than the rest of the insert. A game is written only under
-- the lock on its run's row. store/games.c copies the columns in this order.
CREATE TABLE arbiter_data.games (
    run_id integer NOT NULL,
    game_number integer NOT NULL,
    pair_number integer,
    cell integer NOT NULL,
    plies integer NOT NULL,
    book_plies integer NOT NULL,
    opening_number integer,
    opening_length integer NOT NULL, -- How many characters of `moves` are the opening.
    duration_us bigint,
    white_time_us bigint,
    black_time_us bigint,
    finished_at timestamptz,
    line_hash bigint NOT NULL, -- Of the start position and moves: equal for duplicate games.
    result smallint NOT NULL, -- These two count from 0 in the lists of `worded_games`.
    termination smallint NOT NULL,
    black_discs smallint,
    white_discs smallint,
    white_starts boolean NOT NULL,
    hash bytea NOT NULL,
    white text NOT NULL,
    black text NOT NULL,
    worker text,
    opening_name text,
    eco text,
    tags jsonb, -- Null unless it was imported.
    start_position text NOT NULL,
    final_position text NOT NULL,
    moves text NOT NULL,
    sources bytea, -- A byte for each ply, counting from 0 in the list of `moves`; or null.
    scores integer[], -- From here on, an element for each ply; null when there is nothing to tell.
    mates integer[],
    depths integer[],
    nodes bigint[],
    times_us bigint[],
    clocks_ms bigint[],
    seldepths integer[],
    clock_permille integer, -- What its clocks were multiplied by; null without reference_nps.
    PRIMARY KEY (run_id, game_number),
    CHECK (game_number > 0 AND book_plies BETWEEN 0 AND plies AND result BETWEEN 0 AND 3)
) WITH (toast_tuple_target = 8160); -- Compressing a game costs several times as much as storing it.

-- A run's owner holds the advisory lock (1095909953, id); the first number is "ARBA" in ASCII.
CREATE FUNCTION arbiter_data.is_owned(run_id integer) RETURNS boolean LANGUAGE sql AS $$
    SELECT EXISTS (
        SELECT FROM pg_locks
        WHERE locktype = 'advisory' AND granted AND classid = 1095909953 AND objid = run_id::oid
            AND objsubid = 2
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))
$$;

-- An owner that is killed cannot say so; its lock tells instead.
CREATE VIEW arbiter.runs AS
SELECT id, name, kind, game,
    CASE
        WHEN state <> 'running' THEN state
        WHEN arbiter_data.is_owned(id) THEN 'running'
        WHEN local THEN 'paused'
        ELSE 'queued' END AS state,
    seed, tags, games_planned, games_stored, llr, sprt_decision, job::jsonb AS job, created_at,
    started_at, finished_at, priority, message
FROM arbiter_data.runs;

CREATE VIEW arbiter.players AS
SELECT run_id, name AS player, engine_name, sha256, options, limits, earlier_sha256
FROM arbiter_data.players;

-- What `games` and `player_games` are both made from.
CREATE VIEW arbiter_data.worded_games AS
SELECT run_id, game_number, pair_number, cell, white, black,
    (ARRAY['unfinished', 'white', 'black', 'draw'])[result + 1] AS result,
    (ARRAY['unknown', 'checkmate', 'stalemate', 'insufficient_material', 'repetition',
        'fifty_moves', 'no_moves', 'max_plies', 'adjudication', 'time_forfeit', 'illegal_move',
        'crash', 'stall', 'resignation', 'agreement', 'stopped'])[termination + 1] AS termination,
    plies, book_plies, opening_number,
    CASE WHEN book_plies = 0 THEN start_position ELSE left(moves, opening_length) END AS opening,
    opening_name, eco, start_position, final_position, moves, black_discs, white_discs,
    duration_us::double precision / 1000 AS duration_ms, worker, finished_at, white_time_us,
    black_time_us, tags
FROM arbiter_data.games;

CREATE VIEW arbiter.games AS
SELECT run_id, game_number, pair_number, cell, white, black, result, termination, plies, book_plies,
    opening_number, opening, opening_name, eco, start_position, final_position, moves, black_discs,
    white_discs, duration_ms, worker, finished_at, tags
FROM arbiter_data.worded_games;

CREATE VIEW arbiter.player_games AS
SELECT run_id, game_number, g.pair_number, side.player, side.opponent, side.color,
    CASE g.result WHEN side.color THEN 1 WHEN 'draw' THEN 0.5 WHEN 'unfinished' THEN NULL ELSE 0 END
        AS points,
    g.opening, g.termination, g.plies, side.time_us
FROM arbiter_data.worded_games AS g
CROSS JOIN LATERAL (VALUES
    (g.white, g.black, 'white', g.white_time_us),
    (g.black, g.white, 'black', g.black_time_us)) AS side (player, opponent, color, time_us);

CREATE VIEW arbiter.moves AS
SELECT run_id, game_number, m.ply::integer AS ply,
    CASE WHEN (m.ply % 2 = 1) = white_starts THEN white ELSE black END AS player,
    m.move,
    CASE
        WHEN sources IS NOT NULL THEN (ARRAY['player', 'book', 'defense', 'deviation', 'fallback',
            'random'])[get_byte(sources, m.ply::integer - 1) + 1]
        WHEN m.ply > book_plies THEN 'player'
        WHEN opening_number IS NULL AND tags IS NULL THEN 'random'
        ELSE 'book' END AS source,
    m.score, m.mate, m.depth, m.nodes, m.time_us, m.clock_ms
FROM arbiter_data.games AS g
CROSS JOIN LATERAL
    unnest(string_to_array(g.moves, ' '), scores, mates, depths, g.nodes, times_us, clocks_ms)
    WITH ORDINALITY AS m (move, score, mate, depth, nodes, time_us, clock_ms, ply);

-- Each pair, and each game outside one, is an independent unit: see docs/statistics.md. The spread
-- is kept in whole numbers, times games squared, so that it is exactly 0 when all units are alike.
CREATE FUNCTION arbiter_data.disc_margin(games numeric, leads numeric, squares numeric,
    pairs numeric, pair_leads numeric, pair_products numeric)
RETURNS double precision LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT 1.959963984540054::double precision * sqrt(
        nullif(games * games * (squares + 2 * pair_products)
            - 2 * games * leads * (leads + pair_leads)
            + leads * leads * (games + 2 * pairs), 0)::double precision
        * (games - pairs)::double precision / nullif(games - pairs - 1, 0)::double precision)
        / (games * games)::double precision
$$;

CREATE VIEW arbiter.pairings AS
SELECT p.run_id, a.name AS first, b.name AS second, wins, draws, losses, pentanomial, p.elo,
    p.elo95, los, cell, discs[1] AS disc_games,
    discs[2]::double precision / discs[1] AS disc_difference,
    arbiter_data.disc_margin(discs[1], discs[2], discs[3], discs[4], discs[5], discs[6])
        AS disc_difference95
FROM arbiter_data.pairings AS p
JOIN arbiter_data.players AS a ON (a.run_id, a.number) = (p.run_id, p.first)
JOIN arbiter_data.players AS b ON (b.run_id, b.number) = (p.run_id, p.second);

CREATE VIEW arbiter.standings AS
SELECT p.run_id, p.name AS player, sum(side.wins + c.draws + side.losses)::bigint AS games,
    sum(side.wins)::bigint AS wins, sum(c.draws)::bigint AS draws,
    sum(side.losses)::bigint AS losses, sum(side.wins + c.draws * 0.5) AS points, p.elo, p.elo95,
    sum(discs[1])::bigint AS disc_games,
    sum(side.sign * discs[2])::double precision / sum(discs[1])::double precision
        AS disc_difference,
    arbiter_data.disc_margin(sum(discs[1]), sum(side.sign * discs[2]), sum(discs[3]), sum(discs[4]),
        sum(side.sign * discs[5]), sum(discs[6])) AS disc_difference95
FROM arbiter_data.pairings AS c
CROSS JOIN LATERAL (VALUES (c.first, c.wins, c.losses, 1), (c.second, c.losses, c.wins, -1))
    AS side (number, wins, losses, sign)
JOIN arbiter_data.players AS p ON (p.run_id, p.number) = (c.run_id, side.number)
GROUP BY p.run_id, p.number;

CREATE VIEW arbiter.opening_scores AS
SELECT run_id, opening, count(*) AS games, count(*) FILTER (WHERE result = 'white') AS white_wins,
    count(*) FILTER (WHERE result = 'draw') AS draws,
    count(*) FILTER (WHERE result = 'black') AS black_wins
FROM arbiter.games
GROUP BY run_id, opening;

COMMENT ON VIEW arbiter.runs IS 'One row for each run.';
COMMENT ON COLUMN arbiter.runs.id IS 'Names the run in every command and view.';
COMMENT ON COLUMN arbiter.runs.name IS 'The job''s name. Several runs may share one.';
COMMENT ON COLUMN arbiter.runs.kind IS 'The kind of job.';
COMMENT ON COLUMN arbiter.runs.game IS 'The game played: chess, chess960 or othello.';
COMMENT ON COLUMN arbiter.runs.state IS 'queued, running, paused, finished, cancelled or failed.';
COMMENT ON COLUMN arbiter.runs.seed
    IS 'With the job, it decides every game between repeatable players.';
COMMENT ON COLUMN arbiter.runs.tags IS 'What was given with --tag, as an object.';
COMMENT ON COLUMN arbiter.runs.games_planned
    IS 'How many games the run has when it is finished; a ceiling while its SPRT is undecided.';
COMMENT ON COLUMN arbiter.runs.games_stored IS 'How many games it has now.';
COMMENT ON COLUMN arbiter.runs.llr IS 'The log-likelihood ratio of its SPRT; null without one.';
COMMENT ON COLUMN arbiter.runs.sprt_decision IS 'H0 or H1 once its SPRT is decided.';
COMMENT ON COLUMN arbiter.runs.job IS 'The job, with every default filled in.';
COMMENT ON COLUMN arbiter.runs.created_at IS 'When it was stored.';
COMMENT ON COLUMN arbiter.runs.started_at IS 'When a broker first took it.';
COMMENT ON COLUMN arbiter.runs.finished_at IS 'When its last game was stored; null until then.';
COMMENT ON COLUMN arbiter.runs.priority IS 'Among queued runs, the higher goes first.';
COMMENT ON COLUMN arbiter.runs.message IS 'Why it failed, or what it is waiting for.';

COMMENT ON VIEW arbiter.players IS 'One row for each player of a run.';
COMMENT ON COLUMN arbiter.players.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.players.player IS 'Its name, unique in the run.';
COMMENT ON COLUMN arbiter.players.engine_name
    IS 'What it calls itself: for a bot, Arbiter and the bot''s name.';
COMMENT ON COLUMN arbiter.players.sha256 IS 'The hash of an engine''s file; null for a bot.';
COMMENT ON COLUMN arbiter.players.options IS 'Its engine options, as an object.';
COMMENT ON COLUMN arbiter.players.limits IS 'Its limits from the job, as an object.';
COMMENT ON COLUMN arbiter.players.earlier_sha256
    IS 'Other builds that have played, through --allow-changed or any_build.';

COMMENT ON VIEW arbiter.games IS 'One row for each game.';
COMMENT ON COLUMN arbiter.games.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.games.game_number IS 'The game''s number in its run, from 1.';
COMMENT ON COLUMN arbiter.games.pair_number
    IS 'Shared by the two games of an opening with the colours swapped; null for an unpaired game.';
COMMENT ON COLUMN arbiter.games.cell
    IS 'The condition that it belongs to; in a tournament, `cell` in `pairings`.';
COMMENT ON COLUMN arbiter.games.white IS 'The player with White.';
COMMENT ON COLUMN arbiter.games.black IS 'The player with Black.';
COMMENT ON COLUMN arbiter.games.result IS 'white, black, draw or unfinished.';
COMMENT ON COLUMN arbiter.games.termination
    IS 'How it ended, such as checkmate, repetition or max_plies.';
COMMENT ON COLUMN arbiter.games.plies IS 'How many moves are in `moves`.';
COMMENT ON COLUMN arbiter.games.book_plies IS 'How many of them are the opening.';
COMMENT ON COLUMN arbiter.games.opening_number
    IS 'The opening''s place in the book, from 1; with Polyglot, the round; null without a book.';
COMMENT ON COLUMN arbiter.games.opening IS 'The opening''s moves, or its position if it has none.';
COMMENT ON COLUMN arbiter.games.opening_name IS 'From the book''s tags, if it has any.';
COMMENT ON COLUMN arbiter.games.eco IS 'The ECO code from the book''s tags, if it has any.';
COMMENT ON COLUMN arbiter.games.start_position IS 'Where `moves` start; in chess, a FEN.';
COMMENT ON COLUMN arbiter.games.final_position IS 'Where they end.';
COMMENT ON COLUMN arbiter.games.moves
    IS 'Every move, the opening included, with spaces between; in chess, SAN.';
COMMENT ON COLUMN arbiter.games.black_discs IS 'Black''s discs at the end; null in chess.';
COMMENT ON COLUMN arbiter.games.white_discs IS 'White''s discs at the end; null in chess.';
COMMENT ON COLUMN arbiter.games.duration_ms IS 'How long it took to play.';
COMMENT ON COLUMN arbiter.games.worker IS 'Who played it, as `name` in `workers`.';
COMMENT ON COLUMN arbiter.games.finished_at
    IS 'When the broker received it; for an imported game, what its tags say.';
COMMENT ON COLUMN arbiter.games.tags
    IS 'What else an imported game''s file said of it, as an object; null for a played game.';

COMMENT ON VIEW arbiter.player_games IS 'Each game twice, once from each side.';
COMMENT ON COLUMN arbiter.player_games.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.player_games.game_number IS 'The game''s number in its run, from 1.';
COMMENT ON COLUMN arbiter.player_games.pair_number
    IS 'Shared by the two games of an opening with the colours swapped; null for an unpaired game.';
COMMENT ON COLUMN arbiter.player_games.player IS 'Whose side this row takes.';
COMMENT ON COLUMN arbiter.player_games.opponent IS 'The other player.';
COMMENT ON COLUMN arbiter.player_games.color IS 'The player''s colour: white or black.';
COMMENT ON COLUMN arbiter.player_games.points IS 'The player''s 1, 0.5 or 0; null if unfinished.';
COMMENT ON COLUMN arbiter.player_games.opening IS 'As in `games`.';
COMMENT ON COLUMN arbiter.player_games.termination IS 'As in `games`.';
COMMENT ON COLUMN arbiter.player_games.plies IS 'As in `games`.';
COMMENT ON COLUMN arbiter.player_games.time_us IS 'How long the player thought, in all.';

COMMENT ON VIEW arbiter.moves
    IS 'One row for each ply. Made from `games` as it is read, so filter by run and game.';
COMMENT ON COLUMN arbiter.moves.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.moves.game_number IS 'The game''s number in its run, from 1.';
COMMENT ON COLUMN arbiter.moves.ply IS 'From 1, at the game''s start position.';
COMMENT ON COLUMN arbiter.moves.player IS 'Whose move it is.';
COMMENT ON COLUMN arbiter.moves.move IS 'As in `moves` of `games`.';
COMMENT ON COLUMN arbiter.moves.source
    IS 'book, random or player; in a simulation also defense, deviation or fallback.';
COMMENT ON COLUMN arbiter.moves.score
    IS 'The mover''s own score, in hundredths of a pawn or disc; null if it gave none, or a mate.';
COMMENT ON COLUMN arbiter.moves.mate IS 'Moves to mate as the mover saw it, negative when mated.';
COMMENT ON COLUMN arbiter.moves.depth IS 'The depth that the mover reported.';
COMMENT ON COLUMN arbiter.moves.nodes IS 'The nodes that the mover reported.';
COMMENT ON COLUMN arbiter.moves.time_us
    IS 'How long it thought; kept for games in which a player reports scores or has a clock.';
COMMENT ON COLUMN arbiter.moves.clock_ms IS 'Its clock after the move; null without one.';

COMMENT ON VIEW arbiter.pairings
    IS 'Running totals for each two players who meet, from the side of `first`.';
COMMENT ON COLUMN arbiter.pairings.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.pairings.first IS 'The one listed earlier in the job.';
COMMENT ON COLUMN arbiter.pairings.second IS 'The other.';
COMMENT ON COLUMN arbiter.pairings.wins IS 'Games that `first` won.';
COMMENT ON COLUMN arbiter.pairings.draws IS 'Games drawn.';
COMMENT ON COLUMN arbiter.pairings.losses IS 'Games that `first` lost.';
COMMENT ON COLUMN arbiter.pairings.pentanomial
    IS 'Whole pairs in which `first` scored 0, 0.5, 1, 1.5 and 2; null for unpaired games.';
COMMENT ON COLUMN arbiter.pairings.elo
    IS 'How much stronger `first` is; null when there is too little to tell.';
COMMENT ON COLUMN arbiter.pairings.elo95 IS 'The 95% margin of `elo`.';
COMMENT ON COLUMN arbiter.pairings.los
    IS 'The likelihood that `first` is the stronger, from 0 to 1.';
COMMENT ON COLUMN arbiter.pairings.cell IS 'As in `games`.';
COMMENT ON COLUMN arbiter.pairings.disc_games
    IS 'The games that ended in a count of discs; null if none did, in chess and in a simulation.';
COMMENT ON COLUMN arbiter.pairings.disc_difference
    IS 'The mean lead of `first` in those games, the empty squares going to the winner.';
COMMENT ON COLUMN arbiter.pairings.disc_difference95
    IS 'The 95% margin of `disc_difference`; null when there is too little to tell.';

COMMENT ON VIEW arbiter.standings IS 'Running totals for each player.';
COMMENT ON COLUMN arbiter.standings.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.standings.player IS 'Its name.';
COMMENT ON COLUMN arbiter.standings.games IS 'Its games so far.';
COMMENT ON COLUMN arbiter.standings.wins IS 'Its wins.';
COMMENT ON COLUMN arbiter.standings.draws IS 'Its draws.';
COMMENT ON COLUMN arbiter.standings.losses IS 'Its losses.';
COMMENT ON COLUMN arbiter.standings.points IS 'Wins and half of the draws.';
COMMENT ON COLUMN arbiter.standings.elo
    IS 'Its rating, the run''s mean being 0; null when there is too little to tell.';
COMMENT ON COLUMN arbiter.standings.elo95 IS 'The 95% margin of `elo`.';
COMMENT ON COLUMN arbiter.standings.disc_games
    IS 'Its games that ended in a count of discs; null if none did, in chess and in a simulation.';
COMMENT ON COLUMN arbiter.standings.disc_difference
    IS 'Its mean lead in those games, the empty squares going to the winner.';
COMMENT ON COLUMN arbiter.standings.disc_difference95
    IS 'The 95% margin of `disc_difference`; null when there is too little to tell.';

COMMENT ON VIEW arbiter.opening_scores IS 'Results for each opening of a run.';
COMMENT ON COLUMN arbiter.opening_scores.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.opening_scores.opening IS 'As in `games`.';
COMMENT ON COLUMN arbiter.opening_scores.games IS 'Games from it.';
COMMENT ON COLUMN arbiter.opening_scores.white_wins IS 'Those that White won.';
COMMENT ON COLUMN arbiter.opening_scores.draws IS 'Those drawn.';
COMMENT ON COLUMN arbiter.opening_scores.black_wins IS 'Those that Black won.';
