#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/results.sh
source "$ROOT/tests/support/results.sh"
load_runs othello

# expect_same COLUMNS VIEW RUN RUN
expect_same() {
    local one other
    one=$(query "SELECT game_number, $1 FROM $2 WHERE run_id = $3 ORDER BY game_number, 2")
    other=$(query "SELECT game_number, $1 FROM $2 WHERE run_id = $4 ORDER BY game_number, 2")
    [[ -n $one ]] || fail "run $3 has no games"
    diff <(echo "$one") <(echo "$other")
}

last_run() { query "SELECT max(id) FROM runs"; }

GAME="start_position, moves, result, termination, black_discs, white_discs"

test_ggf_has_scores_times_escaped_names_starts_and_every_kind_of_result() {
    PGTZ=Asia/Tokyo arbiter export 1 | diff "$DATA/results/sheet.ggf" -
    arbiter export 1 -o sheet.GGF
    cmp "$DATA/results/sheet.ggf" sheet.GGF
}

test_a_record_puts_blacks_count_first_and_gives_the_empty_squares_to_the_winner() {
    PGTZ=Asia/Tokyo arbiter export 1 --format record --where "game_number <= 3" |
        diff "$DATA/results/sheet.record" -
}

test_a_transcript_refuses_another_start_and_leaves_no_file() {
    expect_exit 2 "game 2 has its own start position" arbiter export 1 -o games.txt
    expect_equal "" "$(ls -A)"
    arbiter export 1 -o games.txt --where "game_number IN (1, 3)"
    expect_equal $'f5d6c5f4e3f6g5e6e7\nf5d6' "$(cat games.txt)"
}

test_the_general_formats_have_the_discs() {
    expect_equal '["White","No Moves",0,6,3,["c1","pass","f1"]]' "$(arbiter export 1 --format json |
        jq -c '.games[1] | [.result, .termination, .black_discs, .white_discs, .move_count, .moves]')"
    expect_equal "[13,0,3,4,3,3]" "$(arbiter export 1 --format jsonl | jq -cs 'map(.black_discs)')"
    expect_contains "$(arbiter export 1 --format csv)" ",c1 pass f1,0,6,"
}

test_a_format_of_chess_is_refused_with_those_that_suit() {
    local remedy="cannot hold games of othello; use ggf, transcript, record, json, jsonl, csv or html"
    expect_exit 2 "pgn $remedy" arbiter export 1 -o games.pgn
    expect_exit 2 "epd $remedy" arbiter export 1 --format epd
    expect_exit 2 "as in --format ggf or -o games.ggf" arbiter export 1 -o games.out
}

test_forfeits_names_and_starts_come_back_from_ggf_and_records() {
    arbiter export 1 -o sheet.ggf
    local back
    back=$(arbiter import sheet.ggf)
    expect_same "$GAME, black, white, book_plies, opening_name, finished_at" games 1 "$back"
    arbiter export "$back" | diff sheet.ggf -
    arbiter export 1 -o sheet.record
    expect_same "start_position, moves, result, black, white" games 1 "$(arbiter import sheet.record)"
}

test_played_games_come_back_from_ggf_transcripts_and_records() {
    printf '%s\n' 'game: othello' 'seed: 3' 'games: 60' 'players: [easy, random]' >job.yaml
    arbiter run job.yaml
    local played back
    played=$(last_run)
    arbiter export "$played" -o games.ggf
    grep -q '\[PA' games.ggf
    # NTest's reader stops at any property that it does not know.
    expect_equal "B BO CO DT GM PB PC PW RE TY W" \
        "$(grep -oE '[A-Z]+\[' games.ggf | tr -d '[' | LC_ALL=C sort -u | xargs)"
    back=$(arbiter import games.ggf)
    expect_same "$GAME, black, white, pair_number, opening" games "$played" "$back"
    expect_same "ply, move, score" moves "$played" "$back"
    diff <(arbiter report "$played" --json | jq '.digest, .pairings') \
        <(arbiter report "$back" --json | jq '.digest, .pairings')
    arbiter export "$played" -o games.txt
    expect_same "$GAME" games "$played" "$(arbiter import games.txt)"
    arbiter export "$played" -o games.record
    expect_same "$GAME, black, white" games "$played" "$(arbiter import games.record)"
}

test_a_simulation_keeps_its_additions() {
    printf '%s\n' f5d6c3d3 f5f6e6f4 >lines.txt
    printf '%s\n' 'kind: simulation' 'game: othello' 'seed: 1' 'games: 2' 'modes: [never-deviate]' \
        'trees: [{file: lines.txt, color: black}]' 'opponent: {bot: easy}' >job.yaml
    arbiter run job.yaml
    expect_contains "$(arbiter export last)" "CO[Tree=lines, OpponentMode=never-deviate, Learner=black,"
    expect_contains "$(arbiter export last --format record)" $'Tree: lines\nOpponentMode: never-deviate\n'
    arbiter export last --format json |
        jq -e '.games[0] | .mode == "never-deviate" and .black_discs + .white_discs > 4'
}

run_tests "$@"
