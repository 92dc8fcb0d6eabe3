# shellcheck shell=bash
# Limits on jobs and catalogues.

# job LINE...: checks it, without starting any engine.
job() {
    printf '%s\n' "$@" >job.yaml
    arbiter check job.yaml
}
duel() { job 'players: [random, easy]' "$@"; }
# engine KEYS
engine() { job "players: [random, {command: $SCRIPTED_ENGINE, depth: 1, $1}]"; }
sweep() { duel 'kind: sweep' "$@"; }
whatif() { job 'kind: whatif' 'player: medium' "$@"; }

# listed FORMAT FUNCTION LINE...: <LIST> in a line stands for N entries.
listed() {
    local lines=("${@:3}") entries
    entries=$(list "$N" "$1")
    "$2" "${lines[@]//<LIST>/"$entries"}"
}

long_job() { job 'players: [random, easy]' "#$(text $((N - 26)))"; }
deep_job() { duel "name: $(text "$N" '[')$(text "$N" ']')"; }
job_of_aliases() { duel "a: &a [$(list 400 %.0f)]" "b: [$(copies $((N / 400)) '*a,')]"; }
job_of_each() {
    job "each: {command: $SCRIPTED_ENGINE, depth: 1, args: [$(list 16 "$(text 4000)%.0f")]}" \
        "players: [$(list $((N / 64000 + 1)) '{name: p%.0f}')]"
}
long_arguments() { engine "args: [$(copies $((N / 4096)) "$(text 4096),") $(text $((N % 4096)))]"; }
many_shipped() {
    seq $((N - 1)) | xargs touch
    engine "ship: true, files: [$(list $((N - 1)) '"%.0f"')]"
}
large_shipped() {
    truncate -s "$N" net
    engine 'ship: true, files: [net]'
}
catalogue() {
    echo "$1" >engines.yaml
    echo 'players: [random, easy]' >job.yaml
    arbiter check job.yaml --engines engines.yaml
}
# simulation COUNT TREES
simulation() {
    job 'kind: simulation' 'modes: [hybrid]' 'opponent: easy' "trees: [$2]" \
        "deviation_probability: [$(seq -s , -f '%.0fe-4' "$1")]"
}
many_cells() {
    local i
    for ((i = 0; i <= N / 1000; i++)); do echo '1. e4 e5 *' >"$i.pgn"; done
    simulation 1000 "$(printf '{file: %s, color: white},' *.pgn)"
}

rows_of_jobs() {
    edge 'A job file' long_job
    past 'Levels in a job' deep_job
    past 'Values in a job' job_of_aliases
    past 'Anchors' listed '&a%.0f x' duel 'name: [<LIST>]'
    past 'Keys in a map' listed 'k%.0f: x' duel 'name: {<LIST>}'
    edge 'A key' engine 'env: {<TEXT>: x}'
    past 'A job with each written out' job_of_each
    SAYS='500000000|1000000000' past 'Games in a run' duel 'games: <N>'
    edge "A run's name" duel 'name: <TEXT>'
    edge 'A seed' duel 'seed: <N>'
    edge 'Players in a job' listed '{bot: easy, name: p%.0f}' job 'players: [<LIST>]'
    edge "A player's name" job 'players: [easy, {bot: easy, name: <TEXT>}]'
    edge 'depth' duel 'each: {depth: <N>}'
    edge 'nodes' duel 'each: {nodes: <N>}'
    SAYS=year edge 'A time' duel 'each: {movetime: <N>s}'
    edge 'Moves in a tc period' duel 'each: {tc: <N>/60}'
    edge 'Plies or moves in adjudication' duel 'adjudication: {max_plies: <N>}'
    edge 'A score in adjudication' duel 'adjudication: {resign: {score: <N>, moves: 1}}'
    edge 'random_plies' duel 'games: 2' 'openings: {random_plies: <N>}'
    edge "An engine's args" listed a%.0f engine 'args: [<LIST>]'
    edge "An engine's options or env" listed 'V%.0f: x' engine 'env: {<LIST>}'
    edge 'One of their values' engine 'args: [<TEXT>]'
    edge 'All of one such list' long_arguments
    edge 'Files that a player ships' many_shipped
    past 'A shipped file' large_shipped
    edge 'Engines in a catalogue' listed 'e%.0f: /bin/true' catalogue '{<LIST>}'
    edge 'A name in a catalogue' catalogue '<TEXT>: /bin/true'
    edge "A sweep's concurrency settings" listed %.0f sweep 'concurrency: [<LIST>]'
    edge 'Slots in a setting' sweep 'concurrency: <N>'
    edge "A sweep's workers counts" listed %.0f sweep 'workers: [<LIST>]'
    edge 'Workers in a count' sweep 'workers: <N>'
    edge "A sweep's repeats" sweep 'repeats: <N>'
    edge "Games in a sweep's cell" sweep 'games: <N>'
    past 'Cells in a simulation' many_cells
    edge 'Values of deviation_probability' simulation '<N>' italian-game
    edge 'blunder_cp and decided_cp' job 'kind: validation' 'trees: italian-game' 'analyst: medium' 'blunder_cp: <N>'
    past "A what-if's moves" listed m%.0f whatif 'moves: [<LIST>]'
    edge 'Plies of variety' whatif 'variety: {plies: <N>}'
    edge 'Its tolerance' whatif 'variety: {tolerance: <N>}'
}
