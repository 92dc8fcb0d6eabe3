#!/usr/bin/env bash
# Games in play, from engines that stop to think until the test lets them go on.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

# write_job NAME GAMES: each game is 1. f3 e5 2. g4 Qh4#, but the mate waits for a file named `go`.
write_job() {
    cat >engine <<END
#!/bin/sh
while read -r word rest; do
    case \$word in
    uci) echo uciok ;;
    isready) echo readyok ;;
    position) line=\$rest ;;
    go) case \$line in
        *g2g4) until [ -e "$PWD/go" ]; do sleep 0.1; done; echo bestmove d8h4 ;;
        *e7e5) echo bestmove g2g4 ;;
        *f2f3) echo bestmove e7e5 ;;
        *) echo bestmove f2f3 ;;
        esac ;;
    quit) exit ;;
    esac
done
END
    chmod +x engine
    cat >"$1.yaml" <<END
games: $2
openings: {random_plies: 0}
players:
  - {name: '<b>"one"', command: $PWD/engine, tc: 600+0}
  - {name: two, command: $PWD/engine, tc: 300+0}
END
}

LAST='run_id = (SELECT max(id) FROM runs)'

# shows TEXT: the count of the last run's games in play, then each that has come to its wait.
shows() {
    [[ $(query "SELECT concat_ws(' ', (SELECT games_in_play FROM live_runs WHERE $LAST),
        string_agg(game_number || ':' || moves, ' ' ORDER BY game_number))
        FROM live_games WHERE $LAST" | tr -d '"') == "$1" ]]
}

is_played_by() { [[ $(query "SELECT DISTINCT worker FROM live_games WHERE $LAST") == "$1" ]]; }

has_joined_twice() { (($(grep -lF "worker $1 joined" broker*.log | wc -l) == 2)); }

# The views change once a second, so asking more often would only cost time.
or_pause() { "$@" || ! sleep 0.3; }
await() { wait_until or_pause "$@"; }

# first_shown_if AGE [STATEMENT]: the lowest game shown, or 0, were the broker's row that old and the
# statement committed.
first_shown_if() {
    query "BEGIN; UPDATE arbiter_data.live_runs SET updated_at = now() - interval '$1'; ${2:-};
        SELECT coalesce(min(game_number), 0) FROM live_games; ROLLBACK" | tail -1
}

test_games_are_shown_until_they_are_stored() {
    write_job shown 4
    start run.log "$ARBITER" run shown.yaml --concurrency 2
    await shows '2 1:f3 e5 g4 2:f3 e5 g4'
    expect_equal '["two","<b>\"one\"",3,"rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b",true,true]' \
        "$(arbiter sql --json "SELECT * FROM live_games WHERE $LAST AND game_number = 2" | jq -c '.[0] |
            [.white, .black, .plies, .position[:50], .elapsed_ms >= 250,
                .white_clock_ms <= 300000 and .black_clock_ms > 300000]')"
    touch go
    wait "$STARTED"
    shows ''
    expect_whole shown 4
}

test_games_go_with_their_worker_their_broker_or_a_pause() {
    write_job moved 2
    arbiter submit moved.yaml
    start_broker
    start_worker first --trust-jobs --concurrency 2
    await is_played_by first
    kill -KILL "$STARTED"
    await shows ''

    start_worker second --trust-jobs --concurrency 2
    await is_played_by second
    kill -KILL "$BROKER"
    wait_until is_state moved queued
    shows ''

    start_broker
    # While it takes the run, the last broker's row can be seen again for an instant.
    wait_until has_joined_twice second
    await shows '2 1:f3 e5 g4 2:f3 e5 g4'
    kill -STOP "$BROKER"
    expect_equal 1 "$(first_shown_if '-1 minute')"
    expect_equal 0 "$(first_shown_if '7 seconds')"
    expect_equal 2 "$(first_shown_if '-1 minute' "INSERT INTO arbiter_data.games (run_id, game_number,
        cell, plies, book_plies, opening_length, line_hash, result, termination, white_starts, hash,
        white, black, start_position, final_position, moves)
        SELECT max(id), 1, 1, 0, 0, 0, 0, 0, 0, true, '', '', '', '', '', '' FROM runs")"
    kill -CONT "$BROKER"
    arbiter pause moved
    shows ''
}

run_tests "$@"
