# shellcheck shell=bash
# Times commands, and shares out their CPU time and memory, for run.sh.

TICKS_A_SECOND=$(getconf CLK_TCK)
declare -Ax USED

# figure FORMAT EXPRESSION, with commas between thousands.
figure() { awk "BEGIN { printf \"$1\", ($2) }" | sed -E ':more; s/^([0-9]+)([0-9]{3})/\1,\2/; t more'; }

calculate() { awk "BEGIN { printf \"%.9f\n\", ($1) }"; }

holds() { awk "BEGIN { exit !($1) }"; }

# median COMMAND...: of the numbers that it prints in REPEATS runs.
median() {
    local repeat
    for ((repeat = 0; repeat < REPEATS; repeat++)); do "$@"; done | sort -g | sed -n "$((REPEATS / 2 + 1))p"
}

# middle_line FILE COLUMN: the line that has the median of the column.
middle_line() { sort -gk "$2" "$1" | awk '{ lines[NR] = $0 } END { print lines[int(NR / 2) + 1] }'; }

wall_seconds() {
    local began=$EPOCHREALTIME
    quietly "$@"
    calculate "$EPOCHREALTIME - $began"
}

cpu_seconds() {
    local TIMEFORMAT='%3U %3S'
    { time quietly "$@" 2>&3; } 3>&2 2>&1 | awk '{ print $1 + $2 }'
}

# Of every process of the server, living or ended. A checkpoint comes first, so that pages are paid
# for by whoever filled them.
postgres_ticks() {
    local server pid
    quietly "$ARBITER" sql CHECKPOINT
    read -r server <"$ARBITER_HOME/postgres/data/postmaster.pid"
    # A process that ended between the two readings would be counted twice or not at all.
    while pgrep -P "$server" -f '\[local\]' >/dev/null; do sleep 0.01; done
    for pid in "$server" $(pgrep -P "$server"); do cat "/proc/$pid/stat" 2>/dev/null || true; done |
        awk '{ sum += $14 + $15 + $16 + $17 } END { print sum }'
}

# note_ticks KEY FOLDER, and note_peak KEY FOLDER, keep the last that /proc showed in `seen`.
note_ticks() {
    local fields
    read -ra fields <"$2/stat" || return 0
    seen[$1]=$((fields[13] + fields[14]))
}

note_peak() {
    local status
    read -rd '' status <"$2/status" || true
    [[ ! ${status:-} =~ VmHWM:[[:space:]]*([0-9]+) ]] || seen[$1]=${BASH_REMATCH[1]}
}

# watch_runner PID: prints its figures when it has gone. The kernel would add engines' time to their
# parent's, so each process is read while it lives: every 20 ms, and without starting any other.
watch_runner() {
    local runner=/proc/$1 worker='' task name key idle
    local -A seen=([runner]=0 [worker]=0 [broker]=0 [clerk]=0 [runner_kb]=0 [worker_kb]=0)
    exec {idle}<> <(:)
    while [[ -d $runner ]]; do
        note_ticks runner "$runner"
        if [[ $runner/exe -ef $ARBITER ]]; then
            [[ $worker ]] || worker=$(pgrep -P "$1" -f '^arbiter worker') || true
            [[ -z $worker ]] || { note_ticks worker "/proc/$worker" && note_peak worker_kb "/proc/$worker"; }
            for task in "$runner"/task/*; do
                if read -r name <"$task/comm" && [[ $name == broker || $name == clerk ]]; then
                    note_ticks "$name" "$task"
                    # Only while it is a broker: the report comes afterwards.
                    note_peak runner_kb "$runner"
                fi
            done
        fi
        read -rt 0.02 -u "$idle" || true
    done 2>/dev/null
    for key in "${!seen[@]}"; do echo "$key ${seen[$key]}"; done
}

# meter COMMAND...: fills USED. In seconds: wall, and the CPU time of runner (the command's own
# process), of its threads broker and clerk, of worker and of postgres. In KB, the peak memory:
# runner_kb and worker_kb.
meter() {
    local before began runner watcher key value
    before=$(postgres_ticks)
    began=$EPOCHREALTIME
    "$@" >output 2>&1 &
    runner=$!
    watch_runner "$runner" >seen &
    watcher=$!
    METERED=$runner
    wait "$runner" || { tail -n 20 output >&2 && return 1; }
    METERED=
    USED[wall]=$(calculate "$EPOCHREALTIME - $began")
    wait "$watcher"
    value=$(postgres_ticks)
    echo "postgres $((value - before))" >>seen
    while read -r key value; do
        [[ $key == *_kb ]] || value=$(calculate "$value / $TICKS_A_SECOND")
        USED[$key]=$value
    done <seen
}

# Ctrl-C does not reach a command in the background.
end_metered() {
    if [[ ${METERED:-} ]]; then kill "$METERED" && wait "$METERED"; fi 2>/dev/null || true
}
