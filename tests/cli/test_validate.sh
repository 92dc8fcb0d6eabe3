#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

TREES=$DATA/trees
AFTER_E4='rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'
# The node of 4. Nxd4 in clean.json, which has three responses.
NXD4='.moves[0].children[0].children[0].children[0].children[0].children[0].children[0]'
SCOTCH='e4 e5 Nf3 Nc6 d4 exd4 Nxd4'

# found ARGUMENTS...: prints `kind: variation` for each finding, and any other trouble.
found() {
    { arbiter validate --json "$@" || (($? == 1)) || echo '"unreadable"'; } |
        jq -r '.findings[] | "\(.kind): \(.variation)"' 2>&1
}

# changed FILTER: the findings of clean.json after that change, which is left in tree.json.
changed() {
    jq "$1" "$TREES/clean.json" >tree.json
    found tree.json
}

# tree FIELDS: a tree with those fields besides the usual ones.
tree() { printf '{"id": "t", "name": "T", "color": "white", %s}\n' "$1"; }

test_each_sample_gives_exactly_its_finding() {
    local file severity kind variation status wanted count=0
    while IFS=$'\t' read -r file severity kind variation; do
        status=0 wanted=0
        [[ $severity != error ]] || wanted=1
        arbiter validate --json "$TREES/$file" >out.json || status=$?
        expect_equal "$wanted ${kind:+$severity $kind $variation}" \
            "$status $(jq -r '.findings[] | "\(.severity) \(.kind) \(.variation)"' out.json)"
        count=$((count + 1))
    done < <(tail -n +2 "$TREES/expected.tsv")
    expect_equal 11 "$count"
}

test_positions_are_distinct_and_include_defenses() {
    local count
    count=$(jq '[.rootFen, (.. | .fen? // empty)] | unique | length' "$TREES/clean.json")
    expect_equal "$count" "$(arbiter validate --json "$TREES/clean.json" | jq .positions)"
    expect_equal "[$((count + 1)),$count,$((count + 1))]" \
        "$(arbiter validate --json "$TREES"/{clean,response_without_child}.json |
            jq -c '[.positions, .trees[].positions]')"
}

test_what_may_be_left_out_or_reordered_gives_no_finding() {
    expect_equal "" "$(changed 'walk(if type == "object" then to_entries | reverse | from_entries else . end)')"
    expect_equal "" "$(changed '(.moves | .. | objects) |= del(.fen, .engineResponses, .responseWeights)')"
    expect_equal "" "$(changed '(.moves | .. | objects) |= (.fen = null | .commentary = null | .engineResponses = [])')"
    expect_equal "" "$(changed '.extra = {"moves": [{"san": "Ke9"}]} | .moves[0].tags = [[1], {"fen": "x"}]')"
    expect_equal "" "$(changed '(.. | .fen? // empty) |= sub(" [0-9]+ [0-9]+$"; "")')"
}

test_faults_of_fields_and_lists_are_found() {
    expect_equal $'missing_field: \nmissing_field: \nmissing_field: ' "$(changed 'del(.id, .name) | .color = "red"')"
    expect_equal "bad_weights: $SCOTCH" "$(changed "$NXD4.responseWeights = [0, 0, 0]")"
    expect_equal "bad_weights: $SCOTCH" "$(changed "$NXD4.responseWeights[1] = null")"
    expect_equal "missing_field: $SCOTCH" "$(changed "$NXD4 |= (.engineResponses = \"Nf6\" | del(.responseWeights))")"
    expect_equal "duplicate_move: $SCOTCH Bc5" "$(changed "$NXD4.children += [$NXD4.children[1]]")"
    expect_equal "duplicate_move: e4" "$(changed '.rootResponses += ["e2e4"] | .rootWeights += [1]')"
    expect_equal "duplicate_id: " "$(changed '.defenses += .defenses')"
    expect_equal "wrong_fen: " "$(changed '.rootFen = "8/8 w"')"
}

test_checking_goes_on_below_a_move_that_its_fen_explains() {
    expect_equal $'illegal_move: e5\n'"wrong_fen: $SCOTCH" \
        "$(changed ".moves[0].san = \"e5\" | $NXD4.fen = \"$AFTER_E4\"")"
    expect_contains "$(arbiter validate tree.json || true)" "its fen is the position after e4"
}

test_a_defense_attaches_by_from_or_where_alone_it_fits() {
    local bare='(.defenses | .. | objects) |= del(.fen)'
    expect_equal "" "$(changed "$bare")"
    expect_equal "" "$(changed "$bare | .defenses[0].from = \"1.e4 e5 2. Nf3 Nc6 3.d4 exd4 4.Nxd4\"")"
    expect_equal "" "$(changed "$bare | .defenses[0].from = (\"$SCOTCH\" | split(\" \"))")"
    expect_equal "unreachable_defense: Nf6" "$(changed '.defenses[0].from = "e4 e4"')"
    expect_equal "unreachable_defense: Nf6" "$(changed '.defenses[0].from = "d4"')"
    expect_equal "unreachable_defense: Nf6" "$(changed '.defenses[0].tree = [{san: "Nf6"}]')"
    expect_equal "illegal_move: $SCOTCH Nf6 Ke4" "$(changed '.defenses[0].tree[0].children = [{san: "Ke4"}]')"
}

test_a_defense_is_shallow_until_move_eight() {
    expect_equal "shallow_defense: $SCOTCH Nf6" "$(changed '(.defenses | .. | select(.san? == "Nd5")).children = []')"
    expect_equal "" "$(changed '(.defenses | .. | select(.san? == "c4")).children = []')"
}

test_the_report_puts_errors_first_with_lines_and_numbered_moves() {
    tree "\"rootFen\": \"$AFTER_E4\", \"rootResponses\": [\"c5\", \"e5\"],
        \"moves\": [{\"san\": \"c5\", \"children\": [
            {\"san\": \"Nf4\"}]}]" >black.json
    expect_equal "black.json:3: error: illegal_move: 1... c5 2. Nf4
black.json:1: warning: response_without_child: 1... e5" "$(arbiter validate black.json | grep '^black.json:[0-9]')"
}

test_a_warning_that_is_everywhere_is_folded_unless_it_fails_the_check() {
    tree "\"rootResponses\": $(printf '%s\n' {a..h}{3,4} | jq -R . | jq -sc .)" >wide.json
    arbiter validate wide.json >report
    expect_equal 3 "$(grep -c 'warning: ' report)"
    expect_contains "$(cat report)" "and 13 more response_without_child"
    expect_equal 16 "$(found wide.json | wc -l)"
    expect_equal 16 "$(arbiter validate wide.json --fail-on warnings | grep -c 'warning: ')"
}

test_kinds_can_fail_the_check_or_be_ignored() {
    expect_exit 1 "" arbiter validate "$TREES/wrong_counters.json" --fail-on duplicate_move,wrong_counters
    expect_exit 0 "" arbiter validate "$TREES/wrong_counters.json" --fail-on duplicate_move
    expect_exit 2 'names blunder, which validate does not look for' \
        arbiter validate "$TREES/clean.json" --fail-on blunder
    expect_exit 0 "" arbiter validate "$TREES/wrong_fen.json" --ignore wrong_fen
    expect_exit 2 'did you mean "wrong_fen"' arbiter validate "$TREES/clean.json" --ignore wrong_fan
}

test_a_folder_is_checked_whole_despite_an_unreadable_file() {
    mkdir trees
    echo '{"id": ' >trees/a.json
    cp "$TREES/clean.json" trees/b.json
    cp "$TREES/clean.json" trees/c.json
    echo '1. e4 e5 2. Ke3 *' >trees/d.pgn
    expect_exit 2 "trees/a.json:1:" arbiter validate trees
    arbiter validate --json trees ./trees/b.json >out.json 2>err || true
    expect_equal '["trees/d.pgn illegal_move","trees/c.json duplicate_id","trees/a.json"]' \
        "$(jq -c '[(.findings[] | "\(.file) \(.kind)"), .unreadable[].file]' out.json)"
}

test_a_folder_gives_the_tables_that_a_spreadsheet_saves() {
    mkdir trees
    printf 'PGN\tName\r\ne4 e4\tBad\r\n' | iconv -t UTF-16 >trees/a.TXT
    printf 'Name;PGN\r\nBad;d4 d4\r\n' >trees/b.csv
    echo 'player,score' >trees/c.csv
    arbiter validate --json trees >out.json 2>err || true
    expect_equal '["trees/a.TXT illegal_move","trees/b.csv illegal_move"]' \
        "$(jq -c '[(.findings[] | "\(.file) \(.kind)"), .unreadable[].file]' out.json)"
}

test_broken_json_gives_its_line_and_column() {
    local text place
    while IFS='|' read -r text place; do
        printf '%b' "$text" >bad.json
        expect_exit 2 "bad.json:$place" arbiter validate bad.json
    done <<'EOF'
{"id": "é" "name": "b"}|1:12: broken JSON: a comma or } is due
{\r\n"id": "a",\r\n  }|3:3: broken JSON: a key is due
{id: "a"}|1:2: broken JSON: unexpected text
{"id": "a\n"}|1:10: broken JSON: a line break
{"id": "a",\n "moves": [|2:12: broken JSON: the file ends too soon
[{"id": "a"}]|1: the JSON is not an object
EOF
    printf '{"description": "%070000d" ?' 0 >bad.json
    expect_exit 2 "bad.json:1:70020: broken JSON" arbiter validate bad.json
}

test_absurd_sizes_are_refused_without_reading_on() {
    expect_exit 2 "nested too deeply" arbiter validate - < <(yes '[' | tr -d '\n')
    expect_exit 2 "nested too deeply" arbiter validate - < <(echo '{"moves": [' && yes '{"children": [')
    expect_exit 2 "longer than 4 MiB" arbiter validate - < <(printf '{"id": "' && yes | tr -d '\n')
}

# dance PLIES: a tree of one line, in which the knights go out and back.
dance() {
    local moves=(Nf3 Nf6 Ng1 Ng8) i line='' ends=''
    for ((i = 0; i < $1; i++)); do line+="{\"san\": \"${moves[i % 4]}\", \"children\": [" ends+=']}'; done
    tree "\"moves\": [$line$ends]"
}

test_a_line_may_have_a_thousand_plies() {
    expect_contains "$(dance 1000 | arbiter validate -)" "4 positions: no findings"
    expect_exit 2 "keep it to 1000 plies" arbiter validate - < <(dance 1001)
}

test_a_tree_may_be_one_line_of_any_length() {
    local note
    note=$(printf '"%0100000d",' 0 | sed 's/00/é/g')
    expect_contains "$({
        printf '{"notes": ['
        for _ in {1..170}; do printf %s "$note"; done
        printf '0],'
        tail -c +2 "$TREES/clean.json"
    } | arbiter validate -)" "1 defense, 29 positions: no findings"
}

test_a_generated_tree_has_the_positions_asked_for() {
    expect_contains "$("${ARBITER%/*}/tests/big_tree" 5000 | arbiter validate -)" \
        "1 defense, 5000 positions: no findings"
}

test_fix_changes_only_the_fens_in_any_encoding() {
    local encoding
    # The quotes and backslashes must not upset the count of strings; U+2222 holds a quote's byte.
    jq --tab '{note: "\"fen\": \\", "∢": 1.5} + .' "$TREES/en_passant_always_written.json" |
        sed 's/$/\r/; s/1\.5/1.50/; 1s/^/\xEF\xBB\xBF/' >good
    sed 's/ e3 0 1"/ e3 7 x"/; s/"r3k2r[^"]*"/"\\"lost\\""/' good >bad
    expect_equal $'wrong_fen\nwrong_counters' "$(found bad | cut -d: -f1)"
    for encoding in UTF-8 UTF-16LE UTF-16BE UTF-32LE; do
        iconv -f UTF-8 -t "$encoding" bad >tree.json
        expect_contains "$(arbiter validate tree.json --fix -o tree.json)" "with 2 fens fixed"
        iconv -f UTF-8 -t "$encoding" good | cmp - tree.json
    done
}

test_fix_says_what_remains() {
    changed '.moves[0].fen = "x" | .rootWeights = [-1]' >/dev/null
    expect_exit 1 "" arbiter validate tree.json --fix -o fixed.json
    expect_equal "$AFTER_E4" "$(jq -r '.moves[0].fen' fixed.json)"
    expect_equal '["wrong_fen","bad_weights"]' \
        "$(arbiter validate tree.json --fix -o fixed.json --json | jq -c '[.fixed[].kind, .findings[].kind]')"
    arbiter validate tree.json --fix -o fixed.json --ignore errors
    cmp tree.json fixed.json
}

test_fix_leaves_alone_what_it_cannot_read() {
    head -c 3000 "$TREES/wrong_fen.json" | tee cut.json >before
    expect_exit 2 "broken JSON" arbiter validate cut.json --fix -o cut.json
    cmp before cut.json
    gzip -c "$TREES/wrong_fen.json" >packed.json.gz
    expect_exit 2 "only plain JSON" arbiter validate packed.json.gz --fix -o out.json
    expect_exit 2 "add -o FILE" arbiter validate cut.json --fix
    expect_equal "before cut.json packed.json.gz" "$(shopt -s dotglob && echo *)"
}

run_tests "$@"
