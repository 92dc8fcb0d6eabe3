#!/usr/bin/env bash
# db backup and db restore.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

cd "$SCRATCH" || exit
URL=$(arbiter db url 2>/dev/null)
GAMES=600
GOOD=$SCRATCH/good.backup
JOB=$SCRATCH/job.yaml
printf '%s\n' 'seed: 4' "games: $GAMES" 'players: [easy, random]' "openings: $DATA/books/clean.pgn" >"$JOB"
DIGEST=$(digest_of run "$JOB" 2>/dev/null) || fail "the first run failed"
arbiter db backup "$GOOD" 2>/dev/null || fail "the first backup failed"
arbiter sql 'CREATE DATABASE spare' 2>/dev/null || fail "cannot create a database"

# From here on, commands use a database on the same server that has not even a schema.
use_blank_database() {
    export ARBITER_DB=$URL\&dbname=spare
    psql -Xq "$ARBITER_DB" -c 'SET client_min_messages = error;
        DROP SCHEMA IF EXISTS arbiter, arbiter_data, public CASCADE; CREATE SCHEMA public'
}

# seal FILE VERSION: ends an archive as the manual describes.
seal() {
    printf '\narbiter-backup format=1 schema=%06d sha256=' "$2" >>"$1"
    local sum
    sum=$(sha256sum <"$1")
    echo "${sum%% *}" >>"$1"
}

archive_of() { head -c -111 "$1"; }
schema_version() { query 'SELECT max(version) FROM arbiter_data.migrations'; }

test_a_backup_in_mid_commit_is_whole_and_its_run_resumes_to_the_same_digest() {
    use_blank_database
    arbiter run "$JOB" --games 10
    close_gate
    start run.log "$ARBITER" extend last --games $((GAMES - 10)) --concurrency 1
    wait_until is_at_gate
    arbiter db backup middle.backup
    open_gate
    wait "$STARTED"
    use_blank_database
    close_gate && open_gate # The backup has the gate's trigger, which needs its function.
    arbiter db restore middle.backup
    expect_equal paused,10,10 "$(query 'SELECT state, games_stored, (SELECT count(*) FROM games) FROM runs')"
    expect_equal "$DIGEST" "$(digest_of resume last)"
    expect_whole last "$GAMES"
    expect_equal 2 "$(arbiter submit "$JOB")"
}

test_a_backup_is_private_and_a_failed_one_leaves_the_old_file() {
    echo old >file && chmod 644 file
    (ulimit -f 20 && expect_exit 1 'cannot write to file: File too large' arbiter db backup file)
    expect_equal file,old "$(ls -A),$(cat file)"
    arbiter db backup file
    (umask 0 && arbiter db backup new)
    expect_equal '600 600' "$(stat -c %a file new | xargs)"
    expect_contains "$(pg_restore --list file)" 'TABLE DATA arbiter_data games'
    expect_exit 2 'cannot write to missing/file' arbiter db backup missing/file
    expect_exit 2 'db backup needs FILE' arbiter db backup
}

test_a_restore_never_overwrites_runs_or_what_depends_on_them() {
    expect_exit 2 'has runs (1), which a restore never overwrites; restore into an empty' \
        arbiter db restore "$GOOD"
    use_blank_database
    arbiter sql 'CREATE VIEW public.mine AS SELECT * FROM games; CREATE TABLE public.notes AS SELECT 7'
    expect_exit 2 'view public.mine depends on' arbiter db restore "$GOOD"
    arbiter sql 'DROP VIEW mine'
    arbiter db restore "$GOOD"
    expect_equal "$DIGEST,7" "$(digest_of report last),$(query 'TABLE notes')"
}

test_a_damaged_or_newer_backup_is_refused_and_changes_nothing() {
    use_blank_database
    local state="SELECT count(*), 'arbiter.runs'::regclass::oid FROM runs" before
    before=$(query "$state")
    head -c -1 "$GOOD" >short
    expect_exit 2 'cannot restore short: it is cut short' arbiter db restore short
    LC_ALL=C sed 's/priority integer DEFAULT 0/priority integer DEFAULT 1/' "$GOOD" >changed
    expect_exit 2 'it is damaged' arbiter db restore changed
    expect_exit 2 'it is not a backup' arbiter db restore "$JOB"
    expect_exit 2 'it is not a file' arbiter db restore /dev/zero
    expect_exit 2 'cannot read missing' arbiter db restore missing
    archive_of "$GOOD" >newer && seal newer 999
    expect_exit 2 'version 999, newer than' arbiter db restore newer
    { archive_of "$GOOD" && printf '\narbiter-backup schema=000016 sha256=%064d\n' 0; } >unreleased
    expect_exit 2 'made by a development build' arbiter db restore unreleased
    # These two pass the seal, and fail with most of the work done.
    head -c -5000 "$GOOD" >resealed && seal resealed "$(schema_version)"
    expect_exit 1 'pg_restore failed' arbiter db restore resealed
    archive_of "$GOOD" >mislabelled && seal mislabelled 1
    expect_exit 1 'already exists' arbiter db restore mislabelled
    expect_equal "$before" "$(query "$state")"
}

test_a_backup_of_the_first_schema_is_migrated() {
    use_blank_database
    psql -Xq -v ON_ERROR_STOP=1 "$ARBITER_DB" -c 'CREATE SCHEMA arbiter; CREATE SCHEMA arbiter_data;
        CREATE TABLE arbiter_data.migrations (version integer PRIMARY KEY, name text,
            applied_at timestamptz)' \
        -f "$ROOT/schema/migrations/001_runs.sql" \
        -c "INSERT INTO arbiter_data.migrations VALUES (1, '001_runs');
            INSERT INTO arbiter_data.runs (token, name, kind, game, plan_version, bots_version,
                state, local, items_planned, games_planned)
            VALUES (1, 'old', 'tournament', 'chess', 1, 1, 'paused', true, 2, 2)"
    pg_dump --format=custom "$ARBITER_DB" >old && seal old 1
    use_blank_database
    local columns="SELECT table_schema, table_name, column_name, data_type
        FROM information_schema.columns WHERE table_schema LIKE 'arbiter%' ORDER BY 1, 2, 3" fresh
    fresh=$(query "$columns" && schema_version)
    arbiter db restore old
    expect_equal "$fresh" "$(psql -XAt --csv "$ARBITER_DB" -c "$columns" \
        -c 'SELECT max(version) FROM arbiter_data.migrations')"
    expect_equal old "$(query 'SELECT name FROM runs')"
}

test_each_restore_raises_epochs_beyond_those_of_the_last_and_a_live_broker_goes_on() {
    use_blank_database
    arbiter submit "$JOB"
    arbiter db backup queued.backup
    start_broker
    local epoch='SELECT epoch FROM arbiter_data.runs' held
    for _ in 1 2; do
        wait_until is_state 1 running
        held=$(query "$epoch")
        arbiter cancel 1
        wait_until arbiter delete 1
        arbiter db restore queued.backup
        (($(query "$epoch") > held + 1000)) || fail "the epoch is not well beyond $held"
    done
    start_worker one
    expect_equal "$DIGEST" "$(digest_of wait 1 --timeout 1m)"
}

test_an_ordinary_user_restores_to_a_private_server_and_backs_it_up() {
    local place user=()
    place=$(mktemp -d -p /tmp)
    cp "$ARBITER" "$GOOD" "$place"
    if ((EUID == 0)); then
        chown -R nobody "$place"
        user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
    fi
    as_user() { "${user[@]}" env HOME="$place" ARBITER_HOME="$place/home" "$place/arbiter" "$@"; }
    local answer
    answer=$({ as_user db restore "$place/good.backup" && as_user db backup - >again &&
        as_user report last --json; } 2>said.log) || true
    as_user db stop
    rm -rf "$place"
    expect_equal "$DIGEST" "$(jq -r .digest <<<"$answer")"
    use_blank_database
    arbiter db restore again
    expect_equal "$DIGEST" "$(digest_of report last)"
}

run_tests "$@"
