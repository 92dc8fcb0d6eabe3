#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# Game, bots version, signature. A stored run is resumed only by bots of its own version, so a new
# signature needs a new version: raise the game's, and put both here.
PINNED="chess 1 556fcbed9aae4ee3
chess960 1 e2e5366823d11057
othello 1 7c9d32f5766e11ac"

test_play_has_not_changed_without_a_new_bots_version() {
    arbiter bench --json >bench.json
    expect_equal "$PINNED" "$(jq -r '.games[] | "\(.game) \(.bots_version) \(.signature)"' bench.json)"
}

test_one_game_is_shown_as_a_table_with_its_signature() {
    local version signature
    read -r _ version signature <<<"$PINNED"
    arbiter bench chess >out
    expect_equal "random easy medium hard" "$(awk '$2 ~ /^[0-9]+$/ && $3 > 0 && $4 > 0 { print $1 }' out | xargs)"
    expect_equal 1 "$(grep -c ': perft [0-9]* at [0-9]* million leaves/s$' out)"
    expect_equal "signature $signature (bots version $version)" "$(tail -n 1 out)"
}

test_an_unknown_game_exits_2_with_the_remedy() {
    expect_exit 2 'did you mean "chess"?' arbiter bench ches
}

run_tests "$@"
