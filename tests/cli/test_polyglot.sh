#!/usr/bin/env bash
# Polyglot books, from the file to the stored games.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

BOOK=$DATA/books/small.bin
LARGE_BOOK=/usr/share/games/gnuchess/book.bin

# expected COLUMN: of the book's six lines.
expected() { awk -F'\t' -v n="$1" '$1 == "small.bin" { sub(/.*: /, "", $n); print $n }' "$DATA/books/expected.tsv" | sort; }

expect_leaves() { expect_equal "$(expected 5)" "$(arbiter openings "$@" | sort)"; }

# job BOOK: writes job.yaml.
job() {
    printf '%s\n' 'seed: 4' 'players: [random, random, easy]' 'games: 600' "openings: {file: $1}" \
        'adjudication: {max_plies: 2}' >job.yaml
}

LAST="run_id = (SELECT max(id) FROM runs)"

test_the_leaves_are_printed_however_the_book_is_named_or_packed() {
    cp "$BOOK" book.pgn
    expect_leaves book.pgn
    xz -c "$BOOK" | expect_leaves -
    printf 'PNG\0\0' >logo.png
    cmake -E tar cf book.zip --format=zip logo.png book.pgn
    expect_leaves book.zip
    cp "$DATA/books/clean.epd" .
    cmake -E tar cf two.zip --format=zip clean.epd book.pgn
    expect_exit 2 "holds another book" arbiter openings two.zip
}

test_plies_gives_the_positions_at_the_cut() {
    expect_equal 5 "$(arbiter openings "$BOOK" --plies 2 | grep -c ' w KQkq - [01] 2$')"
}

test_a_book_that_is_cut_off_is_refused_with_its_cause() {
    expect_exit 2 "cut_off.bin: the Polyglot book is cut short or damaged: its size, 747, is not a multiple of 16" \
        arbiter openings "$DATA/books/bad/cut_off.bin"
}

test_check_describes_the_book_and_gives_no_notice() {
    job "$BOOK"
    expect_contains "$(arbiter check job.yaml 2>said)" "100 rounds, on lines drawn by weight from a book of 47 moves."
    expect_equal "" "$(cat said)"
    expect_equal "[null,47]" "$(arbiter check job.yaml --json | jq -c '[.book_openings, .book_moves]')"
}

test_every_game_of_a_round_has_the_same_line_of_the_book() {
    job "$BOOK"
    arbiter run job.yaml
    expect_equal "$(expected 6)" "$(query "SELECT DISTINCT opening FROM games WHERE $LAST" | sort)"
    expect_equal "100,100" "$(query "SELECT count(DISTINCT (opening_number, opening)),
        count(DISTINCT (opening_number, (game_number - 1) / 6)) FROM games WHERE $LAST")"
    expect_equal book "$(query "SELECT DISTINCT source FROM moves WHERE $LAST AND ply <= 5")"
}

test_a_run_is_extended_without_the_file_and_runs_share_one_copy() {
    cp "$BOOK" book.bin
    job book.bin
    local whole
    whole=$(digest_of run job.yaml --concurrency 5)
    arbiter run job.yaml --set openings.plies=3
    expect_equal 3 "$(query "SELECT DISTINCT book_plies FROM games WHERE $LAST")"
    arbiter run job.yaml --games 60
    rm book.bin
    expect_equal "$whole" "$(digest_of extend last --games 540 2>said)"
    [[ $(cat said) != *repeat* ]] || fail "$(cat said)"
    expect_equal 1 "$(query "SELECT count(DISTINCT book_id) FROM
        (SELECT book_id FROM arbiter_data.runs ORDER BY id DESC LIMIT 3) AS latest")"
}

test_games_from_a_book_of_many_pages_start_where_its_lines_end() {
    [[ -f $LARGE_BOOK ]] || skip "gnuchess-book is not installed"
    job "$LARGE_BOOK"
    arbiter run job.yaml --set openings.plies=12
    query "SELECT DISTINCT opening FROM games WHERE $LAST" >lines.pgn
    (($(wc -l <lines.pgn) > 80)) || fail "only $(wc -l <lines.pgn) of 100 lines differ"
    arbiter openings "$LARGE_BOOK" --plies 12 | cut -d' ' -f1-4 | sort >ends
    expect_equal "" "$(arbiter openings lines.pgn | cut -d' ' -f1-4 | sort -u | comm -23 - ends)"
}

run_tests "$@"
