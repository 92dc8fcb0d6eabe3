# shellcheck shell=bash
# Lists the program's public names, one `WHERE: NAME` a line. Source it after release.sh.

column_names() {
    sql_script -c "
        SELECT format('view %s: %s=%s', relname, attname, replace(atttypid::regtype::text, ' ', '_'))
        FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
        WHERE relnamespace = 'arbiter'::regnamespace AND attnum > 0
        UNION ALL
        SELECT format('function %s: %s', proname, translate(pg_get_function_arguments(oid), ' \"', '_'))
        FROM pg_proc WHERE pronamespace = 'arbiter'::regnamespace"
}

flag_names() {
    local command
    for command in $(arbiter --help | sed -nE 's/^  ([a-z]+)  .*/\1/p'); do
        echo "Command $command"
        arbiter "$command" --help
    done | awk '
        /^Command / { command = $2; print "commands: " command }
        /^Example/ { command = "" }
        command && /^  -/ {
            sub(/^  /, ""); sub(/  .*/, "")
            for (i = 1; i <= NF; i++)
                if (match($i, /^--?[a-z][a-z0-9-]*/)) print "flags of " command ": " substr($i, 1, RLENGTH)
        }
        command == "db" && /^  [a-z]+ .*  / { print "actions of db: " $1 }
        /^Usage: arbiter keys/ { for (i = split($4, actions, "|"); i; i--) print "actions of keys: " actions[i] }'
}

# show LABEL COMMAND...: its JSON, after the label as a string. Exit status 1 is a check's verdict.
show() {
    echo "\"$1\""
    "${@:2}" || (($? == 1))
}

json_of() { show "$1" arbiter "$@" --json; }

stored_documents() {
    local id
    show report all_reports
    json_of status
    show 'status RUN' arbiter status engine --json
    json_of workers engine
    json_of wait othello
    for id in tournament simulation sweep whatif play-chess; do
        show 'export jsonl' arbiter export "$id" --format jsonl
    done
    for id in tournament othello; do show 'export json' arbiter export "$id" --format json; done
}

# fresh_documents INPUTS
fresh_documents() {
    local ending=--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--X
    json_of import "$1/imported.pgn"
    json_of check "$1/engine.yaml"
    json_of stats --pentanomial 1,2,3,4,5 --elo0 0 --elo1 2
    json_of solve --position="$ending"
    echo "$ending; G8:+18;" >ending.obf
    show 'solve FILE' arbiter solve ending.obf --json
    json_of trees
    json_of bench chess960
    json_of validate "$1/chess-tree.json"
    sed 's|"san": "Nf3"|&, "fen": "8/8/8/4k3/8/8/8/4K3 w - - 0 1"|' "$1/chess-tree.json" >wrong.json
    json_of validate wrong.json --fix -o fixed.json
    echo '{' >unreadable.json
    echo '"validate"'
    arbiter validate unreadable.json --json || (($? == 2))
    # Only chess has structures and transpositions.
    show report arbiter run "$1/../job_keys/simulation.yaml" --set name=chess --json
}

is_in_play() { [[ $(sql_script -c 'SELECT count(*) FROM arbiter.live_games') == 1 ]]; }

# As a broker would: a row of games in play counts only while someone holds its run's lock.
put_game_in_play() {
    start owner.log psql -X "$ARBITER_DB" -c "
        UPDATE arbiter_data.runs SET state = 'running' WHERE name = 'tournament-unfinished';
        INSERT INTO arbiter_data.live_runs
        SELECT id, epoch, now() + interval '1 hour', 1, (
            SELECT json_agg(g) FROM (
                SELECT 12 AS game_number, white, black, worker, start_position, moves, plies,
                    final_position AS position, 1000 AS elapsed_ms
                FROM arbiter.games WHERE run_id = id LIMIT 1) AS g)
        FROM arbiter_data.runs WHERE name = 'tournament-unfinished';
        SELECT pg_advisory_lock(1095909953, run_id) FROM arbiter_data.live_runs" -c 'SELECT pg_sleep(600)'
    wait_until is_in_play
}

# Each has every parameter, since one that is unknown would cost the route its keys.
ROUTES=(
    'runs?limit=1&before=99&state=finished&kind=tournament' 'workers?limit=1'
    runs/{engine,sweep,missing} 'runs/tournament-unfinished/live?limit=1'
    'runs/tournament/games?boards=true&limit=1&player=easy&color=white&result=draw&termination=max_plies&opening=C50&cell=&min_plies=1&max_plies=99&deviated=false&order=asc&after=0'
    'runs/othello/games?limit=1' runs/{engine,imported,tournament}/games/1 runs/simulation/games/2
    runs/sprt/history 'runs/tournament/openings?limit=1&order=games'
    'runs/tournament/explorer?start_position=&moves=&read=100'
    'runs/validation/findings?tree=open-games&kind=blunder&severity=warning&limit=1&offset=0'
    runs/othello/exports 'runs/othello/export?format=json'
)

api_documents() {
    local route base
    put_game_in_play
    start serve.log "$ARBITER" serve --listen 0
    wait_until grep -q '^http' serve.log
    base=$(grep '^http' serve.log)
    for route in "${ROUTES[@]}"; do
        [[ ${route%\?*} =~ ^(runs/[a-z-]+)?([a-z/]*)(/[0-9]+)?$ ]]
        show "/api/${BASH_REMATCH[1]:+runs/RUN}${BASH_REMATCH[2]%/}${BASH_REMATCH[3]:+/NUMBER}" \
            curl -sS --noproxy '*' "${base%/}/api/$route"
    done
    kill "$STARTED"
    wait "$STARTED"
}

# What is under the keys left out is users' text, or is listed elsewhere.
json_names() {
    jq -rn 'foreach inputs as $input (""; if $input | type == "string" then $input else . end;
        . as $source | $input | paths | select(.[-1] | type == "string")
        | select(.[:-1] | any(IN("job", "report", "pieces")) | not)
        | "\($source) \(.[:-1] | map(if type == "string" then ".\(.)" else "[]" end) | add // "."): \(.[-1])")'
}

export_names() {
    local run format
    for run in tournament simulation sweep whatif play-chess; do
        arbiter export "$run" --format csv | sed -n '1{s/^/export csv: /; s/,/\nexport csv: /g; p}'
    done
    for run in tournament sweep whatif play-chess; do
        arbiter export "$run" --format pgn | sed -nE 's/^\[([A-Za-z0-9]+) .*/export pgn: \1/p'
    done
    for format in tournament:{epd,html} othello:{ggf,transcript,record}; do
        arbiter export "${format%:*}" --format "${format#*:}" >/dev/null
        echo "export formats: ${format#*:}"
    done
}

# public_names RELEASE: with that release's database loaded, which it changes.
public_names() {
    { column_names && flag_names; } >names
    export_names >>names
    {
        stored_documents
        fresh_documents "$1/inputs"
        api_documents
    } >documents
    json_names <documents >>names
    LC_ALL=C sort -u names
}

# A release keeps the names of each place on one line.
join_names() { awk -F': ' '$1 != last { printf "%s%s:", (NR > 1 ? "\n" : ""), last = $1 } { printf " %s", $2 } END { print "" }'; }
split_names() { awk -F': ' '{ for (i = split($2, names, " "); i; i--) print $1 ": " names[i] }' | LC_ALL=C sort; }
