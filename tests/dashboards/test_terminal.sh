#!/usr/bin/env bash
# The terminal dashboard's frame and its list of runs.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"

keep_database

# Runs 1 to 60 are queued, and named job-1 to job-60. Run 61, duel, is finished.
echo '{name: duel, seed: 1, games: 4, players: [easy, random]}' >"$SCRATCH/duel.yaml"
COLUMNS_COPIED='kind, game, seed, job, plan_version, bots_version, state, local, items_planned, games_planned'
{
    arbiter submit "$SCRATCH/duel.yaml" --set name=job-1 &&
        arbiter sql "INSERT INTO arbiter_data.runs (token, name, $COLUMNS_COPIED)
            SELECT n, 'job-' || n, $COLUMNS_COPIED FROM arbiter_data.runs, generate_series(2, 60) n ORDER BY n;
            INSERT INTO arbiter_data.players SELECT (jsonb_populate_record(p, jsonb_build_object('run_id', n))).*
            FROM arbiter_data.players p, generate_series(2, 60) n" &&
        arbiter run "$SCRATCH/duel.yaml"
} >"$SCRATCH/runs.log" 2>&1 || fail "$(<"$SCRATCH/runs.log")"

watch_in() {
    rm -f "$ARBITER_HOME/terminal.json"
    term_start "$1" "$2" "$ARBITER" watch "${@:3}"
}

crumbs_are() { [[ $(term_text | head -n 1) == " $1  "* ]]; }
await_crumbs() { term_until crumbs_are "$1"; }
selection_is() { term_text | grep -qE "^(▸|>) +[0-9]+  $1 "; }
await_selection() { term_until selection_is "$1"; }
paint_has() { [[ $(term_paint) == *"$1"* ]]; }

test_esc_goes_back_one_screen_at_a_time_even_from_a_named_run() {
    watch_in 100 30 duel
    await_crumbs "Runs › duel"
    term_await "Game 1"
    term_keys Enter
    await_crumbs "Runs › duel › Game 1"
    term_keys '?'
    await_crumbs "Runs › duel › Game 1 › Keys"
    term_await "Go back one screen"
    local crumbs
    for crumbs in "Runs › duel › Game 1" "Runs › duel" "Runs"; do
        term_keys Escape
        await_crumbs "$crumbs"
    done
    await_selection duel
    term_keys Escape
    term_await "This is the first screen"
    term_keys q
    term_await_exit 0
}

test_the_list_scrolls_by_key_and_keeps_its_selection_as_runs_come() {
    watch_in 80 24
    await_selection duel
    [[ $(term_text) =~ duel\ +chess\ +tournament\ +finished\ +(━)+\ 100% ]] || fail "$(term_text)"
    term_lacks "p pause"
    term_lacks "c cancel"
    term_keys Down j k
    await_selection job-60
    term_keys End
    await_selection job-1
    term_await "61 of 61"
    term_await "p pause  c cancel"
    term_keys PPage
    await_selection job-17
    arbiter submit "$SCRATCH/duel.yaml" --set name=newcomer
    term_await "46 of 62"
    await_selection job-17
    term_keys Home
    await_selection newcomer
    arbiter delete newcomer
    await_selection duel
}

test_the_mouse_selects_scrolls_opens_and_goes_back() {
    term_start 80 24 env TERM=xterm-256color "$ARBITER" watch
    term_click job-55
    await_selection job-55
    term_wheel down
    await_selection job-54
    term_wheel up
    await_selection job-55
    # A press, a release and two turns of the wheel, all in one write.
    term_type $'\e[<0;9;5M\e[<0;9;5m\e[<65;9;5M\e[<65;9;5M'
    await_selection job-58
    term_click job-55
    await_selection job-55
    term_click job-55
    await_crumbs "Runs › job-55"
    term_click "? keys"
    await_crumbs "Runs › job-55 › Keys"
    term_click Runs
    await_crumbs Runs
    term_click "q quit"
    term_await_exit 0
}

test_pausing_and_cancelling_ask_first() {
    watch_in 80 24
    await_selection duel
    term_keys p
    term_await "Run 61 is finished, so there is nothing to pause"
    term_keys Down
    local refusal
    for refusal in Enter n Escape; do
        term_keys c
        term_await "Cancel run 60 (job-60)?"
        term_keys "$refusal"
        term_await_gone "Cancel run"
    done
    term_keys p Tab Enter
    term_await "Run 60 is paused"
    expect_equal paused "$(run_field 60 state)"
    term_keys c
    term_click "[ Cancel the run ]"
    term_await "cancelled  ─"
    expect_equal cancelled "$(run_field 60 state)"
}

test_columns_follow_a_resize_and_a_small_terminal_gets_a_warning() {
    watch_in 120 30
    term_await Kind
    term_resize 40 20
    term_await_gone Kind
    await_selection duel
    term_keys '?' End
    term_await "wheel scrolls"
    term_resize 39 20
    term_await "It is 39 by 20"
    term_resize 40 19
    term_await "It is 40 by 19"
    term_resize 2 1
    term_await_gone "It is"
    term_resize 120 30
    await_crumbs "Runs › Keys"
}

test_the_theme_is_remembered_and_a_damaged_file_is_forgiven() {
    echo '{"theme": 3' >"$ARBITER_HOME/terminal.json"
    term_start 80 24 "$ARBITER" watch
    term_until paint_has "48;5;234m"
    term_keys t
    term_await "Theme: modern"
    term_until paint_has "48;5;233m"
    term_keys t q
    term_await_exit 0
    term_start 80 24 "$ARBITER" watch
    term_until paint_has "48;5;231m"
}

test_it_is_readable_without_colour_or_unicode() {
    local setting
    for setting in NO_COLOR=1 TERM=vt100 TERM=xterm LANG=C; do
        term_start 80 24 env "$setting" "$ARBITER" watch
        await_selection duel
        term_keys Down
        await_selection job-60
        case $setting in
        LANG=C) expect_equal "" "$(term_text | LC_ALL=C tr -d ' -~\n')" ;;
        TERM=xterm) [[ $(term_paint) == *"[40m"* && $(term_paint) != *"8;5;"* ]] || fail "$(term_paint)" ;;
        *) [[ ! $(term_paint) =~ [\[\;](3|4)[0-8][m\;] ]] || fail "$setting shows colour: $(term_paint)" ;;
        esac
        term_keys q
        term_await_exit 0
    done
}

test_the_terminal_is_restored_however_it_ends() {
    ulimit -c 0
    local ending
    for ending in C-c:130 TERM:130 HUP:130 ABRT:134; do
        watch_in 80 24
        await_selection duel
        ! term_is_plain || fail "the dashboard has not taken the terminal"
        if [[ $ending == C-c:* ]]; then term_keys C-c; else kill "-${ending%:*}" "$(term_pid)"; fi
        term_await_exit "${ending#*:}"
    done
}

test_it_ends_when_its_terminal_is_gone_even_if_hang_ups_are_ignored() {
    term_start 80 24 env --ignore-signal=HUP "$ARBITER" watch
    await_selection duel
    local pid
    pid=$(term_pid)
    term kill-session
    wait_until is_gone "$pid"
}

test_ctrl_z_gives_the_shell_its_terminal_and_fg_comes_back() {
    term_start 80 24 env PS1='ready> ' HISTFILE=/dev/null bash --norc -i
    term_keys "$(printf %q "$ARBITER") watch" Enter
    await_selection duel
    term_keys C-z
    term_await Stopped
    term_until term_is_plain
    term_keys fg Enter
    await_selection duel
    term_click job-58
    await_selection job-58
    term_keys q
    term_await_gone job-58
    term_keys exit Enter
    term_await_exit 0
}

test_what_cannot_be_watched_is_a_clear_error() {
    expect_exit 2 "needs a terminal" arbiter watch
    expect_exit 2 "--watch: the dashboard needs a terminal" arbiter run "$SCRATCH/duel.yaml" --watch
    expect_equal 61 "$(query "SELECT count(*) FROM runs")"
    watch_in 200 24 no-such-run
    term_await_exit 2
    term_await no-such-run
    term_start 200 24 env TERM=dumb "$ARBITER" watch
    term_await_exit 2
    term_await 'cannot draw on a terminal of type "dumb"'
}

test_names_with_quotes_markup_and_escapes_show_as_text() {
    local name="E'\"<b>\\'\\033[2J\\033]2;owned\\007'" shown="\"<b>'\\x1b[2J\\x1b]2;owned\\x07"
    arbiter run "$SCRATCH/duel.yaml" --set name=odd
    arbiter sql "UPDATE arbiter_data.players SET name = 'P' || $name
            WHERE name = 'easy' AND run_id = (SELECT max(id) FROM runs);
        UPDATE arbiter_data.runs SET name = 'R' || $name WHERE name = 'odd'"
    watch_in 200 50
    term_await "R$shown"
    term_keys Enter
    await_crumbs "Runs › R$shown"
    term_await "P$shown"
    [[ $(term display-message -p '#{pane_title}') != owned ]] || fail "the title was changed"
    arbiter delete last
}

test_an_empty_database_and_a_lost_one_are_explained_and_it_recovers() {
    arbiter sql "CREATE DATABASE empty"
    local url
    url="$(arbiter db url)&dbname=empty"
    watch_in 80 24 --db "$url"
    term_await "No runs yet"
    arbiter db stop
    term_await "The database is not answering"
    term_keys '?'
    await_crumbs "Runs › Keys"
    term_keys Escape
    arbiter db start
    arbiter submit "$SCRATCH/duel.yaml" --db "$url"
    await_selection duel
    term_await_gone "not answering"
}

run_tests "$@"
