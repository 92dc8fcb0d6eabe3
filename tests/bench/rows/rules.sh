# shellcheck shell=bash
# The rules of chess on one core, and the yardstick by which targets are scaled.

START='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
KIWIPETE='r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'
YARDSTICK=

# perft_by PROGRAM FEN DEPTH
perft_by() {
    case $1 in
    arbiter) "$ARBITER" perft chess "$3" --position "$2" ;;
    mperft) mperft --bulk --fen "$2" --depth "$3" ;;
    stockfish) printf 'position fen %s\ngo perft %s\nquit\n' "$2" "$3" | stockfish ;;
    esac
}

# perft_seconds PROGRAM FEN DEPTH LEAVES: without its start-up, which a depth of 1 shows.
perft_seconds() {
    local start_up whole
    start_up=$(best_cpu_seconds perft_by "$1" "$2" 1)
    whole=$(best_cpu_seconds perft_by "$1" "$2" "$3")
    grep -qw "$4" output || { echo "$1 did not count $4 leaves" >&2 && return 1; }
    calculate "$whole - $start_up"
}

# Sets YARDSTICK to Stockfish's time for perft 6. Targets are stated for 1 s.
find_yardstick() {
    [[ -z $YARDSTICK ]] || return 0
    if has_peer stockfish; then
        YARDSTICK=$(perft_seconds stockfish "$START" 6 119060324)
        note "Stockfish counts perft 6 in $(figure %.3f "$YARDSTICK") s; targets of time and rate are scaled by that."
    else
        YARDSTICK=1
        note "Without Stockfish, the targets are not scaled."
    fi
}

# perft_row NAME FEN DEPTH LEAVES TIMES_STOCKFISH
perft_row() {
    local ours stockfish='' mperft shown peers='' condition=''
    if has_peer stockfish; then
        find_yardstick
        stockfish=$YARDSTICK
        [[ $2 == "$START" ]] || stockfish=$(perft_seconds stockfish "$2" "$3" "$4")
        peers="Stockfish $(figure '%.3f s' "$stockfish")"
    fi
    ours=$(perft_seconds arbiter "$2" "$3" "$4")
    shown=$(figure '%.3f s' "$ours")
    if [[ $stockfish ]]; then
        shown+=", $(figure %.1f "$stockfish / $ours") times Stockfish"
        condition="$stockfish / $ours >= $5"
    fi
    if has_peer mperft; then
        mperft=$(perft_seconds mperft "$2" "$3" "$4")
        peers+="${peers:+; }MPerft $(figure '%.3f s' "$mperft")"
        [[ -z $stockfish ]] || peers+=", $(figure %.1f "$stockfish / $mperft") times"
    fi
    row "Perft $3 from $1" "$shown" "$peers" "$5 times" "$condition"
}

measure_perft() {
    perft_row "the start" "$START" 6 119060324 3.2
    perft_row Kiwipete "$KIWIPETE" 5 193690690 3.7
}

random_games_a_second() {
    "$ARBITER" bench chess --json | jq -e '.games[0].bots[] | select(.bot == "random") | .games_per_s'
}

measure_random() {
    local rate
    rate=$(median random_games_a_second)
    rate_row "Uniformly random games, one core, not stored" "$rate" 25000
}
