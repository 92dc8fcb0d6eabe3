#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/docs/manual.sh
source "$ROOT/tests/docs/manual.sh"
skip_if_sanitized
keep_database

# What makes each job short, besides two games. Its players, points and cells stay.
declare -A SHORTER=(
    [clock]="--set adjudication.max_plies=6"
    [quick]="--set adjudication.max_plies=10"
    [sweep]="--set repeats=1 --set adjudication.max_plies=4"
    [sweep-extreme]="--set repeats=1 --set adjudication.max_plies=4"
    [sweep-hard]="--set repeats=1 --set adjudication.max_plies=2"
    [validation]="--set analyst.depth=1 --set fail_on=null --set playouts.player.bot=random"
)

test_every_example_plays_to_its_end_without_a_fault() {
    local job name options
    for job in "$ROOT"/jobs/examples/*.yaml; do
        name=$(basename "$job" .yaml)
        read -ra options <<<"${SHORTER[$name]:-}"
        arbiter run "$job" --games 2 "${options[@]}" >"$name.txt" || fail "$name failed"
        echo "$name,finished"
    done >expected
    query "SELECT name, state FROM runs WHERE games_stored = games_planned AND games_stored > 0 ORDER BY id" |
        diff expected -
    expect_equal "" "$(query "SELECT * FROM faults WHERE kind <> 'time_forfeit'")"
}

test_every_other_file_there_is_used_by_a_job() {
    local file
    for file in "$ROOT"/jobs/examples/*; do
        [[ $file == *.yaml ]] || grep -qF "${file##*/}" "$ROOT"/jobs/examples/*.yaml || fail "no job uses $file"
    done
}

run_tests "$@"
