#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

server_pid() { head -n 1 "$ARBITER_HOME/postgres/data/postmaster.pid"; }
parent_of() { ps -o ppid= -p "$1" | tr -d ' '; }
is_gone() { [[ $(ps -o stat= -p "$1") != [^Z]* ]]; }
is_down() { flock --nonblock "$ARBITER_HOME/alive.lock" true; }

# Gives the test a home of its own, whose server is stopped however the test ends.
own_home() {
    ARBITER_HOME=$1
    trap 'end_started; arbiter db stop' EXIT
}

# Starts a command that uses the server until it is killed, and waits until it does.
start_user() {
    start user.log "$ARBITER" sql "SELECT pg_sleep(300)"
    wait_until is_sleeping
}
is_sleeping() { [[ $(query "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == 1 ]]; }

test_eight_first_runs_at_once_share_one_server_and_one_schema() {
    own_home "$PWD/new/home"
    local i pids=()
    for i in {1..8}; do
        start "$i.log" "$ARBITER" sql --csv "SELECT pg_postmaster_start_time(), count(*) FROM games"
        pids+=("$STARTED")
    done
    for i in "${pids[@]}"; do wait "$i"; done
    expect_equal 2 "$(sort -u ./*.log | wc -l)"
}

test_it_stays_for_its_last_user_and_stops_after_even_a_killed_one() {
    start_user
    local server
    server=$(server_pid)
    expect_exit 1 "other arbiter commands are using" arbiter db stop
    is_sleeping
    expect_equal "$server" "$(server_pid)"
    kill -KILL "$STARTED"
    wait_until is_down
    is_gone "$server"
    [[ ! -e $ARBITER_HOME/host ]] || fail "the home is still this host's"
}

test_start_pins_it_and_stop_returns_when_it_is_down() {
    query "SELECT 1"
    arbiter db stop
    cp -a "$ARBITER_HOME" other
    arbiter db start
    local server
    server=$(server_pid)
    # The server of another home, which is not pinned, shows how long one lingers.
    (
        own_home "$PWD/other"
        query "SELECT 1"
        wait_until is_down
    )
    expect_equal "$server" "$(server_pid)"
    expect_exit 0 "has stopped" arbiter db stop
    is_gone "$server"
    expect_exit 0 "was not running" arbiter db stop
}

test_stopping_creates_no_home() {
    ARBITER_HOME=$PWD/none expect_exit 0 "was not running" arbiter db stop
    [[ ! -e none ]] || fail "it made one"
}

test_committed_rows_outlast_the_killing_of_keeper_server_or_both() {
    arbiter db start
    arbiter sql "CREATE TABLE public.kept (n integer)"
    local server keeper victims count=0
    for victims in keeper server both; do
        arbiter sql "INSERT INTO kept VALUES (1)"
        server=$(server_pid)
        keeper=$(parent_of "$server")
        case $victims in
        keeper) kill -KILL "$keeper" ;;
        server) kill -KILL "$server" ;;
        both) kill -KILL "$server" "$keeper" || true ;;
        esac
        wait_until is_gone "$server"
        expect_equal $((++count)) "$(query "SELECT count(*) FROM kept")"
    done
    arbiter db stop
}

test_an_empty_or_reused_pid_file_does_not_block_a_start() {
    query "SELECT 1"
    local content
    for content in "" $$; do
        arbiter db stop
        printf %s "$content" | tee "$ARBITER_HOME"/postgres/{data/postmaster.pid,.s.PGSQL.5432.lock}
        expect_equal 1 "$(query "SELECT 1")"
    done
}

test_a_server_on_another_host_is_named_and_its_files_are_left() {
    own_home "$PWD/home"
    mkdir -p home/postgres/data
    echo node17 >home/host
    echo 4242 >home/postgres/data/postmaster.pid
    expect_exit 1 "on the host node17; work there, or share a database with --db" query "SELECT 1"
    expect_exit 1 node17 arbiter db stop
    expect_equal 4242 "$(server_pid)"
    rm home/host
}

test_data_of_another_version_is_not_upgraded() {
    own_home "$PWD/home"
    mkdir -p home/postgres/data
    echo 99 >home/postgres/data/PG_VERSION
    expect_exit 1 "written by PostgreSQL 99, which is not installed" query "SELECT 1"
    expect_equal PG_VERSION "$(ls home/postgres/data)"
}

test_a_home_that_cannot_be_made_says_what_to_do() {
    touch file
    ARBITER_HOME=file/home expect_exit 1 "Not a directory; set ARBITER_HOME" query "SELECT 1"
}

test_an_awkward_home_with_a_half_made_server_works_and_has_a_url() {
    mkdir -m 700 private
    own_home "private/it's a \"home\", 100% \$é/$(printf 'long%.0s' {1..40})"
    mkdir -p "$ARBITER_HOME/postgres/data.new"
    local url
    url=$(PATH=/nowhere arbiter db url)
    expect_equal 0 "$(psql -XAtc "SELECT count(*) FROM games" "$url")"
    expect_equal $'count\n0' "$(cd / && arbiter sql --db "$url" --csv "SELECT count(*) FROM games")"
    [[ $url =~ host=(/tmp/arbiter-[0-9]+/[0-9a-f]+) ]] || fail "no short path in $url"
    rm "${BASH_REMATCH[1]}"
}

test_an_ordinary_user_has_one_too() {
    ((EUID == 0)) || skip "the other tests have shown it"
    local place
    place=$(mktemp -d -p /tmp)
    cp "$ARBITER" "$place/arbiter"
    chown -R nobody "$place"
    as_nobody() {
        setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups \
            env -u ARBITER_HOME -u XDG_DATA_HOME HOME="$place" "$place/arbiter" "$@"
    }
    local answer owner
    answer=$(as_nobody sql --csv "SELECT count(*) FROM games" 2>&1) || true
    owner=$(stat -c %U:%a "$place/.local/share/arbiter/postgres") || true
    as_nobody db stop
    rm -r "$place"
    expect_equal $'count\n0' "$answer"
    expect_equal nobody:700 "$owner"
}

test_libpq_variables_do_not_affect_it() {
    arbiter db stop
    export PGHOST=$PWD PGPORT=1 PGUSER=x PGDATABASE=x PGSERVICE=x PGDATA=$PWD PGTZ=x PGSSLMODE=x \
        PGOPTIONS='-c fsync=off' PGCLIENTENCODING=LATIN1 LC_ALL=C
    expect_equal "é,on,on,\"\"" "$(query "SELECT chr(233), current_setting('fsync'),
        current_setting('synchronous_commit'), current_setting('listen_addresses')")"
}

test_it_shares_no_descriptor_or_terminal_with_whoever_started_it() {
    arbiter db stop
    # This would never end if the server kept any end of the pipe.
    arbiter db start 2>&1 7>&1 <&- | cat
    local server process
    server=$(server_pid)
    for process in "$server" "$(parent_of "$server")"; do
        [[ $(ps -o sid= -p "$process") -ne $(ps -o sid= -p $$) ]] || fail "Ctrl-C would reach it"
    done
    arbiter db stop
}

test_a_database_in_another_encoding_is_refused() {
    local url
    url=$(arbiter db url)
    arbiter sql "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0"
    expect_exit 1 "encoded in LATIN1" arbiter db migrate --db "$url&dbname=latin"
    arbiter db stop
}

test_a_newer_schema_stops_every_command() {
    local url
    url=$(arbiter db url)
    arbiter sql "CREATE DATABASE newer"
    export ARBITER_DB="$url&dbname=newer"
    expect_contains "$(arbiter db migrate)" "up to date"
    arbiter sql "INSERT INTO arbiter_data.migrations VALUES (999, '999_future')"
    expect_exit 1 "version 999, newer than" query "SELECT 1"
    arbiter db stop
}

test_the_url_of_another_database_is_printed_without_its_password() {
    expect_equal "postgresql://me@db.invalid/games" "$(arbiter db url --db postgresql://me@db.invalid/games)"
    expect_equal "postgresql:///?user=me&dbname=games&host=db.invalid" \
        "$(ARBITER_DB=postgresql://me:hunter2@db.invalid/games arbiter db url)"
}

test_bad_usage_is_explained() {
    expect_exit 2 'did you mean "stop"?' arbiter db stpo
    expect_exit 2 "is for the private server" arbiter db start --db postgresql://db.invalid
    expect_exit 2 "arbiter db start" arbiter keeper .
}

run_tests "$@"
