#!/usr/bin/env bash
# A small crowd; crowd.sh measures a large one.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

test_a_crowd_that_loses_two_workers_plays_the_games_of_one_machine() {
    "$ROOT/tests/bench/crowd.sh" 100 1000 600 2 >crowd.json
    expect_equal '[600,true,1,1]' "$(jq -c '[.games_stored, .same_digest, .killed, .silenced]' crowd.json)"
}

run_tests "$@"
