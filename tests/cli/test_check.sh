#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

PLAYERS='players: [easy, random]'

# write_job FILE LINE...
write_job() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "$PLAYERS" "${@:2}" >"$1"
}

# write_book FILE MOVE...: an opening for each move.
write_book() { printf '1. %s *\n\n' "${@:2}" >"$1"; }

name_of() { arbiter check "$1" | sed -n 's/^name  *//p'; }

test_every_example_passes_without_a_notice_or_a_database() {
    local job
    for job in "$ROOT"/jobs/examples/*.yaml; do
        expect_contains "$(arbiter check "$job" 2>notices)" "Ready to play"
        expect_equal "" "$(cat notices)"
    done
    [[ ! -e $ARBITER_HOME ]] || fail "check made a home for the database"
}

test_the_job_in_the_manual_passes() {
    awk '/^...yaml$/ { copying = 1; next } copying && !/[a-z]/ { exit } copying' "$ROOT/docs/jobs.md" >job.yaml
    cp "$ROOT/jobs/examples/classics.pgn" book.pgn
    expect_contains "$(arbiter check job.yaml)" "Ready to play 1200 games in 200 rounds"
}

test_the_summary_shows_the_job_as_the_options_change_it() {
    write_job job.yaml "rounds: 50"
    local said
    said=$(arbiter check job.yaml --games 5 --seed 9 --set each.depth=2 --set players.easy.nodes=7 2>notices)
    expect_contains "$said" "seed          9"
    expect_contains "$said" "name: easy, bot: easy, depth: 2, nodes: 7"
    expect_contains "$said" "Ready to play 6 games in 3 rounds."
    expect_contains "$(cat notices)" "games is rounded up from 5 to 6"
}

test_json_gives_the_job_and_its_size() {
    write_job job.yaml "rounds: 2" "openings: book.pgn"
    write_book book.pgn e4 d4 c4
    local said
    said=$(arbiter check job.yaml --json | tr -d ' \n')
    expect_contains "$said" '{"job":{"name":"job","kind":"tournament","game":"chess","seed":null,'
    expect_contains "$said" '"games":4,"rounds":2,"book_openings":3,"book_moves":null,'
}

test_a_book_with_too_few_openings_gets_a_notice() {
    write_job job.yaml "rounds: 3" "openings: book.pgn"
    write_book book.pgn e4 d4
    expect_exit 0 "the book has 2 openings for 3 rounds" arbiter check job.yaml
    expect_equal "" "$(arbiter check job.yaml --games 4 2>&1 >/dev/null)"
}

test_a_path_starts_from_where_it_was_written() {
    write_job jobs/job.yaml "openings: book.pgn"
    mkdir home
    write_book jobs/book.pgn e4
    write_book book.pgn e4 d4
    write_book home/book.pgn e4 d4 c4
    expect_contains "$(arbiter check jobs/job.yaml)" "book of 1 opening."
    expect_contains "$(arbiter check jobs/job.yaml --set openings.plies=1)" "book of 1 opening."
    expect_contains "$(arbiter check jobs/job.yaml --set openings.file=book.pgn)" "book of 2"
    expect_contains "$(arbiter check - <jobs/job.yaml)" "book of 2"
    expect_contains "$(arbiter check <(cat jobs/job.yaml))" "book of 2"
    write_job jobs/job.yaml "openings: ~/book.pgn"
    expect_contains "$(HOME=$PWD/home arbiter check jobs/job.yaml)" "book of 3"
    HOME='' expect_exit 2 "job.yaml:2: openings starts with ~, but HOME is not set" arbiter check jobs/job.yaml
}

test_a_fault_in_a_book_names_the_line_to_change() {
    write_job job.yaml "openings:" "  order: random" "  file: book.pgn"
    expect_exit 2 "job.yaml:4: " arbiter check job.yaml
    expect_exit 2 "No such file" arbiter check job.yaml
    expect_exit 2 "--set openings.file: " arbiter check job.yaml --set openings.file=other.pgn
    write_book book.pgn e4 e5
    expect_exit 2 "arbiter: book.pgn:3: " arbiter check job.yaml
}

test_a_job_that_cannot_be_read_says_why() {
    expect_exit 2 "cannot open job.yaml: No such file" arbiter check job.yaml
    expect_exit 2 "cannot read .: Is a directory" arbiter check .
    expect_exit 2 "/dev/zero is larger than 1 MiB" arbiter check /dev/zero
    printf '{\n"seed": 1\n"games": 2\n}\n' >job.json
    expect_exit 2 "job.json:3: this is not valid JSON" arbiter check job.json
    printf '// A job\n{\n"seed": 1\n}\n' >job.json
    expect_exit 2 "job.json:1: JSON has no comments" arbiter check job.json
}

test_a_file_of_games_is_not_taken_for_a_job() {
    expect_exit 2 'named as games or openings, and is not a job' arbiter check "$DATA/books/clean.pgn"
    expect_exit 2 'No such file' arbiter check missing.pgn
    echo 'players: [easy, random]' >odd.pgn
    arbiter check odd.pgn
}

test_any_file_name_gives_a_usable_run_name() {
    local long latin=$'caf\xe9'
    long=$(printf 'é%.0s' {1..97})
    write_job v1.2.yaml
    write_job 2024.yaml
    write_job last
    write_job "x${long}éé.yaml"
    write_job "$latin/$latin.yaml" "openings: book.pgn"
    write_book "$latin/book.pgn" e4
    expect_equal v1.2 "$(name_of v1.2.yaml)"
    expect_equal job-2024 "$(name_of 2024.yaml)"
    expect_equal job-last "$(name_of last)"
    expect_equal "x$long" "$(name_of "x${long}éé.yaml")"
    expect_equal 'caf\xe9' "$(name_of "$latin/$latin.yaml")"
}

test_shipped_files_and_lists_are_shown_without_json() {
    printf '#!/bin/sh\nexec "%s" uci\n' "$ARBITER" >toy
    chmod +x toy
    head -c 1234 /dev/zero >net.bin
    echo 'players: [easy, {command: ./toy, args: [a, b], depth: 1, ship: true, files: [net.bin]}]' >job.yaml
    local said
    said=$(arbiter check job.yaml)
    expect_contains "$said" "player: toy, file: net.bin, size: 1,234 bytes"
    expect_contains "$said" "args: (a, b)"
    [[ $said != *[\"\{\[]* ]] || fail "there is JSON in $said"
}

run_tests "$@"
