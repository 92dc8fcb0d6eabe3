# shellcheck shell=bash
# Limits of the database, the HTTP servers and the wire.

unset ARBITER_TOKEN

long_query() { printf 'SELECT 1' && text $((N - 8)) ' '; }
wide_cell() {
    # The heading is padded to the width of its column.
    expect_equal "$N" "$(arbiter sql "SELECT repeat('x', $N) AS a, 1 AS b" | awk 'NR == 1 { print index($0, "b") - 3 }')"
    arbiter sql "SELECT repeat('x', $N + 1) AS a, 1 AS b" >table
    grep -q "x\{$((N + 1))\}" table
    (($(head -n 1 table | wc -c) <= N + 4)) || fail "it was aligned: $(cat table)"
}
long_password() { arbiter db reader someone --password-stdin < <(text "$N"); }
sessions_reach() { (($(pgrep -c -P "$(head -n 1 "$ARBITER_HOME/postgres/data/postmaster.pid")" -f idle) >= $1)); }
many_sessions() {
    local i url
    url=$(arbiter db url)
    mkfifo silence
    exec 3<>silence
    for ((i = 0; i < N; i++)); do psql -Xq "$url" <silence & done
    wait_until sessions_reach "$N"
    expect_exit 1 "too many clients" arbiter status
}
# A stopped process's connections are accepted, and never answered.
mute_server() {
    serve
    kill -STOP "$STARTED"
    expect_exit 1 "$N s" arbiter status --db "postgresql://127.0.0.1:$PORT/none"
}
# Until the row ends, nothing can read the runs.
lock_runs() {
    mkfifo orders
    psql -Xq "$(arbiter db url)" <orders >lock.log 2>&1 &
    exec 3>orders
    echo "BEGIN; LOCK arbiter_data.runs; SELECT 'locked';" >&3
    wait_until grep -qs locked lock.log
}
silent_server() { lock_runs && expect_exit 1 "within $((N / 60))m 00s" arbiter status; }

rows_of_the_database() {
    past 'A query' fed long_query sql
    shows 'A cell that sql aligns' wide_cell
    edge "A reader's name" arbiter db reader '<TEXT>'
    edge "A reader's password" long_password
    costly shows 'Connections to the private server' many_sessions
    costly shows 'Connecting' mute_server
    costly shows 'Silence from the server' silent_server
}

# listening PATTERN: leaves in PORT the number that follows it in the server's log.
listening() {
    wait_until grep -q "$1" server.log
    PORT=$(grep -o -m 1 "$1[0-9]*" server.log | sed 's/.*://')
}
serve() {
    # Each connection has a thread, with addresses set aside for its stack and its heap.
    MEMORY_KIB=$((4 << 20)) MALLOC_ARENA_MAX=4 start server.log become "$ARBITER" serve --listen 0
    listening '^http://127.0.0.1:'
}
broker() { start server.log become "$ARBITER" broker --listen tcp://127.0.0.1:0 --metrics 0; }
metrics() { broker && listening 'http://127.0.0.1:'; }

# get PATH [OPTION...]: prints the status, and leaves the file `body`.
get() { curl -q -s --noproxy '*' --max-time 60 -o body -w '%{http_code}\n' "${@:2}" "http://127.0.0.1:$PORT$1" || true; }
# refused STATUS PART PATH [OPTION...]
refused() {
    expect_equal "$1" "$(get "${@:3}")"
    expect_contains "$(cat body)" "$2"
}

long_token() { ARBITER_TOKEN=$(text "$N") arbiter serve --listen 0; }
# long_request SERVER PATH
long_request() {
    "$1"
    echo "X: $(text $((N * 3 / 4)))" >header
    expect_equal 200 "$(get "$2" -H @header)"
    echo "X: $(text "$N")" >header
    expect_equal 431 "$(get "$2" -H @header)"
}
request_body() { serve && refused 413 body /api/runs -X GET --data-binary "$(text $((N + 1)))"; }
many_parameters() { serve && refused 400 "$N parameters" "/api/runs?$(seq -s '&' -f p%.0f=1 $((N + 1)))"; }
long_parameter() { serve && refused 400 "$N bytes" "/api/runs?kind=$(text $((N + 1)))"; }

# crowd COUNT PORT: of one connection more than COUNT, the last is not answered, and the one before is.
crowd() {
    local i fd fds=() request=$'HEAD /health HTTP/1.1\r\nHost: localhost\r\n\r\n'
    for ((i = 0; i <= $1; i++)); do exec {fd}<>"/dev/tcp/127.0.0.1/$2" && fds+=("$fd"); done
    (echo -n "$request" >&"$fd") || true
    [[ $(timeout 1 head -c 4 <&"$fd") != HTTP ]] || return
    echo -n "$request" >&"${fds[-2]}"
    [[ $(timeout 60 head -c 4 <&"${fds[-2]}") == HTTP ]]
}
many_connections() { "$1" && crowd "$N" "$PORT"; }
# Every address of a network namespace that has only loopback.
many_from_one_host() {
    # shellcheck disable=SC2016
    start server.log become unshare --net sh -c 'ip link set lo up && exec "$0" serve --listen 0.0.0.0:8080' "$ARBITER"
    wait_until grep -q ^http server.log
    nsenter -t "$STARTED" -n bash -c "$(declare -f crowd); crowd $N 8080"
}
silent_client() {
    serve
    exec 3<>"/dev/tcp/127.0.0.1/$PORT"
    timeout $((2 * N)) cat <&3
}

are_waiting() { [[ $(query "SELECT count(*) FROM pg_locks WHERE NOT granted") == "$1" ]]; }
# held_up COUNT PATH: so many requests, PATH with a number at its end, whose statuses go to `statuses`.
held_up() {
    local i
    serve
    lock_runs
    for ((i = 1; i <= $1; i++)); do get "${2//<I>/$i}" >>statuses & done
}
many_pages() {
    held_up $((3 * N)) '/api/runs?limit=<I>'
    wait_until are_waiting "$N"
    wait_until grep -q 429 statuses
}
slow_page() { held_up 1 /api/runs && wait_until grep -q 504 statuses; }
many_downloads() {
    held_up "$N" '/api/runs/<I>/export'
    wait_until are_waiting "$N"
    expect_equal 429 "$(get /api/runs/last/export)"
}

rows_of_http() {
    past 'A token' long_token
    shows "A request's line and headers" long_request serve /
    shows "A request's body" request_body
    shows 'Parameters' many_parameters
    shows "A parameter's value" long_parameter
    costly shows 'Connections to serve' many_connections serve
    costly shows 'Connections from one host' many_from_one_host
    costly shows 'Silence from a client' silent_client
    costly shows 'Pages being read from the database' many_pages
    costly shows "A page's statement" slow_page
    shows 'Downloads at once' many_downloads
    costly shows "Connections to a broker's --metrics" many_connections metrics
    shows 'A request to it' long_request metrics /metrics
}

sized_message() { capped "${ARBITER%/*}/tests/sized_message" "$1" "$N" "${@:2}"; }
# sent PART: to a real broker, the same for both sides of the edge.
sent() {
    [[ -e server.log ]] || { broker && wait_until grep -q serving server.log && listening 'tcp://127.0.0.1:'; }
    sized_message "$1" "tcp://127.0.0.1:$PORT"
}
new_keys() { [[ -d keys ]] || arbiter keys init keys; }
long_key_name() { new_keys && arbiter keys add keys "$(text "$N")"; }
many_keys() {
    local i
    new_keys
    for ((i = $(find keys/allowed -type f | wc -l); i < N; i++)); do arbiter keys add keys "k$i" || return; done
}
long_key_file() { text "$N" >key && idle_worker --broker ipc://none --key key; }

rows_of_the_wire() {
    local -x SAYS=ignored
    edge 'A frame' sent bytes
    edge 'Frames in a message' sent frames
    SAYS='' edge 'Workers of a broker' sized_message workers
    edge 'A name in a hello' sized_message name
    edge 'Slots in a hello' sized_message slots
    edge 'Holdings in a hello' sized_message holdings
    edge 'Engines in a hello' sized_message engines
    edge 'Scenes in a hello' sized_message scenes
    edge 'Items in a lease' sized_message items
    edge 'Records in a message' sized_message records
    edge 'Plies in a record' sized_message plies
    unset SAYS
    costly edge 'Keys in a folder' many_keys
    edge "A key's name" long_key_name
    past "A key's file" long_key_file
}
