#!/usr/bin/env bash
# A server of the user's own, with passwords and TLS: certificates, readers, and keeping secrets.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"

PASSWORD='hunter2 @/%'
ENCODED='hunter2%20%40%2F%25'
SERVER=$(mktemp -d -p /tmp)
PROGRAMS=$(dirname "$(readlink -f "$(PATH=$PATH:$(printf '%s:' /usr/lib/postgresql/*/bin /usr/pgsql-*/bin) command -v initdb)")")
unset "${!PG@}" ARBITER_READER_PASSWORD

as_server() (
    cd "$SERVER" || exit
    ((EUID != 0)) || exec setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@"
    exec "$@"
)

# certify NAME: a key, and a certificate for db.test that is its own authority.
certify() {
    as_server openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 \
        -subj /CN=db.test -addext subjectAltName=DNS:db.test -keyout "$1.key" -out "$1.crt"
}

start_server() {
    ((EUID != 0)) || chown nobody "$SERVER"
    certify right && certify wrong &&
        as_server "$PROGRAMS/initdb" --no-sync --no-locale -E UTF8 -U admin data || return
    printf '%s\n' 'local all admin trust' 'hostssl all all 127.0.0.1/32 scram-sha-256' >"$SERVER/data/pg_hba.conf"
    for _ in {1..20}; do
        PORT=$((20000 + RANDOM % 10000))
        as_server "$PROGRAMS/pg_ctl" start -D data -l log -o "-h 127.0.0.1 -p $PORT -k $SERVER -F -l \
            -c ssl_cert_file=../right.crt -c ssl_key_file=../right.key" && return
    done
    return 1
}

stop_server() {
    as_server "$PROGRAMS/pg_ctl" stop -D data -m immediate >/dev/null
    rm -rf "$SERVER"
}

trap 'stop_server; clean_up' EXIT
start_server >"$SCRATCH/server.log" 2>&1 || fail "$(cat "$SCRATCH/server.log" "$SERVER/log")"
# With these, no name is ever looked up and no other server can be reached.
export PGHOSTADDR=127.0.0.1 PGPORT=$PORT
admin() { env -u PGHOSTADDR psql -XqAt -v ON_ERROR_STOP=1 -h "$SERVER" -U admin -d postgres "$@"; }
admin -c "CREATE ROLE keeper LOGIN CREATEROLE PASSWORD '$PASSWORD'" -c 'CREATE DATABASE games OWNER keeper' \
    -c 'CREATE DATABASE spare OWNER keeper' -c "ALTER SYSTEM SET log_statement = 'ddl'" \
    -c 'SELECT pg_reload_conf()' >/dev/null || fail "cannot set the server up"

# url_of USER[:PASSWORD] [DATABASE]
url_of() { echo "postgresql://$1@db.test:$PORT/${2:-games}?sslmode=verify-full&sslrootcert=$SERVER/right.crt"; }

ARBITER_DB=$(url_of "keeper:$ENCODED")
export ARBITER_DB
JOB=$SCRATCH/job.yaml
printf '%s\n' 'seed: 2' 'games: 6' 'players: [easy, random]' "openings: $DATA/books/clean.pgn" >"$JOB"
DIGEST=$(digest_of run "$JOB" 2>"$SCRATCH/run.log") || fail "$(cat "$SCRATCH/run.log")"

test_verify_full_accepts_the_right_certificate_and_no_other() {
    expect_equal t "$(query 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')"
    expect_exit 1 'certificate verify failed' arbiter status --db "${ARBITER_DB/right.crt/wrong.crt}"
    expect_exit 1 'does not match host name "other.test"' arbiter status --db "${ARBITER_DB/db.test/other.test}"
    expect_exit 1 'no pg_hba.conf entry' arbiter status --db "${ARBITER_DB/verify-full/disable}"
}

test_a_reader_reads_every_view_and_result() {
    echo 'hunter2 of a reader' | arbiter db reader 'An "Analyst"; --' --password-stdin
    arbiter index 1
    arbiter sql 'CREATE TABLE arbiter_data.later AS SELECT 7 AS n;
        CREATE VIEW arbiter.later AS TABLE arbiter_data.later'
    local views games
    views=$(query "SELECT string_agg('SELECT count(v) FROM ' || viewname || ' v', ';')
        FROM pg_views WHERE schemaname = 'arbiter'")
    games=$(arbiter export 1 --format pgn)
    export PGUSER='An "Analyst"; --' PGPASSWORD='hunter2 of a reader'
    ARBITER_DB=$(url_of '')
    arbiter sql "${views//\"/}"
    expect_equal "7,$PGUSER" "$(arbiter sql --json 'SELECT n, user FROM later' | jq -r '.[0] | "\(.n),\(.user)"')"
    expect_equal 6 "$(query "SELECT count(*) FROM games_reaching(1,
        'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -')")"
    expect_equal finished "$(run_field 1 state)"
    expect_equal "$DIGEST" "$(digest_of report 1)"
    expect_equal "$games" "$(arbiter export 1 --format pgn)"
    arbiter db backup mine.backup
    expect_equal 0 "$(grep -c 'of a reader' "$SERVER/log")"
    grep -q 'PASSWORD .SCRAM' "$SERVER/log"
}

test_a_reader_can_change_nothing() {
    ARBITER_READER_PASSWORD=hunter2 arbiter db reader looker
    arbiter db reader looker # This leaves the password alone.
    arbiter index 1
    ARBITER_DB=$(url_of looker:hunter2)
    local table tables
    tables=$(query "SELECT tablename FROM pg_tables WHERE schemaname = 'arbiter_data'")
    expect_contains "$tables" games
    for table in $tables; do
        expect_exit 2 'permission denied' arbiter sql "DELETE FROM arbiter_data.$table"
    done
    expect_exit 2 'permission denied' arbiter sql "UPDATE runs SET name = 'mine'"
    expect_exit 2 'permission denied' arbiter sql 'CREATE TABLE arbiter.mine ()'
    expect_exit 1 'permission denied' arbiter submit "$JOB"
    expect_exit 1 'permission denied' arbiter run "$JOB"
    expect_exit 1 'permission denied' arbiter extend 1 --games 2
    expect_exit 1 'permission denied' arbiter delete 1
    expect_exit 1 'permission denied' arbiter import "$DATA/books/clean.pgn"
    expect_exit 1 'needs CREATEROLE' arbiter db reader friend
    arbiter sql 'CREATE TEMPORARY TABLE mine (id integer);
        CREATE TRIGGER borrowed AFTER INSERT ON mine
            FOR EACH ROW EXECUTE FUNCTION arbiter_data.discard_position_index();
        INSERT INTO mine VALUES (1)'
    expect_equal 1 "$(query 'SELECT count(*) FROM arbiter_data.position_indexes')"
}

test_a_role_that_can_write_or_a_bad_password_is_refused() {
    admin -c 'CREATE ROLE deputy NOINHERIT IN ROLE keeper'
    local role
    for role in keeper admin deputy; do
        ARBITER_READER_PASSWORD=other expect_exit 2 'can write here' arbiter db reader $role
    done
    expect_exit 2 'of 1 to 1000 bytes' arbiter db reader new --password-stdin </dev/null
    expect_exit 2 'of 1 to 1000 bytes' arbiter db reader new --password-stdin </dev/zero
    expect_exit 2 'of 1 to 63 bytes' arbiter db reader "$(printf 'x%.0s' {1..64})"
    expect_equal 0 "$(query "SELECT count(*) FROM pg_roles WHERE rolname = 'new'")"
}

test_a_restore_keeps_the_owner_and_the_readers_of_its_database() {
    arbiter db backup file
    ARBITER_DB=$(url_of "keeper:$ENCODED" spare)
    ARBITER_READER_PASSWORD=hunter2 arbiter db reader early
    env -u PGHOSTADDR "$ARBITER" db restore file --db "host=$SERVER user=admin dbname=spare"
    expect_equal "$DIGEST" "$(digest_of report 1 --db "$(url_of early:hunter2 spare)")"
    arbiter delete 1
}

expect_no_password() { ! grep -a hunter2 "$@" || fail "a password is shown"; }

# The command lines of a process's children.
children_of() { ps -ww -o args= --ppid "$1"; }
# A tool is first asked for its version, and that child is soon gone.
has_child() { [[ $(children_of "$1" | grep -v -e --version) == *"$2"* ]]; }

# watch_child DATABASE CHILD ARGUMENTS...: holds a command up with a lock, and notes its children.
watch_child() {
    lock "$1"
    start held.log "$ARBITER" "${@:3}"
    wait_until has_child "$STARTED" "$2"
    children_of "$STARTED" >>shown.log
}

is_locked() { [[ $(admin -c "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == 1 ]]; }

# lock DATABASE: until unlock, no game in it can be read or written.
lock() {
    start lock.log admin -d "$1" -c 'LOCK arbiter_data.games; SELECT pg_sleep(100)'
    wait_until is_locked
}

unlock() { admin -c "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"; }

let_finish() {
    unlock
    wait "$STARTED"
    cat held.log >>shown.log
}

tells_of_refusal() {
    [[ $(curl -qs --noproxy '*' "$1"/{health,metrics} | tee -a shown.log) == *'authentication failed'* ]]
}

# expect_discretion URL: the commands work with it, and then fail, and never show the password.
expect_discretion() {
    export ARBITER_DB=$1
    {
        arbiter db url
        arbiter db migrate
        arbiter status --json
        arbiter report 1
        arbiter export 1 --format json
    } >shown.log 2>&1
    watch_child games pg_dump db backup file
    let_finish
    watch_child games worker run "$JOB"
    let_finish

    start broker.log "$ARBITER" broker --listen ipc://broker.sock --metrics 0 --log-level debug
    wait_until grep -q 'serving the queue' broker.log
    local url
    url=$(grep -o 'http://[^/]*' broker.log)
    admin -c "ALTER ROLE keeper PASSWORD 'changed'" \
        -c "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'keeper'"
    wait_until tells_of_refusal "$url"
    local command
    for command in status 'db backup file' 'db restore file' 'db reader r' 'broker --listen ipc://b'; do
        # shellcheck disable=SC2086
        arbiter $command 2>>shown.log && fail "$command worked"
    done
    admin -c "ALTER ROLE keeper PASSWORD '$PASSWORD'"
    expect_no_password shown.log broker.log
}

test_no_password_in_a_url_is_shown() { expect_discretion "$ARBITER_DB"; }

test_no_password_among_keys_and_values_is_shown() {
    expect_discretion "host=db.test user=keeper password='$PASSWORD' dbname=games"
}

test_no_password_from_the_environment_is_shown() {
    PGPASSWORD=$PASSWORD expect_discretion "$(url_of keeper)"
}

test_an_interrupted_backup_leaves_no_file() {
    mkdir place
    watch_child games pg_dump db backup place/file
    local status=0
    kill "$STARTED"
    wait "$STARTED" || status=$?
    unlock
    expect_equal 130, "$status,$(ls -A place)"
}

test_no_password_is_on_the_command_lines_of_a_restore() {
    arbiter db backup file
    ARBITER_DB=$(url_of "keeper:$ENCODED" third)
    admin -c 'CREATE DATABASE third OWNER keeper'
    arbiter db migrate
    watch_child third psql db restore file
    let_finish
    expect_no_password shown.log
}

test_a_url_in_the_wrong_place_is_quoted_without_its_password() {
    local url
    for url in "$ARBITER_DB" 'user=keeper password = hunter2' "$(url_of "keeper:hunter2-$(printf 'x%.0s' {1..99})")"; do
        arbiter "--db=$url" status || true
        arbiter db "$url" || true
        arbiter db migrate "$url" || true
        arbiter report "$url" || true
        arbiter report 1 "$url" || true
        arbiter db restore "$url" || true
        arbiter run "$url" || true
    done 2>shown.log
    expect_equal 21 "$(grep -cF '***' shown.log)"
    expect_no_password shown.log
}

run_tests "$@"
