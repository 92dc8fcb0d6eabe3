#!/usr/bin/env bash
# Finding a worker that plays wrongly, and undoing what it did.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

conduct() { arbiter workers "$1" --json | jq -r ".conduct[] | select(.worker == \"$2\") | $3"; }
has_played() { (($(conduct "$1" "$2" .games) > 0)); }
are_seen() { [[ $(query "SELECT count(*) FROM workers WHERE name LIKE '$1%'") == "$2" ]]; }
figures() { arbiter report "$1" --json | jq -c '[.digest, .standings, .pairings, .sprt]'; }

# One file, and so one hash, that plays as whichever bot its worker's catalogue names.
start_engine_worker() {
    jq -n --arg command "$ARBITER" --arg bot "$2" '{e: {$command, args: ["uci", "--bot", $bot]}}' >"$1.json"
    start_worker "$1" --engines "$1.json"
}

test_a_worker_that_plays_other_games_is_found_and_its_games_are_replaced() {
    printf '%s\n' 'seed: 1' 'games: 400' 'adjudication: {max_plies: 80}' \
        'players: [{engine: e, depth: 2, repeatable: true}, random]' >odd.yaml
    start_broker
    start_engine_worker odd-good medium
    start_engine_worker odd-bad random
    wait_until are_seen odd- 2
    arbiter wait "$(arbiter submit odd.yaml)"
    expect_contains "$(conduct odd odd-bad '.suspect | join(",")')" "played a game differently"
    expect_contains "$(arbiter workers odd)" "played a game differently"

    arbiter bar odd odd-bad --detach
    arbiter wait odd --timeout 2m
    expect_whole odd 400
    expect_equal "0 true" "$(conduct odd odd-bad '"\(.games) \(.barred)"')"
    expect_equal 0 "$(conduct odd odd-good '.suspect | length')"
    arbiter run odd.yaml --engines odd-good.json --set name=clean
    expect_equal "$(figures clean)" "$(figures odd)"
}

test_a_bar_lets_go_of_the_build_that_only_the_barred_worker_had() {
    local name
    for name in stale fresh; do
        printf '#!/bin/sh\n# %s\nexec "%s" uci --bot random\n' $name "$ARBITER" >$name
        chmod +x $name
        echo "e: ./$name" >$name.yaml
    done
    echo '{name: built, games: 2, players: [{engine: e, depth: 1}, easy]}' | arbiter run - --engines stale.yaml
    name=$(query "SELECT DISTINCT worker FROM games WHERE run_id = $(run_field built id)")
    expect_exit 2 --engines arbiter bar built "$name"
    is_state built finished
    arbiter bar built "$name" --engines fresh.yaml
    expect_equal "$(sha256sum <fresh | cut -c1-64),{}" "$(query "SELECT sha256, earlier_sha256 FROM players
        WHERE run_id = $(run_field built id) AND player = 'e'")"
}

test_lopsided_results_and_losses_on_time_make_a_suspect() {
    echo '{name: skewed, seed: 1, games: 600, players: [easy, easy]}' | arbiter run -
    arbiter sql "UPDATE arbiter_data.games SET worker = 'w' || pair_number % 3,
            result = CASE WHEN pair_number % 3 = 0 THEN 2 - game_number % 2 ELSE result END,
            termination = CASE WHEN pair_number % 21 = 1 THEN 9 ELSE termination END
        WHERE run_id = $(run_field skewed id);
        SELECT arbiter_data.recount_game_totals($(run_field skewed id))"
    expect_equal "results unlike the others'" "$(conduct skewed w0 '.suspect[]')"
    expect_equal "many losses on time" "$(conduct skewed w1 '.suspect[]')"
    expect_equal "" "$(conduct skewed w2 '.suspect[]')"
}

test_a_bar_in_mid_run_holds_though_the_worker_plays_on() {
    echo '{seed: 1, games: 100000000, players: [easy, random]}' >live.yaml
    start run.log "$ARBITER" run live.yaml --concurrency 0 --listen ipc://broker.sock
    start_worker live-bad
    wait_until has_played live live-bad
    arbiter bar live live-bad
    wait_until says_barred
    expect_equal 0 "$(run_field live games_stored)"
    start_worker live-good
    wait_until has_played live live-good
    arbiter cancel live
    expect_equal 0 "$(conduct live live-bad .games)"
    expect_exit 2 "could not be played again" arbiter bar live live-good
}

says_barred() { [[ $(run_field live message) == *barred* ]]; }

test_a_decided_sprt_is_decided_again_from_the_games_that_replace_the_discarded() {
    echo '{name: decided, seed: 1, players: [easy, random], sprt: {elo0: 0, elo1: 20}}' | arbiter run -
    local before
    before=$(figures decided)
    arbiter sql "UPDATE arbiter_data.games SET worker = 'gone' WHERE game_number % 7 = 3
        AND run_id = $(run_field decided id); INSERT INTO arbiter_data.workers (name) VALUES ('gone')"
    arbiter bar decided gone
    expect_equal "$before" "$(figures decided)"
    expect_exit 2 'no worker is named "nobody"' arbiter bar decided nobody
}

run_tests "$@"
