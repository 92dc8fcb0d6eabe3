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

# perft_seconds FEN DEPTH LEAVES PROGRAM...: the least time of each, without its start-up, which a depth
# of 1 shows. They take turns, since a virtual machine's speed changes from second to second.
perft_seconds() {
    local program turn
    rm -f perft-*
    for ((turn = 0; turn < 2 * REPEATS; turn++)); do
        for program in "${@:4}"; do
            cpu_seconds perft_by "$program" "$1" 1 >>"perft-$program-1"
            cpu_seconds perft_by "$program" "$1" "$2" >>"perft-$program"
            grep -qw "$3" output || { echo "$program did not count $3 leaves" >&2 && return 1; }
        done
    done
    for program in "${@:4}"; do
        calculate "$(sort -g "perft-$program" | sed -n 1p) - $(sort -g "perft-$program-1" | sed -n 1p)"
    done
}

# find_yardstick [SECONDS]: sets YARDSTICK to Stockfish's time for perft 6. Targets are stated for 1 s.
find_yardstick() {
    [[ -z $YARDSTICK ]] || return 0
    if has_peer stockfish; then
        YARDSTICK=${1:-$(perft_seconds "$START" 6 119060324 stockfish)}
        note "Stockfish counts perft 6 in $(figure %.3f "$YARDSTICK") s; targets of time and rate are scaled by that."
    else
        YARDSTICK=1
        note "Without Stockfish, the targets are not scaled."
    fi
}

# perft_row NAME FEN DEPTH LEAVES TIMES_STOCKFISH
perft_row() {
    local ours stockfish='' mperft='' programs=(arbiter) program shown peers='' condition=''
    for program in stockfish mperft; do
        if has_peer $program; then programs+=("$program"); fi
    done
    perft_seconds "$2" "$3" "$4" "${programs[@]}" >best-seconds
    for program in "${programs[@]/arbiter/ours}"; do read -r "${program?}"; done <best-seconds
    [[ $2 != "$START" ]] || find_yardstick "$stockfish"
    [[ -z $stockfish ]] || peers="Stockfish $(figure '%.3f s' "$stockfish")"
    shown=$(figure '%.3f s' "$ours")
    if [[ $stockfish ]]; then
        shown+=", $(figure %.1f "$stockfish / $ours") times Stockfish"
        condition="$stockfish / $ours >= $5"
    fi
    if [[ $mperft ]]; then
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
    local rate turn
    rate=$(for ((turn = 0; turn < 2 * REPEATS; turn++)); do random_games_a_second; done | sort -g | tail -n 1)
    rate_row "Uniformly random games, one core, not stored" "$rate" 25000
}
