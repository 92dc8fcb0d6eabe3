# Reads four lines of sample_costs: short and long games without notes, then with them.

function commas(number,    text) {
    text = sprintf("%.0f", number)
    while (match(text, /[0-9][0-9][0-9][0-9](,|$)/)) text = substr(text, 1, RSTART) "," substr(text, RSTART + 1)
    return text
}

# Two digits are as many as the measurements bear out.
function rounded(number) { return commas(sprintf("%.1e", number)) }

function cost(noted, part, plies) { return per_game[noted, part] + plies * per_ply[noted, part] }

function cores(seconds, us) { return us > 0 ? rounded(seconds * 1e6 / us) : "too few games to say" }

function print_costs(title, part) {
    printf "| %s | %.1f | %.3f | %.1f | %.3f |\n", title, per_game[0, part], per_ply[0, part],
        per_game[1, part], per_ply[1, part]
}

function print_capacity(title, seconds, plies, noted,    broker, database) {
    broker = cost(noted, SOCKET, plies)
    if (cost(noted, OTHERS, plies) > broker) broker = cost(noted, OTHERS, plies)
    database = cost(noted, CLERK, plies) + cost(noted, POSTGRES, plies)
    printf "| %s | %d | %s | %s | %s | %.1f |\n", title, plies, noted ? "yes" : "no", cores(seconds, broker),
        cores(seconds, database), cost(noted, BYTES, plies) / 1000
}

BEGIN { SOCKET = 2; CLERK = 3; OTHERS = 4; POSTGRES = 5; BYTES = 6 }

NR % 2 == 1 { split($0, short) }

NR % 2 == 0 {
    noted = NR == 4
    for (part = SOCKET; part <= BYTES; part++) {
        per_ply[noted, part] = ($part - short[part]) / ($1 - short[1])
        per_game[noted, part] = $part - $1 * per_ply[noted, part]
    }
}

END {
    print "| Cost | A game | A ply | A game with notes | A ply with notes |\n|---|---|---|---|---|"
    print_costs("The broker's socket thread, µs", SOCKET)
    print_costs("Its other threads, chiefly ZeroMQ's, µs", OTHERS)
    print_costs("Its database thread, µs", CLERK)
    print_costs("PostgreSQL, µs", POSTGRES)
    print_costs("Bytes stored, with indexes", BYTES)
    print "\n| A game takes | Plies | Notes | Cores for one broker | Cores for one database | GB a million games |"
    print "|---|---|---|---|---|---|"
    print_capacity("0.1 ms", 0.0001, 150, 0)
    print_capacity("1 ms", 0.001, 150, 0)
    print_capacity("1 ms", 0.001, 150, 1)
    print_capacity("10 ms", 0.01, 60, 1)
    print_capacity("10 ms", 0.01, 150, 1)
    print_capacity("0.1 s", 0.1, 150, 1)
    print_capacity("1 s", 1, 150, 1)
    print_capacity("30 s", 30, 150, 1)
}
