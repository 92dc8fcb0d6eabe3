# shellcheck shell=bash
# Three runners play the same games with a UCI engine that answers at once.

INSTANT=${SCRIPTED_ENGINE:-${ARBITER%/*}/tests/scripted_engine}
# By runner, the medians of its matches: CPU microseconds a ply, and games a second.
declare -A PLY_US GAME_RATE

# match_by RUNNER GAMES CONCURRENCY. c-chess-cli tells an engine only the moves since the last capture
# or pawn move, so the engine must not depend on the others.
match_by() {
    local flags=(-engine name=a -engine name=b -repeat -concurrency "$3")
    local usual=(-each "cmd=$INSTANT" args=forgetful tc=100+1 -rounds $(($2 / 2)) -openings file=engines.epd format=epd)
    rm -f games.pgn
    case $1 in
    arbiter) meter "$ARBITER" match "${flags[@]}" "${usual[@]}" ;;
    fastchess) meter fastchess "${flags[@]}" "${usual[@]}" -pgnout file=games.pgn ;;
    c-chess-cli)
        meter c-chess-cli -each "cmd=$INSTANT forgetful" tc=100+1 "${flags[@]}" -games "$2" \
            -openings file=engines.epd -pgn games.pgn
        ;;
    esac
}

# A line for each game of the last match: its start, its result and its length.
summarise_games() {
    [[ $1 != arbiter ]] || "$ARBITER" export last --format pgn -o games.pgn 2>/dev/null
    awk -F '"' '/^\[FEN / { start = $2 } /^\[Result / { result = $2 } /^\[PlyCount / { plies = $2 }
        !NF && plies { print start, result, plies; plies = 0 }' games.pgn | sort
}

# comparable RUNNER FILE. c-chess-cli plays on with two bishops of one colour, so its draws may be longer.
comparable() {
    if [[ $1 == c-chess-cli ]]; then sed 's|1/2-1/2 .*|1/2-1/2|' "$2"; else cat "$2"; fi
}

# time_match RUNNER GAMES CONCURRENCY: adds a line to the file RUNNER,CONCURRENCY.
time_match() {
    local plies cpu
    match_by "$@"
    summarise_games "$1" >"$1.games"
    diff <(comparable "$1" arbiter.games) <(comparable "$1" "$1.games") | sed -n 1,10p >&2 ||
        { echo "$1 played other games than Arbiter" >&2 && return 1; }
    plies=$(awk '{ sum += $NF } END { print sum }' "$1.games")
    cpu=${USED[runner]}
    [[ $1 != arbiter ]] || cpu+=" + ${USED[worker]} + ${USED[postgres]}"
    echo "$(calculate "1e6 * ($cpu) / $plies") $(calculate "$2 / ${USED[wall]}")" \
        "$(figure 'worker %.1f' "1e6 * ${USED[worker]} / $plies")," \
        "$(figure 'broker %.1f' "1e6 * ${USED[runner]} / $plies")," \
        "$(figure 'PostgreSQL %.1f' "1e6 * ${USED[postgres]} / $plies")" >>"$1,$3"
}

# engine_rows GAMES CONCURRENCY PEER...
engine_rows() {
    local games=$1 at=$2 runner shares costs='' rates='' cheaper='' quicker=''
    shift 2
    for runner in "$@" arbiter; do
        read -r _ "GAME_RATE[$runner]" _ < <(middle_line "$runner,$at" 2)
        read -r "PLY_US[$runner]" _ shares < <(middle_line "$runner,$at" 1)
    done
    for runner; do
        costs+="${costs:+; }$runner $(figure %.1f "${PLY_US[$runner]}") µs"
        rates+="${rates:+; }$runner $(count "${GAME_RATE[$runner]}")"
        quicker+="${quicker:+ && }${GAME_RATE[arbiter]} > ${GAME_RATE[$runner]}"
        [[ $runner != c-chess-cli ]] || cheaper="${PLY_US[arbiter]} < ${PLY_US[$runner]}"
    done
    row "CPU a ply with an instant engine, concurrency $at" "$(figure %.1f "${PLY_US[arbiter]}") µs: $shares" \
        "$costs" "Under c-chess-cli's" "$cheaper"
    row "$(count "$games") games with that engine, concurrency $at" "$(count "${GAME_RATE[arbiter]}") a second" \
        "$rates" 'Ahead of both' "$quicker"
}

measure_engines() {
    local games peers=() runner at repeat
    [[ -x $INSTANT ]] || { echo "$INSTANT is not there: build the tests" >&2 && exit 2; }
    for runner in c-chess-cli fastchess; do
        if has_peer $runner; then peers+=("$runner"); fi
    done
    games=$(scaled 400)
    write_book $((games / 2)) >engines.epd
    for at in 1 2; do
        for ((repeat = 0; repeat < REPEATS; repeat++)); do
            for runner in arbiter "${peers[@]}"; do
                # One match of fastchess's takes as long as all the others.
                if [[ $runner != fastchess ]] || ((repeat == 0)); then time_match "$runner" "$games" $at; fi
            done
        done
        engine_rows "$games" $at "${peers[@]}"
    done
}
