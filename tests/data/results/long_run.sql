-- After runs.sql: more games than one page of the report, one write of an export or one pipe holds.
INSERT INTO arbiter_data.runs (token, name, kind, game, seed, plan_version, bots_version, state,
    local, items_planned, games_planned, games_stored)
VALUES (5, 'long', 'tournament', 'chess', 11, 1, 1, 'finished', true, 40000, 40000, 40000);

INSERT INTO arbiter_data.games (run_id, game_number, cell, plies, book_plies, opening_length,
    line_hash, result, termination, white_starts, hash, white, black, start_position,
    final_position, moves)
SELECT 5, number, cell, plies, 0, 0, number % 30000, result, termination, white_starts,
    decode(md5(number::text), 'hex'), white, black, start_position, final_position, moves
FROM arbiter_data.games, generate_series(40000, 1, -1) AS number
WHERE (run_id, game_number) = (1, 2);
