#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh BUILD WORK SECONDS [TARGET...]
# Runs the fuzzers in BUILD side by side, each until it has had SECONDS of CPU or finds a fault.
# WORK keeps each one's corpus, log and findings, so a later run goes on from there.
set -euo pipefail
(($# >= 3)) || { sed -n '2,4s/^# //p' "$0" >&2 && exit 2; }
mkdir -p "$2"
build=$(realpath "$1") work=$(realpath "$2") seconds=$3
shift 3
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
shopt -s nullglob
# Short stacks and a small quarantine save a third of the time. A finding can be run again without.
export ASAN_OPTIONS=malloc_context_size=2:quarantine_size_mb=16 UBSAN_OPTIONS=print_stacktrace=1

gather_seeds() {
    local target=$1 name pattern
    while read -r name pattern; do
        [[ $name != "$target" ]] || compgen -G "$pattern"
    done <tests/fuzz/samples.txt
    printf '%s\n' tests/fuzz/{seeds,findings}/"$target"/*
}

# libFuzzer's own limit is of wall time, of which a busy machine would give it a small part.
stop_when_spent() {
    local pid=$1 ticks=$((seconds * $(getconf CLK_TCK))) stat
    while read -ra stat <"/proc/$pid/stat"; do
        ((stat[13] + stat[14] < ticks)) || kill -USR1 "$pid"
        sleep 2
    done 2>/dev/null
}

fuzz() {
    local target=$1 folder=$work/$1 length_max=4096 status=0 TIMEFORMAT='%0U %0S'
    [[ $target != fen && $target != san ]] || length_max=256
    mkdir -p "$folder"/{corpus,findings}
    local sandboxes
    sandboxes=$(mktemp -d -p "${TMPDIR:-/dev/shm}")
    gather_seeds "$target" | paste -sd, | tr -d '\n' >"$folder/seeds"
    TMPDIR=$sandboxes "$build/tests/fuzz/fuzz_$target" \
        -dict="tests/fuzz/dictionaries/$target.dict" -seed_inputs="@$folder/seeds" \
        -max_len=$length_max -len_control=20 -timeout="${FUZZ_TIMEOUT:-10}" -malloc_limit_mb=256 \
        -report_slow_units="${FUZZ_TIMEOUT:-10}" -artifact_prefix="$folder/findings/" \
        -print_final_stats=1 "$folder/corpus" >"$folder/log" 2>&1 &
    local pid=$!
    echo $pid >"$folder/pid"
    stop_when_spent $pid &
    { time wait $pid || status=$?; } 2>"$folder/time"
    wait
    rm -rf "$sandboxes" "$folder"/{seeds,pid}
    local user system runs edges
    read -r user system < <(tail -n 1 "$folder/time")
    runs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log")
    edges=$(grep -ao ' cov: [0-9]*' "$folder/log" | tail -n 1 | tr -dc 0-9) || true
    echo "$target: $((user + system)) s, ${runs:-0} inputs, ${edges:-0} edges" |
        tee -a "$work/summary"
    ((status == 0)) || echo "$target: failed; see $folder/log" >&2
    return $status
}

if (($# == 0)); then
    for file in tests/fuzz/targets/*.c; do set -- "$@" "$(basename "$file" .c)"; done
fi
pids=()
for target; do
    fuzz "$target" &
    pids+=($!)
done
status=0
for pid in "${pids[@]}"; do wait "$pid" || status=1; done
exit $status
