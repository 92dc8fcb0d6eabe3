#!/usr/bin/env bash
# Drilling a repertoire at the terminal. Past the book the opponent is `random`, so a seed decides.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"

sit_down() {
    term_start 80 24 "$ARBITER" play "$@" --pause 0
    term_await "q quit"
}

drill() {
    rm -rf "$ARBITER_HOME/saves"
    sit_down "$1" --opponent random --tree "${@:2}"
}

# exchange MOVE REPLY
exchange() {
    term_keys "$1" Enter
    term_await "Last move $2"
}

save_and_resume() {
    term_keys q s
    term_await_exit 0
    sit_down chess --resume
}

# With this seed the reply to 1. e4 is the Pirc.
meet_offer() {
    drill chess italian-game --mode hybrid --seed 36
    exchange e4 "1... d6"
    term_await "Transposition:"
    term_await "Pirc Defense"
}

test_never_deviate_keeps_to_the_book_and_names_the_move_that_the_learner_missed() {
    drill chess ruy-lopez --mode never-deviate --seed 1
    term_await "never-deviate  In book"
    exchange e4 "1... e5"
    term_keys i
    term_await "The book plays Nf3."
    exchange h3 "2..."
    term_await "Out of book"
    term_await "2. h3 leaves the book."
    term_await "plays Nf3."
    term_keys u
    term_await "In book"
    exchange Nf3 "2... Nc6"
    term_await "Nc6 book"
}

test_a_defense_is_played_with_its_profile_commentary_and_hint_and_is_remembered() {
    drill chess ruy-lopez --mode specific-defense --defense berlin --seed 1
    term_await "Black attacks e4 without first"
    exchange e4 "1... e5"
    exchange Nf3 "2... Nc6"
    exchange Bb5 "3... Nf6"
    term_await "3... Nf6 The Berlin attacks e4"
    term_await "Hint: Castle"
    term_keys q d y
    term_await_exit 0
    expect_exit 2 "your last mode, needs --defense; use classical" arbiter play chess --tree caro-kann
    drill chess ruy-lopez
    term_await "specific-defense  In book"
    term_await "Berlin Defense (3...Nf6)"
}

test_a_deviation_shows_its_structure_and_plan_and_hybrid_is_remembered() {
    printf '%s\n' '[FEN "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"]' '2. Nf3 d6 *' >sicilian.pgn
    drill chess sicilian.pgn --color black --mode hybrid --probability 1 --seed 1
    term_await "Deviation: 2. "
    term_await "(book: Nf3)"
    term_await "Structure: sicilian-structure"
    term_await "Plan: Meet d4 with ...cxd4"
    drill chess caro-kann
    term_await "hybrid 25%"
}

test_an_offer_waits_through_a_save_and_a_click_switches_trees() {
    meet_offer
    save_and_resume
    term_click "Switch   n"
    term_await "Pirc Defense, hybrid"
    term_await "In book"
    exchange d4 "2..."
    term_await "d4 book"
    save_and_resume
    term_keys u
    term_await "Last move 1... d6"
    term_await "In book"
    term_await "Pirc Defense, hybrid"
}

test_an_offer_is_made_again_when_its_deviation_is_taken_back() {
    meet_offer
    term_keys n
    term_await_gone "Transposition:"
    save_and_resume
    term_await "Out of book"
    term_keys u
    term_await "In book"
    exchange e4 "1... d6"
    term_click "Stay"
    term_await_gone "Transposition:"
    term_await "Italian Game, hybrid"
    term_keys u
    term_await "In book"
    exchange e4 "1... d6"
    term_keys y
    term_await "Pirc Defense, hybrid"
}

test_a_study_with_long_commentary_is_read_page_by_page_after_its_file_is_gone() {
    echo "1. e4 e5 {$(seq -f 'word%03g' 100 | xargs) finis} 2. Nf3 *" >study.pgn
    expect_exit 2 "add --color white" arbiter play chess --tree study.pgn --mode never-deviate
    drill chess study.pgn --color white --mode never-deviate
    exchange e4 "1... e5"
    rm study.pgn
    save_and_resume
    term_await "1... e5 word001"
    term_click "More 1/2"
    term_await "finis"
    term_keys m
    term_await "word001"
}

test_othello_is_drilled_from_transcripts() {
    echo 'f5d6c3d3c4 Tiger' >lines.txt
    drill othello lines.txt --color black --mode never-deviate
    term_keys f 5 Enter
    term_await "d6 book"
    term_keys c5 Enter
    term_await "2. c5 leaves the book."
}

test_the_tree_is_saved_once_and_goes_with_its_game() {
    local tree=$ARBITER_HOME/saves/chess/1.tree
    drill chess italian-game --mode never-deviate
    exchange e4 "1..."
    ln "$tree" first.tree
    exchange a3 "2..."
    save_and_resume
    term_await "Last move 2..."
    [[ $tree -ef first.tree ]] || fail "the tree was written again"
    term_keys q d y
    term_await_exit 0
    expect_equal lock "$(ls "$ARBITER_HOME/saves/chess")"
}

run_tests "$@"
