# shellcheck shell=bash
# The chess bots: their speed, their strength, and what a second core brings.

# rung STRONGER WEAKER GAMES LEAST_PERCENT [SECONDS_A_MOVE]
rung() {
    local games score seconds
    games=$(scaled "$3")
    job "players: [$1, $2], games: $games"
    quietly "$ARBITER" run job.yaml
    if [[ ${5:-} ]]; then
        seconds=$(of_last_run 'avg(time_us) / 1e6' moves "player = '$1'")
        time_row "\`$1\`, time a move against \`$2\`" "$seconds" "$5" ms
    fi
    score=$(of_last_run '100 * avg(points)' player_games "player = '$1'")
    row "\`$1\` against \`$2\`, $(count "$games") games" "$(figure %.1f%% "$score")" '' "$4%" "$score >= $4"
}

# An equal signature means the same moves, so the same strength. The ladder shows what that is.
measure_bots() {
    local pinned signature
    rung easy random 10000 60
    rung medium easy 400 99 0.001
    rung hard medium 100 90 0.012
    pinned=$(sed -nE 's/^PINNED="chess [0-9]+ //p' "$ROOT/tests/cli/test_bench.sh")
    signature=$("$ARBITER" bench chess --json | jq -er '.games[0].signature')
    row "Signature of the bots' play" "\`$signature\`" '' 'As pinned' "\"$signature\" == \"$pinned\""
}

allowed_cores() {
    local range
    for range in $(taskset -cp $$ | sed 's/.*: //; s/,/ /g'); do seq "${range%-*}" "${range#*-}"; done
}

measure_cores() {
    local cores games one two
    mapfile -t cores < <(allowed_cores)
    ((${#cores[@]} > 1)) || { note "With one core, two could not be compared with one." && return; }
    games=$(scaled 80)
    job "players: [hard, hard], games: $games"
    one=$(wall_seconds taskset -c "${cores[0]}" "$ARBITER" run job.yaml --concurrency 1)
    two=$(wall_seconds taskset -c "${cores[0]},${cores[1]}" "$ARBITER" run job.yaml --concurrency 2)
    row "Two cores against one, $games \`hard\` games" "$(figure %.2f "$one / $two") times" '' '1.9 times' \
        "$one / $two >= 1.9"
}
