# shellcheck shell=bash
# Whole runs of `easy` games: how soon they start, how fast they are stored and read, and their memory.

# By the number of games, for each size of run that has been played.
declare -A RUN_ID=() RUN_SECONDS BROKER_KB WORKER_KB

# play_easy GAMES
play_easy() {
    job "players: [easy, easy], games: $1"
    meter "$ARBITER" run job.yaml
    RUN_ID[$1]=$(query "SELECT max(id) FROM runs")
    RUN_SECONDS[$1]=${USED[wall]} BROKER_KB[$1]=${USED[runner_kb]} WORKER_KB[$1]=${USED[worker_kb]}
}

have_played_easy() { [[ ${RUN_ID[$1]:-} ]] || play_easy "$1"; }

measure_store() {
    local games repeat
    games=$(scaled 100000)
    for ((repeat = 0; repeat < REPEATS; repeat++)); do
        play_easy "$games"
        echo "${RUN_SECONDS[$games]}" >>store-seconds
    done
    rate_row "$(count "$games") \`easy\` games played, checked and durably stored, $(nproc) cores" \
        "$games / $(middle_line store-seconds 1)" 12000
}

# first_game_seconds [BOOK]: with the server down, as a user finds it.
first_game_seconds() {
    local began
    # A book that the database already has would not be stored again.
    [[ -z ${1:-} ]] || sed -i 1d "$1"
    job "players: [easy, easy], games: 100${1:+, openings: $1}"
    quietly "$ARBITER" db stop
    began=$EPOCHREALTIME
    quietly "$ARBITER" run job.yaml
    start_database
    of_last_run "extract(epoch FROM min(finished_at)) - $began" games
}

measure_start() {
    local seconds lines
    seconds=$(median first_game_seconds)
    time_row "From the command to the end of the first game" "$seconds" 0.3
    lines=$(scaled 1000000)
    write_book $((lines + REPEATS)) >large.epd
    seconds=$(median first_game_seconds large.epd)
    time_row "The same with a new book of $(count "$lines") lines" "$seconds" 3
}

export_to_nowhere() { "$ARBITER" export "$1" --format pgn >/dev/null; }

measure_large() {
    local games seconds
    games=$(scaled 1000000)
    have_played_easy "$games"
    seconds=$(median wall_seconds "$ARBITER" status "${RUN_ID[$games]}")
    time_row "\`status\` of a run of $(count "$games") games" "$seconds" 0.1
    seconds=$(median wall_seconds "$ARBITER" report "${RUN_ID[$games]}")
    time_row "Its \`report\`" "$seconds" 2
    seconds=$(wall_seconds export_to_nowhere "${RUN_ID[$games]}")
    rate_row "Its games exported as PGN" "$games / $seconds" 50000
}

# memory_row TITLE SMALL_KB LARGE_KB
memory_row() {
    local small="$2 * 1024 / 1e6" large="$3 * 1024 / 1e6"
    row "$1" "$(figure '%.1f MB' "$small") and $(figure '%.1f MB' "$large")" '' 'Within 10%, under 100 MB' \
        "$2 > 0 && $3 <= 1.1 * $2 && $2 <= 1.1 * $3 && $small < 100 && $large < 100"
}

measure_memory() {
    local small large sizes
    small=$(scaled 100000) large=$(scaled 1000000)
    have_played_easy "$small"
    have_played_easy "$large"
    sizes="$(count "$small") and $(count "$large") games"
    memory_row "The broker's peak memory at $sizes" "${BROKER_KB[$small]}" "${BROKER_KB[$large]}"
    memory_row "The worker's" "${WORKER_KB[$small]}" "${WORKER_KB[$large]}"
}
