#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/pgn.sh
source "$ROOT/tests/support/pgn.sh"
keep_database

MATE='1. f3 e5 2. g4 Qh4#'
SHUFFLE='Nf3 Nf6 Ng1 Ng8'
STALEMATE='FEN=7k/8/5K2/8/8/8/8/6Q1 w - - 0 1'

# columns RUN LIST: those columns of each of its games, on one line.
columns() { query "SELECT $2 FROM games WHERE run_id = $1 ORDER BY game_number" | paste -sd ' '; }

run_count() { query 'SELECT count(*) FROM runs'; }

test_an_export_imports_back_to_the_same_games_digest_and_pairings() {
    local name played imported kept='game_number, pair_number, cell, white, black, result, termination,
        plies, book_plies, opening, opening_name, eco, start_position, final_position, moves'
    cat >chess.yaml <<END
players: [{bot: medium, nodes: 100, name: 'the "new" \\ one'}, easy, random]
games: 60
openings: {file: $ROOT/jobs/examples/classics.pgn}
adjudication: {max_plies: 70}
END
    printf 'game: chess960\nplayers: [easy, random]\ngames: 20\n' >shuffled.yaml
    printf 'colors: fixed\nplayers: [easy, random]\ngames: 20\n' >unpaired.yaml
    for name in chess shuffled unpaired; do
        arbiter run "$name.yaml" --seed 1 --json >played.json
        played=$(jq .run.id played.json)
        imported=$(arbiter export "$played" --format pgn | arbiter import -)
        expect_equal "$(columns "$played" "$kept")" "$(columns "$imported" "$kept")"
        expect_equal "$(jq '[.run.game, .digest, .pairings, .tournament]' played.json)" \
            "$(arbiter report "$imported" --json | jq '[.run.game, .digest, .pairings, .tournament]')"
        expect_equal 0 "$(query "SELECT count(*) FROM moves a JOIN moves b USING (game_number, ply)
            WHERE (a.run_id, b.run_id) = ($played, $imported)
            AND (a.score, a.mate, a.depth) IS DISTINCT FROM (b.score, b.mate, b.depth)")"
        expect_equal true "$(query "SELECT bool_and(abs(a.elo - b.elo) < 0.01)::text FROM standings a
            JOIN standings b USING (player) WHERE (a.run_id, b.run_id) = ($played, $imported)")"
    done
    expect_equal 0 "$(query "SELECT count(tags) FROM games WHERE run_id = $played")"
}

test_a_game_that_cannot_be_read_is_reported_by_line_and_skipped() {
    {
        game a b 0-1 "$MATE"
        game a b 1-0 '1. e4 e5 2. Ke3'
        game a b 1-0 "$MATE"
        game a b 1-0 '1. Qg6' "$STALEMATE"
        game a b 1-0 '1. e4 {never closed'
        game a b 1-0 '1. e4' Variant=Atomic
        game a b 1-0 '1. e4' Variant=Chess960
        game "$(printf %01001d 0)" b 1-0 '1. e4'
        game a b 1-0 "$(yes "$SHUFFLE" | head -n 3201 | paste -sd ' ')"
        printf '[Result "1-0"]\n\n1. e4 0-1\n\n'
        game b a 1-0 '1. d4'
        printf '[Result "1-0"]\n[PlyCount "40"]\n\n1. e4 e5\n'
    } >mixed.pgn
    local status=0 said
    arbiter import mixed.pgn >id 2>said || status=$?
    said=$(<said)
    expect_equal 1 "$status"
    expect_equal 'f3 e5 g4 Qh4# d4' "$(columns "$(<id)" moves)"
    expect_contains "$said" 'mixed.pgn:11: game 2: illegal move Ke3'
    expect_contains "$said" 'mixed.pgn:13: game 3: the result is 1-0 but the moves end in checkmate'
    expect_contains "$said" 'mixed.pgn:19: game 4: the result is 1-0 but the moves end in stalemate'
    expect_contains "$said" 'mixed.pgn:30: the comment opened here is never closed'
    expect_contains "$said" 'mixed.pgn:35: the Variant tag says "Atomic"'
    expect_contains "$said" 'mixed.pgn:42: the Variant tag says "Chess960" but the game is chess'
    expect_contains "$said" 'mixed.pgn:46: the name of white is longer than 1000 bytes'
    expect_contains "$said" 'mixed.pgn:56: game 9: it has more than 12800 plies'
    expect_contains "$said" 'mixed.pgn:58: game 10: the Result tag says 1-0 but the moves end with 0-1'
    expect_contains "$said" 'game 12: it is cut short after 2 of its 40 plies'
    expect_contains "$said" '10 games skipped'
}

test_nothing_is_stored_when_nothing_can_be_read() {
    local before
    before=$(run_count)
    game a b 1-0 '1. e5' >illegal.pgn
    game a b 1-0 '1. e4' >good.pgn
    seq -f 'name,%g' 5000 >table.csv
    : >empty.pgn
    expect_exit 2 'no game could be read' arbiter import illegal.pgn
    expect_exit 2 'no game could be read' arbiter import empty.pgn
    expect_exit 2 'table.csv:1: no game starts here or below; give a file of WTHOR, GGF' arbiter import table.csv
    expect_exit 2 'cannot read missing.pgn' arbiter import good.pgn missing.pgn
    expect_exit 2 'is a folder' arbiter import .
    expect_exit 2 'picks a run by its id' arbiter import good.pgn --name 12
    expect_exit 2 'chess960' arbiter import good.pgn --game chess96
    expect_exit 2 'KEY=VALUE' arbiter import good.pgn --tag old
    expect_equal "$before" "$(run_count)"
}

test_packed_files_join_in_one_run_and_a_broken_one_costs_only_its_rest() {
    game a b 1-0 '1. e4' >one.pgn
    game a b 1-0 '1. d4' | gzip >two.pgn.gz
    game a b 1-0 '1. c4' >three.pgn
    tar -czf both.tar.gz one.pgn three.pgn
    game a b 1-0 '1. g3' | arbiter import two.pgn.gz - both.tar.gz --name old --tag from=attic --json >said.json
    expect_equal 'd4 g3 e4 c4' "$(columns "$(jq .id said.json)" moves)"
    expect_equal '["old",4,0,2]' "$(jq -c '[.name, .games, .skipped, .players]' said.json)"
    expect_equal import,finished,attic,,4 \
        "$(query "SELECT kind, state, tags->>'from', seed, games_planned FROM runs WHERE name = 'old'")"

    head -c 30 two.pgn.gz >cut.pgn.gz
    expect_exit 1 '1 file not read to the end' arbiter import cut.pgn.gz one.pgn
    expect_equal e4 "$(columns '(SELECT max(id) FROM runs)' moves)"
}

test_the_ending_is_only_what_the_position_and_the_file_say() {
    local result moves tag wanted all=() draw=1/2-1/2
    while IFS='|' read -r result moves tag wanted; do
        game a b "$result" "$moves" ${tag:+"$tag"}
        all+=("$wanted")
    done >endings.pgn <<END
0-1|$MATE|Termination=adjudication|black,checkmate
*|$MATE||black,checkmate
$draw|1. Qg6|$STALEMATE|draw,stalemate
$draw|1. $SHUFFLE $SHUFFLE||draw,repetition
0-1|1. $SHUFFLE $SHUFFLE $SHUFFLE f3 e5 g4 Qh4||black,checkmate
1-0|1. $SHUFFLE $SHUFFLE|Termination=Time forfeit|white,time_forfeit
*|1. $SHUFFLE $SHUFFLE||unfinished,unknown
$draw|1. Ra2|FEN=7k/8/8/8/8/8/8/R3K3 w - - 99 80|draw,fifty_moves
1-0|1. Ra2 Kg8 2. Ra3|FEN=7k/8/8/8/8/8/8/R3K3 w - - 99 80|white,unknown
$draw|1. Kxe2|FEN=7k/8/8/8/8/8/4r3/4K3 w - - 0 1|draw,insufficient_material
1-0|1. e4||white,unknown
$draw|1. e4||draw,unknown
1-0|1. e4 {White mates}||white,unknown
1-0|1. e4 {Black resigns} e5||white,unknown
1-0|1. e4 {White resigns}||white,unknown
1-0|1. e4|Termination=Normal|white,resignation
$draw|1. e4|Termination=Normal|draw,agreement
1-0|1. e4|Termination=Abandoned|white,unknown
1-0|1. e4|Termination=a won by resignation|white,resignation
1-0|1. e4 { Black resigns. }||white,resignation
1-0|1. e4 {+9.00/3 0.1s, White wins by adjudication: SyzygyTB}||white,adjudication
1-0|1. e4 {+0.10/3 0.1s, Black loses on time (12ms overrun)}||white,time_forfeit
1-0|1. e4 {+0.10/3 0.1s, Black makes an illegal move: a1a1}||white,illegal_move
1-0|1. e4 {Black disconnects}|Termination=abandoned|white,crash
0-1|{White's connection stalls}|Termination=abandoned|black,stall
$draw|1. e4 {Draw by adjudication: maximal game length}|Termination=adjudication|draw,max_plies
*|1. e4|Termination=unterminated|unfinished,stopped
END
    expect_equal "${all[*]}" "$(columns "$(arbiter import endings.pgn)" 'result, termination')"
}

test_comments_fill_the_view_of_moves() {
    local run
    game a b 1-0 '1. e4 {book} e5 {book} 2. Nf3 {+0.31/12 0.125s, tl=9.875s, n=4096}
        (2. f4 {+9.99/1 9s}) Nc6 {-M4/7 0.5s} 3. Bb5 {1s}' >engines.pgn
    run=$(arbiter import engines.pgn)
    expect_equal 'book,,,,,, book,,,,,, player,31,,12,4096,125000,9875 player,,-2,7,,500000, player,,,,,1000000,' \
        "$(query "SELECT source, score, mate, depth, nodes, time_us, clock_ms FROM moves
            WHERE run_id = $run ORDER BY ply" | paste -sd ' ')"
    expect_equal 'e4 e5,1125000 e4 e5,500000' "$(query "SELECT opening, time_us FROM player_games
        WHERE run_id = $run ORDER BY player" | paste -sd ' ')"
}

test_dates_and_openings_come_from_tags_and_the_export_gives_the_rest_back() {
    local run
    {
        game a b 1-0 '1. e4' 'Event=The \"big\" one' Site=Łódź Date=1999.12.31 Round=3.1 WhiteElo=2700 \
            WhiteElo=1 TimeControl=60+1 ECO=B00 Opening=King Variation=Main 'Termination=Time forfeit'
        game a b 1-0 '1. e4' Date=2020.01.01 'GameEndTime=2020-01-01T00:30:00 +0100' GameDuration=00:01:05
        game a b 1-0 '1. e4' Date=2020.05.05 'GameEndTime=2020-05-05T12:00:00.123 CEST'
        game a b 1-0 '1. e4' UTCDate=2021.02.03 UTCTime=04:05:06
        game a b 1-0 '1. e4' 'Date=1972.??.??'
        game a b 1-0 '1. e4' Date=2023.02.30
    } >tagged.pgn
    run=$(TZ=Asia/Tokyo arbiter import tagged.pgn)
    expect_equal '1999-12-31 00:00:00, 2019-12-31 23:30:00,65000 2020-05-05 00:00:00, 2021-02-03 04:05:06, , ,' \
        "$(columns "$run" "finished_at AT TIME ZONE 'UTC', duration_ms")"
    expect_equal 'B00,King: Main,2700,' "$(query "SELECT eco, opening_name, tags->>'WhiteElo', worker
        FROM games WHERE run_id = $run AND game_number = 1")"
    arbiter export "$run" -o again.pgn
    expect_equal '[Event "The \"big\" one"] [Site "Łódź"] [Date "1999.12.31"] [Round "3.1"]' \
        "$(head -n 4 again.pgn | paste -sd ' ')"
    expect_equal '[Termination "Time forfeit"] [WhiteElo "2700"] [TimeControl "60+1"]' \
        "$(grep -E '^.(Termination|WhiteElo|TimeControl) ' again.pgn | paste -sd ' ')"
    expect_equal 2 "$(grep -c GameEndTime again.pgn)"
    expect_contains "$(<again.pgn)" '[Date "1972.??.??"]'
}

test_pairs_are_found_out_of_order_and_need_one_round_and_opening() {
    local run e4='1. e4 {book} e5' d4='1. d4 {book} d5'
    {
        game old new 1-0 "$d4" Round=2
        game new old 1-0 "$e4" Round=1
        game new old 1-0 "$e4" Round=3
        game old new 0-1 '1. e4 {book} c5' Round=1
        game new old 1-0 "$d4" Round=2
        game old new 1/2-1/2 "$e4" Round=3
        game new old 0-1 "$e4" Round=4
    } >match.pgn
    run=$(arbiter import match.pgn)
    expect_equal '2 1 3 1 2 3 ' "$(columns "$run" pair_number)"
    expect_equal '["new",4,1,2,[0,0,1,1,1]]' \
        "$(arbiter report "$run" --json | jq -c '.pairings[] | [.first, .wins, .draws, .losses, .pentanomial]')"

    {
        game new old 1-0 "$e4" Round=5
        game old new 1-0 "$d4" Round=5
        game new old 1-0 '1. e4 e5 2. Nf3 Nc6' Round=6
        game old new 1-0 '1. e4 c5 2. Nf3 Nc6' Round=6
        game new old 1-0 "$e4" 'Round=?'
        game old new 1-0 "$e4" 'Round=?'
    } >loose.pgn
    run=$(arbiter import match.pgn loose.pgn)
    expect_equal '6,' "$(query "SELECT count(pair_number), (SELECT pentanomial FROM pairings
        WHERE run_id = $run) FROM games WHERE run_id = $run")"
}

test_a_game_that_waits_too_long_for_its_partner_is_stored_alone() {
    local round run
    {
        for ((round = 1; round <= 8193; round++)); do game a b 1-0 '1. e4 {book}' "Round=$round"; done
        game b a 1-0 '1. e4 {book}' Round=1
        game b a 1-0 '1. e4 {book}' Round=8193
    } >apart.pgn
    run=$(arbiter import apart.pgn)
    expect_equal '8195,8193 8195' "$(query "SELECT count(*), string_agg(game_number::text, ' '
        ORDER BY game_number) FILTER (WHERE pair_number = 1) FROM games WHERE run_id = $run")"
}

test_names_are_any_text_and_those_left_unrated_are_counted() {
    local robert="Robert'); DROP TABLE games;--" escape=$'\e[2J☃' result
    {
        for result in 1-0 1-0 1-0 0-1 '*'; do game "$robert" "$escape" "$result" '1. e4'; done
        game "$escape" "$escape" 1-0 '1. e4'
        game far away 1-0 '1. e4'
        echo '1. d4 d5'
    } >names.pgn
    arbiter import names.pgn --json >said.json 2>said
    expect_equal '[8,2,2,5,3]' "$(jq -c '[.games, .unfinished, .against_self, .players, .unrated]' said.json)"
    expect_contains "$(<said)" '3 players left unrated'
    expect_equal "$robert 4 95|$escape 4 -95|far 1 null|away 1 null" "$(arbiter report last --json |
        jq -r '[.standings[] | "\(.player) \(.games) \(.elo | if . then round else . end)"] | join("|")')"
    [[ $(arbiter report last) != *$'\e'* ]]
}

test_thousands_of_players_are_stored_and_reported() {
    local player
    for ((player = 0; player < 5000; player++)); do
        game "p$player" "p$((player / 50 * 50 + (player + 1) % 50))" 1-0 '1. e4'
    done >clubs.pgn
    arbiter import clubs.pgn
    expect_equal '[5000,5000,50,4950]' "$(arbiter report last --json |
        jq -c '[(.standings, .pairings, [.standings[].elo | values] | length), .import.unrated]')"
}

test_an_import_can_be_looked_at_but_not_played() {
    game a a 1-0 '1. e4' >alone.pgn
    local run
    run=$(arbiter import alone.pgn)
    expect_contains "$(arbiter status "$run")" "alone (chess import)"
    expect_equal '"import" null' "$(arbiter wait "$run" --json | jq '.run.kind, .run.seed' | paste -sd ' ')"
    expect_contains "$(arbiter report "$run")" 'Against self'
    expect_exit 2 'cannot be resumed or extended' arbiter resume "$run"
    expect_exit 2 'cannot be resumed or extended' arbiter resume "$run" --detach
    expect_exit 2 'cannot be resumed or extended' arbiter extend "$run" --games 2
    printf 'kind: import\nplayers: [easy, easy]\n' >job.yaml
    expect_exit 2 'job.yaml:1' arbiter check job.yaml
}

is_importing() {
    [[ $(query "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'INSERT INTO arbiter_data.game_totals%'
        AND state = 'idle in transaction'") == 1 ]]
}

# Leaves an import waiting on descriptor 3 for more, with some of its games written.
start_importing() {
    rm -f pipe
    mkfifo pipe
    start import.log "$ARBITER" import pipe
    exec 3>pipe
    head -n 60000 < <(yes "$(game a b 0-1 "$MATE")") >&3
    wait_until is_importing
}

test_an_interruption_or_a_lost_database_leaves_no_half_run() {
    local count='SELECT (SELECT count(*) FROM runs), count(*) FROM games' before status=0
    before=$(query "$count")
    start_importing
    kill -TERM "$STARTED"
    wait "$STARTED" || status=$?
    exec 3>&-
    expect_equal "130 $before" "$status $(query "$count")"

    start_importing
    query "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE query LIKE 'INSERT INTO arbiter_data.game_totals%'"
    exec 3>&-
    wait "$STARTED" || status=$?
    expect_equal "1 $before" "$status $(query "$count")"
    expect_contains "$(<import.log)" 'connection'
}

test_local_dates_and_decimal_commas_are_read_or_get_one_notice() {
    local run date
    for date in 25.03.2024 03/25/2024 4-4-2024 '1972.??.??' 10.03.2024 31.02.2024; do
        game a b 1-0 '1. e4 {+0,31/12 0,5s} e5 {[%eval 0.2]}' "Date=$date"
    done >local.pgn
    game a b 1-0 '1. e4 {[%eval 1,25]} e5 {[%eval -1,25]}' >>local.pgn
    run=$(arbiter import local.pgn 2>said)
    expect_equal '2024-03-25 2024-03-25 2024-04-04 no no no no' \
        "$(columns "$run" "coalesce((finished_at AT TIME ZONE 'UTC')::date::text, 'no')")"
    expect_equal 31,12,500000 "$(query "SELECT score, depth, time_us FROM moves
        WHERE run_id = $run AND game_number = 1 AND ply = 1")"
    expect_equal 2 "$(grep -c 'such game' said)"
    grep -q '^local.pgn:29: the date "10.03.2024" .*(2 such games)$' said || fail "$(<said)"
    grep -q '^local.pgn:43: .*ChessBase.*(1 such game)$' said || fail "$(<said)"
}

run_tests "$@"
