#!/usr/bin/env bash
# `arbiter match`: the lines that other tools read, the PGN file, and the run that it leaves.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

SCRIPTED=$(dirname "$ARBITER")/tests/scripted_engine
BOOK=$ROOT/jobs/examples/classics.pgn
QUICK=(-engine name=a -engine name=b -each "cmd=$SCRIPTED" nodes=1)
BOTS=(-engine name=medium "args=uci --bot medium" -engine name=easy "args=uci --bot easy"
    -each "cmd=$ARBITER" depth=1 -openings "file=$BOOK")

stored() {
    query "SELECT $1 FROM games WHERE run_id = (SELECT max(id) FROM runs) ORDER BY game_number"
}
printed_numbers() { sed -nE 's/^Finished game ([0-9]+) .*/\1/p' "$1" | sort -n; }
written_numbers() { sed -nE 's/^\[GameNumber "(.*)"\]/\1/p' "$1" | sort -n; }
has_printed() { (($(grep -c '^Finished game' "$1") >= $2)); }

test_the_lines_are_those_that_other_tools_parse() {
    local mate=moves=f2f3,e7e5,g2g4,d8h4
    arbiter match -engine name=Zoë -engine name=base -each "cmd=$SCRIPTED" args=$mate nodes=1 \
        option.Hash=4 -rounds 3 -ratinginterval 2 >out
    diff - out <<'END'
Finished game 1 (Zo\xC3\xAB vs base): 0-1 {Black mates}
Finished game 2 (base vs Zo\xC3\xAB): 0-1 {Black mates}
Finished game 3 (Zo\xC3\xAB vs base): 0-1 {Black mates}
Finished game 4 (base vs Zo\xC3\xAB): 0-1 {Black mates}
--------------------------------------------------
Results of Zo\xC3\xAB vs base (1 nodes, 4MB):
Elo: n/a, nElo: n/a (too few games that differ)
LOS: n/a %, DrawRatio: 100.00 %, PairsRatio: n/a
Games: 4, Wins: 2, Losses: 2, Draws: 0, Points: 2.0 (50.00 %)
Ptnml(0-2): [0, 0, 2, 0, 0], WL/DD Ratio: n/a
--------------------------------------------------
Finished game 5 (Zo\xC3\xAB vs base): 0-1 {Black mates}
Finished game 6 (base vs Zo\xC3\xAB): 0-1 {Black mates}
--------------------------------------------------
Results of Zo\xC3\xAB vs base (1 nodes, 4MB):
Elo: n/a, nElo: n/a (too few games that differ)
LOS: n/a %, DrawRatio: 100.00 %, PairsRatio: n/a
Games: 6, Wins: 3, Losses: 3, Draws: 0, Points: 3.0 (50.00 %)
Ptnml(0-2): [0, 0, 3, 0, 0], WL/DD Ratio: n/a
--------------------------------------------------
Finished match
END
}

test_every_game_is_printed_and_written_once_at_any_concurrency() {
    arbiter match "${QUICK[@]}" -engine name=c -rounds 100 -maxmoves 5 -concurrency 4 -pgnout g.pgn >out
    expect_equal "$(seq 600)" "$(printed_numbers out)"
    expect_equal "$(seq 600)" "$(written_numbers g.pgn)"
    expect_equal 30 "$(grep -c '^Rank Name' out)"
}

test_the_printed_job_plays_the_same_games_from_another_folder() {
    cp "$BOOK" book.pgn
    local flags=("${QUICK[@]}" -openings file=book.pgn order=random plies=4 start=3 -srand 5 -rounds 3
        -draw movenumber=6 movecount=2 score=0)
    arbiter match "${flags[@]}" >out
    local digest
    digest=$(arbiter report last --json | jq .digest)
    mkdir elsewhere
    arbiter match "${flags[@]}" --print-job >elsewhere/job.yaml
    cd elsewhere
    expect_contains "$(arbiter check job.yaml)" "Ready to play 6 games"
    expect_equal "$digest" "$(arbiter run job.yaml --json | jq .digest)"
}

test_start_picks_the_first_opening_and_single_games_swap_colours() {
    arbiter match "${QUICK[@]}" -openings "file=$BOOK" start=4 -games 1 -rounds 3 -maxmoves 1 >out
    expect_equal "4,a,2 5,b,2 6,a,2" "$(stored "opening_number, white, plies - book_plies" | xargs)"
}

test_an_sprt_shows_exactly_the_games_that_decided_it() {
    arbiter match "${BOTS[@]}" -rounds 500 -concurrency 6 -sprt elo0=0 elo1=100 -pgnout file=g.pgn >out
    local games llr
    IFS=, read -r games llr < <(query "SELECT games_stored, round(llr::numeric, 2) FROM runs ORDER BY id DESC LIMIT 1")
    ((games < 1000)) || fail "it never stopped"
    expect_equal "$(seq "$games")" "$(printed_numbers out)"
    expect_equal "$(seq "$games")" "$(written_numbers g.pgn)"
    expect_contains "$(grep '^Games' out | tail -n 1)" "Games: $games,"
    expect_contains "$(grep '^LLR' out | tail -n 1)" "LLR: $llr ("
    expect_equal $'SPRT ([0.00, 100.00]) completed - H1 was accepted\nFinished match' "$(tail -n 2 out)"
}

# One early game is held up while the other slot plays on, far past the deciding pair.
test_games_that_an_sprt_will_drop_are_never_shown() {
    arbiter match -engine name=a "args=do=late delay=1500 once=$PWD/held" -engine name=b args=scores=-900 \
        -each "cmd=$SCRIPTED" nodes=1 -resign score=500 -rounds 500 -concurrency 2 -sprt elo0=0 elo1=200 -pgnout g.pgn >out
    expect_equal "$(stored game_number)" "$(printed_numbers out)"
    expect_equal "$(stored game_number)" "$(written_numbers g.pgn)"
    grep 'H1 was accepted' out
}

test_the_pgn_file_has_the_tags_and_counts_that_were_asked_for() {
    arbiter match "${BOTS[@]}" -rounds 1 -event Spring \"Cup\" -site Home -pgnout file=g.pgn \
        nodes=true seldepth=true >out
    expect_equal $'[Event "Spring \\"Cup\\""]\n[Site "Home"]' "$(head -n 2 g.pgn)"
    grep -E '\{[-+][0-9.]+/1 [0-9.]+s, n=[1-9][0-9]*, sd=[0-9]+\}' g.pgn
    expect_equal "" "$(pgn-extract -s -o read.pgn g.pgn 2>&1)"
    expect_equal 2 "$(grep -c '^\[Event' read.pgn)"
}

test_the_pgn_file_is_added_to_unless_a_match_that_plays_replaces_it() {
    local flags=("${QUICK[@]}" -rounds 1 -maxmoves 1 -pgnout file=g.pgn)
    arbiter match "${flags[@]}" >out
    arbiter match "${flags[@]}" >out
    expect_exit 2 Hush arbiter match "${flags[@]}" append=false -each option.Hush=1
    expect_equal "1 1 2 2" "$(written_numbers g.pgn | xargs)"
    arbiter match "${flags[@]}" append=false >out
    arbiter export last --format pgn | diff - g.pgn
    expect_exit 2 "-pgnout: cannot write to no/g.pgn" arbiter match "${flags[@]}" file=no/g.pgn
}

test_a_full_disk_pauses_the_run_and_loses_no_game() {
    expect_exit 1 "No space left" arbiter match "${QUICK[@]}" -rounds 100000 -maxmoves 2 -pgnout /dev/full
    expect_equal paused,true "$(query "SELECT state, (games_stored > 0)::text FROM runs ORDER BY id DESC LIMIT 1")"
}

# expect_fault MISDEED REASON DETAIL [FLAGS...]
expect_fault() {
    arbiter match -engine name=bad "args=do=$1 at=2" "${@:4}" -engine name=good -each "cmd=$SCRIPTED" nodes=1 \
        -rounds 1 -games 1 -pgnout file=g.pgn append=false >out
    expect_equal "Finished game 1 (bad vs good): 0-1 {$2}" "$(head -n 1 out)"
    grep -E "\{$2: .*$3.*\}" g.pgn
    expect_equal "" "$(pgn-extract -s -o read.pgn g.pgn 2>&1)"
}

test_a_fault_is_named_in_its_line_and_explained_in_the_pgn() {
    expect_fault illegal "White makes an illegal move" a1a1
    expect_fault exit "White disconnects" "status 3"
    expect_fault hang "White loses on time" "ply 3" st=0.5
}

test_a_stopped_match_has_shown_all_that_it_stored_and_can_be_resumed() {
    local status=0 flags=(-engine name=a "args=do=late delay=20" -engine name=b -each "cmd=$SCRIPTED" nodes=1)
    start out "$ARBITER" match "${flags[@]}" -rounds 60 -maxmoves 2 -concurrency 2 -pgnout g.pgn -ratinginterval 0
    wait_until has_printed out 4
    kill -TERM "$STARTED"
    wait "$STARTED" || status=$?
    expect_equal 130 "$status"
    expect_equal "$(stored game_number)" "$(printed_numbers out)"
    expect_equal "$(stored game_number)" "$(written_numbers g.pgn)"
    expect_equal Games: "$(grep -Eo '^(Games:|Finished match)' out)"
    expect_equal 120 "$(arbiter resume last --concurrency 4 --json | jq .run.games_stored)"
    local command
    read -ra command < <(sed -n 's/.*not be added to the -pgnout file; .\(.*\). writes.*/\1/p' out)
    "${command[@]}"
    expect_equal "$(seq 120)" "$(written_numbers all.pgn)"
}

test_a_lost_connection_neither_skips_nor_repeats_a_game() {
    local flags=(-engine name=a "args=do=late delay=20" -engine name=b -each "cmd=$SCRIPTED" nodes=1)
    start out "$ARBITER" match "${flags[@]}" -rounds 50 -maxmoves 2 -concurrency 2 -pgnout g.pgn
    wait_until has_printed out 2
    query "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE pid <> pg_backend_pid() AND backend_type = 'client backend'" | grep t
    wait "$STARTED"
    expect_equal "$(seq 100)" "$(printed_numbers out)"
    expect_equal "$(seq 100)" "$(written_numbers g.pgn)"
}

test_help_comes_with_one_dash_or_two_and_mistakes_exit_2() {
    expect_equal "$(arbiter match --help)" "$(arbiter match -help)"
    expect_exit 2 "-tb is not supported" arbiter match "${QUICK[@]}" -tb /syzygy
    expect_exit 2 "-openings file=none.epd: " arbiter match "${QUICK[@]}" -openings file=none.epd
    expect_exit 2 "none.epd" arbiter match "${QUICK[@]}" -openings file=none.epd --print-job
}

# The engines are stand-ins, and the matches are cut to one round of short games.
test_the_examples_in_the_manual_run() {
    ln -s "$SCRIPTED" dev
    ln -s "$SCRIPTED" base
    arbiter openings "$BOOK" >book.epd
    awk '/^...sh$/ { copying = 1; next } /^```$/ { copying = 0 } copying' "$ROOT/docs/from-fastchess.md" |
        sed -E 's/-rounds [0-9]+/-rounds 1 -maxmoves 3/; s/--games [0-9]+/--games 2/' >examples
    PATH=$(dirname "$ARBITER"):$PATH bash -eo pipefail examples >out
    grep -x 'Finished match' out
    expect_equal "1 2" "$(written_numbers games.pgn | xargs)"
    expect_equal "1 2 3 4" "$(written_numbers all.pgn | xargs)"
}

run_tests "$@"
