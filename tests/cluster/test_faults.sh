#!/usr/bin/env bash
# Usage: test_faults.sh [COUNT [SEED]]
# Plays runs on a cluster until COUNT faults have struck in mid-run, then checks every run. The seed
# fixes the faults' order, times and lengths; where each finds the programs is up to the machine.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
# shellcheck source=tests/support/namespaces.sh
source "$ROOT/tests/support/namespaces.sh"
# shellcheck source=tests/cluster/postgres.sh
source "$ROOT/tests/cluster/postgres.sh"
# shellcheck source=tests/cluster/site.sh
source "$ROOT/tests/cluster/site.sh"

GAMES=10000
GAP_MS=900 # Between faults, on average.
# ACTION-VICTIM[-long], and its weight. A long one outlasts its victim's timeout.
declare -A WEIGHT=(
    [kill-worker]=8 [stop-worker]=6 [freeze-worker]=4 [freeze-worker-long]=3
    [cut-worker]=4 [cut-worker-long]=3 [kill-broker]=5 [freeze-broker]=3 [freeze-broker-long]=1
    [cut-broker]=3 [cut-broker-long]=1 [kill-database]=4
)
declare -A LONG_MS=([worker]=7000 [broker]=17000)
mapfile -t KINDS < <(printf '%s\n' "${!WEIGHT[@]}" | LC_ALL=C sort)

COUNT=${1:-${#KINDS[@]}}
SEED=${2:-1}
[[ $COUNT$SEED =~ ^[0-9]+$ ]] || fail "usage: $0 [COUNT [SEED]]"

declare -A FAULT=() ENDS_MS=() CUT_FROM=() # What each host is suffering.
declare -A STRUCK=()                       # By kind.
UNCONFIRMED=()
DICE=$SEED COUNTED=0 OVERLAPPING=0 IN_FLOW=0 RUNS=0 STORED=0 SERVING=broker1

# roll N: leaves a number below N in ROLL. RANDOM's sequence differs between versions of bash.
roll() {
    DICE=$(((DICE * 1103515245 + 12345) % 2147483648))
    ROLL=$((DICE / 65536 % $1))
}

read_clock() { NOW_MS=$((${EPOCHREALTIME/[.,]/} / 1000)); }
note() { echo "$(date -u +%T.%3N) $*" >>faults.log; }

# Leaves the next fault in KIND: every kind once, and from then on by weight.
draw_kind() {
    if ((${#UNTRIED[@]})); then
        roll ${#UNTRIED[@]}
        KIND=${UNTRIED[ROLL]}
        UNTRIED=("${UNTRIED[@]:0:ROLL}" "${UNTRIED[@]:ROLL+1}")
        return
    fi
    local weights="${WEIGHT[*]}"
    roll $((${weights// /+}))
    for KIND in "${KINDS[@]}"; do (((ROLL -= WEIGHT[$KIND]) >= 0)) || break; done
}

# strike KIND CHOICE LENGTH_MS: fails if every possible victim is suffering already.
strike() {
    local action victim long host hosts
    IFS=- read -r action victim long <<<"$1"
    case $victim in
    worker) hosts=("${WORKERS[@]:$2}" "${WORKERS[@]}") ;;
    broker) hosts=("$SERVING") ;;
    database) hosts=(database) ;;
    esac
    for host in "${hosts[@]}" ""; do [[ -n $host && -n ${FAULT[$host]:-} ]] || break; done
    [[ -n $host ]] || return 1
    begin_fault "$host" "$action" || fail "could not $action $host"
    read_clock
    ENDS_MS[$host]=$((NOW_MS + $3))
    [[ -z $long ]] || ((ENDS_MS[$host] += LONG_MS[$victim]))
    ((${#FAULT[@]} == 0)) || ((++OVERLAPPING))
    FAULT[$host]=$action
    UNCONFIRMED+=("$1")
    note "$action $host for $((ENDS_MS[$host] - NOW_MS)) ms; $STORED games stored"
}

# A worker is cut from the serving broker, and a broker from the database.
begin_fault() {
    case $2 in
    kill) kill_host "$1" ;;
    stop) kill -TERM "${PID[$1]}" && kill -CONT "${PID[$1]}" ;;
    freeze) kill -STOP "${PID[$1]}" ;;
    cut)
        CUT_FROM[$1]=database
        [[ $1 == broker* ]] || CUT_FROM[$1]=$SERVING
        set_cut add "$1" "${CUT_FROM[$1]}"
        ;;
    esac
}

end_fault() {
    case ${FAULT[$1]} in
    kill) launch "$1" ;;
    stop)
        wait_until is_gone "${PID[$1]}"
        wait "${PID[$1]}" || fail "$1 exited $? when told to stop"
        launch "$1"
        ;;
    freeze) kill -CONT "${PID[$1]}" ;;
    cut) set_cut delete "$1" "${CUT_FROM[$1]}" ;;
    esac
    note "mended $1"
    unset "FAULT[$1]"
}

# Only a broker that started while it could not reach the database may end by itself.
check_alive() {
    local status=0
    ! kill -0 "${PID[$1]}" 2>/dev/null || return 0
    wait "${PID[$1]}" || status=$?
    [[ $1 == broker* && $status == 1 && $(tail -n 3 "$1.log") == *"error: "*"the database"* ]] ||
        fail "$1 exited $status by itself"
    launch "$1"
}

tend_hosts() {
    local host
    read_clock
    for host in "${HOSTS[@]}"; do
        [[ ${FAULT[$host]:-} =~ kill|stop ]] || check_alive "$host"
        [[ -z ${FAULT[$host]:-} ]] || ((NOW_MS < ENDS_MS[$host])) || end_fault "$host"
    done
}

# Workers play for a moment and are then held, so that runs last long at little cost.
let_workers_play() {
    local host pids=()
    for host in "${WORKERS[@]}"; do [[ ${FAULT[$host]:-cut} != cut ]] || pids+=("${PID[$host]}"); done
    kill -CONT "${pids[@]}" 2>/dev/null || true
    sleep 0.002
    kill -STOP "${pids[@]}" 2>/dev/null || true
    sleep 0.15
}

# Counts the faults since the last look if a run from before them is still unfinished, and keeps
# one run queued behind the one in play.
look_at_runs() {
    local row unfinished stored failed kind serving
    row=$(ask "SELECT count(*) FILTER (WHERE state <> 'finished'), coalesce(sum(games_stored), 0),
        count(*) FILTER (WHERE state = 'failed') FROM arbiter.runs WHERE name = 'disturbed'") || return 0
    read -r unfinished stored failed <<<"$row"
    ((failed == 0)) || fail "a run failed: $(arbiter status)"
    ((stored >= STORED)) || fail "$STORED games were stored, and now there are $stored"
    for kind in "${UNCONFIRMED[@]}"; do
        ((unfinished > 0)) || break
        STRUCK[$kind]=$((${STRUCK[$kind]:-0} + 1))
        ((++COUNTED))
    done
    ((stored == STORED)) || ((++IN_FLOW))
    UNCONFIRMED=() STORED=$stored
    serving=$(serving_broker) && SERVING=${serving:-$SERVING}
    if ((unfinished == 0 || RUNS * GAMES - stored < GAMES / 4)); then
        arbiter submit disturbed.yaml >/dev/null && ((++RUNS))
    fi
}

# pass_time MS
pass_time() {
    read_clock
    local until_ms=$((NOW_MS + $1))
    while let_workers_play && tend_hosts && ((NOW_MS < until_ms)); do :; done
}

inflict_faults() {
    local choice length_ms
    UNTRIED=("${KINDS[@]}")
    while ((COUNTED + ${#UNCONFIRMED[@]} < COUNT)); do
        draw_kind
        roll ${#WORKERS[@]} && choice=$ROLL
        roll 2500 && length_ms=$ROLL
        until strike "$KIND" "$choice" "$length_ms"; do pass_time 500 && look_at_runs; done
        roll $((2 * GAP_MS))
        pass_time "$ROLL"
        look_at_runs
    done
}

all_is_mended() {
    pass_time 0
    ((${#FAULT[@]} == 0)) && server_answers
}

has_begun() { pass_time 0 && look_at_runs && ((STORED > 0)); }

runs_are_over() {
    tend_hosts
    [[ $(ask "SELECT bool_and(state IN ('finished', 'failed')) FROM arbiter.runs") == t ]]
}

summarise() {
    local kind
    echo "seed $SEED: $COUNTED faults in mid-run, $RUNS runs of $GAMES games, $SECONDS s"
    for kind in "${KINDS[@]}"; do printf '%6d %s\n' "${STRUCK[$kind]:-0}" "$kind"; done
    echo "$OVERLAPPING began during another; games were stored in $IN_FLOW of the gaps between them"
    echo "a broker began to serve $(cat broker?.log | grep -c 'serving the queue') times"
}

test_runs_come_through_faults_with_the_games_of_an_undisturbed_one() {
    local digest host id
    open_site
    printf '%s\n' "seed: $SEED" "games: $GAMES" 'players: [easy, {bot: easy, name: twin}]' |
        tee disturbed.yaml >undisturbed.yaml
    digest=$(digest_of run undisturbed.yaml --concurrency 1)
    for host in "${BROKERS[@]}" "${WORKERS[@]}"; do launch "$host"; done
    wait_until has_begun
    while ((COUNTED < COUNT)); do
        inflict_faults
        wait_until all_is_mended
        look_at_runs
    done
    for host in "${WORKERS[@]}"; do kill -CONT "${PID[$host]}"; done
    wait_until runs_are_over
    expect_equal "$RUNS" "$(ask "SELECT count(*) FROM arbiter.runs WHERE name = 'disturbed'")"
    for id in $(ask "SELECT id FROM arbiter.runs WHERE name = 'disturbed'"); do
        expect_whole "$id" "$GAMES"
        expect_equal "$GAMES,$digest" "$(run_field "$id" games_stored),$(digest_of report "$id")"
    done
    close_site
    summarise >&3
}

run_tests test_runs_come_through_faults_with_the_games_of_an_undisturbed_one 3>&1
