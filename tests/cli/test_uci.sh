#!/usr/bin/env bash
# The bots as a UCI engine.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

BOTS=(random easy medium hard)
BACK_RANK='6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'
INFO='^info depth [0-9]+ score (cp|mate) -?[0-9]+ nodes [0-9]+ nps [0-9]+ time [0-9]+ pv( [a-h][1-8][a-h][1-8][qrbn]?)+$'

# say BOT LINES...: all that the engine answers before the end of its input.
say() { printf '%s\n' "${@:2}" | timeout 60 "$ARBITER" uci --bot "$1"; }
best() { say "$@" | sed -n 's/^bestmove //p'; }

# These hold a conversation, whose answers gather in the file `heard`.
connect() {
    mkfifo input
    "$ARBITER" uci "$@" <input >heard &
    ENGINE=$!
    exec 3>input
}
send() { printf '%s\n' "$@" >&3; }
has_heard() { (($(grep -c "$1" heard) >= ${2:-1})); }
hear() { wait_until has_heard "$@"; }
expect_no_move_yet() {
    send isready
    hear readyok
    ! has_heard bestmove || fail "$(cat heard)"
}

test_the_handshake_lists_the_options_that_runners_send() {
    arbiter uci <<<$'uci\r\nisready' >heard
    expect_contains "$(head -n 2 heard)" $' hard\nid author '
    expect_equal "Bot,UCI_Chess960,Seed,Move Overhead,Hash,Threads" \
        "$(sed -n 's/^option name \(.*\) type .*/\1/p' heard | paste -sd,)"
    expect_equal $'uciok\nreadyok' "$(tail -n 2 heard)"
    expect_equal "" "$(say hard 'setoption name Hash value 128' 'setoption name threads value 4' \
        'setoption name Move Overhead value 30' 'debug on' stop ponderhit '')"
    expect_exit 2 'did you mean "hard"' arbiter uci --bot hrad
}

test_every_bot_gives_a_score_and_a_line_that_starts_with_its_move() {
    local bot go
    for bot in "${BOTS[@]}"; do
        for go in '' 'depth 3' 'depth 0' 'nodes 1' 'nodes 3000' 'movetime 5' 'mate 1' 'btime -20' \
            'wtime 9999999 btime 60 winc 9999 binc 1 movestogo 2' 'wtime 100'; do
            say "$bot" 'position startpos moves e2e4' "go $go" >heard
            expect_equal "bestmove $(tail -n 2 heard | sed -n 's/.* pv \([^ ]*\).*/\1/p')" \
                "$(grep -Ev "$INFO" heard)"
        done
    done
}

test_a_piped_search_reaches_its_depth_with_lines_that_are_legal() {
    say hard 'position startpos moves d2d4' 'go depth 8' >heard
    expect_equal "$(seq 8)" "$(awk '/^info/ { print $3 }' heard)"
    sed -n 's/.* pv /d2d4 /p' heard >lines.pgn
    expect_equal 8 "$(arbiter openings lines.pgn | wc -l)"
    (($(tail -n 1 lines.pgn | wc -w) > 5)) || fail "$(cat heard)"
    expect_contains "$(say hard 'go nodes 5000' | tail -n 2)" " nodes 5000 "
}

test_mates_are_counted_in_moves() {
    expect_contains "$(say medium "position fen $BACK_RANK" go)" "score mate 1 "
    say hard 'position fen 7k/8/6K1/8/8/8/8/1R6 b - - 0 1' go | tail -n 2 >heard
    grep -q 'score mate -1 .* pv h8g8 b1b8$' heard
}

test_with_no_legal_move_the_answer_is_the_null_move() {
    local bot
    for bot in "${BOTS[@]}"; do
        expect_equal 0000 "$(best "$bot" "position fen $BACK_RANK moves a1a8" 'go depth 3')"
        expect_equal 0000 "$(best "$bot" 'position fen 7k/5Q2/6K1/8/8/8/8/8 b - -' 'go infinite')"
    done
}

test_play_goes_on_past_a_draw_that_nobody_claimed() {
    local shuffle
    shuffle=$(printf 'a1b1 g8h8 b1a1 h8g8 %.0s' {1..3300})
    expect_equal a1a8 "$(best hard "position fen $BACK_RANK moves ${shuffle:0:60}" go)"
    expect_equal a1a8 "$(best hard "position fen $BACK_RANK moves $shuffle" go)"
    # Only a quiet move, the fork, wins the queen.
    expect_equal d5c7 "$(best hard 'position fen q3k3/7p/8/3N4/8/8/7P/4K3 w - - 200 180' go)"
}

test_a_line_stops_where_the_game_would() {
    say hard 'position fen 6k1/6r1/8/8/8/8/R7/K7 w - - 98 80' 'go depth 6' >heard
    expect_equal "" "$(sed -n 's/.* pv //p' heard | awk 'NF > 2')"
    expect_contains "$(cat heard)" "depth 6 score cp 0 "
}

test_bad_input_is_named_and_survived() {
    say hard "position fen $BACK_RANK" 'position fen 8/8/8 w - -' position $'fly\e[2J' \
        'setoption name Bot value best' 'setoption name Hash value x' 'setoption name Skill' \
        "$(head -c 1100000 /dev/zero | tr '\0' x)" 'well go depth x' >heard
    local part
    for part in 'position ignored' 'neither startpos nor fen' 'unknown command "fly\x1' 'no bot "best"' \
        'Hash is "x"' 'no option "Skill"' 'over 1 MiB' '"depth" ignored'; do
        expect_contains "$(grep '^info string ' heard)" "$part"
    done
    expect_equal "bestmove a1a8" "$(tail -n 1 heard)"
    say hard 'position startpos moves f2f3 e7e5 g2g4 e1e8 a7a6' go >heard
    expect_contains "$(head -n 1 heard)" 'info string illegal move "e1e8"'
    expect_equal "bestmove d8h4" "$(tail -n 1 heard)"
}

test_castling_is_written_as_the_variant_has_it() {
    local position='position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1' go='go searchmoves e1g1 e1h1 depth 2'
    expect_equal e1g1 "$(best hard "$position" "$go")"
    expect_equal e1h1 "$(best hard 'setoption name UCI_Chess960 value true' "$position" "$go")"
}

test_every_bot_keeps_to_searchmoves() {
    local bot
    for bot in "${BOTS[@]}"; do
        expect_equal a1a2 "$(best "$bot" "position fen $BACK_RANK" 'go depth 3 searchmoves a1a2')"
    done
}

test_moves_depend_on_the_seed_and_not_on_earlier_games() {
    local bot move game=(ucinewgame) first
    for move in a2a3 b2b3 c2c4 d2d4 e2e4 f2f4 g1f3 h2h3; do
        game+=("position startpos moves $move" 'go nodes 2000')
    done
    for bot in "${BOTS[@]}"; do
        first=$(best "$bot" "${game[@]}")
        expect_equal "$first"$'\n'"$first" "$(best hard "setoption name Bot value $bot" "${game[@]}" "${game[@]}")"
        [[ $first != "$(best "$bot" 'setoption name Seed value 2' "${game[@]}")" ]] || fail "$bot ignores the seed"
    done
}

test_an_endless_search_answers_isready_and_ends_at_stop() {
    connect
    send 'go infinite'
    hear 'depth 8'
    expect_no_move_yet
    send stop
    hear bestmove
    send 'go depth 99' stop
    hear bestmove 2
    send 'go depth 99' quit
    wait "$ENGINE"
    expect_equal 3 "$(grep -c '^bestmove [a-h][1-8][a-h][1-8]$' heard)"
}

test_a_search_that_ends_early_still_waits_for_stop() {
    connect
    send "position fen $BACK_RANK" 'go infinite'
    hear 'mate 1'
    send ponderhit
    expect_no_move_yet
    send stop
    hear 'bestmove a1a8'
}

test_pondering_keeps_its_move_until_ponderhit() {
    connect --bot easy
    send 'go ponder wtime 100 btime 100'
    hear '^info'
    expect_no_move_yet
    send ponderhit
    hear bestmove
}

test_a_search_stopped_at_once_still_looks_one_ply_ahead() {
    expect_equal a1a8 "$(best hard "position fen $BACK_RANK" 'go infinite' stop)"
}

run_tests "$@"
