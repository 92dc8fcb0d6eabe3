#!/usr/bin/env bash
# Usage: test_table.sh [--costly] [TEST...]
# Tries each row of docs/limits.md at the number that stands there, under a cap on memory and time.
# The trials are in trials/. --costly tries the rows that take gigabytes or minutes, in place of
# the others.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"

WANTED=cheap MEMORY_KIB=$((1 << 20)) CPU_SECONDS=10
if [[ ${1:-} == --costly ]]; then
    WANTED=costly MEMORY_KIB=$((8 << 20)) CPU_SECONDS=300
    shift
fi

# Each row's number, in bytes if it has a unit of size.
declare -A LIMIT=()
while IFS='|' read -r _ what amount _; do
    read -r number unit <<<"${amount//,/}"
    case $unit in
    KiB) number=$((number << 10)) ;;
    MiB) number=$((number << 20)) ;;
    GiB) number=$((number << 30)) ;;
    esac
    what=${what:1:-1}
    what=${what//\`/}
    [[ -z ${LIMIT[$what]:-} && $number =~ ^[0-9]+$ ]] || fail "the row [$what] is doubled or has no number"
    LIMIT[$what]=$number
done < <(grep '^| ' "$ROOT/docs/limits.md" | grep -v '^| What | At most |')

# become PROGRAM ARGUMENTS...: under the caps.
become() {
    ulimit -c 0 -v "$MEMORY_KIB" -t "$CPU_SECONDS"
    exec "$@"
}
capped() { (become timeout $((12 * CPU_SECONDS)) "$@"); }

# A sanitizer reserves terabytes of addresses.
if capped "$ARBITER" --version >/dev/null 2>&1; then
    keep_database
else
    WANTED=none
fi
arbiter() { capped "$ARBITER" "$@"; }

# text COUNT [CHARACTER]
text() { head -c "$1" /dev/zero | tr '\0' "${2:-x}"; }
# copies COUNT LINE
copies() { head -n "$1" < <(yes -- "$2"); }
# list COUNT FORMAT: as in a flow of YAML or JSON, with the numbers from 1 for %.0f.
list() { seq -s , -f "$2" "$1"; }
# shuffle PLIES: legal moves of chess, one a line.
shuffle() { copies "$1" $'Nf3\nNf6\nNg1\nNg8'; }

# attempt NUMBER COMMAND...: N is the number, as is <N> in a word; <TEXT> is so many letters. Leaves
# the exit status in STATUS, and what was printed in the file `said`.
attempt() {
    local N=$1 words=("${@:2}")
    words=("${words[@]//<N>/$N}")
    [[ $* != *'<TEXT>'* ]] || words=("${words[@]//<TEXT>/$(text "$N")}")
    STATUS=0
    "${words[@]}" >said 2>&1 || STATUS=$?
}

complain() { fail "$1, it exited $STATUS: $(tail -c 600 said)"; }

# names_limit NUMBER: in any unit. A trial that sets SAYS wants those words instead.
names_limit() {
    local forms=$1 shift_by
    for shift_by in 10 20 30; do (($1 % (1 << shift_by))) || forms+="|$(($1 >> shift_by)) [KMG]iB"; done
    grep -qwE -- "${SAYS:-$forms}" said
}

try_past() {
    attempt $(($1 + 1)) "${@:2}"
    { ((STATUS == ${EXITS:-2})) && names_limit "$1"; } || complain "past the edge"
}

try_edge() {
    attempt "$@"
    ((STATUS == 0)) || complain "at the edge"
    try_past "$@"
}

try_shows() {
    local N=$1
    "${@:2}"
}

# row METHOD WHAT COMMAND...: a failure does not stop the rows after it.
row() {
    if [[ $WANTED == names ]]; then
        echo "$2"
    elif [[ $WANTED == "${COST:-cheap}" ]]; then
        local folder
        folder=$(mktemp -d -p .)
        # In the background, since a condition would switch `set -e` off in it.
        (
            trap end_started EXIT
            cd "$folder"
            "try_$1" "${LIMIT[$2]}" "${@:3}"
        ) &
        wait $! || echo "$2" | tee -a failed-rows | sed 's/^/  in the row: /'
        rm -rf "$folder"
    fi
}

# The ways to try a row. Each takes its first cell, without backquotes, and a command.
edge() { row edge "$@"; }   # It succeeds at the limit, and is refused at one more.
past() { row past "$@"; }   # Only the refusal, where the limit itself is too much or means nothing.
shows() { row shows "$@"; } # The command asserts for itself what the row says; N is the limit.
costly() { COST=costly "$@"; }

# shellcheck source=tests/limits/trials/commands.sh
source "$ROOT/tests/limits/trials/commands.sh"
# shellcheck source=tests/limits/trials/jobs.sh
source "$ROOT/tests/limits/trials/jobs.sh"
# shellcheck source=tests/limits/trials/files.sh
source "$ROOT/tests/limits/trials/files.sh"
# shellcheck source=tests/limits/trials/engines.sh
source "$ROOT/tests/limits/trials/engines.sh"
# shellcheck source=tests/limits/trials/servers.sh
source "$ROOT/tests/limits/trials/servers.sh"

mapfile -t SECTIONS < <(compgen -A function rows_of_)

try_section() {
    [[ $WANTED != none ]] || skip "this build cannot run under ulimit -v"
    "$1"
    [[ ! -e failed-rows ]] || fail "$(paste -s -d ';' failed-rows)"
}
for section in "${SECTIONS[@]}"; do eval "test_${section#rows_of_}() { try_section $section; }"; done

test_every_row_has_a_trial() {
    local section WANTED=names
    diff <(printf '%s\n' "${!LIMIT[@]}" | sort) <(for section in "${SECTIONS[@]}"; do "$section"; done | sort)
}

run_tests "$@"
