#!/usr/bin/env bash
# Outside engines in stored runs: who may run them, which build played, and what became of faults.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

STOCKFISH=$(command -v stockfish) || fail "stockfish is not installed"

# job NAME PLAYER [LINES...]: that player against `easy`, in short games.
job() {
    printf '%s\n' 'seed: 1' 'adjudication: {max_plies: 6}' "players: [$2, easy]" "${@:3}" >"$1.yaml"
}

of_run() { query "$2 WHERE run_id = $(run_field "$1" id) ${3:-}"; }

says() { [[ $(run_field "$1" message) == *"$2"* ]]; }

# wrapper FILE REMARK: Stockfish under a file, and so a hash, of its own.
wrapper() {
    printf '#!/bin/sh\n# %s\nexec %s\n' "$2" "$STOCKFISH" >"$1.new"
    chmod +x "$1.new"
    mv "$1.new" "$1"
}

# toy FILE ON_GO: an engine that runs the shell code ON_GO when it is asked for a move.
toy() {
    cat >"$1" <<END
#!/bin/sh
while read -r word _; do
    case \$word in
    uci) printf 'id name Toy\nuciok\n' ;;
    isready) echo readyok ;;
    go) $2 ;;
    quit) exit ;;
    esac
done
END
    chmod +x "$1"
}

test_a_repeatable_engine_gives_one_digest_and_its_thoughts_are_stored() {
    job fish '{command: stockfish, nodes: 300, repeatable: true, options: {Hash: 1}}' 'games: 6'
    expect_equal "$(digest_of run fish.yaml --concurrency 1)" "$(digest_of run fish.yaml --concurrency 3)"
    expect_equal "true,$(sha256sum <"$STOCKFISH" | cut -c1-64),1" "$(of_run fish "SELECT
        (engine_name LIKE 'Stockfish%')::text, sha256, options->>'Hash' FROM players" "AND sha256 <> ''")"
    expect_equal "" "$(of_run fish "SELECT ply FROM moves" "AND player = 'stockfish' AND
        source = 'player' AND num_nulls(coalesce(score, mate), depth, nodes, time_us) > 0")"
}

test_an_engine_that_cannot_play_is_found_before_a_run_is_stored() {
    job unplayed '{command: stockfish, depth: 1, options: {Hsah: 1}}'
    expect_exit 2 'did you mean "Hash"' arbiter check unplayed.yaml
    expect_exit 2 'did you mean "Hash"' arbiter run unplayed.yaml
    job unplayed '{command: ./missing, depth: 1}'
    expect_exit 2 missing arbiter run unplayed.yaml
    expect_equal 0 "$(query "SELECT count(*) FROM runs WHERE name = 'unplayed'")"
}

test_a_worker_runs_the_program_of_a_job_only_if_it_trusts_jobs() {
    job trust '{command: stockfish, depth: 1}' 'games: 2'
    start_broker
    start_worker wary
    arbiter submit trust.yaml
    wait_until says trust "--trust-jobs"
    expect_contains "$(arbiter status trust)" "no worker can play stockfish"
    start_worker trusting --trust-jobs
    arbiter wait trust --timeout 1m
    expect_equal trusting "$(of_run trust "SELECT DISTINCT worker FROM games")"
}

test_each_game_goes_to_a_worker_whose_catalogue_has_its_engine() {
    echo 'red: {command: stockfish}' >red.yaml
    echo 'blue: {command: stockfish}' >blue.yaml
    job split '{engine: red}, {engine: blue}' 'rounds: 2' 'each: {depth: 1}'
    start_broker
    start_worker has-red --engines red.yaml
    start_worker has-blue --engines blue.yaml
    arbiter submit split.yaml
    wait_until has_games split 8
    wait_until says split "no one worker can play both red and blue"
    expect_equal $'blue,has-blue\nred,has-red' \
        "$(of_run split "SELECT DISTINCT white, worker FROM games" "AND white <> 'easy' ORDER BY 1")"
    cat red.yaml blue.yaml >both.yaml
    start_worker has-both --engines both.yaml
    arbiter wait split --timeout 1m
    expect_whole split 12
}

test_an_untrusted_job_cannot_make_an_engine_write_a_file() {
    echo 'fish: {command: stockfish}' >engines.yaml
    job sly "{engine: fish, depth: 1, options: {Debug Log File: $PWD/written}}" 'games: 2'
    start_broker
    start_worker one --engines engines.yaml
    arbiter submit sly.yaml
    wait_until says sly "Debug Log File"
    [[ ! -e written ]] || fail "the file was written"
    arbiter cancel sly
}

test_a_changed_file_is_refused_until_it_is_allowed() {
    wrapper dev first
    job changed '{command: ./dev, depth: 1}' 'games: 2'
    arbiter run changed.yaml
    local first
    first=$(sha256sum <dev | cut -c1-64)
    wrapper dev second
    expect_exit 1 "--allow-changed" arbiter extend changed --games 2

    start_broker
    start_worker one --trust-jobs
    arbiter resume changed --detach
    wait_until says changed "is not the one that the run has had"
    expect_equal 2 "$(run_field changed games_stored)"
    arbiter resume changed --allow-changed
    expect_equal "$(sha256sum <dev | cut -c1-64),{$first}" \
        "$(of_run changed "SELECT sha256, earlier_sha256 FROM players" "AND player = 'dev'")"
}

test_a_fault_costs_its_game_and_is_stored_with_what_the_engine_said() {
    toy frail 'echo "last words" >&2; exit 3'
    job frail '{command: ./frail, depth: 1}' 'games: 4'
    arbiter run frail.yaml
    expect_equal "frail,crash,4,true" "$(of_run frail "SELECT player, kind, count(*),
        bool_and(scored AND detail LIKE '%last words%')::text FROM faults" "GROUP BY 1, 2")"
    expect_equal 4 "$(of_run frail "SELECT losses FROM standings" "AND player = 'frail'")"
}

test_ten_faults_in_a_row_fail_a_local_run_with_the_cause() {
    toy cheat 'echo bestmove a1a1'
    job cheat '{command: ./cheat, depth: 1}' 'games: 100'
    expect_exit 1 "10 games in a row" arbiter run cheat.yaml --concurrency 1
    is_state cheat failed
    expect_equal 10 "$(of_run cheat "SELECT count(*) FROM faults" "AND kind = 'illegal_move'")"
}

test_a_game_during_which_the_worker_was_suspended_is_played_again() {
    # The first time, it stops its worker for longer than it has on its clock.
    # shellcheck disable=SC2016
    toy napper 'mkdir napped 2>&- && kill -STOP $PPID && sleep 2.2 && kill -CONT $PPID; echo bestmove e2e4'
    job napper '{command: ./napper, tc: 2}' 'games: 1' 'colors: fixed' 'openings: none'
    arbiter run napper.yaml --set adjudication.max_plies=1 2>said
    expect_contains "$(cat said)" "is played again"
    expect_equal "e4,max_plies" "$(of_run napper "SELECT moves, termination FROM games")"
}

test_no_engine_outlives_a_killed_worker() {
    # shellcheck disable=SC2016
    toy hanger 'sleep 600 & echo $$ $! >pids.new; mv pids.new pids; wait'
    job hanger '{command: ./hanger, depth: 1}' 'games: 2'
    start_broker
    start_worker one --trust-jobs
    arbiter submit hanger.yaml
    wait_until test -e pids
    kill -KILL "$STARTED"
    local engine child
    read -r engine child <pids
    wait_until is_gone "$engine"
    wait_until is_gone "$child"
    arbiter cancel hanger
    expect_equal 0 "$(run_field hanger games_stored)"
}

test_each_game_can_have_its_conversation_in_a_file() {
    job logged '{command: stockfish, depth: 1}' 'games: 2'
    arbiter run logged.yaml --engine-log logs --concurrency 1
    local said
    said=$(cat "logs/run-$(run_field logged id)-game-2.log")
    for part in uciok ucinewgame "go depth 1" bestmove; do expect_contains "$said" "$part"; done
}

run_tests "$@"
