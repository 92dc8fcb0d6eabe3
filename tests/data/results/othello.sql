-- Games of Othello whose exports can be written by hand: one of the shortest, one from a position
-- in which White begins and Black must pass, and four that the rules did not end.
INSERT INTO arbiter_data.runs (token, name, kind, game, seed, plan_version, bots_version, state,
    local, items_planned, games_planned, games_stored)
VALUES (1, 'sheet', 'tournament', 'othello', 7, 1, 1, 'finished', true, 6, 6, 6);

INSERT INTO arbiter_data.games (run_id, game_number, pair_number, cell, plies, book_plies,
    opening_length, finished_at, line_hash, result, termination, black_discs, white_discs,
    white_starts, hash, black, white, opening_name, start_position, final_position, moves, scores,
    times_us)
SELECT 1, number, NULL, 1, cardinality(string_to_array(moves, ' ')), book_plies,
    greatest(3 * book_plies - 1, 0), '2026-01-27 23:30:05 UTC', number, result, termination,
    black_discs, white_discs, start IS NOT NULL, '', 'dev [2] \', 'Zoë', name,
    coalesce(rpad(start, 64, '-') || ' O', repeat('-', 27) || 'OX------XO' || repeat('-', 27) || ' X'),
    '', moves, scores::integer[], times_us::bigint[]
FROM (VALUES
    (1, 2, 6, 13, 0, 2, 'Perpendicular', NULL, 'f5 d6 c5 f4 e3 f6 g5 e6 e7',
        '{NULL,NULL,150,-5,0,NULL,1200,-6400,6400}', '{NULL,NULL,250000,1499,0,61000000,NULL,1,1}'),
    (2, 1, 6, 0, 6, 0, NULL, 'OX-OX', 'c1 pass f1', NULL, NULL),
    (3, 1, 9, 3, 3, 0, NULL, NULL, 'f5 d6', NULL, NULL),
    (4, 2, 11, 4, 1, 0, NULL, NULL, 'f5', NULL, NULL),
    (5, 2, 8, 3, 3, 0, NULL, NULL, 'f5 f6', NULL, NULL),
    (6, 3, 7, 3, 3, 0, NULL, NULL, 'f5 f4', NULL, NULL)
) AS game (number, result, termination, black_discs, white_discs, book_plies, name, start, moves,
    scores, times_us);
