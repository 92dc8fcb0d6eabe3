#!/usr/bin/env bash
# What each release stored opens whole in this one.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"
# shellcheck source=tests/upgrades/release.sh
source "$ROOT/tests/upgrades/release.sh"
keep_database

for_each_release() {
    for RELEASE in "$RELEASES"/*; do
        echo "release ${RELEASE##*/}"
        "$1"
    done
}

check_hashes() { (cd "$ROOT/schema/migrations" && sha256sum --check --quiet "$RELEASE/migrations.sha256"); }
test_no_released_migration_is_edited() { for_each_release check_hashes; }

expect_recorded_views() {
    hash_views <"$RELEASE/views.txt" >views.txt
    diff "$RELEASE/views.txt" views.txt
}

# A report may gain keys and be reworded, but keeps every figure.
expect_recorded_reports() {
    all_reports >reports.json
    expect_equal "" "$(jq -nr --slurpfile old "$RELEASE/reports.jsonl" --slurpfile new reports.json '
        $old | paths(type | IN("number", "string", "boolean")) as $path
        | select($path[-1] | IN("message", "remark") | not)
        | getpath($path) as $was | ($new | getpath($path)) as $is
        | select($was != $is and (([$was, $is] | all(type == "number")) and ($was - $is | fabs) < 1e-9 | not))
        | "\($path): was \($was), is \($is)"')"
}

expect_whole_exports() {
    local id stored
    for id in $(sql_script -c "SELECT id FROM arbiter.runs WHERE name !~ 'unfinished' ORDER BY id"); do
        arbiter export "$id"
    done >games.txt
    stored=$(jq -s 'map(.run | select(.state == "finished").games_stored) | add' "$RELEASE/reports.jsonl")
    expect_equal "$stored" "$(grep -cE '^(\[Event |\(;GM)' games.txt)"
    expect_contains "$(<games.txt)" '1. f3 {-0.50/8'
}

expect_undisturbed_digests() {
    local name
    while read -r name; do
        arbiter resume "$name-unfinished" --concurrency 1 --json </dev/null
    done <"$RELEASE/resumable.txt" >resumed.json
    expect_equal "$(wc -l <"$RELEASE/resumable.txt") finished" \
        "$(jq -nr --slurpfile old "$RELEASE/reports.jsonl" '[inputs | . as $resumed | $old[]
            | select(.run.name + "-unfinished" == $resumed.run.name and .digest == $resumed.digest)
            | $resumed.run.state] | "\(length) \(unique | add)"' resumed.json)"
}

open_database() {
    load_release "$RELEASE"
    arbiter db migrate
    expect_recorded_views
    expect_recorded_reports
    expect_whole_exports
    expect_equal 6 "$(query "SELECT count(*) FROM runs, games_reaching(id,
        'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -') WHERE name = 'tournament'")"
    expect_undisturbed_digests
    expect_runs_of_other_versions_to_be_read_but_not_played
}

expect_runs_of_other_versions_to_be_read_but_not_played() {
    local digest
    digest=$(digest_of report whatif)
    sql_script -c 'UPDATE arbiter_data.runs SET plan_version = 0, bots_version = 0;
        UPDATE arbiter_data.game_totals SET digest = NULL, duplicates = NULL'
    expect_exit 1 'run its job afresh' arbiter extend whatif --games 1
    expect_equal "$digest" "$(digest_of report whatif)"
    expect_contains "$(arbiter export whatif)" '[Alternative "c8=R"]'
}

test_its_database_is_reported_exported_and_resumed() { for_each_release open_database; }

restore_backup() {
    use_blank_database
    gunzip <"$RELEASE/database.backup.gz" >backup
    arbiter db restore backup
    expect_recorded_views
}

test_its_backup_is_restored() { for_each_release restore_backup; }

resume_saves() {
    rm -rf "$ARBITER_HOME/saves"
    cp -r "$RELEASE"/home/* "$ARBITER_HOME"
    term_start 100 24 "$ARBITER" play chess --resume 1 --pause 0
    term_await "Last move 1..."
    term_await Guest
    term_keys q s
    term_await_exit 0
    term_start 100 24 "$ARBITER" play chess --resume 2 --pause 0
    term_await "Last move 1... e6"
    term_keys d4 Enter
    term_await "Last move 2... d5"
    # Without a mode, a drill has the one in the preferences.
    term_start 100 24 "$ARBITER" play chess --tree "$RELEASE/inputs/chess-tree.json" --pause 0
    term_await French
    term_keys q
    term_await_exit 0
}

test_its_saved_games_and_preferences_are_taken_up() { for_each_release resume_saves; }

join_with_keys() {
    rm -rf keys
    cp -r "$RELEASE/keys" keys
    chmod -R go= keys
    start broker.log "$ARBITER" broker --listen 'tcp://127.0.0.1:*' --keys keys
    wait_until grep -q 'listening on' broker.log
    start worker.log "$ARBITER" worker --name old --concurrency 1 --key keys/lab.key \
        --broker "$(grep -om 1 'tcp://[^ ]*' broker.log)"
    wait_until has_joined old
    end_started
}

test_its_keys_admit_a_worker() { for_each_release join_with_keys; }

run_tests "$@"
