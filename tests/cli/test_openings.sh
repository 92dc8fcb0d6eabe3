#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

BOOKS=$DATA/books

# expect_clean ARGUMENTS...: `openings` gives the positions of the clean book.
expect_clean() { expect_equal "$(cat "$BOOKS/clean.epd")" "$(arbiter openings "$@")"; }

# pack FORMAT ARCHIVE FILES...: CMake is the one maker of zip files that every build has.
pack() { cmake -E tar cf "$2" --format="$1" "${@:3}"; }

need() { command -v "$1" >/dev/null || skip "$1 is not installed"; }

test_every_good_book_gives_its_expected_positions() {
    local file files
    mapfile -t files < <(awk -F'\t' '$2 == "ok" && $3 == 1 && $1 != "small.bin" { print $1 }' "$BOOKS/expected.tsv")
    expect_equal "$(($(find "$BOOKS/messy" -type f | wc -l) + 3))" "${#files[@]}"
    for file in "${files[@]}"; do
        awk -F'\t' -v file="$file" '$1 == file { print $5 }' "$BOOKS/expected.tsv" >expected
        arbiter openings "$BOOKS/$file" | diff expected - || fail "$file"
    done
}

test_every_bad_book_is_refused_at_its_line() {
    local place places
    mapfile -t places < <(awk -F'\t' '$2 == "error" { print $1 ($4 ? ":" $4 : "") }' "$BOOKS/expected.tsv")
    expect_equal "$(find "$BOOKS/bad" -type f | wc -l)" "${#places[@]}"
    for place in "${places[@]}"; do
        expect_exit 2 "$place: " arbiter openings "$BOOKS/${place%:*}"
        expect_equal "" "$(arbiter openings "$BOOKS/${place%:*}" 2>/dev/null)"
    done
}

test_a_refusal_gives_its_cause() {
    expect_exit 2 "no openings; a book for chess is EPD, PGN or Polyglot" arbiter openings "$BOOKS/bad/empty.epd"
    expect_exit 2 "HTML page" arbiter openings "$BOOKS/bad/web_page.pgn"
    expect_exit 2 "if it is for chess, give --game chess" arbiter openings "$BOOKS/clean.pgn" --game othello
    expect_exit 2 "never closed" arbiter openings "$BOOKS/bad/unclosed_comment.pgn"
    expect_exit 2 "ambiguous" arbiter openings "$BOOKS/bad/ambiguous_move.pgn"
    expect_exit 2 "illegal" arbiter openings "$BOOKS/bad/illegal_move.pgn"
    expect_exit 2 "missing.epd: cannot open it" arbiter openings missing.epd
    expect_exit 2 "this is a folder" arbiter openings .
    echo "version 1 of a pointer to a large file" >pointer.epd
    expect_exit 2 'pointer.epd:1: "version 1 of' arbiter openings pointer.epd
    expect_exit 2 "binary data" arbiter openings "$ARBITER"
}

test_the_format_is_told_from_the_content() {
    cp "$BOOKS/clean.pgn" book.epd
    cp "$BOOKS/messy/zipped.epd.zip" book.pgn
    iconv -f UTF-8 -t UTF-16 "$BOOKS/messy/crlf.pgn" >book
    for file in book.epd book.pgn book; do expect_clean "$file"; done
}

test_plies_cuts_each_line() {
    expect_equal "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1" \
        "$(arbiter openings "$BOOKS/clean.pgn" --plies 1 | sed -n 1p)"
    expect_exit 2 "from 1 to 1000" arbiter openings "$BOOKS/clean.pgn" --plies 0
}

test_finished_games_are_skipped_with_one_notice() {
    cat "$BOOKS/clean.epd" - >book.epd <<<$'7k/5Q2/6K1/8/8/8/8/8 b - -\n7k/8/6K1/8/8/8/8/8 w - -'
    expect_clean book.epd 2>said
    expect_equal "book.epd: skipped 2 openings whose game is already over (the first at line 7)" "$(cat said)"
}

test_an_empty_chapter_is_skipped_with_a_notice() {
    expect_exit 0 "skipped 1 opening with neither moves nor a position (at line 29)" \
        arbiter openings "$BOOKS/lichess_study.pgn"
}

# expect_compression_is_read PROGRAM
expect_compression_is_read() {
    need "$1"
    "$1" -c <"$BOOKS/clean.pgn" >book
    PATH=/nowhere "$ARBITER" openings book | diff "$BOOKS/clean.epd" -
    tar c -C "$BOOKS" clean.epd | "$1" -c | expect_clean -
    for cut in 1 4 30; do
        head -c "-$cut" book >short
        expect_exit 2 "short: the file is damaged or cut short" arbiter openings short
    done
}

test_gzip_is_read_unless_cut_short() { expect_compression_is_read gzip; }
test_bzip2_is_read_unless_cut_short() { expect_compression_is_read bzip2; }
test_xz_is_read_unless_cut_short() { expect_compression_is_read xz; }
test_zstd_is_read_unless_cut_short() { expect_compression_is_read zstd; }

test_gzip_with_the_wrong_checksum_is_refused() {
    tar c -b 400 -C "$BOOKS" clean.epd >padded.tar
    for file in "$BOOKS/clean.epd" padded.tar; do
        gzip -c "$file" >whole.gz
        { head -c -8 whole.gz && printf 'oops' && tail -c 4 whole.gz; } >wrong.gz
        expect_clean whole.gz
        expect_exit 2 "wrong.gz: the file is damaged" arbiter openings wrong.gz
    done
}

test_gzip_files_may_be_joined_and_padded() {
    { head -n 2 "$BOOKS/clean.epd" | gzip && tail -n +3 "$BOOKS/clean.epd" | gzip && head -c 99 /dev/zero; } >book.gz
    expect_clean book.gz
}

test_a_book_may_come_through_a_pipe() {
    expect_clean <(cat "$BOOKS/clean.pgn")
    expect_clean <(cat "$BOOKS/messy/zipped.epd.zip")
    expect_clean - <"$BOOKS/clean.epd"
}

test_litter_in_an_archive_is_passed_over() {
    mkdir -p books __MACOSX/books
    cp "$BOOKS/clean.pgn" books/Eröffnungen.pgn
    for file in __MACOSX/books/._Eröffnungen.pgn books/.backup README.md; do echo "1. e4 *" >"$file"; done
    echo "1. Download the book." >about.txt
    printf 'PNG\0\0' >logo.png
    for format in zip gnutar; do
        LC_ALL=C.UTF-8 pack "$format" archive README.md about.txt __MACOSX books logo.png
        expect_clean archive
    done
}

test_an_archive_must_hold_exactly_one_book() {
    cp "$BOOKS"/clean.* "$BOOKS/bad/illegal_move.pgn" .
    touch README
    pack zip two.zip clean.epd clean.pgn
    expect_exit 2 "two.zip(clean.epd): the archive holds another book, two.zip(clean.pgn)" arbiter openings two.zip
    pack zip none.zip README
    expect_exit 2 "none.zip: no openings" arbiter openings none.zip
    pack zip bad.zip illegal_move.pgn
    expect_exit 2 "bad.zip(illegal_move.pgn):19: " arbiter openings bad.zip
}

test_an_archive_that_is_cut_short_is_refused() {
    head -c 150 "$BOOKS/messy/zipped.epd.zip" >short.zip
    expect_exit 2 "damaged or cut short" arbiter openings short.zip
    tar cf whole.tar -C "$BOOKS" clean.epd
    head -c "$((512 + $(head -n 2 "$BOOKS/clean.epd" | wc -c)))" whole.tar >short.tar
    expect_exit 2 "damaged or cut short" arbiter openings short.tar
}

test_a_decompression_bomb_is_refused_even_beside_a_book() {
    cp "$BOOKS/clean.epd" .
    truncate -s 130M README
    pack zip bomb.zip clean.epd README
    expect_exit 2 "decompression bomb" arbiter openings bomb.zip
    tar c clean.epd README | gzip | expect_exit 2 "decompression bomb" arbiter openings -
}

test_an_archive_of_too_many_files_is_refused() {
    touch README
    seq 10001 | sed 's/.*/README/' | tar cf many.tar --hard-dereference -T -
    expect_exit 2 "more than 10000 files" arbiter openings many.tar
}

test_a_real_classification_agrees_with_pgn_extract() {
    local book=/usr/share/pgn-extract/eco.pgn
    [[ -f $book ]] || skip "pgn-extract is not installed"
    pgn-extract -s -C -F --nofauxep -w 1000 "$book" | sed -n 's/.*{ "\(.*\)" }.*/\1/p' >expected
    expect_equal "$(grep -c '^\[ECO ' "$book")" "$(wc -l <expected)"
    arbiter openings "$book" 2>said >actual
    # Whatever is left out was said to be over.
    expect_equal "" "$(diff expected actual | grep '^>')"
    local missing=$(($(wc -l <expected) - $(wc -l <actual)))
    ((missing == 0)) || expect_contains "$(cat said)" "skipped $missing opening"
}

test_published_books_are_read_whole() {
    [[ -d ${ARBITER_PUBLIC_DATA:-} ]] || skip "ARBITER_PUBLIC_DATA is not set"
    local book game
    for book in "$ARBITER_PUBLIC_DATA"/chess/*.epd; do
        game=chess
        [[ $book != *FRC* ]] || game=chess960
        arbiter openings "$book" --game "$game" | cut -d' ' -f1,2 | diff <(cut -d' ' -f1,2 "$book") - || fail "$book"
    done
    for book in "$ARBITER_PUBLIC_DATA"/chess/*.pgn; do
        expect_equal "$(grep -c '^\[Event ' "$book")" "$(arbiter openings "$book" | wc -l)"
    done
}

test_a_book_of_several_batches_keeps_its_order_and_names_its_first_fault() {
    seq 50000 | sed 's|.*|4k3/8/8/8/8/8/4P3/4K3 w - - 0 &|' >long.epd
    arbiter openings long.epd | cmp - long.epd
    sed -e '30000s/4P3/8/' -e '49000s/4P3/8/' long.epd | arbiter openings - 2>said >/dev/null
    expect_contains "$(cat said)" "skipped 2 openings whose game is already over (the first at line 30000)"
    sed -i -e '100s/4P3/4X3/' -e '30000s/4P3/4X3/' long.epd
    expect_exit 2 long.epd:100: arbiter openings long.epd
    seq 9000 | sed -e '50s/.*/1. e4 e4 */' -e '8900s/.*/1. e4 ) */' -e 's/^[0-9]*$/1. e4 e5 */' >long.pgn
    expect_exit 2 "long.pgn:50: game 50" arbiter openings long.pgn
}

run_tests "$@"
