# shellcheck shell=bash
# The jobs and books that run.sh's rows play.

# scaled COUNT: at this run's scale, and even, since games come in pairs.
scaled() { awk "BEGIN { pairs = int($1 * $SCALE / 2 + 0.5); printf \"%d\n\", 2 * (pairs ? pairs : 1) }"; }

# job KEYS: writes job.yaml.
job() { echo "{name: bench, seed: 1, $1}" >job.yaml; }

# of_last_run VALUES VIEW [CONDITION]
of_last_run() { query "SELECT $1 FROM $2 WHERE run_id = (SELECT max(id) FROM runs) AND ${3:-true}"; }

# write_book LINES: an EPD book of distinct positions, in which pawns have advanced in 6^8 ways.
write_book() {
    awk -v lines="$1" '
        function rank(squares) { while (match(squares, /11+/)) sub(/11+/, RLENGTH, squares); return squares }
        function learn(squares) { return squares in ranks ? ranks[squares] : ranks[squares] = rank(squares) }
        BEGIN {
            for (half = 0; half < 1296; half++)
                for (file = 0; file < 4; file++) {
                    way = int(half / 6 ^ file) % 6
                    for (r = 2; r <= 7; r++)
                        part[half, r] = part[half, r] (r == 2 + way % 3 ? "P" : r == 6 + int(way / 3) ? "p" : 1)
                }
            for (line = 1; line <= lines; line++) {
                left = line % 1296; right = int(line / 1296) % 1296; text = "rnbqkbnr/"
                for (r = 7; r >= 2; r--) text = text learn(part[left, r] part[right, r]) "/"
                print text "RNBQKBNR w KQkq - 0 1"
            }
        }'
}
