#!/usr/bin/env bash
# `arbiter serve` as an HTTP server. What its documents hold is tested elsewhere.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/namespaces.sh
source "$(dirname "$0")/../support/namespaces.sh"

unset ARBITER_TOKEN
TOKEN=0123456789-abcdefghij
keep_database
printf 'name: small\nseed: 1\ngames: 2000\nplayers: [random, random]\n' >"$SCRATCH/small.yaml"
arbiter run "$SCRATCH/small.yaml" >/dev/null 2>&1 || fail "the run failed"

await_link() {
    SERVER=$STARTED
    wait_until grep -q '^http' serve.log
    LINK=$(grep '^http' serve.log)
    URL=${LINK%/*}
}

# serve OPTION...: sets SERVER, its process; LINK, as it was printed; and URL.
serve() {
    start serve.log "$ARBITER" serve --listen 0 "$@"
    await_link
}

# Under a sanitizer, this is where a leak shows.
stop() {
    kill "$SERVER"
    wait "$SERVER"
}

fetch() { curl -q -sS --noproxy '*' --globoff --max-time 60 "$@"; }
# status PATH OPTION...: leaves the files `head` and `body`.
status() { fetch -D head -o body -w '%{http_code}' "${@:2}" "$URL$1"; }
header() { sed -n "s/^$1: \(.*\)\r/\1/ip" head; }
answers() { [[ $(status "$2") == "$1" ]]; }
counts() { [[ $(query "SELECT count(*) FROM pg_stat_activity WHERE $2") == "$1" ]]; }
OURS="application_name = 'arbiter serve'"

# expect_refusal STATUS PART PATH OPTION...
expect_refusal() {
    expect_equal "$1" "$(status "${@:3}")"
    expect_equal application/json "$(header Content-Type)"
    expect_contains "$(jq -r .error body)" "$2"
}

# Until `unlock`, nothing can read the runs.
lock() {
    mkfifo orders
    psql -Xq "$(arbiter db url)" <orders >lock.log 2>&1 &
    exec 3>orders
    echo "BEGIN; LOCK arbiter_data.runs; SELECT 'locked';" >&3
    wait_until grep -q locked lock.log
}
unlock() { echo 'COMMIT;' >&3; }

test_it_serves_the_site_as_it_is_under_a_strict_policy() {
    serve
    [[ $LINK =~ ^http://127\.0\.0\.1:[0-9]+/$ ]] || fail "the link is $LINK"
    expect_equal 200 "$(status /)"
    cmp body "$ROOT/dashboards/web/site/index.html"
    expect_contains "$(header Content-Type)" text/html
    local path
    for path in / /api/runs /nothing /api/runs/1/export; do
        status $path >/dev/null
        expect_contains "$(header Content-Security-Policy)" "default-src 'none'; script-src 'self';"
        expect_equal nosniff "$(header X-Content-Type-Options)"
    done
    expect_equal 200 "$(status /chart.js)"
    expect_contains "$(head -n 6 body)" "MIT License"
    local size
    size=$(wc -c <body)
    expect_equal 200 "$(status /chart.js --head)"
    expect_equal "$size" "$(header Content-Length)"
    expect_equal 304 "$(status /chart.js -H "If-None-Match: $(header ETag)")"
    expect_equal 200 "$(status / -H "If-None-Match: $(header ETag)")"
    stop
}

test_mistakes_get_their_status_and_a_reason() {
    serve
    expect_equal 200 "$(status '/api/runs/last/games?limit=2&after=10')"
    expect_equal '[11,12]' "$(jq -c '[.games[].game_number]' body)"
    expect_refusal 404 "there is no /nothing" /nothing
    expect_refusal 404 "there is no" /../site.c --path-as-is
    expect_refusal 404 "" /api/nothing
    expect_refusal 404 99 /api/runs/99
    expect_refusal 404 99 /api/runs/99/export
    expect_refusal 400 limit '/api/runs?limit=many'
    expect_refusal 400 "given twice" '/api/runs?limit=1&limit=2'
    expect_refusal 400 "not UTF-8" '/api/runs?kind=%ff'
    expect_refusal 400 "not UTF-8" '/api/runs?%ff=a%00b'
    expect_refusal 400 "not UTF-8" /api/runs/%ff
    expect_refusal 400 "more than 32" "/api/runs?$(printf 'p%d=1&' {1..33})"
    expect_refusal 400 'did you mean "pgn"' '/api/runs/1/export?format=pgm'
    expect_refusal 400 "cannot hold games of chess" '/api/runs/1/export?format=ggf'
    expect_refusal 400 where '/api/runs/1/export?where=true'
    expect_refusal 405 "only reads" /api/runs/1 -X DELETE
    expect_equal "GET, HEAD" "$(header Allow)"
    expect_refusal 413 "no body" /api/runs -X GET -d something
    printf 'X-Long: %0200000d\n' 0 >long
    [[ $(status / -H @long || true) != 200 ]] || fail "a header of 200 KB was taken"
    expect_equal 200 "$(status /)"
    stop
}

test_on_loopback_it_answers_only_to_loopbacks_names() {
    serve
    local host
    for host in localhost LocalHost:9 127.0.0.1 127.0.0.2:8080 '[::1]:80'; do
        expect_equal 200 "$(status /api/runs -H "Host: $host")"
    done
    for host in other.test localhost.other.test 127.0.0.1.other.test localhost:80@other.test '[::1' '[::2]' ''; do
        expect_refusal 403 localhost /api/runs -H "Host: $host"
    done
    expect_refusal 403 localhost / -H "Host: other.test"
    stop
}

test_a_given_token_is_asked_for_and_never_printed() {
    echo "$TOKEN" >token
    ARBITER_TOKEN=the-file-comes-before-this serve --token-file token
    ! grep -F -e "$TOKEN" serve.log || fail "the token was printed"
    local path wrong
    for path in / /chart.js /api/runs /api/runs/1/export /nothing; do expect_refusal 401 token $path; done
    for wrong in "${TOKEN%?}" "${TOKEN}k" "" the-file-comes-before-this; do
        expect_refusal 401 token /api/runs -H "Authorization: Bearer $wrong"
        expect_refusal 401 token /api/runs -H "Cookie: arbiter_${URL##*:}=$wrong"
        expect_refusal 401 token "/?token=$wrong"
    done
    expect_equal 200 "$(status /api/runs -H "Authorization: Bearer $TOKEN" -H 'Host: proxy.test')"
    expect_equal 303 "$(status "/?token=$TOKEN" -c jar)"
    expect_contains "$(header Set-Cookie)" HttpOnly
    expect_equal 200 "$(status /api/runs -b jar)"
    stop

    ARBITER_TOKEN=$TOKEN serve
    expect_refusal 401 token /api/runs
    expect_equal 200 "$(status /api/runs -H "Authorization: Bearer $TOKEN")"
    stop
}

test_any_other_address_gets_a_token() {
    open_network
    add_host server
    add_host reader
    fetch() { on_host reader curl -q -sS --noproxy '*' --max-time 60 "$@"; }
    local address tokens=()
    for address in "$(address_of server)" 0.0.0.0; do
        start_on server serve.log "$ARBITER" serve --listen "$address:8080"
        await_link
        [[ $LINK =~ :8080/\?token=([0-9a-f]{32})$ ]] || fail "the link is $LINK"
        tokens+=("${BASH_REMATCH[1]}")
        URL=http://$(address_of server):8080
        expect_refusal 401 token /api/runs -H 'Host: localhost'
        expect_equal 200 "$(status "/?token=${tokens[-1]}" --location -c jar)"
        expect_equal 200 "$(status /api/runs -b jar)"
        stop
    done
    [[ ${tokens[0]} != "${tokens[1]}" ]] || fail "it made the same token twice"
}

test_bad_options_are_refused() {
    echo short >token
    expect_exit 2 "token: a token is 16 to 256" arbiter serve --listen 0 --token-file token
    expect_exit 2 "cannot read nothing" arbiter serve --listen 0 --token-file nothing
    ARBITER_TOKEN="$TOKEN;" expect_exit 2 ARBITER_TOKEN arbiter serve --listen 0
    expect_exit 2 "is no address" arbiter serve --listen 70000
    expect_exit 1 "" arbiter serve --listen 0 --db "postgresql:///arbiter?host=$PWD"
    serve
    expect_exit 1 "in use; --listen" arbiter serve --listen "${URL##*:}"
    stop
}

test_a_download_is_the_export() {
    serve
    expect_equal 200 "$(status /api/runs/small/export)"
    expect_equal 'attachment; filename="run-1.pgn"' "$(header Content-Disposition)"
    arbiter export 1 | cmp - body
    expect_equal 200 "$(status '/api/runs/1/export?format=csv')"
    expect_equal 2001 "$(wc -l <body)"
    # More readers leave early than there are connections for them.
    for _ in 1 2 3; do
        expect_equal 200 "$(status /api/runs/1/export --head)"
        { fetch "$URL/api/runs/1/export" 2>/dev/null || true; } | expect_contains "$(head -c 20)" Event
        wait_until counts 0 "$OURS AND state <> 'idle'"
    done
    stop
}

test_a_download_that_loses_its_database_says_so() {
    serve
    lock
    status /api/runs/1/export >first &
    wait_until counts 1 "$OURS AND wait_event_type = 'Lock'"
    query "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE $OURS"
    wait $!
    expect_equal 503 "$(cat first)"
    unlock
    stop
}

test_identical_requests_share_one_answer() {
    serve
    lock
    local one="$URL/api/runs?limit=5&kind=tournament" same="$URL/api/runs?kind=tournament&limit=5"
    fetch --parallel --parallel-immediate "$one" "$same" "$one" "$same" "$one" "$same" >crowd &
    wait_until counts 1 "$OURS AND wait_event_type = 'Lock'"
    unlock
    wait $!
    expect_equal 6 "$(jq -r '.runs[0].name' crowd | grep -c small)"
    counts 1 "$OURS"
    stop
}

test_a_crowd_shares_four_connections() {
    serve
    lock
    local i urls=()
    for i in {1..8}; do urls+=("$URL/api/runs?limit=$i" "$URL/api/runs?limit=$i"); done
    fetch --parallel --parallel-immediate "${urls[@]}" >crowd &
    wait_until counts 4 "$OURS AND wait_event_type = 'Lock'"
    expect_equal 200 "$(status /)"
    unlock
    wait $!
    expect_equal 16 "$(jq -r '.runs[0].name' crowd | grep -c small)"
    counts 4 "$OURS"
    stop
}

test_a_statement_that_is_cancelled_is_a_timeout() {
    serve
    lock
    status /api/runs >first &
    wait_until counts 1 "$OURS AND wait_event_type = 'Lock'"
    query "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE $OURS"
    wait $!
    expect_equal 504 "$(cat first)"
    unlock
    stop
}

test_a_lost_database_is_explained_and_found_again() {
    export ARBITER_HOME=$PWD/home
    trap 'arbiter db stop; end_started' EXIT
    keep_database
    serve --db "$(arbiter db url)"
    expect_equal 200 "$(status /api/runs)"
    expect_equal '[]' "$(jq -c .runs body)"
    arbiter db stop
    wait_until answers 503 /api/workers
    expect_refusal 503 "check that it is running" /api/runs/1/export
    expect_equal 200 "$(status /)"
    keep_database
    wait_until answers 200 /api/workers
    stop
}

test_ctrl_c_ends_it_with_a_reader_connected() {
    set -m
    serve
    exec 4<>"/dev/tcp/127.0.0.1/${URL##*:}"
    printf 'GET /api/runs/1/export?format=json HTTP/1.1\r\nHost: localhost\r\n\r\n' >&4
    local line ended=0
    read -r line <&4
    expect_contains "$line" 200
    kill -INT "$SERVER"
    wait "$SERVER" || ended=$?
    expect_equal 130 "$ended"
    wait_until counts 0 "$OURS"
}

run_tests "$@"
