# shellcheck shell=bash
# Hosts for one test: network namespaces joined by a bridge, which is in a namespace of its own so
# that the machine's network is left alone. They share its files and processes, and so its unix
# sockets. Source it after harness.sh.

# open_network: first, in the test itself, which is skipped if it may not make namespaces.
open_network() {
    NETWORK=arbiter-$BASHPID-$RANDOM
    HOSTS=()
    command -v ip >/dev/null || skip "ip (iproute2) is not installed"
    ip netns add "$NETWORK" || skip "network namespaces are not allowed here"
    trap 'close_network; end_started' EXIT
    if ! on_switch link add switch type bridge || ! ip netns exec "$NETWORK" true; then
        skip "a bridge in a network namespace is not allowed here"
    fi
    on_switch link set switch up
}

on_switch() { ip -n "$NETWORK" "$@"; }

# add_host HOST: a name of up to 10 characters. Its interface is eth0.
add_host() {
    HOSTS+=("$1")
    ip netns add "$NETWORK-$1"
    on_switch link add "to-$1" type veth peer name eth0 netns "$NETWORK-$1"
    on_switch link set "to-$1" master switch up
    ip -n "$NETWORK-$1" address add "$(address_of "$1")/24" dev eth0
    ip -n "$NETWORK-$1" link set lo up
    ip -n "$NETWORK-$1" link set eth0 up
    wait_until is_plugged_in "$1"
}

is_plugged_in() { [[ $(ip -n "$NETWORK-$1" link show eth0) == *"state UP"* ]]; }

# address_of HOST: from a range that is set aside for tests.
address_of() {
    local i
    for i in "${!HOSTS[@]}"; do
        [[ ${HOSTS[i]} != "$1" ]] || { echo "198.18.0.$((i + 1))" && return; }
    done
    fail "there is no host $1"
}

# on_host HOST PROGRAM ARGUMENTS...
on_host() { ip netns exec "$NETWORK-$1" "${@:2}"; }

# start_on HOST LOG PROGRAM ARGUMENTS...: as `start`; STARTED is the program's own process.
start_on() { start "$2" ip netns exec "$NETWORK-$1" "${@:3}"; }

# cut_link HOST, mend_link HOST: while it is cut, its packets vanish and neither end is told.
cut_link() { on_switch link set "to-$1" nomaster; }
mend_link() { on_switch link set "to-$1" master switch; }

# processes_on HOST: their ids, one a line.
processes_on() { ip netns pids "$NETWORK-$1"; }

# Ends what still runs on the hosts; a private database should be started outside them.
close_network() {
    local host pid
    for host in "${HOSTS[@]}"; do
        for pid in $(processes_on "$host"); do kill -KILL "$pid" 2>/dev/null || true; done
        ip netns delete "$NETWORK-$host" || true
    done
    ip netns delete "$NETWORK"
}
