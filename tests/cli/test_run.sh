#!/usr/bin/env bash
# Tournaments from job file to SQL.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

# job NAME LINES...: writes NAME.yaml.
job() {
    local name=$1
    shift
    printf '%s\n' "$@" >"$name.yaml"
}

of_last() { query "$1 WHERE run_id = (SELECT max(id) FROM runs) ${2:-}"; }

test_the_digest_depends_on_the_seed_and_not_on_the_concurrency() {
    job same 'seed: 3' 'games: 60' 'players: [medium, easy, random]' 'adjudication: {max_plies: 40}'
    local digest
    digest=$(digest_of run same.yaml --concurrency 1)
    expect_whole last 60
    expect_equal "$digest" "$(digest_of run same.yaml --concurrency 8)"
    expect_equal "$digest" "$(digest_of run same.yaml --concurrency 500)"
    [[ $digest != "$(digest_of run same.yaml --seed 4)" ]] || fail "another seed gave the same games"
}

test_a_drawn_seed_is_printed_and_plays_the_same_games_again() {
    job drawn 'games: 10' 'players: [easy, random]'
    local digest seed
    digest=$(digest_of run drawn.yaml 2>said)
    seed=$(run_field last seed)
    expect_contains "$(cat said)" "seed $seed"
    expect_equal "$digest" "$(digest_of run drawn.yaml --seed "$seed")"
}

test_an_extended_run_equals_a_longer_one_though_its_files_are_gone() {
    cp "$DATA/books/clean.pgn" book.pgn
    job more 'seed: 1' 'games: 4' 'players: [easy, random]' 'openings: {file: book.pgn}'
    local digest
    digest=$(digest_of run more.yaml --games 20)
    arbiter run more.yaml
    rm book.pgn more.yaml
    expect_equal "$digest" "$(digest_of extend more --games 15 2>said)"
    expect_contains "$(cat said)" "16 more games, rounded up"
    expect_contains "$(cat said)" "openings will repeat"
    expect_whole more 20
    expect_exit 0 "is finished" arbiter resume more
}

test_a_pair_shares_its_opening_and_every_pairing_gets_the_same_ones() {
    job pairs 'rounds: 6' 'format: gauntlet' 'players: [easy, random, random]' \
        "openings: {file: $DATA/books/clean.epd}"
    arbiter run pairs.yaml
    expect_equal "" "$(of_last "SELECT pair_number FROM games" \
        "GROUP BY 1 HAVING count(DISTINCT opening) <> 1 OR count(DISTINCT white) <> 2")"
    expect_equal $'6\n6' "$(of_last "SELECT count(DISTINCT opening) FROM games" "GROUP BY cell")"
    expect_equal easy "$(of_last "SELECT DISTINCT white FROM games" "AND game_number % 2 = 1")"
    diff <(of_last "SELECT DISTINCT ON (opening_number) start_position FROM games" \
        "ORDER BY opening_number") "$DATA/books/clean.epd"
}

test_a_book_of_many_pages_gives_each_round_its_own_line() {
    for move in $(seq 3000); do echo "4k3/8/8/8/8/8/8/R3K3 w - - 0 $move"; done >long.epd
    job pages 'rounds: 200' 'players: [random, random]' 'openings: long.epd' \
        'adjudication: {max_plies: 1}'
    arbiter run pages.yaml
    arbiter run pages.yaml
    expect_equal "200,true,true" "$(of_last "SELECT count(DISTINCT opening_number),
        bool_and(split_part(start_position, ' ', 6)::int = opening_number)::text,
        (max(opening_number) > 2048)::text FROM games")"
    expect_equal 1 "$(query "SELECT count(*) FROM arbiter_data.books WHERE opening_count = 3000")"
}

test_the_views_show_the_opening_the_moves_and_who_made_them() {
    printf '[Opening "Fool"]\n[ECO "A00"]\n1. f3 e5 2. g4 *\n' >fool.pgn
    job views 'games: 2' 'players: [{bot: medium, name: "a, b"}, {bot: medium, depth: 2}]' \
        'openings: fool.pgn'
    arbiter run views.yaml --tag branch=dev
    expect_equal '1,"a, b",medium,black,checkmate,4,3,f3 e5 g4,Fool,A00,f3 e5 g4 Qh4#' \
        "$(of_last "SELECT pair_number, white, black, result, termination, plies, book_plies,
            opening, opening_name, eco, moves FROM games" "AND game_number = 1")"
    expect_equal $'3,"a, b",g4,book,\n4,medium,Qh4#,player,1' \
        "$(of_last "SELECT ply, player, move, source, mate FROM moves" "AND game_number = 1 AND ply > 2")"
    expect_equal $'black,1\nwhite,0' "$(of_last "SELECT color, points FROM player_games" \
        "AND player = 'medium' ORDER BY game_number")"
    expect_equal "f3 e5 g4,2,0,0,2" \
        "$(of_last "SELECT opening, games, white_wins, draws, black_wins FROM opening_scores")"
    expect_equal 2 "$(of_last "SELECT limits->>'depth' FROM players" "AND player = 'medium'")"
    expect_equal views "$(query "SELECT name FROM runs WHERE tags->>'branch' = 'dev'")"
}

test_every_view_and_column_has_a_comment() {
    expect_equal "" "$(query "SELECT relname, attname FROM pg_class c
        JOIN pg_attribute ON attrelid = c.oid WHERE relnamespace = 'arbiter'::regnamespace
        AND (obj_description(c.oid) IS NULL OR col_description(c.oid, attnum) IS NULL)")"
}

test_random_openings_differ_and_are_marked_as_random() {
    job random 'rounds: 50' 'players: [easy, easy]' 'openings: {random_plies: 6}' 'seed: 1' \
        'adjudication: {max_plies: 2}'
    arbiter run random.yaml
    expect_equal 50 "$(of_last "SELECT count(DISTINCT opening) FROM games")"
    expect_equal 600 "$(of_last "SELECT count(*) FROM moves" "AND source = 'random'")"
}

test_chess960_draws_a_start_for_each_round() {
    job frc 'game: chess960' 'rounds: 20' 'seed: 1' 'players: [easy, random]' 'openings: none'
    arbiter run frc.yaml
    (($(of_last "SELECT count(DISTINCT start_position) FROM games") > 15)) || fail "few starts"
    expect_equal 0 "$(of_last "SELECT max(book_plies) FROM games")"
}

test_a_timed_game_stores_its_clocks() {
    job timed 'games: 2' 'players: [easy, random]' 'each: {tc: 600+1}' 'adjudication: {max_plies: 4}'
    arbiter run timed.yaml
    expect_equal 8 "$(of_last "SELECT count(*) FROM moves" "AND clock_ms > 590000")"
}

test_a_mistake_exits_2_and_stores_nothing() {
    local before
    before=$(query "SELECT count(*) FROM runs")
    job typo 'players:' '  - easy' '  - {bot: hard, node: 5}'
    expect_exit 2 'typo.yaml:3: unknown key "node"; did you mean "nodes"?' arbiter run typo.yaml
    job book 'players: [easy, easy]' "openings: $DATA/books/bad/illegal_move.pgn"
    expect_exit 2 "illegal_move.pgn:19: " arbiter run book.yaml
    expect_exit 2 "illegal_move.pgn:19: " arbiter submit book.yaml
    job good 'players: [easy, easy]'
    expect_exit 2 "without keys" arbiter run good.yaml --listen 'tcp://*:5555'
    expect_exit 2 "add --listen" arbiter run good.yaml --concurrency 0
    expect_exit 2 "KEY=VALUE" arbiter run good.yaml --tag branch
    expect_exit 2 "is not a socket" arbiter run good.yaml --listen ipc://good.yaml
    expect_exit 2 'no run is named "nothing"' arbiter resume nothing
    expect_equal "$before" "$(query "SELECT count(*) FROM runs")"
}

test_a_run_of_other_bots_is_not_resumed() {
    job old 'games: 2' 'players: [easy, easy]'
    local id
    id=$(arbiter submit old.yaml)
    arbiter sql "UPDATE arbiter_data.runs SET bots_version = 0 WHERE id = $id"
    expect_exit 1 "made with version 0 of the bots" arbiter resume "$id"
    expect_equal 0 "$(run_field "$id" games_stored)"

    arbiter sql "UPDATE arbiter_data.runs SET state = 'failed' WHERE id = $id"
    expect_exit 1 "failed at 0 of 2" arbiter wait "$id"
    expect_equal 0 "$({ arbiter status "$id" && arbiter wait "$id"; } 2>&1 | grep -c 'arbiter resume')"
    arbiter sql "UPDATE arbiter_data.runs SET bots_version =
        (SELECT bots_version FROM arbiter_data.runs WHERE id = $(arbiter submit old.yaml)) WHERE id = $id"
    expect_exit 1 "arbiter resume $id" arbiter wait "$id"
    expect_contains "$(arbiter status "$id")" "arbiter resume $id"
}

test_a_terminal_gets_a_bar_and_a_pipe_none() {
    job bar 'games: 20' 'players: [easy, random]'
    script -qec "TERM=xterm '$ARBITER' run bar.yaml" screen >/dev/null
    grep -Eq '\[[#-]+\] [0-9]+/20' screen || fail "no bar in $(cat screen)"
    arbiter run bar.yaml >out 2>&1
    expect_equal 0 "$(grep -c $'\033' out || true)"
}

test_the_public_book_gives_pgn_that_pgn_extract_accepts() {
    [[ -n ${ARBITER_PUBLIC_DATA:-} ]] || skip "ARBITER_PUBLIC_DATA is not set"
    job noob 'seed: 1' 'games: 100' 'players: [medium, easy]' \
        "openings: $ARBITER_PUBLIC_DATA/chess/noob_2moves.epd"
    arbiter run noob.yaml
    arbiter export noob --format pgn -o noob.pgn
    pgn-extract --quiet -s noob.pgn -o read.pgn 2>complaints
    expect_equal "" "$(cat complaints)"
    expect_equal 100 "$(grep -c '^\[Event ' read.pgn)"
}

run_tests "$@"
