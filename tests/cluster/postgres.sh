# shellcheck shell=bash
# A PostgreSQL server that a test may kill, and that nothing starts again behind its back. Source it
# after harness.sh. Its folder is apart from SCRATCH, which the server's account may not enter.

SERVER=$(mktemp -d -p /tmp)
trap 'rm -rf "$SERVER"; clean_up' EXIT
PROGRAMS=$(PATH=$PATH:$(printf '%s:' /usr/lib/postgresql/*/bin /usr/pgsql-*/bin) command -v initdb)
PROGRAMS=$(dirname "$(readlink -f "$PROGRAMS")")
# Debian's psql on PATH is a Perl script, which takes several times as long to start.
PSQL=$(PATH=$PROGRAMS:$PATH command -v psql)
AS_SERVER=(env -C "$SERVER")
if ((EUID == 0)); then
    chown nobody "$SERVER"
    AS_SERVER+=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
fi
unset "${!PG@}"
export ARBITER_DB="host=$SERVER user=admin dbname=postgres"

# make_server [INITDB OPTIONS...]. What a killed process wrote is kept without fsync.
make_server() {
    "${AS_SERVER[@]}" "$PROGRAMS/initdb" --no-sync --no-locale -E UTF8 -U admin -A trust \
        -D data "$@" >/dev/null
    printf '%s\n' "unix_socket_directories = '$SERVER'" "listen_addresses = ''" 'fsync = off' \
        'shared_buffers = 16MB' 'dynamic_shared_memory_type = mmap' >>"$SERVER/data/postgresql.conf"
}

# start_server [WRAPPER...]: does not wait for it. Its process id is left in POSTMASTER. It has
# shared memory of its own, so that none is left behind when it is killed.
# shellcheck disable=SC2120
start_server() {
    "$@" unshare --ipc "${AS_SERVER[@]}" "$PROGRAMS/postgres" -D data >>postgres.log 2>&1 &
    export POSTMASTER=$!
}

# Kills it and all its children at one stroke.
kill_server() {
    local children pid
    [[ -n ${POSTMASTER:-} ]] || return 0
    kill -STOP "$POSTMASTER" 2>/dev/null || true
    mapfile -t children < <(pgrep -P "$POSTMASTER")
    kill -KILL "$POSTMASTER" "${children[@]}" 2>/dev/null || true
    wait "$POSTMASTER" 2>/dev/null || true
    for pid in "${children[@]}"; do wait_until is_gone "$pid"; done
    POSTMASTER=
}

# ask SQL: the row, with spaces between its values. Cheaper than `query`, and fails if it is down.
ask() { "$PSQL" -XqAt -F ' ' -d "$ARBITER_DB" -c "$1" 2>/dev/null; }

server_answers() { ask SELECT >/dev/null; }
