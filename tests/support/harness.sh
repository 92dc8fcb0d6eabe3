# shellcheck shell=bash
# For tests that use the program as a user does. Source this file, define functions named test_*,
# and end with `run_tests "$@"`; names given on the command line run alone. Each test starts in an
# empty folder and stops at its first failing command. A file's tests share one ARBITER_HOME.
set -uo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export DATA=$ROOT/tests/data
ARBITER=${ARBITER:-$ROOT/build/arbiter}
# Misbehaves as its arguments say: see tests/scripted/script.h.
export SCRIPTED_ENGINE=${SCRIPTED_ENGINE:-${ARBITER%/*}/tests/scripted_engine}
SCRATCH=$(mktemp -d)
export ARBITER_HOME=$SCRATCH/home
export PATH=$PATH:/usr/games
unset ARBITER_DB OBSERVER
SKIPPED=77

arbiter() { "$ARBITER" "$@"; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*" >&2
    exit "$SKIPPED"
}

# expect_equal EXPECTED ACTUAL
expect_equal() { [[ $1 == "$2" ]] || fail "expected [$1], got [$2] (line ${BASH_LINENO[0]})"; }

# expect_contains TEXT PART
expect_contains() { [[ $1 == *"$2"* ]] || fail "[$2] is not in [$1] (line ${BASH_LINENO[0]})"; }

# expect_exit STATUS PART COMMAND...: it exits with STATUS, and PART is in its standard error.
expect_exit() {
    local wanted=$1 part=$2 status=0 said
    shift 2
    said=$("$@" 2>&1 >/dev/null) || status=$?
    [[ $status == "$wanted" ]] || fail "$* exited $status, not $wanted: $said"
    [[ $said == *"$part"* ]] || fail "$* did not say [$part]: $said"
}

# wait_until COMMAND...: tries it until it succeeds, for a minute at most. The pauses grow, since
# each try takes time from what is awaited.
wait_until() {
    local deadline=$((SECONDS + 60)) pause_ms=40 OBSERVER=${ARBITER_FOR_POLLING:-}
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting until: $*"
        sleep "${pause_ms}e-3"
        ((pause_ms >= 400)) || ((pause_ms += pause_ms / 6))
    done
}

# observe ARGUMENTS...: as `arbiter`, for a command that only looks. Within wait_until it runs
# ARBITER_FOR_POLLING if that is set, since a sanitized program is slow to start and end.
observe() { "${OBSERVER:-$ARBITER}" "$@"; }

# start LOG COMMAND...: runs a program in the background, until the test ends at the latest.
# Its process id is left in STARTED.
start() {
    local log=$1
    shift
    : >"$log"
    "$@" >"$log" 2>&1 &
    export STARTED=$!
}

# query SQL: prints the rows as CSV, without the header.
query() { observe sql --csv "$1" | tail -n +2; }

# Keeps the private server up for the whole file, which saves starting it for each command.
keep_database() {
    [[ -e $ARBITER_HOME || ! -d ${TEST_TEMPLATE:-} ]] || cp -a "$TEST_TEMPLATE" "$ARBITER_HOME"
    arbiter db start 2>"$SCRATCH/db-start.log" >&2 || fail "$(cat "$SCRATCH/db-start.log")"
}

end_started() {
    local pid
    for pid in $(jobs -p); do kill -KILL "$pid" 2>/dev/null || true; done
    wait 2>/dev/null || true
}

clean_up() {
    [[ ! -d $ARBITER_HOME ]] || arbiter db stop >/dev/null 2>&1
    rm -rf "$SCRATCH"
}
trap clean_up EXIT

run_tests() {
    local names=("$@") name status passed=0 failed=0 skipped=0
    ((${#names[@]})) || mapfile -t names < <(compgen -A function test_)
    for name in "${names[@]}"; do
        mkdir "$SCRATCH/$name"
        (
            set -eE
            trap 'echo "FAILED: line $LINENO: $BASH_COMMAND" >&2' ERR
            trap end_started EXIT
            cd "$SCRATCH/$name"
            "$name"
        ) >"$SCRATCH/$name.log" 2>&1 </dev/null
        status=$?
        case $status in
        0) echo "ok      $name" && passed=$((passed + 1)) ;;
        "$SKIPPED") echo "skipped $name" && skipped=$((skipped + 1)) ;;
        *) echo "FAILED  $name" && failed=$((failed + 1)) ;;
        esac
        ((status == 0)) || tail -n 40 "$SCRATCH/$name.log"
        ((status == 0 || status == SKIPPED)) || tail -v -n 20 "$SCRATCH/$name"/*.log 2>/dev/null
    done
    echo "$passed passed, $failed failed, $skipped skipped"
    ((failed == 0)) || exit 1
    ((passed > 0)) || exit "$SKIPPED"
}
