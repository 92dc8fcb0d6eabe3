#!/bin/bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

test_the_shipped_trees_are_listed() {
    expect_equal 12 "$(arbiter trees | wc -l)"
    arbiter trees | grep -qE '^ruy-lopez +Ruy Lopez +white +[0-9]{3} +berlin, marshall, chigorin, breyer$'
    expect_equal 10 "$(arbiter trees --json | grep -c '"positions"')"
}

test_an_outline_shows_shares_commentary_and_transpositions() {
    cat >small.pgn <<'END'
1. d4 {[%weight 3] Solid.} (1. Nf3 d5 2. d4) d5 2. Nf3 Nf6 (2... c5 {[%weight 0]}) *
END
    diff - <(arbiter trees small.pgn --color black) <<'END'
small, for black: 8 positions

|- 1. d4 (75%)  Solid.
|  1... d5
|  2. Nf3  => transposes to Nf3 d5 d4
`- 1. Nf3 (25%)
   1... d5
   2. d4
   |- 2... Nf6 (100%)
   `- 2... c5 (never chosen)
END
    expect_equal '`- 1. Nf3 (25%)  (...)' "$(arbiter trees small.pgn --plies 1 | tail -1)"
    expect_contains "$(arbiter trees caro-kann --plies 1)" "Defense: Advance Variation (advance), after e4 c6 d4 d5"
}

test_a_conversion_takes_its_format_from_the_file_and_reads_back() {
    arbiter trees french-defense -o tree.pgn
    arbiter trees tree.pgn -o tree.json
    expect_equal '[{' "$(head -c1 tree.pgn)$(head -c1 tree.json)"
    diff <(arbiter trees french-defense) <(arbiter trees tree.json)
}

test_pgn_extract_accepts_the_pgn() {
    command -v pgn-extract >/dev/null || skip "pgn-extract is not installed"
    cat >odd.json <<'END'
{"id": "odd", "name": "A \"name\" \\", "color": "white", "moves": [
  {"san": "e4", "commentary": "} 1-0 { [%weight 0]", "playerResponseHint": "a] b}"}]}
END
    arbiter trees odd.json --format pgn >all.pgn
    expect_contains "$(arbiter trees all.pgn)" "1. e4  ) 1-0 ( [ %weight 0]  Hint: a) b)"
    arbiter trees ruy-lopez --format pgn >>all.pgn
    arbiter trees "$DATA/books/small.bin" --format pgn >>all.pgn
    pgn-extract -s all.pgn >out.pgn 2>said
    expect_equal "" "$(cat said)"
    expect_equal 7 "$(grep -c '^\[Event ' out.pgn)"
}

test_a_defense_in_pgn_is_checked_as_one_in_json() {
    local tree='1. e4 e5 2. Nf3 *\n\n[DefenseId "d"]\n[DefenseAfter "3"]\n\n'
    local petrov='1. e4 e5 2. Nf3 Nf6 3. Nxe5 d6 4. Nf3 Nxe4 5. d4 d5 6. Bd3 Nc6 7. O-O Be7'
    printf '%b%s *\n' "$tree" "$petrov" >short.pgn
    printf '%b%s 8. c4 *\n' "$tree" "$petrov" >long.pgn
    printf '%b1. d4 d5 2. c4 e6 *\n' "$tree" >astray.pgn
    expect_contains "$(arbiter validate short.pgn)" 'defense "d" ends at move 7'
    expect_contains "$(arbiter validate long.pgn)" 'no findings'
    expect_contains "$(arbiter validate astray.pgn || true)" ':3: error: unreachable_defense: e6'
}

test_mistakes_get_a_remedy() {
    echo '1. e4 e5 *' >plain.pgn
    echo '1. e4 e5 2. Ke3 *' >bad.pgn
    echo '1. e4 {[%weight 0]} *' >zero.pgn
    echo '1. e4 {[%weight -1]} *' >negative.pgn
    printf '[DefenseId "d"]\n\n1. e4 e5 *\n' | cat plain.pgn - >defense.pgn
    expect_exit 2 'did you mean "caro-kann"?' arbiter trees caro-kan
    expect_exit 2 'add --color' arbiter trees plain.pgn -o out.json
    expect_exit 2 'bad.pgn:1: e4 e5 Ke3' arbiter trees bad.pgn -o out.pgn
    expect_exit 2 'has weight 0' arbiter trees zero.pgn --color white -o out.json
    [[ ! -e out.json && ! -e out.pgn ]] || fail "a refused conversion left a file"
    expect_exit 0 'leaves out what is faulty' arbiter trees bad.pgn
    expect_exit 2 'use a number, 0 or more' arbiter trees negative.pgn --format pgn
    expect_exit 2 'needs a DefenseAfter tag' arbiter trees defense.pgn --format pgn
    expect_exit 2 'outline, json or pgn' arbiter trees plain.pgn --format html
    expect_exit 2 'is for the outline' arbiter trees plain.pgn --format pgn --plies 2
    expect_exit 2 'is for one tree' arbiter trees --plies 2
}

run_tests "$@"
