#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

# The shortest game: Black takes all 13 discs.
WIPEOUT=d3c3b3d2e1d6d7e3f4
# Black must pass after it, and White may then play e3.
BEFORE_PASS=d3c3b3b2f5a3a1c1
ROW=--------

# columns LIST: those columns of each game of the last run, on one line.
columns() { run_columns '(SELECT max(id) FROM runs)' "$1"; }
run_columns() { query "SELECT $2 FROM games WHERE run_id = $1 ORDER BY game_number" | paste -sd ' '; }

need_public_data() {
    PUBLIC=${ARBITER_PUBLIC_DATA:-}/othello
    [[ -f $PUBLIC/WTH_1980.wtb ]] || skip 'ARBITER_PUBLIC_DATA has no Othello games'
}

# ggf PROPERTIES TRANSCRIPT: a game in which the sides take turns.
ggf() { printf '(;GM[Othello]%s%s;)' "$1" "$(sed -E 's/(..)(..)?/B[\1]W[\2]/g; s/W\[\]//' <<<"$2")"; }

bytes() { printf '%b' "$(printf '\\x%02x' "$@")"; }

# wthor_header GAMES NAMES [BOARD]: of the year 2001.
wthor_header() { bytes 20 2 1 31 "$1" 0 0 0 "$2" 0 209 7 "${3:-8}" 0 24 0; }

# wthor_game BLACK WHITE SCORE TRANSCRIPT: in tournament 1, with a theoretical score of 40.
wthor_game() {
    local moves=() digits i
    digits=$(tr a-h 1-8 <<<"$4")
    for ((i = 0; i < 120; i += 2)); do moves+=("$((10#0${digits:i+1:1}${digits:i:1}))"); done
    bytes 1 0 "$1" 0 "$2" 0 "$3" 40 "${moves[@]}"
}

# wthor_list SIZE NAME...
wthor_list() {
    local size=$1 name
    shift
    wthor_header 0 $#
    for name; do { printf '%b' "$name" && head -c "$size" /dev/zero; } | dd bs="$size" count=1 iflag=fullblock status=none; done
}

test_the_wthor_base_of_1980_has_its_published_games() {
    need_public_data
    arbiter import "$PUBLIC/WTH_1980.wtb"
    expect_equal "$(awk 'NR > 1 { print $2 "," $4 "," $5 "," $6 "," ($2 > 32 ? "black" : $2 < 32 ? "white" : "draw") }' \
        "$PUBLIC/WTH_1980.expected.tsv" | paste -sd ' ')" \
        "$(columns "tags->>'Score', black_discs, white_discs, replace(replace(moves, 'pass', ''), ' ', ''), result")"
    expect_equal 160,1980,no_moves "$(query "SELECT count(*), tags->>'Year', termination FROM games
        WHERE run_id = (SELECT max(id) FROM runs) GROUP BY 2, 3")"
}

test_server_games_end_with_the_margins_that_they_state() {
    need_public_data
    expect_equal 12 "$(arbiter import "$PUBLIC/ntest_TestGames.ggf" --json | jq .games)"
    expect_equal "$(sed -E 's/.*PB\[([^]]*).*RE\[\+?(-?[0-9]+).*/\1,\2/' "$PUBLIC/ntest_TestGames.ggf" | paste -sd ' ')" \
        "$(columns 'black, black_discs - white_discs')"
}

test_an_export_imports_back_to_the_same_games() {
    local played format kept='moves, result, termination, black_discs, white_discs, final_position'
    local summary='[.run.game, .digest, .pairings]'
    cat >job.yaml <<'END'
game: othello
players: [{bot: easy, name: 'a ]b\ (;c;) é'}, random]
games: 40
END
    arbiter run job.yaml --seed 1 --json >played.json
    played=$(jq .run.id played.json)
    expect_contains "$(columns moves)" pass
    for format in transcript record ggf; do
        arbiter export "$played" --format $format | arbiter import -
        expect_equal "$(run_columns "$played" "$kept")" "$(columns "$kept")"
        expect_equal "$(jq .digest played.json)" "$(arbiter report last --json | jq .digest)"
        kept+=', black, white'
    done
    expect_equal "$(run_columns "$played" 'pair_number, opening')" "$(columns 'pair_number, opening')"
    expect_equal "$(jq "$summary" played.json)" "$(arbiter report last --json | jq "$summary")"
}

test_ggf_endings_and_boards_are_read_and_survive_an_export() {
    local kept='result, termination, start_position, moves' first format
    {
        echo "2 $(ggf 'RE[+64.000]' $WIPEOUT)$(ggf 'RE[-64.000:r]' f5)"
        echo "1 $(ggf 'RE[-2:t]' $WIPEOUT)"
        ggf 'RE[0:s]' f5d6
        ggf 'RE[?]' f5d6
        ggf 'RE[+4]' f5d6
        ggf 'RE[+64:r]CO[termination=crash]' f5
        printf '(;GM[Othello]\nBO[8 O*------\n%s O]\nW[C1];)' "$ROW$ROW$ROW$ROW$ROW$ROW$ROW"
    } >games.ggf
    first=$(arbiter import games.ggf)
    expect_equal 'black,no_moves,13 white,resignation,4 white,time_forfeit,13 draw,agreement,3 unfinished,unknown,3 black,unknown,3 black,crash,4 white,no_moves,0' \
        "$(columns 'result, termination, black_discs')"
    for format in ggf record; do
        arbiter export "$first" --format $format | arbiter import -
        expect_equal "$(run_columns "$first" "$kept")" "$(columns "$kept")"
    done
}

test_ggf_gives_names_figures_passes_and_synchro_pairs() {
    local head='TY[s8]DT[2020.01.02_03:04:05.UTC]'
    {
        ggf "${head}PB[Flip\\]per]PW[Edge\\\\]RB[2100.5]" $BEFORE_PASS | sed 's/;)/B[PA]W[e3\/-1.25\/1:02.5];)/'
        ggf "${head}PW[Flip\\]per]PB[Edge\\\\]" $BEFORE_PASS | sed 's/;)/W[E3\/\/0.01];)/'
    } | arbiter import -
    expect_equal 'Flip]per,1,2100.5,1577934245,pass e3 Edge\,1,,1577934245,pass e3' \
        "$(columns "black, pair_number, tags->>'RB', extract(epoch FROM finished_at)::int, right(moves, 7)")"
    expect_equal '-125,62500000 ,10000' "$(query 'SELECT score, time_us FROM moves
        WHERE run_id = (SELECT max(id) FROM runs) AND ply = 10 ORDER BY game_number' | paste -sd ' ')"
}

test_a_bad_ggf_game_is_named_and_skipped() {
    local said
    printf '%s\n' '(;GM[Amazons]B[a1];)' "$(ggf 'TY[10]' f5)" "$(ggf 'TY[s8r20a]' f5)" "$(ggf '' f5f5)" \
        "$(ggf 'RE[-2]' $WIPEOUT)" '(;GM[Othello]PB[cut' "$(ggf '' f5)" 'GM[Othello]B[f5];)' '(;W[f5];)' \
        "$(ggf '' ${BEFORE_PASS}e3)" "$(ggf 'RE[won]' f5)" "$(ggf "$(printf 'C[]%.0s' {1..1000})" f5)" \
        "(;C[$(head -c 1100000 /dev/zero | tr '\0' x)];)" '(;B[f5]' >bad.ggf
    expect_exit 1 '13 games skipped' arbiter import bad.ggf
    said=$(arbiter import bad.ggf 2>&1) || true
    while read -r part; do expect_contains "$said" "bad.ggf:$part"; done <<'END'
1: game 1: it is a game of "Amazons"
2: game 2: its board is 10x10
3: game 3: its type "s8r20a" is anti-Othello
4: game 4: ply 2: f5 is illegal
5: game 5: RE says -2 for Black but the moves end 13-0
6: game 6: it is cut short
8: game 8: its start is missing
9: game 9: ply 1: White moves out of turn
10: game 10: ply 9: e3 is illegal for Black
11: game 11: RE says "won"
12: game 12: it has more than 1000 properties
13: game 13: it is longer than 1 MiB
14: game 14: it is cut short
END
}

test_wthor_names_come_from_beside_the_games_or_from_their_archive() {
    local named='Zèbre,Flipper,Coupe été,black,no_moves Flipper,Player 9,Coupe été,white,unknown'
    local list="black, white, tags->>'Tournament', result, termination"
    mkdir base
    { wthor_header 2 0 && wthor_game 1 2 64 $WIPEOUT && wthor_game 2 9 20 ${BEFORE_PASS}e3; } >base/games
    arbiter import base/games
    expect_equal 'Player 1,Tournament 1,2001,40,9 Player 2,Tournament 1,2001,40,10' \
        "$(columns "black, tags->>'Tournament', tags->>'Year', tags->>'TheoreticalScore', plies")"
    wthor_list 20 '???' 'Z\xe8bre' 'Flipper  ' >base/WTHOR.JOU
    wthor_list 26 '???' 'Coupe été' >base/wthor.trn
    arbiter import base/*
    expect_equal "$named" "$(columns "$list")"
    tar czf base.tgz base/games base/WTHOR.JOU base/wthor.trn
    arbiter import base.tgz
    expect_equal "$named" "$(columns "$list")"
    echo 'These are not the names.' >base/WTHOR.JOU
    expect_exit 2 'the WTHOR.JOU beside it is not a list of names' arbiter import base/games
}

test_a_damaged_wthor_file_gives_what_it_can() {
    { wthor_header 3 0 && wthor_game 1 2 64 $WIPEOUT && wthor_game 1 2 64 f5d6a1 && wthor_game 1 2 0 $WIPEOUT; } >bad.wtb
    expect_exit 1 'bad.wtb: game 2: ply 3: a1 is illegal' arbiter import bad.wtb
    expect_exit 1 "bad.wtb: game 3: Black's score is 0 but the moves end 13-0" arbiter import bad.wtb
    head -c 100 bad.wtb >cut.wtb
    expect_exit 1 'cut.wtb: the file is cut short after 1 of its 3 games' arbiter import cut.wtb
    cat bad.wtb bad.wtb >joined.wtb
    expect_exit 1 'more follows the 3 games' arbiter import joined.wtb
    wthor_header 1 0 10 >large.wtb
    expect_exit 2 'large.wtb: this WTHOR base is for a 10x10 board' arbiter import large.wtb
}

test_transcripts_are_read_as_people_write_them() {
    local sample='D3 C3 C4 E3 C2 B3 D2 C5 F4 E2 F5 F3 E6 D6 C6 F6 G5 G4 G3'
    printf '%s\r\n' '# games' '1. c4 c5 2. c6' '' "${WIPEOUT^^} 64-0" ${BEFORE_PASS}e3 "$sample" ${WIPEOUT}a1 | gzip >games.gz
    expect_exit 1 'games.gz:6: game 4: ply 13: E6 is illegal' arbiter import games.gz
    expect_exit 1 'games.gz:7: game 5: the game is over before ply 10' arbiter import games.gz
    expect_equal 'Black,unfinished,3, Black,black,9,64-0 Black,unfinished,10,' \
        "$(columns "black, result, plies, tags->>'Remark'")"
}

test_a_sheet_must_agree_with_its_moves() {
    sheet() { printf '[Othello Game Record]\nDate: 2026-01-27\nResult: %s\n\nMoves:\n%s\n\n%s\n' "$@"; }
    {
        sheet 'Player wins 64-0' $WIPEOUT 'Final: ● 13 - ○ 0'
        sheet 'Black wins' $WIPEOUT 'Final: ● 12 - ○ 1'
        sheet 'White wins' $WIPEOUT ''
        sheet 'Black wins 40-24' '1. F5 D6' ''
        sheet Draw '1. F5 F5' ''
    } >sheets.txt
    expect_exit 1 'sheets.txt:9: game 2: Final says 12-1 but the moves end 13-0' arbiter import sheets.txt
    expect_exit 1 'sheets.txt:17: game 3: the Result line does not fit' arbiter import sheets.txt
    expect_exit 1 'sheets.txt:25: game 4: it is cut short' arbiter import sheets.txt
    expect_exit 1 'sheets.txt:38: game 5: ply 2' arbiter import sheets.txt
    expect_equal black,2026-01-27 "$(columns "result, (finished_at AT TIME ZONE 'UTC')::date")"
}

test_chess_and_othello_do_not_mix() {
    local runs
    echo '1. c4 c5' >chess.txt
    echo $WIPEOUT >discs.txt
    runs=$(query 'SELECT count(*) FROM runs')
    expect_exit 2 'discs.txt holds othello (transcripts), but this run is of chess' arbiter import chess.txt discs.txt
    echo '1. e4 e5' >open.txt
    expect_exit 2 'open.txt holds chess (PGN), but this run is of othello' arbiter import discs.txt open.txt
    expect_exit 2 'but this run is of chess' arbiter import discs.txt --game chess
    expect_equal "$runs" "$(query 'SELECT count(*) FROM runs')"
}

run_tests "$@"
