#!/usr/bin/env bash
# `arbiter gtp`, as a controller sees it.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# Black has no move after these.
BEFORE_A_PASS=('play b d3' 'play w c3' 'play b b3' 'play w b2' 'play b f5' 'play w a3' 'play b a1' 'play w c1')
# The shortest game: Black has all 13 discs.
WIPEOUT=('play b e6' 'play w f4' 'play b e3' 'play w f6' 'play b g5' 'play w d6' 'play b e7' 'play w f5' 'play b c5')

# replies COMMAND...: those that are not a bare `=`, joined by |.
replies() { printf '%s\n' "$@" | arbiter gtp --bot random | grep -v -x -e '= ' -e '' | paste -s -d '|'; }

test_ids_come_back_and_comments_and_empty_lines_get_no_reply() {
    printf '# hello\n\n7 protocol_version # why\r\n \t\n8\tna\001me\n9 dance\nquit\nname\n' | arbiter gtp >said
    printf '=7 2\n\n=8 Arbiter\n\n?9 unknown command\n\n= \n\n' | cmp - said
}

test_it_knows_what_it_lists() {
    local command
    for command in $(echo list_commands | arbiter gtp | tr -d =); do echo "known_command $command"; done >asked
    expect_equal "19 true" "$(arbiter gtp <asked | grep . | uniq -c | awk '{ print $1, $3 }')"
    expect_equal "= false|= false" "$(replies 'known_command dance' known_command)"
}

test_a_pass_may_be_given_asked_for_or_left_out() {
    local board
    board=$(replies "${BEFORE_A_PASS[@]}" 'play white e3' showboard)
    expect_contains "$board" "= Black (X) 6, White (O) 7, Black to move"
    expect_equal "$board" "$(replies "${BEFORE_A_PASS[@]}" 'play BLACK PASS' 'play W E3' showboard)"
    expect_equal "= pass|$board" "$(replies "${BEFORE_A_PASS[@]}" 'genmove b' 'play w e3' showboard)"
}

test_undo_takes_back_a_move_with_the_pass_that_it_implied() {
    local board
    board=$(replies "${BEFORE_A_PASS[@]}" showboard)
    expect_equal "$board" "$(replies "${BEFORE_A_PASS[@]}" 'play w e3' undo showboard)"
    expect_contains "$(replies "${BEFORE_A_PASS[@]}" 'play w h8' 'reg_genmove w' showboard)" "|$board"
    expect_equal "? cannot undo" "$(replies 'play b f5' clear_board undo)"
}

test_only_a_finished_game_has_a_score_and_the_winner_gets_the_empty_squares() {
    expect_equal "? cannot score|= B+64|= pass|? illegal move: the game is over" \
        "$(replies final_score "${WIPEOUT[@]}" final_score 'genmove w' 'play b pass' 'play b a1')"
}

test_mistakes_are_refused_and_change_nothing() {
    local command board
    board=$(replies showboard)
    for command in 'play b a1' 'play w f5' 'play b pass' 'play b' 'play red f5' 'play b z9' 'genmove w' \
        genmove 'boardsize 19' 'set_game Go' 'time_settings 1 x 0' 'time_left b -1 0' 'time_left b 1e300 0' \
        "name $(printf '%070000d' 0)"; do
        [[ $(replies "$command" showboard) == "? "*"|$board" ]] || fail "${command:0:40} was not refused"
    done
    expect_exit 2 'no bot "nobody"' arbiter gtp --bot nobody
}

test_a_seed_repeats_its_game_and_a_clock_that_has_run_out_still_gives_moves() {
    for _ in {1..6}; do printf 'genmove b\ngenmove w\n'; done >asked
    expect_equal "$(arbiter gtp --bot random <asked)" "$(arbiter gtp --bot random --seed 1 <asked)"
    [[ $(arbiter gtp --bot random <asked) != "$(arbiter gtp --bot random --seed 2 <asked)" ]]
    # At this depth only the clock can end a search.
    printf 'time_settings 3600 0 0\ntime_left b 0 0\ntime_left w 0 1\ngenmove b\ngenmove w\n' >asked
    expect_equal 2 "$(timeout 60 "$ARBITER" gtp --depth 60 <asked | grep -c '^= [a-h][1-8]$')"
}

run_tests "$@"
