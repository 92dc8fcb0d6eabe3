-- The mean disc difference and its margin, from running totals.

-- Over the games that the rules ended, from the side of the first player: how many there are, the
-- sum of its leads and the sum of their squares. Then over the pairs of two such games: how many
-- there are, the sum of their leads and the sum of the products of their two leads. Null without
-- any such game, and so always in chess.
ALTER TABLE arbiter_data.pairings ADD discs bigint[];
ALTER TABLE arbiter_data.sprts ADD discs bigint[];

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

CREATE OR REPLACE VIEW arbiter.pairings AS
SELECT p.run_id, a.name AS first, b.name AS second, wins, draws, losses, pentanomial, p.elo,
    p.elo95, los, cell, discs[1] AS disc_games,
    discs[2]::double precision / discs[1] AS disc_difference,
    arbiter_data.disc_margin(discs[1], discs[2], discs[3], discs[4], discs[5], discs[6])
        AS disc_difference95
FROM arbiter_data.pairings AS p
JOIN arbiter_data.players AS a ON (a.run_id, a.number) = (p.run_id, p.first)
JOIN arbiter_data.players AS b ON (b.run_id, b.number) = (p.run_id, p.second);

CREATE OR REPLACE VIEW arbiter.standings AS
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

COMMENT ON COLUMN arbiter.pairings.disc_games
    IS 'The games that ended in a count of discs; null if none did, in chess and in a simulation.';
COMMENT ON COLUMN arbiter.pairings.disc_difference
    IS 'The mean lead of `first` in those games, the empty squares going to the winner.';
COMMENT ON COLUMN arbiter.pairings.disc_difference95
    IS 'The 95% margin of `disc_difference`; null when there is too little to tell.';
COMMENT ON COLUMN arbiter.standings.disc_games
    IS 'Its games that ended in a count of discs; null if none did, in chess and in a simulation.';
COMMENT ON COLUMN arbiter.standings.disc_difference
    IS 'Its mean lead in those games, the empty squares going to the winner.';
COMMENT ON COLUMN arbiter.standings.disc_difference95
    IS 'The 95% margin of `disc_difference`; null when there is too little to tell.';
