#!/usr/bin/env bash
# GTP and NBoard engines in jobs and stored runs.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

SCRIPTED=${SCRIPTED_ENGINE}_othello

# job PLAYER [LINES...]: that player against `random`.
job() { printf '%s\n' 'game: othello' 'seed: 1' 'games: 2' "players: [$1, random]" "${@:2}" >job.yaml; }

of_last_run() { query "$1 WHERE run_id = (SELECT max(id) FROM runs) ${2:-}"; }

test_gtp_rhino_plays_without_a_fault_and_agrees_on_every_score() {
    command -v gtp-rhino >/dev/null || skip "gtp-rhino is not installed"
    "$ROOT/tests/bench/rhino.sh" 16 >counts.json
    jq -e '.scores_agreed == 16 and .with_passes > 0 and .ended_early > 0' counts.json
}

test_arbiter_gtp_plays_an_nboard_engine_on_a_clock() {
    printf '%s\n' 'game: othello' 'games: 4' 'seed: 1' 'each: {tc: 600}' 'players:' \
        "  - {name: served, command: '$ARBITER', args: [gtp, --depth, 2]}" \
        "  - {command: '$SCRIPTED', protocol: nboard}" >job.yaml
    arbiter run job.yaml
    expect_equal no_moves,4 "$(of_last_run "SELECT termination, count(*) FROM games" "GROUP BY 1")"
    expect_equal 125,3 "$(of_last_run "SELECT DISTINCT score, depth FROM moves" "AND score IS NOT NULL")"
}

test_a_resignation_is_stored_as_a_loss_and_no_fault() {
    job "{name: meek, command: '$SCRIPTED', args: [say==_resign, at=3]}"
    arbiter run job.yaml
    expect_equal resignation,0 "$(of_last_run "SELECT DISTINCT termination, points::int FROM player_games" "AND player = 'meek'")"
    expect_equal 0 "$(of_last_run "SELECT count(*) FROM faults")"
}

test_a_validation_refuses_an_analyst_that_gives_no_scores() {
    echo f5d6c3 >tree.txt
    printf '%s\n' 'kind: validation' 'game: othello' 'trees: [tree.txt]' \
        "analyst: {command: '$SCRIPTED'}" >job.yaml
    expect_exit 2 'speaks gtp, which gives no scores' arbiter check job.yaml
    arbiter check job.yaml --set analyst.protocol=nboard --set analyst.depth=2
}

test_a_limit_that_cannot_be_passed_on_is_refused() {
    job "{command: '$SCRIPTED'}" 'each: {depth: 3}'
    expect_exit 2 'job.yaml:4: "scripted_engine_othello" speaks gtp, which cannot pass on a limit of depth' arbiter check job.yaml
    job "{command: '$SCRIPTED', depth: none}" 'each: {depth: 3}'
    expect_contains "$(arbiter check job.yaml)" "engine_name: Scripted 1.0"
    job "{command: '$SCRIPTED', protocol: nboard, nodes: 9}"
    expect_exit 2 'speaks nboard, which cannot pass on a limit of nodes' arbiter check job.yaml
    job "{command: '$SCRIPTED', protocol: nboard}"
    expect_exit 2 'has no limit; add tc, movetime or depth' arbiter check job.yaml
}

test_a_catalogue_says_which_protocol_and_so_which_limits() {
    printf '%s\n' "g: '$SCRIPTED'" "n: {command: '$SCRIPTED', protocol: nboard}" >engines.yaml
    job '{engine: g}, {engine: n, depth: 2}'
    arbiter run job.yaml --engines engines.yaml
    expect_equal no_moves "$(of_last_run "SELECT DISTINCT termination FROM games")"
    job '{engine: g, depth: 2}'
    expect_exit 2 'cannot pass on a limit of depth' arbiter run job.yaml --engines engines.yaml
    job '{engine: n}'
    expect_exit 2 'has no limit' arbiter run job.yaml --engines engines.yaml
}

test_a_book_that_gtp_cannot_set_up_is_refused_before_any_game() {
    local rows=------------------------
    printf '%s\n' "$rows---OX------XO---$rows X;" "$rows---OX------XXX--$rows O;" >book.obf
    echo "g: '$SCRIPTED'" >engines.yaml
    for player in "{name: g, command: '$SCRIPTED'}" '{engine: g}'; do
        job "$player" 'openings: {file: book.obf}'
        expect_exit 2 'player "g" cannot play opening 2: gtp cannot set up' arbiter run job.yaml --engines engines.yaml
    done
    job "{command: '$SCRIPTED', protocol: nboard, depth: 1}" 'openings: {file: book.obf}'
    arbiter run job.yaml --games 4
    expect_equal 2,no_moves "$(of_last_run "SELECT count(DISTINCT start_position), termination FROM games" "GROUP BY 2")"
}

run_tests "$@"
