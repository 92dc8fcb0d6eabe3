-- Games that people played with `arbiter play`. Each game, such as chess, has one run for them.

CREATE UNIQUE INDEX ON arbiter_data.runs (game) WHERE kind = 'play';

CREATE TABLE arbiter_data.play_players (
    run_id integer NOT NULL,
    number integer NOT NULL,
    sort text NOT NULL CHECK (sort IN ('person', 'bot', 'engine')),
    settings jsonb NOT NULL, -- Equal whenever it is the same player.
    PRIMARY KEY (run_id, number),
    FOREIGN KEY (run_id, number) REFERENCES arbiter_data.players ON DELETE CASCADE
);

CREATE TABLE arbiter_data.play_games (
    run_id integer NOT NULL REFERENCES arbiter_data.runs ON DELETE CASCADE,
    game_number integer NOT NULL,
    id bigint NOT NULL, -- Drawn when the game began, so that it is stored once.
    undos integer NOT NULL CHECK (undos >= 0),
    hints integer NOT NULL CHECK (hints >= 0),
    drill text,
    PRIMARY KEY (run_id, game_number),
    UNIQUE (run_id, id)
);

CREATE VIEW arbiter_data.play_sorts AS
SELECT run_id, name, sort
FROM arbiter_data.players
JOIN arbiter_data.play_players USING (run_id, number);

CREATE VIEW arbiter.play_games AS
SELECT g.run_id, g.game_number, w.sort AS white_sort, b.sort AS black_sort, undos, hints, drill
FROM arbiter_data.play_games
JOIN arbiter_data.games AS g USING (run_id, game_number)
JOIN arbiter_data.play_sorts AS w ON (w.run_id, w.name) = (g.run_id, g.white)
JOIN arbiter_data.play_sorts AS b ON (b.run_id, b.name) = (g.run_id, g.black);

CREATE VIEW arbiter.play_records AS
SELECT run_id, r.game, side.player, side.opponent, side.opponent_sort, count(*) AS games,
    count(*) FILTER (WHERE g.result = side.color) AS wins,
    count(*) FILTER (WHERE g.result NOT IN (side.color, 'draw')) AS losses,
    count(*) FILTER (WHERE g.result = 'draw') AS draws,
    count(*) FILTER (WHERE g.result = side.color AND p.undos = 0 AND p.hints = 0) AS unaided_wins,
    max(g.finished_at) AS last_played_at
FROM arbiter.play_games AS p
JOIN arbiter.games AS g USING (run_id, game_number)
JOIN arbiter_data.runs AS r ON r.id = run_id
CROSS JOIN LATERAL (VALUES
    (g.white, p.white_sort, g.black, p.black_sort, 'white'),
    (g.black, p.black_sort, g.white, p.white_sort, 'black'))
    AS side (player, sort, opponent, opponent_sort, color)
WHERE side.sort = 'person' AND side.player <> side.opponent
GROUP BY run_id, r.game, side.player, side.opponent, side.opponent_sort;

COMMENT ON VIEW arbiter.play_games IS 'One row for each game that a person played.';
COMMENT ON COLUMN arbiter.play_games.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.play_games.game_number IS 'The game, as in `games`.';
COMMENT ON COLUMN arbiter.play_games.white_sort IS 'Who had White: person, bot or engine.';
COMMENT ON COLUMN arbiter.play_games.black_sort IS 'Who had Black: person, bot or engine.';
COMMENT ON COLUMN arbiter.play_games.undos IS 'How many times a move was taken back.';
COMMENT ON COLUMN arbiter.play_games.hints IS 'How many hints were shown.';
COMMENT ON COLUMN arbiter.play_games.drill IS 'The title of the drill; null for any other game.';

COMMENT ON VIEW arbiter.play_records IS 'Each person''s record against each opponent.';
COMMENT ON COLUMN arbiter.play_records.run_id IS 'The run, as `id` in `runs`.';
COMMENT ON COLUMN arbiter.play_records.game IS 'As in `runs`.';
COMMENT ON COLUMN arbiter.play_records.player IS 'The person.';
COMMENT ON COLUMN arbiter.play_records.opponent
    IS 'Its name, with any limits in brackets, as `player` in `players`.';
COMMENT ON COLUMN arbiter.play_records.opponent_sort IS 'person, bot or engine.';
COMMENT ON COLUMN arbiter.play_records.games IS 'Games between them, drills included.';
COMMENT ON COLUMN arbiter.play_records.wins IS 'Those that the person won.';
COMMENT ON COLUMN arbiter.play_records.losses IS 'Those that the person lost.';
COMMENT ON COLUMN arbiter.play_records.draws IS 'Those drawn.';
COMMENT ON COLUMN arbiter.play_records.unaided_wins IS 'The wins without an undo or a hint.';
COMMENT ON COLUMN arbiter.play_records.last_played_at IS 'When the latest was stored.';
