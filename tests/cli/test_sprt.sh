#!/usr/bin/env bash
# A sequential test as a user meets it, held against the same job played without one.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

PLAIN=$SCRATCH/plain.yaml
JOB=$SCRATCH/test.yaml
printf '%s\n' 'seed: 3' 'players: [easy, random]' >"$PLAIN"
cat "$PLAIN" - <<<'sprt: {elo0: 0, elo1: 20}' >"$JOB"

# Gives the calculator the plain run's pairs one by one, until it has a verdict.
walk_plain_run() {
    local counts=(0 0 0 0 0) pairs=0 cell said
    arbiter run "$PLAIN" --games 400 >/dev/null 2>&1
    for cell in $(query "SELECT (2 * sum(points))::integer FROM player_games
        WHERE player = 'easy' GROUP BY pair_number ORDER BY pair_number"); do
        ((counts[cell]++, pairs++))
        said=$(IFS=, && arbiter stats --pentanomial "${counts[*]}" --elo0 0 --elo1 20 --json)
        [[ $said != *'"decision": null'* ]] || continue
        jq -c "[.decision, $pairs, .llr]" <<<"$said"
        return
    done
    return 1
}

VERDICT=$(walk_plain_run) || fail "the plain run has no verdict"
GAMES=$(jq '2 * .[1]' <<<"$VERDICT")
RESULTS=$(arbiter run "$PLAIN" --games "$GAMES" --json 2>/dev/null |
    jq -c '[.digest, .standings, .pairings]')

# The last run ended as the walk did, and is just like a plain run of that length.
expect_verdict() {
    arbiter report last --json >report.json
    expect_equal "$VERDICT" "$(jq -c '.sprt | [.decision, .pairs, .llr]' report.json)"
    expect_equal "$RESULTS" "$(jq -c '[.digest, .standings, .pairings]' report.json)"
    expect_whole last "$GAMES"
    expect_equal "$GAMES,H1" \
        "$(query "SELECT games_planned, sprt_decision FROM runs ORDER BY id DESC LIMIT 1")"
}

test_it_stops_at_the_same_pair_at_any_concurrency() {
    local slots
    for slots in 1 8; do
        arbiter run "$JOB" --concurrency "$slots" --expect H1
        expect_verdict
    done
}

test_it_stops_at_the_same_pair_after_a_kill_in_the_middle_of_a_commit() {
    arbiter run "$JOB" --games 20 --set name=killed
    close_gate
    start run.log "$ARBITER" extend killed --games 980 --concurrency 2
    wait_until is_at_gate
    kill -KILL "$STARTED"
    open_gate
    wait_until is_state killed paused
    expect_contains "$(arbiter status killed)" "20 of at most 1,000 games"
    arbiter resume killed --expect H1
    expect_verdict
}

test_a_cluster_stops_at_the_same_pair_and_goes_on_to_the_next_run() {
    start_broker
    start_worker one
    start_worker two
    arbiter wait "$(arbiter submit "$JOB")" --timeout 2m --expect H1
    expect_verdict
    arbiter wait "$(arbiter submit "$PLAIN" --games 10)" --timeout 2m
}

test_an_undecided_run_says_so_and_can_be_extended_to_its_verdict() {
    arbiter run "$JOB" --games $((GAMES - 2)) >report.txt
    expect_contains "$(cat report.txt)" "reached its ceiling first, so neither H0 nor H1 is accepted"
    expect_equal "[null,$((GAMES / 2 - 1))]" \
        "$(arbiter report last --json | jq -c '.sprt | [.decision, .pairs]')"
    expect_exit 1 "is undecided" arbiter wait last --expect H0
    expect_exit 1 "is undecided" arbiter resume last --expect H1
    arbiter extend last --games 500 --expect H1
    expect_verdict
    expect_exit 2 "cannot be extended: its SPRT has accepted H1" arbiter extend last --games 2
    expect_verdict
}

test_a_verdict_on_repeated_games_comes_with_a_warning() {
    echo '7k/8/6K1/8/8/8/8/R7 w - - 0 1' >mate.epd
    echo '{games: 10, players: [medium, medium], openings: mate.epd, sprt: {elo0: 0, elo1: 5}}' >same.yaml
    expect_contains "$(arbiter run same.yaml)" "9 of the games repeat an earlier one, so alpha and beta do not hold"
}

test_another_verdict_exits_1_after_the_report() {
    local status=0
    arbiter run "$JOB" --set sprt.model=logistic --set sprt.elo0=200 --set sprt.elo1=250 \
        --expect H1 >report.txt 2>said.txt || status=$?
    expect_equal 1 "$status"
    expect_contains "$(cat said.txt)" "expected H1, but the SPRT of run $(run_field last id) accepted H0"
    grep -E '^logistic +200 +250 +0.05 +0.05 +[0-9]+ +-[0-9.]+ +-2.94 +2.94$' report.txt
    grep -x 'H0 accepted: the results fit a lead of 200 Elo better than one of 250.' report.txt
    run_field last score |
        grep -E '^H0 accepted, LLR -[0-9.]+ \(-2.94, 2.94\) for \[200, 250\] logistic, \+'
    arbiter wait last --expect H0
}

test_an_expectation_that_cannot_be_met_is_refused_before_anything_is_done() {
    local sizes="SELECT count(*), sum(games_planned) FROM runs" before
    arbiter run "$PLAIN" --games 2
    before=$(query "$sizes")
    expect_exit 2 "this job has no SPRT" arbiter run "$PLAIN" --expect H1
    expect_exit 2 "use H0 or H1" arbiter run "$JOB" --expect yes
    expect_exit 2 "this run has no SPRT" arbiter extend last --games 2 --expect H1
    expect_exit 2 "this run has no SPRT" arbiter resume last --expect H1
    expect_exit 2 "this run has no SPRT" arbiter wait last --expect H0
    expect_exit 2 "--detach does not wait" arbiter resume last --detach --expect H0
    expect_equal "$before" "$(query "$sizes")"
}

run_tests "$@"
