# shellcheck shell=bash
# For the tests of reports and exports; source it after harness.sh.

# load_runs NAME...: starts the database, and fills it from tests/data/results/NAME.sql.
load_runs() {
    local name said
    keep_database
    for name in "$@"; do
        said=$(arbiter sql <"$DATA/results/$name.sql" 2>&1) || fail "$said"
    done
    said=$(arbiter sql "SELECT arbiter_data.recount_game_totals(id) FROM arbiter_data.runs" 2>&1) ||
        fail "$said"
}

# blake: the 16-byte BLAKE2b of standard input, in hex.
blake() { b2sum -l 128 | cut -d ' ' -f 1; }

# from_hex: the bytes that standard input spells, whatever line breaks it has.
from_hex() { tr -d '\n' | tr a-f A-F | basenc --base16 --decode; }
