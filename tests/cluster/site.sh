# shellcheck shell=bash
# A database, two brokers and three workers, each on a host of its own, and what can be done to
# them. Source it after harness.sh, cluster.sh, namespaces.sh and postgres.sh.

BROKERS=(broker1 broker2)
WORKERS=(worker1 worker2 worker3)
declare -A PID=() ADDRESS=() # By host. One that has been ended on purpose has no PID.

open_site() {
    local host
    open_network
    command -v nft >/dev/null || skip "nft (nftables) is not installed"
    for host in database "${BROKERS[@]}" "${WORKERS[@]}"; do
        add_host "$host"
        ADDRESS[$host]=$(address_of "$host")
        add_filter "$host" || skip "nftables is not allowed here"
    done
    unshare --ipc true || skip "IPC namespaces are not allowed here"
    arbiter keys init keys
    for host in "${WORKERS[@]}"; do arbiter keys add keys "$host"; done
    make_server
    echo "listen_addresses = '${ADDRESS[database]}'" >>"$SERVER/data/postgresql.conf"
    echo 'host all admin samenet trust' >>"$SERVER/data/pg_hba.conf"
    launch database
    wait_until server_answers
}

# launch HOST: starts its program, which adds to HOST.log.
launch() {
    local starts enter=(ip netns exec "$NETWORK-$1")
    case $1 in
    database) start_server "${enter[@]}" ;;
    broker*)
        "${enter[@]}" "$ARBITER" broker --listen 'tcp://*:5555' --keys keys \
            --db "postgresql://admin@${ADDRESS[database]}/postgres" >>"$1.log" 2>&1 &
        ;;
    worker*)
        starts=$(count_starts "$1")
        "${enter[@]}" "$ARBITER" worker --name "$1" --key "keys/$1.key" --concurrency 1 \
            --broker "${ADDRESS[broker1]}:5555" --broker "${ADDRESS[broker2]}:5555" >>"$1.log" 2>&1 &
        ;;
    esac
    PID[$1]=$!
    # Until then a worker could not answer SIGTERM.
    [[ $1 != worker* ]] || wait_until has_started_since "$1" "$starts"
}

count_starts() { grep -sc "has 1 slot" "$1.log" || true; }
has_started_since() { (($(count_starts "$1") + 0 > ${2:-0})); }

# kill_host HOST: its program, with SIGKILL.
kill_host() {
    if [[ $1 == database ]]; then
        kill_server
    else
        kill -KILL "${PID[$1]}" 2>/dev/null || true
        wait "${PID[$1]}" 2>/dev/null || true
    fi
    unset "PID[$1]"
}

# Packets are dropped as they arrive: a sender would be told if its own host dropped them.
add_filter() {
    on_host "$1" nft -f - <<<'table ip faults {
        set cut { type ipv4_addr; }
        chain in { type filter hook input priority 0; ip saddr @cut drop; }
    }'
}

# set_cut add|delete HOST HOST: adds or deletes a cut between the two.
set_cut() {
    on_host "$2" nft "$1" element ip faults cut "{ ${ADDRESS[$3]} }"
    on_host "$3" nft "$1" element ip faults cut "{ ${ADDRESS[$2]} }"
}

# The broker whose session holds the queue's lock, or nothing. Fails if the database is down.
serving_broker() {
    local address host
    address=$(ask "SELECT client_addr FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE locktype = 'advisory' AND granted AND objid = 0") || return
    for host in "${BROKERS[@]}"; do [[ $address != "${ADDRESS[$host]}" ]] || echo "$host"; done
}

# Tells every program to stop: each must exit 0, and leave no process on its host.
close_site() {
    local host
    for host in "${WORKERS[@]}" "${BROKERS[@]}" database; do
        kill -TERM "${PID[$host]}"
        wait_until is_gone "${PID[$host]}"
        wait "${PID[$host]}" || fail "$host exited $? when told to stop"
        expect_equal "" "$(processes_on "$host")"
    done
}
