#!/usr/bin/env bash
# The running totals against the same figures worked out in SQL from the final boards.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

# worked_out KEYS: the last run's games, mean and margin for each player, or player and opponent.
worked_out() {
    query "
        WITH boards AS (
            SELECT *, length(replace(left(final_position, 64), 'O', '')) AS not_white,
                length(replace(left(final_position, 64), 'X', '')) AS not_black,
                64 - length(replace(left(final_position, 64), '-', '')) AS empty
            FROM games WHERE run_id = (SELECT max(id) FROM runs) AND termination = 'no_moves'),
        units AS (
            SELECT $1, count(*) AS n,
                sum(side * (not_white - not_black + sign(not_white - not_black)::int * empty)) AS total
            FROM boards, LATERAL (VALUES (black, white, 1), (white, black, -1))
                AS sides (player, opponent, side)
            GROUP BY $1, coalesce(pair_number, -game_number)),
        means AS (SELECT *, sum(total) OVER w / sum(n) OVER w AS mean
            FROM units WINDOW w AS (PARTITION BY $1))
        SELECT $1, sum(n), round(mean, 5),
            round(1.959963985 * stddev_samp(total - n * mean) * sqrt(count(*)::numeric) / sum(n), 5)
        FROM means GROUP BY $1, mean ORDER BY $1"
}

expect_figures_as_worked_out() {
    local figures="disc_games, round(disc_difference::numeric, 5), round(disc_difference95::numeric, 5)"
    local last="run_id = (SELECT max(id) FROM runs)" players pairings
    players=$(query "SELECT player, $figures FROM standings WHERE $last ORDER BY 1")
    expect_equal "$(worked_out player)" "$players"
    pairings=$(query "SELECT first, second, $figures FROM pairings WHERE $last ORDER BY 1, 2")
    [[ -n $pairings ]] || fail "there are no pairings"
    expect_equal "$pairings" "$(worked_out "player, opponent" | grep -Fx "$pairings")"
}

# play LINES...: a job of Othello. At 53 plies past its opening, a long game with two passes is cut short.
play() {
    printf '%s\n' 'game: othello' 'seed: 1' 'adjudication: {max_plies: 53}' "$@" >job.yaml
    arbiter run job.yaml >report.txt
}

test_a_round_robin_counts_only_games_played_out_and_takes_pairs_together() {
    play 'players: [random, easy, {name: other, bot: random}]' 'games: 120'
    expect_equal t,t "$(query "SELECT bool_or(termination = 'max_plies'),
        bool_or(termination = 'no_moves' AND black_discs + white_discs < 64)
        FROM games WHERE run_id = (SELECT max(id) FROM runs)")"
    expect_figures_as_worked_out
    local figures='map([.disc_games, .disc_difference, .disc_difference95] | map(. * 1e6 | round)) | sort'
    local view
    for view in standings pairings; do
        expect_equal \
            "$(arbiter sql --json "SELECT * FROM $view WHERE run_id = (SELECT max(id) FROM runs)" | jq -c "$figures")" \
            "$(arbiter report last --json | jq -c ".$view | $figures")"
    done
    grep -E '^Black won +Drawn +White won +Black.s score$' report.txt
}

test_unpaired_games_are_each_a_unit() {
    play 'players: [easy, random]' 'games: 30' 'colors: fixed'
    expect_figures_as_worked_out
}

test_an_early_end_leaves_the_figures_of_the_games_that_are_kept() {
    play 'players: [easy, random]' 'games: 2000' 'sprt: {elo0: 0, elo1: 60}'
    expect_equal H1 "$(arbiter report last --json | jq -r .sprt.decision)"
    expect_figures_as_worked_out
}

test_a_bar_takes_games_out_and_their_replays_complete_the_pairs() {
    play 'players: [easy, random]' 'games: 60'
    local before
    before=$(arbiter report last --json | jq -c '.standings, .pairings')
    arbiter sql "INSERT INTO arbiter_data.workers (name, games_played) VALUES ('odd', 20);
        UPDATE arbiter_data.games SET worker = 'odd'
        WHERE run_id = (SELECT max(id) FROM runs) AND game_number % 3 = 0"
    arbiter bar last odd --detach
    expect_equal 40 "$(arbiter status last --json | jq .games_stored)"
    expect_figures_as_worked_out
    arbiter resume last
    expect_equal "$before" "$(arbiter report last --json | jq -c '.standings, .pairings')"
}

# Black wipes White out, 13-0, which scores 64. So a's leads are 64, 64 and -64: their mean is 21.3,
# their standard deviation 73.9, and the margin 1.96 * 73.9 / sqrt(3).
test_an_import_has_the_figures_worked_out_by_hand() {
    local board='BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]'
    local moves='B[f5]W[d6]B[c5]W[f4]B[e3]W[f6]B[g5]W[e6]B[e7]'
    printf "(;GM[Othello]PB[%s]PW[%s]RE[%s]$board%s;)\n" a b +64 "$moves" a b +64 "$moves" \
        b a +64 "$moves" b a -64:r 'B[f5]' >games.ggf
    arbiter import games.ggf
    arbiter report last | grep -E '^a +b .* \+21\.3 \+/- 83\.6 +3$'
    expect_equal 13,0 "$(query "SELECT black_discs, white_discs FROM games
        WHERE run_id = (SELECT max(id) FROM runs) AND game_number = 1")"

    head -n 2 games.ggf >alike.ggf
    arbiter import alike.ggf
    expect_equal "[2,64,null]" "$(arbiter report last --json |
        jq -c '.pairings[0] | [.disc_games, .disc_difference + 0, .disc_difference95]')"
}

test_an_import_that_begins_in_mid_pair_still_puts_the_first_player_first() {
    play 'players: [easy, random]' 'games: 30'
    arbiter export last --where "game_number > 1" -o games.ggf
    arbiter import games.ggf
    expect_equal easy "$(arbiter report last --json | jq -r '.pairings[0].first')"
    expect_figures_as_worked_out
}

test_chess_has_no_discs() {
    printf '%s\n' 'seed: 1' 'games: 2' 'players: [easy, random]' >job.yaml
    arbiter run job.yaml >report.txt
    expect_equal 0 "$({ cat report.txt && arbiter report last --json && arbiter export last --format json; } |
        grep -ciE 'disc[_s ]|black_score')"
    expect_equal 2,0,0,0 "$(query "
        SELECT count(*), count(black_discs), count(white_discs), count(disc_games)
        FROM games JOIN pairings USING (run_id) WHERE run_id = (SELECT max(id) FROM runs)")"
}

run_tests "$@"
