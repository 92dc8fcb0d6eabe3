#!/usr/bin/env bash
# While the database is down or its disk is full, a run waits in bounded memory and loses nothing.

# Disks are mounted in a namespace of this script's own, so that they go when it does.
if [[ -z ${OWN_MOUNTS:-} ]] && unshare --mount true 2>/dev/null; then
    OWN_MOUNTS=1 exec unshare --mount bash "$0" "$@"
fi
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
# shellcheck source=tests/cluster/postgres.sh
source "$ROOT/tests/cluster/postgres.sh"

FIRST=100   # Stored before the outage.
GAMES=12000 # More than the broker will hold.
HELD_BYTES=$((4 * 1024 * 1024))
GROWTH_MAX_KB=$((96 * 1024))

printf '%s\n' 'seed: 4' "games: $GAMES" 'players: [easy, {bot: easy, name: twin}]' >"$SCRATCH/job.yaml"

metric() { curl -sf --noproxy '*' "$METRICS" | awk -v name="arbiter_$1" '$1 ~ "^" name "({|$)" { print $NF }'; }
metric_is() { [[ $(metric "$1") == "$2" ]]; }
metric_reaches() { (($(metric "$1") >= $2)); }
held() { echo $((GAMES - $(metric run_items_queued) - $(metric run_items_stored))); }
memory_kb() { awk '/^VmRSS/ { print $2 }' "/proc/$1/status"; }

mount_disk() {
    [[ -n ${OWN_MOUNTS:-} ]] || skip "mount namespaces are not allowed here"
    mkdir -p "$1"
    mount -t tmpfs -o size=160m disk "$1" || skip "tmpfs is not allowed here"
}

# A server with its data and its write-ahead log on small disks of their own.
open_server() {
    unshare --ipc true || skip "IPC namespaces are not allowed here"
    mount_disk "$SERVER"
    trap 'kill_server; end_started; umount --lazy "$SERVER"' EXIT
    mount_disk "$SERVER/log"
    make_server --waldir "$SERVER/log/wal" --wal-segsize 1
    start_server
    wait_until server_answers
}

open_broker() {
    start "$1" "$ARBITER" broker --listen ipc://broker.sock --metrics 0 --log-level debug
    BROKER=$STARTED
    wait_until grep -q "serving the queue" "$1"
    METRICS=$(grep -o 'http://.*' "$1")
}

# Leaves the broker with a run that is partly stored, and no worker.
begin_run() {
    open_server
    arbiter run "$SCRATCH/job.yaml" --games $FIRST --concurrency 1 >/dev/null
    arbiter extend last --games $((GAMES - FIRST)) --detach
    open_broker broker.log
    wait_until metric_is runs 1
}

fill() { expect_exit 1 "No space left" env LC_ALL=C dd if=/dev/zero of="$1/ballast" bs=64k; }

is_holding_all_it_will() {
    (($(metric awaiting_commit_bytes) > HELD_BYTES)) && metric_is run_items_in_play 0
}

figures() {
    local name
    for name in games_stored_total awaiting_commit_bytes run_items_queued; do
        metric $name
    done
}

# expect_plateau PART: a worker plays until the broker holds all that it will, and then nothing
# moves while it sends all those games again, for want of an acknowledgement. PART is in the log.
expect_plateau() {
    local before_kb before until
    before_kb=$(memory_kb "$BROKER")
    start_worker one
    WORKER=$STARTED
    wait_until is_holding_all_it_will
    before=$(figures)
    until=$(($(metric records_dropped_total) + $(held)))
    wait_until metric_reaches records_dropped_total "$until"
    expect_equal "$before" "$(figures)"
    (($(metric run_items_queued) > 0)) || fail "the whole run was played"
    expect_equal 0 "$(metric healthy)"
    expect_contains "$(cat broker.log)" "$1"
    echo "        holding $(held) games:" \
        "broker $(memory_kb "$BROKER") kB (from $before_kb), worker $(memory_kb "$WORKER") kB" >&3
    # A sanitizer keeps what is freed.
    ! grep -q 'lib[at]san\|__[at]san_init' "$ARBITER" || return 0
    (($(memory_kb "$BROKER") < before_kb + GROWTH_MAX_KB)) || fail "the broker has grown too much"
    (($(memory_kb "$WORKER") < GROWTH_MAX_KB)) || fail "the worker has grown too much"
}

expect_undisturbed() {
    local digest known=$SCRATCH/digest-$GAMES
    digest=$(digest_of wait last --timeout 3m)
    expect_whole last $GAMES
    [[ -s $known ]] || digest_of run "$SCRATCH/job.yaml" --games $GAMES --concurrency 1 >"$known"
    expect_equal "$(cat "$known")" "$digest"
}

# leased LOG: the games that a broker handed out, one a line.
leased() { sed -n 's/.*items \([0-9]*\) to \([0-9]*\) go to.*/\1 \2/p' "$1" | xargs -r -L 1 seq | sort -u; }

test_a_run_waits_for_a_database_that_is_down() {
    begin_run
    kill_server
    expect_plateau "the database: "
    start_server
    wait_until server_answers
    expect_undisturbed
    wait_until grep -q "the database is working again" broker.log
}

test_a_run_waits_for_room_for_its_games() {
    begin_run
    fill "$SERVER"
    expect_plateau "No space left on device"
    rm "$SERVER/ballast"
    expect_undisturbed
    wait_until grep -q "the database is working again" broker.log
}

test_a_run_waits_for_a_server_that_a_full_log_has_crashed() {
    begin_run
    fill "$SERVER/log"
    # The broker is told the cause only if its own session is the first to find the disk full.
    expect_plateau "the database: "
    grep -q "PANIC.*No space left" postgres.log
    rm "$SERVER/log/ballast"
    # Whether it could recover without room or gave up, this is what a service manager would do.
    kill_server
    start_server
    wait_until server_answers
    expect_undisturbed
}

# Had any been acknowledged, the worker would have forgotten it, and it would be handed out again.
test_games_that_could_not_be_stored_stay_with_their_worker() {
    GAMES=3000
    begin_run
    fill "$SERVER"
    start_worker one
    wait_until grep -q "No space left on device" broker.log
    wait_until metric_is run_items_queued 0
    wait_until metric_is run_items_in_play 0
    wait_until metric_reaches records_dropped_total "$(held)"
    kill -KILL "$BROKER"
    wait "$BROKER" || true
    (($(ask "SELECT games_stored FROM arbiter.runs") < GAMES / 2)) || fail "the disk was not full"
    rm "$SERVER/ballast"
    open_broker next.log
    expect_undisturbed
    expect_equal "$((GAMES - FIRST)),0" "$(leased broker.log | wc -l),$(leased next.log | wc -l)"
}

# Here it is the run that must start the server again.
test_a_run_goes_on_after_a_full_log_has_crashed_the_private_server() {
    GAMES=8000
    WAL=$ARBITER_HOME/postgres/data/pg_wal
    unset ARBITER_DB
    # Leaves too little of the 16 MB segment for the run, and enough for the server to start.
    arbiter sql "SELECT pg_logical_emit_message(true, '', repeat('x', 12000000 - file_offset))
        FROM pg_walfile_name_offset(pg_current_wal_insert_lsn())" >/dev/null
    arbiter db stop
    mv "$WAL" wal
    mount_disk "$WAL"
    trap 'end_started; arbiter db stop; umount --lazy "$WAL"' EXIT
    cp -a wal/. "$WAL"
    fill "$WAL"
    start run.log "$ARBITER" run "$SCRATCH/job.yaml" --games $GAMES --concurrency 1
    wait_until grep -q "No space left on device" run.log
    wait_until grep -qs "startup process failure" "$ARBITER_HOME/server.log.old"
    rm "$WAL/ballast"
    wait "$STARTED"
    expect_undisturbed
}

run_tests "$@" 3>&1
