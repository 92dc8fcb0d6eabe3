#!/usr/bin/env bash
# Holds docs/commands.md, and every command line in the manual, to the program's own help.
# The backquotes are Markdown's.
# shellcheck disable=SC2016
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/docs/manual.sh
source "$ROOT/tests/docs/manual.sh"
skip_if_sanitized

PAGE=$ROOT/docs/commands.md
HELP=$SCRATCH/help
mkdir "$HELP"
arbiter --help | sed -nE 's/^  ([a-z]+) +/\1 /p' >"$SCRATCH/commands"
while read -r name _; do arbiter "$name" --help >"$HELP/$name"; done <"$SCRATCH/commands"

test_the_page_gives_each_command_its_usage_and_summary() {
    local name summary
    while read -r name summary; do
        echo "$(sed -n '1 { s/^Usage: //; s/ \[OPTIONS\]$//; p }' "$HELP/$name"): $summary"
    done <"$SCRATCH/commands" | sort >helped
    grep -q '^arbiter run JOB: ' helped
    sed -nE 's/^\| `(arbiter [^`]*)` \| ([^|]*) \|.*/\1: \2/p' "$PAGE" | tr -d '`\134' | sort | diff helped -
}

# unknown_words FILE...: what follows `arbiter`, in an example or in backquotes, that the help lacks.
unknown_words() {
    local name rest option
    grep -ohE '(^|^\$ |[`(]|[|&] )arbiter [a-z]+[^`|#&;)]*' "$@" | sed -E 's/^[^a]*arbiter //' | sort -u |
        while read -r name rest; do
            [[ $name != help ]] || continue
            [[ -e $HELP/$name ]] || { echo "$name" && continue; }
            while [[ " $rest" =~ \ (--[a-z0-9-]+)(.*) ]]; do
                option=${BASH_REMATCH[1]} rest=${BASH_REMATCH[2]}
                [[ $option == --help || $(<"$HELP/$name") =~ \ ${option}[\ ,] ]] || echo "$name $option"
            done
        done
}

test_every_command_and_option_in_the_manual_exists() {
    local all
    mapfile -t all < <(pages)
    expect_equal "" "$(cd "$ROOT" && unknown_words "${all[@]}")"
}

test_a_command_or_option_that_does_not_exist_would_be_noticed() {
    printf '%s\n' 'arbiter run a.yaml --games 2 --game chess' 'Try `arbiter walk last`.' >page.md
    expect_equal $'run --game\nwalk' "$(unknown_words page.md)"
}

test_the_page_lists_every_variable_that_the_program_reads() {
    local name names
    names=$(cd "$ROOT" && grep -rhoE --include='*.[ch]' 'getenv\("[A-Z_]+"|"ARBITER_[A-Z_]+"' \
        analytics base broker cli dashboards engine jobs kinds protocol store worker | cut -d '"' -f 2 | sort -u)
    expect_contains "$names" ARBITER_HOME
    for name in $names; do grep -q "^|[^|]*\`$name\`" "$PAGE" || fail "$name is not in docs/commands.md"; done
    while read -r name; do expect_contains "$names" "$name"; done < <(grep -oE 'ARBITER_[A-Z_]+' "$PAGE")
}

run_tests "$@"
