#!/usr/bin/env bash
# Follows the manual's pages from top to bottom. docs/testing.md says what each kind of block means.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/docs/manual.sh
source "$ROOT/tests/docs/manual.sh"
skip_if_sanitized

# These have a test each below, in an empty folder and with an empty database.
GUIDES=(README.md docs/guides/{cluster,sql,sweep,validation}.md)
# These share a database, and take for granted the files of lay_out_files.
REFERENCE=(docs/{commands,jobs,running,cluster,workers,operations,database,sql,results,statistics}.md
    docs/{engines,players,rules,openings,trees,validation,simulations,sweeps,whatif,importing}.md
    docs/{othello,api,protocol,performance,architecture}.md)
# tests/cli/test_match.sh and test_worked_queries.sh run the first two; the last starts the tests.
RUN_ELSEWHERE=(docs/{from-fastchess,queries,testing}.md)

mkdir "$SCRATCH/bin"
ln -s "$ROOT/tests/docs/scaled_down.sh" "$SCRATCH/bin/arbiter"
export ARBITER no_proxy='*'

# A first line such as "# match.yaml" names the file. Keys alone are tried in a tournament of bots.
example_yaml() {
    local text file=example.yaml named='^# ([a-z-]+\.yaml)'
    text=$(cat)
    [[ ! $text =~ $named ]] || file=${BASH_REMATCH[1]}
    echo "$text" >"$file"
    if [[ $file == engines.yaml ]]; then
        echo 'players: [{engine: dev, nodes: 1}, easy]' | arbiter check - --engines "$file"
    else
        grep -qE '^(kind|players):' "$file" || echo 'players: [medium, easy]' >>"$file"
        arbiter check "$file"
    fi
}

example_json() { arbiter validate -; }

example_sql() { arbiter sql --csv | tee "answer-${AT##*:}.csv"; }

without_seconds() { sed -E 's/[0-9]+\.[0-9]{3}\b/SECONDS/g'; }

# The commands run at full size, and may exit 1. They must print each line shown, but for "…".
example_console() {
    local session status=0
    session=$(cat)
    FULL_SIZE=1 bash -c "$(sed -n 's/^\$ //p' <<<"$session")" | without_seconds >printed || status=$?
    ((status <= 1)) || fail "$AT exited $status"
    expect_equal "" "$(grep -vE '^(\$ |…$)' <<<"$session" | without_seconds | grep -vxFf printed)"
}

# One that no socket has, below those that the kernel hands out.
free_port() {
    local port
    while port=$((10000 + SRANDOM % 20000)) && grep -qs "$(printf ':%04X ' "$port")" /proc/net/tcp{,6}; do :; done
    echo "$port"
}

# follow PAGE: runs its examples here, with ports and a home folder of their own.
follow() {
    script_of "$1" | sed -E "s/\b5555\b/$(free_port)/g; s/\b9400\b/$(free_port)/g; s/\b8080\b/$(free_port)/g" >examples.sh
    ! grep -E '\b(sudo|apt|apt-get|0\.0\.0\.0)\b|://(\*|\[)' examples.sh || fail "$1 needs a \"# Needs\" there"
    ! grep -oE '://[^/: ]+' examples.sh | grep -vxF ://127.0.0.1 || fail "$1 reaches past loopback"
    (
        unset -f arbiter
        unset XDG_DATA_HOME XDG_CACHE_HOME
        export HOME=$SCRATCH PATH=$SCRATCH/bin:$PATH
        AT=$1
        trap 'echo "FAILED: the example at $AT: $BASH_COMMAND" >&2' ERR
        trap end_started EXIT
        # shellcheck source=/dev/null
        source ./examples.sh
    )
}

# follow_as_a_newcomer PAGE. The server comes and goes by itself, as it does for a user.
follow_as_a_newcomer() {
    ARBITER_HOME=$SCRATCH/home-${PWD##*/}
    [[ ! -d ${TEST_TEMPLATE:-} ]] || cp -a "$TEST_TEMPLATE" "$ARBITER_HOME"
    trap 'arbiter db stop || true' EXIT
    follow "$1"
}

games_in() { grep -c '^\[Result ' "$1"; }

test_the_readme_plays_and_exports_a_match() {
    follow_as_a_newcomer README.md
    expect_equal "$(query "SELECT count(*) FROM games")" "$(games_in games.pgn)"
}

test_the_cluster_guide_has_a_worker_with_a_key_play_shipped_engines() {
    follow_as_a_newcomer docs/guides/cluster.md
    expect_equal 4 "$(games_in games.pgn)"
    expect_equal "lab,4" "$(query "SELECT key, games_played FROM workers")"
    grep ' joined' broker.log
    grep -rl 'uci --bot hard' "$ARBITER_HOME/cache"
}

test_the_sweep_guide_ends_with_a_recommendation() {
    follow_as_a_newcomer docs/guides/sweep.md >said
    grep -xE '1|1x|1\.5x|2x' said
    grep -x -e 'Recommended concurrency' -e 'Load and delays' -e Speed said | diff - <(
        printf '%s\n' Speed 'Load and delays' 'Recommended concurrency')
}

test_every_query_of_the_sql_guide_has_rows() {
    follow_as_a_newcomer docs/guides/sql.md
    local answer
    for answer in answer-*.csv standings.csv; do (($(wc -l <"$answer") > 3)) || fail "$answer: $(<"$answer")"; done
    expect_equal 3 "$(jq length pairings.json)"
    (($(games_in mates.pgn) > 0))
}

test_the_validation_guide_prints_what_it_shows() {
    follow_as_a_newcomer docs/guides/validation.md
    expect_equal "1,blunder" "$(query "SELECT run_id, kind FROM findings")"
}

lay_out_files() {
    local book=$ROOT/jobs/examples/classics.pgn engine
    mkdir -p my 2023 builds nets jobs
    for engine in dev base "$SCRATCH/bin/gnuchess"; do ln -s "$SCRIPTED_ENGINE" "$engine"; done
    ln -s "$(command -v stockfish)" builds/dev
    ln -s "$ROOT/jobs/examples" jobs/
    echo weights >nets/big.nnue
    echo '{seed: 1, games: 8, players: [{name: dev, bot: medium, depth: 1}, easy]}' >match.yaml
    tee book.pgn black.pgn games.pgn study.pgn <"$book" | gzip | tee book.pgn.gz >2023/old.pgn.gz
    arbiter openings book.pgn >book.epd
    echo 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1' >frc.epd
    printf 'pgn\n1. e4 e5\n' | tee a.tsv >b.tsv
    arbiter trees black.pgn --color white -o white.json
    cp white.json my/
    echo 'f5d6c3d3c4 Tiger' >lines.txt
    printf '%s\n' '--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X; G8:+18;' \
        '-XXXXXX---XOOOO--XOXXOOX-OOOOOOOOOOOXXOOOOOXXOOX--XXOO----XXXXX- X; A4:+12;' >endings.obf
}

test_the_examples_of_the_reference_pages_run() {
    local page
    keep_database
    mkdir files
    (cd files && lay_out_files)

    # Run 1, which a page may ask about, is played by the worker that a page bars.
    start run.log "$ARBITER" run files/match.yaml --listen ipc://broker.sock --concurrency 0
    local run=$STARTED
    start worker.log "$ARBITER" worker --broker ipc://broker.sock --name node7-4242
    wait "$run"
    end_started

    for page in "${REFERENCE[@]}"; do
        cp -a files "${page##*/}"
        (cd "${page##*/}" && follow "$page" >said)
    done
}

# A page that is new to this file is never run unseen, for it may install something.
test_no_other_page_has_an_example_that_could_run() {
    local page
    for page in $(pages); do
        [[ " ${GUIDES[*]} ${REFERENCE[*]} ${RUN_ELSEWHERE[*]} " == *" $page "* || -z $(script_of "$page") ]] ||
            fail "list $page in this test, or begin its examples with \"# Needs\""
    done
}

run_tests "$@"
