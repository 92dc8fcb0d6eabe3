#!/usr/bin/env bash
# What-ifs as a user meets them: rankings, margins, stored games, and mistakes.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

write_job() { printf '%s\n' 'kind: whatif' 'seed: 1' "$@" >job.yaml; }

# ask KEY...: plays such a job into report.json.
ask() {
    write_job "$@"
    arbiter run job.yaml --json >report.json
}

# moves FILTER: of the ranked alternatives in report.json.
moves() { jq -c ".whatif.moves | $1" report.json; }

test_morphys_queen_sacrifice_ranks_first_of_all_moves_and_the_stored_game_is_not_needed_again() {
    local source id whole
    echo '1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6
        9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6
        15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0' >opera.pgn
    arbiter import opera.pgn
    source=$(query 'SELECT max(id) FROM runs')
    local question=("$source" 1 --ply 30 --seed 5 --player '{bot: medium, depth: 2}' --json)
    arbiter whatif "${question[@]}" --games 1 --tag why=opera >report.json
    expect_equal '["Qb8+",1,1,true,2]' "$(moves '.[0] | [.move, .rank, .score, .played, .mean_plies]')"
    expect_equal '[2,1]' "$(moves '[.[1].rank, (map(select(.played)) | length)]')"

    expect_exit 2 'has only 33 plies' arbiter whatif "$source" 1 --ply 34
    expect_exit 2 'the game is over there (checkmate)' arbiter whatif "$source" 1 --ply 33
    expect_exit 2 'has no game 2' arbiter whatif "$source" 2 --ply 0
    expect_exit 2 '--moves: illegal move e5' arbiter whatif "$source" 1 --ply 0 --moves e4,e5
    expect_exit 2 'needs --ply' arbiter whatif "$source" 1

    question+=(--then 'Qb7 f6' --moves 'Be3,Qc8+')
    whole=$(arbiter whatif "${question[@]}" --games 3 --concurrency 1 | jq -c '[.digest, .whatif]')
    id=$(arbiter whatif "${question[@]}" --games 1 --detach | jq .id)
    arbiter delete "$source"
    arbiter extend "$id" --games 2 --concurrency 3 --json >report.json
    expect_equal "$whole" "$(jq -c '[.digest, .whatif]' report.json)"
    expect_equal '[32,null]' "$(jq -c '.whatif | [.ply, .played]' report.json)"
    expect_equal 3 "$(arbiter export "$id" --format pgn | grep -cF '[Alternative "Qc8+"]')"
}

# A queen allows Rc4+ and stalemate, which no play-out may miss for the sake of variety.
test_only_saavedras_underpromotion_wins() {
    ask 'position: 8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1' 'moves: [c8=Q, c8=R, c8=B]' 'games: 4'
    expect_equal '["c8=R",4]' "$(moves '.[0] | [.move, .wins]')"
    expect_equal '[0,0]' "$(moves '.[1:] | map(.wins)')"
    expect_equal 4 "$(moves '.[] | select(.move == "c8=Q") | .draws')"
}

test_every_othello_playout_has_the_solved_result_and_the_one_winning_move_ranks_first() {
    local board mover solved
    # The first two endings of 13 empty squares in which just one move wins.
    awk -F'\t' '$2 == 13 && gsub(/:\+?[1-9]/, "&", $7) == 1 && ++found <= 2 { print $3, $4, $7 }' \
        "$DATA/othello/endgames.tsv" >endings
    expect_equal 2 "$(wc -l <endings)"
    while read -r board mover solved; do
        ask 'game: othello' "position: '$board $mover'" 'games: 6' 'variety: {tolerance: 6400}'
        solved=$(jq -Rc 'split(",") | map(split(":") | {key: .[0], value: (.[1] | ltrimstr("+") |
            tonumber | if . > 0 then 1 elif . < 0 then 0 else 0.5 end)}) | sort_by(.key)' <<<"$solved")
        expect_equal "$solved" "$(moves 'map({key: .move, value: .score}) | sort_by(.key)')"
        expect_equal '[1,true]' "$(moves '[.[0].score, (map(.distinct_games) | max > 1)]')"
    done <endings
}

test_a_deterministic_engine_varies_and_repeats_narrow_no_margin() {
    command -v stockfish >/dev/null || skip 'no stockfish'
    local job=('player: {command: stockfish, depth: 1, repeatable: true, options: {Hash: 1}}'
        'moves: e4' 'games: 6' 'adjudication: {max_plies: 8}')
    # Wilson's interval for n draws is 1/2 +/- z^2 / (2n + 2z^2), and z^2 is 3.8415.
    ask "${job[@]}" 'variety: none'
    expect_equal '[6,1,397]' "$(moves '.[0] | [.draws, .distinct_games, (.score95 * 1000 | round)]')"
    expect_contains "$(arbiter report last)" 'most play-outs repeat'
    ask "${job[@]}" 'variety: {plies: 5, tolerance: 50}'
    expect_equal '[6,6,195]' "$(moves '.[0] | [.draws, .distinct_games, (.score95 * 1000 | round)]')"
}

test_the_totals_are_those_of_the_games_and_survive_a_recount() {
    ask 'game: othello' 'line: f5d6c3' 'player: random' 'games: 40'
    local id counted totals
    id=$(jq .run.id report.json)
    counted=$(query "SELECT split_part(moves, ' ', 4), count(*) FILTER (WHERE result = 'white'),
        count(*) FILTER (WHERE result = 'draw'), count(*) FILTER (WHERE result = 'black'),
        count(DISTINCT moves) FROM games WHERE run_id = $id GROUP BY 1 ORDER BY 1")
    totals="SELECT move, wins, draws, losses, distinct_games FROM whatif_moves WHERE run_id = $id ORDER BY 1"
    expect_equal "$counted" "$(query "$totals")"
    arbiter sql "SELECT arbiter_data.recount_whatif($id)"
    expect_equal "$counted" "$(query "$totals")"
    expect_contains "$(arbiter status "$id")" "Score: $(moves '.[0].move' | tr -d '"') "
}

test_a_move_that_repeats_a_position_from_before_the_choice_is_an_exact_draw() {
    ask 'line: Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1' 'moves: Ng8' 'games: 2'
    expect_equal '["repetition",2,0.5,0]' "$(moves '.[0] | [.termination, .draws, .score, .score95]')"
}

test_a_mate_in_one_is_exact_and_ranks_above_a_slower_win() {
    ask 'position: 7k/8/6K1/8/8/8/8/R7 w - - 0 1' 'moves: [Ra2, Ra8]' 'games: 2'
    expect_equal '[["Ra8#",1,1,true],["Ra2",2,1,false]]' "$(moves 'map([.move, .rank, .score, .score95 == 0])')"
}

test_a_pass_is_the_only_alternative_of_a_side_that_cannot_move() {
    local job=('game: othello' "position: 'OX$(printf -- '-%.0s' {1..62}) X'" 'games: 1')
    ask "${job[@]}"
    expect_equal '[["pass",1]]' "$(moves 'map([.move, .losses])')"
    write_job "${job[@]}" 'moves: c1'
    expect_exit 2 'job.yaml:6: black can only pass' arbiter check job.yaml
}

test_mistakes_in_a_job_name_their_line() {
    local key said
    while IFS='|' read -r key said; do
        write_job 'line: e4 e5' "$key"
        expect_exit 2 "job.yaml:4: $said" arbiter check job.yaml
    done <<'END'
moves: [Nf3, g1f3]|"g1f3" is move 1 of the list again
moves: ','|no move is named
played: Ke3|illegal move Ke3
games: 1000000000|games is 1000000000
source: {run_id: 3}|source needs both
variety: {judge: {command: stockfish, depth: 1}}|judge is an engine
adjudication: {max_plies: 3}|max_plies is 3, but counts the 3 plies
END
}

keep_database
run_tests "$@"
