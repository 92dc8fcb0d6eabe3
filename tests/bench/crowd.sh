#!/usr/bin/env bash
# Measures one broker under a crowd of simulated workers on loopback, and checks the run against the
# same job played by `arbiter run`. Prints JSON.
#     tests/bench/crowd.sh [WORKERS [GAME_MS [GAMES [VICTIMS]]]]
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"

CROWD=$(dirname "$ARBITER")/tests/crowd
WORKERS=${1:-1000} GAME_MS=${2:-1000} GAMES=${3:-30000} VICTIMS=${4:-20}
JOB="{name: crowd, seed: 1, players: [easy, easy], games: $GAMES}"

LOG=$SCRATCH/broker.log BROKER=
clean_up() {
    (($? == 0)) || grep -sv ': worker ' "$LOG" >&2 || true
    if [[ $BROKER ]]; then kill "$BROKER" && wait "$BROKER"; fi || true
    remove_scratch
}
trap clean_up EXIT
start_database

KEYS=$SCRATCH/keys
"$ARBITER" keys init "$KEYS" >/dev/null 2>&1
"$ARBITER" keys add "$KEYS" crowd >/dev/null 2>&1
: >"$LOG"
"$ARBITER" broker --listen tcp://127.0.0.1:0 --keys "$KEYS" 2>"$LOG" &
BROKER=$!
until ENDPOINT=$(grep -om1 'tcp://127.0.0.1:[0-9]*' "$LOG"); do
    kill -0 "$BROKER"
    sleep 0.05
done

"$ARBITER" submit - <<<"$JOB" >/dev/null 2>&1
crowd=$(timeout --foreground 300 "$CROWD" "$ENDPOINT" "$KEYS/crowd.key" "$WORKERS" "$GAME_MS" "$VICTIMS")
digest=$(timeout 60 "$ARBITER" wait last --json 2>/dev/null | jq -er .digest)
peak_kb=$(awk '$1 == "VmHWM:" { print $2 }' "/proc/$BROKER/status")
ticks=$(awk '{ print $14 + $15 }' "/proc/$BROKER/stat")
stored=$(query "SELECT count(DISTINCT game_number) FROM games")
silent=$(grep -c 'has been silent' "$LOG" || true)
expected=$("$ARBITER" run - --json <<<"$JOB" 2>/dev/null | jq -er .digest)

jq --arg digest "$digest" --arg expected "$expected" ". + {
    found_silent: $silent, games_stored: $stored, same_digest: (\$digest == \$expected),
    broker_peak_mb: ($peak_kb * 1024 / 1e6 | round), broker_cpu_seconds: ($ticks / $(getconf CLK_TCK))
}" <<<"$crowd"
