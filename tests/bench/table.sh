# shellcheck shell=bash
# Prints run.sh's rows as Markdown, and gathers the notes that go under them.

count() { figure %.0f "$1"; }

note() { grep -qxF -- "$1" notes || echo "$1" >>notes; }

has_peer() { command -v "$1" >/dev/null || { note "$1 is not on the PATH, and was skipped." && false; }; }

# row WORK FIGURE PEERS TARGET CONDITION: without a condition, the target could not be judged.
row() {
    local met=yes
    if [[ -z $5 ]]; then
        met='not judged'
    elif ! holds "$5"; then
        met=NO && : >missed
    fi
    [[ -e headed ]] || printf '%s\n' '| Work | Arbiter | Peers | Target | Met |' '|---|---|---|---|---|' | tee headed
    echo "| $1 | $2 | $3 | $4 | $met |"
}

# time_row WORK SECONDS TARGET_SECONDS [ms], and rate_row WORK RATE TARGET_RATE, scale their targets.
time_row() {
    local format='%.3f s' factor=1
    [[ ${4:-} != ms ]] || format='%.2f ms' factor=1000
    find_yardstick
    row "$1" "$(figure "$format" "$factor * $2")" '' "$(figure "$format" "$factor * $3 * $YARDSTICK")" \
        "$2 <= $3 * $YARDSTICK"
}

rate_row() {
    find_yardstick
    row "$1" "$(count "$2") a second" '' "$(count "$3 / $YARDSTICK")" "$2 >= $3 / $YARDSTICK"
}
