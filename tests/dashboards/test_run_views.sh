#!/usr/bin/env bash
# A run's three views in `arbiter watch`, driven through tmux.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"

keep_database

# game WHITE BLACK RESULT MOVES
game() { printf '[White "%s"]\n[Black "%s"]\n[Result "%s"]\n\n%s %s\n\n' "$1" "$2" "$3" "$4" "$3"; }

# Nine games: Legal's mate, the scholar's, and then fools' mates.
import_mates() {
    {
        game Ivory Ebony 1-0 '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#'
        game Ebony Ivory 1-0 '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#'
        for _ in 3 4 5 6 7 8 9; do game Ebony Ivory 0-1 '1. f3 e5 2. g4 Qh4#'; done
    } | arbiter import - --name "$1" >/dev/null 2>&1
}
import_mates mates
# The shortest game of Othello, which Black wins with all 13 discs.
echo e6f4e3f6g5d6e7f5c5 | arbiter import - --game othello --name wipeout >/dev/null 2>&1

# remember VIEW SPEED
remember() { printf '{"view": "%s", "speed": "%s"}\n' "$1" "$2" >"$ARBITER_HOME/terminal.json"; }
# watch_plain COLUMNS ROWS RUN: with neither colour nor Unicode.
watch_plain() { term_start "$1" "$2" env NO_COLOR=1 LC_ALL=C "$ARBITER" watch "$3"; }
await_all() { for text in "$@"; do term_await "$text"; done; }
shows_match() { term_text | grep -qE -- "$1"; }
await_match() { term_until shows_match "$1"; }
is_game_open() { [[ $(term_text | head -n 1) == *"Game $1"* ]]; }
go_to() { term_keys g && term_await 'Go to game' && term_type "$1" && term_keys Enter; }
# The row and column of every corner of every cell.
corners() { term_text | awk '{ for (i = 1; i <= length; i += 20) if (substr($0, i, 2) == "+-") print NR, i, substr($0, i + 19, 1) }'; }

test_v_cycles_the_views_which_are_remembered() {
    remember grid instant
    watch_plain 80 24 mates
    await_all 'Game 4' '| r n . q . b n r  |' '| . . . N<N . . .  |' checkmate 'Page 1 of 3' '100%'
    term_keys v
    await_all 'Last moves' 'White won: checkmate' '[N]' '7.   Nd5#'
    term_keys v
    await_all 'Last results' '13 plies, game 1' '4 plies, game 3' '5.3 plies' Standings
    await_match '9 +Ebony +0-1 +Ivory'
    await_match '5 +Ebony +0-1 +Ivory'
    term_keys q
    term_await_exit 0
    watch_plain 80 24 mates
    term_await Standings
    term_keys v
    term_await 'Page 1 of 3'
    term_click Board
    term_await 'Last moves'
}

test_one_board_has_ten_moves_and_the_captures() {
    remember board instant
    watch_plain 80 24 mates
    await_all '2.           d6' '3.   Bc4     Bg4' '7.   Nd5#'
    term_lacks Nf3
    expect_equal 'p2' "$(term_text | grep -A 1 'W Ivory' | awk 'END { print $1 }')"
    expect_equal 'Q' "$(term_text | grep -A 1 'B Ebony' | awk 'END { print $1 }')"
    term_keys Right
    await_all 'Game 2' '4.   Qxf7#'
    term_keys End
    await_all 'Game 9' 'Black won: checkmate'
    term_wheel up
    term_await 'Game 8'
    term_keys Left
    term_await 'Game 7'
    term_keys Home f
    await_all 'Game 1' 'The run is not being played'
}

test_a_replay_moves_on_and_space_makes_it_instant() {
    remember board normal
    watch_plain 80 24 mates
    await_match 'replay ([1-9]|1[0-2])/13'
    term_keys Space
    term_await 'Nd5#'
    expect_equal instant "$(jq -r .speed "$ARBITER_HOME/terminal.json")"
    term_keys Space
    await_match 'replay [0-9]+/13'
}

test_othello_in_every_view_on_the_smallest_screen() {
    remember grid instant
    watch_plain 40 20 wipeout
    await_all '| . . X<X X X X .  |' '1-0'
    term_keys v
    await_all '5 . . X<X X X X .' '5.   c5' 'Black won'
    await_match '^  X .* 13 '
    await_match '^  O .*  0 '
    term_keys v
    term_await '9 plies, game 1'
}

is_repainted() { [[ $(term_paint) != *"$1"* ]]; }

# expect_papers RUN PIECE LINE COUNT: in every theme, the first cell has so many backgrounds there.
expect_papers() {
    local painted cell
    term_start 80 24 "$ARBITER" watch "$1"
    await_all "$2" 1-0
    for _ in classic modern minimalist; do
        painted=$(term_paint | sed -n "$3p")
        cell=${painted#*│}
        expect_equal "$4" "$(grep -oE '48;5;[0-9]+' <<<"${cell%%│*}" | sort -u | wc -l)"
        term_keys t
        term_until is_repainted "$painted"
    done
}

# On the rank of the last move: the page, the squares, and the mark.
test_every_theme_shades_the_last_move() {
    remember grid instant
    expect_papers mates ♘ 10 4
    expect_papers wipeout ● 11 3
}

test_pages_follow_keys_wheel_and_resizes() {
    remember grid instant
    watch_plain 80 24 mates
    term_await '> Game 1'
    term_keys Right Right Left
    term_await '> Game 2'
    term_keys NPage
    await_all '> Game 6' 'Page 2 of 3'
    term_resize 40 20
    await_all '> Game 6' 'Page 3 of 5'
    term_keys Up
    term_await '> Game 4'
    term_wheel down
    term_await '> Game 6'
    term_keys End
    await_all '> Game 9' 'Page 5 of 5'
    term_keys PPage Down Home
    term_await '> Game 1'
    term_resize 160 50
    await_all 'Page 1 of 1' 'Game 9' 'Last results'
}

test_a_click_enter_or_a_number_opens_a_game() {
    remember grid instant
    watch_plain 80 24 mates
    term_click 'Game 2'
    term_until is_game_open 2
    term_await '4.   Qxf7#'
    term_keys Escape
    term_await '> Game 2'
    term_keys Right Enter
    term_until is_game_open 3
    go_to 8
    term_until is_game_open 8
    term_keys Escape
    term_await 'Page 1 of 3'
    go_to 10
    term_await 'there is no game 10; use 1 to 9'
    term_keys BSpace BSpace x Enter
    term_await "that is not a game's number"
    term_keys BSpace 9 Enter
    term_until is_game_open 9
}

test_s_saves_and_never_overwrites() {
    remember statistics instant
    echo mine >run-1.json
    watch_plain 120 24 mates
    term_await Figures
    term_keys s
    await_all 'Saved run-1-2.json: 9 games' "$PWD"
    expect_equal mine "$(<run-1.json)"
    expect_equal '9 Nd5#' "$(jq -r '"\(.total_games) \(.games[0].moves[-1])"' run-1-2.json)"

    mkdir gone
    term_start 80 24 env -C gone "$ARBITER" watch mates
    term_await Figures
    rmdir gone
    term_keys s
    term_await 'cannot write to run-1.json'
}

# watch_held_game GAME ENGINE ORDER: two games, one at a time, by an engine that does not hear its
# third order to move until the file `go` exists.
watch_held_game() {
    cat >held <<END
#!/usr/bin/env bash
while IFS= read -r line; do
    [[ \$line != *"$3"* ]] || ((++asked != 3)) || until [[ -e "$PWD/go" || ! -d "$PWD" ]]; do sleep 0.05; done
    echo "\$line"
done | "$2"
END
    chmod +x held
    cat >job.yaml <<END
name: held-$1
game: $1
seed: 1
games: 2
openings: none
players: [{command: ./held, movetime: 10m}, random]
END
    start run.log "$ARBITER" run job.yaml --concurrency 1
    wait_until arbiter status "held-$1" >/dev/null 2>&1
    remember grid instant
    watch_plain 80 24 "held-$1"
}

expect_a_live_game_to_end_in_place() {
    await_all running '0 of 2 games' '* live' 'no game yet' 'Page 1 of 2: latest'
    await_match 'In progress +1 game'
    await_match '^\| 2\.\.\. '
    local before
    before=$(corners)
    expect_equal 8 "$(wc -l <<<"$before")"
    term_keys v
    await_all "$1 to move" Duration
    term_keys r
    term_await 'game 1 is still being played'
    go_to 2
    term_await 'game 2 has not been played'
    term_keys Escape
    term_await_gone 'Go to game'
    term_keys f v
    await_match '1 slot +online'
    term_keys v
    term_await '* live'
    touch go
    await_all finished '2 of 2 games'
    await_match '^\+- (1-0|0-1|1/2-1/2) '
    expect_equal "$before" "$(corners)"
}

# Most of it is waiting for heartbeats, so the two games go side by side, each with its own settings.
test_games_in_progress_end_in_place() {
    local url chess othello
    url=$(arbiter db url)
    mkdir -m 700 chess othello
    in_folder() {
        trap end_started EXIT
        cd "$1"
        export ARBITER_DB=$url ARBITER_HOME=$PWD
        watch_held_game "$1" "$2" "$3"
        expect_a_live_game_to_end_in_place "$4"
    }
    (in_folder chess "$SCRIPTED_ENGINE" 'go ' White) &
    chess=$!
    (in_folder othello "${SCRIPTED_ENGINE}_othello" genmove Black) &
    othello=$!
    wait "$chess" || chess=failed
    wait "$othello"
    [[ $chess != failed ]]
}

test_statistics_have_the_reports_elo_and_sprt_and_scroll() {
    printf '%s\n' 'name: test' 'seed: 1' 'games: 400' 'players: [easy, random]' \
        'sprt: {elo0: 0, elo1: 100}' >job.yaml
    arbiter run job.yaml --json >report.json 2>run.log
    remember statistics instant
    watch_plain 40 20 test
    await_match "Elo +$(printf '\\%+.1f' "$(jq '.pairings[0].elo' report.json)") "
    await_match "LLR +$(printf '%.2f' "$(jq .sprt.llr report.json)") "
    term_await 'H1 accepted'
    term_keys End
    term_await 'Game lengths'
    term_keys Home
    term_await Figures
    term_wheel down
    term_await_gone Figures
    term_keys PPage
    term_await Figures
    term_keys Down
    term_await_gone Figures
}

test_a_run_without_games_shows_its_report() {
    printf '%s\n' 'name: checked' 'kind: validation' 'trees: [italian-game]' >job.yaml
    arbiter run job.yaml >run.log 2>&1
    remember grid instant
    watch_plain 80 24 checked
    await_all validation italian-game
    term_keys v
    term_await 'This run has no games'
    expect_equal grid "$(jq -r .view "$ARBITER_HOME/terminal.json")"
}

test_a_players_name_stays_text() {
    import_mates names
    # No job or import lets an escape into a name, but whoever may write to the database can.
    arbiter sql "UPDATE arbiter_data.players SET name = E'\\x1b[2J<b>\"%s''\\x1b]2;owned\\x07'
        WHERE name = 'Ivory' AND run_id = (SELECT max(id) FROM arbiter_data.runs)" >/dev/null
    remember grid instant
    term_start 160 50 "$ARBITER" watch names
    term_await '\x1b[2J<b>"%'
    term_keys v
    await_all 'Last moves' "\\x1b[2J<b>\"%s'\\x1b]2;owned\\x07"
    term_keys v
    await_all Standings "\\x1b[2J<b>\"%s'\\x1b]2;owned\\x07"
    [[ $(term display-message -p '#{pane_title}') != owned ]] || fail 'the name set the title'
}

run_tests "$@"
