# shellcheck shell=bash
# What a game and a ply cost the broker and the database, and how many cores that lets them feed.

PLAIN='players: [easy, easy]'
# The quickest player that has a score, a depth, nodes, a time and a clock for each ply.
NOTED='players: [medium, medium], each: {nodes: 1, tc: 100+1}'

table_bytes() { query "SELECT pg_total_relation_size('arbiter_data.games')"; }

# sample_costs KEYS GAMES MAX_PLIES: prints, for the mean game, its plies, the microseconds of the
# socket thread, the database thread, the broker's other threads and PostgreSQL, and its bytes.
sample_costs() {
    local games before after plies
    games=$(scaled "$2")
    job "$1, games: $games, openings: {random_plies: 2}, adjudication: {max_plies: $3}"
    before=$(table_bytes)
    meter "$ARBITER" run job.yaml
    after=$(table_bytes)
    plies=$(of_last_run 'avg(plies)' games)
    echo "${USED[broker]} ${USED[clerk]} ${USED[runner]} ${USED[postgres]}" |
        awk -v plies="$plies" -v games="$games" -v bytes=$((after - before)) '{ us = 1e6 / games
            print plies, us * $1, us * $2, us * ($3 - $1 - $2), us * $4, bytes / games }'
}

# Short games and long ones give two points, and the line through them a cost a game and a cost a ply.
measure_capacity() {
    {
        sample_costs "$PLAIN" 100000 10
        sample_costs "$PLAIN" 60000 200
        sample_costs "$NOTED" 60000 10
        sample_costs "$NOTED" 20000 200
    } >samples
    [[ ! -e headed ]] || echo
    awk -f "$ROOT/tests/bench/rows/capacity.awk" samples
}
