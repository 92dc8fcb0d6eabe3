#!/usr/bin/env bash
# A played simulation's views, report and exports, against figures recomputed from its moves.
# The conditions are jq, whose variables the shell must leave alone.
# shellcheck disable=SC2016
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

REPORT=$SCRATCH/report.json
JOB=$SCRATCH/drill.yaml
cat >"$JOB" <<'END'
kind: simulation
seed: 5
trees: [italian-game, caro-kann]
modes: [never-deviate, hybrid, specific-defense]
deviation_probability: [0, 0.25, 1]
games: 30
opponent: random
fallback: easy
learner: {bot: easy, off_book: 0.03}
on_transposition: accept
adjudication: {max_plies: 60}
END
arbiter run "$JOB" --json >"$REPORT" 2>"$SCRATCH/run.log" || fail "$(cat "$SCRATCH/run.log")"

figure() { jq -c ".simulation | $1" "$REPORT"; }

test_rates_are_those_of_the_moves() {
    arbiter sql --json "SELECT cell, count(DISTINCT game_number) AS games,
            count(DISTINCT moves) AS distinct_games,
            count(*) FILTER (WHERE player <> 'learner' AND source IN ('book', 'defense', 'deviation')) AS decisions,
            count(*) FILTER (WHERE source = 'deviation') AS deviations,
            count(DISTINCT game_number) FILTER (WHERE source = 'deviation') AS games_deviated
        FROM moves JOIN games USING (run_id, game_number) WHERE run_id = 1 GROUP BY cell ORDER BY cell" >counted.json
    expect_equal 14 "$(jq length counted.json)"
    expect_equal "$(jq -c . counted.json)" \
        "$(figure '.cells | map({cell, games, distinct_games, decisions, deviations, games_deviated})')"
    expect_equal '[0,1]' "$(figure '[.modes[] | select(.probability == (0, 1)).rate]')"
    expect_equal '[true,true]' "$(figure '[.rates_agree, .rules_kept]')"
}

# The ends of Wilson's interval are the two p that lie 1.96 of their own deviations from the rate.
test_intervals_solve_wilsons_equation() {
    expect_equal '[true]' "$(figure '[(.cells[], .modes[]) | . as $row | (.rate_low, .rate_high) |
        pow($row.deviations / $row.decisions - .; 2) - 3.8414588207 * . * (1 - .) / $row.decisions |
        (fabs < 1e-9 and $row.rate_low < $row.rate_high)] | unique')"
}

test_a_deviations_row_is_the_games_first() {
    local firsts
    firsts=$(query "SELECT DISTINCT ON (game_number) game_number, ply, move FROM moves
        WHERE run_id = 1 AND source = 'deviation' ORDER BY game_number, ply")
    expect_equal "$firsts" "$(query "SELECT game_number, ply, move FROM deviations WHERE run_id = 1 ORDER BY 1")"
    local count
    count=$(wc -l <<<"$firsts")
    ((count > 60))
    expect_equal "[$count,$count]" "$(figure '[.first_plies, .structures | map(.games) | add]')"
}

test_the_book_ends_at_the_first_move_that_it_did_not_decide() {
    expect_equal 420 "$(query "SELECT count(*) FROM simulation_games JOIN (
            SELECT run_id, game_number, min(ply) FILTER (WHERE source IN ('player', 'fallback')) AS free_ply, max(ply)
            FROM moves GROUP BY 1, 2) AS m USING (run_id, game_number)
        WHERE run_id = 1 AND book_exit_ply = coalesce(free_ply - 1, max)")"
}

test_standings_and_scores_are_those_of_the_games() {
    expect_equal "$(query "SELECT player, count(points), sum(points)::float8 FROM player_games
            WHERE run_id = 1 GROUP BY 1 ORDER BY 1")" \
        "$(query "SELECT player, games, points::float8 FROM standings WHERE run_id = 1 ORDER BY 1")"
    expect_equal 420 "$(query "SELECT count(*) FROM simulation_games JOIN player_games USING (run_id, game_number)
        WHERE run_id = 1 AND player = 'learner' AND color = learner_color AND points = learner_points")"
    expect_contains "$(arbiter status 1)" "deviation rate"
}

test_the_text_gives_its_verdicts() {
    local text
    text=$(arbiter report 1)
    expect_contains "$text" "agrees with the configured 25%"
    expect_contains "$text" "The rate agrees in each of the 6 hybrid cells"
    expect_equal 3 "$(grep -c 'kept its rule' <<<"$text")"
}

test_the_text_spreads_the_first_deviations_by_ply() {
    local text
    text=$(arbiter report 1)
    expect_equal "$(query "SELECT ply, count(*) FROM deviations WHERE run_id = 1 GROUP BY 1 ORDER BY 1")" \
        "$(sed -n '/^The ply of the first/,/^$/p' <<<"$text" | awk '$1 ~ /^[0-9]/ {print $1 "," $2}')"
    expect_equal 1 "$(figure '.first_plies[-1].share_so_far')"
    expect_contains "$(sed -n '/^Commonest exits/,/^$/p' <<<"$text")" "opponent  the start"
    expect_equal 0 "$(grep -ci 'finished ' <<<"$text" || true)"
}

test_scores_say_how_many_games_they_rest_on() {
    local text finished
    text=$(arbiter run "$JOB" --set name=cut --set adjudication=none --set plies_after_book=40 --set modes=hybrid)
    arbiter report cut --json >cut.json
    finished=$(query "SELECT count(*) FILTER (WHERE result <> 'unfinished'),
            count(*) FILTER (WHERE result <> 'unfinished' AND deviations > 0)
        FROM games JOIN simulation_games USING (run_id, game_number) WHERE run_id = $(jq .run.id cut.json)")
    arbiter delete cut
    expect_contains "$text" "${finished%,*} of the 180 games finished"
    expect_contains "$(tr -s ' ' <<<"$text")" "Finished with Score with Finished without Score without"
    expect_equal "[$finished]" "$(jq -c '.simulation.cells |
        [(map(.finished_deviated + .finished_undeviated) | add), (map(.finished_deviated) | add)]' cut.json)"
    expect_equal "${finished#*,}" "$(jq '.simulation.structures | map(.games_finished) | add' cut.json)"
}

test_exports_carry_the_simulations_columns() {
    arbiter sql --json "SELECT game_number, s.tree, mode, learner_points, book_exit_ply, ply AS deviation_ply, structure
        FROM simulation_games AS s LEFT JOIN deviations USING (run_id, game_number) WHERE run_id = 1 ORDER BY 1" >wanted.json
    local pick='map({game_number, tree, mode, learner_points, book_exit_ply, deviation_ply, structure})'
    expect_equal "$(jq -c . wanted.json)" "$(arbiter export 1 --format jsonl | jq -sc "$pick")"
    expect_equal "$(jq -c . wanted.json)" "$(arbiter export 1 --format json | jq -c ".games | $pick")"
    arbiter export 1 -o some.csv --where "mode = 'hybrid' AND probability = 1 AND plies > 0"
    expect_contains "$(head -1 some.csv)" ",tags,tree,mode,defense,probability,"
    expect_equal 61 "$(wc -l <some.csv)"
}

test_pgn_marks_each_moves_source_and_reads_back() {
    arbiter export 1 -o all.pgn
    expect_equal "$(query "SELECT count(*) FILTER (WHERE source IN ('book', 'defense')),
            count(*) FILTER (WHERE source = 'deviation'), count(*) FILTER (WHERE source = 'random')
            FROM moves WHERE run_id = 1")" \
        "$(for mark in book deviation random; do grep -o "{$mark}" all.pgn | wc -l; done | paste -sd,)"
    expect_equal 180 "$(grep -c '^\[OpponentMode "hybrid"\]' all.pgn)"
    local number move
    IFS=, read -r number move < <(query "SELECT game_number, move FROM deviations WHERE run_id = 1 ORDER BY 1 LIMIT 1")
    expect_contains "$(arbiter export 1 --format pgn --where "game_number = $number" | tr '\n' ' ')" " $move {deviation}"
    arbiter import all.pgn
    expect_equal "$(jq .digest "$REPORT")" "$(arbiter report last --json | jq .digest)"
}

test_a_bar_and_a_deletion_leave_no_stale_rows() {
    arbiter run "$JOB" --games 3 --set name=small --json >before.json
    local id table
    id=$(jq .run.id before.json)
    arbiter bar small "$(query "SELECT DISTINCT worker FROM games WHERE run_id = $id")" --json >after.json
    expect_equal "$(jq -c '[.simulation, .standings]' before.json)" "$(jq -c '[.simulation, .standings]' after.json)"
    arbiter delete small
    for table in simulation_games simulation_cells simulation_totals; do
        expect_equal 1 "$(query "SELECT DISTINCT run_id FROM arbiter_data.$table")"
    done
}

run_tests "$@"
