#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/pgn.sh
source "$ROOT/tests/support/pgn.sh"
keep_database

START='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -'

# indexed [OPTION]...: imports standard input, indexes it and prints the run's id.
indexed() {
    local run
    run=$(arbiter import - "$@")
    arbiter index "$run"
    echo "$run"
}

# reaching RUN FEN
reaching() { query "SELECT game_number FROM games_reaching($1, '$2')" | paste -sd ' '; }

# play GAMES [OPTION]...: prints the run's id.
play() {
    echo 'players: [easy, random]' >job.yaml
    arbiter run job.yaml --seed 5 --json --games "$@" | jq .run.id
}

test_transpositions_and_the_start_are_found_and_each_game_once() {
    local run
    run=$({
        game a b '*' '1. d4 Nf6 2. c4 e6 3. Nc3'
        game a b '*' '1. e4 e5'
        game a b '*' '1. Nf3 Nf6 2. Ng1 Ng8 3. c4 e6 4. d4 Nf6'
    } | indexed)
    expect_equal '1 2 3' "$(reaching "$run" "$START")"
    expect_equal '1 3' "$(reaching "$run" ' rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR  w qkQK - 7 40 ')"
    expect_equal '' "$(reaching "$run" "${START/KQkq/KQk}")"
    expect_equal '' "$(reaching "$run" "${START/ w / b }")"
    expect_equal "$(query "SELECT * FROM games WHERE run_id = $run ORDER BY game_number")" \
        "$(query "SELECT * FROM games_reaching($run, '$START')")"
}

test_an_en_passant_square_counts_only_when_the_capture_is_legal() {
    local run free='4k3/8/8/8/3pP3/8/8/4K3 b -' pinned='8/8/8/8/k2pP2R/8/8/4K3 b -'
    run=$({
        game a b '*' '1. e4' 'FEN=4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1'
        game a b '*' '1. e4' 'FEN=4k3/8/8/8/3p4/4P3/8/4K3 w - - 0 1'
        game a b '*' '1. e4' 'FEN=8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1'
        game a b '*' '1. e4' 'FEN=8/8/8/8/k2p3R/4P3/8/4K3 w - - 0 1'
        game a b '*' '1. e4'
        game a b '*' '1... d5+' 'FEN=4k3/3p4/8/4P3/4K3/8/8/8 b - - 0 1'
        game a b '*' '1... d5+' 'FEN=2b1k3/3p4/8/4P3/8/7K/8/8 b - - 0 1'
    } | indexed)
    expect_equal '1' "$(reaching "$run" "$free e3")"
    expect_equal '2' "$(reaching "$run" "$free -")"
    expect_equal '3 4' "$(reaching "$run" "$pinned e3")"
    expect_equal '3 4' "$(reaching "$run" "$pinned -")"
    expect_equal '5' "$(reaching "$run" 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1')"
    expect_equal '6' "$(reaching "$run" '4k3/8/8/3pP3/4K3/8/8/8 w - d6')"
    expect_equal '7' "$(reaching "$run" '2b1k3/8/8/3pP3/8/7K/8/8 w - d6')"
}

test_chess960_castling_rights_may_be_in_either_notation() {
    local run board='rr2k2r/8/8/8/8/8/8/RR2K2R w'
    run=$({
        game a b '*' '1. Kd1' "FEN=$board HBha - 0 1"
        game a b '*' '1. Kd1' "FEN=$board KQkq - 0 1"
    } | indexed --game chess960)
    expect_equal 1 "$(reaching "$run" "$board KBkq -")"
    expect_equal 1 "$(reaching "$run" "$board BHah -")"
    expect_equal 2 "$(reaching "$run" "$board HAha -")"
}

# pgn-extract writes an en passant square after every double step.
test_the_positions_that_pgn_extract_sees_lead_to_their_games() {
    local run
    run=$(play 30)
    arbiter index "$run"
    arbiter export "$run" --format pgn | pgn-extract -s -C -Wepd 2>/dev/null |
        awk '!NF { if (inside) game++; inside = 0; next }
            { inside = 1 } $4 != "-" || NR % 7 == 0 { print game + 1, $1, $2, $3, $4 }' >seen
    (($(grep -c '[36]$' seen) > 50))
    expect_equal "$(wc -l <seen)" "$(sed -E "s/([0-9]+) (.*)/(\1, '\2')/" seen | paste -sd , |
        sed "s/.*/SELECT count(*) FROM (VALUES &) AS seen (number, fen), games_reaching($run, fen) \
            WHERE game_number = number/" | arbiter sql --csv | tail -n 1)"
}

test_bad_input_is_named() {
    local run fen said
    run=$(game a b '*' '1. e4' | indexed)
    while IFS='|' read -r fen said; do
        expect_exit 2 "$said" arbiter sql "SELECT * FROM games_reaching($run, $fen)"
    done <<END
'e4 e5'|write a FEN of four or six fields
NULL|write a FEN of four or six fields
'${START% w*}'|write a FEN of four or six fields
'${START/8/7}'|8 ranks of 8 squares
'${START/K/Q}'|one king
'${START/BNR/BN1}'|a castling right lacks
'${START%-}e6'|no pawn has just passed
'4k3/8/8/8/8/8/8/K3R3 w - -'|is in check
END
    expect_exit 2 'there is no run 999' arbiter sql "SELECT * FROM games_reaching(999, '$START')"
    expect_exit 2 'there is no run 999' arbiter index 999
}

test_only_new_games_are_indexed_and_until_then_the_function_says_so() {
    local run all
    run=$(play 10)
    all="SELECT count(*) FROM games_reaching($run, '$START')"
    expect_exit 2 "arbiter index $run" arbiter sql "$all"
    expect_exit 0 '10 games added' arbiter index "$run"
    arbiter extend "$run" --games 4
    expect_exit 2 "has 10 of its 14 games indexed; run \`arbiter index $run\`" arbiter sql "$all"
    expect_exit 0 '4 games added' arbiter index "$run"
    expect_exit 0 '0 games added' arbiter index "$run"
    expect_equal 14 "$(query "$all")"
}

has_indexed_some() {
    [[ $(query "SELECT game_count FROM arbiter_data.position_indexes WHERE run_id = $1") -gt 0 ]]
}

test_work_survives_a_kill_and_two_may_share_it() {
    local run moves
    moves=$(head -n 2500 < <(yes 'Nf3 Nf6 Ng1 Ng8') | paste -sd ' ')
    run=$(head -n $((5 * 250)) < <(yes "$(game a b '*' "1. $moves")") | arbiter import -)
    start index.log "$ARBITER" index "$run"
    wait_until has_indexed_some "$run"
    kill -KILL "$STARTED" || true
    start other.log "$ARBITER" index "$run"
    arbiter index "$run"
    wait "$STARTED"
    expect_equal "$(seq -s ' ' 250)" "$(reaching "$run" "$START")"
    expect_equal $((250 * 10001)) "$(query "SELECT sum(cardinality(keys)) FROM arbiter_data.position_pages
        JOIN arbiter_data.position_indexes ON id = index_id WHERE run_id = $run")"
}

test_a_dropped_games_positions_are_not_given_to_its_successor() {
    local run dropped
    run=$(play 4)
    arbiter index "$run"
    dropped=$(query "SELECT final_position FROM games WHERE run_id = $run AND game_number = 4")
    expect_equal 4 "$(reaching "$run" "$dropped")"
    arbiter sql "DELETE FROM arbiter_data.games WHERE run_id = $run AND game_number > 2;
        UPDATE arbiter_data.runs SET games_stored = 2, stored_items = '{1,2}', state = 'paused',
            job = jsonb_set(job::jsonb, '{seed}', '6') WHERE id = $run"
    arbiter resume "$run"
    expect_exit 2 "arbiter index $run" arbiter sql "SELECT * FROM games_reaching($run, '$dropped')"
    arbiter index "$run"
    expect_equal '' "$(reaching "$run" "$dropped")"
    expect_equal '1 2 3 4' "$(reaching "$run" "$START")"
}

test_the_index_goes_with_its_run() {
    local pages='SELECT count(*) FROM arbiter_data.position_pages' before run
    before=$(query "$pages")
    run=$(game a b '*' '1. e4' | indexed)
    expect_equal $((before + 1)) "$(query "$pages")"
    arbiter delete "$run"
    expect_equal "$before" "$(query "$pages")"
}

test_it_takes_the_right_to_read_games_and_no_other() {
    local run url
    run=$(game a b '*' '1. e4' | indexed)
    url=$(arbiter db url)
    arbiter sql "CREATE ROLE analyst LOGIN; CREATE ROLE guest LOGIN;
        GRANT USAGE ON SCHEMA arbiter TO analyst, guest; GRANT SELECT ON games TO analyst"
    expect_equal e4 "$(ARBITER_DB=${url/arbiter@/analyst@} query "SELECT moves FROM games_reaching($run, '$START')")"
    export ARBITER_DB=${url/arbiter@/guest@}
    expect_exit 2 'permission denied' arbiter sql "SELECT * FROM games_reaching($run, '$START')"
    expect_exit 2 'permission denied' arbiter sql "SELECT arbiter_data.numbers_reaching($run, '$START')"
}

run_tests "$@"
