#!/usr/bin/env bash
# A link that is cut and stays cut.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
# shellcheck source=tests/support/namespaces.sh
source "$ROOT/tests/support/namespaces.sh"
# shellcheck source=tests/cluster/postgres.sh
source "$ROOT/tests/cluster/postgres.sh"
# shellcheck source=tests/cluster/site.sh
source "$ROOT/tests/cluster/site.sh"

test_workers_leave_a_broker_that_is_cut_from_the_database_for_its_standby() {
    local digest host
    open_site
    printf '%s\n' 'seed: 3' 'games: 200' 'players: [easy, {bot: easy, name: twin}]' >job.yaml
    digest=$(digest_of run job.yaml --concurrency 1)
    launch broker1
    wait_until grep -q "serving the queue" broker1.log
    launch broker2
    wait_until grep -q "standing by" broker2.log
    arbiter submit job.yaml
    wait_until is_state last running

    set_cut add broker1 database
    for host in "${WORKERS[@]}"; do launch "$host"; done
    wait_until grep -q "joined" broker1.log
    expect_equal "$digest" "$(digest_of wait last --timeout 1m)"
    expect_whole last 200
    # It was TCP that gave up, and not the longer deadline for a statement.
    grep -q "lost the connection to the database.*timed out" broker1.log

    set_cut delete broker1 database
    wait_until grep -q "no longer this broker's" broker1.log
    expect_whole last 200
    expect_equal broker2 "$(serving_broker)"
    close_site
}

run_tests "$@"
