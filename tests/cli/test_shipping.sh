#!/usr/bin/env bash
# Engines that travel with their run, and clocks that suit each worker.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

of_run() { query "$2 WHERE run_id = $(run_field "$1" id) ${3:-}"; }
says() { [[ $(run_field "$1" message) == *"$2"* ]]; }
hash_of() { sha256sum <"$1" | cut -c1-64; }

# A job whose engine calls itself by the hash of the file beside it, which is several pages long.
write_job() {
    mkdir build
    head -c 700000 /dev/urandom >build/net.bin
    cat >build/toy <<'END'
#!/bin/sh
while read -r word _; do
    case $word in
    uci) printf 'id name %s\nuciok\n' "$(sha256sum <net.bin | cut -c1-64)" ;;
    isready) echo readyok ;;
    go) echo bestmove e2e4 ;;
    quit) exit ;;
    esac
done
END
    echo "# for $1" >>build/toy
    chmod +x build/toy
    printf '%s\n' 'games: 4' 'colors: fixed' 'openings: none' 'adjudication: {max_plies: 2}' \
        'players: [{command: build/toy, depth: 1, ship: true, files: [build/net.bin]}, easy]' >"$1.yaml"
}

test_a_worker_fetches_the_engine_and_its_files_once() {
    write_job sent
    local expected
    expected="$(hash_of build/net.bin),$(hash_of build/toy)"
    arbiter submit sent.yaml
    arbiter submit sent.yaml --set name=again
    rm -r build
    start_broker
    start_worker wary --cache wary
    wait_until says sent "--trust-jobs"
    start_worker one --trust-jobs --cache cache --concurrency 3
    arbiter wait sent --timeout 1m
    arbiter wait again --timeout 1m
    expect_equal "$expected" "$(of_run sent "SELECT engine_name, sha256 FROM players" "AND player = 'toy'")"
    expect_equal 2 "$(grep -c fetching one.log)"
    [[ ! -e wary ]] || fail "a worker that does not trust jobs fetched something"
    arbiter delete sent
    expect_equal 4 "$(query "SELECT count(*) FROM arbiter_data.file_pages WHERE sha256 IN ('${expected/,/\',\'}')")"
    arbiter delete again
    expect_equal 0 "$(query "SELECT count(*) FROM arbiter_data.file_pages WHERE sha256 IN ('${expected/,/\',\'}')")"
}

test_a_run_keeps_its_build_when_the_file_is_rebuilt_or_gone() {
    write_job kept
    local first
    first=$(hash_of build/toy)
    arbiter run kept.yaml
    echo '# rebuilt' >>build/toy
    arbiter extend kept --games 1
    rm -r build "$ARBITER_HOME/cache"
    arbiter extend kept --games 1
    expect_whole kept 6
    expect_equal "$first,{}" "$(of_run kept "SELECT sha256, earlier_sha256 FROM players" "AND player = 'toy'")"
}

test_a_cached_file_that_is_damaged_or_gone_is_fetched_again() {
    write_job cached
    local net
    net=$(hash_of build/net.bin)
    arbiter run cached.yaml
    chmod u+w "$ARBITER_HOME/cache/files/$net"
    printf X | dd of="$ARBITER_HOME/cache/files/$net" bs=1 seek=700000 conv=notrunc
    arbiter run cached.yaml
    expect_equal "$net" "$(of_run cached "SELECT engine_name FROM players" "AND player = 'toy'")"
    rm -f "$ARBITER_HOME"/cache/engines/*/net.bin
    arbiter run cached.yaml
    expect_equal "$net" "$(of_run cached "SELECT engine_name FROM players" "AND player = 'toy'")"
}

test_a_full_cache_loses_only_the_engines_that_no_worker_is_playing() {
    local name
    for name in busy idle fresh; do
        write_job "$name"
        mv build "$name"
        sed -i "s|build/|$name/|g; s/^games: 4/games: 1/; s/depth: 1/&, timeout: 1h/" "$name.yaml"
    done
    sed -i "s|go) .*|go) touch '$PWD/thinking' ;;|" busy/toy
    start_broker
    arbiter submit busy.yaml
    start_worker thinker --trust-jobs --cache cache
    wait_until test -e thinking
    for name in idle fresh; do
        arbiter submit "$name.yaml"
        start_worker "$name" --trust-jobs --cache cache --cache-limit 0
        arbiter wait "$name" --timeout 1m
        kill "$STARTED"
        wait "$STARTED" || true
    done
    arbiter cancel busy
    expect_equal "$(sha256sum busy/* fresh/* | cut -c1-64 | sort)" "$(ls cache/files)"
}

test_check_tries_the_engine_with_its_files_from_any_folder() {
    write_job tried
    mkdir other && touch other/book.bin
    expect_equal "$(hash_of build/net.bin)" "$(arbiter check tried.yaml --json \
        --set 'players.toy.files=[other/book.bin, build/net.bin]' | jq -r '.engines[0].engine_name')"
}

test_a_damaged_file_is_not_played() {
    write_job damaged
    arbiter submit damaged.yaml
    arbiter sql "UPDATE arbiter_data.file_pages SET bytes = set_byte(bytes, 0, get_byte(bytes, 0) # 1)
        WHERE sha256 = '$(hash_of build/net.bin)'"
    expect_exit 1 "net.bin does not have the hash" arbiter resume damaged
    expect_equal 0 "$(run_field damaged games_stored)"
}

test_what_cannot_be_shipped_is_refused() {
    write_job wrong
    expect_exit 2 "cannot ship" arbiter submit wrong.yaml --set 'players.toy.files=[missing.bin]'
    expect_exit 2 "not an ordinary file" arbiter check wrong.yaml --set 'players.toy.files=[build]'
    expect_exit 2 "add ship: true" arbiter check wrong.yaml --set players.toy.ship=null
    expect_exit 2 "two of the files are named toy" arbiter check wrong.yaml --set 'players.toy.files=[x/toy]'
    expect_exit 2 "is not the name of a file" arbiter check wrong.yaml \
        --set "players.toy.shipped=[{name: ../up, sha256: $(hash_of build/toy), size: 1}]"
    truncate -s 2049M huge.bin
    expect_exit 2 "2 GiB" arbiter submit wrong.yaml --set 'players.toy.files=[huge.bin]'
    expect_equal 0 "$(query "SELECT count(*) FROM runs WHERE name = 'wrong'")"
}

test_a_slower_worker_gets_longer_clocks() {
    # It takes a tenth of a second or a little more to report 1,000 nodes, and plays 1. e4 e5 2. d4 d5.
    cat >slow <<'END'
#!/bin/sh
while read -r word rest; do
    case $word in
    uci) echo uciok ;;
    isready) echo readyok ;;
    position) case $rest in *d2d4) move=d7d5 ;; *e7e5) move=d2d4 ;; *e2e4) move=e7e5 ;; *) move=e2e4 ;; esac ;;
    go) sleep 0.1 && printf 'info depth 1 score cp 0 nodes 1000\nbestmove %s\n' $move ;;
    quit) exit ;;
    esac
done
END
    chmod +x slow
    printf '%s\n' 'games: 2' 'colors: fixed' 'openings: none' 'adjudication: {max_plies: 2}' \
        'players: [{command: ./slow}, easy]' 'each: {tc: 100}' 'reference_nps: 20000' >scaled.yaml
    arbiter run scaled.yaml --concurrency 1
    expect_equal "2,true" "$(of_run scaled "SELECT count(*),
        bool_and(scale >= 2 AND abs(clock_ms + time_us / 1000.0 - 100000 * scale) < 2)::text
        FROM moves JOIN clock_scales USING (run_id, game_number)" "AND ply = 1")"
    expect_exit 1 "too far from reference_nps" arbiter run scaled.yaml --set reference_nps=1e9
    expect_exit 2 "no player has one" arbiter check scaled.yaml --set 'each={depth: 1}'
}

run_tests "$@"
