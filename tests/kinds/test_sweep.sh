#!/usr/bin/env bash
# Sweeps as a user meets them: the run, its report, more repeats and exports.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# write_job KEY...: job.yaml, with a line for each.
write_job() { printf '%s\n' 'seed: 1' 'games: 6' 'players: [easy, random]' "$@" >job.yaml; }

# moves_of CONDITION: a hash of those games, in order.
moves_of() { query "SELECT md5(string_agg(white || moves, ',' ORDER BY game_number)) FROM games WHERE $1"; }

test_every_cell_plays_the_games_of_the_tournament_and_extending_adds_a_repeat() {
    local plain id
    write_job 'game: othello'
    plain=$(arbiter run job.yaml --json | jq .run.id)
    write_job 'game: othello' 'kind: sweep' 'concurrency: [1, 3]' 'repeats: 1'
    expect_contains "$(arbiter check job.yaml)" "Ready to play 12 games in 3 rounds of 2 cells."
    arbiter run job.yaml >report.txt 2>said
    expect_contains "$(cat said)" "12 games (6 in each of 2 cells)"
    expect_contains "$(cat report.txt)" "< recommended"

    arbiter extend last --games 1 --json >report.json
    id=$(jq .run.id report.json)
    expect_equal '[24,24,true,[2,2]]' "$(jq -c \
        '[.run.games_planned, .run.games_stored, .sweep.same_games, [.sweep.points[].repeats]]' report.json)"
    expect_equal "1:1 3:1 1:2 3:2" "$(query "SELECT string_agg(concurrency || ':' || repeat, ' '
        ORDER BY cell) FROM sweep_points WHERE run_id = $id")"
    expect_equal "$(moves_of "run_id = $plain")" "$(moves_of "run_id = $id AND cell = 4")"
    expect_contains "$(arbiter status last)" "4 of 4 cells, fastest"
    expect_equal '["3",3,2]' "$(arbiter export last --format jsonl | tail -1 | jq -c '[.setting, .concurrency, .repeat]')"
}

test_pgn_names_the_cell_and_a_sweep_can_be_deleted() {
    write_job 'kind: sweep' 'concurrency: tiered' 'repeats: 1' 'adjudication: {max_plies: 12}'
    local id
    id=$(arbiter run job.yaml --json | jq .run.id)
    expect_equal 6 "$(arbiter export last --format pgn | grep -cF '[Setting "tiered"]')"
    expect_equal t "$(query "SELECT count(*) > 0 FROM sweep_samples WHERE run_id = $id")"
    arbiter delete last
    expect_equal 0 "$(query "SELECT count(*) FROM sweep_samples WHERE run_id = $id")"
}

# Each cell starts its own engines, and this one will not start once a cell is stored.
test_a_sweep_that_fails_prints_the_points_measured_and_the_cause() {
    cat >engine <<EOF
#!/usr/bin/env bash
[[ \$("$ARBITER" status spoilt --json 2>/dev/null) == *"1 of 2 cells"* ]] && exit 1
exec "$SCRIPTED_ENGINE"
EOF
    chmod +x engine
    printf '%s\n' 'kind: sweep' 'games: 2' 'concurrency: [1, 2]' 'repeats: 1' \
        'adjudication: {max_plies: 12}' 'players: [{command: ./engine, depth: 1}, random]' >spoilt.yaml
    local command status
    for command in "run spoilt.yaml" "wait spoilt"; do
        status=0
        # shellcheck disable=SC2086 # Two words.
        arbiter $command >report.txt 2>said || status=$?
        expect_equal 1 "$status"
        expect_contains "$(cat said)" "failed at 2 of 4 games: no worker can play engine"
        expect_contains "$(cat report.txt)" "Games/s"
    done
}

keep_database
run_tests "$@"
