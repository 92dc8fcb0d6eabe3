#!/usr/bin/env bash
# Playing at the terminal: whole games, saving and resuming, and what is stored.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"

keep_database
SAVES=$ARBITER_HOME/saves

resume() { term_start 100 24 "$ARBITER" play "$@" --resume --pause 0; }
play_beside_saves() { term_start 100 24 "$ARBITER" play "$@" --pause 0; }
is_gone() { [[ $(ps -o state= -p "$1") != [^Z]* ]]; }

# A program saves its game as it loses its terminal, so wait for earlier ones.
hang_up() {
    local file
    [[ -z ${TERM_SOCKET:-} ]] || term kill-session
    for file in "$SCRATCH"/tmux-*.pid; do
        [[ -e $file ]] || continue
        wait_until is_gone "$(<"$file")"
        rm "$file"
    done
}

play() {
    hang_up
    rm -rf "$SAVES" "$ARBITER_HOME/terminal.json"
    play_beside_saves "$@"
    term_await "? keys"
}

type_moves() { term_type "$(printf '%s\r' "$@")"; }

# exchange NUMBER MOVE: White's move in chess, and then the reply.
exchange() {
    term_await "White to move"
    type_moves "$2"
    term_await "Last move $1..."
}

resign() {
    term_keys r y
    term_await "Stored as game"
}

leave() {
    term_keys q "$@"
    term_await_exit 0
}

# game_of NAME COLUMNS
game_of() { query "SELECT $2 FROM games JOIN play_games USING (run_id, game_number) WHERE '$1' IN (white, black)"; }
save_count() { find "$SAVES" -name '*.json' | wc -l; }

# Tab finds a square that makes a move, and neither key does anything out of turn.
move_until_stored() {
    term_keys Tab Enter Tab Enter
    term_shows "Stored as game"
}

test_two_people_play_a_whole_game_of_chess_by_typing_and_by_cursor() {
    play chess --opponent person --name north --name south
    term_keys Right Enter
    term_await "Choose a marked square"
    term_keys Up Enter
    term_await "Last move 1. f3"
    type_moves e7e5 g4 Qh4
    term_await "Black won: checkmate"
    term_await "south wins."
    term_await "Stored as game"
    term_keys u
    term_await "The result stands"
    term_keys w
    term_await "Ply 4 of 4"
    leave
    expect_equal "north,south,black,checkmate,f3 e5 g4 Qh4#,person,person" \
        "$(game_of north 'white, black, result, termination, moves, white_sort, black_sort')"
    expect_equal 0 "$(save_count)"
}

test_two_people_play_the_shortest_game_of_othello_by_typing_and_by_mouse() {
    play othello --opponent person --name east --name west
    type_moves e6 f4 e3 f6 g5 d6 e7
    term_await "e7"
    term_click_square f5 c5
    term_await "Black won 13-0"
    term_await "Stored as game"
    expect_equal "east,black,13,0,e6 f4 e3 f6 g5 d6 e7 f5 c5" \
        "$(game_of east 'black, result, black_discs, white_discs, moves')"
}

test_a_whole_game_of_each_kind_is_played_against_a_bot_by_cursor() {
    local game
    for game in chess othello; do
        play "$game" --opponent medium --color black --name "cursor-$game" --seed 1
        term_until move_until_stored
        term_await "Against medium:"
        expect_equal "medium,bot,true" "$(game_of "cursor-$game" \
            "white, white_sort, (termination NOT IN ('resignation', 'unknown') AND plies > 3)::text")"
    done
}

test_a_promotion_by_mouse_wins_and_the_record_counts_each_game() {
    play chess --opponent easy --name climber --position '7k/P7/6K1/8/8/8/8/8 w - - 0 1'
    term_keys i
    term_await "Hint: a8="
    term_click_square a7 a8
    term_click "R rook"
    term_await "You win!"
    term_await "Against easy: 1 won, 0 lost, 0 drawn."
    term_keys p r n r
    term_await "Resign this game?"
    term_keys y
    term_await "Against easy: 1 won, 1 lost, 0 drawn."
    expect_equal $'a8=R#,checkmate,1\nnone,resignation,0' \
        "$(game_of climber "coalesce(nullif(moves, ''), 'none'), termination, hints" | sort -t, -k2)"
}

test_an_illegal_move_is_explained_and_changes_nothing() {
    play chess --opponent person
    type_moves e4
    term_await "Last move 1. e4"
    local board saved
    board=$(term_text | head -n 20) saved=$(<"$SAVES/chess/1.json")
    type_moves Ke7
    term_await "Not played: "
    term_await "Black to move"
    expect_equal "$board" "$(term_text | head -n 20)"
    expect_equal "$saved" "$(<"$SAVES/chess/1.json")"
}

test_a_move_that_begins_with_a_command_key_is_played_and_no_slip_ends_the_game() {
    play chess --opponent person --name clumsy --position '3qk3/p7/8/8/8/8/8/R2QK3 w - - 0 1'
    type_moves Ke2 Ke7 qd4
    term_await "Last move 2. Qd4"
    type_moves pa6
    term_await "Last move 2... a6"
    type_moves rd1
    term_await "Last move 3. Rd1"
    term_keys r Right Tab Enter q Right Tab d Right Tab Enter p d Enter
    type_moves qxd4
    term_await "Last move 3... Qxd4"
    expect_equal 1 "$(save_count)"
    expect_equal "" "$(game_of clumsy moves)"
    term_keys p d
    term_await "Discard this game?"
    term_click "[ Discard ]"
    term_await_gone "Qxd4"
    expect_equal 0 "$(save_count)"
}

test_the_footer_and_the_help_say_what_q_does_here() {
    play chess --opponent person --position '7k/P7/6K1/8/8/8/8/8 w - - 0 1'
    term_keys '?' End
    term_await "Leave, after asking whether to save"
    term_lacks "runs go on"
    term_keys '?'
    term_click_square a7 a8
    term_await "Enter promote"
    term_lacks "q quit"
    term_keys Escape
    term_await "q quit"
}

test_an_engine_that_resigns_loses() {
    play othello --color black --name victor \
        --opponent "{command: ${SCRIPTED_ENGINE}_othello, args: ['say==_resign'], protocol: gtp, name: meek}"
    type_moves d3
    term_await "Against meek: 1 won, 0 lost, 0 drawn."
    expect_equal "black,resignation,d3" "$(game_of victor 'result, termination, moves')"
}

test_a_pass_is_announced_and_an_undo_goes_back_across_it() {
    play othello --opponent person
    type_moves d3 c3 b3 b2 f5 a3 a1 c1
    term_await "Black had no move and passed"
    term_keys u
    term_await_gone "passed"
    term_await_gone "c1"
    term_await "White to move"

    # After c1 Black has no move left, and White has two.
    play othello --opponent easy --name passer --position \
        'XO----------------------OX------------------------------OX------ X'
    type_moves c1
    term_await "You had no move, and passed"
    term_await "Stored as game"
    expect_equal "3,6" "$(game_of passer 'black_discs, white_discs')"
}

test_a_game_goes_on_as_if_it_had_never_been_left_or_taken_back() {
    play chess --opponent random --color white --seed 7 --name steady
    exchange 1 a3
    exchange 2 h3
    exchange 3 Ra2
    exchange 4 Rh2
    resign

    play chess --opponent random --color white --seed 7 --name restless
    exchange 1 a3
    term_keys q
    term_click "[ Stay ]"
    exchange 2 b3
    term_keys u
    term_await "Last move 1..."
    leave q
    expect_contains "$(term_history)" "arbiter play chess --resume 1"
    resume chess
    exchange 2 h3
    term_keys C-c
    term_await_exit 130
    resume chess
    exchange 3 Ra2
    kill -KILL "$(term_pid)"
    term_until test -s "$TERM_SOCKET.status"
    resume chess
    exchange 4 Rh2
    hang_up
    resume chess
    term_await "Last move 4..."
    resign
    expect_equal "$(game_of steady moves),restless,random,1" "$(game_of restless 'moves, white, black, undos')"
}

test_a_new_game_leaves_a_saved_one_alone_and_a_damaged_one_is_refused() {
    play othello --opponent person --name first
    type_moves d3
    term_await "White to move"
    expect_exit 2 "being played in another terminal" arbiter play othello --resume 1
    leave Enter
    cp "$SAVES/othello/1.json" first.json
    play_beside_saves othello --opponent person --name second
    term_await "1 saved: arbiter play othello --resume"
    type_moves f5
    term_await "White to move"
    expect_equal 2 "$(arbiter play othello --saved | grep -cE 'first|second')"
    leave d y
    expect_equal 1 "$(save_count)"
    cmp first.json "$SAVES/othello/1.json"

    local damage
    for damage in 's/"d3"/"a1"/;ply 1' 's/"version":1/"version":2/;version 2' 's/.$//;mend or delete'; do
        sed "${damage%;*}" first.json >"$SAVES/othello/1.json"
        expect_exit 2 "${damage#*;}" arbiter play othello --resume
    done
}

test_coordinates_and_danger_squares_are_remembered() {
    play othello --opponent person
    term_until term_square_place a1
    term_lacks "!"
    term_keys l z
    term_await "!"
    leave
    play_beside_saves othello --opponent person
    term_await "!"
    ! term_square_place a1 || fail "the coordinates are back"
}

test_a_finished_game_outlasts_an_outage_and_is_stored_once() {
    play chess --opponent person --name patient --db "postgresql:///arbiter?host=$PWD"
    type_moves f3 e5 g4 Qh4
    term_await "Not stored yet, but kept"
    leave
    cp "$SAVES/chess/1.json" finished.json
    play_beside_saves chess --color white
    term_await "White to move"
    cp finished.json "$SAVES/chess/2.json"
    leave
    expect_exit 2 "no such game" arbiter play chess --resume
    expect_equal 0 "$(save_count)"
    expect_equal "f3 e5 g4 Qh4#" "$(game_of patient moves)"
}

test_an_engine_that_crashes_is_explained_and_can_be_asked_again() {
    play chess --color white --name tinker --engine "$SCRIPTED_ENGINE do=exit once=crashed moves=e2e4,c7c5"
    type_moves e4
    term_await "scripted_engine has failed"
    term_await "status 3"
    term_keys y
    term_await "Last move 1... c5"
    resign
    expect_equal "e4 c5,engine" "$(game_of tinker 'moves, black_sort')"
}

test_the_screen_lives_while_an_engine_thinks_for_ever() {
    play chess --color white --opponent "{command: $SCRIPTED_ENGINE, args: [do=hang], depth: 1, timeout: 1h, name: slow}"
    type_moves e4
    term_await "slow is thinking"
    term_resize 60 20
    term_keys u
    term_await "White to move"
    type_moves d4
    term_await "slow is thinking"
    kill -HUP "$(term_pid)"
    term_await_exit 130
    resume chess --opponent easy
    term_await "Last move 1..."
    term_await "d4"
}

test_bad_terms_are_refused_before_the_game() {
    expect_exit 2 'did you mean "hard"' arbiter play chess --opponent hadr
    expect_exit 2 "./absent" arbiter play chess --engine "$PWD/../absent"
    expect_exit 2 "use movetime" arbiter play chess --opponent '{bot: easy, tc: 10}'
    expect_exit 2 "use white, black or random" arbiter play othello --color red
    expect_exit 2 "the game is over there" arbiter play chess --position '7k/8/8/8/8/8/8/K7 w - - 0 1'
    expect_exit 2 "add --tree" arbiter play chess --mode hybrid
    expect_exit 2 "both players are named" arbiter play chess --name medium
    expect_exit 2 "terminal" arbiter play chess
}

run_tests "$@"
