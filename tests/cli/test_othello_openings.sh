#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

keep_database

AFTER_F5_F4='---------------------------OOO-----XXX-------------------------- X'
# Black has no move after these; and after the next, White has no disc.
TO_A_PASS=d3c3b3b2f5a3a1c1
WIPE_OUT=e6f4e3f6g5d6e7f5c5

othello() { arbiter "$@" --game othello; }

# stored_moves LINE: how a book of that one line begins its games.
stored_moves() {
    echo "$1" >one.txt
    printf 'game: othello\nplayers: [random, easy]\nrounds: 1\nopenings: {file: one.txt}\n' >job.yaml
    local run
    run=$(arbiter run job.yaml --json 2>/dev/null | jq .run.id)
    query "SELECT DISTINCT array_to_string((string_to_array(moves, ' '))[1:book_plies], ' '),
        opening_name FROM games WHERE run_id = $run"
}

test_a_transcript_is_read_however_it_is_written() {
    printf '%s\r\n' '# Parallel' 'moves,name' f5f4 F5F4 'f5 f4 Parallel' '1. F5 F4' '' \
        '"f5f4","Pass it on"' 'f5, f4; c4 next' $'f5f4\t+2' >book.txt
    expect_equal "7 $AFTER_F5_F4" "$(othello openings book.txt | uniq -c | sed 's/^ *//')"
    expect_equal "$AFTER_F5_F4" "$(echo f5f4e3 | gzip | othello openings - --plies 2)"
}

test_a_pass_may_be_given_or_left_out() {
    for pass in '' pass ' PA ' --; do
        expect_equal 'd3 c3 b3 b2 f5 a3 a1 c1 pass e3,Pale' "$(stored_moves "$TO_A_PASS${pass}e3 Pale")"
    done
}

test_a_bad_line_is_refused_by_its_number() {
    for bad in f5d6a1 'f5 d6 i9' 'f5 d6 3c' 'f5 d6 cc3 d3' f5d6c f5d6pass; do
        printf 'f5f4\n\n%s\n' "$bad" >book.txt
        expect_exit 2 'book.txt:3: move 3: ' othello openings book.txt
    done
}

test_obf_gives_its_positions_and_checks_its_scores() {
    printf '%% A remark\n%s; E3:+2; C3:-4;\n%s\n' "$AFTER_F5_F4" "$AFTER_F5_F4" >book.obf
    expect_equal "$AFTER_F5_F4"$'\n'"$AFTER_F5_F4" "$(othello openings book.obf)"
    for bad in '; A1:+2;=A1 is illegal' '; E3:+66;=has no score' '; E3:0; e3:2=two scores' 'X=65 squares'; do
        printf '%s\n%s%s\n' "$AFTER_F5_F4" "$AFTER_F5_F4" "${bad%=*}" >book.obf
        expect_exit 2 book.obf:2: othello openings book.obf
        expect_exit 2 "${bad#*=}" othello openings book.obf
    done
}

test_a_file_of_another_game_says_which() {
    echo f5d6c3 >book.txt
    echo "$AFTER_F5_F4" >book.obf
    echo '1. e4 e5' >book.pgn
    expect_exit 2 '--game othello' arbiter openings book.txt
    expect_exit 2 '--game othello' arbiter openings book.obf
    expect_exit 2 '--game othello' arbiter trees book.txt
    expect_exit 2 '--game chess' othello openings book.pgn
}

test_a_run_says_when_random_openings_are_used_up() {
    printf 'game: othello\nplayers: [random, easy]\nrounds: 4\nopenings: {random_plies: 2}\n' >job.yaml
    expect_exit 0 'gives 3 distinct openings for 4 rounds' arbiter run job.yaml
    expect_equal $'f5 d6\nf5 f4\nf5 f6' "$(query "SELECT DISTINCT left(moves, 5) FROM games
        WHERE run_id = (SELECT max(id) FROM runs) AND game_number <= 6 ORDER BY 1")"
}

test_a_tree_survives_conversion() {
    printf '%s\n' 'f5d6c3 ; c4 next' f5f4 "${TO_A_PASS}e3 ; Passing" >tree.txt
    othello trees tree.txt --color white -o tree.json 2>/dev/null
    expect_equal "$(cat tree.txt)" "$(othello trees tree.json --format transcript)"
    expect_contains "$(echo "${TO_A_PASS}e3d2" | othello trees -)" $'5. pass\n5... e3\n6. d2'
}

test_json_may_leave_a_pass_out() {
    jq -n --arg line "$TO_A_PASS" '{id: "t", name: "T", color: "white",
        moves: (reduce ([$line + "e3" | scan("..")] | reverse[]) as $san ([]; [{$san, children: .}])),
        defenses: [{id: "d", name: "D", from: ($line + "e3"), tree: [{san: "d2"}]}]}' >tree.json
    expect_equal "${TO_A_PASS}e3"$'\n'"${TO_A_PASS}e3d2 ; D" "$(othello trees tree.json --format transcript)"
}

# simulate LINE KEYS: the learner is White.
simulate() {
    echo "$1" >tree.txt
    printf 'kind: simulation\ngame: othello\ntrees: [{file: tree.txt, color: white}]\nseed: 1\nopponent: easy\n%s\n' "$2" >job.yaml
    arbiter run job.yaml >report.txt 2>log.txt || fail "$(cat log.txt)"
    RUN='run_id = (SELECT max(id) FROM runs)'
}

test_neither_the_first_move_nor_a_pass_is_a_decision() {
    simulate "${TO_A_PASS}e3" $'games: 2\nmodes: [never-deviate]'
    expect_equal 3,0,10, "$(query "SELECT DISTINCT decisions, deviations, book_exit_ply, broken_rule
        FROM simulation_games WHERE $RUN")"
    simulate "${TO_A_PASS}e3" $'games: 8\nmodes: [hybrid]\ndeviation_probability: 1'
    expect_equal 3,, "$(query "SELECT DISTINCT ply, structure, broken_rule
        FROM deviations JOIN simulation_games USING (run_id, game_number) WHERE $RUN")"
    expect_equal 0 "$(grep -c Structures report.txt || true)"
}

test_a_finished_game_is_scored_by_its_margin() {
    simulate "$WIPE_OUT" $'games: 1\nmodes: [never-deviate]\nanalyst: easy'
    expect_equal -6400 "$(query "SELECT final_score FROM simulation_games WHERE $RUN")"
    expect_contains "$(cat report.txt)" 'Final discs'
    expect_contains "$(cat report.txt)" ' -64.0'
}

test_validation_judges_through_passes_and_endings() {
    printf '%s\n' "${TO_A_PASS}e3" "$WIPE_OUT" >tree.txt
    printf 'kind: validation\ngame: othello\ntrees: [{file: tree.txt, color: white}]\nanalyst: medium\nsides: both\n' >job.yaml
    expect_contains "$(arbiter run job.yaml 2>/dev/null)" 'f5 scores -64.00'
    local run='run_id = (SELECT max(id) FROM runs)'
    expect_equal 0 "$(query "SELECT count(*) FROM findings WHERE $run AND variation LIKE '%pass'")"
    expect_equal pass,t "$(query "SELECT a.best_move, a.score = -b.score AND a.score <> 0
        FROM tree_positions a JOIN tree_positions b USING (run_id)
        WHERE $run AND b.variation = a.variation || ' pass'")"
}

run_tests "$@"
