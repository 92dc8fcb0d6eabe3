#!/usr/bin/env bash
# A simulation's life as a run: it outlasts its files, its interruptions and its workers.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

# write_job NAME LINES...: two cells, of a tree in the test's folder.
write_job() {
    cp "$DATA/simulation/alapin.json" tree.json
    printf '%s\n' 'kind: simulation' 'seed: 3' 'trees: tree.json' 'plies_after_book: 4' "${@:2}" >"$1.yaml"
}

of_run() { query "$2 WHERE run_id = $(run_field "$1" id) ${3:-}"; }

test_games_are_counted_for_each_cell() {
    write_job counted 'opponent: random'
    expect_contains "$(arbiter check counted.yaml --games 7)" "14 games in 7 rounds of 2 cells"
    expect_exit 0 "14 games (7 in each of 2 cells)" arbiter run counted.yaml --games 7
    expect_exit 0 "6 more games (3 in each cell)" arbiter extend counted --games 3
    expect_exit 2 "the limit is 1000000000" arbiter extend counted --games 500000000
    expect_equal $'1,10,B22\n2,10,B22' \
        "$(of_run counted "SELECT cell, count(*), min(eco) FROM games" "GROUP BY 1 ORDER BY 1")"
}

test_a_run_is_resumed_and_extended_after_its_tree_is_gone() {
    write_job kept 'opponent: random' 'on_transposition: accept' 'games: 20'
    local whole longer
    whole=$(digest_of run kept.yaml)
    longer=$(digest_of run kept.yaml --games 30)
    arbiter submit kept.yaml
    arbiter pause last
    rm tree.json
    expect_equal "$whole" "$(digest_of resume last)"
    expect_equal "$longer" "$(digest_of extend last --games 10)"
}

test_every_engine_is_tried_before_the_run() {
    write_job untried 'analyst: {command: ./missing, depth: 1}'
    expect_exit 2 missing arbiter run untried.yaml
    expect_equal 0 "$(query "SELECT count(*) FROM runs WHERE name = 'untried'")"
}

test_an_analyst_scores_the_exit_and_the_end() {
    write_job scored 'opponent: random' 'games: 2' \
        'analyst: {command: stockfish, depth: 2, options: {Hash: 1}}'
    arbiter run scored.yaml --concurrency 1
    expect_equal 4,4 "$(of_run scored "SELECT count(exit_score), count(final_score) FROM simulation_games")"
    expect_equal analyst "$(of_run scored "SELECT player FROM players" "AND engine_name LIKE 'Stockfish%'")"
}

test_a_game_that_starts_again_after_a_crash_makes_the_same_draws() {
    write_job shaky "opponent: {command: $SCRIPTED_ENGINE, depth: 1, repeatable: true}" \
        'learner: {bot: random, off_book: 0.3}' 'games: 3'
    expect_equal "$(digest_of run shaky.yaml)" \
        "$(digest_of run shaky.yaml --set "opponent.args=[do=crash, once=$PWD/crashed]")"
    expect_equal opponent,crash "$(of_run shaky "SELECT DISTINCT player, kind FROM faults")"
}

test_a_repeatable_stockfish_keeps_its_digest_when_a_worker_is_killed() {
    # On a worker with JAM set it hears 100 lines and no more, so the kill comes in mid-game.
    cat >fish <<'END'
#!/bin/sh
[ -n "$JAM" ] || exec stockfish
{ sed -u 100q; touch "$JAM"; cat >/dev/null; } | stockfish
END
    chmod +x fish
    write_job fish 'opponent: {command: ./fish, nodes: 200, repeatable: true, options: {Hash: 1}}' \
        'learner: random' 'deviation_probability: 0.5' 'games: 20'
    local digest victim
    digest=$(digest_of run fish.yaml --concurrency 1)
    start_broker
    JAM=$PWD/jammed start_worker one --trust-jobs
    victim=$STARTED
    arbiter submit fish.yaml
    wait_until test -e jammed
    wait_until has_games fish 1
    start_worker two --trust-jobs
    kill -KILL "$victim"
    expect_equal "$digest" "$(digest_of wait fish --timeout 2m)"
    expect_equal 40 "$(of_run fish "SELECT count(DISTINCT game_number) FROM simulation_games")"
    expect_equal $'one\ntwo' "$(of_run fish "SELECT DISTINCT worker FROM games" "ORDER BY 1")"
    expect_equal $'deviation\nfallback\nplayer' \
        "$(of_run fish "SELECT DISTINCT source FROM moves" "AND nodes > 0 AND player = 'opponent' ORDER BY 1")"
}

run_tests "$@"
