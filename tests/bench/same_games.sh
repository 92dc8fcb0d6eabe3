#!/usr/bin/env bash
# Gives the same flags to fastchess and to `arbiter match`, and compares their games: players,
# positions, moves, scores, depths, nodes, results and endings. Needs fastchess and stockfish on
# the PATH, and an EPD book, best one in which either side may be to move.
#     tests/bench/same_games.sh BOOK [ROUNDS]
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"

BOOK=$(realpath "${1:?give an EPD book}")
ROUNDS=${2:-100}

need fastchess stockfish
cd "$SCRATCH"
start_database

# games PGN: a line for each game, without the times. fastchess puts the ending in the last move's
# comment, and Arbiter in one of its own.
games() {
    awk '/^\[Event / && NR > 1 { print "" }
        /^\[(Round|White|Black|Result|FEN|PlyCount|Termination) / || /^[^[]/ { printf "%s ", $0 }
        END { print "" }' "$1" | sed -E 's/ +/ /g; s/ [0-9.]+s,/,/g; s/\} \{/, /' | sort
}

# said LOG: the lines that other tools read.
said() { grep -E '^(Finished|Games:|Ptnml)' "$1" | sed 's|, WL/DD.*||'; }

# compare FLAGS...
compare() {
    local flags=(-engine cmd=stockfish name=more nodes=2000 -engine cmd=stockfish name=fewer nodes=1000
        -each option.Hash=16 -openings "file=$BOOK" format=epd -rounds "$ROUNDS" -repeat "$@"
        -pgnout nodes=true seldepth=true append=false)
    fastchess "${flags[@]}" file=theirs.pgn >theirs.log
    "$ARBITER" match "${flags[@]}" file=ours.pgn >ours.log
    echo "$*"
    diff <(games theirs.pgn) <(games ours.pgn)
    diff <(said theirs.log) <(said ours.log)
    echo "  $(games ours.pgn | wc -l) games are the same; they end:"
    sed -nE 's/^Finished game.*\{(White |Black )?(.*)\}$/\2/p' ours.log | sort | uniq -c | sort -rn
}

compare -resign movecount=3 score=400 -draw movenumber=34 movecount=8 score=20
compare -resign movecount=2 score=300 twosided=true -draw movenumber=0 movecount=4 score=50
compare -resign movecount=3 score=600 -maxmoves 20 -openings start=201
