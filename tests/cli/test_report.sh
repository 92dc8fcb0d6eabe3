#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/results.sh
source "$ROOT/tests/support/results.sh"
load_runs runs long_run

# figures RUN FILTER
figures() { arbiter report "$1" --json | jq -c "$2"; }

test_a_half_played_match_is_laid_out_as_text() {
    arbiter report match | diff "$DATA/results/match.txt" -
}

test_the_document_has_the_run_and_its_standings() {
    expect_equal '[1,"match","tournament","paused",7,1000,5,1]' "$(figures 1 \
        '.run | [.id, .name, .kind, .state, .seed, .games_planned, .games_stored, .duplicates]')"
    expect_equal '["new",5,3,1,1,3.5,0.7]' \
        "$(figures 1 '.standings[0] | [.player, .games, .wins, .draws, .losses, .points, .score]')"
    expect_equal '[true,null]' "$(figures 1 '[has("sprt"), .sprt]')"
}

test_elo_comes_from_whole_pairs() {
    # 2.5 points in the two whole pairs is 88.7 Elo; all five games would give 147.
    expect_equal '["new",3,1,1,[0,0,1,1,0],88]' "$(figures 1 \
        '.pairings[0] | [.first, .wins, .draws, .losses, .pentanomial, (.elo | floor)]')"
}

test_endings_colours_and_lengths_are_counted() {
    expect_equal '[["checkmate",3,1,0,2],["repetition",1,0,1,0],["time_forfeit",1,1,0,0]]' \
        "$(figures 1 '.tournament.endings |
            map([.termination, .games, .white_wins, .draws, .black_wins])')"
    expect_equal '{"white_wins":2,"draws":1,"black_wins":2,"white_score":0.5}' \
        "$(figures 1 .tournament.colors)"
    expect_equal \
        '{"shortest":0,"median":4,"mean":3.6,"longest":8,"shortest_game":7,"longest_game":4}' \
        "$(figures 1 '.tournament.lengths | map_values(. + 0)')"
}

test_one_game_is_too_little_to_tell() {
    expect_contains "$(arbiter report shuffle)" "too little to tell"
    expect_equal '[null,null,null,null,null,null]' \
        "$(figures shuffle '.pairings[0] | [.pentanomial, .elo, .elo95, .nelo, .nelo95, .los]')"
}

test_a_run_without_games_has_nulls_and_the_digest_of_nothing() {
    expect_contains "$(arbiter report waiting)" "No games have been stored."
    expect_equal "\"$(blake </dev/null)\"" "$(figures waiting .digest)"
    expect_equal '[0,null,null,null,[]]' "$(figures waiting '[.standings[0] | .games, .score] +
        [.tournament | .lengths.mean, .colors.white_score, .endings]')"
}

test_the_digest_and_duplicates_cover_every_game_of_a_long_run() {
    local digest
    digest=$(query "SELECT md5(n::text) FROM generate_series(1, 40000) AS n" | from_hex | blake)
    expect_equal "[\"$digest\",10000]" "$(figures long '[.digest, .run.duplicates]')"
}

test_many_players_are_ranked_by_rating_and_a_long_table_is_cut() {
    arbiter sql "INSERT INTO arbiter_data.players (run_id, number, name, elo, elo95)
        SELECT 5, n, 'p' || n, n - 12.5, 30 FROM generate_series(0, 25) AS n;
        INSERT INTO arbiter_data.pairings (run_id, cell, first, second, wins, losses)
        SELECT 5, row_number() OVER (), a, b, 1, 1
        FROM generate_series(0, 25) AS a, generate_series(a + 1, 25) AS b"
    arbiter report long >report.txt
    expect_equal "p25 50 25 0 25 50.0% +12.5 +/- 30.0" "$(grep -m 1 '^p[0-9]' report.txt | tr -s ' ')"
    expect_equal $((26 + 300)) "$(grep -c '^p[0-9]' report.txt)"
    grep -x '... and 25 more, which --json shows' report.txt
    expect_equal 325 "$(figures long '.pairings | length')"
}

test_an_unknown_run_is_bad_input() {
    expect_exit 2 'no run is named "absent"' arbiter report absent
    expect_exit 2 "there is no run 99" arbiter report 99
}

run_tests "$@"
