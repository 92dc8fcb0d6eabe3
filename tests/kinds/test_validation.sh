#!/usr/bin/env bash
# Validation jobs, on small trees with planted faults.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"

STOCKFISH='{command: stockfish, depth: 6, options: {Hash: 1}}'

# write_job KEY...: job.yaml, with a line for each.
write_job() { printf '%s\n' 'kind: validation' 'seed: 1' "$@" >job.yaml; }

# write_lines FILE LINE...
write_lines() { printf '%s *\n\n' "${@:2}" >"$1"; }

# scripted ARGUMENTS: an analyst with that script.
scripted() { echo "analyst: {command: $SCRIPTED_ENGINE, depth: 1, args: [$*]}"; }

LAST='run_id = (SELECT max(id) FROM runs)'

# found KIND: the last run's findings of that kind, as TREE:VARIATION with bars between.
found() {
    query "SELECT string_agg(tree || ':' || variation, '|' ORDER BY tree, variation COLLATE \"C\")
        FROM findings WHERE $LAST AND kind = '$1'" | tr -d '"'
}

test_stockfish_finds_the_planted_faults_and_sees_each_position_once() {
    command -v stockfish >/dev/null || skip "no stockfish"
    # The Fool's Mate; a queen given away, and a bishop after it; a queen left for the opponent not
    # to take. 1 + 4 + 8 + 2 positions.
    write_lines white.pgn '1. f3 e5 2. g4 Qh4#' '1. e4 e5 2. Qg4 d5 3. Qxc8 Qxc8 4. Ba6 Nxa6' \
        '1. e4 e5 2. Qg4 d5 3. a3 a6'
    # Black gives away a queen. New: 1. Nf3, 1... e5, and three more once 2. e4 has transposed.
    write_lines black.pgn '1. Nf3 e5 2. e4 Qh4 3. Nxh4' '1. e4 e5 2. Nf3' '1. f3 e5 2. g4 Qh4#'
    write_job 'trees: [{file: white.pgn, color: white}, {file: black.pgn, color: black}]' \
        "analyst: $STOCKFISH" 'blunder_cp: 350' 'fail_on: [blunder]'
    local status=0
    arbiter run job.yaml --concurrency 1 --engine-log logs >report.txt 2>said || status=$?
    expect_equal 1 "$status"
    expect_contains "$(cat said)" "fail validation: 4 blunder"
    expect_equal "black:Nf3 e5 e4 Qh4|white:e4 e5 Qg4 d5 Qxc8|white:e4 e5 Qg4 d5 a3|white:f3 e5 g4" \
        "$(found blunder)"
    expect_equal "black:f3 e5|white:e4 e5 Qg4 d5 a3" "$(found uncovered_reply)"
    expect_contains "$(cat report.txt)" "g4 allows mate in 1 (reply Qh4#); better is "
    expect_contains "$(cat report.txt)" "add the reply Bxg4"
    [[ $(cat report.txt) != *@(Standings|Digest|No games)* ]] || fail "$(cat report.txt)"

    # The mate needs no analyst.
    expect_equal 19 "$(cat logs/* | grep -c 'go depth')"
    expect_equal 27,20,19 "$(query "SELECT count(*), count(DISTINCT split_part(position, ' ', 1)),
        count(DISTINCT split_part(position, ' ', 1)) FILTER (WHERE best_move IS NOT NULL)
        FROM tree_positions WHERE $LAST")"
    expect_equal '1,Qh4#' "$(query "SELECT DISTINCT mate, best_move FROM tree_positions
        WHERE $LAST AND variation = 'f3 e5 g4'")"
    # Of three lines, one plays each of White's blunders; two of three reach Black's, and it is the
    # only move there.
    expect_equal '[0,20,20,false,"Nf3 e5 e4 Qh4",67]' "$(arbiter report last --json | jq -c '
        [.run.games_planned, .run.analyses_stored] + (.validation | [.positions, .passed,
            (.findings[0] | .variation, (.reach * 100 | round))])')"
    expect_exit 1 "fail validation" arbiter wait last
    expect_exit 2 "plays no games" arbiter extend last --games 2
    expect_equal "" "$(arbiter export last --format pgn)"
}

# This analyst says that whoever is to move is two pawns up, so every move loses four.
test_whose_moves_are_judged_and_the_analysts_own_never_are() {
    write_lines t.pgn '1. e4 e5' '1. e4 c5' '1. d4 d5'
    write_job 'trees: [{file: t.pgn, id: w, color: white}, {file: t.pgn, id: b, color: black},' \
        '  {file: t.pgn, id: none}]' "$(scripted '"moves=e2e4,e7e5", scores=200')"
    arbiter run job.yaml
    expect_equal "b:d4 d5|b:e4 c5|none:d4|none:d4 d5|none:e4 c5|w:d4" "$(found blunder)"
    expect_equal "w:d4" "$(found uncovered_reply)"
    # But by the same token 1. e4, its own choice, is no better than 1. d4.
    expect_equal 0,t "$(query "SELECT loss, message LIKE '%doubtful%' FROM findings
        WHERE $LAST AND (tree, kind) = ('w', 'blunder')")"
    arbiter run job.yaml --set sides=both --set blunder_cp=400 --set fail_on=warnings \
        --set 'ignore=[uncovered_reply, blunder]'
    expect_equal 0 "$(query "SELECT count(*) FROM findings WHERE $LAST")"
    arbiter run job.yaml --set sides=both --set blunder_cp=400
    expect_contains "$(found blunder)" "|w:d4|w:d4 d5|w:e4 c5"
    arbiter run job.yaml --set blunder_cp=401
    expect_equal "" "$(found blunder)"
}

test_with_nothing_to_play_the_files_faults_are_still_stored() {
    echo '{"id": "t", "name": "T", "color": "white", "moves": [{"san": "e4",
        "engineResponses": ["e5", "c5"], "children": [{"san": "e5"}, {"san": "Ke7"}]}]}' >t.json
    write_job 'trees: t.json'
    expect_exit 1 "1 illegal_move" arbiter run job.yaml
    expect_equal "t:e4 Ke7" "$(found illegal_move)"
    expect_equal finished,0 "$(query "SELECT state, games_planned FROM runs ORDER BY id DESC LIMIT 1")"
    expect_contains "$(arbiter report last)" "blunders were not looked for"
    arbiter wait "$(arbiter submit job.yaml --set ignore=illegal_move)"
    expect_exit 1 "1 response_without_child" \
        arbiter run job.yaml --set ignore=errors --set fail_on=response_without_child
    local id
    id=$(run_field last id)
    arbiter delete "$id"
    expect_equal 0 "$(query "SELECT count(*) FROM arbiter_data.tree_positions WHERE run_id = $id")"
}

test_a_cycle_has_no_leaf_and_a_tree_may_be_all_errors() {
    write_lines t.pgn '1. Nf3 Nf6 2. Ng1 Ng8'
    echo '{"id": "bad", "name": "B", "color": "white", "moves": [{"san": "e5"}]}' >bad.json
    write_job 'trees: [t.pgn, bad.json]' "$(scripted scores=200)" 'playouts: {games: 2}'
    expect_exit 1 "1 illegal_move" arbiter run job.yaml
    expect_contains "$(arbiter status last)" "finished, 4 of 4 analyses"
    expect_equal 1,1 "$(query "SELECT min(reach), max(reach) FROM findings WHERE $LAST")"
}

test_a_line_may_go_on_past_a_draw() {
    # The fiftieth move is 80... Kd7, and 82. a3 starts the count again. After 1. Bxd2 nobody can mate.
    write_lines t.pgn $'[FEN "4k3/8/8/8/8/8/P7/R3K3 w - - 98 80"]\n\n80. Rb1 Kd7 81. Rc1 Ke7 82. a3 Kd7' \
        $'[FEN "4k3/8/8/8/8/8/3p4/2B1K3 w - - 0 1"]\n\n1. Bxd2 Kd7 2. Ke2'
    write_job 'trees: t.pgn' 'analyst: {bot: medium, depth: 1}' 'playouts: {games: 2}'
    arbiter run job.yaml
    expect_equal "|Rb1|Rb1 Kd7 Rc1 Ke7 a3|Rb1 Kd7 Rc1 Ke7 a3 Kd7" "$(query "SELECT
        string_agg(DISTINCT variation, '|' ORDER BY variation) FROM tree_positions
        WHERE $LAST AND best_move IS NOT NULL")"
    expect_equal "8/4k3/8/8/8/P7/8/2R1K3 b - - 0 82,Kd7,2" "$(query "SELECT start_position, opening,
        count(*) FROM games WHERE $LAST GROUP BY 1, 2")"
}

test_a_warning_that_is_everywhere_is_only_counted() {
    echo '{"id": "t", "name": "T", "color": "white", "moves": [{"san": "e4", "children": [
        {"san": "e5", "engineResponses": ["a3", "a4", "b3", "b4", "c3", "c4", "d3", "d4", "f3", "f4",
            "g3", "g4", "h3", "h4", "Na3", "Nc3", "Ne2", "Nf3", "Nh3", "Ke2", "Qe2"]}]}]}' >t.json
    write_job 'trees: t.json'
    arbiter run job.yaml >report.txt
    grep -Eq '^response_without_child +warning +21$' report.txt || fail "$(cat report.txt)"
    expect_equal 1 "$(grep -c response_without_child report.txt)"
    expect_equal 21 "$(arbiter report last --json | jq '.validation.findings | length')"
}

test_playouts_find_a_lost_leaf_and_extend_by_rounds() {
    # Three leaves, two of which meet. The mate is none, and nor is the end of the main line,
    # from which a defense goes on.
    write_lines t.pgn '1. f3 e5 2. g4' '1. e4 f6 2. d4 g5' '1. d4 f6 2. e4 g5' '1. g4 e6 2. f4 Qh4#'
    echo '{"id": "d", "name": "D", "color": "black", "moves": [{"san": "e4"}], "defenses": [{"id": "x",
        "name": "X", "from": "e4", "tree": [{"san": "f6", "children": [{"san": "d4",
        "children": [{"san": "g5"}]}]}]}]}' >d.json
    write_job 'trees: [{file: t.pgn, color: white}, d.json]' 'playouts: {games: 5, player: medium}' \
        'fail_on: lopsided_leaf'
    # Five losses are one chance in 32, which among three tests is no surprise. Six are.
    arbiter run job.yaml
    expect_equal "" "$(found lopsided_leaf)"
    expect_exit 1 "2 lopsided_leaf" arbiter extend last --games 1
    expect_exit 1 "2 lopsided_leaf" arbiter extend last --games 1
    expect_equal "d:e4 f6 d4 g5|t:f3 e5 g4" "$(found lopsided_leaf)"
    expect_equal "14,7,12121212121212" "$(query "SELECT count(*), count(*) FILTER (WHERE moves =
        'f3 e5 g4 Qh4#'), string_agg(cell::text, '' ORDER BY game_number) FROM games WHERE $LAST")"
    expect_equal "d 0 7|t 1 7|t 0 7" "$(query "SELECT string_agg(concat_ws(' ', tree, playout_score,
        playouts), '|' ORDER BY tree, variation) FROM tree_positions WHERE $LAST AND playouts > 0")"
}

test_an_engine_that_repeats_one_game_proves_nothing() {
    write_lines t.pgn '1. f3 e5 2. g4'
    write_job 'trees: t.pgn' "playouts: {games: 12, player: {command: $SCRIPTED_ENGINE, depth: 1," \
        '  args: ["moves=f2f3,e7e5,g2g4,d8h4"]}}' "$(scripted scores=none)"
    expect_contains "$(arbiter run job.yaml)" "The analyst gave no score in 4 positions"
    expect_equal 12 "$(query "SELECT count(*) FROM games WHERE $LAST AND result = 'black'")"
    expect_equal "" "$(found lopsided_leaf)"
}

test_an_analyst_without_scores_cannot_pass_a_check_for_blunders() {
    write_lines t.pgn '1. f3 e5 2. g4 Qh4#'
    write_job 'trees: t.pgn' 'analyst: random' 'fail_on: blunder'
    expect_exit 1 'the analyst scored no position' arbiter run job.yaml
    expect_equal false "$(arbiter report last --json | jq .validation.passed)"
}

test_a_crashing_analyst_fails_the_run_which_resumes_without_its_files() {
    write_lines t.pgn '1. e4 e5 2. Nf3' '1. d4 d5'
    # The second time round it crashes only once, which is forgiven.
    printf '#!/bin/sh\n[ -e %s/broken ] || set -- once=%s/crashed\nexec %s do=crash "$@"\n' \
        "$PWD" "$PWD" "$SCRIPTED_ENGINE" >analyst
    chmod +x analyst
    touch broken
    write_job 'trees: t.pgn' 'analyst: {command: ./analyst, depth: 1}'
    expect_exit 1 "failed at 0 of 6 analyses" arbiter run job.yaml --concurrency 1
    expect_contains "$(arbiter status last)" "failed twice to analyse"
    expect_contains "$(arbiter report last)" "come when it finishes"
    expect_equal null "$(arbiter report last --json | jq .validation.passed)"
    rm broken t.pgn job.yaml
    expect_contains "$(arbiter resume last --concurrency 1)" "finished, 6 of 6 analyses"
    [[ -e crashed ]] || fail "it did not crash"
}

test_a_killed_workers_analyses_go_to_another_and_a_barred_ones_are_redone() {
    write_lines t.pgn '1. e4 e5 2. Nf3' '1. d4 d5'
    write_job 'trees: t.pgn' "$(scripted "do=hang, once=$PWD/hung, scores=200")" \
        'playouts: {games: 2, player: random}'
    start_broker
    start_worker first --trust-jobs
    local first=$STARTED id before
    id=$(arbiter submit job.yaml)
    wait_until test -e hung
    start_worker second --trust-jobs
    kill -KILL "$first"
    arbiter wait "$id" --timeout 60s
    local state="SELECT count(best_move), string_agg(DISTINCT worker, '+') = 'second', sum(playouts),
        (SELECT count(*) FROM findings WHERE $LAST) FROM tree_positions WHERE $LAST"
    before=$(query "$state")
    [[ $before == 6,t,4,[1-9] ]] || fail "$before"
    expect_exit 0 "so are 6 of its analyses" arbiter bar "$id" second
    expect_equal "${before/,t,/,f,}" "$(query "$state")"
}

test_mistakes_in_the_job_are_named() {
    write_lines t.pgn '1. e4'
    write_job 'trees: t.pgn' "analyst: {command: $SCRIPTED_ENGINE}"
    expect_exit 2 'job.yaml:4: "scripted_engine" has no limit' arbiter check job.yaml
    expect_contains "$(arbiter check job.yaml --set each.depth=3)" "Ready to analyse 2 positions."
    write_job 'trees: t.pgn' 'fail_on: [blunder]' 'playouts: {games: 2}'
    expect_exit 2 'names blunder, which only an analyst finds' arbiter run job.yaml
    write_job 'trees: t.pgn' 'fail_on: [duplicate_move, uncovered_reply]'
    expect_exit 2 'names uncovered_reply, which only an analyst finds' arbiter run job.yaml
    write_job 'trees: t.pgn' 'fail_on: lopsided_leaf' 'analyst: {bot: medium}'
    expect_exit 2 'names lopsided_leaf, which only play-outs find' arbiter run job.yaml
    write_job 'trees: t.pgn' 'fail_on: [blunders]'
    expect_exit 2 'did you mean "blunder"' arbiter check job.yaml
    write_job 'trees: t.pgn'
    expect_exit 2 "counts play-outs" arbiter check job.yaml --games 4
    write_job 'trees: all' 'playouts: {games: 1e9}'
    expect_exit 2 "ask for fewer" arbiter check job.yaml
}

test_the_lichess_lines_that_end_in_mate_have_their_losing_moves_named() {
    local lines=${ARBITER_PUBLIC_DATA:-}/chess/lichess-openings
    [[ -d $lines ]] || skip "ARBITER_PUBLIC_DATA is not set"
    command -v stockfish >/dev/null || skip "no stockfish"
    { head -n 1 "$lines/a.tsv" && grep -h '#' "$lines"/[a-e].tsv; } >mates.tsv
    write_job 'trees: mates.tsv' "analyst: $STOCKFISH"
    arbiter run job.yaml --concurrency 1
    expect_contains "$(found blunder)|" "mates:f3 e5 g4|"
}

keep_database
run_tests "$@"
