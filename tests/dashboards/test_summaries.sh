#!/usr/bin/env bash
# History, openings, the explorer and a simulation's live report, against plain SQL and the report.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

LAST='run_id = (SELECT max(id) FROM runs)'
SCORES="count(*), count(*) FILTER (WHERE result = 'white'), count(*) FILTER (WHERE result = 'draw'),
    count(*) FILTER (WHERE result = 'black')"
FIGURES='.games, .white_wins, .draws, .black_wins'

# The two print different numbers of digits.
rounded() { jq -c "($1) | walk(if type == \"number\" then (. * 1e6 | round) / 1e6 else . end)" "${@:2}"; }
report() { arbiter report last --json; }
get() { "${ARBITER%/*}/tests/api_get" "/api/runs/last$1" "${@:2}"; }
play() { echo "{seed: 1, $1}" | arbiter run -; }

# The marks that C wrote are those that SQL would, whatever their order within a page.
expect_marks() {
    local marks="SELECT count(*), md5(string_agg(mark, ' ' ORDER BY mark)) FROM (SELECT page || encode(
        substr(scores, 10 * n + 1, 10) || substr(openings, 8 * n + 1, 8) || substr(starts, 8 * n + 1, 8)
        || substr(workers, 8 * n + 1, 8), 'hex') AS mark
        FROM arbiter_data.game_marks, generate_series(0, length(scores) / 10 - 1) AS n WHERE $LAST) AS m"
    local written
    written=$(query "$marks")
    query "SELECT arbiter_data.remark_games(max(id)) FROM runs"
    expect_equal "$(query "$marks")" "$written"
    expect_equal "$(query "SELECT count(*) FROM games WHERE $LAST")" "${written%,*}"
}

expect_match_history() {
    get /history >history.json
    expect_equal "$(report | rounded '[.run.games_stored, (.pairings[0] | .first,
            .second, .elo, .elo_low, .elo_high), .sprt.games, .sprt.llr, .sprt.decision]')" \
        "$(rounded '[.games[-1], (.elo[0] | .player, .opponent, .elo[-1], .low[-1], .high[-1]),
            .sprt.games[-1], .sprt.llr[-1], .sprt.decision]' history.json)"
    expect_equal true "$(jq '(.games | length) as $n | $n > 10 and $n <= 120 and
        (.elo[0].elo | length) == $n and .games == (.games | unique)' history.json)"
    # Empty cells of the pentanomial count a little, so the plain formula is only very close.
    expect_equal t "$(query "SELECT abs(400 * log(avg(points) / (1 - avg(points)))
            - $(jq '.elo[0].elo[-4]' history.json)) < 0.5
        FROM (SELECT points FROM player_games WHERE $LAST AND player = 'easy'
            ORDER BY game_number LIMIT $(jq '.games[-4]' history.json)) AS early")"
    expect_marks
}

MATCH='players: [easy, random], adjudication: {max_plies: 60}'

test_history_follows_a_match_its_extension_and_its_import() {
    play "games: 300, $MATCH"
    expect_match_history
    arbiter extend last --games 110
    expect_match_history
    arbiter export last -o games.pgn
    arbiter import games.pgn
    expect_match_history
}

test_history_follows_an_sprt_to_its_early_end_and_through_a_bar() {
    play "sprt: {elo0: 0, elo1: 20}, $MATCH"
    expect_match_history
    cp history.json decided.json
    expect_equal true "$(jq '.sprt | .llr[-1] >= .upper and (.llr[:-1] | max) < .upper' history.json)"
    arbiter sql "INSERT INTO arbiter_data.workers (name) VALUES ('gone');
        UPDATE arbiter_data.games SET worker = 'gone' WHERE $LAST AND game_number % 7 = 3"
    arbiter bar last gone --detach
    expect_equal "$(query "SELECT games_stored FROM runs ORDER BY id DESC LIMIT 1") 0" \
        "$(get /history | jq -r '"\(.games[-1]) \(.sprt.games | length)"')"
    arbiter resume last
    expect_equal "$(cat decided.json)" "$(get /history)"

    # A run that stops at a point of the curve has that LLR.
    play "games: $(jq '.sprt.games[9]' decided.json), sprt: {elo0: 0, elo1: 20}, $MATCH"
    expect_equal "$(report | rounded .sprt.llr)" "$(rounded '.sprt.llr[9]' decided.json)"
}

test_history_rates_each_player_of_a_field() {
    play 'game: othello, rounds: 20, players: [random, easy, {name: twin, bot: easy}]'
    expect_equal "$(report | rounded '[.standings[] | [.player, .elo, (.elo + .elo95 | round)]] | sort')" \
        "$(get /history | rounded '[.elo[] | [.player, .elo[-1], (.high[-1] | round)]] | sort')"
}

test_openings_are_counted_and_ordered() {
    play 'game: othello, games: 400, players: [easy, random], openings: {random_plies: 3}'
    expect_equal "$(query "SELECT opening, $SCORES, round(1000 * avg(points))
            FROM (SELECT game_number, points FROM player_games WHERE $LAST AND player = 'easy') AS p
            JOIN games USING (game_number) WHERE $LAST GROUP BY 1 ORDER BY 2 DESC, min(game_number)")" \
        "$(get /openings limit=200 | jq -r ".openings[] | [.opening, $FIGURES, (1000 * .first_score | round)] | join(\",\")")"
    expect_equal "$(query "SELECT opening FROM player_games WHERE $LAST AND player = 'random' GROUP BY 1
            ORDER BY sum(2 * points - 1) / sqrt(count(*) FILTER (WHERE points <> 0.5)::float8) DESC,
            count(*) DESC, min(game_number) LIMIT 3")" \
        "$(get /openings order=second limit=3 | jq -r '.openings[].opening')"
    expect_equal 400 "$(get /openings order=best | jq .status)"
}

test_openings_of_one_name_are_one() {
    printf '[White "%s"]\n[Black "b"]\n[Opening "%s"]\n[Result "%s"]\n\n%s\n\n' \
        a '<King>' 1-0 '1. e4 e5 1-0' a Queen 1-0 '1. d4 1-0' c '<King>' 0-1 '1. e4 c5 0-1' \
        a '<King>' '*' '1. e4 *' >named.pgn
    arbiter import named.pgn
    expect_equal '[["Queen",1,1,0,0,1],["<King>",3,1,0,1,0.5]]' \
        "$(get /openings order=white | jq -c "[.openings[] | [.opening_name, $FIGURES, .white_score]]")"
    expect_contains "$(get /openings order=first | jq .error)" 'not a match'
    expect_equal '[3,1,[1,3,4]]' "$(get /explorer moves=e4 | jq -c '[.games, .ended, [.examples[].game_number]]')"
}

# expect_next MOVES LAST_GAME [PARAMETER...]
expect_next() {
    local plies
    plies=$(wc -w <<<"$1")
    expect_equal "$(query "SELECT (string_to_array(moves, ' '))[$plies + 1] COLLATE \"C\", $SCORES FROM games
            WHERE $LAST AND game_number <= $2 AND plies > $plies
            AND array_to_string((string_to_array(moves, ' '))[1:$plies], ' ') = '$1'
            GROUP BY 1 ORDER BY 2 DESC, 1")" \
        "$(get /explorer "moves=$1" "${@:3}" | tee explorer.json | jq -r "
            if .games > 0 and .games == .ended + ([.next[].games] | add // 0)
            then .next[] | [.move, $FIGURES] | join(\",\") else \"a wrong total\" end")"
}

# expect_lines LAST_GAME [PARAMETER...]: along the first game, to past what an index tells apart.
expect_lines() {
    local moves plies
    moves=$(query "SELECT moves FROM games WHERE $LAST AND game_number = 1")
    expect_next "" "$@"
    for plies in 2 40; do expect_next "$(cut -d ' ' -f "1-$plies" <<<"$moves")" "$@"; done
}

test_the_explorer_says_what_it_read_and_an_index_lifts_the_limit() {
    play "games: 200, $MATCH"
    expect_lines 200
    expect_equal '[true,null]' "$(jq -c '[.exact, .note]' explorer.json)"
    expect_next "" 50 read=50
    expect_contains "$(jq -r .note explorer.json)" "Looked at 50 of the run's 200 games. \`arbiter index"
    arbiter index last --explorer
    expect_lines 200 read=50
    expect_equal true "$(jq .exact explorer.json)"
    arbiter extend last --games 20
    expect_next "" 200 read=50
    expect_equal '[false,200]' "$(jq -c '[.exact, .games_read]' explorer.json)"
    expect_next "" 220
    arbiter sql "INSERT INTO arbiter_data.workers (name) VALUES ('lost');
        UPDATE arbiter_data.games SET worker = 'lost' WHERE $LAST AND game_number > 150"
    arbiter bar last lost --detach
    expect_next "" 50 read=50
    expect_equal 0 "$(query 'SELECT count(*) FROM arbiter_data.indexed_lines')"
    expect_contains "$(get /explorer 'moves=e4 e4' | jq .error)" 'moves: move 2'
    expect_equal 400 "$(get /explorer start_position=nonsense | jq .status)"
}

test_the_explorer_walks_othello_through_a_pass() {
    play 'game: othello, games: 60, players: [easy, random]'
    expect_lines 60
    local line
    line=$(query "SELECT substring(moves FROM '^.*? pass \w\w') FROM games
        WHERE $LAST AND moves LIKE '% pass %' ORDER BY game_number LIMIT 1")
    expect_equal "$line" "$(get /explorer "moves=${line/ pass/}" | jq -r 'select(.games > 0) | .moves | join(" ")')"
}

test_the_explorer_lists_the_commonest_starts() {
    head -n 3 "$DATA/books/clean.epd" >three.epd
    play "games: 8, $MATCH, openings: {file: $PWD/three.epd, order: sequential}"
    get /explorer >explorer.json
    expect_equal "$(query "SELECT start_position, $SCORES FROM games WHERE $LAST
            GROUP BY 1 ORDER BY 2 DESC, min(game_number)")" \
        "$(jq -r ".starts[] | [.start_position, $FIGURES] | join(\",\")" explorer.json)"
    expect_equal '[true,4,3]' "$(jq -c '[.start_position == .starts[0].start_position, .games, .start_count]' explorer.json)"
    expect_equal '[2,true]' "$(get /explorer read=2 "start_position=$(jq -r '.starts[2].start_position' explorer.json)" | jq -c '[.games, .exact]')"
}

test_a_simulations_live_report_reads_what_was_kept() {
    play 'kind: simulation, trees: [caro-kann], modes: [hybrid], deviation_probability: [0.1, 0.3],
        games: 1050, opponent: {bot: random}, plies_after_book: 2'
    local kept="arbiter_data.simulation_figures" totals='.modes, (.cells[] | [.games, .rate, .learner_score])'
    expect_equal 2100 "$(query "SELECT games FROM $kept WHERE $LAST")"
    get "" | rounded .report.simulation >live.json
    query "CREATE TABLE old_figures AS TABLE $kept; DELETE FROM $kept"
    expect_equal "$(report | rounded .simulation)" "$(cat live.json)"

    arbiter extend last --games 10
    query "DELETE FROM $kept; INSERT INTO $kept TABLE old_figures"
    get "" >run.json
    expect_contains "$(jq -r '.sections[0].note' run.json)" "the other figures are of 2,100 games"
    expect_equal "$(report | rounded ".simulation | $totals")" \
        "$(rounded ".report.simulation | $totals" run.json)"
    expect_equal "$(jq -c '.moves, .cells[].distinct_games' live.json)" \
        "$(jq -c '.report.simulation | .moves, .cells[].distinct_games' run.json)"
    expect_equal '[]' "$(get /history | jq -c .elo)"
}

run_tests "$@"
