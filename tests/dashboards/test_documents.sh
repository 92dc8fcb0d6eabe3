#!/usr/bin/env bash
# The API's documents for real runs, against SQL, the text report and figures worked out by hand.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

get() { "${ARBITER%/*}/tests/api_get" "/api/$1" "${@:2}"; }

# pick FILTER PATH [PARAMETER]...
pick() { get "${@:2}" | jq -cr "$1"; }

write_job() { printf '%s\n' "name: $1" 'seed: 1' "${@:2}" >"$1.yaml"; }

# play NAME KEY...
play() {
    write_job "$@"
    arbiter run "$1.yaml" --concurrency 1 >report.txt 2>run.log
}

of() { echo "run_id = (SELECT id FROM runs WHERE name = '$1')"; }

# expect_games RUN CONDITION PARAMETER...: the filter finds those games, which are some but not all.
expect_games() {
    local wanted
    wanted=$(query "SELECT string_agg(game_number::text, ' ' ORDER BY game_number)
        FILTER (WHERE $2) FROM games WHERE $(of "$1") HAVING bool_or($2) AND bool_or(($2) IS NOT TRUE)")
    [[ $wanted ]] || fail "$2 chooses all games or none"
    expect_equal "$wanted" "$(pick '[.games[].game_number] | join(" ")' "runs/$1/games" "${@:3}")"
}

# expect_refusal STATUS PART PATH [PARAMETER]...
expect_refusal() {
    local answer
    answer=$(get "${@:3}")
    expect_contains "$answer" "{\"status\":$1,"
    expect_contains "$answer" "$2"
}

# The last run's tables have the cells of its text report, and its `report` is that of --json.
expect_the_report() {
    local text line lines=0
    text=$(arbiter report last | tr -s ' ' | sed 's/^ //; s/ $//')
    get runs/last >run.json
    while IFS= read -r line; do
        expect_contains $'\n'"$text"$'\n' $'\n'"$line"$'\n'
        lines=$((lines + 1))
    done < <(jq -r '.sections[] | .title, (.note // empty), ([.columns[].heading] | select(length > 0) | join(" ")),
        (.rows[] | map(.text) | join(" "))' run.json | tr -s ' ' | sed 's/^ //; s/ $//')
    ((lines >= 9)) || fail "only $lines lines"
    expect_equal true "$(arbiter report last --json | jq --slurpfile api run.json '
        if .run.games_stored == 0 then .digest = null | .run.duplicates = null else . end | . == $api[0].report')"
}

test_a_database_without_runs() {
    expect_equal '{"total":0,"next":null,"runs":[]}' "$(get runs)"
    expect_equal '{"total":0,"workers":[]}' "$(get workers)"
    expect_refusal 404 'no runs yet' runs/last
}

test_a_match() {
    play match 'games: 24' 'players: [easy, random]' 'sprt: {elo0: 0, elo1: 5}'
    expect_the_report
    expect_equal "$(query "SELECT format('W%s =%s -%s', wins, draws, losses), round(llr::numeric, 2)
        FROM pairings JOIN runs ON id = run_id WHERE $(of match)" | tr W +) (-2.94, 2.94),undecided" \
        "$(jq -r '[.headline[] | select(.key | IN("score", "llr", "sprt")).text] | join(",")' run.json)"
    expect_equal "$(query "SELECT min(plies), max(plies), round(avg(plies), 1), count(*),
        count(*) FILTER (WHERE plies BETWEEN 200 AND 299), max(worker) FROM games WHERE $(of match)")" \
        "$(jq -r '.workers[0] as $w | .lengths | [.shortest, .longest, .mean_text, $w.recent_games,
            ([.histogram[] | select(.from >= 200 and .to < 300).games] | add), $w.name] | join(",")' run.json)"
    expect_equal '[[24,23,22,21,20],1,"24 of 24 games",null,24,["easy","random"]]' \
        "$(jq -c '[[.recent[].game_number], .run.progress, .run.progress_text, .pace.left_s,
            (.pace.games_per_s * .pace.elapsed_s | round), .filters.players]' run.json)"
    expect_equal "$(query 'SELECT count(*), sum(games_played) FROM workers')" \
        "$(pick '"\(.total),\([.workers[].games_played] | add)"' workers)"

    expect_games match "black = 'easy'" player=easy color=black
    expect_games match "result = 'draw'" result=draw
    expect_games match "result = CASE white WHEN 'easy' THEN 'white' ELSE 'black' END" player=easy result=win
    expect_games match "black = 'random' AND result = 'white'" player=random result=loss color=black
    expect_games match "termination = 'stalemate'" termination=stalemate player=
    expect_games match 'plies BETWEEN 209 AND 300' min_plies=209 max_plies=300
    expect_games match 'pair_number = 10' "opening=$(jq -r '.recent[4].opening' run.json)"
    expect_equal '[]' "$(pick .games runs/match/games "player=easy' OR 'a' = 'a")"
    expect_equal '[]' "$(pick .games runs/match/games deviated=true)"

    local page='[[.games[].game_number], .next.after]'
    expect_equal '[[21,22],22]' "$(pick "$page" runs/match/games after=20 limit=2)"
    expect_equal '[[23,24],null]' "$(pick "$page" runs/match/games after=22 limit=2)"
    expect_equal '[[4,3],3]' "$(pick "$page" runs/match/games after=5 limit=2 order=desc)"
    expect_equal "$(query "SELECT final_position FROM games WHERE $(of match) ORDER BY game_number")" \
        "$(pick '.games[].board.position' runs/match/games boards=true)"

    expect_refusal 400 'did you mean \"player\"' runs/match/games playr=easy
    expect_refusal 400 'limit must be a whole number from 1 to 500' runs/match/games limit=501
    expect_refusal 400 'result=win needs a player' runs/match/games result=win
    expect_refusal 400 'must be UTF-8' runs/match/games $'player=\xff'
    expect_refusal 400 'too long' runs/match/games "opening=$(printf '%9000s' x)"
    expect_refusal 404 'no stored game 99999999999' runs/match/games/99999999999
    expect_refusal 404 'no such route' runs/match/gamez
    expect_refusal 404 'no run is named' $'runs/\xff'
}

test_a_search_stops_and_says_where_to_go_on() {
    play sparse 'games: 2' 'players: [random, random]'
    query "UPDATE arbiter_data.games SET game_number = 300000 WHERE $(of sparse) AND game_number = 2" 2>sql.log
    local page='[[.games[].game_number], .searched_to, .next.after]'
    expect_equal '[[1],200000,200000]' "$(pick "$page" runs/sparse/games)"
    expect_equal '[[300000],null,null]' "$(pick "$page" runs/sparse/games after=200000)"
    expect_equal '[[300000],100001,100001]' "$(pick "$page" runs/sparse/games order=desc)"
    expect_equal '[null,300000]' "$(pick '[.previous, .next]' runs/sparse/games/1)"
}

test_a_game_has_its_scores_from_one_side() {
    local engine="command: $SCRIPTED_ENGINE, depth: 1, args" moves='"moves=f2f3,e7e5,g2g4,d8h4"'
    play fool 'games: 1' 'colors: fixed' 'openings: none' 'players:' \
        "- {name: '<b>\"w\"', $engine: [$moves, 'scores=-35,-2500']}" \
        "- {name: b, $engine: [$moves, 'scores=122,m1']}"
    get runs/fool/games/1 >game.json
    expect_equal '["1. f3",-35,"-0.35",-0.35]
["1... e5",-122,"-1.22",-1.22]
["2. g4",-2500,"-25.00",-10]
["2... Qh4#",-1,"-M1",-10]' "$(jq -c '.plies[] | [.label, .score // .mate, .score_text, .graph]' game.json)"
    expect_equal '["<b>\"w\"","0-1","Black won: checkmate",null,3,39,60]' \
        "$(jq -c '[.game.white, .game.result_text, .game.outcome_text, .start.to,
            (.plies[3].board | .from, .to, .check)]' game.json)"
}

test_faults() {
    play crash 'games: 1' 'colors: fixed' \
        "players: [{name: bad, command: $SCRIPTED_ENGINE, depth: 1, args: [do=illegal]}, random]"
    expect_equal '[1,1,"bad","illegal_move"]' \
        "$(pick '.faults | [.total, (.latest[0] | .game_number, .player, .kind)]' runs/crash)"
    expect_equal illegal_move "$(pick '.faults[].kind' runs/crash/games/1)"
}

test_othello() {
    play discs 'game: othello' 'rounds: 1' 'players: [easy, random, medium]'
    expect_the_report
    expect_equal "$(query "SELECT player FROM standings WHERE $(of discs) ORDER BY points DESC LIMIT 1")" \
        "$(jq -r '.headline[0].text' run.json)"
    expect_games discs 'cell = 2' cell=2
    get runs/discs/games/6 >game.json
    expect_equal "$(query "SELECT moves, black_discs, white_discs, format('Black won %s-%s', black_discs,
        white_discs), '1-0' FROM games WHERE $(of discs) AND game_number = 6 AND result = 'black'")" \
        "$(jq -r '[([.plies[].move] | join(" ")), (.plies[-1].board.discs | .black, .white),
            .game.outcome_text, .game.result_text] | join(",")' game.json)"
    # f5 turns e5.
    expect_equal '["1. f5",37,[36]]' "$(jq -c '.plies[0] | [.label, .board.to, .board.changed]' game.json)"
    expect_equal 'ggf transcript record json jsonl csv html' \
        "$(pick '[.formats[].name] | join(" ")' runs/discs/exports)"
}

test_a_simulation() {
    play drill 'kind: simulation' 'trees: [italian-game]' 'modes: [hybrid]' \
        'deviation_probability: 0.2' 'games: 10' 'plies_after_book: 2'
    expect_the_report
    # No game has a result, so there is no score to show.
    expect_equal 0 "$(query "SELECT count(*) FROM games WHERE $(of drill) AND result <> 'unfinished'")"
    expect_equal '[]' "$(jq -c .headline run.json)"
    local deviated
    deviated="game_number IN (SELECT game_number FROM deviations WHERE $(of drill))"
    expect_games drill "$deviated" deviated=true
    expect_games drill "NOT $deviated" deviated=false
    # shellcheck disable=SC2016  # The variable is jq's.
    expect_equal "$(query "SELECT ply, ply, move, 'deviation', position, tree FROM deviations
        WHERE $(of drill) AND game_number = 3")" \
        "$(pick '.deviation as $d | [.game.deviation_ply, $d.ply, $d.move, .plies[$d.ply - 1].source,
            .plies[$d.ply - 1].board.position, (.tags | from_entries).Tree] | join(",")' runs/drill/games/3)"
}

test_a_validation() {
    write_job trees 'kind: validation' "trees: [$DATA/trees/illegal_move.json, $DATA/trees/illegal_response.json]"
    expect_exit 1 'fail validation' arbiter run trees.yaml
    expect_the_report
    expect_equal '[2,null,[],[]]' "$(jq -c '[.findings, .lengths, .recent, .headline]' run.json)"
    # The board stops before the move that is illegal.
    expect_equal '[2,1,"illegal_move","r1bqk1nr/pppp1ppp/2n5/2b5/3NP3/4B3/PPP2PPP/RN1QKB1R b KQkq - 2 5"]' \
        "$(pick '[.total, .next.offset, (.findings[] | .kind, .board.position)]' runs/trees/findings limit=1)"
    local kinds='[.findings[].kind, .next]' filter
    for filter in offset=1 kind=illegal_response tree=scotch-illegal-response; do
        expect_equal '["illegal_response",null]' "$(pick "$kinds" runs/trees/findings "$filter")"
    done
    expect_equal '[null]' "$(pick "$kinds" runs/trees/findings severity=warning)"
    expect_equal '{"games":[],"next":null,"searched_to":null}' "$(get runs/trees/games order=desc)"
}

test_a_sweep() {
    play sweep 'kind: sweep' 'games: 2' 'repeats: 1' 'players: [random, random]' 'concurrency: [1, 2]'
    expect_the_report
    expect_equal '[1,2]' "$(jq -c '[.sections[].chart | values | .series[].points[].x]' run.json)"
}

test_an_import() {
    arbiter import "$DATA/results/match.pgn" --name sheets >import.log 2>&1
    expect_the_report
    expect_equal '[[],"2024.03.10",40,"black"]' "$(pick '[.plies, (.tags | from_entries).Date,
        .start.move_number, .start.mover]' runs/sheets/games/5)"
    expect_equal '[0,[]]' "$(pick '[.total, .findings]' runs/sheets/findings)"
}

test_runs_that_have_not_begun_and_their_list() {
    write_job waiting 'games: 1000' 'players: [easy, random]'
    local id
    for _ in 1 2 3; do arbiter submit waiting.yaml >submit.log 2>&1; done
    id=$(query 'SELECT max(id) FROM runs')
    expect_equal '[0,"0 of 1,000 games",[],[],null,null]' "$(pick '[.run.progress, .run.progress_text,
        .sections, .headline, .lengths, .pace.rate_text]' runs/waiting)"
    local page='[.total, [.runs[].id], .next.before]'
    expect_equal "[3,[$id,$((id - 1))],$((id - 1))]" "$(pick "$page" runs state=queued limit=2)"
    expect_equal "[3,[$((id - 2))],null]" "$(pick "$page" runs state=queued before=$((id - 1)))"
    expect_equal '[0,[],null]' "$(pick "$page" runs state=queued kind=sweep)"
}

is_seen() { [[ $(pick '.games[0].plies' runs/slow/live) == "$1" ]]; }

test_a_run_in_play() {
    write_job slow 'games: 1000' 'openings: none' 'players:' \
        "- {name: a, command: $SCRIPTED_ENGINE, depth: 1, args: [do=hang, game=101, at=7]}" \
        "- {name: b, command: $SCRIPTED_ENGINE, depth: 1}" 'adjudication: {max_plies: 14}'
    start run.log "$ARBITER" run slow.yaml --concurrency 1
    wait_until is_seen 12
    expect_equal "$(query "SELECT game_number, position, array_to_string((string_to_array(moves, ' '))[3:], ' '),
        '2.' FROM live_games")" \
        "$(pick '.games[] | [.game_number, .board.position, ([.last_moves[].move] | join(" ")),
            .last_moves[0].label[:2]] | join(",")' runs/slow/live)"
    # A day's pause, and then a game a second: the pause must not count.
    query "UPDATE arbiter_data.runs SET started_at = now() - interval '1 day' WHERE name = 'slow';
        UPDATE arbiter_data.games SET finished_at = now() - interval '1 day' * (game_number < 50)::int
            - interval '1s' * (100 - game_number) WHERE $(of slow)" 2>sql.log
    expect_equal '[100,1,1,true,900]' "$(pick '[.run.games_stored, .games_in_play, .workers[0].playing,
        (.pace | (.games_per_s | . > 0.1 and . <= 1), (.left_s * .games_per_s | round))]' runs/slow)"
    kill -INT "$STARTED"
    wait "$STARTED" || true
    expect_equal '["paused",0,null]' "$(pick '[.run.state, .games_in_play, .pace.left_text]' runs/slow)"
}

keep_database
run_tests "$@"
