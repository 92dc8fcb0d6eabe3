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

# add_run NAME PLAYERS PAIRINGS: a run with the games of `match`, and these rows of totals.
add_run() {
    arbiter sql "WITH run AS (
        INSERT INTO arbiter_data.runs (token, name, kind, game, seed, plan_version, bots_version,
            state, local, items_planned, games_planned)
        VALUES (hashtext('$1'), '$1', 'tournament', 'chess', 1, 1, 1, 'paused', true, 9, 9)
        RETURNING id),
    players AS (INSERT INTO arbiter_data.players (run_id, number, name, elo)
        SELECT id, p.* FROM run, (VALUES $2) AS p),
    pairings AS (INSERT INTO arbiter_data.pairings (run_id, cell, first, second, wins, draws, losses)
        SELECT id, p.* FROM run, (VALUES $3) AS p)
    INSERT INTO arbiter_data.games
    SELECT (jsonb_populate_record(g, jsonb_build_object('run_id', id))).*
    FROM run, arbiter_data.games AS g WHERE run_id = 1;
    SELECT arbiter_data.recount_game_totals(id) FROM arbiter_data.runs"
}

# section RUN TITLE: its lines below the headings, with single spaces.
section() { arbiter report "$1" | sed -n "/^$2/,/^\$/p" | tail -n +4 | tr -s ' '; }

test_a_crosstable_has_each_score_from_both_sides_in_order_of_rank() {
    add_run gauntlet "(0, 'hub', 0), (1, 'weak', -100), (2, 'strong', 100)" \
        "(1, 0, 1, 6, 3, 1), (2, 0, 2, 1, 2, 7)"
    expect_equal $'1 strong - 80.0% -\n2 hub 20.0% - 75.0%\n3 weak - 25.0% -' \
        "$(section gauntlet Crosstable)"
    expect_equal '{"rank":2,"player":"hub","scores":[0.2,null,0.75]}' \
        "$(figures gauntlet '.crosstable[1]')"
    expect_equal null "$(figures match .crosstable)"
}

test_a_long_sweep_is_too_one_sided_rather_than_too_little() {
    add_run sweep "(0, 'a', 0), (1, 'b', 0)" "(1, 0, 1, 10000, 0, 0)"
    expect_equal "a b too one-sided to give an Elo" "$(section sweep 'Head to head')"
    expect_equal '[null,null,null]' "$(figures sweep '.pairings[0] | [.elo, .elo95, .los]')"
}

test_engines_are_named_and_faults_are_counted_by_player_and_kind() {
    local id hash
    add_run faulty "(0, 'bot', 0), (1, 'dev', 0)" "(1, 0, 1, 3, 1, 1)"
    id=$(figures faulty .run.id)
    hash=$(printf '0123456789abcdef%.0s' 1 2 3 4)
    arbiter sql "UPDATE arbiter_data.players SET engine_name = E'Fish\\x1B 2', sha256 = '$hash'
        WHERE run_id = $id AND name = 'dev';
        INSERT INTO arbiter_data.faults (run_id, game_number, number, player, worker, kind, detail,
            scored)
        VALUES ($id, 1, 1, 'dev', 'w', 'crash', '', false), ($id, 1, 2, 'dev', 'w', 'crash', '', true),
            ($id, 2, 1, 'bot', 'w', 'time_forfeit', '', true)"
    expect_equal 'dev Fish\x1b 2 0123456789ab' "$(section faulty Engines)"
    expect_equal "dev crash 2 1
bot time forfeit 1 1
Details: arbiter sql 'SELECT * FROM faults WHERE run_id = $id'" "$(section faulty Faults)"
    expect_equal "[\"$hash\",{\"player\":\"dev\",\"kind\":\"crash\",\"count\":2,\"scored\":1}]" \
        "$(figures faulty '[.engines[].sha256, .faults[0]]')"
    expect_equal '[[],[]]' "$(figures match '[.engines, .faults]')"
}

test_an_unknown_run_is_bad_input() {
    expect_exit 2 'no run is named "absent"' arbiter report absent
    expect_exit 2 "there is no run 99" arbiter report 99
}

run_tests "$@"
