#!/usr/bin/env bash
# Every name that a release offered is still there. Adding one fails nothing.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/upgrades/release.sh
source "$ROOT/tests/upgrades/release.sh"
# shellcheck source=tests/upgrades/names.sh
source "$ROOT/tests/upgrades/names.sh"
keep_database

test_columns_flags_and_json_keys_remain() {
    local latest lost
    latest=$(printf '%s\n' "$RELEASES"/* | sort -V | tail -n 1)
    load_release "$latest"
    arbiter db migrate
    public_names "$latest" >present
    lost=$(cat "$RELEASES"/*/names.txt | split_names | uniq | LC_ALL=C comm -23 - present)
    [[ -z $lost ]] || fail "these names are gone, or their columns have another type:"$'\n'"$lost"
}

test_job_keys_remain() {
    local job
    for job in "$RELEASES"/*/job_keys/*.yaml; do
        arbiter check "$job" --engines "${job%/*}/catalogue.json"
    done
}

run_tests "$@"
