#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

BOOKS=$DATA/books

expected_of() { awk -F'\t' -v file="$1" '$1 == file { print $5 }' "$BOOKS/expected.tsv" | sort; }

# Without counters, which depend on the way to a position.
positions() { cut -d' ' -f1-4 | sort -u; }

# job OPENINGS
job() { printf 'players: [random, easy]\nrounds: 2\nopenings: %s\n' "$1"; }

test_a_study_gives_every_variation_packed_or_not() {
    gzip <"$BOOKS/lichess_study.pgn" >study.gz
    expect_equal "$(sort "$BOOKS/lichess_study_ends.txt")" "$(arbiter openings --tree "$BOOKS/lichess_study.pgn" | sort)"
    expect_equal "$(sort "$BOOKS/lichess_study_ends.txt")" "$(arbiter openings --tree - <study.gz | sort)"
}

test_a_polyglot_book_ends_where_its_lines_do() {
    expect_equal "$(expected_of small.bin | positions)" "$(arbiter openings --tree "$BOOKS/small.bin" | positions)"
}

test_what_is_no_sound_tree_is_refused_with_its_place() {
    expect_exit 2 "a tree for chess is JSON, PGN, TSV or Polyglot" arbiter openings --tree "$BOOKS/clean.epd"
    expect_exit 2 "HTML page, not a tree" arbiter openings --tree "$BOOKS/bad/web_page.pgn"
    expect_exit 2 "never closed" arbiter openings --tree "$BOOKS/bad/unclosed_comment.pgn"
    expect_exit 2 "cut short" arbiter openings --tree "$BOOKS/bad/cut_off.bin"
    printf '{\n  name: 1\n}\n' >a.json
    expect_exit 2 "a.json:2:3: broken JSON" arbiter openings --tree a.json
    printf 'name\tpgn\n' >a.tsv
    expect_exit 2 "a.tsv: the tree has no moves" arbiter openings --tree a.tsv
    printf 'Bad\t1. e4 e4\n' >>a.tsv
    expect_exit 2 "a.tsv:2: e4 e4: illegal" arbiter openings --tree a.tsv
}

test_a_job_names_a_shipped_tree_or_a_file() {
    mkdir jobs
    job '{tree: italian-game, plies: 1}' >jobs/a.yaml
    expect_equal "italian-game 1" "$(arbiter check jobs/a.yaml --json | jq -r '"\(.job.openings.tree) \(.book_openings)"')"
    expect_exit 2 'did you mean "italian-game"' arbiter check jobs/a.yaml --set openings.tree=italian
    expect_exit 0 "" arbiter check jobs/a.yaml --set "openings.file=$BOOKS/clean.pgn"
    cp "$BOOKS/lichess_study.pgn" jobs/study.pgn
    job '{tree: study.pgn}' >jobs/a.yaml
    # Two of its ten lines transpose.
    expect_equal 9 "$(arbiter check jobs/a.yaml --json | jq .book_openings)"
    job '{tree: study.pgn, file: study.pgn}' >jobs/a.yaml
    expect_exit 2 "a.yaml:3: file cannot go with a tree" arbiter check jobs/a.yaml
}

test_a_run_keeps_its_lines_and_their_names() {
    keep_database
    printf 'eco\tname\tpgn\nA40\tQueen\t1. d4\nC00\tFrench\t1. e4 e6\nB20\tSicilian\t1. e4 c5\n' >a.tsv
    job '{tree: a.tsv, order: sequential, start: 2}' >a.yaml
    arbiter run a.yaml --set name=first >/dev/null
    rm a.tsv
    arbiter extend first --games 2 >/dev/null
    expect_equal "C00 French B20 Sicilian A40 Queen" \
        "$(query "SELECT eco || ' ' || opening_name FROM games WHERE game_number % 2 = 1 ORDER BY game_number" | xargs)"

    job '{tree: italian-game}' >a.yaml
    arbiter check a.yaml --json >checked
    arbiter run a.yaml --set name=second --set "rounds=$(jq .book_openings checked)" --set 'players=[random, random]' >/dev/null
    expect_contains "$(query "SELECT DISTINCT opening_name FROM games")" "Italian Game: Two Knights"
}

test_a_real_classification_keeps_every_line() {
    local book=/usr/share/pgn-extract/eco.pgn
    [[ -f $book ]] || skip "pgn-extract is not installed"
    pgn-extract -s -C -F --nofauxep -w 1000 "$book" | sed -n 's/.*{ "\(.*\)" }.*/\1/p' >expected
    arbiter openings --tree "$book" | diff expected -
}

test_gnu_chess_book_ends_where_it_does_as_a_book() {
    local book=/usr/share/games/gnuchess/book.bin
    [[ -f $book ]] || skip "gnuchess-book is not installed"
    arbiter openings "$book" --plies 2 | positions >expected
    arbiter openings --tree "$book" --plies 2 | positions | diff expected -
}

test_the_lichess_tables_read_as_one_tree() {
    [[ -d ${ARBITER_PUBLIC_DATA:-} ]] || skip "ARBITER_PUBLIC_DATA is not set"
    cat "$ARBITER_PUBLIC_DATA"/chess/lichess-openings/*.tsv >all.tsv
    local rows
    rows=$(grep -vc '^eco' all.tsv)
    expect_equal "$rows" "$(arbiter openings --tree all.tsv | wc -l)"
    job '{tree: all.tsv}' >a.yaml
    expect_equal "$((rows - $(grep -c '#$' all.tsv)))" "$(arbiter check a.yaml --json | jq .book_openings)"
}

run_tests "$@"
