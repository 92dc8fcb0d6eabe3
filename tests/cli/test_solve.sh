#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# The first row of endgames.tsv.
BOARD='O-XOOXXXOOOOOXXOOOOOXXX-OXXXXOXOOXXOXXOO-XOOOOOO-OXOOX--OOO-OXX- X'

# rows KIND COLUMNS: of the endings of that kind that are quickly solved.
rows() {
    awk -F '\t' -v kind="$1" '$1 == kind && ($2 <= 12 || kind == "finished")' "$DATA/othello/endgames.tsv" | cut -f "$2"
}

answer() { arbiter solve "$@" --json | jq -c '[.score, .move]'; }

test_a_position_gets_its_score_and_move() {
    expect_equal '[-6,"b1"]' "$(answer --position "$BOARD")"
    expect_equal '["score","move","nodes"]' "$(arbiter solve --position "$BOARD" --json | jq -c keys_unsorted)"
    expect_contains "$(arbiter solve --position "$BOARD")" $'Score  -6 for Black\nMove   b1\n'
}

test_a_forced_pass_is_the_move_and_a_finished_game_has_none() {
    local board mover score
    read -r board mover score < <(rows must_pass 3-5)
    expect_equal "[$score,\"pass\"]" "$(answer --position "$board $mover")"
    read -r board mover score < <(rows finished 3-5)
    expect_equal "[$score,null]" "$(answer --position "$board $mover")"
    expect_equal "" "$(arbiter solve --moves e6f4e3f6g5d6e7f5c5 2>&1 >out)"
    expect_contains "$(cat out)" $'Score  -64 for White\nMove   none: the game is over'
}

test_moves_are_played_first() {
    local moves
    read -r moves < <(rows normal 8)
    expect_equal '[-6,"b1"]' "$(answer --moves "$moves")"
    expect_equal 26 "$(arbiter solve --position "$BOARD" --moves H7 --json | jq .score)"
}

test_bad_input_is_refused() {
    expect_exit 2 "give a file, --position or --moves" arbiter solve
    expect_exit 2 "leave out --position" arbiter solve a.obf --position "$BOARD"
    expect_exit 2 "--position: it has 3 squares" arbiter solve --position "XO- X"
    expect_exit 2 "--moves: ply 2: a1 is illegal" arbiter solve --moves f5a1
    expect_exit 2 "missing.obf" arbiter solve missing.obf
    echo "% nothing" >blank.obf
    expect_exit 2 "blank.obf: it has no positions" arbiter solve blank.obf
    printf '%s\n' "$BOARD" "" "$BOARD; A1:+2;" >bad.obf
    expect_exit 2 "bad.obf:3: A1 is illegal" arbiter solve bad.obf
    expect_equal "" "$(arbiter solve bad.obf 2>/dev/null)"
}

test_the_scores_of_a_file_are_checked() {
    rows normal 3,4,7 | sed 's/\t/ /; s/[\t,]/; /g' >good.obf
    local count
    count=$(wc -l <good.obf)
    arbiter solve - <good.obf >out
    expect_contains "$(cat out)" "$count solved, $count with scores in the file, 0 different"

    printf '%s\n' "$BOARD; B1:-6;" "% remark" "$BOARD; B1:-4;" "$BOARD" "$BOARD; H3:-6; B1:-10;" >wrong.obf
    expect_exit 1 "in 2 of 3 positions" arbiter solve wrong.obf
    expect_contains "$(arbiter solve wrong.obf)" "the file has b1:-4"
    expect_equal '[[1,-6,true],[3,-6,false],[4,-6,null],[5,-6,false]]' \
        "$(arbiter solve wrong.obf --json | jq -c '[.positions[] | [.line, .score, .agrees]]')"
}

test_a_long_solve_says_so_and_can_be_stopped() {
    local status=0
    start solve.log "$ARBITER" solve --moves f5
    wait_until grep -q "59 empty squares this may take years" solve.log
    kill -INT "$STARTED"
    wait "$STARTED" || status=$?
    expect_equal 130 "$status"
}

test_ffo_1_to_19() {
    local table=${ARBITER_PUBLIC_DATA:-}/othello/ffo.tsv
    [[ -f $table ]] || skip "ARBITER_PUBLIC_DATA is not set"
    awk -F '\t' 'NR > 1 && $1 <= 19' "$table" >rows.tsv
    cut -f 3,4 rows.tsv | arbiter solve - --json | jq -r '.positions[] | [.score, .move] | @tsv' >found.tsv
    expect_equal 19 "$(paste rows.tsv found.tsv | awk -F '\t' '$5 == $7 && index($6, $8)' | wc -l)"
}

run_tests "$@"
