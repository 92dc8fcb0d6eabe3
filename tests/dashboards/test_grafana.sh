#!/usr/bin/env bash
# Runs each query of the Grafana dashboard, as a reader, on a run of every kind.
# Grafana's variables and jq's look like the shell's.
# shellcheck disable=SC2016
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

DASHBOARD=$ROOT/dashboards/grafana/arbiter.json
PANELS='[.panels[] | ., .panels[]? | select(.type != "row")]'
# What Grafana's PostgreSQL data source makes of these, for steps of 2 s.
FILL='gsub("\\$__timeGroupAlias\\((?<c>\\w+), \\$__interval, 0\\)"; "floor(extract(epoch from \(.c))/2)*2 AS \"time\"")
    | gsub("\\$__timeFilter\\((?<c>\\w+)\\)"; "\(.c) BETWEEN \($from) AND \($to)")
    | gsub("\\$__timeFrom\\(\\)"; $from) | gsub("\\$__interval_ms"; "2000") | gsub("\\$run\\b"; $run)'

# as_reader SQL: without the search path that Arbiter's own sessions have.
as_reader() { arbiter sql --json "SET ROLE grafana; SET search_path = public; $1"; }

# answers RUN: an object with the rows of each panel, by its title.
answers() {
    as_reader "$(jq -r --arg run "$1" --arg q "'" \
        --arg from "'2001-01-01T00:00:00Z'" --arg to "'2201-01-01T00:00:00Z'" "$PANELS"' | map(
            "SELECT \($q + .title + $q) AS key, (SELECT json_agg(q) FROM (\(.targets[].rawSql |
                '"$FILL"')) AS q) AS value") | join(" UNION ALL ")' "$DASHBOARD")" | jq from_entries
}

run_choices() { as_reader "$(jq -r '.templating.list[] | select(.name == "run").query' "$DASHBOARD")"; }

# play NAME KEY...
play() {
    printf '%s\n' 'seed: 1' "${@:2}" >"$1.yaml"
    arbiter run "$1.yaml" >/dev/null
}

has_live_game() { (($(query 'SELECT count(*) FROM live_games'))); }

play_every_kind() {
    echo '1. e4 e5 2. Nf3 *' >line.pgn
    play match 'games: 20' 'players: [easy, random]' 'sprt: {elo0: 0, elo1: 5}'
    play discs 'game: othello' 'games: 4' 'players: [easy, random]'
    play faulty 'games: 2' "players: [{command: $SCRIPTED_ENGINE, args: [do=illegal], depth: 1}, easy]"
    play drill 'kind: simulation' 'games: 4' "trees: $DATA/simulation/alapin.json" 'opponent: random' \
        'plies_after_book: 2'
    play sweep 'kind: sweep' 'games: 2' 'players: [easy, random]' 'concurrency: [1]' 'repeats: 1'
    play check 'kind: validation' 'trees: [{file: line.pgn, color: white}]' 'fail_on: []' \
        "analyst: {command: $SCRIPTED_ENGINE, depth: 1, args: [scores=500]}"
    arbiter import "$DATA/results/match.pgn"
    echo "{games: 2, players: [{command: $SCRIPTED_ENGINE, args: [do=hang], tc: 600+0}, easy]}" >slow.yaml
    start slow.log "$ARBITER" run slow.yaml --concurrency 1
    wait_until has_live_game
}

test_every_query_runs_on_every_kind_and_gives_a_row_on_some() {
    expect_exit 0 'admits only its owner' arbiter db reader grafana
    expect_equal '[{"__text":"No runs yet","__value":"0"}]' "$(run_choices | jq -c .)"
    answers 0 >/dev/null
    play_every_kind
    local id
    for id in $(run_choices | jq -r '.[].__value'); do answers "$id" >"$id.json"; done
    kill "$STARTED"
    expect_equal '[]' "$(jq -sc 'map(to_entries[]) | group_by(.key) | map(select(all(.value == null))[0].key)' ./*.json)"

    # Every column that a panel's options name is one of its query's.
    expect_equal '[]' "$(jq -sc --slurpfile dashboard "$DASHBOARD" '. as $runs | $dashboard[0] | '"$PANELS"' |
        map([.options.xField // empty, .fieldConfig.overrides[].matcher.options] -
            [$runs[][.title][0]? // {} | keys[]] | .[])' ./*.json)"
    expect_equal '[20,20,20,20,20]' "$(jq -c '[.Games[0].games_stored, .Standings[0].Games,
        ([.Lengths[].Games], [.Endings[][] | numbers], [."Games a second"[]."Games a second" * 2] | add)]' 1.json)"

    local view columns
    for view in 'endings termination, result' 'game_lengths plies'; do
        read -r view columns <<<"$view"
        expect_equal "$(query "SELECT run_id, $columns, count(*) FROM games GROUP BY run_id, $columns
            ORDER BY run_id, $columns")" "$(query "TABLE $view ORDER BY run_id, $columns")"
    done
}

test_panels_read_only_public_views_of_the_chosen_database() {
    jq -e "$PANELS"' | all(.datasource.uid == "${database}") and (map(.id) | length == (unique | length))
        and (map(.title) | length == (unique | length))
        and all(.[].targets[].rawSql; contains("arbiter_data") | not)' "$DASHBOARD"
}

run_tests "$@"
