-- Runs whose every figure can be worked out by hand, for the tests of report, export and status.
INSERT INTO arbiter_data.runs (token, name, kind, game, seed, plan_version, bots_version, state,
    message, local, items_planned, games_planned, games_stored)
VALUES (1, 'match', 'tournament', 'chess', 7, 1, 1, 'paused', NULL, true, 1000, 1000, 5),
    (2, 'shuffle', 'tournament', 'chess960', 8, 1, 1, 'finished', NULL, true, 1, 1, 1),
    (3, 'waiting', 'tournament', 'chess', 9, 1, 1, 'queued', NULL, false, 10, 10, 0),
    (4, 'broken', 'tournament', 'chess', 10, 1, 1, 'failed', E'a \x1B[2Jcrash', true, 10, 10, 0);

INSERT INTO arbiter_data.players (run_id, number, name)
SELECT run_id, number, (ARRAY['new', 'the "old" \ one'])[number + 1]
FROM generate_series(1, 4) AS run_id, generate_series(0, 1) AS number;

INSERT INTO arbiter_data.pairings (run_id, cell, first, second, wins, draws, losses, pentanomial)
VALUES (1, 1, 0, 1, 3, 1, 1, '{0,0,1,1,0}'), (2, 1, 0, 1, 0, 0, 1, NULL),
    (3, 1, 0, 1, 0, 0, 0, '{0,0,0,0,0}'), (4, 1, 0, 1, 0, 0, 0, '{0,0,0,0,0}');

-- Out of order, as games arrive.
INSERT INTO arbiter_data.games (run_id, game_number, pair_number, cell, plies, book_plies,
    opening_length, finished_at, line_hash, result, termination, white_starts, hash, white, black,
    start_position, final_position, moves)
SELECT run_id, number, pair, 1, cardinality(string_to_array(moves, ' ')), 0, 0,
    '2024-03-09 23:30:05-05', hashtext(start || moves), result, termination, start LIKE '% w %',
    decode(repeat('0' || number, 16), 'hex'), (ARRAY['the "old" \ one', 'new'])[number % 2 + 1],
    (ARRAY['new', 'the "old" \ one'])[number % 2 + 1], start, final, moves
FROM (VALUES
    (1, 4, 2, 3, 4, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
        'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 8 5',
        'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'),
    (1, 2, 1, 2, 1, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
        'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3', 'f3 e5 g4 Qh4#'),
    (1, 1, 1, 2, 1, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
        'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3', 'f3 e5 g4 Qh4#'),
    (1, 7, 4, 1, 9, '7k/8/5K2/8/8/8/8/6Q1 b - - 3 40', '7k/8/5K2/8/8/8/8/6Q1 b - - 3 40', ''),
    (1, 3, 2, 1, 1, '7k/8/5K2/8/8/8/8/6Q1 b - - 3 40', '8/6Qk/5K2/8/8/8/8/8 b - - 5 41',
        'Kh7 Qg7#'),
    (2, 1, NULL, 2, 10, 'rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1', '2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2',
        'O-O O-O-O')
) AS game (run_id, number, pair, result, termination, start, final, moves);

UPDATE arbiter_data.games
SET book_plies = 1, opening_length = 2, opening_number = 1, opening_name = E'Barnes,\nor "f3"',
    eco = 'A00', scores = '{NULL,122,-5,NULL}', mates = '{NULL,NULL,NULL,1}',
    depths = '{NULL,5,12,245}', times_us = '{NULL,7400,61234567,499}'
WHERE (run_id, game_number) = (1, 1);
