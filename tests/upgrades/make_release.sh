#!/usr/bin/env bash
# Usage: make_release.sh
# Fills releases/VERSION with what build/arbiter stores and the names that it offers, for the tests
# of every later release. A new folder starts with the inputs and job keys of the one before.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"
# shellcheck source=tests/upgrades/release.sh
source "$ROOT/tests/upgrades/release.sh"
# shellcheck source=tests/upgrades/names.sh
source "$ROOT/tests/upgrades/names.sh"

read -r _ VERSION _ < <(arbiter --version)
RELEASE=$RELEASES/$VERSION
INPUTS=$RELEASE/inputs

# Each job is played whole, and again as NAME-unfinished, which must end with the same digest. The
# first of these are left at half their games, and the others cut off before their last commit.
EXTENDED=(tournament sprt othello simulation whatif engine)
KILLED=(sweep validation)

start_cluster() {
    start_broker
    start_worker one --trust-jobs
}

store_finished_runs() {
    local name
    for name in "${EXTENDED[@]}" "${KILLED[@]}"; do
        arbiter wait "$(arbiter submit "$INPUTS/$name.yaml" --tag "release=$VERSION")"
    done
    arbiter import "$INPUTS/imported.pgn"
    arbiter index tournament
}

half_of() { echo $(($(sed -n 's/^games: //p' "$INPUTS/$1.yaml") / 2)); }
submit_twin() { arbiter submit "$INPUTS/$1.yaml" --set "name=$1-unfinished" "${@:2}"; }

store_unfinished_runs() {
    local name
    for name in "${EXTENDED[@]}"; do arbiter wait "$(submit_twin "$name" --games "$(half_of "$name")")"; done
    sql_script -c "CREATE FUNCTION public.hold() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_sleep(600); RETURN NEW; END';
        CREATE TRIGGER hold BEFORE UPDATE ON arbiter_data.runs FOR EACH ROW
            WHEN (NEW.games_stored = NEW.games_planned AND OLD.games_stored < NEW.games_stored)
            EXECUTE FUNCTION public.hold()"
    for name in "${KILLED[@]}"; do
        end_cluster
        start_cluster
        submit_twin "$name"
        wait_until is_at_gate
        end_cluster
        sql_script -c "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
        wait_until is_state last queued
        arbiter pause last
    done
    sql_script -c 'DROP FUNCTION public.hold CASCADE'
    for name in "${EXTENDED[@]}"; do arbiter extend "$name-unfinished" --games "$(half_of "$name")" --detach; done
}

end_cluster() {
    kill -KILL "$BROKER" "$STARTED" 2>/dev/null || true
    wait "$BROKER" "$STARTED" 2>/dev/null || true
}

# sit_down REPLY OPTIONS...: plays 1. e4, and waits for the reply.
sit_down() {
    term_start 100 24 "$ARBITER" play chess --name Guest --color white --seed 1 --pause 0 --opponent easy "${@:2}"
    term_await "White to move"
    term_keys e4 Enter
    term_await "Last move $1"
}

leave() {
    term_keys q "$@"
    term_await_exit 0
}

play_at_the_terminal() {
    sit_down 1...
    term_keys r y
    term_await "Stored as game"
    leave
    sit_down 1...
    leave s
    sit_down '1... e6' --tree "$INPUTS/chess-tree.json" --mode specific-defense --defense french
    term_keys l t
    leave s
    mkdir "$RELEASE/home"
    (cd "$ARBITER_HOME" && cp --parents terminal.json saves/chess/[0-9]* "$RELEASE/home")
    sed -i "s|$INPUTS|/inputs|g" "$RELEASE"/home/saves/chess/*
}

forget_this_machine() {
    sql_script -v "inputs=$INPUTS" <<'SQL'
UPDATE arbiter_data.workers SET host = 'host';
UPDATE arbiter_data.runs SET owner = 'host-1' WHERE owner IS NOT NULL;
UPDATE arbiter_data.runs SET job = replace(job::text, :'inputs', '/inputs')::json;
UPDATE arbiter_data.validated_trees SET origin = replace(origin, :'inputs', '/inputs');
DELETE FROM arbiter_data.live_runs;
SQL
}

# The settings and backslash commands that pg_dump writes differ between its versions.
dump_rows() {
    pg_dump --data-only --schema=arbiter_data "$ARBITER_DB" |
        sed -n -e '/^COPY .*FROM stdin;$/,/^\\\.$/p' -e '/^SELECT pg_catalog.setval/p'
}

record_database() {
    (cd "$ROOT/schema/migrations" && sha256sum -- *.sql) >"$RELEASE/migrations.sha256"
    dump_rows >"$RELEASE/database.sql"
    arbiter db backup - | gzip -9n >"$RELEASE/database.backup.gz"
    sql_script -F ' ' -c "SELECT table_name, string_agg(column_name, ',' ORDER BY ordinal_position)
        FROM information_schema.columns WHERE table_schema = 'arbiter' GROUP BY 1 ORDER BY 1" |
        hash_views >"$RELEASE/views.txt"
    all_reports | jq -c . >"$RELEASE/reports.jsonl"
    printf '%s\n' "${EXTENDED[@]}" "${KILLED[@]}" >"$RELEASE/resumable.txt"
}

record_keys() {
    arbiter keys init "$RELEASE/keys"
    arbiter keys add "$RELEASE/keys" lab
    find "$RELEASE/keys" -type f -exec sed -i '1i #   A throw-away key for tests. It is public: never use it.' {} +
}

test_the_release_is_recorded() {
    local latest
    latest=$(printf '%s\n' "$RELEASES"/* | sort -V | tail -n 1)
    [[ -d $RELEASE ]] || { mkdir "$RELEASE" && cp -r "$latest"/{inputs,job_keys} "$RELEASE"; }
    [[ ! -e $RELEASE/names.txt ]] || fail "$VERSION is recorded already; if it is not yet released, delete its names.txt"
    rm -rf "${RELEASE:?}"/{home,keys}
    use_blank_database
    start_cluster
    store_finished_runs
    store_unfinished_runs
    play_at_the_terminal
    forget_this_machine
    record_database
    record_keys
    public_names "$RELEASE" >sorted
    join_names <sorted >"$RELEASE/names.txt"
}

keep_database
run_tests test_the_release_is_recorded
