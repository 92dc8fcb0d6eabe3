#!/usr/bin/env bash
# `arbiter review`, driven through tmux.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"

keep_database

# The scholar's mate, and a game that goes on past a repetition.
arbiter import - --name chess >/dev/null 2>&1 <<'END'
[White "Ivory"]
[Black "Ebony"]
[Result "1-0"]

1. e4 {+0.31/7} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "Ebony"]
[Black "Ivory"]
[Result "0-1"]

1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. f3 e5 6. g4 Qh4# 0-1
END
# An ending of endgames.tsv with 14 empty squares, where Black's a1 scores -8 and b6 -22; and a game
# in which White's c1 would leave Black no move.
{
    awk '$2 == 14 && $7 ~ /^a1:-8,b6:-22,/ { print $8 }' "$DATA/othello/endgames.tsv"
    echo d3c3b3b2f5a3a1
} | arbiter import - --game othello --name othello >/dev/null 2>&1

review() {
    term_start 80 24 env NO_COLOR=1 LC_ALL=C "$ARBITER" review "$@"
    term_await 'Ply '
}
enter() { term_type "$1" && term_keys Enter; }
# answer KEY QUESTION TEXT
answer() { term_keys "$1" && term_await "$2" && enter "$3"; }
shows_match() { term_text | grep -qE -- "$1"; }
await_match() { term_until shows_match "$1"; }
# what_if MOVES GAMES
what_if() {
    answer w 'which moves' "$1"
    term_await 'How many games'
    term_keys C-u
    enter "$2"
}
# click_square FILE RANK: where their labels cross.
click_square() {
    local x y
    x=$(term_text | awk -v file="$1" '/a +b +c +d +e/ { print index($0, file) - 1 }')
    y=$(term_text | awk -v rank="$2" '$1 == rank { print NR - 1; exit }')
    term_click_at "$x" "$y"
}
last_run() { query "SELECT $1 FROM runs ORDER BY id DESC LIMIT 1"; }
is_gone() { [[ $(ps -o stat= -p "$1") != [!Z]* ]]; }

test_mistakes_are_told_before_the_screen_is_taken() {
    expect_exit 2 'needs a terminal' arbiter review chess 1
    expect_exit 2 "use a game's number" arbiter review chess one
    term_start 80 24 "$ARBITER" review chess 3
    term_await_exit 2
    term_await 'has no stored game 3'
    term_start 80 24 "$ARBITER" review chess 1 --ply 8
    term_await_exit 2
    term_await 'use 0 to 7'
}

test_a_game_is_stepped_through_branched_and_returned_to() {
    review chess 1
    term_await 'Ply 7 of 7'
    term_keys Home Right
    term_await '1. e4, player, +0.31, depth 7'
    answer j 'Jump to move' 9
    term_await 'use 1 to 4'
    term_keys C-u
    enter 3
    term_await 'Ply 5 of 7'

    enter Ke6
    term_await 'the king on e8 cannot go to e6'
    term_shows 'Ply 5 of 7'
    term_lacks branch
    enter g6
    term_await 'Ply 6 of 6, branch 3... g6'
    enter Qf3
    term_await 'Ply 7 of 7, branch 3... g6'
    term_keys Left
    enter Qd1
    term_await 'Ply 7 of 7, branch 4. Qd1'
    term_keys u Right
    term_await '4. Qf3'
    term_keys r r
    term_await 'Ply 5 of 7'
    term_await_gone branch

    term_keys Right i
    term_await 'Hint: Qxf7#'
    term_keys p
    term_await 'Ply 7 of 7'
    term_lacks branch
    term_keys q
    term_await_exit 0
    expect_equal 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#' \
        "$(query "SELECT moves FROM games WHERE white = 'Ivory'")"
}

test_a_game_that_went_on_past_a_repetition_can_be_branched() {
    review chess 2 --ply 10
    enter h3
    term_await 'Ply 11 of 11, branch 6. h3'
    term_keys r r
    term_keys Right i
    term_await 'Hint: Qh4#'
}

test_moves_of_the_queen_and_rook_may_be_typed_in_lower_case() {
    review chess 1 --ply 4
    enter qf3
    term_await 'Ply 5 of 5, branch 3. Qf3'
    enter rb8
    term_await 'Ply 6 of 6, branch 3. Qf3'
    term_keys q
    term_await 'q again leaves'
    term_keys q
    term_await_exit 0
}

test_a_theme_that_cannot_be_remembered_is_still_shown() {
    rm -f "$ARBITER_HOME/terminal.json"
    mkdir "$ARBITER_HOME/terminal.json"
    review chess 1
    term_keys t
    term_await 'will not be remembered'
    rmdir "$ARBITER_HOME/terminal.json"
    term_keys q
    term_await_exit 0
}

test_othello_is_solved_from_fourteen_empty_squares() {
    review othello 1
    term_await 'Solved: White wins by 8'
    term_keys i
    term_await 'Hint: a1'
    term_keys Left
    term_await 'Ply 45 of 46'
    term_lacks Solv
    term_keys Right m
    enter b6
    term_await 'Ply 48 of 48'
    term_await 'Solved: White wins by 22'
}

test_a_move_by_mouse_branches_and_the_forced_pass_is_played() {
    review othello 2
    click_square c 1
    term_await 'Black has no move, and passes'
    term_await 'Ply 9 of 9, branch 4... c1'
}

test_a_what_if_on_a_branch_ranks_the_mate_first() {
    review chess 1 --ply 5
    enter a6
    term_await 'branch 3... a6'
    answer w 'which moves' 'Qxh7, Qh9'
    term_await Qh9
    term_keys Escape
    term_await_gone 'which moves'
    what_if 'Qxh7, Qxf7' 2
    await_match '1 +Qxf7# +100.0%'
    await_match '2 +Qxh7 '
    term_await finished
    term_keys Escape
    term_await '): done'
    term_keys q q
    term_await_exit 0
    expect_equal whatif,finished,4 "$(last_run 'kind, state, games_stored')"
}

test_a_play_out_is_replayed_from_the_choice() {
    arbiter whatif chess 1 --ply 6 --moves a3 --games 1 --player random
    term_start 120 30 "$ARBITER" watch last
    term_await 'replay '
    ! term_text | grep -E 'replay [0-5]/' || fail "a replay began before the choice"
}

test_leaving_pauses_a_what_if_and_ends_its_processes() {
    review othello 2 --ply 4
    what_if '' 100000
    term_await running
    local runner worker
    runner=$(pgrep -P "$(term_pid)" -f 'arbiter resume')
    wait_until pgrep -P "$runner" -f 'arbiter worker'
    worker=$(pgrep -P "$runner" -f 'arbiter worker')
    term_keys q
    term_await 'pause the what-if'
    term_keys y
    term_await_exit 0
    term_await 'arbiter resume'
    is_gone "$runner"
    is_gone "$worker"
    expect_equal paused "$(last_run state)"
}

test_watch_leads_to_a_review_and_offers_no_orders_for_a_finished_run() {
    term_start 120 30 "$ARBITER" watch chess
    term_await 'Game 2'
    term_await review
    term_lacks pause
    term_lacks cancel
    term_keys r
    term_await 'Review of game 1'
    term_await 'Ply 7 of 7'
    term_keys Escape
    term_await_gone 'Review of'
    answer R 'Review game' 2
    term_await 'Ply 12 of 12'
}

test_watch_says_how_old_its_figures_are_while_the_database_is_held_up() {
    echo '{name: waiting, games: 2, players: [random, easy]}' >job.yaml
    arbiter submit job.yaml
    term_start 120 30 "$ARBITER" watch waiting
    term_await 'p pause'
    start lock.log "$ARBITER" sql 'LOCK arbiter_data.faults; SELECT pg_sleep(50)'
    await_match 'queued.* as of [0-9]+ s ago'
    kill "$STARTED"
}

run_tests "$@"
