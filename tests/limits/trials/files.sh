# shellcheck shell=bash
# Limits on books, trees and imports.

EPD='rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -'
ROOKS='kr6/pppppppp/8/8/8/8/PPPPPPPP/KR6 w - - 0 1'

# fed GENERATOR ARGUMENTS...: its output is the command's standard input.
fed() { arbiter "${@:2}" < <("$1"); }
# book GENERATOR [OPTION...], and so on
book() { fed "$1" openings - "${@:2}"; }
tree() { fed "$1" validate -; }
games() { fed "$1" import -; }
fen() { arbiter perft chess 1 --position "$EPD $1 $2"; }

# comments BYTES: exactly so many, in lines of a mebibyte.
comments() { head -c "$1" < <(text $(((1 << 20) - 1)) '#' >line && while cat line && echo; do :; done); }
huge_file() { echo "$EPD" && comments $((N - ${#EPD} - 1)); }
bomb() {
    local i
    { echo && text $(((1 << 20) - 1)) '#'; } | gzip >part.gz
    { echo "$EPD" && text $((N % (1 << 20) + (1 << 20) - ${#EPD} - 1)) '#'; } | gzip
    for ((i = 1; i < N >> 20; i++)); do echo part.gz; done | xargs cat
}
archive() { echo "$EPD" >a.epd && : >.hidden && { echo a.epd && copies $((N - 1)) .hidden; } | tar -c -T -; }
long_line() { echo "$EPD" && text "$N" '#' && echo; }
long_preamble() { text "$N" '#' && printf '\n%s\n' "$EPD"; }
many_pgn_tags() { seq -f '[T%.0f "x"]' "$N" && echo '1. e4 *'; }
long_pgn_tag() { printf '[T "%s"]\n1. e4 *\n' "$(text $((N - 1)))"; }
deep_variations() { echo 1. e4 && copies "$N" '(1. d4' && text "$N" ')' && echo ' *'; }
many_tokens() { echo 1. e4 && copies $((N - 2)) '{c}' && echo '*'; }
long_pgn_game() { echo '1. e4 {' && comments "$N" && echo '} *'; }

rows_of_files() {
    costly edge 'A file, unpacked' book huge_file
    SAYS='200 times' edge 'A file packed over 200 times smaller' book bomb
    edge 'Files in an archive' book archive
    edge 'A line' book long_line
    past 'Comments before the first record' book long_preamble
    edge 'Tags in a PGN game' book many_pgn_tags
    edge 'A PGN tag' book long_pgn_tag
    edge 'Variations within variations' book deep_variations
    edge 'Moves, comments and annotations in a PGN game' book many_tokens
    past 'The text of a PGN game' book long_pgn_game
    edge "A FEN's halfmove clock" fen '<N>' 100
    edge "A FEN's move number" fen 0 '<N>'
}

many_openings() { copies "$N" "$EPD"; }
# So that no rule ends it, the rooks go round in 7 and 6 moves, and a pawn moves every 40.
long_play() {
    echo "[FEN \"$ROOKS\"]"
    awk -v plies="$N" 'BEGIN {
        for (ply = 0; ply < plies; ply++) {
            black = ply % 2
            if (int(ply / 2) % 40 < 39)
                printf "R%c%d\n", 98 + ++steps[black] % (7 - black), black ? 8 : 1
            else
                printf "%c%d\n", 97 + int(ply / 80) % 8, black ? 6 - int(ply / 640) : 3 + int(ply / 640)
        }
        print "*"
    }'
}
long_opening_name() {
    printf '[Opening "%s"]\n1. e4 *\n' "$(text $((N + 1)))" >book.pgn
    echo '{games: 2, players: [random, random], openings: book.pgn}' >job.yaml
    arbiter run job.yaml --concurrency 1
    expect_equal "$N" "$(query "SELECT max(length(opening_name)) FROM games")"
}
# The start position's key, the move e4 and a weight, then entries that no position has.
large_polyglot() {
    printf '\x46\x3b\x96\x18\x16\x91\xfc\x9c\x03\x1c\0\1\0\0\0\0' >book.bin
    head -c $((N - 16)) < <(yes abcdefghijklmno | tr 'a-o\n' '\377\377\377\377\377\377\377\377\3\34\0\1\0\0\0\0') >>book.bin
    arbiter openings book.bin
}

rows_of_books() {
    costly edge 'Openings in a book' book many_openings
    edge 'Plies in an opening' book long_play
    shows "An opening's name or ECO code" long_opening_name
    costly edge 'A Polyglot book' large_polyglot
}

TREE_HEAD='{"id":"t","name":"T","color":"white","moves":['
# Random games soon part, and never meet again.
many_positions() {
    echo "{seed: 1, games: $((N / 300)), players: [random, random]}" >job.yaml
    arbiter run job.yaml >/dev/null
    arbiter trees - --plies 1 < <(arbiter export last)
}
many_defenses() {
    echo "$TREE_HEAD"'{"san":"e4"}],"defenses":['
    list "$N" '{"id":"d%.0f","name":"D","from":"e4","tree":[{"san":"e5"}]}' && echo ']}'
}
# one_move_trees COUNT
one_move_trees() {
    mkdir -p trees
    seq "$1" | awk '{ file = "trees/" $1 ".pgn"; print "1. e4 *" >file; close(file) }'
}
check_trees() { job 'kind: validation' 'trees: trees' 'analyst: medium'; }
many_trees() { one_move_trees "$N" && check_trees; }
many_files() { one_move_trees "$N" && arbiter validate trees; }
heavy_trees() {
    local i size=4000000
    mkdir trees
    printf '"name":"T","color":"white","description":"%s","moves":[{"san":"e4"}]}' "$(text $size)" >rest
    for ((i = 0; i <= N / size; i++)); do printf '{"id":"t%s",' "$i" | cat - rest >"trees/$i.json"; done
    check_trees
}
deep_folders() {
    local path
    path=trees/$(copies "$N" f/ | tr -d '\n')
    mkdir -p "$path" && echo '1. e4 *' >"$path/t.pgn" && arbiter validate trees
}
many_nodes() { echo "$TREE_HEAD" && copies "$N" '{"san":"e4"},' && echo '{}]}'; }
many_responses() { echo "$TREE_HEAD"'{"san":"e4","responseWeights":[' && copies "$N" 1, && echo '1]}]}'; }
# Its length is looked at only now and then, so the odd number past the edge goes well past it.
long_string() {
    printf '%s{"san":"e4","commentary":"%s"}]}' "$TREE_HEAD" "$(text $((N % 2 ? N + (128 << 10) : N)))"
}
much_text() {
    local i
    printf '{"san":"e4","commentary":"%s"},' "$(text $((1 << 20)))" >node
    echo "$TREE_HEAD"
    for ((i = 0; i <= N >> 20; i++)); do echo node; done | xargs cat
    echo '{}]}'
}
# A finding at the end of a line of 999 plies has nearly 4,000 bytes of moves.
many_findings() {
    echo "$TREE_HEAD" && shuffle 999 | sed 's/.*/{"san":"&","children":[/' && copies $((N / 3900)) '{"san":"a1"},'
    echo '{"san":"a1"}' && copies 1000 ']}'
}
# Each of 1,000 defenses is tried at each of the tree's positions.
many_tries() {
    "${ARBITER%/*}/tests/big_tree" $((N / 1000 + 1)) | sed -z 's/"defenses".*/"defenses":[/'
    list 1000 '{"id":"d%.0f","name":"D","tree":[{"san":"e5"}]}' && echo ']}'
}

rows_of_trees() {
    costly past 'Positions in a tree' many_positions
    edge "Plies in a tree's line" tree long_play
    edge 'Defenses' tree many_defenses
    edge 'Trees in a job' many_trees
    costly past "A job's trees, as stored" heavy_trees
    costly past 'Files given to validate' many_files
    edge 'Folders within a folder of trees' deep_folders
    costly past 'Nodes in JSON' tree many_nodes
    costly past 'Responses and weights in JSON' tree many_responses
    edge 'A string in JSON' tree long_string
    costly past 'Moves, fens and commentary in JSON' tree much_text
    costly past 'The variations of all findings' tree many_findings
    EXITS=1 SAYS='too large to search' costly past 'Moves tried in placing defenses' tree many_tries
}

long_game() { echo '[Result "1-0"]' && shuffle "$N" && echo 1-0; }
long_player() { printf '[White "%s"]\n1. e4 1-0\n' "$(text "$N")"; }
many_players() { seq 1 2 "$N" | awk '{ printf "[White \"%d\"]\n[Black \"%d\"]\n1-0\n", $1, $1 + 1 }'; }
many_pairings() {
    seq 0 $((N - 1)) | awk '{ printf "[White \"w%d\"]\n[Black \"b%d\"]\n1-0\n", $1 / 2500, $1 % 2500 }'
}
many_properties() { echo '(;GM[Othello]' && copies $((N - 3)) 'C[x]' && echo 'RE[+64.000:r]B[f5];)'; }
long_ggf() { printf '(;GM[Othello]C[%s]B[f5];)' "$(text "$N")"; }
sheet() { echo '[Othello Game Record]' && cat && printf '\nMoves:\n1. F5\n'; }
many_fields() { seq -f 'F%.0f: x' "$N" | sheet; }
long_field() { echo "F: $(text $((N - 3)))" | sheet; }

rows_of_imports() {
    edge 'Plies in a game' games long_game
    edge "An imported player's name" games long_player
    costly past 'Players in an import' games many_players
    costly past 'Pairings in an import' games many_pairings
    edge 'Properties of a GGF game' games many_properties
    past 'The values of a GGF game' games long_ggf
    edge 'Fields of an Othello record' games many_fields
    edge 'One such field' games long_field
}
