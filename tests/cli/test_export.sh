#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/results.sh
source "$ROOT/tests/support/results.sh"
load_runs runs long_run

# numbers CONDITION: the games of `match` that meet it.
numbers() { arbiter export match --format jsonl --where "$1" | jq -cs 'map(.game_number)'; }

expect_only_the_old_file() {
    expect_equal games.pgn "$(ls -A out)"
    expect_equal old "$(cat out/games.pgn)"
}

make_old_file() { mkdir out && echo old >out/games.pgn; }

test_pgn_has_the_tags_and_comments_and_utc_dates_in_any_zone() {
    PGTZ=America/Lima TZ=America/Lima arbiter export match --format pgn |
        diff "$DATA/results/match.pgn" -
}

test_pgn_extract_reads_chess_and_chess960_without_complaint() {
    arbiter export match -o match.pgn
    arbiter export shuffle -o shuffle.PGN
    grep -x '\[Variant "Chess960"\]' shuffle.PGN
    expect_equal "" "$(pgn-extract -s -o read.pgn match.pgn shuffle.PGN 2>&1)"
    expect_equal 6 "$(grep -c '^\[Event' read.pgn)"
}

test_epd_has_four_fields_and_the_counters_as_operations() {
    expect_equal '8/6Qk/5K2/8/8/8/8/8 b - - hmvc 5; fmvn 41; id "run 1 game 3"; c9 "1-0";' \
        "$(arbiter export match --format epd | sed -n 3p)"
}

test_json_counts_wins_by_colour_and_moves_in_plies() {
    arbiter export match -o match.json
    expect_equal '["new","the \"old\" \\ one",5,2,2,1,3.6]' "$(jq -c '[.white_bot, .black_bot,
        .total_games, .white_wins, .black_wins, .draws, .average_moves]' match.json)"
    expect_equal '[3,"new","White","Checkmate",2,["Kh7","Qg7#"],"8/6Qk/5K2/8/8/8/8/8 b - - 5 41"]' \
        "$(jq -c '.games[2] | [.game_number, .white, .result, .termination, .move_count, .moves,
            .final_fen]' match.json)"
    expect_equal '["Time Forfeit",[]]' "$(jq -c '.games[4] | [.termination, .moves]' match.json)"
    jq -e '.timestamp | fromdate > 1700000000' match.json
}

test_csv_and_jsonl_carry_the_columns_of_games() {
    local games="SELECT * FROM games WHERE run_id = 1 ORDER BY game_number"
    diff <(arbiter sql --csv "$games") <(arbiter export match --format csv)
    diff <(arbiter sql --json "$games" | jq -c '.[]') <(arbiter export match --format jsonl | jq -c .)
}

test_a_run_without_games_exports_an_empty_document() {
    expect_equal "" "$(arbiter export waiting --format pgn)"
    expect_contains "$(arbiter export waiting --format csv)" "run_id,game_number,"
    expect_equal '[[],0,null]' \
        "$(arbiter export waiting --format json | jq -c '[.games, .total_games, .average_moves]')"
}

test_a_long_run_comes_whole_and_in_order() {
    arbiter export long --format csv | tail -n +2 | cut -d , -f 2 | cmp - <(seq 40000)
}

test_a_condition_chooses_games_of_the_one_run() {
    expect_equal "[1,2]" "$(numbers "result = 'black' -- Black's wins")"
    expect_equal "[4]" "$(numbers "games.plies = (SELECT max(plies) FROM games)")"
    expect_equal "[1,2,3,4,7]" "$(numbers "false OR run_id > 0")"
    expect_equal "[1,2,3]" "$(numbers "moves LIKE '%#' AND ')' <> ';'")"
    expect_equal 1 "$(arbiter export match --format pgn --where "plies = 8" | grep -c Event)"
}

test_a_mistaken_condition_is_bad_input_in_the_servers_words() {
    expect_exit 2 '--where: column "plys" does not exist' numbers "plys > 1"
    expect_exit 2 "must be type boolean" numbers "plies"
    expect_exit 2 "division by zero" numbers "1 / (plies - 8) = 0"
    expect_exit 2 "--where is empty" numbers " "
    expect_exit 2 "not UTF-8" numbers $'white = \'\xE9\''
}

test_a_condition_stays_a_condition() {
    expect_exit 2 "syntax error" numbers "true) OR (true"
    expect_exit 2 "syntax error" numbers "true UNION SELECT"
    expect_exit 2 "--where" numbers "true; DELETE FROM arbiter_data.games; SELECT true"
    expect_exit 2 "read-only transaction" numbers "nextval('arbiter_data.runs_id_seq') > 0"
    expect_equal 5 "$(query "SELECT count(*) FROM games WHERE run_id = 1")"
}

test_the_format_must_be_known() {
    expect_exit 2 'unknown format "pgm"; did you mean "pgn"?' arbiter export match --format pgm
    expect_exit 2 "name a format" arbiter export match -o games.txt
    expect_exit 2 "ggf cannot hold games of chess; use pgn, json, jsonl, csv, epd or html" \
        arbiter export match -o games.ggf
    arbiter export match | cmp "$DATA/results/match.pgn" -
}

test_a_file_is_replaced_through_its_link_and_keeps_its_permissions() {
    make_old_file
    chmod 640 out/games.pgn
    ln -s out/games.pgn link.pgn
    expect_exit 0 "wrote 5 games to link.pgn" arbiter export match -o link.pgn
    cmp "$DATA/results/match.pgn" out/games.pgn
    expect_equal "games.pgn 640" "$(ls -A out) $(stat -c %a out/games.pgn)"
}

test_a_path_that_cannot_be_written_is_bad_input() {
    expect_exit 2 "cannot write to absent/games.pgn: No such file" \
        arbiter export match -o absent/games.pgn
    expect_exit 2 "Is a directory" arbiter export match --format pgn -o .
}

test_a_failure_midway_keeps_the_old_file() {
    make_old_file
    expect_exit 2 "division by zero" \
        arbiter export long -o out/games.pgn --where "1 / (game_number - 5000) < 2"
    expect_only_the_old_file
}

test_running_out_of_room_fails_and_keeps_the_old_file() {
    make_old_file
    (ulimit -f 100 && expect_exit 1 "File too large" arbiter export long -o out/games.pgn)
    expect_only_the_old_file
    expect_exit 1 "No space left on device" arbiter export match --format pgn -o /dev/full
}

is_half_written() { [[ $(find out -name '.*' -size +0) ]]; }

test_an_interrupt_keeps_the_old_file() {
    make_old_file
    start export.log "$ARBITER" export long -o out/games.pgn \
        --where "game_number <> 5000 OR pg_sleep(300) IS NULL"
    wait_until is_half_written
    kill -INT "$STARTED"
    local status=0
    wait "$STARTED" || status=$?
    expect_equal 130 "$status"
    expect_only_the_old_file
}

test_pipes_and_standard_output_are_written_directly() {
    mkfifo pipe.pgn
    start export.log "$ARBITER" export match -o pipe.pgn
    cmp "$DATA/results/match.pgn" pipe.pgn
    echo first >both
    arbiter export match --format pgn -o /dev/stdout >>both
    cmp both <(echo first && cat "$DATA/results/match.pgn")
}

test_a_closed_pipe_ends_quietly() {
    arbiter export long --format pgn 2>said | head -n 1
    expect_equal "" "$(cat said)"
}

run_tests "$@"
